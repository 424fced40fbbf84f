// Notices a member that gets nowhere, and has LaCAM move it and its nearest neighbours.
#ifndef TILEWIT_MOVE_CROWD_DEADLOCK_H
#define TILEWIT_MOVE_CROWD_DEADLOCK_H

#include "move/crowd/members.h"

// Starts or goes on with the search of a deadlock, and forces its members' steps. False if the rest
// cannot make way, which leaves decisions to be undone.
bool twi_resolve_deadlock(tw_crowd *crowd);

// Has its members wait where they are, if there is one.
void twi_hold_deadlock(tw_crowd *crowd);
void twi_end_deadlock(tw_crowd *crowd);

#endif
