// One field query, checked and under way, and the algorithms that can answer it.
#ifndef TILEWIT_MOVE_FIELD_H
#define TILEWIT_MOVE_FIELD_H

#include <tilewit/field.h>

#include "move/search.h"

// √2 to 26 binary places. Sums of it are exact in a double, so equal ways tie exactly.
#define TWI_FIELD_DIAGONAL (94906266.0 / 67108864.0)

// The goals are on the map, and every cost starts as infinity.
typedef struct twi_field_job {
    tw_search *search;
    tw_field_query query;
    twi_walker walker;
    double *costs;
} twi_field_job;

void twi_spread_field(const twi_field_job *job);

// Needs open cells of one cost and no corner cut. False if it gives up, leaving the costs unfit.
bool twi_flood_field(const twi_field_job *job);

// Of some legal steps, the one through which a cell's cost is least; TWI_HERE on a goal.
int32_t twi_downhill(const twi_walker *walker, const double *costs, tw_cell cell, uint32_t steps);

TWI_INLINE double twi_step_length(int32_t direction) {
    static const double lengths[2] = {TWI_FIELD_DIAGONAL, 1};
    return lengths[(uint32_t)direction % 2];
}

#endif
