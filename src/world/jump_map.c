#include "world/jump_map.h"

enum {
    // A change of the common cost redoes the whole map, so it waits for an edit to so many cells.
    CELLS_AN_EDIT = 16
};

static uint32_t cost_of_tile_for(const twi_mover *mover, uint32_t id) {
    uint32_t own = mover->tile_costs ? mover->tile_costs[id] : 0;
    return own == TW_IMPASSABLE ? 0 : own ? own : mover->walker.terrain->costs[id];
}

// `count` is negative for cells that are gone.
static void count_cells_of_cost(twi_jump_map *map, uint32_t cost, int64_t count) {
    if (cost > 0) {
        *(cost == map->common_cost ? &map->common_count : &map->other_count) += (uint32_t)count;
        map->savings += cost < map->common_cost ? (uint64_t)count * (map->common_cost - cost) : 0;
    }
}

// The majority vote of Boyer and Moore. Where no cost has half of the cells, any will do.
static void elect_common_cost(twi_jump_map *map) {
    const twi_terrain *terrain = map->mover->walker.terrain;
    int64_t lead = 0;
    map->common_cost = 1;
    for (uint32_t id = 0; id < terrain->view.meaning_count; id++) {
        uint32_t cost = cost_of_tile_for(map->mover, id);
        int64_t votes = cost > 0 ? terrain->uses[id] : 0;
        lead += cost == map->common_cost ? votes : -votes;
        if (lead < 0) {
            map->common_cost = cost;
            lead = -lead;
        }
    }
    map->common_count = map->other_count = 0;
    map->savings = 0;
    for (uint32_t id = 0; id < terrain->view.meaning_count; id++) {
        count_cells_of_cost(map, cost_of_tile_for(map->mover, id), terrain->uses[id]);
    }
    map->edits_to_election = twi_cell_count(terrain) / CELLS_AN_EDIT;
}

// A bit for each of the cells of a row from `left` up to `right`, which may be off the map.
static uint64_t odd_cells_of_row(const twi_jump_map *map, int32_t y, int32_t left, int32_t right) {
    const twi_mover *mover = map->mover;
    const twi_terrain *terrain = mover->walker.terrain;
    if (y < 0 || y >= terrain->height) {
        return 0;
    }
    uint64_t odd = 0;
    bool has_sides = terrain->sides.fence_count || terrain->sides.cost_count;
    const twi_bit_rows *lane = twi_lane(mover->standing, TWI_EAST);
    uint64_t fits = twi_bits_from(lane, twi_bit_position(lane, (tw_cell){left, y}));
    for (tw_cell cell = {twi_max(left, 0), y}; cell.x < twi_min(right, terrain->width); cell.x++) {
        bool is_odd =
            (fits >> (cell.x - left) & 1 && twi_body_cost(mover, cell) != map->common_cost) ||
            (has_sides && twi_has_odd_side(mover, twi_index(terrain, cell)));
        odd |= (uint64_t)is_odd << (cell.x - left);
    }
    return odd;
}

static uint64_t link_ends_of_row(const twi_terrain *terrain, tw_cell first, int32_t count) {
    uint64_t ends = 0;
    for (int32_t at = 0; terrain->links.count && at < count; at++) {
        ends |= (uint64_t)(twi_first_link_end(&terrain->links, twi_index(terrain, first) + at) > 0)
                << at;
    }
    return ends;
}

// The box is at most TWI_LOOK_AHEAD - 2 wide. Returns whether anything has changed.
static bool find_rough_cells(twi_jump_map *map, twi_rect box) {
    const twi_terrain *terrain = map->mover->walker.terrain;
    if (!map->rough.towards[0].bytes ||
        (map->other_count == 0 && map->rough_count == 0 && twi_is_plain_terrain(terrain))) {
        return false;
    }
    const twi_bit_rows *lane = twi_lane(&map->rough, TWI_EAST);
    int32_t width = box.right - box.left;
    uint64_t above = odd_cells_of_row(map, box.top - 1, box.left - 1, box.right + 1);
    uint64_t level = odd_cells_of_row(map, box.top, box.left - 1, box.right + 1);
    bool has_changed = false;
    for (tw_cell first = {box.left, box.top}; first.y < box.bottom; first.y++) {
        uint64_t below = odd_cells_of_row(map, first.y + 1, box.left - 1, box.right + 1);
        uint64_t near = above | level | below;
        uint64_t rough = near | near >> 1 | near >> 2 | link_ends_of_row(terrain, first, width);
        uint64_t before = twi_bits_from(lane, twi_bit_position(lane, first));
        for (uint64_t rest = (rough ^ before) & ((1ULL << width) - 1); rest; rest &= rest - 1) {
            int32_t at = twi_lowest_bit(rest);
            twi_lanes_flip(&map->rough, (tw_cell){first.x + at, first.y});
            map->rough_count = rough >> at & 1 ? map->rough_count + 1 : map->rough_count - 1;
            has_changed = true;
        }
        above = level;
        level = below;
    }
    return has_changed;
}

static void fill_jump_map(twi_jump_map *map) {
    twi_rect whole = twi_whole_rect(map->mover->walker.terrain);
    for (twi_rect strip = whole; strip.left < whole.right; strip.left = strip.right) {
        strip.right = twi_min(strip.left + TWI_LOOK_AHEAD - 2, whole.right);
        find_rough_cells(map, strip);
    }
    twi_mend_jump_bits(&map->jump_bits, map->mover->standing, twi_rough_cells(map), whole);
}

static bool do_tiles_differ_in_cost(const twi_mover *mover) {
    uint32_t first = 0;
    for (uint32_t id = 0; id < mover->walker.terrain->view.meaning_count; id++) {
        uint32_t cost = cost_of_tile_for(mover, id);
        first = first ? first : cost;
        if (cost && cost != first) {
            return true;
        }
    }
    return false;
}

tw_status twi_jump_map_reserve(twi_jump_map *map, const tw_allocator *allocator) {
    if (!map->mover || map->rough.towards[0].bytes) {
        return TW_OK;
    }
    const twi_terrain *terrain = map->mover->walker.terrain;
    return twi_lanes_create(&map->rough, terrain->width, terrain->height, allocator);
}

tw_status twi_jump_map_create(twi_jump_map *map, const twi_mover *mover,
                              const tw_allocator *allocator) {
    const twi_terrain *terrain = mover->walker.terrain;
    map->mover = mover;
    bool may_be_rough = !twi_is_plain_terrain(terrain) || do_tiles_differ_in_cost(mover);
    if ((may_be_rough && twi_jump_map_reserve(map, allocator) != TW_OK) ||
        twi_lanes_create(&map->jump_bits, terrain->width, terrain->height, allocator) != TW_OK) {
        return TW_NO_MEMORY;
    }
    elect_common_cost(map);
    fill_jump_map(map);
    return TW_OK;
}

void twi_jump_map_destroy(twi_jump_map *map, const tw_allocator *allocator) {
    twi_lanes_destroy(&map->rough, allocator);
    twi_lanes_destroy(&map->jump_bits, allocator);
}

twi_rect twi_places_near(const twi_mover *mover, tw_cell cell) {
    twi_rect box = {cell.x - mover->body_size, cell.y - mover->body_size, cell.x + 2, cell.y + 2};
    return twi_rect_overlap(box, twi_whole_rect(mover->walker.terrain));
}

static void mend_jump_map(twi_jump_map *map, tw_cell cell, bool may_move_walls) {
    twi_rect box = twi_places_near(map->mover, cell);
    if (find_rough_cells(map, box) || may_move_walls) {
        twi_mend_jump_bits(&map->jump_bits, map->mover->standing, twi_rough_cells(map), box);
    }
}

void twi_jump_map_follow_cell(twi_jump_map *map, tw_cell cell) {
    if (map->mover) {
        mend_jump_map(map, cell, map->mover->body_size > 1);
    }
}

void twi_jump_map_follow_tile(twi_jump_map *map, tw_cell cell, uint16_t id_before) {
    if (!map->mover) {
        return;
    }
    const twi_terrain *terrain = map->mover->walker.terrain;
    uint32_t before = cost_of_tile_for(map->mover, id_before);
    uint32_t after = cost_of_tile_for(map->mover, terrain->ids[twi_index(terrain, cell)]);
    if (before == after) {
        return;
    }
    count_cells_of_cost(map, before, -1);
    count_cells_of_cost(map, after, 1);
    mend_jump_map(map, cell, before == 0 || after == 0);
    map->edits_to_election -= map->edits_to_election > 0;
    // A map of one cost must have no rough cell, however few its edits.
    if (map->other_count > 2 * (uint64_t)map->common_count &&
        (map->edits_to_election == 0 || map->common_count == 0)) {
        uint32_t common_before = map->common_cost;
        elect_common_cost(map);
        if (map->common_cost != common_before) {
            fill_jump_map(map);
        }
    }
}
