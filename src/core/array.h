// Arrays that grow.
#ifndef TILEWIT_CORE_ARRAY_H
#define TILEWIT_CORE_ARRAY_H

#include <tilewit/base.h>

// Moves the first `count` items of a block from tw_allocate, or of NULL, to a new block with room
// for `capacity`. If that fails it gives NULL and leaves the old block alone.
void *twi_resized(const tw_allocator *allocator, void *items, size_t count, size_t capacity,
                  size_t item_size);

// Makes sure that the array at `*items` has room for `needed`, by doubling it. False if that
// fails, which leaves it alone.
bool twi_reserve(const tw_allocator *allocator, void *items, uint32_t *capacity, uint32_t needed,
                 size_t item_size);

#endif
