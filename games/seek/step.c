// A turn: the seekers step, the hiders step and may be heard, the obstacles step, the seekers look.
#include "state.h"

#include <string.h>

#include <tilewit/belief.h>
#include <tilewit/cover.h>

bool seek_is_free(const seek_rules *rules, const seek_state *state, tw_cell cell) {
    return tw_grid_cost(rules->grid, cell) > 0 &&
           !seek_is_among(cell, state->obstacles, rules->obstacle_count);
}

static bool is_vacant(const seek_rules *rules, const seek_state *state, tw_cell cell) {
    return seek_is_free(rules, state, cell) &&
           !seek_is_among(cell, state->seekers, rules->seeker_count) &&
           !seek_is_among(cell, state->hiders, rules->hider_count);
}

bool seek_sees(const seek_rules *rules, const seek_state *state, tw_cell from, tw_cell cell) {
    tw_eye eye = seek_eye_at(rules, from);
    return tw_sees_among(rules->grid, &eye, cell, state->obstacles, rules->obstacle_count);
}

bool seek_is_watched(const seek_rules *rules, const seek_state *state, tw_cell cell) {
    for (uint32_t seeker = 0; seeker < rules->seeker_count; seeker++) {
        if (seek_sees(rules, state, state->seekers[seeker], cell)) {
            return true;
        }
    }
    return false;
}

tw_cell seek_nearest_seeker(const seek_rules *rules, const seek_state *state, tw_cell cell) {
    tw_cell nearest = state->seekers[0];
    for (uint32_t seeker = 1; seeker < rules->seeker_count; seeker++) {
        if (seek_distance(rules, state->seekers[seeker], cell) <
            seek_distance(rules, nearest, cell)) {
            nearest = state->seekers[seeker];
        }
    }
    return nearest;
}

static void look_for_hiders(const seek_rules *rules, seek_state *state) {
    for (uint32_t hider = 0; hider < rules->hider_count; hider++) {
        state->found |= (uint32_t)seek_is_watched(rules, state, state->hiders[hider]) << hider;
    }
    if (state->found + 1 == 1U << rules->hider_count) {
        state->outcome = TW_WON;
    } else if (state->turn == rules->turn_limit) {
        state->outcome = TW_LOST;
    }
}

// Any vacant cell with equal chance. One out of sight is only tried for, since there may be none.
static tw_cell draw_start(const seek_rules *rules, seek_state *state, bool is_hidden) {
    for (int tries = 0;; tries++) {
        tw_cell cell = rules->open_cells[tw_random_below(&state->random, rules->open_count)];
        if (is_vacant(rules, state, cell) &&
            (!is_hidden || tries > 1000 || !seek_is_watched(rules, state, cell))) {
            return cell;
        }
    }
}

void seek_start(const void *made, tw_random random, void *block) {
    const seek_rules *rules = made;
    seek_state *state = block;
    *state = (seek_state){.random = random};
    memset(state->heard, TW_SILENCE, sizeof state->heard);
    const seek_marks *seekers = &rules->seeker_marks;
    const seek_marks *hiders = &rules->hider_marks;
    for (uint32_t index = 0; index < TW_SEEK_MAX_TEAM; index++) {
        state->seekers[index] =
            seekers->count ? seekers->cells[index % seekers->count] : SEEK_NOWHERE;
        state->hiders[index] = hiders->count ? hiders->cells[index % hiders->count] : SEEK_NOWHERE;
    }
    for (uint32_t index = 0; index < SEEK_MOST_OBSTACLES; index++) {
        state->obstacles[index] = SEEK_NOWHERE;
    }
    for (uint32_t index = 0; !seekers->count && index < rules->seeker_count; index++) {
        state->seekers[index] = draw_start(rules, state, false);
    }
    for (uint32_t index = 0; !hiders->count && index < rules->hider_count; index++) {
        state->hiders[index] = draw_start(rules, state, rules->starts_apart);
    }
    for (uint32_t index = 0; index < rules->obstacle_count; index++) {
        state->obstacles[index] = draw_start(rules, state, false);
    }
    look_for_hiders(rules, state);
}

bool seek_is_legal(const void *made, const void *block, uint32_t seat, uint32_t action) {
    const seek_rules *rules = made;
    const seek_state *state = block;
    if (action == TW_SEEK_STAY) {
        return true;
    }
    if (seat < rules->seeker_count) {
        return !state->is_hiders_step &&
               seek_is_free(rules, state, seek_moved(rules, state->seekers[seat], action));
    }
    uint32_t hider = seat - rules->seeker_count;
    return state->is_hiders_step && !seek_is_found(state, hider) &&
           seek_is_free(rules, state, seek_moved(rules, state->hiders[hider], action));
}

uint32_t seek_random_action(const seek_rules *rules, const seek_state *seen, tw_random *random) {
    for (;;) {
        uint32_t action = tw_random_below(random, rules->action_count);
        if (seek_is_legal(rules, seen, seen->seat, action)) {
            return action;
        }
    }
}

// Sound passes through obstacles.
static int8_t hear_step(const seek_rules *rules, seek_state *state, tw_cell seeker, tw_cell hider) {
    int32_t distance = tw_sound_distance(rules->grid, rules->moves, seeker, hider, rules->earshot);
    if (distance < 0) {
        return TW_SILENCE;
    }
    distance += (int32_t)tw_random_below(&state->random, SEEK_HEARING_ERROR + 1);
    distance -= (int32_t)tw_random_below(&state->random, SEEK_HEARING_ERROR + 1);
    return (int8_t)(distance > 0 ? distance : 0);
}

// It waits or tries a side, each with equal chance, and takes no link.
static uint32_t draw_crate_action(const seek_rules *rules, seek_state *state) {
    uint32_t actions[TW_SEEK_LINK] = {TW_SEEK_STAY};
    uint32_t count = 1;
    for (uint32_t action = TW_SEEK_UP; action < TW_SEEK_LINK; action++) {
        if (rules->side_actions >> action & 1) {
            actions[count++] = action;
        }
    }
    return actions[tw_random_below(&state->random, count)];
}

void seek_step(const void *made, void *block, const uint32_t *actions) {
    const seek_rules *rules = made;
    seek_state *state = block;
    state->is_hiders_step = !state->is_hiders_step;
    if (state->is_hiders_step) {
        for (uint32_t seeker = 0; seeker < rules->seeker_count; seeker++) {
            state->seekers[seeker] = seek_moved(rules, state->seekers[seeker], actions[seeker]);
        }
        return;
    }
    memset(state->heard, TW_SILENCE, sizeof state->heard);
    for (uint32_t hider = 0; hider < rules->hider_count; hider++) {
        uint32_t action = actions[rules->seeker_count + hider];
        state->hiders[hider] = seek_moved(rules, state->hiders[hider], action);
        for (uint32_t seeker = 0; rules->earshot && action && seeker < rules->seeker_count;
             seeker++) {
            state->heard[hider][seeker] =
                hear_step(rules, state, state->seekers[seeker], state->hiders[hider]);
        }
    }
    for (uint32_t index = 0; index < rules->obstacle_count; index++) {
        tw_cell next = seek_moved(rules, state->obstacles[index], draw_crate_action(rules, state));
        state->obstacles[index] = is_vacant(rules, state, next) ? next : state->obstacles[index];
    }
    state->turn++;
    look_for_hiders(rules, state);
}

void seek_observe(const void *made, const void *block, uint32_t seat, void *observation) {
    const seek_rules *rules = made;
    seek_state *seen = memcpy(observation, block, sizeof *seen);
    seen->random = (tw_random){0};
    seen->seat = seat;
    if (seat >= rules->seeker_count) {
        memset(seen->heard, TW_SILENCE, sizeof seen->heard);
        return;
    }
    for (uint32_t hider = 0; seen->outcome == TW_PLAYING && hider < TW_SEEK_MAX_TEAM; hider++) {
        seen->hiders[hider] = seek_is_found(seen, hider) ? seen->hiders[hider] : SEEK_NOWHERE;
    }
}
