#include "infer/belief/stencil.h"

static int32_t slot_of_offset(const twi_stencil *stencil, tw_cell offset) {
    for (uint32_t rest = stencil->slots; rest; rest &= rest - 1) {
        if (tw_same_cell(stencil->offsets[twi_lowest_bit(rest)], offset)) {
            return twi_lowest_bit(rest);
        }
    }
    return -1;
}

twi_stencil twi_stencil_of(const twi_mover *mover) {
    const twi_topology *topology = twi_topology_of(mover);
    uint32_t directions =
        mover->walker.diagonals == TWI_NO_DIAGONALS ? topology->sides : topology->directions;
    twi_stencil stencil = {.slots = directions};
    memcpy(stencil.offsets, topology->offsets[0], sizeof topology->offsets[0]);
    int32_t slot = 9;
    for (uint32_t rest = directions; rest && slot < TWI_STENCIL_SLOTS; rest &= rest - 1) {
        tw_cell offset = topology->offsets[1][twi_lowest_bit(rest)];
        if (slot_of_offset(&stencil, offset) < 0) {
            stencil.slots |= 1U << slot;
            stencil.offsets[slot++] = offset;
        }
    }
    return stencil;
}

int32_t twi_stencil_slot(const twi_stencil *stencil, tw_cell from, int32_t direction, tw_cell to) {
    tw_cell offset = {to.x - from.x, to.y - from.y};
    return tw_same_cell(stencil->offsets[direction], offset) ? direction
                                                             : slot_of_offset(stencil, offset);
}
