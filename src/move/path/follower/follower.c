// The calls of follower.h: find the body, plan if need be, and steer.
#include "move/path/follower/planning.h"
#include "move/path/follower/steering.h"
#include "move/path/queue/path_queue.h"

static tw_status begin_following(twi_following *run, tw_follower *follower, const tw_grid *grid,
                                 const tw_path_query *query, tw_point body) {
    run->follower = follower;
    run->grid = grid;
    run->topology = &grid->terrain.topology;
    run->body = body;
    memcpy(&run->memory, follower->reserved, sizeof run->memory);
    tw_status status = tw_read_sized(&run->query, sizeof run->query, query);
    if (status != TW_OK) {
        return status;
    }
    twi_movement movement = twi_movement_of_path(&run->query);
    status = twi_begin_mover(&run->mover, grid, &movement);
    if (status != TW_OK || (run->query.goal_count > 0 && !run->query.goals)) {
        return status == TW_OK ? TW_BAD_ARGUMENT : status;
    }
    run->query.shape = run->query.shape == TW_SHAPE_CELLS ? TW_SHAPE_TURNS : run->query.shape;
    run->goal_hash = twi_hash_of_goals(&run->query);
    return twi_track_body(run) ? TW_OK : TW_OUTSIDE;
}

static bool is_valid_follower(const tw_follower *follower) {
    return follower && follower->count <= TW_FOLLOWER_WAYPOINTS &&
           follower->next <= follower->count;
}

tw_status tw_follow(tw_follower *follower, tw_search *search, const tw_path_query *query, double x,
                    double y, tw_heading *heading) {
    if (!is_valid_follower(follower) || !search || !heading) {
        return TW_BAD_ARGUMENT;
    }
    *heading = (tw_heading){0};
    twi_following run;
    tw_status status = begin_following(&run, follower, search->grid, query, (tw_point){x, y});
    if (status != TW_OK) {
        return status;
    }
    twi_plan_with_search(&run, search);
    *heading = twi_heading_of(&run);
    memcpy(follower->reserved, &run.memory, sizeof run.memory);
    return follower->plan_status;
}

tw_status tw_follow_queued(tw_follower *follower, tw_path_queue *queue, const tw_path_query *query,
                           uint32_t priority, double x, double y, tw_heading *heading) {
    if (!is_valid_follower(follower) || !queue || !heading) {
        return TW_BAD_ARGUMENT;
    }
    *heading = (tw_heading){0};
    twi_following run;
    tw_status status = begin_following(&run, follower, queue->grid, query, (tw_point){x, y});
    if (status != TW_OK) {
        return status;
    }
    // A body that a door has closed on keeps its way, as a new one might come too late.
    status = twi_mover_fits(&run.mover, run.query.from) ? twi_plan_with_queue(&run, queue, priority)
                                                        : TW_START_BLOCKED;
    memcpy(follower->reserved, &run.memory, sizeof run.memory);
    if (status != TW_OK) {
        heading->waypoint = run.query.from;
        return status;
    }
    *heading = twi_heading_of(&run);
    bool is_up_to_date = follower->plan_count > 0 && follower->goal_hash == run.goal_hash;
    heading->has_arrived &= is_up_to_date && !run.memory.is_truncated;
    return is_up_to_date ? follower->plan_status : TW_OUT_OF_BUDGET;
}

void tw_follower_cancel(tw_follower *follower, tw_path_queue *queue) {
    if (follower) {
        twi_follower_memory memory;
        memcpy(&memory, follower->reserved, sizeof memory);
        twi_cancel_followers_request(queue, memory.ticket);
        *follower = (tw_follower){0};
    }
}
