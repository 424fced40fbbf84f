// The part of the map in which the beam plans: a rectangle, or one on each of several floors, all
// of one width. They may cross seams. Their cells are numbered row by row, and are called places.
#ifndef TILEWIT_DECIDE_PLANNER_WINDOW_H
#define TILEWIT_DECIDE_PLANNER_WINDOW_H

#include "decide/planner/job.h"
#include "world/breadth_first.h"

enum {
    TWI_MAX_WINDOW = 576,        // places
    TWI_MAX_WINDOW_SHIFT = 64,   // between the places of a step in the stencil
    TWI_MAX_WINDOW_LEAPS = 1024, // a window with more is not used
};

// The seekers' moves within the window, their stays among them.
typedef struct twi_window_moves {
    uint32_t firsts[TWI_MAX_WINDOW + 1];
    uint16_t ends[TWI_MAX_WINDOW * TW_OFFSET_COUNT + TWI_MAX_WINDOW_LEAPS];
} twi_window_moves;

typedef struct twi_plan_window {
    const twi_terrain *terrain;
    uint16_t *places; // the planner's
    int32_t width, area;
    tw_cell cells[TWI_MAX_WINDOW];
    twi_move_lists leaving, arriving;
    twi_window_moves lists[2]; // the room for those two
} twi_plan_window;

// Chooses up to `limit` places round the seekers and the likeliest cell. False if they would not
// hold those and half the belief. Close the window in either case.
bool twi_open_plan_window(twi_plan_window *window, const twi_plan_job *job, tw_cell likeliest,
                          int32_t limit);
void twi_close_plan_window(twi_plan_window *window);

// Of a cell of the map; -1 if it is outside the window.
TWI_INLINE int32_t twi_place_of(const twi_plan_window *window, tw_cell cell) {
    return window->places[twi_index(window->terrain, cell)] - 1;
}

// A seeker's fewest steps from a place to each: at most UINT8_MAX - 1, or UINT8_MAX for no way.
void twi_count_window_steps(const twi_plan_window *window, int32_t start,
                            uint8_t steps[TWI_MAX_WINDOW]);

#endif
