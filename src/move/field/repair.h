// Mends a field that is right everywhere but near some changed cells.
#ifndef TILEWIT_MOVE_FIELD_REPAIR_H
#define TILEWIT_MOVE_FIELD_REPAIR_H

#include "move/field/field.h"

// `changed` holds the indices of the cells, in a ring of TW_MAX_LOGGED_CHANGES.
typedef struct twi_field_changes {
    const uint32_t *changed;
    uint64_t first, end;
} twi_field_changes;

// `fill_effort` is what a new fill would cost, in cells of a wavefront. False if the repair gives
// up because it would cost more, leaving the costs unfit.
bool twi_repair_field(const twi_field_job *job, twi_field_changes changes, uint32_t fill_effort);

#endif
