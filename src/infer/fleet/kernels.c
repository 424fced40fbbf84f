#include "infer/fleet/kernels.h"

#ifdef TWI_X86_VECTORS
#include <immintrin.h>
#endif

// Bits are counted within bytes, which hold the sum of this many probes before they are added up.
enum {
    PROBES_A_BYTE = 31
};

static int probes_from(int first, int probe_count) {
    return probe_count - first < PROBES_A_BYTE ? probe_count : first + PROBES_A_BYTE;
}

static int64_t sum_of_bytes(uint64_t bytes) {
    bytes = (bytes & 0x00FF00FF00FF00FFU) + (bytes >> 8 & 0x00FF00FF00FF00FFU);
    bytes += bytes >> 16;
    return (int64_t)((bytes + (bytes >> 32)) & 0xFFFF);
}

// Shifts and masks only, in loops over all lanes, which compilers turn into the vectors that every
// processor of the target has.
static void subtract_portable(int64_t *to, const int64_t *from, int lanes, const twi_probe *probes,
                              int probe_count) {
    uint64_t bytes[TWI_MAX_BERTHS];
    int probe = 0;
    do {
        for (int lane = 0; lane < lanes; lane++) {
            bytes[lane] = 0;
        }
        for (int end = probes_from(probe, probe_count); probe < end; probe++) {
            for (int lane = 0; lane < lanes; lane++) {
                bytes[lane] +=
                    twi_bits_in_each_byte(probes[probe].column[lane] & probes[probe].bits);
            }
        }
        for (int lane = 0; lane < lanes; lane++) {
            to[lane] = from[lane] - sum_of_bytes(bytes[lane]);
        }
        from = to;
    } while (probe < probe_count);
}

static int64_t tally_portable(double *weights, double scale, int lanes, const uint64_t *open,
                              const twi_pair_counts *counts) {
    int64_t sum = 0;
    for (int word = 0; 64 * word < lanes; word++) {
        for (uint64_t bits = open[word]; bits; bits &= bits - 1) {
            int lane = 64 * word + twi_lowest_bit(bits);
            int64_t pairs = counts->first[lane] * counts->second[lane] -
                            counts->clash_weight * counts->clashes[lane];
            weights[lane] += scale * (double)pairs;
            sum += pairs;
        }
    }
    return sum;
}

#ifdef TWI_X86_VECTORS
// NOLINTBEGIN(portability-simd-intrinsics): chosen at run time, beside the portable kernels.

TWI_AVX2 static __m256i load_four(const void *lanes) {
    return _mm256_loadu_si256(lanes);
}

TWI_AVX2 static __m256i add_bits_to_bytes(__m256i bytes, __m256i bits) {
    const __m256i in_nibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i nibble = _mm256_set1_epi8(0x0F);
    bytes = _mm256_add_epi8(bytes, _mm256_shuffle_epi8(in_nibble, bits & nibble));
    return _mm256_add_epi8(bytes,
                           _mm256_shuffle_epi8(in_nibble, _mm256_srli_epi64(bits, 4) & nibble));
}

TWI_AVX2 static void subtract_avx2(int64_t *to, const int64_t *from, int lanes,
                                   const twi_probe *probes, int probe_count) {
    const __m256i zero = _mm256_setzero_si256();
    for (int lane = 0; lane < lanes; lane += 8) {
        __m256i left[2] = {load_four(from + lane), load_four(from + lane + 4)};
        for (int probe = 0; probe < probe_count;) {
            __m256i bytes[2] = {zero, zero};
            for (int end = probes_from(probe, probe_count); probe < end; probe++) {
                __m256i bits = _mm256_set1_epi64x((int64_t)probes[probe].bits);
                const uint64_t *sets = probes[probe].column + lane;
                bytes[0] = add_bits_to_bytes(bytes[0], load_four(sets) & bits);
                bytes[1] = add_bits_to_bytes(bytes[1], load_four(sets + 4) & bits);
            }
            left[0] -= _mm256_sad_epu8(bytes[0], zero);
            left[1] -= _mm256_sad_epu8(bytes[1], zero);
        }
        _mm256_storeu_si256((void *)(to + lane), left[0]);
        _mm256_storeu_si256((void *)(to + lane + 4), left[1]);
    }
}

TWI_AVX2 static int64_t tally_avx2(double *weights, double scale, int lanes, const uint64_t *open,
                                   const twi_pair_counts *counts) {
    const __m256i lane_bits = _mm256_setr_epi64x(1, 2, 4, 8);
    const __m256i clash_weight = _mm256_set1_epi64x(counts->clash_weight);
    const __m256d units = _mm256_set1_pd(0x1p52); // a double whose low bits count ones
    __m256i sum = _mm256_setzero_si256();
    for (int lane = 0; lane < lanes; lane += 4) {
        __m256i is_open = _mm256_set1_epi64x((int64_t)(open[lane / 64] >> lane % 64)) & lane_bits;
        __m256i pairs =
            _mm256_mul_epi32(load_four(counts->first + lane), load_four(counts->second + lane)) -
            _mm256_mul_epi32(load_four(counts->clashes + lane), clash_weight);
        pairs &= _mm256_cmpeq_epi64(is_open, lane_bits);
        __m256d real = _mm256_or_pd(_mm256_castsi256_pd(pairs), units) - units;
        _mm256_storeu_pd(weights + lane, _mm256_loadu_pd(weights + lane) + scale * real);
        sum += pairs;
    }
    return sum[0] + sum[1] + sum[2] + sum[3];
}

TWI_AVX512 static __m512i probe_eight(twi_probe probe, int lane) {
    return _mm512_popcnt_epi64(_mm512_loadu_si512(probe.column + lane) & (int64_t)probe.bits);
}

TWI_AVX512 static void subtract_avx512(int64_t *to, const int64_t *from, int lanes,
                                       const twi_probe *probes, int probe_count) {
    int lane = 0;
    for (; lane + 32 <= lanes; lane += 32) {
        __m512i left[4];
        for (int part = 0; part < 4; part++) {
            left[part] = _mm512_loadu_si512(&from[lane + 8 * part]);
        }
        for (int probe = 0; probe < probe_count; probe++) {
            for (int part = 0; part < 4; part++) {
                left[part] -= probe_eight(probes[probe], lane + 8 * part);
            }
        }
        for (int part = 0; part < 4; part++) {
            _mm512_storeu_si512(&to[lane + 8 * part], left[part]);
        }
    }
    for (; lane < lanes; lane += 8) {
        __m512i left = _mm512_loadu_si512(from + lane);
        for (int probe = 0; probe < probe_count; probe++) {
            left -= probe_eight(probes[probe], lane);
        }
        _mm512_storeu_si512(to + lane, left);
    }
}

TWI_AVX512 static int64_t tally_avx512(double *weights, double scale, int lanes,
                                       const uint64_t *open, const twi_pair_counts *counts) {
    const twi_pair_counts pair = *counts;
    const __m512i clash_weight = _mm512_set1_epi64(pair.clash_weight);
    __m512i sum = _mm512_setzero_si512();
    for (int lane = 0; lane < lanes; lane += 8) {
        __m512i pairs = _mm512_maskz_sub_epi64(
            ((const uint8_t *)open)[lane / 8],
            _mm512_mul_epi32(_mm512_loadu_si512(pair.first + lane),
                             _mm512_loadu_si512(pair.second + lane)),
            _mm512_mul_epi32(_mm512_loadu_si512(pair.clashes + lane), clash_weight));
        _mm512_storeu_pd(weights + lane,
                         _mm512_loadu_pd(weights + lane) + scale * _mm512_cvtepi64_pd(pairs));
        sum += pairs;
    }
    return _mm512_reduce_add_epi64(sum);
}

// NOLINTEND(portability-simd-intrinsics)
#endif

twi_fleet_kernels twi_fleet_kernels_for(tw_vectors vectors) {
    switch (vectors) {
#ifdef TWI_X86_VECTORS
    case TW_VECTORS_AVX512:
        return (twi_fleet_kernels){subtract_avx512, tally_avx512};
    case TW_VECTORS_AVX2:
        return (twi_fleet_kernels){subtract_avx2, tally_avx2};
#endif
    default:
        return (twi_fleet_kernels){subtract_portable, tally_portable};
    }
}
