// The cost from every cell to the nearest of some goals. One field steers any number of agents.
//
//     double costs[HEIGHT * WIDTH];
//     tw_field_query query = {TW_SIZED(tw_field_query), .goals = exits, .goal_count = 2};
//     tw_fill_field(search, &query, costs, HEIGHT * WIDTH);
//     tw_step_downhill(grid, &query, costs, monster, &monster);
#ifndef TILEWIT_FIELD_H
#define TILEWIT_FIELD_H

#include <tilewit/search.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tw_field_query {
    uint32_t size;
    int32_t moves; // 8 (the default) or 4
    tw_corners corners;
    uint32_t goal_count;
    const tw_cell *goals;        // blocked ones are left out
    const uint16_t *extra_costs; // added to each cell's cost, row by row
    tw_trace *trace;             // the search runs from the goals outwards
    void *trace_context;
} tw_field_query;

// Writes each cell's cost, row by row: infinity where no goal can be reached. `capacity` must be
// at least the number of cells. A goal off the map is TW_OUTSIDE.
tw_status tw_fill_field(tw_search *search, const tw_field_query *query, double *costs,
                        size_t capacity);

// The next cell on a cheapest way from `from` to a goal, given the query that filled the field.
// On a goal, that is `from` itself. TW_UNREACHABLE, TW_START_BLOCKED and TW_OUTSIDE leave `next`
// as it was.
tw_status tw_step_downhill(const tw_grid *grid, const tw_field_query *query, const double *costs,
                           tw_cell from, tw_cell *next);

#ifdef __cplusplus
}
#endif
#endif
