#include "core/bucket_queue.h"

static uint64_t key_of_entry(const twi_queue *queue, uint32_t entry) {
    return queue->base + (uint32_t)(queue->entries[entry].key - (uint32_t)queue->base);
}

static uint64_t least_key_from(const twi_queue *queue, uint32_t entry) {
    uint64_t least = UINT64_MAX;
    for (; entry; entry = queue->entries[entry].next) {
        uint64_t key = key_of_entry(queue, entry);
        least = key < least ? key : least;
    }
    return least;
}

// Empties a bucket, and returns the first of its entries.
static uint32_t take_bucket(twi_queue *queue, uint32_t bucket) {
    uint32_t top = twi_bucket_top(queue, bucket);
    queue->filled[bucket / 64] &= ~(1ULL << bucket % 64);
    return top;
}

static void note_lost_key(twi_queue *queue, uint64_t key) {
    queue->lost = key < queue->lost ? key : queue->lost;
}

static void relink_from(twi_queue *queue, uint32_t entry) {
    while (entry) {
        uint32_t next = queue->entries[entry].next;
        twi_queue_link(queue, entry, key_of_entry(queue, entry));
        entry = next;
    }
}

bool twi_queue_move_window(twi_queue *queue) {
    uint32_t entry = take_bucket(queue, TWI_FAR);
    if (!entry) {
        return false;
    }
    queue->base = least_key_from(queue, entry);
    relink_from(queue, entry);
    return true;
}

// Leaves half a window below the key, for more to come. The far list's keys stay far.
void twi_queue_lower_window(twi_queue *queue, uint64_t key) {
    queue->base = key > TWI_WINDOW / 2 ? key - TWI_WINDOW / 2 : 0;
    queue->current = (uint32_t)(key - queue->base);
    for (int32_t word = TWI_FAR / 64 - 1; word >= 0; word--) {
        // Entries move up, so the highest go first.
        for (uint64_t rest = queue->filled[word]; rest;) {
            int32_t bit = twi_highest_bit(rest);
            rest ^= 1ULL << bit;
            relink_from(queue, take_bucket(queue, (uint32_t)(word * 64 + bit)));
        }
    }
}

bool twi_queue_make_room(twi_queue *queue, uint64_t key) {
    if (key > queue->lost) {
        return false; // the refill will bring it back
    }
    if (queue->first_free) {
        return true;
    }
    uint32_t word = TWI_FAR / 64;
    while (!queue->filled[word]) {
        word--;
    }
    uint32_t highest = word * 64 + (uint32_t)twi_highest_bit(queue->filled[word]);
    if (queue->base + highest <= key) {
        note_lost_key(queue, key);
        return false;
    }
    queue->first_free = take_bucket(queue, highest);
    note_lost_key(queue, least_key_from(queue, queue->first_free));
    return true;
}

bool twi_queue_needs_refill(twi_queue *queue) {
    if (queue->lost == UINT64_MAX) {
        return false;
    }
    twi_queue_begin(queue, queue->lost);
    return true;
}
