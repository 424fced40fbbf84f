// Labels the areas that a mover can walk between, and keeps the labels right through edits.
//
// A piece is all the cells that steps connect within one block, so a flood covers up to 64 cells a
// step. Such floods stay within a sector, where pieces make up the parts of parts.h. A one-way link
// joins two pieces as any other link does.
#ifndef TILEWIT_WORLD_REGIONS_H
#define TILEWIT_WORLD_REGIONS_H

#include "world/blocks.h"
#include "world/parts.h"

// Pieces are named by their place in the array, and 0 is none.
typedef struct twi_piece {
    uint64_t cells;
    uint32_t part;
    uint32_t block;
    uint32_t sibling; // the next piece of the block, or the next unused piece
    uint32_t flooded; // the piece that a flood reached after this one
} twi_piece;

typedef struct twi_regions {
    const twi_mover *mover; // it has `standing` cells
    uint32_t *first_pieces; // by block
    twi_piece *pieces;
    uint32_t capacity, first_unused, unused_count;
    int32_t sector_shift; // a sector's side is 2 to this power, in cells
    uint32_t sectors_across;
    twi_parts parts;
} twi_regions;

// `regions` starts zeroed, and is to be destroyed even if this fails.
tw_status twi_regions_create(twi_regions *regions, const twi_mover *mover,
                             const tw_allocator *allocator);
void twi_regions_destroy(twi_regions *regions, const tw_allocator *allocator);

// Call it before an edit that touches so many cells. The calls below then cannot fail.
tw_status twi_regions_reserve(twi_regions *regions, uint32_t cell_count,
                              const tw_allocator *allocator);

// After the mover has come to fit at a cell, or gained steps or links there.
void twi_regions_join(twi_regions *regions, tw_cell cell);

// After it has ceased to fit at a cell.
void twi_regions_close(twi_regions *regions, tw_cell cell);

// After it has lost steps or links, all of whose ends are within `reach` steps of `a` or of `b`.
void twi_regions_cut(twi_regions *regions, tw_cell a, tw_cell b, int32_t reach);

// 0 where the mover does not fit. The cell may be one step outside the map.
uint32_t twi_region_of(const twi_regions *regions, tw_cell cell);

// For a cell of the map: the region's cells in its block, and whether there are any in its sector.
uint64_t twi_region_in_block(const twi_regions *regions, uint32_t label, tw_cell cell);
bool twi_is_region_in_sector(const twi_regions *regions, uint32_t label, tw_cell cell);

#endif
