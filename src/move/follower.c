#include <tilewit/follower.h>

#include <math.h>

#include "move/search.h"
#include "move/shaper.h"

// In cells. The first allows for a game that keeps its places as floats.
#define ON_THE_SPOT 1e-3
#define OFF_THE_WAY 0.75

typedef struct following {
    tw_follower *follower;
    tw_search *search;
    tw_path_query query;
    twi_mover mover;
    double x, y;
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

// Whether steps in one direction lead from a cell where the mover fits to another.
static bool can_march(const twi_mover *mover, tw_cell from, tw_cell to) {
    int32_t direction = twi_direction_towards(from, to);
    while (direction != TWI_HERE && direction == twi_direction_towards(from, to) &&
           twi_departures(mover, from) >> direction & 1) {
        from = twi_stepped(from, direction, 1);
    }
    return tw_same_cell(from, to);
}

static bool can_walk_leg(const twi_mover *mover, tw_cell from, tw_cell to) {
    return twi_mover_fits(mover, from) &&
           (can_march(mover, from, to) || twi_can_slide(mover, from.x, from.y, to, UINT32_MAX));
}

// Where a portal and a straight walk join the same cells, the walk is meant only if it is cheaper.
static bool is_portal_leg(const twi_mover *mover, tw_cell from, tw_cell to) {
    uint32_t leap = twi_leap_cost(mover, from, to);
    if (leap == 0 || !twi_mover_fits(mover, to)) {
        return false;
    }
    double walk = (double)twi_distance(from, to, mover->walker.diagonals) / TWI_STRAIGHT *
                  twi_mover_cost(mover, twi_index(mover->walker.terrain, to));
    return leap <= walk || !can_walk_leg(mover, from, to);
}

static tw_cell leg_start(const tw_follower *follower, uint32_t waypoint) {
    return follower->waypoints[waypoint > 0 ? waypoint - 1 : 0];
}

static bool is_way_open(const following *run) {
    const tw_follower *follower = run->follower;
    for (uint32_t at = follower->next; at < follower->count; at++) {
        tw_cell from = leg_start(follower, at);
        if (!can_walk_leg(&run->mover, from, follower->waypoints[at]) &&
            !is_portal_leg(&run->mover, from, follower->waypoints[at])) {
            return false;
        }
    }
    return true;
}

static double distance_to_place(const following *run, double x, double y) {
    return sqrt((x - run->x) * (x - run->x) + (y - run->y) * (y - run->y));
}

// How much of a leg lies behind the body, from 0 to 1.
static double share_behind(const following *run, tw_cell from, tw_cell to) {
    double across = to.x - from.x;
    double down = to.y - from.y;
    double along = (run->x - from.x) * across + (run->y - from.y) * down;
    double whole = across * across + down * down;
    if (along <= 0) {
        return 0;
    }
    return along < whole ? along / whole : 1;
}

static double distance_to_leg(const following *run, tw_cell from, tw_cell to) {
    double share = share_behind(run, from, to);
    return distance_to_place(run, from.x + share * (to.x - from.x),
                             from.y + share * (to.y - from.y));
}

static void pass_waypoints(const following *run) {
    tw_follower *follower = run->follower;
    for (; follower->next < follower->count; follower->next++) {
        tw_cell from = leg_start(follower, follower->next);
        tw_cell to = follower->waypoints[follower->next];
        double distance = distance_to_place(run, to.x, to.y);
        if (distance > ON_THE_SPOT && (distance > OFF_THE_WAY || share_behind(run, from, to) < 1)) {
            return;
        }
    }
}

// A body that plans again between cells must not turn back to the middle of its own for nothing.
static bool can_skip_first_waypoint(const following *run) {
    const tw_cell *waypoints = run->follower->waypoints;
    return run->follower->count > 1 && !is_portal_leg(&run->mover, waypoints[0], waypoints[1]) &&
           (distance_to_leg(run, waypoints[0], waypoints[1]) < ON_THE_SPOT ||
            twi_can_slide(&run->mover, run->x, run->y, waypoints[1], UINT32_MAX));
}

static void plan_way(following *run) {
    tw_follower *follower = run->follower;
    tw_route route = {TW_SIZED(tw_route), .cells = follower->waypoints,
                      .capacity = TW_FOLLOWER_WAYPOINTS};
    tw_status status = tw_find_path(run->search, &run->query, &route);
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
               distance_to_place(run, end.x, end.y) > OFF_THE_WAY;
    }
    bool may_be_blocked = is_edited || !run->mover.is_plain || run->query.extra_costs;
    return distance_to_leg(run, leg_start(follower, follower->next),
                           follower->waypoints[follower->next]) > OFF_THE_WAY ||
           (may_be_blocked && !is_way_open(run));
}

static tw_heading heading_of(const following *run) {
    const tw_follower *follower = run->follower;
    if (follower->next == follower->count) {
        bool is_whole = follower->plan_status == TW_OK || follower->plan_status == TW_NEAREST;
        return (tw_heading){.waypoint = run->query.from, .has_arrived = is_whole};
    }
    tw_cell to = follower->waypoints[follower->next];
    double distance = distance_to_place(run, to.x, to.y);
    if (follower->next > 0 && is_portal_leg(&run->mover, leg_start(follower, follower->next), to)) {
        return (tw_heading){.distance = distance, .waypoint = to, .is_portal = true};
    }
    return (tw_heading){(to.x - run->x) / distance, (to.y - run->y) / distance, distance,
                        .waypoint = to};
}

tw_status tw_follow(tw_follower *follower, tw_search *search, const tw_path_query *query, double x,
                    double y, tw_heading *heading) {
    if (!follower || !search || !heading || follower->count > TW_FOLLOWER_WAYPOINTS ||
        follower->next > follower->count) {
        return TW_BAD_ARGUMENT;
    }
    *heading = (tw_heading){0};
    following run = {follower, search, .x = x, .y = y};
    const twi_terrain *terrain = &search->grid->terrain;
    tw_status status = tw_read_sized(&run.query, sizeof run.query, query);
    status = status == TW_OK ? TWI_MOVER_FROM(&run.mover, terrain, &run.query) : status;
    if (status != TW_OK || (run.query.goal_count > 0 && !run.query.goals)) {
        return status == TW_OK ? TW_BAD_ARGUMENT : status;
    }
    if (!(x >= -0.5 && y >= -0.5 && x < terrain->width - 0.5 && y < terrain->height - 0.5)) {
        return TW_OUTSIDE;
    }
    run.query.from = (tw_cell){(int32_t)(x + 0.5), (int32_t)(y + 0.5)};
    run.query.shape = run.query.shape == TW_SHAPE_CELLS ? TW_SHAPE_TURNS : run.query.shape;
    pass_waypoints(&run);
    if (needs_plan(&run)) {
        follower->waypoints[0] = run.query.from; // where it tried from, even if it finds no way
        plan_way(&run);
    }
    follower->edit_count = search->grid->edit_count;
    *heading = heading_of(&run);
    return follower->plan_status;
}
