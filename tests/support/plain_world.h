// Random worlds of every topology, with plain, slow answers about them. It shares no geometry with
// the library: two cells are neighbours when their centres are the right distance apart.
//
// Tile numbers are the letters of sketch.h, and the digits from 2 to 9.
#ifndef TESTS_PLAIN_WORLD_H
#define TESTS_PLAIN_WORLD_H

#include "support/sketch.h"

enum {
    PLAIN_MOST_CELLS = 600,
    PLAIN_MOST_LINKS = 24,
    PLAIN_MOST_FENCES = 120,
    PLAIN_MOST_STEP_COSTS = 60,
    PLAIN_MOST_STEPS = 8 + PLAIN_MOST_LINKS, // from one cell
};

typedef struct plain_world {
    tw_grid *grid;
    tw_layout layout;
    uint32_t wrap;
    int32_t width, height, floor_height;
    double diagonal; // with its default filled in
    uint32_t cell_count, link_count, fence_count, step_cost_count;
    const char *obstacles; // the tiles that edits put down
    bool has_step_costs, has_one_way_links;
    tw_grid_link links[PLAIN_MOST_LINKS];
    tw_fence fences[PLAIN_MOST_FENCES];
    tw_step_cost step_costs[PLAIN_MOST_STEP_COSTS];
} plain_world;

// Any layout, wrapping, floors, diagonal cost, links, fences and step costs, with at least 3 cells
// a side. Up to 30% of the cells are among the `obstacles`, such as "##GS59".
void make_plain_world(plain_world *world, tw_random *random, const char *obstacles);

// Changes a tile, or adds or removes a link, a fence or a step cost.
void edit_plain_world(plain_world *world, tw_random *random);
void destroy_plain_world(plain_world *world);

bool plain_is_hex(const plain_world *world);
bool plain_share_floor(const plain_world *world, tw_cell a, tw_cell b);

// The centre of a cell, less that of its floor's first cell. Cells that share a side are 1 apart.
tw_point plain_centre(const plain_world *world, tw_cell cell);

// The cell whose centre is at a vector from another's, across any seam. False if there is none.
bool plain_cell_along(const plain_world *world, tw_cell from, tw_point vector, tw_cell *cell);

// To the nearest copy of `to`, as if they shared a floor.
tw_point plain_vector_between(const plain_world *world, tw_cell from, tw_cell to);

// The vector of an axial offset.
tw_point plain_vector_of(const plain_world *world, int32_t x, int32_t y);

// Steps on open ground, diagonals counting as one; -1 between floors.
int32_t plain_distance(const plain_world *world, tw_cell from, tw_cell to);

// As tw_grid_fence_between.
uint32_t plain_fence_between(const plain_world *world, tw_cell a, tw_cell b);

// A type of any kind that suits the layout. `tile_costs` is room for its table.
tw_agent_type any_agent_type(const plain_world *world, tw_random *random, uint16_t tile_costs[128]);

// In these, a type of NULL is the plain walker.

// Writes the cells under a body, and returns how many; 0 if one is off the map.
uint32_t plain_body_cells(const plain_world *world, const tw_agent_type *type, tw_cell cell,
                          tw_cell cells[64]);
bool plain_body_fits(const plain_world *world, const tw_agent_type *type, tw_cell cell);

typedef struct plain_step {
    tw_cell to;
    tw_cell axial; // 0,0 for a link
    double cost;
} plain_step;

// Every legal step and link from a cell; none if the body does not fit there.
uint32_t plain_steps_from(const plain_world *world, const tw_agent_type *type, tw_cell from,
                          plain_step steps[PLAIN_MOST_STEPS]);

// Each cell's cost from one cell, row by row, or its steps; infinity where no way leads.
void plain_fill_costs(const plain_world *world, const tw_agent_type *type, tw_cell from,
                      bool counts_steps, double costs[PLAIN_MOST_CELLS]);

#endif
