// Bombs and walkers the slow and obvious way, one tick after another, on small random maps.
#ifndef TESTS_SENSE_PLAIN_BLASTS_H
#define TESTS_SENSE_PLAIN_BLASTS_H

#include "support/check.h"

#include <tilewit/danger.h>
#include <tilewit/random.h>

enum {
    ARENA_WIDTH = 7,
    ARENA_HEIGHT = 5,
    ARENA_CELLS = ARENA_WIDTH * ARENA_HEIGHT,
    ARENA_BOMBS = 9, // a random arena leaves room for one more
    ARENA_FLAMES = 4,
    ARENA_PACE = 4,        // the most, and so the most rest
    ARENA_QUIET_TICK = 32, // every flame is out and every deadline is past by then
    ARENA_TICKS = ARENA_QUIET_TICK + ARENA_CELLS * ARENA_PACE,
};

typedef struct arena {
    char tiles[ARENA_CELLS]; // '.', '#' or 'B'
    tw_bomb bombs[ARENA_BOMBS];
    tw_flame flames[ARENA_FLAMES];
    uint32_t bomb_count, flame_count, flame_ticks;
} arena;

arena random_arena(tw_random *random);
tw_tiles arena_tiles(const arena *map);
tw_cell arena_cell(int index);
int arena_index(tw_cell cell);                     // -1 off the map
int arena_bomb_on(const arena *map, tw_cell cell); // -1 for none

// Sets the cells that the bombs with a fuse of 0 cover, and for each bomb its wave or TW_NEVER.
void explode_plainly(const arena *map, bool covered[ARENA_CELLS], uint32_t waves[ARENA_BOMBS]);

typedef struct history {
    bool is_blocked[ARENA_TICKS][ARENA_CELLS]; // to a step in that tick
    bool is_alight[ARENA_TICKS][ARENA_CELLS];  // at the end of that tick
    uint8_t head_on[ARENA_TICKS][ARENA_CELLS]; // moves off the cell that meet an obstacle, as bits
} history;

void play_out_plainly(arena map, history *past);

void add_obstacle_plainly(history *past, tw_obstacle obstacle);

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
