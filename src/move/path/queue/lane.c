#include "move/path/queue/lane.h"

#include <math.h>

void twi_leave_queue_lane(twi_queue_lane *lane, twi_request *requests, uint32_t number) {
    twi_backlog_remove(&lane->backlog, requests, number);
    lane->served = lane->served == number ? 0 : lane->served;
}

static void change_stage(twi_queue_lane *lane, twi_request *requests, uint32_t number,
                         twi_request_stage stage) {
    requests[number].stage = stage;
    lane->served = 0;
    twi_backlog_reorder(&lane->backlog, requests, number);
}

static bool may_join_group(const twi_request *request, const twi_request *leader) {
    return request->stage == TWI_REQUEST_ALONE && !request->has_met_group &&
           twi_can_share_search(request, leader);
}

// A guess at the nodes of a tree from the goals: its roots, and a square that holds the ways.
static double nodes_of_shared_tree(const tw_grid *grid, const twi_request *leader, int32_t radius) {
    const tw_path_query *query = &leader->query;
    double cells = twi_cell_count(&grid->terrain);
    double roots = 2.0 * query->within + 1;
    double side = leader->route.cost / twi_max((int32_t)grid->terrain.least_cost, 1) + radius;
    return roots * roots * twi_max((int32_t)query->goal_count, 1) +
           (side * side / 2 < cells ? side * side / 2 : cells) * twi_headings_of(query);
}

// The first request for some goals shows what a search of its own costs. The others then form a
// group if one tree is likely to cost less than a search for each.
static void form_group(twi_queue_lane *lane, twi_request *requests, const twi_request *leader) {
    const tw_grid *grid = lane->search->grid;
    uint32_t first = *twi_backlog_list(&lane->backlog, leader);
    uint32_t count = 0;
    int32_t radius = 0;
    twi_turn turn = {INT64_MAX, 0};
    for (uint32_t at = first; at; at = requests[at].next) {
        if (may_join_group(&requests[at], leader)) {
            int32_t steps = tw_grid_distance(grid, leader->query.from, requests[at].query.from);
            radius = twi_max(radius, steps < 0 ? INT32_MAX : steps);
            turn = twi_is_earlier_turn(requests[at].turn, turn) ? requests[at].turn : turn;
            count++;
        }
    }
    bool shares = count > 1 && (double)count * (double)leader->route.expanded >=
                                   nodes_of_shared_tree(grid, leader, radius);
    for (uint32_t at = first; count > 1 && at; at = requests[at].next) {
        twi_request *member = &requests[at];
        if (may_join_group(member, leader)) {
            member->has_met_group = true;
            member->group_centre = leader->query.from;
            member->group_radius = radius;
            member->turn = shares ? turn : member->turn;
            change_stage(lane, requests, at, shares ? TWI_REQUEST_SHARED : TWI_REQUEST_ALONE);
        }
    }
}

static void answer_request(twi_queue_lane *lane, twi_request *requests, uint32_t number,
                           tw_status status) {
    twi_request *request = &requests[number];
    twi_leave_queue_lane(lane, requests, number);
    request->stage = TWI_REQUEST_ANSWERED;
    request->status = status == TW_TRUNCATED ? TW_OK : status;
    if (request->status != TW_OK && status != TW_NEAREST) {
        request->route.count = request->route.length = 0;
        request->route.cost = INFINITY;
    }
    if (!request->has_met_group && request->route.expanded > 0 && status != TW_NEAREST) {
        form_group(lane, requests, request);
    }
}

// The caller may change these between runs, which no paused search can know of.
static bool has_callers_tables(const tw_path_query *query) {
    return query->tile_costs || query->extra_costs || query->closed_exits || query->ends_move;
}

// Whether it has had the nodes for the whole map, so edits must have undone its work.
static bool is_held_up_by_edits(const twi_request *request, const tw_grid *grid) {
    return request->first_edit != grid->edit_count &&
           request->nodes_alone / twi_headings_of(&request->query) > twi_cell_count(&grid->terrain);
}

// Each of these two returns whether the lane can go on.
static bool serve_alone(twi_queue_lane *lane, twi_request *requests, uint32_t number) {
    twi_request *request = &requests[number];
    const tw_grid *grid = lane->search->grid;
    uint64_t granted = lane->budget;
    uint64_t earlier = request->route.expanded;
    request->first_edit = request->nodes_alone ? request->first_edit : grid->edit_count;
    request->known_edits = grid->edit_count;
    request->query.budget = granted;
    tw_status status = lane->served == number
                           ? twi_resume_whole_path(lane->search, granted, &request->route)
                           : twi_find_whole_path(lane->search, &request->query, &request->route);
    uint64_t expanded = request->route.expanded;
    lane->served = number;
    lane->served_group = 0;
    lane->budget -= expanded < granted ? expanded + (expanded == 0) : granted;
    request->route.expanded += earlier;
    request->nodes_alone += granted;
    if (status != TW_OUT_OF_BUDGET && status != TW_TOO_LARGE) {
        answer_request(lane, requests, number, status);
        return true;
    }
    if (status == TW_TOO_LARGE || has_callers_tables(&request->query) ||
        is_held_up_by_edits(request, grid)) {
        change_stage(lane, requests, number, TWI_REQUEST_PERSISTENT);
        return true;
    }
    return false;
}

static bool serve_from_tree(twi_queue_lane *lane, twi_request *requests, uint32_t number) {
    twi_request *request = &requests[number];
    bool is_shared = request->stage == TWI_REQUEST_SHARED;
    tw_status status = twi_judge_path(lane->search, &request->query);
    if (status != TW_OK) {
        lane->budget--;
        request->known_edits = lane->search->grid->edit_count;
        answer_request(lane, requests, number, status);
        return true;
    }
    if (is_shared ? lane->served_group != request->turn.serial : lane->served != number) {
        twi_begin_path_tree(&lane->tree, lane->search, request);
        lane->served = is_shared ? 0 : number;
        lane->served_group = is_shared ? request->turn.serial : 0;
    }
    uint64_t granted = lane->budget;
    uint32_t steps;
    status = twi_grow_path_tree(&lane->tree, request, &lane->budget, &steps);
    request->route.expanded += granted - lane->budget;
    request->known_edits = status == TW_UNREACHABLE ? lane->tree.edits_seen : lane->tree.first_edit;
    if (status == TW_OUT_OF_BUDGET) {
        return false;
    }
    lane->debt += 1 + steps / 2; // or a grown tree would answer any number in one frame
    if (is_shared && (status == TW_OK ? request->is_cut : request->query.nearest)) {
        request->is_cut = false;
        change_stage(lane, requests, number, TWI_REQUEST_ALONE);
    } else {
        answer_request(lane, requests, number, status);
    }
    return true;
}

void twi_run_queue_lane(twi_queue_lane *lane, twi_request *requests) {
    for (bool goes_on = true; goes_on && lane->backlog.count > 0;) {
        uint64_t paid = lane->debt < lane->budget ? lane->debt : lane->budget;
        lane->debt -= paid;
        lane->budget -= paid;
        uint32_t number = lane->backlog.heap[0];
        goes_on = lane->budget > 0 && (requests[number].stage == TWI_REQUEST_ALONE
                                           ? serve_alone(lane, requests, number)
                                           : serve_from_tree(lane, requests, number));
    }
    lane->debt = lane->backlog.count > 0 ? lane->debt : 0;
}
