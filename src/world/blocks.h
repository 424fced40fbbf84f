// Floods that cover many cells a step. The map is cut into blocks of 8 by 8 cells, and a set of
// cells within a block is 64 bits. A border of empty blocks spares floods a test of bounds.
#ifndef TILEWIT_WORLD_BLOCKS_H
#define TILEWIT_WORLD_BLOCKS_H

#include "world/mover.h"

#define TWI_WEST_EDGE 0x0101010101010101U
#define TWI_EAST_EDGE (TWI_WEST_EDGE << 7)

// Some cells of one block.
typedef struct twi_patch {
    uint32_t block;
    uint64_t cells;
} twi_patch;

TWI_INLINE uint32_t twi_blocks_across(const twi_terrain *terrain) {
    return (uint32_t)terrain->width / 8 + 3;
}

TWI_INLINE uint32_t twi_block_count(const twi_terrain *terrain) {
    return twi_blocks_across(terrain) * ((uint32_t)terrain->height / 8 + 3);
}

// The cell may be one step outside the map.
TWI_INLINE twi_patch twi_patch_of(const twi_terrain *terrain, tw_cell cell) {
    return (twi_patch){(uint32_t)(cell.y + 8) / 8 * twi_blocks_across(terrain) +
                           (uint32_t)(cell.x + 8) / 8,
                       1ULL << ((uint32_t)cell.y % 8 * 8 + (uint32_t)cell.x % 8)};
}

// The mover's `standing` cells in a block of the map.
uint64_t twi_standing_in_block(const twi_mover *mover, uint32_t block);

// The cells of `allowed` that steps within it connect to the patch, which lies in it.
uint64_t twi_fill_in_block(const twi_mover *mover, twi_patch patch, uint64_t allowed);

// Which way a flood follows links that are one-way.
enum {
    TWI_FORWARDS = 1,
    TWI_BACKWARDS = 2,
};

// Told of cells that one step or link leads to. They may include cells where the mover does not
// fit, and come in several parts.
typedef void twi_patch_visitor(void *context, twi_patch touched);

// Whether four shifts of bits are all the steps that count: other diagonals join nothing new.
TWI_INLINE bool twi_floods_by_shifts(const twi_mover *mover) {
    const twi_terrain *terrain = mover->walker.terrain;
    return terrain->topology.is_flat && !terrain->sides.fence_count &&
           mover->walker.diagonals != TWI_ANY_DIAGONAL;
}

void twi_visit_steps_out(const twi_mover *mover, twi_patch patch, twi_patch_visitor *visit,
                         void *context);
void twi_visit_link_ends(const twi_mover *mover, twi_patch patch, uint32_t ways,
                         twi_patch_visitor *visit, void *context);

// Visits the cells that a step out of the patch's block, or any link, leads to, and maybe some of
// the patch's own piece.
TWI_INLINE void twi_visit_contacts(const twi_mover *mover, twi_patch patch, uint32_t ways,
                                   twi_patch_visitor *visit, void *context) {
    if (twi_floods_by_shifts(mover)) {
        uint32_t across = twi_blocks_across(mover->walker.terrain);
        visit(context, (twi_patch){patch.block - 1, (patch.cells & TWI_WEST_EDGE) << 7});
        visit(context, (twi_patch){patch.block + 1, (patch.cells & TWI_EAST_EDGE) >> 7});
        visit(context, (twi_patch){patch.block - across, patch.cells << 56});
        visit(context, (twi_patch){patch.block + across, patch.cells >> 56});
    } else {
        twi_visit_steps_out(mover, patch, visit, context);
    }
    if (mover->walker.terrain->links.count) {
        twi_visit_link_ends(mover, patch, ways, visit, context);
    }
}

#endif
