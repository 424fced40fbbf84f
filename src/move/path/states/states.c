#include "move/path/states/states.h"

void twi_trace_state(const twi_states *run, tw_trace_kind kind, const twi_node *node) {
    tw_cell cell = twi_unpack(node->place);
    const twi_node *parent =
        node->parent == TWI_NO_STATE ? node : &run->search->nodes[node->parent];
    twi_trace_path(run->job, kind, cell, twi_unpack(parent->place), twi_state_cost(node),
                   twi_estimate(&run->heuristic, cell));
}

// A tolerance weights the estimate, as in Ira Pohl, "Heuristic Search Viewed as Path Finding in a
// Graph", 1970. The bound holds for any total up to the weighted sum of cost and estimate. So a
// reopened node takes that much, and as a rule the search ends before its turn comes.
uint64_t twi_state_total(const twi_states *run, const twi_node *node) {
    uint64_t estimate = twi_estimate(&run->heuristic, twi_unpack(node->place));
    uint64_t total = twi_state_cost(node) + estimate;
    if (!run->tolerance || node->whole_cost & TWI_STATE_SUSPECT) {
        return total;
    }
    uint64_t weighted = node->whole_cost & TWI_STATE_REOPENED ? total : estimate;
    return total + weighted / 1024 * run->tolerance + weighted % 1024 * run->tolerance / 1024;
}

void twi_queue_state(const twi_states *run, uint32_t number) {
    twi_queue *queue = &run->search->queue;
    uint64_t total = twi_state_total(run, &run->search->nodes[number]);
    if (total < run->progress->best_total || run->may_pause) {
        uint64_t key = total >> run->key_shift;
        twi_queue_rewind(queue, key);
        twi_queue_push(queue, key, number);
    }
}

void twi_refill_states(const twi_states *run) {
    for (uint32_t number = 0; number < run->progress->node_count; number++) {
        const twi_node *node = &run->search->nodes[number];
        if (node->place & TWI_STATE_WAITS || node->whole_cost & TWI_STATE_SUSPECT) {
            twi_queue_state(run, number);
        }
    }
}

TWI_INLINE bool add_states(twi_states *run, tw_cell cell, uint32_t index) {
    tw_search *search = run->search;
    uint32_t needed = run->progress->node_count + run->headings;
    if (TWI_RARELY(needed > search->node_capacity)) {
        run->failure = run->failure ? run->failure : twi_grow_nodes(search, needed);
        if (run->failure) {
            return false;
        }
    }
    twi_mark_seen(search, index);
    search->records[index] = run->progress->node_count;
    while (run->progress->node_count < needed) {
        search->nodes[run->progress->node_count++] =
            (twi_node){twi_pack(cell), .whole_cost = TWI_UNREACHED};
    }
    return true;
}

TWI_INLINE void offer_state(twi_states *run, tw_cell cell, int32_t heading, uint32_t parent,
                            uint64_t cost) {
    tw_search *search = run->search;
    uint32_t index = (uint32_t)twi_index(run->mover->walker.terrain, cell);
    if ((cost >= run->progress->best_total && !run->may_pause) ||
        (!twi_is_seen(search, index) && !add_states(run, cell, index))) {
        return;
    }
    uint32_t number = search->records[index] + (run->headings > 1 ? (uint32_t)heading : 0);
    twi_node *node = &search->nodes[number];
    if (cost < twi_state_cost(node)) {
        bool is_new = twi_state_cost(node) == TWI_UNREACHED;
        uint64_t reopened = is_new || node->place & TWI_STATE_WAITS
                                ? node->whole_cost & TWI_STATE_REOPENED
                                : TWI_STATE_REOPENED;
        uint32_t flags = TWI_STATE_WAITS | (heading == TWI_HERE ? TWI_STATE_LEAPT : 0);
        *node = (twi_node){twi_pack(cell) | flags, parent, .whole_cost = cost | reopened};
        twi_queue_state(run, number);
        if (TWI_RARELY(run->job->trace)) {
            twi_trace_state(run, is_new ? TW_TRACE_OPENED : TW_TRACE_IMPROVED, node);
        }
    }
}

void twi_offer_state(twi_states *run, tw_cell cell, int32_t heading, uint32_t parent,
                     uint64_t cost) {
    offer_state(run, cell, heading, parent, cost);
}

void twi_expand_state(twi_states *run, uint32_t number) {
    const twi_mover *mover = run->mover;
    twi_node node = run->search->nodes[number];
    tw_cell cell = twi_unpack(node.place);
    if (twi_ends_move(mover, cell) && node.parent != TWI_NO_STATE) {
        return;
    }
    uint64_t cost = twi_state_cost(&node);
    int32_t heading = twi_state_heading(run, number);
    twi_around steps;
    twi_steps_from(mover, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell next = steps.cells[direction];
        offer_state(run, next, direction, number,
                    cost + twi_state_step_units(run, cell, heading, direction, next));
    }
    for (twi_leap leap = twi_leaps_from(mover, cell); twi_next_leap(mover, &leap);) {
        twi_offer_state(run, leap.cell, TWI_HERE, number, cost + twi_state_leap_units(run, &leap));
    }
}

void twi_update_nearest_state(const twi_states *run, uint32_t number) {
    const twi_node *nodes = run->search->nodes;
    twi_progress *progress = run->progress;
    const twi_target *target = &run->job->target;
    tw_cell cell = twi_unpack(nodes[number].place);
    if (twi_gap_to_bounds(target, cell) > progress->nearest_gap) {
        return;
    }
    int64_t gap = twi_gap_to_goals(target, cell);
    if (gap < progress->nearest_gap ||
        (gap == progress->nearest_gap &&
         twi_state_cost(&nodes[number]) < twi_state_cost(&nodes[progress->nearest_node]))) {
        progress->nearest_node = number;
        progress->nearest_gap = gap;
    }
}
