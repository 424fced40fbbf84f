// A binary heap, kept in the array of a hash table with no keys.
#ifndef BOMBER_QUEUE_H
#define BOMBER_QUEUE_H

#include "hash_table.h"

// The least priority goes first, and of equal ones the greatest index.
typedef struct bomber_entry {
    uint64_t priority;
    uint32_t index, tick;
} bomber_entry;

// Returns false for want of memory.
bool bomber_enqueue(hash_table *queue, bomber_entry added);
bomber_entry bomber_dequeue(hash_table *queue);

#endif
