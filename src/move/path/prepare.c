// Prepares a map: makes its shortcuts, then tries them to learn from what distance they pay.
#include "move/path/shortcut_trials.h"
#include "move/path/shortcuts.h"

tw_status tw_prepare_paths(tw_grid *grid) {
    if (!grid) {
        return TW_BAD_ARGUMENT;
    }
    const twi_terrain *terrain = &grid->terrain;
    if (!twi_is_uniform(terrain) || !twi_is_plain_terrain(terrain) ||
        terrain->topology.given.diagonal_cost != 0) {
        return TW_UNSUPPORTED;
    }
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

size_t tw_prepared_bytes(const tw_grid *grid) {
    return grid && grid->shortcuts ? grid->shortcuts->bytes : 0;
}
