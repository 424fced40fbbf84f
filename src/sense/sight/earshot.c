// A flood on rows of bits, in a window that fits a word.
#include <tilewit/cover.h>

#include <stdlib.h>

#include "world/grid.h"

enum {
    EARSHOT_ROWS = 2 * TW_MAX_EARSHOT + 3
};

static uint64_t open_bits_of_row(const twi_terrain *terrain, tw_cell first, int32_t count) {
    int32_t left = twi_max(first.x, 0);
    if (first.y < 0 || first.y >= terrain->height) {
        return 0;
    }
    const twi_bit_rows *rows = twi_lane(&terrain->open, TWI_EAST);
    uint64_t bits = twi_bits_from(rows, twi_bit_position(rows, (tw_cell){left, first.y}));
    int32_t length = twi_min(first.x + count, terrain->width) - left;
    return (bits & ((1ULL << length) - 1)) << (left - first.x);
}

int32_t tw_sound_distance(const tw_grid *grid, int32_t moves, tw_cell from, tw_cell to,
                          int32_t range) {
    range = twi_min(range, TW_MAX_EARSHOT);
    if (!grid || !tw_grid_cost(grid, from) || !tw_grid_cost(grid, to) ||
        twi_max(abs(to.x - from.x), abs(to.y - from.y)) > range) {
        return -1;
    }
    int32_t side = 2 * range + 1;
    tw_cell corner = {from.x - range, from.y - range - 1}; // with an empty row above and below
    uint64_t open[EARSHOT_ROWS] = {0};
    uint64_t reached[EARSHOT_ROWS] = {0};
    for (int32_t row = 1; row <= side; row++) {
        open[row] = open_bits_of_row(&grid->terrain, (tw_cell){corner.x, corner.y + row}, side);
    }
    reached[range + 1] = 1ULL << range;
    for (int32_t steps = 0; steps <= range; steps++) {
        if (reached[to.y - corner.y] >> (to.x - corner.x) & 1) {
            return steps;
        }
        uint64_t above = 0;
        for (int32_t row = 1; row <= side; row++) {
            uint64_t here = reached[row];
            uint64_t next = here << 1 | here >> 1 | above | reached[row + 1];
            for (int32_t dy = -1; moves != 4 && dy <= 1; dy += 2) {
                uint64_t may_turn = (dy < 0 ? above : reached[row + 1]) & open[row];
                next |= (may_turn << 1 | may_turn >> 1) & open[row + dy];
            }
            reached[row] |= next & open[row];
            above = here;
        }
    }
    return -1;
}
