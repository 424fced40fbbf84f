// Subgoals (Uras, Koenig and Hernández) are the open cells at the outer corners of walls. Some
// cheapest way between any two cells bends only at subgoals, and between two bends it crosses a
// parallelogram of plain cells: open ones that are not subgoals.
#ifndef TILEWIT_MOVE_PATH_SHORTCUTS_SUBGOALS_H
#define TILEWIT_MOVE_PATH_SHORTCUTS_SUBGOALS_H

#include "move/path/route.h"
#include "move/path/search.h"
#include "move/path/shortcuts/hierarchy.h"

// What a cell that is no subgoal has in place of a rank.
#define TWI_PLAIN_CELL (UINT32_MAX - 1)
#define TWI_WALL_CELL UINT32_MAX

#define TWI_NO_DISTANCE (1U << 31)

// An edge leads up, to a subgoal of higher rank.
typedef struct twi_edge {
    uint32_t to, cost;
} twi_edge;

typedef struct twi_subgoal {
    uint32_t place;      // its cell, packed
    uint32_t first_edge; // its edges end where the next subgoal's begin
} twi_subgoal;

// The subgoals in a contraction hierarchy, numbered by rank, with each edge spelled out in steps.
typedef struct twi_subgoal_graph {
    uint32_t *ranks; // by cell
    twi_subgoal *subgoals;
    twi_edge *edges;
    uint32_t *first_strides; // by edge; its strides end where the next edge's begin
    twi_stride *strides;
    uint32_t subgoal_count;
} twi_subgoal_graph;

TWI_INLINE tw_cell twi_subgoal_cell(const twi_subgoal_graph *graph, uint32_t rank) {
    return twi_unpack(graph->subgoals[rank].place);
}

TWI_INLINE void twi_write_edge(const twi_subgoal_graph *graph, twi_route *route, uint32_t edge,
                               bool is_backwards, uint32_t cost) {
    const uint32_t *bounds = &graph->first_strides[edge];
    twi_route_add_strides(route, graph->strides + bounds[0], bounds[1] - bounds[0], is_backwards,
                          cost);
}

// Makes `graph`, with a vertex for each subgoal and an arc across each such parallelogram. Writes
// each cell's vertex, or what it has in place of one, into `vertices`. The graph's status tells of
// any failure.
void twi_join_subgoals(const twi_terrain *terrain, const tw_allocator *allocator,
                       uint32_t *vertices, twi_hierarchy *graph);

#endif
