// One floor as it looks from one of its cells: up to its edges, or half a period each way along an
// axis that wraps. A way is an offset from that cell, in doubled coordinates.
#ifndef TILEWIT_WORLD_TOPOLOGY_WINDOW_H
#define TILEWIT_WORLD_TOPOLOGY_WINDOW_H

#include "world/topology/topology.h"

typedef struct twi_window {
    const twi_topology *topology;
    tw_cell centre;
    tw_cell origin;   // the centre, from the least doubled coordinates of the map
    tw_cell shift;    // 1 along the axis whose coordinates are doubled
    twi_bounds floor; // the ways that stay on the floor and cross no seam
    twi_bounds ways;
    twi_bounds inland; // the ways of `floor` that are less than half a period long
} twi_window;

TWI_INLINE twi_window twi_window_from(const twi_topology *topology, tw_cell cell) {
    tw_cell shove = topology->layout.shove;
    tw_cell period = topology->period;
    tw_cell shift = {shove.x != 0, shove.y != 0};
    int32_t top = twi_floor_top(topology, cell);
    tw_cell doubled = twi_doubled_from_offset(&topology->layout, (tw_cell){cell.x, cell.y - top});
    tw_cell low = {twi_min(shove.x, 0) - doubled.x, twi_min(shove.y, 0) - doubled.y};
    tw_cell high = {low.x + (topology->width << shift.x) - 1,
                    low.y + (topology->floor_height << shift.y) - 1};
    tw_cell longest = {period.x ? (period.x - 1) / 2 : INT32_MAX,
                       period.y ? (period.y - 1) / 2 : INT32_MAX};
    return (twi_window){
        .topology = topology,
        .centre = cell,
        .origin = {-low.x, (top << shift.y) - low.y},
        .shift = shift,
        .floor = {low, high},
        .ways = {{period.x ? -period.x / 2 : low.x, period.y ? -period.y / 2 : low.y},
                 {period.x ? period.x / 2 : high.x, period.y ? period.y / 2 : high.y}},
        .inland = {{twi_max(low.x, -longest.x), twi_max(low.y, -longest.y)},
                   {twi_min(high.x, longest.x), twi_min(high.y, longest.y)}},
    };
}

TWI_INLINE bool twi_is_near_bounds(const twi_bounds *box, tw_cell way, int32_t margin) {
    return way.x >= box->low.x - margin && way.x <= box->high.x + margin &&
           way.y >= box->low.y - margin && way.y <= box->high.y + margin;
}

// With a margin of 1, it holds each cell that touches a line between two cells of the window.
TWI_INLINE bool twi_window_holds(const twi_window *window, tw_cell way, int32_t margin) {
    return twi_is_near_bounds(&window->ways, way, margin);
}

TWI_INLINE bool twi_is_inland_way(const twi_window *window, tw_cell way) {
    return twi_is_near_bounds(&window->inland, way, 0);
}

// The way must cross no seam.
TWI_INLINE tw_cell twi_inland_cell(const twi_window *window, tw_cell way) {
    return (tw_cell){(window->origin.x + way.x) >> window->shift.x,
                     (window->origin.y + way.y) >> window->shift.y};
}

// The window must hold the way.
TWI_INLINE tw_cell twi_window_cell(const twi_window *window, tw_cell way) {
    tw_cell period = window->topology->period;
    way.x += period.x * ((way.x < window->floor.low.x) - (way.x > window->floor.high.x));
    way.y += period.y * ((way.y < window->floor.low.y) - (way.y > window->floor.high.y));
    return twi_inland_cell(window, way);
}

// For a way of any length. False if it leads off the floor.
TWI_INLINE bool twi_cell_along(const twi_window *window, tw_cell way, tw_cell *cell) {
    if (twi_is_inland_way(window, way)) {
        *cell = twi_inland_cell(window, way);
        return true;
    }
    tw_cell axial = twi_axial_from_doubled(&window->topology->layout, way);
    return twi_cell_by(window->topology, window->centre, axial, cell);
}

// A cell that is exactly half a period away shows at both edges of the window. This writes the
// ways to all of a cell's copies, in an order that is the same for each, and returns how many.
TWI_INLINE int32_t twi_copies_of_way(const twi_topology *topology, tw_cell way, tw_cell ways[4]) {
    bool ties_x = way.x && 2 * abs(way.x) == topology->period.x;
    bool ties_y = way.y && 2 * abs(way.y) == topology->period.y;
    tw_cell first = {ties_x ? abs(way.x) : way.x, ties_y ? abs(way.y) : way.y};
    ways[0] = first;
    ways[1] = ties_x ? (tw_cell){-first.x, first.y} : (tw_cell){first.x, -first.y};
    ways[2] = (tw_cell){first.x, -first.y};
    ways[3] = (tw_cell){-first.x, -first.y};
    return 1 << (ties_x + ties_y);
}

// Whether the cells of its floor within some steps of one are squares with no seam among them, so
// that rows of bits serve.
TWI_INLINE bool twi_is_flat_within(const twi_topology *topology, tw_cell cell, int32_t steps) {
    if (topology->is_flat || topology->layout.tiling != TWI_SQUARES) {
        return topology->is_flat;
    }
    int32_t row = cell.y - twi_floor_top(topology, cell);
    return (!topology->period.x || (cell.x >= steps && cell.x + steps < topology->width)) &&
           (!topology->period.y || (row >= steps && row + steps < topology->floor_height));
}

#endif
