// For each goal of a crowd, a guide that tells which steps lead towards it.
#ifndef TILEWIT_MOVE_CROWD_GUIDE_H
#define TILEWIT_MOVE_CROWD_GUIDE_H

#include "move/crowd/graph.h"

// Where all cells cost the same, neighbours are exactly one step apart in distance, and the colour
// gives the lowest bit of that; so the second bit is enough to tell downhill from uphill. Otherwise
// a vertex has a bit for each side.
typedef struct twi_guide {
    uint8_t *bits;
    uint32_t goal, vertex_count, users, version;
    bool is_by_side;
} twi_guide;

// NULL if memory runs out.
twi_guide *twi_take_guide(twi_graph *graph, uint32_t goal);
void twi_drop_guide(twi_graph *graph, twi_guide *guide);
tw_status twi_refill_guide(twi_graph *graph, twi_guide *guide);

TWI_INLINE uint32_t twi_guide_bit(const twi_guide *guide, uint32_t vertex) {
    return guide->bits[vertex / 8] >> vertex % 8 & 1;
}

// The sides that are the first step of a cheapest way, as bits. None without a guide.
TWI_INLINE uint32_t twi_downhill_sides(const twi_graph *graph, const twi_guide *guide,
                                       uint32_t vertex) {
    if (!guide || vertex >= guide->vertex_count) {
        return 0;
    }
    uint32_t marks = guide->is_by_side ? guide->bits[vertex / 2] >> vertex % 2 * 4 : 0;
    uint32_t uphill =
        guide->is_by_side ? 0 : twi_guide_bit(guide, vertex) ^ graph->facts[vertex].colour;
    uint32_t sides = 0;
    for (uint32_t side = 0; side < 4; side++) {
        uint32_t next = graph->vertices[vertex].sides[side];
        if (next - 1 < guide->vertex_count - 1) {
            sides |= (guide->is_by_side ? marks >> side & 1 : twi_guide_bit(guide, next) ^ uphill)
                     << side;
        }
    }
    return sides;
}

#endif
