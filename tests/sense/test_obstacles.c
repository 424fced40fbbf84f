// Routes through time past things that move. test_danger_random.c mixes them with blasts.
#include "support/sketch.h"

// A cart rolls west along the corridor, a cell a tick, and leaves at its end.
static const tw_timed_step cart[] = {
    {{4, 0}, 0}, {{3, 0}, 1}, {{2, 0}, 2}, {{1, 0}, 3}, {{0, 0}, 4}};

static tw_status foresee(const char *rows, tw_obstacle obstacle, tw_danger **danger) {
    tw_grid *grid = sketch_grid(rows);
    tw_hazards hazards = {TW_SIZED(tw_hazards), .tiles = tw_grid_tiles(grid),
                          .obstacles = &obstacle, .obstacle_count = 1};
    assert_ok(tw_danger_create_for_obstacles(5, 2, 0, COUNT_OF(cart), NULL, danger));
    tw_status status = tw_danger_update(*danger, &hazards);
    tw_grid_destroy(grid);
    return status;
}

// From the west end; 0 if it cannot.
static uint32_t arrival_at(tw_cell to, const char *rows, tw_obstacle obstacle) {
    tw_danger *danger = NULL;
    assert_ok(foresee(rows, obstacle, &danger));
    tw_timed_step steps[16];
    tw_timed_route route = {TW_SIZED(tw_timed_route), .steps = steps, .capacity = 16};
    tw_find_timed_route(danger, &(tw_escape_query){TW_SIZED(tw_escape_query)}, to, &route);
    tw_danger_destroy(danger);
    return route.count ? steps[route.count - 1].tick : 0;
}

static void a_walker_lets_a_cart_by_and_never_passes_through_it(void **state) {
    (void)state;
    tw_cell east = {4, 0};
    assert_int_equal(arrival_at(east, "...../#.###", (tw_obstacle){cart, 5, .leaves = 5}), 7);
    assert_int_equal(arrival_at(east, "...../#####", (tw_obstacle){cart, 5, .leaves = 5}), 0);
    assert_int_equal(arrival_at(east, "...../#####", (tw_obstacle){cart, 3, .leaves = 9}), 11);
    assert_int_equal(arrival_at(east, "...../#####", (tw_obstacle){cart, .step_count = 3}), 0);
}

static void expect_refusal(tw_obstacle obstacle, tw_status expected) {
    tw_danger *danger = NULL;
    assert_status(foresee("...../.....", obstacle, &danger), expected);
    tw_danger_destroy(danger);
}

static void bad_timetables_are_refused(void **state) {
    (void)state;
    const tw_timed_step steps[6] = {{{0, 0}, 2}, {{1, 0}, 2}, {{5, 0}, 3}};
    expect_refusal((tw_obstacle){steps, .step_count = 2}, TW_BAD_ARGUMENT);
    expect_refusal((tw_obstacle){steps + 2, .step_count = 1}, TW_OUTSIDE);
    expect_refusal((tw_obstacle){steps, .step_count = 6}, TW_TOO_LARGE);
    expect_refusal((tw_obstacle){.step_count = 1}, TW_BAD_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_lets_a_cart_by_and_never_passes_through_it),
        cmocka_unit_test(bad_timetables_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
