#include "fuzz/calls.h"

static const tw_tile meanings[TILE_KINDS] = {
    {0},
    {TW_WALL, 0},
    {TW_BRICK, 0},
    {TW_ONE_WAY, 3},
    {TW_LADDER, 9},
    {TW_WATER, 65534},
    {TW_SOLID, 0},
    {TW_OPAQUE, 0},
};

void choose_terrain(trial *run, terrain *land) {
    int32_t width = choose_between(run, 1, one_in(run, 4) ? MOST_WIDTH : 20);
    int32_t height = choose_between(run, 1, MOST_HEIGHT);
    land->tiles = (tw_tiles){TW_SIZED(tw_tiles), .width = width,       .height = height,
                             .ids = land->ids,   .meanings = meanings, .meaning_count = TILE_KINDS};
    land->area = (uint32_t)(width * height);
    land->edit_allocations = 0;
    land->is_hex = false;
    land->agent_type_count = 1;
    land->kinds = one_in(run, 2) ? TILE_KINDS : 3;
    uint32_t percent = choose(run, 45);
    tw_random random = choose_random(run);
    for (uint32_t i = 0; i < land->area; i++) {
        bool is_plain = tw_random_below(&random, 100) >= percent;
        land->ids[i] = is_plain ? 0 : (uint8_t)(1 + tw_random_below(&random, land->kinds - 1));
    }
}

tw_cell choose_cell(trial *run, const terrain *land) {
    int32_t x = choose_wild(run, 0, land->tiles.width - 1);
    return (tw_cell){x, choose_wild(run, 0, land->tiles.height - 1)};
}

bool open_grid(trial *run, terrain *land, tw_grid **grid, tw_search **search) {
    choose_terrain(run, land);
    bool is_open = run->has_worlds
                       ? open_world(run, land, grid)
                       : note_status(run, tw_grid_create(&land->tiles, run->allocator, grid));
    return is_open &&
           (!search || note_status(run, tw_search_create(*grid, run->allocator, search)));
}

tw_cell edit_terrain(trial *run, terrain *land, tw_grid *grid) {
    if (run->has_worlds && grid && one_in(run, 2)) {
        return edit_world(run, land, grid);
    }
    tw_cell cell = choose_cell(run, land);
    uint32_t id = (uint32_t)choose_wild(run, 0, (int32_t)land->kinds - 1);
    bool is_valid = id < TILE_KINDS && cell.x >= 0 && cell.x < land->tiles.width && cell.y >= 0 &&
                    cell.y < land->tiles.height;
    bool is_set = grid ? note_status(run, tw_grid_set(grid, cell, id)) : is_valid;
    if (is_set) {
        require(is_valid);
        land->ids[cell.y * land->tiles.width + cell.x] = (uint8_t)id;
    }
    return cell;
}

tw_eye choose_eye(trial *run, const terrain *land) {
    tw_eye eye = {TW_SIZED(tw_eye), .at = choose_cell(run, land)};
    eye.shape = (tw_sight_shape)choose_wild(run, 0, 1);
    eye.radius = one_in(run, 3) ? 0 : choose_wild(run, -1, 40);
    if (one_in(run, 2)) {
        eye.facing = choose_wild_float(run, 720);
        eye.cone = choose_wild_float(run, 360);
        eye.miss = choose_wild_float(run, 1);
    }
    if (run->has_worlds && one_in(run, 3)) {
        eye.closes_diagonal_gaps = (uint32_t)choose_wild(run, 0, 1);
    }
    return eye;
}

static void choose_arrays(trial *run, const terrain *land, journey *trip) {
    tw_random random = choose_random(run);
    const uint16_t costs[] = {0, 0, 0, 0, 0, 1, 7, 300, TW_IMPASSABLE - 1, TW_IMPASSABLE};
    if (one_in(run, 4)) {
        trip->query.tile_costs = trip->tile_costs;
        for (uint32_t i = 0; i < TILE_KINDS; i++) {
            trip->tile_costs[i] = costs[choose(run, LENGTH_OF(costs))];
        }
    }
    if (one_in(run, 4)) {
        trip->query.extra_costs = trip->extra_costs;
        for (uint32_t i = 0; i < land->area; i++) {
            trip->extra_costs[i] = costs[tw_random_below(&random, LENGTH_OF(costs))];
        }
    }
    if (one_in(run, 4)) {
        trip->query.closed_exits = trip->closed_exits;
        for (uint32_t i = 0; i < land->area; i++) {
            uint32_t bits = tw_random_below(&random, 64);
            trip->closed_exits[i] = bits < 16 ? (uint8_t)bits : 0;
        }
    }
}

static void choose_world_options(trial *run, const terrain *land, journey *trip) {
    tw_path_query *query = &trip->query;
    query->agent_type = choose_agent_type(run, land);
    if ((query->agent_type || land->is_hex) && !one_in(run, 16)) {
        query->moves = 0;
        query->corners = TW_CORNERS_NEVER;
        query->body_size = query->agent_type ? 0 : query->body_size;
        query->tile_costs = query->agent_type ? NULL : query->tile_costs;
    }
}

void choose_journey(trial *run, const terrain *land, journey *trip) {
    tw_path_query *query = &trip->query;
    *query = (tw_path_query){TW_SIZED(tw_path_query), .from = choose_cell(run, land)};
    query->to = trip->goals[0] = choose_cell(run, land);
    if (one_in(run, 3)) {
        return;
    }
    query->moves = one_in(run, 3) ? 4 * choose_between(run, 1, 3) : 0;
    query->corners = (tw_corners)choose_wild(run, 0, 2);
    query->body_size = one_in(run, 4) ? choose_wild(run, 0, 3) : 0;
    query->goal_count = one_in(run, 4) ? 1 + choose(run, LENGTH_OF(trip->goals)) : 0;
    query->goals = query->goal_count ? trip->goals : NULL;
    for (uint32_t i = 1; i < query->goal_count; i++) {
        trip->goals[i] = choose_cell(run, land);
    }
    query->portal_count = one_in(run, 4) ? 1 + choose(run, LENGTH_OF(trip->portals)) : 0;
    query->portals = query->portal_count ? trip->portals : NULL;
    for (uint32_t i = 0; i < query->portal_count; i++) {
        trip->portals[i].from = choose_cell(run, land);
        trip->portals[i].to = choose_cell(run, land);
        trip->portals[i].cost = (uint32_t)choose_wild(run, 0, 9);
    }
    choose_arrays(run, land, trip);
    if (run->has_worlds) {
        choose_world_options(run, land, trip);
    }
}
