// What the program promises for every game: the same match on any threads, and files kept whole.
#include "cli/shell.h"

static void two_jobs_give_the_match_of_one(void **state) {
    (void)state;
    const char *const games[] = {
        "bomber --time-limit 300",
        "bomber --rules pommerman --agent careful",
        "platformer --time-limit 200",
        "battleship --agent hunt --against density",
        "seek --turns 8",
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        outcome got = shell("for j in 1 2; do tilewit match %s --games 4 --json --jobs $j >$j; "
                            "done; cmp 1 2 && cat 1",
                            games[i]);
        assert_contains(got.out, "\"games\":4");
        assert_int_equal(got.code, 0);
    }
}

// Past the size limit a write fails as on a full disk, and a fatal signal comes in the midst of it.
static void a_write_that_is_cut_off_leaves_the_old_file_and_no_other(void **state) {
    (void)state;
    const char *const writers[] = {
        "watch bomber --time-limit 5 --record",
        "train seek --games 1 --out",
        "train platformer --games 1 --time-limit 5 --out",
    };
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        outcome got = shell("mkdir -p kept; echo old >kept/file; (ulimit -f 0; "
                            "tilewit %s kept/file 2>&1 >/dev/null) | cat; ls kept; cat kept/file",
                            writers[i]);
        assert_contains(got.out, "cannot write ");
        assert_contains(got.out, "File too large\nfile\nold\n");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_jobs_give_the_match_of_one),
        cmocka_unit_test(a_write_that_is_cut_off_leaves_the_old_file_and_no_other),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
