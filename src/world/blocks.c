#include "world/blocks.h"

static tw_cell corner_of_block(const twi_terrain *terrain, uint32_t block) {
    uint32_t across = twi_blocks_across(terrain);
    return (tw_cell){(int32_t)(block % across) * 8 - 8, (int32_t)(block / across) * 8 - 8};
}

static tw_cell first_cell_of(tw_cell corner, uint64_t cells) {
    return (tw_cell){corner.x + twi_lowest_bit(cells) % 8, corner.y + twi_lowest_bit(cells) / 8};
}

uint64_t twi_standing_in_block(const twi_mover *mover, uint32_t block) {
    const twi_terrain *terrain = mover->walker.terrain;
    const twi_bit_rows *rows = twi_lane(mover->standing, TWI_EAST);
    tw_cell corner = corner_of_block(terrain, block);
    int32_t row_count = twi_is_inside(terrain, corner) ? twi_min(8, terrain->height - corner.y) : 0;
    uint64_t cells = 0;
    for (int32_t row = 0; row < row_count; row++) {
        uint32_t position = twi_bit_position(rows, (tw_cell){corner.x, corner.y + row});
        cells |= (twi_bits_from(rows, position) & 0xFF) << 8 * row;
    }
    return cells;
}

static uint64_t fill_by_shifts(uint64_t grown, uint64_t allowed) {
    for (uint64_t filled = 0; grown != filled;) {
        filled = grown;
        grown |= (filled << 1 & ~TWI_WEST_EDGE) | (filled >> 1 & ~TWI_EAST_EDGE) | filled << 8 |
                 filled >> 8;
        grown &= allowed;
    }
    return grown;
}

uint64_t twi_fill_in_block(const twi_mover *mover, twi_patch patch, uint64_t allowed) {
    if (twi_floods_by_shifts(mover)) {
        return fill_by_shifts(patch.cells, allowed);
    }
    tw_cell corner = corner_of_block(mover->walker.terrain, patch.block);
    uint64_t done = 0;
    for (uint64_t waiting; (waiting = patch.cells & ~done) && patch.cells != allowed;) {
        twi_around steps;
        twi_steps_from(mover, first_cell_of(corner, waiting), &steps);
        done |= waiting & -waiting;
        for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
            twi_patch next = twi_patch_of(mover->walker.terrain, steps.cells[twi_lowest_bit(rest)]);
            patch.cells |= next.block == patch.block ? next.cells & allowed : 0;
        }
    }
    return patch.cells;
}

// Whether a step from the cell may leave its block: it is near the block's edge, or a seam.
static bool may_leave_block(const twi_topology *topology, tw_cell cell) {
    tw_cell margin = topology->margin;
    return (cell.x + margin.x) % 8 < 2 * margin.x || (cell.y + margin.y) % 8 < 2 * margin.y ||
           (topology->given.wrap && !twi_inland_offsets(topology, cell));
}

void twi_visit_steps_out(const twi_mover *mover, twi_patch patch, twi_patch_visitor *visit,
                         void *context) {
    const twi_terrain *terrain = mover->walker.terrain;
    tw_cell corner = corner_of_block(terrain, patch.block);
    for (uint64_t cells = patch.cells; cells; cells &= cells - 1) {
        tw_cell cell = first_cell_of(corner, cells);
        if (!may_leave_block(&terrain->topology, cell)) {
            continue;
        }
        twi_around steps;
        twi_steps_from(mover, cell, &steps);
        for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
            twi_patch next = twi_patch_of(terrain, steps.cells[twi_lowest_bit(rest)]);
            if (next.block != patch.block) {
                visit(context, next);
            }
        }
    }
}

void twi_visit_link_ends(const twi_mover *mover, twi_patch patch, uint32_t ways,
                         twi_patch_visitor *visit, void *context) {
    const twi_terrain *terrain = mover->walker.terrain;
    const twi_links *links = &terrain->links;
    tw_cell corner = corner_of_block(terrain, patch.block);
    for (uint64_t cells = patch.cells; cells; cells &= cells - 1) {
        int32_t index = twi_index(terrain, first_cell_of(corner, cells));
        for (uint32_t end = twi_first_link_end(links, index); end;
             end = *twi_next_link_end(links, end)) {
            const tw_grid_link *link = &twi_link_of_end(links, end)->link;
            uint32_t way = twi_is_from_end(end) ? TWI_FORWARDS : TWI_BACKWARDS;
            if (twi_may_use_link(mover, link) && (!link->is_one_way || ways & way)) {
                visit(context, twi_patch_of(terrain, twi_far_cell(links, end)));
            }
        }
    }
}
