// Thins a route out as its steps come in, so that it needs no room for all of them.
#ifndef TILEWIT_MOVE_PATH_SMOOTHING_H
#define TILEWIT_MOVE_PATH_SMOOTHING_H

#include <tilewit/path.h>

#include "world/mover.h"

// The last cell written is the end of the route so far, and moves on for as long as the line to it
// from the one before, the anchor, may stand for the steps between them.
typedef struct twi_smoother {
    const twi_mover *mover;
    tw_shape shape;
    tw_cell *cells;
    uint32_t capacity, length;
    tw_cell anchor, end;
    tw_cell way;         // from the anchor to the end, as an axial offset
    int32_t direction;   // that all the steps since the anchor share, or TWI_HERE
    uint32_t least_cost; // of those steps, for their length
} twi_smoother;

twi_smoother twi_smoother_from(const twi_mover *mover, tw_shape shape, tw_cell start,
                               tw_route *route);
void twi_smooth_steps(twi_smoother *smoother, int32_t direction, int32_t steps);
void twi_smooth_leap(twi_smoother *smoother, tw_cell to);

#endif
