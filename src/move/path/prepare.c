// Prepares a map: with shortcuts where it is plain and has one cost, and else with tables of
// blocks.
#include "move/path/blocks/tables.h"
#include "move/path/shortcuts/shortcut_trials.h"
#include "move/path/shortcuts/shortcuts.h"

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

static bool suits_shortcuts(const tw_grid *grid, uint32_t agent_type) {
    twi_mover mover;
    twi_begin_mover(&mover, grid, &(twi_movement){.agent_type = agent_type});
    return mover.is_plain && twi_is_uniform(&grid->terrain) &&
           mover.walker.diagonals == TWI_BOTH_SIDES_OPEN;
}

tw_status tw_prepare_paths_for(tw_grid *grid, uint32_t agent_type) {
    if (!grid || agent_type >= grid->type_count) {
        return TW_BAD_ARGUMENT;
    }
    return suits_shortcuts(grid, agent_type) ? prepare_shortcuts(grid)
                                             : twi_prepare_blocks(grid, agent_type);
}

tw_status tw_prepare_paths(tw_grid *grid) {
    tw_status status = tw_prepare_paths_for(grid, 0);
    for (uint32_t type = 1; grid && status != TW_NO_MEMORY && type < grid->type_count; type++) {
        // Shortcuts are shared with the plain walker, which has just tried for them.
        tw_status own = suits_shortcuts(grid, type) ? TW_OK : twi_prepare_blocks(grid, type);
        status = own == TW_OK ? status : own;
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
