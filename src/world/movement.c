// Turns what a query says about moving into a mover.
#include "core/refusal.h"
#include "world/grid.h"

tw_status twi_read_gait(twi_mover *mover, const twi_terrain *terrain, const twi_movement *movement,
                        tw_error *error) {
    int32_t moves = movement->moves;
    if (moves != 0 && moves != 4 && moves != 8) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "moves must be 4 or 8");
    }
    if ((uint32_t)movement->corners > TW_CORNERS_ALWAYS) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "corners is not one of its rules");
    }
    if (movement->body_size < 0 || movement->body_size > TW_MAX_BODY_SIZE) {
        return TWI_REFUSE(movement->body_size < 0 ? TW_BAD_ARGUMENT : TW_TOO_LARGE, error,
                          "a body's size must be from 1 to %d", TW_MAX_BODY_SIZE);
    }
    bool is_hex = twi_is_hex(&terrain->topology);
    if (is_hex && (moves || movement->corners)) {
        return TWI_REFUSE(TW_UNSUPPORTED, error,
                          "a hex has six steps and no diagonals, so no choice of moves or corners");
    }
    twi_diagonals diagonals =
        moves == 4 || is_hex ? TWI_NO_DIAGONALS : (twi_diagonals)movement->corners;
    mover->walker = (twi_walker){terrain, NULL, diagonals};
    mover->body_size = twi_max(movement->body_size, 1);
    mover->barred_links = 0;
    mover->pays_dearest_cell = false;
    mover->tile_costs = movement->tile_costs;
    mover->standing = mover->body_size == 1 && !mover->tile_costs ? &terrain->open : NULL;
    return TW_OK;
}

static tw_status mark_portals(twi_mover *mover) {
    const twi_terrain *terrain = mover->walker.terrain;
    if (!mover->portals) {
        return TW_BAD_ARGUMENT;
    }
    memset(mover->portal_marks, 0, sizeof mover->portal_marks);
    for (uint32_t end = 0; end < 2 * mover->portal_count; end++) {
        const tw_portal *portal = &mover->portals[end / 2];
        tw_cell cell = end % 2 ? portal->to : portal->from;
        if (portal->cost > UINT16_MAX) {
            return TW_BAD_ARGUMENT;
        }
        if (!twi_is_inside(terrain, cell)) {
            return TW_OUTSIDE;
        }
        uint32_t mark = (uint32_t)twi_index(terrain, cell) % TWI_PORTAL_MARKS;
        mover->portal_marks[mark / 64] |= 1ULL << mark % 64;
    }
    return TW_OK;
}

// Sets the least cost, and returns whether the mover enters a tile that is solid to others.
static bool survey_tile_costs(twi_mover *mover) {
    const twi_terrain *terrain = mover->walker.terrain;
    bool opens_solid = false;
    mover->least_cost = UINT16_MAX;
    for (uint32_t id = 0; id < terrain->view.meaning_count; id++) {
        uint32_t cost = mover->tile_costs[id] ? mover->tile_costs[id] : terrain->costs[id];
        if (terrain->uses[id] > 0 && cost > 0 && mover->tile_costs[id] != TW_IMPASSABLE) {
            mover->least_cost = cost < mover->least_cost ? cost : mover->least_cost;
            opens_solid |= terrain->costs[id] == 0;
        }
    }
    return opens_solid;
}

static tw_status read_agent_type(twi_mover *mover, const tw_grid *grid,
                                 const twi_movement *movement) {
    if (movement->agent_type >= grid->type_count || movement->moves || movement->corners ||
        movement->body_size || movement->tile_costs) {
        return TW_BAD_ARGUMENT;
    }
    const twi_agent_type *type = grid->types[movement->agent_type];
    mover->walker = (twi_walker){&grid->terrain, NULL, type->diagonals};
    mover->body_size = type->joiner.body_size;
    mover->barred_links = type->joiner.barred_links;
    mover->pays_dearest_cell = type->joiner.pays_dearest_cell;
    mover->tile_costs = type->tile_costs;
    mover->standing = type->joiner.standing;
    return TW_OK;
}

static void survey_grid(twi_mover *mover, const tw_grid *grid, uint32_t agent_type) {
    const twi_terrain *terrain = &grid->terrain;
    mover->least_cost = terrain->least_cost;
    bool opens_solid = mover->tile_costs && survey_tile_costs(mover);
    if (terrain->sides.cost_count && terrain->sides.least_replacing < mover->least_cost) {
        mover->least_cost = terrain->sides.least_replacing;
    }
    bool is_ordinary = mover->body_size == 1 && !mover->tile_costs;
    // A query that names no type borrows the labels of the plain walker, if it goes nowhere else.
    bool has_labels = !mover->portal_count &&
                      (agent_type || (!opens_solid && mover->walker.diagonals != TWI_ANY_DIAGONAL));
    mover->regions = has_labels ? &grid->types[agent_type]->regions : NULL;
    bool has_own_bars = mover->closed_exits || mover->ends_move;
    mover->reaches_whole_region = has_labels && (agent_type || is_ordinary) && !has_own_bars &&
                                  !mover->walker.extra_costs && !terrain->links.one_way_count;
    mover->may_leap = mover->portal_count || terrain->links.count;
    mover->is_plain = is_ordinary && !mover->portal_count && !has_own_bars &&
                      twi_is_plain_terrain(terrain) && terrain->topology.given.diagonal_cost == 0;
}

tw_status twi_begin_mover(twi_mover *mover, const tw_grid *grid, const twi_movement *movement) {
    tw_status status = movement->agent_type ? read_agent_type(mover, grid, movement)
                                            : twi_read_gait(mover, &grid->terrain, movement, NULL);
    if (status != TW_OK || movement->portal_count > TW_MAX_PORTALS) {
        return status != TW_OK ? status : TW_TOO_LARGE;
    }
    mover->walker.extra_costs = movement->extra_costs;
    mover->closed_exits = movement->closed_exits;
    mover->ends_move = movement->ends_move;
    mover->portals = movement->portals;
    mover->portal_count = movement->portal_count;
    if (movement->extra_costs || (movement->closed_exits && mover->body_size > 1)) {
        mover->standing = NULL;
    }
    survey_grid(mover, grid, movement->agent_type);
    return mover->portal_count ? mark_portals(mover) : TW_OK;
}
