// Planes of floats are laid out in sets of sixteen lanes, and summed in an order that does not
// depend on the processor's registers, so every instruction set gives the same bits.
#ifndef TILEWIT_CORE_FLOAT_LANES_H
#define TILEWIT_CORE_FLOAT_LANES_H

#include <stddef.h>

#include "core/bits.h"

enum {
    TWI_FLOAT_LANES = 16
};

TWI_INLINE int32_t twi_whole_lanes(int32_t count) {
    return (count + TWI_FLOAT_LANES - 1) / TWI_FLOAT_LANES * TWI_FLOAT_LANES;
}

// `block` must have TWI_FLOAT_LANES floats to spare.
TWI_INLINE float *twi_aligned_floats(float *block) {
    return block + (-(uintptr_t)block / sizeof *block) % TWI_FLOAT_LANES;
}

// `value` if `is_kept` is 1, and 0 if it is 0, in a form that compilers vectorise.
TWI_INLINE float twi_float_if(float value, uint32_t is_kept) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits &= 0 - is_kept;
    memcpy(&value, &bits, sizeof bits);
    return value;
}

// Eight floats worked on as one, for loops that compilers do not vectorise well unaided. Some
// calling conventions cannot pass them, so what works on them is a macro or takes a pointer.
typedef float twi_floats __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t twi_words __attribute__((vector_size(32), aligned(4), may_alias));

enum {
    TWI_FLOAT_STEP = sizeof(twi_floats) / sizeof(float)
};

#define TWI_FLOATS_AT(address) (*(twi_floats *)(address))
#define TWI_EACH(value) ((twi_floats){0} + (value))

// A mask is all ones in the lanes that count. The operand must not be negative.
#define TWI_POSITIVE(floats) (-(twi_words)(floats) >> 31)
#define TWI_WHERE(mask, floats) ((twi_floats)((mask) & (twi_words)(floats)))

TWI_INLINE float twi_sum_floats(const twi_floats *floats) {
    typedef float half __attribute__((vector_size(16)));
    half halves[2];
    memcpy(halves, floats, sizeof halves);
    half sums = halves[0] + halves[1];
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

#endif
