// One field query, checked and under way, and the algorithms that can answer it.
#ifndef TILEWIT_MOVE_FIELD_FIELD_H
#define TILEWIT_MOVE_FIELD_FIELD_H

#include <tilewit/field.h>

#include "move/path/search.h"
#include "world/mover.h"

// √2 to 26 binary places. Sums of it are exact in a double, so equal ways tie exactly.
#define TWI_FIELD_DIAGONAL (94906266.0 / 67108864.0)

// The goals are on the map.
typedef struct twi_field_job {
    tw_search *search;
    tw_field_query query;
    twi_mover mover;
    double *costs;
} twi_field_job;

// These two begin with every cost at infinity.
void twi_spread_field(const twi_field_job *job);

// Needs a plain mover, open cells of one cost and no corner cut. False if it gives up, leaving the
// costs unfit.
bool twi_flood_field(const twi_field_job *job);

// Lowers each cost that is more than a neighbour's and the step to it, until none is.
void twi_settle_field(const twi_field_job *job);

typedef struct twi_descent {
    tw_cell next;
    double cost; // through it
} twi_descent;

// The step through which a cell's cost would be least; infinity if it has none. With `among`, only
// to the cells which that search has seen.
twi_descent twi_best_descent(const twi_mover *mover, const double *costs, tw_cell cell,
                             const tw_search *among);

TWI_INLINE double twi_step_length(int32_t direction) {
    static const double lengths[2] = {TWI_FIELD_DIAGONAL, 1};
    return lengths[(uint32_t)direction % 2];
}

#endif
