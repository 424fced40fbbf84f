#include "move/path/blocks/tiling.h"

static int32_t blocks_to_cover(int32_t low, int32_t high) {
    return twi_max((high - low + TWI_BLOCK_STRIDE - 1) / TWI_BLOCK_STRIDE, 1);
}

twi_block_tiling twi_block_tiling_of(const twi_topology *topology) {
    tw_cell last = {topology->width - 1, topology->floor_height - 1};
    twi_bounds bounds = {{0, 0}, topology->is_flat ? last : (tw_cell){0, 0}};
    // The cells that reach farthest are in the first two and the last two lines.
    for (int32_t at = 0; !topology->is_flat && at < 16; at++) {
        tw_cell near = twi_clamped((tw_cell){at % 2, at / 2 % 2}, (tw_cell){0, 0}, last);
        tw_cell cell = {at & 4 ? last.x - near.x : near.x, at & 8 ? last.y - near.y : near.y};
        bounds = twi_bounds_with(bounds, twi_axial_of_cell(topology, cell));
    }
    twi_block_tiling tiling = {topology, bounds.low, blocks_to_cover(bounds.low.x, bounds.high.x),
                               blocks_to_cover(bounds.low.y, bounds.high.y), 0};
    tiling.count = (uint64_t)tiling.across * (uint64_t)tiling.down *
                   (uint64_t)(topology->height / topology->floor_height);
    return tiling;
}

int32_t twi_spots_of_cell(const twi_block_tiling *tiling, tw_cell cell, twi_block_spot spots[4]) {
    tw_cell axial = twi_axial_of_cell(tiling->topology, cell);
    tw_cell from_low = {axial.x - tiling->low.x, axial.y - tiling->low.y};
    tw_cell last = {twi_min(from_low.x / TWI_BLOCK_STRIDE, tiling->across - 1),
                    twi_min(from_low.y / TWI_BLOCK_STRIDE, tiling->down - 1)};
    tw_cell first = {twi_max(from_low.x - 1, 0) / TWI_BLOCK_STRIDE,
                     twi_max(from_low.y - 1, 0) / TWI_BLOCK_STRIDE};
    int32_t top = twi_floor_of(tiling->topology, cell) * tiling->down;
    int32_t count = 0;
    for (int32_t y = last.y; y >= first.y; y--) {
        for (int32_t x = last.x; x >= first.x; x--) {
            spots[count++] = (twi_block_spot){(uint32_t)((top + y) * tiling->across + x),
                                              (from_low.y - y * TWI_BLOCK_STRIDE) * TWI_BLOCK_SIDE +
                                                  from_low.x - x * TWI_BLOCK_STRIDE};
        }
    }
    return count;
}

enum {
    REMEMBERED_BLOCKS = 64
};

typedef struct visited_blocks {
    uint32_t count, blocks[REMEMBERED_BLOCKS];
} visited_blocks;

static bool is_first_visit(visited_blocks *visited, uint32_t block) {
    for (uint32_t at = 0; at < visited->count && at < REMEMBERED_BLOCKS; at++) {
        if (visited->blocks[at] == block) {
            return false;
        }
    }
    visited->blocks[visited->count++ % REMEMBERED_BLOCKS] = block;
    return true;
}

void twi_visit_changed_blocks(const twi_block_tiling *tiling, const twi_mover *mover, tw_cell cell,
                              void (*visit)(void *context, uint32_t block), void *context) {
    // The places of the bodies that cover the cell. A step cost also marks the far ends of
    // diagonals.
    twi_area area = twi_body_area(tiling->topology, mover->body_size);
    int32_t margin = mover->walker.terrain->sides.crossings_at != NULL;
    area.low -= margin;
    area.high += margin;
    visited_blocks visited;
    visited.count = 0;
    TWI_FOR_AREA(part, area) {
        tw_cell place;
        twi_block_spot spots[4];
        bool is_on_floor = twi_cell_by(tiling->topology, cell, (tw_cell){-part.x, -part.y}, &place);
        for (int32_t at = is_on_floor ? twi_spots_of_cell(tiling, place, spots) : 0; at-- > 0;) {
            if (is_first_visit(&visited, spots[at].block)) {
                visit(context, spots[at].block);
            }
        }
    }
}
