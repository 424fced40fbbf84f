// The cells at which a path may end, and a lower bound on the cost to them.
#ifndef TILEWIT_MOVE_PATH_TARGET_H
#define TILEWIT_MOVE_PATH_TARGET_H

#include <tilewit/path.h>

#include "world/grid.h"

// A plain target is a box round each goal, on a flat topology, and has no `grid`.
typedef struct twi_target {
    const tw_cell *goals; // on the map
    uint32_t goal_count;
    int32_t radius;      // in steps from a goal
    int64_t nearest_gap; // if not 0, only the cells within the radius that are this near count
    tw_cell low, high;   // the corners of a box around all the boxes
    // In place of goals, for a search with no estimate.
    bool (*accepts)(const void *context, tw_cell cell);
    const void *context;

    // For a target that is not plain.
    const tw_grid *grid;
    twi_area body; // the cells from which ranges and sight count
    int32_t least_range;
    const tw_eye *eye;
    twi_bounds goal_box;
    uint64_t floors; // a bit for each floor with a goal, wrapped round
} twi_target;

// The query must outlive the target, whose bounds are not yet set.
void twi_begin_target(twi_target *target, const tw_path_query *query, const tw_grid *grid,
                      const twi_mover *mover);

// Sets the bounds, given the goals and the radius.
void twi_bound_target(twi_target *target);

// The square of the straight distance to the nearest goal. A floor between counts for more than any
// distance on one.
int64_t twi_gap_to_goals(const twi_target *target, tw_cell cell);

// Never more than that, and quick for any number of goals.
int64_t twi_gap_to_bounds(const twi_target *target, tw_cell cell);

bool twi_is_target(const twi_target *target, tw_cell cell);

// Makes the target all the cells that have no more than this gap.
void twi_aim_at_gap(twi_target *target, int64_t gap);

// More units than any walk over open ground takes.
#define TWI_NO_WALK (1U << 28)

// With nothing in the way, in cells of cost 1; TWI_NO_WALK from a floor with no goal.
uint32_t twi_units_to_target(const twi_target *target, tw_cell cell, twi_diagonals diagonals);

// Spares most cells a look at each of many goals: a bit for each of 64 by 64 blocks of the map, set
// where the block may hold a cell of the target.
typedef struct twi_sieve {
    int32_t shift_x, shift_y;
    uint64_t rows[64];
} twi_sieve;

void twi_fill_sieve(twi_sieve *sieve, const twi_target *target, const twi_terrain *terrain);

TWI_INLINE bool twi_passes_sieve(const twi_sieve *sieve, tw_cell cell) {
    return sieve->rows[cell.y >> sieve->shift_y] >> (cell.x >> sieve->shift_x) & 1;
}

#endif
