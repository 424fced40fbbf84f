// Buffers that are too small, and arguments that make no sense.
#include <stdlib.h>

#include "move/world.h"

static void a_short_buffer_gets_the_start_of_the_route(void **state) {
    (void)state;
    test_world world = winding_world(21, 1);
    assert_ok(tw_prepare_paths(world.grid));
    tw_path_query query = {TW_SIZED(tw_path_query), .to = {20, 20}};
    for (; query.algorithm <= TW_JPS; query.algorithm++) {
        assert_ok(find(&world, query));
        for (uint32_t capacity = 0; capacity <= world.route.length; capacity++) {
            tw_route route = {TW_SIZED(tw_route), .capacity = capacity,
                              .cells = capacity ? malloc(capacity * sizeof(tw_cell)) : NULL};
            bool is_cut = capacity > 0 && capacity < world.route.length;
            assert_status(tw_find_path(world.search, &query, &route),
                          is_cut ? TW_TRUNCATED : TW_OK);
            assert_int_equal(route.count, capacity);
            assert_int_equal(route.length, world.route.length);
            assert_near(route.cost, world.route.cost, 0);
            assert_memory_equal(route.cells, world.route.cells, capacity * sizeof(tw_cell));
            free(route.cells);
        }
    }
    destroy_world(&world);
}

static void bad_path_queries(void **state) {
    (void)state;
    test_world world = open_world(3, 3);
    assert_status(find(&world, (tw_path_query){.moves = 6}), TW_BAD_ARGUMENT);
    assert_status(find(&world, (tw_path_query){.corners = (tw_corners)3}), TW_BAD_ARGUMENT);
    assert_status(find(&world, (tw_path_query){.algorithm = (tw_algorithm)9}), TW_BAD_ARGUMENT);
    assert_status(find(&world, (tw_path_query){.within = -1}), TW_BAD_ARGUMENT);
    assert_status(find(&world, (tw_path_query){.turn_cost = NAN}), TW_BAD_ARGUMENT);
    assert_status(find(&world, (tw_path_query){.goal_count = 1}), TW_BAD_ARGUMENT);
    assert_status(find(&world, (tw_path_query){.portal_count = 1}), TW_BAD_ARGUMENT);
    assert_status(find(&world, (tw_path_query){.body_size = TW_MAX_BODY_SIZE + 1}), TW_TOO_LARGE);
    assert_status(find(&world, (tw_path_query){.body_size = TW_MAX_BODY_SIZE}), TW_START_BLOCKED);
    tw_portal portal = {.to = {3, 0}};
    assert_status(find(&world, (tw_path_query){.portals = &portal, .portal_count = 1}), TW_OUTSIDE);
    assert_status(tw_resume_path(world.search, 0, &world.route), TW_BAD_ARGUMENT);
    tw_path_query query = {TW_SIZED(tw_path_query)};
    assert_status(tw_find_path(NULL, &query, &world.route), TW_BAD_ARGUMENT);
    assert_status(tw_find_path(world.search, NULL, &world.route), TW_BAD_ARGUMENT);
    assert_status(tw_find_path(world.search, &(tw_path_query){0}, &world.route), TW_BAD_ARGUMENT);
    assert_status(tw_find_path(world.search, &query, NULL), TW_BAD_ARGUMENT);
    assert_status(tw_find_path(world.search, &query, &(tw_route){0}), TW_BAD_ARGUMENT);
    tw_route no_cells = {TW_SIZED(tw_route), .capacity = 4};
    assert_status(tw_find_path(world.search, &query, &no_cells), TW_BAD_ARGUMENT);
    destroy_world(&world);
}

static void bad_field_queries(void **state) {
    (void)state;
    test_world world = drawn_world(".#.");
    double costs[3];
    tw_cell cell = {3, 0};
    tw_field_query query = {TW_SIZED(tw_field_query), .goal_count = 1};
    assert_status(tw_fill_field(world.search, &query, costs, 3), TW_BAD_ARGUMENT);
    query.goals = &cell;
    assert_status(tw_fill_field(world.search, &query, costs, 3), TW_OUTSIDE);
    cell.x = 0;
    assert_status(tw_fill_field(world.search, &query, costs, 2), TW_BAD_ARGUMENT);
    assert_ok(tw_fill_field(world.search, &query, costs, 3));
    assert_status(tw_step_downhill(world.grid, &query, costs, (tw_cell){1, 0}, &cell),
                  TW_START_BLOCKED);
    assert_status(tw_step_downhill(world.grid, &query, costs, (tw_cell){2, 0}, &cell),
                  TW_UNREACHABLE);
    assert_status(tw_step_downhill(world.grid, &query, costs, (tw_cell){0, 1}, &cell), TW_OUTSIDE);
    destroy_world(&world);
}

static void bad_grids_and_edits(void **state) {
    (void)state;
    const uint8_t ids[] = {0, 2};
    const tw_tile meanings[2] = {{0}, {.flags = TW_WALL}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = 2,           .height = 1,
                      .ids = ids,         .meanings = meanings, .meaning_count = 2};
    tw_grid *grid;
    assert_status(tw_grid_create(&tiles, NULL, &grid), TW_BAD_ARGUMENT);
    assert_null(grid);
    tiles.width = 1;
    assert_ok(tw_grid_create(&tiles, NULL, &grid));
    assert_status(tw_grid_set(grid, (tw_cell){0, 0}, 2), TW_BAD_ARGUMENT);
    assert_status(tw_grid_set(grid, (tw_cell){1, 0}, 1), TW_OUTSIDE);
    assert_int_equal(tw_grid_cost(grid, (tw_cell){0, 0}), 1);
    assert_int_equal(tw_grid_cost(grid, (tw_cell){-1, 0}), 0);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_buffer_gets_the_start_of_the_route),
        cmocka_unit_test(bad_path_queries),
        cmocka_unit_test(bad_field_queries),
        cmocka_unit_test(bad_grids_and_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
