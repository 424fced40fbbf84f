// A game of Bomber on the table: its rules and a session, set up in one call.
#ifndef TESTS_BOMBER_TABLE_H
#define TESTS_BOMBER_TABLE_H

#include "support/check.h"

#include <tilewit/tilewit.h>

typedef struct table_plan {
    const char *map;             // rows with '/' between; without it, maps are generated
    const char *agent, *against; // by default TW_PERSON: the test moves them
    tw_setting settings[9];      // ended by one of zeros
} table_plan;

typedef struct table {
    tw_rules *rules;
    tw_session *session;
    tw_scene *scene;
} table;

tw_level *level_of(const char *map);
tw_status rules_of(const table_plan *plan, tw_rules **rules, tw_error *error);

table open_table(table_plan plan);
void close_table(table *game);

// Plays a tick for each of the player's letters: u, d, l, r, b for a bomb, and '.' to stay. The
// first enemy follows `enemy` likewise, as far as that goes.
void play(table *game, const char *player, const char *enemy);
void wait_ticks(table *game, uint32_t ticks);

tw_game_progress progress_of(const table *game);
tw_cell cell_of(table *game, uint32_t seat);
const tw_scene *scene_of(table *game);

// The tiles of the scene, in the form of a plan's map, with '*' for a flame and 'o' for a bomb.
const char *picture_of(table *game);

#endif
