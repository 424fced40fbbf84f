// Ships as rectangles and sets of cells. Inside, cell x, y is always number 16 y + x.
#ifndef TILEWIT_INFER_FLEET_BOARD_H
#define TILEWIT_INFER_FLEET_BOARD_H

#include "core/bits.h"

#include <tilewit/fleet.h>

enum {
    TWI_SEA_SIDE = TW_FLEET_MAX_SIDE,
    TWI_SEA_CELLS = TW_FLEET_MAX_CELLS,
    TWI_MAX_BERTHS = 512, // of one ship
};

typedef struct twi_sea {
    uint16_t rows[TWI_SEA_SIDE];
} twi_sea;

// Both ends are included.
typedef struct twi_hull {
    uint8_t left, top, right, bottom;
} twi_hull;

static inline int twi_sea_cell(int x, int y) {
    return y * TWI_SEA_SIDE + x;
}

static inline bool twi_sea_has(const twi_sea *sea, int cell) {
    return sea->rows[cell / TWI_SEA_SIDE] >> cell % TWI_SEA_SIDE & 1;
}

static inline void twi_sea_put(twi_sea *sea, int cell) {
    sea->rows[cell / TWI_SEA_SIDE] |= (uint16_t)(1U << cell % TWI_SEA_SIDE);
}

static inline uint16_t twi_hull_columns(twi_hull hull) {
    return (uint16_t)((2U << hull.right) - (1U << hull.left));
}

static inline bool twi_sea_meets(const twi_sea *sea, twi_hull hull) {
    unsigned met = 0;
    for (int y = hull.top; y <= hull.bottom; y++) {
        met |= sea->rows[y];
    }
    return met & twi_hull_columns(hull);
}

static inline void twi_sea_fill(twi_sea *sea, twi_hull hull) {
    for (int y = hull.top; y <= hull.bottom; y++) {
        sea->rows[y] |= twi_hull_columns(hull);
    }
}

// A ship's cells are twi_bow, and then every twi_hull_step up to twi_stern.
static inline int twi_bow(twi_hull hull) {
    return twi_sea_cell(hull.left, hull.top);
}

static inline int twi_stern(twi_hull hull) {
    return twi_sea_cell(hull.right, hull.bottom);
}

static inline int twi_hull_step(twi_hull hull) {
    return hull.bottom > hull.top ? TWI_SEA_SIDE : 1;
}

// The cells that a ship denies to the others.
static inline twi_hull twi_hull_reach(const tw_fleet *fleet, twi_hull hull) {
    if (fleet->apart) {
        hull.left -= hull.left > 0;
        hull.top -= hull.top > 0;
        hull.right += hull.right < fleet->width - 1;
        hull.bottom += hull.bottom < fleet->height - 1;
    }
    return hull;
}

// As in tw_fleet_habits, and -1 if the two overlap.
static inline int twi_hull_gap(twi_hull a, twi_hull b) {
    int across = twi_max(0, twi_max(a.left - b.right, b.left - a.right));
    int down = twi_max(0, twi_max(a.top - b.bottom, b.top - a.bottom));
    return across + down <= 1 ? across + down - 1 : twi_max(across, down);
}

// False if the ships surely need more room than the board has.
bool twi_fleet_has_room(const tw_fleet *fleet);

// Every way for a ship to lie clear of `taken`, in reading order. Returns how many.
int twi_list_hulls(const tw_fleet *fleet, int length, const twi_sea *taken, twi_hull *hulls);

// Adds a ship's reach to `taken`, unless the ship meets it.
bool twi_take_water(const tw_fleet *fleet, twi_hull hull, twi_sea *taken);

// Reads a fleet, and takes the water of the first `count` ships of a layout.
tw_status twi_lay_out(const tw_fleet *given, const tw_berth *layout, uint32_t count,
                      tw_fleet *fleet, twi_sea *taken);

// For a berth on the board.
twi_hull twi_hull_at(tw_berth berth, uint32_t length);

#endif
