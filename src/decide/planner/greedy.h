// Planning for large maps, where the belief changes little while a seeker walks.
#ifndef TILEWIT_DECIDE_PLANNER_GREEDY_H
#define TILEWIT_DECIDE_PLANNER_GREEDY_H

#include "decide/planner/job.h"

// A small square of the map, which offers one end for a walk.
typedef struct twi_district {
    float chance, most;
    int32_t likeliest; // a cell's index
    int32_t steps;     // to that cell
} twi_district;

size_t twi_count_districts(const twi_terrain *terrain);

// It spends the planner's chances.
void twi_plan_greedily(twi_plan_job *job);

#endif
