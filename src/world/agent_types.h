// What a grid keeps for each kind of agent: where its body fits, its regions, and its jump map.
#ifndef TILEWIT_WORLD_AGENT_TYPES_H
#define TILEWIT_WORLD_AGENT_TYPES_H

#include "world/jump_map.h"
#include "world/regions.h"

typedef struct twi_agent_type {
    // Moves as the type does, less the diagonal steps that two straight ones can stand in for. So
    // its steps join the same regions, and depend on no third cell.
    twi_mover joiner;
    twi_diagonals diagonals; // the type's own
    uint16_t *tile_costs;
    twi_lanes standing; // unused where these are the terrain's open cells
    twi_regions regions;
    twi_jump_map jump_map; // a type with the plain walker's open cells uses that one's instead
} twi_agent_type;

// `given` is NULL for the plain walker. On failure, `type` is NULL.
tw_status twi_agent_type_create(const twi_terrain *terrain, const tw_agent_type *given,
                                const tw_allocator *allocator, twi_agent_type **type,
                                tw_error *error);
void twi_agent_type_destroy(twi_agent_type *type, const tw_allocator *allocator);

// Call it before any edit. The calls below then cannot fail.
tw_status twi_agent_type_reserve(twi_agent_type *type, const tw_allocator *allocator);

// Whether the type can enter a cell with this tile number.
bool twi_enters_tile(const twi_agent_type *type, uint16_t id);

// After a cell has come to be one that the type can enter, or has ceased to be.
void twi_follow_tile(twi_agent_type *type, tw_cell cell, bool is_open);

// Just before a fence is built, just after it, and after one is removed.
void twi_expect_fence(twi_agent_type *type, tw_cell a, tw_cell b);
void twi_follow_fence(twi_agent_type *type, tw_cell a, tw_cell b);
void twi_follow_fence_removal(twi_agent_type *type, tw_cell a, tw_cell b);

#endif
