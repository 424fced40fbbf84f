// How a sound goes from cell to cell: as a plain walker does, but through fences that can be seen
// through, and through no link.
#ifndef TILEWIT_SENSE_SIGHT_SOUND_STEPS_H
#define TILEWIT_SENSE_SIGHT_SOUND_STEPS_H

#include "world/walker.h"

static inline void twi_sound_steps_from(const twi_terrain *terrain, tw_cell cell,
                                        bool has_diagonals, twi_around *steps) {
    const twi_topology *topology = &terrain->topology;
    twi_cells_around(topology, cell, steps);
    uint32_t open = 0;
    for (uint32_t rest = steps->directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        open |= (uint32_t)twi_lanes_get(&terrain->open, steps->cells[direction]) << direction;
    }
    open &= ~twi_opaque_sides(&terrain->sides, twi_index(terrain, cell));
    steps->directions = open & topology->sides;
    uint32_t diagonals = has_diagonals ? twi_steps_among(open, TWI_BOTH_SIDES_OPEN) : 0;
    for (uint32_t rest = diagonals & ~topology->sides; rest; rest &= rest - 1) {
        int32_t diagonal = twi_lowest_bit(rest);
        int32_t back = twi_opposite(diagonal);
        uint32_t facing = 1U << twi_half_of_diagonal(back, 0) | 1U << twi_half_of_diagonal(back, 1);
        uint32_t fenced =
            twi_opaque_sides(&terrain->sides, twi_index(terrain, steps->cells[diagonal]));
        steps->directions |= (uint32_t) !(fenced & facing) << diagonal;
    }
}

#endif
