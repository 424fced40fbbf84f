#include "sense/sight/wedge_scan.h"

TWI_INLINE tw_cell way_after_step(const twi_window *window, tw_cell way, int32_t direction) {
    tw_cell step = twi_doubled_from_axial(&window->topology->layout, twi_offset(direction));
    return (tw_cell){way.x + step.x, way.y + step.y};
}

// The eye's own cell never blocks.
TWI_INLINE bool is_opaque_along(const twi_eye *eye, const twi_window *window, tw_cell way) {
    tw_cell cell;
    return (way.x || way.y) && twi_cell_along(window, way, &cell) && !twi_is_clear_to(eye, cell);
}

TWI_INLINE bool has_fence_at_corner(const twi_terrain *terrain, tw_cell cell, int32_t diagonal) {
    return twi_opaque_sides(&terrain->sides, twi_index(terrain, cell)) &
           (1U << twi_half_of_diagonal(diagonal, 0) | 1U << twi_half_of_diagonal(diagonal, 1));
}

// A fence that ends at the corner joins the wall, so a shut door leaks nothing. A diagonal gap has
// clear cells on both sides, so the wall in the corner of a room still shows.
bool twi_fills_corner(const twi_eye *eye, const twi_window *window, tw_cell way, tw_cell cell,
                      int32_t diagonal) {
    const twi_terrain *terrain = eye->terrain;
    tw_cell across = way_after_step(window, way, diagonal);
    if (terrain->sides.opaque_count &&
        (has_fence_at_corner(terrain, cell, diagonal) ||
         (twi_cell_along(window, across, &cell) &&
          has_fence_at_corner(terrain, cell, twi_opposite(diagonal))))) {
        return true;
    }
    bool is_gap = eye->closes_diagonal_gaps && is_opaque_along(eye, window, across);
    for (int32_t which = 0; is_gap && which < 2; which++) {
        tw_cell beside = way_after_step(window, way, twi_half_of_diagonal(diagonal, which));
        is_gap = !is_opaque_along(eye, window, beside);
    }
    return is_gap;
}
