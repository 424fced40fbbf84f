// The search that serves every option: A* over states. A state is a cell or, if turns cost, a cell
// and the direction that led to it. A record holds the number of its cell's first node.
//
// With one-way edges and portals, neighbours' costs can be far apart and a parent can be anywhere,
// so nodes hold whole costs and parents. As in astar.c, a node is expanded again if it improves.
#include "move/path/path.h"

#define STATE_WAITS (1U << 31) // added to a node's place
#define STATE_LEAPT (1U << 30) // likewise: a portal led here
#define NO_STATE UINT32_MAX

typedef struct state_search {
    twi_path_job *job;
    tw_search *search;
    const twi_mover *mover;
    twi_progress *progress;
    uint32_t headings; // nodes a cell
    uint64_t turn_units;
    uint64_t estimate_scale; // the cheapest cell's cost, or 0 for no estimate
    bool counts_steps;       // and not costs
    int32_t key_shift;
    tw_cell portals_low, portals_high; // the corners of a box around their entrances
    uint64_t least_from_portal;
    bool is_out_of_nodes;
} state_search;

static uint64_t estimate_on_foot(const state_search *run, tw_cell cell) {
    return run->estimate_scale == 0
               ? 0
               : run->estimate_scale *
                     twi_units_to_target(&run->job->target, cell, run->mover->walker.diagonals);
}

static uint64_t estimate_of_state(const state_search *run, tw_cell cell) {
    uint64_t on_foot = estimate_on_foot(run, cell);
    if (run->least_from_portal >= on_foot) {
        return on_foot;
    }
    tw_cell entrance = twi_clamped(cell, run->portals_low, run->portals_high);
    uint64_t by_portal =
        run->estimate_scale * twi_distance(cell, entrance, run->mover->walker.diagonals) +
        run->least_from_portal;
    return by_portal < on_foot ? by_portal : on_foot;
}

static void bound_portals(state_search *run) {
    run->portals_low = (tw_cell){TW_MAX_SIDE, TW_MAX_SIDE};
    run->least_from_portal = UINT64_MAX;
    for (uint32_t at = 0; at < run->mover->portal_count; at++) {
        const tw_portal *portal = &run->mover->portals[at];
        run->portals_low = twi_clamped(portal->from, (tw_cell){0, 0}, run->portals_low);
        run->portals_high =
            twi_clamped(portal->from, run->portals_high, (tw_cell){TW_MAX_SIDE, TW_MAX_SIDE});
        uint64_t least =
            (uint64_t)twi_portal_cost(portal) * TWI_STRAIGHT + estimate_on_foot(run, portal->to);
        run->least_from_portal = least < run->least_from_portal ? least : run->least_from_portal;
    }
}

static void trace_state(const state_search *run, tw_trace_kind kind, const twi_node *node) {
    if (TWI_RARELY(run->job->trace)) {
        tw_cell cell = twi_unpack(node->place);
        const twi_node *parent =
            node->parent == NO_STATE ? node : &run->search->nodes[node->parent];
        twi_trace_path(run->job, kind, cell, twi_unpack(parent->place), node->whole_cost,
                       estimate_of_state(run, cell));
    }
}

static void queue_state(const state_search *run, uint32_t number) {
    const twi_node *node = &run->search->nodes[number];
    uint64_t total = node->whole_cost + estimate_of_state(run, twi_unpack(node->place));
    if (total < run->progress->best_total) {
        twi_queue_push(&run->search->queue, total >> run->key_shift, number);
    }
}

// `heading` is TWI_HERE at the start and after a portal, where any turn is free.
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
    const twi_terrain *terrain = mover->walker.terrain;
    twi_node node = run->search->nodes[number];
    tw_cell cell = twi_unpack(node.place);
    int32_t heading = run->headings > 1 ? (int32_t)(number % 9) : TWI_HERE;
    for (uint32_t rest = twi_departures(mover, cell); rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell next = twi_stepped(cell, direction, 1);
        uint64_t step =
            (uint64_t)twi_mover_cost(mover, twi_index(terrain, next)) * twi_step_units(direction);
        step += heading == TWI_HERE || heading == direction ? 0 : run->turn_units;
        offer_state(run, next, direction, number,
                    node.whole_cost + (run->counts_steps ? TWI_STRAIGHT : step));
    }
    for (uint32_t at = twi_portals_to_try(mover, twi_index(terrain, cell)); at-- > 0;) {
        const tw_portal *portal = &mover->portals[at];
        if (tw_same_cell(portal->from, cell) && twi_mover_fits(mover, portal->to)) {
            uint64_t leap = run->counts_steps ? 1 : twi_portal_cost(portal);
            offer_state(run, portal->to, TWI_HERE, number, node.whole_cost + leap * TWI_STRAIGHT);
        }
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
        int32_t direction = twi_direction_towards(route->end, cell);
        route->turn_costs += heading == TWI_HERE || heading == direction ? 0 : job->turn_cost;
        twi_route_add_steps(route, direction, 1,
                            twi_mover_cost(job->mover, twi_index(job->walker.terrain, cell)));
        heading = direction;
    }
    twi_reverse_parents(nodes, first, NO_STATE);
}

static state_search state_search_for(twi_path_job *job, tw_algorithm algorithm) {
    const twi_mover *mover = job->mover;
    state_search run = {job,
                        job->search,
                        mover,
                        &job->search->progress,
                        .turn_units = (uint64_t)(job->turn_cost * TWI_STRAIGHT + 0.5),
                        .counts_steps = algorithm == TW_BFS};
    run.headings = run.turn_units > 0 && !run.counts_steps ? 9 : 1;
    run.estimate_scale = algorithm == TW_BFS || algorithm == TW_DIJKSTRA ? 0 : mover->least_cost;
    uint64_t least_step = run.counts_steps ? 1 : mover->least_cost;
    // With a bucket for each total, a trace's order is exact.
    run.key_shift = job->trace ? 0 : twi_highest_bit(least_step * TWI_STRAIGHT / 8);
    bound_portals(&run);
    return run;
}

static void begin_states(state_search *run, uint64_t cost_limit) {
    twi_forget_seen(run->search);
    run->progress->best_total = cost_limit;
    run->progress->nearest_gap = INT64_MAX;
    twi_queue_begin(&run->search->queue, estimate_of_state(run, run->job->from) >> run->key_shift);
    offer_state(run, run->job->from, TWI_HERE, NO_STATE, 0);
}

void twi_write_nearest_state(twi_path_job *job) {
    write_states(job, job->search->progress.nearest_node);
}

tw_status twi_state_search(twi_path_job *job, tw_algorithm algorithm) {
    state_search run = state_search_for(job, algorithm);
    if (run.progress->paused != TWI_STATE_ENGINE) {
        begin_states(&run, UINT64_MAX);
    }
    tw_status status = expand_states(&run);
    run.progress->paused = status == TW_OUT_OF_BUDGET ? TWI_STATE_ENGINE : TWI_NO_ENGINE;
    if (status == TW_OUT_OF_BUDGET) {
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
    state_search run = state_search_for(job, TW_DIJKSTRA);
    // A diagonal's units are a shade more than √2.
    double most_units = most_cost * TWI_STRAIGHT * (1 + 1e-7);
    begin_states(&run, most_units < 0x1p62 ? (uint64_t)most_units + 1 : UINT64_MAX);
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
        cells[at] = (tw_range_cell){twi_unpack(nodes->place), (double)least / TWI_STRAIGHT};
    }
    return *count > capacity ? TW_TRUNCATED : TW_OK;
}
