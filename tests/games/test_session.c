#include "games/race.h"

#include <stdlib.h>
#include <string.h>

static void bad_settings_and_names_are_refused_with_their_cause(void **state) {
    (void)state;
    const struct {
        tw_setting setting;
        tw_status status;
        const char *message;
    } cases[] = {
        {{"length", 1001}, TW_BAD_ARGUMENT, "length must be from 1 to 1000, not 1001"},
        {{"speed", 1}, TW_BAD_ARGUMENT, "race has no option 'speed'"},
        {{"LENGTH", 2}, TW_BAD_INPUT, "the track is too short"},
    };
    tw_error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tw_rules *rules;
        tw_setup setup = {TW_SIZED(tw_setup), .settings = &cases[i].setting, .setting_count = 1};
        assert_status(tw_rules_create(&race_game, &setup, &rules, &error), cases[i].status);
        assert_string_equal(error.message, cases[i].message);
        assert_null(rules);
    }
    race_table table = open_race(" Dice , cheat", NULL);
    assert_string_equal(tw_session_player(table.session, 0), "dice");
    tw_session *other;
    tw_seating seating = {TW_SIZED(tw_seating), .against = "cheat"};
    assert_status(tw_session_create(table.rules, &seating, NULL, &other, &error), TW_BAD_ARGUMENT);
    assert_string_equal(error.message, "race has no opponent 'cheat'; it has dice, walker");
    close_race(table);
}

static void a_game_starts_the_same_whoever_plays_and_whatever_came_before(void **state) {
    (void)state;
    race_table used = open_race("dice", "dice");
    uint32_t starts_seen = 0;
    for (uint64_t number = 0; number < 60; number++) {
        race_table fresh = open_race("walker", "walker");
        assert_ok(tw_session_start(used.session, 7, number));
        assert_ok(tw_session_start(fresh.session, 7, number));
        race_state start = state_of(fresh.session);
        assert_memory_equal(tw_session_state(used.session), &start, sizeof start);
        starts_seen |= 1U << (3 * start.places[0] + start.places[1]);
        play_to_the_end(used.session);
        close_race(fresh);
    }
    assert_int_equal(starts_seen, 0x1FF);
    close_race(used);
}

static void a_person_waits_unless_told_and_has_an_adviser(void **state) {
    (void)state;
    race_table table = open_race(TW_PERSON, NULL);
    tw_session *session = table.session;
    uint32_t start = state_of(session).places[0];
    assert_ok(tw_session_step(session));
    assert_int_equal(state_of(session).places[0], start);
    assert_int_equal(tw_session_advice(session, 0), RACE_WALK);

    tw_input input = {TW_SIZED(tw_input), .buttons = 1U << TW_BUTTON_FIRE};
    assert_int_equal(tw_session_action_for(session, 0, &input), TW_NO_ACTION);
    input.buttons = 1U << TW_BUTTON_JUMP;
    assert_ok(tw_session_set_action(session, 0, tw_session_action_for(session, 0, &input)));
    assert_ok(tw_session_step(session));
    assert_int_equal(state_of(session).places[0], start + 2);
    assert_status(tw_session_set_action(session, 0, RACE_LEAP), TW_ILLEGAL_ACTION);
    assert_status(tw_session_set_action(session, 0, TW_NO_ACTION), TW_ILLEGAL_ACTION);

    assert_true(tw_session_has_choice(session, 0));
    play_to_the_end(session);
    assert_false(tw_session_has_choice(session, 0));
    assert_status(tw_session_step(session), TW_ILLEGAL_ACTION);
    close_race(table);
}

static void an_agent_cannot_break_the_rules(void **state) {
    (void)state;
    race_table table = open_race("cheat", NULL);
    assert_ok(tw_session_step(table.session));
    race_state before = state_of(table.session);
    assert_status(tw_session_step(table.session), TW_ILLEGAL_ACTION);
    assert_memory_equal(tw_session_state(table.session), &before, sizeof before);
    close_race(table);
}

static void a_scene_holds_one_view_and_the_thoughts_asked_for(void **state) {
    (void)state;
    race_table table = open_race("walker", "dice");
    tw_scene *scene;
    assert_ok(tw_scene_create(NULL, &scene));
    assert_ok(tw_session_describe(table.session, 1, 3, scene));
    assert_string_equal(scene->lines[0].text, "Seat 1");
    assert_int_equal(scene->mark_count, 2);
    assert_ok(tw_session_describe(table.session, 0, 1U << TW_SIDE_AGENT, scene));
    tw_scene_add_mark(scene, (tw_mark){.cell = {20, 0}});
    assert_int_equal(scene->mark_count, 1);
    assert_int_equal(scene->marks[0].group, 1);
    tw_scene_destroy(scene);
    close_race(table);
}

static void a_model_reaches_the_agents(void **state) {
    (void)state;
    tw_rules *rules;
    tw_session *session;
    assert_ok(tw_rules_create(&race_game, NULL, &rules, NULL));
    assert_status(tw_rules_load_model(rules, "busy", 4, NULL), TW_BAD_INPUT);
    assert_ok(tw_rules_load_model(rules, "lazy", 4, NULL));
    assert_ok(tw_session_create(rules, NULL, NULL, &session, NULL));
    assert_ok(tw_session_step(session));
    assert_int_equal(tw_session_last_action(session, 0), RACE_WAIT);
    close_race((race_table){rules, session});
}

static void a_snapshot_goes_on_as_the_game_did(void **state) {
    (void)state;
    race_table first = open_race("dice", "dice");
    race_table second = open_race("dice", "dice");
    race_table unlike = open_race("walker", "dice");
    assert_ok(tw_session_start(first.session, 5, 9));
    assert_ok(tw_session_step(first.session));
    tw_session_think(first.session);
    size_t size = tw_session_save(first.session, NULL, 0);
    void *snapshot = calloc(size, 1);
    assert_int_equal(tw_session_save(first.session, snapshot, size - 1), size);
    assert_status(tw_session_load(second.session, snapshot, size), TW_BAD_ARGUMENT); // still blank
    assert_int_equal(tw_session_save(first.session, snapshot, size), size);
    assert_status(tw_session_load(unlike.session, snapshot, size), TW_BAD_ARGUMENT);
    assert_status(tw_session_load(second.session, snapshot, size - 1), TW_BAD_ARGUMENT);
    assert_ok(tw_session_load(second.session, snapshot, size));
    while (tw_session_step(first.session) == TW_OK) {
        assert_ok(tw_session_step(second.session));
        assert_memory_equal(tw_session_state(first.session), tw_session_state(second.session),
                            sizeof(race_state));
    }
    assert_true(state_of(second.session).turns > 10);
    assert_int_equal(tw_session_number(second.session), 9);
    free(snapshot);
    close_race(first);
    close_race(second);
    close_race(unlike);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_settings_and_names_are_refused_with_their_cause),
        cmocka_unit_test(a_game_starts_the_same_whoever_plays_and_whatever_came_before),
        cmocka_unit_test(a_person_waits_unless_told_and_has_an_adviser),
        cmocka_unit_test(an_agent_cannot_break_the_rules),
        cmocka_unit_test(a_scene_holds_one_view_and_the_thoughts_asked_for),
        cmocka_unit_test(a_model_reaches_the_agents),
        cmocka_unit_test(a_snapshot_goes_on_as_the_game_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
