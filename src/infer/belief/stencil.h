// The differences in column and row that a mover's steps make, seams aside. Each has a slot, and a
// pass over a plane moves all the weight of one slot at once. On square cells the slots are the
// directions. Shoved lines add two more, as a step from an odd line differs from an even line's.
#ifndef TILEWIT_INFER_BELIEF_STENCIL_H
#define TILEWIT_INFER_BELIEF_STENCIL_H

#include "world/mover.h"

enum {
    TWI_STENCIL_SLOTS = 11
};

typedef struct twi_stencil {
    uint32_t slots; // a bit for each in use; TWI_HERE, the stay, is not among them
    tw_cell offsets[TWI_STENCIL_SLOTS];
} twi_stencil;

twi_stencil twi_stencil_of(const twi_mover *mover);

// The slot of a step, or -1 if it crosses a seam and has none.
int32_t twi_stencil_slot(const twi_stencil *stencil, tw_cell from, int32_t direction, tw_cell to);

#endif
