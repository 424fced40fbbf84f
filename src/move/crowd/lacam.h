// A complete search for a few pawns that block each other (LaCAM). A node is where they
// all stand. PIBT gives its first successor, and each return to it forces more of their steps,
// until every joint step has been tried. See Keisuke Okumura, "LaCAM: Search-Based Algorithm for
// Quick Multi-Agent Pathfinding", 2023.
//
// The rest of the crowd is left out, so a search that fails shows that the whole crowd would.
#ifndef TILEWIT_MOVE_CROWD_LACAM_H
#define TILEWIT_MOVE_CROWD_LACAM_H

#include "move/crowd/pibt.h"
#include "world/rect.h"

enum {
    TWI_MOST_DEADLOCKED = 64,
    TWI_LACAM_NODES = 1 << 14,
    TWI_LACAM_VERTICES = 1 << 17,
};

typedef struct twi_lacam_node {
    uint32_t parent; // once there is a plan, its next node
    uint32_t below;  // in the stack of nodes with joint steps left
    uint32_t same_hash;
    uint32_t depth, choice; // the next joint step forces `depth` pawns, in their `choice`-th way
} twi_lacam_node;

typedef struct twi_lacam {
    twi_pibt pibt;
    uint32_t count;        // of pawns, from 1
    uint32_t pinned_count; // the last pawns
    twi_lacam_node *nodes; // from 1
    uint32_t *vertices;    // by node, then by pawn
    uint8_t *orders;       // likewise: the pawns by priority
    uint32_t *buckets;
    uint32_t node_count, top, current;
    uint32_t rally_steps; // left, in which all follow the guide of `rally` and not their own guides
    uint32_t rally;       // a pawn's index
    const twi_guide *guides[TWI_MOST_DEADLOCKED];
    uint32_t home_costs[TWI_MOST_DEADLOCKED]; // a pawn is at home where its guide's cost is no more
    uint64_t spent;
} twi_lacam;

// `lacam` starts as zeros, and is to be destroyed even if this fails.
bool twi_lacam_create(twi_lacam *lacam, const tw_allocator *allocator, uint32_t vertex_count);
void twi_lacam_destroy(twi_lacam *lacam, const tw_allocator *allocator);

// Finds the nodes by their vertices again, after they were written from outside.
void twi_lacam_reindex(twi_lacam *lacam);

// Starts from where `count` pawns stand, in the order of their priority. Set `home_costs` too.
void twi_lacam_begin(twi_lacam *lacam, const twi_pawn *pawns, uint32_t count,
                     uint32_t pinned_count);

// TW_OK: there is a plan. TW_UNREACHABLE: there is none. TW_OUT_OF_BUDGET: call again.
// TW_TOO_LARGE: it has given up.
tw_status twi_lacam_search(twi_lacam *lacam, uint64_t budget);

// The node of the plan's next step, which the caller makes `current` once it is taken; 0 at its
// end.
uint32_t twi_lacam_next(const twi_lacam *lacam);

TWI_INLINE uint32_t *twi_vertices_of_node(const twi_lacam *lacam, uint32_t node) {
    return lacam->vertices + (size_t)node * lacam->count;
}

#endif
