// A growing array of records of one size, which can also be looked up by their first bytes.
#ifndef BOMBER_LEDGER_H
#define BOMBER_LEDGER_H

#include <tilewit/base.h>

#define LEDGER_NONE UINT32_MAX

// Starts as zeros but for the first three fields.
typedef struct ledger {
    const tw_allocator *allocator;
    uint32_t record_size;
    uint32_t key_size; // a multiple of 8; 0 for a plain array
    uint32_t count, capacity;
    char *records;
    uint32_t *slots; // twice the capacity: 0, or 1 + the index of a record
} ledger;

// Valid until the next record is added.
static inline void *ledger_at(const ledger *book, uint32_t index) {
    return book->records + (size_t)index * book->record_size;
}

// Each returns an index, or LEDGER_NONE if there is no such record, or no memory.
uint32_t bomber_ledger_find(const ledger *book, const void *key);
uint32_t bomber_ledger_add(ledger *book, const void *record);

// Empties it, and gives its memory back.
void bomber_ledger_clear(ledger *book);

#endif
