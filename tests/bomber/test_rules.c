// The rules of Bomber, tick by tick.
#include "table.h"

#include <string.h>

static bool may(const table *game, uint32_t seat, tw_bomber_action action) {
    return tw_session_is_legal(game->session, seat, action);
}

static void steps_keep_their_pace_and_bombs_need_no_rest(void **unused) {
    (void)unused;
    table game = open_table((table_plan){.map = "P.....E"});
    play(&game, "r..", "l");
    assert_false(may(&game, 0, TW_BOMBER_RIGHT));
    play(&game, "br..", "");
    assert_false(may(&game, 1, TW_BOMBER_LEFT));
    play(&game, ".", "");
    assert_true(may(&game, 1, TW_BOMBER_LEFT));
    assert_int_equal(cell_of(&game, 0).x, 2);
    close_table(&game);
}

static void walls_bricks_bombs_and_the_edge_bar_a_step(void **unused) {
    (void)unused;
    table game = open_table((table_plan){.map = "P.B/.#E", .settings = {{"pace", 1}, {"hand", 2}}});
    play(&game, "b", "");
    assert_false(may(&game, 0, TW_BOMBER_BOMB));
    play(&game, "r", "");
    for (tw_bomber_action step = TW_BOMBER_UP; step <= TW_BOMBER_RIGHT; step++) {
        assert_false(may(&game, 0, step));
    }
    assert_true(may(&game, 0, TW_BOMBER_BOMB));
    assert_false(may(&game, 1, TW_BOMBER_BOMB));
    close_table(&game);
}

static void a_bomb_goes_off_on_time_and_returns_to_the_hand(void **unused) {
    (void)unused;
    table game = open_table((table_plan){.map = "P.BB/..../...."});
    play(&game, "br...d", "");
    wait_ticks(&game, 53);
    assert_string_equal(picture_of(&game), "o.BB/..../....");
    assert_false(may(&game, 0, TW_BOMBER_BOMB));
    wait_ticks(&game, 1);
    assert_true(may(&game, 0, TW_BOMBER_BOMB));
    wait_ticks(&game, 2);
    assert_string_equal(picture_of(&game), "***B/*.../*...");
    wait_ticks(&game, 1);
    assert_string_equal(picture_of(&game), "...B/..../....");
    close_table(&game);
}

static void chained_blasts_meet_the_bricks_as_they_stood(void **unused) {
    (void)unused;
    table game = open_table((table_plan){
        .map = "P.BB/....", .settings = {{"pace", 1}, {"hand", 2}, {"fuse", 6}, {"power", 5}}});
    play(&game, "brbdr.", "");
    assert_string_equal(picture_of(&game), "***B/**..");
    assert_int_equal(progress_of(&game).outcome, TW_PLAYING);
    close_table(&game);
}

static void expect_ending(table_plan plan, const char *player, const char *enemy,
                          tw_outcome outcome, uint32_t self_kills) {
    table game = open_table(plan);
    play(&game, player, enemy);
    assert_int_equal(progress_of(&game).outcome, outcome);
    assert_int_equal(progress_of(&game).tallies[0], self_kills);
    close_table(&game);
}

static void an_enemy_catches_by_sharing_or_swapping_cells(void **unused) {
    (void)unused;
    expect_ending((table_plan){.map = "P.E"}, "r", "l", TW_LOST, 0);
    expect_ending((table_plan){.map = "PE"}, "r", "l", TW_LOST, 0);
    expect_ending((table_plan){.map = "PE"}, "b", "l", TW_LOST, 0);
    expect_ending((table_plan){.map = ".PE"}, "l", "l", TW_PLAYING, 0);
}

static void flames_kill_enemies_and_the_player(void **unused) {
    (void)unused;
    table_plan plan = {.map = "P.E/...", .settings = {{"pace", 1}, {"fuse", 3}}};
    expect_ending(plan, "bdr", "", TW_WON, 0);
    expect_ending(plan, "b..", "", TW_LOST, 1);
    expect_ending(plan, "bdrl", "d", TW_LOST, 1);
}

static void with_no_enemies_the_last_brick_wins(void **unused) {
    (void)unused;
    table_plan plan = {.map = "P.B/...", .settings = {{"pace", 1}, {"fuse", 3}}};
    expect_ending(plan, "bd", "", TW_PLAYING, 0);
    expect_ending(plan, "bdr", "", TW_WON, 0);
}

static void a_game_is_drawn_after_three_minutes(void **unused) {
    (void)unused;
    table game = open_table((table_plan){.map = "P#E"});
    wait_ticks(&game, 5000);
    assert_int_equal(progress_of(&game).outcome, TW_DRAWN);
    assert_int_equal(progress_of(&game).turns, 3 * 60 * 20);
    close_table(&game);
}

static void pillars_stand_on_the_even_cells(void **unused) {
    (void)unused;
    table game = open_table(
        (table_plan){.settings = {{"width", 7}, {"height", 5}, {"bricks", 0}, {"pillars", 1}}});
    assert_string_equal(picture_of(&game), "#######/#.....#/#.#.#.#/#.....#/#######");
    close_table(&game);
}

static void expect_refusal(table_plan plan, const char *cause) {
    tw_rules *rules;
    tw_error error = {0};
    assert_int_not_equal(rules_of(&plan, &rules, &error), TW_OK);
    assert_non_null(strstr(error.message, cause));
}

static void a_level_that_cannot_be_played_is_refused(void **unused) {
    (void)unused;
    expect_refusal((table_plan){.map = "..E"}, "no P");
    expect_refusal((table_plan){.map = "P.P"}, "another at 2,0");
    expect_refusal((table_plan){.map = "P.E", .settings = {{"enemies", 5}}}, "\"enemies\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_keep_their_pace_and_bombs_need_no_rest),
        cmocka_unit_test(walls_bricks_bombs_and_the_edge_bar_a_step),
        cmocka_unit_test(a_bomb_goes_off_on_time_and_returns_to_the_hand),
        cmocka_unit_test(chained_blasts_meet_the_bricks_as_they_stood),
        cmocka_unit_test(an_enemy_catches_by_sharing_or_swapping_cells),
        cmocka_unit_test(flames_kill_enemies_and_the_player),
        cmocka_unit_test(with_no_enemies_the_last_brick_wins),
        cmocka_unit_test(a_game_is_drawn_after_three_minutes),
        cmocka_unit_test(pillars_stand_on_the_even_cells),
        cmocka_unit_test(a_level_that_cannot_be_played_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
