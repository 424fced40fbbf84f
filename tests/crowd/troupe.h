// A crowd of mixed agent types, moves and speeds on a random world, in a game's loop. Every step is
// checked against that world's plain moves.
#ifndef TESTS_CROWD_TROUPE_H
#define TESTS_CROWD_TROUPE_H

#include "support/plain_world.h"

enum {
    TROUPE_MEMBERS = 20,
    TROUPE_TYPES = 3,
};

typedef struct trouper {
    tw_agent_type type; // as it moves
    uint32_t period, moved_at;
} trouper;

typedef struct troupe {
    plain_world world;
    tw_random random;
    tw_agent_type types[TROUPE_TYPES];
    uint16_t tile_costs[TROUPE_TYPES][128];
    tw_crowd *crowd;
    tw_crowd *twin; // if there is one, it gets the same calls, and must do the same
    trouper members[TROUPE_MEMBERS];
    tw_cell haunts[3]; // goals that are shared, and that move
    uint32_t tick, diagonal_steps;
} troupe;

void open_troupe(troupe *all, uint64_t seed, uint64_t budget);
void close_troupe(troupe *all);

// At a random cell; false if it does not fit there.
bool add_to_troupe(troupe *all, uint32_t *member);

// Adds, removes, pins, places or sends a member.
void command_troupe(troupe *all);

// Fails on an illegal or early step, a shared cell, a swap, or two diagonals that cross.
void step_troupe(troupe *all);

// Of the cheapest plain step or link; infinity if there is none.
double trouper_step_cost(const troupe *all, uint32_t member, tw_cell from, tw_cell to);

#endif
