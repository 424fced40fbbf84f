// The parts of tw_bomber_solve.
//
// A plan takes a fuse for each bomb, plus small delays. set_cover.c finds the fewest bombs for a
// set of bricks if walking were free, by dynamic programming, and order.c tightens that. With that
// as its bound, clearing.c searches the moments at which a bomb is laid, and the danger map finds
// the walks between them.
#ifndef BOMBER_SOLVER_H
#define BOMBER_SOLVER_H

#include "brick_set.h"
#include "forecast.h"
#include "hash_table.h"

// A bomb of a plan: the player lays it in the tick after `tick`.
typedef struct bomber_waypoint {
    tw_cell cell;
    uint32_t tick;
} bomber_waypoint;

// A cell that a bomb may come to be on.
typedef struct bomber_place {
    brick_set arms[4]; // the bricks within its power up, down, left and right
    uint32_t brick;    // on the cell itself, or NO_BRICK
} bomber_place;

typedef struct bomber_solver {
    const tw_allocator *allocator;
    bomber_rules *rules;
    bomber_state *state; // the start
    bomber_forecast forecast;
    uint8_t *tiles;     // scratch space
    uint32_t *refuges;  // likewise
    uint16_t *brick_at; // by cell: its number, or NO_BRICK
    uint32_t brick_cells[TW_BOMBER_MAX_SOLVED_BRICKS];
    brick_set bricks;

    // Work stops when `nodes` passes `allowance`, or memory runs out.
    uint64_t nodes, allowance;
    tw_status status;

    // set_cover.c
    brick_set mates[TW_BOMBER_MAX_SOLVED_BRICKS]; // those that one bomb might break with each brick
    hash_table patterns[TW_BOMBER_MAX_SOLVED_BRICKS]; // the largest sets that it might be broken in
    uint32_t largest_pattern;
    bool has_all_patterns;
    hash_table set_covers, places;

    // order.c
    hash_table orders;

    // clearing.c
    hash_table moments, queue;
    uint32_t ticks, lower_bound, bomb_count; // of the best plan so far
    bomber_waypoint waypoints[TW_BOMBER_MAX_SOLVED_BRICKS];
} bomber_solver;

// Returns whether work may go on.
static inline bool bomber_spend(bomber_solver *solver, uint32_t nodes) {
    solver->nodes += nodes;
    if (solver->nodes > solver->allowance && solver->status == TW_OK) {
        solver->status = TW_OUT_OF_BUDGET;
    }
    return solver->status == TW_OK;
}

// Adds to a hash table, and notes a failure.
static inline uint32_t bomber_keep(bomber_solver *solver, hash_table *table, const void *record) {
    uint32_t index = bomber_hash_table_add(table, record);
    solver->status = index == HASH_TABLE_NONE ? TW_NO_MEMORY : solver->status;
    return index;
}

// clearing.c
typedef enum bomber_guide {
    BOMBER_FEWEST_BRICKS, // soon finds some plan
    BOMBER_FEWEST_BOMBS,  // soon finds a good one
    BOMBER_FEWEST_TICKS,  // A*, which raises the lower bound until it meets the plan
} bomber_guide;

// Looks for a plan that beats the best so far. If it stops without one and the status is TW_OK,
// BOMBER_FEWEST_BRICKS has proved that there is no plan at all.
void bomber_search_clearing(bomber_solver *solver, bomber_guide guide);

// set_cover.c
// Leaves only these bricks on the solver's tiles.
void bomber_show_bricks(bomber_solver *solver, const brick_set *bricks);
tw_blast bomber_blast_at(const bomber_solver *solver, tw_cell cell);
// Returns false if some brick is out of every bomb's reach.
bool bomber_find_patterns(bomber_solver *solver);
// Lower bounds on the bombs needed. The second is the tighter, but means nothing if work has
// stopped.
uint32_t bomber_count_loners(const bomber_solver *solver, brick_set bricks);
uint32_t bomber_set_cover_size(bomber_solver *solver, brick_set bricks);
// Takes out the first brick, and all that are linked to it through mates.
brick_set bomber_take_cluster(const bomber_solver *solver, brick_set *bricks);

// order.c
// The bombs needed beyond the set cover, at least. It too means nothing if work has stopped.
uint32_t bomber_count_knots(bomber_solver *solver, brick_set bricks);

#endif
