// Jump point search: A* over jump points, which scans of bit rows find.
//
// From a node, a ray runs straight to the next jump point. A sweep runs diagonally (without
// diagonals, vertically) and sends out two rays from each cell, so the cells where a way merely
// straightens out never enter the queue. A record holds the number of its cell's node.
#include "move/path/path.h"
#include "world/jump_bits.h"

typedef struct jump_search {
    twi_path_job *job;
    tw_search *search;
    const twi_lanes *open, *jump_bits;
    tw_cell low, high; // the corners of the box of cells that count as the goal
    int32_t width;
    uint32_t expanding;
    twi_progress progress;
    bool is_out_of_nodes;
} jump_search;

// What a copy of the search is compiled for.
typedef struct jump_style {
    twi_diagonals diagonals;
    bool traced;
    bool has_wide_goal;
} jump_style;

enum {
    EXPANDED = 1 << 8 // added to a node's arrival
};

TWI_INLINE int32_t key_shift_for(jump_style style) {
    return style.traced ? 0 : 11;
}

TWI_INLINE tw_cell nearest_goal_cell(const jump_search *run, tw_cell cell, jump_style style) {
    return style.has_wide_goal ? twi_clamped(cell, run->low, run->high) : run->low;
}

TWI_INLINE uint32_t units_to_goal(const jump_search *run, tw_cell cell, jump_style style) {
    return twi_distance(cell, nearest_goal_cell(run, cell, style), style.diagonals);
}

static void trace_node(const jump_search *run, tw_trace_kind kind, const twi_node *node,
                       uint64_t cost, jump_style style) {
    uint64_t scale = run->job->walker.terrain->least_cost;
    tw_cell cell = twi_unpack(node->place);
    twi_trace_path(run->job, kind, cell, twi_unpack(run->search->nodes[node->parent].place),
                   scale * cost, scale * units_to_goal(run, cell, style));
}

TWI_INLINE void offer_jump_point(jump_search *run, tw_cell cell, int32_t arrival, uint64_t cost,
                                 jump_style style) {
    tw_search *search = run->search;
    uint32_t index = (uint32_t)(cell.y * run->width + cell.x);
    bool is_seen = twi_is_seen(search, index);
    uint32_t number = run->progress.node_count;
    if (is_seen) {
        number = search->records[index];
        if (!twi_is_cheaper((uint32_t)cost, search->nodes[number].cost)) {
            return;
        }
    } else if (TWI_RARELY(number == search->node_capacity)) {
        run->is_out_of_nodes = true;
        return;
    } else {
        twi_mark_seen(search, index);
        search->records[index] = run->progress.node_count++;
    }
    search->nodes[number] = (twi_node){twi_pack(cell), run->expanding, .cost = (uint32_t)cost,
                                       .arrival = (uint32_t)arrival};
    uint64_t total = cost + units_to_goal(run, cell, style);
    twi_queue_push(&search->queue, total >> key_shift_for(style), number);
    if (style.traced) {
        trace_node(run, is_seen ? TW_TRACE_IMPROVED : TW_TRACE_OPENED, &search->nodes[number], cost,
                   style);
    }
}

TWI_INLINE void cast_ray(jump_search *run, tw_cell from, int32_t direction, uint64_t cost,
                         jump_style style) {
    const twi_bit_rows *lane = twi_lane(run->open, direction);
    twi_stop stop = twi_scan(lane, twi_bit_position(lane, from), style.diagonals);
    if (stop.is_jump_point) {
        offer_jump_point(run, twi_stepped(from, direction, stop.distance), direction,
                         cost + (uint64_t)stop.distance * TWI_STRAIGHT, style);
    }
}

// Offers the goal if open cells lead straight to it. That may pass jump points, and is no worse.
static void look_for_goal(jump_search *run, tw_cell from, uint64_t cost, jump_style style) {
    tw_cell goal = nearest_goal_cell(run, from, style);
    if (twi_is_straight_open(run->open, from, goal)) {
        offer_jump_point(run, goal, TWI_HERE, cost + twi_distance(from, goal, style.diagonals),
                         style);
    }
}

TWI_INLINE bool is_in_line_with_goal(const jump_search *run, tw_cell cell, jump_style style) {
    tw_cell goal = nearest_goal_cell(run, cell, style);
    return cell.y == goal.y || (style.diagonals != TWI_NO_DIAGONALS && cell.x == goal.x);
}

// The steps after which a sweep comes in line with a cell; 0 or less if it leads away.
TWI_INLINE int32_t steps_to_line_of(tw_cell target, tw_cell cell, tw_cell step) {
    int32_t down = (target.y - cell.y) * step.y;
    return step.x ? twi_min((target.x - cell.x) * step.x, down) : down;
}

// Looks from those of a sweep's first steps that are in line with the goal and not past it.
TWI_INLINE void look_from_sweep(jump_search *run, tw_cell cell, int32_t direction, int32_t steps,
                                uint64_t cost, jump_style style) {
    tw_cell step = twi_offset(direction);
    tw_cell high = style.has_wide_goal ? run->high : run->low;
    tw_cell near = {step.x > 0 ? run->low.x : high.x, step.y > 0 ? run->low.y : high.y};
    tw_cell far = {step.x > 0 ? high.x : run->low.x, step.y > 0 ? high.y : run->low.y};
    int32_t last = twi_min(steps_to_line_of(far, cell, step), steps);
    for (int32_t at = twi_max(steps_to_line_of(near, cell, step), 1); TWI_RARELY(at <= last);
         at++) {
        look_for_goal(run, twi_stepped(cell, direction, at),
                      cost + (uint64_t)at * twi_step_units(direction), style);
    }
}

// The first step is known to be legal.
TWI_INLINE void sweep_past_corners(jump_search *run, tw_cell cell, int32_t direction, uint64_t cost,
                                   jump_style style) {
    uint32_t open;
    do {
        look_from_sweep(run, cell, direction, 1, cost, style);
        cell = twi_stepped(cell, direction, 1);
        cost += TWI_DIAGONAL;
        open = twi_lanes_around(run->open, cell);
        if (twi_forced_steps(open, direction, style.diagonals) & open) {
            offer_jump_point(run, cell, direction, cost, style);
            return;
        }
        cast_ray(run, cell, twi_ray_of_sweep(direction, 0), cost, style);
        cast_ray(run, cell, twi_ray_of_sweep(direction, 1), cost, style);
    } while (twi_steps_among(open, style.diagonals) >> direction & 1);
}

TWI_INLINE void sweep_by_jump_bits(jump_search *run, tw_cell cell, int32_t direction, uint64_t cost,
                                   jump_style style) {
    bool is_diagonal = style.diagonals != TWI_NO_DIAGONALS;
    uint64_t step_cost = is_diagonal ? TWI_DIAGONAL : TWI_STRAIGHT;
    twi_stretch stretch;
    do {
        stretch = is_diagonal ? twi_walk_diagonally(run->open, run->jump_bits, cell, direction)
                              : twi_walk_vertically(run->open, run->jump_bits, cell, direction);
        look_from_sweep(run, cell, direction, stretch.steps, cost, style);
        for (uint64_t rest = stretch.jump_bits; rest; rest &= rest - 1) {
            int32_t steps = twi_lowest_bit(rest) % 32 + 1;
            cast_ray(run, twi_stepped(cell, direction, steps),
                     twi_ray_of_sweep(direction, twi_lowest_bit(rest) / 32),
                     cost + steps * step_cost, style);
        }
        cell = twi_stepped(cell, direction, stretch.steps);
        cost += stretch.steps * step_cost;
    } while (stretch.steps == TWI_LONGEST_STRETCH);
}

TWI_INLINE void expand_jump_point(jump_search *run, tw_cell cell, int32_t arrival, uint64_t cost,
                                  jump_style style) {
    if (TWI_RARELY(is_in_line_with_goal(run, cell, style))) {
        look_for_goal(run, cell, cost, style);
    }
    uint32_t onward = twi_onward_steps(twi_lanes_around(run->open, cell), arrival, style.diagonals);
    uint32_t sweeps = twi_sweep_directions(style.diagonals);
    for (uint32_t rest = onward & ~sweeps; rest; rest &= rest - 1) {
        cast_ray(run, cell, twi_lowest_bit(rest), cost, style);
    }
    for (uint32_t rest = onward & sweeps; rest; rest &= rest - 1) {
        if (twi_cuts_corners(style.diagonals)) {
            sweep_past_corners(run, cell, twi_lowest_bit(rest), cost, style);
        } else {
            sweep_by_jump_bits(run, cell, twi_lowest_bit(rest), cost, style);
        }
    }
}

// The start is node 0. Leaves the nodes as they were.
static void write_jumps(twi_path_job *job, uint32_t last) {
    twi_node *nodes = job->search->nodes;
    uint32_t first = twi_reverse_parents(nodes, last, 0);
    for (uint32_t number = first; number != 0; number = nodes[number].parent) {
        twi_route_add_leg(&job->route, twi_unpack(nodes[number].place), job->walker.diagonals,
                          job->walker.terrain->least_cost);
    }
    if (job->search->progress.paused) {
        twi_reverse_parents(nodes, first, 0);
    }
}

// Returns false if the budget runs out first.
TWI_INLINE bool expand_jump_points(jump_search *run, jump_style style) {
    twi_queue *queue = &run->search->queue;
    while (twi_queue_pop(queue, &run->expanding) && !run->is_out_of_nodes) {
        uint64_t least = twi_queue_key(queue) << key_shift_for(style);
        if (least >= run->progress.best_total) {
            break;
        }
        twi_node *node = &run->search->nodes[run->expanding];
        tw_cell cell = twi_unpack(node->place);
        uint32_t estimate = units_to_goal(run, cell, style);
        uint64_t total = twi_whole_cost(node->cost + estimate, least);
        if (node->arrival & EXPANDED || total >= run->progress.best_total) {
            continue;
        }
        if (estimate > 0 && !twi_may_expand(run->job)) {
            twi_queue_push(queue, twi_queue_key(queue), run->expanding);
            return false;
        }
        int32_t arrival = (int32_t)node->arrival;
        node->arrival |= EXPANDED;
        if (style.traced) {
            trace_node(run, TW_TRACE_CLOSED, node, total - estimate, style);
        }
        if (estimate == 0) {
            run->progress.best_total = total;
            run->progress.goal_node = run->expanding;
        } else {
            expand_jump_point(run, cell, arrival, total - estimate, style);
        }
    }
    return true;
}

// Looks only at the nodes from `first` on, which are new since the last pause.
static void update_nearest_jump(const twi_path_job *job, uint32_t first) {
    twi_progress *progress = &job->search->progress;
    const twi_node *nodes = job->search->nodes;
    for (uint32_t number = first; number < progress->node_count; number++) {
        if (twi_gap_to_goals(&job->target, twi_unpack(nodes[number].place)) <
            twi_gap_to_goals(&job->target, twi_unpack(nodes[progress->nearest_node].place))) {
            progress->nearest_node = number;
        }
    }
}

TWI_INLINE tw_status search_jump_points(twi_path_job *job, jump_style style) {
    tw_search *search = job->search;
    const twi_terrain *terrain = job->walker.terrain;
    if (search->progress.paused != TWI_JUMP_ENGINE) {
        twi_forget_seen(search);
    }
    int32_t within = job->target.radius;
    jump_search run = {.job = job,
                       .search = search,
                       .open = &terrain->open,
                       .jump_bits = &search->grid->jump_bits,
                       .low = {job->to.x - within, job->to.y - within},
                       .high = {job->to.x + within, job->to.y + within},
                       .width = terrain->width,
                       .progress = search->progress};
    uint32_t first_new = run.progress.node_count;
    if (first_new == 0) {
        twi_queue_begin(&search->queue,
                        units_to_goal(&run, job->from, style) >> key_shift_for(style));
        offer_jump_point(&run, job->from, TWI_HERE, 0, style);
    }
    bool is_done = expand_jump_points(&run, style);
    search->progress = run.progress;
    search->progress.paused = TWI_NO_ENGINE;
    if (run.is_out_of_nodes || search->queue.lost != UINT64_MAX) {
        return TW_TOO_LARGE;
    }
    if (!is_done) {
        search->progress.paused = TWI_JUMP_ENGINE;
        update_nearest_jump(job, first_new);
        write_jumps(job, search->progress.nearest_node);
        return TW_OUT_OF_BUDGET;
    }
    if (run.progress.best_total == UINT64_MAX) {
        return TW_UNREACHABLE;
    }
    write_jumps(job, run.progress.goal_node);
    return TW_OK;
}

// The usual queries get copies of their own.
tw_status twi_jump_point_search(twi_path_job *job) {
    jump_style style = {job->walker.diagonals, job->trace != NULL, job->target.radius > 0};
    bool is_usual = !style.traced && !style.has_wide_goal;
    if (is_usual && style.diagonals == TWI_BOTH_SIDES_OPEN) {
        return search_jump_points(job, (jump_style){.diagonals = TWI_BOTH_SIDES_OPEN});
    }
    if (is_usual && style.diagonals == TWI_NO_DIAGONALS) {
        return search_jump_points(job, (jump_style){.diagonals = TWI_NO_DIAGONALS});
    }
    return search_jump_points(job, style);
}
