// The two inner loops of counting, once for each instruction set. A lane stands for one berth, and
// lanes come in multiples of 8.
#ifndef TILEWIT_INFER_FLEET_KERNELS_H
#define TILEWIT_INFER_FLEET_KERNELS_H

#include "core/vectors.h"
#include "infer/fleet/board.h"

// Some bits of one word of a set, and that word of the set that each lane has.
typedef struct twi_probe {
    const uint64_t *column;
    uint64_t bits;
} twi_probe;

// A lane's pairs are first * second - clash_weight * clashes. Each value fits 31 bits.
typedef struct twi_pair_counts {
    const int64_t *first, *second, *clashes;
    int64_t clash_weight;
} twi_pair_counts;

typedef struct twi_fleet_kernels {
    // Takes from each lane the number of probed bits that its set has.
    void (*subtract)(int64_t *to, const int64_t *from, int lanes, const twi_probe *probes,
                     int probe_count);
    // Adds `scale` times its pairs to the weight of each open lane, and returns their sum.
    int64_t (*tally)(double *weights, double scale, int lanes, const uint64_t *open,
                     const twi_pair_counts *counts);
} twi_fleet_kernels;

twi_fleet_kernels twi_fleet_kernels_for(tw_vectors vectors);

#endif
