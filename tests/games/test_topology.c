// A topology in a game's set-up, and in its replay.
#include "games/damage.h"
#include "games/race.h"
#include "support/sketch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAMPLE SOURCE_DIR "/tests/games/seek-v2.replay"

static tw_status try_topology(const tw_game *game, tw_topology topology, tw_error *error) {
    topology.size = sizeof topology;
    tw_rules *rules = NULL;
    tw_status status = tw_rules_create(game, &(tw_setup){TW_SIZED(tw_setup), .topology = &topology},
                                       &rules, error);
    assert_true(status != TW_OK || !tw_rules_topology(rules));
    tw_rules_destroy(rules);
    return status;
}

static void games_with_square_rules_refuse_the_rest(void **state) {
    (void)state;
    const tw_grid_link link = {.from = {1, 1}, .to = {3, 1}};
    const tw_fence fence = {.a = {1, 1}, .b = {2, 1}};
    const struct {
        tw_topology topology;
        const char *cause;
    } cases[] = {
        {{.layout = TW_LAYOUT_STAGGERED_ODD_Q}, "with the layout staggered-odd-q"},
        {{.wrap = TW_WRAP_Y}, "with wrapping"},
        {{.floor_height = 1}, "with floors"},
        {{.links = &link, .link_count = 1}, "with links"},
        {{.fences = &fence, .fence_count = 1}, "with fences"},
        {{.diagonal_cost = 1}, "no diagonal cost"},
    };
    const char *const names[] = {"bomber", "pommerman", "platformer", "battleship"};
    for (size_t game = 0; game < COUNT_OF(names); game++) {
        assert_ok(try_topology(tw_game_named(names[game]), (tw_topology){0}, NULL));
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            tw_error error = {0};
            assert_status(try_topology(tw_game_named(names[game]), cases[i].topology, &error),
                          TW_UNSUPPORTED);
            assert_non_null(strstr(error.message, cases[i].cause));
        }
    }
    const tw_game *seek = tw_game_named("seek");
    assert_ok(try_topology(seek, (tw_topology){0}, NULL));
    assert_status(try_topology(seek, (tw_topology){.link_count = 1}, NULL), TW_BAD_ARGUMENT);
    assert_status(try_topology(seek, (tw_topology){.layout = 99}, NULL), TW_BAD_ARGUMENT);
    assert_status(try_topology(seek, (tw_topology){.floor_height = 4}, NULL), TW_BAD_INPUT);
}

// Plays the sample back, and records it again.
static tw_status rewrite_sample(const tw_allocator *allocator, void *sample) {
    tw_replay *replay = NULL;
    tw_session *session = NULL;
    tw_recorder *recorder = NULL;
    tw_seating seating = {TW_SIZED(tw_seating), .agent = TW_PERSON, .against = TW_PERSON};
    tw_status status = tw_replay_read(sample, strlen(sample), NULL, allocator, &replay, NULL);
    if (status == TW_OK) {
        assert_ok(tw_session_create(tw_replay_rules(replay), &seating, NULL, &session, NULL));
        assert_ok(tw_replay_start(replay, session));
        status = tw_recorder_create(session, allocator, &recorder);
    }
    for (uint64_t step = 0; status == TW_OK && step < tw_replay_length(replay); step++) {
        assert_ok(tw_replay_step(replay, step, session));
        status = tw_recorder_add(recorder);
    }
    tw_text text;
    status = status == TW_OK ? tw_recorder_text(recorder, &text) : status;
    if (status == TW_OK) {
        assert_int_equal(text.length, strlen(sample));
        assert_memory_equal(text.start, sample, text.length);
    }
    tw_recorder_destroy(recorder);
    tw_session_destroy(session);
    tw_replay_destroy(replay);
    return status;
}

static void version_2_keeps_the_whole_topology(void **state) {
    (void)state;
    size_t length;
    char *text = read_whole_file(SAMPLE, &length);
    tw_replay *replay;
    assert_ok(tw_replay_read(text, length, NULL, NULL, &replay, NULL));
    const tw_topology *topology = tw_rules_topology(tw_replay_rules(replay));
    assert_int_equal(topology->layout, TW_LAYOUT_HEX_ODD_R);
    assert_int_equal(topology->wrap, TW_WRAP_X);
    assert_int_equal(topology->floor_height, 2);
    const tw_grid_link links[] = {{.from = {3, 1}, .to = {0, 3}},
                                  {{2, 2}, {0, 0}, .cost = 5, .is_one_way = 1, .kind = 3}};
    const tw_fence fences[] = {{{0, 0}, {1, 0}, 0}, {{2, 3}, {3, 3}, 1}};
    assert_int_equal(topology->link_count, 2);
    assert_memory_equal(topology->links, links, sizeof links);
    assert_int_equal(topology->fence_count, 2);
    assert_memory_equal(topology->fences, fences, sizeof fences);
    assert_int_equal(tw_replay_ending(replay).outcome, TW_WON);
    tw_replay_destroy(replay);
    check_failed_allocations(rewrite_sample, text);
    free(text);
}

static void every_cut_and_every_changed_byte_is_refused(void **state) {
    (void)state;
    expect_any_damage_refused(NULL, SAMPLE);
}

static void damage_is_named_with_its_line(void **state) {
    (void)state;
    const struct {
        const char *right, *wrong;
        uint32_t line;
        const char *cause;
    } cases[] = {
        {"replay 2", "replay 1", 21, "actions"},
        {"layout hex-odd-r\n", "", 21, "needs the line 'layout'"},
        {"hex-odd-r", "triangle", 21, "a layout"},
        {"wrap x", "wrap z", 22, "x, y or xy"},
        {"floor-height 2", "floor-height 3", 23, "does not divide the map's 4 rows"},
        {"link 3 1 0 3", "link 3 1 0", 24, "a cell's row"},
        {"link 3 1 0 3", "link 3 1 0 9", 24, "0,9 is outside"},
        {"link 2 2", "link 1 2", 25, "1,2 is a wall"},
        {"cost 5", "cost 70000", 25, "a link's cost"},
        {"one-way", "sideways", 25, "sideways"},
        {"fence 0 0 1 0", "fence 0 0 2 0", 26, "share no side"},
        {"fence 2 3 3 3", "fence 2 1 2 2", 27, "different floors"},
        {"1 left stay", "1 right stay", 29, "forbid 'right'"},
        {"kind 3", "kind 4", 36, "checksum"},
    };
    char *text = read_whole_file(SAMPLE, NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *at = strstr(text, cases[i].right);
        char damaged[1024];
        int length = snprintf(damaged, sizeof damaged, "%.*s%s%s", (int)(at - text), text,
                              cases[i].wrong, at + strlen(cases[i].right));
        tw_error error = expect_refusal(NULL, damaged, (size_t)length);
        assert_non_null(strstr(error.message, cases[i].cause));
        assert_int_equal(error.line, cases[i].line);
    }
    free(text);
    const char wrapped[] = "tilewit replay 2\ngame race\nrules 3\nseed 0\nnumber 0\nagent person\n"
                           "against person\nlayout square\nwrap x\nactions\n";
    tw_replay *replay;
    tw_error error = {0};
    assert_status(tw_replay_read(wrapped, strlen(wrapped), &race_game, NULL, &replay, &error),
                  TW_BAD_INPUT);
    assert_int_equal(error.line, 9);
    assert_non_null(strstr(error.message, "with wrapping"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_with_square_rules_refuse_the_rest),
        cmocka_unit_test(version_2_keeps_the_whole_topology),
        cmocka_unit_test(every_cut_and_every_changed_byte_is_refused),
        cmocka_unit_test(damage_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
