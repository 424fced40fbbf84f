// One path query, checked and under way, and the algorithms that can answer it.
#ifndef TILEWIT_MOVE_PATH_H
#define TILEWIT_MOVE_PATH_H

#include <tilewit/path.h>

#include "move/route.h"
#include "move/search.h"

// Both ends are open, and the route holds the start.
typedef struct twi_path_job {
    tw_search *search;
    twi_walker walker;
    tw_cell from, to;
    uint64_t budget, expanded;
    tw_trace *trace;
    void *trace_context;
    twi_route route;
} twi_path_job;

// Each gives TW_OK with the route written, TW_UNREACHABLE or TW_OUT_OF_BUDGET.
tw_status twi_breadth_first(twi_path_job *job);
tw_status twi_dijkstra(twi_path_job *job);
tw_status twi_astar(twi_path_job *job);

// These need open cells of one cost, and give TW_TOO_LARGE if the scratch runs out of nodes.
tw_status twi_jump_point_search(twi_path_job *job);
tw_status twi_shortcut_search(twi_path_job *job); // the goal is not in plain view

// Counts one more expansion, unless the budget is spent.
TWI_INLINE bool twi_may_expand(twi_path_job *job) {
    if (job->expanded == job->budget) {
        return false;
    }
    job->expanded++;
    return true;
}

// The cost and the estimate are in units.
void twi_trace_path(const twi_path_job *job, tw_trace_kind kind, tw_cell cell, tw_cell parent,
                    uint64_t cost, uint64_t estimate);

#endif
