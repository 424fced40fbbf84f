// What a crowd walks on: the open cells as the numbered vertices of a graph.
#ifndef TILEWIT_MOVE_CROWD_GRAPH_H
#define TILEWIT_MOVE_CROWD_GRAPH_H

#include <tilewit/search.h>

#include "core/bits.h"

// Vertex 0 is none. A vertex keeps its number when its cell is closed. Sides are north, west, east
// and south, so the one opposite is 3 - side.
typedef struct twi_vertex_sides {
    uint32_t sides[4]; // the open neighbours
} twi_vertex_sides;

typedef struct twi_vertex_facts {
    uint32_t cell;
    uint16_t cost;  // 0 if it is closed
    uint8_t colour; // as on a chessboard
    uint8_t degree;
} twi_vertex_facts;

typedef struct twi_graph {
    const tw_grid *grid;
    tw_allocator allocator;
    tw_search *search;
    double *field;
    uint32_t *vertex_at; // by cell
    twi_vertex_sides *vertices;
    twi_vertex_facts *facts;
    struct twi_guide **guide_to; // by vertex
    uint32_t vertex_count, version;
    uint64_t edit_count;
} twi_graph;

// `graph` starts with its grid and allocator, and is to be destroyed even if this fails.
tw_status twi_graph_create(twi_graph *graph);
void twi_graph_destroy(twi_graph *graph);

// Catches up with the grid. If a cell has changed, `version` does, and every guide is stale.
void twi_graph_update(twi_graph *graph);

tw_cell twi_cell_of_vertex(const twi_graph *graph, uint32_t vertex);

#endif
