// Operations on 64-bit words, and hints to the compiler.
#ifndef TILEWIT_CORE_BITS_H
#define TILEWIT_CORE_BITS_H

#include <stdint.h>
#include <string.h>

// For hot code whose constant arguments must fold away.
#define TWI_INLINE static inline __attribute__((always_inline))
#define TWI_RARELY(condition) __builtin_expect(!!(condition), 0)

// `bits` must not be 0.
TWI_INLINE int32_t twi_lowest_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

TWI_INLINE int32_t twi_highest_bit(uint64_t bits) {
    return 63 - __builtin_clzll(bits);
}

TWI_INLINE uint64_t twi_bits_in_each_byte(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU;
}

// Where the target has no instruction for it, the built-in is a call into a library, and slower.
TWI_INLINE int32_t twi_count_bits(uint64_t bits) {
    return (int32_t)(twi_bits_in_each_byte(bits) * 0x0101010101010101U >> 56);
}

// Eight bytes from any address, the first in the lowest bits.
TWI_INLINE uint64_t twi_load_word(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

TWI_INLINE void twi_store_word(uint8_t *bytes, uint64_t word) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    memcpy(bytes, &word, sizeof word);
}

TWI_INLINE int32_t twi_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

TWI_INLINE int32_t twi_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

TWI_INLINE int32_t twi_sign(int32_t value) {
    return (value > 0) - (value < 0);
}

#endif
