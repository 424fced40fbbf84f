#include "sense/sight/wedge_scan.h"

typedef struct corner_cell {
    bool is_opaque;
    uint32_t fences;
} corner_cell;

static corner_cell corner_cell_at(const twi_eye *eye, tw_cell axial) {
    const twi_terrain *terrain = eye->terrain;
    tw_cell cell;
    if (!twi_cell_by(&terrain->topology, eye->at, axial, &cell)) {
        return (corner_cell){0};
    }
    return (corner_cell){(axial.x || axial.y) && !twi_is_clear_to(eye, cell),
                         twi_opaque_sides(&terrain->sides, twi_index(terrain, cell))};
}

// A fence that ends at the corner joins the wall, so a shut door leaks nothing. A diagonal gap has
// clear cells on both sides, so the wall in the corner of a room still shows.
bool twi_fills_corner(const twi_eye *eye, tw_cell way, int32_t diagonal) {
    tw_cell axial = twi_axial_from_doubled(&eye->terrain->topology.layout, way);
    int32_t halves[2] = {twi_half_of_diagonal(diagonal, 0), twi_half_of_diagonal(diagonal, 1)};
    bool is_gap = eye->closes_diagonal_gaps;
    for (int32_t which = 0; which < 2; which++) {
        corner_cell beside = corner_cell_at(eye, twi_stepped(axial, halves[which], 1));
        if (beside.fences & (1U << twi_opposite(halves[which]) | 1U << halves[!which])) {
            return true;
        }
        is_gap = is_gap && !beside.is_opaque;
    }
    return is_gap && corner_cell_at(eye, twi_stepped(axial, diagonal, 1)).is_opaque;
}
