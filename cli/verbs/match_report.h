// What a match shows.
#ifndef CLI_MATCH_REPORT_H
#define CLI_MATCH_REPORT_H

#include "support/json.h"

#include <tilewit/match.h>

enum {
    LONGEST_COUNTED = 65535
};

typedef struct match_results {
    tw_match_totals totals;
    uint64_t games_by_turns[LONGEST_COUNTED + 1]; // the last also holds all longer games
} match_results;

cJSON *match_as_json(const tw_game *game, const match_results *results);
void print_match(const tw_game *game, const match_results *results);

#endif
