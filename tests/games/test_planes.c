#include "games/race.h"

#include <stdlib.h>
#include <string.h>

#include <tilewit/tilewit.h>

typedef struct seen_game {
    tw_rules *rules;
    tw_session *session;
    tw_plane_shape shape;
    uint8_t *values;
} seen_game;

static seen_game open_game(const tw_game *table, const char *level_text, const char *agent,
                           const char *against) {
    seen_game game;
    tw_level *level = NULL;
    if (level_text) {
        assert_ok(tw_level_read(level_text, strlen(level_text), NULL, &level, NULL));
    }
    tw_seating seating = {TW_SIZED(tw_seating), .agent = agent, .against = against};
    tw_setup setup = {TW_SIZED(tw_setup), .level = level};
    assert_ok(tw_rules_create(table, &setup, &game.rules, NULL));
    assert_ok(tw_session_create(game.rules, &seating, NULL, &game.session, NULL));
    tw_level_destroy(level);
    game.shape = tw_rules_plane_shape(game.rules);
    game.values = malloc(game.shape.bytes);
    return game;
}

static void close_game(seen_game game) {
    free(game.values);
    tw_session_destroy(game.session);
    tw_rules_destroy(game.rules);
}

static const uint8_t *plane_of(seen_game game, uint32_t seat, const char *name) {
    assert_ok(tw_session_encode(game.session, seat, game.values, game.shape.bytes));
    size_t plane = 0;
    while (strcmp(game.shape.names[plane], name) != 0) {
        plane++;
    }
    return game.values + plane * (game.shape.bytes / game.shape.count);
}

static int sum_of(seen_game game, uint32_t seat, const char *name) {
    const uint8_t *plane = plane_of(game, seat, name);
    int sum = 0;
    for (int32_t i = 0; i < game.shape.width * game.shape.height; i++) {
        sum += plane[i];
    }
    return sum;
}

static void play(seen_game game, uint32_t action) {
    assert_ok(tw_session_set_action(game.session, 0, action));
    assert_ok(tw_session_step(game.session));
}

static void bomber_shows_a_bomb_until_it_burns(void **state) {
    (void)state;
    seen_game game = open_game(tw_bomber_game(), "P.B#E\n", TW_PERSON, TW_PERSON);
    assert_memory_equal(plane_of(game, 0, "wall"), "\0\0\0\1\0", 5);
    assert_memory_equal(plane_of(game, 0, "brick"), "\0\0\1\0\0", 5);
    assert_memory_equal(plane_of(game, 0, "self"), "\1\0\0\0\0", 5);
    assert_memory_equal(plane_of(game, 1, "self"), "\0\0\0\0\1", 5);
    play(game, TW_BOMBER_BOMB);
    assert_memory_equal(plane_of(game, 0, "power"), "\2\0\0\0\0", 5);
    for (int fuse = 59; fuse > 0; fuse--) {
        assert_int_equal(plane_of(game, 0, "fuse")[0], fuse);
        play(game, TW_BOMBER_STAY);
    }
    assert_memory_equal(plane_of(game, 0, "flame"), "\3\3\3\0\0", 5);
    assert_int_equal(sum_of(game, 0, "player") + sum_of(game, 0, "brick"), 0);
    close_game(game);
}

static void what_is_hidden_is_in_no_plane(void **state) {
    (void)state;
    seen_game game = open_game(tw_seek_game(), "P.#\n#..\n..E\n", TW_PERSON, "still");
    assert_memory_equal(plane_of(game, 0, "view"), "\1\1\0\0\0\0\0\0\0", 9);
    assert_int_equal(sum_of(game, 0, "hider"), 0);
    assert_int_equal(plane_of(game, 1, "hider")[8], 1);
    close_game(game);

    game = open_game(tw_battleship_game(), NULL, "hunt", "hunt");
    for (int step = 0; step < 20; step++) {
        assert_ok(tw_session_step(game.session));
    }
    assert_int_equal(sum_of(game, 0, "own_ship"), 1 * 5 + 2 * 4 + 3 * 3 + 4 * 3 + 5 * 2);
    assert_true(sum_of(game, 0, "miss") > 0);
    assert_int_equal(sum_of(game, 0, "miss"), sum_of(game, 1, "own_miss"));
    close_game(game);

    game = open_game(tw_platformer_game(), "P.#.E\n#####\n", TW_PERSON, TW_PERSON);
    assert_int_equal(plane_of(game, 0, "player")[0], 100);
    assert_int_equal(plane_of(game, 0, "x")[0], 128);
    assert_int_equal(sum_of(game, 1, "player"), 0);
    close_game(game);
}

static void every_game_fills_only_its_planes(void **state) {
    (void)state;
    for (uint32_t index = 0; tw_game_at(index); index++) {
        seen_game game = open_game(tw_game_at(index), NULL, TW_PERSON, TW_PERSON);
        size_t bytes = game.shape.bytes;
        uint32_t seats = tw_rules_shape(game.rules).seat_count;
        for (uint32_t seat = 0; seat < seats; seat++) {
            memset(game.values, 1, bytes);
            assert_ok(tw_session_encode(game.session, seat, game.values, bytes));
            assert_non_null(memchr(game.values, 0, bytes));
        }
        assert_status(tw_session_encode(game.session, 0, game.values, bytes - 1), TW_BAD_ARGUMENT);
        assert_status(tw_session_encode(game.session, seats, game.values, bytes), TW_BAD_ARGUMENT);
        close_game(game);
    }
    race_table race = open_race("dice", "dice");
    uint8_t value;
    assert_status(tw_session_encode(race.session, 0, &value, 1), TW_UNSUPPORTED);
    close_race(race);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bomber_shows_a_bomb_until_it_burns),
        cmocka_unit_test(what_is_hidden_is_in_no_plane),
        cmocka_unit_test(every_game_fills_only_its_planes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
