#include "move/path/follower/needs.h"

#include "move/path/follower/openings.h"
#include "move/path/follower/steering.h"
#include "move/path/slide.h"

enum {
    BESIDE_THE_BODY = 3,  // in steps
    SHORTEST_LEAVING = 8, // likewise
    NODES_A_CALL = 256,   // what it may spend on reviews, on average
    FEW_NODES = 1024,     // a search that is not worth putting off
    USUAL_WAIT = 30,      // the most calls before a review, without setbacks
};

static bool is_leg_open(const twi_following *run, uint32_t waypoint) {
    tw_cell from = twi_leg_start(run->follower, waypoint);
    tw_cell to = run->follower->waypoints[waypoint];
    return twi_can_walk_leg(&run->mover, from, to) || twi_is_leap(&run->mover, from, to);
}

// Whether the change is in the box that the body sweeps between two cells, with no seam between.
static bool is_in_swept_box(const twi_following *run, tw_cell from, tw_cell to, tw_cell change) {
    int64_t across = (int64_t)(run->mover.body_size + 1) * run->topology->margin.x;
    int64_t down = (int64_t)(run->mover.body_size + 1) * run->topology->margin.y;
    return change.x + across >= twi_min(from.x, to.x) &&
           change.x - across <= twi_max(from.x, to.x) && change.y + down >= twi_min(from.y, to.y) &&
           change.y - down <= twi_max(from.y, to.y);
}

static bool may_touch_leg(const twi_following *run, uint32_t waypoint, tw_cell change) {
    tw_cell from = twi_leg_start(run->follower, waypoint);
    tw_cell to = run->follower->waypoints[waypoint];
    if (!run->topology->given.wrap) {
        return is_in_swept_box(run, from, to, change);
    }
    int32_t length = tw_grid_distance(run->grid, from, to);
    int32_t distance = tw_grid_distance(run->grid, from, change);
    return length < 0 || (distance >= 0 && distance <= length + run->mover.body_size + 1);
}

// A bit for each waypoint whose leg a change may have blocked.
static uint32_t legs_touched_by_changes(const twi_following *run) {
    const tw_follower *follower = run->follower;
    if (follower->edit_count == run->grid->edit_count) {
        return 0;
    }
    tw_cell start = twi_leg_start(follower, follower->next);
    twi_bounds way = {start, start};
    for (uint32_t at = follower->next; at < follower->count; at++) {
        way = twi_bounds_with(way, follower->waypoints[at]);
    }
    uint32_t legs = 0;
    for (uint64_t number = follower->edit_count; number != run->grid->edit_count; number++) {
        tw_cell change;
        if (!tw_grid_change_at(run->grid, number, &change)) {
            return UINT32_MAX;
        }
        bool is_near = run->topology->given.wrap || is_in_swept_box(run, way.low, way.high, change);
        for (uint32_t at = follower->next; is_near && at < follower->count; at++) {
            legs |= (uint32_t)may_touch_leg(run, at, change) << at;
        }
    }
    return legs;
}

// The caller may change these with no edit of the grid.
static bool has_arrays(const tw_path_query *query) {
    return query->tile_costs || query->extra_costs || query->closed_exits || query->portal_count ||
           query->ends_move;
}

// Returns whether it has cut the way. A body may grow with no edit, which shows on its own leg.
static bool cut_at_blocked_leg(twi_following *run, bool checks_all) {
    const tw_follower *follower = run->follower;
    uint32_t legs =
        checks_all || has_arrays(&run->query) ? UINT32_MAX : legs_touched_by_changes(run);
    for (uint32_t at = follower->next; at < follower->count; at++) {
        bool is_doubted = legs >> at & 1 || (at == follower->next && run->query.body_size > 1);
        if (is_doubted && !is_leg_open(run, at)) {
            twi_cut_way(run, at);
            return true;
        }
    }
    return false;
}

// Whether an edit has hidden the goal from where the way ends.
static bool has_lost_sight(const twi_following *run) {
    const tw_follower *follower = run->follower;
    if (!run->query.eye || follower->plan_status != TW_OK || run->memory.is_truncated ||
        follower->goal_hash != run->goal_hash) {
        return false;
    }
    twi_target target;
    twi_begin_target(&target, &run->query, run->grid, &run->mover);
    twi_bound_target(&target);
    tw_cell end = follower->waypoints[follower->count - 1];
    return !twi_mover_fits(&run->mover, end) || !twi_is_target(&target, end);
}

static uint32_t calls_to_earn_search(const twi_follower_memory *memory) {
    uint32_t nodes = 1U << memory->effort >> 1;
    return nodes < FEW_NODES ? 0 : nodes / NODES_A_CALL;
}

// Doubles with each setback, so a door that keeps opening and closing cannot hold it for ever.
static uint32_t calls_after_setbacks(const twi_follower_memory *memory) {
    return memory->setbacks ? 2U << memory->setbacks : 0;
}

static void schedule_review(twi_follower_memory *memory, uint32_t wait) {
    wait = wait < TWI_LONGEST_REVIEW_WAIT ? wait + 1 : TWI_LONGEST_REVIEW_WAIT;
    if (memory->review_in == 0 || wait < memory->review_in) {
        memory->review_in = wait;
    }
}

static void schedule_another_try(twi_follower_memory *memory) {
    uint32_t earning = calls_to_earn_search(memory);
    uint32_t backing_off = calls_after_setbacks(memory);
    schedule_review(memory, earning < backing_off ? earning : backing_off);
}

// Returns whether a cheaper way may begin beside the body.
static bool look_for_shortcuts(twi_following *run) {
    twi_follower_memory *memory = &run->memory;
    uint32_t usual = calls_to_earn_search(memory);
    usual = usual < USUAL_WAIT ? usual : USUAL_WAIT;
    for (uint64_t number = run->follower->edit_count; number != run->grid->edit_count; number++) {
        tw_cell change;
        if (!tw_grid_change_at(run->grid, number, &change)) {
            schedule_review(memory, usual + calls_after_setbacks(memory));
            return false;
        }
        bool is_beside = (uint32_t)tw_grid_distance(run->grid, run->query.from, change) <=
                         (uint32_t)(BESIDE_THE_BODY + run->mover.body_size - 1);
        bool is_due = memory->review_in || memory->ticket;
        if ((is_beside || !is_due) && twi_may_change_cost(run, change)) {
            schedule_review(memory, (is_beside ? 0 : usual) + calls_after_setbacks(memory));
            if (is_beside) {
                return true;
            }
        }
    }
    return false;
}

// Returns whether region labels show for certain that a goal is now in reach.
static bool look_for_way(twi_following *run) {
    twi_follower_memory *memory = &run->memory;
    twi_target target;
    twi_begin_target(&target, &run->query, run->grid, &run->mover);
    twi_bound_target(&target);
    twi_prospect prospect = twi_survey_target(&target, &run->mover, run->query.from, false, 1);
    if (prospect.may_arrive && prospect.cell_count > 0 && run->mover.reaches_whole_region) {
        return true;
    }
    if (!prospect.may_arrive && !run->query.nearest) {
        memory->pocket = TWI_NO_POCKET; // it may grow unseen
    } else if (!memory->review_in && twi_may_open_way(run)) {
        schedule_another_try(memory);
    }
    return false;
}

// For a follower with no waypoints. The first of them is where it tried from.
static bool needs_another_try(twi_following *run, bool is_edited) {
    tw_follower *follower = run->follower;
    tw_status status = follower->plan_status;
    if (status == TW_OUT_OF_BUDGET || status == TW_START_BLOCKED || status == TW_NO_MEMORY) {
        return true;
    }
    if (!tw_same_cell(run->query.from, follower->waypoints[0])) {
        // What cannot be reached from one cell cannot be from any that it leads to.
        if (status != TW_UNREACHABLE || run->query.ends_move ||
            !twi_can_walk_leg(&run->mover, follower->waypoints[0], run->query.from)) {
            return true;
        }
        follower->waypoints[0] = run->query.from;
    }
    if (is_edited && status == TW_TOO_LARGE) {
        schedule_another_try(&run->memory);
        return false;
    }
    return is_edited && (status != TW_UNREACHABLE ||
                         !twi_mover_fits(&run->mover, run->query.from) || look_for_way(run));
}

static twi_need assess_waypoints(twi_following *run, bool is_edited, bool is_way_new) {
    tw_follower *follower = run->follower;
    if (twi_has_left_way(run) || (is_edited && has_lost_sight(run))) {
        twi_cut_way(run, 0);
        return TWI_NEEDS_WAY;
    }
    bool is_cut = cut_at_blocked_leg(run, is_way_new);
    bool goes_on = follower->plan_status == TW_OUT_OF_BUDGET || run->memory.is_truncated ||
                   follower->count == TW_FOLLOWER_WAYPOINTS;
    if (follower->next == follower->count && goes_on) {
        twi_cut_way(run, 0);
        return TWI_NEEDS_WAY;
    }
    return is_cut ? TWI_NEEDS_REST_OF_WAY : TWI_NEEDS_NOTHING;
}

static twi_need assess_changes(twi_following *run, bool is_edited) {
    const tw_follower *follower = run->follower;
    if (follower->count == 0 && needs_another_try(run, is_edited)) {
        return TWI_NEEDS_WAY;
    }
    if (is_edited && follower->plan_status == TW_NEAREST &&
        (!twi_mover_fits(&run->mover, run->query.from) || look_for_way(run))) {
        return TWI_NEEDS_QUICK_REVIEW;
    }
    bool is_walking = follower->next < follower->count && follower->plan_status != TW_OUT_OF_BUDGET;
    bool is_pressing = (is_edited && is_walking && look_for_shortcuts(run)) || follower->count == 0;
    uint32_t calls_left = run->memory.review_in;
    run->memory.review_in = calls_left - (calls_left > 0);
    if (calls_left != 1 || (follower->plan_status == TW_OK && !is_walking)) {
        return TWI_NEEDS_NOTHING;
    }
    return is_pressing ? TWI_NEEDS_QUICK_REVIEW : TWI_NEEDS_REVIEW;
}

twi_need twi_assess_way(twi_following *run, bool is_way_new) {
    tw_follower *follower = run->follower;
    bool is_edited = follower->edit_count != run->grid->edit_count;
    twi_need need =
        follower->count ? assess_waypoints(run, is_edited, is_way_new) : TWI_NEEDS_NOTHING;
    if (follower->plan_count == 0 || follower->goal_hash != run->goal_hash) {
        if (twi_have_goals_left(run, twi_unpack(run->memory.aim))) {
            twi_cut_way(run, 0);
            run->memory.is_wary = run->memory.is_searching = false;
        }
        need = follower->next < follower->count ? TWI_NEEDS_QUICK_REVIEW : TWI_NEEDS_WAY;
    } else if (need == TWI_NEEDS_NOTHING) {
        need = assess_changes(run, is_edited);
    }
    follower->edit_count = run->grid->edit_count;
    return need;
}

static uint32_t steps_to_nearest_goal(const twi_following *run, const tw_path_query *query,
                                      tw_cell from, tw_cell *nearest) {
    uint32_t least = UINT32_MAX;
    *nearest = twi_goal_of(query, 0);
    for (uint32_t at = 0; at < twi_count_of_goals(query); at++) {
        uint32_t steps = (uint32_t)tw_grid_distance(run->grid, from, twi_goal_of(query, at));
        *nearest = steps < least ? twi_goal_of(query, at) : *nearest;
        least = steps < least ? steps : least;
    }
    return least;
}

tw_cell twi_nearest_goal(const twi_following *run, const tw_path_query *query) {
    tw_cell nearest;
    steps_to_nearest_goal(run, query, run->query.from, &nearest);
    return nearest;
}

bool twi_have_goals_left(const twi_following *run, tw_cell aim) {
    tw_cell nearest;
    uint32_t shift = steps_to_nearest_goal(run, &run->query, aim, &nearest);
    uint32_t distance = (uint32_t)tw_grid_distance(run->grid, run->query.from, aim);
    return shift > SHORTEST_LEAVING && shift > distance / 2;
}

static void count_setbacks(twi_following *run, bool has_same_goals, tw_status status, float cost) {
    twi_follower_memory *memory = &run->memory;
    if (!has_same_goals || (status == TW_OK && cost < memory->least_cost)) {
        memory->setbacks = 0;
        memory->least_cost = status == TW_OK ? cost : 3e38F;
    } else if (status == TW_OK ? cost > memory->planned_cost : cost >= memory->planned_cost) {
        memory->setbacks += memory->setbacks < TWI_MOST_SETBACKS;
    }
    memory->cost_ahead = memory->planned_cost = cost;
}

void twi_take_plan(twi_following *run, const tw_path_query *query, tw_status status,
                   const tw_route *route) {
    tw_follower *follower = run->follower;
    twi_follower_memory *memory = &run->memory;
    uint64_t hash = twi_hash_of_goals(query);
    status = status == TW_TRUNCATED ? TW_OK : status;
    bool has_same_goals = follower->plan_count > 0 && follower->goal_hash == hash;
    if (status != TW_OUT_OF_BUDGET || !has_same_goals) {
        count_setbacks(run, has_same_goals, status, (float)route->cost);
    }
    follower->plan_status = status;
    follower->plan_count += 1 + (follower->plan_count == UINT32_MAX);
    follower->goal_hash = hash;
    follower->next = 0;
    follower->count = route->count;
    follower->waypoints[0] = query->from; // where it tried from, even if it has found no way
    memcpy(follower->waypoints, route->cells, route->count * sizeof *route->cells);
    memory->aim = twi_pack(twi_nearest_goal(run, query));
    memory->is_truncated = route->count < route->length;
    memory->review_in = 0;
    memory->has_turned_back = false;
    memory->effort = (unsigned)twi_min(twi_highest_bit(route->expanded | 1) + 1, 31);
    bool has_flooded = status == TW_UNREACHABLE && route->expanded > 0 && hash == run->goal_hash &&
                       follower->edit_count == run->grid->edit_count;
    memory->pocket = has_flooded ? twi_measure_pocket(run) : TWI_NO_POCKET;
}
