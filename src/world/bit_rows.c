#include "world/bit_rows.h"

enum {
    MARGIN_ROWS = 3
};

static int32_t bytes_in_row(int32_t length) {
    return length / 8 + 1; // at least one clear bit between rows
}

static size_t bytes_in_lane(int32_t length, int32_t rows) {
    return (size_t)bytes_in_row(length) * (size_t)(rows + 2 * MARGIN_ROWS) + sizeof(uint64_t);
}

tw_status twi_lanes_create(twi_lanes *lanes, int32_t width, int32_t height,
                           const tw_allocator *allocator) {
    lanes->bytes = 2 * (bytes_in_lane(width, height) + bytes_in_lane(height, width));
    uint8_t *bytes = tw_allocate(allocator, lanes->bytes, 1);
    if (!bytes) {
        return TW_NO_MEMORY;
    }
    for (int32_t lane = 0; lane < 4; lane++) {
        tw_cell ahead = twi_offset(2 * lane + 1);
        int32_t length = ahead.x ? width : height;
        int32_t row_bits = 8 * bytes_in_row(length);
        lanes->towards[lane] = (twi_bit_rows){
            .bytes = bytes,
            .origin = MARGIN_ROWS * row_bits + (ahead.x + ahead.y < 0 ? length - 1 : 0),
            .x_step = ahead.x ? ahead.x : row_bits,
            .y_step = ahead.y ? ahead.y : row_bits,
            .row_bytes = row_bits / 8,
        };
        bytes += bytes_in_lane(length, ahead.x ? height : width);
    }
    return TW_OK;
}

void twi_lanes_destroy(twi_lanes *lanes, const tw_allocator *allocator) {
    tw_release(allocator, lanes->towards[0].bytes);
}
