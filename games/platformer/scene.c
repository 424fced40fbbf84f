#include "scene.h"

#include <string.h>

typedef enum look {
    LOOK_SKY,
    LOOK_WALL,
    LOOK_PLATFORM,
    LOOK_LADDER,
    LOOK_WATER,
    // Each fighter faces left, faces right, is hit, and is down.
    LOOK_PLAYER,
    LOOK_ENEMY = LOOK_PLAYER + 4,
    LOOK_WOUNDED_ENEMY = LOOK_ENEMY + 4,
    LOOK_PLAYER_SHOT = LOOK_WOUNDED_ENEMY + 2,
    LOOK_ENEMY_SHOT,
    LOOK_COUNT,
} look;

enum {
    SKY = 0x141A2A,
    HEALTH_BAR = 20, // characters
};

const tw_look platformer_looks[LOOK_COUNT + 1] = {
    [LOOK_SKY] = {"sky", "  ", "  ", 0x3A4460, SKY},
    [LOOK_WALL] = {"wall", "██", "##", 0x6B7280, 0x6B7280},
    [LOOK_PLATFORM] = {"platform", "▀▀", "==", 0xD7AF5F, 0x2E2A2A},
    [LOOK_LADDER] = {"ladder", "├┤", "HH", 0xD7AF5F, 0x22242C},
    [LOOK_WATER] = {"water", "~~", "~~", 0x5FAFFF, 0x00307F},
    [LOOK_PLAYER] = {"player facing left", "◂•", "<@", 0x06242E, 0x4FD6FF},
    {"player facing right", "•▸", "@>", 0x06242E, 0x4FD6FF},
    {"player hit", "××", "**", 0xC01010, 0xFFFFFF},
    {"player down", "▄▄", "xx", 0x2A6478, 0},
    [LOOK_ENEMY] = {"enemy facing left", "◂ò", "<E", 0x2A0620, 0xFF6BD6},
    {"enemy facing right", "ó▸", "E>", 0x2A0620, 0xFF6BD6},
    {"enemy hit", "××", "**", 0x2A0620, 0xFFFFFF},
    {"enemy down", "▄▄", "__", 0x70305E, 0},
    [LOOK_WOUNDED_ENEMY] = {"hurt enemy facing left", "◂o", "<e", 0xFFD0F0, 0x9A3A80},
    {"hurt enemy facing right", "o▸", "e>", 0xFFD0F0, 0x9A3A80},
    [LOOK_PLAYER_SHOT] = {"player's shot", "━━", "--", 0x9FF0FF, 0},
    [LOOK_ENEMY_SHOT] = {"enemy's shot", "● ", "o ", 0xFF8A3A, 0},
};

static look look_of_tile(tw_tile tile) {
    static const uint16_t flags[] = {[LOOK_WALL] = TW_SOLID,
                                     [LOOK_PLATFORM] = TW_ONE_WAY,
                                     [LOOK_LADDER] = TW_LADDER,
                                     [LOOK_WATER] = TW_WATER};
    look shown = LOOK_WATER;
    while (shown > LOOK_SKY && !(tile.flags & flags[shown])) {
        shown--;
    }
    return shown;
}

static uint32_t look_of_fighter(const platformer_fighter *fighter, uint32_t seat) {
    look first = seat == PLATFORMER_PLAYER ? LOOK_PLAYER : LOOK_ENEMY;
    if (fighter->health == 0) {
        return first + 3;
    }
    if (fighter->flinch > PLATFORMER_FLINCH / 2) {
        return first + 2;
    }
    bool is_hurt = seat != PLATFORMER_PLAYER && fighter->health <= PLATFORMER_FULL_HEALTH / 2;
    return (is_hurt ? LOOK_WOUNDED_ENEMY : first) + (fighter->facing > 0);
}

static void add_actor(tw_scene *scene, int32_t x, int32_t y, uint32_t shown, uint32_t id) {
    tw_scene_add_actor(scene, (tw_actor){(float)x / TW_BODY_UNIT - 0.5F,
                                         (float)y / TW_BODY_UNIT - 0.5F, shown, id});
}

// The player is drawn last. One that is unseen has no facing.
static void draw_fighters(const platformer_rules *rules, const platformer_state *state, bool living,
                          tw_scene *scene) {
    for (uint32_t seat = rules->seat_count; seat-- > 0;) {
        const platformer_fighter *fighter = &state->fighters[seat];
        if ((fighter->health > 0) == living && fighter->facing != 0 &&
            fighter->body.footing != TW_PERISHED) {
            add_actor(scene, fighter->body.x, fighter->body.y - TW_BODY_UNIT / 2,
                      look_of_fighter(fighter, seat), seat);
        }
    }
}

static void add_status(const platformer_rules *rules, const platformer_state *state,
                       tw_scene *scene) {
    int32_t health = state->fighters[state->seat].health;
    char bar[HEALTH_BAR + 1] = "";
    memset(bar, '.', HEALTH_BAR);
    memset(bar, '#',
           (size_t)(health * HEALTH_BAR + PLATFORMER_FULL_HEALTH - 1) / PLATFORMER_FULL_HEALTH);
    int sides[2] = {0};
    for (uint32_t seat = PLATFORMER_PLAYER + 1; seat < rules->seat_count; seat++) {
        const platformer_fighter *enemy = &state->fighters[seat];
        sides[enemy->body.x >= state->fighters[state->seat].body.x] += enemy->health > 0;
    }
    int seconds =
        (rules->options[PLATFORMER_TIME_LIMIT] - (int32_t)state->tick + PLATFORMER_TICK_RATE - 1) /
        PLATFORMER_TICK_RATE;
    tw_scene_add_line(scene, "Health [%s] %3d   Enemies %d <  > %d   Time %d:%02d", bar, health,
                      sides[0], sides[1], seconds / 60, seconds % 60);
    if (state->outcome == TW_LOST) {
        bool has_fallen = state->fighters[PLATFORMER_PLAYER].body.footing == TW_PERISHED;
        tw_scene_add_line(scene, has_fallen ? "The player fell." : "The player was shot down.");
    } else if (state->outcome != TW_PLAYING) {
        tw_scene_add_line(scene, state->outcome == TW_WON ? "Every enemy is down." : "Time is up.");
    }
}

void platformer_describe(const void *made, const void *observation, tw_scene *scene) {
    const platformer_rules *rules = made;
    const platformer_state *state = observation;
    const tw_tiles *tiles = tw_level_tiles(rules->level);
    tw_scene_begin(scene, tiles->width, tiles->height);
    for (tw_cell cell = {0, 0}; cell.y < tiles->height; cell.y++) {
        for (cell.x = 0; cell.x < tiles->width; cell.x++) {
            tw_scene_set_tile(scene, cell, look_of_tile(tw_tiles_at(tiles, cell)));
        }
    }
    scene->focus = platformer_cell_of(rules, &state->fighters[state->seat].body);
    draw_fighters(rules, state, false, scene);
    for (uint32_t i = 0; i < PLATFORMER_MOST_SHOTS; i++) {
        const platformer_shot *shot = &state->shots[i];
        if (shot->ticks_left > 0) {
            add_actor(scene, shot->x, shot->y,
                      shot->owner == PLATFORMER_PLAYER ? LOOK_PLAYER_SHOT : LOOK_ENEMY_SHOT,
                      TW_MAX_SEATS + i);
        }
    }
    draw_fighters(rules, state, true, scene);
    platformer_mark_graph(rules, &state->fighters[state->seat].body, scene);
    add_status(rules, state, scene);
}
