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
    int32_t direction;   // that all the steps since the anchor share, or TWI_HERE
    uint32_t least_cost; // of the cells that those steps entered
} twi_smoother;

twi_smoother twi_smoother_from(const twi_mover *mover, tw_shape shape, tw_cell start,
                               tw_route *route);
void twi_smooth_steps(twi_smoother *smoother, int32_t direction, int32_t steps);
void twi_smooth_leap(twi_smoother *smoother, tw_cell to);

// Whether the whole body can slide along a line that begins at a place between cells: it fits at
// every cell that it overlaps, none has a closed exit, and none but the first costs more.
bool twi_can_slide(const twi_mover *mover, double x, double y, tw_cell to, uint32_t most_cost);

// For two cells that follow each other in a shaped route. Where a portal and a straight walk join
// the same cells, the walk is meant only if it is cheaper.
bool twi_can_walk_leg(const twi_mover *mover, tw_cell from, tw_cell to);
bool twi_is_portal_leg(const twi_mover *mover, tw_cell from, tw_cell to);

#endif
