// Prepares a map: with shortcuts where it is plain and has one cost, and else with tables of
// blocks.
#include "move/path/blocks/tables.h"
#include "move/path/shortcut_trials.h"
#include "move/path/shortcuts.h"

static tw_status prepare_shortcuts(tw_grid *grid) {
    if (grid->shortcuts) {
        return TW_OK;
    }
    tw_search *search;
    tw_status status = tw_search_create(grid, &grid->allocator, &search);
    if (status == TW_OK) {
        grid->destroy_shortcuts = twi_shortcuts_destroy;
        status = twi_shortcuts_create(&grid->terrain, &grid->allocator, &grid->shortcuts);
    }
    if (status == TW_OK) {
        grid->shortcuts->least_distance = twi_least_paying_distance(search);
    }
    tw_search_destroy(search);
    return status;
}

tw_status tw_prepare_paths_for(tw_grid *grid, uint32_t agent_type) {
    twi_mover mover;
    tw_status status =
        grid ? twi_begin_mover(&mover, grid, &(twi_movement){.agent_type = agent_type})
             : TW_BAD_ARGUMENT;
    if (status != TW_OK) {
        return status;
    }
    bool suits_shortcuts = mover.is_plain && twi_is_uniform(&grid->terrain) &&
                           mover.walker.diagonals == TWI_BOTH_SIDES_OPEN;
    return suits_shortcuts ? prepare_shortcuts(grid) : twi_prepare_blocks(grid, agent_type);
}

tw_status tw_prepare_paths(tw_grid *grid) {
    tw_status status = grid ? TW_OK : TW_BAD_ARGUMENT;
    for (uint32_t type = 0; status == TW_OK && type < grid->type_count; type++) {
        status = tw_prepare_paths_for(grid, type);
    }
    return status;
}

size_t tw_prepared_bytes(const tw_grid *grid) {
    size_t bytes = grid && grid->shortcuts ? grid->shortcuts->bytes : 0;
    for (uint32_t type = 0; grid && type < grid->type_count; type++) {
        bytes += grid->block_tables[type] ? grid->block_tables[type]->bytes : 0;
    }
    return bytes;
}
