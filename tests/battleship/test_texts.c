// Shots, layouts and models as text.
#include "support/check.h"

#include <tilewit/tilewit.h>

#include <stdlib.h>
#include <string.h>

// 3 rows by 4 columns.
static const tw_fleet small = {TW_SIZED(tw_fleet), 4, 3, 0, 3, {3, 2, 2}};
static const char *const names[] = {"Cruiser", "Patrol Boat", "Destroyer"};

static void shots_are_read_in_any_case_and_spacing(void **state) {
    (void)state;
    tw_shot shots[12];
    tw_battleship_position position = {TW_SIZED(tw_battleship_position), 0, &small, names, shots};
    const char *text = "\xEF\xBB\xBF b3 HIT,B4  Sunk patrol BOAT ; a1\tmiss,\r\n\r\nC2 hit,,";
    assert_ok(tw_battleship_read_shots(&position, text, strlen(text), NULL));
    static const tw_shot expected[] = {{{2, 1}, TW_SHOT_HIT, 0},
                                       {{3, 1}, TW_SHOT_SUNK, 1},
                                       {{0, 0}, TW_SHOT_MISS, 0},
                                       {{1, 2}, TW_SHOT_HIT, 0}};
    assert_int_equal(position.shot_count, COUNT_OF(expected));
    assert_memory_equal(shots, expected, sizeof expected);
}

static void bad_shots_are_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"D1 hit", "shot 1: D1 is off the board, which runs from A1 to C4"},
        {"A0 hit", "shot 1: A0 is off the board"},
        {"A99999999999 hit", "shot 1: A99999999999 is off the board"},
        {"1A hit", "shot 1: \"1A\" is not a cell"},
        {"A1 hit, a1 miss", "shot 2: a1 was fired at before, in shot 1"},
        {"A1", "shot 1: A1 has no result"},
        {"A1 splash", "shot 1: the result of A1 must be miss, hit or sunk"},
        {"A1 sunk", "shot 1: \"sunk\" needs the ship's name"},
        {"A1 sunk yacht", "shot 1: the fleet has no ship \"yacht\", only Cruiser, Patrol Boat"},
        {"A1 hit A2 hit", "shot 1: \"A2 hit\" follows a hit"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        tw_shot shots[12];
        tw_battleship_position position = {TW_SIZED(tw_battleship_position), 0, &small, names,
                                           shots};
        tw_error error;
        assert_status(
            tw_battleship_read_shots(&position, cases[at][0], strlen(cases[at][0]), &error),
            TW_BAD_INPUT);
        error.message[strlen(cases[at][1])] = '\0';
        assert_string_equal(error.message, cases[at][1]);
    }
}

static void layouts_are_read_with_any_letters(void **state) {
    (void)state;
    const char *text = "# a note\r\nAAABC..BC...\r\n\r\nzzzP/p..P/p... \r\nSssd e..D e...";
    tw_berth *layouts;
    size_t count;
    assert_ok(tw_battleship_read_layouts(&small, text, strlen(text), NULL, &layouts, &count, NULL));
    assert_int_equal(count, 3);
    for (size_t at = 0; at < count; at++) {
        char line[TW_FLEET_MAX_CELLS + 1];
        assert_ok(tw_battleship_write_layout(&small, &layouts[3 * at], line));
        assert_string_equal(line, "AAABC..BC...");
    }
    tw_release(NULL, layouts);
}

static void bad_layouts_are_named(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint32_t line, column;
        const char *cause;
    } cases[] = {
        {"\n", 0, 0, "no layout"},
        {"AAABC..BC...\nAAAB", 2, 0, "the line has 4 cells"},
        {"AAABC..BC..?", 1, 12, "a ship's letter"},
        {"..AAA.BBCC..", 1, 3, "marked A are not one straight ship"},
        {"AA.ABBCC....", 1, 1, "marked A are not one straight ship"},
        {"AAAABBCC....", 1, 1, "ship A is 4 long"},
        {"AAA.BB......", 1, 0, "a ship of length 2 is missing"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        tw_berth *layouts;
        size_t count;
        tw_error error;
        assert_status(tw_battleship_read_layouts(&small, cases[at].text, strlen(cases[at].text),
                                                 NULL, &layouts, &count, &error),
                      TW_BAD_INPUT);
        assert_null(layouts);
        assert_int_equal(error.line, cases[at].line);
        assert_int_equal(error.column, cases[at].column);
        assert_non_null(strstr(error.message, cases[at].cause));
    }
}

static void the_largest_model_survives_writing(void **state) {
    (void)state;
    tw_fleet fleet = {TW_SIZED(tw_fleet), .width = 16, .height = 16};
    tw_fleet_habits habits;
    memset(&habits, 0xFF, sizeof habits);
    habits.size = sizeof habits;
    habits.trust = 100;
    habits.cells[17]--;
    char text[TW_BATTLESHIP_MAX_MODEL_SIZE];
    assert_ok(tw_battleship_write_model(&fleet, &habits, text));
    tw_fleet_habits read = {TW_SIZED(tw_fleet_habits)};
    assert_ok(tw_battleship_read_model(&fleet, text, strlen(text), &read, NULL));
    assert_memory_equal(&read, &habits, sizeof read);
}

static void a_version_1_model_loads_whole_and_on_its_own_board(void **state) {
    (void)state;
    size_t length;
    char *text = read_whole_file(SOURCE_DIR "/tests/battleship/edges-v1.model", &length);
    tw_fleet classic = {TW_SIZED(tw_fleet)};
    tw_fleet_habits habits = {TW_SIZED(tw_fleet_habits)};
    assert_ok(tw_battleship_read_model(&classic, text, length, &habits, NULL));
    assert_true(habits.side[0] > 5 * habits.side[2]);
    for (size_t cut = 0; cut < length - 1; cut++) {
        assert_status(tw_battleship_read_model(&classic, text, cut, &habits, NULL), TW_BAD_INPUT);
    }
    tw_error error;
    assert_status(tw_battleship_read_model(&small, text, length, &habits, &error), TW_BAD_INPUT);
    assert_string_equal(error.message,
                        "the model is for 10 rows by 10 columns, but the board has 3 by 4");
    *strchr(text, '1') = '2';
    assert_status(tw_battleship_read_model(&classic, text, length, &habits, &error), TW_BAD_INPUT);
    assert_string_equal(error.message, "version 2 needs a newer tilewit");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shots_are_read_in_any_case_and_spacing),
        cmocka_unit_test(bad_shots_are_named),
        cmocka_unit_test(layouts_are_read_with_any_letters),
        cmocka_unit_test(bad_layouts_are_named),
        cmocka_unit_test(the_largest_model_survives_writing),
        cmocka_unit_test(a_version_1_model_loads_whole_and_on_its_own_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
