// The two ways in which a follower gets its plans.
#ifndef TILEWIT_MOVE_PATH_FOLLOWER_PLANNING_H
#define TILEWIT_MOVE_PATH_FOLLOWER_PLANNING_H

#include "move/path/follower/following.h"

void twi_plan_with_search(twi_following *run, tw_search *search);

// Gives TW_OK, or why the queue has refused a request.
tw_status twi_plan_with_queue(twi_following *run, tw_path_queue *queue, uint32_t priority);

void twi_cancel_followers_request(tw_path_queue *queue, uint64_t ticket);

#endif
