// A binary heap, kept in a ledger of entries.
#ifndef BOMBER_QUEUE_H
#define BOMBER_QUEUE_H

#include "ledger.h"

// The least priority goes first, and of equal ones the greatest index.
typedef struct bomber_entry {
    uint64_t priority;
    uint32_t index, tick;
} bomber_entry;

// Returns false for want of memory.
bool bomber_enqueue(ledger *queue, bomber_entry added);
bomber_entry bomber_dequeue(ledger *queue);

#endif
