// Jump point search: A* over jump points, which scans of bit rows find.
//
// From a node, a ray runs straight to the next jump point. A sweep runs diagonally (without
// diagonals, vertically) and sends out two rays from each cell, so the cells where a way merely
// straightens out never enter the queue. A record holds the number of its cell's node.
#include "move/leads.h"
#include "move/path.h"

typedef struct jump_search {
    twi_path_job *job;
    tw_search *search;
    const twi_lanes *open, *leads;
    tw_cell goal;
    int32_t width;
    uint32_t node_count;
    uint32_t expanding;
    uint32_t goal_node;
    uint64_t best_total; // of a way to the goal
    bool is_out_of_nodes;
} jump_search;

// What a copy of the search is compiled for.
typedef struct jump_style {
    twi_diagonals diagonals;
    bool traced;
} jump_style;

enum {
    EXPANDED = 1 << 8 // added to a node's arrival
};

TWI_INLINE int32_t key_shift_for(jump_style style) {
    return style.traced ? 0 : 11;
}

static void trace_node(const jump_search *run, tw_trace_kind kind, const twi_node *node,
                       uint64_t cost) {
    const twi_path_job *job = run->job;
    uint64_t scale = job->walker.terrain->least_cost;
    tw_cell cell = twi_unpack(node->place);
    twi_trace_path(job, kind, cell, twi_unpack(run->search->nodes[node->parent].place),
                   scale * cost, scale * twi_distance(cell, run->goal, job->walker.diagonals));
}

TWI_INLINE void offer_jump_point(jump_search *run, tw_cell cell, int32_t arrival, uint64_t cost,
                                 jump_style style) {
    tw_search *search = run->search;
    uint32_t index = (uint32_t)(cell.y * run->width + cell.x);
    bool is_seen = twi_is_seen(search, index);
    uint32_t number = run->node_count;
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
        search->records[index] = run->node_count++;
    }
    search->nodes[number] =
        (twi_node){twi_pack(cell), (uint32_t)cost, run->expanding, (uint32_t)arrival};
    uint64_t total = cost + twi_distance(cell, run->goal, style.diagonals);
    twi_queue_push(&search->queue, total >> key_shift_for(style), number);
    if (style.traced) {
        trace_node(run, is_seen ? TW_TRACE_IMPROVED : TW_TRACE_OPENED, &search->nodes[number],
                   cost);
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
    if (twi_is_straight_open(run->open, from, run->goal)) {
        offer_jump_point(run, run->goal, TWI_HERE,
                         cost + twi_distance(from, run->goal, style.diagonals), style);
    }
}

TWI_INLINE bool is_in_line_with_goal(const jump_search *run, tw_cell cell, jump_style style) {
    return cell.y == run->goal.y || (style.diagonals != TWI_NO_DIAGONALS && cell.x == run->goal.x);
}

// The steps after which a sweep comes in line with the goal; 0 or less if it leads away.
TWI_INLINE int32_t steps_to_goal_line(const jump_search *run, tw_cell cell, int32_t direction,
                                      bool is_diagonal) {
    tw_cell step = twi_offset(direction);
    int32_t down = (run->goal.y - cell.y) * step.y;
    return is_diagonal ? twi_min((run->goal.x - cell.x) * step.x, down) : down;
}

// The first step is known to be legal.
TWI_INLINE void sweep_past_corners(jump_search *run, tw_cell cell, int32_t direction, uint64_t cost,
                                   jump_style style) {
    int32_t until_aligned = steps_to_goal_line(run, cell, direction, true);
    uint32_t open;
    do {
        cell = twi_stepped(cell, direction, 1);
        cost += TWI_DIAGONAL;
        open = twi_lanes_around(run->open, cell);
        if (twi_forced_steps(open, direction, style.diagonals) & open) {
            offer_jump_point(run, cell, direction, cost, style);
            return;
        }
        if (TWI_RARELY(--until_aligned == 0)) {
            look_for_goal(run, cell, cost, style);
        }
        cast_ray(run, cell, twi_ray_of_sweep(direction, 0), cost, style);
        cast_ray(run, cell, twi_ray_of_sweep(direction, 1), cost, style);
    } while (twi_steps_among(open, style.diagonals) >> direction & 1);
}

TWI_INLINE void sweep_by_leads(jump_search *run, tw_cell cell, int32_t direction, uint64_t cost,
                               jump_style style) {
    bool is_diagonal = style.diagonals != TWI_NO_DIAGONALS;
    uint64_t step_cost = is_diagonal ? TWI_DIAGONAL : TWI_STRAIGHT;
    twi_stretch stretch;
    do {
        stretch = is_diagonal ? twi_walk_diagonally(run->open, run->leads, cell, direction)
                              : twi_walk_vertically(run->open, run->leads, cell, direction);
        int32_t aligned = steps_to_goal_line(run, cell, direction, is_diagonal);
        if (TWI_RARELY((uint32_t)aligned - 1 < (uint32_t)stretch.steps)) {
            look_for_goal(run, twi_stepped(cell, direction, aligned), cost + aligned * step_cost,
                          style);
        }
        for (uint64_t rest = stretch.leads; rest; rest &= rest - 1) {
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
            sweep_by_leads(run, cell, twi_lowest_bit(rest), cost, style);
        }
    }
}

// Reverses the chain of parents, then walks it from the start, which is node 0.
static void write_jumps(const jump_search *run) {
    twi_path_job *job = run->job;
    twi_node *nodes = run->search->nodes;
    uint32_t onward = twi_reverse_parents(nodes, run->goal_node, 0);
    for (; onward != 0; onward = nodes[onward].parent) {
        twi_route_add_leg(&job->route, twi_unpack(nodes[onward].place), job->walker.diagonals,
                          job->walker.terrain->least_cost);
    }
}

TWI_INLINE tw_status search_jump_points(twi_path_job *job, jump_style style) {
    const twi_terrain *terrain = job->walker.terrain;
    jump_search run = {.job = job,
                       .search = job->search,
                       .open = &terrain->open,
                       .leads = &job->search->grid->leads,
                       .goal = job->to,
                       .width = terrain->width,
                       .best_total = UINT64_MAX};
    twi_queue *queue = &run.search->queue;
    int32_t key_shift = key_shift_for(style);
    twi_forget_seen(run.search);
    twi_queue_begin(queue, twi_distance(job->from, run.goal, style.diagonals) >> key_shift);
    offer_jump_point(&run, job->from, TWI_HERE, 0, style);

    while (twi_queue_pop(queue, &run.expanding) && !run.is_out_of_nodes) {
        uint64_t least = twi_queue_key(queue) << key_shift;
        if (least >= run.best_total) {
            break;
        }
        twi_node *node = &run.search->nodes[run.expanding];
        tw_cell cell = twi_unpack(node->place);
        uint32_t estimate = twi_distance(cell, run.goal, style.diagonals);
        uint64_t total = twi_whole_cost(node->cost + estimate, least);
        if (node->arrival & EXPANDED || total >= run.best_total) {
            continue;
        }
        if (estimate > 0 && !twi_may_expand(job)) {
            return TW_OUT_OF_BUDGET;
        }
        int32_t arrival = (int32_t)node->arrival;
        node->arrival |= EXPANDED;
        if (style.traced) {
            trace_node(&run, TW_TRACE_CLOSED, node, total - estimate);
        }
        if (estimate == 0) {
            run.best_total = total;
            run.goal_node = run.expanding;
        } else {
            expand_jump_point(&run, cell, arrival, total - estimate, style);
        }
    }
    if (run.is_out_of_nodes || queue->lost != UINT64_MAX) {
        return TW_TOO_LARGE;
    }
    if (run.best_total == UINT64_MAX) {
        return TW_UNREACHABLE;
    }
    write_jumps(&run);
    return TW_OK;
}

tw_status twi_jump_point_search(twi_path_job *job) {
    twi_diagonals diagonals = job->walker.diagonals;
    if (diagonals == TWI_BOTH_SIDES_OPEN && !job->trace) {
        return search_jump_points(job, (jump_style){TWI_BOTH_SIDES_OPEN, false});
    }
    return search_jump_points(job, (jump_style){diagonals, job->trace != NULL});
}
