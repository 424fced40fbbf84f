// One floor as it looks from one of its cells: up to its edges, or half a period each way along an
// axis that wraps. A way is an offset from that cell, in doubled coordinates.
#ifndef TILEWIT_WORLD_TOPOLOGY_WINDOW_H
#define TILEWIT_WORLD_TOPOLOGY_WINDOW_H

#include "world/topology/topology.h"

typedef struct twi_window {
    const twi_topology *topology;
    tw_cell origin; // in doubled coordinates
    int32_t top;    // the floor's first row
    twi_bounds floor, ways;
} twi_window;

TWI_INLINE twi_window twi_window_from(const twi_topology *topology, tw_cell cell) {
    tw_cell shove = topology->layout.shove;
    tw_cell period = topology->period;
    int32_t top = twi_floor_top(topology, cell);
    tw_cell origin = twi_doubled_from_offset(&topology->layout, (tw_cell){cell.x, cell.y - top});
    tw_cell low = {twi_min(shove.x, 0), twi_min(shove.y, 0)};
    tw_cell high = {low.x + (topology->width << (shove.x != 0)) - 1,
                    low.y + (topology->floor_height << (shove.y != 0)) - 1};
    twi_bounds ways = {
        {period.x ? -period.x / 2 : low.x - origin.x, period.y ? -period.y / 2 : low.y - origin.y},
        {period.x ? period.x / 2 : high.x - origin.x, period.y ? period.y / 2 : high.y - origin.y}};
    return (twi_window){topology, origin, top, {low, high}, ways};
}

// With a margin of 1, it holds each cell that touches a line between two cells of the window.
TWI_INLINE bool twi_window_holds(const twi_window *window, tw_cell way, int32_t margin) {
    return way.x >= window->ways.low.x - margin && way.x <= window->ways.high.x + margin &&
           way.y >= window->ways.low.y - margin && way.y <= window->ways.high.y + margin;
}

// The window must hold the way.
TWI_INLINE tw_cell twi_window_cell(const twi_window *window, tw_cell way) {
    const twi_topology *topology = window->topology;
    tw_cell place = {window->origin.x + way.x, window->origin.y + way.y};
    if (topology->given.wrap) {
        twi_bounds floor = window->floor;
        place.x += topology->period.x * ((place.x < floor.low.x) - (place.x > floor.high.x));
        place.y += topology->period.y * ((place.y < floor.low.y) - (place.y > floor.high.y));
    }
    tw_cell cell = twi_offset_from_doubled(&topology->layout, place);
    return (tw_cell){cell.x, window->top + cell.y};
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

// Whether the cells within some steps of one are those of a flat map: squares, with no seam or
// other floor among them.
TWI_INLINE bool twi_is_flat_within(const twi_topology *topology, tw_cell cell, int32_t steps) {
    if (topology->is_flat || topology->layout.tiling != TWI_SQUARES) {
        return topology->is_flat;
    }
    int32_t row = cell.y - twi_floor_top(topology, cell);
    bool has_seam_in_y = topology->period.y || topology->floor_height < topology->height;
    return (!topology->period.x || (cell.x >= steps && cell.x + steps < topology->width)) &&
           (!has_seam_in_y || (row >= steps && row + steps < topology->floor_height));
}

#endif
