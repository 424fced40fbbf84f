#include "move/path/target.h"

#include <math.h>

enum {
    FEW_GOALS = 32,  // past it, one box around them all stands in for them
    FLOOR_SHIFT = 40 // of a gap
};

void twi_begin_target(twi_target *target, const tw_path_query *query, const tw_grid *grid,
                      const twi_mover *mover) {
    const twi_topology *topology = &grid->terrain.topology;
    int32_t size = query->is_from_edge ? mover->body_size : 1;
    bool is_plain = topology->is_flat && topology->given.diagonal_cost == 0 && size == 1 &&
                    !query->at_least && !query->eye;
    target->goals = query->goal_count ? query->goals : &query->to;
    target->goal_count = query->goal_count ? query->goal_count : 1;
    target->radius = twi_min(query->within, is_plain ? TW_MAX_SIDE : twi_floor_span(topology));
    target->nearest_gap = 0;
    target->accepts = NULL;
    target->grid = is_plain ? NULL : grid;
    target->body = twi_body_area(topology, size);
    target->least_range = query->at_least;
    target->eye = query->eye;
}

static uint64_t floor_bit(const twi_topology *topology, tw_cell cell) {
    return 1ULL << twi_floor_of(topology, cell) % 64;
}

void twi_bound_target(twi_target *target) {
    const twi_topology *topology = target->grid ? &target->grid->terrain.topology : NULL;
    twi_bounds box = {target->goals[0], target->goals[0]};
    target->floors = 1;
    if (topology) {
        box = (twi_bounds){{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
        target->floors = 0;
    }
    for (uint32_t goal = topology ? 0 : 1; goal < target->goal_count; goal++) {
        tw_cell cell = target->goals[goal];
        box = twi_bounds_with(box, topology ? twi_doubled(topology, cell) : cell);
        target->floors |= topology ? floor_bit(topology, cell) : 1;
    }
    target->goal_box = box;
    target->low = (tw_cell){box.low.x - target->radius, box.low.y - target->radius};
    target->high = (tw_cell){box.high.x + target->radius, box.high.y + target->radius};
}

static int64_t flat_gap(tw_cell a, tw_cell b) {
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

static int64_t gap_on_topology(const twi_topology *topology, tw_cell a, tw_cell b) {
    int64_t floors = abs(twi_floor_of(topology, a) - twi_floor_of(topology, b));
    return twi_squared_length(topology, twi_axial_between(topology, a, b)) +
           (floors << FLOOR_SHIFT);
}

int64_t twi_gap_to_goals(const twi_target *target, tw_cell cell) {
    int64_t least = INT64_MAX;
    for (uint32_t goal = 0; goal < target->goal_count; goal++) {
        int64_t gap = target->grid ? gap_on_topology(&target->grid->terrain.topology, cell,
                                                     target->goals[goal])
                                   : flat_gap(cell, target->goals[goal]);
        least = gap < least ? gap : least;
    }
    return least;
}

int64_t twi_gap_to_bounds(const twi_target *target, tw_cell cell) {
    if (!target->grid) {
        return flat_gap(cell, twi_clamped(cell, target->low, target->high));
    }
    const twi_topology *topology = &target->grid->terrain.topology;
    tw_cell gaps = twi_gaps_to_bounds(topology, twi_doubled(topology, cell), target->goal_box);
    return flat_gap(gaps, (tw_cell){0, 0}) / 4; // a doubled coordinate is at least half a cell
}

void twi_aim_at_gap(twi_target *target, int64_t gap) {
    bool is_hex = target->grid && twi_is_hex(&target->grid->terrain.topology);
    target->nearest_gap = gap;
    target->radius = (int32_t)sqrt(is_hex ? (double)gap * 4 / 3 : (double)gap);
    target->body.low = target->body.high = target->least_range = 0;
    target->eye = NULL;
    twi_bound_target(target);
}

static tw_cell nearest_in_box(tw_cell cell, tw_cell middle, int32_t radius) {
    return twi_clamped(cell, (tw_cell){middle.x - radius, middle.y - radius},
                       (tw_cell){middle.x + radius, middle.y + radius});
}

static bool sees_goal(const twi_target *target, tw_cell from, tw_cell goal) {
    tw_eye eye;
    tw_read_sized(&eye, sizeof eye, target->eye);
    eye.at = from;
    eye.cone = 0;
    return tw_sees(target->grid, &eye, goal);
}

// Whether a body that fits at the cell is in range of one goal, and sees it if it must.
static bool meets_goal(const twi_target *target, tw_cell cell, tw_cell goal) {
    const twi_topology *topology = &target->grid->terrain.topology;
    if (twi_steps_in(topology, twi_axial_between(topology, cell, goal)) >
            target->radius + target->body.high ||
        !twi_share_floor(topology, cell, goal)) {
        return false;
    }
    int32_t nearest = target->radius + 1;
    bool is_met = false;
    TWI_FOR_AREA(axial, target->body) {
        tw_cell part;
        twi_cell_by(topology, cell, axial, &part);
        int32_t range = twi_steps_in(topology, twi_axial_between(topology, part, goal));
        if (range < nearest || (range == nearest && range <= target->radius && !is_met)) {
            nearest = range;
            is_met =
                range >= target->least_range && (!target->eye || sees_goal(target, part, goal));
        }
    }
    return is_met;
}

static uint32_t units_to_box(const twi_target *target, tw_cell doubled, twi_bounds box,
                             twi_diagonals diagonals) {
    const twi_topology *topology = &target->grid->terrain.topology;
    return twi_units_across(topology, twi_gaps_to_bounds(topology, doubled, box),
                            target->radius + target->body.high, diagonals != TWI_NO_DIAGONALS);
}

static bool is_in_bounds(const twi_target *target, tw_cell cell) {
    if (!target->grid) {
        return tw_same_cell(cell, twi_clamped(cell, target->low, target->high));
    }
    tw_cell doubled = twi_doubled(&target->grid->terrain.topology, cell);
    return units_to_box(target, doubled, target->goal_box, TWI_NO_DIAGONALS) == 0;
}

bool twi_is_target(const twi_target *target, tw_cell cell) {
    if (target->accepts) {
        return target->accepts(target->context, cell);
    }
    if (!is_in_bounds(target, cell)) {
        return false;
    }
    if (target->nearest_gap) {
        return twi_gap_to_goals(target, cell) <= target->nearest_gap;
    }
    for (uint32_t at = 0; at < target->goal_count; at++) {
        tw_cell goal = target->goals[at];
        if (target->grid ? meets_goal(target, cell, goal)
                         : tw_same_cell(cell, nearest_in_box(cell, goal, target->radius))) {
            return true;
        }
    }
    return false;
}

static uint32_t units_on_topology(const twi_target *target, tw_cell cell, twi_diagonals diagonals) {
    const twi_topology *topology = &target->grid->terrain.topology;
    if (!(target->floors & floor_bit(topology, cell))) {
        return TWI_NO_WALK;
    }
    tw_cell doubled = twi_doubled(topology, cell);
    if (target->goal_count == 1 || target->goal_count > FEW_GOALS) {
        return units_to_box(target, doubled, target->goal_box, diagonals);
    }
    uint32_t least = TWI_NO_WALK;
    for (uint32_t at = 0; at < target->goal_count; at++) {
        if (twi_share_floor(topology, cell, target->goals[at])) {
            tw_cell goal = twi_doubled(topology, target->goals[at]);
            uint32_t units = units_to_box(target, doubled, (twi_bounds){goal, goal}, diagonals);
            least = units < least ? units : least;
        }
    }
    return least;
}

uint32_t twi_units_to_target(const twi_target *target, tw_cell cell, twi_diagonals diagonals) {
    if (target->grid) {
        return units_on_topology(target, cell, diagonals);
    }
    if (target->goal_count == 1 || target->goal_count > FEW_GOALS) {
        return twi_distance(cell, twi_clamped(cell, target->low, target->high), diagonals);
    }
    uint32_t least = UINT32_MAX;
    for (uint32_t goal = 0; goal < target->goal_count; goal++) {
        tw_cell nearest = nearest_in_box(cell, target->goals[goal], target->radius);
        uint32_t units = twi_distance(cell, nearest, diagonals);
        least = units < least ? units : least;
    }
    return least;
}

// The blocks along one axis that hold a line within `reach` of `middle`.
static uint64_t sieve_span(int32_t middle, int32_t reach, int32_t count, int32_t shift,
                           bool wraps) {
    int32_t low = middle - reach;
    int32_t high = middle + reach;
    if (wraps && (low < 0 || high >= count)) {
        return UINT64_MAX;
    }
    return (2ULL << (twi_min(high, count - 1) >> shift)) - (1ULL << (twi_max(low, 0) >> shift));
}

void twi_fill_sieve(twi_sieve *sieve, const twi_target *target, const twi_terrain *terrain) {
    const twi_topology *topology = &terrain->topology;
    bool is_worth_it = target->goal_count > FEW_GOALS;
    sieve->shift_x = twi_highest_bit((uint64_t)terrain->width | 32) - 5;
    sieve->shift_y = twi_highest_bit((uint64_t)terrain->height | 32) - 5;
    memset(sieve->rows, is_worth_it ? 0 : UINT8_MAX, sizeof sieve->rows);
    int32_t steps = target->radius + target->body.high;
    for (uint32_t at = 0; is_worth_it && at < target->goal_count; at++) {
        tw_cell goal = target->goals[at];
        int32_t top = twi_floor_top(topology, goal);
        int32_t down = steps * topology->margin.y;
        bool crosses_seam = topology->period.y &&
                            (goal.y - down < top || goal.y + down >= top + topology->floor_height);
        uint64_t columns = sieve_span(goal.x, steps * topology->margin.x, terrain->width,
                                      sieve->shift_x, topology->period.x);
        uint64_t rows = crosses_seam
                            ? UINT64_MAX
                            : sieve_span(goal.y, down, terrain->height, sieve->shift_y, false);
        for (; rows; rows &= rows - 1) {
            sieve->rows[twi_lowest_bit(rows)] |= columns;
        }
    }
}
