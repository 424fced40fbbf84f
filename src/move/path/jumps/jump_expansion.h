// How jump point search finds the successors of a node.
//
// From a node, a ray runs straight to the next jump point. A sweep runs diagonally (without
// diagonals, vertically) and sends out two rays from each cell, so the cells where a way merely
// straightens out never enter the queue. Both stop at a rough cell: see world/jump_map.h.
//
// A record holds the number of its cell's node.
#ifndef TILEWIT_MOVE_PATH_JUMPS_JUMP_EXPANSION_H
#define TILEWIT_MOVE_PATH_JUMPS_JUMP_EXPANSION_H

#include "move/path/heuristic.h"
#include "move/path/path.h"

// What a copy of the search is compiled for.
typedef struct twi_jump_style {
    twi_diagonals diagonals;
    bool traced;
    bool has_wide_goal;
    // Serves rough cells, leaps, any diagonal cost, a tolerance, and edits during a pause.
    // Otherwise each cell counts as 1.
    bool is_weighted;
} twi_jump_style;

typedef struct twi_jump_run {
    twi_path_job *job;
    tw_search *search;
    const twi_jump_map *map;
    const twi_lanes *open;
    tw_cell low, high; // the corners of the box of cells that count as the goal
    int32_t width;
    uint32_t expanding, node_count;
    bool is_out_of_nodes;

    // The rest is set only in the weighted style.
    const twi_lanes *rough;      // NULL if no cell is
    uint64_t straight, diagonal; // the units of a step onto a cell of the common cost
    uint64_t savings;            // the most units that cheaper cells can take off a way
    uint64_t least_share;        // the least cost over the common one, in 65,536ths
    uint64_t tolerance;
    int32_t key_shift;
    uint32_t portal_count;
    const twi_heuristic *by_leaps; // NULL where the walk over open ground is the whole estimate
    twi_rect swept;
} twi_jump_run;

// A node's `whole_cost` holds its cost above these bits.
enum {
    TWI_LEAPT = 9, // in place of the direction of arrival
    TWI_ARRIVAL = 0xF,
    TWI_EXPANDED = 1 << 4, // at this cost
    TWI_REOPENED = 1 << 5, // expanded at a higher one
    TWI_COST_SHIFT = 6,
};

TWI_INLINE uint64_t twi_cost_of_jump_node(const twi_node *node) {
    return node->whole_cost >> TWI_COST_SHIFT;
}

TWI_INLINE int32_t twi_jump_key_shift(const twi_jump_run *run, twi_jump_style style) {
    return style.is_weighted ? run->key_shift : style.traced ? 0 : 11;
}

TWI_INLINE const twi_lanes *twi_rough_lanes(const twi_jump_run *run, twi_jump_style style) {
    return style.is_weighted ? run->rough : NULL;
}

TWI_INLINE bool twi_is_rough(const twi_jump_run *run, tw_cell cell, twi_jump_style style) {
    return twi_rough_lanes(run, style) && twi_lanes_get(run->rough, cell);
}

TWI_INLINE const twi_bit_rows *twi_rough_lane(const twi_jump_run *run, int32_t straight,
                                              twi_jump_style style) {
    return twi_rough_lanes(run, style) ? twi_lane(run->rough, straight) : NULL;
}

TWI_INLINE uint64_t twi_jump_step_units(const twi_jump_run *run, bool is_diagonal,
                                        twi_jump_style style) {
    return style.is_weighted ? (is_diagonal ? run->diagonal : run->straight)
                             : (is_diagonal ? TWI_DIAGONAL : TWI_STRAIGHT);
}

TWI_INLINE tw_cell twi_nearest_goal_cell(const twi_jump_run *run, tw_cell cell,
                                         twi_jump_style style) {
    return style.has_wide_goal ? twi_clamped(cell, run->low, run->high) : run->low;
}

// Never more than the cost from the cell to the goal.
TWI_INLINE uint64_t twi_jump_estimate(const twi_jump_run *run, tw_cell cell, twi_jump_style style) {
    tw_cell goal = twi_nearest_goal_cell(run, cell, style);
    if (!style.is_weighted) {
        return twi_distance(cell, goal, style.diagonals);
    }
    int32_t across = abs(cell.x - goal.x);
    int32_t down = abs(cell.y - goal.y);
    uint64_t saved = style.diagonals == TWI_NO_DIAGONALS ? 0 : 2 * run->straight - run->diagonal;
    uint64_t units =
        (uint64_t)(across + down) * run->straight - (uint64_t)twi_min(across, down) * saved;
    units = run->by_leaps ? twi_estimate_by_gates(run->by_leaps, cell, units) : units;
    // Either every step is onto a cheapest cell, or the way visits all the cheaper cells once.
    uint64_t least = units * run->least_share >> 16;
    return units - least > run->savings ? units - run->savings : least;
}

static inline void twi_trace_jump_node(const twi_jump_run *run, tw_trace_kind kind,
                                       const twi_node *node, twi_jump_style style) {
    uint64_t scale = run->map->common_cost;
    tw_cell cell = twi_unpack(node->place);
    twi_trace_path(run->job, kind, cell, twi_unpack(run->search->nodes[node->parent].place),
                   scale * twi_cost_of_jump_node(node),
                   scale * twi_jump_estimate(run, cell, style));
}

// A tolerance overrates the estimate. A node that was expanded too soon has its cost overrated too,
// which puts it off for as long as the guarantee allows.
TWI_INLINE void twi_queue_jump_node(twi_jump_run *run, uint32_t number, tw_cell cell, uint64_t cost,
                                    bool is_reopened, twi_jump_style style) {
    uint64_t estimate = twi_jump_estimate(run, cell, style);
    uint64_t total = cost + estimate;
    if (style.is_weighted) {
        total += (is_reopened ? total : estimate) * run->tolerance >> TWI_TOLERANCE_SHIFT;
        twi_queue_rewind(&run->search->queue, total >> run->key_shift);
    }
    twi_queue_push(&run->search->queue, total >> twi_jump_key_shift(run, style), number);
}

TWI_INLINE void twi_offer_jump_point(twi_jump_run *run, tw_cell cell, int32_t arrival,
                                     uint64_t cost, twi_jump_style style) {
    tw_search *search = run->search;
    uint32_t index = (uint32_t)(cell.y * run->width + cell.x);
    bool is_seen = twi_is_seen(search, index);
    bool is_reopened = false;
    uint32_t number = run->node_count;
    if (is_seen) {
        number = search->records[index];
        if (cost >= twi_cost_of_jump_node(&search->nodes[number])) {
            return;
        }
        is_reopened =
            style.is_weighted && search->nodes[number].whole_cost & (TWI_EXPANDED | TWI_REOPENED);
    } else if (TWI_RARELY(number == search->node_capacity)) {
        run->is_out_of_nodes = true;
        return;
    } else {
        twi_mark_seen(search, index);
        search->records[index] = run->node_count++;
    }
    uint64_t marks = (uint64_t)arrival | (is_reopened ? TWI_REOPENED : 0);
    search->nodes[number] =
        (twi_node){twi_pack(cell), run->expanding, .whole_cost = cost << TWI_COST_SHIFT | marks};
    twi_queue_jump_node(run, number, cell, cost, is_reopened, style);
    if (style.traced) {
        twi_trace_jump_node(run, is_seen ? TW_TRACE_IMPROVED : TW_TRACE_OPENED,
                            &search->nodes[number], style);
    }
}

TWI_INLINE void twi_cast_ray(twi_jump_run *run, tw_cell from, int32_t direction, uint64_t cost,
                             twi_jump_style style) {
    const twi_bit_rows *lane = twi_lane(run->open, direction);
    const twi_bit_rows *rough = twi_rough_lane(run, direction, style);
    twi_stop stop = twi_scan_until(lane, rough, twi_bit_position(lane, from), style.diagonals);
    if (stop.is_jump_point) {
        twi_offer_jump_point(
            run, twi_stepped(from, direction, stop.distance), direction,
            cost + (uint64_t)stop.distance * twi_jump_step_units(run, false, style), style);
    }
}

// Offers the nearest cell of a box that is in line, if smooth, open cells lead straight to it. That
// may pass jump points, and is no worse.
static inline void twi_look_for_box(twi_jump_run *run, tw_cell from, tw_cell low, tw_cell high,
                                    uint64_t cost, twi_jump_style style) {
    tw_cell to = twi_clamped(from, low, high);
    int32_t steps = abs(to.x - from.x + to.y - from.y);
    if (!twi_is_straight_open(run->open, from, to)) {
        return;
    }
    const twi_bit_rows *rough = twi_rough_lane(run, twi_direction_towards(from, to), style);
    for (int32_t passed = 0; rough && passed < steps; passed += TWI_LOOK_AHEAD) {
        uint64_t ahead = twi_bits_from(rough, twi_bit_position(rough, from) + (uint32_t)passed + 1);
        if (ahead & ((1ULL << twi_min(steps - passed, TWI_LOOK_AHEAD)) - 1)) {
            return;
        }
    }
    twi_offer_jump_point(run, to, TWI_HERE,
                         cost + (uint64_t)steps * twi_jump_step_units(run, false, style), style);
}

TWI_INLINE void twi_look_from_node(twi_jump_run *run, tw_cell cell, tw_cell low, tw_cell high,
                                   uint64_t cost, twi_jump_style style) {
    tw_cell to = twi_clamped(cell, low, high);
    if (TWI_RARELY(cell.y == to.y || (style.diagonals != TWI_NO_DIAGONALS && cell.x == to.x))) {
        twi_look_for_box(run, cell, low, high, cost, style);
    }
}

// The steps after which a sweep comes in line with a cell; 0 or less if it leads away.
TWI_INLINE int32_t twi_steps_to_line_of(tw_cell target, tw_cell cell, tw_cell step) {
    int32_t down = (target.y - cell.y) * step.y;
    return step.x ? twi_min((target.x - cell.x) * step.x, down) : down;
}

// Some steps of a sweep, after a cell that costs `cost` to reach.
typedef struct twi_sweep_part {
    tw_cell cell;
    int32_t direction, steps;
    uint64_t cost;
} twi_sweep_part;

TWI_INLINE uint64_t twi_cost_along(const twi_jump_run *run, twi_sweep_part part, int32_t steps,
                                   twi_jump_style style) {
    return part.cost +
           (uint64_t)steps * twi_jump_step_units(run, style.diagonals != TWI_NO_DIAGONALS, style);
}

// Looks from those of the steps that are in line with a box and not past it.
TWI_INLINE void twi_look_from_steps(twi_jump_run *run, twi_sweep_part part, tw_cell low,
                                    tw_cell high, twi_jump_style style) {
    tw_cell step = twi_offset(part.direction);
    tw_cell near = {step.x > 0 ? low.x : high.x, step.y > 0 ? low.y : high.y};
    tw_cell far = {step.x > 0 ? high.x : low.x, step.y > 0 ? high.y : low.y};
    int32_t last = twi_min(twi_steps_to_line_of(far, part.cell, step), part.steps);
    for (int32_t at = twi_max(twi_steps_to_line_of(near, part.cell, step), 1);
         TWI_RARELY(at <= last); at++) {
        twi_look_for_box(run, twi_stepped(part.cell, part.direction, at), low, high,
                         twi_cost_along(run, part, at, style), style);
    }
}

// The grid knows nothing of the query's portals, so they are looked for as the goal is.
TWI_INLINE void twi_look_from_sweep(twi_jump_run *run, twi_sweep_part part, twi_jump_style style) {
    twi_look_from_steps(run, part, run->low, style.has_wide_goal ? run->high : run->low, style);
    for (uint32_t at = 0; style.is_weighted && at < run->portal_count; at++) {
        tw_cell entrance = run->job->mover->portals[at].from;
        twi_look_from_steps(run, part, entrance, entrance, style);
    }
}

TWI_INLINE void twi_note_swept(twi_jump_run *run, tw_cell cell, twi_jump_style style) {
    if (style.is_weighted) {
        run->swept = twi_rect_with(run->swept, cell);
    }
}

// The first step is known to be legal.
TWI_INLINE void twi_sweep_past_corners(twi_jump_run *run, tw_cell cell, int32_t direction,
                                       uint64_t cost, twi_jump_style style) {
    uint32_t open;
    do {
        twi_sweep_part part = {cell, direction, 1, cost};
        cell = twi_stepped(cell, direction, 1);
        cost = twi_cost_along(run, part, 1, style);
        twi_note_swept(run, cell, style);
        if (twi_is_rough(run, cell, style)) {
            twi_offer_jump_point(run, cell, direction, cost, style);
            return;
        }
        twi_look_from_sweep(run, part, style);
        open = twi_lanes_around(run->open, cell);
        if (twi_forced_steps(open, direction, style.diagonals) & open) {
            twi_offer_jump_point(run, cell, direction, cost, style);
            return;
        }
        twi_cast_ray(run, cell, twi_ray_of_sweep(direction, 0), cost, style);
        twi_cast_ray(run, cell, twi_ray_of_sweep(direction, 1), cost, style);
    } while (twi_steps_among(open, style.diagonals) >> direction & 1);
}

TWI_INLINE void twi_sweep_by_jump_bits(twi_jump_run *run, tw_cell cell, int32_t direction,
                                       uint64_t cost, twi_jump_style style) {
    bool is_diagonal = style.diagonals != TWI_NO_DIAGONALS;
    const twi_lanes *rough = twi_rough_lanes(run, style);
    const twi_lanes *jump_bits = &run->map->jump_bits;
    twi_stretch stretch;
    do {
        stretch = is_diagonal
                      ? twi_walk_diagonally_until(run->open, rough, jump_bits, cell, direction)
                      : twi_walk_vertically(run->open, rough, jump_bits, cell, direction);
        twi_sweep_part part = {cell, direction, stretch.steps, cost};
        twi_look_from_sweep(run, part, style);
        for (uint64_t rest = stretch.jump_bits; rest; rest &= rest - 1) {
            int32_t steps = twi_lowest_bit(rest) % 32 + 1;
            twi_cast_ray(run, twi_stepped(cell, direction, steps),
                         twi_ray_of_sweep(direction, twi_lowest_bit(rest) / 32),
                         twi_cost_along(run, part, steps, style), style);
        }
        cell = twi_stepped(cell, direction, stretch.steps);
        cost = twi_cost_along(run, part, stretch.steps, style);
    } while (stretch.steps == TWI_LONGEST_STRETCH);
    twi_note_swept(run, cell, style);
    tw_cell next = twi_stepped(cell, direction, 1);
    if (TWI_RARELY(twi_is_rough(run, next, style)) &&
        (is_diagonal ? twi_can_step_diagonally(run->open, cell, direction)
                     : twi_lanes_get(run->open, next))) {
        twi_offer_jump_point(run, next, direction,
                             cost + twi_jump_step_units(run, is_diagonal, style), style);
    }
}

TWI_INLINE bool twi_is_near_odd_side(const twi_mover *mover, tw_cell cell) {
    const twi_terrain *terrain = mover->walker.terrain;
    if (!terrain->sides.fence_count && !terrain->sides.cost_count) {
        return false;
    }
    twi_rect block = twi_rect_grown(twi_rect_with(TWI_NO_RECT, cell));
    block = twi_rect_overlap(block, twi_whole_rect(terrain));
    TWI_FOR_CELLS(near, block) {
        if (twi_has_odd_side(mover, twi_index(terrain, near))) {
            return true;
        }
    }
    return false;
}

// The usual rules drop a step because a way from the parent is as cheap without this cell. That
// still holds where the step's end, and the cells that share a side with it, cost what this does.
TWI_INLINE uint32_t twi_onward_steps_by_cost(const twi_jump_run *run, tw_cell cell, int32_t arrival,
                                             twi_jump_style style) {
    const twi_mover *mover = run->job->mover;
    uint32_t open = twi_lanes_around(run->open, cell);
    uint32_t cost = twi_body_cost(mover, cell);
    uint32_t other = 0;
    for (uint32_t rest = open; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        other |= (uint32_t)(twi_body_cost(mover, twi_stepped(cell, direction, 1)) != cost)
                 << direction;
    }
    other |= (other << 1 & 0666) | (other >> 1 & 0333) | other << 3 | other >> 3;
    return twi_onward_steps(open, arrival, style.diagonals) |
           (twi_steps_among(open, style.diagonals) & other);
}

// Offers the steps that end on rough cells, and returns the others, which begin rays and sweeps.
TWI_INLINE uint32_t twi_step_from_rough(twi_jump_run *run, tw_cell cell, int32_t arrival,
                                        uint64_t cost, twi_jump_style style) {
    const twi_mover *mover = run->job->mover;
    twi_around steps;
    if (TWI_RARELY(twi_is_near_odd_side(mover, cell))) {
        twi_steps_from(mover, cell, &steps);
    } else {
        steps.directions = twi_onward_steps_by_cost(run, cell, arrival, style);
    }
    uint32_t rough = twi_lanes_around(run->rough, cell);
    for (uint32_t rest = steps.directions & rough; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell next = twi_stepped(cell, direction, 1);
        twi_price price = twi_price_of_step(mover, cell, direction, next);
        twi_offer_jump_point(run, next, direction,
                             cost + twi_units_of(twi_topology_of(mover), price, direction), style);
    }
    return steps.directions & ~rough;
}

TWI_INLINE void twi_leap_from_node(twi_jump_run *run, tw_cell cell, uint64_t cost,
                                   twi_jump_style style) {
    const twi_mover *mover = run->job->mover;
    for (uint32_t at = 0; at < run->portal_count; at++) {
        twi_look_from_node(run, cell, mover->portals[at].from, mover->portals[at].from, cost,
                           style);
    }
    uint64_t straight = twi_topology_of(mover)->straight_units;
    for (twi_leap leap = twi_leaps_from(mover, cell); twi_next_leap(mover, &leap);) {
        twi_offer_jump_point(run, leap.cell, TWI_LEAPT, cost + leap.cost * straight, style);
    }
}

TWI_INLINE void twi_expand_jump_point(twi_jump_run *run, tw_cell cell, int32_t arrival,
                                      uint64_t cost, twi_jump_style style) {
    twi_look_from_node(run, cell, run->low, style.has_wide_goal ? run->high : run->low, cost,
                       style);
    twi_note_swept(run, cell, style);
    if (style.is_weighted && run->job->mover->may_leap) {
        twi_leap_from_node(run, cell, cost, style);
    }
    arrival = style.is_weighted && arrival == TWI_LEAPT ? TWI_HERE : arrival;
    uint32_t onward =
        twi_is_rough(run, cell, style)
            ? twi_step_from_rough(run, cell, arrival, cost, style)
            : twi_onward_steps(twi_lanes_around(run->open, cell), arrival, style.diagonals);
    uint32_t sweeps = twi_sweep_directions(style.diagonals);
    for (uint32_t rest = onward & ~sweeps; rest; rest &= rest - 1) {
        twi_cast_ray(run, cell, twi_lowest_bit(rest), cost, style);
    }
    for (uint32_t rest = onward & sweeps; rest; rest &= rest - 1) {
        if (twi_cuts_corners(style.diagonals)) {
            twi_sweep_past_corners(run, cell, twi_lowest_bit(rest), cost, style);
        } else {
            twi_sweep_by_jump_bits(run, cell, twi_lowest_bit(rest), cost, style);
        }
    }
}

#endif
