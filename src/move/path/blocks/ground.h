// What a block holds for one mover: each cell's cost, and the steps that it may take in the block.
//
// A step that crosses a seam or has a cost of its own is an extra, as is a leap. Extras are left
// out of a block's steps, and the search asks the mover for them.
#ifndef TILEWIT_MOVE_PATH_BLOCKS_GROUND_H
#define TILEWIT_MOVE_PATH_BLOCKS_GROUND_H

#include "move/path/blocks/tiling.h"

// A cell's word is its cost, shifted up by this, and its steps as a set of directions.
enum {
    TWI_WORD_COST_SHIFT = 9
};

typedef struct twi_block_ground {
    uint32_t words[TWI_BLOCK_CELLS];
    uint16_t extra_ends[TWI_BLOCK_SIDE]; // a bit for each cell at which a step or a link that is an
                                         // extra may arrive
} twi_block_ground;

// Whether rows of bits and a few vector operations tell the mover's ground, at a small part of the
// cost of asking it about each cell.
bool twi_has_quick_ground(const twi_mover *mover);

void twi_read_ground(const twi_block_tiling *tiling, const twi_mover *mover, uint32_t block,
                     twi_block_ground *ground);

// Of a legal step.
bool twi_is_extra_step(const twi_mover *mover, tw_cell from, int32_t direction, tw_cell to);

TWI_INLINE void twi_mark_extra_end(twi_block_ground *ground, int32_t spot) {
    ground->extra_ends[spot / TWI_BLOCK_SIDE] |= (uint16_t)(1U << spot % TWI_BLOCK_SIDE);
}

TWI_INLINE bool twi_has_extra_ends(const twi_block_ground *ground) {
    return memcmp(ground->extra_ends, (uint16_t[TWI_BLOCK_SIDE]){0}, sizeof ground->extra_ends) !=
           0;
}

#endif
