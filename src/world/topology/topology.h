// Which cells are beside which, and how far apart two are, on every layout. Only this folder knows
// how the layouts differ. See Amit Patel, "Hexagonal Grids", Red Blob Games, 2013.
//
// Three kinds of coordinates are used, and all are held in a tw_cell:
//
//     offset   a cell's column and row, as the game has them
//     axial    where a step is the same sum from every cell; directions.h numbers the steps
//     doubled  upright as in the picture, with a shove of half a cell counting as one
#ifndef TILEWIT_WORLD_TOPOLOGY_TOPOLOGY_H
#define TILEWIT_WORLD_TOPOLOGY_TOPOLOGY_H

#include <stdlib.h>

#include <tilewit/geometry.h>

#include "world/topology/directions.h"

// Searches count in whole units, so that equal ways tie exactly. 3363 / 2378 is within 1e-7 of √2.
// A grid with a diagonal cost of its own has other units, of about this size.
enum {
    TWI_STRAIGHT = 2378,
    TWI_DIAGONAL = 3363,
};

typedef enum twi_tiling {
    TWI_SQUARES,
    TWI_HEXES,
    TWI_DIAMONDS, // squares in axial coordinates
} twi_tiling;

typedef struct twi_layout {
    twi_tiling tiling;
    tw_cell shove;      // in doubled coordinates: where the odd lines lie, seen from the even ones
    tw_point scale;     // of doubled coordinates in the picture
    tw_point half_size; // of a cell there
    const char *name;
} twi_layout;

typedef struct twi_topology {
    tw_topology given; // with its floor height filled in
    twi_layout layout;
    int32_t width, height, floor_height;
    bool is_flat;          // square cells, one floor and no seam: offset coordinates are axial
    uint32_t sides;        // the directions in which a cell shares a side
    uint32_t directions;   // those and the diagonals
    tw_cell offsets[2][9]; // of each direction, from a cell in an even line and in an odd one
    tw_cell margin;        // the largest of those
    tw_cell period;        // in doubled coordinates; 0 along an axis that does not wrap
    uint32_t straight_units, diagonal_units;
    double diagonal_length;
} twi_topology;

// NULL past the last.
const twi_layout *twi_layout_of(tw_layout layout);

// `given` is of this version's size, and its links and fences are left to the caller.
tw_status twi_topology_from(twi_topology *topology, const tw_topology *given, int32_t width,
                            int32_t height, tw_error *error);

TWI_INLINE bool twi_is_hex(const twi_topology *topology) {
    return topology->layout.tiling == TWI_HEXES;
}

TWI_INLINE bool twi_is_side(const twi_topology *topology, int32_t direction) {
    return topology->sides >> direction & 1;
}

TWI_INLINE bool twi_is_on_map(const twi_topology *topology, tw_cell cell) {
    return (uint32_t)cell.x < (uint32_t)topology->width &&
           (uint32_t)cell.y < (uint32_t)topology->height;
}

// From here on, a cell must be on the map unless a comment says otherwise.

TWI_INLINE int32_t twi_floor_of(const twi_topology *topology, tw_cell cell) {
    return cell.y < topology->floor_height ? 0 : cell.y / topology->floor_height;
}

TWI_INLINE int32_t twi_floor_top(const twi_topology *topology, tw_cell cell) {
    return twi_floor_of(topology, cell) * topology->floor_height;
}

TWI_INLINE bool twi_share_floor(const twi_topology *topology, tw_cell a, tw_cell b) {
    return twi_floor_of(topology, a) == twi_floor_of(topology, b);
}

// These four take any coordinates. Rows count from the top of a floor.
TWI_INLINE tw_cell twi_doubled_from_offset(const twi_layout *layout, tw_cell cell) {
    tw_cell shove = layout->shove;
    return (tw_cell){shove.x ? 2 * cell.x + (cell.y & 1) * shove.x : cell.x,
                     shove.y ? 2 * cell.y + (cell.x & 1) * shove.y : cell.y};
}

TWI_INLINE tw_cell twi_offset_from_doubled(const twi_layout *layout, tw_cell doubled) {
    tw_cell shove = layout->shove;
    return (tw_cell){shove.x ? (doubled.x - (doubled.y & 1) * shove.x) / 2 : doubled.x,
                     shove.y ? (doubled.y - (doubled.x & 1) * shove.y) / 2 : doubled.y};
}

TWI_INLINE tw_cell twi_doubled_from_axial(const twi_layout *layout, tw_cell axial) {
    if (layout->tiling == TWI_DIAMONDS) {
        return (tw_cell){axial.x - axial.y, axial.x + axial.y};
    }
    return (tw_cell){layout->shove.x ? 2 * axial.x + axial.y : axial.x,
                     layout->shove.y ? 2 * axial.y + axial.x : axial.y};
}

TWI_INLINE tw_cell twi_axial_from_doubled(const twi_layout *layout, tw_cell doubled) {
    if (layout->tiling == TWI_DIAMONDS) {
        return (tw_cell){(doubled.x + doubled.y) / 2, (doubled.y - doubled.x) / 2};
    }
    return (tw_cell){layout->shove.x ? (doubled.x - doubled.y) / 2 : doubled.x,
                     layout->shove.y ? (doubled.y - doubled.x) / 2 : doubled.y};
}

// A cell's doubled coordinates on its own floor.
TWI_INLINE tw_cell twi_doubled(const twi_topology *topology, tw_cell cell) {
    return twi_doubled_from_offset(&topology->layout,
                                   (tw_cell){cell.x, cell.y - twi_floor_top(topology, cell)});
}

// The cell at an axial offset from another, across any seams. False if it is off the floor. The
// offset is at most 2^24 each way.
bool twi_cell_by(const twi_topology *topology, tw_cell from, tw_cell axial, tw_cell *cell);

// Likewise, one step away.
TWI_INLINE bool twi_neighbour(const twi_topology *topology, tw_cell from, int32_t direction,
                              tw_cell *cell) {
    if (topology->is_flat) {
        *cell = twi_stepped(from, direction, 1);
        return twi_is_on_map(topology, *cell);
    }
    return twi_cell_by(topology, from, twi_offset(direction), cell);
}

// A cell's neighbours by direction, with the cell itself at TWI_HERE. On a map that wraps after one
// or two cells, several directions may lead to one cell, even to the cell itself.
typedef struct twi_around {
    uint32_t directions; // those whose cells are set
    tw_cell cells[9];
} twi_around;

void twi_cells_around_edge(const twi_topology *topology, tw_cell cell, twi_around *around);

// The offsets of a cell's neighbours by direction, or NULL if one is off the floor or past a seam.
TWI_INLINE const tw_cell *twi_inland_offsets(const twi_topology *topology, tw_cell cell) {
    int32_t row = cell.y - twi_floor_top(topology, cell);
    tw_cell margin = topology->margin;
    bool is_inland = cell.x >= margin.x && cell.x < topology->width - margin.x && row >= margin.y &&
                     row < topology->floor_height - margin.y;
    return is_inland ? topology->offsets[(topology->layout.shove.x ? row : cell.x) & 1] : NULL;
}

// All the neighbours that are on the floor.
TWI_INLINE void twi_cells_around(const twi_topology *topology, tw_cell cell, twi_around *around) {
    const tw_cell *offsets = twi_inland_offsets(topology, cell);
    if (TWI_RARELY(!offsets)) {
        twi_cells_around_edge(topology, cell, around);
        return;
    }
    around->directions = topology->directions;
    for (int32_t direction = 0; direction < 9; direction++) {
        around->cells[direction] =
            (tw_cell){cell.x + offsets[direction].x, cell.y + offsets[direction].y};
    }
}

// The directions that lead from one cell to the other in one step.
uint32_t twi_directions_between(const twi_topology *topology, tw_cell from, tw_cell to);

// The two sides that a diagonal step goes round, by `which` of 0 or 1.
TWI_INLINE int32_t twi_half_of_diagonal(int32_t diagonal, int32_t which) {
    tw_cell offset = twi_offset(diagonal);
    return which ? twi_direction(0, offset.y) : twi_direction(offset.x, 0);
}

// A difference along one axis, the short way round. Exactly half a period keeps its sign, so the
// way back is always the opposite.
TWI_INLINE int32_t twi_short_way(int32_t difference, int32_t period) {
    return period && 2 * abs(difference) > period ? difference - twi_sign(difference) * period
                                                  : difference;
}

// From a cell to the nearest copy of another in the endless tiling, as if they shared a floor.
TWI_INLINE tw_cell twi_doubled_between(const twi_topology *topology, tw_cell from, tw_cell to) {
    tw_cell start = twi_doubled(topology, from);
    tw_cell end = twi_doubled(topology, to);
    return (tw_cell){twi_short_way(end.x - start.x, topology->period.x),
                     twi_short_way(end.y - start.y, topology->period.y)};
}

TWI_INLINE tw_cell twi_axial_between(const twi_topology *topology, tw_cell from, tw_cell to) {
    return twi_axial_from_doubled(&topology->layout, twi_doubled_between(topology, from, to));
}

// The steps that an axial offset takes on open ground, diagonals counting as one.
TWI_INLINE int32_t twi_steps_in(const twi_topology *topology, tw_cell axial) {
    int32_t longer = twi_max(abs(axial.x), abs(axial.y));
    return twi_is_hex(topology) ? twi_max(longer, abs(axial.x + axial.y)) : longer;
}

// The same with no diagonal step.
TWI_INLINE int32_t twi_side_steps_in(const twi_topology *topology, tw_cell axial) {
    return twi_is_hex(topology) ? twi_steps_in(topology, axial) : abs(axial.x) + abs(axial.y);
}

// The square of its length in the picture, which is a whole number on every layout.
TWI_INLINE int64_t twi_squared_length(const twi_topology *topology, tw_cell axial) {
    return (int64_t)axial.x * axial.x + (int64_t)axial.y * axial.y +
           (twi_is_hex(topology) ? (int64_t)axial.x * axial.y : 0);
}

// Where it points in the picture.
TWI_INLINE tw_point twi_vector_of(const twi_topology *topology, tw_cell axial) {
    tw_cell doubled = twi_doubled_from_axial(&topology->layout, axial);
    return (tw_point){doubled.x * topology->layout.scale.x, doubled.y * topology->layout.scale.y};
}

// The units that open ground of cost 1 takes, across gaps in doubled coordinates that are not
// negative, or to come within `radius` steps of their end. One step changes it by at most its own
// units, so it is a consistent heuristic.
TWI_INLINE uint32_t twi_units_across(const twi_topology *topology, tw_cell gaps, int32_t radius,
                                     bool has_diagonals) {
    // In half steps, since a gap to a box need not end on a cell.
    int32_t longer = 2 * twi_max(gaps.x, gaps.y);
    int32_t shorter = 2 * twi_min(gaps.x, gaps.y);
    if (twi_is_hex(topology)) {
        longer = twi_max(gaps.x + gaps.y, 2 * (topology->layout.shove.x ? gaps.y : gaps.x));
        shorter = 0;
    } else if (topology->layout.tiling == TWI_DIAMONDS) {
        longer = gaps.x + gaps.y;
        shorter = abs(gaps.x - gaps.y);
    }
    uint32_t straight = topology->straight_units;
    uint32_t extra = has_diagonals ? topology->diagonal_units - straight : straight;
    return ((uint32_t)twi_max(longer - 2 * radius, 0) * straight +
            (uint32_t)twi_max(shorter - 2 * radius, 0) * extra) /
           2;
}

// A rectangle of doubled coordinates, edges included.
typedef struct twi_bounds {
    tw_cell low, high;
} twi_bounds;

TWI_INLINE twi_bounds twi_bounds_with(twi_bounds box, tw_cell doubled) {
    return (twi_bounds){{twi_min(box.low.x, doubled.x), twi_min(box.low.y, doubled.y)},
                        {twi_max(box.high.x, doubled.x), twi_max(box.high.y, doubled.y)}};
}

TWI_INLINE int32_t twi_gap_to_span(int32_t place, int32_t low, int32_t high, int32_t period) {
    int32_t gap = twi_max(twi_max(low - place, place - high), 0);
    return period ? twi_min(gap, period - (high - low) - gap) : gap;
}

// From a cell to a box round some cells, along each axis, the short way round.
TWI_INLINE tw_cell twi_gaps_to_bounds(const twi_topology *topology, tw_cell doubled,
                                      twi_bounds box) {
    return (tw_cell){twi_gap_to_span(doubled.x, box.low.x, box.high.x, topology->period.x),
                     twi_gap_to_span(doubled.y, box.low.y, box.high.y, topology->period.y)};
}

// Axial offsets that make a square, or on hexes a hexagon: a body, or all within some steps.
typedef struct twi_area {
    int32_t low, high;
    bool is_hexagon; // and then low is -high
} twi_area;

TWI_INLINE twi_area twi_area_within(const twi_topology *topology, int32_t steps) {
    return (twi_area){-steps, steps, twi_is_hex(topology)};
}

// As offsets from the cell that places it.
TWI_INLINE twi_area twi_body_area(const twi_topology *topology, int32_t size) {
    return (twi_area){twi_is_hex(topology) ? 1 - size : 0, size - 1, twi_is_hex(topology)};
}

TWI_INLINE bool twi_area_holds(twi_area area, tw_cell axial) {
    return twi_min(axial.x, axial.y) >= area.low && twi_max(axial.x, axial.y) <= area.high &&
           (!area.is_hexagon || abs(axial.x + axial.y) <= area.high);
}

TWI_INLINE tw_cell twi_first_in_row(twi_area area, int32_t y) {
    return (tw_cell){area.is_hexagon ? twi_max(area.low, area.low - y) : area.low, y};
}

TWI_INLINE tw_cell twi_next_in_area(twi_area area, tw_cell axial) {
    tw_cell next = {axial.x + 1, axial.y};
    return twi_area_holds(area, next) ? next : twi_first_in_row(area, axial.y + 1);
}

// Runs the statement after it for each offset of an area.
#define TWI_FOR_AREA(axial, area)                                                      \
    for (tw_cell axial = twi_first_in_row(area, (area).low); (axial).y <= (area).high; \
         (axial) = twi_next_in_area(area, axial))

// The offsets that are exactly `radius` steps long, clockwise: how many, and each by its number.
TWI_INLINE int32_t twi_ring_length(const twi_topology *topology, int32_t radius) {
    return twi_max((twi_is_hex(topology) ? 6 : 8) * radius, 1);
}

tw_cell twi_ring_offset(const twi_topology *topology, int32_t radius, int32_t number);

// No two cells of a floor are more steps apart.
int32_t twi_floor_span(const twi_topology *topology);

#endif
