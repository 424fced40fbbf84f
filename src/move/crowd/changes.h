// After a change to a member or to the grid, whatever was shown to be impossible may be possible.
#ifndef TILEWIT_MOVE_CROWD_CHANGES_H
#define TILEWIT_MOVE_CROWD_CHANGES_H

#include "move/crowd/members.h"

void twi_note_member_change(tw_crowd *crowd, uint32_t pawn);

uint64_t twi_unseen_edit_count(const tw_crowd *crowd);

// Catches up with edits of the grid. If memory runs out, it may be tried again.
tw_status twi_crowd_update(tw_crowd *crowd);

#endif
