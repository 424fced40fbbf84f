// What a crowd walks on: the open cells as numbered spots, and for each goal a guide that tells
// which steps lead towards it.
#ifndef TILEWIT_MOVE_CROWD_FLOOR_H
#define TILEWIT_MOVE_CROWD_FLOOR_H

#include <tilewit/search.h>

#include "core/bits.h"

// Spot 0 is none. A spot keeps its number when its cell is closed. Sides are north, west, east and
// south, so the one opposite is 3 - side.
typedef struct twi_floor_spot {
    uint32_t sides[4]; // the open neighbours
} twi_floor_spot;

typedef struct twi_spot_facts {
    uint32_t cell;
    uint16_t cost;  // 0 if it is closed
    uint8_t colour; // as on a chessboard
    uint8_t degree;
} twi_spot_facts;

// Where all cells cost the same, neighbours are exactly one step apart in distance, and the colour
// gives the lowest bit of that; so the second bit is enough to tell downhill from uphill. Otherwise
// a spot has a bit for each side.
typedef struct twi_guide {
    uint8_t *bits;
    uint32_t goal, spot_count, users, version;
    bool is_by_side;
} twi_guide;

typedef struct twi_floor {
    const tw_grid *grid;
    tw_allocator allocator;
    tw_search *search;
    double *field;
    uint32_t *spot_at; // by cell
    twi_floor_spot *spots;
    twi_spot_facts *facts;
    twi_guide **guide_to; // by spot
    uint32_t spot_count, version;
    uint64_t edit_count;
} twi_floor;

// `floor` starts with its grid and allocator, and is to be destroyed even if this fails.
tw_status twi_floor_create(twi_floor *floor);
void twi_floor_destroy(twi_floor *floor);

// Catches up with the grid. If a cell has changed, `version` does, and every guide is stale.
void twi_floor_update(twi_floor *floor);

tw_cell twi_cell_of_spot(const twi_floor *floor, uint32_t spot);

// NULL if memory runs out.
twi_guide *twi_take_guide(twi_floor *floor, uint32_t goal);
void twi_drop_guide(twi_floor *floor, twi_guide *guide);
tw_status twi_refill_guide(twi_floor *floor, twi_guide *guide);

TWI_INLINE uint32_t twi_guide_bit(const twi_guide *guide, uint32_t spot) {
    return guide->bits[spot / 8] >> spot % 8 & 1;
}

// The sides that are the first step of a cheapest way, as bits. None without a guide.
TWI_INLINE uint32_t twi_downhill_sides(const twi_floor *floor, const twi_guide *guide,
                                       uint32_t spot) {
    if (!guide || spot >= guide->spot_count) {
        return 0;
    }
    uint32_t marks = guide->is_by_side ? guide->bits[spot / 2] >> spot % 2 * 4 : 0;
    uint32_t uphill =
        guide->is_by_side ? 0 : twi_guide_bit(guide, spot) ^ floor->facts[spot].colour;
    uint32_t sides = 0;
    for (uint32_t side = 0; side < 4; side++) {
        uint32_t next = floor->spots[spot].sides[side];
        if (next - 1 < guide->spot_count - 1) {
            sides |= (guide->is_by_side ? marks >> side & 1 : twi_guide_bit(guide, next) ^ uphill)
                     << side;
        }
    }
    return sides;
}

#endif
