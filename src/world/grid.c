#include "world/grid.h"

#include "world/jump_bits.h"

static void drop_shortcuts(tw_grid *grid) {
    if (grid->shortcuts) {
        grid->destroy_shortcuts(grid->shortcuts, &grid->allocator);
        grid->shortcuts = NULL;
    }
}

tw_status tw_grid_create(const tw_tiles *tiles, const tw_allocator *allocator, tw_grid **grid) {
    if (!grid) {
        return TW_BAD_ARGUMENT;
    }
    *grid = NULL;
    tw_grid *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    made->allocator = allocator ? *allocator : (tw_allocator){0};
    tw_status status = twi_terrain_create(&made->terrain, tiles, allocator);
    if (status == TW_OK) {
        status = twi_regions_create(&made->regions, &made->terrain, allocator);
    }
    const twi_terrain *terrain = &made->terrain;
    if (status == TW_OK) {
        status = twi_lanes_create(&made->jump_bits, terrain->width, terrain->height, allocator);
    }
    if (status != TW_OK) {
        tw_grid_destroy(made);
        return status;
    }
    twi_find_jump_bits(&made->jump_bits, &terrain->open,
                       (tw_cell){terrain->width - 1, terrain->height - 1});
    *grid = made;
    return TW_OK;
}

void tw_grid_destroy(tw_grid *grid) {
    if (grid) {
        tw_allocator allocator = grid->allocator;
        drop_shortcuts(grid);
        twi_lanes_destroy(&grid->jump_bits, &allocator);
        twi_regions_destroy(&grid->regions, &allocator);
        twi_terrain_destroy(&grid->terrain, &allocator);
        tw_release(&allocator, grid);
    }
}

const tw_tiles *tw_grid_tiles(const tw_grid *grid) {
    return &grid->terrain.view;
}

tw_status tw_grid_set(tw_grid *grid, tw_cell cell, uint32_t id) {
    uint16_t stored;
    if (!grid || !twi_terrain_stored_id(&grid->terrain, id, &stored)) {
        return TW_BAD_ARGUMENT;
    }
    if (!twi_is_inside(&grid->terrain, cell)) {
        return TW_OUTSIDE;
    }
    bool flips = (tw_grid_cost(grid, cell) > 0) != (grid->terrain.costs[stored] > 0);
    tw_status status = flips ? twi_regions_flip(&grid->regions, cell, &grid->allocator) : TW_OK;
    if (status != TW_OK) {
        return status;
    }
    grid->edit_count += grid->terrain.ids[twi_index(&grid->terrain, cell)] != stored;
    twi_terrain_set(&grid->terrain, cell, stored);
    if (flips) {
        twi_mend_jump_bits(&grid->jump_bits, &grid->terrain.open, cell);
        drop_shortcuts(grid);
    }
    return TW_OK;
}

uint32_t tw_grid_cost(const tw_grid *grid, tw_cell cell) {
    const twi_terrain *terrain = &grid->terrain;
    return twi_is_inside(terrain, cell) ? twi_cost_at(terrain, twi_index(terrain, cell)) : 0;
}

uint32_t tw_grid_region(const tw_grid *grid, tw_cell cell) {
    return twi_is_inside(&grid->terrain, cell) ? twi_region_of(&grid->regions, cell) : 0;
}
