// Games of hide and seek for tests.
#ifndef TESTS_SEEK_TABLE_H
#define TESTS_SEEK_TABLE_H

#include "support/plain_world.h"

#include "../../games/seek/state.h"

// `rows` has '/' between them, or is NULL for the classic level. The settings end with zeros.
tw_session *open_table(const char *rows, const char *agent, const char *against,
                       const tw_setting *settings);
tw_session *open_table_on(const tw_topology *topology, const char *rows, const char *agent,
                          const char *against, const tw_setting *settings);

// Makes a random world, which is to be destroyed, and a game on it.
tw_session *open_random_table(plain_world *world, uint64_t seed, const char *agent,
                              const char *against, const tw_setting *settings);
void close_table(tw_session *session);

#define SETTINGS(...) ((const tw_setting[]){__VA_ARGS__, {0}})

const seek_state *state_of(const tw_session *session);
tw_match_totals play_games(tw_session *session, uint64_t count);

#endif
