// Keeps each cell's shape right through the grid's edits, by its log of changes.
#include "infer/belief/belief.h"
#include "world/grid.h"

static uint32_t shape_of_steps(uint32_t slots, bool fits) {
    return (uint32_t)twi_count_bits(slots) + slots * TWI_SHAPE_STEP + (fits ? TWI_SHAPE_OPEN : 0);
}

// A link makes a cell irregular even if it cannot be used, so that its far end does not matter.
static uint32_t shape_of_any_cell(const tw_belief *belief, tw_cell cell) {
    const twi_terrain *terrain = belief->terrain;
    bool is_irregular = twi_first_link_end(&terrain->links, twi_index(terrain, cell));
    twi_around moves;
    twi_find_moves(&belief->hider, cell, &moves);
    uint32_t slots = 0;
    for (uint32_t rest = moves.directions & ~(1U << TWI_HERE); rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        int32_t slot = twi_stencil_slot(&belief->stencil, cell, direction, moves.cells[direction]);
        if (slot < 0 || slots >> slot & 1) {
            is_irregular = true;
        } else {
            slots |= 1U << slot;
        }
    }
    return shape_of_steps(slots, moves.directions >> TWI_HERE & 1) |
           (is_irregular ? TWI_SHAPE_IRREGULAR : 0);
}

TWI_INLINE void store_shape(tw_belief *belief, tw_cell cell, uint32_t shape) {
    uint32_t *word = twi_shape_word(belief, cell);
    *word = (*word & ~(0xFFFFU << twi_shape_shift(cell))) | shape << twi_shape_shift(cell);
}

static void reshape_row(tw_belief *belief, int32_t y) {
    bool is_square = twi_has_only_square_steps(belief->terrain);
    for (tw_cell cell = {0, y}; is_square && cell.x < belief->terrain->width; cell.x++) {
        uint32_t moves = twi_square_moves(&belief->hider, cell);
        store_shape(belief, cell, shape_of_steps(moves & ~(1U << TWI_HERE), moves >> TWI_HERE & 1));
    }
    for (tw_cell cell = {0, y}; !is_square && cell.x < belief->terrain->width; cell.x++) {
        store_shape(belief, cell, shape_of_any_cell(belief, cell));
    }
}

// Reshapes every cell from which the body, where it stands or after a step, covers a changed one.
// False if the log is too short, or it is quicker to reshape them all.
static bool reshape_near_changes(tw_belief *belief) {
    const twi_topology *topology = &belief->terrain->topology;
    twi_area near = twi_area_within(topology, belief->hider.body_size);
    uint64_t side = 2 * (uint64_t)belief->hider.body_size + 1;
    uint64_t count = belief->grid->edit_count - belief->edit_count;
    if (count > TW_MAX_LOGGED_CHANGES || count * side * side > twi_cell_count(belief->terrain)) {
        return false;
    }
    tw_cell changed;
    for (uint64_t number = belief->edit_count; tw_grid_change_at(belief->grid, number, &changed);
         number++) {
        TWI_FOR_AREA(axial, near) {
            tw_cell cell;
            if (twi_cell_by(topology, changed, axial, &cell)) {
                store_shape(belief, cell, shape_of_any_cell(belief, cell));
            }
        }
    }
    return true;
}

bool twi_update_shapes(tw_belief *belief) {
    if (belief->has_shapes && belief->edit_count == belief->grid->edit_count) {
        return false;
    }
    if (!belief->has_shapes || !reshape_near_changes(belief)) {
        for (int32_t y = 0; y < belief->terrain->height; y++) {
            reshape_row(belief, y);
        }
    }
    belief->has_shapes = true;
    belief->edit_count = belief->grid->edit_count;
    return true;
}
