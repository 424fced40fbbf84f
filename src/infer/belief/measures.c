#include "infer/belief/belief.h"

// -chance * log2(chance), by a series, since the logarithm of libm differs between platforms.
static double surprise_bits(double chance) {
    if (chance <= 1e-300) {
        return 0;
    }
    uint64_t bits;
    memcpy(&bits, &chance, sizeof bits);
    const uint64_t root_of_half = 0x3FE6A09E667F3BCDU;
    int64_t exponent = (int64_t)((bits + (1024ULL << 52) - root_of_half) >> 52) - 1024;
    bits -= (uint64_t)exponent << 52;
    double near_one;
    memcpy(&near_one, &bits, sizeof near_one);
    double ratio = (near_one - 1) / (near_one + 1);
    static const double terms[] = {1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9,
                                   1.0 / 7,  1.0 / 5,  1.0 / 3,  1};
    double sum = 0;
    for (size_t term = 0; term < sizeof terms / sizeof *terms; term++) {
        sum = sum * (ratio * ratio) + terms[term];
    }
    return -chance * ((double)exponent + ratio * sum * (2 / 0.6931471805599453));
}

static double chance_at_spot(const tw_belief *belief, ptrdiff_t spot) {
    double weight = twi_weight_at(belief, spot);
    if (weight == 0) {
        return 0;
    }
    return weight < belief->total ? weight / belief->total : 1;
}

double tw_belief_chance(const tw_belief *belief, tw_cell cell) {
    return twi_rect_holds(belief->box, cell) ? chance_at_spot(belief, twi_spot(belief, cell)) : 0;
}

double tw_belief_motion_chance(const tw_belief *belief, uint32_t motion) {
    double sum = motion < belief->motion_count ? twi_sum_plane(belief, belief->weights[motion]) : 0;
    if (sum == 0) {
        return 0;
    }
    return sum < belief->total ? sum / belief->total : 1;
}

tw_cell tw_belief_likeliest(const tw_belief *belief) {
    tw_cell likeliest = {0, 0};
    float most = 0;
    TWI_FOR_CELLS(cell, belief->box) {
        float weight = twi_weight_at(belief, twi_spot(belief, cell));
        if (weight > most) {
            most = weight;
            likeliest = cell;
        }
    }
    return likeliest;
}

double tw_belief_entropy(const tw_belief *belief) {
    double bits = 0;
    TWI_FOR_CELLS(cell, belief->box) {
        bits += surprise_bits(chance_at_spot(belief, twi_spot(belief, cell)));
    }
    return bits;
}

// The gain is the entropy of what the look may show (a sighting in some cell, or none), less the
// part of it that is only the luck of overlooking.
tw_status tw_belief_prospect(tw_belief *belief, const tw_eye *eyes, size_t eye_count,
                             tw_prospect *prospect) {
    tw_status status = prospect ? twi_mark_views(belief, eyes, eye_count) : TW_BAD_ARGUMENT;
    if (status != TW_OK) {
        return status;
    }
    double sighting = 0;
    double gain = 0;
    for (size_t index = 0; index < belief->marked_count; index++) {
        double chance = chance_at_spot(belief, belief->marked[index]);
        double miss = belief->misses[belief->marked[index]];
        sighting += chance * (1 - miss);
        gain += surprise_bits(chance * (1 - miss));
        gain -= miss > 0 ? chance * (surprise_bits(miss) + surprise_bits(1 - miss)) : 0;
    }
    twi_clear_marks(belief);
    gain += surprise_bits(1 - sighting);
    *prospect = (tw_prospect){sighting < 1 ? sighting : 1, gain > 0 ? gain : 0};
    return TW_OK;
}
