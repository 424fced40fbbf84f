// Danger maps of any bombs, flames and obstacles, and the routes through them.
#include "fuzz/calls.h"

#include <stdlib.h>

enum {
    MOST_HAZARDS = 8
};

static uint32_t choose_ticks(trial *run, int32_t most) {
    return (uint32_t)choose_wild(run, 0, most);
}

// `grid` is NULL without `has_worlds`.
static tw_cell choose_next_cell(trial *run, const terrain *land, const tw_grid *grid,
                                tw_cell from) {
    if (!grid) {
        return tw_cell_after(from, (tw_move)choose(run, 5));
    }
    tw_move move = (tw_move)choose_wild(run, 0, TW_MOVE_LINK);
    return tw_grid_cell_after(grid, from, move, &from) ? from : choose_cell(run, land);
}

// The danger map must foresee what the engine's call covers in tick 1.
static void explode(trial *run, const tw_grid *grid, const tw_danger *danger, tw_bomb *bombs,
                    uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        bombs[i].fuse -= bombs[i].fuse > 0;
    }
    tw_blast_query query = {TW_SIZED(tw_blast_query), .bombs = bombs, .bomb_count = count};
    tw_grid_blast blasts[MOST_HAZARDS];
    note_status(run, tw_grid_explode(grid, &query, blasts, &count));
    for (const tw_grid_blast *blast = blasts; blast < blasts + count; blast++) {
        tw_cell cells[40];
        uint32_t area = tw_grid_blast_cells(grid, blast, cells, LENGTH_OF(cells));
        note(run, area);
        for (uint32_t i = 0; i < area && i < LENGTH_OF(cells); i++) {
            require(tw_grid_blast_covers(grid, blast, cells[i]));
            require(!danger || tw_burns_in(danger, cells[i]) == 1);
        }
    }
}

static tw_status update(trial *run, const terrain *land, const tw_grid *grid, tw_danger *danger) {
    tw_bomb bombs[MOST_HAZARDS];
    tw_flame flames[MOST_HAZARDS];
    tw_timed_step steps[MOST_HAZARDS];
    tw_obstacle obstacle = {.steps = steps, .step_count = choose(run, MOST_HAZARDS)};
    tw_hazards hazards = {TW_SIZED(tw_hazards), .tiles = grid ? NULL : &land->tiles, .bombs = bombs,
                          .flames = flames, .obstacles = &obstacle};
    hazards.flame_ticks = choose_ticks(run, 5);
    hazards.bomb_count = choose(run, MOST_HAZARDS);
    hazards.flame_count = choose(run, 3);
    hazards.obstacle_count = one_in(run, 3);
    for (uint32_t i = 0; i < hazards.bomb_count; i++) {
        bombs[i].cell = choose_cell(run, land);
        bombs[i].fuse = choose_ticks(run, 20);
        bombs[i].power = choose_ticks(run, 12);
    }
    for (uint32_t i = 0; i < hazards.flame_count; i++) {
        flames[i].cell = choose_cell(run, land);
        flames[i].ticks = choose_ticks(run, 5);
    }
    for (uint32_t i = 0; hazards.obstacle_count && i < obstacle.step_count; i++) {
        steps[i].cell =
            i ? choose_next_cell(run, land, grid, steps[i - 1].cell) : choose_cell(run, land);
        steps[i].tick = (i ? steps[i - 1].tick + 1 : 0) + choose_ticks(run, 3);
    }
    obstacle.leaves = one_in(run, 2) ? choose_ticks(run, 40) : 0;
    tw_status status = tw_danger_update(danger, &hazards);
    if (grid) {
        explode(run, grid, status == TW_OK ? danger : NULL, bombs, hazards.bomb_count);
    }
    return status;
}

static void flee(trial *run, const terrain *land, tw_danger *danger, const uint32_t *deadlines) {
    tw_timed_step steps[6];
    tw_timed_route route = {TW_SIZED(tw_timed_route), .steps = steps, .capacity = LENGTH_OF(steps)};
    tw_escape_query query = {TW_SIZED(tw_escape_query), .from = choose_cell(run, land),
                             .deadlines = deadlines};
    query.pace = choose_ticks(run, 4);
    query.rest = choose_ticks(run, 3);
    query.agent_type = choose_agent_type(run, land);
    note(run, tw_burns_in(danger, query.from));
    note(run, tw_list_burns(danger, query.from, NULL, 0));

    uint32_t moves = 0;
    tw_status status = tw_find_escape(danger, &query, &route);
    note(run, route.lasts);
    if (note_status(run, tw_safe_moves(danger, &query, &moves))) {
        require((moves != 0) == (status == TW_OK || status == TW_TRUNCATED));
    }
    query.first_moves = choose(run, run->has_worlds ? 256 : 32);
    uint32_t fuse = choose_ticks(run, 20);
    note_status(run, tw_try_bomb(danger, &query, fuse, choose_ticks(run, 6), &route));
    if (note_status(run, tw_find_timed_route(danger, &query, choose_cell(run, land), &route))) {
        require(route.count > 0 && tw_same_cell(steps[0].cell, query.from));
        note(run, steps[route.count - 1].tick);
        require(!query.first_moves || query.first_moves >> route.move & 1);
    }
}

static void ask(trial *run, const terrain *land, tw_danger *danger) {
    uint32_t *arrivals = malloc(land->area * sizeof *arrivals);
    tw_walker walker = {.cell = choose_cell(run, land)};
    walker.rest = choose_ticks(run, 3);
    tw_arrival_query query = {TW_SIZED(tw_arrival_query), .walkers = &walker, .walker_count = 1};
    query.pace = choose_ticks(run, 4);
    query.horizon = choose_ticks(run, 30);
    query.agent_type = choose_agent_type(run, land);
    bool is_chased =
        one_in(run, 2) && note_status(run, tw_fill_arrivals(danger, &query, arrivals, land->area));
    flee(run, land, danger, is_chased ? arrivals : NULL);
    free(arrivals);
}

static bool open_danger(trial *run, terrain *land, tw_grid **grid, tw_danger **danger) {
    if (run->has_worlds) {
        return open_grid(run, land, grid, NULL) &&
               note_status(run, tw_danger_create_on_grid(*grid, MOST_HAZARDS, MOST_HAZARDS,
                                                         run->allocator, danger));
    }
    choose_terrain(run, land);
    return note_status(run, tw_danger_create_for_obstacles(land->tiles.width, land->tiles.height,
                                                           MOST_HAZARDS, MOST_HAZARDS,
                                                           run->allocator, danger));
}

void call_danger(trial *run) {
    terrain land;
    tw_grid *grid = NULL;
    tw_danger *danger = NULL;
    bool is_open = open_danger(run, &land, &grid, &danger);
    while (is_open && run->input.length) {
        edit_terrain(run, &land, grid);
        size_t allocations = run->allocations;
        if (!grid || !one_in(run, 16)) {
            note_status(run, update(run, &land, grid, danger));
        }
        for (uint32_t count = choose(run, 4); count > 0; count--) {
            ask(run, &land, danger);
        }
        require(run->allocations == allocations);
    }
    tw_danger_destroy(danger);
    tw_grid_destroy(grid);
}
