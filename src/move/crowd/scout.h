// Finds which vertices a guide should cover for one more start: an A* search from there that ends
// on what the guide already knows. It may be spread over many steps. Edits meanwhile can only make
// it choose poorly, since the guide works out its own costs.
#ifndef TILEWIT_MOVE_CROWD_SCOUT_H
#define TILEWIT_MOVE_CROWD_SCOUT_H

#include "move/crowd/guide.h"

typedef struct twi_scout_node {
    uint32_t vertex, cost, parent;
} twi_scout_node;

// It starts as zeros.
typedef struct twi_scout {
    twi_guide *guide;      // NULL between searches
    uint32_t *node_at;     // by vertex
    twi_scout_node *nodes; // from 1
    twi_heap queue;
    uint32_t node_count, most_nodes;
    uint32_t best_node, best_cost; // where the cheapest way so far joins the guide
    bool takes_any_way;
} twi_scout;

// Takes all the memory that it will ever have. False if that runs out.
bool twi_reserve_scout(twi_scout *scout, const twi_graph *graph);
void twi_scout_destroy(twi_scout *scout, const tw_allocator *allocator);

void twi_begin_scouting(twi_scout *scout, twi_guide *guide, uint32_t start, bool takes_any_way);

// Takes what it spends from `budget`. TW_OUT_OF_BUDGET: call again. TW_TOO_LARGE: it has run out
// of nodes. On TW_OK, `best_node` is 0 if there is no way.
tw_status twi_go_on_scouting(twi_scout *scout, uint64_t *budget);

#endif
