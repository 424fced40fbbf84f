// Every question to a danger map, against a simulation of each tick. One tw_danger serves many
// trials, so that anything left over from an earlier one shows.
#include "plain_blasts.h"

#include <string.h>

enum {
    TRIALS = 1500,
    WORLDS = 250,
    TRIALS_A_WORLD = 4,
    OBSTACLE_STEPS = 10,
};

typedef struct trial {
    tw_random random;
    arena map;
    history past;
    tw_escape_query walker;
    uint32_t deadlines[ARENA_CELLS];
    tw_timed_step timetables[ARENA_OBSTACLES][OBSTACLE_STEPS];
    tw_danger *danger;
    tw_timed_route route;
    tw_timed_step steps[ARENA_CELLS];
} trial;

static uint32_t roll(trial *test, uint32_t sides) {
    return tw_random_below(&test->random, sides);
}

// Now and then it jumps. It likes links, since few cells have one.
static int any_cell_after(trial *test, int from) {
    arena_step steps[PLAIN_MOST_STEPS];
    int count = arena_steps(&test->map, from, steps);
    if (count == 0 || roll(test, 10) == 0) {
        return (int)roll(test, (uint32_t)test->map.cell_count);
    }
    return steps[roll(test, 2) && steps[count - 1].move == TW_MOVE_LINK
                     ? (uint32_t)count - 1
                     : roll(test, (uint32_t)count)]
        .to;
}

// It wanders near the walker, through walls too, and has left by the quiet tick.
static tw_obstacle draw_obstacle(trial *test, tw_timed_step *steps) {
    int cell = arena_index(&test->map, test->walker.from);
    cell = roll(test, 2) ? any_cell_after(test, cell) : cell;
    uint32_t tick = roll(test, 2) * 3;
    for (int i = 0; i < OBSTACLE_STEPS; i++) {
        cell = any_cell_after(test, cell);
        steps[i] = (tw_timed_step){arena_cell(&test->map, cell), tick};
        tick += 1 + roll(test, 2);
    }
    return (tw_obstacle){steps, OBSTACLE_STEPS, 1 + roll(test, ARENA_QUIET_TICK)};
}

// Often the end of a link, or a cell beside a bomb.
static tw_cell draw_start(trial *test) {
    const arena *map = &test->map;
    if (map->world && map->world->link_count > 0 && roll(test, 3) == 0) {
        return map->world->links[roll(test, map->world->link_count)].to;
    }
    if (map->bomb_count > 0 && roll(test, 2)) {
        return arena_cell(map, any_cell_after(test, arena_index(map, map->bombs[0].cell)));
    }
    return arena_cell(map, (int)roll(test, (uint32_t)map->cell_count));
}

static void set_up_trial(trial *test, uint32_t agent_type) {
    test->walker = (tw_escape_query){TW_SIZED(tw_escape_query), .from = draw_start(test),
                                     .agent_type = agent_type};
    test->walker.pace = 1 + roll(test, ARENA_PACE);
    test->walker.rest = roll(test, 2) ? 0 : roll(test, ARENA_PACE + 1);
    test->walker.first_moves = roll(test, 4) ? 0 : roll(test, test->map.world ? 256 : 32);
    test->walker.deadlines = roll(test, 3) ? NULL : test->deadlines;
    for (int cell = 0; cell < test->map.cell_count; cell++) {
        test->deadlines[cell] = roll(test, 3) ? roll(test, ARENA_QUIET_TICK) : TW_NEVER;
    }
    test->map.obstacle_count = roll(test, 2) ? ARENA_OBSTACLES : 0;
    for (size_t i = 0; i < test->map.obstacle_count; i++) {
        test->map.obstacles[i] = draw_obstacle(test, test->timetables[i]);
    }
    play_out_plainly(&test->map, &test->past);
    tw_tiles tiles = arena_tiles(&test->map);
    tw_hazards hazards = {TW_SIZED(tw_hazards),
                          .tiles = test->map.world ? NULL : &tiles,
                          .bombs = test->map.bombs,
                          .bomb_count = test->map.bomb_count,
                          .flames = test->map.flames,
                          .flame_count = test->map.flame_count,
                          .obstacles = test->map.obstacles,
                          .obstacle_count = test->map.obstacle_count,
                          .flame_ticks = test->map.flame_ticks};
    assert_ok(tw_danger_update(test->danger, &hazards));
}

static void check_burns(trial *test) {
    for (int cell = 0; cell < test->map.cell_count; cell++) {
        tw_burn burns[ARENA_QUIET_TICK];
        uint32_t count =
            tw_list_burns(test->danger, arena_cell(&test->map, cell), burns, COUNT_OF(burns));
        uint32_t seen = 0;
        for (uint32_t tick = 1; tick <= ARENA_QUIET_TICK; tick++) {
            if (test->past.is_alight[tick][cell]) {
                assert_true(seen < count);
                assert_int_equal(burns[seen].first, tick);
                while (test->past.is_alight[tick + 1][cell]) {
                    tick++;
                }
                assert_int_equal(burns[seen++].last, tick);
            }
        }
        assert_int_equal(count, seen);
        assert_int_equal(tw_burns_in(test->danger, arena_cell(&test->map, cell)),
                         count ? burns[0].first : TW_NEVER);
    }
}

// The moves that lead from one cell to the other, as bits.
static uint32_t moves_between(const arena *map, int from, int to) {
    arena_step steps[PLAIN_MOST_STEPS];
    uint32_t moves = 0;
    for (int i = arena_steps(map, from, steps); i-- > 0;) {
        moves |= (uint32_t)(steps[i].to == to) << steps[i].move;
    }
    return moves;
}

// Walks the route tick by tick. Returns the tick of its last step, or 1 if it has none.
static uint32_t follow_route(const trial *test) {
    const tw_timed_route *route = &test->route;
    const tw_escape_query *walker = &test->walker;
    assert_int_equal(route->count, route->length);
    int at = arena_index(&test->map, walker->from);
    uint32_t next = 1;
    uint32_t ready = walker->rest + 1;
    for (uint32_t tick = 1;
         tick <= route->lasts && (tick <= ARENA_QUIET_TICK || next < route->count); tick++) {
        uint32_t moves = 1U << TW_MOVE_STAY;
        if (next < route->count && route->steps[next].tick <= tick) {
            assert_int_equal(route->steps[next].tick, tick);
            int to = arena_index(&test->map, route->steps[next++].cell);
            moves = moves_between(&test->map, at, to);
            assert_true(moves && tick >= ready && may_step(&test->past, at, to, tick));
            ready = tick + walker->pace;
            at = to;
        }
        uint32_t allowed = walker->first_moves ? walker->first_moves : UINT32_MAX;
        assert_true(tick > 1 || (moves & allowed) >> route->move & 1);
        assert_false(is_deadly(&test->past, walker, at, tick));
    }
    assert_int_equal(next, route->count);
    return next > 1 ? route->steps[next - 1].tick : 1;
}

static void check_escape_route(const trial *test, tw_status status) {
    walk plain = walk_plainly(&test->past, &test->walker);
    assert_status(status, plain.lasts == TW_NEVER ? TW_OK : TW_UNREACHABLE);
    assert_int_equal(test->route.lasts, plain.lasts);
    uint32_t arrival = follow_route(test);
    if (status == TW_OK) {
        assert_int_equal(arrival, plain.safe_from);
    }
}

static void check_escape(trial *test) {
    check_escape_route(test, tw_find_escape(test->danger, &test->walker, &test->route));
}

static void check_safe_moves(trial *test) {
    uint32_t moves;
    assert_ok(tw_safe_moves(test->danger, &test->walker, &moves));
    for (tw_move move = TW_MOVE_STAY; move <= TW_MOVE_LINK; move++) {
        tw_escape_query forced = test->walker;
        bool is_allowed = !forced.first_moves || forced.first_moves >> move & 1;
        forced.first_moves = 1U << move;
        assert_int_equal(moves >> move & 1,
                         is_allowed && walk_plainly(&test->past, &forced).lasts == TW_NEVER);
    }
}

static void check_timed_routes(trial *test) {
    walk plain = walk_plainly(&test->past, &test->walker);
    int stride = 1 + test->map.cell_count / 40;
    for (int cell = (int)roll(test, (uint32_t)stride); cell < test->map.cell_count;
         cell += stride) {
        tw_status status = tw_find_timed_route(test->danger, &test->walker,
                                               arena_cell(&test->map, cell), &test->route);
        assert_status(status, plain.arrivals[cell] == TW_NEVER ? TW_UNREACHABLE : TW_OK);
        if (status == TW_OK) {
            assert_int_equal(follow_route(test), plain.arrivals[cell]);
        }
        status =
            tw_find_refuge(test->danger, &test->walker, arena_cell(&test->map, cell), &test->route);
        assert_status(status, plain.refuges[cell] == TW_NEVER ? TW_UNREACHABLE : TW_OK);
        if (status == TW_OK) {
            assert_int_equal(follow_route(test), plain.refuges[cell]);
        }
    }
}

static void check_arrivals(trial *test) {
    tw_walker walkers[3];
    tw_arrival_query query = {TW_SIZED(tw_arrival_query), .pace = test->walker.pace,
                              .walkers = walkers, .agent_type = test->walker.agent_type,
                              .deadlines = test->walker.deadlines};
    query.horizon = roll(test, 2) ? 0 : roll(test, ARENA_QUIET_TICK);
    walk plain[COUNT_OF(walkers)];
    for (size_t i = 0; i < COUNT_OF(walkers); i++) {
        int cell = (int)roll(test, (uint32_t)test->map.cell_count);
        tw_escape_query one = {.from = arena_cell(&test->map, cell),
                               .pace = query.pace,
                               .rest = roll(test, ARENA_PACE + 1),
                               .deadlines = query.deadlines};
        if (arena_holds_walker(&test->map, cell)) {
            plain[query.walker_count] = walk_plainly(&test->past, &one);
            plain[query.walker_count].arrivals[cell] = 0;
            walkers[query.walker_count++] = (tw_walker){one.from, one.rest};
        }
    }
    uint32_t ticks[ARENA_CELLS];
    assert_ok(tw_fill_arrivals(test->danger, &query, ticks, ARENA_CELLS));
    for (int cell = 0; cell < test->map.cell_count; cell++) {
        uint32_t first = TW_NEVER;
        for (uint32_t i = 0; i < query.walker_count; i++) {
            first = plain[i].arrivals[cell] < first ? plain[i].arrivals[cell] : first;
        }
        assert_int_equal(ticks[cell], query.horizon && first > query.horizon ? TW_NEVER : first);
    }
    query.horizon = 0;
    assert_ok(tw_fill_refuges(test->danger, &query, ticks, ARENA_CELLS));
    for (int cell = 0; cell < test->map.cell_count; cell++) {
        uint32_t first = TW_NEVER;
        for (uint32_t i = 0; i < query.walker_count; i++) {
            first = plain[i].refuges[cell] < first ? plain[i].refuges[cell] : first;
        }
        // The plain walk begins with tick 1.
        assert_int_equal(ticks[cell] + (ticks[cell] == 0), first);
    }
}

static void check_trial_bomb(trial *test) {
    tw_bomb bomb = {.cell = test->walker.from, .fuse = 1 + roll(test, 24)};
    bomb.power = roll(test, 5);
    tw_status status =
        tw_try_bomb(test->danger, &test->walker, bomb.fuse, bomb.power, &test->route);
    check_burns(test);
    if (arena_bomb_on(&test->map, bomb.cell) >= 0) {
        assert_status(status, TW_ILLEGAL_ACTION);
        return;
    }
    test->map.bombs[test->map.bomb_count++] = bomb;
    play_out_plainly(&test->map, &test->past);
    test->walker.first_moves = 1U << TW_MOVE_STAY;
    check_escape_route(test, status);
}

static void run_trial(trial *test, uint32_t agent_type) {
    test->route =
        (tw_timed_route){TW_SIZED(tw_timed_route), .steps = test->steps, .capacity = ARENA_CELLS};
    set_up_trial(test, agent_type);
    check_arrivals(test);
    if (!arena_holds_walker(&test->map, arena_index(&test->map, test->walker.from))) {
        assert_status(tw_find_escape(test->danger, &test->walker, NULL), TW_START_BLOCKED);
        return;
    }
    check_escape(test);
    check_safe_moves(test);
    check_timed_routes(test);
    check_trial_bomb(test);
}

static void answers_on_square_tiles_equal_a_simulation_of_each_tick(void **unused) {
    (void)unused;
    static trial test;
    assert_ok(tw_danger_create_for_obstacles(ARENA_WIDTH, ARENA_HEIGHT, ARENA_BOMBS - 1,
                                             ARENA_OBSTACLES * OBSTACLE_STEPS, NULL, &test.danger));
    for (uint64_t number = 0; number < TRIALS; number++) {
        test.random = tw_random_seeded(2, number);
        test.map = random_arena(NULL, &test.random);
        run_trial(&test, 0);
    }
    tw_danger_destroy(test.danger);
}

static void answers_in_worlds_that_change_equal_a_simulation_of_each_tick(void **unused) {
    (void)unused;
    static trial test;
    for (uint64_t number = 0; number < WORLDS; number++) {
        test.random = tw_random_seeded(3, number);
        plain_world world;
        make_blast_world(&world, &test.random);
        uint16_t tile_costs[128];
        tw_agent_type type = any_agent_type(&world, &test.random, tile_costs);
        type.body_size = 0;
        type.tile_costs = roll(&test, 3) ? tile_costs : NULL;
        uint32_t agent_type;
        assert_ok(tw_grid_add_agent_type(world.grid, &type, &agent_type, NULL));
        assert_ok(tw_danger_create_on_grid(world.grid, ARENA_BOMBS - 1,
                                           ARENA_OBSTACLES * OBSTACLE_STEPS, NULL, &test.danger));
        for (int round = 0; round < TRIALS_A_WORLD; round++) {
            test.map = random_arena(&world, &test.random);
            test.map.type = round % 2 ? type : test.map.type;
            run_trial(&test, round % 2 ? agent_type : 0);
            edit_blast_world(&world, &test.random);
        }
        tw_danger_destroy(test.danger);
        destroy_plain_world(&world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_on_square_tiles_equal_a_simulation_of_each_tick),
        cmocka_unit_test(answers_in_worlds_that_change_equal_a_simulation_of_each_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
