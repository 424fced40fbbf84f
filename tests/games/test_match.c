#include "games/race.h"

static void a_match_is_the_same_for_any_split(void **state) {
    (void)state;
    race_table table = open_race("dice", "dice");
    tw_match_totals whole = {0};
    assert_ok(tw_match_play(table.session, 3, 0, 60, &whole));
    assert_true(whole.wins > 0 && whole.losses > 0 && whole.draws > 0);
    assert_int_equal(whole.wins + whole.losses + whole.draws, 60);
    for (uint64_t split = 0; split <= 60; split++) {
        tw_match_totals late = {0};
        tw_match_totals early = {0};
        assert_ok(tw_match_play(table.session, 3, split, 60 - split, &late));
        assert_ok(tw_match_play(table.session, 3, 0, split, &early));
        tw_match_merge(&late, &early);
        assert_memory_equal(&late, &whole, sizeof whole);
    }
    tw_match_totals other_seed = {0};
    assert_ok(tw_match_play(table.session, 4, 0, 60, &other_seed));
    assert_memory_not_equal(&other_seed, &whole, sizeof whole);
    close_race(table);
}

static void intervals_are_the_textbook_ones(void **state) {
    (void)state;
    tw_match_totals totals = {0};
    for (uint32_t turns = 1; turns <= 10; turns++) {
        tw_match_add(&totals, (tw_game_progress){turns <= 8 ? TW_WON : TW_DRAWN, .turns = turns});
    }
    assert_near(tw_match_win_rate(&totals).low, 0.4902, 1e-4);
    assert_near(tw_match_win_rate(&totals).high, 0.9433, 1e-4);
    assert_near(tw_match_mean_turns(&totals).value, 5.5, 1e-12);
    assert_near(tw_match_mean_turns(&totals).high, 7.3765, 1e-4);
    totals.wins = 10;
    assert_true(tw_match_win_rate(&totals).high == 1);
    totals.wins = 0;
    assert_true(tw_match_win_rate(&totals).low == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_is_the_same_for_any_split),
        cmocka_unit_test(intervals_are_the_textbook_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
