// Every question to a danger map, against a simulation of each tick. One tw_danger serves all the
// trials, so that anything left over from an earlier one shows.
#include "plain_blasts.h"

#include <string.h>

enum {
    TRIALS = 1500,
    OBSTACLES = 3,
    OBSTACLE_STEPS = 10,
};

typedef struct trial {
    tw_random random;
    arena map;
    history past;
    tw_escape_query walker;
    uint32_t deadlines[ARENA_CELLS];
    tw_obstacle obstacles[OBSTACLES];
    size_t obstacle_count;
    tw_timed_step timetables[OBSTACLES][OBSTACLE_STEPS];
    tw_danger *danger;
    tw_timed_route route;
    tw_timed_step steps[ARENA_TICKS];
} trial;

static uint32_t roll(trial *test, uint32_t sides) {
    return tw_random_below(&test->random, sides);
}

// It wanders, through walls too, and has left by the quiet tick.
static tw_obstacle draw_obstacle(trial *test, tw_timed_step *steps) {
    tw_obstacle obstacle = {steps, OBSTACLE_STEPS, 1 + roll(test, ARENA_QUIET_TICK)};
    steps[0] = (tw_timed_step){arena_cell((int)roll(test, ARENA_CELLS)), roll(test, 2) * 3};
    for (int i = 1; i < OBSTACLE_STEPS; i++) {
        tw_cell next = tw_cell_after(steps[i - 1].cell, (tw_move)(1 + roll(test, 4)));
        steps[i].cell = arena_index(next) < 0 ? steps[i - 1].cell : next;
        steps[i].tick = steps[i - 1].tick + 1 + roll(test, 2);
    }
    return obstacle;
}

static void play_trial_out(trial *test) {
    memset(&test->past, 0, sizeof test->past);
    play_out_plainly(test->map, &test->past);
    for (size_t i = 0; i < test->obstacle_count; i++) {
        add_obstacle_plainly(&test->past, test->obstacles[i]);
    }
}

static void set_up_trial(trial *test) {
    test->map = random_arena(&test->random);
    int start = (int)roll(test, ARENA_CELLS);
    test->map.tiles[start] = '.';
    test->walker = (tw_escape_query){TW_SIZED(tw_escape_query), .from = arena_cell(start)};
    test->walker.pace = 1 + roll(test, ARENA_PACE);
    test->walker.rest = roll(test, 2) ? 0 : roll(test, ARENA_PACE + 1);
    test->walker.first_moves = roll(test, 4) ? 0 : roll(test, 32);
    test->walker.deadlines = roll(test, 3) ? NULL : test->deadlines;
    for (int cell = 0; cell < ARENA_CELLS; cell++) {
        test->deadlines[cell] = roll(test, 3) ? roll(test, ARENA_QUIET_TICK) : TW_NEVER;
    }
    test->obstacle_count = roll(test, 2) ? OBSTACLES : 0;
    for (size_t i = 0; i < test->obstacle_count; i++) {
        test->obstacles[i] = draw_obstacle(test, test->timetables[i]);
    }
    play_trial_out(test);
    tw_tiles tiles = arena_tiles(&test->map);
    tw_hazards hazards = {TW_SIZED(tw_hazards),
                          .tiles = &tiles,
                          .bombs = test->map.bombs,
                          .bomb_count = test->map.bomb_count,
                          .flames = test->map.flames,
                          .flame_count = test->map.flame_count,
                          .obstacles = test->obstacles,
                          .obstacle_count = test->obstacle_count,
                          .flame_ticks = test->map.flame_ticks};
    assert_ok(tw_danger_update(test->danger, &hazards));
}

static void check_burns(trial *test) {
    for (int cell = 0; cell < ARENA_CELLS; cell++) {
        tw_burn burns[ARENA_QUIET_TICK];
        uint32_t count = tw_list_burns(test->danger, arena_cell(cell), burns, COUNT_OF(burns));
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
        assert_int_equal(tw_burns_in(test->danger, arena_cell(cell)),
                         count ? burns[0].first : TW_NEVER);
    }
}

// Walks the route tick by tick. Returns the tick of its last step, or 1 if it has none.
static uint32_t follow_route(const trial *test) {
    const tw_timed_route *route = &test->route;
    const tw_escape_query *walker = &test->walker;
    assert_int_equal(route->count, route->length);
    tw_cell at = walker->from;
    uint32_t next = 1;
    uint32_t ready = walker->rest + 1;
    for (uint32_t tick = 1; tick < ARENA_TICKS && tick <= route->lasts; tick++) {
        if (next < route->count && route->steps[next].tick == tick) {
            tw_cell to = route->steps[next++].cell;
            assert_int_equal((to.x - at.x) * (to.x - at.x) + (to.y - at.y) * (to.y - at.y), 1);
            assert_true(tick >= ready && !test->past.is_blocked[tick][arena_index(to)]);
            ready = tick + walker->pace;
            at = to;
        }
        assert_true(tick > 1 || tw_same_cell(at, tw_cell_after(walker->from, route->move)));
        assert_false(is_deadly(&test->past, walker, arena_index(at), tick));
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
    for (tw_move move = TW_MOVE_STAY; move <= TW_MOVE_RIGHT; move++) {
        tw_escape_query forced = test->walker;
        bool is_allowed = !forced.first_moves || forced.first_moves >> move & 1;
        forced.first_moves = 1U << move;
        assert_int_equal(moves >> move & 1,
                         is_allowed && walk_plainly(&test->past, &forced).lasts == TW_NEVER);
    }
}

static void check_timed_routes(trial *test) {
    walk plain = walk_plainly(&test->past, &test->walker);
    for (int cell = 0; cell < ARENA_CELLS; cell++) {
        tw_status status =
            tw_find_timed_route(test->danger, &test->walker, arena_cell(cell), &test->route);
        assert_status(status, plain.arrivals[cell] == TW_NEVER ? TW_UNREACHABLE : TW_OK);
        if (status == TW_OK) {
            assert_int_equal(follow_route(test), plain.arrivals[cell]);
        }
        status = tw_find_refuge(test->danger, &test->walker, arena_cell(cell), &test->route);
        assert_status(status, plain.refuges[cell] == TW_NEVER ? TW_UNREACHABLE : TW_OK);
        if (status == TW_OK) {
            assert_int_equal(follow_route(test), plain.refuges[cell]);
        }
    }
}

static void check_arrivals(trial *test) {
    tw_walker walkers[3];
    tw_arrival_query query = {TW_SIZED(tw_arrival_query), .pace = test->walker.pace,
                              .walkers = walkers, .deadlines = test->walker.deadlines};
    query.horizon = roll(test, 2) ? 0 : roll(test, ARENA_QUIET_TICK);
    walk plain[COUNT_OF(walkers)];
    for (size_t i = 0; i < COUNT_OF(walkers); i++) {
        int cell = (int)roll(test, ARENA_CELLS);
        tw_escape_query one = {.from = arena_cell(cell),
                               .pace = query.pace,
                               .rest = roll(test, ARENA_PACE + 1),
                               .deadlines = query.deadlines};
        if (test->map.tiles[cell] == '.') {
            plain[query.walker_count] = walk_plainly(&test->past, &one);
            plain[query.walker_count].arrivals[cell] = 0;
            walkers[query.walker_count++] = (tw_walker){one.from, one.rest};
        }
    }
    uint32_t ticks[ARENA_CELLS];
    assert_ok(tw_fill_arrivals(test->danger, &query, ticks, ARENA_CELLS));
    for (int cell = 0; cell < ARENA_CELLS; cell++) {
        uint32_t first = TW_NEVER;
        for (uint32_t i = 0; i < query.walker_count; i++) {
            first = plain[i].arrivals[cell] < first ? plain[i].arrivals[cell] : first;
        }
        assert_int_equal(ticks[cell], query.horizon && first > query.horizon ? TW_NEVER : first);
    }
    query.horizon = 0;
    assert_ok(tw_fill_refuges(test->danger, &query, ticks, ARENA_CELLS));
    for (int cell = 0; cell < ARENA_CELLS; cell++) {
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
    play_trial_out(test);
    test->walker.first_moves = 1U << TW_MOVE_STAY;
    check_escape_route(test, status);
}

static void answers_equal_a_simulation_of_each_tick(void **unused) {
    (void)unused;
    static trial test;
    test.route =
        (tw_timed_route){TW_SIZED(tw_timed_route), .steps = test.steps, .capacity = ARENA_TICKS};
    assert_ok(tw_danger_create_for_obstacles(ARENA_WIDTH, ARENA_HEIGHT, ARENA_BOMBS - 1,
                                             OBSTACLES * OBSTACLE_STEPS, NULL, &test.danger));
    for (uint64_t number = 0; number < TRIALS; number++) {
        test.random = tw_random_seeded(2, number);
        set_up_trial(&test);
        check_escape(&test);
        check_safe_moves(&test);
        check_timed_routes(&test);
        check_arrivals(&test);
        check_trial_bomb(&test);
    }
    tw_danger_destroy(test.danger);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(answers_equal_a_simulation_of_each_tick)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
