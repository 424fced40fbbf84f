#include "move/path/slide.h"

#include <math.h>

#include "world/topology/picture.h"

// Less than any overlap of a line between two cells, and more than rounding.
#define SLIDE_MARGIN 1e-5

static double held_between(double value, double a, double b) {
    double low = a < b ? a : b;
    double high = a < b ? b : a;
    double raised = value < low ? low : value;
    return raised > high ? high : raised;
}

static bool can_slide_over(const twi_mover *mover, tw_cell origin, tw_cell axial,
                           uint32_t most_cost) {
    const twi_terrain *terrain = mover->walker.terrain;
    tw_cell cell = {origin.x + axial.x, origin.y + axial.y};
    return (terrain->topology.is_flat || twi_cell_by(&terrain->topology, origin, axial, &cell)) &&
           twi_mover_fits(mover, cell) && !twi_closed_sides(mover, cell) &&
           !twi_has_step_costs(&terrain->sides, twi_index(terrain, cell)) &&
           !twi_ends_move(mover, cell) && twi_body_cost(mover, cell) <= most_cost;
}

// The inner product of two axial offsets on hexes.
static double hex_product(tw_point a, tw_point b) {
    return a.x * b.x + a.y * b.y + (a.x * b.y + a.y * b.x) / 2;
}

// Whether the line comes nearer to a hex's centre than a step between two of its neighbours does.
static bool grazes_hex(tw_point from, tw_cell to, tw_cell hex) {
    tw_point line = {to.x - from.x, to.y - from.y};
    tw_point centre = {hex.x - from.x, hex.y - from.y};
    double length = hex_product(line, line);
    double share = length > 0 ? held_between(hex_product(centre, line) / length, 0, 1) : 0;
    tw_point aside = {centre.x - share * line.x, centre.y - share * line.y};
    return hex_product(aside, aside) < 0.75 - SLIDE_MARGIN;
}

bool twi_can_slide(const twi_mover *mover, tw_cell origin, tw_point from, tw_cell to,
                   uint32_t most_cost) {
    bool is_hex = twi_is_hex(twi_topology_of(mover));
    double x = from.x;
    double y = from.y;
    int32_t first_row = twi_rounded_down((y < to.y ? y : to.y) + SLIDE_MARGIN);
    int32_t last_row = twi_rounded_down((y < to.y ? to.y : y) + 1 - SLIDE_MARGIN);
    double slope = y == to.y ? 0 : (to.x - x) / (to.y - y);
    for (int32_t row = first_row; row <= last_row; row++) {
        // The body overlaps this row while it is less than a cell above or below it.
        double a = y == to.y ? x : x + slope * (held_between(row - 1, y, to.y) - y);
        double b = y == to.y ? to.x : x + slope * (held_between(row + 1, y, to.y) - y);
        int32_t last = twi_rounded_down((a < b ? b : a) + 1 - SLIDE_MARGIN);
        for (int32_t column = twi_rounded_down((a < b ? a : b) + SLIDE_MARGIN); column <= last;
             column++) {
            tw_cell axial = {column, row};
            bool is_first = column == x && row == y;
            if ((!is_hex || grazes_hex(from, to, axial)) &&
                !can_slide_over(mover, origin, axial, is_first ? UINT32_MAX : most_cost)) {
                return false;
            }
        }
    }
    return true;
}

// The units of the steps in one direction from a cell where the mover fits to another of its floor,
// or UINT64_MAX if no such steps lead there.
static uint64_t units_of_march(const twi_mover *mover, tw_cell from, tw_cell to) {
    const twi_topology *topology = twi_topology_of(mover);
    tw_cell way = twi_axial_between(topology, from, to);
    int32_t direction = twi_direction_towards((tw_cell){0, 0}, way);
    int32_t count = twi_max(abs(way.x), abs(way.y));
    if (!tw_same_cell(way, twi_stepped((tw_cell){0, 0}, direction, count))) {
        return UINT64_MAX;
    }
    uint64_t units = 0;
    for (int32_t step = 0; step < count; step++) {
        twi_around steps;
        twi_steps_from(mover, from, &steps);
        if (!(steps.directions >> direction & 1) || (step > 0 && twi_ends_move(mover, from))) {
            return UINT64_MAX;
        }
        tw_cell next = steps.cells[direction];
        units += twi_units_of(topology, twi_price_of_step(mover, from, direction, next), direction);
        from = next;
    }
    return units;
}

bool twi_can_walk_leg(const twi_mover *mover, tw_cell from, tw_cell to) {
    const twi_topology *topology = twi_topology_of(mover);
    return twi_mover_fits(mover, from) && twi_is_on_map(topology, to) &&
           twi_share_floor(topology, from, to) &&
           (units_of_march(mover, from, to) < UINT64_MAX ||
            twi_can_slide(mover, from, (tw_point){0, 0}, twi_axial_between(topology, from, to),
                          UINT32_MAX));
}

uint64_t twi_units_of_walk(const twi_mover *mover, tw_cell from, tw_cell to) {
    const twi_topology *topology = twi_topology_of(mover);
    uint64_t march = units_of_march(mover, from, to);
    if (march < UINT64_MAX) {
        return march;
    }
    tw_cell gaps = twi_doubled_between(topology, from, to);
    return (uint64_t)twi_body_cost(mover, to) *
           twi_units_across(topology, (tw_cell){abs(gaps.x), abs(gaps.y)}, 0,
                            mover->walker.diagonals != TWI_NO_DIAGONALS);
}

bool twi_is_leap(const twi_mover *mover, tw_cell from, tw_cell to) {
    const twi_topology *topology = twi_topology_of(mover);
    uint64_t leap = twi_is_on_map(topology, from) ? twi_leap_cost(mover, from, to) : 0;
    return leap > 0 && (!twi_can_walk_leg(mover, from, to) ||
                        leap * topology->straight_units <= twi_units_of_walk(mover, from, to));
}
