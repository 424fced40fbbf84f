#include "crowd/marshal.h"

static void two_trade_places_by_a_niche_in_the_fewest_steps(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("...../##.##");
    for (uint64_t seed = 0; seed < 20; seed++) {
        tw_crowd *crowd = crowd_on(grid, seed, 2, CELLS({0, 0}, {4, 0}), CELLS({4, 0}, {0, 0}));
        assert_int_equal(settle(grid, crowd, 100), 6);
        assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_ARRIVED), 2);
        tw_crowd_destroy(crowd);
    }
    tw_grid_destroy(grid);
}

static void without_a_niche_they_are_stuck_until_one_is_dug(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("...../#####");
    tw_crowd *crowd = crowd_on(grid, 0, 2, CELLS({0, 0}, {4, 0}), CELLS({4, 0}, {0, 0}));
    settle(grid, crowd, 100);
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_STUCK), 2);
    assert_ok(tw_grid_set(grid, (tw_cell){2, 1}, '.'));
    step_checked(grid, crowd);
    settle(grid, crowd, 100);
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_ARRIVED), 2);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

static void a_full_dead_end_is_emptied_and_filled_in_order(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("........./........./........./........./#......##/"
                                "####.####/####.####/####..###/####.####");
    for (uint64_t seed = 0; seed < 10; seed++) {
        tw_crowd *crowd =
            crowd_on(grid, seed, 6, CELLS({5, 7}, {4, 5}, {3, 4}, {4, 6}, {4, 4}, {2, 4}),
                     CELLS({4, 5}, {5, 7}, {4, 8}, {4, 6}, {4, 4}, {2, 4}));
        settle(grid, crowd, 1000);
        assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_ARRIVED), 6);
        tw_crowd_destroy(crowd);
    }
    tw_grid_destroy(grid);
}

static void the_idle_make_way_and_the_pinned_do_not(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("...../#.###");
    tw_crowd *crowd = crowd_on(grid, 0, 2, CELLS({0, 0}, {3, 0}), NULL);
    assert_ok(tw_crowd_pin(crowd, 1, true));
    assert_ok(tw_crowd_send(crowd, 0, (tw_cell){4, 0}));
    settle(grid, crowd, 100);
    assert_int_equal(tw_crowd_state(crowd, 0), TW_MEMBER_STUCK);
    assert_ok(tw_crowd_pin(crowd, 1, false));
    settle(grid, crowd, 20);
    assert_int_equal(tw_crowd_state(crowd, 0), TW_MEMBER_ARRIVED);
    assert_int_equal(tw_crowd_state(crowd, 1), TW_MEMBER_IDLE);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

static void a_member_finds_its_way_round_the_pinned(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("......./.......");
    tw_crowd *crowd = crowd_on(grid, 0, 2, CELLS({1, 0}, {3, 0}), CELLS({5, 0}, {0, 0}));
    assert_ok(tw_crowd_pin(crowd, 1, true));
    settle(grid, crowd, 30);
    assert_int_equal(tw_crowd_state(crowd, 0), TW_MEMBER_ARRIVED);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

static void those_with_one_goal_gather_round_it(void **state) {
    (void)state;
    enum {
        COUNT = 30
    };
    tw_random random = tw_random_seeded(3, 0);
    tw_grid *grid = scatter_grid(&random, 20, 20, 0, "#");
    tw_cell starts[COUNT];
    draw_cells(grid, &random, (tw_cell){0, 0}, COUNT, starts);
    tw_crowd *crowd = crowd_on(grid, 0, COUNT, starts, NULL);
    for (uint32_t has_player = 0; has_player < 2; has_player++) {
        tw_cell goal = has_player ? (tw_cell){19, 19} : (tw_cell){6, 6};
        assert_ok(has_player ? tw_crowd_place(crowd, 0, goal) : TW_OK);
        assert_ok(tw_crowd_pin(crowd, 0, has_player));
        for (uint32_t i = 0; i < COUNT; i++) {
            assert_ok(tw_crowd_send(crowd, i, goal));
        }
        settle(grid, crowd, 100);
        assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_GATHERED), COUNT - 1);
        assert_int_not_equal(tw_crowd_member_at(crowd, goal), TW_NO_MEMBER);
    }
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

static void edits_cut_off_and_reroute(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("...../.###./..#..");
    tw_crowd *crowd = crowd_on(grid, 0, 1, CELLS({0, 0}), CELLS({4, 0}));
    assert_ok(tw_grid_set(grid, (tw_cell){2, 0}, '#'));
    step_checked(grid, crowd);
    assert_int_equal(tw_crowd_state(crowd, 0), TW_MEMBER_CUT_OFF);
    assert_ok(tw_grid_set(grid, (tw_cell){2, 2}, '9'));
    step_checked(grid, crowd);
    assert_int_equal(settle(grid, crowd, 100), 7);
    assert_ok(tw_grid_set(grid, (tw_cell){4, 0}, '#'));
    step_checked(grid, crowd);
    assert_true(tw_grid_cost(grid, tw_crowd_cell(crowd, 0)));
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

static void an_edit_that_is_undone_leaves_nobody_cut_off(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".....");
    tw_crowd *crowd = crowd_on(grid, 0, 1, CELLS({0, 0}), CELLS({4, 0}));
    assert_ok(tw_crowd_pin(crowd, 0, true));
    assert_ok(tw_grid_set(grid, (tw_cell){2, 0}, '#'));
    assert_ok(tw_crowd_pin(crowd, 0, false));
    assert_ok(tw_grid_set(grid, (tw_cell){2, 0}, '.'));
    step_checked(grid, crowd);
    assert_int_equal(settle(grid, crowd, 100), 3);
    assert_int_equal(tw_crowd_state(crowd, 0), TW_MEMBER_ARRIVED);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

static void bad_requests_change_nothing(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("..#.");
    tw_crowd *crowd = NULL;
    assert_ok(tw_crowd_create(grid, &(tw_crowd_options){TW_SIZED(tw_crowd_options), .capacity = 2},
                              NULL, &crowd));
    uint32_t member = 0;
    assert_ok(tw_crowd_add(crowd, (tw_cell){0, 0}, &member));
    assert_status(tw_crowd_add(crowd, (tw_cell){0, 0}, &member), TW_START_BLOCKED);
    assert_status(tw_crowd_add(crowd, (tw_cell){2, 0}, &member), TW_START_BLOCKED);
    assert_status(tw_crowd_add(crowd, (tw_cell){0, 1}, &member), TW_OUTSIDE);
    assert_ok(tw_crowd_add(crowd, (tw_cell){1, 0}, &member));
    assert_status(tw_crowd_add(crowd, (tw_cell){3, 0}, &member), TW_TOO_LARGE);
    assert_status(tw_crowd_send(crowd, 0, (tw_cell){2, 0}), TW_GOAL_BLOCKED);
    assert_status(tw_crowd_send(crowd, 0, (tw_cell){-1, 0}), TW_OUTSIDE);
    assert_status(tw_crowd_send(crowd, TW_NO_MEMBER, (tw_cell){0, 0}), TW_BAD_ARGUMENT);
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_IDLE), 2);
    assert_ok(tw_crowd_remove(crowd, 0));
    assert_status(tw_crowd_remove(crowd, 0), TW_BAD_ARGUMENT);
    assert_ok(tw_crowd_add(crowd, (tw_cell){0, 0}, &member));
    assert_int_equal(member, 0);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

static tw_status walk_after_an_edit(tw_grid *grid, allocation_log *log) {
    tw_allocator allocator = logging_allocator(log);
    tw_crowd *crowd = NULL;
    uint32_t member = 0;
    tw_status status = tw_crowd_create(grid, NULL, &allocator, &crowd);
    status = status == TW_OK ? tw_crowd_add(crowd, (tw_cell){0, 0}, &member) : status;
    status = status == TW_OK ? tw_crowd_send(crowd, member, (tw_cell){2, 0}) : status;
    assert_ok(tw_grid_set(grid, (tw_cell){1, 0}, '.'));
    status = status == TW_OK ? tw_crowd_step(crowd) : status;
    size_t calls = log->calls;
    status = status == TW_OK ? tw_crowd_step(crowd) : status;
    assert_int_equal(log->calls, calls);
    tw_crowd_destroy(crowd);
    return status;
}

static void a_failed_allocation_leaks_nothing(void **state) {
    (void)state;
    tw_status status = TW_NO_MEMORY;
    size_t fail_at = 0;
    while (status == TW_NO_MEMORY) {
        tw_grid *grid = sketch_grid(".#.");
        allocation_log log = {.fail_at = ++fail_at};
        status = walk_after_an_edit(grid, &log);
        assert_int_equal(log.live_bytes, 0);
        tw_grid_destroy(grid);
    }
    assert_ok(status);
    assert_true(fail_at > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_trade_places_by_a_niche_in_the_fewest_steps),
        cmocka_unit_test(without_a_niche_they_are_stuck_until_one_is_dug),
        cmocka_unit_test(a_full_dead_end_is_emptied_and_filled_in_order),
        cmocka_unit_test(the_idle_make_way_and_the_pinned_do_not),
        cmocka_unit_test(a_member_finds_its_way_round_the_pinned),
        cmocka_unit_test(those_with_one_goal_gather_round_it),
        cmocka_unit_test(edits_cut_off_and_reroute),
        cmocka_unit_test(an_edit_that_is_undone_leaves_nobody_cut_off),
        cmocka_unit_test(bad_requests_change_nothing),
        cmocka_unit_test(a_failed_allocation_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
