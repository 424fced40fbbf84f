// The fast path of plain terrain: which steps are legal from a square cell, and what they cost,
// read from rows of bits. mover.h serves every topology.
#ifndef TILEWIT_WORLD_WALKER_H
#define TILEWIT_WORLD_WALKER_H

#include <stdlib.h>

#include <tilewit/search.h>

#include "world/terrain.h"

// The rule for diagonal steps: those of tw_corners, or none at all.
typedef enum twi_diagonals {
    TWI_BOTH_SIDES_OPEN = TW_CORNERS_NEVER,
    TWI_ONE_SIDE_OPEN = TW_CORNERS_ONE,
    TWI_ANY_DIAGONAL = TW_CORNERS_ALWAYS,
    TWI_NO_DIAGONALS,
} twi_diagonals;

typedef struct twi_walker {
    const twi_terrain *terrain;
    const uint16_t *extra_costs;
    twi_diagonals diagonals;
} twi_walker;

// The directions in which a step is legal, given those in which the neighbour is open.
TWI_INLINE uint32_t twi_steps_among(uint32_t open, twi_diagonals diagonals) {
    uint32_t beside_vertical = (open & TWI_VERTICALS) << 1 | (open & TWI_VERTICALS) >> 1;
    uint32_t beside_horizontal = (open & TWI_HORIZONTALS) << 3 | (open & TWI_HORIZONTALS) >> 3;
    switch (diagonals) {
    case TWI_BOTH_SIDES_OPEN:
        return open & (TWI_STRAIGHTS | (beside_vertical & beside_horizontal));
    case TWI_ONE_SIDE_OPEN:
        return open & (TWI_STRAIGHTS | beside_vertical | beside_horizontal);
    case TWI_ANY_DIAGONAL:
        return open & (TWI_STRAIGHTS | TWI_DIAGONALS);
    default:
        return open & TWI_STRAIGHTS;
    }
}

// Every step can be taken back, so these are also the directions from which one can arrive.
TWI_INLINE uint32_t twi_legal_steps(const twi_walker *walker, tw_cell cell) {
    uint32_t open = twi_lanes_around(&walker->terrain->open, cell);
    for (uint32_t rest = walker->extra_costs ? open : 0; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        int32_t index = twi_index(walker->terrain, twi_stepped(cell, direction, 1));
        open ^= (uint32_t)(walker->extra_costs[index] == TW_IMPASSABLE) << direction;
    }
    return twi_steps_among(open, walker->diagonals);
}

TWI_INLINE uint32_t twi_entry_cost(const twi_walker *walker, int32_t index) {
    return twi_cost_at(walker->terrain, index) +
           (walker->extra_costs ? walker->extra_costs[index] : 0);
}

// Whether every cell after `from`, up to `to`, is open. They share a row or a column.
TWI_INLINE bool twi_is_straight_open(const twi_lanes *open, tw_cell from, tw_cell to) {
    int32_t steps = abs(to.x - from.x + to.y - from.y);
    const twi_bit_rows *lane = twi_lane(open, twi_direction_towards(from, to));
    return twi_run_after(lane, twi_bit_position(lane, from), steps) == steps;
}

// Where the way that takes its diagonal steps first straightens out.
TWI_INLINE tw_cell twi_bend_between(tw_cell from, tw_cell to) {
    int32_t steps = twi_min(abs(to.x - from.x), abs(to.y - from.y));
    return (tw_cell){from.x + steps * twi_sign(to.x - from.x),
                     from.y + steps * twi_sign(to.y - from.y)};
}

// From an open cell, with no corner cut.
TWI_INLINE bool twi_can_step_diagonally(const twi_lanes *open, tw_cell from, int32_t diagonal) {
    tw_cell step = twi_offset(diagonal);
    const twi_bit_rows *lane = twi_lane(open, twi_direction(step.x, 0));
    uint32_t position = twi_bit_position(lane, from);
    return (twi_bits_from(lane, position) &
            twi_bits_from(lane, position + (uint32_t)(step.y * lane->y_step)) & 3) == 3;
}

// Whether the way that takes its diagonal steps first is open, with no corner cut.
static inline bool twi_is_in_plain_view(const twi_lanes *open, tw_cell from, tw_cell to) {
    tw_cell bend = twi_bend_between(from, to);
    int32_t diagonal = twi_direction_towards(from, bend);
    bool is_open = twi_is_straight_open(open, bend, to);
    for (; is_open && from.x != bend.x; from = twi_stepped(from, diagonal, 1)) {
        is_open = twi_can_step_diagonally(open, from, diagonal);
    }
    return is_open;
}

TWI_INLINE uint32_t twi_step_units(int32_t direction) {
    return twi_is_diagonal(direction) ? TWI_DIAGONAL : TWI_STRAIGHT;
}

// The units between two cells with nothing in the way.
TWI_INLINE uint32_t twi_distance(tw_cell a, tw_cell b, twi_diagonals diagonals) {
    int32_t across = abs(a.x - b.x);
    int32_t down = abs(a.y - b.y);
    int32_t saved = diagonals == TWI_NO_DIAGONALS ? 0 : 2 * TWI_STRAIGHT - TWI_DIAGONAL;
    return (uint32_t)((across + down) * TWI_STRAIGHT - twi_min(across, down) * saved);
}

#endif
