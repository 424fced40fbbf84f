// The loops over a block's cells, once for each instruction set. All give the same bits.
#ifndef TILEWIT_MOVE_PATH_BLOCKS_KERNELS_H
#define TILEWIT_MOVE_PATH_BLOCKS_KERNELS_H

#include "core/vectors.h"
#include "move/path/blocks/ground.h"

// No cost is more, so the sum of two and a step fits in 32 bits. A cost this high is not known.
#define TWI_BLOCK_FAR (1U << 30)

// Row i has the cost from each border cell to border cell i, within the block.
typedef struct twi_border_table {
    uint32_t rows[TWI_BORDER_CELLS][TWI_BORDER_CELLS];
} twi_border_table;

// Of a step onto a cell of cost 1, by whether its direction is a corner of the 3 by 3 block.
typedef struct twi_block_units {
    uint32_t straight, slanted;
} twi_block_units;

// What a side of a block has gained from the block beside it.
typedef struct twi_side_gain {
    uint32_t cells;       // as bits
    uint32_t least_total; // of their costs and estimates
} twi_side_gain;

// The estimate for a side's cell j is `base`, plus `longer` times the longest of three distances,
// plus `shorter` times the shorter of the first two. Distance k is |first[k] + j * step[k]|.
typedef struct twi_side_estimate {
    int32_t first[3], step[3];
    int32_t base, longer, shorter;
} twi_side_estimate;

typedef struct twi_block_kernels {
    // Lowers each cell's cost to that of a step and the way on from there, until none falls.
    void (*relax)(const uint32_t *words, twi_block_units units, uint32_t *costs);
    void (*fill_table)(const uint32_t *words, twi_block_units units, twi_border_table *table);
    // Lowers the border's costs by the ways to its `fresh` cells.
    void (*cross)(const twi_border_table *table, uint64_t fresh, uint32_t *border);
    twi_side_gain (*offer_side)(const uint32_t *offers, const twi_side_estimate *estimate,
                                uint32_t *side);
} twi_block_kernels;

// `vectors` is a path that the processor has.
const twi_block_kernels *twi_block_kernels_for(tw_vectors vectors);

TWI_INLINE twi_block_units twi_block_units_of(const twi_topology *topology) {
    return (twi_block_units){topology->straight_units, twi_is_hex(topology)
                                                           ? topology->straight_units
                                                           : topology->diagonal_units};
}

// The first start of a cache line at or after an address.
TWI_INLINE void *twi_aligned_to_line(void *address) {
    return (char *)address + -(uintptr_t)address % 64;
}

#ifdef TWI_X86_VECTORS
void twi_relax_block_avx512(const uint32_t *words, twi_block_units units, uint32_t *costs);
#endif

#endif
