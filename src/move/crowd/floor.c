#include "move/crowd/floor.h"

#include <tilewit/field.h>

#include "world/grid.h"

static void link_spot(twi_floor *floor, uint32_t spot) {
    const twi_terrain *terrain = &floor->grid->terrain;
    tw_cell cell = twi_cell_of_spot(floor, spot);
    floor->facts[spot].colour = (uint8_t)((cell.x + cell.y) % 2);
    floor->facts[spot].degree = 0;
    for (int32_t side = 0; side < 4; side++) {
        tw_cell beside = twi_stepped(cell, 2 * side + 1, 1);
        bool is_open = twi_lanes_get(&terrain->open, beside);
        floor->spots[spot].sides[side] = is_open ? floor->spot_at[twi_index(terrain, beside)] : 0;
        floor->facts[spot].degree += is_open;
    }
}

static void read_floor(twi_floor *floor) {
    const twi_terrain *terrain = &floor->grid->terrain;
    bool has_changed = false;
    floor->edit_count = floor->grid->edit_count;
    for (uint32_t cell = 0; cell < twi_cell_count(terrain); cell++) {
        uint32_t cost = twi_cost_at(terrain, (int32_t)cell);
        if (TWI_RARELY(cost != floor->facts[floor->spot_at[cell]].cost)) {
            floor->spot_at[cell] =
                floor->spot_at[cell] ? floor->spot_at[cell] : floor->spot_count++;
            floor->facts[floor->spot_at[cell]] = (twi_spot_facts){cell, .cost = (uint16_t)cost};
            has_changed = true;
        }
    }
    floor->version += has_changed;
    for (uint32_t spot = 1; has_changed && spot < floor->spot_count; spot++) {
        link_spot(floor, spot);
    }
}

void twi_floor_update(twi_floor *floor) {
    if (floor->edit_count != floor->grid->edit_count) {
        read_floor(floor);
    }
}

tw_status twi_floor_create(twi_floor *floor) {
    const tw_allocator *allocator = &floor->allocator;
    size_t room = twi_cell_count(&floor->grid->terrain) + 1;
    floor->field = tw_allocate(allocator, room, sizeof *floor->field);
    floor->spot_at = tw_allocate(allocator, room, sizeof *floor->spot_at);
    floor->spots = tw_allocate(allocator, room, sizeof *floor->spots);
    floor->facts = tw_allocate(allocator, room, sizeof *floor->facts);
    floor->guide_to = tw_allocate(allocator, room, sizeof(twi_guide *));
    if (!floor->field || !floor->spot_at || !floor->spots || !floor->facts || !floor->guide_to) {
        return TW_NO_MEMORY;
    }
    floor->spot_count = 1;
    read_floor(floor);
    return tw_search_create(floor->grid, allocator, &floor->search);
}

void twi_floor_destroy(twi_floor *floor) {
    tw_search_destroy(floor->search);
    tw_release(&floor->allocator, floor->field);
    tw_release(&floor->allocator, floor->spot_at);
    tw_release(&floor->allocator, floor->spots);
    tw_release(&floor->allocator, floor->facts);
    tw_release(&floor->allocator, floor->guide_to);
}

tw_cell twi_cell_of_spot(const twi_floor *floor, uint32_t spot) {
    return twi_cell_at(&floor->grid->terrain, (int32_t)floor->facts[spot].cell);
}

// The goal's colour is added, so that the lowest bit of the sum is the spot's own colour.
static void pack_second_bits(const twi_floor *floor, twi_guide *guide) {
    double per_step = 1.0 / floor->grid->terrain.least_cost;
    double shift = floor->facts[guide->goal].colour + 0.5;
    for (uint32_t first = 0; first < guide->spot_count; first += 8) {
        uint32_t bits = 0;
        for (uint32_t i = 0; i < 8 && first + i < guide->spot_count; i++) {
            double steps = floor->field[floor->facts[first + i].cell] * per_step + shift;
            bits |= (steps < INT32_MAX ? (uint32_t)(int32_t)steps >> 1 & 1 : 0) << i;
        }
        guide->bits[first / 8] = (uint8_t)bits;
    }
}

static void pack_sides(const twi_floor *floor, twi_guide *guide) {
    memset(guide->bits, 0, guide->spot_count / 2 + 1);
    for (uint32_t spot = 1; spot < guide->spot_count; spot++) {
        double here = floor->field[floor->facts[spot].cell];
        for (uint32_t side = 0; side < 4; side++) {
            twi_spot_facts next = floor->facts[floor->spots[spot].sides[side]];
            bool is_downhill = next.cost && floor->field[next.cell] + next.cost < here + 0.5;
            guide->bits[spot / 2] |= (uint8_t)(is_downhill << (spot % 2 * 4 + side));
        }
    }
}

tw_status twi_refill_guide(twi_floor *floor, twi_guide *guide) {
    const twi_terrain *terrain = &floor->grid->terrain;
    bool is_by_side = !twi_is_uniform(terrain);
    if (!guide->bits || guide->spot_count != floor->spot_count || guide->is_by_side != is_by_side) {
        uint8_t *bits =
            tw_allocate(&floor->allocator, floor->spot_count / (is_by_side ? 2 : 8) + 1, 1);
        if (!bits) {
            return TW_NO_MEMORY;
        }
        tw_release(&floor->allocator, guide->bits);
        guide->bits = bits;
        guide->spot_count = floor->spot_count;
        guide->is_by_side = is_by_side;
    }
    tw_cell goal = twi_cell_of_spot(floor, guide->goal);
    tw_field_query query = {TW_SIZED(tw_field_query), .moves = 4, .goals = &goal, .goal_count = 1};
    tw_status status = tw_fill_field(floor->search, &query, floor->field, twi_cell_count(terrain));
    (is_by_side ? pack_sides : pack_second_bits)(floor, guide);
    guide->version = floor->version;
    return status;
}

twi_guide *twi_take_guide(twi_floor *floor, uint32_t goal) {
    twi_guide *guide = floor->guide_to[goal];
    guide = guide ? guide : tw_allocate(&floor->allocator, 1, sizeof *guide);
    if (!guide) {
        return NULL;
    }
    guide->goal = goal;
    guide->users++;
    floor->guide_to[goal] = guide;
    if (!guide->bits && twi_refill_guide(floor, guide) != TW_OK) {
        twi_drop_guide(floor, guide);
        return NULL;
    }
    return guide;
}

void twi_drop_guide(twi_floor *floor, twi_guide *guide) {
    if (guide && --guide->users == 0) {
        floor->guide_to[guide->goal] = NULL;
        tw_release(&floor->allocator, guide->bits);
        tw_release(&floor->allocator, guide);
    }
}
