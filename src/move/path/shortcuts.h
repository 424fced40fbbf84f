// What tw_prepare_paths computes: the subgoals in a contraction hierarchy, numbered by rank.
#ifndef TILEWIT_MOVE_PATH_SHORTCUTS_H
#define TILEWIT_MOVE_PATH_SHORTCUTS_H

#include "move/path/route.h"
#include "move/path/search.h"

#define TWI_NO_DISTANCE (1U << 31)

// An edge leads up, to a subgoal of higher rank.
typedef struct twi_edge {
    uint32_t to, cost;
} twi_edge;

typedef struct twi_subgoal {
    uint32_t place;      // its cell, packed
    uint32_t first_edge; // its edges end where the next subgoal's begin
} twi_subgoal;

typedef struct twi_shortcuts {
    uint32_t *ranks; // by cell, for subgoals
    twi_subgoal *subgoals;
    twi_edge *edges;
    uint32_t *first_strides; // by edge; its strides end where the next edge's begin
    twi_stride *strides;
    uint32_t *table; // of the core
    uint32_t subgoal_count, core_size;
    uint32_t least_distance; // between the ends of a query that gains by them
    size_t bytes;
} twi_shortcuts;

// On failure, `shortcuts` is left alone.
tw_status twi_shortcuts_create(const twi_terrain *terrain, const tw_allocator *allocator,
                               twi_shortcuts **shortcuts);
void twi_shortcuts_destroy(twi_shortcuts *shortcuts, const tw_allocator *allocator);

// The lowest rank of the core.
TWI_INLINE uint32_t twi_core_base(const twi_shortcuts *shortcuts) {
    return shortcuts->subgoal_count - shortcuts->core_size;
}

// Whether so many subgoals lie below the core that climbs fan out widely.
TWI_INLINE bool twi_is_cluttered(const twi_shortcuts *shortcuts) {
    return shortcuts->subgoal_count / 4 > shortcuts->core_size;
}

TWI_INLINE tw_cell twi_subgoal_cell(const twi_shortcuts *shortcuts, uint32_t rank) {
    return twi_unpack(shortcuts->subgoals[rank].place);
}

#endif
