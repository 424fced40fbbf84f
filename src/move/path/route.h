// Writes a route into the caller's buffer from the start onwards, and adds up its cost.
#ifndef TILEWIT_MOVE_PATH_ROUTE_H
#define TILEWIT_MOVE_PATH_ROUTE_H

#include "world/mover.h"

typedef struct twi_route {
    tw_cell *cells;
    uint32_t capacity, length;
    tw_cell end;
    struct twi_smoother *smoother; // if set, it takes the cells, and the capacity is 0
    // Kept apart, so that the cost is rounded once and not at each step.
    uint64_t straight_costs, diagonal_costs;
    double turn_costs;
} twi_route;

// A few steps in one direction, in a byte.
typedef uint8_t twi_stride;

enum {
    TWI_LONGEST_STRIDE = 8
};

TWI_INLINE twi_stride twi_stride_of(int32_t direction, int32_t steps) {
    return (twi_stride)(direction * TWI_LONGEST_STRIDE + steps - 1);
}

TWI_INLINE int32_t twi_stride_direction(twi_stride stride) {
    return stride / TWI_LONGEST_STRIDE;
}

TWI_INLINE int32_t twi_stride_steps(twi_stride stride) {
    return stride % TWI_LONGEST_STRIDE + 1;
}

void twi_route_begin(twi_route *route, tw_cell start);

// A legal step, on any topology. The calls that take no mover need a flat one.
void twi_route_add_step(twi_route *route, const twi_mover *mover, int32_t direction, tw_cell to);

// Some steps in one direction, onto cells that each cost `cost`.
void twi_route_add_steps(twi_route *route, int32_t direction, int32_t steps, uint32_t cost);

// The shortest way to `to` over open ground. It takes its diagonal steps first or, if there may
// be none, its vertical ones.
void twi_route_add_leg(twi_route *route, tw_cell to, twi_diagonals diagonals, uint32_t cost);

// The way back along the leg from `to`, so with its diagonal steps last.
void twi_route_add_leg_back(twi_route *route, tw_cell to, uint32_t cost);

// Stored strides, or the way back along them, onto cells that each cost `cost`.
void twi_route_add_strides(twi_route *route, const twi_stride *strides, uint32_t count,
                           bool is_backwards, uint32_t cost);

// A step through a portal or a link.
void twi_route_add_leap(twi_route *route, tw_cell to, uint32_t cost);

// The way to `goal`, where `directions` holds the step to take from each cell of it.
void twi_route_follow(twi_route *route, const twi_walker *walker, const uint32_t *directions,
                      tw_cell goal);

double twi_route_cost(const twi_route *route, const twi_topology *topology);

#endif
