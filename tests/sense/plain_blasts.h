// Bombs and walkers the slow and obvious way, one tick after another, on random maps.
#ifndef TESTS_SENSE_PLAIN_BLASTS_H
#define TESTS_SENSE_PLAIN_BLASTS_H

#include "support/plain_world.h"

#include <tilewit/danger.h>
#include <tilewit/random.h>

enum {
    ARENA_WIDTH = 7,
    ARENA_HEIGHT = 5,
    ARENA_CELLS = PLAIN_MOST_CELLS,
    ARENA_SIDES = 6,
    ARENA_BOMBS = 9, // a random arena leaves room for one more
    ARENA_FLAMES = 4,
    ARENA_PACE = 4,        // the most, and so the most rest
    ARENA_QUIET_TICK = 32, // every flame is out and every deadline is past by then
    ARENA_OBSTACLES = 3,
};

typedef struct arena {
    int width, cell_count;
    char tiles[ARENA_CELLS];                  // as in sketch.h
    int16_t beside[ARENA_CELLS][ARENA_SIDES]; // in the order of tw_move; -1 for none
    uint8_t fences[ARENA_CELLS][ARENA_SIDES]; // their flags
    const plain_world *world;                 // NULL on plain square tiles
    tw_agent_type type;                       // of the walkers
    tw_bomb bombs[ARENA_BOMBS];
    tw_flame flames[ARENA_FLAMES];
    tw_obstacle obstacles[ARENA_OBSTACLES];
    uint32_t bomb_count, flame_count, flame_ticks, obstacle_count;
} arena;

// A world with bricks. One in four wraps after a few cells, even after one.
void make_blast_world(plain_world *world, tw_random *random);

// Makes a few edits.
void edit_blast_world(plain_world *world, tw_random *random);

// Bombs and flames in a world as it is now, or with NULL on new square tiles.
arena random_arena(const plain_world *world, tw_random *random);
tw_tiles arena_tiles(const arena *map);
tw_cell arena_cell(const arena *map, int index);
int arena_index(const arena *map, tw_cell cell);
int arena_bomb_on(const arena *map, tw_cell cell); // -1 for none

// Sets the cells that the bombs with a fuse of 0 cover, and for each bomb its wave or TW_NEVER.
void explode_plainly(const arena *map, bool covered[ARENA_CELLS], uint32_t waves[ARENA_BOMBS]);

// Whether the walkers can be on a cell now.
bool arena_holds_walker(const arena *map, int cell);

typedef struct arena_step {
    tw_move move;
    int to;
} arena_step;

// The steps that fences and links allow, whatever is on the cells. Returns how many there are.
int arena_steps(const arena *map, int from, arena_step steps[PLAIN_MOST_STEPS]);

// Every tick after the quiet one is like it.
typedef struct history {
    const arena *map;
    bool is_blocked[ARENA_QUIET_TICK + 1][ARENA_CELLS]; // to a step in that tick
    bool is_alight[ARENA_QUIET_TICK + 1][ARENA_CELLS];  // at the end of that tick
} history;

void play_out_plainly(const arena *map, history *past);

// Whether the cell is free in that tick, and no obstacle comes the other way.
bool may_step(const history *past, int from, int to, uint32_t tick);

// What a walker can do, by trying every move in every tick.
typedef struct walk {
    uint32_t arrivals[ARENA_CELLS]; // the first tick at whose end it can be there alive
    uint32_t refuges[ARENA_CELLS];  // the same, to stay for good
    uint32_t lasts;                 // as in tw_timed_route
    uint32_t safe_from;             // the first tick at whose end it can stop for good
} walk;

walk walk_plainly(const history *past, const tw_escape_query *query);
bool is_deadly(const history *past, const tw_escape_query *query, int cell, uint32_t tick);

#endif
