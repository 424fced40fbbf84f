#include "move/path/jumps/jump_edits.h"

static twi_rect rect_of_cell(tw_cell cell) {
    return twi_rect_with(TWI_NO_RECT, cell);
}

// The least that a walk from one box to another can cost.
static uint64_t least_units_between(const twi_path_job *job, twi_rect a, twi_rect b) {
    tw_cell gaps = {twi_max(twi_max(a.left - b.right, b.left - a.right) + 1, 0),
                    twi_max(twi_max(a.top - b.bottom, b.top - a.bottom) + 1, 0)};
    return (uint64_t)job->search->jump_basis.least_cost *
           twi_units_across(twi_topology_of(job->mover), gaps, 0,
                            job->walker.diagonals != TWI_NO_DIAGONALS);
}

static uint64_t least_units_to_goal(const twi_path_job *job, twi_rect box) {
    int32_t within = job->target.radius;
    tw_cell to = job->to;
    return least_units_between(
        job, box, (twi_rect){to.x - within, to.y - within, to.x + within + 1, to.y + within + 1});
}

bool twi_avoids_edits(const twi_path_job *job, tw_cell cell, uint64_t cost) {
    return cost + least_units_to_goal(job, rect_of_cell(cell)) < job->search->jump_basis.safe_below;
}

// Whether the boxes touch, or open cells lead straight from one to the other.
static bool may_ray_join(const twi_lanes *open, twi_rect a, twi_rect b) {
    // Along an axis on which they are apart, this is the gap between them, turned inside out.
    twi_rect both = twi_rect_overlap(a, b);
    bool shares_columns = both.left < both.right;
    bool shares_rows = both.top < both.bottom;
    if (shares_columns == shares_rows) {
        return shares_rows;
    }
    for (int32_t y = both.top; y < both.bottom; y++) {
        if (twi_is_straight_open(open, (tw_cell){both.right - 1, y}, (tw_cell){both.left - 1, y})) {
            return true;
        }
    }
    for (int32_t x = both.left; x < both.right; x++) {
        if (twi_is_straight_open(open, (tw_cell){x, both.bottom - 1}, (tw_cell){x, both.top - 1})) {
            return true;
        }
    }
    return false;
}

static bool holds_end_of_leap(const twi_mover *mover, twi_rect box) {
    const twi_terrain *terrain = mover->walker.terrain;
    for (uint32_t at = 0; at < mover->portal_count; at++) {
        if (twi_rect_holds(box, mover->portals[at].from) ||
            twi_rect_holds(box, mover->portals[at].to)) {
            return true;
        }
    }
    TWI_FOR_CELLS(cell, box) {
        if (twi_first_link_end(&terrain->links, twi_index(terrain, cell))) {
            return true;
        }
    }
    return false;
}

// No way that costs less can have been changed by an edit of the cell.
static uint64_t bound_of_edit(const twi_path_job *job, tw_cell cell) {
    const twi_jump_basis *basis = &job->search->jump_basis;
    twi_rect box = twi_places_near(job->mover, cell);
    if (job->mover->may_leap && holds_end_of_leap(job->mover, box)) {
        return 0;
    }
    twi_rect swept = twi_rect_with(basis->swept, job->from);
    if (!may_ray_join(job->mover->standing, swept, box)) {
        return UINT64_MAX;
    }
    return basis->may_leap ? 0
                           : least_units_between(job, rect_of_cell(job->from), box) +
                                 least_units_to_goal(job, box);
}

void twi_weigh_edits_since_pause(const twi_path_job *job, const twi_jump_map *map) {
    tw_search *search = job->search;
    twi_jump_basis *basis = &search->jump_basis;
    twi_jump_basis now = twi_jump_basis_of(job, map);
    bool do_estimates_hold = now.common_cost == basis->common_cost &&
                             now.least_cost >= basis->least_cost && now.savings <= basis->savings;
    for (uint64_t number = search->paused_edit_count;
         number < search->grid->edit_count && basis->safe_below > 0; number++) {
        tw_cell cell;
        bool can_tell =
            do_estimates_hold && !job->trace && tw_grid_change_at(search->grid, number, &cell);
        uint64_t bound = can_tell ? bound_of_edit(job, cell) : 0;
        basis->safe_below = bound < basis->safe_below ? bound : basis->safe_below;
    }
    if (basis->safe_below == 0) {
        search->progress.paused = TWI_NO_ENGINE;
    } else if (basis->safe_below <= search->progress.best_total) {
        search->progress.best_total = basis->safe_below;
        search->progress.goal_node = 0;
    }
}
