#include "scene.h"

#include "forecast.h"
#include "prospects.h"

#include <stdio.h>

typedef enum look {
    LOOK_FLOOR,
    LOOK_WALL,
    LOOK_BRICK,
    LOOK_FLAME,
    LOOK_EMBER,
    LOOK_BOMB,
    LOOK_BOMB_DUE,
    LOOK_PLAYER,
    LOOK_PLAYER_ON_BOMB,
    LOOK_PLAYER_DEAD,
    LOOK_ENEMY,
    LOOK_COUNT,
} look;

const tw_look bomber_looks[LOOK_COUNT + 1] = {
    [LOOK_FLOOR] = {"floor", "  ", "  ", 0x3A4A3E, 0x16201A},
    [LOOK_WALL] = {"wall", "██", "##", 0x6B7280, 0x6B7280},
    [LOOK_BRICK] = {"brick", "┴┬", "[]", 0x4A2410, 0xB5622F},
    [LOOK_FLAME] = {"flame", "▒▒", "**", 0xFFF3A0, 0xFF8A00},
    [LOOK_EMBER] = {"dying flame", "░░", "::", 0xFFB030, 0xB02A00},
    [LOOK_BOMB] = {"bomb", "●'", "o'", 0xF0F0F0, 0},
    [LOOK_BOMB_DUE] = {"bomb about to go off", "●*", "O*", 0xFFFFFF, 0xE01818},
    [LOOK_PLAYER] = {"player", "••", "@@", 0x06242E, 0x4FD6FF},
    [LOOK_PLAYER_ON_BOMB] = {"player on a bomb", "•●", "@o", 0x06242E, 0x4FD6FF},
    [LOOK_PLAYER_DEAD] = {"dead player", "××", "xx", 0xFFFFFF, 0x2A6478},
    [LOOK_ENEMY] = {"enemy", "òó", "><", 0x2A0620, 0xFF6BD6},
};

const tw_overlay bomber_overlays[BOMBER_OVERLAY_COUNT + 1] = {
    [BOMBER_OVERLAY_DANGER] = {"danger", "cells that will burn, with the ticks left",
                               TW_OVERLAY_HEAT, 0xFF3B1F},
    [BOMBER_OVERLAY_ROUTES] = {"routes", "where each agent is heading", TW_OVERLAY_PATH, 0xFFD84A},
    [BOMBER_OVERLAY_ESCAPE] = {"escape", "the player's soonest way out of danger", TW_OVERLAY_PATH,
                               0x5CFF8F},
    [BOMBER_OVERLAY_PROSPECTS] = BOMBER_PROSPECTS_OVERLAY,
};

void bomber_mark_way(tw_scene *scene, bomber_overlay overlay, uint32_t seat, tw_cell cell) {
    tw_scene_add_mark(scene,
                      (tw_mark){.cell = cell, .overlay = overlay, .group = seat, .weight = 1});
}

static look look_of_cell(const bomber_rules *rules, const bomber_state *state, uint32_t index) {
    uint32_t flame_ends = bomber_flame_ends(rules, state)[index];
    if (flame_ends > state->tick) {
        return flame_ends - state->tick == 1 && rules->flame > 1 ? LOOK_EMBER : LOOK_FLAME;
    }
    static const look of_tile[BOMBER_TILE_KINDS] = {
        [BOMBER_TILE_WALL] = LOOK_WALL, [BOMBER_TILE_BRICK] = LOOK_BRICK};
    return of_tile[bomber_tiles(rules, state)[index]];
}

static void add_actor(tw_scene *scene, tw_cell cell, look shown, uint32_t id) {
    tw_scene_add_actor(scene, (tw_actor){(float)cell.x, (float)cell.y, shown, id});
}

// A bomb blinks for its last second, whether its fuse or a chain will set it off.
static void draw_bombs(const bomber_rules *rules, const bomber_state *state,
                       const tw_danger *danger, tw_scene *scene) {
    uint32_t blink = (rules->tick_rate + 7) / 8;
    for (uint32_t i = 0; i < state->bomb_count; i++) {
        tw_cell cell = bomber_bombs(rules, state)[i].cell;
        uint32_t left = tw_burns_in(danger, cell);
        bool is_lit = left <= rules->tick_rate && (left <= 2 * blink || left / blink % 2 == 1);
        add_actor(scene, cell, is_lit ? LOOK_BOMB_DUE : LOOK_BOMB,
                  TW_MAX_SEATS + bomber_index(rules, cell));
    }
}

static void draw_seats(const bomber_rules *rules, const bomber_state *state, tw_scene *scene) {
    for (uint32_t seat = BOMBER_PLAYER + 1; seat <= rules->enemy_count; seat++) {
        if (state->actors[seat].is_alive) {
            add_actor(scene, state->actors[seat].cell, LOOK_ENEMY, seat);
        }
    }
    const bomber_actor *player = &state->actors[BOMBER_PLAYER];
    bool is_on_bomb = bomber_tile_at(rules, state, player->cell) == BOMBER_TILE_BOMB;
    look alive = is_on_bomb ? LOOK_PLAYER_ON_BOMB : LOOK_PLAYER;
    add_actor(scene, player->cell, player->is_alive ? alive : LOOK_PLAYER_DEAD, BOMBER_PLAYER);
}

static void mark_danger(const bomber_rules *rules, const tw_danger *danger, tw_scene *scene) {
    for (uint32_t index = 0; index < rules->cell_count; index++) {
        tw_mark mark = {.cell = bomber_cell(rules, index), .overlay = BOMBER_OVERLAY_DANGER};
        uint32_t left = tw_burns_in(danger, mark.cell);
        if (left != TW_NEVER) {
            float burnt = left < rules->fuse ? 1 - (float)(left - 1) / (float)rules->fuse : 0;
            mark.weight = 0.25F + 0.75F * burnt;
            snprintf(mark.text, sizeof mark.text, "%lu", (unsigned long)left);
            tw_scene_add_mark(scene, mark);
        }
    }
}

// Returns whether there is one.
static bool mark_escape(const bomber_rules *rules, const bomber_state *state, tw_danger *danger,
                        tw_scene *scene) {
    tw_timed_step steps[BOMBER_MOST_STEPS_SHOWN];
    tw_timed_route route = {TW_SIZED(tw_timed_route), .steps = steps,
                            .capacity = BOMBER_MOST_STEPS_SHOWN};
    tw_escape_query player = bomber_walker(rules, state, BOMBER_PLAYER);
    tw_find_escape(danger, &player, &route);
    for (uint32_t i = 0; route.lasts == TW_NEVER && route.count > 1 && i < route.count; i++) {
        bomber_mark_way(scene, BOMBER_OVERLAY_ESCAPE, BOMBER_PLAYER, steps[i].cell);
    }
    return route.lasts == TW_NEVER;
}

static const char *ending_of(const bomber_rules *rules, const bomber_state *state) {
    if (state->outcome == TW_WON) {
        return rules->enemy_count > 0 ? "Every enemy is down." : "Every brick is gone.";
    }
    if (state->outcome == TW_DRAWN) {
        return "Time is up.";
    }
    return state->fate == BOMBER_BURNT ? "The player was caught in a blast."
                                       : "The player was caught by an enemy.";
}

static const char *warning_of(const bomber_rules *rules, const bomber_state *state,
                              bomber_forecast *forecast, bool has_escape) {
    if (!has_escape) {
        return "No way out!";
    }
    if (tw_burns_in(forecast->danger, state->actors[BOMBER_PLAYER].cell) != TW_NEVER) {
        return "In the line of a blast!";
    }
    if (bomber_is_legal(rules, state, BOMBER_PLAYER, TW_BOMBER_BOMB) &&
        !(bomber_safe_actions(rules, state, BOMBER_PLAYER, forecast) >> TW_BOMBER_BOMB & 1)) {
        return "A bomb here would leave no way out.";
    }
    return "Clear of blasts.";
}

static void add_counts(const bomber_rules *rules, const bomber_state *state, tw_scene *scene) {
    unsigned long seconds =
        (rules->time_limit - state->tick + rules->tick_rate - 1) / rules->tick_rate;
    tw_scene_add_line(scene, "Time %lu:%02lu   Bombs %lu", seconds / 60, seconds % 60,
                      (unsigned long)state->hand);
    tw_scene_add_line(scene, "Enemies %lu   Bricks %lu", (unsigned long)state->enemies_left,
                      (unsigned long)state->bricks_left);
}

static void draw(const bomber_rules *rules, const bomber_state *state, bomber_forecast *forecast,
                 tw_scene *scene) {
    scene->focus = state->actors[state->seat].cell;
    for (uint32_t index = 0; index < rules->cell_count; index++) {
        tw_scene_set_tile(scene, bomber_cell(rules, index), look_of_cell(rules, state, index));
    }
    draw_bombs(rules, state, forecast->danger, scene);
    draw_seats(rules, state, scene);
    add_counts(rules, state, scene);
    if (state->outcome != TW_PLAYING) {
        tw_scene_add_line(scene, "%s", ending_of(rules, state));
        return;
    }
    mark_danger(rules, forecast->danger, scene);
    bool has_escape = mark_escape(rules, state, forecast->danger, scene);
    tw_scene_add_line(scene, "%s", warning_of(rules, state, forecast, has_escape));
}

void bomber_describe(const void *made, const void *observation, tw_scene *scene) {
    const bomber_rules *rules = made;
    tw_scene_begin(scene, rules->width, rules->height);
    // Threads share the rules, so the scratch space cannot be kept there.
    bomber_forecast forecast;
    if (bomber_forecast_create(rules, &rules->allocator, &forecast) == TW_OK) {
        bomber_update_forecast(rules, observation, &forecast);
        draw(rules, observation, &forecast, scene);
    } else {
        scene->status = TW_NO_MEMORY;
    }
    bomber_forecast_destroy(&forecast, &rules->allocator);
}
