// Who walks in a query, and what the ground and the moves mean to them.
#ifndef TILEWIT_SENSE_DANGER_WALKERS_H
#define TILEWIT_SENSE_DANGER_WALKERS_H

#include "sense/danger/forecast.h"

tw_status twi_choose_grid_walkers(tw_danger *danger, uint32_t agent_type);

// Checks that the danger can be searched, and sets its mover.
static inline tw_status twi_choose_walkers(tw_danger *danger, uint32_t agent_type) {
    if (!danger || !danger->is_ready || (agent_type && !danger->grid)) {
        return TW_BAD_ARGUMENT;
    }
    return danger->grid ? twi_choose_grid_walkers(danger, agent_type) : TW_OK;
}

// The ground of a cell, as the agent type finds it.
TWI_INLINE twi_ground twi_ground_for(const tw_danger *danger, const twi_mover *mover,
                                     uint32_t cell) {
    twi_ground ground = danger->ground[cell];
    if (!mover || !mover->tile_costs) {
        return ground;
    }
    if (twi_mover_cost(mover, (int32_t)cell) > 0) {
        return ground == TWI_GROUND_BOMB ? ground : TWI_GROUND_OPEN;
    }
    return twi_cost_at(mover->walker.terrain, (int32_t)cell) > 0 ? TWI_GROUND_BARRED : ground;
}

// Moves a cell across one of its sides. False if the edge or a fence is in the way.
TWI_INLINE bool twi_walk_across(const tw_danger *danger, const twi_mover *mover, int side,
                                tw_cell *cell) {
    const twi_terrain *terrain = mover ? mover->walker.terrain : NULL;
    uint32_t fenced = terrain ? twi_fenced_sides(&terrain->sides, twi_index(terrain, *cell)) : 0;
    return !(fenced >> twi_direction_of_side(side) & 1) &&
           twi_cross_side(&danger->tiles, terrain, side, cell);
}

// Which of the allowed moves, as bits, a legal step between two cells is.
tw_move twi_move_between(const tw_danger *danger, uint32_t allowed, tw_cell from, tw_cell to);

#endif
