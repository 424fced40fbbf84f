// A crowd on a random world, whose every step is checked against that world's plain moves.
#ifndef TESTS_CROWD_STAGE_H
#define TESTS_CROWD_STAGE_H

#include "support/plain_world.h"

enum {
    STAGE_MEMBERS = 40
};

typedef struct stage {
    plain_world world;
    tw_random random;
    tw_agent_type type; // as members move: one cell, and no diagonal steps
    uint16_t tile_costs[128];
    tw_crowd *crowd;
    bool has_goal[STAGE_MEMBERS];
    tw_cell goals[STAGE_MEMBERS];
    // The plain steps of each cell, worked out when they are first needed.
    bool has_steps[PLAIN_MOST_CELLS];
    uint32_t step_counts[PLAIN_MOST_CELLS];
    plain_step steps[PLAIN_MOST_CELLS][PLAIN_MOST_STEPS];
} stage;

// Half of the crowds have an agent type. None has a member yet.
stage *open_stage(uint64_t seed, const char *obstacles, uint64_t budget);
void close_stage(stage *at);

// To be called after any edit of the world.
void forget_stage_steps(stage *at);
uint32_t stage_steps(stage *at, tw_cell from, const plain_step **steps);

// Of the cheapest plain step or link between two cells; infinity if there is none.
double stage_step_cost(stage *at, tw_cell from, tw_cell to);
bool stage_has_way(stage *at, tw_cell from, tw_cell to);

// Checks the status too.
bool send_on_stage(stage *at, uint32_t member, tw_cell goal);

// Fails on an illegal step, a shared cell, a swap, or a pinned member that moves.
void step_on_stage(stage *at);

#endif
