// Small cases that path libraries often get wrong, each asked of every algorithm that can serve it.
#include <stdlib.h>

#include "move/world.h"

static void expect_status(test_world *world, tw_path_query query, tw_status expected) {
    for (query.algorithm = TW_AUTO; query.algorithm <= TW_JPS; query.algorithm++) {
        assert_status(find(world, query), expected);
    }
}

static void expect_cost(test_world *world, tw_path_query query, double cost, uint32_t length) {
    const tw_algorithm cheapest[] = {TW_JPS, TW_AUTO, TW_DIJKSTRA, TW_ASTAR};
    for (size_t at = 0; at < COUNT_OF(cheapest); at++) {
        query.algorithm = cheapest[at];
        tw_status status = find(world, query);
        if (status != TW_UNSUPPORTED || query.algorithm != TW_JPS) {
            assert_ok(status);
            assert_near(world->route.cost, cost, 1e-9);
            assert_int_equal(world->route.length, length);
        }
    }
}

static void already_there(void **state) {
    (void)state;
    test_world world = drawn_world(".5.");
    expect_cost(&world, (tw_path_query){.from = {1, 0}, .to = {1, 0}}, 0, 1);
    destroy_world(&world);
}

static void bad_ends(void **state) {
    (void)state;
    test_world world = drawn_world("#..#");
    expect_status(&world, (tw_path_query){.from = {0, 0}, .to = {2, 0}}, TW_START_BLOCKED);
    expect_status(&world, (tw_path_query){.from = {1, 0}, .to = {3, 0}}, TW_GOAL_BLOCKED);
    expect_status(&world, (tw_path_query){.from = {0, 0}, .to = {3, 0}}, TW_START_BLOCKED);
    expect_status(&world, (tw_path_query){.from = {1, 0}, .to = {4, 0}}, TW_OUTSIDE);
    expect_status(&world, (tw_path_query){.from = {-1, 0}, .to = {1, 0}}, TW_OUTSIDE);
    expect_status(&world, (tw_path_query){.to = {INT32_MIN, INT32_MAX}}, TW_OUTSIDE);
    destroy_world(&world);
}

static void corners(void **state) {
    (void)state;
    tw_path_query never = {.to = {1, 1}};
    tw_path_query one = {.to = {1, 1}, .corners = TW_CORNERS_ONE};
    tw_path_query always = {.to = {1, 1}, .corners = TW_CORNERS_ALWAYS};
    test_world world = drawn_world(".#/..");
    expect_cost(&world, never, 2, 3);
    expect_cost(&world, one, ROOT_TWO, 2);
    expect_cost(&world, always, ROOT_TWO, 2);
    set_cost(&world, (tw_cell){0, 1}, 0);
    expect_status(&world, never, TW_UNREACHABLE);
    expect_status(&world, one, TW_UNREACHABLE);
    expect_cost(&world, always, ROOT_TWO, 2);
    destroy_world(&world);
}

static void an_open_oblong_map(void **state) {
    (void)state;
    test_world world = drawn_world("....../......");
    expect_cost(&world, (tw_path_query){.to = {5, 0}}, 5, 6);
    expect_cost(&world, (tw_path_query){.to = {5, 1}}, 4 + ROOT_TWO, 6);
    expect_status(&world, (tw_path_query){.to = {1, 5}}, TW_OUTSIDE);
    assert_ok(find(&world, (tw_path_query){.to = {5, 0}, .algorithm = TW_BFS}));
    assert_near(world.route.cost, 5, 0);
    destroy_world(&world);
}

static void a_step_pays_for_the_cell_entered(void **state) {
    (void)state;
    test_world world = drawn_world(".23");
    expect_cost(&world, (tw_path_query){.to = {2, 0}}, 5, 3);
    expect_cost(&world, (tw_path_query){.from = {2, 0}}, 3, 3);
    assert_status(find(&world, (tw_path_query){.to = {2, 0}, .algorithm = TW_JPS}), TW_UNSUPPORTED);
    destroy_world(&world);
    world = drawn_world(".999./.....");
    expect_cost(&world, (tw_path_query){.to = {4, 0}}, 2 + 2 * ROOT_TWO, 5);
    destroy_world(&world);
    world = drawn_world("33333/.....");
    expect_cost(&world, (tw_path_query){.to = {4, 0}, .moves = 4}, 8, 7);
    destroy_world(&world);
    world = drawn_world("333/3#3/333");
    expect_cost(&world, (tw_path_query){.to = {2, 2}}, 12, 5);
    destroy_world(&world);
}

static void jumps_list_every_cell(void **state) {
    (void)state;
    test_world world = drawn_world("...../.#.#./...#.");
    expect_cost(&world, (tw_path_query){.from = {0, 2}, .to = {4, 2}, .moves = 4}, 8, 9);
    destroy_world(&world);
}

static void reuse_and_edits(void **state) {
    (void)state;
    test_world world = open_world(3, 3);
    tw_path_query query = {.from = {0, 1}, .to = {2, 1}};
    expect_cost(&world, query, 2, 3);
    set_cost(&world, (tw_cell){1, 1}, 0);
    expect_cost(&world, query, 4, 5);
    set_cost(&world, (tw_cell){1, 0}, 0);
    set_cost(&world, (tw_cell){1, 2}, 0);
    expect_status(&world, query, TW_UNREACHABLE);
    for (int32_t y = 0; y < 3; y++) {
        set_cost(&world, (tw_cell){1, y}, 1);
    }
    expect_cost(&world, query, 2, 3);
    destroy_world(&world);
}

// At the higher cost, the total in a search's units is far past 32 bits.
static void a_long_costly_path(void **state) {
    (void)state;
    const uint16_t costs[] = {9, UINT16_MAX};
    for (size_t at = 0; at < COUNT_OF(costs); at++) {
        test_world world = winding_world(201, costs[at]);
        tw_path_query query = {.to = {200, 200}};
        expect_cost(&world, query, 20400.0 * costs[at], 20401);
        assert_ok(force_shortcuts(&world));
        expect_cost(&world, query, 20400.0 * costs[at], 20401);
        destroy_world(&world);
    }
}

static void a_sealed_goal(void **state) {
    (void)state;
    test_world world = open_world(512, 512);
    set_cost(&world, (tw_cell){510, 510}, 0);
    set_cost(&world, (tw_cell){511, 510}, 0);
    set_cost(&world, (tw_cell){510, 511}, 0);
    tw_path_query query = {.to = {511, 511}, .algorithm = TW_ASTAR};
    expect_status(&world, query, TW_UNREACHABLE);
    assert_int_equal(world.route.expanded, 0);

    query.corners = TW_CORNERS_ALWAYS; // which region labels do not serve
    assert_status(find(&world, query), TW_UNREACHABLE);
    assert_in_range(world.route.expanded, 1, cell_count(&world));
    assert_status(
        find(&world,
             (tw_path_query){.from = query.to, .corners = query.corners, .algorithm = TW_ASTAR}),
        TW_UNREACHABLE);
    assert_in_range(world.route.expanded, 1, 2 * cell_count(&world));
    query.budget = 100;
    assert_status(find(&world, query), TW_OUT_OF_BUDGET);
    assert_int_equal(world.route.expanded, 100);
    destroy_world(&world);
}

static void getting_close(void **state) {
    (void)state;
    test_world world = drawn_world("...../..#../.....");
    tw_path_query query = {.from = {4, 1}, .to = {2, 1}, .nearest = true};
    expect_status(&world, query, TW_NEAREST);
    assert_true(tw_same_cell(world.route.cells[1], (tw_cell){3, 1}) && world.route.cost == 1);
    query.nearest = false;
    query.within = 1;
    expect_cost(&world, query, 1, 2);
    query.within = 2;
    expect_cost(&world, query, 0, 1);
    query.within = INT32_MAX;
    expect_cost(&world, query, 0, 1);
    destroy_world(&world);
}

static void a_big_body(void **state) {
    (void)state;
    test_world world = drawn_world("..#../...../..#../...../.....");
    expect_cost(&world, (tw_path_query){.to = {3, 0}}, 3 + ROOT_TWO, 5);
    expect_cost(&world, (tw_path_query){.to = {3, 0}, .body_size = 2}, 9, 10);
    assert_status(find(&world, (tw_path_query){.to = {4, 0}, .body_size = 2}), TW_GOAL_BLOCKED);
    destroy_world(&world);
    world = drawn_world("..#../...../..#..");
    assert_status(find(&world, (tw_path_query){.to = {3, 0}, .body_size = 2}), TW_UNREACHABLE);
    destroy_world(&world);
}

static void smoothing_keeps_off_a_wall_that_a_drawn_line_misses(void **state) {
    (void)state;
    test_world world = drawn_world(".#../..../....");
    tw_path_query query = {.to = {3, 2}, .shape = TW_SHAPE_SMOOTH};
    assert_ok(find(&world, query));
    assert_int_equal(world.route.count, 3);
    set_cost(&world, (tw_cell){1, 0}, 1);
    assert_ok(find(&world, query));
    assert_int_equal(world.route.count, 2);
    destroy_world(&world);
}

static void a_field_with_two_sources(void **state) {
    (void)state;
    test_world world = open_world(6, 1);
    tw_field_query query = {TW_SIZED(tw_field_query), .goals = (tw_cell[]){{0, 0}, {5, 0}},
                            .goal_count = 2};
    double costs[6];
    assert_ok(tw_fill_field(world.search, &query, costs, COUNT_OF(costs)));
    assert_memory_equal(costs, ((double[]){0, 1, 2, 2, 1, 0}), sizeof costs);
    tw_cell walker = {3, 0};
    for (int step = 0; step < 5; step++) {
        assert_ok(tw_step_downhill(world.grid, &query, costs, walker, &walker));
    }
    assert_int_equal(walker.x, 5);
    destroy_world(&world);
}

// Each goal's rays cross the whole map, so the fast way of filling gives up.
static void a_field_with_many_goals_in_the_open(void **state) {
    (void)state;
    test_world world = open_world(120, 120);
    tw_cell goals[40];
    for (int32_t goal = 0; goal < 40; goal++) {
        goals[goal] = (tw_cell){117 - 3 * goal, 117 - 3 * goal};
    }
    tw_field_query query = {TW_SIZED(tw_field_query), .goals = goals, .goal_count = 40};
    double *expected = plain_costs_to(&world, &(tw_path_query){0}, goals, 40);
    double *costs = calloc(cell_count(&world), sizeof *costs);
    assert_ok(tw_fill_field(world.search, &query, costs, cell_count(&world)));
    for (size_t index = 0; index < cell_count(&world); index++) {
        assert_near(costs[index], expected[index], 1e-6);
    }
    free(expected);
    free(costs);
    destroy_world(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(already_there),
        cmocka_unit_test(bad_ends),
        cmocka_unit_test(corners),
        cmocka_unit_test(an_open_oblong_map),
        cmocka_unit_test(a_step_pays_for_the_cell_entered),
        cmocka_unit_test(jumps_list_every_cell),
        cmocka_unit_test(reuse_and_edits),
        cmocka_unit_test(a_long_costly_path),
        cmocka_unit_test(a_sealed_goal),
        cmocka_unit_test(getting_close),
        cmocka_unit_test(a_big_body),
        cmocka_unit_test(smoothing_keeps_off_a_wall_that_a_drawn_line_misses),
        cmocka_unit_test(a_field_with_two_sources),
        cmocka_unit_test(a_field_with_many_goals_in_the_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
