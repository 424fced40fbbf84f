// What one kind of member walks on: the cells as vertices, joined by its steps and by the grid's
// links.
#ifndef TILEWIT_MOVE_CROWD_GRAPH_H
#define TILEWIT_MOVE_CROWD_GRAPH_H

#include "world/grid.h"

// The exits of a vertex are its sides, in the order of their directions, and then all its links.
// For a member with 8 moves, the four corners count as sides.
enum {
    TWI_MOST_VERTEX_SIDES = 8,
    TWI_BY_LINK = TWI_MOST_VERTEX_SIDES,
    TWI_STEP_COSTS = 2 << TWI_BY_LINK, // a flag beside the exits: some may have costs of their own
};

// What an update has found about the edges that leave a vertex.
enum {
    TWI_DUE = 1, // to be read again
    TWI_CHANGED = 2,
    TWI_OPENED = 4,    // there may be a new one
    TWI_CHEAPENED = 8, // a way through the vertex may cost less
};

// No edge leads to a closed vertex, but its sides still lead out.
typedef struct twi_vertex_facts {
    uint16_t cost;  // 0 if it is closed
    uint16_t exits; // as bits; TWI_BY_LINK is set wherever a link ends, even one that is of no use
} twi_vertex_facts;

// Every vertex that has ever been open has a number from 1, so that walls take no room in a
// packing.
typedef struct twi_seat {
    uint32_t colour : 1; // on a chessboard
    uint32_t number : 31;
} twi_seat;

typedef struct twi_graph {
    const tw_grid *grid;
    const tw_allocator *allocator;
    uint32_t agent_type;
    bool has_diagonals;
    bool has_exact_regions; // two vertices with one label have a way from each to the other
    uint32_t packed_bits;   // that a packed field needs for a vertex; 0 if steps differ
    twi_mover mover;
    twi_topology metric; // the grid's, with units so coarse that a way's cost fits 32 bits
    uint32_t side_count;
    int32_t directions[TWI_MOST_VERTEX_SIDES];
    uint32_t lengths[TWI_MOST_VERTEX_SIDES];
    uint32_t *sides; // by vertex, then by side: the neighbours, open or not
    twi_vertex_facts *facts;
    twi_seat *seats;  // by vertex; NULL with 8 moves
    uint32_t *seated; // the vertices, by seat
    uint32_t seat_count;
    uint8_t *marks;   // by vertex
    uint32_t *marked; // the vertices that have any
    uint32_t marked_count, vertex_count, open_count, version;
    uint64_t edit_count;
} twi_graph;

// `graph` starts with its first four fields, and is to be destroyed even if this fails.
tw_status twi_graph_create(twi_graph *graph);
void twi_graph_destroy(twi_graph *graph);

// Catches up with the grid, which must be done before any edge is read, and marks what has changed.
// `edit_count` is how many edits there have been since the marks were cleared.
void twi_graph_update(twi_graph *graph, uint64_t edit_count);
void twi_mark_vertex(twi_graph *graph, uint32_t vertex, uint32_t marks);
void twi_unmark_graph(twi_graph *graph);

// The parts of an update. A vertex is read with a mover that was made after the last edit.
tw_status twi_read_graph_mover(twi_graph *graph);
twi_vertex_facts twi_read_vertex(const twi_graph *graph, uint32_t vertex);
void twi_set_vertex(twi_graph *graph, uint32_t vertex, twi_vertex_facts facts);

// Gives a vertex the next seat, unless it has one.
void twi_seat_vertex(twi_graph *graph, uint32_t vertex);

// Vertex 0 is none.
TWI_INLINE uint32_t twi_vertex_at(const tw_grid *grid, tw_cell cell) {
    return (uint32_t)twi_index(&grid->terrain, cell) + 1;
}

TWI_INLINE tw_cell twi_cell_of_vertex(const tw_grid *grid, uint32_t vertex) {
    return twi_cell_at(&grid->terrain, (int32_t)vertex - 1);
}

TWI_INLINE uint32_t twi_side_exits(const twi_graph *graph, uint32_t vertex) {
    return graph->facts[vertex].exits % (1U << TWI_BY_LINK);
}

TWI_INLINE const uint32_t *twi_sides_of(const twi_graph *graph, uint32_t vertex) {
    return graph->sides + (size_t)vertex * graph->side_count;
}

TWI_INLINE bool twi_is_linked(const twi_graph *graph, uint32_t vertex) {
    return graph->facts[vertex].exits >> TWI_BY_LINK & 1;
}

// Links are read from the grid as they are needed, so any number may meet at a vertex.
typedef struct twi_link_edge {
    uint32_t to, cost; // `to` is 0 past the last
    uint32_t next_end;
} twi_link_edge;

// The one after `last`, which is all zeros at first.
twi_link_edge twi_next_link_edge(const twi_graph *graph, uint32_t from, twi_link_edge last);

// One of a vertex's edges. Several may lead to one vertex.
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
#define TWI_FOR_EDGES(edge, graph, vertex)                                                   \
    for (twi_graph_edge edge = {.from = (vertex),                                            \
                               .exits_left = (graph)->facts[vertex].exits % TWI_STEP_COSTS}; \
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
    return TWI_RARELY(graph->facts[edge->from].exits & TWI_STEP_COSTS)
               ? twi_cost_across_side(graph, edge->from, edge->exit)
               : graph->facts[edge->to].cost * graph->lengths[edge->exit];
}

// No way between the cells costs less.
uint32_t twi_least_cost_between(const twi_graph *graph, tw_cell from, tw_cell to);

// Whether a vertex is in a doorway or a corridor, one cell wide.
bool twi_is_narrow(const twi_graph *graph, uint32_t vertex);

#endif
