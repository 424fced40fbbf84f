// Small worlds for the tests of movement, and a plain, slow search to hold the fast ones against.
#ifndef TESTS_MOVE_WORLD_H
#define TESTS_MOVE_WORLD_H

#include <math.h>

#include <tilewit/tilewit.h>

#include "support/check.h"

#define ROOT_TWO 1.4142135623730951
#define MOST_OPTION_CELLS 400

// A cell's tile number is its cost, and 0 is a wall.
typedef struct test_world {
    int32_t width, height;
    uint16_t *costs;
    tw_grid *grid;
    tw_search *search;
    tw_route route; // has room for any route
} test_world;

// All open, at cost 1.
test_world open_world(int32_t width, int32_t height);
// Rows of '.', '#' and digits, with '/' between them.
test_world drawn_world(const char *rows);
// One corridor that winds through every other row, from the top left. The side is odd.
test_world winding_world(int32_t side, uint16_t cost);
// Clutter, boxes or walls with gaps, with costs from 1 to `most_cost`.
test_world random_world(tw_random *random, int32_t most_side, uint16_t most_cost);
void destroy_world(test_world *world);

// The world's costs as the library's view of tiles.
tw_tiles tiles_of(const test_world *world);
void set_cost(test_world *world, tw_cell cell, uint16_t cost);
// Prepares the map, and has the shortcuts serve even the queries that do not gain by them.
tw_status force_shortcuts(test_world *world);
tw_cell random_cell(const test_world *world, tw_random *random);
// Open, unless a few tries find none.
tw_cell random_open_cell(const test_world *world, tw_random *random);
size_t index_of(const test_world *world, tw_cell cell);
tw_cell cell_at(const test_world *world, size_t index);
size_t cell_count(const test_world *world);

// Walks the world's route, as a query of that status left it, step by step.
void check_route(const test_world *world, const tw_path_query *query, tw_status status);
// Asks with the world's own route, and checks it unless it is shaped.
tw_status find(test_world *world, tw_path_query query);

bool are_neighbours(tw_cell a, tw_cell b);
bool plain_fits(const test_world *world, const tw_path_query *rules, tw_cell corner);

// Infinity if the step is not legal. Portals must not join neighbours.
double plain_step_cost(const test_world *world, const tw_path_query *rules, tw_cell from,
                       tw_cell to);

// Each cell's cost from the query's start, to be freed. For TW_BFS it counts steps.
double *plain_costs_from(const test_world *world, const tw_path_query *rules);

// Likewise to the nearest goal, and quicker, but with no portals or turns.
double *plain_costs_to(const test_world *world, const tw_path_query *rules, const tw_cell *goals,
                       size_t goal_count);

// The arrays that a query with random options points to.
typedef struct random_options {
    uint16_t tile_costs[10], extra_costs[MOST_OPTION_CELLS];
    uint8_t closed_exits[MOST_OPTION_CELLS];
    tw_portal portals[6];
    tw_cell goals[40];
} random_options;

// Any mix of the ways to move, from a cell where the mover fits if a few tries find one.
tw_path_query random_mover(const test_world *world, tw_random *random, random_options *options);
tw_field_query field_query_like(const tw_path_query *query);

#endif
