// What lies on the sides between cells: fences, and costs of crossing.
#ifndef TILEWIT_WORLD_SIDES_H
#define TILEWIT_WORLD_SIDES_H

#include "world/topology/topology.h"

typedef struct twi_crossing {
    uint16_t replacing, added; // as in tw_step_cost
} twi_crossing;

typedef struct twi_crossings {
    twi_crossing towards[8]; // by direction; no side has the last
} twi_crossings;

// It starts as zeros, and takes no memory for what it has none of.
typedef struct twi_sides {
    uint32_t fence_count, opaque_count; // of pairs of cells
    uint16_t *fences;    // by cell: its fenced sides in the low byte, the opaque ones in the high
    uint32_t cost_count; // of steps that have a cost of their own
    uint32_t least_replacing; // or less, after a removal
    uint32_t *crossings_at;   // by cell: 0, or 1 + its place in `crossings`
    twi_crossings *crossings;
    uint32_t crossing_count, crossing_capacity;
} twi_sides;

// These two take two cells that share a side, and need room to have been reserved. `flags` is 0,
// TW_SOLID or TW_WALL.
void twi_set_fence(twi_sides *sides, const twi_topology *topology, tw_cell a, tw_cell b,
                   uint32_t flags);
void twi_set_step_cost(twi_sides *sides, const twi_topology *topology, const tw_step_cost *step);

tw_status twi_reserve_fence(twi_sides *sides, const twi_topology *topology,
                            const tw_allocator *allocator);
tw_status twi_reserve_step_cost(twi_sides *sides, const twi_topology *topology,
                                const tw_allocator *allocator);
void twi_sides_destroy(twi_sides *sides, const tw_allocator *allocator);

// The flags of the fence between two cells of the map; 0 if there is none.
uint32_t twi_fence_between(const twi_sides *sides, const twi_topology *topology, tw_cell a,
                           tw_cell b);

// The directions in which a fence stops a step from the cell with this index.
TWI_INLINE uint32_t twi_fenced_sides(const twi_sides *sides, int32_t index) {
    return sides->fence_count ? sides->fences[index] & 0xFFU : 0;
}

// Those in which it stops sight, sound and blasts too.
TWI_INLINE uint32_t twi_opaque_sides(const twi_sides *sides, int32_t index) {
    return sides->opaque_count ? sides->fences[index] >> 8U : 0;
}

// NULL if no step from the cell has ever had a cost of its own.
TWI_INLINE const twi_crossings *twi_crossings_from(const twi_sides *sides, int32_t index) {
    return sides->cost_count && sides->crossings_at[index]
               ? &sides->crossings[sides->crossings_at[index] - 1]
               : NULL;
}

TWI_INLINE bool twi_has_step_costs(const twi_sides *sides, int32_t index) {
    const twi_crossings *crossings = twi_crossings_from(sides, index);
    return crossings && memcmp(crossings, &(twi_crossings){0}, sizeof *crossings) != 0;
}

#endif
