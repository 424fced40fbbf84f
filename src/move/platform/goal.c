// Whether a goal is a spot, and which spot a route is to end on, when a query leaves a choice.
#include "move/path/target.h"
#include "move/platform/search.h"

tw_status twi_check_goal(const tw_platforms *graph, tw_cell goal) {
    if (twi_traits_at(graph, goal)) {
        return TW_OK;
    }
    twi_motion motion;
    tw_status status = twi_start_at(graph, goal, &motion);
    if (status == TW_OK) {
        return TW_UNREACHABLE;
    }
    return status == TW_START_BLOCKED ? TW_GOAL_BLOCKED : status;
}

static tw_status check_any_goal(const tw_platforms *graph, const twi_target *target) {
    for (uint32_t goal = 0; goal < target->goal_count; goal++) {
        if (twi_check_goal(graph, target->goals[goal]) != TW_GOAL_BLOCKED) {
            return TW_OK;
        }
    }
    return TW_GOAL_BLOCKED;
}

static int32_t soonest_target(tw_platform_search *search, const twi_target *target) {
    const tw_platforms *graph = search->graph;
    tw_cell corner = twi_place_cell(graph, graph->place_count - 1);
    tw_cell low = twi_clamped(target->low, (tw_cell){0, 0}, corner);
    tw_cell high = twi_clamped(target->high, (tw_cell){0, 0}, corner);
    int32_t best = TWI_NOWHERE;
    uint32_t least = TWI_NO_WAY;
    for (tw_cell cell = low; cell.y <= high.y; cell.y++) {
        for (cell.x = low.x; cell.x <= high.x; cell.x++) {
            int32_t place = twi_place_number(graph, cell);
            if (graph->places[place].traits && twi_is_target(target, cell) &&
                twi_link_field_cost(&search->field, place, least) != TWI_NO_WAY) {
                least = twi_link_field_cost(&search->field, place, least);
                best = place;
            }
        }
    }
    return best;
}

static int32_t nearest_reached(tw_platform_search *search, const twi_target *target) {
    int32_t best = TWI_NOWHERE;
    int64_t least_gap = INT64_MAX;
    uint32_t least_cost = TWI_NO_WAY;
    for (int32_t place = 0; place < search->graph->place_count; place++) {
        uint32_t cost = twi_link_field_cost(&search->field, place, TWI_NO_WAY);
        if (cost == TWI_NO_WAY) {
            continue;
        }
        int64_t gap = twi_gap_to_goals(target, twi_place_cell(search->graph, place));
        if (gap < least_gap || (gap == least_gap && cost < least_cost)) {
            least_gap = gap;
            least_cost = cost;
            best = place;
        }
    }
    return best;
}

tw_status twi_choose_end(tw_platform_search *search, const tw_platform_query *query,
                         const twi_motion *start, int32_t *end) {
    const tw_platforms *graph = search->graph;
    twi_target target = {query->goals, (uint32_t)query->goal_count,
                         .radius = twi_min(query->within, TW_MAX_SIDE)};
    if (query->within == 0 && !query->nearest) {
        if (target.goal_count == 1) { // no search, so queries in a row still share their field
            *end = twi_place_number(graph, target.goals[0]);
            return twi_check_goal(graph, target.goals[0]);
        }
        if (check_any_goal(graph, &target) != TW_OK) {
            return TW_GOAL_BLOCKED;
        }
    }
    twi_motion landed;
    twi_copy_motion(&graph->world, &landed, start);
    tw_status status = twi_fall(&graph->world, &landed, 0);
    if (status != TW_OK) {
        return status;
    }
    twi_link_field_begin(&search->field, twi_spot_near(graph, landed.pose), true);
    twi_bound_target(&target);
    *end = soonest_target(search, &target);
    if (*end == TWI_NOWHERE && query->nearest) {
        *end = nearest_reached(search, &target);
        status = TW_NEAREST;
    }
    return *end == TWI_NOWHERE ? TW_UNREACHABLE : status;
}
