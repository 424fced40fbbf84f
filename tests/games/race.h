// A tiny game for the tests of the game interface. Two runners start 0 to 2 cells along a track,
// and walk one cell or leap two, but never leap twice running. A level's width is the track's.
#ifndef TESTS_RACE_H
#define TESTS_RACE_H

#include "support/check.h"

#include <tilewit/tilewit.h>

enum {
    RACE_WAIT,
    RACE_WALK,
    RACE_LEAP,
};

typedef struct race_state {
    uint32_t turns, seat;
    uint32_t places[2], has_leapt[2];
} race_state;

// Its agents are "dice", "walker" and "cheat", who always leaps. A model is the word "lazy", after
// which "walker" waits.
extern const tw_game race_game;

typedef struct race_table {
    tw_rules *rules;
    tw_session *session;
} race_table;

race_table open_race(const char *agent, const char *against);
void close_race(race_table table);

race_state state_of(const tw_session *session);
void play_to_the_end(tw_session *session);

#endif
