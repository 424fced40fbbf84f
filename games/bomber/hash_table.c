#include "hash_table.h"

#include "hash.h"

enum {
    FIRST_CAPACITY = 256,
    MOST_CAPACITY = 1 << 30,
};

// The key's own slot, or the empty one where it belongs.
static uint32_t *slot_of(const hash_table *table, const void *key) {
    uint32_t mask = 2 * table->capacity - 1;
    uint32_t place = (uint32_t)(bomber_mix_bytes(1, key, table->key_size) >> 32) & mask;
    while (table->slots[place] &&
           memcmp(hash_table_at(table, table->slots[place] - 1), key, table->key_size) != 0) {
        place = (place + 1) & mask;
    }
    return &table->slots[place];
}

uint32_t bomber_hash_table_find(const hash_table *table, const void *key) {
    return table->count > 0 ? *slot_of(table, key) - 1 : HASH_TABLE_NONE;
}

static bool grow(hash_table *table) {
    if (table->capacity == MOST_CAPACITY) {
        return false;
    }
    hash_table larger = *table;
    larger.capacity = table->capacity ? 2 * table->capacity : FIRST_CAPACITY;
    larger.records = tw_allocate(table->allocator, larger.capacity, table->record_size);
    larger.slots =
        tw_allocate(table->allocator, table->key_size ? larger.capacity : 1, 2 * sizeof(uint32_t));
    if (!larger.records || !larger.slots) {
        bomber_hash_table_clear(&larger);
        return false;
    }
    if (table->count > 0) {
        memcpy(larger.records, table->records, (size_t)table->count * table->record_size);
    }
    bomber_hash_table_clear(table);
    *table = larger;
    for (uint32_t index = 0; table->key_size && index < table->count; index++) {
        *slot_of(table, hash_table_at(table, index)) = index + 1;
    }
    return true;
}

uint32_t bomber_hash_table_add(hash_table *table, const void *record) {
    if (table->count == table->capacity && !grow(table)) {
        return HASH_TABLE_NONE;
    }
    memcpy(hash_table_at(table, table->count), record, table->record_size);
    if (table->key_size) {
        *slot_of(table, record) = table->count + 1;
    }
    return table->count++;
}

void bomber_hash_table_clear(hash_table *table) {
    tw_release(table->allocator, table->records);
    tw_release(table->allocator, table->slots);
    *table = (hash_table){table->allocator, table->record_size, .key_size = table->key_size};
}
