// A grid is its terrain, and what searches keep beside it.
#ifndef TILEWIT_WORLD_GRID_H
#define TILEWIT_WORLD_GRID_H

#include <tilewit/grid.h>

#include "world/regions.h"

struct tw_grid {
    twi_terrain terrain;
    twi_regions regions;
    twi_lanes jump_bits;
    // Made by the layers above, which also say how to destroy them.
    struct twi_shortcuts *shortcuts; // NULL unless prepared
    void (*destroy_shortcuts)(struct twi_shortcuts *shortcuts, const tw_allocator *allocator);
    uint64_t edit_count;
    tw_allocator allocator;
};

#endif
