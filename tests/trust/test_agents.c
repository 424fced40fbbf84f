// What holds for every agent of every game.
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

#include <tilewit/tilewit.h>

enum {
    LEAD_STEPS = 8,
    LATER_STEPS = 10,
    SLOWER = 4, // how many more steps a game in real time is given
};

// The linker sends malloc and calloc here, to catch code that goes round the caller's allocator.
// NOLINTBEGIN(bugprone-reserved-identifier)
static size_t heap_calls;
void *__real_malloc(size_t bytes);
void *__real_calloc(size_t count, size_t bytes);

void *__wrap_malloc(size_t bytes) {
    heap_calls++;
    return __real_malloc(bytes);
}

void *__wrap_calloc(size_t count, size_t bytes) {
    heap_calls++;
    return __real_calloc(count, bytes);
}
// NOLINTEND(bugprone-reserved-identifier)

// Games list their quickest agents first.
static const char *first_agent(const tw_game *game, tw_side side) {
    const tw_agent_kind *kind = game->agents;
    while (!(kind->sides >> side & 1)) {
        kind++;
    }
    return kind->name;
}

static void for_each_agent(void (*check)(const tw_rules *rules, const tw_seating *seating)) {
    for (uint32_t i = 0; tw_game_at(i); i++) {
        tw_rules *rules = NULL;
        assert_ok(tw_rules_create(tw_game_at(i), NULL, &rules, NULL));
        for (const tw_agent_kind *kind = tw_game_at(i)->agents; kind->name; kind++) {
            bool is_first_side = kind->sides >> TW_SIDE_AGENT & 1;
            const char *other =
                first_agent(tw_game_at(i), is_first_side ? TW_SIDE_AGAINST : TW_SIDE_AGENT);
            print_message("%s %s\n", tw_game_at(i)->name, kind->name);
            check(rules,
                  &(tw_seating){TW_SIZED(tw_seating), .agent = is_first_side ? kind->name : other,
                                .against = is_first_side ? other : kind->name});
        }
        tw_rules_destroy(rules);
    }
}

static void play(tw_session *session, uint32_t steps) {
    size_t before = heap_calls;
    for (; steps > 0 && tw_session_progress(session).outcome == TW_PLAYING; steps--) {
        assert_ok(tw_session_step(session));
    }
    assert_int_equal(heap_calls, before);
}

static void *snapshot_of(const tw_session *session, size_t *size) {
    *size = tw_session_save(session, NULL, 0);
    void *snapshot = malloc(*size);
    assert_int_equal(tw_session_save(session, snapshot, *size), *size);
    return snapshot;
}

static void play_into_a_game(tw_session *session, uint32_t steps) {
    uint64_t number = 0;
    do {
        assert_true(number < 20);
        assert_ok(tw_session_start(session, 7, number++));
        play(session, steps);
    } while (tw_session_progress(session).outcome != TW_PLAYING);
}

// The copy is in the middle of another game, so whatever a snapshot lacks is wrong there.
static void check_snapshot(const tw_rules *rules, const tw_seating *seating) {
    tw_session *first = NULL;
    tw_session *copy = NULL;
    assert_ok(tw_session_create(rules, seating, NULL, &first, NULL));
    assert_ok(tw_session_create(rules, seating, NULL, &copy, NULL));
    uint32_t pace = tw_rules_game(rules)->ticks_per_second(tw_rules_data(rules)) ? SLOWER : 1;
    play_into_a_game(first, LEAD_STEPS * pace);
    play(copy, 3);
    size_t size = 0;
    void *snapshot = snapshot_of(first, &size);
    assert_ok(tw_session_load(copy, snapshot, size));
    free(snapshot);

    tw_game_shape shape = tw_rules_shape(rules);
    for (uint32_t step = 0; step < LATER_STEPS * pace; step++) {
        play(first, 1);
        play(copy, 1);
        for (uint32_t seat = 0; seat < shape.seat_count; seat++) {
            assert_int_equal(tw_session_last_action(copy, seat),
                             tw_session_last_action(first, seat));
        }
        assert_memory_equal(tw_session_state(copy), tw_session_state(first), shape.state_size);
    }
    tw_session_destroy(copy);
    tw_session_destroy(first);
}

static void a_snapshot_goes_on_alike_and_no_step_allocates(void **state) {
    (void)state;
    for_each_agent(check_snapshot);
}

// Calls `make` with each allocation failing in turn. All that it allocates must come through.
static void check_failures(tw_status (*make)(const void *, const void *, const tw_allocator *),
                           const void *source, const void *options) {
    for (size_t fail_at = 1;; fail_at++) {
        allocation_log log = {.fail_at = fail_at};
        tw_allocator allocator = logging_allocator(&log);
        size_t before = heap_calls;
        tw_status status = make(source, options, &allocator);
        assert_int_equal(log.live_bytes, 0);
        if (log.calls < fail_at) {
            assert_ok(status);
            assert_int_equal(heap_calls - before, log.calls);
            return;
        }
        assert_status(status, TW_NO_MEMORY);
    }
}

static tw_status make_session(const void *rules, const void *seating,
                              const tw_allocator *allocator) {
    tw_session *session = NULL;
    tw_status status = tw_session_create(rules, seating, allocator, &session, NULL);
    tw_session_destroy(session);
    return status;
}

static tw_status make_rules(const void *game, const void *level, const tw_allocator *allocator) {
    tw_rules *rules = NULL;
    tw_setup setup = {TW_SIZED(tw_setup), .level = level, .allocator = allocator};
    tw_status status = tw_rules_create(game, &setup, &rules, NULL);
    tw_rules_destroy(rules);
    return status;
}

static void check_session_failures(const tw_rules *rules, const tw_seating *seating) {
    check_failures(make_session, rules, seating);
}

static void each_failed_allocation_is_a_status_and_leaks_nothing(void **state) {
    (void)state;
    // Small, since Platformer finds its graph anew each time. Some games take no level.
    const char *text = "P..E\n####\n";
    tw_level *level = NULL;
    assert_ok(tw_level_read(text, strlen(text), NULL, &level, NULL));
    for (uint32_t i = 0; tw_game_at(i); i++) {
        bool takes_it = make_rules(tw_game_at(i), level, NULL) == TW_OK;
        check_failures(make_rules, tw_game_at(i), takes_it ? level : NULL);
    }
    tw_level_destroy(level);
    for_each_agent(check_session_failures);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_goes_on_alike_and_no_step_allocates),
        cmocka_unit_test(each_failed_allocation_is_a_status_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
