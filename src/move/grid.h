// A grid is its terrain, and what searches keep beside it.
#ifndef TILEWIT_MOVE_GRID_H
#define TILEWIT_MOVE_GRID_H

#include <tilewit/grid.h>

#include "move/regions.h"

struct tw_grid {
    twi_terrain terrain;
    twi_regions regions;
    twi_lanes leads;
    struct twi_shortcuts *shortcuts; // NULL unless prepared
    uint64_t edit_count;
    tw_allocator allocator;
};

#endif
