// Whether the cells of tw_grid_line are clear.
#include <stdlib.h>

#include <tilewit/sight.h>

#include "world/grid.h"
#include "world/topology/picture.h"

static bool is_flat_line_clear(const twi_lanes *clear, tw_cell from, tw_cell to) {
    tw_cell at = twi_is_lesser_end(from, to) ? from : to;
    tw_cell last = twi_is_lesser_end(from, to) ? to : from;
    tw_cell sign = {twi_sign(last.x - at.x), twi_sign(last.y - at.y)};
    tw_cell span = {abs(last.x - at.x), abs(last.y - at.y)};
    int32_t steps = twi_max(span.x, span.y);
    tw_cell error = {steps, steps};
    for (int32_t step = 1; step <= steps; step++) {
        error = (tw_cell){error.x + 2 * span.x, error.y + 2 * span.y};
        tw_cell moves = {error.x >= 2 * steps, error.y >= 2 * steps};
        error = (tw_cell){error.x - 2 * steps * moves.x, error.y - 2 * steps * moves.y};
        tw_cell next = {at.x + sign.x * moves.x, at.y + sign.y * moves.y};
        bool is_pinched = moves.x && moves.y && !twi_lanes_get(clear, (tw_cell){next.x, at.y}) &&
                          !twi_lanes_get(clear, (tw_cell){at.x, next.y});
        if (is_pinched || (step < steps && !twi_lanes_get(clear, next))) {
            return false;
        }
        at = next;
    }
    return true;
}

// These two take an axial offset from a cell. What is off the map blocks nothing.
static bool is_opaque_by(const twi_terrain *terrain, tw_cell from, tw_cell axial) {
    tw_cell cell;
    return twi_cell_by(&terrain->topology, from, axial, &cell) &&
           !twi_lanes_get(&terrain->clear, cell);
}

static bool is_screened_by(const twi_terrain *terrain, tw_cell from, tw_cell axial, int32_t side) {
    tw_cell cell;
    return terrain->sides.opaque_count && twi_cell_by(&terrain->topology, from, axial, &cell) &&
           twi_opaque_sides(&terrain->sides, twi_index(terrain, cell)) >> side & 1;
}

// A diagonal needs one of the two ways round its corner.
static bool is_line_step_clear(const twi_terrain *terrain, tw_cell from, tw_cell axial,
                               int32_t direction) {
    if (twi_is_side(&terrain->topology, direction)) {
        return !is_screened_by(terrain, from, axial, direction);
    }
    for (int32_t which = 0; which < 2; which++) {
        int32_t first = twi_half_of_diagonal(direction, which);
        tw_cell beside = twi_stepped(axial, first, 1);
        if (!is_opaque_by(terrain, from, beside) && !is_screened_by(terrain, from, axial, first) &&
            !is_screened_by(terrain, from, beside, twi_half_of_diagonal(direction, !which))) {
            return true;
        }
    }
    return false;
}

static bool is_any_line_clear(const twi_terrain *terrain, tw_cell from, tw_cell to) {
    const twi_topology *topology = &terrain->topology;
    tw_cell end = twi_axial_between(topology, from, to);
    int32_t steps = twi_steps_in(topology, end);
    tw_cell at = {0, 0};
    for (int32_t step = 1; step <= steps; step++) {
        tw_cell next = twi_line_offset(topology, end, step);
        if (!is_line_step_clear(terrain, from, at, twi_direction_towards(at, next)) ||
            (step < steps && is_opaque_by(terrain, from, next))) {
            return false;
        }
        at = next;
    }
    return true;
}

bool tw_line_is_clear(const tw_grid *grid, tw_cell from, tw_cell to) {
    if (!grid || !twi_is_inside(&grid->terrain, from) || !twi_is_inside(&grid->terrain, to)) {
        return false;
    }
    const twi_terrain *terrain = &grid->terrain;
    if (terrain->topology.is_flat && !terrain->sides.opaque_count) {
        return is_flat_line_clear(&terrain->clear, from, to);
    }
    return twi_share_floor(&terrain->topology, from, to) && is_any_line_clear(terrain, from, to);
}
