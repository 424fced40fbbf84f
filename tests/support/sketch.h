// Grids for the tests of sight, beliefs and searches, drawn in letters that are their tile numbers:
//
//     .  open    #  wall    G  glass, which stops only walkers    S  smoke, which stops only sight
//     9  open, at that cost
#ifndef TESTS_SKETCH_H
#define TESTS_SKETCH_H

#include <tilewit/tilewit.h>

#include "support/check.h"

// Rows with '/' between them.
tw_grid *sketch_grid(const char *rows);

// Each cell is one of the `obstacles` with a chance of `percent`, and else open.
tw_grid *scatter_grid(tw_random *random, int32_t width, int32_t height, uint32_t percent,
                      const char *obstacles);

size_t grid_area(const tw_grid *grid);
tw_cell grid_cell(const tw_grid *grid, size_t index);
size_t grid_index(const tw_grid *grid, tw_cell cell);
bool grid_holds(const tw_grid *grid, tw_cell cell);
tw_cell any_grid_cell(const tw_grid *grid, tw_random *random);

// Opens a cell if a few tries find none open.
tw_cell any_open_cell(tw_grid *grid, tw_random *random);

// Whether a step of at most one cell is legal, with 4 or 8 moves and no corner cut.
bool is_plain_step(const tw_grid *grid, int32_t moves, tw_cell from, tw_cell to);

// The fewest such steps, or -1.
int32_t plain_steps_between(const tw_grid *grid, int32_t moves, tw_cell from, tw_cell to);

// Calls `make` with each allocation failing in turn, until it succeeds. It frees what it makes.
void check_failed_allocations(tw_status (*make)(const tw_allocator *allocator, void *context),
                              void *context);

#endif
