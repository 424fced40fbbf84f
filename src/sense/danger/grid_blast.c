// Blasts on a grid of any topology.
#include "sense/danger/chain.h"
#include "world/grid.h"
#include "world/topology/rays.h"

tw_status tw_grid_explode(const tw_grid *grid, const tw_blast_query *query, tw_grid_blast *blasts,
                          uint32_t *blast_count) {
    if (!blast_count) {
        return TW_BAD_ARGUMENT;
    }
    *blast_count = 0;
    tw_blast_query known;
    tw_status status = tw_read_sized(&known, sizeof known, query);
    if (status != TW_OK) {
        return status;
    }
    if (!grid || known.tiles) {
        return TW_BAD_ARGUMENT;
    }
    known.tiles = &grid->terrain.view;
    twi_chain chain = {&known, &grid->terrain, .blasts = blasts};
    return twi_explode_due_bombs(&chain, blast_count);
}

static bool is_on_first_arms(const twi_topology *topology, const tw_grid_blast *blast,
                             int arm_count, tw_cell cell) {
    for (int side = 0; side < arm_count; side++) {
        uint32_t steps =
            twi_steps_along_ray(topology, blast->cell, twi_direction_of_side(side), cell);
        if (steps != TWI_OFF_RAY && steps <= blast->reach[side]) {
            return true;
        }
    }
    return false;
}

uint32_t tw_grid_blast_cells(const tw_grid *grid, const tw_grid_blast *blast, tw_cell *cells,
                             uint32_t capacity) {
    if (!grid || !blast || !twi_is_inside(&grid->terrain, blast->cell)) {
        return 0;
    }
    const twi_terrain *terrain = &grid->terrain;
    if (cells && capacity > 0) {
        cells[0] = blast->cell;
    }
    uint32_t count = 1;
    for (int side = 0; side < twi_side_count(terrain); side++) {
        tw_cell cell = blast->cell;
        for (uint32_t left = blast->reach[side]; left > 0; left--) {
            if (!twi_cross_side(&terrain->view, terrain, side, &cell) ||
                tw_same_cell(cell, blast->cell)) {
                break;
            }
            if (terrain->topology.given.wrap &&
                is_on_first_arms(&terrain->topology, blast, side, cell)) {
                continue;
            }
            if (cells && count < capacity) {
                cells[count] = cell;
            }
            count++;
        }
    }
    return count;
}

bool tw_grid_blast_covers(const tw_grid *grid, const tw_grid_blast *blast, tw_cell cell) {
    return grid && blast && twi_is_inside(&grid->terrain, blast->cell) &&
           twi_is_inside(&grid->terrain, cell) &&
           is_on_first_arms(&grid->terrain.topology, blast, twi_side_count(&grid->terrain), cell);
}
