// Checks a field query, and reads the way down a field.
#include "move/field.h"

#include <math.h>

#include "move/jump_points.h"

static tw_status read_field_query(twi_field_job *job, const tw_grid *grid,
                                  const tw_field_query *query) {
    tw_status status = tw_read_sized(&job->query, sizeof job->query, query);
    if (status != TW_OK) {
        return status;
    }
    return twi_walker_from(&job->walker, &grid->terrain, job->query.moves, job->query.corners,
                           job->query.extra_costs)
               ? TW_OK
               : TW_BAD_ARGUMENT;
}

static void clear_costs(const twi_field_job *job) {
    uint32_t count = twi_cell_count(job->walker.terrain);
    for (uint32_t index = 0; index < count; index++) {
        job->costs[index] = INFINITY;
    }
}

tw_status tw_fill_field(tw_search *search, const tw_field_query *query, double *costs,
                        size_t capacity) {
    twi_field_job job = {.search = search};
    job.costs = costs;
    tw_status status =
        search && costs ? read_field_query(&job, search->grid, query) : TW_BAD_ARGUMENT;
    if (status != TW_OK) {
        return status;
    }
    if (capacity < twi_cell_count(job.walker.terrain) ||
        (job.query.goal_count > 0 && !job.query.goals)) {
        return TW_BAD_ARGUMENT;
    }
    for (uint32_t goal = 0; goal < job.query.goal_count; goal++) {
        if (!twi_is_inside(job.walker.terrain, job.query.goals[goal])) {
            return TW_OUTSIDE;
        }
    }
    if (twi_can_jump(&job.walker) && !twi_cuts_corners(job.walker.diagonals) && !job.query.trace) {
        clear_costs(&job);
        if (twi_flood_field(&job)) {
            return TW_OK;
        }
    }
    clear_costs(&job);
    twi_spread_field(&job);
    return TW_OK;
}

int32_t twi_downhill(const twi_walker *walker, const double *costs, tw_cell cell, uint32_t steps) {
    int32_t best = TWI_HERE;
    double least = INFINITY;
    bool is_goal = costs[twi_index(walker->terrain, cell)] == 0;
    for (uint32_t rest = is_goal ? 0 : steps; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        int32_t next = twi_index(walker->terrain, twi_stepped(cell, direction, 1));
        double cost = costs[next] + twi_entry_cost(walker, next) * twi_step_length(direction);
        if (cost < least) {
            least = cost;
            best = direction;
        }
    }
    return best;
}

tw_status tw_step_downhill(const tw_grid *grid, const tw_field_query *query, const double *costs,
                           tw_cell from, tw_cell *next) {
    twi_field_job job;
    tw_status status =
        grid && costs && next ? read_field_query(&job, grid, query) : TW_BAD_ARGUMENT;
    if (status != TW_OK) {
        return status;
    }
    if (!twi_is_inside(&grid->terrain, from)) {
        return TW_OUTSIDE;
    }
    if (twi_is_blocked(&job.walker, from)) {
        return TW_START_BLOCKED;
    }
    int32_t direction = twi_downhill(&job.walker, costs, from, twi_legal_steps(&job.walker, from));
    if (direction == TWI_HERE && costs[twi_index(&grid->terrain, from)] != 0) {
        return TW_UNREACHABLE;
    }
    *next = twi_stepped(from, direction, 1);
    return TW_OK;
}
