#include <math.h>

#include "support/sketch.h"

enum {
    SIDE = 12,
    AREA = SIDE * SIDE,
};

static void check_cover(tw_search *search, const tw_cover_query *query, const tw_grid *grid,
                        const uint16_t *exposure) {
    double cheapest = INFINITY;
    double costs[AREA];
    for (size_t index = 0; index < AREA; index++) {
        tw_path_query way = {TW_SIZED(tw_path_query), .from = query->from,
                             .to = grid_cell(grid, index), .moves = query->moves};
        tw_route route = {TW_SIZED(tw_route)};
        tw_find_path(search, &way, &route);
        costs[index] = exposure[index] ? INFINITY : route.cost;
        cheapest = fmin(cheapest, costs[index]);
    }
    tw_cell cover;
    assert_status(tw_find_cover(search, query, &cover), isinf(cheapest) ? TW_UNREACHABLE : TW_OK);
    assert_true(isinf(cheapest) || costs[grid_index(grid, cover)] == cheapest);
}

static void exposure_and_cover_agree_with_single_looks(void **state) {
    (void)state;
    for (uint32_t number = 0; number < 100; number++) {
        tw_random random = tw_random_seeded(1, number);
        tw_grid *grid = scatter_grid(&random, SIDE, SIDE, number / 3, "##G99");
        tw_cell from = any_open_cell(grid, &random);
        tw_eye watchers[] = {{TW_SIZED(tw_eye), .at = from, .radius = (int32_t)number % 7},
                             {TW_SIZED(tw_eye), .at = any_grid_cell(grid, &random), .cone = 200}};
        uint16_t exposure[AREA];
        assert_ok(tw_fill_exposure(grid, watchers, 2, exposure, AREA));
        uint32_t lookouts = 0;
        for (size_t index = 0; index < AREA; index++) {
            tw_eye back = watchers[0];
            back.at = grid_cell(grid, index);
            assert_int_equal(exposure[index], tw_sees(grid, &watchers[0], back.at) +
                                                  tw_sees(grid, &watchers[1], back.at));
            lookouts += tw_grid_cost(grid, back.at) && tw_sees(grid, &back, from);
        }
        assert_int_equal(tw_exposure_at(grid, &watchers[0]), lookouts);
        tw_search *search;
        assert_ok(tw_search_create(grid, NULL, &search));
        tw_cover_query query = {TW_SIZED(tw_cover_query), .from = from, .moves = number % 2 ? 4 : 8,
                                .watchers = watchers, .watcher_count = 2};
        check_cover(search, &query, grid, exposure);
        query.budget = 1;
        assert_int_not_equal(tw_find_cover(search, &query, &from), TW_OK);
        tw_search_destroy(search);
        tw_grid_destroy(grid);
    }
}

static void sound_goes_the_shortest_way_round(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(2, 0);
    for (uint32_t number = 0; number < 600; number++) {
        tw_grid *grid = scatter_grid(&random, 5 + (int32_t)number % 66, 1 + (int32_t)number % 31,
                                     number % 35, "#");
        tw_cell from = any_open_cell(grid, &random);
        tw_cell to = any_open_cell(grid, &random);
        int32_t moves = tw_random_below(&random, 2) ? 4 : 8;
        int32_t range = number % 4 ? TW_MAX_EARSHOT : (int32_t)tw_random_below(&random, 12);
        int32_t steps = plain_steps_between(grid, moves, from, to);
        assert_int_equal(tw_sound_distance(grid, moves, from, to, range),
                         steps > range ? -1 : steps);
        tw_grid_destroy(grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exposure_and_cover_agree_with_single_looks),
        cmocka_unit_test(sound_goes_the_shortest_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
