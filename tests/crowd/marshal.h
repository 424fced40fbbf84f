// Runs crowds, checking every step.
#ifndef TESTS_CROWD_MARSHAL_H
#define TESTS_CROWD_MARSHAL_H

#include "support/sketch.h"

enum {
    MOST_MEMBERS = 300
};

#define CELLS(...) ((const tw_cell[]){__VA_ARGS__})

// Member i starts on starts[i] and is sent to goals[i], if there are goals.
tw_crowd *crowd_on(const tw_grid *grid, uint64_t seed, uint32_t count, const tw_cell *starts,
                   const tw_cell *goals);

// Fails on a jump, a step into a wall, a shared cell, a swap, or a pinned member that moves.
// The grid has no seam, and at most MOST_MEMBERS links.
void step_checked(const tw_grid *grid, tw_crowd *crowd);

// Steps until nobody walks, and returns the steps. Fails if that takes more than `most`.
uint32_t settle(const tw_grid *grid, tw_crowd *crowd, uint32_t most);

// Distinct cells of the region that holds `inside`, which must have as many.
void draw_cells(const tw_grid *grid, tw_random *random, tw_cell inside, uint32_t count,
                tw_cell *cells);

#endif
