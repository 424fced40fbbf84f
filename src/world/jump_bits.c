// A lane is one long string of bits with walls between its rows, and a cell's jump bit follows from
// the next cell's. So they are worked out from the end backwards, seven bytes at a time.
#include "world/jump_bits.h"

enum {
    WINDOW_BYTES = 7,
};

// Returns whether the window's first bit has changed.
static bool refresh_window(const twi_bit_rows *jump_bits, const twi_bit_rows *open,
                           int32_t first_byte) {
    const uint64_t window = (1ULL << 8 * WINDOW_BYTES) - 1;
    const uint8_t *bytes = open->bytes + first_byte;
    uint64_t cells = twi_load_word(bytes);
    uint64_t turns = twi_turns_between(twi_load_word(bytes - open->row_bytes),
                                       twi_load_word(bytes + open->row_bytes), TWI_BOTH_SIDES_OPEN);
    uint64_t before = twi_load_word(jump_bits->bytes + first_byte);
    uint64_t after = (before & ~window) | ((cells & turns) >> 1 & window);
    uint64_t passes = (cells & ~turns) >> 1 & window;
    for (int32_t reach = 1; reach < 64; reach *= 2) {
        after |= after >> reach & passes;
        passes &= passes >> reach;
    }
    twi_store_word(jump_bits->bytes + first_byte, after);
    return (before ^ after) & 1;
}

static void refresh_back_from(const twi_bit_rows *jump_bits, const twi_bit_rows *open,
                              uint32_t position, bool to_the_start) {
    int32_t first_byte = (int32_t)(position / 8) + 1;
    for (bool goes_on = true; goes_on && first_byte > open->row_bytes;) {
        first_byte = twi_max(first_byte - WINDOW_BYTES, open->row_bytes);
        goes_on = refresh_window(jump_bits, open, first_byte) || to_the_start;
    }
}

void twi_find_jump_bits(twi_lanes *jump_bits, const twi_lanes *open, tw_cell far_corner) {
    for (int32_t straight = 1; straight < 9; straight += 2) {
        const twi_bit_rows *rows = twi_lane(open, straight);
        tw_cell last = {rows->x_step > 0 ? far_corner.x : 0, rows->y_step > 0 ? far_corner.y : 0};
        refresh_back_from(twi_lane(jump_bits, straight), rows, twi_bit_position(rows, last), true);
    }
}

void twi_mend_jump_bits(twi_lanes *jump_bits, const twi_lanes *open, tw_cell cell) {
    for (int32_t straight = 1; straight < 9; straight += 2) {
        const twi_bit_rows *rows = twi_lane(open, straight);
        for (int32_t side = 1; side >= -1; side--) {
            uint32_t position =
                twi_bit_position(rows, cell) + (uint32_t)(8 * side * rows->row_bytes);
            refresh_back_from(twi_lane(jump_bits, straight), rows, position, false);
        }
    }
}
