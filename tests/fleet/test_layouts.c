// Checking layouts, drawing them fairly, and answering shots at them.
#include "fleet/naive.h"

#include <math.h>

static int berth_number(tw_berth berth) {
    return (berth.cell.y * 4 + berth.cell.x) * 2 + (int)berth.down;
}

// How many standard deviations the chi-squared statistic of the draws lies above its mean. With
// `in_turn`, each ship is drawn among those before it, as if no more were to come.
static double unevenness(bool apart, bool in_turn) {
    enum {
        DRAWS = 20000
    };
    test_sea sea;
    open_sea(&sea, 4, 4, "32", apart);
    tw_random random = tw_random_seeded(2, apart);
    int seen[32 * 32] = {0};
    for (int draw = 0; draw < DRAWS; draw++) {
        tw_fleet first_ship = sea.fleet;
        first_ship.ship_count = 1;
        assert_ok(tw_fleet_random_layout(&first_ship, 0, &random, sea.layout));
        assert_ok(tw_fleet_random_layout(&sea.fleet, in_turn, &random, sea.layout));
        assert_ok(tw_fleet_check_layout(&sea.fleet, sea.layout, 2));
        seen[32 * berth_number(sea.layout[0]) + berth_number(sea.layout[1])]++;
    }
    double layouts = count_naively(&sea).layouts;
    double chi_squared = -DRAWS;
    for (int at = 0; at < 32 * 32; at++) {
        chi_squared += pow(seen[at], 2) * layouts / DRAWS;
    }
    close_sea(&sea);
    return (chi_squared - (layouts - 1)) / sqrt(2 * (layouts - 1));
}

static void random_layouts_are_uniform(void **state) {
    (void)state;
    assert_near(unevenness(false, false), 0, 3);
    assert_near(unevenness(true, false), 0, 3);
}

static void placing_ships_in_turn_is_not_uniform(void **state) {
    (void)state;
    assert_true(unevenness(false, true) > 5);
    assert_true(unevenness(true, true) > 5);
}

static void a_full_board_is_drawn_or_ruled_out(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(3, 0);
    tw_berth layout[16];
    tw_fleet fleet = {TW_SIZED(tw_fleet), 6, 6, 0, 12, {3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3}};
    assert_ok(tw_fleet_random_layout(&fleet, 0, &random, layout));
    assert_ok(tw_fleet_check_layout(&fleet, layout, 12));
    // There are cells enough, but ships of 4 cannot tile this square.
    fleet = (tw_fleet){TW_SIZED(tw_fleet), 6, 6, 0, 9, {4, 4, 4, 4, 4, 4, 4, 4, 4}};
    assert_status(tw_fleet_random_layout(&fleet, 0, &random, layout), TW_IMPOSSIBLE);
}

static void bad_fleets_and_layouts_are_refused(void **state) {
    (void)state;
    tw_fleet fleet = {TW_SIZED(tw_fleet)};
    tw_berth layout[] = {{{0, 0}, 0}, {{5, 1}, 1}};
    assert_ok(tw_fleet_check_layout(&fleet, layout, 2));
    fleet.apart = 1;
    assert_status(tw_fleet_check_layout(&fleet, layout, 2), TW_IMPOSSIBLE);
    layout[1].cell.y = 7;
    assert_status(tw_fleet_check_layout(&fleet, layout, 2), TW_OUTSIDE);
    fleet.width = 17;
    assert_status(tw_fleet_check_layout(&fleet, layout, 2), TW_TOO_LARGE);
    fleet = (tw_fleet){TW_SIZED(tw_fleet), .ship_count = 1};
    assert_status(tw_fleet_check_layout(&fleet, layout, 1), TW_BAD_ARGUMENT);
}

static void shots_are_answered_once(void **state) {
    (void)state;
    tw_fleet fleet = {TW_SIZED(tw_fleet), .ship_count = 2, .lengths = {3, 2}};
    tw_berth layout[] = {{{0, 0}, 0}, {{3, 0}, 1}};
    tw_shot shots[] = {{.cell = {3, 0}}, {.cell = {4, 0}}, {.cell = {2, 0}},
                       {.cell = {3, 1}}, {.cell = {4, 0}}, {.cell = {10, 0}}};
    static const tw_shot_result results[] = {TW_SHOT_HIT, TW_SHOT_MISS, TW_SHOT_HIT, TW_SHOT_SUNK};
    for (uint32_t at = 0; at < COUNT_OF(results); at++) {
        assert_ok(tw_fleet_answer(&fleet, layout, shots, at + 1));
        assert_int_equal(shots[at].result, results[at]);
        assert_int_equal(shots[at].ship, at == 3);
    }
    assert_status(tw_fleet_answer(&fleet, layout, shots, 5), TW_ILLEGAL_ACTION);
    assert_status(tw_fleet_answer(&fleet, layout, shots, 6), TW_OUTSIDE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_layouts_are_uniform),
        cmocka_unit_test(placing_ships_in_turn_is_not_uniform),
        cmocka_unit_test(a_full_board_is_drawn_or_ruled_out),
        cmocka_unit_test(bad_fleets_and_layouts_are_refused),
        cmocka_unit_test(shots_are_answered_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
