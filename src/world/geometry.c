// The public helpers over a grid's topology.
#include "world/grid.h"
#include "world/topology/picture.h"

bool tw_grid_cell_by(const tw_grid *grid, tw_cell from, tw_cell axial, tw_cell *cell) {
    const twi_topology *topology = &grid->terrain.topology;
    const int32_t most = 1 << 24;
    tw_cell found;
    if (!twi_is_on_map(topology, from) ||
        !tw_same_cell(axial, twi_clamped(axial, (tw_cell){-most, -most}, (tw_cell){most, most})) ||
        !twi_cell_by(topology, from, axial, &found)) {
        return false;
    }
    *cell = found;
    return true;
}

int32_t tw_grid_distance(const tw_grid *grid, tw_cell from, tw_cell to) {
    const twi_topology *topology = &grid->terrain.topology;
    bool is_joined = twi_is_on_map(topology, from) && twi_is_on_map(topology, to) &&
                     twi_share_floor(topology, from, to);
    return is_joined ? twi_steps_in(topology, twi_axial_between(topology, from, to)) : -1;
}

static uint32_t list_in_buffer(tw_cell cell, tw_cell *cells, uint32_t capacity, uint32_t count) {
    if (count < capacity) {
        cells[count] = cell;
    }
    return count + 1;
}

uint32_t tw_grid_ring(const tw_grid *grid, tw_cell centre, int32_t radius, tw_cell *cells,
                      uint32_t capacity) {
    const twi_topology *topology = &grid->terrain.topology;
    if (!twi_is_on_map(topology, centre) || radius < 0 || radius > twi_floor_span(topology)) {
        return 0;
    }
    uint32_t count = 0;
    for (int32_t number = 0; number < twi_ring_length(topology, radius); number++) {
        tw_cell offset = twi_ring_offset(topology, radius, number);
        tw_cell cell;
        // Of a cell's copies in the endless tiling, only the nearest counts.
        if (twi_cell_by(topology, centre, offset, &cell) &&
            tw_same_cell(offset, twi_axial_between(topology, centre, cell))) {
            count = list_in_buffer(cell, cells, capacity, count);
        }
    }
    return count;
}

uint32_t tw_grid_neighbours(const tw_grid *grid, tw_cell cell, tw_cell *cells, uint32_t capacity) {
    return tw_grid_ring(grid, cell, 1, cells, capacity);
}

uint32_t tw_grid_line(const tw_grid *grid, tw_cell from, tw_cell to, tw_cell *cells,
                      uint32_t capacity) {
    const twi_topology *topology = &grid->terrain.topology;
    int32_t steps = tw_grid_distance(grid, from, to);
    uint32_t count = 0;
    for (int32_t step = 0; step <= steps; step++) {
        tw_cell offset = twi_line_offset(topology, twi_axial_between(topology, from, to), step);
        tw_cell cell;
        if (twi_cell_by(topology, from, offset, &cell)) {
            count = list_in_buffer(cell, cells, capacity, count);
        }
    }
    return count;
}

tw_point tw_grid_centre(const tw_grid *grid, tw_cell cell) {
    const twi_topology *topology = &grid->terrain.topology;
    tw_cell last = {topology->width - 1, topology->height - 1};
    return twi_centre(topology, twi_clamped(cell, (tw_cell){0, 0}, last));
}

tw_cell tw_grid_cell_at(const tw_grid *grid, tw_point point) {
    tw_cell cell;
    return twi_cell_at_point(&grid->terrain.topology, point, &cell) ? cell : (tw_cell){-1, -1};
}

tw_point tw_grid_extent(const tw_grid *grid) {
    const twi_topology *topology = &grid->terrain.topology;
    tw_point floor = twi_floor_extent(topology);
    int32_t floor_count = topology->height / topology->floor_height;
    return (tw_point){floor.x, floor.y * floor_count};
}

tw_point tw_grid_moved(const tw_grid *grid, tw_point point, tw_point by) {
    return twi_moved_point(&grid->terrain.topology, point, by);
}
