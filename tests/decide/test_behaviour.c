#include "support/check.h"

#include <tilewit/behaviour.h>

#include <string.h>

typedef struct guard {
    bool is_in_danger;
    uint32_t halts, starts, shots;
} guard;

static bool in_danger(void *agent) {
    return ((guard *)agent)->is_in_danger;
}

// Succeeds on its third tick.
static tw_bt_result patrol(void *agent, uint32_t ticks) {
    ((guard *)agent)->starts += ticks == 0;
    return ticks == 2 ? TW_BT_SUCCESS : TW_BT_RUNNING;
}

static void stop(void *agent) {
    ((guard *)agent)->halts++;
}

static tw_bt_result fire(void *agent, uint32_t ticks) {
    (void)ticks;
    ((guard *)agent)->shots++;
    return TW_BT_SUCCESS;
}

#define PATROL(parent) \
    { TW_BT_ACTION, parent, "patrol", .act = patrol, .halt = stop }
#define DANGER(parent) \
    { TW_BT_CONDITION, parent, .test = in_danger }
#define WAIT(parent, ticks) \
    { TW_BT_WAIT, parent, "wait", .count = (ticks) }
#define NODES(...) (tw_bt_node[]){__VA_ARGS__}, COUNT_OF(((tw_bt_node[]){__VA_ARGS__}))

static tw_bt *tree_of(const tw_bt_node *nodes, uint32_t count) {
    tw_bt *tree;
    assert_ok(tw_bt_create(nodes, count, NULL, &tree, NULL));
    return tree;
}

// Ticks once for each letter of `results`, with danger where it is a capital. Returns the halts.
static uint32_t assert_results(const tw_bt_node *nodes, uint32_t count, const char *results) {
    tw_bt *tree = tree_of(nodes, count);
    uint32_t memory[8] = {0};
    guard self = {0};
    char found[32] = "";
    for (size_t i = 0; results[i]; i++) {
        self.is_in_danger = results[i] < 'a';
        found[i] = (self.is_in_danger ? "IRSF" : "irsf")[tw_bt_tick(tree, memory, &self)];
    }
    assert_string_equal(found, results);
    tw_bt_destroy(tree);
    return self.halts;
}

static void the_abandoned_action_is_halted_once_under_any_wrapper(void **state) {
    (void)state;
    for (tw_bt_kind wrapper = TW_BT_SEQUENCE; wrapper <= TW_BT_COOLDOWN; wrapper++) {
        tw_bt *tree = tree_of(NODES(
            {.kind = TW_BT_REACTIVE_SELECTOR}, {TW_BT_REACTIVE_SEQUENCE, .parent = 0}, DANGER(1),
            WAIT(1, 99), {wrapper, .count = wrapper >= TW_BT_TIMEOUT ? 9 : 0}, PATROL(4)));
        uint32_t memory[6] = {0};
        guard self = {0};
        tw_bt_tick(tree, memory, &self);
        assert_string_equal(tw_bt_active(tree, memory)->name, "patrol");
        self.is_in_danger = true;
        for (int tick = 0; tick < 3; tick++) {
            tw_bt_tick(tree, memory, &self);
            assert_int_equal(self.halts, 1);
        }
        assert_string_equal(tw_bt_active(tree, memory)->name, "wait");
        self.is_in_danger = false;
        for (int tick = 0; tick < 3; tick++) {
            tw_bt_tick(tree, memory, &self);
        }
        assert_int_equal(self.starts, 2);
        assert_int_equal(tw_bt_last_result(tree, memory, 5), TW_BT_SUCCESS);
        self.is_in_danger = true;
        tw_bt_tick(tree, memory, &self);
        assert_int_equal(self.halts, 1);
        tw_bt_destroy(tree);
    }
}

static void agents_that_share_a_tree_keep_their_own_time(void **state) {
    (void)state;
    tw_bt *tree = tree_of(NODES({.kind = TW_BT_SEQUENCE}, WAIT(0, 3), {TW_BT_ACTION, .act = fire}));
    for (uint32_t resets = 0; resets <= 1; resets++) {
        uint32_t memories[2][3] = {{0}};
        guard guards[2] = {0};
        for (int tick = 1; tick <= 4; tick++) {
            for (int i = 0; i < (tick == 1 ? 1 : 2); i++) {
                tw_bt_tick(tree, memories[i], &guards[i]);
            }
            if (tick == 2 && resets) {
                tw_bt_reset(tree, memories[0], &guards[0]);
            }
            assert_int_equal(guards[0].shots, tick >= 3 && !resets);
            assert_int_equal(guards[1].shots, tick >= 4);
        }
    }
    tw_bt_destroy(tree);
}

static void only_the_reactive_forms_look_back(void **state) {
    (void)state;
    assert_int_equal(assert_results(NODES({.kind = TW_BT_SEQUENCE}, DANGER(0), PATROL(0)), "fRrsf"),
                     0);
    assert_int_equal(
        assert_results(NODES({.kind = TW_BT_REACTIVE_SEQUENCE}, DANGER(0), PATROL(0)), "RfRRS"), 1);
    assert_int_equal(assert_results(NODES({.kind = TW_BT_SELECTOR}, DANGER(0), PATROL(0)), "SrRSS"),
                     0);
    assert_int_equal(
        assert_results(NODES({.kind = TW_BT_REACTIVE_SELECTOR}, DANGER(0), PATROL(0)), "rSrrs"), 1);
}

static void a_parallel_ends_as_soon_as_its_result_is_known(void **state) {
    (void)state;
    assert_int_equal(
        assert_results(NODES({.kind = TW_BT_PARALLEL}, WAIT(0, 2), PATROL(0)), "rrsrrs"), 0);
    assert_int_equal(
        assert_results(NODES({TW_BT_PARALLEL, .count = 1}, WAIT(0, 2), PATROL(0)), "rsrs"), 2);
    assert_int_equal(assert_results(NODES({.kind = TW_BT_PARALLEL}, DANGER(0), PATROL(0)), "fRrs"),
                     1);
}

static void each_decorator_does_as_it_says(void **state) {
    (void)state;
    assert_results(NODES({.kind = TW_BT_INVERT}, DANGER(0)), "sF");
    assert_results(NODES({.kind = TW_BT_SUCCEED}, DANGER(0)), "sS");
    assert_results(NODES({.kind = TW_BT_FAIL}, PATROL(0)), "rrf");
    assert_results(NODES({TW_BT_REPEAT, .count = 3}, DANGER(0)), "RRSRfRRS");
    assert_results(NODES({.kind = TW_BT_REPEAT}, DANGER(0)), "RRRRRf");
    assert_results(NODES({TW_BT_RETRY, .count = 2}, DANGER(0)), "rfrS");
    assert_int_equal(assert_results(NODES({TW_BT_TIMEOUT, .count = 2}, PATROL(0)), "rfrf"), 2);
    assert_int_equal(assert_results(NODES({TW_BT_TIMEOUT, .count = 3}, PATROL(0)), "rrs"), 0);
    assert_results(NODES({TW_BT_COOLDOWN, .count = 2}, PATROL(0)), "rrsffrrs");
    assert_results(
        NODES({.kind = TW_BT_SELECTOR}, DANGER(0), {TW_BT_COOLDOWN, .count = 2}, WAIT(2, 1)),
        "sSSsf");
}

static void assert_refused(const tw_bt_node *nodes, uint32_t count, const char *cause) {
    tw_bt *tree;
    tw_error error;
    assert_status(tw_bt_create(nodes, count, NULL, &tree, &error), TW_BAD_ARGUMENT);
    assert_non_null(strstr(error.message, cause));
}

static void a_malformed_tree_is_refused_by_name(void **state) {
    (void)state;
    assert_refused(NODES({.kind = TW_BT_SEQUENCE}, {TW_BT_INVERT, 2, .name = "loop"},
                         {TW_BT_INVERT, .parent = 1}),
                   "node 1 (loop) is on or under a cycle");
    assert_refused(NODES({TW_BT_INVERT, .parent = 1}, {.kind = TW_BT_INVERT}), "cycle");
    assert_refused(NODES({.kind = TW_BT_SEQUENCE}, PATROL(5)), "parent that is missing");
    assert_refused(NODES({.kind = TW_BT_SEQUENCE}, {0}), "node 1 (unnamed) is missing");
    assert_refused(NODES({.kind = TW_BT_INVERT}), "one child");
    assert_refused(NODES(PATROL(0), PATROL(0)), "is a leaf");
    assert_refused(NODES({.kind = TW_BT_ACTION}), "no function");
    tw_bt_node chain[TW_BT_MAX_DEPTH + 1];
    for (uint32_t i = 0; i < COUNT_OF(chain); i++) {
        chain[i] = (tw_bt_node){TW_BT_SEQUENCE, .parent = i ? i - 1 : 0};
    }
    tw_bt *tree;
    assert_status(tw_bt_create(chain, COUNT_OF(chain), NULL, &tree, NULL), TW_TOO_LARGE);
}

static void the_picture_marks_what_is_running(void **state) {
    (void)state;
    tw_bt *tree = tree_of(NODES({.kind = TW_BT_SELECTOR}, DANGER(0), PATROL(0)));
    uint32_t memory[3] = {0};
    tw_bt_tick(tree, memory, &(guard){0});
    char text[400];
    tw_bt_write_dot(tree, memory, text, sizeof text);
    assert_non_null(strstr(text, "1 [label=\"condition\\n\"]\n  0 -> 1"));
    assert_non_null(strstr(text, "2 [label=\"patrol\\naction\\n\" style=filled]"));
    tw_bt_destroy(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_abandoned_action_is_halted_once_under_any_wrapper),
        cmocka_unit_test(agents_that_share_a_tree_keep_their_own_time),
        cmocka_unit_test(only_the_reactive_forms_look_back),
        cmocka_unit_test(a_parallel_ends_as_soon_as_its_result_is_known),
        cmocka_unit_test(each_decorator_does_as_it_says),
        cmocka_unit_test(a_malformed_tree_is_refused_by_name),
        cmocka_unit_test(the_picture_marks_what_is_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
