// The cheapest way from one cell to another.
//
//     tw_cell cells[256];
//     tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = 256};
//     tw_path_query query = {TW_SIZED(tw_path_query), .from = guard, .to = player};
//     tw_find_path(search, &query, &route);
//     if (route.count > 1) guard = cells[1];
#ifndef TILEWIT_PATH_H
#define TILEWIT_PATH_H

#include <tilewit/search.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tw_algorithm {
    TW_AUTO,     // the fastest that is exact for the query
    TW_BFS,      // the fewest steps, whatever they cost
    TW_DIJKSTRA, // outwards from the start, cheapest first
    TW_ASTAR,    // the same, drawn towards the goal
    TW_JPS,      // jump point search; open cells must all cost the same, with no extra costs
} tw_algorithm;

typedef struct tw_path_query {
    uint32_t size;
    tw_cell from, to;
    int32_t moves; // 8 (the default) or 4
    tw_corners corners;
    tw_algorithm algorithm;
    uint64_t budget;             // the most nodes to expand; by default no limit
    const uint16_t *extra_costs; // added to each cell's cost, row by row: danger, crowds, fear
    tw_trace *trace;
    void *trace_context;
} tw_path_query;

typedef struct tw_route {
    // Set by the caller. With no capacity, only the cost and the length are found.
    uint32_t size;
    uint32_t capacity;
    tw_cell *cells;
    // Set by the query.
    uint32_t count;    // cells written, the start first
    uint32_t length;   // cells in the whole route, both ends included; 0 without a route
    double cost;       // extra costs included; infinity without a route
    uint64_t expanded; // nodes that the search looked at
} tw_route;

// TW_OK           found; a start equal to the goal is a route of one cell at no cost
// TW_TRUNCATED    found, but only the first `capacity` cells are written
// TW_OUTSIDE, TW_START_BLOCKED, TW_GOAL_BLOCKED   judged in that order
// TW_UNREACHABLE, TW_OUT_OF_BUDGET
// TW_UNSUPPORTED  the algorithm asked for cannot serve this query
tw_status tw_find_path(tw_search *search, const tw_path_query *query, tw_route *route);

// Precomputes shortcuts for a map that will stay still, in at most 64 bytes a cell (or 4 KB).
// TW_AUTO then uses them for queries with the default moves and corners and no extra costs, budget
// or trace. It counts as an edit, and an edit that opens or closes a cell drops them.
//
// Whatever it returns, queries stay exact. TW_UNSUPPORTED: open cells differ in cost.
// TW_TOO_LARGE: this map's shortcuts would take too much memory or time.
tw_status tw_prepare_paths(tw_grid *grid);

// The memory that the shortcuts hold, or 0 if the grid has none now.
size_t tw_prepared_bytes(const tw_grid *grid);

#ifdef __cplusplus
}
#endif
#endif
