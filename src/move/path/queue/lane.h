// A lane works through its own requests with its own scratch space. It touches nothing of another
// lane, so lanes can run on any threads.
#ifndef TILEWIT_MOVE_PATH_QUEUE_LANE_H
#define TILEWIT_MOVE_PATH_QUEUE_LANE_H

#include "move/path/queue/backlog.h"
#include "move/path/queue/path_tree.h"

typedef struct twi_queue_lane {
    tw_search *search;
    twi_backlog backlog;
    uint64_t budget; // what is left of its share
    uint64_t debt;   // for routes that it has written, to be paid before it goes on
    // Whose work the scratch space holds: one request's, or else that of the group with this turn.
    uint32_t served;
    uint64_t served_group;
    twi_path_tree tree;
} twi_queue_lane;

// Serves requests in their order until the lane's budget is spent or none is left.
void twi_run_queue_lane(twi_queue_lane *lane, twi_request *requests);

// Takes a waiting request out of the lane.
void twi_leave_queue_lane(twi_queue_lane *lane, twi_request *requests, uint32_t number);

#endif
