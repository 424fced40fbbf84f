#include "table.h"

#include <string.h>

enum {
    MOST_LETTERS = 1024
};

tw_level *level_of(const char *map) {
    char text[MOST_LETTERS];
    size_t length = strlen(map);
    assert_true(length <= sizeof text);
    for (size_t i = 0; i < length; i++) {
        text[i] = (char)(map[i] == '/' ? '\n' : map[i]);
    }
    tw_level *level;
    assert_ok(tw_level_read(text, length, NULL, &level, NULL));
    return level;
}

tw_status rules_of(const table_plan *plan, tw_rules **rules, tw_error *error) {
    tw_level *level = plan->map ? level_of(plan->map) : NULL;
    tw_setup setup = {TW_SIZED(tw_setup), .settings = plan->settings, .level = level};
    while (plan->settings[setup.setting_count].name) {
        setup.setting_count++;
    }
    tw_status status = tw_rules_create(tw_game_named("bomber"), &setup, rules, error);
    tw_level_destroy(level);
    return status;
}

table open_table(table_plan plan) {
    table game;
    tw_seating seating = {TW_SIZED(tw_seating), .agent = plan.agent ? plan.agent : TW_PERSON,
                          .against = plan.against ? plan.against : TW_PERSON};
    assert_ok(rules_of(&plan, &game.rules, NULL));
    assert_ok(tw_session_create(game.rules, &seating, NULL, &game.session, NULL));
    assert_ok(tw_scene_create(NULL, &game.scene));
    return game;
}

void close_table(table *game) {
    tw_scene_destroy(game->scene);
    tw_session_destroy(game->session);
    tw_rules_destroy(game->rules);
}

static void set_action(table *game, uint32_t seat, char letter) {
    static const char letters[] = ".udlrb";
    uint32_t action = (uint32_t)(strchr(letters, letter) - letters);
    assert_ok(tw_session_set_action(game->session, seat, action));
}

void play(table *game, const char *player, const char *enemy) {
    for (; *player; player++) {
        set_action(game, 0, *player);
        if (*enemy) {
            set_action(game, 1, *enemy++);
        }
        assert_ok(tw_session_step(game->session));
    }
}

void wait_ticks(table *game, uint32_t ticks) {
    for (; ticks > 0 && progress_of(game).outcome == TW_PLAYING; ticks--) {
        assert_ok(tw_session_step(game->session));
    }
}

tw_game_progress progress_of(const table *game) {
    return tw_session_progress(game->session);
}

const tw_scene *scene_of(table *game) {
    uint32_t both_sides = 1U << TW_SIDE_AGENT | 1U << TW_SIDE_AGAINST;
    assert_ok(tw_session_describe(game->session, 0, both_sides, game->scene));
    return game->scene;
}

tw_cell cell_of(table *game, uint32_t seat) {
    const tw_scene *scene = scene_of(game);
    for (uint32_t i = 0; i < scene->actor_count; i++) {
        if (scene->actors[i].id == seat) {
            return (tw_cell){(int32_t)scene->actors[i].x, (int32_t)scene->actors[i].y};
        }
    }
    return (tw_cell){-1, -1};
}

static char letter_of_look(uint32_t look) {
    const char *name = tw_bomber_game()->looks[look].name;
    if (strstr(name, "flame")) {
        return '*';
    }
    if (strcmp(name, "floor") == 0) {
        return '.';
    }
    return strcmp(name, "wall") == 0 ? '#' : 'B';
}

const char *picture_of(table *game) {
    static char picture[MOST_LETTERS];
    const tw_scene *scene = scene_of(game);
    int32_t row = scene->width + 1;
    assert_true(row * scene->height <= MOST_LETTERS);
    memset(picture, '/', sizeof picture);
    for (int32_t i = 0; i < scene->width * scene->height; i++) {
        picture[i / scene->width * row + i % scene->width] = letter_of_look(scene->tiles[i]);
    }
    for (const tw_actor *actor = scene->actors; actor < scene->actors + scene->actor_count;
         actor++) {
        if (actor->id >= TW_MAX_SEATS) {
            picture[(int32_t)actor->y * row + (int32_t)actor->x] = 'o';
        }
    }
    picture[row * scene->height - 1] = '\0';
    return picture;
}
