#include "move/path/follower/openings.h"

#include <math.h>

enum {
    MOST_LEAPS_WEIGHED = 32,
    MOST_CHANGES_WEIGHED = 64,
    RING_WIDTH = 3,
    PATCH_RADIUS = 31,
    PATCH_SIDE = 2 * PATCH_RADIUS + 1,
};

// The least that a walk to within `radius` steps of a cell can cost. The cells may be anywhere.
static double least_walk(const twi_following *run, tw_cell from, tw_cell to, int32_t radius) {
    const twi_topology *topology = run->topology;
    if (!twi_is_on_map(topology, from) || !twi_is_on_map(topology, to) ||
        !twi_share_floor(topology, from, to)) {
        return INFINITY;
    }
    tw_cell gaps = twi_doubled_between(topology, from, to);
    uint32_t units = twi_units_across(topology, (tw_cell){abs(gaps.x), abs(gaps.y)}, radius,
                                      run->mover.walker.diagonals != TWI_NO_DIAGONALS);
    return (double)units * run->mover.least_cost / topology->straight_units;
}

static double lesser_bound(double a, double b) {
    return a < b ? a : b;
}

static double least_walk_to_goals(const twi_following *run, tw_cell from, int32_t margin) {
    const tw_path_query *query = &run->query;
    if (run->follower->plan_status == TW_NEAREST || query->goal_count > MOST_LEAPS_WEIGHED) {
        return 0;
    }
    int32_t radius = twi_min(twi_max(query->within, 0), 4 * TW_MAX_SIDE) + margin +
                     (query->is_from_edge ? run->mover.body_size : 0);
    double least = INFINITY;
    for (uint32_t at = 0; at < twi_count_of_goals(query); at++) {
        least = lesser_bound(least, least_walk(run, from, twi_goal_of(query, at), radius));
    }
    return least;
}

bool twi_may_change_cost(const twi_following *run, tw_cell change) {
    const twi_mover *mover = &run->mover;
    const twi_links *links = &run->grid->terrain.links;
    const tw_follower *follower = run->follower;
    tw_cell body = run->query.from;
    if (twi_mover_cost(mover, twi_index(&run->grid->terrain, change)) == 0) {
        return false;
    }
    if (mover->portal_count + links->count > MOST_LEAPS_WEIGHED) {
        return true;
    }
    double there = least_walk(run, body, change, mover->body_size);
    double onward = least_walk_to_goals(run, change, mover->body_size);
    // A way that leaps walks at least to the nearest end of a leap, and from one.
    for (uint32_t end = 0; end < 2 * (mover->portal_count + links->count); end++) {
        uint32_t number = end / 2;
        tw_portal leap = number < links->count ? (tw_portal){links->all[number].link.from,
                                                             links->all[number].link.to, 0}
                                               : mover->portals[number - links->count];
        tw_cell cell = end % 2 ? leap.from : leap.to;
        there = lesser_bound(there, least_walk(run, body, cell, 0));
        onward = lesser_bound(onward, least_walk_to_goals(run, cell, 0));
    }
    double behind = least_walk(run, twi_leg_start(follower, follower->next), body, 1);
    double rounding = run->query.rounds_down ? 1 : 0;
    return there + onward + (behind < INFINITY ? behind : 0) <= run->memory.cost_ahead + rounding;
}

// The places within some steps of a centre, as axial offsets. Past a seam they are the copies of
// the endless tiling.
typedef struct place_patch {
    const twi_mover *mover;
    tw_cell centre;
    int32_t radius;
    uint64_t seen[PATCH_SIDE];
    uint16_t listed[PATCH_SIDE * PATCH_SIDE];
    uint32_t count, flooded; // of those listed
    bool has_leap, meets_edge;
} place_patch;

static void begin_patch(place_patch *patch, const twi_mover *mover, tw_cell centre,
                        int32_t radius) {
    patch->mover = mover;
    patch->centre = centre;
    patch->radius = radius;
    memset(patch->seen, 0, sizeof patch->seen);
    patch->count = patch->flooded = 0;
    patch->has_leap = patch->meets_edge = false;
}

static tw_cell listed_offset(const place_patch *patch, uint32_t number) {
    return (tw_cell){patch->listed[number] % 64 - PATCH_RADIUS,
                     patch->listed[number] / 64 - PATCH_RADIUS};
}

static bool is_listed_in_patch(const place_patch *patch, tw_cell offset) {
    return patch->seen[offset.y + PATCH_RADIUS] >> (offset.x + PATCH_RADIUS) & 1;
}

static void list_in_patch(place_patch *patch, tw_cell offset) {
    if (!is_listed_in_patch(patch, offset)) {
        patch->seen[offset.y + PATCH_RADIUS] |= 1ULL << (offset.x + PATCH_RADIUS);
        patch->listed[patch->count++] =
            (uint16_t)((offset.y + PATCH_RADIUS) * 64 + offset.x + PATCH_RADIUS);
    }
}

static bool fits_in_patch(const place_patch *patch, tw_cell offset, tw_cell *cell) {
    return twi_cell_by(twi_topology_of(patch->mover), patch->centre, offset, cell) &&
           twi_mover_fits(patch->mover, *cell);
}

// Lists the places from which steps lead to the next listed one, but none within `hole` steps of
// the centre.
static void flood_next_place(place_patch *patch, int32_t hole) {
    const twi_mover *mover = patch->mover;
    tw_cell offset = listed_offset(patch, patch->flooded++);
    tw_cell cell;
    twi_cell_by(twi_topology_of(mover), patch->centre, offset, &cell);
    twi_leap leap = twi_leaps_to(mover, cell);
    patch->has_leap |= leap.portals_left || leap.link_end;
    twi_around steps;
    twi_steps_to(mover, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        tw_cell next = twi_stepped(offset, twi_lowest_bit(rest), 1);
        int32_t distance = twi_steps_in(twi_topology_of(mover), next);
        patch->meets_edge |= distance > patch->radius;
        if (distance > hole && distance <= patch->radius) {
            list_in_patch(patch, next);
        }
    }
}

uint32_t twi_measure_pocket(const twi_following *run) {
    const tw_path_query *query = &run->query;
    int32_t reach = twi_min(query->within, PATCH_RADIUS) + run->mover.body_size;
    if (query->goal_count > 1 || query->nearest || reach >= TWI_NO_POCKET) {
        return TWI_NO_POCKET;
    }
    place_patch patch;
    begin_patch(&patch, &run->mover, twi_goal_of(query, 0), TWI_NO_POCKET - 1);
    twi_area ends = twi_area_within(run->topology, query->is_from_edge ? reach : query->within);
    TWI_FOR_AREA(offset, ends) {
        tw_cell cell;
        if (fits_in_patch(&patch, offset, &cell)) {
            list_in_patch(&patch, offset);
        }
    }
    while (patch.flooded < patch.count && !patch.has_leap && !patch.meets_edge) {
        reach = twi_max(reach, twi_steps_in(run->topology, listed_offset(&patch, patch.flooded)));
        flood_next_place(&patch, -1);
    }
    return patch.has_leap || patch.meets_edge ? TWI_NO_POCKET : (uint32_t)reach;
}

// Every step that a change alters lies in a hole round it. Returns whether the hole joins places
// round its rim that a ring round it does not join too.
static bool may_join_places(const twi_following *run, tw_cell change) {
    int32_t hole = run->mover.body_size;
    if (hole + RING_WIDTH > PATCH_RADIUS || run->mover.closed_exits || run->mover.ends_move) {
        return true; // the test needs room, and steps that can be taken back
    }
    place_patch ring;
    place_patch through;
    begin_patch(&ring, &run->mover, change, hole + RING_WIDTH);
    begin_patch(&through, &run->mover, change, hole + 1);
    twi_area area = twi_area_within(run->topology, hole);
    TWI_FOR_AREA(offset, area) {
        tw_cell cell;
        if (is_listed_in_patch(&through, offset) || !fits_in_patch(&through, offset, &cell)) {
            continue;
        }
        begin_patch(&ring, &run->mover, change, hole + RING_WIDTH);
        for (list_in_patch(&through, offset); through.flooded < through.count;) {
            tw_cell place = listed_offset(&through, through.flooded);
            flood_next_place(&through, -1);
            if (twi_steps_in(run->topology, place) <= hole) {
                continue;
            }
            if (ring.count == 0) {
                list_in_patch(&ring, place);
            }
            while (!is_listed_in_patch(&ring, place) && ring.flooded < ring.count) {
                flood_next_place(&ring, hole);
            }
            if (!is_listed_in_patch(&ring, place)) {
                return true;
            }
        }
    }
    return through.has_leap;
}

static bool are_within_steps(const twi_following *run, tw_cell a, tw_cell b, int64_t steps) {
    int32_t distance = tw_grid_distance(run->grid, a, b);
    return distance >= 0 && distance <= steps;
}

// Whether a change may have made a new place to end on.
static bool is_near_goals(const twi_following *run, tw_cell change) {
    const tw_follower *follower = run->follower;
    for (uint32_t at = 0; at < twi_count_of_goals(&run->query); at++) {
        tw_cell goal = twi_goal_of(&run->query, at);
        int64_t reach = run->query.within;
        if (follower->plan_status == TW_NEAREST) {
            tw_cell end = follower->waypoints[follower->count ? follower->count - 1 : 0];
            int64_t gap = tw_grid_distance(run->grid, end, goal);
            if (gap < 0 || run->memory.is_truncated) {
                return true;
            }
            reach += gap + gap / 2 + 1; // the nearest cell is that in a straight line
        }
        if (are_within_steps(run, change, goal, reach + 2 * (int64_t)run->mover.body_size)) {
            return true;
        }
    }
    return false;
}

static bool may_reach_pocket(const twi_following *run, tw_cell change) {
    return run->memory.pocket == TWI_NO_POCKET ||
           are_within_steps(run, change, twi_goal_of(&run->query, 0),
                            (int64_t)run->memory.pocket + run->mover.body_size + 1);
}

bool twi_may_open_way(const twi_following *run) {
    int64_t size = run->mover.body_size;
    tw_cell opened[MOST_CHANGES_WEIGHED];
    uint32_t count = 0;
    for (uint64_t number = run->follower->edit_count; number != run->grid->edit_count; number++) {
        tw_cell change;
        if (!tw_grid_change_at(run->grid, number, &change)) {
            return true;
        }
        bool is_open = twi_mover_cost(&run->mover, twi_index(&run->grid->terrain, change)) > 0;
        if ((is_open || run->query.eye) && is_near_goals(run, change)) {
            return true;
        }
        if (!is_open || !may_reach_pocket(run, change)) {
            continue;
        }
        // A pocket that grows has to be measured again.
        if (run->memory.pocket != TWI_NO_POCKET || count == MOST_CHANGES_WEIGHED ||
            are_within_steps(run, change, run->query.from, size + 1) ||
            may_join_places(run, change)) {
            return true;
        }
        // The ring round one change must not depend on another.
        for (uint32_t at = 0; at < count; at++) {
            if (!tw_same_cell(opened[at], change) &&
                are_within_steps(run, opened[at], change, 2 * size + RING_WIDTH)) {
                return true;
            }
        }
        opened[count++] = change;
    }
    return false;
}
