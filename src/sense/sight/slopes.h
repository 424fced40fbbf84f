// Exact slopes in fixed point. A slope is a fraction whose denominator is below 2^18, so equal
// fractions round to equal values, and others keep their order. Its product with such a number is
// exactly a whole or a half, or at least 2^-19 from one, and rounding moves it by under 2^-22: the
// slack tells which.
#ifndef TILEWIT_SENSE_SIGHT_SLOPES_H
#define TILEWIT_SENSE_SIGHT_SLOPES_H

#include "core/bits.h"

#define TWI_SLOPE_BITS 40
#define TWI_SLOPE_ONE (1LL << TWI_SLOPE_BITS)
#define TWI_SLOPE_SLACK (1LL << 20)

TWI_INLINE int64_t twi_slope(int32_t over, int32_t under) {
    return over * TWI_SLOPE_ONE / under;
}

// A slope times a whole number, rounded down or up.
TWI_INLINE int32_t twi_product_down(int64_t slope, int32_t factor) {
    return (int32_t)((slope * factor + TWI_SLOPE_SLACK) >> TWI_SLOPE_BITS);
}

TWI_INLINE int32_t twi_product_up(int64_t slope, int32_t factor) {
    return (int32_t)((slope * factor + TWI_SLOPE_ONE - TWI_SLOPE_SLACK) >> TWI_SLOPE_BITS);
}

#endif
