#include "seek/table.h"

#include "../../games/seek/seeker.h"

#define LOOP "....../.####./.####./.####./......"

// A second seeker's mind is shown the same observations, so that its beliefs can be read.
static void check_truth_is_kept_in(tw_session *session, uint64_t games) {
    const seek_rules *rules = tw_rules_data(tw_session_rules(session));
    void *agent;
    assert_ok(seek_seeker_create(rules, SEEK_PLANNER, NULL, &agent));
    seek_seeker *seeker = agent;
    for (uint64_t game = 0; game < games; game++) {
        assert_ok(tw_session_start(session, 3, game));
        seek_seeker_start(agent, (tw_random){0});
        while (tw_session_progress(session).outcome == TW_PLAYING) {
            seek_state seen;
            seek_observe(rules, state_of(session), 0, &seen);
            seek_update_beliefs(seeker, &seen);
            for (uint32_t hider = 0; hider < rules->hider_count; hider++) {
                assert_true(
                    seek_is_found(&seen, hider) ||
                    tw_belief_chance(seeker->beliefs[hider], state_of(session)->hiders[hider]) > 0);
            }
            assert_int_equal(seeker->memory.recoveries, 0);
            assert_ok(tw_session_step(session));
            assert_ok(tw_session_step(session));
        }
    }
    seek_seeker_destroy(agent);
    close_table(session);
}

static void check_truth_is_kept(const char *against, const tw_setting *settings) {
    check_truth_is_kept_in(open_table(NULL, "wander", against, settings), 25);
}

static void the_true_cell_is_never_ruled_out(void **state) {
    (void)state;
    check_truth_is_kept("shy", NULL);
    check_truth_is_kept("still,wander,shy",
                        SETTINGS({"hiders", 3}, {"seekers", 2}, {"footsteps", 6}));
    check_truth_is_kept("wander,shy", SETTINGS({"hiders", 2}, {"obstacles", 9}, {"footsteps", 9},
                                               {"full-view", 1}, {"radius", 3}));
}

static void the_true_cell_is_never_ruled_out_in_any_world(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        plain_world world;
        const tw_setting *settings = SETTINGS({"hiders", 2}, {"obstacles", (int64_t)seed % 3},
                                              {"footsteps", (int64_t)seed % 5},
                                              {"full-view", (int64_t)seed % 2}, {"radius", 2});
        check_truth_is_kept_in(open_random_table(&world, seed, "wander", "wander,shy", settings),
                               2);
        destroy_plain_world(&world);
    }
}

// An action that the rules forbid would fail the match.
static void every_agent_keeps_the_rules_in_any_world(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        plain_world world;
        tw_session *session = open_random_table(
            &world, seed, seed % 4 ? "greedy" : "planner", seed % 5 ? "shy" : "evader",
            SETTINGS({"seekers", 1 + (int64_t)seed % 3 / 2}, {"obstacles", (int64_t)seed % 7 / 2},
                     {"radius", 1}, {"turns", seed % 4 && seed % 5 ? 60 : 5}));
        assert_int_equal(play_games(session, 1).games, 1);
        close_table(session);
        destroy_plain_world(&world);
    }
}

static void seekers_find_a_still_hider_on_every_layout_and_upstairs(void **state) {
    (void)state;
    // A round tour: up by one link, and down by the other.
    const tw_grid_link links[] = {{{0, 0}, {2, 5}, .is_one_way = 1},
                                  {{0, 3}, {2, 2}, .is_one_way = 1}};
    for (tw_layout layout = 0; tw_layout_name(layout); layout++) {
        tw_topology topology = {TW_SIZED(tw_topology), .layout = layout};
        tw_session *session =
            open_table_on(&topology, NULL, "greedy", "still", SETTINGS({"turns", 200}));
        assert_int_equal(play_games(session, 20).wins, 20);
        close_table(session);
        topology = (tw_topology){TW_SIZED(tw_topology), .layout = layout, .floor_height = 3,
                                 .links = links, .link_count = 2};
        for (int kind = 0; kind < 2; kind++) {
            session =
                open_table_on(&topology, ".../.../.../.../.../...", kind ? "planner" : "greedy",
                              "still", SETTINGS({"radius", 1}, {"turns", 40}));
            assert_int_equal(play_games(session, 4).wins, 4);
            close_table(session);
        }
    }
}

// Each floor is a corridor that the seeker sees at a glance, with stairs at both ends.
static void the_evader_takes_the_stairs_in_time(void **state) {
    (void)state;
    const tw_grid_link links[] = {{.from = {0, 0}, .to = {0, 1}}, {.from = {4, 0}, .to = {4, 1}}};
    tw_topology house = {TW_SIZED(tw_topology), .layout = TW_LAYOUT_HEX_ODD_R, .floor_height = 1,
                         .links = links, .link_count = 2};
    tw_session *session = open_table_on(&house, "..P../..E..", "planner", "evader", NULL);
    assert_int_equal(play_games(session, 3).wins, 0);
    close_table(session);
    session = open_table_on(&house, ".PP../..E..", "planner", "evader", NULL);
    assert_int_equal(play_games(session, 3).wins, 3);
    close_table(session);
}

static void no_seeker_gets_stuck_stepping_back_and_forth(void **state) {
    (void)state;
    tw_session *session = open_table(NULL, "greedy", "still", SETTINGS({"turns", 200}));
    assert_int_equal(play_games(session, 300).wins, 300);
    close_table(session);
    session = open_table(NULL, "planner", "still", SETTINGS({"turns", 200}));
    tw_match_totals totals = play_games(session, 60);
    assert_int_equal(totals.wins, 60);
    assert_true(tw_match_mean_turns(&totals).value < 14);
    close_table(session);
}

static void the_evader_escapes_one_seeker_on_a_loop_but_never_two(void **state) {
    (void)state;
    tw_session *session =
        open_table("P...../.####./.####./.####./.....E", "planner", "evader", NULL);
    assert_int_equal(play_games(session, 5).wins, 0);
    close_table(session);
    session = open_table(LOOP, "planner", "evader", SETTINGS({"seekers", 2}, {"apart", 1}));
    assert_int_equal(play_games(session, 20).wins, 20);
    close_table(session);
    session = open_table(NULL, "planner", "evader",
                         SETTINGS({"seekers", 2}, {"turns", 100}, {"apart", 1}));
    assert_int_equal(play_games(session, 8).wins, 8);
    close_table(session);
}

static void every_option_plays_and_a_snapshot_replays_the_same(void **state) {
    (void)state;
    tw_session *session =
        open_table(NULL, "planner,greedy", "evader,wander,shy",
                   SETTINGS({"seekers", 2}, {"hiders", 3}, {"obstacles", 4}, {"footsteps", 5},
                            {"full-view", 1}, {"radius", 2}, {"apart", 1}, {"turns", 12}));
    tw_scene *scene;
    assert_ok(tw_scene_create(NULL, &scene));
    for (int step = 0; step < 5; step++) {
        assert_ok(tw_session_step(session));
        assert_ok(tw_session_describe(session, (uint32_t)step, 3, scene));
    }
    size_t size = tw_session_save(session, NULL, 0);
    void *snapshot = malloc(size);
    assert_int_equal(tw_session_save(session, snapshot, size), size);
    seek_state endings[2];
    for (size_t round = 0; round < 2; round++) {
        while (tw_session_progress(session).outcome == TW_PLAYING) {
            assert_ok(tw_session_step(session));
        }
        endings[round] = *state_of(session);
        assert_ok(tw_session_load(session, snapshot, size));
    }
    assert_memory_equal(&endings[0], &endings[1], sizeof *endings);
    free(snapshot);
    tw_scene_destroy(scene);
    close_table(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_true_cell_is_never_ruled_out),
        cmocka_unit_test(the_true_cell_is_never_ruled_out_in_any_world),
        cmocka_unit_test(every_agent_keeps_the_rules_in_any_world),
        cmocka_unit_test(seekers_find_a_still_hider_on_every_layout_and_upstairs),
        cmocka_unit_test(the_evader_takes_the_stairs_in_time),
        cmocka_unit_test(no_seeker_gets_stuck_stepping_back_and_forth),
        cmocka_unit_test(the_evader_escapes_one_seeker_on_a_loop_but_never_two),
        cmocka_unit_test(every_option_plays_and_a_snapshot_replays_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
