// A guide tells which steps lead to a goal. It has one of three forms: a whole field of costs, a
// packed field, or costs for the routes of its users and the places where they have been pushed.
// Routes have a fixed room. One that does not fit ends at a waypoint, whose cost is taken on trust.
//
// One queue both spreads it over newly covered vertices and repairs it after edits, and may be left
// unfinished between steps. See Sven Koenig, Maxim Likhachev and David Furcy, "Lifelong Planning
// A*", 2004. Until the queue is empty a guide may mislead, but is safe to read.
#ifndef TILEWIT_MOVE_CROWD_GUIDE_H
#define TILEWIT_MOVE_CROWD_GUIDE_H

#include "core/heap.h"
#include "move/crowd/packing.h"
#include "move/crowd/table.h"

enum {
    TWI_MOST_WIDENED = 128,
    TWI_USERS_FOR_WHOLE = 16, // so many routes cost about as much as a field
    TWI_GUIDE_PATCHES = 1024,
};

typedef struct twi_guide {
    const twi_graph *graph;
    twi_packing packing; // if it has bits, there are no costs
    uint32_t goal;
    bool is_visited;    // scratch, for a pass over the members that sees each guide once
    bool is_stale;      // a packing that an edit has spoilt, or a whole field whose queue ran out
    bool has_waypoints; // or had
    uint32_t progress;  // counts the times that a user has come nearer than ever
    uint32_t users;
    twi_cost_table costs;
    twi_heap queue; // of the vertices whose cost is not that of their best step
    uint32_t queue_capacity;
    uint64_t
        patches[TWI_GUIDE_PATCHES / 64]; // bits, by a hash: the parts of the map that it touches
    struct twi_guide *next;              // with the same goal, on another graph
} twi_guide;

// It has no form yet. NULL if memory runs out.
twi_guide *twi_guide_create(const twi_graph *graph, uint32_t goal);
void twi_guide_destroy(twi_guide *guide);

// Gives it the form of routes, with room for `count` vertices at least. False if memory runs out.
bool twi_reserve_routes(twi_guide *guide, uint32_t count);

void twi_release_packing(twi_guide *guide);

// Forgets every cost of a whole field, and queues the work of finding them.
void twi_restart_guide(twi_guide *guide);

// These four are for routes, and all but the first do nothing where there is no room. An emptied
// guide covers only its goal.
void twi_empty_guide(twi_guide *guide);
void twi_put_guide_cost(twi_guide *guide, uint32_t vertex, uint32_t cost, bool is_waypoint);
void twi_put_waypoint(twi_guide *guide, uint32_t vertex, uint32_t cost);
void twi_drop_waypoint(twi_guide *guide, uint32_t vertex);

TWI_INLINE bool twi_has_routes(const twi_guide *guide) {
    return guide->costs.slots != NULL;
}

// How many more vertices its routes can cover.
TWI_INLINE uint32_t twi_room_in_guide(const twi_guide *guide) {
    return guide->costs.capacity / 2 - guide->costs.count;
}

// The vertices that one user's way may take, so that each user has room for a jam as well.
TWI_INLINE uint32_t twi_share_of_guide(const twi_guide *guide) {
    uint32_t each = guide->costs.capacity / 2 / guide->users;
    return each > TWI_MOST_WIDENED + 4 ? each - TWI_MOST_WIDENED - 1 : 3;
}

// These three only queue the work. Widening covers the `count` vertices that are nearest to one.
void twi_cover_vertex(twi_guide *guide, uint32_t vertex);
void twi_widen_guide(twi_guide *guide, uint32_t vertex, uint32_t count);
void twi_review_changes(twi_guide *guide);

// Works through the queue, and returns the nodes spent.
uint64_t twi_repair_guide(twi_guide *guide, uint64_t budget);

// A packed guide counts the steps, which is slow far from its goal.
TWI_INLINE uint32_t twi_guide_cost(const twi_guide *guide, uint32_t vertex) {
    if (guide->packing.bits) {
        return twi_count_packed_steps(&guide->packing, guide->graph, vertex, guide->goal);
    }
    const uint32_t *cost = twi_held_cost(&guide->costs, vertex);
    return cost ? *cost : TWI_NO_WAY;
}

// The first steps of the cheapest ways from a vertex, which need not be covered.
typedef struct twi_downhill {
    uint32_t cost;  // 0 from a packed guide
    uint32_t exits; // as bits
    uint32_t link;  // where the exit TWI_BY_LINK leads
} twi_downhill;

// It has no exits if `guide` is NULL. Not for a packed guide.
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

// For any guide. Once routes are at rest, a slot remembers it, which saves a look at the
// neighbours.
TWI_INLINE twi_downhill twi_downhill_at(const twi_guide *guide, uint32_t vertex) {
    if (guide && guide->packing.bits && vertex != guide->goal) {
        uint32_t link = 0;
        uint32_t exits = twi_packed_exits(&guide->packing, guide->graph, vertex, &link);
        return (twi_downhill){0, exits, link};
    }
    if (guide && twi_has_routes(guide) && guide->queue.count == 0) {
        const twi_cost_slot *slot = twi_slot_for(&guide->costs, vertex);
        if (slot->exits && !slot->is_waypoint) {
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

// Of a vertex that need not be covered.
TWI_INLINE uint32_t twi_cost_from(const twi_guide *guide, uint32_t vertex) {
    return guide->packing.bits ? twi_guide_cost(guide, vertex)
                               : twi_downhill_at(guide, vertex).cost;
}

// For two vertices that an edge joins.
TWI_INLINE bool twi_leads_downhill(const twi_guide *guide, uint32_t from, uint32_t to) {
    if (guide && guide->packing.bits) {
        return guide->graph->facts[to].cost &&
               twi_packed_rise(&guide->packing, guide->graph, from, to) < 0;
    }
    return guide && twi_guide_cost(guide, to) < twi_guide_cost(guide, from);
}

#endif
