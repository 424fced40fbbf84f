// A contraction hierarchy (Geisberger and others) over an undirected graph. Vertices are taken out
// one at a time, and shortcuts keep the distances among the rest. Afterwards some cheapest way
// between any two vertices only climbs in that order and then only descends.
#ifndef TILEWIT_MOVE_PATH_SHORTCUTS_HIERARCHY_H
#define TILEWIT_MOVE_PATH_SHORTCUTS_HIERARCHY_H

#include <tilewit/base.h>

#define TWI_NO_MIDDLE UINT32_MAX

// No climb costs more, so sums of a few fit in 32 bits.
#define TWI_MOST_CLIMB (1U << 30)

typedef struct twi_arc {
    uint32_t to, cost;
    uint32_t middle; // the vertex that a shortcut passes over
} twi_arc;

typedef struct twi_vertex {
    uint32_t place; // for the caller
    uint32_t first_arc, arc_count, arc_capacity;
    uint32_t depth; // the most arcs in a climb that ends here
    uint32_t climb; // the cost of the dearest such climb
    uint32_t rank;  // its place in the order
} twi_vertex;

typedef struct twi_hierarchy {
    const tw_allocator *allocator;
    twi_vertex *vertices;
    twi_arc *arcs;
    uint32_t *order; // the vertices by rank
    uint32_t vertex_count, arcs_used, arc_capacity;
    int64_t work_left;
    tw_status status; // the first failure; after one, every call does nothing
} twi_hierarchy;

// To be destroyed even if its status tells of a failure.
twi_hierarchy twi_hierarchy_create(uint32_t vertex_count, const tw_allocator *allocator);
void twi_hierarchy_destroy(twi_hierarchy *graph);

// Takes from the work allowed, some seconds' worth in all. False if the graph has failed.
bool twi_hierarchy_spend(twi_hierarchy *graph, uint64_t work);

// The caller adds each arc from both of its ends.
void twi_hierarchy_add_arc(twi_hierarchy *graph, uint32_t from, twi_arc arc);

// Ranks the vertices, and leaves each with its arcs to those of higher rank.
void twi_hierarchy_contract(twi_hierarchy *graph);

static inline twi_arc *twi_arcs_of(const twi_hierarchy *graph, uint32_t vertex) {
    return graph->arcs + graph->vertices[vertex].first_arc;
}

// The place, among a vertex's arcs, of the one that leads to `to`; their count if none does.
uint32_t twi_find_arc(const twi_hierarchy *graph, uint32_t vertex, uint32_t to);

#endif
