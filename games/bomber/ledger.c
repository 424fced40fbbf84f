#include "ledger.h"

#include "hash.h"

enum {
    FIRST_CAPACITY = 256,
    MOST_CAPACITY = 1 << 30,
};

// The key's own slot, or the empty one where it belongs.
static uint32_t *slot_of(const ledger *book, const void *key) {
    uint32_t mask = 2 * book->capacity - 1;
    uint32_t place = (uint32_t)(bomber_mix_bytes(1, key, book->key_size) >> 32) & mask;
    while (book->slots[place] &&
           memcmp(ledger_at(book, book->slots[place] - 1), key, book->key_size) != 0) {
        place = (place + 1) & mask;
    }
    return &book->slots[place];
}

uint32_t bomber_ledger_find(const ledger *book, const void *key) {
    return book->count > 0 ? *slot_of(book, key) - 1 : LEDGER_NONE;
}

static bool grow(ledger *book) {
    if (book->capacity == MOST_CAPACITY) {
        return false;
    }
    ledger larger = *book;
    larger.capacity = book->capacity ? 2 * book->capacity : FIRST_CAPACITY;
    larger.records = tw_allocate(book->allocator, larger.capacity, book->record_size);
    larger.slots =
        tw_allocate(book->allocator, book->key_size ? larger.capacity : 1, 2 * sizeof(uint32_t));
    if (!larger.records || !larger.slots) {
        bomber_ledger_clear(&larger);
        return false;
    }
    if (book->count > 0) {
        memcpy(larger.records, book->records, (size_t)book->count * book->record_size);
    }
    bomber_ledger_clear(book);
    *book = larger;
    for (uint32_t index = 0; book->key_size && index < book->count; index++) {
        *slot_of(book, ledger_at(book, index)) = index + 1;
    }
    return true;
}

uint32_t bomber_ledger_add(ledger *book, const void *record) {
    if (book->count == book->capacity && !grow(book)) {
        return LEDGER_NONE;
    }
    memcpy(ledger_at(book, book->count), record, book->record_size);
    if (book->key_size) {
        *slot_of(book, record) = book->count + 1;
    }
    return book->count++;
}

void bomber_ledger_clear(ledger *book) {
    tw_release(book->allocator, book->records);
    tw_release(book->allocator, book->slots);
    *book = (ledger){book->allocator, book->record_size, .key_size = book->key_size};
}
