// libtcod's searches on the same cells as ours, with the same rules: no corner is cut, and a step
// costs what the cell entered costs.
#ifndef BENCH_PEER_H
#define BENCH_PEER_H

#include "support/measure.h"

typedef struct peer peer;

// `moves` is 4 or 8.
peer *peer_create(const tw_grid *grid, int32_t moves);
void peer_destroy(peer *searches);

// Runs A*, which also lists the route. False if there is none.
bool peer_find_path(peer *searches, tw_cell from, tw_cell to);

// Runs Dijkstra's search over the whole map.
void peer_fill_field(peer *searches, tw_cell goal);

// Negative where the goal cannot be reached. libtcod takes √2 as 1.41.
double peer_field_cost(peer *searches, tw_cell cell);

#endif
