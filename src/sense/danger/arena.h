// What blasts and walkers cross: tiles, and on a grid the terrain that joins them. Wherever a
// terrain is asked for in this folder, NULL means square cells with no seam, floor, fence or link.
#ifndef TILEWIT_SENSE_DANGER_ARENA_H
#define TILEWIT_SENSE_DANGER_ARENA_H

#include "world/terrain.h"

enum {
    TWI_SQUARE_SIDES = 4,
    TWI_MOST_SIDES = 6,
};

// Sides are numbered in the order of a blast's arms, and of tw_move after staying.
TWI_INLINE int32_t twi_direction_of_side(int side) {
    const int32_t directions[TWI_MOST_SIDES] = {
        TWI_NORTH, TWI_SOUTH, TWI_WEST, TWI_EAST, twi_direction(1, -1), twi_direction(-1, 1)};
    return directions[side];
}

TWI_INLINE int twi_side_count(const twi_terrain *terrain) {
    return terrain && twi_is_hex(&terrain->topology) ? TWI_MOST_SIDES : TWI_SQUARE_SIDES;
}

// On square tiles. Unsigned sums, since a caller's cell may be at the very end of the range.
TWI_INLINE tw_cell twi_along_side(tw_cell from, int side, int32_t distance) {
    static const tw_cell steps[TWI_SQUARE_SIDES] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    return (tw_cell){(int32_t)((uint32_t)from.x + (uint32_t)(steps[side].x * distance)),
                     (int32_t)((uint32_t)from.y + (uint32_t)(steps[side].y * distance))};
}

static inline bool twi_on_tiles(const tw_tiles *tiles, tw_cell cell) {
    return (uint32_t)cell.x < (uint32_t)tiles->width && (uint32_t)cell.y < (uint32_t)tiles->height;
}

static inline uint32_t twi_tile_index(const tw_tiles *tiles, tw_cell cell) {
    return (uint32_t)(cell.y * tiles->width + cell.x);
}

// The flags of tw_tiles_at, without a call in the usual case of one byte a tile.
static inline uint16_t twi_tile_flags(const tw_tiles *tiles, tw_cell cell) {
    if (tiles->id_size == 1) {
        const uint8_t *row = (const uint8_t *)tiles->ids + (size_t)cell.y * tiles->row_stride;
        uint8_t id = row[(size_t)cell.x * tiles->cell_stride];
        if (id < tiles->meaning_count) {
            return tiles->meanings[id].flags;
        }
    }
    return tw_tiles_at(tiles, cell).flags;
}

// Moves a cell of the map across one of its sides, fences aside. False if that is off the floor.
TWI_INLINE bool twi_cross_side(const tw_tiles *tiles, const twi_terrain *terrain, int side,
                               tw_cell *cell) {
    if (terrain) {
        return twi_neighbour(&terrain->topology, *cell, twi_direction_of_side(side), cell);
    }
    *cell = twi_along_side(*cell, side, 1);
    return twi_on_tiles(tiles, *cell);
}

#endif
