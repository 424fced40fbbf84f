// The cells at which a path may end, and a lower bound on the cost to them.
#ifndef TILEWIT_MOVE_PATH_TARGET_H
#define TILEWIT_MOVE_PATH_TARGET_H

#include "world/grid.h"
#include "world/mover.h"

typedef struct twi_target {
    const tw_cell *goals; // on the map
    uint32_t goal_count;
    int32_t radius;      // of the box around each goal that holds those cells
    int64_t nearest_gap; // if not 0, only the cells of the box that are this near count
    tw_cell low, high;   // the corners of a box around all the boxes
    // In place of goals, for a search with no estimate.
    bool (*accepts)(const void *context, tw_cell cell);
    const void *context;
} twi_target;

// The square of the straight distance to the nearest goal.
int64_t twi_gap_to_goals(const twi_target *target, tw_cell cell);

// Never more than that, and quick for any number of goals.
int64_t twi_gap_to_bounds(const twi_target *target, tw_cell cell);

bool twi_is_target(const twi_target *target, tw_cell cell);

// With nothing in the way, in cells of cost 1.
uint32_t twi_units_to_target(const twi_target *target, tw_cell cell, twi_diagonals diagonals);

// Sets the box around all the boxes, given the goals and the radius.
void twi_bound_target(twi_target *target);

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

// What can be told with no search: from region labels, and from where the mover fits.
typedef struct twi_prospect {
    bool may_arrive;
    // The cells that it may reach: one in a goal's box or, failing that and if they are asked for,
    // all that are nearest to a goal. There are none if the survey gave up.
    int64_t gap;
    uint32_t cell_count;
    tw_cell cell; // one of the nearest
} twi_prospect;

twi_prospect twi_survey_target(const twi_target *target, const tw_grid *grid,
                               const twi_mover *mover, tw_cell from, bool finds_nearest);

#endif
