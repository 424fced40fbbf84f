// What grids and searches allocate, and what they do when they cannot.
#include <stdlib.h>

#include "move/world.h"

// Makes a grid and a search, edits, prepares and asks. Stops at the first failure.
static tw_status use_everything(const test_world *world, allocation_log *log) {
    tw_allocator allocator = logging_allocator(log);
    tw_tiles tiles = tiles_of(world);
    tw_grid *grid = NULL;
    tw_search *search = NULL;
    tw_status status = tw_grid_create(&tiles, &allocator, &grid);
    status = status ? status : tw_search_create(grid, &allocator, &search);
    for (int32_t index = 0; index < 24 * 24 && status == TW_OK; index += 5) {
        status = tw_grid_set(grid, (tw_cell){index % 24, index / 24}, index == 0);
    }
    status = status ? status : tw_prepare_paths(grid);
    if (search) {
        size_t calls = log->calls;
        tw_route route = {TW_SIZED(tw_route)};
        tw_path_query query = {TW_SIZED(tw_path_query), .to = {23, 22}};
        for (; query.algorithm <= TW_JPS; query.algorithm++) {
            assert_ok(tw_find_path(search, &query, &route));
        }
        double costs[24 * 24];
        tw_field_query field = {TW_SIZED(tw_field_query), .goals = &query.to, .goal_count = 1};
        assert_ok(tw_fill_field(search, &field, costs, COUNT_OF(costs)));
        assert_near(costs[0], route.cost, 1e-6);
        assert_int_equal(log->calls, calls);
    }
    tw_search_destroy(search);
    tw_grid_destroy(grid);
    assert_int_equal(log->live_bytes, 0);
    return status;
}

static void each_allocation_may_fail_and_queries_make_none(void **state) {
    (void)state;
    test_world world = open_world(24, 24);
    allocation_log whole = {0};
    assert_ok(use_everything(&world, &whole));
    for (size_t failing = 1; failing <= whole.calls; failing++) {
        assert_status(use_everything(&world, &(allocation_log){.fail_at = failing}), TW_NO_MEMORY);
    }
    destroy_world(&world);
}

static void a_large_map_takes_eight_bytes_a_cell(void **state) {
    (void)state;
    const int32_t side = 4096;
    uint8_t *walls = calloc((size_t)side * side, 1);
    for (size_t index = 7; index < (size_t)side * side; index += 101) {
        walls[index] = 1;
    }
    allocation_log log = {0};
    tw_allocator allocator = logging_allocator(&log);
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = side, .height = side, .ids = walls};
    tw_grid *grid;
    tw_search *search;
    assert_ok(tw_grid_create(&tiles, &allocator, &grid));
    assert_ok(tw_search_create(grid, &allocator, &search));
    assert_in_range(log.peak_bytes, 1, 8U * side * side);
    tw_search_destroy(search);
    tw_grid_destroy(grid);
    free(walls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_may_fail_and_queries_make_none),
        cmocka_unit_test(a_large_map_takes_eight_bytes_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
