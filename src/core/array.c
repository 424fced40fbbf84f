#include "core/array.h"

#include <string.h>

void *twi_resized(const tw_allocator *allocator, void *items, size_t count, size_t capacity,
                  size_t item_size) {
    void *moved = tw_allocate(allocator, capacity, item_size);
    if (moved && items) {
        memcpy(moved, items, count * item_size);
        tw_release(allocator, items);
    }
    return moved;
}

bool twi_reserve(const tw_allocator *allocator, void *items, uint32_t *capacity, uint32_t needed,
                 size_t item_size) {
    if (needed <= *capacity) {
        return true;
    }
    void *block;
    memcpy(&block, items, sizeof block);
    uint32_t doubled = needed <= UINT32_MAX / 2 ? 2 * needed : needed;
    block = twi_resized(allocator, block, *capacity, doubled, item_size);
    if (block) {
        memcpy(items, &block, sizeof block);
        *capacity = doubled;
    }
    return block != NULL;
}
