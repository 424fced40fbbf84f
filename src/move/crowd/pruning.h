// Keeps a guide of routes inside the room that it was given, so that a step need not allocate.
#ifndef TILEWIT_MOVE_CROWD_PRUNING_H
#define TILEWIT_MOVE_CROWD_PRUNING_H

#include "move/crowd/members.h"

// Leaves a member's guide with one way from each of its users, each no longer than its share.
void twi_prune_guide(tw_crowd *crowd, uint32_t pawn);

// Forgets a waypoint that is at or just ahead of a vertex, so that a scout finds the next stretch.
void twi_pass_waypoint(twi_guide *guide, uint32_t vertex);

#endif
