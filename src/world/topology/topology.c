#include "world/topology/topology.h"

#include <math.h>

#include "core/refusal.h"

static tw_status check_topology(const tw_topology *given, const twi_layout *layout, int32_t width,
                                int32_t height, tw_error *error) {
    if (given->wrap > (TW_WRAP_X | TW_WRAP_Y)) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "wrap has a bit that is neither x nor y");
    }
    int32_t rows = given->floor_height;
    if (rows < 1 || height % rows != 0) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error,
                          "a floor height of %d does not divide the map's %d rows", (int)rows,
                          (int)height);
    }
    if (layout->shove.x && given->wrap & TW_WRAP_Y && rows % 2) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error,
                          "%s needs an even number of rows to wrap in y, and %s has %d",
                          layout->name, rows < height ? "a floor" : "the map", (int)rows);
    }
    if (layout->shove.y && given->wrap & TW_WRAP_X && width % 2) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error,
                          "%s needs an even number of columns to wrap in x, and the map has %d",
                          layout->name, (int)width);
    }
    double diagonal = given->diagonal_cost;
    if (diagonal != 0 && !(diagonal >= 1 && diagonal <= 2)) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "the diagonal cost must be from 1 to 2");
    }
    if (diagonal != 0 && layout->tiling == TWI_HEXES) {
        return TWI_REFUSE(TW_UNSUPPORTED, error,
                          "hexes have no diagonal steps, so no diagonal cost");
    }
    return TW_OK;
}

// The closest fraction whose units are no larger than the usual ones. It is exact for any cost
// with three decimals.
static void choose_units(twi_topology *topology, double diagonal) {
    topology->diagonal_length = diagonal == 0 ? 1.4142135623730951 : diagonal;
    topology->straight_units = TWI_STRAIGHT;
    topology->diagonal_units = TWI_DIAGONAL;
    double least_miss = INFINITY;
    for (uint32_t straight = TWI_STRAIGHT; diagonal != 0 && straight > TWI_STRAIGHT / 2;
         straight--) {
        uint32_t units = (uint32_t)(diagonal * straight + 0.5);
        double miss = fabs((double)units / straight - diagonal);
        if (miss < least_miss) {
            least_miss = miss;
            topology->straight_units = straight;
            topology->diagonal_units = units;
        }
    }
}

static void list_offsets(twi_topology *topology) {
    const twi_layout *layout = &topology->layout;
    for (int32_t line = 0; line < 2; line++) {
        tw_cell from = twi_doubled_from_offset(layout, (tw_cell){line, line});
        for (uint32_t rest = topology->directions; rest; rest &= rest - 1) {
            int32_t direction = twi_lowest_bit(rest);
            tw_cell step = twi_doubled_from_axial(layout, twi_offset(direction));
            tw_cell to =
                twi_offset_from_doubled(layout, (tw_cell){from.x + step.x, from.y + step.y});
            tw_cell offset = topology->offsets[line][direction] =
                (tw_cell){to.x - line, to.y - line};
            topology->margin = (tw_cell){twi_max(topology->margin.x, abs(offset.x)),
                                         twi_max(topology->margin.y, abs(offset.y))};
        }
    }
}

tw_status twi_topology_from(twi_topology *topology, const tw_topology *given, int32_t width,
                            int32_t height, tw_error *error) {
    const twi_layout *layout = twi_layout_of(given->layout);
    if (!layout) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "there is no layout %d", (int)given->layout);
    }
    int32_t rows = given->floor_height ? given->floor_height : height;
    tw_topology kept = {TW_SIZED(tw_topology), .layout = given->layout, .wrap = given->wrap,
                        .floor_height = rows, .diagonal_cost = given->diagonal_cost};
    tw_status status = check_topology(&kept, layout, width, height, error);
    if (status != TW_OK) {
        return status;
    }
    bool is_hex = layout->tiling == TWI_HEXES;
    *topology = (twi_topology){
        .given = kept,
        .layout = *layout,
        .width = width,
        .height = height,
        .floor_height = rows,
        .is_flat = layout->tiling == TWI_SQUARES && !kept.wrap && rows == height,
        .sides = is_hex ? TWI_HEX_SIDES : TWI_STRAIGHTS,
        .directions = is_hex ? TWI_HEX_SIDES : TWI_STRAIGHTS | TWI_DIAGONALS,
        .period = {kept.wrap & TW_WRAP_X ? width << (layout->shove.x != 0) : 0,
                   kept.wrap & TW_WRAP_Y ? rows << (layout->shove.y != 0) : 0},
    };
    list_offsets(topology);
    choose_units(topology, kept.diagonal_cost);
    return TW_OK;
}

// Brings a column or a row onto its floor. False if it is off it, and the floor does not wrap.
static bool wrap_line(int32_t *line, int32_t count, bool wraps) {
    if ((uint32_t)*line < (uint32_t)count) {
        return true;
    }
    *line = (*line % count + count) % count;
    return wraps;
}

static bool wrap_onto_floor(const twi_topology *topology, tw_cell place, int32_t top,
                            tw_cell *cell) {
    bool is_on_floor = wrap_line(&place.x, topology->width, topology->period.x) &&
                       wrap_line(&place.y, topology->floor_height, topology->period.y);
    *cell = (tw_cell){place.x, top + place.y};
    return is_on_floor;
}

bool twi_cell_by(const twi_topology *topology, tw_cell from, tw_cell axial, tw_cell *cell) {
    const twi_layout *layout = &topology->layout;
    int32_t top = twi_floor_top(topology, from);
    tw_cell start = twi_doubled_from_offset(layout, (tw_cell){from.x, from.y - top});
    tw_cell way = twi_doubled_from_axial(layout, axial);
    tw_cell place = twi_offset_from_doubled(layout, (tw_cell){start.x + way.x, start.y + way.y});
    return wrap_onto_floor(topology, place, top, cell);
}

void twi_cells_around_edge(const twi_topology *topology, tw_cell cell, twi_around *around) {
    int32_t top = twi_floor_top(topology, cell);
    int32_t row = cell.y - top;
    const tw_cell *offsets = topology->offsets[(topology->layout.shove.x ? row : cell.x) & 1];
    around->directions = topology->directions;
    for (int32_t direction = 0; direction < 9; direction++) {
        tw_cell place = {cell.x + offsets[direction].x, row + offsets[direction].y};
        if (!wrap_onto_floor(topology, place, top, &around->cells[direction])) {
            around->directions &= ~(1U << direction);
            around->cells[direction] = cell;
        }
    }
}

uint32_t twi_directions_between(const twi_topology *topology, tw_cell from, tw_cell to) {
    twi_around around;
    twi_cells_around(topology, from, &around);
    uint32_t found = 0;
    for (int32_t direction = 0; direction < 9; direction++) {
        found |= (uint32_t)tw_same_cell(around.cells[direction], to) << direction;
    }
    return found & around.directions;
}

tw_cell twi_ring_offset(const twi_topology *topology, int32_t radius, int32_t number) {
    // The directions of a ring's corners, clockwise; a square's also has the middles of its sides.
    static const uint8_t hex_corners[] = {1, 2, 5, 7, 6, 3, 1};
    static const uint8_t square_corners[] = {0, 1, 2, 5, 8, 7, 6, 3, 0};
    if (radius == 0) {
        return (tw_cell){0, 0};
    }
    const uint8_t *corner = (twi_is_hex(topology) ? hex_corners : square_corners) + number / radius;
    int32_t along = number % radius;
    return twi_stepped(twi_stepped((tw_cell){0, 0}, corner[0], radius - along), corner[1], along);
}

int32_t twi_floor_span(const twi_topology *topology) {
    return topology->layout.tiling == TWI_SQUARES ? twi_max(topology->width, topology->floor_height)
                                                  : topology->width + topology->floor_height;
}
