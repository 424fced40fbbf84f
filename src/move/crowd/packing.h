// A whole field in one bit for each open cell. On a chessboard, neighbours are exactly one step
// apart in distance, and the colour gives the lowest bit of that. So the second bit is enough to
// tell downhill from uphill. After an edit it may mislead, but is safe to read.
#ifndef TILEWIT_MOVE_CROWD_PACKING_H
#define TILEWIT_MOVE_CROWD_PACKING_H

#include "move/crowd/graph.h"

typedef struct twi_packing {
    uint8_t *bits; // by seat, or NULL
    uint32_t seat_count;
} twi_packing;

// Makes room for so many seats. False if memory runs out, which leaves it alone.
bool twi_reserve_packing(twi_packing *packing, const tw_allocator *allocator, uint32_t seat_count);

// It must have room for the graph's seats. `field` is by cell.
void twi_pack_field(twi_packing *packing, const twi_graph *graph, uint32_t goal,
                    const double *field);

// Whether a packing that was right is still so after the changes that the graph has marked.
bool twi_outlasts_changes(const twi_packing *packing, const twi_graph *graph, uint32_t goal);

// Counts the steps down to the goal. UINT32_MAX if they lead elsewhere.
uint32_t twi_count_packed_steps(const twi_packing *packing, const twi_graph *graph, uint32_t vertex,
                                uint32_t goal);

TWI_INLINE uint32_t twi_packed_bit(const twi_packing *packing, uint32_t seat) {
    return packing->bits[seat / 8] >> seat % 8 & 1;
}

// Those that lead downhill, as bits, from any vertex but the goal.
TWI_INLINE uint32_t twi_packed_exits(const twi_packing *packing, const twi_graph *graph,
                                     uint32_t vertex) {
    twi_seat own = graph->seats[vertex];
    if (own.number >= packing->seat_count) {
        return 0;
    }
    uint32_t uphill = twi_packed_bit(packing, own.number) ^ own.colour;
    const uint32_t *sides = graph->sides + (size_t)vertex * 4;
    uint32_t exits = 0;
    for (uint32_t side = 0; side < 4; side++) {
        uint32_t seat = graph->seats[sides[side]].number;
        if (seat < packing->seat_count) {
            exits |= (twi_packed_bit(packing, seat) ^ uphill) << side;
        }
    }
    return exits & graph->facts[vertex].exits;
}

#endif
