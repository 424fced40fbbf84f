// Keeps a paused state search exact through edits of the grid.
//
// It keeps one rule: no step from an expanded node leads anywhere for less than is recorded there.
// A recorded cost may then be too low, but the way found is the cheapest if its own costs are true.
// So a change that opens or cheapens is followed at once, and one that closes or raises only when
// the way found turns out to use it. Costs are then raised as in Sven Koenig, Maxim Likhachev and
// David Furcy, "Lifelong Planning A*", 2004.
#ifndef TILEWIT_MOVE_PATH_STATES_STATE_REPAIR_H
#define TILEWIT_MOVE_PATH_STATES_STATE_REPAIR_H

#include "move/path/states/states.h"

// A digest of what the queue's order and the goals depend on.
uint64_t twi_digest_of_aim(const twi_states *run);

// Follows the changes since the pause, all of which are still in the grid's log.
void twi_follow_changes(twi_states *run);

// Finds a suspect node another parent, or raises its cost and suspects its children.
void twi_settle_suspect(twi_states *run, uint32_t number);

// For an edited search that has nothing more to expand: whether its answer holds for the map as it
// is now. If not, there is more to expand.
bool twi_confirm_states(twi_states *run);

// The last node, on the way from the start to this one, that legal steps still lead to.
uint32_t twi_last_legal_state(const twi_states *run, uint32_t number);

#endif
