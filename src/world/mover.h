// A walker with the options that only the general searches serve: a large body, costs of its own,
// closed exits and portals.
#ifndef TILEWIT_WORLD_MOVER_H
#define TILEWIT_WORLD_MOVER_H

#include "world/walker.h"

enum {
    TWI_PORTAL_MARKS = 4096
};

typedef struct twi_mover {
    twi_walker walker;
    int32_t body_size;
    uint32_t portal_count;
    const tw_portal *portals;
    const uint16_t *tile_costs;
    const uint8_t *closed_exits;
    uint32_t least_cost;   // of a cell
    bool is_plain;         // the walker says it all
    bool keeps_to_regions; // it may not reach all of its region, but never leaves it
    // Bits by a cell's index, wrapped round: clear where no portal begins or ends.
    uint64_t portal_marks[TWI_PORTAL_MARKS / 64];
} twi_mover;

// Fills a mover from the fields that the queries of paths and of fields share, and checks it.
#define TWI_MOVER_FROM(mover, terrain, query)                                                \
    ((mover)->body_size = (query)->body_size, (mover)->portal_count = (query)->portal_count, \
     (mover)->portals = (query)->portals, (mover)->tile_costs = (query)->tile_costs,         \
     (mover)->closed_exits = (query)->closed_exits,                                          \
     twi_walker_from(&(mover)->walker, terrain, (query)->moves, (query)->corners,            \
                     (query)->extra_costs)                                                   \
         ? twi_complete_mover(mover)                                                         \
         : TW_BAD_ARGUMENT)

tw_status twi_complete_mover(twi_mover *mover);

// Of the cell alone, which must be on the map; 0 if the mover cannot enter it.
TWI_INLINE uint32_t twi_mover_cost(const twi_mover *mover, int32_t index) {
    uint16_t id = mover->walker.terrain->ids[index];
    uint32_t own = mover->tile_costs ? mover->tile_costs[id] : 0;
    uint32_t cost = own ? own : mover->walker.terrain->costs[id];
    uint32_t extra = mover->walker.extra_costs ? mover->walker.extra_costs[index] : 0;
    return cost == 0 || own == TW_IMPASSABLE || extra == TW_IMPASSABLE ? 0 : cost + extra;
}

// Whether the whole body can stand there. The cell may be anywhere.
bool twi_body_fits(const twi_mover *mover, tw_cell cell);

TWI_INLINE bool twi_mover_fits(const twi_mover *mover, tw_cell cell) {
    return mover->is_plain
               ? twi_is_inside(mover->walker.terrain, cell) && !twi_is_blocked(&mover->walker, cell)
               : twi_body_fits(mover, cell);
}

// The exits that are closed to any cell of a body that fits there.
uint32_t twi_closed_exits_of(const twi_mover *mover, tw_cell cell);

// From a cell where it fits: the directions in which it can step, and from which it can arrive.
uint32_t twi_departures(const twi_mover *mover, tw_cell cell);
uint32_t twi_arrivals(const twi_mover *mover, tw_cell cell);

// How many portals to look through for those that begin or end at a cell: none, or all.
TWI_INLINE uint32_t twi_portals_to_try(const twi_mover *mover, int32_t index) {
    uint32_t mark = (uint32_t)index % TWI_PORTAL_MARKS;
    return mover->portal_count && mover->portal_marks[mark / 64] >> mark % 64 & 1
               ? mover->portal_count
               : 0;
}

TWI_INLINE uint32_t twi_portal_cost(const tw_portal *portal) {
    return portal->cost ? portal->cost : 1;
}

// Of the cheapest portal between two cells, or 0 if there is none.
uint32_t twi_leap_cost(const twi_mover *mover, tw_cell from, tw_cell to);

#endif
