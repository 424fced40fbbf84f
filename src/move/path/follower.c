#include <tilewit/follower.h>

#include <math.h>

#include "move/path/search.h"
#include "move/path/smoothing.h"

// In cells. The first allows for a game that keeps its places as floats.
#define ON_THE_SPOT 1e-3
#define OFF_THE_WAY 0.75

enum {
    MOST_DOUBLINGS = 31
};

typedef struct body_place {
    double x, y;
} body_place;

typedef struct following {
    tw_follower *follower;
    tw_search *search;
    tw_path_query query;
    twi_mover mover;
    body_place body;
    bool is_hindered;
} following;

static uint64_t hash_of_goals(const tw_path_query *query) {
    uint64_t hash = 2 * (uint64_t)query->within + (query->nearest != 0);
    for (uint32_t goal = 0; goal == 0 || goal < query->goal_count; goal++) {
        tw_cell cell = query->goal_count ? query->goals[goal] : query->to;
        hash = (hash ^ hash >> 31) * 0x9E3779B97F4A7C15U +
               ((uint64_t)(uint32_t)cell.y << 32 | (uint32_t)cell.x);
    }
    return hash;
}

static tw_cell leg_start(const tw_follower *follower, uint32_t waypoint) {
    return follower->waypoints[waypoint > 0 ? waypoint - 1 : 0];
}

static bool is_way_open(const following *run) {
    const tw_follower *follower = run->follower;
    for (uint32_t at = follower->next; at < follower->count; at++) {
        tw_cell from = leg_start(follower, at);
        if (!twi_can_walk_leg(&run->mover, from, follower->waypoints[at]) &&
            !twi_is_portal_leg(&run->mover, from, follower->waypoints[at])) {
            return false;
        }
    }
    return true;
}

static body_place place_of(tw_cell cell) {
    return (body_place){cell.x, cell.y};
}

static double distance_between(body_place a, body_place b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

// How much of a leg lies behind the body, from 0 to 1.
static double share_behind(body_place body, body_place from, body_place to) {
    double across = to.x - from.x;
    double down = to.y - from.y;
    double along = (body.x - from.x) * across + (body.y - from.y) * down;
    double whole = across * across + down * down;
    if (along <= 0) {
        return 0;
    }
    return along < whole ? along / whole : 1;
}

// The way to the first waypoint begins wherever the body last was.
static body_place leg_origin(const tw_follower *follower, uint32_t waypoint) {
    return waypoint > 0 ? place_of(follower->waypoints[waypoint - 1])
                        : (body_place){follower->last_x, follower->last_y};
}

static double distance_to_leg(const following *run, uint32_t waypoint) {
    body_place from = leg_origin(run->follower, waypoint);
    body_place to = place_of(run->follower->waypoints[waypoint]);
    double share = share_behind(run->body, from, to);
    return distance_between(run->body, (body_place){from.x + share * (to.x - from.x),
                                                    from.y + share * (to.y - from.y)});
}

static void pass_waypoints(const following *run) {
    tw_follower *follower = run->follower;
    for (; follower->next < follower->count; follower->next++) {
        body_place from = leg_origin(follower, follower->next);
        body_place to = place_of(follower->waypoints[follower->next]);
        double distance = distance_between(run->body, to);
        if (distance > ON_THE_SPOT &&
            (distance > OFF_THE_WAY || share_behind(run->body, from, to) < 1)) {
            return;
        }
    }
}

// Whether the body has stood still since the last call, or gone over 60 degrees off its heading.
static bool was_hindered(const following *run) {
    const tw_follower *follower = run->follower;
    if (follower->next == follower->count) {
        return false;
    }
    body_place last = {follower->last_x, follower->last_y};
    body_place to = place_of(follower->waypoints[follower->next]);
    double along =
        (run->body.x - last.x) * (to.x - last.x) + (run->body.y - last.y) * (to.y - last.y);
    return 2 * along <= distance_between(last, run->body) * distance_between(last, to);
}

static bool can_head_for(const following *run, uint32_t waypoint) {
    return distance_to_leg(run, waypoint) < ON_THE_SPOT ||
           twi_can_slide(&run->mover, run->body.x, run->body.y, run->follower->waypoints[waypoint],
                         UINT32_MAX);
}

static bool is_in_range(const following *run) {
    const tw_path_query *query = &run->query;
    bool is_near = false;
    for (uint32_t at = 0; at == 0 || at < query->goal_count; at++) {
        tw_cell goal = query->goal_count ? query->goals[at] : query->to;
        is_near |= fabs(run->body.x - goal.x) <= query->within &&
                   fabs(run->body.y - goal.y) <= query->within;
    }
    return is_near;
}

// A body that plans again between cells must not turn back to the middle of its own for nothing.
static bool can_skip_first_waypoint(const following *run) {
    const tw_follower *follower = run->follower;
    if (follower->count <= 1) {
        return follower->count == 1 && is_in_range(run);
    }
    return !twi_is_portal_leg(&run->mover, follower->waypoints[0], follower->waypoints[1]) &&
           can_head_for(run, 1);
}

// Where a budget finds no nearer cell, the same search anew would find none for ever. So it goes
// on, or if other queries or edits have ended its pause, begins again with twice the budget.
static tw_status search_for_way(following *run, tw_route *route) {
    tw_follower *follower = run->follower;
    const tw_search *search = run->search;
    tw_path_query *query = &run->query;
    if (follower->plan_status != TW_OUT_OF_BUDGET || follower->count > 1) {
        follower->doublings = 0;
        return tw_find_path(run->search, query, route);
    }
    uint64_t budget = query->budget;
    query->budget = search->paused_query.budget;
    if (search->progress.paused && search->paused_edit_count == search->grid->edit_count &&
        follower->goal_hash == hash_of_goals(query) &&
        memcmp((const char *)query, (const char *)&search->paused_query, sizeof *query) == 0) {
        return tw_resume_path(run->search, budget, route);
    }
    follower->doublings += follower->doublings < MOST_DOUBLINGS;
    query->budget = budget > UINT32_MAX ? budget : budget << follower->doublings;
    return tw_find_path(run->search, query, route);
}

static void plan_way(following *run) {
    tw_follower *follower = run->follower;
    tw_route route = {TW_SIZED(tw_route), .cells = follower->waypoints,
                      .capacity = TW_FOLLOWER_WAYPOINTS};
    follower->waypoints[0] = run->query.from; // where it tried from, even if it finds no way
    tw_status status = search_for_way(run, &route);
    follower->plan_status = status == TW_TRUNCATED ? TW_OK : status;
    follower->plan_count++;
    follower->goal_hash = hash_of_goals(&run->query);
    follower->count = route.count;
    follower->next = can_skip_first_waypoint(run);
    pass_waypoints(run);
}

static bool needs_plan(const following *run) {
    const tw_follower *follower = run->follower;
    if (follower->plan_count == 0 || follower->goal_hash != hash_of_goals(&run->query)) {
        return true;
    }
    bool is_edited = follower->edit_count != run->search->grid->edit_count;
    bool falls_short = follower->plan_status != TW_OK && follower->plan_status != TW_OUT_OF_BUDGET;
    if (follower->count == 0 || (is_edited && falls_short)) {
        return is_edited || follower->count > 0 || follower->plan_status == TW_START_BLOCKED ||
               !tw_same_cell(run->query.from, follower->waypoints[0]);
    }
    if (follower->next == follower->count) {
        tw_cell end = follower->waypoints[follower->count - 1];
        return follower->count == TW_FOLLOWER_WAYPOINTS ||
               follower->plan_status == TW_OUT_OF_BUDGET ||
               distance_between(run->body, place_of(end)) > OFF_THE_WAY;
    }
    bool may_be_blocked = is_edited || !run->mover.is_plain || run->query.extra_costs;
    return distance_to_leg(run, follower->next) > OFF_THE_WAY ||
           (run->is_hindered && follower->next > 0 && !can_head_for(run, follower->next)) ||
           (may_be_blocked && !is_way_open(run));
}

static double lined_up(double value) {
    double whole = (int32_t)(value + 0.5);
    return fabs(value - whole) < ON_THE_SPOT ? whole : value;
}

static tw_heading heading_of(const following *run) {
    tw_follower *follower = run->follower;
    if (follower->next == follower->count) {
        bool is_whole = follower->plan_status == TW_OK || follower->plan_status == TW_NEAREST;
        return (tw_heading){.waypoint = run->query.from, .has_arrived = is_whole};
    }
    tw_cell to = follower->waypoints[follower->next];
    body_place body = run->body;
    body_place aim = place_of(to);
    if (follower->next > 0 &&
        twi_is_portal_leg(&run->mover, leg_start(follower, follower->next), to)) {
        return (tw_heading){
            .distance = distance_between(body, aim), .waypoint = to, .is_portal = true};
    }
    // A rounding error is enough to catch a body on the side of a doorway.
    body_place in_line = {lined_up(body.x), lined_up(body.y)};
    follower->is_lining_up =
        run->is_hindered && !follower->is_lining_up && distance_between(body, in_line) > 0;
    aim = follower->is_lining_up ? in_line : aim;
    double distance = distance_between(body, aim);
    return (tw_heading){(aim.x - body.x) / distance, (aim.y - body.y) / distance, distance,
                        .waypoint = to};
}

// The nearest of the cells under the body, leaving out any that it cuts the corner of or that has
// closed on it.
static tw_cell cell_of_body(const following *run) {
    body_place body = {lined_up(run->body.x), lined_up(run->body.y)};
    tw_cell best = {(int32_t)(body.x + 0.5), (int32_t)(body.y + 0.5)};
    tw_cell low = {(int32_t)body.x, (int32_t)body.y};
    double least = twi_mover_fits(&run->mover, best) ? 0 : INFINITY;
    for (int32_t corner = 0; corner < 4 && least > 0; corner++) {
        tw_cell cell = {low.x + (corner % 2 && body.x > low.x),
                        low.y + (corner / 2 && body.y > low.y)};
        double distance = distance_between(body, place_of(cell));
        if (distance < least && twi_mover_fits(&run->mover, cell)) {
            best = cell;
            least = distance;
        }
    }
    return best;
}

tw_status tw_follow(tw_follower *follower, tw_search *search, const tw_path_query *query, double x,
                    double y, tw_heading *heading) {
    if (!follower || !search || !heading || follower->count > TW_FOLLOWER_WAYPOINTS ||
        follower->next > follower->count) {
        return TW_BAD_ARGUMENT;
    }
    *heading = (tw_heading){0};
    following run = {follower, search, .body = {x, y}};
    const twi_terrain *terrain = &search->grid->terrain;
    tw_status status = tw_read_sized(&run.query, sizeof run.query, query);
    status = status == TW_OK ? TWI_MOVER_FROM(&run.mover, terrain, &run.query) : status;
    if (status != TW_OK || (run.query.goal_count > 0 && !run.query.goals)) {
        return status == TW_OK ? TW_BAD_ARGUMENT : status;
    }
    if (!(x >= -0.5 && y >= -0.5 && x < terrain->width - 0.5 && y < terrain->height - 0.5)) {
        return TW_OUTSIDE;
    }
    run.query.from = cell_of_body(&run);
    run.query.shape = run.query.shape == TW_SHAPE_CELLS ? TW_SHAPE_TURNS : run.query.shape;
    run.is_hindered = was_hindered(&run);
    pass_waypoints(&run);
    follower->last_x = x;
    follower->last_y = y;
    if (needs_plan(&run)) {
        plan_way(&run);
    }
    follower->edit_count = search->grid->edit_count;
    *heading = heading_of(&run);
    return follower->plan_status;
}
