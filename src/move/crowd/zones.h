// Whether a way leads from one vertex to another. The grid's regions answer that, unless there are
// one-way links, or diagonal steps that members do not take. Then the graph is cut into zones, each
// joined by sides alone, and a search follows the links from zone to zone.
#ifndef TILEWIT_MOVE_CROWD_ZONES_H
#define TILEWIT_MOVE_CROWD_ZONES_H

#include "move/crowd/graph.h"

typedef struct twi_zone {
    uint32_t end_of_arcs; // they begin where those of the zone before it end
    bool is_reached;
} twi_zone;

// It starts with its graph, and takes no memory until zones are needed.
typedef struct twi_zones {
    const twi_graph *graph;
    bool is_in_use;
    uint32_t version;  // of the graph
    uint32_t *zone_of; // by vertex; 0 if it is closed
    twi_zone *all;     // from 1
    uint32_t *arcs;    // by zone: the others to which it has a link
    uint32_t arc_capacity;
    uint32_t *queue; // the zones that the last search reached, its start first
    uint32_t reached_count;
} twi_zones;

// How some members move: an agent type, with its diagonal steps or without.
typedef struct twi_gait {
    twi_graph graph;
    twi_zones zones;
} twi_gait;

// Catches up with the graph. If that fails, it may be tried again.
tw_status twi_zones_update(twi_zones *zones);
void twi_zones_destroy(twi_zones *zones);

// False if either vertex is closed.
bool twi_has_way_between(twi_zones *zones, uint32_t from, uint32_t to);

// Whether one who has a way to `to` would lose it by taking an edge.
TWI_INLINE bool twi_is_way_lost(twi_zones *zones, const twi_graph_edge *edge, uint32_t to) {
    return TWI_RARELY(edge->exit == TWI_BY_LINK) && zones->is_in_use && to &&
           !twi_has_way_between(zones, edge->to, to);
}

#endif
