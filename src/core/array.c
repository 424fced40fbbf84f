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
