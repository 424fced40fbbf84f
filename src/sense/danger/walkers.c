#include "sense/danger/walkers.h"

tw_status twi_choose_grid_walkers(tw_danger *danger, uint32_t agent_type) {
    if (danger->edit_count != danger->grid->edit_count) {
        return TW_BAD_ARGUMENT;
    }
    twi_mover *mover = &danger->mover_room;
    tw_status status =
        twi_begin_mover(mover, danger->grid, &(twi_movement){.agent_type = agent_type});
    if (status != TW_OK) {
        return status;
    }
    danger->mover = danger->terrain || mover->tile_costs ? mover : NULL;
    return mover->body_size > 1 ? TW_UNSUPPORTED : TW_OK;
}

tw_cell tw_cell_after(tw_cell cell, tw_move move) {
    bool is_step = move >= TW_MOVE_UP && move <= TW_MOVE_RIGHT;
    return is_step ? twi_along_side(cell, (int)move - TW_MOVE_UP, 1) : cell;
}

bool tw_grid_cell_after(const tw_grid *grid, tw_cell from, tw_move move, tw_cell *cell) {
    if (!grid || !cell || !twi_is_inside(&grid->terrain, from) ||
        (uint32_t)move > (uint32_t)twi_side_count(&grid->terrain)) {
        return false;
    }
    if (move != TW_MOVE_STAY &&
        !twi_cross_side(&grid->terrain.view, &grid->terrain, (int)move - TW_MOVE_UP, &from)) {
        return false;
    }
    *cell = from;
    return true;
}

tw_move twi_move_between(const tw_danger *danger, uint32_t allowed, tw_cell from, tw_cell to) {
    for (tw_move move = TW_MOVE_UP; (int)move <= twi_side_count(danger->terrain); move++) {
        tw_cell cell = from;
        if (allowed >> move & 1 &&
            twi_walk_across(danger, danger->mover, (int)move - TW_MOVE_UP, &cell) &&
            tw_same_cell(cell, to)) {
            return move;
        }
    }
    return TW_MOVE_LINK;
}
