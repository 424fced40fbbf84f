#include "arena.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static tw_rules *rules_of_stage(int64_t stage, const tw_allocator *allocator, tw_status *status) {
    tw_rules *rules = NULL;
    tw_setup setup = {TW_SIZED(tw_setup), .settings = &(tw_setting){"stage", stage},
                      .setting_count = 1, .allocator = allocator};
    *status = tw_rules_create(tw_platformer_game(), &setup, &rules, NULL);
    return rules;
}

static tw_session *session_of(const tw_rules *rules, const char *agent, const char *against) {
    tw_session *session;
    assert_ok(tw_session_create(
        rules, &(tw_seating){TW_SIZED(tw_seating), .agent = agent, .against = against}, NULL,
        &session, NULL));
    return session;
}

static tw_estimate player_wins(const tw_rules *rules, const char *against, uint64_t games) {
    tw_session *session = session_of(rules, "rusher", against);
    tw_match_totals totals = {0};
    assert_ok(tw_match_play(session, 77, 0, games, &totals));
    tw_session_destroy(session);
    return tw_match_win_rate(&totals);
}

static void the_squad_and_the_taught_learner_beat_the_classic_soldier(void **state) {
    (void)state;
    tw_status status;
    tw_rules *rules = rules_of_stage(1, NULL, &status);
    assert_true(player_wins(rules, "squad", 80).high < player_wins(rules, "fsm", 80).low);
    tw_estimate before = player_wins(rules, "learner", 30);
    assert_ok(tw_platformer_train(rules, "rusher", 1, 0, 150, NULL));
    tw_estimate after = player_wins(rules, "learner", 30);
    assert_true(after.high < before.low);

    static char model[32768];
    size_t length = tw_platformer_write_model(rules, model, sizeof model);
    tw_rules *fresh = rules_of_stage(1, NULL, &status);
    assert_ok(tw_rules_load_model(fresh, model, length, NULL));
    assert_near(player_wins(fresh, "learner", 30).value, after.value, 0);
    tw_rules_destroy(fresh);
    tw_rules_destroy(rules);
}

static void on_every_stage_each_spot_leads_to_the_start_and_back(void **state) {
    (void)state;
    for (int64_t stage = 1; stage <= PLATFORMER_STAGE_COUNT; stage++) {
        tw_status status;
        tw_rules *rules = rules_of_stage(stage, NULL, &status);
        const platformer_rules *own = tw_rules_data(rules);
        tw_platform_search *search;
        assert_ok(tw_platform_search_create(own->graph, NULL, &search));
        uint32_t ledges;
        assert_ok(tw_find_ledges(search, own->starts[0], NULL, 0, &ledges));
        for (uint32_t i = 0; i < own->post_count; i++) {
            assert_true(tw_estimate_platform_ticks(search, own->posts[i], own->starts[0]) <
                        INFINITY);
        }
        tw_platform_search_destroy(search);
        tw_rules_destroy(rules);
    }
}

static void a_snapshot_plays_on_alike_whether_or_not_it_is_watched(void **state) {
    (void)state;
    tw_status status;
    tw_rules *rules = rules_of_stage(2, NULL, &status);
    tw_session *sessions[2];
    for (int i = 0; i < 2; i++) {
        sessions[i] = session_of(rules, "hopper", "fsm,tree,squad,squad,learner");
    }
    for (int tick = 0; tick < 100; tick++) {
        assert_ok(tw_session_step(sessions[0]));
    }
    static unsigned char snapshot[16384];
    size_t size = tw_session_save(sessions[0], snapshot, sizeof snapshot);
    assert_in_range(size, 1, sizeof snapshot);
    assert_ok(tw_session_load(sessions[1], snapshot, size));
    tw_scene *scene;
    assert_ok(tw_scene_create(NULL, &scene));
    uint32_t overlays = 0;
    for (int tick = 0; tick < 200 && tw_session_step(sessions[0]) == TW_OK; tick++) {
        assert_ok(tw_session_step(sessions[1]));
        assert_memory_equal(tw_session_state(sessions[0]), tw_session_state(sessions[1]),
                            sizeof(platformer_state));
        assert_ok(tw_session_describe(sessions[1], 0, 3, scene));
        for (uint32_t i = 0; i < scene->mark_count; i++) {
            overlays |= 1U << scene->marks[i].overlay;
        }
    }
    assert_int_equal(overlays, 15);
    tw_scene_destroy(scene);
    tw_session_destroy(sessions[0]);
    tw_session_destroy(sessions[1]);
    tw_rules_destroy(rules);
}

static void an_enemy_learns_nothing_through_a_corner(void **state) {
    (void)state;
    arena *game = open_arena("P#.\n#E.\n###\n", PLATFORMER_FSM);
    platformer_state seen;
    platformer_observe(game->own, &game->state, 1, &seen);
    assert_memory_equal(&seen.fighters[0], &(platformer_fighter){0}, sizeof *seen.fighters);
    play_ticks(game, 100);
    assert_int_equal(game->state.fighters[0].health, 100);
    close_arena(game);
}

static void only_the_squad_heeds_a_call(void **state) {
    (void)state;
    for (platformer_kind kind = PLATFORMER_FSM; kind <= PLATFORMER_SQUAD; kind++) {
        arena *game = open_arena("E..............P.....E\n######################\n", kind);
        platformer_step(game->own, &game->state, (uint32_t[]){0, 0, TW_PLATFORMER_CALL});
        play_ticks(game, 1);
        assert_int_equal(game->enemy_action, kind == PLATFORMER_SQUAD ? TW_PRESS_RIGHT : 0);
        close_arena(game);
    }
}

static void shots_stop_at_walls_and_a_pit_is_death(void **state) {
    (void)state;
    arena *game = open_arena(".P.#E\n.####\n", PLATFORMER_FSM);
    game->player_action = TW_PLATFORMER_FIRE;
    play_ticks(game, 30);
    assert_int_equal(game->state.fighters[1].damage_taken, 0);
    game->player_action = TW_PRESS_LEFT;
    play_ticks(game, 30);
    assert_int_equal(game->state.outcome, TW_LOST);
    close_arena(game);
}

static void hold_keys(arena *game, uint32_t buttons, uint32_t ticks) {
    while (ticks-- > 0) {
        game->player_action = platformer_action_for(
            game->own, &game->state, &(tw_input){TW_SIZED(tw_input), .buttons = buttons});
        play_ticks(game, 1);
    }
}

static void a_person_stops_at_a_pit_and_clears_it_with_one_tap(void **state) {
    (void)state;
    arena *game = open_arena("........H#.\nP.......H#E\n###....####\n", PLATFORMER_FSM);
    hold_keys(game, 1 << TW_BUTTON_RIGHT, 60);
    assert_int_equal(game->state.fighters[0].body.footing, TW_ON_GROUND);
    hold_keys(game, 1 << TW_BUTTON_RIGHT | 1 << TW_BUTTON_UP, 1);
    hold_keys(game, 1 << TW_BUTTON_RIGHT, 40);
    assert_true(tw_same_cell(cell_of_seat(game, 0), (tw_cell){8, 1}));
    hold_keys(game, 1 << TW_BUTTON_UP, 3);
    assert_int_equal(game->state.fighters[0].body.footing, TW_ON_LADDER);
    close_arena(game);
}

static void a_failed_allocation_leaks_nothing(void **state) {
    (void)state;
    tw_status status = TW_NO_MEMORY;
    for (size_t fail_at = 1; status == TW_NO_MEMORY; fail_at++) {
        allocation_log log = {.fail_at = fail_at};
        tw_allocator allocator = logging_allocator(&log);
        tw_rules *rules = rules_of_stage(1, &allocator, &status);
        status = status ? status : tw_platformer_train(rules, "sniper", 0, 0, 0, NULL);
        tw_rules_destroy(rules);
        assert_int_equal(log.live_bytes, 0);
    }
    assert_ok(status);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_squad_and_the_taught_learner_beat_the_classic_soldier),
        cmocka_unit_test(on_every_stage_each_spot_leads_to_the_start_and_back),
        cmocka_unit_test(a_snapshot_plays_on_alike_whether_or_not_it_is_watched),
        cmocka_unit_test(an_enemy_learns_nothing_through_a_corner),
        cmocka_unit_test(only_the_squad_heeds_a_call),
        cmocka_unit_test(shots_stop_at_walls_and_a_pit_is_death),
        cmocka_unit_test(a_person_stops_at_a_pit_and_clears_it_with_one_tap),
        cmocka_unit_test(a_failed_allocation_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
