#include "support/check.h"

#include <tilewit/q_model.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define HEAD "tilewit-q 1\nfor corridor\nstates 5 actions 2\n"

static tw_q *new_table(void) {
    tw_q *q;
    assert_ok(
        tw_q_create(&(tw_q_options){TW_SIZED(tw_q_options), 5, 2, .least_rate = 0.2F}, NULL, &q));
    return q;
}

// Action 0 takes a reward of 7 and ends; action 1 steps on, and past the last state earns 10.
static tw_q *taught_table(void) {
    tw_q *q = new_table();
    tw_random random = tw_random_seeded(3, 0);
    for (int lesson = 0; lesson < 5000; lesson++) {
        uint32_t state = tw_random_below(&random, 5);
        uint32_t action = tw_q_choose(q, state, 0.5, &random);
        double reward = action == 0 ? 7 : 10 * (state == 4);
        assert_ok(
            tw_q_learn(q, state, action, reward, action == 0 || state == 4 ? TW_Q_END : state + 1));
    }
    return q;
}

static void values_converge_on_the_exact_ones(void **state) {
    (void)state;
    tw_q *q = taught_table();
    for (uint32_t at = 0; at < 5; at++) {
        assert_near(tw_q_value(q, at, 1), 10 * pow(0.9, 4 - at), 1e-4);
        assert_int_equal(tw_q_best(q, at), at > 0);
    }
    assert_status(tw_q_learn(q, 0, 2, 1, 0), TW_BAD_ARGUMENT);
    assert_status(tw_q_learn(q, 0, 0, NAN, 0), TW_BAD_ARGUMENT);
    assert_status(tw_q_learn(q, 0, 0, 1, 5), TW_BAD_ARGUMENT);
    tw_q_destroy(q);
}

static void a_saved_table_is_the_same_table(void **state) {
    (void)state;
    tw_q *q = taught_table();
    tw_q *copy = new_table();
    assert_ok(tw_q_set(q, 2, 0, -987654321.123456, 4));
    char text[600];
    size_t length = tw_q_write(q, "corridor", text, sizeof text);
    assert_int_equal(tw_q_write(q, "corridor", NULL, 0), length);
    assert_ok(tw_q_read(copy, "corridor", text, length, NULL));
    for (uint32_t i = 0; i < 10; i++) {
        assert_near(tw_q_value(copy, i / 2, i % 2), tw_q_value(q, i / 2, i % 2), 0);
        assert_int_equal(tw_q_lessons(copy, i / 2, i % 2), tw_q_lessons(q, i / 2, i % 2));
    }
    char *sample = read_whole_file(SOURCE_DIR "/tests/decide/corridor-v1.model", &length);
    assert_ok(tw_q_read(copy, "corridor", sample, length, NULL));
    assert_near(tw_q_value(copy, 0, 1), -1.25, 0);
    assert_near(tw_q_value(copy, 1, 1), 0, 0);
    free(sample);
    tw_q_destroy(copy);
    tw_q_destroy(q);
}

static void a_damaged_model_is_refused_and_changes_nothing(void **state) {
    (void)state;
    static const struct {
        const char *text, *cause;
        uint32_t line;
    } faults[] = {
        {"", "empty", 1},
        {"tilewit markov 1\n", "not a model for corridor", 1},
        {"tilewit-q 2\n", "version is 2", 1},
        {"tilewit-q 1\nfor maze\n", "corridor", 2},
        {"tilewit-q 1\nfor corridor\nstates 6 actions 2\nend", "states is 6", 3},
        {HEAD "0 0 1.5 1\n", "cut short", 5},
        {HEAD "0 0 1.5 1\n5 0 1 1\nend", "state", 5},
        {HEAD "0 0 2000000000 1\nend", "value", 4},
        {HEAD "end\n0 0 1 1", "more after", 5},
    };
    tw_q *q = new_table();
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        tw_error error;
        assert_status(tw_q_read(q, "corridor", faults[i].text, strlen(faults[i].text), &error),
                      TW_BAD_INPUT);
        assert_non_null(strstr(error.message, faults[i].cause));
        assert_int_equal(error.line, faults[i].line);
        assert_near(tw_q_value(q, 0, 0), 0, 0);
    }
    tw_q_destroy(q);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_converge_on_the_exact_ones),
        cmocka_unit_test(a_saved_table_is_the_same_table),
        cmocka_unit_test(a_damaged_model_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
