// Checks a path query and hands it to the algorithm that suits it.
#include "move/path.h"

#include <math.h>

#include "move/jump_points.h"
#include "move/shortcuts.h"

void twi_trace_path(const twi_path_job *job, tw_trace_kind kind, tw_cell cell, tw_cell parent,
                    uint64_t cost, uint64_t estimate) {
    tw_trace_step step = {TW_SIZED(tw_trace_step),
                          .kind = kind,
                          .cell = cell,
                          .parent = parent,
                          .cost = (double)cost / TWI_STRAIGHT,
                          .estimate = (double)estimate / TWI_STRAIGHT};
    job->trace(job->trace_context, &step);
}

static bool can_take_shortcuts(const twi_path_job *job) {
    return job->search->grid->shortcuts && twi_can_jump(&job->walker) &&
           job->walker.diagonals == TWI_BOTH_SIDES_OPEN && job->budget == UINT64_MAX && !job->trace;
}

// In clutter, a jump point search to a near goal ends sooner than two climbs.
static bool do_shortcuts_pay(const twi_path_job *job) {
    return !twi_is_cluttered(job->search->grid->shortcuts) ||
           twi_distance(job->from, job->to, TWI_BOTH_SIDES_OPEN) > 64 * TWI_STRAIGHT;
}

static tw_status judge_ends(const twi_path_job *job) {
    const twi_terrain *terrain = job->walker.terrain;
    if (!twi_is_inside(terrain, job->from) || !twi_is_inside(terrain, job->to)) {
        return TW_OUTSIDE;
    }
    if (twi_is_blocked(&job->walker, job->from)) {
        return TW_START_BLOCKED;
    }
    if (twi_is_blocked(&job->walker, job->to)) {
        return TW_GOAL_BLOCKED;
    }
    // Whoever watches a search wants to see it fail.
    const twi_regions *regions = &job->search->grid->regions;
    if (!job->trace && job->walker.diagonals != TWI_ANY_DIAGONAL &&
        twi_region_of(regions, job->from) != twi_region_of(regions, job->to)) {
        return TW_UNREACHABLE;
    }
    return TW_OK;
}

static tw_status run_algorithm(twi_path_job *job, tw_algorithm algorithm) {
    if (algorithm == TW_BFS) {
        return twi_breadth_first(job);
    }
    if (algorithm == TW_DIJKSTRA) {
        return twi_dijkstra(job);
    }
    const twi_terrain *terrain = job->walker.terrain;
    if (algorithm != TW_ASTAR && twi_can_jump(&job->walker) && !job->trace &&
        job->walker.diagonals != TWI_NO_DIAGONALS &&
        twi_is_in_plain_view(&terrain->open, job->from, job->to)) {
        twi_route_add_leg(&job->route, job->to, job->walker.diagonals, terrain->least_cost);
        return TW_OK;
    }
    // Fastest first. One that runs out of nodes leaves the query to the next.
    tw_status status = TW_TOO_LARGE;
    if (algorithm == TW_AUTO && can_take_shortcuts(job) && do_shortcuts_pay(job)) {
        status = twi_shortcut_search(job);
    }
    if (status == TW_TOO_LARGE && algorithm != TW_ASTAR && twi_can_jump(&job->walker)) {
        status = twi_jump_point_search(job);
    }
    return status == TW_TOO_LARGE ? twi_astar(job) : status;
}

static tw_status answer_query(tw_search *search, const tw_path_query *query, tw_route *route) {
    twi_path_job job = {.search = search,
                        .from = query->from,
                        .to = query->to,
                        .budget = query->budget ? query->budget : UINT64_MAX,
                        .trace = query->trace,
                        .trace_context = query->trace_context,
                        .route = {.cells = route->cells, .capacity = route->capacity}};
    if (!twi_walker_from(&job.walker, &search->grid->terrain, query->moves, query->corners,
                         query->extra_costs) ||
        (uint32_t)query->algorithm > TW_JPS || (route->capacity > 0 && !route->cells)) {
        return TW_BAD_ARGUMENT;
    }
    if (query->algorithm == TW_JPS && !twi_can_jump(&job.walker)) {
        return TW_UNSUPPORTED;
    }
    tw_status status = judge_ends(&job);
    if (status != TW_OK) {
        return status;
    }
    twi_route_begin(&job.route, job.from);
    status = tw_same_cell(job.from, job.to) ? TW_OK : run_algorithm(&job, query->algorithm);
    route->expanded = job.expanded;
    if (status != TW_OK) {
        return status;
    }
    route->length = job.route.length;
    route->count = route->length < route->capacity ? route->length : route->capacity;
    route->cost = twi_route_cost(&job.route);
    return route->capacity > 0 && route->count < route->length ? TW_TRUNCATED : TW_OK;
}

tw_status tw_find_path(tw_search *search, const tw_path_query *query, tw_route *route) {
    // Every version of a route has the fields of the first, up to `expanded`.
    if (!route || route->size < offsetof(tw_route, expanded) + sizeof route->expanded) {
        return TW_BAD_ARGUMENT;
    }
    route->count = route->length = 0;
    route->cost = INFINITY;
    route->expanded = 0;
    tw_path_query whole;
    tw_status status = search ? tw_read_sized(&whole, sizeof whole, query) : TW_BAD_ARGUMENT;
    return status == TW_OK ? answer_query(search, &whole, route) : status;
}
