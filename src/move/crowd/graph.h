// What a crowd walks on: the open cells as numbered vertices, joined by their sides and by the
// grid's links.
#ifndef TILEWIT_MOVE_CROWD_GRAPH_H
#define TILEWIT_MOVE_CROWD_GRAPH_H

#include "world/grid.h"

// The exits of a vertex are its sides, in the order of their directions, and then all its links.
enum {
    TWI_HEX_SIDE_COUNT = 6,
    TWI_BY_LINK = TWI_HEX_SIDE_COUNT,
};

// Vertex 0 is none. A vertex keeps its number when its cell is closed. Then no edge leads to it,
// but its sides still lead out.
typedef struct twi_vertex_facts {
    uint32_t cell;
    uint16_t cost;   // 0 if it is closed
    uint8_t exits;   // as bits; TWI_BY_LINK is set wherever a link ends, even one that is of no use
    bool colour : 1; // as on a chessboard
    bool has_step_costs : 1;
} twi_vertex_facts;

typedef struct twi_graph {
    const tw_grid *grid;
    tw_allocator allocator;
    uint32_t agent_type;
    twi_mover mover;        // with no diagonal steps
    bool has_exact_regions; // two vertices with one label have a way from each to the other
    bool is_chessboard;     // every edge joins two colours
    uint32_t side_count;
    int32_t directions[TWI_HEX_SIDE_COUNT];
    uint32_t *vertex_at; // by cell
    uint32_t *sides;     // by vertex, then by side: the open neighbours, each only once
    twi_vertex_facts *facts;
    uint32_t vertex_count, version;
    uint64_t edit_count;
} twi_graph;

// `graph` starts with its grid, allocator and agent type, and is to be destroyed even if this
// fails.
tw_status twi_graph_create(twi_graph *graph);
void twi_graph_destroy(twi_graph *graph);

// Catches up with the grid, which must be done before any edge is read. If an edge or a cost has
// changed, `version` does.
void twi_graph_update(twi_graph *graph);

tw_cell twi_cell_of_vertex(const twi_graph *graph, uint32_t vertex);

TWI_INLINE const uint32_t *twi_sides_of(const twi_graph *graph, uint32_t vertex) {
    return graph->sides + (size_t)vertex * graph->side_count;
}

TWI_INLINE bool twi_is_linked(const twi_graph *graph, uint32_t vertex) {
    return graph->facts[vertex].exits >> TWI_BY_LINK;
}

// Links are read from the grid as they are needed, so any number may meet at a vertex.
typedef struct twi_link_edge {
    uint32_t to, cost; // `to` is 0 past the last
    uint32_t next_end;
} twi_link_edge;

// The one after `last`, which is all zeros at first.
twi_link_edge twi_next_link_edge(const twi_graph *graph, uint32_t from, twi_link_edge last);

// One of a vertex's edges. A link may lead where a side or another link does.
typedef struct twi_graph_edge {
    uint32_t from, to;
    uint32_t exit, exits_left;
    twi_link_edge link;
} twi_graph_edge;

TWI_INLINE bool twi_next_graph_edge(const twi_graph *graph, twi_graph_edge *edge) {
    if (!edge->exits_left) {
        return false;
    }
    edge->exit = (uint32_t)twi_lowest_bit(edge->exits_left);
    if (TWI_RARELY(edge->exit == TWI_BY_LINK)) {
        edge->link = twi_next_link_edge(graph, edge->from, edge->link);
        edge->to = edge->link.to;
        return edge->to != 0;
    }
    edge->exits_left &= edge->exits_left - 1;
    edge->to = twi_sides_of(graph, edge->from)[edge->exit];
    return true;
}

// Runs the statement after it for each edge that leaves a vertex.
#define TWI_FOR_EDGES(edge, graph, vertex)                                                     \
    for (twi_graph_edge edge = {.from = (vertex), .exits_left = (graph)->facts[vertex].exits}; \
         twi_next_graph_edge(graph, &(edge));)

TWI_INLINE bool twi_has_edge(const twi_graph *graph, uint32_t from, uint32_t to) {
    TWI_FOR_EDGES(edge, graph, from) {
        if (edge.to == to) {
            return true;
        }
    }
    return false;
}

uint32_t twi_cost_across_side(const twi_graph *graph, uint32_t from, uint32_t side);

TWI_INLINE uint32_t twi_cost_of_edge(const twi_graph *graph, const twi_graph_edge *edge) {
    if (TWI_RARELY(edge->exit == TWI_BY_LINK)) {
        return edge->link.cost;
    }
    return TWI_RARELY(graph->facts[edge->from].has_step_costs)
               ? twi_cost_across_side(graph, edge->from, edge->exit)
               : graph->facts[edge->to].cost;
}

// Of the cheapest edge from one vertex to another, or 0 if there is none.
uint32_t twi_cheapest_edge(const twi_graph *graph, uint32_t from, uint32_t to);

// The same, for two vertices that an edge joins in one direction at least.
TWI_INLINE uint32_t twi_cost_of_move(const twi_graph *graph, uint32_t from, uint32_t to) {
    return TWI_RARELY(twi_is_linked(graph, from) || graph->facts[from].has_step_costs)
               ? twi_cheapest_edge(graph, from, to)
               : graph->facts[to].cost;
}

#endif
