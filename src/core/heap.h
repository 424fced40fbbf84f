// A binary heap of 64-bit entries, the least first (J. W. J. Williams, "Algorithm 232: Heapsort",
// 1964). Put the priority in an entry's high bits and the item in its low ones, where it breaks
// ties.
#ifndef TILEWIT_CORE_HEAP_H
#define TILEWIT_CORE_HEAP_H

#include <stdint.h>

// The owner provides the entries' memory, and may move it between calls.
typedef struct twi_heap {
    uint64_t *entries; // the least is entries[0]
    uint32_t count;    // below 2^31; setting it to 0 empties the heap
} twi_heap;

// There must be room for one more.
static inline void twi_heap_push(twi_heap *heap, uint64_t entry) {
    uint64_t *entries = heap->entries;
    uint32_t at = heap->count++;
    for (; at > 0 && entries[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        entries[at] = entries[(at - 1) / 2];
    }
    entries[at] = entry;
}

// The heap must not be empty.
static inline uint64_t twi_heap_pop(twi_heap *heap) {
    uint64_t *entries = heap->entries;
    uint32_t count = --heap->count;
    uint64_t least = entries[0];
    uint64_t last = entries[count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && entries[child + 1] < entries[child];
        if (entries[child] >= last) {
            break;
        }
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return least;
}

#endif
