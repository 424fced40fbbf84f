// A lane is one long string of bits with walls between its rows, and a cell's jump bit follows from
// the next cell's. So they are worked out from the end backwards, seven bytes at a time.
#include "world/jump_bits.h"

enum {
    WINDOW_BYTES = 7,
};

// Returns whether the window's first bit has changed.
static bool refresh_window(const twi_bit_rows *jump_bits, const twi_bit_rows *open,
                           const twi_bit_rows *rough, int32_t first_byte) {
    const uint64_t window = (1ULL << 8 * WINDOW_BYTES) - 1;
    const uint8_t *bytes = open->bytes + first_byte;
    uint64_t cells = twi_load_word(bytes);
    uint64_t turns = twi_turns_between(twi_load_word(bytes - open->row_bytes),
                                       twi_load_word(bytes + open->row_bytes), TWI_BOTH_SIDES_OPEN);
    turns |= rough ? twi_load_word(rough->bytes + first_byte) : 0;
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

// Goes back from one position past another, and on for as long as bits change.
static void refresh_row(const twi_bit_rows *jump_bits, const twi_bit_rows *open,
                        const twi_bit_rows *rough, int32_t last, int32_t first) {
    int32_t first_byte = last / 8 + 1;
    for (bool goes_on = true; goes_on && first_byte > open->row_bytes;) {
        first_byte = twi_max(first_byte - WINDOW_BYTES, open->row_bytes);
        goes_on = refresh_window(jump_bits, open, rough, first_byte) || 8 * first_byte >= first;
    }
}

void twi_mend_jump_bits(twi_lanes *jump_bits, const twi_lanes *open, const twi_lanes *rough,
                        twi_rect box) {
    for (int32_t straight = 1; straight < 9; straight += 2) {
        const twi_bit_rows *rows = twi_lane(open, straight);
        tw_cell far = {rows->x_step > 0 ? box.right - 1 : box.left,
                       rows->y_step > 0 ? box.bottom - 1 : box.top};
        bool is_across = twi_offset(straight).x != 0;
        int32_t length = is_across ? box.right - box.left : box.bottom - box.top;
        int32_t row_count = is_across ? box.bottom - box.top : box.right - box.left;
        int32_t last = (int32_t)twi_bit_position(rows, far);
        for (; row_count > 0; row_count--, last -= 8 * rows->row_bytes) {
            refresh_row(twi_lane(jump_bits, straight), rows,
                        rough ? twi_lane(rough, straight) : NULL, last, last - length + 1);
        }
    }
}
