// Games of hide and seek for tests.
#ifndef TESTS_SEEK_TABLE_H
#define TESTS_SEEK_TABLE_H

#include "support/sketch.h"

#include "../../games/seek/state.h"

// `rows` has '/' between them, or is NULL for the classic level. The settings end with zeros.
tw_session *open_table(const char *rows, const char *agent, const char *against,
                       const tw_setting *settings);
void close_table(tw_session *session);

#define SETTINGS(...) ((const tw_setting[]){__VA_ARGS__, {0}})

const seek_state *state_of(const tw_session *session);
tw_match_totals play_games(tw_session *session, uint64_t count);

#endif
