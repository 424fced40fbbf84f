// Most rays of a jump point search end at a wall and find nothing. Each cell has a jump bit for
// each straight direction, which is set where the ray ends at a jump point instead. Jump bits serve
// the ways to move that cut no corner.
#ifndef TILEWIT_WORLD_JUMP_BITS_H
#define TILEWIT_WORLD_JUMP_BITS_H

#include "world/jump_points.h"
#include "world/rect.h"

// Mends the rays that pass through a box of the map, which holds every changed cell and those
// beside it. An open cell of `rough`, which may be NULL, is a jump point for every ray.
void twi_mend_jump_bits(twi_lanes *jump_bits, const twi_lanes *open, const twi_lanes *rough,
                        twi_rect box);

enum {
    TWI_LONGEST_STRETCH = 32
};

// The first steps of a sweep, and which of them have a jump bit for each of its two rays.
typedef struct twi_stretch {
    int32_t steps;
    uint64_t jump_bits; // bit `step - 1` for the first ray, and 32 higher for the second
} twi_stretch;

// Reads a lane row after row at the same bytes. A diagonal sweep is then one bit further along each
// word, so a mask picks its bits out and leaves them side by side.
typedef struct twi_slant {
    const uint8_t *bytes;
    ptrdiff_t row_step;
    uint32_t phase;
} twi_slant;

TWI_INLINE twi_slant twi_slant_from(const twi_bit_rows *rows, tw_cell cell, int32_t rows_down) {
    uint32_t position = twi_bit_position(rows, cell);
    return (twi_slant){rows->bytes + position / 8, (ptrdiff_t)rows_down * rows->row_bytes,
                       position % 8};
}

TWI_INLINE uint64_t twi_next_row(twi_slant *slant) {
    slant->bytes += slant->row_step;
    return twi_load_word(slant->bytes);
}

// Walks from an open cell until a wall or a rough cell is in the way, or for TWI_LONGEST_STRETCH
// steps. `rough` may be NULL.
TWI_INLINE twi_stretch twi_walk_diagonally_until(const twi_lanes *open, const twi_lanes *rough,
                                                 const twi_lanes *jump_bits, tw_cell cell,
                                                 int32_t direction) {
    tw_cell step = twi_offset(direction);
    twi_slant cells = twi_slant_from(twi_lane(open, twi_direction(step.x, 0)), cell, step.y);
    twi_slant first = twi_slant_from(twi_lane(jump_bits, twi_direction(step.x, 0)), cell, step.y);
    twi_slant second = twi_slant_from(twi_lane(jump_bits, twi_direction(0, step.y)), cell, step.x);
    twi_slant stops = first;
    if (rough) {
        stops = twi_slant_from(twi_lane(rough, twi_direction(step.x, 0)), cell, step.y);
    }
    uint64_t first_bit = 1ULL << first.phase;
    uint64_t second_bit = 1ULL << second.phase;
    uint64_t last_bit = first_bit << TWI_LONGEST_STRETCH;
    uint64_t first_jumps = 0;
    uint64_t second_jumps = 0;
    uint64_t here = twi_load_word(cells.bytes);
    do {
        // A step needs a square of open cells: two in this row and two in the next.
        uint64_t next = twi_next_row(&cells);
        uint64_t is_rough = rough ? twi_next_row(&stops) & 2 * first_bit : 0;
        if ((~(here & next) & 3 * first_bit) | is_rough) {
            break;
        }
        here = next;
        first_bit *= 2;
        second_bit *= 2;
        first_jumps |= twi_next_row(&first) & first_bit;
        second_jumps |= twi_next_row(&second) & second_bit;
    } while (first_bit != last_bit);
    return (twi_stretch){twi_lowest_bit(first_bit) - (int32_t)first.phase,
                         first_jumps >> (first.phase + 1) | second_jumps << (31 - second.phase)};
}

TWI_INLINE twi_stretch twi_walk_diagonally(const twi_lanes *open, const twi_lanes *jump_bits,
                                           tw_cell cell, int32_t direction) {
    return twi_walk_diagonally_until(open, NULL, jump_bits, cell, direction);
}

TWI_INLINE twi_stretch twi_walk_vertically(const twi_lanes *open, const twi_lanes *rough,
                                           const twi_lanes *jump_bits, tw_cell cell,
                                           int32_t direction) {
    const twi_bit_rows *column = twi_lane(open, direction);
    uint32_t ahead = twi_bit_position(column, cell) + 1;
    uint64_t stops = ~twi_bits_from(column, ahead) | 1ULL << TWI_LONGEST_STRETCH;
    stops |= rough ? twi_bits_from(twi_lane(rough, direction), ahead) : 0;
    twi_stretch stretch = {twi_lowest_bit(stops), 0};
    twi_slant west = twi_slant_from(twi_lane(jump_bits, TWI_WEST), cell, twi_offset(direction).y);
    twi_slant east = twi_slant_from(twi_lane(jump_bits, TWI_EAST), cell, twi_offset(direction).y);
    for (int32_t step = 0; step < stretch.steps; step++) {
        uint64_t both =
            (twi_next_row(&west) >> west.phase & 1) | (twi_next_row(&east) >> east.phase & 1) << 32;
        stretch.jump_bits |= both << step;
    }
    return stretch;
}

#endif
