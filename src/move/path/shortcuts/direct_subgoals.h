// For each open cell, the subgoals that it reaches across a parallelogram of plain cells. With
// these lists, a query joins its ends to the subgoals and never looks at the map.
#ifndef TILEWIT_MOVE_PATH_SHORTCUTS_DIRECT_SUBGOALS_H
#define TILEWIT_MOVE_PATH_SHORTCUTS_DIRECT_SUBGOALS_H

#include "move/path/shortcuts/subgoals.h"

enum {
    TWI_LIST_LENGTH_BITS = 9,
    TWI_LONGEST_LIST = (1 << TWI_LIST_LENGTH_BITS) - 1,
    TWI_LIST_OVERREAD = 16, // this many ranks may be read from the start of any list
};

// A cell has a list for each quadrant, and a subgoal lists only itself. A list leaves out a subgoal
// past which a cheapest way can never turn again: such a way is in plain view.
typedef struct twi_direct_subgoals {
    uint32_t (*lists)[4]; // by cell; where each begins in `ranks`, above its length
    uint16_t *ranks;
    size_t bytes;
} twi_direct_subgoals;

// TW_TOO_LARGE: they need more than `most_bytes`, or ranks of more than 16 bits. To be destroyed
// even after a failure.
tw_status twi_list_direct_subgoals(twi_direct_subgoals *made, const twi_subgoal_graph *graph,
                                   const twi_terrain *terrain, const tw_allocator *allocator,
                                   size_t most_bytes);
void twi_direct_subgoals_destroy(twi_direct_subgoals *direct, const tw_allocator *allocator);

#endif
