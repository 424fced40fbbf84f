// Followers in a game's loop, planning by themselves or through a queue: edits, goals that move,
// small budgets, and bodies that overshoot or have momentum.
#include "move/runner.h"

static runner runner_at(test_world *world, bool is_queued, tw_cell from, tw_path_query query) {
    runner body = {.search = world->search, .query = query, .x = from.x, .y = from.y, .speed = 0.2};
    body.query.size = sizeof query;
    if (is_queued) {
        assert_ok(tw_path_queue_create(world->grid, NULL, NULL, &body.queue));
        body.budget = 2000;
    }
    return body;
}

static void finish(test_world *world, runner *body) {
    tw_path_queue_destroy(body->queue);
    destroy_world(world);
}

// A wall down one column, from the top to a row.
static test_world walled_world(int32_t side, int32_t column, int32_t last_row) {
    test_world world = open_world(side, side);
    for (int32_t y = 0; y <= last_row; y++) {
        set_cost(&world, (tw_cell){column, y}, 0);
    }
    return world;
}

static void it_takes_a_door_that_opens_beside_it(void **state) {
    (void)state;
    for (int is_queued = 0; is_queued < 2; is_queued++) {
        test_world world = walled_world(30, 10, 27);
        runner body = runner_at(&world, is_queued, (tw_cell){9, 2}, (tw_path_query){.to = {11, 2}});
        while (body.walked == 0) {
            run_frame(&body);
        }
        set_cost(&world, (tw_cell){10, 2}, 1);
        run_until_arrival(&body, 100);
        assert_true(body.walked < 3);
        finish(&world, &body);
    }
}

// The wall is of stone, or of swamp so thick that the way round is cheaper.
static void it_takes_a_far_door_or_a_new_road_soon(void **state) {
    (void)state;
    for (int number = 0; number < 4; number++) {
        test_world world = open_world(100, 100);
        for (int32_t at = 0; at < 98 * 30; at++) {
            set_cost(&world, (tw_cell){40 + at % 30, at / 30}, number / 2 ? 9 : 0);
        }
        runner body =
            runner_at(&world, number % 2, (tw_cell){5, 2}, (tw_path_query){.to = {95, 2}});
        while (body.walked == 0) {
            run_frame(&body);
        }
        for (int32_t x = 40; x < 70; x++) {
            set_cost(&world, (tw_cell){x, 2}, 1);
        }
        run_until_arrival(&body, 1000);
        assert_true(body.walked < 90 + 10);
        finish(&world, &body);
    }
}

static void edits_that_cannot_matter_cost_no_search(void **state) {
    (void)state;
    for (int is_queued = 0; is_queued < 2; is_queued++) {
        test_world world = walled_world(100, 20, 10);
        runner body = runner_at(&world, is_queued, (tw_cell){2, 2}, (tw_path_query){.to = {40, 2}});
        for (int32_t frame = 0; !body.heading.has_arrived; frame++) {
            set_cost(&world, (tw_cell){frame / 2 % 100, 40}, frame % 2);
            run_frame(&body);
            assert_true(frame < 1000);
        }
        assert_int_equal(body.follower.plan_count, 1);
        finish(&world, &body);
    }
}

// The door is never open for long enough to get there.
static void a_door_that_keeps_closing_cannot_hold_it(void **state) {
    (void)state;
    for (int number = 0; number < 8; number++) {
        test_world world = walled_world(40, 20, 37);
        runner body =
            runner_at(&world, number % 2, (tw_cell){18, 8}, (tw_path_query){.to = {22, 2}});
        for (int frame = 0; !body.heading.has_arrived; frame++) {
            set_cost(&world, (tw_cell){20, 0}, frame / (1 + number / 2 * 7) % 2);
            run_frame(&body);
            assert_true(frame < 2000);
        }
        finish(&world, &body);
    }
}

// The goal is in a room of this side, whose door is one cell wide.
static test_world world_with_room(int32_t side) {
    test_world world = walled_world(120, side, side);
    for (int32_t x = 0; x < side; x++) {
        set_cost(&world, (tw_cell){x, side}, x == 3);
    }
    return world;
}

static void count_closed_node(void *context, const tw_trace_step *step) {
    *(uint64_t *)context += step->kind == TW_TRACE_CLOSED;
}

static void wait_outside_room(test_world *world, runner *body, int32_t side) {
    tw_random random = tw_random_seeded(4, 0);
    tw_status hopeless = body->query.nearest ? TW_NEAREST : TW_UNREACHABLE;
    for (int frame = 0; run_frame(body) != hopeless || body->heading.distance > 0; frame++) {
        set_cost(world, (tw_cell){110, 5}, frame % 2);
        assert_true(frame < 3000);
    }
    uint32_t plan_count = body->follower.plan_count;
    uint64_t nodes = body->nodes;
    for (int frame = 0; frame < 300; frame++) {
        tw_cell far = {105 + (int32_t)tw_random_below(&random, 14), 90 + frame / 100};
        set_cost(world, far, 0);
        assert_status(run_frame(body), hopeless);
        set_cost(world, far, 1);
        assert_status(run_frame(body), hopeless);
    }
    assert_int_equal(body->nodes, nodes);
    assert_int_equal(body->follower.plan_count, plan_count);
    set_cost(world, (tw_cell){4, side}, 1);
    for (int frame = 0; run_frame(body) == hopeless; frame++) {
        assert_true(frame < 20);
    }
    run_until_arrival(body, 4000);
    assert_near(body->x, 1, 1e-3);
}

static void a_hopeless_follower_costs_nothing_until_a_way_opens(void **state) {
    (void)state;
    for (int number = 0; number < 16; number++) {
        int32_t side = number % 2 ? 10 : 60;
        int kind = number / 4;
        test_world world = world_with_room(side);
        tw_path_query query = {.to = {1, 1}, .body_size = 2, .budget = kind == 1 ? 500 : 0};
        if (kind >= 2) {
            tw_agent_type ogre = {TW_SIZED(tw_agent_type), .body_size = 2};
            assert_ok(tw_grid_add_agent_type(world.grid, &ogre, &query.agent_type, NULL));
            query.body_size = 0;
            query.nearest = kind == 3;
        }
        runner body = runner_at(&world, number & 2, (tw_cell){80, 80}, query);
        body.speed = 0.5;
        body.query.trace = body.queue || query.nearest ? NULL : count_closed_node;
        body.query.trace_context = &body.nodes;
        wait_outside_room(&world, &body, side);
        finish(&world, &body);
    }
}

// Whenever there is a way, it must soon know, however the edits fell.
static void no_opening_is_missed(void **state) {
    (void)state;
    uint32_t openings = 0;
    for (uint32_t number = 0; number < 500; number++) {
        tw_random random = tw_random_seeded(5, number);
        test_world world = random_world(&random, 20, 1);
        random_options options;
        tw_path_query query = random_mover(&world, &random, &options);
        query.to = random_open_cell(&world, &random);
        query.within = number % 5 == 0;
        runner body = runner_at(&world, false, query.from, query);
        body.speed = 0;
        for (int frame = 0; frame < 100 && run_frame(&body) == TW_UNREACHABLE; frame++) {
            for (uint32_t edit = 0; edit <= number % 3; edit++) {
                set_cost(&world, random_cell(&world, &random), tw_random_below(&random, 8) > 0);
            }
            tw_status status = find(&world, query);
            assert_true((run_frame(&body) == TW_OK) == (status == TW_OK) || query.turn_cost > 0);
            openings += status == TW_OK;
        }
        finish(&world, &body);
    }
    assert_true(openings > 30);
}

static void a_body_that_overshoots_the_map_is_led_back(void **state) {
    (void)state;
    for (int is_queued = 0; is_queued < 2; is_queued++) {
        test_world world = drawn_world("...../.###.");
        runner body = runner_at(&world, is_queued, (tw_cell){0, 0}, (tw_path_query){.to = {4, 1}});
        body.speed = 0.65;
        body.overshoots = true;
        run_until_arrival(&body, 30);
        assert_true(hypot(body.x - 4, body.y - 1) <= 0.75);
        assert_status(tw_follow(&body.follower, world.search, &body.query, 40, 0, &body.heading),
                      TW_OUTSIDE);
        finish(&world, &body);
    }
}

// No wall stops these bodies. A fast one may cross a wall, so only slow ones are sure to arrive
// where there are walls.
static void bodies_that_overshoot_or_have_momentum_arrive(void **state) {
    (void)state;
    uint32_t walks = 0;
    for (uint32_t number = 0; number < 6000; number++) {
        tw_random random = tw_random_seeded(6, number);
        test_world world = random_world(&random, 20, 1);
        tw_path_query query = {.shape = number % 2 ? TW_SHAPE_SMOOTH : TW_SHAPE_TURNS};
        query.from = random_open_cell(&world, &random);
        query.to = random_open_cell(&world, &random);
        if (find(&world, query) != TW_OK) {
            destroy_world(&world);
            continue;
        }
        runner body = runner_at(&world, number % 7 == 0, query.from, query);
        body.overshoots = true;
        body.easing = number % 3 ? 0.15 : 0;
        body.speed = 0.01 * (5 + tw_random_below(&random, body.easing > 0 ? 25 : 95));
        for (int frame = 0; !body.heading.has_arrived; frame++) {
            bool has_crossed_wall = run_frame(&body) == TW_UNREACHABLE;
            assert_true(frame < 5000 && (!has_crossed_wall || body.speed > 0.15));
            body.heading.has_arrived |= has_crossed_wall;
            walks += body.heading.has_arrived && !has_crossed_wall;
        }
        finish(&world, &body);
    }
    assert_true(walks > 3000);
}

static void a_small_budget_catches_a_goal_that_paces(void **state) {
    (void)state;
    uint32_t chases = 0;
    for (uint32_t number = 0; number < 600; number++) {
        tw_random random = tw_random_seeded(7, number);
        test_world world = number % 50 ? random_world(&random, 40, 1 + number % 2)
                                       : winding_world(41, 1 + number / 50 % 2);
        tw_path_query query = {.from = random_open_cell(&world, &random)};
        query.to = random_open_cell(&world, &random);
        tw_cell beside = {query.to.x + 1, query.to.y};
        if (find(&world, query) == TW_OK && tw_grid_cost(world.grid, beside)) {
            query.budget = 2 + number % 20;
            runner body = runner_at(&world, number % 3 == 0, query.from, query);
            body.budget = query.budget;
            body.speed = 0.4;
            body.shares_search = number % 3 == 1;
            chase_pacing_goal(&body, 1 + number % 11, 8000);
            tw_path_queue_destroy(body.queue);
            chases++;
        }
        destroy_world(&world);
    }
    assert_true(chases > 200);
}

static void a_fickle_follower_does_not_hold_up_another(void **state) {
    (void)state;
    test_world world = walled_world(40, 20, 37);
    set_cost(&world, (tw_cell){0, 39}, 2);
    runner fickle = runner_at(&world, true, (tw_cell){9, 2}, (tw_path_query){.to = {30, 2}});
    fickle.budget = 20;
    runner steady = fickle;
    for (int32_t frame = 0; !steady.heading.has_arrived; frame++) {
        fickle.query.to.y = 2 + frame % 2 * 30;
        run_frame(&fickle);
        run_frame(&steady);
        assert_true(frame < 1000);
    }
    finish(&world, &fickle);
}

static void the_queue_forgets_a_follower_that_is_gone(void **state) {
    (void)state;
    test_world world = walled_world(30, 10, 27);
    runner body = runner_at(&world, true, (tw_cell){9, 2}, (tw_path_query){.to = {11, 2}});
    body.budget = 0;
    assert_status(run_frame(&body), TW_OUT_OF_BUDGET);
    tw_follower_cancel(&body.follower, body.queue);
    assert_int_equal(tw_path_queue_waiting(body.queue), 0);
    run_frame(&body);
    tw_follower saved = body.follower;
    for (int frame = 0; frame < 330; frame++) {
        assert_true(frame > 250 || tw_path_queue_waiting(body.queue) == 1);
        assert_ok(tw_path_queue_run(body.queue, 0, NULL));
    }
    assert_int_equal(tw_path_queue_waiting(body.queue), 0);
    body.follower = saved;
    body.budget = 100;
    run_until_arrival(&body, 400);
    finish(&world, &body);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_a_door_that_opens_beside_it),
        cmocka_unit_test(it_takes_a_far_door_or_a_new_road_soon),
        cmocka_unit_test(edits_that_cannot_matter_cost_no_search),
        cmocka_unit_test(a_door_that_keeps_closing_cannot_hold_it),
        cmocka_unit_test(a_hopeless_follower_costs_nothing_until_a_way_opens),
        cmocka_unit_test(no_opening_is_missed),
        cmocka_unit_test(a_body_that_overshoots_the_map_is_led_back),
        cmocka_unit_test(bodies_that_overshoot_or_have_momentum_arrive),
        cmocka_unit_test(a_small_budget_catches_a_goal_that_paces),
        cmocka_unit_test(a_fickle_follower_does_not_hold_up_another),
        cmocka_unit_test(the_queue_forgets_a_follower_that_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
