// A consistent lower bound on the cost to a target, for a mover that may leap: the lesser of the
// walk over open ground, and the walk to a gate plus the least that the rest of the way may cost.
//
// A gate is a box round some entrances. A few links and portals each have gates of their own.
// Otherwise the entrances of a floor share one.
#ifndef TILEWIT_MOVE_PATH_HEURISTIC_H
#define TILEWIT_MOVE_PATH_HEURISTIC_H

#include "move/path/target.h"

enum {
    TWI_MOST_GATES = 16
};

typedef struct twi_gate {
    twi_bounds box;
    int32_t floor;   // wrapped round at TWI_MOST_GATES
    uint64_t onward; // UINT64_MAX if it has no entrance
} twi_gate;

typedef struct twi_heuristic {
    const twi_target *target;
    const twi_mover *mover;
    uint64_t scale; // the cheapest cell's cost, or 0 for no estimate
    uint32_t gate_count;
    bool are_gates_by_floor, is_backward;
    twi_gate gates[TWI_MOST_GATES];
} twi_heuristic;

void twi_begin_heuristic(twi_heuristic *heuristic, const twi_target *target, const twi_mover *mover,
                         uint32_t scale);

// The same for the cost from the target to a cell, for a search that runs against the leaps.
void twi_begin_backward_heuristic(twi_heuristic *heuristic, const twi_target *target,
                                  const twi_mover *mover, uint32_t scale);

enum {
    TWI_TOLERANCE_SHIFT = 10
};

// A share as a fraction of 1 << TWI_TOLERANCE_SHIFT. It is a shade less, as units are not exact.
static inline uint32_t twi_fixed_tolerance(double share) {
    return (uint32_t)(share * ((1 << TWI_TOLERANCE_SHIFT) - 1));
}

// The lesser of `on_foot` and the estimates through the gates.
uint64_t twi_estimate_by_gates(const twi_heuristic *heuristic, tw_cell cell, uint64_t on_foot);

// In units.
TWI_INLINE uint64_t twi_estimate(const twi_heuristic *heuristic, tw_cell cell) {
    if (heuristic->scale == 0) {
        return 0;
    }
    uint64_t on_foot = heuristic->scale * twi_units_to_target(heuristic->target, cell,
                                                              heuristic->mover->walker.diagonals);
    return heuristic->gate_count ? twi_estimate_by_gates(heuristic, cell, on_foot) : on_foot;
}

#endif
