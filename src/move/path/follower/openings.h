// Whether an edit can have opened a way for a follower, or a cheaper one. Each answer is false only
// where it cannot.
#ifndef TILEWIT_MOVE_PATH_FOLLOWER_OPENINGS_H
#define TILEWIT_MOVE_PATH_FOLLOWER_OPENINGS_H

#include "move/path/follower/following.h"

// For a follower with a way: whether one through the changed cell could cost no more.
bool twi_may_change_cost(const twi_following *run, tw_cell change);

// For a follower whose goals are out of reach: whether the changes since its last call could have
// brought one in reach, or with `nearest`, a nearer cell.
bool twi_may_open_way(const twi_following *run);

// If the places from which its one goal can be reached lie close round it, as in a closed room,
// gives how many steps from the goal they end. Otherwise TWI_NO_POCKET.
uint32_t twi_measure_pocket(const twi_following *run);

#endif
