// Tiles as a side-view body meets them, on the level and off it.
#ifndef TILEWIT_MOVE_PLATFORM_TILES_H
#define TILEWIT_MOVE_PLATFORM_TILES_H

#include <tilewit/tiles.h>

#include "core/bits.h"

// The sides are walls, the top row's walls go on upwards, and there is nothing below.
TWI_INLINE uint32_t twi_side_view_flags(const tw_tiles *tiles, int32_t x, int32_t y) {
    if (TWI_RARELY((uint32_t)x >= (uint32_t)tiles->width)) {
        return TW_SOLID;
    }
    if (TWI_RARELY((uint32_t)y >= (uint32_t)tiles->height)) {
        return y < 0 ? tw_tiles_at(tiles, (tw_cell){x, 0}).flags & TW_SOLID : 0;
    }
    const uint8_t *ids = tiles->ids;
    uint8_t id = ids[(size_t)y * tiles->row_stride + (size_t)x * tiles->cell_stride];
    bool is_plain = tiles->id_size == 1 && id < tiles->meaning_count;
    return is_plain ? tiles->meanings[id].flags : tw_tiles_at(tiles, (tw_cell){x, y}).flags;
}

#endif
