// A tree of cheapest ways that grows over many frames and never begins again. Grown from the goals,
// it serves any number of starts: Reverse Resumable A* (David Silver, "Cooperative Pathfinding",
// 2005). Grown from one start, it serves a request that edits keep from finishing.
//
// An edit can add branches but never reopens the closed part, so the work has a bound. In return, a
// way may be dearer than the cheapest, or blocked by the time it is written.
#ifndef TILEWIT_MOVE_PATH_QUEUE_PATH_TREE_H
#define TILEWIT_MOVE_PATH_QUEUE_PATH_TREE_H

#include "move/path/heuristic.h"
#include "move/path/queue/request.h"

// Its nodes are in a search's scratch space.
typedef struct twi_path_tree {
    tw_search *search;
    bool is_from_goals, is_exhausted;
    uint32_t headings; // nodes a cell
    uint64_t turn_units;
    int32_t key_shift;
    twi_heuristic heuristic;
    tw_cell centre; // of the starts
    twi_target starts;
    uint32_t seed_goal; // the next cell to try as a root: its goal, and its offset from that
    tw_cell seed_offset;
    uint32_t node_count, goal_node, nearest_node;
    int64_t nearest_gap;
    uint64_t first_edit, edits_seen;
    uint32_t nodes_at_rescan;
    bool has_missed_edits;

    // Set anew by each call, as the grid and the request may have changed.
    twi_mover mover;
    twi_target target;
} twi_path_tree;

// Nodes a cell that the search must have room for.
static inline uint32_t twi_headings_of(const tw_path_query *query) {
    return query->turn_cost > 0 ? 9 : 1;
}

// The request's stage says from which end it grows.
void twi_begin_path_tree(twi_path_tree *tree, tw_search *search, const twi_request *request);

// Grows the tree until it can answer a request, and takes the nodes from `budget`. Gives
// TW_OUT_OF_BUDGET, TW_UNREACHABLE, or TW_OK or TW_NEAREST with the request's route and `is_cut`.
// `steps` is set to the steps written.
tw_status twi_grow_path_tree(twi_path_tree *tree, twi_request *request, uint64_t *budget,
                             uint32_t *steps);

#endif
