// Planning in a window, where the hiders' motions can be followed turn by turn.
#ifndef TILEWIT_DECIDE_PLANNER_BEAM_H
#define TILEWIT_DECIDE_PLANNER_BEAM_H

#include "decide/planner/job.h"

enum {
    TWI_MAX_FUTURES = 1 << 17
};

// Where a seeker stands after some turns of a plan, and what it has gained by then.
typedef struct twi_future {
    uint32_t parent;
    int32_t place;      // in the window
    float score, found; // the first is discounted
    float promise;      // the score with a guess at what will follow
} twi_future;

// Leaves the job as it was if no window holds the seekers, the likeliest cell and half the belief.
void twi_plan_by_beam(twi_plan_job *job, tw_cell likeliest);

#endif
