// A whole field in a bit or two for each open cell. Where every step costs the same and goes both
// ways, neighbours are at most one step apart in distance, so its remainder by 3 tells downhill
// from uphill. On a chessboard they are exactly one apart, and the colour gives the lowest bit, so
// the second bit is enough. After an edit a packing may mislead, but is safe to read.
#ifndef TILEWIT_MOVE_CROWD_PACKING_H
#define TILEWIT_MOVE_CROWD_PACKING_H

#include "move/crowd/graph.h"

typedef struct twi_packing {
    uint8_t *bits; // by seat, or NULL
    uint32_t seat_count;
    uint32_t bits_each; // 1 or 2
} twi_packing;

// Makes room for so many seats. False if memory runs out, which leaves it alone.
bool twi_reserve_packing(twi_packing *packing, const tw_allocator *allocator, uint32_t seat_count,
                         uint32_t bits_each);

// It must have room for the graph's seats. `field` is by cell.
void twi_pack_field(twi_packing *packing, const twi_graph *graph, uint32_t goal,
                    const double *field);

// Whether a packing that was right is still so after the changes that the graph has marked.
bool twi_outlasts_changes(const twi_packing *packing, const twi_graph *graph, uint32_t goal);

// Counts the steps down to the goal. UINT32_MAX if they lead elsewhere.
uint32_t twi_count_packed_steps(const twi_packing *packing, const twi_graph *graph, uint32_t vertex,
                                uint32_t goal);

TWI_INLINE uint32_t twi_bytes_of_packing(uint32_t seat_count, uint32_t bits_each) {
    return (seat_count * bits_each + 7) / 8;
}

TWI_INLINE uint32_t twi_packed_bit(const twi_packing *packing, uint32_t seat) {
    return packing->bits[seat / 8] >> seat % 8 & 1;
}

// Of two bits each; 3 if it knows no way from there.
TWI_INLINE uint32_t twi_packed_remainder(const twi_packing *packing, uint32_t seat) {
    return seat < packing->seat_count ? packing->bits[seat / 4] >> seat % 4 * 2 & 3 : 3;
}

// How many steps longer the way is after a move along an edge: -1, 0 or 1.
TWI_INLINE int32_t twi_packed_rise(const twi_packing *packing, const twi_graph *graph,
                                   uint32_t from, uint32_t to) {
    twi_seat here = graph->seats[from];
    twi_seat there = graph->seats[to];
    if (packing->bits_each == 2) {
        static const int8_t rises[4][4] = {
            {0, 1, -1, 1}, {-1, 0, 1, 1}, {1, -1, 0, 1}, {1, 1, 1, 1}};
        return rises[twi_packed_remainder(packing, here.number)]
                    [twi_packed_remainder(packing, there.number)];
    }
    bool is_downhill =
        here.number < packing->seat_count && there.number < packing->seat_count &&
        twi_packed_bit(packing, here.number) ^ twi_packed_bit(packing, there.number) ^ here.colour;
    return is_downhill ? -1 : 1;
}

// As twi_packed_exits, for two bits each.
uint32_t twi_exits_by_remainders(const twi_packing *packing, const twi_graph *graph,
                                 uint32_t vertex, uint32_t *link);

// Those that lead downhill, as bits, from any vertex but the goal. If TWI_BY_LINK is among them,
// this writes where it leads.
TWI_INLINE uint32_t twi_packed_exits(const twi_packing *packing, const twi_graph *graph,
                                     uint32_t vertex, uint32_t *link) {
    if (packing->bits_each == 2) {
        return twi_exits_by_remainders(packing, graph, vertex, link);
    }
    twi_seat own = graph->seats[vertex];
    if (own.number >= packing->seat_count) {
        return 0;
    }
    uint32_t uphill = twi_packed_bit(packing, own.number) ^ own.colour;
    const uint32_t *sides = twi_sides_of(graph, vertex);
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
