// The short calls, over the full ones.
#include <tilewit/level.h>
#include <tilewit/path.h>
#include <tilewit/simple.h>

#include "core/refusal.h"
#include "world/grid.h"

tw_status tw_grid_from_text(const char *text, const tw_topology *topology, tw_grid **grid,
                            tw_error *error) {
    if (grid) {
        *grid = NULL;
    }
    if (!text) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "there is no text");
    }
    tw_level *level;
    tw_status status = tw_level_read(text, strlen(text), NULL, &level, error);
    if (status == TW_OK) {
        status = tw_grid_create_with(tw_level_tiles(level), topology, NULL, grid, error);
        tw_level_destroy(level);
    }
    return status;
}

static tw_status find_with_own_search(tw_grid *grid, tw_cell from, tw_cell to, tw_route *route) {
    if (!grid) {
        return TW_BAD_ARGUMENT;
    }
    grid->destroy_search = tw_search_destroy;
    if (!grid->own_search && tw_search_create(grid, &grid->allocator, &grid->own_search) != TW_OK) {
        return TW_NO_MEMORY;
    }
    tw_search_allow_growth(grid->own_search);
    tw_path_query query = {TW_SIZED(tw_path_query), .from = from, .to = to};
    return tw_find_path(grid->own_search, &query, route);
}

tw_status tw_path(tw_grid *grid, tw_cell from, tw_cell to, tw_cell *cells, uint32_t capacity,
                  uint32_t *count) {
    if (!count) {
        return TW_BAD_ARGUMENT;
    }
    tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = capacity};
    tw_status status = find_with_own_search(grid, from, to, &route);
    *count = route.count;
    return status;
}

tw_status tw_next_step(tw_grid *grid, tw_cell from, tw_cell to, tw_cell *next) {
    tw_cell cells[2];
    uint32_t count = 0;
    tw_status status = next ? tw_path(grid, from, to, cells, 2, &count) : TW_BAD_ARGUMENT;
    if (count == 0) {
        return status;
    }
    *next = cells[count - 1];
    return TW_OK;
}
