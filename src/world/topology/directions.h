// A direction is a step in axial coordinates, numbered by its place in the block around a cell. So
// a set of directions and a set of neighbours are the same nine bits. Hexes lack 0 and 8.
//
//     0 1 2
//     3 4 5
//     6 7 8
//
// Only on a flat topology is a cell's neighbour its sum with such a step: see topology.h.
#ifndef TILEWIT_WORLD_TOPOLOGY_DIRECTIONS_H
#define TILEWIT_WORLD_TOPOLOGY_DIRECTIONS_H

#include <tilewit/base.h>

#include "core/bits.h"

enum {
    TWI_NORTH = 1,
    TWI_WEST = 3,
    TWI_HERE = 4,
    TWI_EAST = 5,
    TWI_SOUTH = 7,

    TWI_HORIZONTALS = 1 << TWI_WEST | 1 << TWI_EAST,
    TWI_VERTICALS = 1 << TWI_NORTH | 1 << TWI_SOUTH,
    TWI_STRAIGHTS = TWI_HORIZONTALS | TWI_VERTICALS,
    TWI_DIAGONALS = 1 << 0 | 1 << 2 | 1 << 6 | 1 << 8,
    TWI_HEX_SIDES = TWI_STRAIGHTS | 1 << 2 | 1 << 6,
};

TWI_INLINE tw_cell twi_offset(int32_t direction) {
    static const tw_cell offsets[9] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0},
                                       {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    return offsets[direction];
}

// From offsets of -1, 0 or 1.
TWI_INLINE int32_t twi_direction(int32_t dx, int32_t dy) {
    return TWI_HERE + dx + 3 * dy;
}

// Diagonal unless the cells share a row or a column.
TWI_INLINE int32_t twi_direction_towards(tw_cell from, tw_cell to) {
    return twi_direction(twi_sign(to.x - from.x), twi_sign(to.y - from.y));
}

TWI_INLINE int32_t twi_opposite(int32_t direction) {
    return 8 - direction;
}

TWI_INLINE bool twi_is_diagonal(int32_t direction) {
    return direction % 2 == 0;
}

TWI_INLINE tw_cell twi_stepped(tw_cell cell, int32_t direction, int32_t steps) {
    tw_cell offset = twi_offset(direction);
    return (tw_cell){cell.x + steps * offset.x, cell.y + steps * offset.y};
}

// A line is always drawn from its lesser end, so that halves round the same way in both directions.
TWI_INLINE bool twi_is_lesser_end(tw_cell a, tw_cell b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

// The nearest cell of a box.
TWI_INLINE tw_cell twi_clamped(tw_cell cell, tw_cell low, tw_cell high) {
    return (tw_cell){twi_min(twi_max(cell.x, low.x), high.x),
                     twi_min(twi_max(cell.y, low.y), high.y)};
}

#endif
