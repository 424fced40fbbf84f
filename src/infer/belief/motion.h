// What a motion does in one cell.
#ifndef TILEWIT_INFER_BELIEF_MOTION_H
#define TILEWIT_INFER_BELIEF_MOTION_H

#include <tilewit/motion.h>

#include "world/mover.h"

enum {
    TWI_EACH_LEAP = TW_OFFSET_COUNT, // numbers a move through a link, after the directions
    TWI_MOVE_KINDS,
};

// Whether the same cells are neighbours on both maps, so that a model or a belief suits either.
static inline bool twi_is_same_shape(const twi_topology *a, const twi_topology *b) {
    return a->width == b->width && a->height == b->height && a->floor_height == b->floor_height &&
           a->given.layout == b->given.layout && a->given.wrap == b->given.wrap;
}

// Copies a caller's motion with its defaults filled in, so that equal motions are equal bytes.
tw_status twi_read_motion(tw_motion *motion, const tw_motion *given, const twi_terrain *terrain);

static inline bool twi_heeds_seeker(const tw_motion *motion) {
    return motion->kind == TW_MOTION_LEARNED || motion->kind == TW_MOTION_RULE;
}

// What a move into view has its weight multiplied by. It is never 0, so some move is always left.
static inline float twi_boldness(const tw_motion *motion) {
    return motion->wariness < 1 - 1e-6F ? 1 - motion->wariness : 1e-6F;
}

// Whether rows of bits say all about the moves on it, for every agent type.
TWI_INLINE bool twi_has_only_square_steps(const twi_terrain *terrain) {
    return terrain->topology.is_flat && !(terrain->links.count | terrain->sides.fence_count);
}

// On such terrain: the directions of twi_find_moves.
TWI_INLINE uint32_t twi_square_moves(const twi_mover *mover, tw_cell cell) {
    uint32_t fits = twi_lanes_around(mover->standing, cell);
    uint32_t here = fits & 1U << TWI_HERE;
    return twi_steps_among(fits, here ? mover->walker.diagonals : TWI_NO_DIAGONALS) | here;
}

// The moves from a cell: the legal steps, and TWI_HERE if the mover fits there. The way out of a
// cell where it does not is across a side. Returns how many leaps it has as well.
uint32_t twi_find_moves(const twi_mover *mover, tw_cell cell, twi_around *moves);

// The chance of each of those moves, wariness aside. All are 0 only if there is no move.
void twi_move_chances(const tw_motion *motion, uint32_t moves, uint32_t leap_count, tw_cell cell,
                      const tw_cell *seeker, float chances[TWI_MOVE_KINDS]);

#endif
