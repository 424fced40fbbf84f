// Danger maps of any bombs, flames and obstacles, and the routes through them.
#include "fuzz/calls.h"

#include <stdlib.h>

enum {
    MOST_HAZARDS = 8
};

static uint32_t choose_ticks(trial *run, int32_t most) {
    return (uint32_t)choose_wild(run, 0, most);
}

static tw_status update(trial *run, const terrain *land, tw_danger *danger) {
    tw_bomb bombs[MOST_HAZARDS];
    tw_flame flames[MOST_HAZARDS];
    tw_timed_step steps[MOST_HAZARDS];
    tw_obstacle obstacle = {.steps = steps, .step_count = choose(run, MOST_HAZARDS)};
    tw_hazards hazards = {TW_SIZED(tw_hazards), .tiles = &land->tiles, .bombs = bombs,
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
            i ? tw_cell_after(steps[i - 1].cell, (tw_move)choose(run, 5)) : choose_cell(run, land);
        steps[i].tick = (i ? steps[i - 1].tick + 1 : 0) + choose_ticks(run, 3);
    }
    obstacle.leaves = one_in(run, 2) ? choose_ticks(run, 40) : 0;
    return tw_danger_update(danger, &hazards);
}

static void flee(trial *run, const terrain *land, tw_danger *danger, const uint32_t *deadlines) {
    tw_timed_step steps[6];
    tw_timed_route route = {TW_SIZED(tw_timed_route), .steps = steps, .capacity = LENGTH_OF(steps)};
    tw_escape_query query = {TW_SIZED(tw_escape_query), .from = choose_cell(run, land),
                             .deadlines = deadlines};
    query.pace = choose_ticks(run, 4);
    query.rest = choose_ticks(run, 3);
    note(run, tw_burns_in(danger, query.from));
    note(run, tw_list_burns(danger, query.from, NULL, 0));

    uint32_t moves = 0;
    tw_status status = tw_find_escape(danger, &query, &route);
    note(run, route.lasts);
    if (note_status(run, tw_safe_moves(danger, &query, &moves))) {
        require((moves != 0) == (status == TW_OK || status == TW_TRUNCATED));
    }
    query.first_moves = choose(run, 32);
    uint32_t fuse = choose_ticks(run, 20);
    note_status(run, tw_try_bomb(danger, &query, fuse, choose_ticks(run, 6), &route));
    if (note_status(run, tw_find_timed_route(danger, &query, choose_cell(run, land), &route))) {
        require(route.count > 0 && tw_same_cell(steps[0].cell, query.from));
        note(run, steps[route.count - 1].tick);
    }
}

static void ask(trial *run, const terrain *land, tw_danger *danger) {
    uint32_t *arrivals = malloc(land->area * sizeof *arrivals);
    tw_walker walker = {.cell = choose_cell(run, land)};
    walker.rest = choose_ticks(run, 3);
    tw_arrival_query query = {TW_SIZED(tw_arrival_query), .walkers = &walker, .walker_count = 1};
    query.pace = choose_ticks(run, 4);
    query.horizon = choose_ticks(run, 30);
    bool is_chased =
        one_in(run, 2) && note_status(run, tw_fill_arrivals(danger, &query, arrivals, land->area));
    flee(run, land, danger, is_chased ? arrivals : NULL);
    free(arrivals);
}

void call_danger(trial *run) {
    terrain land;
    tw_danger *danger = NULL;
    choose_terrain(run, &land);
    if (!note_status(run, tw_danger_create_for_obstacles(land.tiles.width, land.tiles.height,
                                                         MOST_HAZARDS, MOST_HAZARDS, run->allocator,
                                                         &danger))) {
        return;
    }
    size_t allocations = run->allocations;
    while (run->input.length) {
        edit_terrain(run, &land, NULL);
        note_status(run, update(run, &land, danger));
        for (uint32_t count = choose(run, 4); count > 0; count--) {
            ask(run, &land, danger);
        }
    }
    require(run->allocations == allocations);
    tw_danger_destroy(danger);
}
