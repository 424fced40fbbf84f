// Jump point search: A* over jump points, which scans of bit rows find.
//
// From a node, a ray runs straight to the next jump point. A sweep runs diagonally (without
// diagonals, vertically) and sends out two rays from each cell, so the cells where a way merely
// straightens out never enter the queue. A record holds the number of its cell's node.
#include "move/jump_points.h"
#include "move/path.h"

typedef struct jump_search {
    twi_path_job *job;
    tw_search *search;
    const twi_lanes *open;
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
    return style.traced ? 0 : 10;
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

TWI_INLINE void cast_ray(jump_search *run, tw_cell from, int32_t direction, uint32_t position,
                         uint64_t cost, jump_style style) {
    twi_stop stop = twi_scan(twi_lane(run->open, direction), position, style.diagonals);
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

// The first step is known to be legal.
TWI_INLINE void sweep(jump_search *run, tw_cell cell, int32_t direction, uint64_t cost,
                      jump_style style) {
    tw_cell step = twi_offset(direction);
    bool is_diagonal = style.diagonals != TWI_NO_DIAGONALS;
    int32_t first = is_diagonal ? twi_direction(step.x, 0) : TWI_WEST;
    int32_t second = is_diagonal ? twi_direction(0, step.y) : TWI_EAST;
    const twi_bit_rows *first_lane = twi_lane(run->open, first);
    const twi_bit_rows *second_lane = twi_lane(run->open, second);
    uint32_t first_position = twi_bit_position(first_lane, cell);
    uint32_t second_position = twi_bit_position(second_lane, cell);
    uint32_t open;
    do {
        cell = (tw_cell){cell.x + step.x, cell.y + step.y};
        cost += is_diagonal ? TWI_DIAGONAL : TWI_STRAIGHT;
        first_position += (uint32_t)twi_bit_step(first_lane, step);
        second_position += (uint32_t)twi_bit_step(second_lane, step);
        open = twi_lanes_around(run->open, cell);
        if (twi_cuts_corners(style.diagonals) &&
            twi_forced_steps(open, direction, style.diagonals) & open) {
            offer_jump_point(run, cell, direction, cost, style);
            return;
        }
        if (TWI_RARELY(is_in_line_with_goal(run, cell, style))) {
            look_for_goal(run, cell, cost, style);
        }
        cast_ray(run, cell, first, first_position, cost, style);
        cast_ray(run, cell, second, second_position, cost, style);
    } while (twi_steps_among(open, style.diagonals) >> direction & 1);
}

TWI_INLINE void expand_jump_point(jump_search *run, tw_cell cell, int32_t arrival, uint64_t cost,
                                  jump_style style) {
    if (TWI_RARELY(is_in_line_with_goal(run, cell, style))) {
        look_for_goal(run, cell, cost, style);
    }
    uint32_t onward = twi_onward_steps(twi_lanes_around(run->open, cell), arrival, style.diagonals);
    uint32_t sweeps = style.diagonals == TWI_NO_DIAGONALS ? TWI_VERTICALS : TWI_DIAGONALS;
    for (uint32_t rest = onward & ~sweeps; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        uint32_t position = twi_bit_position(twi_lane(run->open, direction), cell);
        cast_ray(run, cell, direction, position, cost, style);
    }
    for (uint32_t rest = onward & sweeps; rest; rest &= rest - 1) {
        sweep(run, cell, twi_lowest_bit(rest), cost, style);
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
