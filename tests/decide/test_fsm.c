#include "support/check.h"

#include <tilewit/fsm.h>

#include <stdio.h>
#include <string.h>

enum {
    A,
    B,
    C,
    NOISE = 7
};

typedef struct actor {
    char log[2000];
    uint32_t asks_on_enter[3], asks_on_exit[3]; // a state, plus 1
    bool is_hit;
} actor;

static void note(actor *self, const char *what, uint32_t state) {
    size_t length = strlen(self->log);
    snprintf(self->log + length, sizeof self->log - length, "%s%c ", what, 'A' + state);
}

static void enter(void *agent, tw_fsm_run *run) {
    actor *self = agent;
    note(self, "+", run->state);
    if (self->asks_on_enter[run->state]) {
        assert_ok(tw_fsm_request(run, self->asks_on_enter[run->state] - 1));
    }
}

static void leave(void *agent, tw_fsm_run *run) {
    actor *self = agent;
    note(self, "-", run->state);
    if (self->asks_on_exit[run->state]) {
        assert_ok(tw_fsm_request(run, self->asks_on_exit[run->state] - 1));
    }
}

static void update(void *agent, tw_fsm_run *run) {
    note(agent, "", run->state);
}

static void changed(void *agent, uint32_t from, uint32_t to) {
    note(agent, (char[]){(char)('A' + from), '>', '\0'}, to);
}

static bool is_hit(void *agent) {
    return ((actor *)agent)->is_hit;
}

static const tw_fsm_state states[] = {
    [A] = {"a \"quoted\"", enter, update, leave, 0, 0},
    [B] = {"b", enter, update, leave, 0, 0},
    [C] = {"c", enter, update, leave, .is_final = 1},
};

static const tw_fsm_rule rules[] = {
    {TW_ANY_STATE, C, .when = is_hit, .label = "hit"},
    {TW_ANY_STATE, B, .event = NOISE},
    {B, A, .after = 2},
};

static const tw_fsm_table table = {TW_SIZED(tw_fsm_table), .states = states, .state_count = 3,
                                   .rules = rules,         .rule_count = 3,  .changed = changed};

static int make_machine(void **state) {
    return tw_fsm_create(&table, NULL, (tw_fsm **)state, NULL);
}

static int drop_machine(void **state) {
    tw_fsm_destroy(*state);
    return 0;
}

static void assert_ticks(const tw_fsm *fsm, tw_fsm_run *run, actor *self, int ticks,
                         const char *log) {
    self->log[0] = '\0';
    while (ticks-- > 0) {
        assert_ok(tw_fsm_tick(fsm, run, self));
    }
    assert_string_equal(self->log, log);
}

static void events_timers_and_rules_from_any_state_move_each_agent_alone(void **state) {
    actor self = {0};
    tw_fsm_run run = {0};
    assert_ticks(*state, &run, &self, 2, "+A A A ");
    tw_fsm_run saved = run;
    assert_ok(tw_fsm_raise(&run, NOISE + 1));
    assert_ok(tw_fsm_raise(&run, NOISE));
    assert_ticks(*state, &run, &self, 3, "-A A>B +B B B -B B>A +A A ");
    self.is_hit = true;
    assert_ticks(*state, &run, &self, 2, "-A A>C +C C C ");
    assert_ok(tw_fsm_raise(&run, NOISE));
    assert_ticks(*state, &run, &self, 1, "C ");
    assert_string_equal(tw_fsm_active(*state, &run)->name, "c");
    self.is_hit = false;
    assert_ticks(*state, &saved, &self, 1, "A ");
}

static void a_change_asked_for_inside_a_hook_waits_for_the_one_under_way(void **state) {
    const actor actors[] = {{.asks_on_enter[B] = C + 1}, {.asks_on_exit[A] = C + 1}};
    for (int round = 0; round < 4; round++) {
        actor self = actors[round % 2];
        tw_fsm_run run = {0};
        assert_ok(tw_fsm_request(&run, B));
        assert_ticks(*state, &run, &self, 1, "+A -A A>B +B -B B>C +C C ");
    }
}

static void hooks_that_never_settle_get_a_status(void **state) {
    actor self = {.asks_on_enter = {B + 1, A + 1}};
    tw_fsm_run run = {0};
    assert_status(tw_fsm_tick(*state, &run, &self), TW_OUT_OF_BUDGET);
    run = (tw_fsm_run){0};
    for (int i = 0; i < TW_FSM_QUEUE_SIZE; i++) {
        assert_ok(tw_fsm_request(&run, 9));
    }
    assert_status(tw_fsm_raise(&run, NOISE), TW_TOO_LARGE);
    assert_status(tw_fsm_tick(*state, &run, &(actor){0}), TW_BAD_ARGUMENT);
}

static void a_missing_state_is_named(void **state) {
    (void)state;
    tw_fsm_table broken = table;
    broken.state_count = 2;
    tw_fsm *fsm;
    tw_error error;
    assert_status(tw_fsm_create(&broken, NULL, &fsm, &error), TW_BAD_ARGUMENT);
    assert_non_null(strstr(error.message, "rule 0 leads to state 2"));
    broken = table;
    broken.states = (tw_fsm_state[]){[A] = {.name = "a"}, [C] = {.name = "c"}};
    assert_status(tw_fsm_create(&broken, NULL, &fsm, &error), TW_BAD_ARGUMENT);
    assert_non_null(strstr(error.message, "rule 1 leads to state 1"));
}

static void the_picture_marks_the_active_state_and_escapes_names(void **state) {
    char text[500];
    size_t length = tw_fsm_write_dot(*state, &(tw_fsm_run){0}, text, sizeof text);
    assert_int_equal(length, strlen(text));
    assert_non_null(strstr(text, "0 [label=\"a \\\"quoted\\\"\\n\" style=filled]"));
    assert_non_null(strstr(text, "1 -> 0 [label=\"after 2\\n\"]"));
    assert_int_equal(tw_fsm_write_dot(*state, &(tw_fsm_run){0}, text, 4), length);
    assert_string_equal(text, "dig");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_timers_and_rules_from_any_state_move_each_agent_alone),
        cmocka_unit_test(a_change_asked_for_inside_a_hook_waits_for_the_one_under_way),
        cmocka_unit_test(hooks_that_never_settle_get_a_status),
        cmocka_unit_test(a_missing_state_is_named),
        cmocka_unit_test(the_picture_marks_the_active_state_and_escapes_names),
    };
    return cmocka_run_group_tests(tests, make_machine, drop_machine);
}
