// Fills or updates a field by the algorithm that suits its mover.
#include <math.h>

#include "move/field/repair.h"
#include "move/field/wavefront.h"
#include "world/jump_points.h"

static void clear_costs(const twi_field_job *job) {
    uint32_t count = twi_cell_count(job->mover.walker.terrain);
    for (uint32_t index = 0; index < count; index++) {
        job->costs[index] = INFINITY;
    }
}

static bool can_flood(const twi_mover *mover) {
    return mover->is_plain && twi_can_jump(&mover->walker) &&
           !twi_cuts_corners(mover->walker.diagonals);
}

void twi_spread_field(const twi_field_job *job) {
    twi_wavefront front;
    twi_begin_wavefront(&front, job);
    twi_add_goals(&front);
    twi_spread_wavefront(&front, UINT64_MAX);
}

void twi_fill_costs(const twi_field_job *job) {
    clear_costs(job);
    if (job->query.trace) {
        twi_trace_field(job);
        return;
    }
    if (can_flood(&job->mover)) {
        if (twi_flood_field(job)) {
            return;
        }
        clear_costs(job);
    }
    twi_spread_field(job);
}

void twi_update_costs(const twi_field_job *job, uint64_t since) {
    const tw_grid *grid = job->search->grid;
    twi_field_changes changes = {grid->changes, since, grid->edit_count};
    uint32_t effort = twi_cell_count(&grid->terrain) / (can_flood(&job->mover) ? 8 : 2);
    if (since != grid->edit_count &&
        (job->query.trace || changes.end - since > TW_MAX_LOGGED_CHANGES ||
         !twi_repair_field(job, changes, effort))) {
        twi_fill_costs(job);
    }
}
