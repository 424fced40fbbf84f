// The scratch space of queries. Nothing in it is cleared cell by cell: a record counts only if its
// cell is marked as seen, and the marks are cleared through a list of the words that hold any.
#ifndef TILEWIT_MOVE_PATH_SEARCH_H
#define TILEWIT_MOVE_PATH_SEARCH_H

#include <tilewit/path.h>

#include "core/bucket_queue.h"
#include "move/path/survey.h"
#include "world/grid.h"

// A place reached by a search that visits few of the cells.
typedef struct twi_node {
    uint32_t place; // a packed cell, or a subgoal's number
    uint32_t parent;
    union {
        struct {
            uint32_t cost;
            uint32_t arrival; // the direction or the edge that led here
        };
        uint64_t whole_cost;
    };
} twi_node;

typedef enum twi_engine {
    TWI_NO_ENGINE,
    TWI_JUMP_ENGINE,
    TWI_STATE_ENGINE,
    TWI_BLOCK_ENGINE,
} twi_engine;

// How far a search over nodes has come, besides what the nodes and the queue hold.
typedef struct twi_progress {
    twi_engine paused; // the one that ran out of budget, if the scratch still holds its work
    uint32_t node_count, goal_node, nearest_node;
    uint32_t headings;   // the state search's nodes for each cell
    uint64_t best_total; // of a way to a goal
    int64_t nearest_gap; // of the state search's nearest node

    // What the state search needs to follow edits.
    bool was_edited;
    bool doubts_goals; // an edit may have changed what sees a goal
    uint32_t goals_passed;
    uint32_t least_cost; // the least that the mover's has been
    uint64_t aim;        // see twi_digest_of_aim
} twi_progress;

// What the costs and estimates of a jump point search rest on. See jump_edits.h.
typedef struct twi_jump_basis {
    uint32_t common_cost, least_cost;
    uint64_t savings;    // as in a jump map
    uint64_t safe_below; // no edit has changed a way that costs less
    twi_rect swept;      // holds every cell from which a ray may have set out
    bool may_leap;
} twi_jump_basis;

// `records` has room for this many for each block of the map, and `seen` for a mark for each.
enum {
    TWI_RECORDS_A_BLOCK = 12
};

struct tw_search {
    const tw_grid *grid;
    uint32_t *records; // by cell; each algorithm has its own use for them
    uint64_t *seen;
    uint32_t *seen_words;
    uint32_t seen_word_count;
    uint32_t node_capacity;
    bool may_grow;
    twi_node *nodes;
    twi_queue queue;
    twi_progress progress;
    twi_jump_basis jump_basis;
    tw_path_query paused_query;
    uint64_t paused_edit_count;
    twi_prospect paused_prospect;
    tw_allocator allocator;
};

// Makes room for so many nodes, which may move them. TW_TOO_LARGE unless the search may grow.
tw_status twi_grow_nodes(tw_search *search, uint32_t needed);

// Every search begins with this.
static inline void twi_forget_seen(tw_search *search) {
    search->progress = (twi_progress){.best_total = UINT64_MAX};
    while (search->seen_word_count > 0) {
        search->seen[search->seen_words[--search->seen_word_count]] = 0;
    }
}

TWI_INLINE bool twi_is_seen(const tw_search *search, uint32_t index) {
    return search->seen[index / 64] >> index % 64 & 1;
}

TWI_INLINE void twi_mark_seen(tw_search *search, uint32_t index) {
    search->seen_words[search->seen_word_count] = index / 64;
    search->seen_word_count += search->seen[index / 64] == 0;
    search->seen[index / 64] |= 1ULL << index % 64;
}

// Turns round the chain of parents that runs from `last` to `none`. Returns its other end.
static inline uint32_t twi_reverse_parents(twi_node *nodes, uint32_t last, uint32_t none) {
    uint32_t onward = none;
    while (last != none) {
        uint32_t parent = nodes[last].parent;
        nodes[last].parent = onward;
        onward = last;
        last = parent;
    }
    return onward;
}

// Records keep only the low 32 bits of a cost. That is enough: two costs that a search compares,
// or a waiting node's and the least in the queue, are never more than two steps or jumps apart.
TWI_INLINE bool twi_is_cheaper(uint32_t a, uint32_t b) {
    return (a - b) >> 31;
}

// The whole of a cost, from its low bits and a bound that is a little below it.
TWI_INLINE uint64_t twi_whole_cost(uint32_t low_bits, uint64_t bound) {
    return bound + (uint32_t)(low_bits - (uint32_t)bound);
}

#endif
