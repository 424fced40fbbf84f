// Jump points (Harabor and Grastien). Where all cells cost the same, one of the many equal ways
// between two cells will do: the one that takes its diagonal steps first or, without diagonals,
// its vertical ones. Such a way turns otherwise only where a wall forces it to: at a jump point.
#ifndef TILEWIT_WORLD_JUMP_POINTS_H
#define TILEWIT_WORLD_JUMP_POINTS_H

#include "world/walker.h"

TWI_INLINE bool twi_can_jump(const twi_walker *walker) {
    return twi_is_uniform(walker->terrain) && !walker->extra_costs;
}

TWI_INLINE bool twi_cuts_corners(twi_diagonals diagonals) {
    return diagonals == TWI_ONE_SIDE_OPEN || diagonals == TWI_ANY_DIAGONAL;
}

// The directions in which a way goes on over open ground.
TWI_INLINE uint32_t twi_natural_steps(int32_t arrival, twi_diagonals diagonals) {
    static const uint16_t with_diagonals[9] = {0013, 0002, 0046, 0010, 0757,
                                               0040, 0310, 0200, 0640};
    static const uint16_t without[9] = {0, 0052, 0, 0010, 0252, 0040, 0, 0250, 0};
    return diagonals == TWI_NO_DIAGONALS ? without[arrival] : with_diagonals[arrival];
}

// The turns that walls force, legal or not. `open` is the 3 by 3 block around the cell.
TWI_INLINE uint32_t twi_forced_steps(uint32_t open, int32_t arrival, twi_diagonals diagonals) {
    // Directions add up as the numbers that they differ from TWI_HERE by.
    int32_t ahead = arrival - TWI_HERE;
    uint32_t walls = ~open;
    if (twi_is_diagonal(arrival)) {
        if (!twi_cuts_corners(diagonals) || arrival == TWI_HERE) {
            return 0;
        }
        int32_t across = twi_offset(arrival).x;
        int32_t down = ahead - across;
        return (walls >> (TWI_HERE - across) & 1) << (TWI_HERE - across + down) |
               (walls >> (TWI_HERE - down) & 1) << (TWI_HERE + across - down);
    }
    uint32_t sides = 1U << arrival & TWI_VERTICALS ? TWI_HORIZONTALS : TWI_VERTICALS;
    if (twi_cuts_corners(diagonals)) {
        return (walls & sides) << arrival >> TWI_HERE;
    }
    uint32_t turns = walls << arrival >> TWI_HERE & open & sides;
    return turns | turns << arrival >> TWI_HERE;
}

// The legal steps by which a way that arrived in some direction may go on.
TWI_INLINE uint32_t twi_onward_steps(uint32_t open, int32_t arrival, twi_diagonals diagonals) {
    return twi_steps_among(open, diagonals) &
           (twi_natural_steps(arrival, diagonals) | twi_forced_steps(open, arrival, diagonals));
}

// A way that sets out in one of these directions may later straighten out, so it sends out rays.
TWI_INLINE uint32_t twi_sweep_directions(twi_diagonals diagonals) {
    return diagonals == TWI_NO_DIAGONALS ? TWI_VERTICALS : TWI_DIAGONALS;
}

// The two rays that a sweep sends out: its own two halves, or both ways across a vertical one.
TWI_INLINE int32_t twi_ray_of_sweep(int32_t direction, int32_t which) {
    static const uint8_t rays[9][2] = {
        [0] = {TWI_WEST, TWI_NORTH}, [1] = {TWI_WEST, TWI_EAST}, [2] = {TWI_EAST, TWI_NORTH},
        [6] = {TWI_WEST, TWI_SOUTH}, [7] = {TWI_WEST, TWI_EAST}, [8] = {TWI_EAST, TWI_SOUTH}};
    return rays[direction][which];
}

// Given the open cells of the rows on either side. Where a wall there ends, a way turns just past
// it, or cuts its corner one cell sooner.
TWI_INLINE uint64_t twi_turns_between(uint64_t left, uint64_t right, twi_diagonals diagonals) {
    return twi_cuts_corners(diagonals) ? (~left & left >> 1) | (~right & right >> 1)
                                       : (left & ~(left << 1)) | (right & ~(right << 1));
}

typedef struct twi_stop {
    int32_t distance;
    bool is_jump_point; // or else a wall
} twi_stop;

// Looks along a lane from an open cell for the first wall or jump point. Unless `rough` is NULL, it
// has the lane's shape, and its open cells are jump points too.
TWI_INLINE twi_stop twi_scan_until(const twi_bit_rows *lane, const twi_bit_rows *rough,
                                   uint32_t position, twi_diagonals diagonals) {
    enum {
        STRIDE = TWI_LOOK_AHEAD - 1
    };
    for (int32_t passed = 0;; passed += STRIDE, position += STRIDE) {
        const uint8_t *bytes = lane->bytes + position / 8;
        uint64_t left = twi_load_word(bytes - lane->row_bytes);
        uint64_t open = twi_load_word(bytes);
        uint64_t right = twi_load_word(bytes + lane->row_bytes);
        uint64_t turns = twi_turns_between(left, right, diagonals);
        turns |= rough ? twi_load_word(rough->bytes + position / 8) : 0;
        uint32_t skipped = position % 8 + 1;
        int32_t stop = twi_lowest_bit((turns | ~open) >> skipped | 1ULL << STRIDE);
        if (!TWI_RARELY(stop == STRIDE)) {
            return (twi_stop){passed + stop + 1, open >> (skipped + stop) & 1};
        }
    }
}

TWI_INLINE twi_stop twi_scan(const twi_bit_rows *lane, uint32_t position, twi_diagonals diagonals) {
    return twi_scan_until(lane, NULL, position, diagonals);
}

#endif
