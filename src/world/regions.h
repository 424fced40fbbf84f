// Labels the areas that can be walked between, and keeps the labels right through edits.
//
// The map is cut into blocks of 8 by 8 cells. A piece is one connected area within a block, held
// as 64 bits, so a flood over pieces covers up to 64 cells a step.
#ifndef TILEWIT_WORLD_REGIONS_H
#define TILEWIT_WORLD_REGIONS_H

#include "world/terrain.h"

// Pieces are named by their place in the array, and 0 is none.
typedef struct twi_piece {
    uint64_t cells;
    uint32_t label;
    uint32_t block;
    uint32_t sibling; // the next piece of the block, or the next unused piece
    uint32_t flooded; // the piece that a flood reached after this one
} twi_piece;

typedef struct twi_regions {
    uint32_t *first_pieces; // by block; an empty border spares floods a test of bounds
    twi_piece *pieces;
    uint32_t blocks_across;
    uint32_t capacity, first_unused, unused_count;
    uint32_t last_label;
} twi_regions;

// `regions` starts zeroed, and is to be destroyed even if this fails.
tw_status twi_regions_create(twi_regions *regions, const twi_terrain *terrain,
                             const tw_allocator *allocator);
void twi_regions_destroy(twi_regions *regions, const tw_allocator *allocator);

// Opens a solid cell or closes an open one. A failure changes nothing.
tw_status twi_regions_flip(twi_regions *regions, tw_cell cell, const tw_allocator *allocator);

// 0 for a solid cell.
uint32_t twi_region_of(const twi_regions *regions, tw_cell cell);

#endif
