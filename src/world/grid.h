// A grid is its terrain, its agent types, the log of its changes, and what searches keep beside it.
#ifndef TILEWIT_WORLD_GRID_H
#define TILEWIT_WORLD_GRID_H

#include "world/agent_types.h"

struct tw_grid {
    twi_terrain terrain;
    twi_lanes jump_bits; // the plain walker's, only on a flat topology
    // Made by the layers above, which also say how to destroy them.
    struct twi_shortcuts *shortcuts; // NULL unless prepared
    void (*destroy_shortcuts)(struct twi_shortcuts *shortcuts, const tw_allocator *allocator);
    struct twi_block_tables *block_tables[1 + TW_MAX_AGENT_TYPES]; // by agent type, if prepared
    void (*mend_block_tables)(tw_grid *grid, tw_cell changed);
    void (*destroy_block_tables)(struct twi_block_tables *tables, const tw_allocator *allocator);
    tw_search *own_search; // for the short calls
    void (*destroy_search)(tw_search *search);

    tw_allocator allocator;
    uint32_t type_count; // with the plain walker, which is the first
    twi_agent_type *types[1 + TW_MAX_AGENT_TYPES];
    uint64_t edit_count;                     // as tw_grid_change_count
    uint32_t changes[TW_MAX_LOGGED_CHANGES]; // the cells' indices, in a ring
};

static inline void twi_drop_shortcuts(tw_grid *grid) {
    if (grid->shortcuts) {
        grid->destroy_shortcuts(grid->shortcuts, &grid->allocator);
        grid->shortcuts = NULL;
    }
}

// Adds the links and fences that a grid begins with. It has no agent type yet.
tw_status twi_furnish_grid(tw_grid *grid, const tw_topology *topology, tw_error *error);

#endif
