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

// The steps from a block's cells. Most are shifts of bits, one for each direction and kind of line.
typedef struct block_steps {
    const twi_mover *mover;
    tw_cell corner;
    uint32_t directions;
    uint64_t odd_lines;
    uint64_t fenced[9];
    uint64_t irregular; // at a seam or the edge of a floor, so the mover must be asked
} block_steps;

static void find_irregular_cells(block_steps *steps, const twi_topology *topology) {
    tw_cell margin = topology->margin;
    bool has_edge_rows = topology->period.y || topology->floor_height < topology->height;
    int32_t row = steps->corner.y - twi_floor_top(topology, steps->corner);
    steps->odd_lines = topology->layout.shove.y ? 0xAA * TWI_WEST_EDGE : 0;
    for (int32_t line = 0; line < 8; line++, row = row + 1 < topology->floor_height ? row + 1 : 0) {
        int32_t column = steps->corner.x + line;
        if (has_edge_rows && (row < margin.y || row >= topology->floor_height - margin.y)) {
            steps->irregular |= 0xFFULL << 8 * line;
        }
        if (topology->period.x && (column < margin.x || column >= topology->width - margin.x)) {
            steps->irregular |= TWI_WEST_EDGE << line;
        }
        steps->odd_lines |= topology->layout.shove.x && row % 2 ? 0xFFULL << 8 * line : 0;
    }
}

// Only the steps from `cells` are made known.
static void survey_block(block_steps *steps, const twi_mover *mover, uint32_t block,
                         uint64_t cells) {
    const twi_terrain *terrain = mover->walker.terrain;
    const twi_topology *topology = &terrain->topology;
    bool has_diagonals = mover->walker.diagonals == TWI_ANY_DIAGONAL;
    *steps = (block_steps){mover, corner_of_block(terrain, block),
                           .directions = has_diagonals ? topology->directions : topology->sides};
    find_irregular_cells(steps, topology);
    if (terrain->sides.fence_count && has_diagonals) {
        steps->irregular = UINT64_MAX;
        return;
    }
    for (; terrain->sides.fence_count && cells; cells &= cells - 1) {
        int32_t index = twi_index(terrain, first_cell_of(steps->corner, cells));
        for (uint32_t rest = twi_fenced_sides(&terrain->sides, index); rest; rest &= rest - 1) {
            steps->fenced[twi_lowest_bit(rest)] |= cells & -cells;
        }
    }
}

TWI_INLINE uint64_t shifted_bits(uint64_t cells, int32_t by) {
    return by >= 0 ? cells << by : cells >> -by;
}

// Moves cells by an offset, and gives those that land in the block one of `blocks` away.
TWI_INLINE uint64_t cells_landing(uint64_t cells, tw_cell offset, tw_cell blocks) {
    int32_t across = offset.x - 8 * blocks.x;
    uint64_t columns = (shifted_bits(0xFF, -across) & 0xFF) * TWI_WEST_EDGE;
    return shifted_bits(shifted_bits(cells & columns, across), 8 * (offset.y - 8 * blocks.y));
}

// Adds to the sets of the block and, unless `stays_in`, of the eight around it, by direction.
TWI_INLINE void shift_cells(const block_steps *steps, uint64_t cells, bool stays_in,
                            uint64_t touched[9]) {
    const twi_topology *topology = twi_topology_of(steps->mover);
    for (int32_t line = 0; line < 1 + (steps->odd_lines != 0); line++) {
        uint64_t movers = cells & ~steps->irregular & (line ? steps->odd_lines : ~steps->odd_lines);
        for (uint32_t rest = movers ? steps->directions : 0; rest; rest &= rest - 1) {
            tw_cell offset = topology->offsets[line][twi_lowest_bit(rest)];
            uint64_t free = movers & ~steps->fenced[twi_lowest_bit(rest)];
            for (int32_t part = 0; part < (stays_in ? 1 : 4); part++) {
                tw_cell blocks = {part % 2 * twi_sign(offset.x), part / 2 * twi_sign(offset.y)};
                touched[twi_direction(blocks.x, blocks.y)] |= cells_landing(free, offset, blocks);
            }
        }
    }
}

static void visit_irregular_steps(const block_steps *steps, uint64_t cells,
                                  twi_patch_visitor *visit, void *context) {
    for (cells &= steps->irregular; cells; cells &= cells - 1) {
        twi_around around;
        twi_steps_from(steps->mover, first_cell_of(steps->corner, cells), &around);
        for (uint32_t rest = around.directions; rest; rest &= rest - 1) {
            visit(context,
                  twi_patch_of(steps->mover->walker.terrain, around.cells[twi_lowest_bit(rest)]));
        }
    }
}

static void add_if_in_block(void *context, twi_patch touched) {
    twi_patch *patch = context;
    patch->cells |= touched.block == patch->block ? touched.cells : 0;
}

uint64_t twi_fill_in_block(const twi_mover *mover, twi_patch patch, uint64_t allowed) {
    if (twi_floods_by_shifts(mover)) {
        return fill_by_shifts(patch.cells, allowed);
    }
    block_steps steps;
    survey_block(&steps, mover, patch.block, allowed);
    uint64_t shifted = 0;
    uint64_t asked = 0;
    while (patch.cells != allowed && patch.cells != asked) {
        uint64_t fresh = patch.cells & ~shifted;
        // The mover is slow to ask, so shifts go as far as they can first.
        if (fresh) {
            uint64_t touched[9] = {0};
            shifted = patch.cells;
            shift_cells(&steps, fresh, true, touched);
            patch.cells |= touched[TWI_HERE];
        } else {
            fresh = patch.cells & ~asked;
            asked = patch.cells;
            visit_irregular_steps(&steps, fresh, add_if_in_block, &patch);
        }
        patch.cells &= allowed;
    }
    return patch.cells;
}

void twi_visit_steps_out(const twi_mover *mover, twi_patch patch, twi_patch_visitor *visit,
                         void *context) {
    if (!patch.cells) {
        return; // it may be a block of the border
    }
    block_steps steps;
    uint64_t touched[9] = {0};
    survey_block(&steps, mover, patch.block, patch.cells);
    shift_cells(&steps, patch.cells, false, touched);
    int32_t across = (int32_t)twi_blocks_across(mover->walker.terrain);
    for (int32_t direction = 0; direction < 9; direction++) {
        tw_cell blocks = twi_offset(direction);
        if (touched[direction] && direction != TWI_HERE) {
            visit(context, (twi_patch){patch.block + (uint32_t)(blocks.x + blocks.y * across),
                                       touched[direction]});
        }
    }
    visit_irregular_steps(&steps, patch.cells, visit, context);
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
