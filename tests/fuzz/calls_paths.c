// Paths, ranges, followers and fields between edits. Costs are checked against Dijkstra's.
#include "fuzz/calls.h"

#include <math.h>
#include <stdlib.h>

static bool is_same_cost(double a, double b) {
    return a == b || fabs(a - b) <= 1e-6 * b;
}

static bool has_route(tw_status status) {
    return status == TW_OK || status == TW_TRUNCATED || status == TW_NEAREST;
}

static double plain_cost(tw_search *search, tw_path_query query) {
    tw_route route = {TW_SIZED(tw_route)};
    query.algorithm = TW_DIJKSTRA;
    query.budget = 0;
    query.trace = NULL;
    return has_route(tw_find_path(search, &query, &route)) ? route.cost : INFINITY;
}

// An edit may allocate, and the query around it may not.
static void edit_within_query(trial *run, terrain *land, tw_grid *grid) {
    size_t allocations = run->allocations;
    edit_terrain(run, land, grid);
    land->edit_allocations += run->allocations - allocations;
}

static void note_trace(void *context, const tw_trace_step *step) {
    note_cell(context, step->cell);
}

static void choose_search(trial *run, tw_path_query *query) {
    query->shape = (tw_shape)choose_wild(run, 0, 2);
    query->nearest = one_in(run, 3);
    if (one_in(run, 2)) {
        query->within = one_in(run, 3) ? choose_wild(run, 0, 5) : 0;
        query->turn_cost = one_in(run, 3) ? choose_wild_float(run, 8) : 0;
        query->algorithm = (tw_algorithm)choose_wild(run, 0, TW_JPS);
        query->budget = one_in(run, 3) ? choose(run, 40) : 0;
        query->trace = one_in(run, 6) ? note_trace : NULL;
        query->trace_context = run;
    }
}

static void choose_stops(trial *run, const terrain *land, journey *trip) {
    tw_path_query *query = &trip->query;
    query->at_least = one_in(run, 4) ? choose_wild(run, 0, query->within > 0 ? 1 : 0) : 0;
    query->is_from_edge = one_in(run, 3);
    query->rounds_down = one_in(run, 8);
    trip->eye = choose_eye(run, land);
    query->eye = one_in(run, 4) ? &trip->eye : NULL;
    tw_random random = choose_random(run);
    for (uint32_t i = 0; i < land->area; i++) {
        trip->ends_move[i] = tw_random_below(&random, 8) == 0;
    }
    query->ends_move = one_in(run, 4) ? trip->ends_move : NULL;
}

static void test_blocking(trial *run, const terrain *land, tw_search *search, const journey *trip) {
    const tw_path_query *query = &trip->query;
    tw_cell tower = choose_cell(run, land);
    note_status(run, tw_way_remains(search, query->agent_type, query->from, query->to, &tower, 1));
}

static void find_path(trial *run, terrain *land, tw_grid *grid, tw_search *search,
                      const tw_path_query *query) {
    tw_route route = {TW_SIZED(tw_route), .capacity = choose(run, 100)};
    route.cells = route.capacity ? malloc(route.capacity * sizeof *route.cells) : NULL;
    tw_status status = tw_find_path(search, query, &route);
    while (status == TW_OUT_OF_BUDGET && !one_in(run, 16)) {
        if (one_in(run, 8)) {
            edit_within_query(run, land, grid);
        }
        status = tw_resume_path(search, choose(run, 200), &route);
    }
    note_status(run, status);
    require(route.count <= route.capacity);
    if (has_route(status)) {
        require(route.count == 0 || tw_same_cell(route.cells[0], query->from));
        note_real(run, route.cost);
        for (uint32_t i = 0; i < route.count; i++) {
            note_cell(run, route.cells[i]);
        }
    }
    if (status == TW_UNREACHABLE || (has_route(status) && query->algorithm != TW_BFS)) {
        require(is_same_cost(route.cost, plain_cost(search, *query)));
    }
    free(route.cells);
}

static void find_range(trial *run, tw_search *search, const tw_path_query *query) {
    tw_range_cell cells[32];
    uint32_t count = 0;
    double most = choose_wild_float(run, 6);
    if (note_status(run, tw_find_range(search, query, most, cells, LENGTH_OF(cells), &count))) {
        for (uint32_t i = 0; i < count; i++) {
            require(cells[i].cost <= most + 1e-6);
            note_cell(run, cells[i].cell);
        }
    }
}

static void follow(trial *run, terrain *land, tw_grid *grid, tw_search *search,
                   const tw_path_query *query) {
    tw_follower follower = {0};
    tw_point start = run->has_worlds ? tw_grid_centre(grid, query->from)
                                     : (tw_point){query->from.x + 0.5, query->from.y + 0.5};
    double x = start.x - 0.5;
    double y = start.y - 0.5;
    for (uint32_t frames = choose(run, 12); frames > 0; frames--) {
        tw_heading heading = {0};
        if (one_in(run, 4)) {
            edit_within_query(run, land, grid);
            x += choose_wild_float(run, 2) - 1;
        }
        note_status(run, tw_follow(&follower, search, query, x, y, &heading));
        require(follower.count <= TW_FOLLOWER_WAYPOINTS);
        note_real(run, heading.x);
        double step = heading.distance < 1.75 ? heading.distance : 1.75;
        tw_point leap = tw_grid_centre(grid, heading.waypoint);
        x = heading.is_portal ? leap.x - 0.5 : x + heading.x * step;
        y = heading.is_portal ? leap.y - 0.5 : y + heading.y * step;
    }
}

void call_paths(trial *run) {
    terrain land;
    journey trip;
    tw_grid *grid = NULL;
    tw_search *search = NULL;
    for (bool is_open = open_grid(run, &land, &grid, &search); is_open && run->input.length;) {
        uint32_t call = choose(run, 12);
        if (call == 0) {
            note_status(run, tw_prepare_paths(grid));
        } else if (call == 1) {
            note_status(run, tw_search_reserve(search, choose(run, 65536)));
        } else if (call < 4) {
            note(run, tw_grid_region(grid, edit_terrain(run, &land, grid)) != 0);
        } else {
            size_t allocations = run->allocations - land.edit_allocations;
            choose_journey(run, &land, &trip);
            choose_search(run, &trip.query);
            if (run->has_worlds) {
                choose_stops(run, &land, &trip);
                test_blocking(run, &land, search, &trip);
            }
            if (call == 4) {
                find_range(run, search, &trip.query);
            } else if (call == 5) {
                follow(run, &land, grid, search, &trip.query);
            } else {
                find_path(run, &land, grid, search, &trip.query);
            }
            require(run->allocations - land.edit_allocations == allocations);
        }
    }
    tw_search_destroy(search);
    tw_grid_destroy(grid);
}

static void update_field(trial *run, terrain *land, tw_grid *grid, tw_search *search,
                         const tw_field_query *query, double *costs) {
    uint64_t change_count = tw_grid_change_count(grid);
    for (uint32_t edits = choose(run, 4); edits > 0; edits--) {
        edit_within_query(run, land, grid);
    }
    double *fresh = malloc(land->area * sizeof *fresh);
    require(tw_update_field(search, query, costs, land->area, &change_count) == TW_OK);
    require(tw_fill_field(search, query, fresh, land->area) == TW_OK);
    for (uint32_t i = 0; i < land->area; i++) {
        require(costs[i] == fresh[i]);
    }
    free(fresh);
}

static void fill_field(trial *run, terrain *land, tw_grid *grid, tw_search *search,
                       const journey *trip) {
    const tw_path_query *path = &trip->query;
    tw_field_query query = {TW_SIZED(tw_field_query),
                            .goals = trip->goals,
                            .goal_count = path->goal_count ? path->goal_count : 1,
                            .moves = path->moves,
                            .corners = path->corners,
                            .body_size = path->body_size,
                            .portals = path->portals,
                            .portal_count = path->portal_count,
                            .tile_costs = path->tile_costs,
                            .extra_costs = path->extra_costs,
                            .closed_exits = path->closed_exits,
                            .agent_type = path->agent_type};
    double *costs = malloc(land->area * sizeof *costs);
    tw_cell *flow = malloc(land->area * sizeof *flow);
    bool flees = one_in(run, 3);
    double daring = 1 + choose_wild_float(run, 15);
    if (note_status(run, flees ? tw_fill_flee_field(search, &query, daring, costs, land->area)
                               : tw_fill_field(search, &query, costs, land->area))) {
        if (run->has_worlds && !flees) {
            update_field(run, land, grid, search, &query, costs);
        }
        require(tw_fill_flow(grid, &query, costs, flow, land->area) == TW_OK);
        for (uint32_t i = 0; i < land->area; i++) {
            note_real(run, costs[i]);
            note_cell(run, flow[i]);
        }
        tw_cell next;
        if (note_status(run, tw_step_downhill(grid, &query, costs, path->from, &next))) {
            int32_t start = path->from.y * land->tiles.width + path->from.x;
            require(tw_same_cell(next, flow[start]));
            require(flees || is_same_cost(costs[start], plain_cost(search, *path)));
        }
    }
    free(flow);
    free(costs);
}

void call_fields(trial *run) {
    terrain land;
    journey trip;
    tw_grid *grid = NULL;
    tw_search *search = NULL;
    for (bool is_open = open_grid(run, &land, &grid, &search); is_open && run->input.length;) {
        edit_terrain(run, &land, grid);
        size_t allocations = run->allocations - land.edit_allocations;
        choose_journey(run, &land, &trip);
        fill_field(run, &land, grid, search, &trip);
        require(run->allocations - land.edit_allocations == allocations);
    }
    tw_search_destroy(search);
    tw_grid_destroy(grid);
}
