// Bomber as a game for the library's tree search. An action lasts until the player is ready again.
#ifndef BOMBER_PLAYOUT_H
#define BOMBER_PLAYOUT_H

#include "model.h"

#include <tilewit/tree_search.h>

typedef struct bomber_playout {
    bomber_model model;
    uint32_t allowed;    // at the root, as bits 1 << action
    uint32_t suggestion; // which gains a little, so that it wins where all else is equal
    double gains;        // of the simulation under way
} bomber_playout;

tw_tree_game bomber_tree_game(bomber_playout *playout);

// The ticks that staying lasts.
static inline uint32_t bomber_pause(const bomber_rules *rules) {
    return rules->pace < rules->enemy_pace ? rules->pace : rules->enemy_pace;
}

#endif
