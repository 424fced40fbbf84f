#include "scene.h"

#include "observation.h"
#include "safety.h"

#include <stdio.h>

// The first nine are the board's codes, but for the unused 5.
typedef enum look {
    LOOK_EMBER = 5,
    LOOK_BOMB_DUE = TW_POMMERMAN_KICK + 1,
    LOOK_PLAYER,
    LOOK_PLAYER_ON_BOMB,
    LOOK_OPPONENT_ON_BOMB,
    LOOK_OPPONENT, // and the next two
    LOOK_COUNT = LOOK_OPPONENT + POM_AGENTS - 1,
} look;

const tw_look pom_looks[LOOK_COUNT + 1] = {
    [TW_POMMERMAN_PASSAGE] = {"floor", "  ", "  ", 0x3A4A3E, 0x16201A},
    [TW_POMMERMAN_RIGID] = {"wall", "██", "##", 0x6B7280, 0x6B7280},
    [TW_POMMERMAN_WOOD] = {"wood", "┴┬", "[]", 0x4A2410, 0xB5622F},
    [TW_POMMERMAN_BOMB] = {"bomb", "●'", "o'", 0xF0F0F0, 0},
    [TW_POMMERMAN_FLAME] = {"flame", "▒▒", "**", 0xFFF3A0, 0xFF8A00},
    [LOOK_EMBER] = {"dying flame", "░░", "::", 0xFFB030, 0xB02A00},
    [TW_POMMERMAN_EXTRA_BOMB] = {"extra bomb", "+●", "+o", 0xB8FFC8, 0x1E6B3A},
    [TW_POMMERMAN_EXTRA_RANGE] = {"extra range", "+↔", "+r", 0xB8FFC8, 0x1E6B3A},
    [TW_POMMERMAN_KICK] = {"kick", "+»", "+k", 0xB8FFC8, 0x1E6B3A},
    [LOOK_BOMB_DUE] = {"bomb about to go off", "●*", "O*", 0xFFFFFF, 0xE01818},
    [LOOK_PLAYER] = {"player", "••", "@@", 0x06242E, 0x4FD6FF},
    [LOOK_PLAYER_ON_BOMB] = {"player on a bomb", "•●", "@o", 0x06242E, 0x4FD6FF},
    [LOOK_OPPONENT_ON_BOMB] = {"opponent on a bomb", "ò●", ">o", 0x2A0620, 0xFFB3B3},
    [LOOK_OPPONENT] = {"first opponent", "òó", "><", 0x2A0620, 0xFF6BD6},
    [LOOK_OPPONENT + 1] = {"second opponent", "òó", "><", 0x2A2406, 0xF2E14A},
    [LOOK_OPPONENT + 2] = {"third opponent", "òó", "><", 0x1A062A, 0xB79BFF},
};

const tw_overlay pom_overlays[POM_OVERLAY_COUNT + 1] = {
    [POM_OVERLAY_DANGER] = {"danger", "cells that will burn, with the steps left", TW_OVERLAY_HEAT,
                            0xFF3B1F},
    [POM_OVERLAY_PROSPECTS] = BOMBER_PROSPECTS_OVERLAY,
};

static void add_actor(tw_scene *scene, uint32_t cell, uint32_t shown, uint32_t id) {
    tw_cell place = pom_place(cell);
    tw_scene_add_actor(scene, (tw_actor){(float)place.x, (float)place.y, shown, id});
}

static void draw_tiles(const tw_pommerman_observation *seen, tw_scene *scene) {
    for (uint32_t cell = 0; cell < POM_CELLS; cell++) {
        uint8_t code = POM_AT(seen->board, cell);
        if (code != TW_POMMERMAN_BOMB && code < TW_POMMERMAN_AGENT) {
            tw_scene_set_tile(scene, pom_place(cell),
                              POM_AT(seen->flame_life, cell) == 1 ? LOOK_EMBER : code);
        }
    }
}

static void draw_actors(const pom_state *state, uint32_t me, const pom_forecast *forecast,
                        tw_scene *scene) {
    pom_cells soon = forecast->burning[1] | forecast->burning[2];
    for (const pom_bomb *bomb = state->bombs; bomb < state->bombs + state->bomb_count; bomb++) {
        bool is_due = bomb->life <= 2 || pom_has(soon, bomb->cell);
        add_actor(scene, bomb->cell, is_due ? LOOK_BOMB_DUE : TW_POMMERMAN_BOMB,
                  POM_AGENTS + bomb->cell);
    }
    for (uint32_t seat = 0; seat < POM_AGENTS; seat++) {
        const pom_agent *agent = &state->agents[(me + seat) % POM_AGENTS];
        uint32_t on_foot = seat == 0 ? LOOK_PLAYER : LOOK_OPPONENT + seat - 1;
        uint32_t on_bomb = seat == 0 ? LOOK_PLAYER_ON_BOMB : LOOK_OPPONENT_ON_BOMB;
        if (agent->is_alive) {
            add_actor(scene, agent->cell,
                      pom_has(state->bomb_cells, agent->cell) ? on_bomb : on_foot, seat);
        }
    }
}

static void mark_danger(const pom_forecast *forecast, tw_scene *scene) {
    pom_cells marked = forecast->burning[0];
    for (uint32_t t = 1; t <= POM_HORIZON; marked |= forecast->burning[t++]) {
        for (pom_cells cells = forecast->burning[t] & ~marked; cells; cells &= cells - 1) {
            tw_mark mark = {pom_place(pom_first(cells)), POM_OVERLAY_DANGER,
                            .weight = 1 - 0.75F * (float)(t - 1) / POM_BOMB_LIFE};
            snprintf(mark.text, sizeof mark.text, "%u", t);
            tw_scene_add_mark(scene, mark);
        }
    }
}

static const char *verdict_of(const pom_state *state, uint32_t me, const pom_forecast *forecast) {
    if (!state->agents[me].is_alive) {
        return "The player was caught in a blast.";
    }
    if (!pom_others(state, me)) {
        return "Every opponent is down.";
    }
    if (state->step >= POM_LAST_STEP) {
        return "Time is up.";
    }
    pom_safety safety = pom_judge_actions(state, me);
    if (!safety.cautious) {
        return safety.safe ? "An opponent could cut every way out!" : "No way out!";
    }
    return pom_has(forecast->doomed, state->agents[me].cell) ? "In the line of a blast!"
                                                             : "Clear of blasts.";
}

void pom_describe(const void *rules, const void *observation, tw_scene *scene) {
    (void)rules;
    const tw_pommerman_observation *seen = observation;
    pom_memory memory = {0};
    pom_remember(&memory, seen);
    const pom_state *state = &memory.state;
    pom_forecast forecast;
    pom_foresee(state, 0, &forecast);
    tw_scene_begin(scene, POM_SIDE, POM_SIDE);
    scene->focus = pom_place(state->agents[seen->agent].cell);
    draw_tiles(seen, scene);
    draw_actors(state, seen->agent, &forecast, scene);
    mark_danger(&forecast, scene);
    tw_scene_add_line(scene, "Step %u of %d   Opponents %u", seen->step_count, POM_LAST_STEP,
                      pom_count(pom_others(state, seen->agent)));
    tw_scene_add_line(scene, "Bombs %u   Strength %u   Kick %s", seen->ammo, seen->blast_strength,
                      seen->can_kick ? "yes" : "no");
    tw_scene_add_line(scene, "%s", verdict_of(state, seen->agent, &forecast));
}
