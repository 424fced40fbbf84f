// The game as `mcts` imagines it: the part of the map round the player, and enemies that follow
// whichever chaser's rule has best explained their steps.
#ifndef BOMBER_MODEL_H
#define BOMBER_MODEL_H

#include "agents.h"

enum {
    BOMBER_MODEL_ENEMIES = 6, // the nearest
    BOMBER_CHASER_KINDS = BOMBER_PACK - BOMBER_BFS + 1,
};

// What has been learned of one enemy. All zeros before a game.
typedef struct bomber_hunch {
    tw_cell cell;                         // where it was when last ready to step
    uint8_t misses[BOMBER_CHASER_KINDS];  // how often each rule has lately been wrong, out of 256
    uint8_t intents[BOMBER_CHASER_KINDS]; // what each foretold
    uint32_t is_awaited;                  // that step
} bomber_hunch;

typedef struct bomber_model {
    bomber_rules *rules;                      // of the part
    bomber_state *state;                      // the present
    uint32_t seats[1 + BOMBER_MODEL_ENEMIES]; // the real seat of each of its own
    const bomber_hunch *hunches;              // by real seat
    void *chaser;
    uint64_t *known_intents; // by hash; a move in the low bits
} bomber_model;

// After a failure too, the model is to be destroyed.
tw_status bomber_model_create(const bomber_rules *rules, const tw_allocator *allocator,
                              bomber_model *model);
void bomber_model_destroy(bomber_model *model, const tw_allocator *allocator);

// Takes in a tick of the real game, and learns from the enemies' steps.
void bomber_model_follow(bomber_model *model, const bomber_rules *rules, const bomber_state *state,
                         bomber_hunch *hunches);

// Plays a tick of an imagined state.
void bomber_model_step(bomber_model *model, bomber_state *state, uint32_t action,
                       tw_random *random);

// A quick guess for playouts, which knows nothing of walls and chains: whether the cell burns, or
// is in line with a bomb that is due within so many ticks.
static inline bool bomber_may_burn(const bomber_rules *rules, const bomber_state *state,
                                   tw_cell cell, uint32_t ticks) {
    const tw_bomb *bombs = bomber_bombs(rules, state);
    for (const tw_bomb *bomb = bombs; bomb < bombs + state->bomb_count; bomb++) {
        if (bomb->fuse <= ticks && (bomb->cell.x == cell.x || bomb->cell.y == cell.y) &&
            bomber_distance(bomb->cell, cell) <= bomb->power) {
            return true;
        }
    }
    return bomber_is_burning(rules, state, cell);
}

#endif
