// The search that serves every option: A* over the states of states.h.
#include "move/path/states/state_repair.h"

// An edited search can hold an entry from before the node's cost was raised.
static bool is_due_state(const twi_states *run, const twi_node *node) {
    if (!run->progress->was_edited) {
        return node->place & TWI_STATE_WAITS;
    }
    if (!(node->place & TWI_STATE_WAITS) && !(node->whole_cost & TWI_STATE_SUSPECT)) {
        return false;
    }
    uint64_t own = twi_state_total(run, node) >> run->key_shift;
    uint64_t popped = twi_queue_key(&run->search->queue);
    return own <= popped || (uint32_t)own == (uint32_t)popped; // the queue keeps the low bits
}

// Takes the next node that waits or is suspect, unless none can lead to a better way.
static bool pop_state(const twi_states *run, uint32_t *number) {
    twi_queue *queue = &run->search->queue;
    for (;;) {
        if (twi_queue_pop(queue, number)) {
            if (twi_queue_key(queue) << run->key_shift >= run->progress->best_total) {
                twi_queue_push(queue, twi_queue_key(queue), *number);
                return false;
            }
            if (is_due_state(run, &run->search->nodes[*number])) {
                return true;
            }
        } else if (twi_queue_needs_refill(queue)) {
            twi_refill_states(run);
        } else {
            return false;
        }
    }
}

static void pass_goal(const twi_states *run, uint32_t number) {
    twi_node *node = &run->search->nodes[number];
    node->whole_cost |= TWI_STATE_PASSED;
    run->progress->goals_passed++;
    if (twi_state_cost(node) < run->progress->best_total) {
        run->progress->best_total = twi_state_cost(node);
        run->progress->goal_node = number;
    }
}

// Returns false if the budget is spent.
static bool close_state(twi_states *run, uint32_t number) {
    twi_node *node = &run->search->nodes[number];
    tw_cell cell = twi_unpack(node->place);
    if (TWI_RARELY(node->whole_cost & TWI_STATE_SUSPECT) ||
        (run->progress->was_edited && !twi_mover_fits(run->mover, cell))) {
        if (!twi_may_expand(run->job)) {
            return false;
        }
        twi_settle_suspect(run, number);
        return true;
    }
    bool is_goal = twi_is_goal_state(run, cell);
    if (run->job->may_fall_short) {
        twi_update_nearest_state(run, number);
    }
    if (!is_goal && !twi_may_expand(run->job)) {
        return false;
    }
    node->place -= TWI_STATE_WAITS;
    if (TWI_RARELY(run->job->trace)) {
        twi_trace_state(run, TW_TRACE_CLOSED, node);
    }
    if (is_goal) {
        pass_goal(run, number);
    } else {
        twi_expand_state(run, number);
    }
    return true;
}

static tw_status expand_states(twi_states *run) {
    for (;;) {
        for (uint32_t number; !run->failure && pop_state(run, &number);) {
            if (!close_state(run, number)) {
                twi_queue_state(run, number);
                return TW_OUT_OF_BUDGET;
            }
        }
        bool had_doubts = run->progress->doubts_goals;
        if (run->failure || !run->progress->was_edited || twi_confirm_states(run)) {
            return run->failure;
        }
        if (!had_doubts && run->job->expanded == run->job->budget) {
            return TW_OUT_OF_BUDGET;
        }
    }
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
    uint32_t first = twi_reverse_parents(nodes, last, TWI_NO_STATE);
    int32_t heading = TWI_HERE;
    for (uint32_t number = nodes[first].parent; number != TWI_NO_STATE;
         number = nodes[number].parent) {
        tw_cell cell = twi_unpack(nodes[number].place);
        if (nodes[number].place & TWI_STATE_LEAPT) {
            twi_route_add_leap(route, cell, twi_leap_cost(job->mover, route->end, cell));
            heading = TWI_HERE;
            continue;
        }
        int32_t direction = direction_into(job, number);
        route->turn_costs += heading == TWI_HERE || heading == direction ? 0 : job->turn_cost;
        twi_route_add_step(route, job->mover, direction, cell);
        heading = direction;
    }
    twi_reverse_parents(nodes, first, TWI_NO_STATE);
}

// `least_cost` is never more than the mover's.
static void set_up_state_search(twi_states *run, twi_path_job *job, tw_algorithm algorithm,
                                uint32_t least_cost) {
    const twi_mover *mover = job->mover;
    uint64_t straight = twi_topology_of(mover)->straight_units;
    bool has_estimate = algorithm != TW_BFS && algorithm != TW_DIJKSTRA;
    run->job = job;
    run->search = job->search;
    run->mover = mover;
    run->progress = &job->search->progress;
    run->turn_units = (uint64_t)(job->turn_cost * (double)straight + 0.5);
    run->counts_steps = algorithm == TW_BFS;
    run->may_pause = job->budget != UINT64_MAX;
    run->headings = run->turn_units > 0 && !run->counts_steps ? 9 : 1;
    run->tolerance = has_estimate && !job->trace ? (uint64_t)(job->tolerance * 1024) : 0;
    run->failure = TW_OK;
    uint64_t least_step = run->counts_steps ? 1 : least_cost;
    // With a bucket for each total, a trace's order is exact.
    run->key_shift = job->trace ? 0 : twi_highest_bit(least_step * straight / 8);
    twi_begin_heuristic(&run->heuristic, &job->target, mover, has_estimate ? least_cost : 0);
    twi_fill_sieve(&run->sieve, &job->target, mover->walker.terrain);
}

static void begin_states(twi_states *run, uint64_t cost_limit) {
    twi_progress *progress = run->progress;
    twi_forget_seen(run->search);
    progress->headings = run->headings;
    progress->least_cost = run->mover->least_cost;
    progress->aim = run->may_pause ? twi_digest_of_aim(run) : 0;
    progress->best_total = cost_limit;
    progress->nearest_gap = INT64_MAX;
    twi_node start = {twi_pack(run->job->from), .whole_cost = 0};
    twi_queue_begin(&run->search->queue, twi_state_total(run, &start) >> run->key_shift);
    twi_offer_state(run, run->job->from, TWI_HERE, TWI_NO_STATE, 0);
}

void twi_write_nearest_state(twi_path_job *job) {
    write_states(job, job->search->progress.nearest_node);
}

tw_status twi_state_search(twi_path_job *job, tw_algorithm algorithm) {
    tw_search *search = job->search;
    twi_progress *progress = &search->progress;
    uint64_t change_count = search->grid->edit_count - search->paused_edit_count;
    bool goes_on = progress->paused == TWI_STATE_ENGINE && change_count <= TW_MAX_LOGGED_CHANGES;
    // It never rises, or a cheap cell that comes and goes would reorder the queue each time.
    if (!goes_on || job->mover->least_cost < progress->least_cost) {
        progress->least_cost = job->mover->least_cost;
    }
    twi_states run;
    set_up_state_search(&run, job, algorithm, progress->least_cost);
    if (!goes_on) {
        begin_states(&run, UINT64_MAX);
    } else if (change_count > 0) {
        twi_follow_changes(&run);
    }
    tw_status status = expand_states(&run);
    progress->paused = status == TW_OUT_OF_BUDGET ? TWI_STATE_ENGINE : TWI_NO_ENGINE;
    if (status == TW_OUT_OF_BUDGET && !job->skips_partial_route) {
        uint32_t last = progress->nearest_node;
        write_states(job, progress->was_edited ? twi_last_legal_state(&run, last) : last);
    } else if (status == TW_OK && progress->best_total == UINT64_MAX) {
        return TW_UNREACHABLE;
    } else if (status == TW_OK) {
        write_states(job, progress->goal_node);
    }
    return status;
}

tw_status twi_list_range(twi_path_job *job, double most_cost, tw_range_cell *cells,
                         uint32_t capacity, uint32_t *count) {
    twi_states run;
    set_up_state_search(&run, job, TW_DIJKSTRA, job->mover->least_cost);
    uint64_t straight = twi_topology_of(job->mover)->straight_units;
    // A diagonal's units are a shade more than √2.
    double most_units = most_cost * (double)straight * (1 + 1e-7);
    uint64_t limit = UINT64_MAX;
    if (most_units < 0x1p62) {
        limit = job->rounds_down ? ((uint64_t)most_cost + 1) * straight : (uint64_t)most_units + 1;
    }
    begin_states(&run, limit);
    if (expand_states(&run) != TW_OK) {
        return run.failure;
    }
    *count = run.progress->node_count / run.headings;
    for (uint32_t at = 0; at < *count && at < capacity; at++) {
        const twi_node *nodes = &run.search->nodes[(size_t)at * run.headings];
        uint64_t least = UINT64_MAX;
        for (uint32_t heading = 0; heading < run.headings; heading++) {
            uint64_t cost = twi_state_cost(&nodes[heading]);
            least = cost < least ? cost : least;
        }
        least -= job->rounds_down ? least % straight : 0;
        cells[at] = (tw_range_cell){twi_unpack(nodes->place), (double)least / (double)straight};
    }
    return *count > capacity ? TW_TRUNCATED : TW_OK;
}
