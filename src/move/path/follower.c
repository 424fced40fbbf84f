#include <tilewit/follower.h>

#include <math.h>

#include "move/path/path.h"
#include "move/path/slide.h"
#include "world/topology/picture.h"

// In cells. The first allows for a game that keeps its places as floats.
#define ON_THE_SPOT 1e-3
#define OFF_THE_WAY 0.75

enum {
    MOST_DOUBLINGS = 31
};

// Places are as tw_follow takes them. Past a seam, each is its copy that lies near the body.
typedef struct following {
    tw_follower *follower;
    tw_search *search;
    tw_path_query query;
    twi_mover mover;
    const twi_topology *topology;
    tw_point body, last;
    tw_cell origin; // the first cell of the body's floor
    tw_point axial; // the body's offset from it
    bool is_hindered;
} following;

typedef struct follower_leg {
    tw_point from, to;
} follower_leg;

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
            !twi_is_leap(&run->mover, from, follower->waypoints[at])) {
            return false;
        }
    }
    return true;
}

static tw_point place_of(const following *run, tw_cell cell) {
    tw_point centre = run->topology->is_flat ? (tw_point){cell.x + 0.5, cell.y + 0.5}
                                             : twi_centre(run->topology, cell);
    return (tw_point){centre.x - 0.5, centre.y - 0.5};
}

static tw_point middle_of(tw_point place) {
    return (tw_point){place.x + 0.5, place.y + 0.5};
}

// The copy of a place that is nearest to another. Only the body's own floor repeats.
static tw_point copy_near(const following *run, tw_point place, tw_point near) {
    const twi_topology *topology = run->topology;
    if (!topology->given.wrap ||
        twi_floor_at(topology, middle_of(place)) != twi_floor_of(topology, run->origin)) {
        return place;
    }
    tw_point way = twi_vector_between(topology, near, place);
    return (tw_point){near.x + way.x, near.y + way.y};
}

static tw_point axial_of_place(const following *run, tw_point place) {
    tw_point origin = place_of(run, run->origin);
    return twi_axial_of_vector(run->topology, (tw_point){place.x - origin.x, place.y - origin.y});
}

static double distance_between(tw_point a, tw_point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

// How much of a leg lies behind the body, from 0 to 1.
static double share_behind(tw_point body, tw_point from, tw_point to) {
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
static follower_leg leg_to(const following *run, uint32_t waypoint) {
    const tw_cell *waypoints = run->follower->waypoints;
    tw_point from = waypoint > 0 ? place_of(run, waypoints[waypoint - 1]) : run->last;
    tw_point to = place_of(run, waypoints[waypoint]);
    if (!run->topology->given.wrap) {
        return (follower_leg){from, to};
    }
    // A leg spans less than half the map, so the copy that counts is the one whose middle is near.
    tw_point way = {0, 0};
    if (waypoint > 0 &&
        twi_share_floor(run->topology, waypoints[waypoint - 1], waypoints[waypoint])) {
        way = twi_vector_of(run->topology, twi_axial_between(run->topology, waypoints[waypoint - 1],
                                                             waypoints[waypoint]));
    }
    tw_point body = run->body;
    return (follower_leg){
        waypoint > 0 ? copy_near(run, from, (tw_point){body.x - way.x / 2, body.y - way.y / 2})
                     : from,
        copy_near(run, to, (tw_point){body.x + way.x / 2, body.y + way.y / 2})};
}

static double distance_to_leg(const following *run, uint32_t waypoint) {
    follower_leg leg = leg_to(run, waypoint);
    double share = share_behind(run->body, leg.from, leg.to);
    return distance_between(run->body, (tw_point){leg.from.x + share * (leg.to.x - leg.from.x),
                                                  leg.from.y + share * (leg.to.y - leg.from.y)});
}

static void pass_waypoints(const following *run) {
    tw_follower *follower = run->follower;
    for (; follower->next < follower->count; follower->next++) {
        follower_leg leg = leg_to(run, follower->next);
        double distance = distance_between(run->body, leg.to);
        if (distance > ON_THE_SPOT &&
            (distance > OFF_THE_WAY || share_behind(run->body, leg.from, leg.to) < 1)) {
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
    tw_point last = run->last;
    tw_point to = leg_to(run, follower->next).to;
    double along =
        (run->body.x - last.x) * (to.x - last.x) + (run->body.y - last.y) * (to.y - last.y);
    return 2 * along <= distance_between(last, run->body) * distance_between(last, to);
}

static tw_cell whole_axial(tw_point axial) {
    return (tw_cell){twi_rounded_down(axial.x + 0.5), twi_rounded_down(axial.y + 0.5)};
}

static bool can_head_for(const following *run, uint32_t waypoint) {
    return distance_to_leg(run, waypoint) < ON_THE_SPOT ||
           (twi_share_floor(run->topology, run->origin, run->follower->waypoints[waypoint]) &&
            twi_can_slide(&run->mover, run->origin, run->axial,
                          whole_axial(axial_of_place(run, leg_to(run, waypoint).to)), UINT32_MAX));
}

// Whether the body is near enough where it stands, between cells.
static bool is_in_range(const following *run) {
    const tw_path_query *query = &run->query;
    bool is_near = false;
    for (uint32_t at = 0; at == 0 || at < query->goal_count; at++) {
        tw_cell goal = query->goal_count ? query->goals[at] : query->to;
        tw_point axial = axial_of_place(run, copy_near(run, place_of(run, goal), run->body));
        tw_point way = {run->axial.x - axial.x, run->axial.y - axial.y};
        is_near |= fabs(way.x) <= query->within && fabs(way.y) <= query->within &&
                   (!twi_is_hex(run->topology) || fabs(way.x + way.y) <= query->within) &&
                   twi_share_floor(run->topology, run->origin, goal);
    }
    return is_near && !query->at_least && !query->eye;
}

// A body that plans again between cells must not turn back to the middle of its own for nothing.
static bool can_skip_first_waypoint(const following *run) {
    const tw_follower *follower = run->follower;
    if (follower->count <= 1) {
        return follower->count == 1 && is_in_range(run);
    }
    return !twi_is_leap(&run->mover, follower->waypoints[0], follower->waypoints[1]) &&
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

// Whether an edit has hidden the goal from where the way ends.
static bool has_lost_sight(const following *run) {
    const tw_follower *follower = run->follower;
    if (!run->query.eye || follower->plan_status != TW_OK ||
        follower->count == TW_FOLLOWER_WAYPOINTS) {
        return false;
    }
    twi_target target;
    twi_begin_target(&target, &run->query, run->search->grid, &run->mover);
    twi_bound_target(&target);
    tw_cell end = follower->waypoints[follower->count - 1];
    return !twi_mover_fits(&run->mover, end) || !twi_is_target(&target, end);
}

// The caller may change these with no edit of the grid.
static bool has_arrays(const tw_path_query *query) {
    return query->tile_costs || query->extra_costs || query->closed_exits || query->portal_count ||
           query->ends_move;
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
    if (is_edited && has_lost_sight(run)) {
        return true;
    }
    if (follower->next == follower->count) {
        tw_point end =
            copy_near(run, place_of(run, follower->waypoints[follower->count - 1]), run->body);
        return follower->count == TW_FOLLOWER_WAYPOINTS ||
               follower->plan_status == TW_OUT_OF_BUDGET ||
               distance_between(run->body, end) > OFF_THE_WAY;
    }
    bool may_be_blocked = is_edited || has_arrays(&run->query) || run->query.body_size > 1;
    return distance_to_leg(run, follower->next) > OFF_THE_WAY ||
           (run->is_hindered && follower->next > 0 && !can_head_for(run, follower->next)) ||
           (may_be_blocked && !is_way_open(run));
}

static double lined_up(double value) {
    double whole = twi_rounded_down(value + 0.5);
    return fabs(value - whole) < ON_THE_SPOT ? whole : value;
}

// The body's place, moved onto any row or column of cells that it all but lies on.
static tw_point place_in_line(const following *run) {
    double noise = run->topology->is_flat ? 0 : 1e-9; // of finding axial coordinates
    tw_point by = {lined_up(run->axial.x) - run->axial.x, lined_up(run->axial.y) - run->axial.y};
    by = (tw_point){fabs(by.x) > noise ? by.x : 0, fabs(by.y) > noise ? by.y : 0};
    tw_point across = twi_vector_of(run->topology, (tw_cell){1, 0});
    tw_point down = twi_vector_of(run->topology, (tw_cell){0, 1});
    return (tw_point){run->body.x + (by.x * across.x + by.y * down.x),
                      run->body.y + (by.x * across.y + by.y * down.y)};
}

static tw_heading heading_of(const following *run) {
    tw_follower *follower = run->follower;
    if (follower->next == follower->count) {
        bool is_whole = follower->plan_status == TW_OK || follower->plan_status == TW_NEAREST;
        return (tw_heading){.waypoint = run->query.from, .has_arrived = is_whole};
    }
    tw_cell to = follower->waypoints[follower->next];
    tw_point body = run->body;
    tw_point aim = leg_to(run, follower->next).to;
    if (follower->next > 0 && twi_is_leap(&run->mover, leg_start(follower, follower->next), to)) {
        return (tw_heading){
            .distance = distance_between(body, aim), .waypoint = to, .is_portal = true};
    }
    // A rounding error is enough to catch a body on the side of a doorway.
    tw_point in_line = place_in_line(run);
    follower->is_lining_up =
        run->is_hindered && !follower->is_lining_up && distance_between(body, in_line) > 0;
    aim = follower->is_lining_up ? in_line : aim;
    double distance = distance_between(body, aim);
    return (tw_heading){(aim.x - body.x) / distance, (aim.y - body.y) / distance, distance,
                        .waypoint = to};
}

// The nearest of the cells under the body, leaving out any that it cuts the corner of or that has
// closed on it. False if it is over none.
static bool find_cell_of_body(const following *run, tw_cell *found) {
    const twi_topology *topology = run->topology;
    tw_point axial = {lined_up(run->axial.x), lined_up(run->axial.y)};
    bool is_on_map = twi_cell_by(topology, run->origin, twi_rounded_axial(topology, axial), found);
    tw_cell low = {twi_rounded_down(axial.x), twi_rounded_down(axial.y)};
    double least = is_on_map && twi_mover_fits(&run->mover, *found) ? 0 : INFINITY;
    for (int32_t corner = 0; corner < 4 && least > 0; corner++) {
        tw_cell offset = {low.x + (corner % 2 && axial.x > low.x),
                          low.y + (corner / 2 && axial.y > low.y)};
        tw_point way = {axial.x - offset.x, axial.y - offset.y};
        double gap = way.x * way.x + way.y * way.y + (twi_is_hex(topology) ? way.x * way.y : 0);
        tw_cell cell;
        if (gap < least && twi_cell_by(topology, run->origin, offset, &cell) &&
            twi_mover_fits(&run->mover, cell)) {
            *found = cell;
            least = gap;
        }
    }
    return is_on_map || least < INFINITY;
}

// False if it is off the map.
static bool locate_body(following *run) {
    const twi_topology *topology = run->topology;
    tw_point body = run->body;
    if (topology->is_flat ? !(body.x >= -0.5 && body.y >= -0.5 && body.x < topology->width - 0.5 &&
                              body.y < topology->height - 0.5)
                          : !(fabs(body.x) < TWI_FAR_AWAY && fabs(body.y) < TWI_FAR_AWAY)) {
        return false;
    }
    run->origin = (tw_cell){0, twi_floor_at(topology, middle_of(body)) * topology->floor_height};
    run->axial = axial_of_place(run, body);
    run->last = copy_near(run, (tw_point){run->follower->last_x, run->follower->last_y}, body);
    return find_cell_of_body(run, &run->query.from);
}

tw_status tw_follow(tw_follower *follower, tw_search *search, const tw_path_query *query, double x,
                    double y, tw_heading *heading) {
    if (!follower || !search || !heading || follower->count > TW_FOLLOWER_WAYPOINTS ||
        follower->next > follower->count) {
        return TW_BAD_ARGUMENT;
    }
    *heading = (tw_heading){0};
    following run = {follower, search, .topology = &search->grid->terrain.topology, .body = {x, y}};
    tw_status status = tw_read_sized(&run.query, sizeof run.query, query);
    twi_movement movement = twi_movement_of_path(&run.query);
    status = status == TW_OK ? twi_begin_mover(&run.mover, search->grid, &movement) : status;
    if (status != TW_OK || (run.query.goal_count > 0 && !run.query.goals)) {
        return status == TW_OK ? TW_BAD_ARGUMENT : status;
    }
    if (!locate_body(&run)) {
        return TW_OUTSIDE;
    }
    run.query.shape = run.query.shape == TW_SHAPE_CELLS ? TW_SHAPE_TURNS : run.query.shape;
    run.is_hindered = was_hindered(&run);
    pass_waypoints(&run);
    run.last = run.body;
    follower->last_x = x;
    follower->last_y = y;
    if (needs_plan(&run)) {
        plan_way(&run);
    }
    follower->edit_count = search->grid->edit_count;
    *heading = heading_of(&run);
    return follower->plan_status;
}
