// Whether a follower needs a new plan, and what it keeps of one.
#ifndef TILEWIT_MOVE_PATH_FOLLOWER_NEEDS_H
#define TILEWIT_MOVE_PATH_FOLLOWER_NEEDS_H

#include "move/path/follower/following.h"

// The more pressing come later.
typedef enum twi_need {
    TWI_NEEDS_NOTHING,
    TWI_NEEDS_REVIEW,       // its way still serves, but there may be a better one
    TWI_NEEDS_REST_OF_WAY,  // it has some way left to walk
    TWI_NEEDS_QUICK_REVIEW, // a better way may begin beside it, or its goals have moved
    TWI_NEEDS_WAY,
} twi_need;

// Follows the grid's changes, and cuts off any part of the way that no longer serves.
// `is_way_new` has it check every leg.
twi_need twi_assess_way(twi_following *run, bool is_way_new);

// Whether no goal is left near a cell that was one, so that a way to that cell is of no use.
bool twi_have_goals_left(const twi_following *run, tw_cell aim);

tw_cell twi_nearest_goal(const twi_following *run, const tw_path_query *query);

// Makes the answer to a query the follower's plan, and leaves `next` to the caller.
void twi_take_plan(twi_following *run, const tw_path_query *query, tw_status status,
                   const tw_route *route);

#endif
