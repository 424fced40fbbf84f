// The game through its table: placing, firing, what a seat may know, a person's input, and replays.
#include "support/check.h"

#include <tilewit/tilewit.h>

#include <stdlib.h>
#include <string.h>

typedef struct table {
    tw_rules *rules;
    tw_session *session;
} table;

static const tw_berth stacked[] = {{{0, 0}, 0}, {{0, 1}, 0}, {{0, 2}, 0}, {{0, 3}, 0}, {{0, 4}, 0}};

static table open_table(const char *agent, const char *against) {
    table at;
    assert_ok(tw_rules_create(tw_battleship_game(), NULL, &at.rules, NULL));
    tw_seating seating = {TW_SIZED(tw_seating), .agent = agent, .against = against};
    assert_ok(tw_session_create(at.rules, &seating, NULL, &at.session, NULL));
    return at;
}

static void close_table(table at) {
    tw_session_destroy(at.session);
    tw_rules_destroy(at.rules);
}

static uint32_t action_named(table at, const char *wanted) {
    for (uint32_t action = 0; action < tw_rules_shape(at.rules).action_count; action++) {
        char name[TW_ACTION_NAME_SIZE];
        tw_battleship_game()->name_action(tw_rules_data(at.rules), action, name);
        if (strcmp(name, wanted) == 0) {
            return action;
        }
    }
    fail_msg("no action is named %s", wanted);
    return 0;
}

static tw_status play(table at, const char *name) {
    tw_status status = tw_session_set_action(at.session, 0, action_named(at, name));
    return status == TW_OK ? tw_session_step(at.session) : status;
}

static void ships_are_placed_by_hand_taken_back_and_scattered(void **state) {
    (void)state;
    table at = open_table(TW_PERSON, "target");
    assert_status(play(at, "undo"), TW_ILLEGAL_ACTION);
    assert_status(play(at, "A1"), TW_ILLEGAL_ACTION);
    assert_status(play(at, "A7-across"), TW_ILLEGAL_ACTION);
    assert_ok(play(at, "A6-across"));
    assert_status(play(at, "A10-down"), TW_ILLEGAL_ACTION);
    assert_ok(play(at, "undo"));
    assert_ok(play(at, "A10-down"));
    assert_null(tw_battleship_layout(at.session, 0));
    assert_ok(play(at, "random"));
    const tw_berth *layout = tw_battleship_layout(at.session, 0);
    assert_memory_equal(layout, (&(tw_berth){{9, 0}, 1}), sizeof *layout);
    assert_ok(tw_fleet_check_layout(tw_battleship_fleet(at.rules), layout, 5));
    assert_int_equal(tw_session_progress(at.session).turns, 0);
    close_table(at);
}

static void a_repeated_shot_is_refused_and_the_game_goes_on(void **state) {
    (void)state;
    table at = open_table(TW_PERSON, "hunt");
    assert_ok(play(at, "random"));
    assert_ok(play(at, "E5"));
    assert_status(play(at, "E5"), TW_ILLEGAL_ACTION);
    assert_status(play(at, "wait"), TW_ILLEGAL_ACTION);
    assert_ok(play(at, "E6"));
    assert_int_equal(tw_session_progress(at.session).turns, 2);
    close_table(at);
}

// Both fleets are `stacked`. A seat that is late wastes its last shot.
static tw_outcome race(bool first_is_late, bool second_is_late) {
    table at = open_table(TW_PERSON, TW_PERSON);
    assert_ok(tw_session_set_action(at.session, 1, action_named(at, "A1-across")));
    assert_ok(play(at, "A1-across"));
    static const char *const steps[] = {
        "B1-across", "C1-across", "D1-across", "E1-across", "A1", "A2", "A3", "A4", "A5", "B1",
        "B2",        "B3",        "B4",        "C1",        "C2", "C3", "D1", "D2", "D3", "E1"};
    for (size_t step = 0; step < COUNT_OF(steps); step++) {
        assert_ok(tw_session_set_action(at.session, 1, action_named(at, steps[step])));
        assert_ok(play(at, steps[step]));
    }
    assert_ok(tw_session_set_action(at.session, 1, action_named(at, second_is_late ? "J1" : "E2")));
    assert_ok(play(at, first_is_late ? "J1" : "E2"));
    tw_game_progress ending = tw_session_progress(at.session);
    assert_int_equal(ending.turns, 17);
    close_table(at);
    return ending.outcome;
}

static void the_first_to_sink_a_fleet_wins(void **state) {
    (void)state;
    assert_int_equal(race(false, true), TW_WON);
    assert_int_equal(race(true, false), TW_LOST);
    assert_int_equal(race(false, false), TW_DRAWN);
    assert_int_equal(race(true, true), TW_PLAYING);
}

static void an_observation_tells_nothing_of_the_hidden_layout(void **state) {
    (void)state;
    table at = open_table("hunt", TW_PERSON);
    size_t size = tw_rules_shape(at.rules).observation_size;
    char *seen = calloc(2, size);
    tw_berth layout[5];
    memcpy(layout, stacked, sizeof layout);
    for (size_t game = 0; game < 2; game++, layout[4].cell.x = 8) {
        assert_ok(tw_session_start(at.session, 1, 0));
        assert_ok(tw_battleship_deploy(at.session, 1, layout));
        assert_memory_equal(tw_battleship_layout(at.session, 1), layout, sizeof layout);
        tw_battleship_game()->observe(tw_rules_data(at.rules), tw_session_state(at.session), 0,
                                      seen + game * size);
    }
    assert_memory_equal(seen, seen + size, size);
    free(seen);
    close_table(at);
}

static void every_agent_meets_the_same_layouts(void **state) {
    (void)state;
    table by_hand = open_table(TW_PERSON, "target");
    table by_agent = open_table("random", "density");
    assert_ok(tw_battleship_deploy(by_hand.session, 0, stacked));
    assert_ok(tw_session_step(by_agent.session));
    assert_memory_equal(tw_battleship_layout(by_hand.session, 1),
                        tw_battleship_layout(by_agent.session, 1), sizeof stacked);
    close_table(by_hand);
    close_table(by_agent);
}

static double mean_shots(const char *agent) {
    table at = open_table(agent, "target");
    tw_match_totals totals = {0};
    assert_ok(tw_match_play(at.session, 1, 0, 300, &totals));
    assert_int_equal(totals.wins, 300);
    close_table(at);
    return tw_match_mean_turns(&totals).value;
}

// Shots at random end with the last of 17 cells among 100.
static void the_easy_agents_take_their_expected_shots(void **state) {
    (void)state;
    assert_near(mean_shots("random"), 17 * 101 / 18.0, 0.8);
    assert_near(mean_shots("casual"), 59.6, 2.5);
}

static uint32_t pressing(table at, tw_button button, int32_t x, int32_t y, uint32_t rotations) {
    tw_input input = {TW_SIZED(tw_input), 1U << button, {x, y}, rotations};
    return tw_session_action_for(at.session, 0, &input);
}

static void the_cursor_places_on_the_left_and_fires_on_the_right(void **state) {
    (void)state;
    table at = open_table(TW_PERSON, "target");
    assert_int_equal(pressing(at, TW_BUTTON_FIRE, 10, 2, 0), action_named(at, "B6-across"));
    assert_int_equal(pressing(at, TW_BUTTON_FIRE, 10, 2, 1), action_named(at, "B10-down"));
    assert_int_equal(pressing(at, TW_BUTTON_FIRE, 13, 2, 0), TW_NO_ACTION);
    assert_int_equal(pressing(at, TW_BUTTON_AUTO, 0, 0, 0), action_named(at, "random"));
    assert_ok(play(at, "random"));
    assert_int_equal(pressing(at, TW_BUTTON_FIRE, 13, 2, 0), action_named(at, "B1"));
    assert_int_equal(pressing(at, TW_BUTTON_FIRE, 10, 2, 0), TW_NO_ACTION);
    assert_ok(play(at, "B1"));
    tw_scene *scene;
    assert_ok(tw_scene_create(NULL, &scene));
    assert_ok(tw_session_describe(at.session, 0, 0, scene));
    assert_ok(tw_session_preview(at.session, 0, &(tw_input){TW_SIZED(tw_input), .cursor = {13, 2}},
                                 scene));
    assert_string_equal(scene->lines[scene->line_count - 1].text, "B1 has been shot already.");
    tw_scene_destroy(scene);
    close_table(at);
}

static void a_duel_replays_and_resumes_from_a_snapshot(void **state) {
    (void)state;
    table at = open_table("expert", "random");
    tw_recorder *recorder;
    assert_ok(tw_recorder_create(at.session, NULL, &recorder));
    static char snapshot[1 << 16];
    size_t size = 0;
    while (tw_session_progress(at.session).outcome == TW_PLAYING) {
        if (tw_session_progress(at.session).turns == 10) {
            size = tw_session_save(at.session, snapshot, sizeof snapshot);
            assert_in_range(size, 1, sizeof snapshot);
        }
        assert_ok(tw_session_step(at.session));
        assert_ok(tw_recorder_add(recorder));
    }
    size_t state_size = tw_rules_shape(at.rules).state_size;
    void *ending = memcpy(malloc(state_size), tw_session_state(at.session), state_size);
    assert_ok(tw_session_load(at.session, snapshot, size));
    while (tw_session_progress(at.session).outcome == TW_PLAYING) {
        assert_ok(tw_session_step(at.session));
    }
    assert_memory_equal(tw_session_state(at.session), ending, state_size);
    tw_text text;
    assert_ok(tw_recorder_text(recorder, &text));
    tw_replay *replay;
    assert_ok(tw_replay_read(text.start, text.length, NULL, NULL, &replay, NULL));
    assert_int_equal(tw_replay_ending(replay).turns, tw_session_progress(at.session).turns);
    tw_replay_destroy(replay);
    free(ending);
    tw_recorder_destroy(recorder);
    close_table(at);
}

static void fleets_that_cannot_fit_are_refused(void **state) {
    (void)state;
    static const struct {
        tw_setting settings[2];
        const char *message;
    } cases[] = {
        {{{"rows", 4}, {"cols", 4}}, "the fleet cannot fit on 4 rows by 4 columns"},
        {{{"rows", 2}, {"apart", 1}},
         "the fleet cannot fit on 2 rows by 10 columns with its ships apart"},
        {{{"boats", 20}, {"cruisers", 9}}, "the fleet has 33 ships, but must have from 1 to 32"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        tw_setup setup = {TW_SIZED(tw_setup), 2, .settings = cases[at].settings};
        tw_rules *rules;
        tw_error error;
        assert_status(tw_rules_create(tw_battleship_game(), &setup, &rules, &error), TW_BAD_INPUT);
        assert_string_equal(error.message, cases[at].message);
    }
}

static void another_games_rules_are_refused(void **state) {
    (void)state;
    table at = {0};
    assert_ok(tw_rules_create(tw_game_named("bomber"), NULL, &at.rules, NULL));
    assert_ok(tw_session_create(at.rules, NULL, NULL, &at.session, NULL));
    tw_battleship_position position = {TW_SIZED(tw_battleship_position)};
    assert_null(tw_battleship_fleet(at.rules));
    assert_null(tw_battleship_layout(at.session, 0));
    assert_status(tw_battleship_opening(at.rules, &position), TW_BAD_ARGUMENT);
    assert_status(tw_battleship_deploy(at.session, 0, (tw_berth[5]){0}), TW_BAD_ARGUMENT);
    close_table(at);
}

static void failed_allocations_leak_nothing(void **state) {
    (void)state;
    tw_status status = TW_NO_MEMORY;
    for (size_t fail_at = 1; status == TW_NO_MEMORY; fail_at++) {
        allocation_log log = {.fail_at = fail_at};
        tw_allocator allocator = logging_allocator(&log);
        table at = {0};
        tw_setup setup = {TW_SIZED(tw_setup), .allocator = &allocator};
        status = tw_rules_create(tw_battleship_game(), &setup, &at.rules, NULL);
        if (status == TW_OK) {
            status = tw_session_create(at.rules, NULL, &allocator, &at.session, NULL);
        }
        close_table(at);
        assert_int_equal(log.live_bytes, 0);
    }
    assert_ok(status);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ships_are_placed_by_hand_taken_back_and_scattered),
        cmocka_unit_test(a_repeated_shot_is_refused_and_the_game_goes_on),
        cmocka_unit_test(the_first_to_sink_a_fleet_wins),
        cmocka_unit_test(an_observation_tells_nothing_of_the_hidden_layout),
        cmocka_unit_test(every_agent_meets_the_same_layouts),
        cmocka_unit_test(the_easy_agents_take_their_expected_shots),
        cmocka_unit_test(the_cursor_places_on_the_left_and_fires_on_the_right),
        cmocka_unit_test(a_duel_replays_and_resumes_from_a_snapshot),
        cmocka_unit_test(fleets_that_cannot_fit_are_refused),
        cmocka_unit_test(another_games_rules_are_refused),
        cmocka_unit_test(failed_allocations_leak_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
