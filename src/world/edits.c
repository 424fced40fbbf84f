// Edits of a grid. Each first reserves all the memory that it may need, so a failure changes
// nothing. Then it changes the terrain, has each agent type follow, and logs the cells.
#include "core/refusal.h"
#include "world/grid.h"

#define XY(cell) (int)(cell).x, (int)(cell).y

static void log_change(tw_grid *grid, tw_cell cell) {
    grid->changes[grid->edit_count++ % TW_MAX_LOGGED_CHANGES] =
        (uint32_t)twi_index(&grid->terrain, cell);
    if (grid->mend_block_tables) {
        grid->mend_block_tables(grid, cell);
    }
}

// Ends an edit of a link, a fence or a step cost.
static void follow_pair(tw_grid *grid, tw_cell a, tw_cell b) {
    for (uint32_t type = 0; type < grid->type_count; type++) {
        twi_jump_map_follow_cell(&grid->types[type]->jump_map, a);
        twi_jump_map_follow_cell(&grid->types[type]->jump_map, b);
    }
    log_change(grid, a);
    log_change(grid, b);
}

static tw_status reserve_for_types(tw_grid *grid) {
    tw_status status = TW_OK;
    for (uint32_t type = 0; status == TW_OK && type < grid->type_count; type++) {
        status = twi_agent_type_reserve(grid->types[type], &grid->allocator);
    }
    return status;
}

// For a link, a fence or a step cost.
static tw_status reserve_for_pair(tw_grid *grid) {
    tw_status status = reserve_for_types(grid);
    for (uint32_t type = 0; status == TW_OK && type < grid->type_count; type++) {
        status = twi_jump_map_reserve(&grid->types[type]->jump_map, &grid->allocator);
    }
    return status;
}

tw_status tw_grid_set(tw_grid *grid, tw_cell cell, uint32_t id) {
    uint16_t stored;
    if (!grid || !twi_terrain_stored_id(&grid->terrain, id, &stored)) {
        return TW_BAD_ARGUMENT;
    }
    twi_terrain *terrain = &grid->terrain;
    if (!twi_is_inside(terrain, cell)) {
        return TW_OUTSIDE;
    }
    uint16_t before = terrain->ids[twi_index(terrain, cell)];
    tw_status status = before == stored ? TW_OK : reserve_for_types(grid);
    if (status != TW_OK || before == stored) {
        return status;
    }
    twi_terrain_set(terrain, cell, stored);
    for (uint32_t type = 0; type < grid->type_count; type++) {
        bool is_open = twi_enters_tile(grid->types[type], stored);
        if (is_open != twi_enters_tile(grid->types[type], before)) {
            twi_follow_tile(grid->types[type], cell, is_open);
        }
        twi_jump_map_follow_tile(&grid->types[type]->jump_map, cell, before);
    }
    if (terrain->topology.is_flat && (terrain->costs[before] > 0) != (terrain->costs[stored] > 0)) {
        twi_drop_shortcuts(grid);
    }
    log_change(grid, cell);
    return TW_OK;
}

// `what` joins two different cells of the map, which for a fence or a step cost share a side.
static tw_status check_pair(const tw_grid *grid, const char *what, tw_cell a, tw_cell b,
                            bool is_side, tw_error *error) {
    const twi_topology *topology = &grid->terrain.topology;
    if (!twi_is_on_map(topology, a) || !twi_is_on_map(topology, b)) {
        tw_cell outside = twi_is_on_map(topology, a) ? b : a;
        return TWI_REFUSE(TW_OUTSIDE, error,
                          "the %s %d,%d:%d,%d: %d,%d is outside the %d by %d map", what, XY(a),
                          XY(b), XY(outside), (int)topology->width, (int)topology->height);
    }
    if (tw_same_cell(a, b)) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "the %s %d,%d:%d,%d: both cells are the same",
                          what, XY(a), XY(b));
    }
    if (is_side && !(twi_directions_between(topology, a, b) & topology->sides)) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "the %s %d,%d:%d,%d: the cells share no side%s",
                          what, XY(a), XY(b),
                          twi_share_floor(topology, a, b) ? "" : ", being on different floors");
    }
    return TW_OK;
}

static tw_status check_link(const tw_grid *grid, const tw_grid_link *link, tw_error *error) {
    tw_status status = check_pair(grid, "link", link->from, link->to, false, error);
    if (status != TW_OK) {
        return status;
    }
    if (link->cost > UINT16_MAX || link->is_one_way > 1 || link->kind > TW_MAX_LINK_KIND ||
        link->reserved) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "the link %d,%d:%d,%d: %s", XY(link->from),
                          XY(link->to),
                          link->cost > UINT16_MAX ? "its cost is past 65535"
                                                  : "its kind or a flag is out of range");
    }
    bool is_start_open = twi_lanes_get(&grid->terrain.open, link->from);
    if (!is_start_open || !twi_lanes_get(&grid->terrain.open, link->to)) {
        tw_cell wall = is_start_open ? link->to : link->from;
        return TWI_REFUSE(is_start_open ? TW_GOAL_BLOCKED : TW_START_BLOCKED, error,
                          "the link %d,%d:%d,%d: %d,%d is a wall", XY(link->from), XY(link->to),
                          XY(wall));
    }
    if (grid->terrain.links.count == TW_MAX_LINKS) {
        return TWI_REFUSE(TW_TOO_LARGE, error, "a grid has at most %d links", TW_MAX_LINKS);
    }
    return TW_OK;
}

static tw_status refuse_missing(tw_error *error) {
    return TWI_REFUSE(TW_BAD_ARGUMENT, error, "%s", tw_status_text(TW_BAD_ARGUMENT));
}

tw_status tw_grid_add_link(tw_grid *grid, const tw_grid_link *link, tw_error *error) {
    tw_status status = grid && link ? check_link(grid, link, error) : refuse_missing(error);
    if (status != TW_OK) {
        return status;
    }
    twi_terrain *terrain = &grid->terrain;
    if (reserve_for_pair(grid) != TW_OK ||
        twi_reserve_link(&terrain->links, &terrain->topology, &grid->allocator) != TW_OK) {
        return TW_NO_MEMORY;
    }
    twi_add_link(&terrain->links, &terrain->topology, *link);
    for (uint32_t type = 0; type < grid->type_count; type++) {
        if (twi_mover_fits(&grid->types[type]->joiner, link->from)) {
            twi_regions_join(&grid->types[type]->regions, link->from);
        }
    }
    follow_pair(grid, link->from, link->to);
    return TW_OK;
}

tw_status tw_grid_remove_links(tw_grid *grid, tw_cell a, tw_cell b) {
    tw_status status = grid ? check_pair(grid, "link", a, b, false, NULL) : TW_BAD_ARGUMENT;
    status = status == TW_OK ? reserve_for_types(grid) : status;
    if (status == TW_OK && twi_remove_links(&grid->terrain.links, &grid->terrain.topology, a, b)) {
        for (uint32_t type = 0; type < grid->type_count; type++) {
            twi_regions_cut(&grid->types[type]->regions, a, b, 0);
        }
        follow_pair(grid, a, b);
    }
    return status;
}

static tw_status set_fence(tw_grid *grid, tw_cell a, tw_cell b, uint32_t flags, tw_error *error) {
    twi_terrain *terrain = &grid->terrain;
    tw_status status = check_pair(grid, "fence", a, b, true, error);
    if (status != TW_OK) {
        return status;
    }
    uint32_t before = twi_fence_between(&terrain->sides, &terrain->topology, a, b);
    if (before == flags) {
        return TW_OK;
    }
    if (reserve_for_pair(grid) != TW_OK ||
        twi_reserve_fence(&terrain->sides, &terrain->topology, &grid->allocator) != TW_OK) {
        return TW_NO_MEMORY;
    }
    for (uint32_t type = 0; !before && type < grid->type_count; type++) {
        twi_expect_fence(grid->types[type], a, b);
    }
    twi_set_fence(&terrain->sides, &terrain->topology, a, b, flags);
    for (uint32_t type = 0; (!before || !flags) && type < grid->type_count; type++) {
        (flags ? twi_follow_fence : twi_follow_fence_removal)(grid->types[type], a, b);
    }
    follow_pair(grid, a, b);
    return TW_OK;
}

tw_status tw_grid_add_fence(tw_grid *grid, const tw_fence *fence, tw_error *error) {
    if (!grid || !fence || fence->is_see_through > 1) {
        return refuse_missing(error);
    }
    return set_fence(grid, fence->a, fence->b, fence->is_see_through ? TW_SOLID : TW_WALL, error);
}

tw_status tw_grid_remove_fence(tw_grid *grid, tw_cell a, tw_cell b) {
    return grid ? set_fence(grid, a, b, 0, NULL) : TW_BAD_ARGUMENT;
}

tw_status tw_grid_set_step_cost(tw_grid *grid, const tw_step_cost *step, tw_error *error) {
    tw_status status = grid && step ? check_pair(grid, "step", step->from, step->to, true, error)
                                    : refuse_missing(error);
    if (status != TW_OK) {
        return status;
    }
    twi_terrain *terrain = &grid->terrain;
    status = reserve_for_pair(grid);
    if (status == TW_OK) {
        status = twi_reserve_step_cost(&terrain->sides, &terrain->topology, &grid->allocator);
    }
    if (status == TW_OK) {
        twi_set_step_cost(&terrain->sides, &terrain->topology, step);
        follow_pair(grid, step->from, step->to);
    }
    return status;
}

tw_status twi_furnish_grid(tw_grid *grid, const tw_topology *topology, tw_error *error) {
    if ((topology->link_count && !topology->links) ||
        (topology->fence_count && !topology->fences)) {
        return refuse_missing(error);
    }
    tw_status status = TW_OK;
    for (uint32_t at = 0; status == TW_OK && at < topology->link_count; at++) {
        status = tw_grid_add_link(grid, &topology->links[at], error);
    }
    for (uint32_t at = 0; status == TW_OK && at < topology->fence_count; at++) {
        status = tw_grid_add_fence(grid, &topology->fences[at], error);
    }
    return status;
}
