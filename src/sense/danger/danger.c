// A tw_danger's memory, its copy of the hazards, and the look-ups in its forecast.
#include "sense/danger/forecast.h"
#include "world/topology/rays.h"

static const tw_tile ground_meanings[TWI_GROUND_KINDS] = {
    [TWI_GROUND_WALL] = {.flags = TW_WALL},
    [TWI_GROUND_BRICK] = {.flags = TW_BRICK},
};

// The arrays follow the struct in its block. They are laid out twice: to measure, then to point.
typedef struct danger_layout {
    uint8_t *block;
    uint64_t bytes;
} danger_layout;

static void *lay_out_array(danger_layout *layout, uint64_t count, size_t item_size) {
    uint64_t start = (layout->bytes + 7) / 8 * 8;
    layout->bytes = start + count * item_size;
    return layout->block ? layout->block + start : NULL;
}

// Returns the size of the whole block.
static uint64_t lay_out_danger(tw_danger *danger, void *block) {
    danger_layout layout = {block, sizeof *danger};
    uint64_t cells = danger->cell_count;
    uint64_t bombs = danger->most_bombs + 1;
    uint64_t burns = cells + danger->most_area + danger->most_stays;
    uint64_t intervals = cells + burns;
    uint64_t visits = intervals + danger->most_walkers;
    danger->ground = lay_out_array(&layout, cells, sizeof(uint8_t));
    danger->bomb_at = lay_out_array(&layout, cells, sizeof(uint32_t));
    danger->alight_until = lay_out_array(&layout, cells, sizeof(uint32_t));
    danger->flames = lay_out_array(&layout, cells, sizeof(uint32_t));
    danger->bombs = lay_out_array(&layout, bombs, sizeof(tw_bomb));
    danger->stays = lay_out_array(&layout, danger->most_stays, sizeof(twi_stay));
    twi_forecast *forecasts[] = {&danger->forecast, &danger->trial};
    for (int i = 0; i < 2; i++) {
        forecasts[i]->lists = lay_out_array(&layout, cells, sizeof(twi_burn_list));
        forecasts[i]->burns = lay_out_array(&layout, burns, sizeof(tw_burn));
        if (danger->most_stays > 0) {
            forecasts[i]->first_entrant = lay_out_array(&layout, burns, sizeof(uint32_t));
            forecasts[i]->next_entrant =
                lay_out_array(&layout, danger->most_stays, sizeof(uint32_t));
        }
        forecasts[i]->burning = lay_out_array(&layout, cells, sizeof(uint32_t));
    }
    danger->ticking = lay_out_array(&layout, bombs, sizeof(tw_bomb));
    danger->blasts = lay_out_array(&layout, bombs, sizeof(tw_grid_blast));
    danger->blast_ticks = lay_out_array(&layout, bombs, sizeof(uint32_t));
    danger->agenda.line = lay_out_array(&layout, visits, sizeof(uint64_t));
    danger->agenda.heap.entries = lay_out_array(&layout, visits, sizeof(uint64_t));
    danger->visits = lay_out_array(&layout, visits, sizeof(twi_visit));
    danger->visited = lay_out_array(&layout, intervals, sizeof(bool));
    return layout.bytes;
}

// The most cells that one blast runs over, counting one again for each arm that does.
static uint32_t most_blast_area(const tw_danger *danger) {
    if (!danger->grid) {
        return (uint32_t)(danger->tiles.width + danger->tiles.height - 1);
    }
    const twi_terrain *terrain = &danger->grid->terrain;
    uint32_t arms = 0;
    for (int side = 0; side < twi_side_count(terrain); side++) {
        arms += twi_longest_ray(&terrain->topology, twi_direction_of_side(side)) - 1;
    }
    // Opposite arms share one line, and without a seam they do not meet.
    return 1 + (terrain->topology.given.wrap ? arms : arms / 2);
}

static tw_status create_danger(const tw_grid *grid, int32_t width, int32_t height,
                               uint32_t most_bombs, uint32_t most_steps,
                               const tw_allocator *allocator, tw_danger **danger) {
    if (!danger) {
        return TW_BAD_ARGUMENT;
    }
    *danger = NULL;
    tw_danger plan = {.allocator = allocator ? *allocator : (tw_allocator){0}, .grid = grid};
    plan.tiles = (tw_tiles){TW_SIZED(tw_tiles),
                            .width = width,
                            .height = height,
                            .ids = "",
                            .meanings = ground_meanings,
                            .meaning_count = TWI_GROUND_KINDS};
    tw_status status = tw_tiles_complete(&plan.tiles, &plan.tiles);
    if (status != TW_OK || most_steps > TW_MAX_BLAST_AREA) {
        return status == TW_OK ? TW_TOO_LARGE : status;
    }
    plan.most_stays = most_steps;
    plan.cell_count = (uint32_t)(width * height);
    plan.most_bombs = most_bombs < plan.cell_count ? most_bombs : plan.cell_count;
    plan.most_walkers = plan.cell_count > 1024 ? plan.cell_count : 1024;
    uint64_t area = (uint64_t)(plan.most_bombs + 1) * most_blast_area(&plan);
    plan.most_area = area < TW_MAX_BLAST_AREA ? (uint32_t)area : TW_MAX_BLAST_AREA;
    uint64_t bytes = lay_out_danger(&plan, NULL);
    tw_danger *made = bytes == (size_t)bytes ? tw_allocate(allocator, 1, (size_t)bytes) : NULL;
    if (!made) {
        return TW_NO_MEMORY;
    }
    *made = plan;
    lay_out_danger(made, made);
    made->tiles.ids = made->ground;
    *danger = made;
    return TW_OK;
}

tw_status tw_danger_create(int32_t width, int32_t height, uint32_t most_bombs,
                           const tw_allocator *allocator, tw_danger **danger) {
    return tw_danger_create_for_obstacles(width, height, most_bombs, 0, allocator, danger);
}

tw_status tw_danger_create_for_obstacles(int32_t width, int32_t height, uint32_t most_bombs,
                                         uint32_t most_steps, const tw_allocator *allocator,
                                         tw_danger **danger) {
    return create_danger(NULL, width, height, most_bombs, most_steps, allocator, danger);
}

// With no grid, the size of 0 is refused.
tw_status tw_danger_create_on_grid(const tw_grid *grid, uint32_t most_bombs, uint32_t most_steps,
                                   const tw_allocator *allocator, tw_danger **danger) {
    return create_danger(grid, grid ? grid->terrain.width : 0, grid ? grid->terrain.height : 0,
                         most_bombs, most_steps, allocator, danger);
}

void tw_danger_destroy(tw_danger *danger) {
    if (danger) {
        tw_allocator allocator = danger->allocator;
        tw_release(&allocator, danger);
    }
}

static void forget_hazards(tw_danger *danger) {
    danger->is_ready = false;
    danger->stay_count = 0;
    twi_clear_forecast(&danger->forecast);
    while (danger->bomb_count > 0) {
        twi_remove_last_bomb(danger);
    }
    while (danger->flame_count > 0) {
        danger->alight_until[danger->flames[--danger->flame_count]] = 0;
    }
}

static uint8_t ground_of_flags(uint16_t flags) {
    enum {
        BREAKS = TW_SOLID | TW_BREAKABLE
    };
    static const uint8_t grounds[BREAKS + 1] = {
        [TW_SOLID] = TWI_GROUND_WALL, [BREAKS] = TWI_GROUND_BRICK};
    return grounds[flags & BREAKS];
}

static tw_status copy_grid_ground(tw_danger *danger, const tw_tiles *given) {
    if (given) {
        return TW_BAD_ARGUMENT;
    }
    const twi_terrain *terrain = &danger->grid->terrain;
    danger->terrain = twi_is_plain_terrain(terrain) ? NULL : terrain;
    danger->edit_count = danger->grid->edit_count;
    uint8_t *restrict ground = danger->ground;
    for (uint32_t cell = 0; cell < danger->cell_count; cell++) {
        ground[cell] = ground_of_flags(terrain->meanings[terrain->ids[cell]].flags);
    }
    return TW_OK;
}

static tw_status copy_ground(tw_danger *danger, const tw_tiles *given) {
    tw_tiles complete = {TW_SIZED(tw_tiles)};
    tw_status status = tw_tiles_complete(given, &complete);
    if (status != TW_OK) {
        return status;
    }
    if (complete.width != danger->tiles.width || complete.height != danger->tiles.height) {
        return TW_BAD_ARGUMENT;
    }
    uint8_t *restrict ground = danger->ground;
    for (tw_cell cell = {0, 0}; cell.y < complete.height; cell.y++) {
        for (cell.x = 0; cell.x < complete.width; cell.x++) {
            *ground++ = ground_of_flags(twi_tile_flags(&complete, cell));
        }
    }
    return TW_OK;
}

static tw_status copy_bomb(tw_danger *danger, tw_bomb bomb) {
    if (!twi_on_tiles(&danger->tiles, bomb.cell)) {
        return TW_OUTSIDE;
    }
    if (danger->bomb_at[twi_tile_index(&danger->tiles, bomb.cell)]) {
        return TW_BAD_ARGUMENT;
    }
    if (bomb.fuse > TW_MAX_TICKS || danger->bomb_count == danger->most_bombs) {
        return TW_TOO_LARGE;
    }
    twi_place_bomb(danger, bomb);
    return TW_OK;
}

static tw_status copy_flame(tw_danger *danger, tw_flame flame) {
    if (!twi_on_tiles(&danger->tiles, flame.cell)) {
        return TW_OUTSIDE;
    }
    if (flame.ticks > TW_MAX_TICKS) {
        return TW_TOO_LARGE;
    }
    uint32_t cell = twi_tile_index(&danger->tiles, flame.cell);
    bool is_solid = ground_meanings[danger->ground[cell]].flags & TW_SOLID;
    if (!is_solid && flame.ticks > danger->alight_until[cell] + 1) {
        if (danger->alight_until[cell] == 0) {
            danger->flames[danger->flame_count++] = cell;
        }
        danger->alight_until[cell] = flame.ticks - 1;
    }
    return TW_OK;
}

static tw_status copy_hazards(tw_danger *danger, const tw_hazards *hazards) {
    if ((hazards->bomb_count && !hazards->bombs) || (hazards->flame_count && !hazards->flames)) {
        return TW_BAD_ARGUMENT;
    }
    if (hazards->flame_ticks > TW_MAX_TICKS) {
        return TW_TOO_LARGE;
    }
    danger->flame_ticks = hazards->flame_ticks ? hazards->flame_ticks : 1;
    tw_status status = danger->grid ? copy_grid_ground(danger, hazards->tiles)
                                    : copy_ground(danger, hazards->tiles);
    for (uint32_t i = 0; status == TW_OK && i < hazards->bomb_count; i++) {
        status = copy_bomb(danger, hazards->bombs[i]);
    }
    for (uint32_t i = 0; status == TW_OK && i < hazards->flame_count; i++) {
        status = copy_flame(danger, hazards->flames[i]);
    }
    return status == TW_OK ? twi_copy_obstacles(danger, hazards) : status;
}

tw_status tw_danger_update(tw_danger *danger, const tw_hazards *hazards) {
    if (!danger) {
        return TW_BAD_ARGUMENT;
    }
    forget_hazards(danger);
    tw_hazards known;
    tw_status status = tw_read_sized(&known, sizeof known, hazards);
    if (status == TW_OK) {
        status = copy_hazards(danger, &known);
    }
    if (status == TW_OK) {
        status = twi_foresee(danger, &danger->forecast);
    }
    danger->is_ready = status == TW_OK;
    return status;
}

uint32_t tw_list_burns(const tw_danger *danger, tw_cell cell, tw_burn *burns, uint32_t capacity) {
    if (!danger || !twi_on_tiles(&danger->tiles, cell)) {
        return 0;
    }
    twi_burn_list list = danger->forecast.lists[twi_tile_index(&danger->tiles, cell)];
    for (uint32_t i = 0; burns && i < list.count && i < capacity; i++) {
        burns[i] = danger->forecast.burns[list.start + i];
    }
    return list.count;
}

uint32_t tw_burns_in(const tw_danger *danger, tw_cell cell) {
    tw_burn burn = {TW_NEVER, TW_NEVER};
    tw_list_burns(danger, cell, &burn, 1);
    return burn.first;
}
