// Plans through a queue. The body walks on while its request waits, so the request's start follows
// the body until a search begins from it, and the body then has to find its way onto the route.
#include "move/path/follower/needs.h"
#include "move/path/follower/planning.h"
#include "move/path/follower/steering.h"
#include "move/path/queue/path_queue.h"

enum {
    WAYPOINTS_IN_HAND = 2 // with no more than these, it is about to need the rest of its way
};

// A follower that was saved and loaded may hold a ticket that is now another's.
static twi_request *followers_request(const tw_path_queue *queue, uint64_t ticket) {
    twi_request *request = twi_request_of_ticket(queue, ticket);
    return request && request->last_asked_run ? request : NULL;
}

void twi_cancel_followers_request(tw_path_queue *queue, uint64_t ticket) {
    if (followers_request(queue, ticket)) {
        tw_path_queue_cancel(queue, ticket);
    }
}

static bool is_for_other_goals(const twi_following *run, const twi_request *request) {
    return twi_hash_of_goals(&request->query) != run->goal_hash;
}

static bool is_of_no_use(const twi_following *run, const twi_request *request) {
    return request->query.agent_type != run->query.agent_type ||
           (is_for_other_goals(run, request) &&
            twi_have_goals_left(run, twi_nearest_goal(run, &request->query)));
}

// Returns whether the follower has a new plan.
static bool take_answer(twi_following *run, tw_path_queue *queue) {
    tw_follower *follower = run->follower;
    const twi_request *request = followers_request(queue, run->memory.ticket);
    if (!request || request->stage != TWI_REQUEST_ANSWERED || is_of_no_use(run, request)) {
        return false;
    }
    follower->edit_count = request->known_edits;
    twi_take_plan(run, &request->query, request->is_cut ? TW_OUT_OF_BUDGET : request->status,
                  &request->route);
    tw_path_queue_cancel(queue, run->memory.ticket);
    run->memory.ticket = 0;
    if (follower->count > 0 && !twi_join_way(run)) {
        twi_cut_way(run, 0); // so it stands still for the next answer
    }
    return true;
}

// Adds what only a follower that has to wait for its plans must heed.
static twi_need need_with_delay(twi_following *run, twi_need need, bool has_lost_request) {
    const tw_follower *follower = run->follower;
    twi_follower_memory *memory = &run->memory;
    uint32_t in_hand = follower->count - follower->next;
    bool is_partial = follower->plan_status == TW_OUT_OF_BUDGET;
    twi_need least = has_lost_request ? TWI_NEEDS_REVIEW : TWI_NEEDS_NOTHING;
    if (is_partial || (memory->is_truncated && in_hand <= WAYPOINTS_IN_HAND)) {
        least = in_hand <= WAYPOINTS_IN_HAND ? TWI_NEEDS_QUICK_REVIEW : TWI_NEEDS_REST_OF_WAY;
    }
    need = need > least ? need : least;
    // Plans from either side of a fork, each arriving late, could send it to and fro for ever. So
    // one that has turned it back is kept for a good part of its length.
    memory->has_turned_back &=
        in_hand > 0 && !is_partial && memory->cost_ahead > 0.75F * memory->planned_cost;
    if (memory->has_turned_back && need != TWI_NEEDS_NOTHING) {
        memory->review_in = 1;
        return TWI_NEEDS_NOTHING;
    }
    return need;
}

// Whether a waiting request should give way to a new one, which keeps its turn.
static bool should_renew(const twi_following *run, const tw_path_queue *queue,
                         const twi_request *request, bool is_urgent) {
    if (is_of_no_use(run, request)) {
        return true;
    }
    return request->stage == TWI_REQUEST_ALONE && twi_can_amend_request(queue, request) &&
           (is_for_other_goals(run, request) || (is_urgent && !run->memory.has_urgent_request));
}

tw_status twi_plan_with_queue(twi_following *run, tw_path_queue *queue, uint32_t priority) {
    twi_follower_memory *memory = &run->memory;
    bool has_lost_request = memory->ticket && !followers_request(queue, memory->ticket);
    memory->ticket = has_lost_request ? 0 : memory->ticket;
    bool is_way_new = take_answer(run, queue);
    twi_need need = need_with_delay(run, twi_assess_way(run, is_way_new), has_lost_request);
    bool is_urgent = need >= TWI_NEEDS_QUICK_REVIEW;
    twi_request *request = followers_request(queue, memory->ticket);
    if (request ? should_renew(run, queue, request, is_urgent) : need != TWI_NEEDS_NOTHING) {
        uint32_t added = is_urgent ? TW_FOLLOWER_URGENCY : 0;
        memory->has_urgent_request = is_urgent;
        tw_status status = twi_submit_for_follower(
            queue, &run->query, priority < UINT32_MAX - added ? priority + added : UINT32_MAX,
            TW_FOLLOWER_WAYPOINTS, &memory->ticket);
        if (status != TW_OK) {
            twi_cut_way(run, 0); // so it asks again
        }
        take_answer(run, queue);
        return status;
    }
    if (request) {
        request->last_asked_run = queue->run_count;
        if (twi_can_amend_request(queue, request)) {
            request->query.from = run->query.from;
        }
    }
    return TW_OK;
}
