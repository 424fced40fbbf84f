// Search through space and time. Mike Phillips and Maxim Likhachev, "SIPP: Safe Interval Path
// Planning for Dynamic Environments", 2011.
//
// A node is a safe interval: a cell, between two of its burns. Within one, an earlier arrival can
// do all that a later one can, by waiting. So each is visited once, however many ticks it spans.
#ifndef TILEWIT_SENSE_DANGER_SIPP_H
#define TILEWIT_SENSE_DANGER_SIPP_H

#include "sense/danger/forecast.h"

#define TWI_NO_VISIT UINT32_MAX

typedef struct twi_sipp {
    tw_danger *danger; // its visits hold the result
    const twi_forecast *forecast;
    const uint32_t *deadlines;
    uint32_t pace, horizon;
    uint32_t visit_count;
} twi_sipp;

void twi_begin_sipp(twi_sipp *search);

// Starts a walker on a cell, free to step from tick `ready` on.
void twi_start_walker(twi_sipp *search, tw_cell cell, uint32_t ready);

// Starts a walker with each step in tick 1 that it can take and live, among some moves as bits.
void twi_start_with_steps(twi_sipp *search, tw_cell from, uint32_t moves);

// Takes the visit that is ready to step soonest, and adds those that follow from it.
uint32_t twi_next_visit(twi_sipp *search);

// Leaves the scratch space ready for the next search, and the visits readable.
void twi_end_sipp(twi_sipp *search);

// The first tick at whose end a walker who stays on the cell from now on is dead, or TW_NEVER.
uint32_t twi_deadly_from(const twi_sipp *search, tw_cell cell);

#endif
