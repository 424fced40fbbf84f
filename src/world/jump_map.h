// What jump point search needs to know about a flat map, for one kind of body.
//
// Rays and sweeps cross the cells of the map's commonest cost. A cell is odd if the body pays
// another cost there, or if it has a fence or a step cost. A cell is rough if it is odd, touches an
// odd one or ends a link; every other cell is smooth. The search stops at each rough cell.
#ifndef TILEWIT_WORLD_JUMP_MAP_H
#define TILEWIT_WORLD_JUMP_MAP_H

#include "world/jump_bits.h"
#include "world/mover.h"

// It starts as zeros, and stays so for a mover that it does not suit.
typedef struct twi_jump_map {
    const twi_mover *mover; // with `standing`
    twi_lanes jump_bits;
    twi_lanes rough; // has no bytes until some cell could be rough
    uint32_t rough_count;
    uint32_t common_cost;
    uint32_t common_count, other_count; // of the cells that it can enter, by their cost
    uint32_t edits_to_election;         // until the common cost may be chosen again
    uint64_t savings;                   // what the cheaper cells cost less than that, in all
} twi_jump_map;

// Where a body pays for its dearest cell, an edit's work grows as the fourth power of its size.
TWI_INLINE bool twi_suits_jump_map(const twi_mover *mover) {
    return twi_topology_of(mover)->is_flat && (!mover->pays_dearest_cell || mover->body_size <= 4);
}

// The mover must outlive the map, which is to be destroyed even if this fails.
tw_status twi_jump_map_create(twi_jump_map *map, const twi_mover *mover,
                              const tw_allocator *allocator);
void twi_jump_map_destroy(twi_jump_map *map, const tw_allocator *allocator);

// Call it before a link, a fence or a step cost is added.
tw_status twi_jump_map_reserve(twi_jump_map *map, const tw_allocator *allocator);

// NULL if no cell is rough.
TWI_INLINE const twi_lanes *twi_rough_cells(const twi_jump_map *map) {
    return map->rough_count ? &map->rough : NULL;
}

// Each comes after the mover's `standing` has followed the edit. The second is for each cell of a
// link, a fence or a step cost that has changed.
void twi_jump_map_follow_tile(twi_jump_map *map, tw_cell cell, uint16_t id_before);
void twi_jump_map_follow_cell(twi_jump_map *map, tw_cell cell);

// The places of a body at which a change of the cell can alter a step, or whether they are rough.
twi_rect twi_places_near(const twi_mover *mover, tw_cell cell);

// Whether a fence or a step cost can set a step from the cell apart. A large body that fits at both
// ends of a step and cuts no corner crosses no fence.
TWI_INLINE bool twi_has_odd_side(const twi_mover *mover, int32_t index) {
    const twi_sides *sides = &mover->walker.terrain->sides;
    return (twi_fenced_sides(sides, index) && mover->body_size == 1) ||
           twi_has_step_costs(sides, index);
}

#endif
