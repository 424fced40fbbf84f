// Choosing shots, with and without an opponent's habits.
#include "fleet/naive.h"

#include <stdlib.h>

static tw_cell aim_with(test_sea *sea, tw_aim aim) {
    tw_cell target;
    assert_ok(tw_fleet_aim(sea->solver, &sea->query, aim, &target));
    return target;
}

// tw_fleet_answer refuses a repeated shot, so each game also shows that none is fired.
static void every_aim_sinks_every_fleet(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(4, 0);
    for (int round = 0; round < 200; round++) {
        test_sea sea;
        open_random_sea(&sea, &random);
        tw_aim aim = round % (TW_AIM_HUNT + 1);
        sea.query.budget = round % 5 == 0; // which leaves only estimates and density
        sea.query.samples = 1;
        sink_layout(&sea, aim);
        assert_status(tw_fleet_aim(sea.solver, &sea.query, aim, &(tw_cell){0}), TW_ILLEGAL_ACTION);
        close_sea(&sea);
    }
}

static void the_expert_sinks_the_largest_fleet(void **state) {
    (void)state;
    test_sea sea;
    open_sea(&sea, 16, 16, "98765433222111111111111111111111", false);
    tw_random random = tw_random_seeded(5, 0);
    assert_ok(tw_fleet_random_layout(&sea.fleet, 0, &random, sea.layout));
    sea.query.budget = 2000;
    assert_in_range(sink_layout(&sea, TW_AIM_EXPERT), 72, 256);
    close_sea(&sea);
}

static void no_cell_is_likelier_than_the_likeliest(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(6, 0);
    for (int round = 0; round < 100; round++) {
        test_sea sea;
        open_random_sea(&sea, &random);
        test_counts counts = count_naively(&sea);
        for (uint32_t at = 0; at < sea.query.shot_count; at++) {
            counts.cells[sea.shots[at].cell.y * sea.fleet.width + sea.shots[at].cell.x] = 0;
        }
        tw_cell target;
        if (tw_fleet_aim(sea.solver, &sea.query, TW_AIM_LIKELIEST, &target) == TW_OK) {
            for (int cell = 0; cell < TW_FLEET_MAX_CELLS; cell++) {
                assert_true(counts.cells[cell] <=
                            counts.cells[target.y * sea.fleet.width + target.x]);
            }
        }
        close_sea(&sea);
    }
}

// It takes no cell under half as likely as the best, by its own likeness of the posterior.
static void the_expert_judges_open_hits_as_the_posterior_does(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(9, 0);
    int judged = 0;
    for (int game = 0; game < 12; game++) {
        test_sea sea;
        open_sea(&sea, 8, 8, "4332", game % 2);
        assert_ok(tw_fleet_random_layout(&sea.fleet, 0, &random, sea.layout));
        uint32_t shots = sink_layout(&sea, TW_AIM_EXPERT);
        for (uint32_t at = 1; at < shots; at++) {
            if (sea.shots[at - 1].result != TW_SHOT_HIT) {
                continue;
            }
            double chances[64];
            tw_fleet_odds odds = {TW_SIZED(tw_fleet_odds), .chances = chances};
            sea.query.shot_count = at;
            assert_ok(tw_fleet_posterior(sea.solver, &sea.query, &odds));
            tw_cell best = aim_with(&sea, TW_AIM_LIKELIEST);
            tw_cell shot = sea.shots[at].cell;
            assert_true(chances[8 * shot.y + shot.x] > 0.48 * chances[8 * best.y + best.x]);
            judged++;
        }
        close_sea(&sea);
    }
    assert_int_equal(judged, 12 * 8);
}

static void density_counts_one_ship_exactly(void **state) {
    (void)state;
    test_sea sea;
    open_sea(&sea, 6, 5, "3", false);
    tell_shot(&sea, 2, 1, TW_SHOT_MISS, 0);
    double chances[30];
    assert_ok(tw_fleet_density(sea.solver, &sea.query, chances));
    test_counts counts = count_naively(&sea);
    for (int cell = 0; cell < 30; cell++) {
        assert_near(chances[cell], counts.cells[cell] / counts.layouts, 1e-12);
    }
    close_sea(&sea);
}

static void every_aim_follows_a_line_and_returns_to_an_open_hit(void **state) {
    (void)state;
    for (tw_aim aim = 0; aim <= TW_AIM_HUNT; aim++) {
        test_sea sea;
        open_sea(&sea, 10, 10, "54332", false);
        tell_shot(&sea, 4, 4, TW_SHOT_HIT, 0);
        tell_shot(&sea, 5, 4, TW_SHOT_HIT, 0);
        tw_cell target = aim_with(&sea, aim);
        assert_true(target.y == 4 && (target.x == 3 || target.x == 6));
        // The ship of 2 accounts for only one of the two hits before.
        tell_shot(&sea, 6, 4, TW_SHOT_SUNK, 4);
        target = aim_with(&sea, aim);
        assert_true(target.x == 4 || target.y == 4);
        // The expert may skip a cell, where a miss does more for the hunt.
        assert_in_range(abs(target.x - 4) + abs(target.y - 4), 1, aim == TW_AIM_EXPERT ? 2 : 1);
        close_sea(&sea);
    }
}

static bool hugs_the_edge(tw_berth berth) {
    int line = berth.down ? berth.cell.x : berth.cell.y;
    return line == 0 || line == 9;
}

static void draw_layout(test_sea *sea, bool on_edges, tw_random *random, tw_berth *layout) {
    for (uint32_t kept = 0; kept < sea->fleet.ship_count;) {
        assert_ok(tw_fleet_random_layout(&sea->fleet, kept, random, layout));
        kept += on_edges ? hugs_the_edge(layout[kept]) : sea->fleet.ship_count;
    }
}

static double mean_shots(test_sea *sea, tw_aim aim, bool on_edges, int games) {
    tw_random random = tw_random_seeded(7, 0);
    double shots = 0;
    for (sea->query.seed = 0; (int)sea->query.seed < games; sea->query.seed++) {
        draw_layout(sea, on_edges, &random, sea->layout);
        shots += sink_layout(sea, aim);
    }
    return shots / games;
}

static void aims_are_about_as_strong_as_stated(void **state) {
    (void)state;
    test_sea sea;
    open_sea(&sea, 10, 10, "54332", false);
    assert_near(mean_shots(&sea, TW_AIM_DENSITY, false, 600), 44.2, 1);
    assert_near(mean_shots(&sea, TW_AIM_HUNT, false, 300), 46, 2);
    assert_near(mean_shots(&sea, TW_AIM_EXPERT, false, 80), 43.9, 2.5);
    close_sea(&sea);
}

static tw_fleet_habits learn_from(test_sea *sea, bool on_edges) {
    enum {
        LESSONS = 100
    };
    tw_random random = tw_random_seeded(8, 0);
    tw_berth layouts[LESSONS][5];
    for (int lesson = 0; lesson < LESSONS; lesson++) {
        draw_layout(sea, on_edges, &random, layouts[lesson]);
    }
    tw_fleet_habits habits = {TW_SIZED(tw_fleet_habits)};
    assert_ok(tw_fleet_learn(&sea->fleet, layouts[0], LESSONS, &habits));
    return habits;
}

static void habits_save_shots_and_cost_few_when_wrong(void **state) {
    (void)state;
    test_sea sea;
    open_sea(&sea, 10, 10, "54332", false);
    tw_fleet_habits habits = learn_from(&sea, true);
    assert_true(habits.side[0] > 20 * habits.side[3]);
    double without = mean_shots(&sea, TW_AIM_DENSITY, true, 40);
    sea.query.habits = &habits;
    for (tw_aim aim = 0; aim <= TW_AIM_HUNT; aim++) {
        int games = aim == TW_AIM_LIKELIEST ? 2 : 20;
        assert_true(mean_shots(&sea, aim, true, games) < without - 8);
    }
    assert_near(mean_shots(&sea, TW_AIM_DENSITY, false, 150), 44.5, 2);
    close_sea(&sea);
}

static void random_layouts_teach_no_habits(void **state) {
    (void)state;
    test_sea sea;
    open_sea(&sea, 10, 10, "54332", false);
    tw_fleet_habits habits = learn_from(&sea, false);
    sea.query.habits = &habits;
    double chances[2][100];
    for (int run = 0; run < 2; run++, sea.query.habits = NULL) {
        assert_ok(tw_fleet_density(sea.solver, &sea.query, chances[run]));
    }
    for (int cell = 0; cell < 100; cell++) {
        assert_near(chances[0][cell], chances[1][cell], 1e-3);
    }
    close_sea(&sea);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_aim_sinks_every_fleet),
        cmocka_unit_test(the_expert_sinks_the_largest_fleet),
        cmocka_unit_test(no_cell_is_likelier_than_the_likeliest),
        cmocka_unit_test(the_expert_judges_open_hits_as_the_posterior_does),
        cmocka_unit_test(density_counts_one_ship_exactly),
        cmocka_unit_test(every_aim_follows_a_line_and_returns_to_an_open_hit),
        cmocka_unit_test(aims_are_about_as_strong_as_stated),
        cmocka_unit_test(habits_save_shots_and_cost_few_when_wrong),
        cmocka_unit_test(random_layouts_teach_no_habits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
