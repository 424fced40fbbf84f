// Checks that damaged replays are refused. `game` is as for tw_replay_read.
#ifndef TESTS_DAMAGE_H
#define TESTS_DAMAGE_H

#include "support/check.h"

#include <tilewit/replay.h>

tw_error expect_refusal(const tw_game *game, const char *text, size_t length);

// Cuts the file at every place, and changes every byte.
void expect_any_damage_refused(const tw_game *game, const char *path);

#endif
