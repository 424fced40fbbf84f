// Writes a route into the caller's buffer from the start onwards, and adds up its cost.
#ifndef TILEWIT_MOVE_ROUTE_H
#define TILEWIT_MOVE_ROUTE_H

#include "move/walker.h"

typedef struct twi_route {
    tw_cell *cells;
    uint32_t capacity, length;
    tw_cell end;
    // Kept apart, so that the cost is rounded once and not at each step.
    uint64_t straight_costs, diagonal_costs;
} twi_route;

void twi_route_begin(twi_route *route, tw_cell start);

// Some steps in one direction, onto cells that each cost `cost`.
void twi_route_add_steps(twi_route *route, int32_t direction, int32_t steps, uint32_t cost);

// The shortest way to `to` over open ground. It takes its diagonal steps first or, if there may
// be none, its vertical ones.
void twi_route_add_leg(twi_route *route, tw_cell to, twi_diagonals diagonals, uint32_t cost);

// The way to `goal`, where `directions` holds the step to take from each cell of it.
void twi_route_follow(twi_route *route, const twi_walker *walker, const uint32_t *directions,
                      tw_cell goal);

double twi_route_cost(const twi_route *route);

#endif
