// For each goal of a crowd, a guide that tells which steps lead towards it: a field, packed into a
// few bits a vertex.
#ifndef TILEWIT_MOVE_CROWD_GUIDE_H
#define TILEWIT_MOVE_CROWD_GUIDE_H

#include <tilewit/search.h>

#include "move/crowd/graph.h"

typedef struct twi_guide_link {
    uint32_t from, to;
} twi_guide_link;

// On a chessboard whose steps all cost the same, neighbours are exactly one step apart in distance,
// and the colour gives the lowest bit of that; so the second bit is enough to tell downhill from
// uphill. Otherwise a vertex has a bit for each side.
//
// A guide is stale once the graph has changed, and may then mislead, but is safe to read.
typedef struct twi_guide {
    uint8_t *bits;
    uint32_t bits_each; // 1, 4 or 8
    uint32_t goal, vertex_count, users, version;
    uint32_t link_count, link_capacity;
    twi_guide_link *links; // one for each vertex that a link leads down from, in their order
} twi_guide;

typedef struct twi_guides {
    const twi_graph *graph;
    tw_search *search;
    double *field;
    twi_guide **by_goal;
} twi_guides;

// `guides` starts with its graph, and is to be destroyed even if this fails.
tw_status twi_guides_create(twi_guides *guides);
void twi_guides_destroy(twi_guides *guides);

// NULL if memory runs out.
twi_guide *twi_take_guide(twi_guides *guides, uint32_t goal);
void twi_drop_guide(twi_guides *guides, twi_guide *guide);
tw_status twi_refill_guide(twi_guides *guides, twi_guide *guide);

// Where a link leads down from a vertex; 0 if none does, or there is no guide.
uint32_t twi_downhill_link(const twi_guide *guide, uint32_t vertex);

TWI_INLINE uint32_t twi_guide_bits(const twi_guide *guide, uint32_t vertex, uint32_t bits_each) {
    size_t first = (size_t)vertex * bits_each;
    return guide->bits[first / 8] >> first % 8 & ((1U << bits_each) - 1);
}

// The exits that are the first step of a cheapest way, as bits. None without a guide.
TWI_INLINE uint32_t twi_downhill_exits(const twi_graph *graph, const twi_guide *guide,
                                       uint32_t vertex) {
    if (!guide || vertex >= guide->vertex_count) {
        return 0;
    }
    if (guide->bits_each > 1) {
        bool has_link =
            TWI_RARELY(twi_is_linked(graph, vertex)) && twi_downhill_link(guide, vertex);
        return (twi_guide_bits(guide, vertex, guide->bits_each) & graph->facts[vertex].exits) |
               (uint32_t)has_link << TWI_BY_LINK;
    }
    uint32_t uphill = twi_guide_bits(guide, vertex, 1) ^ graph->facts[vertex].colour;
    uint32_t exits = 0;
    for (uint32_t side = 0; side < 4; side++) {
        uint32_t next = twi_sides_of(graph, vertex)[side];
        if (next - 1 < guide->vertex_count - 1) {
            exits |= (twi_guide_bits(guide, next, 1) ^ uphill) << side;
        }
    }
    return exits;
}

// Where the first of some downhill exits leads.
TWI_INLINE uint32_t twi_first_downhill(const twi_graph *graph, const twi_guide *guide,
                                       uint32_t vertex, uint32_t exits) {
    int32_t exit = twi_lowest_bit(exits);
    return TWI_RARELY(exit == TWI_BY_LINK) ? twi_downhill_link(guide, vertex)
                                           : twi_sides_of(graph, vertex)[exit];
}

// For two vertices that an edge joins in one direction at least.
TWI_INLINE bool twi_leads_downhill(const twi_graph *graph, const twi_guide *guide, uint32_t from,
                                   uint32_t to) {
    if (guide && guide->bits_each == 1 && !twi_is_linked(graph, from)) {
        return from < guide->vertex_count && to < guide->vertex_count && graph->facts[to].cost &&
               twi_guide_bits(guide, from, 1) ^ twi_guide_bits(guide, to, 1) ^
                   graph->facts[from].colour;
    }
    for (uint32_t rest = twi_downhill_exits(graph, guide, from); rest; rest &= rest - 1) {
        if (twi_first_downhill(graph, guide, from, rest) == to) {
            return true;
        }
    }
    return false;
}

// At most how much dearer the way to the goal is after a move that does not lead downhill.
uint32_t twi_setback_of_move(const twi_graph *graph, const twi_guide *guide, uint32_t from,
                             uint32_t to);

#endif
