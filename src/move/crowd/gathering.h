// Members with one goal come to rest round it. One who reaches those at rest looks through them for
// a better cell than its own, and all on the way there move up by one. So each arrival adds one to
// those at rest and wakes nobody, and a room fills before the corridor to it does.
#ifndef TILEWIT_MOVE_CROWD_GATHERING_H
#define TILEWIT_MOVE_CROWD_GATHERING_H

#include "move/crowd/members.h"

// For each member that walks right behind its fellows, brings it to rest or forces those steps.
void twi_gather_members(tw_crowd *crowd);

// Whether a member stands beside one who rests nearer to the same goal.
bool twi_leans_on_fellow(const tw_crowd *crowd, uint32_t pawn);

#endif
