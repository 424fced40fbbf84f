// Members with agent types, moves and speeds of their own, and guides that cover only their routes.
#include "crowd/marshal.h"
#include "crowd/troupe.h"

#include <math.h>

static uint32_t add_with(tw_crowd *crowd, tw_cell cell, tw_member_options options, tw_cell goal) {
    uint32_t member = 0;
    options.size = sizeof options;
    assert_ok(tw_crowd_add_with(crowd, cell, &options, &member));
    assert_ok(tw_crowd_send(crowd, member, goal));
    return member;
}

static uint32_t steps_to_rest(tw_crowd *crowd) {
    uint32_t steps = 0;
    for (; tw_crowd_count(crowd, TW_MEMBER_WALKING) > 0; steps++) {
        assert_in_range(steps, 0, 2000);
        assert_ok(tw_crowd_step(crowd));
    }
    return steps;
}

static void two_diagonals_take_turns_in_one_square(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("../..");
    for (uint64_t seed = 0; seed < 10; seed++) {
        tw_crowd *crowd = crowd_on(grid, seed, 0, NULL, NULL);
        add_with(crowd, (tw_cell){0, 0}, (tw_member_options){.moves = 8}, (tw_cell){1, 1});
        add_with(crowd, (tw_cell){1, 0}, (tw_member_options){.moves = 8}, (tw_cell){0, 1});
        assert_int_equal(steps_to_rest(crowd), 2);
        tw_crowd_destroy(crowd);
    }
    tw_grid_destroy(grid);
}

static void the_slow_keep_their_pace_and_still_change_places(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("......./###.###");
    for (uint32_t period = 1; period < 40; period += 3) {
        tw_crowd *crowd = crowd_on(grid, period, 0, NULL, NULL);
        add_with(crowd, (tw_cell){6, 0}, (tw_member_options){.period = period}, (tw_cell){0, 0});
        assert_int_equal(steps_to_rest(crowd), 5 * period + 1);
        assert_ok(tw_crowd_send(crowd, 0, (tw_cell){6, 0}));
        add_with(crowd, (tw_cell){6, 0}, (tw_member_options){.period = 2}, (tw_cell){0, 0});
        steps_to_rest(crowd);
        assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_ARRIVED), 2);
        assert_ok(tw_crowd_set_period(crowd, 0, 0));
        assert_ok(tw_crowd_send(crowd, 0, (tw_cell){1, 0}));
        assert_int_equal(steps_to_rest(crowd), 5);
        tw_crowd_destroy(crowd);
    }
    tw_grid_destroy(grid);
}

static void ways_of_moving_with_no_meaning_are_refused(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".../...");
    tw_crowd *crowd = crowd_on(grid, 0, 0, NULL, NULL);
    uint32_t number = 0;
    assert_ok(tw_grid_add_agent_type(
        grid, &(tw_agent_type){TW_SIZED(tw_agent_type), .body_size = 2}, &number, NULL));
    assert_ok(tw_grid_add_agent_type(grid, &(tw_agent_type){TW_SIZED(tw_agent_type), .moves = 4},
                                     &number, NULL));
    const tw_member_options options[] = {
        {TW_SIZED(tw_member_options), .agent_type = 1},
        {TW_SIZED(tw_member_options), .agent_type = 2, .moves = 8},
        {TW_SIZED(tw_member_options), .agent_type = 3},
        {TW_SIZED(tw_member_options), .moves = 6},
        {TW_SIZED(tw_member_options), .period = TW_MAX_MEMBER_PERIOD + 1},
    };
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        assert_status(tw_crowd_add_with(crowd, (tw_cell){0, 0}, &options[i], &number),
                      i < 2 ? TW_UNSUPPORTED : TW_BAD_ARGUMENT);
    }
    assert_status(tw_crowd_set_period(crowd, 0, 1), TW_BAD_ARGUMENT);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

// With a small budget a guide covers only the route.
static void a_lone_member_finds_the_cheapest_way_again_after_edits(void **state) {
    (void)state;
    uint32_t arrivals = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        troupe all;
        open_troupe(&all, seed, seed % 4 ? 4 : 0);
        uint32_t member = 0;
        tw_cell goal = {0, 0};
        do {
            tw_crowd_remove(all.crowd, 0);
            goal = any_grid_cell(all.world.grid, &all.random);
        } while (!add_to_troupe(&all, &member) || tw_crowd_send(all.crowd, 0, goal) != TW_OK);
        // One step with a long wait after it gives the guide time to catch up.
        assert_ok(tw_crowd_set_period(all.crowd, 0, TW_MAX_MEMBER_PERIOD));
        step_troupe(&all);
        for (uint32_t step = 0; step < 200; step++) {
            if (step < seed % 30) {
                edit_plain_world(&all.world, &all.random);
            }
            assert_ok(tw_crowd_step(all.crowd));
        }
        assert_ok(tw_crowd_set_period(all.crowd, 0, all.members[0].period = 1));
        double costs[PLAIN_MOST_CELLS];
        plain_fill_costs(&all.world, &all.members[0].type, tw_crowd_cell(all.crowd, 0), false,
                         costs);
        double least = costs[grid_index(all.world.grid, goal)];
        assert_int_equal(tw_crowd_state(all.crowd, 0) == TW_MEMBER_CUT_OFF, least == INFINITY);
        // A diagonal's length is rounded to a seventieth.
        for (double paid = 0; tw_crowd_state(all.crowd, 0) == TW_MEMBER_WALKING;) {
            tw_cell was = tw_crowd_cell(all.crowd, 0);
            step_troupe(&all);
            paid += trouper_step_cost(&all, 0, was, tw_crowd_cell(all.crowd, 0));
            assert_true(paid <= least * (all.members[0].type.moves == 8 ? 1.005 : 1));
        }
        arrivals += tw_crowd_state(all.crowd, 0) == TW_MEMBER_ARRIVED;
        close_troupe(&all);
    }
    assert_true(arrivals > 80);
}

static void a_goal_of_its_own_takes_a_member_little_memory(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(1, 0);
    tw_grid *grid = scatter_grid(&random, 256, 256, 10, "#9");
    allocation_log log = {0};
    tw_allocator allocator = logging_allocator(&log);
    tw_crowd *crowd = NULL;
    assert_ok(tw_crowd_create(grid, NULL, &allocator, &crowd));
    tw_cell cells[200];
    draw_cells(grid, &random, any_open_cell(grid, &random), 200, cells);
    size_t before = 0;
    for (uint32_t i = 0; i < 100; i++) {
        before = i == 50 ? log.live_bytes : before;
        add_with(crowd, cells[i], (tw_member_options){.moves = i % 2 ? 8 : 4}, cells[100 + i]);
    }
    assert_in_range((log.live_bytes - before) / 50, 1, 256 * 256 / 6);
    for (uint32_t step = 0; step < 100; step++) {
        assert_ok(tw_grid_set(grid, any_grid_cell(grid, &random), '#'));
        assert_ok(tw_crowd_step(crowd));
    }
    steps_to_rest(crowd);
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_ARRIVED), 100);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

static void a_long_game_with_an_edit_in_every_step_ends_at_rest(void **state) {
    (void)state;
    uint32_t diagonal_steps = 0;
    uint32_t at_goals = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        troupe all;
        open_troupe(&all, seed, seed % 3 ? 30 : 0);
        for (uint32_t frame = 0; frame < (seed < 2 ? 3000 : 300); frame++) {
            edit_plain_world(&all.world, &all.random);
            command_troupe(&all);
            step_troupe(&all);
            at_goals += tw_crowd_count(all.crowd, TW_MEMBER_ARRIVED);
        }
        for (uint32_t steps = 0; tw_crowd_count(all.crowd, TW_MEMBER_WALKING) > 0; steps++) {
            assert_in_range(steps, 0, 200000);
            step_troupe(&all);
        }
        diagonal_steps += all.diagonal_steps;
        close_troupe(&all);
    }
    assert_true(diagonal_steps > 500 && at_goals > 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_diagonals_take_turns_in_one_square),
        cmocka_unit_test(the_slow_keep_their_pace_and_still_change_places),
        cmocka_unit_test(ways_of_moving_with_no_meaning_are_refused),
        cmocka_unit_test(a_lone_member_finds_the_cheapest_way_again_after_edits),
        cmocka_unit_test(a_goal_of_its_own_takes_a_member_little_memory),
        cmocka_unit_test(a_long_game_with_an_edit_in_every_step_ends_at_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
