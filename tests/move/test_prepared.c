// Queries on prepared maps against the plain search, and what becomes of shortcuts.
#include <stdlib.h>

#include "move/path/shortcuts/core_table.h"
#include "move/path/shortcuts/shortcuts.h" // to lower the core, as only a huge map otherwise would
#include "move/world.h"

static void check_queries(test_world *world, tw_random *random, int goals) {
    for (int goal = 0; goal < goals; goal++) {
        tw_path_query query = {.to = random_open_cell(world, random)};
        double *costs = plain_costs_to(world, &query, &query.to, 1);
        for (int start = 0; start < 30; start++) {
            query.from = random_open_cell(world, random);
            double expected = costs[index_of(world, query.from)];
            assert_int_equal(find(world, query) == TW_OK, !isinf(expected));
            assert_near(world->route.cost, expected, isinf(expected) ? 0 : 1e-7 * expected);
        }
        free(costs);
    }
}

static void shrink_core(test_world *world, uint32_t divisor) {
    twi_shortcuts *shortcuts = world->grid->shortcuts;
    shortcuts->core_size /= divisor;
    twi_fill_core_table(shortcuts);
}

// As on a map where the labels do not fit.
static void drop_labels(test_world *world) {
    tw_grid *grid = world->grid;
    twi_drop_shortcuts(grid);
    assert_ok(twi_unlabelled_shortcuts_create(&grid->terrain, &grid->allocator, &grid->shortcuts));
}

static void check_with_few_nodes(test_world *world, tw_random *random) {
    uint32_t capacity = world->search->node_capacity;
    world->search->node_capacity = 4 + tw_random_below(random, capacity < 64 ? capacity - 3 : 60);
    check_queries(world, random, 1);
    world->search->node_capacity = capacity;
}

static void check_random_worlds(uint64_t seed, int count, int32_t most_side) {
    int labelled = 0;
    for (int number = 0; number < count; number++) {
        tw_random random = tw_random_seeded(seed, (uint64_t)number);
        test_world world = random_world(&random, most_side, 1);
        assert_ok(force_shortcuts(&world));
        size_t allowed = 64 * cell_count(&world);
        assert_in_range(tw_prepared_bytes(world.grid), 1, allowed > 4096 ? allowed : 4096);
        labelled += twi_has_labels(world.grid->shortcuts);
        check_queries(&world, &random, 2);
        check_with_few_nodes(&world, &random);
        drop_labels(&world);
        check_queries(&world, &random, 1);
        shrink_core(&world, 3);
        check_queries(&world, &random, 2);
        shrink_core(&world, number % 2 ? 4 : UINT32_MAX);
        check_queries(&world, &random, 2);
        check_with_few_nodes(&world, &random);
        destroy_world(&world);
    }
    assert_true(labelled > count / 5);
}

static void small_maps(void **state) {
    (void)state;
    check_random_worlds(1, 350, 24);
}

static void large_maps(void **state) {
    (void)state;
    check_random_worlds(2, 25, 150);
}

// Slanting walls are rows of corners, most of which the lists of direct subgoals leave out.
static test_world world_of_slanting_walls(tw_random *random, int32_t side) {
    test_world world = open_world(side, side);
    for (uint32_t walls = 1 + tw_random_below(random, 6); walls > 0; walls--) {
        tw_cell centre = random_cell(&world, random);
        int32_t reach = 1 + (int32_t)tw_random_below(random, (uint32_t)side / 2);
        int32_t across = 1 + (int32_t)tw_random_below(random, 3);
        int32_t down = 1 + (int32_t)tw_random_below(random, 3);
        for (size_t index = 0; index < cell_count(&world); index++) {
            tw_cell cell = cell_at(&world, index);
            if (across * abs(cell.x - centre.x) + down * abs(cell.y - centre.y) < reach) {
                set_cost(&world, cell, 0);
            }
        }
    }
    return world;
}

static void check_every_pair(test_world *world) {
    for (size_t goal = 0; goal < cell_count(world); goal++) {
        tw_path_query query = {.to = cell_at(world, goal)};
        double *costs = world->costs[goal] ? plain_costs_to(world, &query, &query.to, 1) : NULL;
        for (size_t start = 0; costs && start < cell_count(world); start++) {
            query.from = cell_at(world, start);
            if (world->costs[start] && !isinf(costs[start])) {
                assert_ok(find(world, query));
                assert_near(world->route.cost, costs[start], 1e-7 * costs[start]);
            }
        }
        free(costs);
    }
}

static void labels_serve_every_pair_of_cells(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 24; number++) {
        tw_random random = tw_random_seeded(4, number);
        test_world world =
            number % 2 ? world_of_slanting_walls(&random, 12) : random_world(&random, 13, 1);
        assert_ok(force_shortcuts(&world));
        check_every_pair(&world);
        destroy_world(&world);
    }
}

static void labels_serve_slanting_walls(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 20; number++) {
        tw_random random = tw_random_seeded(5, number);
        test_world world = world_of_slanting_walls(&random, 70);
        assert_ok(force_shortcuts(&world));
        assert_true(twi_has_labels(world.grid->shortcuts));
        check_queries(&world, &random, 4);
        destroy_world(&world);
    }
}

static void a_short_buffer_gets_the_start_of_the_route(void **state) {
    (void)state;
    test_world world = winding_world(21, 3);
    tw_path_query query = {TW_SIZED(tw_path_query), .to = {20, 20}};
    assert_ok(force_shortcuts(&world));
    assert_ok(find(&world, query));
    for (uint32_t capacity = 1; capacity <= world.route.length; capacity++) {
        tw_cell *cells = calloc(capacity, sizeof *cells);
        tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = capacity};
        assert_status(tw_find_path(world.search, &query, &route),
                      capacity < world.route.length ? TW_TRUNCATED : TW_OK);
        assert_memory_equal(cells, world.route.cells, capacity * sizeof *cells);
        assert_near(route.cost, world.route.cost, 0);
        free(cells);
    }
    destroy_world(&world);
}

static void shortcuts_spare_the_search(void **state) {
    (void)state;
    test_world world = winding_world(61, 1);
    tw_path_query query = {.from = {0, 0}, .to = {60, 60}};
    assert_ok(find(&world, query));
    tw_route plain = world.route;
    assert_ok(tw_prepare_paths(world.grid));
    assert_ok(find(&world, query));
    assert_near(world.route.cost, plain.cost, 0);
    assert_true(world.route.expanded * 10 < plain.expanded);
    destroy_world(&world);
}

static uint64_t expanded_by(test_world *world, tw_cell to, tw_algorithm algorithm) {
    assert_ok(find(world, (tw_path_query){.to = to, .algorithm = algorithm}));
    return world->route.expanded;
}

static void near_goals_in_clutter_do_without_them(void **state) {
    (void)state;
    test_world world = open_world(200, 200);
    tw_random random = tw_random_seeded(3, 0);
    for (int wall = 0; wall < 4000; wall++) {
        tw_cell cell = random_cell(&world, &random);
        set_cost(&world, cell, cell.x == cell.y);
    }
    set_cost(&world, (tw_cell){5, 5}, 0);
    assert_ok(tw_prepare_paths(world.grid));
    tw_cell near = {9, 9};
    tw_cell far = {199, 199};
    assert_int_equal(expanded_by(&world, near, TW_AUTO), expanded_by(&world, near, TW_JPS));
    assert_true(expanded_by(&world, far, TW_AUTO) < expanded_by(&world, far, TW_JPS));
    assert_ok(force_shortcuts(&world));
    assert_true(expanded_by(&world, near, TW_AUTO) > expanded_by(&world, near, TW_JPS));
    destroy_world(&world);
}

static void opening_or_closing_a_cell_drops_them(void **state) {
    (void)state;
    test_world world = drawn_world("...../..#../.....");
    tw_path_query query = {.from = {0, 1}, .to = {4, 1}};
    assert_ok(force_shortcuts(&world));
    set_cost(&world, (tw_cell){2, 0}, 0);
    assert_int_equal(tw_prepared_bytes(world.grid), 0);
    assert_ok(find(&world, query));
    assert_ok(force_shortcuts(&world));
    set_cost(&world, (tw_cell){2, 1}, 1);
    assert_int_equal(tw_prepared_bytes(world.grid), 0);
    assert_ok(find(&world, query));
    assert_near(world.route.cost, 4, 0);
    destroy_world(&world);
}

static void they_rest_while_costs_differ(void **state) {
    (void)state;
    test_world world = open_world(5, 2);
    tw_path_query query = {.from = {0, 0}, .to = {4, 0}};
    assert_ok(force_shortcuts(&world));
    set_cost(&world, (tw_cell){2, 0}, 9);
    assert_ok(tw_prepare_paths(world.grid));
    assert_ok(find(&world, query));
    assert_near(world.route.cost, 2 + 2 * ROOT_TWO, 1e-9);
    set_cost(&world, (tw_cell){2, 0}, 1);
    assert_int_not_equal(tw_prepared_bytes(world.grid), 0);
    destroy_world(&world);
}

static void queries_that_they_do_not_serve_stay_exact(void **state) {
    (void)state;
    test_world world = drawn_world(".#./#../...");
    assert_ok(force_shortcuts(&world));
    assert_ok(find(&world, (tw_path_query){.to = {1, 1}, .corners = TW_CORNERS_ALWAYS}));
    assert_ok(find(&world, (tw_path_query){.from = {2, 2}, .to = {1, 1}, .moves = 4}));
    assert_near(world.route.cost, 2, 0);
    destroy_world(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_maps),
        cmocka_unit_test(large_maps),
        cmocka_unit_test(labels_serve_every_pair_of_cells),
        cmocka_unit_test(labels_serve_slanting_walls),
        cmocka_unit_test(a_short_buffer_gets_the_start_of_the_route),
        cmocka_unit_test(shortcuts_spare_the_search),
        cmocka_unit_test(near_goals_in_clutter_do_without_them),
        cmocka_unit_test(opening_or_closing_a_cell_drops_them),
        cmocka_unit_test(they_rest_while_costs_differ),
        cmocka_unit_test(queries_that_they_do_not_serve_stay_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
