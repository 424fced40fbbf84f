// A game of Platformer whose state a test may set by hand, with an agent in the first enemy's seat.
#ifndef TESTS_PLATFORMER_ARENA_H
#define TESTS_PLATFORMER_ARENA_H

#include "support/check.h"

#include "../../games/platformer/agents.h"

typedef struct arena {
    tw_rules *rules;
    const platformer_rules *own;
    platformer_state state;
    platformer_mind *mind;
    uint32_t player_action, enemy_action; // the one is played; the other was, in the last tick
} arena;

// `text` is a level with a P and an E.
arena *open_arena(const char *text, platformer_kind kind);
void close_arena(arena *game);

void put_fighter(arena *game, uint32_t seat, tw_cell cell);
tw_cell cell_of_seat(const arena *game, uint32_t seat);
void play_ticks(arena *game, uint32_t ticks);

// Plays until the enemy's label is this, and returns how many ticks that took.
uint32_t ticks_until(arena *game, const char *label);

#endif
