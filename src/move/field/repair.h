// Mends a field that is right everywhere but near some changed cells.
#ifndef TILEWIT_MOVE_FIELD_REPAIR_H
#define TILEWIT_MOVE_FIELD_REPAIR_H

#include "move/field/field.h"

// `changed` holds the indices of the cells, in a ring of TW_MAX_LOGGED_CHANGES.
typedef struct twi_field_changes {
    const uint32_t *changed;
    uint64_t first, end;
} twi_field_changes;

// False if it gives up, leaving the costs unfit, because a new fill would take less. After a flood,
// that would be a fill by the wavefront.
bool twi_repair_field(const twi_field_job *job, twi_field_changes changes, bool follows_flood);

#endif
