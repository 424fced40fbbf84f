// Lets a paused jump point search go on after edits.
//
// An edit that no scan has reached changes nothing. Any other can change only the ways that pass
// by it, and none of them costs less than a certain bound. The search goes on below that bound, and
// begins again only if it finds no way there.
#ifndef TILEWIT_MOVE_PATH_JUMPS_JUMP_EDITS_H
#define TILEWIT_MOVE_PATH_JUMPS_JUMP_EDITS_H

#include "move/path/path.h"

// For a search that begins now.
static inline twi_jump_basis twi_jump_basis_of(const twi_path_job *job, const twi_jump_map *map) {
    uint32_t common = map->common_cost;
    uint32_t least = job->mover->least_cost < common ? job->mover->least_cost : common;
    uint64_t by_step_costs = (uint64_t)job->walker.terrain->sides.cost_count * (common - least);
    return (twi_jump_basis){.common_cost = common,
                            .least_cost = least,
                            .savings = map->savings + by_step_costs,
                            .safe_below = UINT64_MAX,
                            .swept = TWI_NO_RECT,
                            .may_leap = job->mover->may_leap};
}

// Lowers the search's bound, or ends its pause if it must begin again.
void twi_weigh_edits_since_pause(const twi_path_job *job, const twi_jump_map *map);

// Whether a way that the search has found to a cell, at this cost, is sure to be still legal.
bool twi_avoids_edits(const twi_path_job *job, tw_cell cell, uint64_t cost);

#endif
