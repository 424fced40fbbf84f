// Fleets the plain way: every layout is listed, and the shots are fired at it again.
#ifndef TESTS_FLEET_NAIVE_H
#define TESTS_FLEET_NAIVE_H

#include "support/check.h"

#include <tilewit/fleet.h>

// A fleet with all its fields given, its solver, and the shots at one layout.
typedef struct test_sea {
    tw_fleet fleet;
    tw_fleet_solver *solver;
    tw_berth layout[TW_FLEET_MAX_SHIPS];
    tw_shot shots[TW_FLEET_MAX_CELLS];
    tw_fleet_query query;
} test_sea;

typedef struct test_counts {
    double layouts;
    double cells[TW_FLEET_MAX_CELLS];
} test_counts;

// `lengths` has a digit a ship.
void open_sea(test_sea *sea, int width, int height, const char *lengths, bool apart);
void close_sea(test_sea *sea);

// A small random board and fleet with a layout, and some random shots at it.
void open_random_sea(test_sea *sea, tw_random *random);

// Adds a shot as told, or as the layout answers it.
void tell_shot(test_sea *sea, int x, int y, tw_shot_result result, uint32_t ship);
tw_shot fire_at(test_sea *sea, tw_cell cell);

// Forgets the shots, then fires until the layout is sunk. Returns the shots fired.
uint32_t sink_layout(test_sea *sea, tw_aim aim);

test_counts count_naively(const test_sea *sea);

#endif
