// A complete search for a few pawns that block each other (Okumura's LaCAM). A node is where they
// all stand. PIBT gives its first successor, and each return to it forces more of their steps,
// until every joint step has been tried.
//
// The rest of the crowd is left out, so a search that fails shows that the whole crowd would.
#ifndef TILEWIT_MOVE_CROWD_LACAM_H
#define TILEWIT_MOVE_CROWD_LACAM_H

#include "move/crowd/pibt.h"

enum {
    TWI_MOST_TANGLED = 64
};

typedef struct twi_tangle_node {
    uint32_t parent; // once there is a plan, its next node
    uint32_t below;  // in the stack of nodes with joint steps left
    uint32_t same_hash;
    uint32_t depth, choice; // the next joint step forces `depth` pawns, in their `choice`-th way
} twi_tangle_node;

typedef struct twi_tangle {
    twi_pibt pibt;
    uint32_t count;         // of pawns, from 1
    uint32_t pinned_count;  // the last pawns
    twi_tangle_node *nodes; // from 1
    uint32_t *spots;        // by node, then by pawn
    uint8_t *orders;        // likewise: the pawns by priority
    uint32_t *buckets;
    uint32_t node_count, top, current;
    uint32_t rally_steps; // left, in which all follow `rally` and not their own guides
    const twi_guide *rally, *guides[TWI_MOST_TANGLED];
    uint64_t spent;
} twi_tangle;

// `tangle` starts with the floor of its PIBT, and is to be destroyed even if this fails.
bool twi_tangle_create(twi_tangle *tangle);
void twi_tangle_destroy(twi_tangle *tangle);

// Starts from where `count` pawns stand, in the order of their priority.
void twi_tangle_begin(twi_tangle *tangle, const twi_pawn *pawns, uint32_t count,
                      uint32_t pinned_count);

// TW_OK: there is a plan. TW_UNREACHABLE: there is none. TW_OUT_OF_BUDGET: call again.
// TW_TOO_LARGE: it has given up.
tw_status twi_tangle_search(twi_tangle *tangle, uint64_t budget);

// The spots of the plan's next step, in the pawns' order; NULL at its end.
const uint32_t *twi_tangle_advance(twi_tangle *tangle);

#endif
