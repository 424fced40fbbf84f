// The planner has two ways to plan. Where the seekers and most of the belief fit in a window, a
// beam search follows the hiders' motions turn by turn. Elsewhere each seeker is given a leg: the
// walk that shows the most of the belief for its length.
#ifndef TILEWIT_DECIDE_PLANNER_PLANNER_H
#define TILEWIT_DECIDE_PLANNER_PLANNER_H

#include <tilewit/planner.h>

#include "infer/belief/belief.h"
#include "sense/sight/eye.h"

enum {
    TWI_MAX_WINDOW = 576, // cells
    TWI_MAX_WINDOW_WIDTH = 63,
    TWI_MAX_FUTURES = 1 << 17,
    TWI_DISTRICT = 4, // the side of the squares among which legs choose their ends
};

// Where a seeker stands after some turns of a plan, and what it has gained by then.
typedef struct twi_future {
    uint32_t parent;
    int32_t place;      // in the window
    float score, found; // the first is discounted
    float promise;      // the score with a guess at what will follow
} twi_future;

typedef struct twi_district {
    float chance, most;
    int32_t likeliest; // a cell's index
    int32_t steps;     // to that cell
} twi_district;

struct tw_planner {
    const twi_terrain *terrain;
    float *chances; // by cell: the hiders expected there
    // For the beam.
    float *arena;
    size_t arena_size;
    twi_future *futures;
    // For legs.
    uint32_t *queue, *stamps;
    uint32_t stamp;
    uint8_t *ways_back;
    twi_district *districts;
    size_t district_count;
    tw_allocator allocator;
};

// One motion, and the beliefs' planes that follow it.
typedef struct twi_layer {
    const tw_motion *motion;
    twi_diagonals diagonals;
} twi_layer;

// A query, checked and under way.
typedef struct twi_plan_job {
    tw_planner *planner;
    tw_plan_query query;
    twi_diagonals diagonals;
    twi_eye eyes[TW_MAX_SEEKERS];
    twi_layer layers[TW_MAX_MOTIONS];
    uint32_t layer_count;
    // The answer. Turn 0 is the start.
    tw_cell walks[TW_MAX_SEEKERS][TW_MAX_HORIZON + 1];
    uint32_t length;
    double found;
    uint64_t expanded;
} twi_plan_job;

// The number of a belief's motion among the job's layers, or `layer_count` if it has none yet.
uint32_t twi_layer_of(const twi_plan_job *job, const tw_belief *belief, uint32_t motion);

// The most cells that a window may have for the job to fit in the arena.
int32_t twi_window_limit(const twi_plan_job *job);

void twi_plan_by_beam(twi_plan_job *job, twi_rect window);
void twi_plan_by_legs(twi_plan_job *job);

#endif
