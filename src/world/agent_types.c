#include "world/agent_types.h"

#include "core/refusal.h"

static bool has_own_standing(const twi_agent_type *type) {
    return type->joiner.standing == &type->standing;
}

// The most cells whose steps one edit can change.
static uint32_t cells_of_edit(const twi_agent_type *type) {
    uint32_t side = 2 * (uint32_t)type->joiner.body_size + 2;
    return side * side;
}

static tw_status find_standing(twi_agent_type *type, const tw_allocator *allocator) {
    const twi_terrain *terrain = type->joiner.walker.terrain;
    if (twi_lanes_create(&type->standing, terrain->width, terrain->height, allocator) != TW_OK) {
        return TW_NO_MEMORY;
    }
    for (int32_t y = 0; y < terrain->height; y++) {
        for (int32_t x = 0; x < terrain->width; x++) {
            if (twi_body_fits(&type->joiner, (tw_cell){x, y})) {
                twi_lanes_flip(&type->standing, (tw_cell){x, y});
            }
        }
    }
    type->joiner.standing = &type->standing;
    return TW_OK;
}

static tw_status fill_agent_type(twi_agent_type *type, const twi_terrain *terrain,
                                 const tw_agent_type *given, const tw_allocator *allocator,
                                 tw_error *error) {
    if (given->pays_dearest_cell > 1) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "pays_dearest_cell must be 0 or 1");
    }
    if (given->tile_costs) {
        size_t count = terrain->view.meaning_count;
        type->tile_costs = tw_allocate(allocator, count, sizeof *type->tile_costs);
        if (!type->tile_costs) {
            return TW_NO_MEMORY;
        }
        memcpy(type->tile_costs, given->tile_costs, count * sizeof *type->tile_costs);
    }
    twi_mover *joiner = &type->joiner;
    twi_movement movement = {.moves = given->moves,
                             .corners = given->corners,
                             .body_size = given->body_size,
                             .tile_costs = type->tile_costs};
    tw_status status = twi_read_gait(joiner, terrain, &movement, error);
    if (status != TW_OK) {
        return status;
    }
    joiner->barred_links = given->barred_links;
    joiner->pays_dearest_cell = given->pays_dearest_cell && joiner->body_size > 1;
    type->diagonals = joiner->walker.diagonals;
    if (type->diagonals != TWI_ANY_DIAGONAL) {
        joiner->walker.diagonals = TWI_NO_DIAGONALS;
    }
    status = joiner->standing ? TW_OK : find_standing(type, allocator);
    status = status == TW_OK ? twi_regions_create(&type->regions, joiner, allocator) : status;
    // With some to spare, so that edits seldom allocate.
    return status == TW_OK
               ? twi_regions_reserve(&type->regions, cells_of_edit(type) + 16, allocator)
               : status;
}

tw_status twi_agent_type_create(const twi_terrain *terrain, const tw_agent_type *given,
                                const tw_allocator *allocator, twi_agent_type **type,
                                tw_error *error) {
    *type = tw_allocate(allocator, 1, sizeof **type);
    const tw_agent_type plain = {TW_SIZED(tw_agent_type)};
    tw_status status =
        *type ? fill_agent_type(*type, terrain, given ? given : &plain, allocator, error)
              : TW_NO_MEMORY;
    if (status == TW_OK && twi_suits_jump_map(&(*type)->joiner) &&
        (!given || has_own_standing(*type))) {
        status = twi_jump_map_create(&(*type)->jump_map, &(*type)->joiner, allocator);
    }
    if (status != TW_OK) {
        twi_agent_type_destroy(*type, allocator);
        *type = NULL;
    }
    return status;
}

void twi_agent_type_destroy(twi_agent_type *type, const tw_allocator *allocator) {
    if (type) {
        twi_jump_map_destroy(&type->jump_map, allocator);
        twi_regions_destroy(&type->regions, allocator);
        twi_lanes_destroy(&type->standing, allocator);
        tw_release(allocator, type->tile_costs);
        tw_release(allocator, type);
    }
}

tw_status twi_agent_type_reserve(twi_agent_type *type, const tw_allocator *allocator) {
    return twi_regions_reserve(&type->regions, cells_of_edit(type), allocator);
}

bool twi_enters_tile(const twi_agent_type *type, uint16_t id) {
    uint32_t own = type->tile_costs ? type->tile_costs[id] : 0;
    return own ? own != TW_IMPASSABLE : type->joiner.walker.terrain->costs[id] > 0;
}

static void set_standing(twi_agent_type *type, tw_cell place, bool fits) {
    if (has_own_standing(type)) {
        if (twi_lanes_get(&type->standing, place) == fits) {
            return;
        }
        twi_lanes_flip(&type->standing, place);
    }
    (fits ? twi_regions_join : twi_regions_close)(&type->regions, place);
}

// The cell that places a body whose part at this offset is on `cell`.
static bool place_over(const twi_agent_type *type, tw_cell cell, tw_cell part, tw_cell *place) {
    return twi_cell_by(twi_topology_of(&type->joiner), cell, (tw_cell){-part.x, -part.y}, place);
}

static twi_area body_of_type(const twi_agent_type *type) {
    return twi_body_area(twi_topology_of(&type->joiner), type->joiner.body_size);
}

void twi_follow_tile(twi_agent_type *type, tw_cell cell, bool is_open) {
    twi_area body = body_of_type(type);
    TWI_FOR_AREA(part, body) {
        tw_cell place;
        if (place_over(type, cell, part, &place)) {
            set_standing(type, place, is_open && twi_body_fits(&type->joiner, place));
        }
    }
}

void twi_expect_fence(twi_agent_type *type, tw_cell a, tw_cell b) {
    const twi_topology *topology = twi_topology_of(&type->joiner);
    uint32_t sides = twi_directions_between(topology, a, b) & topology->sides;
    twi_area body = body_of_type(type);
    TWI_FOR_AREA(part, body) {
        for (uint32_t rest = sides; rest; rest &= rest - 1) {
            tw_cell place;
            if (twi_area_holds(body, twi_stepped(part, twi_lowest_bit(rest), 1)) &&
                place_over(type, a, part, &place)) {
                set_standing(type, place, false);
            }
        }
    }
}

// How far from a fence's two cells the ends of the steps that it stops may lie. A large body that
// fits on both sides of a straight step crosses no fence.
static int32_t reach_of_fence(const twi_agent_type *type) {
    return type->diagonals == TWI_ANY_DIAGONAL ? type->joiner.body_size : 0;
}

void twi_follow_fence(twi_agent_type *type, tw_cell a, tw_cell b) {
    if (type->joiner.body_size == 1 || reach_of_fence(type) > 0) {
        twi_regions_cut(&type->regions, a, b, reach_of_fence(type));
    }
}

void twi_follow_fence_removal(twi_agent_type *type, tw_cell a, tw_cell b) {
    const twi_topology *topology = twi_topology_of(&type->joiner);
    if (type->joiner.body_size > 1) {
        twi_follow_tile(type, a, true);
    }
    twi_area near = twi_area_within(topology, reach_of_fence(type));
    for (int32_t which = 0; which < 2; which++) {
        TWI_FOR_AREA(axial, near) {
            tw_cell place;
            if (twi_cell_by(topology, which ? b : a, axial, &place) &&
                twi_mover_fits(&type->joiner, place)) {
                twi_regions_join(&type->regions, place);
            }
        }
    }
}
