// One path query, checked and under way, and the algorithms that can answer it.
#ifndef TILEWIT_MOVE_PATH_PATH_H
#define TILEWIT_MOVE_PATH_PATH_H

#include "move/path/route.h"
#include "move/path/search.h"
#include "move/path/target.h"

// The mover fits at the start, which is no goal, and the route holds the start.
typedef struct twi_path_job {
    tw_search *search;
    twi_walker walker;
    const twi_mover *mover;
    twi_target target;
    tw_cell from, to;         // `to` is the first of the target's goals
    bool may_fall_short;      // and then wants the nearest cell
    bool wants_nearest;       // even if no budget cuts it short
    bool skips_partial_route; // TW_OUT_OF_BUDGET need not come with a route
    bool rounds_down;
    double tolerance; // as a share, not a percentage
    double turn_cost;
    uint64_t budget, expanded;
    tw_trace *trace;
    void *trace_context;
    twi_route route;
} twi_path_job;

static inline twi_movement twi_movement_of_path(const tw_path_query *query) {
    return (twi_movement){query->agent_type,   query->moves,      query->corners,
                          query->body_size,    query->tile_costs, query->extra_costs,
                          query->closed_exits, query->ends_move,  query->portals,
                          query->portal_count};
}

// As tw_find_path and tw_resume_path, but TW_OUT_OF_BUDGET comes with no route and spends no time
// on one. A search is resumed by the same kind of call that began it.
tw_status twi_find_whole_path(tw_search *search, const tw_path_query *query, tw_route *route);
tw_status twi_resume_whole_path(tw_search *search, uint64_t budget, tw_route *route);

// The status that a query of this version's size has before any search, or TW_OK if it needs one.
// It leaves the scratch space alone.
tw_status twi_judge_path(tw_search *search, const tw_path_query *query);

tw_status twi_run_algorithm(twi_path_job *job, tw_algorithm algorithm);
bool twi_can_run_jps(const twi_path_job *job);

// Each gives TW_OK with the route written, or TW_UNREACHABLE. These take a plain mover to `to`.
tw_status twi_breadth_first(twi_path_job *job);
tw_status twi_dijkstra(twi_path_job *job);
tw_status twi_astar(twi_path_job *job);

// The same on any topology, for a mover that can take every step back and pays for cells alone.
bool twi_suits_astar(const twi_mover *mover);
tw_status twi_astar_on_topology(twi_path_job *job, tw_algorithm algorithm);

// The rest give TW_TOO_LARGE if the scratch runs out of nodes. This needs open cells of one cost.
tw_status twi_shortcut_search(twi_path_job *job); // the goal is not in plain view

// `map` is the mover's. Serves a radius and a budget too, and follows edits made during a pause.
tw_status twi_jump_point_search(twi_path_job *job, const twi_jump_map *map);

// For mixed costs, prepared or not. It serves a budget only with `skips_partial_route`, and then
// follows any edits made while it was paused. TW_TOO_LARGE leaves the query to another search.
bool twi_suits_block_search(const twi_path_job *job);
tw_status twi_block_search(twi_path_job *job);

// Serves every query. Where it gives TW_UNREACHABLE, twi_write_nearest_state may follow.
tw_status twi_state_search(twi_path_job *job, tw_algorithm algorithm);
void twi_write_nearest_state(twi_path_job *job);

tw_status twi_list_range(twi_path_job *job, double most_cost, tw_range_cell *cells,
                         uint32_t capacity, uint32_t *count);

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
