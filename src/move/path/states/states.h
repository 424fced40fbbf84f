// The nodes of the state search, and how they are queued and expanded. A state is a cell or, if
// turns cost, a cell and the direction that led to it. A record holds its cell's first node.
//
// With one-way edges and portals, neighbours' costs can be far apart and a parent can be anywhere,
// so nodes hold whole costs and parents. As in astar.c, a node is expanded again if it improves.
#ifndef TILEWIT_MOVE_PATH_STATES_STATES_H
#define TILEWIT_MOVE_PATH_STATES_STATES_H

#include "move/path/heuristic.h"
#include "move/path/path.h"

#define TWI_NO_STATE UINT32_MAX

// Added to a node's place.
#define TWI_STATE_WAITS (1U << 31)
#define TWI_STATE_LEAPT (1U << 30) // a leap led here

// Added to its cost.
#define TWI_STATE_SUSPECT (1ULL << 63)  // its parent may no longer lead here at this cost
#define TWI_STATE_REOPENED (1ULL << 62) // it has improved since it was expanded
#define TWI_STATE_PASSED (1ULL << 61)   // it left the queue as a goal, and was not expanded
#define TWI_UNREACHED (TWI_STATE_PASSED - 1)

typedef struct twi_states {
    twi_path_job *job;
    tw_search *search;
    const twi_mover *mover;
    twi_progress *progress;
    uint32_t headings; // nodes a cell
    uint64_t turn_units;
    bool counts_steps; // and not costs
    bool may_pause;    // then an edit may undo the best way, so dearer ones are kept
    int32_t key_shift;
    uint64_t tolerance; // in 1024ths
    tw_status failure;  // to find room for a node
    twi_heuristic heuristic;
    twi_sieve sieve;
} twi_states;

TWI_INLINE uint64_t twi_state_cost(const twi_node *node) {
    return node->whole_cost & TWI_UNREACHED;
}

// The first of a cell's nodes, or TWI_NO_STATE.
TWI_INLINE uint32_t twi_first_state(const twi_states *run, tw_cell cell) {
    uint32_t index = (uint32_t)twi_index(run->mover->walker.terrain, cell);
    return twi_is_seen(run->search, index) ? run->search->records[index] : TWI_NO_STATE;
}

// The start's cell has the first nodes.
TWI_INLINE uint32_t twi_start_state(const twi_states *run) {
    return run->headings > 1 ? TWI_HERE : 0;
}

// TWI_HERE at the start and after a leap, where any turn is free.
TWI_INLINE int32_t twi_state_heading(const twi_states *run, uint32_t number) {
    return run->headings > 1 ? (int32_t)(number % 9) : TWI_HERE;
}

TWI_INLINE bool twi_is_goal_state(const twi_states *run, tw_cell cell) {
    return twi_passes_sieve(&run->sieve, cell) && twi_is_target(&run->job->target, cell);
}

// Of a legal step by a mover that had this heading.
TWI_INLINE uint64_t twi_state_step_units(const twi_states *run, tw_cell from, int32_t heading,
                                         int32_t direction, tw_cell to) {
    const twi_topology *topology = twi_topology_of(run->mover);
    if (run->counts_steps) {
        return topology->straight_units;
    }
    return twi_units_of(topology, twi_price_of_step(run->mover, from, direction, to), direction) +
           (heading == TWI_HERE || heading == direction ? 0 : run->turn_units);
}

TWI_INLINE uint64_t twi_state_leap_units(const twi_states *run, const twi_leap *leap) {
    return (uint64_t)(run->counts_steps ? 1 : leap->cost) *
           twi_topology_of(run->mover)->straight_units;
}

void twi_trace_state(const twi_states *run, tw_trace_kind kind, const twi_node *node);

// What orders the node in the queue, in units.
uint64_t twi_state_total(const twi_states *run, const twi_node *node);
void twi_queue_state(const twi_states *run, uint32_t number);

// Queues every node that waits or is suspect.
void twi_refill_states(const twi_states *run);

// These two may move the array of nodes.
void twi_offer_state(twi_states *run, tw_cell cell, int32_t heading, uint32_t parent,
                     uint64_t cost);
void twi_expand_state(twi_states *run, uint32_t number);

// Makes the node the nearest to a goal, if it is nearer or else cheaper than the one so far.
void twi_update_nearest_state(const twi_states *run, uint32_t number);

#endif
