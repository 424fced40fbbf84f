// Keeps the requests, gives each to a lane, and shares a run's budget among the lanes.
#include "move/path/queue/path_queue.h"

#include <math.h>

#include "core/array.h"

enum {
    RUNS_UNTIL_ABANDONED = 256,
    RUNS_A_SWEEP = 64,
};

tw_status tw_path_queue_create(const tw_grid *grid, const tw_path_queue_options *options,
                               const tw_allocator *allocator, tw_path_queue **queue) {
    if (queue) {
        *queue = NULL;
    }
    tw_path_queue_options given = {0};
    tw_status status = options ? tw_read_sized(&given, sizeof given, options) : TW_OK;
    if (!grid || !queue || status != TW_OK) {
        return status != TW_OK ? status : TW_BAD_ARGUMENT;
    }
    if (given.lane_count > TW_MAX_LANES) {
        return TW_TOO_LARGE;
    }
    given.lane_count += given.lane_count == 0;
    tw_path_queue *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    *made = (tw_path_queue){grid, allocator ? *allocator : (tw_allocator){0}, given,
                            .request_count = 1, .run_count = 1};
    made->lanes = tw_allocate(allocator, given.lane_count, sizeof *made->lanes);
    status = made->lanes ? TW_OK : TW_NO_MEMORY;
    for (uint32_t lane = 0; status == TW_OK && lane < given.lane_count; lane++) {
        status = tw_search_create(grid, allocator, &made->lanes[lane].search);
    }
    if (status != TW_OK) {
        tw_path_queue_destroy(made);
        return status;
    }
    *queue = made;
    return TW_OK;
}

void tw_path_queue_destroy(tw_path_queue *queue) {
    if (!queue) {
        return;
    }
    tw_allocator allocator = queue->allocator;
    for (uint32_t lane = 0; queue->lanes && lane < queue->options.lane_count; lane++) {
        tw_search_destroy(queue->lanes[lane].search);
        tw_release(&allocator, queue->lanes[lane].backlog.heap);
    }
    for (uint32_t number = 1; number < queue->request_count; number++) {
        tw_release(&allocator, queue->requests[number].storage);
    }
    tw_release(&allocator, queue->requests);
    tw_release(&allocator, queue->lanes);
    tw_release(&allocator, queue);
}

// Requests that can share a search have one hash, and so one lane.
static twi_queue_lane *lane_of_request(const tw_path_queue *queue, const twi_request *request) {
    return &queue->lanes[(uint64_t)request->hash * queue->options.lane_count >> 32];
}

twi_request *twi_request_of_ticket(const tw_path_queue *queue, uint64_t ticket) {
    uint32_t number = (uint32_t)ticket;
    if (!queue || number == 0 || number >= queue->request_count) {
        return NULL;
    }
    twi_request *request = &queue->requests[number];
    bool is_held = request->stage != TWI_REQUEST_UNUSED && request->generation == ticket >> 32;
    return is_held ? request : NULL;
}

bool twi_can_amend_request(const tw_path_queue *queue, const twi_request *request) {
    return request->stage != TWI_REQUEST_ANSWERED &&
           lane_of_request(queue, request)->served != (uint32_t)(request - queue->requests);
}

static void forget_request(tw_path_queue *queue, twi_request *request) {
    uint32_t number = (uint32_t)(request - queue->requests);
    if (request->stage != TWI_REQUEST_ANSWERED && request->stage != TWI_REQUEST_UNUSED) {
        twi_leave_queue_lane(lane_of_request(queue, request), queue->requests, number);
    }
    request->stage = TWI_REQUEST_UNUSED;
    request->generation++;
    request->next = queue->first_unused;
    queue->first_unused = number;
}

// Returns a filled request that is still TWI_REQUEST_UNUSED, or NULL if memory runs out.
static twi_request *make_request(tw_path_queue *queue, const tw_path_query *query,
                                 uint32_t capacity) {
    if (!queue->first_unused) {
        if (!twi_reserve(&queue->allocator, (void *)&queue->requests, &queue->request_capacity,
                         queue->request_count + 1, sizeof *queue->requests)) {
            return NULL;
        }
        queue->first_unused = queue->request_count++;
    }
    twi_request *request = &queue->requests[queue->first_unused];
    uint32_t next_unused = request->next;
    if (!twi_fill_request(request, query, capacity, &queue->allocator)) {
        return NULL;
    }
    queue->first_unused = next_unused;
    return request;
}

// With a node for every state, a tree cannot run out of room.
static bool make_room_in_lane(tw_path_queue *queue, const twi_request *request) {
    twi_queue_lane *lane = lane_of_request(queue, request);
    uint32_t nodes = twi_headings_of(&request->query) * twi_cell_count(&queue->grid->terrain);
    return tw_search_reserve(lane->search, nodes) == TW_OK &&
           twi_reserve(&queue->allocator, (void *)&lane->backlog.heap, &lane->backlog.capacity,
                       lane->backlog.count + 1, sizeof *lane->backlog.heap);
}

static tw_status submit_request(tw_path_queue *queue, const tw_path_query *query, int64_t due,
                                uint32_t capacity, uint64_t *ticket) {
    tw_status status = query->trace || (query->algorithm != TW_AUTO && query->algorithm <= TW_JPS)
                           ? TW_UNSUPPORTED
                           : twi_judge_path(queue->lanes[0].search, query);
    if (status == TW_BAD_ARGUMENT || status == TW_UNSUPPORTED || status == TW_TOO_LARGE) {
        return status;
    }
    uint32_t longest = twi_headings_of(query) * twi_cell_count(&queue->grid->terrain);
    twi_request *request = make_request(queue, query, capacity < longest ? capacity : longest);
    if (!request) {
        return TW_NO_MEMORY;
    }
    if (status == TW_OK && !make_room_in_lane(queue, request)) {
        forget_request(queue, request);
        return TW_NO_MEMORY;
    }
    uint32_t number = (uint32_t)(request - queue->requests);
    request->stage = status == TW_OK ? TWI_REQUEST_ALONE : TWI_REQUEST_ANSWERED;
    request->status = status;
    request->route.cost = INFINITY;
    request->known_edits = queue->grid->edit_count;
    request->turn = (twi_turn){due, ++queue->serial};
    if (status == TW_OK) {
        twi_backlog_add(&lane_of_request(queue, request)->backlog, queue->requests, number);
    }
    *ticket = (uint64_t)request->generation << 32 | number;
    return TW_OK;
}

tw_status tw_path_queue_submit(tw_path_queue *queue, const tw_path_query *query, uint32_t priority,
                               uint32_t capacity, uint64_t *ticket) {
    if (ticket) {
        *ticket = 0;
    }
    tw_path_query whole;
    tw_status status =
        queue && ticket ? tw_read_sized(&whole, sizeof whole, query) : TW_BAD_ARGUMENT;
    return status == TW_OK ? submit_request(queue, &whole, (int64_t)queue->run_count - priority,
                                            capacity, ticket)
                           : status;
}

tw_status twi_submit_for_follower(tw_path_queue *queue, const tw_path_query *query,
                                  uint32_t priority, uint32_t capacity, uint64_t *ticket) {
    int64_t due = (int64_t)queue->run_count - priority;
    twi_request *earlier = twi_request_of_ticket(queue, *ticket);
    if (earlier) {
        // One that has had its turn gives it up, or a fickle follower could hold a lane for ever.
        bool keeps_turn = earlier->stage != TWI_REQUEST_ANSWERED && !earlier->nodes_alone &&
                          !earlier->route.expanded && earlier->turn.due < due;
        due = keeps_turn ? earlier->turn.due : due;
        forget_request(queue, earlier);
    }
    *ticket = 0;
    tw_status status = submit_request(queue, query, due, capacity, ticket);
    if (status == TW_OK) {
        twi_request_of_ticket(queue, *ticket)->last_asked_run = queue->run_count;
    }
    return status;
}

// A follower is plain data, which a game may zero or drop with no call.
static void sweep_abandoned_requests(tw_path_queue *queue) {
    for (uint32_t left = (queue->request_count + RUNS_A_SWEEP - 2) / RUNS_A_SWEEP; left; left--) {
        queue->last_swept = queue->last_swept % (queue->request_count - 1) + 1;
        twi_request *request = &queue->requests[queue->last_swept];
        if (request->stage != TWI_REQUEST_UNUSED && request->last_asked_run &&
            queue->run_count - request->last_asked_run > RUNS_UNTIL_ABANDONED) {
            forget_request(queue, request);
        }
    }
}

static void run_busy_lane(void *data, uint32_t number) {
    tw_path_queue *queue = data;
    twi_run_queue_lane(&queue->lanes[queue->busy_lanes[number]], queue->requests);
}

// Lists the lanes that have work, the one with the earliest turn first. Returns how many.
static uint32_t list_busy_lanes(tw_path_queue *queue) {
    twi_turn turns[TW_MAX_LANES];
    uint32_t count = 0;
    for (uint32_t lane = 0; lane < queue->options.lane_count; lane++) {
        const twi_backlog *backlog = &queue->lanes[lane].backlog;
        if (backlog->count > 0) {
            twi_turn turn = queue->requests[backlog->heap[0]].turn;
            uint32_t at = count++;
            for (; at > 0 && twi_is_earlier_turn(turn, turns[at - 1]); at--) {
                turns[at] = turns[at - 1];
                queue->busy_lanes[at] = queue->busy_lanes[at - 1];
            }
            turns[at] = turn;
            queue->busy_lanes[at] = lane;
        }
    }
    return count;
}

// Shares the budget equally, and returns what is left of it.
static uint64_t run_round_of_jobs(tw_path_queue *queue, uint32_t count, uint64_t budget) {
    count = budget < count ? (uint32_t)budget : count;
    for (uint32_t job = 0; job < count; job++) {
        queue->lanes[queue->busy_lanes[job]].budget = budget / count + (job < budget % count);
    }
    if (queue->options.run_jobs && count > 1) {
        queue->options.run_jobs(queue->options.run_jobs_context, run_busy_lane, queue, count);
    } else {
        for (uint32_t job = 0; job < count; job++) {
            run_busy_lane(queue, job);
        }
    }
    uint64_t left = 0;
    for (uint32_t job = 0; job < count; job++) {
        left += queue->lanes[queue->busy_lanes[job]].budget;
    }
    return left;
}

tw_status tw_path_queue_run(tw_path_queue *queue, uint64_t budget, uint64_t *spent) {
    if (!queue) {
        return TW_BAD_ARGUMENT;
    }
    sweep_abandoned_requests(queue);
    queue->run_count++;
    // A search takes the greatest number as no budget at all.
    budget = budget < UINT64_MAX / 4 ? budget : UINT64_MAX / 4;
    uint64_t left = budget;
    // A lane that runs out of work leaves the rest of its share to another round.
    for (uint32_t count = list_busy_lanes(queue), before = UINT32_MAX;
         left > 0 && count > 0 && count < before; count = list_busy_lanes(queue)) {
        left = run_round_of_jobs(queue, count, left);
        before = count;
    }
    if (spent) {
        *spent = budget - left;
    }
    return TW_OK;
}

tw_status tw_path_queue_collect(tw_path_queue *queue, uint64_t ticket, tw_route *route) {
    twi_request *request = twi_request_of_ticket(queue, ticket);
    if (!route || !TW_HAS_FIELD(route, tw_route, expanded) || (route->capacity && !route->cells)) {
        return TW_BAD_ARGUMENT;
    }
    if (!request || request->stage != TWI_REQUEST_ANSWERED) {
        route->count = route->length = 0;
        route->cost = INFINITY;
        route->expanded = 0;
        return request ? TW_OUT_OF_BUDGET : TW_BAD_ARGUMENT;
    }
    const tw_route *found = &request->route;
    route->count = found->count < route->capacity ? found->count : route->capacity;
    route->length = found->length;
    route->cost = found->cost;
    route->expanded = found->expanded;
    if (route->count > 0) {
        memcpy(route->cells, found->cells, route->count * sizeof *route->cells);
    }
    bool is_short = request->status == TW_OK && route->capacity > 0 && route->count < route->length;
    tw_status status = request->is_cut || is_short ? TW_TRUNCATED : request->status;
    forget_request(queue, request);
    return status;
}

tw_status tw_path_queue_cancel(tw_path_queue *queue, uint64_t ticket) {
    twi_request *request = twi_request_of_ticket(queue, ticket);
    if (request) {
        forget_request(queue, request);
    }
    return request ? TW_OK : TW_BAD_ARGUMENT;
}

uint32_t tw_path_queue_waiting(const tw_path_queue *queue) {
    uint32_t count = 0;
    for (uint32_t lane = 0; queue && lane < queue->options.lane_count; lane++) {
        count += queue->lanes[lane].backlog.count;
    }
    return count;
}
