// Plans in the call that needs the plan. With a budget, the body walks partial routes for as long
// as they lead nearer to the goal. Once one does not, it walks only whole routes, which it waits
// for.
#include "move/path/follower/needs.h"
#include "move/path/follower/planning.h"
#include "move/path/follower/steering.h"

enum {
    MOST_DOUBLINGS = 31
};

static uint64_t doubled_budget(const twi_following *run) {
    uint64_t budget = run->query.budget;
    return budget > UINT32_MAX ? budget : budget << (run->follower->doublings & MOST_DOUBLINGS);
}

// A search for where a single goal lately was goes on, or a goal that moves would never be found.
static bool holds_own_search(const twi_following *run, const tw_search *search) {
    const tw_path_query *paused = &search->paused_query;
    tw_path_query query = run->query;
    query.budget = paused->budget;
    query.to = paused->to;
    return search->progress.paused &&
           memcmp((const char *)&query, (const char *)paused, sizeof query) == 0 &&
           (query.goal_count ? run->follower->goal_hash == run->goal_hash
                             : !twi_have_goals_left(run, paused->to));
}

// Sets `asked` to the query that the answer is for.
static tw_status go_on_searching(twi_following *run, tw_search *search, tw_path_query *asked,
                                 tw_route *route) {
    tw_follower *follower = run->follower;
    if (!holds_own_search(run, search)) {
        follower->doublings += follower->doublings < MOST_DOUBLINGS;
        asked->budget = doubled_budget(run);
        return tw_find_path(search, asked, route);
    }
    asked->to = search->paused_query.to;
    bool is_edited = search->paused_edit_count != run->grid->edit_count;
    uint32_t nodes_before = search->progress.node_count;
    tw_status status = tw_resume_path(search, doubled_budget(run), route);
    bool was_set_back = is_edited && search->progress.node_count <= nodes_before;
    follower->doublings += was_set_back && follower->doublings < MOST_DOUBLINGS;
    return status;
}

static bool leads_nearer(const twi_following *run, tw_cell end) {
    const tw_follower *follower = run->follower;
    tw_cell aim = twi_unpack(run->memory.aim);
    tw_cell best = follower->count ? follower->waypoints[follower->count - 1] : run->query.from;
    if (!twi_is_on_map(run->topology, aim) || !twi_is_on_map(run->topology, best)) {
        return false;
    }
    twi_target target = {.goals = &aim, .goal_count = 1, .grid = run->grid};
    return twi_gap_to_goals(&target, end) < twi_gap_to_goals(&target, best);
}

// Partial routes are judged against one aim, or a goal that paces could make two cells take turns
// as the nearer. Returns whether the body should walk this one.
static bool judge_partial_route(twi_following *run, const tw_route *route) {
    tw_follower *follower = run->follower;
    twi_follower_memory *memory = &run->memory;
    bool is_walking = follower->next < follower->count;
    if (follower->plan_count == 0 || twi_have_goals_left(run, twi_unpack(memory->aim)) ||
        (run->query.goal_count > 1 && !is_walking && !memory->is_wary &&
         follower->goal_hash == run->goal_hash)) {
        memory->aim = twi_pack(twi_nearest_goal(run, &run->query));
    }
    bool has_whole_way = is_walking && follower->plan_status != TW_OUT_OF_BUDGET;
    if (!memory->is_wary && !has_whole_way && route->count > 1 &&
        leads_nearer(run, route->cells[route->count - 1])) {
        return true;
    }
    memory->is_wary |= has_whole_way || !is_walking;
    memory->is_searching = !is_walking;
    if (!is_walking || follower->goal_hash != run->goal_hash ||
        follower->plan_status == TW_NEAREST) {
        twi_cut_way(run, follower->count);
    }
    follower->plan_count += 1 + (follower->plan_count == UINT32_MAX);
    follower->goal_hash = run->goal_hash;
    return false;
}

void twi_plan_with_search(twi_following *run, tw_search *search) {
    tw_follower *follower = run->follower;
    twi_follower_memory *memory = &run->memory;
    if (twi_assess_way(run, false) == TWI_NEEDS_NOTHING) {
        return;
    }
    tw_cell cells[TW_FOLLOWER_WAYPOINTS];
    tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = TW_FOLLOWER_WAYPOINTS};
    tw_path_query asked = run->query;
    follower->doublings = memory->is_searching ? follower->doublings : 0;
    tw_status status = memory->is_searching && asked.budget
                           ? go_on_searching(run, search, &asked, &route)
                           : tw_find_path(search, &asked, &route);
    if (status == TW_OUT_OF_BUDGET && !judge_partial_route(run, &route)) {
        return;
    }
    uint32_t aim = memory->aim;
    // The nodes of earlier calls are not counted, so take it that the search was as long as any.
    route.expanded = memory->is_searching ? twi_cell_count(&run->grid->terrain) : route.expanded;
    twi_take_plan(run, &asked, status, &route);
    memory->aim = status == TW_OUT_OF_BUDGET ? aim : memory->aim;
    memory->is_searching = false;
    twi_start_on_way(run);
}
