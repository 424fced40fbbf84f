// Crowds at links and seams, and with agent types.
#include "crowd/marshal.h"

static void add_link(tw_grid *grid, tw_cell from, tw_cell to, bool is_one_way) {
    assert_ok(tw_grid_add_link(grid, &(tw_grid_link){from, to, .is_one_way = is_one_way}, NULL));
}

static void nobody_swaps_through_a_link_even_beside_a_side(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("..#.");
    add_link(grid, (tw_cell){0, 0}, (tw_cell){1, 0}, false);
    add_link(grid, (tw_cell){1, 0}, (tw_cell){3, 0}, false);
    add_link(grid, (tw_cell){3, 0}, (tw_cell){1, 0}, true);
    tw_crowd *crowd = crowd_on(grid, 0, 2, CELLS({0, 0}, {3, 0}), CELLS({3, 0}, {0, 0}));
    settle(grid, crowd, 200);
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_STUCK), 2);
    // A third side makes a triangle, round which they can pass.
    add_link(grid, (tw_cell){3, 0}, (tw_cell){0, 0}, true);
    step_checked(grid, crowd);
    settle(grid, crowd, 200);
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_ARRIVED), 2);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

// Either member may be the first to be found stuck, and must keep its way even then.
static void only_the_idle_make_way_down_a_pit(void **state) {
    (void)state;
    for (uint32_t round = 0; round < 4; round++) {
        uint32_t at_edge = round % 2;
        bool is_idle = round >= 2;
        tw_grid *grid = sketch_grid("..#.");
        add_link(grid, (tw_cell){1, 0}, (tw_cell){3, 0}, true);
        const tw_cell *cells = CELLS({1, 0}, {0, 0}, {1, 0}, {0, 0}) + at_edge;
        tw_crowd *crowd = crowd_on(grid, 0, 2, cells, cells + 1);
        assert_ok(is_idle ? tw_crowd_halt(crowd, at_edge) : TW_OK);
        settle(grid, crowd, 200);
        assert_int_equal(tw_crowd_cell(crowd, at_edge).x, is_idle ? 3 : 1);
        assert_int_equal(tw_crowd_state(crowd, 1 - at_edge),
                         is_idle ? TW_MEMBER_ARRIVED : TW_MEMBER_STUCK);
        tw_crowd_destroy(crowd);
        tw_grid_destroy(grid);
    }
}

static void many_rooms_trade_members_through_one_lift(void **state) {
    (void)state;
    enum {
        ROOMS = 100,
        COUNT = 60
    };
    char rows[2 * ROOMS + 2] = ".";
    for (int32_t x = 1; x <= 2 * ROOMS; x++) {
        rows[x] = x % 2 ? '#' : '.';
    }
    tw_grid *grid = sketch_grid(rows);
    for (int32_t room = 1; room <= ROOMS; room++) {
        add_link(grid, (tw_cell){0, 0}, (tw_cell){2 * room, 0}, false);
    }
    tw_cell starts[COUNT];
    tw_cell goals[COUNT];
    for (int32_t i = 0; i < COUNT; i++) {
        starts[i] = (tw_cell){2 + 2 * i, 0};
        goals[i] = (tw_cell){2 + 2 * ((7 * i + 3) % ROOMS), 0};
    }
    tw_crowd *crowd = crowd_on(grid, 0, COUNT, starts, goals);
    settle(grid, crowd, 2000);
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_ARRIVED), COUNT);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

// With a small budget most guides are stale, but the states are not.
static void a_one_way_link_cuts_off_at_once(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("....#..../....#....");
    tw_crowd *crowd = NULL;
    assert_ok(tw_crowd_create(grid, &(tw_crowd_options){TW_SIZED(tw_crowd_options), .budget = 1},
                              NULL, &crowd));
    for (uint32_t i = 0, member = 0; i < 4; i++) {
        assert_ok(tw_crowd_add(crowd, (tw_cell){(int32_t)i, 0}, &member));
        assert_ok(tw_crowd_send(crowd, member, (tw_cell){5 + (int32_t)i, 0}));
    }
    add_link(grid, (tw_cell){5, 1}, (tw_cell){3, 1}, true);
    step_checked(grid, crowd);
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_CUT_OFF), 4);
    add_link(grid, (tw_cell){0, 1}, (tw_cell){8, 1}, true);
    step_checked(grid, crowd);
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_WALKING), 4);
    settle(grid, crowd, 100);
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_ARRIVED), 4);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

static void a_world_of_two_cells_has_no_way_round(void **state) {
    (void)state;
    tw_topology ring = {TW_SIZED(tw_topology), .wrap = TW_WRAP_X | TW_WRAP_Y};
    for (int32_t width = 2; width <= 3; width++) {
        tw_grid *grid = NULL;
        assert_ok(tw_grid_from_text(width == 2 ? ".." : "...", &ring, &grid, NULL));
        tw_crowd *crowd = crowd_on(grid, 0, 2, CELLS({0, 0}, {1, 0}), CELLS({1, 0}, {0, 0}));
        for (int i = 0; i < 200; i++) {
            assert_ok(tw_crowd_step(crowd));
        }
        assert_int_equal(tw_crowd_count(crowd, width == 2 ? TW_MEMBER_STUCK : TW_MEMBER_ARRIVED),
                         2);
        tw_crowd_destroy(crowd);
        tw_grid_destroy(grid);
    }
}

static void large_bodies_and_unknown_types_are_refused(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".../...");
    tw_crowd *crowd = NULL;
    tw_crowd_options options = {TW_SIZED(tw_crowd_options), .agent_type = 1};
    assert_status(tw_crowd_create(grid, &options, NULL, &crowd), TW_BAD_ARGUMENT);
    tw_agent_type ogre = {TW_SIZED(tw_agent_type), .body_size = 2};
    assert_ok(tw_grid_add_agent_type(grid, &ogre, &options.agent_type, NULL));
    assert_status(tw_crowd_create(grid, &options, NULL, &crowd), TW_UNSUPPORTED);
    options = (tw_crowd_options){TW_SIZED(tw_crowd_options), .reserved = 1};
    assert_status(tw_crowd_create(grid, &options, NULL, &crowd), TW_UNSUPPORTED);
    assert_null(crowd);
    tw_grid_destroy(grid);
}

// Whichever allocation fails, the same call works when it is made again.
static void a_step_can_be_tried_again_after_memory_ran_out(void **state) {
    (void)state;
    uint32_t failures = 0;
    for (size_t later = 1; later < 10; later++) {
        tw_grid *grid = sketch_grid(".#.");
        allocation_log log = {0};
        tw_allocator allocator = logging_allocator(&log);
        tw_crowd *crowd = NULL;
        uint32_t member = 0;
        assert_ok(tw_crowd_create(grid, NULL, &allocator, &crowd));
        assert_ok(tw_crowd_add(crowd, (tw_cell){0, 0}, &member));
        assert_ok(tw_crowd_send(crowd, member, (tw_cell){2, 0}));
        add_link(grid, (tw_cell){0, 0}, (tw_cell){2, 0}, true);
        log.fail_at = log.calls + later;
        if (tw_crowd_step(crowd) == TW_NO_MEMORY) {
            failures++;
            assert_int_equal(tw_crowd_cell(crowd, member).x, 0);
            assert_ok(tw_crowd_step(crowd));
        }
        assert_int_equal(tw_crowd_state(crowd, member), TW_MEMBER_ARRIVED);
        size_t calls = log.calls;
        assert_ok(tw_crowd_step(crowd));
        assert_int_equal(log.calls, calls);
        tw_crowd_destroy(crowd);
        assert_int_equal(log.live_bytes, 0);
        tw_grid_destroy(grid);
    }
    assert_in_range(failures, 4, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_swaps_through_a_link_even_beside_a_side),
        cmocka_unit_test(only_the_idle_make_way_down_a_pit),
        cmocka_unit_test(many_rooms_trade_members_through_one_lift),
        cmocka_unit_test(a_one_way_link_cuts_off_at_once),
        cmocka_unit_test(a_world_of_two_cells_has_no_way_round),
        cmocka_unit_test(large_bodies_and_unknown_types_are_refused),
        cmocka_unit_test(a_step_can_be_tried_again_after_memory_ran_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
