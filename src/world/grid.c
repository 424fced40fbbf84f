// Makes a grid, and answers questions about it. edits.c changes it.
#include "world/grid.h"

#include "core/refusal.h"

static tw_status fill_grid(tw_grid *grid, const tw_tiles *tiles, const tw_topology *topology,
                           tw_error *error) {
    twi_terrain *terrain = &grid->terrain;
    tw_topology given = {TW_SIZED(tw_topology)};
    tw_status status = topology ? tw_read_sized(&given, sizeof given, topology) : TW_OK;
    if (status != TW_OK) {
        return TWI_REFUSE(status, error, "the topology: %s", tw_status_text(status));
    }
    status = twi_terrain_create(terrain, tiles, &grid->allocator);
    if (status != TW_OK) {
        return TWI_REFUSE(status, error, "the tiles: %s", tw_status_text(status));
    }
    status = twi_topology_from(&terrain->topology, &given, terrain->width, terrain->height, error);
    status = status == TW_OK ? twi_furnish_grid(grid, &given, error) : status;
    if (status == TW_OK) {
        status = twi_agent_type_create(terrain, NULL, &grid->allocator,
                                       &grid->types[grid->type_count++], error);
    }
    if (status == TW_OK) {
        grid->jump_bits = grid->types[0]->jump_map.jump_bits;
    }
    return status;
}

tw_status tw_grid_create_with(const tw_tiles *tiles, const tw_topology *topology,
                              const tw_allocator *allocator, tw_grid **grid, tw_error *error) {
    if (!grid) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "there is nowhere to put the grid");
    }
    *grid = NULL;
    tw_grid *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    made->allocator = allocator ? *allocator : (tw_allocator){0};
    tw_status status = fill_grid(made, tiles, topology, error);
    if (status != TW_OK) {
        tw_grid_destroy(made);
        return status;
    }
    made->edit_count = 0;
    *grid = made;
    return TW_OK;
}

tw_status tw_grid_create(const tw_tiles *tiles, const tw_allocator *allocator, tw_grid **grid) {
    return tw_grid_create_with(tiles, NULL, allocator, grid, NULL);
}

void tw_grid_destroy(tw_grid *grid) {
    if (!grid) {
        return;
    }
    tw_allocator allocator = grid->allocator;
    if (grid->own_search) {
        grid->destroy_search(grid->own_search);
    }
    twi_drop_shortcuts(grid);
    for (uint32_t type = 0; type < grid->type_count; type++) {
        if (grid->block_tables[type]) {
            grid->destroy_block_tables(grid->block_tables[type], &allocator);
        }
        twi_agent_type_destroy(grid->types[type], &allocator);
    }
    twi_terrain_destroy(&grid->terrain, &allocator);
    tw_release(&allocator, grid);
}

tw_status tw_grid_add_agent_type(tw_grid *grid, const tw_agent_type *type, uint32_t *agent_type,
                                 tw_error *error) {
    tw_agent_type given;
    tw_status status =
        grid && agent_type ? tw_read_sized(&given, sizeof given, type) : TW_BAD_ARGUMENT;
    if (status != TW_OK) {
        return TWI_REFUSE(status, error, "%s", tw_status_text(status));
    }
    if (grid->type_count > TW_MAX_AGENT_TYPES) {
        return TWI_REFUSE(TW_TOO_LARGE, error, "a grid has at most %d agent types",
                          TW_MAX_AGENT_TYPES);
    }
    status = twi_agent_type_create(&grid->terrain, &given, &grid->allocator,
                                   &grid->types[grid->type_count], error);
    if (status == TW_OK) {
        *agent_type = grid->type_count++;
    }
    return status;
}

const tw_tiles *tw_grid_tiles(const tw_grid *grid) {
    return &grid->terrain.view;
}

const tw_topology *tw_grid_topology(const tw_grid *grid) {
    return &grid->terrain.topology.given;
}

uint32_t tw_grid_cost(const tw_grid *grid, tw_cell cell) {
    const twi_terrain *terrain = &grid->terrain;
    return twi_is_inside(terrain, cell) ? twi_cost_at(terrain, twi_index(terrain, cell)) : 0;
}

uint32_t tw_grid_region_for(const tw_grid *grid, uint32_t agent_type, tw_cell cell) {
    return agent_type < grid->type_count && twi_is_inside(&grid->terrain, cell)
               ? twi_region_of(&grid->types[agent_type]->regions, cell)
               : 0;
}

uint32_t tw_grid_region(const tw_grid *grid, tw_cell cell) {
    return tw_grid_region_for(grid, 0, cell);
}

static uint32_t list_step(tw_step step, tw_step *steps, uint32_t capacity, uint32_t count) {
    if (count < capacity) {
        steps[count] = step;
    }
    return count + 1;
}

uint32_t tw_grid_steps(const tw_grid *grid, uint32_t agent_type, tw_cell from, tw_step *steps,
                       uint32_t capacity) {
    const twi_topology *topology = &grid->terrain.topology;
    twi_mover mover;
    if (twi_begin_mover(&mover, grid, &(twi_movement){.agent_type = agent_type}) != TW_OK ||
        !twi_mover_fits(&mover, from)) {
        return 0;
    }
    uint32_t count = 0;
    twi_around around;
    twi_steps_from(&mover, from, &around);
    for (uint32_t rest = around.directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell to = around.cells[direction];
        twi_price price = twi_price_of_step(&mover, from, direction, to);
        double length = twi_is_side(topology, direction) ? 1 : topology->diagonal_length;
        count = list_step((tw_step){to, price.by_length * length + price.added}, steps, capacity,
                          count);
    }
    for (twi_leap leap = twi_leaps_from(&mover, from); twi_next_leap(&mover, &leap);) {
        count = list_step((tw_step){leap.cell, leap.cost}, steps, capacity, count);
    }
    return count;
}

uint32_t tw_grid_list_links(const tw_grid *grid, tw_grid_link *links, uint32_t capacity) {
    const twi_links *listed = &grid->terrain.links;
    for (uint32_t at = 0; at < listed->count && at < capacity; at++) {
        links[at] = listed->all[at].link;
    }
    return listed->count;
}

uint32_t tw_grid_fence_between(const tw_grid *grid, tw_cell a, tw_cell b) {
    const twi_terrain *terrain = &grid->terrain;
    return twi_is_inside(terrain, a) && twi_is_inside(terrain, b)
               ? twi_fence_between(&terrain->sides, &terrain->topology, a, b)
               : 0;
}

uint32_t tw_grid_list_fences(const tw_grid *grid, tw_fence *fences, uint32_t capacity) {
    const twi_terrain *terrain = &grid->terrain;
    uint32_t total = terrain->sides.fence_count;
    uint32_t count = 0;
    for (int32_t index = 0; count < total && count < capacity; index++) {
        tw_cell cell = twi_cell_at(terrain, index);
        for (uint32_t rest = twi_fenced_sides(&terrain->sides, index); rest && count < capacity;) {
            tw_cell other;
            twi_neighbour(&terrain->topology, cell, twi_lowest_bit(rest), &other);
            rest &= ~twi_directions_between(&terrain->topology, cell, other);
            if (twi_index(terrain, other) > index) {
                fences[count++] =
                    (tw_fence){cell, other, tw_grid_fence_between(grid, cell, other) != TW_WALL};
            }
        }
    }
    return total;
}

uint64_t tw_grid_change_count(const tw_grid *grid) {
    return grid->edit_count;
}

bool tw_grid_change_at(const tw_grid *grid, uint64_t number, tw_cell *cell) {
    if (number >= grid->edit_count || grid->edit_count - number > TW_MAX_LOGGED_CHANGES) {
        return false;
    }
    *cell = twi_cell_at(&grid->terrain, (int32_t)grid->changes[number % TW_MAX_LOGGED_CHANGES]);
    return true;
}
