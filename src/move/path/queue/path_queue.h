// A path queue, and the calls on it that only followers make.
#ifndef TILEWIT_MOVE_PATH_QUEUE_PATH_QUEUE_H
#define TILEWIT_MOVE_PATH_QUEUE_PATH_QUEUE_H

#include <tilewit/path_queue.h>

#include "move/path/queue/lane.h"

struct tw_path_queue {
    const tw_grid *grid;
    tw_allocator allocator;
    tw_path_queue_options options;
    twi_queue_lane *lanes;
    twi_request *requests;
    uint32_t request_count, request_capacity, first_unused; // the count includes number 0
    uint32_t last_swept;
    uint64_t run_count, serial;        // runs count from 1
    uint32_t busy_lanes[TW_MAX_LANES]; // of the round of jobs under way
};

// NULL if the queue holds none with this ticket.
twi_request *twi_request_of_ticket(const tw_path_queue *queue, uint64_t ticket);

// Whether the request still waits, and no search has begun from its start.
bool twi_can_amend_request(const tw_path_queue *queue, const twi_request *request);

// As tw_path_queue_submit, in place of any request that `ticket` names, whose turn it keeps. The
// queue forgets the request once its `last_asked_run` is some hundreds of runs ago.
tw_status twi_submit_for_follower(tw_path_queue *queue, const tw_path_query *query,
                                  uint32_t priority, uint32_t capacity, uint64_t *ticket);

#endif
