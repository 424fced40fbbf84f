#include "support/check.h"

#include <tilewit/scenario.h>

#include <string.h>

static tw_status read_for_3_by_2(const char *text, tw_scenario **scenario, tw_error *error) {
    tw_level *level;
    assert_ok(tw_level_read("...\n...", 7, NULL, &level, NULL));
    tw_status status = tw_scenario_read(text, strlen(text), level, NULL, scenario, error);
    tw_level_destroy(level);
    return status;
}

static void a_scenario_is_the_same_however_it_was_saved(void **state) {
    (void)state;
    const char *const texts[] = {
        "version 1\n4\ta.map\t3\t2\t0\t1\t2\t0\t2.41421\n",
        "Version 1.0\r\n\r\n4 a.map 3 2 0 1 2 0 2.41421000000000000000000001 \r\n\r\n",
        "\xEF\xBB\xBFversion 1\n4\tmy maps/a 2.map\t3\t2\t0\t1\t2\t0\t0.241421e+1",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        tw_scenario *scenario;
        assert_ok(read_for_3_by_2(texts[i], &scenario, NULL));
        assert_int_equal(tw_scenario_count(scenario), 1);
        tw_scenario_query query = tw_scenario_at(scenario, 0);
        assert_true(tw_same_cell(query.from, (tw_cell){0, 1}));
        assert_true(tw_same_cell(query.to, (tw_cell){2, 0}));
        assert_near(query.length, 2.41421, 1e-12);
        assert_int_equal(query.bucket, 4);
        assert_int_equal(query.line, i == 1 ? 3 : 2);
        assert_int_equal(tw_scenario_at(scenario, 1).line, 0);
        tw_scenario_destroy(scenario);
    }
}

static void faults_are_named_with_their_place(void **state) {
    (void)state;
    const struct {
        const char *text;
        uint32_t line, column;
        const char *cause;
    } cases[] = {
        {"", 1, 1, "empty"},
        {"0 a 3 2 0 0 1 1 1.4\n", 1, 1, "expected 'version'"},
        {"version 2\n", 1, 9, "expected version 1"},
        {"version 1\n0 a 3 2 0 0 1 1 1\n0 a 3 2 0", 3, 1, "this line has 5"},
        {"version 1\n0 a 2 3 0 0 1 1 1.4\n", 2, 5, "a map of 2 by 3, but the level is 3 by 2"},
        {"version 1\n0 a 3 2 0 x 1 1 1.4\n", 2, 11, "the start's y"},
        {"version 1\n0 a 3 2 0 0 1 1 1,4\n", 2, 17, "the length"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tw_scenario *scenario;
        tw_error error;
        assert_status(read_for_3_by_2(cases[i].text, &scenario, &error), TW_BAD_INPUT);
        assert_null(scenario);
        assert_int_equal(error.line, cases[i].line);
        assert_int_equal(error.column, cases[i].column);
        assert_non_null(strstr(error.message, cases[i].cause));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scenario_is_the_same_however_it_was_saved),
        cmocka_unit_test(faults_are_named_with_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
