// Files as the first release wrote them. They must open for good, so none is ever made anew.
#include "cli/shell.h"

#define KEPT SOURCE_DIR "/tests/cli/v1/"

static void a_replay_of_each_game_ends_as_it_did(void **state) {
    (void)state;
    const char *const endings[][2] = {
        {"bomber", "won after 599 turns"},     {"bomber-level", "won after 79 turns"},
        {"pommerman", "won after 363 turns"},  {"platformer", "won after 704 turns"},
        {"battleship", "lost after 51 turns"}, {"seek", "lost after 30 turns"},
    };
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        outcome got = shell("tilewit replay --check " KEPT "%s.replay", endings[i][0]);
        assert_string_equal(got.err, "");
        assert_contains(got.out, endings[i][1]);
    }
}

static void learning_goes_on_from_the_models_of_the_games(void **state) {
    (void)state;
    assert_contains(
        shell("tilewit train seek --games 1 --turns 1 --out - --model " KEPT "seek.model").out,
        "from 5 6 seeker 9 2 moves 0 0 0 0 0 3 0 0 0\n");
    assert_contains(shell("tilewit train platformer --games 1 --time-limit 1 --out - --model " KEPT
                          "platformer.model")
                        .out,
                    "\n2 0 -4.000000 2\n");
}

static void a_level_and_layouts_are_read(void **state) {
    (void)state;
    expect_output("tilewit level " KEPT "level.txt",
                  "############\n#P.B..3.H.E#\n#.##=~9.H..#\n############\n");
    expect_output("tilewit train battleship --json --out model --layouts " KEPT "layouts.txt",
                  "{\"layouts\":2}\n");
}

static void a_later_version_is_refused_as_such(void **state) {
    (void)state;
    expect_failure("sed '1s/1/3/' " KEPT "seek.replay | tilewit replay -", 1, "version 3");
    expect_failure("sed '1s/1/2/' " KEPT "seek.model | tilewit match seek --model -", 1,
                   "version 2");
    expect_failure("sed '1s/1/2/' " KEPT "platformer.model | tilewit match platformer --model -", 1,
                   "the version is 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_of_each_game_ends_as_it_did),
        cmocka_unit_test(learning_goes_on_from_the_models_of_the_games),
        cmocka_unit_test(a_level_and_layouts_are_read),
        cmocka_unit_test(a_later_version_is_refused_as_such),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
