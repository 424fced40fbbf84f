// A growing array of records of one size, which can also be looked up by their first bytes.
#ifndef BOMBER_HASH_TABLE_H
#define BOMBER_HASH_TABLE_H

#include <tilewit/base.h>

#define HASH_TABLE_NONE UINT32_MAX

// Starts as zeros but for the first three fields.
typedef struct hash_table {
    const tw_allocator *allocator;
    uint32_t record_size;
    uint32_t key_size; // a multiple of 8; 0 for a plain array
    uint32_t count, capacity;
    char *records;
    uint32_t *slots; // twice the capacity: 0, or 1 + the index of a record
} hash_table;

// Valid until the next record is added.
static inline void *hash_table_at(const hash_table *table, uint32_t index) {
    return table->records + (size_t)index * table->record_size;
}

// Each returns an index, or HASH_TABLE_NONE if there is no such record, or no memory.
uint32_t bomber_hash_table_find(const hash_table *table, const void *key);
uint32_t bomber_hash_table_add(hash_table *table, const void *record);

// Empties it, and gives its memory back.
void bomber_hash_table_clear(hash_table *table);

#endif
