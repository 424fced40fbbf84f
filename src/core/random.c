// xoshiro256** (Blackman and Vigna), seeded through SplitMix64.
#include <tilewit/random.h>

static uint64_t split_mix(uint64_t *counter) {
    uint64_t bits = *counter += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

static uint64_t rotate_left(uint64_t bits, int by) {
    return bits << by | bits >> (64 - by);
}

tw_random tw_random_seeded(uint64_t seed, uint64_t stream) {
    tw_random random;
    random.state[0] = split_mix(&seed);
    // The first word tells seeds apart and the second streams, so no two pairs share a state.
    uint64_t counter = random.state[0] ^ stream;
    for (int word = 1; word < 4; word++) {
        random.state[word] = split_mix(&counter);
    }
    return random;
}

uint64_t tw_random_bits(tw_random *random) {
    uint64_t *state = random->state;
    uint64_t result = rotate_left(state[1] * 5, 7) * 9;
    uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate_left(state[3], 45);
    return result;
}

// Lemire's method: scale by the bound, and redraw the few values that would bias the result.
uint32_t tw_random_below(tw_random *random, uint32_t bound) {
    for (;;) {
        uint64_t scaled = (tw_random_bits(random) >> 32) * bound;
        uint32_t remainder = (uint32_t)scaled;
        if (remainder >= bound || remainder >= (0U - bound) % bound) {
            return (uint32_t)(scaled >> 32);
        }
    }
}

double tw_random_fraction(tw_random *random) {
    return (double)(tw_random_bits(random) >> 11) * 0x1p-53;
}
