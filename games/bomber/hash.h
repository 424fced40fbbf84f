#ifndef BOMBER_HASH_H
#define BOMBER_HASH_H

#include <stdint.h>
#include <string.h>

static inline uint64_t bomber_mix(uint64_t hash, uint64_t more) {
    hash = (hash ^ more) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

static inline uint64_t bomber_mix_bytes(uint64_t hash, const void *block, size_t size) {
    const uint8_t *bytes = block;
    for (uint64_t word; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = bomber_mix(hash, word);
    }
    for (; size > 0; size--) {
        hash = bomber_mix(hash, *bytes++);
    }
    return hash;
}

#endif
