#include "world/terrain.h"

static void find_cost_range(twi_terrain *terrain) {
    int32_t least = UINT16_MAX;
    int32_t most = 1;
    for (uint32_t id = 0; id < terrain->view.meaning_count; id++) {
        if (terrain->uses[id] > 0 && terrain->costs[id] > 0) {
            least = twi_min(least, terrain->costs[id]);
            most = twi_max(most, terrain->costs[id]);
        }
    }
    terrain->least_cost = (uint32_t)twi_min(least, most);
    terrain->most_cost = (uint32_t)most;
}

static tw_status copy_meanings(twi_terrain *terrain, const tw_tiles *tiles,
                               const tw_allocator *allocator) {
    static const tw_tile open_or_wall[] = {{.flags = 0}, {.flags = TW_WALL}};
    terrain->is_open_or_wall = !tiles->meanings;
    const tw_tile *meanings = tiles->meanings ? tiles->meanings : open_or_wall;
    uint32_t count = tiles->meanings ? tiles->meaning_count : 2;

    terrain->meanings = tw_allocate(allocator, count, sizeof *terrain->meanings);
    terrain->costs = tw_allocate(allocator, count, sizeof *terrain->costs);
    terrain->uses = tw_allocate(allocator, count, sizeof *terrain->uses);
    if (!terrain->meanings || !terrain->costs || !terrain->uses) {
        return TW_NO_MEMORY;
    }
    for (uint32_t id = 0; id < count; id++) {
        terrain->meanings[id] = meanings[id];
        terrain->costs[id] = meanings[id].flags & TW_SOLID ? 0 : twi_max(meanings[id].cost, 1);
    }
    terrain->view.meanings = terrain->meanings;
    terrain->view.meaning_count = count;
    return TW_OK;
}

static bool is_clear_tile(const twi_terrain *terrain, uint32_t id) {
    return !(terrain->meanings[id].flags & TW_OPAQUE);
}

static bool has_own_clear_lanes(const twi_terrain *terrain) {
    return terrain->clear.towards[0].bytes != terrain->open.towards[0].bytes;
}

static tw_status create_clear_lanes(twi_terrain *terrain, const tw_allocator *allocator) {
    for (uint32_t id = 0; id < terrain->view.meaning_count; id++) {
        if (is_clear_tile(terrain, id) != (terrain->costs[id] > 0)) {
            return twi_lanes_create(&terrain->clear, terrain->width, terrain->height, allocator);
        }
    }
    terrain->clear = terrain->open;
    return TW_OK;
}

static tw_status copy_cells(twi_terrain *terrain, const tw_tiles *tiles) {
    uint16_t *id = terrain->ids;
    for (int32_t y = 0; y < terrain->height; y++) {
        for (int32_t x = 0; x < terrain->width; x++, id++) {
            if (!twi_terrain_stored_id(terrain, tw_tiles_id(tiles, (tw_cell){x, y}), id)) {
                return TW_BAD_ARGUMENT;
            }
            terrain->uses[*id]++;
            if (terrain->costs[*id] > 0) {
                twi_lanes_flip(&terrain->open, (tw_cell){x, y});
            }
            if (has_own_clear_lanes(terrain) && is_clear_tile(terrain, *id)) {
                twi_lanes_flip(&terrain->clear, (tw_cell){x, y});
            }
        }
    }
    find_cost_range(terrain);
    return TW_OK;
}

tw_status twi_terrain_create(twi_terrain *terrain, const tw_tiles *tiles,
                             const tw_allocator *allocator) {
    tw_tiles source = {TW_SIZED(tw_tiles)};
    tw_status status = tw_tiles_complete(tiles, &source);
    if (status != TW_OK) {
        return status;
    }
    terrain->width = source.width;
    terrain->height = source.height;
    terrain->ids = tw_allocate(allocator, twi_cell_count(terrain), sizeof *terrain->ids);
    terrain->view = (tw_tiles){TW_SIZED(tw_tiles), .width = source.width, .height = source.height,
                               .ids = terrain->ids, .id_size = sizeof *terrain->ids};
    if (!terrain->ids || copy_meanings(terrain, &source, allocator) != TW_OK ||
        twi_lanes_create(&terrain->open, source.width, source.height, allocator) != TW_OK ||
        create_clear_lanes(terrain, allocator) != TW_OK) {
        return TW_NO_MEMORY;
    }
    tw_tiles_complete(&terrain->view, &terrain->view);
    return copy_cells(terrain, &source);
}

void twi_terrain_destroy(twi_terrain *terrain, const tw_allocator *allocator) {
    if (has_own_clear_lanes(terrain)) {
        twi_lanes_destroy(&terrain->clear, allocator);
    }
    twi_lanes_destroy(&terrain->open, allocator);
    twi_links_destroy(&terrain->links, allocator);
    twi_sides_destroy(&terrain->sides, allocator);
    tw_release(allocator, terrain->ids);
    tw_release(allocator, terrain->costs);
    tw_release(allocator, terrain->uses);
    tw_release(allocator, terrain->meanings);
}

bool twi_terrain_stored_id(const twi_terrain *terrain, uint32_t id, uint16_t *stored) {
    *stored = terrain->is_open_or_wall ? id != 0 : (uint16_t)id;
    return terrain->is_open_or_wall || id < terrain->view.meaning_count;
}

void twi_terrain_set(twi_terrain *terrain, tw_cell cell, uint16_t id) {
    uint16_t *stored = &terrain->ids[twi_index(terrain, cell)];
    uint16_t before = *stored;
    *stored = id;
    if ((terrain->costs[before] > 0) != (terrain->costs[id] > 0)) {
        twi_lanes_flip(&terrain->open, cell);
    }
    if (has_own_clear_lanes(terrain) &&
        is_clear_tile(terrain, before) != is_clear_tile(terrain, id)) {
        twi_lanes_flip(&terrain->clear, cell);
    }
    bool is_first_use = terrain->uses[id]++ == 0;
    bool was_last_use = --terrain->uses[before] == 0;
    if (is_first_use || was_last_use) {
        find_cost_range(terrain);
    }
}
