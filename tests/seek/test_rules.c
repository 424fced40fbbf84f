#include "seek/table.h"

static void play_turn(tw_session *session, uint32_t seeker, uint32_t hider) {
    assert_false(tw_session_has_choice(session, 1));
    assert_ok(tw_session_set_action(session, 0, seeker));
    assert_ok(tw_session_step(session));
    assert_false(tw_session_has_choice(session, 0));
    assert_ok(tw_session_set_action(session, 1, hider));
    assert_ok(tw_session_step(session));
}

static void the_look_comes_after_both_sides_have_stepped(void **state) {
    (void)state;
    tw_session *session = open_table("P../.E./...", TW_PERSON, TW_PERSON, SETTINGS({"turns", 2}));
    assert_false(tw_session_is_legal(session, 0, TW_SEEK_UP));
    play_turn(session, TW_SEEK_RIGHT, TW_SEEK_RIGHT);
    assert_int_equal(tw_session_progress(session).outcome, TW_PLAYING);
    play_turn(session, TW_SEEK_STAY, TW_SEEK_STAY);
    assert_int_equal(tw_session_progress(session).outcome, TW_LOST);
    assert_ok(tw_session_start(session, 0, 0));
    play_turn(session, TW_SEEK_STAY, TW_SEEK_STAY);
    play_turn(session, TW_SEEK_DOWN, TW_SEEK_STAY);
    assert_int_equal(tw_session_progress(session).outcome, TW_WON);
    assert_int_equal(tw_session_progress(session).turns, 2);
    close_table(session);
}

static void the_first_look_counts_and_every_hider_must_be_found(void **state) {
    (void)state;
    tw_session *session = open_table("P../.E./...", NULL, NULL, SETTINGS({"full-view", 1}));
    assert_int_equal(tw_session_progress(session).outcome, TW_WON);
    assert_int_equal(tw_session_progress(session).turns, 0);
    close_table(session);
    session = open_table("P.E#E", "greedy", "still", NULL);
    assert_int_equal(state_of(session)->found, 1);
    assert_int_equal(play_games(session, 1).turns, 30);
    close_table(session);
}

static void unmarked_starts_are_distinct_and_uniform(void **state) {
    (void)state;
    tw_session *session = open_table("...", "wander", "still", NULL);
    int counts[3][3] = {{0}};
    for (uint64_t game = 0; game < 6000; game++) {
        assert_ok(tw_session_start(session, 1, game));
        counts[state_of(session)->seekers[0].x][state_of(session)->hiders[0].x]++;
    }
    for (int pair = 0; pair < 9; pair++) {
        assert_in_range(counts[pair / 3][pair % 3], pair % 4 ? 880 : 0, pair % 4 ? 1120 : 0);
    }
    close_table(session);
}

static void a_seeker_observes_nothing_of_a_hidden_hider(void **state) {
    (void)state;
    const char *const maps[] = {"P../.E./...", "P../.../..E"};
    seek_state seen[2];
    for (size_t map = 0; map < 2; map++) {
        tw_session *session = open_table(maps[map], NULL, NULL, NULL);
        assert_ok(tw_session_start(session, map, 0));
        tw_seek_game()->observe(tw_rules_data(tw_session_rules(session)), state_of(session), 0,
                                &seen[map]);
        close_table(session);
    }
    assert_memory_equal(&seen[0], &seen[1], sizeof *seen);
}

static void footsteps_travel_round_walls(void **state) {
    (void)state;
    tw_session *session =
        open_table("P#E./.#../....", TW_PERSON, TW_PERSON, SETTINGS({"footsteps", 6}));
    play_turn(session, TW_SEEK_STAY, TW_SEEK_STAY);
    assert_int_equal(state_of(session)->heard[0][0], TW_SILENCE);
    play_turn(session, TW_SEEK_STAY, TW_SEEK_RIGHT);
    assert_int_equal(state_of(session)->heard[0][0], TW_SILENCE);
    play_turn(session, TW_SEEK_STAY, TW_SEEK_DOWN);
    assert_in_range(state_of(session)->heard[0][0], 5, 7);
    close_table(session);
}

static void shy_keeps_to_its_scores_and_ties(void **state) {
    (void)state;
    static const struct {
        const char *rows;
        uint32_t action;
    } cases[] = {
        {"P../.E./...", TW_SEEK_DOWN},        // unseen; ties with right
        {"P####/#..E./###.#", TW_SEEK_DOWN},  // seen from the fewest cells
        {"P####/##.E./#####", TW_SEEK_RIGHT}, // further from the seeker
        {"P../#E#", TW_SEEK_UP},              // it must step, even into view
        {"P#/#E", TW_SEEK_STAY},
    };
    for (size_t item = 0; item < COUNT_OF(cases); item++) {
        tw_session *session = open_table(cases[item].rows, TW_PERSON, "shy", NULL);
        assert_ok(tw_session_step(session));
        assert_ok(tw_session_step(session));
        assert_int_equal(tw_session_last_action(session, 1), cases[item].action);
        close_table(session);
    }
}

static tw_status make_game(const tw_allocator *allocator, void *context) {
    tw_setup setup = {TW_SIZED(tw_setup), .settings = SETTINGS({"seekers", 2}), .setting_count = 1,
                      .allocator = allocator, .topology = context};
    tw_seating seating = {TW_SIZED(tw_seating), .agent = "greedy,planner", .against = "evader"};
    tw_rules *rules = NULL;
    tw_session *session = NULL;
    tw_status status = tw_rules_create(tw_seek_game(), &setup, &rules, NULL);
    status =
        status == TW_OK ? tw_session_create(rules, &seating, allocator, &session, NULL) : status;
    tw_session_destroy(session);
    tw_rules_destroy(rules);
    return status;
}

static void failed_allocations_leak_nothing(void **state) {
    (void)state;
    check_failed_allocations(make_game, NULL);
    tw_topology topology = {TW_SIZED(tw_topology),
                            .layout = TW_LAYOUT_HEX_EVEN_Q,
                            .links = &(tw_grid_link){{1, 1}, {11, 9}, .is_one_way = 1},
                            .link_count = 1,
                            .fences = &(tw_fence){{1, 1}, {1, 2}, 0},
                            .fence_count = 1};
    check_failed_allocations(make_game, &topology);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_look_comes_after_both_sides_have_stepped),
        cmocka_unit_test(the_first_look_counts_and_every_hider_must_be_found),
        cmocka_unit_test(unmarked_starts_are_distinct_and_uniform),
        cmocka_unit_test(a_seeker_observes_nothing_of_a_hidden_hider),
        cmocka_unit_test(footsteps_travel_round_walls),
        cmocka_unit_test(shy_keeps_to_its_scores_and_ties),
        cmocka_unit_test(failed_allocations_leak_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
