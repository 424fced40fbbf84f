#include "move/path/follower/steering.h"

#include <math.h>

#include "move/path/slide.h"
#include "world/topology/picture.h"

// In cells. The first allows for a game that keeps its places as floats.
#define ON_THE_SPOT 1e-3
#define OFF_THE_WAY 0.75
#define FARTHEST_ASTRAY 4.0

enum {
    CALLS_TO_TURN = 31
};

typedef struct follower_leg {
    tw_point from, to;
} follower_leg;

static tw_point place_of(const twi_following *run, tw_cell cell) {
    tw_point centre = run->topology->is_flat ? (tw_point){cell.x + 0.5, cell.y + 0.5}
                                             : twi_centre(run->topology, cell);
    return (tw_point){centre.x - 0.5, centre.y - 0.5};
}

static tw_point middle_of(tw_point place) {
    return (tw_point){place.x + 0.5, place.y + 0.5};
}

// The copy of a place that is nearest to another. Only the body's own floor repeats.
static tw_point copy_near(const twi_following *run, tw_point place, tw_point near) {
    const twi_topology *topology = run->topology;
    if (!topology->given.wrap ||
        twi_floor_at(topology, middle_of(place)) != twi_floor_of(topology, run->origin)) {
        return place;
    }
    tw_point way = twi_vector_between(topology, near, place);
    return (tw_point){near.x + way.x, near.y + way.y};
}

static tw_point axial_of_place(const twi_following *run, tw_point place) {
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
static follower_leg leg_to(const twi_following *run, uint32_t waypoint) {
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

static double distance_to_leg(const twi_following *run, uint32_t waypoint) {
    follower_leg leg = leg_to(run, waypoint);
    double share = share_behind(run->body, leg.from, leg.to);
    return distance_between(run->body, (tw_point){leg.from.x + share * (leg.to.x - leg.from.x),
                                                  leg.from.y + share * (leg.to.y - leg.from.y)});
}

static void pass_waypoint(twi_following *run) {
    tw_follower *follower = run->follower;
    tw_cell from = twi_leg_start(follower, follower->next);
    tw_cell to = follower->waypoints[follower->next++];
    if (twi_mover_fits(&run->mover, from) && twi_mover_fits(&run->mover, to)) {
        double cost =
            twi_is_leap(&run->mover, from, to)
                ? twi_leap_cost(&run->mover, from, to)
                : (double)twi_units_of_walk(&run->mover, from, to) / run->topology->straight_units;
        run->memory.cost_ahead -= (float)cost;
    }
}

// A body with momentum can circle a point for ever, and a fast one can step over it and back. So a
// waypoint also counts when the body has just come as near to it as this pass will bring it.
static bool has_reached_waypoint(const twi_following *run) {
    follower_leg leg = leg_to(run, run->follower->next);
    double distance = distance_between(run->body, leg.to);
    if (distance <= ON_THE_SPOT ||
        (distance <= OFF_THE_WAY && share_behind(run->body, leg.from, leg.to) == 1)) {
        return true;
    }
    double stride = distance_between(run->last, run->body);
    if (stride <= ON_THE_SPOT || stride > FARTHEST_ASTRAY || distance > OFF_THE_WAY + stride) {
        return false;
    }
    double share = share_behind(leg.to, run->last, run->body);
    tw_point nearest = {run->last.x + share * (run->body.x - run->last.x),
                        run->last.y + share * (run->body.y - run->last.y)};
    double miss = distance_between(nearest, leg.to);
    bool is_first_or_last =
        run->follower->next == 0 || run->follower->next + 1 == run->follower->count;
    return share > 0 && share < 1 && miss <= OFF_THE_WAY &&
           (is_first_or_last || share_behind(run->body, leg.from, leg.to) == 1);
}

static void pass_waypoints(twi_following *run) {
    while (run->follower->next < run->follower->count && has_reached_waypoint(run)) {
        // It has been led to the middle of its cell and has flown past, so that would not help
        // twice.
        if (run->follower->next == 0 &&
            distance_between(run->body, leg_to(run, 0).to) > ON_THE_SPOT) {
            run->memory.turning_for = CALLS_TO_TURN;
        }
        pass_waypoint(run);
    }
}

// Whether the body has stood still since the last call, or gone over 60 degrees off its heading.
static bool was_hindered(const twi_following *run) {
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

static bool can_head_for(const twi_following *run, uint32_t waypoint) {
    return distance_to_leg(run, waypoint) < ON_THE_SPOT ||
           (twi_share_floor(run->topology, run->origin, run->follower->waypoints[waypoint]) &&
            twi_can_slide(&run->mover, run->origin, run->axial,
                          whole_axial(axial_of_place(run, leg_to(run, waypoint).to)), UINT32_MAX));
}

// Whether the body is near enough where it stands, between cells.
static bool is_in_range(const twi_following *run) {
    const tw_path_query *query = &run->query;
    bool is_near = false;
    for (uint32_t at = 0; at < twi_count_of_goals(query); at++) {
        tw_cell goal = twi_goal_of(query, at);
        if (!twi_is_on_map(run->topology, goal)) {
            return false;
        }
        tw_point axial = axial_of_place(run, copy_near(run, place_of(run, goal), run->body));
        tw_point way = {run->axial.x - axial.x, run->axial.y - axial.y};
        is_near |= fabs(way.x) <= query->within && fabs(way.y) <= query->within &&
                   (!twi_is_hex(run->topology) || fabs(way.x + way.y) <= query->within) &&
                   twi_share_floor(run->topology, run->origin, goal);
    }
    return is_near && !query->at_least && !query->eye;
}

// A body that plans again between cells must not turn back to the middle of its own for nothing.
static bool can_skip_first_waypoint(const twi_following *run) {
    const tw_follower *follower = run->follower;
    if (follower->count <= 1) {
        return follower->count == 1 && is_in_range(run);
    }
    return !twi_is_leap(&run->mover, follower->waypoints[0], follower->waypoints[1]) &&
           can_head_for(run, 1);
}

void twi_start_on_way(twi_following *run) {
    run->follower->next = can_skip_first_waypoint(run);
    pass_waypoints(run);
}

static uint32_t nearest_waypoint(const twi_following *run) {
    const tw_follower *follower = run->follower;
    uint32_t nearest = 0;
    uint32_t least = UINT32_MAX;
    for (uint32_t at = 0; at < follower->count; at++) {
        uint32_t steps =
            (uint32_t)tw_grid_distance(run->grid, run->query.from, follower->waypoints[at]);
        nearest = steps < least ? at : nearest;
        least = steps < least ? steps : least;
    }
    return nearest;
}

// Whether a line from the body's cell is as good as one that smoothing draws.
static bool can_cut_across(const twi_following *run, tw_cell to) {
    tw_cell from = run->query.from;
    return run->query.shape == TW_SHAPE_SMOOTH && twi_share_floor(run->topology, from, to) &&
           twi_mover_fits(&run->mover, to) &&
           twi_can_slide(&run->mover, from, (tw_point){0, 0},
                         twi_axial_between(run->topology, from, to),
                         twi_body_cost(&run->mover, to));
}

// Makes the way lead from the body's cell to a waypoint, and on from there.
static void enter_way_at(twi_following *run, uint32_t waypoint) {
    tw_follower *follower = run->follower;
    while (follower->next <= waypoint) {
        pass_waypoint(run);
    }
    uint32_t kept = follower->count - waypoint;
    run->memory.is_truncated |= kept == TW_FOLLOWER_WAYPOINTS;
    kept -= kept == TW_FOLLOWER_WAYPOINTS;
    tw_cell from = run->query.from;
    uint32_t first = !tw_same_cell(from, follower->waypoints[waypoint]);
    memmove(&follower->waypoints[first], &follower->waypoints[waypoint], kept * sizeof(tw_cell));
    follower->waypoints[0] = from;
    follower->count = first + kept;
    run->memory.cost_ahead +=
        (float)((double)twi_units_of_walk(&run->mover, from, follower->waypoints[first]) /
                run->topology->straight_units);
    twi_start_on_way(run);
}

bool twi_join_way(twi_following *run) {
    tw_follower *follower = run->follower;
    const tw_cell *waypoints = follower->waypoints;
    follower->next = 0;
    if (tw_same_cell(run->query.from, waypoints[0])) {
        twi_start_on_way(run);
        return true;
    }
    for (uint32_t at = 1; at < follower->count; at++) {
        if (distance_to_leg(run, at) <= OFF_THE_WAY &&
            !twi_is_leap(&run->mover, waypoints[at - 1], waypoints[at]) && can_head_for(run, at)) {
            while (follower->next < at) {
                pass_waypoint(run);
            }
            pass_waypoints(run);
            return true;
        }
    }
    uint32_t nearest = nearest_waypoint(run);
    bool goes_ahead = nearest + 1 < follower->count && can_cut_across(run, waypoints[nearest + 1]);
    if (!goes_ahead && !twi_can_walk_leg(&run->mover, run->query.from, waypoints[nearest])) {
        return false;
    }
    enter_way_at(run, nearest + goes_ahead);
    run->memory.has_turned_back = !goes_ahead;
    return true;
}

bool twi_has_left_way(const twi_following *run) {
    const tw_follower *follower = run->follower;
    if (follower->next == follower->count) {
        tw_point end =
            copy_near(run, place_of(run, follower->waypoints[follower->count - 1]), run->body);
        return distance_between(run->body, end) > OFF_THE_WAY;
    }
    return distance_to_leg(run, follower->next) > OFF_THE_WAY ||
           (run->is_hindered && follower->next > 0 && !can_head_for(run, follower->next));
}

static double lined_up(double value) {
    double whole = twi_rounded_down(value + 0.5);
    return fabs(value - whole) < ON_THE_SPOT ? whole : value;
}

// The body's place, moved onto any row or column of cells that it all but lies on.
static tw_point place_in_line(const twi_following *run) {
    double noise = run->topology->is_flat ? 0 : 1e-9; // of finding axial coordinates
    tw_point by = {lined_up(run->axial.x) - run->axial.x, lined_up(run->axial.y) - run->axial.y};
    by = (tw_point){fabs(by.x) > noise ? by.x : 0, fabs(by.y) > noise ? by.y : 0};
    tw_point across = twi_vector_of(run->topology, (tw_cell){1, 0});
    tw_point down = twi_vector_of(run->topology, (tw_cell){0, 1});
    return (tw_point){run->body.x + (by.x * across.x + by.y * down.x),
                      run->body.y + (by.x * across.y + by.y * down.y)};
}

tw_heading twi_heading_of(const twi_following *run) {
    tw_follower *follower = run->follower;
    if (follower->next == follower->count) {
        bool is_whole = follower->plan_status == TW_OK || follower->plan_status == TW_NEAREST;
        return (tw_heading){.waypoint = run->query.from, .has_arrived = is_whole};
    }
    tw_cell to = follower->waypoints[follower->next];
    tw_point body = run->body;
    tw_point aim = leg_to(run, follower->next).to;
    if (follower->next > 0 &&
        twi_is_leap(&run->mover, twi_leg_start(follower, follower->next), to)) {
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
static bool find_cell_of_body(const twi_following *run, tw_cell *found) {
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

static void count_from_floor(twi_following *run, int32_t floor) {
    run->origin = (tw_cell){0, floor * run->topology->floor_height};
    run->axial = axial_of_place(run, run->body);
}

// A body that overshoots may be in a wall, off the map or over the edge of its floor. It then still
// counts as in its last cell, and is led back. One on the very middle of a cell was put there.
static bool recall_cell_of_body(twi_following *run, bool is_clear) {
    tw_cell last = twi_unpack(run->memory.last_cell);
    if (!run->memory.has_last_cell || !twi_mover_fits(&run->mover, last) ||
        (is_clear && (twi_share_floor(run->topology, last, run->origin) ||
                      distance_between(run->body, place_of(run, run->query.from)) < ON_THE_SPOT))) {
        return false;
    }
    int32_t floor = twi_floor_of(run->topology, run->origin);
    count_from_floor(run, twi_floor_of(run->topology, last));
    tw_point place = copy_near(run, place_of(run, last), run->body);
    tw_point before = {run->follower->last_x, run->follower->last_y};
    if (distance_between(run->body, place) > FARTHEST_ASTRAY ||
        (is_clear && !(distance_between(run->body, copy_near(run, before, run->body)) <= 1.5))) {
        count_from_floor(run, floor);
        return false;
    }
    run->query.from = last;
    return true;
}

// False if it is off the map.
static bool locate_body(twi_following *run) {
    const twi_topology *topology = run->topology;
    tw_point body = run->body;
    if (!(fabs(body.x) < TWI_FAR_AWAY && fabs(body.y) < TWI_FAR_AWAY)) {
        return false;
    }
    count_from_floor(run, twi_floor_at(topology, middle_of(body)));
    bool is_on_map = (!topology->is_flat ||
                      (body.x >= -0.5 && body.y >= -0.5 && body.x < topology->width - 0.5 &&
                       body.y < topology->height - 0.5)) &&
                     find_cell_of_body(run, &run->query.from);
    bool is_clear = is_on_map && twi_mover_fits(&run->mover, run->query.from);
    if (recall_cell_of_body(run, is_clear)) {
        return true;
    }
    run->memory.has_last_cell = is_clear;
    run->memory.last_cell = is_clear ? twi_pack(run->query.from) : 0;
    return is_on_map;
}

bool twi_track_body(twi_following *run) {
    tw_follower *follower = run->follower;
    if (!locate_body(run)) {
        return false;
    }
    run->last = copy_near(run, (tw_point){follower->last_x, follower->last_y}, run->body);
    run->is_hindered = was_hindered(run);
    pass_waypoints(run);
    bool is_moving = distance_between(run->last, run->body) > 0;
    run->memory.turning_for =
        is_moving && run->memory.turning_for ? run->memory.turning_for - 1 : 0;
    run->is_hindered &= !run->memory.turning_for;
    run->last = run->body;
    follower->last_x = run->body.x;
    follower->last_y = run->body.y;
    return true;
}
