// Sweeps against a table of every position and every set of hideouts, on maps of up to 12 cells.
#include <stdlib.h>

#include "support/sketch.h"

enum {
    AREA = 12,
    SETS = 1 << AREA,
    NEVER = 9999,
};

typedef struct small_map {
    tw_grid *grid;
    tw_sweep_query query;
    uint32_t views[AREA], steps[AREA], open;
} small_map;

static uint32_t after_turn(const small_map *map, uint32_t hideouts, size_t first, size_t second) {
    uint32_t spread = hideouts;
    for (size_t cell = 0; map->query.aim != TW_SWEEP_STILL && cell < AREA; cell++) {
        spread |= hideouts >> cell & 1 ? map->steps[cell] : 0;
    }
    return spread & ~map->views[first] & ~map->views[second];
}

static int cost_of_turn(const small_map *map, uint32_t hideouts) {
    return map->query.aim == TW_SWEEP_STILL ? __builtin_popcount(hideouts) : 1;
}

// Relaxes until nothing improves. A lone seeker is a pair that keeps together.
static int plain_least_cost(const small_map *map, size_t start, uint32_t hideouts) {
    const size_t state_count = (size_t)AREA * AREA * SETS;
    uint16_t *costs = calloc(state_count, sizeof *costs); // plus 1
    size_t room = 1 << 16;
    size_t *queue = malloc(room * sizeof *queue);
    queue[0] = (start * AREA + start) * SETS + hideouts;
    costs[queue[0]] = 1;
    int best = NEVER;
    for (size_t next = 0, count = 1; next < count; next++) {
        size_t now = queue[next % room];
        uint32_t left = now % SETS;
        best = !left && costs[now] - 1 < best ? costs[now] - 1 : best;
        for (size_t pair = 0; left && pair < (size_t)AREA * AREA; pair++) {
            size_t first = pair / AREA;
            size_t second = pair % AREA;
            if (!(map->steps[now / SETS / AREA] >> first & map->steps[now / SETS % AREA] >> second &
                  1) ||
                (map->query.seeker_count == 1 && first != second)) {
                continue;
            }
            size_t then = pair * SETS + after_turn(map, left, first, second);
            int cost = costs[now] + cost_of_turn(map, left);
            if (!costs[then] || cost < costs[then]) {
                costs[then] = (uint16_t)cost;
                queue[count++ % room] = then;
                assert_true(count - next < room);
            }
        }
    }
    free(costs);
    free(queue);
    return best;
}

// Also checks that it is legal and leaves no hideout.
static int cost_of_plan(const small_map *map, const tw_plan *plan, size_t start,
                        uint32_t hideouts) {
    size_t team = map->query.seeker_count;
    size_t posts[2] = {start, start};
    int cost = 0;
    for (size_t turn = 0; turn < plan->turns; turn++) {
        for (size_t seeker = 0; seeker < 2; seeker++) {
            size_t post = grid_index(map->grid, plan->cells[turn * team + seeker % team]);
            assert_true(map->steps[posts[seeker]] >> post & 1);
            posts[seeker] = post;
        }
        cost += cost_of_turn(map, hideouts);
        hideouts = after_turn(map, hideouts, posts[0], posts[1]);
    }
    assert_int_equal(hideouts, 0);
    return cost;
}

static void survey(small_map *map) {
    for (size_t pair = 0; pair < (size_t)AREA * AREA; pair++) {
        tw_eye eye = map->query.seekers[0];
        eye.at = grid_cell(map->grid, pair / AREA);
        tw_cell cell = grid_cell(map->grid, pair % AREA);
        uint32_t bit = 1U << pair % AREA;
        map->open |= tw_grid_cost(map->grid, cell) ? bit : 0;
        map->views[pair / AREA] |= tw_sees(map->grid, &eye, cell) ? bit : 0;
        map->steps[pair / AREA] |=
            is_plain_step(map->grid, map->query.moves, eye.at, cell) ? bit : 0;
    }
}

static void sweeps_are_optimal_or_rightly_impossible(void **state) {
    (void)state;
    int possible = 0;
    for (uint32_t number = 0; number < 240; number++) {
        tw_random random = tw_random_seeded(1, number);
        small_map map = {.grid = scatter_grid(&random, 4, 3, 25, "###GS")};
        tw_eye eye = {TW_SIZED(tw_eye), .at = any_open_cell(map.grid, &random),
                      .shape = tw_random_below(&random, 2),
                      .radius = (int32_t)tw_random_below(&random, 3)};
        const tw_eye eyes[] = {eye, eye};
        map.query = (tw_sweep_query){TW_SIZED(tw_sweep_query), .aim = number % 3, .seekers = eyes,
                                     .moves = number % 5 ? 4 : 8, .seeker_count = 1 + number % 2};
        survey(&map);
        size_t start = grid_index(map.grid, eye.at);
        uint32_t hideouts = map.open & ~map.views[start];
        int least = plain_least_cost(&map, start, hideouts);
        tw_sweep *sweep;
        assert_ok(tw_sweep_create(map.grid, &map.query, NULL, &sweep));
        tw_cell cells[200];
        tw_plan plan = {TW_SIZED(tw_plan), .cells = cells, .capacity = COUNT_OF(cells)};
        tw_status status;
        do {
            status = tw_sweep_run(sweep, 3, &plan);
        } while (status == TW_OUT_OF_BUDGET);
        assert_status(status, least == NEVER ? TW_IMPOSSIBLE : TW_OK);
        if (status == TW_OK) {
            int cost = cost_of_plan(&map, &plan, start, hideouts);
            assert_true(cost == least || map.query.aim == TW_SWEEP_ANY);
            int starts = map.query.aim == TW_SWEEP_STILL ? __builtin_popcount(map.open) - 1 : 1;
            assert_near(tw_sweep_turns(sweep) * starts, cost, 1e-9);
            possible++;
        }
        tw_sweep_destroy(sweep);
        tw_grid_destroy(map.grid);
    }
    assert_in_range(possible, 100, 220);
}

static tw_status sweep_once(const tw_grid *grid, tw_sweep_query query,
                            const tw_allocator *allocator) {
    const tw_eye corner = {TW_SIZED(tw_eye), .shape = TW_SIGHT_RAYS};
    const tw_eye eyes[] = {corner, corner};
    query.size = sizeof query;
    query.moves = 4;
    query.seekers = query.seekers ? query.seekers : eyes;
    tw_sweep *sweep;
    tw_status status = tw_sweep_create(grid, &query, allocator, &sweep);
    tw_cell cells[200];
    tw_plan plan = {TW_SIZED(tw_plan), .cells = cells, .capacity = COUNT_OF(cells)};
    status = status == TW_OK ? tw_sweep_run(sweep, 0, &plan) : status;
    tw_sweep_destroy(sweep);
    return status;
}

static tw_status make_sweep(const tw_allocator *allocator, void *grid) {
    return sweep_once(grid, (tw_sweep_query){.seeker_count = 2}, allocator);
}

static void limits_beliefs_and_failed_allocations(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("....../.####./.####./.####./......");
    check_failed_allocations(make_sweep, grid);
    assert_ok(sweep_once(grid, (tw_sweep_query){.seeker_count = 2, .most_turns = 5}, NULL));
    assert_status(sweep_once(grid, (tw_sweep_query){.seeker_count = 2, .most_turns = 4}, NULL),
                  TW_IMPOSSIBLE);
    assert_status(sweep_once(grid, (tw_sweep_query){.seeker_count = 1}, NULL), TW_IMPOSSIBLE);
    tw_belief *belief;
    assert_ok(tw_belief_create(grid, NULL, NULL, &belief));
    assert_ok(tw_belief_place(belief, (tw_cell){3, 0}));
    assert_ok(sweep_once(
        grid, (tw_sweep_query){.seeker_count = 1, .beliefs = &belief, .belief_count = 1}, NULL));
    const tw_eye odd[] = {{TW_SIZED(tw_eye), .cone = 90}, {TW_SIZED(tw_eye), .at = {1, 1}}};
    assert_status(sweep_once(grid, (tw_sweep_query){.seeker_count = 1, .seekers = odd}, NULL),
                  TW_UNSUPPORTED);
    assert_status(sweep_once(grid, (tw_sweep_query){.seeker_count = 1, .seekers = odd + 1}, NULL),
                  TW_START_BLOCKED);
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
    tw_random random = tw_random_seeded(1, 0);
    grid = scatter_grid(&random, 41, 25, 0, "#");
    assert_status(make_sweep(NULL, grid), TW_TOO_LARGE);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sweeps_are_optimal_or_rightly_impossible),
        cmocka_unit_test(limits_beliefs_and_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
