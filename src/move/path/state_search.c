// The search that serves every option: A* over states. A state is a cell or, if turns cost, a cell
// and the direction that led to it. A record holds the number of its cell's first node.
//
// With one-way edges and portals, neighbours' costs can be far apart and a parent can be anywhere,
// so nodes hold whole costs and parents. As in astar.c, a node is expanded again if it improves.
#include "move/path/heuristic.h"
#include "move/path/path.h"

#define STATE_WAITS (1U << 31) // added to a node's place
#define STATE_LEAPT (1U << 30) // likewise: a leap led here
#define NO_STATE UINT32_MAX

typedef struct state_search {
    twi_path_job *job;
    tw_search *search;
    const twi_mover *mover;
    twi_progress *progress;
    uint32_t headings; // nodes a cell
    uint64_t turn_units;
    bool counts_steps; // and not costs
    int32_t key_shift;
    bool is_out_of_nodes;
    twi_heuristic heuristic;
} state_search;

static void trace_state(const state_search *run, tw_trace_kind kind, const twi_node *node) {
    if (TWI_RARELY(run->job->trace)) {
        tw_cell cell = twi_unpack(node->place);
        const twi_node *parent =
            node->parent == NO_STATE ? node : &run->search->nodes[node->parent];
        twi_trace_path(run->job, kind, cell, twi_unpack(parent->place), node->whole_cost,
                       twi_estimate(&run->heuristic, cell));
    }
}

static void queue_state(const state_search *run, uint32_t number) {
    const twi_node *node = &run->search->nodes[number];
    uint64_t total = node->whole_cost + twi_estimate(&run->heuristic, twi_unpack(node->place));
    if (total < run->progress->best_total) {
        twi_queue_push(&run->search->queue, total >> run->key_shift, number);
    }
}

// `heading` is TWI_HERE at the start and after a leap, where any turn is free.
static void offer_state(state_search *run, tw_cell cell, int32_t heading, uint32_t parent,
                        uint64_t cost) {
    tw_search *search = run->search;
    uint32_t index = (uint32_t)twi_index(run->mover->walker.terrain, cell);
    if (cost >= run->progress->best_total) {
        return;
    }
    if (!twi_is_seen(search, index)) {
        if (run->progress->node_count + run->headings > search->node_capacity) {
            run->is_out_of_nodes = true;
            return;
        }
        twi_mark_seen(search, index);
        search->records[index] = run->progress->node_count;
        for (uint32_t made = 0; made < run->headings; made++) {
            search->nodes[run->progress->node_count++] =
                (twi_node){twi_pack(cell), .whole_cost = UINT64_MAX};
        }
    }
    uint32_t number = search->records[index] + (run->headings > 1 ? (uint32_t)heading : 0);
    twi_node *node = &search->nodes[number];
    if (cost < node->whole_cost) {
        tw_trace_kind kind = node->whole_cost == UINT64_MAX ? TW_TRACE_OPENED : TW_TRACE_IMPROVED;
        uint32_t place = twi_pack(cell) | STATE_WAITS | (heading == TWI_HERE ? STATE_LEAPT : 0);
        *node = (twi_node){place, parent, .whole_cost = cost};
        queue_state(run, number);
        trace_state(run, kind, node);
    }
}

static void expand_state(state_search *run, uint32_t number) {
    const twi_mover *mover = run->mover;
    const twi_topology *topology = twi_topology_of(mover);
    uint64_t straight = topology->straight_units;
    twi_node node = run->search->nodes[number];
    tw_cell cell = twi_unpack(node.place);
    if (twi_ends_move(mover, cell) && node.parent != NO_STATE) {
        return;
    }
    int32_t heading = run->headings > 1 ? (int32_t)(number % 9) : TWI_HERE;
    twi_around steps;
    twi_steps_from(mover, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell next = steps.cells[direction];
        uint64_t step =
            twi_units_of(topology, twi_price_of_step(mover, cell, direction, next), direction);
        step += heading == TWI_HERE || heading == direction ? 0 : run->turn_units;
        offer_state(run, next, direction, number,
                    node.whole_cost + (run->counts_steps ? straight : step));
    }
    for (twi_leap leap = twi_leaps_from(mover, cell); twi_next_leap(mover, &leap);) {
        offer_state(run, leap.cell, TWI_HERE, number,
                    node.whole_cost + (run->counts_steps ? 1 : leap.cost) * straight);
    }
}

static void update_nearest_state(const state_search *run, uint32_t number) {
    const twi_node *node = &run->search->nodes[number];
    twi_progress *progress = run->progress;
    const twi_target *target = &run->job->target;
    tw_cell cell = twi_unpack(node->place);
    if (twi_gap_to_bounds(target, cell) > progress->nearest_gap) {
        return;
    }
    int64_t gap = twi_gap_to_goals(target, cell);
    if (gap < progress->nearest_gap ||
        (gap == progress->nearest_gap &&
         node->whole_cost < run->search->nodes[progress->nearest_node].whole_cost)) {
        progress->nearest_node = number;
        progress->nearest_gap = gap;
    }
}

// Takes the next waiting node, unless none can lead to a better way.
static bool pop_state(const state_search *run, uint32_t *number) {
    twi_queue *queue = &run->search->queue;
    for (;;) {
        if (twi_queue_pop(queue, number)) {
            if (twi_queue_key(queue) << run->key_shift >= run->progress->best_total) {
                return false;
            }
            if (run->search->nodes[*number].place & STATE_WAITS) {
                return true;
            }
        } else if (twi_queue_needs_refill(queue)) {
            for (uint32_t waiting = 0; waiting < run->progress->node_count; waiting++) {
                if (run->search->nodes[waiting].place & STATE_WAITS) {
                    queue_state(run, waiting);
                }
            }
        } else {
            return false;
        }
    }
}

static tw_status expand_states(state_search *run) {
    twi_sieve sieve;
    twi_fill_sieve(&sieve, &run->job->target, run->mover->walker.terrain);
    for (uint32_t number; !run->is_out_of_nodes && pop_state(run, &number);) {
        twi_node *node = &run->search->nodes[number];
        tw_cell cell = twi_unpack(node->place);
        bool is_goal = twi_passes_sieve(&sieve, cell) && twi_is_target(&run->job->target, cell);
        if (run->job->may_fall_short) {
            update_nearest_state(run, number);
        }
        if (!is_goal && !twi_may_expand(run->job)) {
            queue_state(run, number);
            return TW_OUT_OF_BUDGET;
        }
        node->place -= STATE_WAITS;
        trace_state(run, TW_TRACE_CLOSED, node);
        if (!is_goal) {
            expand_state(run, number);
        } else if (node->whole_cost < run->progress->best_total) {
            run->progress->best_total = node->whole_cost;
            run->progress->goal_node = number;
        }
    }
    return run->is_out_of_nodes ? TW_TOO_LARGE : TW_OK;
}

// Several directions join two cells only on a map that wraps after one or two. With a turn cost,
// the node's number tells which was taken; otherwise it was the cheapest.
static int32_t direction_into(const twi_path_job *job, uint32_t number) {
    const twi_topology *topology = twi_topology_of(job->mover);
    tw_cell from = job->route.end;
    tw_cell to = twi_unpack(job->search->nodes[number].place);
    if (topology->is_flat) {
        return twi_direction_towards(from, to);
    }
    if (job->search->progress.headings > 1) {
        return (int32_t)(number % 9);
    }
    twi_around steps;
    twi_steps_from(job->mover, from, &steps);
    int32_t cheapest = TWI_HERE;
    uint64_t least = UINT64_MAX;
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        uint64_t units =
            tw_same_cell(steps.cells[direction], to)
                ? twi_units_of(topology, twi_price_of_step(job->mover, from, direction, to),
                               direction)
                : UINT64_MAX;
        cheapest = units < least ? direction : cheapest;
        least = units < least ? units : least;
    }
    return cheapest;
}

// Leaves the nodes as they were.
static void write_states(twi_path_job *job, uint32_t last) {
    twi_node *nodes = job->search->nodes;
    twi_route *route = &job->route;
    uint32_t first = twi_reverse_parents(nodes, last, NO_STATE);
    int32_t heading = TWI_HERE;
    for (uint32_t number = nodes[first].parent; number != NO_STATE; number = nodes[number].parent) {
        tw_cell cell = twi_unpack(nodes[number].place);
        if (nodes[number].place & STATE_LEAPT) {
            twi_route_add_leap(route, cell, twi_leap_cost(job->mover, route->end, cell));
            heading = TWI_HERE;
            continue;
        }
        int32_t direction = direction_into(job, number);
        route->turn_costs += heading == TWI_HERE || heading == direction ? 0 : job->turn_cost;
        twi_route_add_step(route, job->mover, direction, cell);
        heading = direction;
    }
    twi_reverse_parents(nodes, first, NO_STATE);
}

static void set_up_state_search(state_search *run, twi_path_job *job, tw_algorithm algorithm) {
    const twi_mover *mover = job->mover;
    uint64_t straight = twi_topology_of(mover)->straight_units;
    run->job = job;
    run->search = job->search;
    run->mover = mover;
    run->progress = &job->search->progress;
    run->turn_units = (uint64_t)(job->turn_cost * (double)straight + 0.5);
    run->counts_steps = algorithm == TW_BFS;
    run->headings = run->turn_units > 0 && !run->counts_steps ? 9 : 1;
    run->is_out_of_nodes = false;
    uint64_t least_step = run->counts_steps ? 1 : mover->least_cost;
    // With a bucket for each total, a trace's order is exact.
    run->key_shift = job->trace ? 0 : twi_highest_bit(least_step * straight / 8);
    twi_begin_heuristic(&run->heuristic, &job->target, mover,
                        algorithm == TW_BFS || algorithm == TW_DIJKSTRA ? 0 : mover->least_cost);
}

static void begin_states(state_search *run, uint64_t cost_limit) {
    twi_forget_seen(run->search);
    run->progress->headings = run->headings;
    run->progress->best_total = cost_limit;
    run->progress->nearest_gap = INT64_MAX;
    twi_queue_begin(&run->search->queue,
                    twi_estimate(&run->heuristic, run->job->from) >> run->key_shift);
    offer_state(run, run->job->from, TWI_HERE, NO_STATE, 0);
}

void twi_write_nearest_state(twi_path_job *job) {
    write_states(job, job->search->progress.nearest_node);
}

tw_status twi_state_search(twi_path_job *job, tw_algorithm algorithm) {
    state_search run;
    set_up_state_search(&run, job, algorithm);
    if (run.progress->paused != TWI_STATE_ENGINE) {
        begin_states(&run, UINT64_MAX);
    }
    tw_status status = expand_states(&run);
    run.progress->paused = status == TW_OUT_OF_BUDGET ? TWI_STATE_ENGINE : TWI_NO_ENGINE;
    if (status == TW_OUT_OF_BUDGET && !job->skips_partial_route) {
        twi_write_nearest_state(job);
    } else if (status == TW_OK && run.progress->best_total == UINT64_MAX) {
        return TW_UNREACHABLE;
    } else if (status == TW_OK) {
        write_states(job, run.progress->goal_node);
    }
    return status;
}

tw_status twi_list_range(twi_path_job *job, double most_cost, tw_range_cell *cells,
                         uint32_t capacity, uint32_t *count) {
    state_search run;
    set_up_state_search(&run, job, TW_DIJKSTRA);
    uint64_t straight = twi_topology_of(job->mover)->straight_units;
    // A diagonal's units are a shade more than √2.
    double most_units = most_cost * (double)straight * (1 + 1e-7);
    uint64_t limit = UINT64_MAX;
    if (most_units < 0x1p62) {
        limit = job->rounds_down ? ((uint64_t)most_cost + 1) * straight : (uint64_t)most_units + 1;
    }
    begin_states(&run, limit);
    if (expand_states(&run) != TW_OK) {
        return TW_TOO_LARGE;
    }
    *count = run.progress->node_count / run.headings;
    for (uint32_t at = 0; at < *count && at < capacity; at++) {
        const twi_node *nodes = &run.search->nodes[(size_t)at * run.headings];
        uint64_t least = UINT64_MAX;
        for (uint32_t heading = 0; heading < run.headings; heading++) {
            least = nodes[heading].whole_cost < least ? nodes[heading].whole_cost : least;
        }
        least -= job->rounds_down ? least % straight : 0;
        cells[at] = (tw_range_cell){twi_unpack(nodes->place), (double)least / (double)straight};
    }
    return *count > capacity ? TW_TRUNCATED : TW_OK;
}
