// Grids of any topology, their agent types, and edits of what joins their cells.
#include "fuzz/calls.h"

static tw_topology choose_topology(trial *run, const terrain *land) {
    tw_topology topology = {TW_SIZED(tw_topology)};
    topology.layout = (tw_layout)choose_wild(run, 0, TW_LAYOUT_STAGGERED_EVEN_Q);
    topology.wrap = one_in(run, 2) ? (uint32_t)choose_wild(run, 0, 3) : 0;
    int32_t floors = choose_between(run, 1, 3);
    topology.floor_height = land->tiles.height % floors ? 0 : land->tiles.height / floors;
    topology.floor_height = one_in(run, 32) ? choose_wild(run, 0, 9) : topology.floor_height;
    topology.diagonal_cost = one_in(run, 4) ? 1 + choose_wild_float(run, 1) : 0;
    return topology;
}

static void add_agent_type(trial *run, terrain *land, tw_grid *grid) {
    const uint16_t costs[] = {0, 0, 0, 1, 7, TW_IMPASSABLE - 1, TW_IMPASSABLE};
    uint16_t tile_costs[TILE_KINDS];
    tw_agent_type type = {TW_SIZED(tw_agent_type)};
    if (!land->is_hex || one_in(run, 16)) {
        type.moves = 4 * choose_between(run, 0, 2);
        type.corners = (tw_corners)choose_wild(run, 0, 2);
    }
    type.body_size = one_in(run, 2) ? choose_wild(run, 0, 3) : 0;
    type.pays_dearest_cell = one_in(run, 2);
    type.barred_links = choose(run, 4);
    for (uint32_t i = 0; i < TILE_KINDS; i++) {
        tile_costs[i] = costs[choose(run, LENGTH_OF(costs))];
    }
    type.tile_costs = one_in(run, 3) ? tile_costs : NULL;
    uint32_t number = 0;
    if (note_status(run, tw_grid_add_agent_type(grid, &type, &number, NULL))) {
        require(number == land->agent_type_count++);
    }
}

bool open_world(trial *run, terrain *land, tw_grid **grid) {
    tw_topology topology = choose_topology(run, land);
    tw_error error = {0};
    tw_status status = tw_grid_create_with(&land->tiles, &topology, run->allocator, grid, &error);
    if (status != TW_OK && status != TW_NO_MEMORY) {
        require(error.message[0] != '\0');
        topology = (tw_topology){TW_SIZED(tw_topology), .layout = topology.layout};
        status = tw_grid_create_with(&land->tiles, &topology, run->allocator, grid, NULL);
    }
    if (!note_status(run, status)) {
        return false;
    }
    land->is_hex = tw_layout_corners(topology.layout, (tw_point[TW_MAX_CELL_CORNERS]){{0, 0}}) == 6;
    for (uint32_t count = choose(run, 3); count > 0; count--) {
        add_agent_type(run, land, *grid);
    }
    // From a generator, so that many edits take few of the input's choices.
    tw_random random = choose_random(run);
    trial edits = {.allocator = run->allocator};
    char choices[400];
    fill_with_choices(choices, sizeof choices, tw_random_bits(&random));
    edits.input = (tw_text){choices, tw_random_below(&random, sizeof choices)};
    while (edits.input.length > 0) {
        edit_world(&edits, land, *grid);
    }
    run->refusals += edits.refusals;
    note(run, edits.hash);
    return true;
}

tw_cell edit_world(trial *run, const terrain *land, tw_grid *grid) {
    tw_cell a = choose_cell(run, land);
    tw_cell around[8];
    uint32_t count = tw_grid_neighbours(grid, a, around, LENGTH_OF(around));
    uint32_t kind = choose(run, 8);
    tw_cell b = kind == 0 || count == 0 ? choose_cell(run, land) : around[choose(run, count)];
    tw_status status = TW_OK;
    if (kind == 0) {
        tw_grid_link link = {a, b, .cost = (uint32_t)choose_wild(run, 0, 9)};
        link.is_one_way = one_in(run, 4);
        link.kind = choose(run, 2);
        status = tw_grid_add_link(grid, &link, NULL);
    } else if (kind == 1) {
        tw_grid_link first = {a, b, .cost = 0};
        tw_grid_list_links(grid, &first, one_in(run, 2));
        status = tw_grid_remove_links(grid, first.from, first.to);
    } else if (kind == 2) {
        tw_fence first = {a, b, 0};
        tw_grid_list_fences(grid, &first, 1);
        status = tw_grid_remove_fence(grid, first.a, first.b);
    } else if (kind == 3) {
        tw_step_cost step = {a, b, .replacing = (uint16_t)choose_wild(run, 0, 2)};
        step.added = (uint16_t)choose_wild(run, 0, 5);
        status = tw_grid_set_step_cost(grid, &step, NULL);
    } else {
        status = tw_grid_add_fence(grid, &(tw_fence){a, b, kind == 4}, NULL);
    }
    note_status(run, status);
    return a;
}

uint32_t choose_agent_type(trial *run, const terrain *land) {
    return run->has_worlds ? (uint32_t)choose_wild(run, 0, (int32_t)land->agent_type_count - 1) : 0;
}

#define ON_WORLDS(part)                  \
    void call_world_##part(trial *run) { \
        run->has_worlds = true;          \
        call_##part(run);                \
    }

ON_WORLDS(paths)
ON_WORLDS(fields)
ON_WORLDS(sight)
ON_WORLDS(beliefs)
ON_WORLDS(danger)
ON_WORLDS(crowds)
ON_WORLDS(games)
