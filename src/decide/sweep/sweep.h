// A sweep is a best-first search over where the seekers stand and where the hider may be. The
// cells where they fit are numbered, and a set of them is a few words of bits.
#ifndef TILEWIT_DECIDE_SWEEP_SWEEP_H
#define TILEWIT_DECIDE_SWEEP_SWEEP_H

#include <tilewit/sweep.h>

#include "core/heap.h"
#include "world/breadth_first.h"

enum {
    TWI_SWEEP_WORDS = TW_MAX_SWEEP_CELLS / 64,
    TWI_POST_BITS = 10,
    TWI_NEVER_SEEN = UINT16_MAX,
};

// Nodes are named by their place in the array, and 0 is none.
typedef struct twi_sweep_node {
    uint64_t posts; // each seeker's cell
    uint32_t parent;
    uint32_t is_outdone;
    uint32_t cost;
    uint32_t rival;      // the next node with seekers on the same cells
    uint64_t hideouts[]; // where the hider may be at the next look
} twi_sweep_node;

typedef struct twi_rivalry {
    uint64_t key; // the posts in order, plus 1; 0 in a free slot
    uint32_t first;
} twi_rivalry;

struct tw_sweep {
    tw_sweep_aim aim;
    uint32_t seeker_count, most_turns;
    size_t cell_count, words;
    tw_cell *cells;
    twi_move_lists moves; // the cells that a turn leads to from each, itself among them
    uint64_t *views;      // a set for each cell
    uint64_t *reaches;    // a set for each value of each byte of a set: where a turn leads from it
    uint16_t *delays;     // for each pair of cells: turns from the first to see the second
    uint32_t start_count; // of the hider's

    uint64_t *nodes;
    twi_heap heap; // priority above, node below
    twi_rivalry *rivalries;
    size_t node_count, node_room, rivalry_count, rivalry_room;
    uint64_t effort;  // in sixteenths of a node
    tw_status answer; // TW_OUT_OF_BUDGET until it is known
    uint32_t last;    // of the plan
    tw_allocator allocator;
};

TWI_INLINE twi_sweep_node *twi_sweep_node_at(const tw_sweep *sweep, size_t node) {
    return (twi_sweep_node *)(sweep->nodes + node * (sizeof(twi_sweep_node) / 8 + sweep->words));
}

TWI_INLINE size_t twi_post(uint64_t posts, uint32_t seeker) {
    return posts >> seeker * TWI_POST_BITS & ((1U << TWI_POST_BITS) - 1);
}

TWI_INLINE uint64_t *twi_reach_of_byte(const tw_sweep *sweep, size_t byte, size_t value) {
    return sweep->reaches + (byte * 256 + value) * sweep->words;
}

// Offers the node that follows a look from these posts.
void twi_offer_look(tw_sweep *sweep, uint32_t parent, uint64_t posts, const uint64_t *hideouts,
                    uint32_t cost);

// Makes room for `more` nodes.
tw_status twi_reserve_sweep(tw_sweep *sweep, size_t more);

// Adds a node, unless one with seekers on the same cells has no more hideouts at no more cost.
void twi_offer_node(tw_sweep *sweep, uint32_t parent, uint64_t posts, const uint64_t *hideouts,
                    uint32_t cost);

// The most promising node that has not been outdone, left at the top of the heap; 0 for none.
uint32_t twi_next_node(tw_sweep *sweep);

#endif
