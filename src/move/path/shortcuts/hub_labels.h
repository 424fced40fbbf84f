// Hub labels (Abraham, Delling, Goldberg and Werneck, "Hierarchical Hub Labelings for Shortest
// Paths", 2012). A subgoal's label lists its distances to a few higher subgoals, its hubs, so that
// any two subgoals share a hub on a cheapest way between them.
//
// A cheapest way bends little at a subgoal, and only round its corner. So a label is sorted by the
// bearing on which the way to each hub sets out, and a query reads only the part that lies ahead.
#ifndef TILEWIT_MOVE_PATH_SHORTCUTS_HUB_LABELS_H
#define TILEWIT_MOVE_PATH_SHORTCUTS_HUB_LABELS_H

#include "move/path/shortcuts/subgoals.h"

enum {
    // Bearings go round from the east. An even one is a direction, and an odd one mixes two.
    TWI_NO_BEARING = 16,
    TWI_HUBS_A_BATCH = 4,
    TWI_BATCH_COUNT_BITS = 8,
};

typedef struct twi_hub {
    uint32_t rank, cost;
} twi_hub;

// The first edge of the way to a hub, and the same hub's entry in the label at that edge's end.
typedef struct twi_hub_way {
    uint32_t edge, onward;
} twi_hub_way;

// Each subgoal is also a hub of its own. That entry is numbered by its rank, and leads on to
// itself.
typedef struct twi_hub_labels {
    // By rank and bearing of arrival: a first entry, above a count of batches.
    uint32_t (*parts)[TWI_NO_BEARING + 1];
    twi_hub *hubs;
    twi_hub_way *ways;
    size_t bytes;
} twi_hub_labels;

TWI_INLINE uint32_t twi_bearing(tw_cell from, tw_cell to) {
    // By direction, and by whether the way is steep, diagonal or shallow.
    static const uint8_t bearings[9][3] = {{11, 10, 9}, {12, 12, 12}, {13, 14, 15},
                                           {8, 8, 8},   {16, 16, 16}, {0, 0, 0},
                                           {5, 6, 7},   {4, 4, 4},    {3, 2, 1}};
    return bearings[twi_direction_towards(from, to)]
                   [1 + twi_sign(abs(to.x - from.x) - abs(to.y - from.y))];
}

// TW_TOO_LARGE: they need more than `most_bytes`. To be destroyed even after a failure.
tw_status twi_label_subgoals(twi_hub_labels *made, const twi_subgoal_graph *graph,
                             const twi_terrain *terrain, const tw_allocator *allocator,
                             size_t most_bytes);
void twi_hub_labels_destroy(twi_hub_labels *labels, const tw_allocator *allocator);

#endif
