// One bit a cell, laid out so that the cells ahead in one straight direction are the bits above:
// a load and a count of zeros then look 56 cells ahead. A margin of zeros surrounds the map.
#ifndef TILEWIT_WORLD_BIT_ROWS_H
#define TILEWIT_WORLD_BIT_ROWS_H

#include "world/topology/directions.h"

enum {
    TWI_LOOK_AHEAD = 56
};

typedef struct twi_bit_rows {
    uint8_t *bytes;
    int32_t origin, x_step, y_step; // in bits
    int32_t row_bytes;              // from a row to the one beside it
} twi_bit_rows;

// The same bits laid out for each straight direction.
typedef struct twi_lanes {
    twi_bit_rows towards[4];
    size_t bytes;
} twi_lanes;

// All bits start clear.
tw_status twi_lanes_create(twi_lanes *lanes, int32_t width, int32_t height,
                           const tw_allocator *allocator);
void twi_lanes_destroy(twi_lanes *lanes, const tw_allocator *allocator);

TWI_INLINE const twi_bit_rows *twi_lane(const twi_lanes *lanes, int32_t straight) {
    return &lanes->towards[(uint32_t)straight / 2];
}

// How far a position moves for a step of `offset`.
TWI_INLINE int32_t twi_bit_step(const twi_bit_rows *rows, tw_cell offset) {
    return offset.x * rows->x_step + offset.y * rows->y_step;
}

TWI_INLINE uint32_t twi_bit_position(const twi_bit_rows *rows, tw_cell cell) {
    return (uint32_t)(rows->origin + twi_bit_step(rows, cell));
}

// The bit at a position and at least TWI_LOOK_AHEAD after it.
TWI_INLINE uint64_t twi_bits_from(const twi_bit_rows *rows, uint32_t position) {
    return twi_load_word(rows->bytes + position / 8) >> position % 8;
}

// The cell may be one step outside the map.
TWI_INLINE bool twi_lanes_get(const twi_lanes *lanes, tw_cell cell) {
    const twi_bit_rows *rows = twi_lane(lanes, TWI_EAST);
    return twi_bits_from(rows, twi_bit_position(rows, cell)) & 1;
}

TWI_INLINE void twi_lanes_flip(twi_lanes *lanes, tw_cell cell) {
    for (int lane = 0; lane < 4; lane++) {
        uint32_t position = twi_bit_position(&lanes->towards[lane], cell);
        lanes->towards[lane].bytes[position / 8] ^= 1U << position % 8;
    }
}

// The 3 by 3 block around a cell, as a set of directions.
TWI_INLINE uint32_t twi_lanes_around(const twi_lanes *lanes, tw_cell cell) {
    const twi_bit_rows *rows = twi_lane(lanes, TWI_EAST);
    uint32_t position = (uint32_t)(rows->origin + cell.x - 1 + cell.y * rows->y_step);
    const uint8_t *middle = rows->bytes + position / 8;
    uint64_t block = (twi_load_word(middle - rows->row_bytes) & 0xFFFF) |
                     (twi_load_word(middle) & 0xFFFF) << 16 |
                     (twi_load_word(middle + rows->row_bytes) & 0xFFFF) << 32;
    block >>= position % 8;
    return (uint32_t)((block & 07) | (block >> 13 & 070) | (block >> 26 & 0700));
}

// How many set bits follow a position without a gap, counting no further than `limit`.
TWI_INLINE int32_t twi_run_after(const twi_bit_rows *rows, uint32_t position, int32_t limit) {
    for (int32_t run = 0;; run += TWI_LOOK_AHEAD) {
        uint64_t gaps = ~twi_bits_from(rows, position + run + 1) | 1ULL << TWI_LOOK_AHEAD;
        int32_t more = twi_lowest_bit(gaps);
        if (more < TWI_LOOK_AHEAD || run + more >= limit) {
            return twi_min(run + more, limit);
        }
    }
}

#endif
