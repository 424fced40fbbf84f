// Plans for the hunt: greedy runs of shots that all miss, until no ship that is not yet hit has a
// berth left. A plan is charged for every turn in which such a ship may still be hidden.
#ifndef TILEWIT_INFER_FLEET_PLAN_H
#define TILEWIT_INFER_FLEET_PLAN_H

#include "infer/fleet/solver.h"

// Every `period`-th diagonal, which no ship of that length slips through. Period 1 is every cell.
typedef struct twi_lattice {
    int period, slope, offset;
} twi_lattice;

// Lattices are numbered from 0 to twi_lattice_count - 1.
static inline int twi_lattice_count(int period) {
    return period <= 2 ? period : 2 * period;
}

static inline twi_lattice twi_lattice_at(int period, int index) {
    return (twi_lattice){period, index < period ? 1 : period - 1, index % period};
}

// The lattice's first column in a row. The others follow at every `period`-th.
static inline int twi_lattice_start(twi_lattice lattice, int y) {
    return (lattice.offset + lattice.slope * y) % lattice.period;
}

static inline bool twi_on_lattice(twi_lattice lattice, int cell) {
    return cell % TWI_SEA_SIDE % lattice.period == twi_lattice_start(lattice, cell / TWI_SEA_SIDE);
}

// The ships not yet hit, as a plan leaves them. Scores have 16 bits, so that plain vectors find
// the highest, and are whole, so that taking a berth off a cell leaves no rounding behind.
typedef struct twi_hunt {
    int16_t scores[TWI_SEA_CELLS];     // the worth of the berths left over each cell
    double hidden[TW_FLEET_MAX_SHIPS]; // by group: the chance that a given ship is not yet found
    uint64_t berths[TWI_BERTH_WORDS];
} twi_hunt;

typedef struct twi_plan {
    const tw_fleet_solver *solver;
    int cells;
    twi_lattice lattice;
    int16_t rates[TWI_SEA_CELLS]; // the share of its score that a cell is chosen by, in 2^-16
    int16_t worths[TWI_ALL_BERTHS];
    twi_hunt start;
} twi_plan;

// From the solver's weights. Leans on the lattice that makes the plan cheapest, if any does.
void twi_make_plan(const tw_fleet_solver *solver, twi_plan *plan);

// What the plan costs, in turns, with that cell shot first.
double twi_plan_cost(const twi_plan *plan, int first);

// expert.c: after twi_weigh_in_pairs. `chances` has one for each cell.
int twi_expert_shot(const tw_fleet_solver *solver, const double *chances);

#endif
