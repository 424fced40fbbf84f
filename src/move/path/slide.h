// Whether a body can move in a straight line: for smoothing a route, and for following one.
#ifndef TILEWIT_MOVE_PATH_SLIDE_H
#define TILEWIT_MOVE_PATH_SLIDE_H

#include "world/mover.h"

// Whether the whole body can slide along a line that may begin between cells. Its ends are axial
// offsets from `origin`. The body must fit at every cell that it overlaps, none may have a fence, a
// closed exit or a step cost, and none but the first may cost more than `most_cost`.
//
// A hex that slides overlaps the two beside even a single step, so there the body is taken to be as
// wide as the side that a step goes through.
bool twi_can_slide(const twi_mover *mover, tw_cell origin, tw_point from, tw_cell to,
                   uint32_t most_cost);

// For two cells that follow each other in a shaped route. Where a leap and a straight walk join
// the same cells, the walk is meant only if it is cheaper.
bool twi_can_walk_leg(const twi_mover *mover, tw_cell from, tw_cell to);
bool twi_is_leap(const twi_mover *mover, tw_cell from, tw_cell to);

// For two cells of one floor where the mover fits. It is exact for a leg in one direction, and no
// more than the steps that a slanted leg stands for.
uint64_t twi_units_of_walk(const twi_mover *mover, tw_cell from, tw_cell to);

#endif
