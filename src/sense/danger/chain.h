// The one routine that spreads blasts, for tw_explode and the forecast.
#ifndef TILEWIT_SENSE_DANGER_CHAIN_H
#define TILEWIT_SENSE_DANGER_CHAIN_H

#include <tilewit/blast.h>

// Up, down, left and right: the order of a blast's arms, and of tw_move after staying.
static const tw_cell twi_sides[4] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

// Unsigned sums, since a caller's cell may be at the very end of the range.
static inline tw_cell twi_along_side(tw_cell from, int side, int32_t distance) {
    return (tw_cell){(int32_t)((uint32_t)from.x + (uint32_t)(twi_sides[side].x * distance)),
                     (int32_t)((uint32_t)from.y + (uint32_t)(twi_sides[side].y * distance))};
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

// Adds a bomb to a chain as one that goes off by itself. Returns the chain's new length.
uint32_t twi_start_blast(tw_bomb *bombs, uint32_t bomb, tw_blast *blasts, uint32_t count);

// Measures the started blasts and adds all that they set off. Returns the chain's length. The
// query's tiles are complete, and every bomb with a fuse of 0 is started or out of `bomb_at`.
uint32_t twi_spread_blasts(const tw_blast_query *query, tw_blast *blasts, uint32_t count);

#endif
