// A guide tells which steps lead to a goal. It is a field over the vertices that it covers: all of
// them, or only the routes of its users and the places where they have been pushed.
//
// One queue both spreads it over newly covered vertices and repairs it after edits, and may be left
// unfinished between steps. See Sven Koenig, Maxim Likhachev and David Furcy, "Lifelong Planning
// A*", 2004. Until the queue is empty a guide may mislead, but is safe to read.
#ifndef TILEWIT_MOVE_CROWD_GUIDE_H
#define TILEWIT_MOVE_CROWD_GUIDE_H

#include "core/heap.h"
#include "move/crowd/graph.h"
#include "move/crowd/table.h"

enum {
    TWI_MOST_WIDENED = 256,
    TWI_GUIDE_PATCHES = 1024,
};

typedef struct twi_guide {
    const twi_graph *graph;
    twi_cost_table costs;
    twi_heap queue; // of the vertices whose cost is not that of their best step
    uint32_t queue_capacity;
    uint32_t goal, users;
    uint32_t progress; // counts the times that a user has come nearer than ever
    bool is_visited;   // scratch, for a pass over the members that sees each guide once
    bool is_broken;    // memory ran out, so the queue lacks a vertex
    uint64_t
        patches[TWI_GUIDE_PATCHES / 64]; // bits, by a hash: the parts of the map that it touches
    struct twi_guide *next;              // with the same goal, on another graph
} twi_guide;

// It covers only its goal. NULL if memory runs out.
twi_guide *twi_guide_create(const twi_graph *graph, uint32_t goal);
void twi_guide_destroy(twi_guide *guide);

// Forgets every cost, which mends a broken guide.
void twi_restart_guide(twi_guide *guide);

// Adds a vertex with a cost, to a table that has room and is not whole.
void twi_put_guide_cost(twi_guide *guide, uint32_t vertex, uint32_t cost);

// These three only queue the work. Widening covers the `count` vertices that are nearest to one.
void twi_cover_vertex(twi_guide *guide, uint32_t vertex);
void twi_widen_guide(twi_guide *guide, uint32_t vertex, uint32_t count);
void twi_review_changes(twi_guide *guide);

// Works through the queue, and returns the nodes spent.
uint64_t twi_repair_guide(twi_guide *guide, uint64_t budget);

TWI_INLINE uint32_t twi_guide_cost(const twi_guide *guide, uint32_t vertex) {
    const uint32_t *cost = twi_held_cost(&guide->costs, vertex);
    return cost ? *cost : TWI_NO_WAY;
}

// The first steps of the cheapest ways from a vertex, which need not be covered.
typedef struct twi_downhill {
    uint32_t cost;
    uint32_t exits; // as bits
    uint32_t link;  // where the exit TWI_BY_LINK leads
} twi_downhill;

// It has no exits if `guide` is NULL.
TWI_INLINE twi_downhill twi_measure_downhill(const twi_guide *guide, uint32_t vertex) {
    twi_downhill slope = {0};
    if (!guide || vertex == guide->goal) {
        return slope;
    }
    slope.cost = TWI_NO_WAY;
    TWI_FOR_EDGES(edge, guide->graph, vertex) {
        uint64_t cost =
            (uint64_t)twi_guide_cost(guide, edge.to) + twi_cost_of_edge(guide->graph, &edge);
        if (cost < slope.cost) {
            slope = (twi_downhill){.cost = (uint32_t)cost};
        }
        if (cost == slope.cost && cost != TWI_NO_WAY) {
            slope.exits |= 1U << edge.exit;
            slope.link = edge.exit == TWI_BY_LINK ? edge.to : 0;
        }
    }
    return slope;
}

// The same. Once a guide is at rest, a slot remembers it, which saves a look at each neighbour's.
TWI_INLINE twi_downhill twi_downhill_at(const twi_guide *guide, uint32_t vertex) {
    if (guide && !guide->costs.whole && guide->queue.count == 0) {
        const twi_cost_slot *slot = twi_slot_for(&guide->costs, vertex);
        if (slot->exits) {
            return (twi_downhill){slot->cost, slot->exits, 0};
        }
    }
    return twi_measure_downhill(guide, vertex);
}

// Where the first of a slope's exits leads.
TWI_INLINE uint32_t twi_first_downhill(const twi_guide *guide, uint32_t vertex,
                                       twi_downhill slope) {
    int32_t exit = twi_lowest_bit(slope.exits);
    return TWI_RARELY(exit == TWI_BY_LINK) ? slope.link : twi_sides_of(guide->graph, vertex)[exit];
}

TWI_INLINE bool twi_leads_downhill(const twi_guide *guide, uint32_t from, uint32_t to) {
    return guide && twi_guide_cost(guide, to) < twi_guide_cost(guide, from);
}

#endif
