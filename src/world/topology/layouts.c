// The table of layouts.
#include "world/topology/topology.h"

#define HEX_PITCH 0.8660254037844386  // √3 / 2, from one line of hexes to the next
#define HEX_RADIUS 0.5773502691896258 // 1 / √3, from a hex's centre to a corner
#define ROOT_HALF 0.7071067811865476

const twi_layout *twi_layout_of(tw_layout layout) {
    static const twi_layout layouts[] = {
        {TWI_SQUARES, {0, 0}, {1, 1}, {0.5, 0.5}, "square"},
        {TWI_HEXES, {1, 0}, {0.5, HEX_PITCH}, {0.5, HEX_RADIUS}, "hex-odd-r"},
        {TWI_HEXES, {-1, 0}, {0.5, HEX_PITCH}, {0.5, HEX_RADIUS}, "hex-even-r"},
        {TWI_HEXES, {0, 1}, {HEX_PITCH, 0.5}, {HEX_RADIUS, 0.5}, "hex-odd-q"},
        {TWI_HEXES, {0, -1}, {HEX_PITCH, 0.5}, {HEX_RADIUS, 0.5}, "hex-even-q"},
        {TWI_DIAMONDS, {1, 0}, {ROOT_HALF, ROOT_HALF}, {ROOT_HALF, ROOT_HALF}, "staggered-odd-r"},
        {TWI_DIAMONDS, {-1, 0}, {ROOT_HALF, ROOT_HALF}, {ROOT_HALF, ROOT_HALF}, "staggered-even-r"},
        {TWI_DIAMONDS, {0, 1}, {ROOT_HALF, ROOT_HALF}, {ROOT_HALF, ROOT_HALF}, "staggered-odd-q"},
        {TWI_DIAMONDS, {0, -1}, {ROOT_HALF, ROOT_HALF}, {ROOT_HALF, ROOT_HALF}, "staggered-even-q"},
    };
    return (size_t)layout < sizeof layouts / sizeof *layouts ? &layouts[layout] : NULL;
}

const char *tw_layout_name(tw_layout layout) {
    return twi_layout_of(layout) ? twi_layout_of(layout)->name : NULL;
}

uint32_t tw_layout_corners(tw_layout layout, tw_point corners[TW_MAX_CELL_CORNERS]) {
    // In halves of a cell's size.
    static const tw_point square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    static const tw_point diamond[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    static const tw_point pointed[] = {{0, -1}, {1, -0.5}, {1, 0.5}, {0, 1}, {-1, 0.5}, {-1, -0.5}};
    static const tw_point flat[] = {{-0.5, -1}, {0.5, -1}, {1, 0}, {0.5, 1}, {-0.5, 1}, {-1, 0}};
    const twi_layout *known = twi_layout_of(layout);
    if (!known || !corners) {
        return 0;
    }
    const tw_point *outlines[] = {square, known->shove.x ? pointed : flat, diamond};
    uint32_t count = known->tiling == TWI_HEXES ? 6 : 4;
    for (uint32_t at = 0; at < count; at++) {
        tw_point corner = outlines[known->tiling][at];
        corners[at] = (tw_point){corner.x * known->half_size.x, corner.y * known->half_size.y};
    }
    return count;
}

// Far past any map, and small enough that no sum overflows.
static tw_cell held_in_range(tw_cell cell) {
    const int32_t most = 1 << 28;
    return twi_clamped(cell, (tw_cell){-most, -most}, (tw_cell){most, most});
}

tw_cell tw_axial_from_offset(tw_layout layout, tw_cell cell) {
    const twi_layout *known = twi_layout_of(layout);
    return known
               ? twi_axial_from_doubled(known, twi_doubled_from_offset(known, held_in_range(cell)))
               : cell;
}

tw_cell tw_offset_from_axial(tw_layout layout, tw_cell axial) {
    const twi_layout *known = twi_layout_of(layout);
    return known
               ? twi_offset_from_doubled(known, twi_doubled_from_axial(known, held_in_range(axial)))
               : axial;
}
