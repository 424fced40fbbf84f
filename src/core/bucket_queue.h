// A priority queue for keys that never fall below the last one popped: a bucket a key, each a
// stack. A window of buckets covers the keys near the least; the others wait in one far list.
// A search whose keys do fall, as with a tolerance, calls twi_queue_rewind before each push.
//
// Its size is fixed. When full it forgets its highest keys, and once it has popped all below them
// it asks the search to push its whole frontier again: see twi_queue_needs_refill.
#ifndef TILEWIT_CORE_BUCKET_QUEUE_H
#define TILEWIT_CORE_BUCKET_QUEUE_H

#include <tilewit/base.h>

#include "core/bits.h"

enum {
    TWI_WINDOW = 1024,
    TWI_FAR = TWI_WINDOW // the far list, as one more bucket
};

// Entries are named by their place in the array, and 0 is none.
typedef struct twi_entry {
    uint32_t next;
    uint32_t item;
    uint32_t key; // the low bits; keys are less than 2^31 apart
} twi_entry;

typedef struct twi_queue {
    twi_entry *entries;
    uint32_t capacity, used, first_free;
    uint32_t current; // the bucket last popped from
    uint64_t base;    // the key of bucket 0
    uint64_t lost;    // the least key that may have been forgotten
    uint64_t filled[TWI_WINDOW / 64 + 1];
    uint32_t tops[TWI_WINDOW + 1]; // meaningful where `filled` says so
} twi_queue;

// Empties it, for keys from `least` up.
static inline void twi_queue_begin(twi_queue *queue, uint64_t least) {
    queue->used = queue->first_free = queue->current = 0;
    queue->base = least;
    queue->lost = UINT64_MAX;
    memset(queue->filled, 0, sizeof queue->filled);
}

// The key of the item last popped.
TWI_INLINE uint64_t twi_queue_key(const twi_queue *queue) {
    return queue->base + queue->current;
}

// Ask when a pop has failed. If true, the queue has begun again and wants every waiting item.
bool twi_queue_needs_refill(twi_queue *queue);

// The slow halves of push and pop.
bool twi_queue_make_room(twi_queue *queue, uint64_t key);
bool twi_queue_move_window(twi_queue *queue);
void twi_queue_lower_window(twi_queue *queue, uint64_t key);

TWI_INLINE uint32_t twi_bucket_top(const twi_queue *queue, uint32_t bucket) {
    return queue->tops[bucket] & -(uint32_t)(queue->filled[bucket / 64] >> bucket % 64 & 1);
}

TWI_INLINE void twi_queue_link(twi_queue *queue, uint32_t entry, uint64_t key) {
    uint32_t bucket = key - queue->base < TWI_WINDOW ? (uint32_t)(key - queue->base) : TWI_FAR;
    queue->entries[entry].next = twi_bucket_top(queue, bucket);
    queue->tops[bucket] = entry;
    queue->filled[bucket / 64] |= 1ULL << bucket % 64;
}

TWI_INLINE void twi_queue_push(twi_queue *queue, uint64_t key, uint32_t item) {
    if (TWI_RARELY(queue->used == queue->capacity) && !twi_queue_make_room(queue, key)) {
        return;
    }
    uint32_t entry = queue->first_free;
    queue->first_free = queue->entries[entry].next;
    queue->used += entry == 0;
    entry = entry ? entry : queue->used;
    queue->entries[entry].item = item;
    queue->entries[entry].key = (uint32_t)key;
    twi_queue_link(queue, entry, key);
}

// Goes back to a key, if it is below the last one popped, so that it may be pushed.
TWI_INLINE void twi_queue_rewind(twi_queue *queue, uint64_t key) {
    if (TWI_RARELY(key < queue->base)) {
        twi_queue_lower_window(queue, key);
    }
    uint64_t bucket = key - queue->base;
    queue->current = bucket < queue->current ? (uint32_t)bucket : queue->current;
}

// Moves on to the least key that has an item.
TWI_INLINE bool twi_queue_advance(twi_queue *queue) {
    uint32_t word = queue->current / 64;
    while (TWI_RARELY(!queue->filled[word] || word == TWI_FAR / 64)) {
        if (word < TWI_FAR / 64) {
            word++;
        } else if (twi_queue_move_window(queue)) {
            word = 0;
        } else {
            return false;
        }
    }
    queue->current = word * 64 + (uint32_t)twi_lowest_bit(queue->filled[word]);
    return twi_queue_key(queue) <= queue->lost;
}

TWI_INLINE bool twi_queue_pop(twi_queue *queue, uint32_t *item) {
    if (!twi_queue_advance(queue)) {
        return false;
    }
    uint32_t bucket = queue->current;
    uint32_t top = queue->tops[bucket];
    twi_entry *entry = &queue->entries[top];
    *item = entry->item;
    queue->tops[bucket] = entry->next;
    queue->filled[bucket / 64] ^= (uint64_t)(entry->next == 0) << bucket % 64;
    entry->next = queue->first_free;
    queue->first_free = top;
    return true;
}

#endif
