// Shaped routes, and bodies that follow them between cells.
#include <stdlib.h>
#include <string.h>

#include "move/world.h"

typedef struct free_body {
    double x, y;
    tw_follower follower;
    tw_heading heading;
} free_body;

// A body between cells covers what it would at the four cells around its place, less a margin.
static bool is_clear_of_walls(const test_world *world, const tw_path_query *query, double x,
                              double y, double margin) {
    bool is_clear = true;
    for (int corner = 0; corner < 4; corner++) {
        tw_cell cell = {(int32_t)(corner % 2 ? floor(x + margin) : ceil(x - margin)),
                        (int32_t)(corner / 2 ? floor(y + margin) : ceil(y - margin))};
        is_clear &= plain_fits(world, query, cell);
    }
    return is_clear;
}

static tw_status advance(test_world *world, const tw_path_query *query, free_body *body) {
    tw_status status =
        tw_follow(&body->follower, world->search, query, body->x, body->y, &body->heading);
    double step = fmin(0.3, body->heading.distance);
    body->x = body->heading.is_portal ? body->heading.waypoint.x : body->x + step * body->heading.x;
    body->y = body->heading.is_portal ? body->heading.waypoint.y : body->y + step * body->heading.y;
    if (query->corners == TW_CORNERS_NEVER && status != TW_START_BLOCKED) {
        assert_true(is_clear_of_walls(world, query, body->x, body->y, 1e-3));
    }
    return status;
}

static void run_to_the_end(test_world *world, const tw_path_query *query, free_body *body) {
    for (int frame = 0; frame == 0 || !body->heading.has_arrived; frame++) {
        assert_ok(advance(world, query, body));
        assert_true(frame < 5000);
    }
    assert_near(body->x, query->to.x, 1e-3);
    assert_near(body->y, query->to.y, 1e-3);
}

// Its cells come in the order of the whole route's, and turns are joined by steps of one direction.
static void check_shape(test_world *world, tw_path_query query, tw_shape shape) {
    assert_ok(find(world, query));
    tw_route whole = world->route;
    whole.cells =
        memcpy(malloc(whole.count * sizeof(tw_cell)), whole.cells, whole.count * sizeof(tw_cell));
    query.shape = shape;
    assert_ok(find(world, query));
    assert_near(world->route.cost, whole.cost, 0);
    uint32_t matched = 0;
    for (uint32_t at = 0; at < whole.count; at++) {
        const tw_cell *cell = &whole.cells[at];
        bool is_kept =
            matched < world->route.count && tw_same_cell(*cell, world->route.cells[matched]);
        bool is_end = at == 0 || at + 1 == whole.count || !are_neighbours(cell[-1], *cell) ||
                      !are_neighbours(*cell, cell[1]);
        bool turns = is_end || cell[1].x + cell[-1].x != 2 * cell->x ||
                     cell[1].y + cell[-1].y != 2 * cell->y;
        assert_true(shape == TW_SHAPE_TURNS ? is_kept == turns : is_kept || !is_end);
        matched += is_kept;
    }
    assert_int_equal(matched, world->route.count);
    free(whole.cells);
}

static void bodies_arrive_without_touching_a_wall(void **state) {
    (void)state;
    int arrived = 0;
    for (uint32_t number = 0; number < 1500; number++) {
        tw_random random = tw_random_seeded(1, number);
        test_world world = random_world(&random, 20, number % 4 ? 1 : 2);
        random_options options;
        tw_path_query query = random_mover(&world, &random, &options);
        query.to = random_open_cell(&world, &random);
        if (number % 3 == 0) {
            force_shortcuts(&world);
        }
        if (find(&world, query) == TW_OK) {
            check_shape(&world, query, TW_SHAPE_TURNS);
            check_shape(&world, query, TW_SHAPE_SMOOTH);
            query.shape = number % 5 ? TW_SHAPE_SMOOTH : TW_SHAPE_CELLS;
            free_body body = {.x = query.from.x, .y = query.from.y};
            run_to_the_end(&world, &query, &body);
            assert_int_equal(body.follower.plan_count, 1);
            arrived++;
        }
        destroy_world(&world);
    }
    assert_true(arrived > 500);
}

// As when the goal moves all the time.
static void a_body_that_plans_every_frame_still_arrives(void **state) {
    (void)state;
    for (uint32_t number = 0; number < 400; number++) {
        tw_random random = tw_random_seeded(2, number);
        test_world world = random_world(&random, 20, 1);
        tw_path_query query = {TW_SIZED(tw_path_query), .corners = (tw_corners)(number % 3)};
        query.from = random_open_cell(&world, &random);
        query.to = random_open_cell(&world, &random);
        query.shape = number % 2 ? TW_SHAPE_SMOOTH : TW_SHAPE_TURNS;
        free_body body = {.x = query.from.x, .y = query.from.y};
        for (int frame = find(&world, query) == TW_OK ? 1000 : -1;
             frame >= 0 && !body.heading.has_arrived; frame--) {
            body.follower = (tw_follower){0};
            assert_ok(advance(&world, &query, &body));
            assert_true(frame > 0);
        }
        destroy_world(&world);
    }
}

static void smoothing_goes_round_a_swamp(void **state) {
    (void)state;
    test_world world = drawn_world("......./..999../.......");
    assert_ok(
        find(&world, (tw_path_query){.from = {0, 1}, .to = {6, 1}, .shape = TW_SHAPE_SMOOTH}));
    assert_in_range(world.route.count, 4, 5);
    destroy_world(&world);
}

static void a_long_slant_is_cut_into_lines(void **state) {
    (void)state;
    test_world world = open_world(600, 300);
    assert_ok(find(&world, (tw_path_query){.to = {256, 100}, .shape = TW_SHAPE_SMOOTH}));
    assert_int_equal(world.route.count, 2);
    assert_ok(find(&world, (tw_path_query){.to = {599, 100}, .shape = TW_SHAPE_SMOOTH}));
    assert_int_equal(world.route.count, 3);
    destroy_world(&world);
}

static void it_plans_again_only_when_its_way_breaks(void **state) {
    (void)state;
    test_world world = drawn_world("......./.#####./.......");
    tw_path_query query = {TW_SIZED(tw_path_query), .to = {6, 0}};
    free_body body = {0};
    assert_ok(advance(&world, &query, &body));
    set_cost(&world, (tw_cell){3, 2}, 0);
    assert_ok(advance(&world, &query, &body));
    assert_int_equal(body.follower.plan_count, 1);

    set_cost(&world, (tw_cell){4, 0}, 0);
    for (int frame = 0; frame < 3; frame++) {
        assert_status(advance(&world, &query, &body), TW_UNREACHABLE);
    }
    assert_true(body.follower.plan_count == 2 && !body.heading.has_arrived && body.heading.x == 0);
    set_cost(&world, (tw_cell){3, 2}, 1);
    run_to_the_end(&world, &query, &body);
    assert_int_equal(body.follower.plan_count, 3);

    body.x = body.y = 2; // knocked back
    run_to_the_end(&world, &query, &body);
    assert_status(tw_follow(&body.follower, world.search, &query, NAN, 0, &body.heading),
                  TW_OUTSIDE);
    destroy_world(&world);
}

static void a_way_with_more_turns_than_it_holds(void **state) {
    (void)state;
    test_world world = winding_world(37, 1);
    tw_path_query query = {TW_SIZED(tw_path_query), .to = {36, 36}};
    free_body body = {0};
    run_to_the_end(&world, &query, &body);
    assert_int_equal(body.follower.plan_count, 2);
    destroy_world(&world);
}

// How a game moves its bodies. Walls stop them, and they keep their places as floats.
typedef struct game_habits {
    double margin; // by which a body is smaller than its cells, on each side
    bool overshoots, slides;
} game_habits;

static void move_among_walls(const test_world *world, const tw_path_query *query,
                             game_habits habits, free_body *body, double across, double down) {
    double x = (float)(body->x + across);
    double y = (float)(body->y + down);
    if (is_clear_of_walls(world, query, x, y, habits.margin)) {
        body->x = x;
        body->y = y;
    } else if (habits.slides) {
        body->x = is_clear_of_walls(world, query, x, body->y, habits.margin) ? x : body->x;
        body->y = is_clear_of_walls(world, query, body->x, y, habits.margin) ? y : body->y;
    }
}

// For the first frames it is jostled, and its goal moves.
static void chase_among_walls(test_world *world, tw_path_query query, game_habits habits,
                              tw_random *random) {
    free_body body = {.x = query.from.x, .y = query.from.y};
    double speed = 0.05 + 0.01 * tw_random_below(random, 10);
    for (int frame = 0; frame <= 60 || !body.heading.has_arrived; frame++) {
        tw_cell goal = random_open_cell(world, random);
        if (frame < 60 && frame % 7 == 0) {
            bool is_joined =
                tw_grid_region(world->grid, goal) == tw_grid_region(world->grid, query.from);
            query.to = is_joined ? goal : query.to;
        } else if (frame < 60 && frame % 11 == 0) {
            double across = 0.1 * tw_random_below(random, 9) - 0.4;
            move_among_walls(world, &query, habits, &body, across, 0);
            move_among_walls(world, &query, habits, &body, 0,
                             0.1 * tw_random_below(random, 9) - 0.4);
        }
        assert_ok(tw_follow(&body.follower, world->search, &query, body.x, body.y, &body.heading));
        double step = habits.overshoots ? speed : fmin(speed, body.heading.distance);
        move_among_walls(world, &query, habits, &body, step * body.heading.x,
                         step * body.heading.y);
        assert_true(frame < 5000);
    }
    assert_true(fmax(fabs(body.x - query.to.x), fabs(body.y - query.to.y)) < query.within + 0.76);
    assert_true(body.follower.plan_count < 100);
}

static void bodies_that_overshoot_or_collide_arrive(void **state) {
    (void)state;
    static const game_habits habits[] = {{1e-5, false, false}, {1e-5, false, true},
                                         {0.1, false, false},  {0.1, false, true},
                                         {0.15, true, false},  {0.15, true, true}};
    for (uint32_t number = 0; number < 1200; number++) {
        tw_random random = tw_random_seeded(3, number);
        test_world world = random_world(&random, 20, 1);
        tw_path_query query = {TW_SIZED(tw_path_query), .within = number % 5 == 0};
        query.from = query.to = random_open_cell(&world, &random);
        query.shape = number % 7 < 4 ? TW_SHAPE_SMOOTH : TW_SHAPE_TURNS;
        if (tw_grid_cost(world.grid, query.from)) {
            chase_among_walls(&world, query, habits[number % COUNT_OF(habits)], &random);
        }
        destroy_world(&world);
    }
}

static void a_body_in_range_does_not_step_back(void **state) {
    (void)state;
    test_world world = open_world(8, 1);
    tw_path_query query = {TW_SIZED(tw_path_query), .to = {6, 0}, .within = 1};
    free_body body = {.x = 5.4};
    assert_ok(advance(&world, &query, &body));
    assert_true(body.heading.has_arrived && body.x == 5.4);
    body = (free_body){.x = 4.6};
    assert_ok(advance(&world, &query, &body));
    assert_near(body.heading.x, 1, 0);
    destroy_world(&world);
}

static void a_body_leaves_a_door_that_closes_on_it(void **state) {
    (void)state;
    test_world world = drawn_world("..#..");
    tw_path_query query = {TW_SIZED(tw_path_query), .to = {4, 0}, .corners = TW_CORNERS_ONE};
    run_to_the_end(&world, &query, &(free_body){.x = 2.2});
    assert_status(advance(&world, &query, &(free_body){.x = 2}), TW_START_BLOCKED);
    destroy_world(&world);
}

static void a_small_budget_leads_out_of_a_dead_end(void **state) {
    (void)state;
    test_world world = drawn_world("2......../.#####.../.....#.../.....#.../.#####.../.........");
    tw_path_query query = {TW_SIZED(tw_path_query), .to = {7, 2}, .budget = 2};
    for (int shares_search = 0; shares_search < 2; shares_search++) {
        free_body body = {.x = 3, .y = 2};
        for (int frame = 0; !body.heading.has_arrived; frame++) {
            advance(&world, &query, &body);
            assert_true(frame < 200 && (shares_search || body.follower.doublings == 0));
            if (shares_search) {
                assert_ok(find(&world, (tw_path_query){.to = {8, 5}}));
            }
        }
        assert_near(body.x, 7, 1e-3);
    }
    destroy_world(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_arrive_without_touching_a_wall),
        cmocka_unit_test(a_body_that_plans_every_frame_still_arrives),
        cmocka_unit_test(smoothing_goes_round_a_swamp),
        cmocka_unit_test(a_long_slant_is_cut_into_lines),
        cmocka_unit_test(it_plans_again_only_when_its_way_breaks),
        cmocka_unit_test(a_way_with_more_turns_than_it_holds),
        cmocka_unit_test(bodies_that_overshoot_or_collide_arrive),
        cmocka_unit_test(a_body_in_range_does_not_step_back),
        cmocka_unit_test(a_body_leaves_a_door_that_closes_on_it),
        cmocka_unit_test(a_small_budget_leads_out_of_a_dead_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
