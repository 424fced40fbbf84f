// The cells of a grid: how they are joined, their tile numbers, what they cost, and which are open.
#ifndef TILEWIT_WORLD_TERRAIN_H
#define TILEWIT_WORLD_TERRAIN_H

#include <tilewit/tiles.h>

#include "world/bit_rows.h"
#include "world/links.h"
#include "world/sides.h"

typedef struct twi_terrain {
    int32_t width, height;
    twi_lanes open;
    twi_lanes clear;   // not opaque; the bytes of `open` if every tile is both or neither
    uint16_t *ids;     // row by row
    uint16_t *costs;   // by tile number; 0 for a solid tile
    uint32_t *uses;    // by tile number: how many cells hold it
    tw_tile *meanings; // by tile number
    uint32_t least_cost, most_cost; // of the open cells
    bool is_open_or_wall;           // made with no table, so any tile number past 1 is stored as 1
    tw_tiles view;
    twi_topology topology;
    twi_links links;
    twi_sides sides;
} twi_terrain;

// `terrain` starts zeroed, and is to be destroyed even if this fails. It has no topology yet.
tw_status twi_terrain_create(twi_terrain *terrain, const tw_tiles *tiles,
                             const tw_allocator *allocator);
void twi_terrain_destroy(twi_terrain *terrain, const tw_allocator *allocator);

// The number that a caller's tile number is stored as; false if it has no meaning.
bool twi_terrain_stored_id(const twi_terrain *terrain, uint32_t id, uint16_t *stored);
void twi_terrain_set(twi_terrain *terrain, tw_cell cell, uint16_t id);

TWI_INLINE bool twi_is_inside(const twi_terrain *terrain, tw_cell cell) {
    return (uint32_t)cell.x < (uint32_t)terrain->width &&
           (uint32_t)cell.y < (uint32_t)terrain->height;
}

TWI_INLINE uint32_t twi_cell_count(const twi_terrain *terrain) {
    return (uint32_t)(terrain->width * terrain->height);
}

// Of an offset, this is the difference that the step makes to an index.
TWI_INLINE int32_t twi_index(const twi_terrain *terrain, tw_cell cell) {
    return cell.y * terrain->width + cell.x;
}

TWI_INLINE tw_cell twi_cell_at(const twi_terrain *terrain, int32_t index) {
    return (tw_cell){index % terrain->width, index / terrain->width};
}

// A cell in the low 30 bits.
TWI_INLINE uint32_t twi_pack(tw_cell cell) {
    return (uint32_t)cell.y << 15 | (uint32_t)cell.x;
}

TWI_INLINE tw_cell twi_unpack(uint32_t packed) {
    return (tw_cell){(int32_t)(packed & TW_MAX_SIDE), (int32_t)(packed >> 15 & TW_MAX_SIDE)};
}

TWI_INLINE uint32_t twi_cost_at(const twi_terrain *terrain, int32_t index) {
    return terrain->costs[terrain->ids[index]];
}

// Whether it is square cells and nothing more, so that rows of bits say all about its steps.
TWI_INLINE bool twi_is_plain_terrain(const twi_terrain *terrain) {
    return terrain->topology.is_flat &&
           !(terrain->links.count | terrain->sides.fence_count | terrain->sides.cost_count);
}

TWI_INLINE bool twi_is_uniform(const twi_terrain *terrain) {
    return terrain->least_cost == terrain->most_cost;
}

#endif
