// What a motion does in one cell.
#ifndef TILEWIT_INFER_BELIEF_MOTION_H
#define TILEWIT_INFER_BELIEF_MOTION_H

#include <tilewit/motion.h>

#include "world/walker.h"

// Copies a caller's motion with its defaults filled in, so that equal motions are equal bytes.
tw_status twi_read_motion(tw_motion *motion, const tw_motion *given, const twi_terrain *terrain);

static inline bool twi_heeds_seeker(const tw_motion *motion) {
    return motion->kind == TW_MOTION_LEARNED || motion->kind == TW_MOTION_RULE;
}

// What a move into view has its weight multiplied by. It is never 0, so some move is always left.
static inline float twi_boldness(const tw_motion *motion) {
    return motion->wariness < 1 - 1e-6F ? 1 - motion->wariness : 1e-6F;
}

// The moves from a cell, as a set of directions: the legal steps, and TWI_HERE if it is open.
// The way out of a solid cell is straight.
TWI_INLINE uint32_t twi_moves_from(const twi_terrain *terrain, twi_diagonals diagonals,
                                   tw_cell cell) {
    uint32_t open = twi_lanes_around(&terrain->open, cell);
    uint32_t here = open & 1U << TWI_HERE;
    return twi_steps_among(open, here ? diagonals : TWI_NO_DIAGONALS) | here;
}

// The chance of each of those moves, wariness aside. All are 0 only if there is no move.
void twi_move_chances(const tw_motion *motion, uint32_t moves, tw_cell cell, const tw_cell *seeker,
                      float chances[TW_OFFSET_COUNT]);

#endif
