// A mover's steps onto every cell, tabled in the search's records so that a wavefront need not ask
// the general rules. A cell is regular if its neighbours lie at fixed offsets, with no fence,
// closed exit or step cost near, and no leap. Then the cell alone sets the price of each step.
#ifndef TILEWIT_MOVE_FIELD_STEPS_H
#define TILEWIT_MOVE_FIELD_STEPS_H

#include "move/field/field.h"

// The steps fall in two groups of one price each: the straight ones, and the rest.
enum {
    TWI_STEP_GROUP = 4
};

TWI_INLINE int32_t twi_grouped_direction(int32_t group, int32_t member) {
    static const int32_t groups[2][TWI_STEP_GROUP] = {{1, 3, 5, 7}, {0, 2, 6, 8}};
    return groups[group][member];
}

// A cell's record has a bit for each legal step, group after group, and then these.
enum {
    TWI_ODD_LINE = 1 << 8, // it has the second of the topology's sets of offsets
    TWI_IRREGULAR = 1 << 9,
    TWI_ENTRY_COST_SHIFT = 10,
};

// Writes the record of each cell where the mover fits. One that costs more than `dearest` to enter
// is marked as irregular.
void twi_table_steps(const twi_mover *mover, uint32_t dearest, uint32_t *records);

// The first cell from this index on that has a fence, a closed exit or a step cost; else the number
// of cells.
int32_t twi_next_ruled_cell(const twi_mover *mover, int32_t index);

// The ends of all links and portals, by number.
TWI_INLINE uint32_t twi_leap_end_count(const twi_mover *mover) {
    return 2 * (mover->portal_count + mover->walker.terrain->links.count);
}

TWI_INLINE tw_cell twi_leap_end(const twi_mover *mover, uint32_t end) {
    if (end / 2 < mover->portal_count) {
        return end % 2 ? mover->portals[end / 2].to : mover->portals[end / 2].from;
    }
    const tw_grid_link *link =
        &mover->walker.terrain->links.all[end / 2 - mover->portal_count].link;
    return end % 2 ? link->to : link->from;
}

#endif
