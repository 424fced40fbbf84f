// How Block A* cuts a map up. A block is 16 by 16 cells in axial coordinates, and shares its border
// with the blocks beside it, so every step that crosses no seam lies inside one.
#ifndef TILEWIT_MOVE_PATH_BLOCKS_TILING_H
#define TILEWIT_MOVE_PATH_BLOCKS_TILING_H

#include "world/mover.h"

enum {
    TWI_BLOCK_SIDE = 16,
    TWI_BLOCK_STRIDE = TWI_BLOCK_SIDE - 1,
    TWI_BLOCK_CELLS = TWI_BLOCK_SIDE * TWI_BLOCK_SIDE,
    // The top, bottom, left and right sides, in that order. Each corner is in two of them.
    TWI_BORDER_CELLS = 4 * TWI_BLOCK_SIDE,
};

#define TWI_NO_BLOCK UINT32_MAX

typedef struct twi_block_tiling {
    const twi_topology *topology;
    tw_cell low;          // the axial coordinates of the first block's first cell
    int32_t across, down; // blocks on one floor
    uint64_t count;
} twi_block_tiling;

// A cell of a block. Spots count row by row.
typedef struct twi_block_spot {
    uint32_t block;
    int32_t spot;
} twi_block_spot;

twi_block_tiling twi_block_tiling_of(const twi_topology *topology);

// Writes the cell's place in each block that holds it, and returns how many there are.
int32_t twi_spots_of_cell(const twi_block_tiling *tiling, tw_cell cell, twi_block_spot spots[4]);

// Where a block lies: its column and row among its floor's blocks, and that floor.
typedef struct twi_block_place {
    tw_cell among;
    int32_t floor;
} twi_block_place;

TWI_INLINE twi_block_place twi_place_of_block(const twi_block_tiling *tiling, uint32_t block) {
    int32_t row = (int32_t)block / tiling->across;
    return (twi_block_place){{(int32_t)block % tiling->across, row % tiling->down},
                             row / tiling->down};
}

TWI_INLINE tw_cell twi_axial_of_spot(const twi_block_tiling *tiling, twi_block_place place,
                                     int32_t spot) {
    return (tw_cell){tiling->low.x + place.among.x * TWI_BLOCK_STRIDE + spot % TWI_BLOCK_SIDE,
                     tiling->low.y + place.among.y * TWI_BLOCK_STRIDE + spot / TWI_BLOCK_SIDE};
}

TWI_INLINE tw_cell twi_axial_of_cell(const twi_topology *topology, tw_cell cell) {
    return twi_axial_from_doubled(&topology->layout, twi_doubled(topology, cell));
}

// False if the spot is off the floor.
TWI_INLINE bool twi_cell_of_spot(const twi_block_tiling *tiling, twi_block_place place,
                                 int32_t spot, tw_cell *cell) {
    const twi_topology *topology = tiling->topology;
    tw_cell axial = twi_axial_of_spot(tiling, place, spot);
    tw_cell local = twi_offset_from_doubled(&topology->layout,
                                            twi_doubled_from_axial(&topology->layout, axial));
    *cell = (tw_cell){local.x, local.y + place.floor * topology->floor_height};
    return (uint32_t)local.x < (uint32_t)topology->width &&
           (uint32_t)local.y < (uint32_t)topology->floor_height;
}

TWI_INLINE int32_t twi_spot_of_border(int32_t border) {
    int32_t along = border % TWI_BLOCK_SIDE;
    int32_t edge = border / TWI_BLOCK_SIDE % 2 * TWI_BLOCK_STRIDE;
    return border < 2 * TWI_BLOCK_SIDE ? edge * TWI_BLOCK_SIDE + along
                                       : along * TWI_BLOCK_SIDE + edge;
}

// The block across a side, whose own side there is `side ^ 1`; or TWI_NO_BLOCK.
TWI_INLINE uint32_t twi_block_beside(const twi_block_tiling *tiling, uint32_t block,
                                     twi_block_place place, int32_t side) {
    const bool exists[4] = {place.among.y > 0, place.among.y + 1 < tiling->down, place.among.x > 0,
                            place.among.x + 1 < tiling->across};
    const int32_t steps[4] = {-tiling->across, tiling->across, -1, 1};
    return exists[side] ? block + (uint32_t)steps[side] : TWI_NO_BLOCK;
}

// Visits each block in which a change of the cell may alter the mover's steps, as a rule once.
void twi_visit_changed_blocks(const twi_block_tiling *tiling, const twi_mover *mover, tw_cell cell,
                              void (*visit)(void *context, uint32_t block), void *context);

#endif
