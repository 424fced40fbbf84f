// The inside of a replay, for the files that read and play it.
#ifndef GAMES_REPLAY_PARTS_H
#define GAMES_REPLAY_PARTS_H

#include "replay_format.h"

struct tw_replay {
    tw_allocator allocator;
    tw_rules *rules;
    uint64_t seed, number;
    char *players[2];
    // For each line of actions, the number of steps played by its end and then an action a seat.
    uint32_t *runs;
    size_t run_count;
    tw_game_progress ending;
};

// Moves to the next line, which a replay that is whole must have.
tw_status twi_replay_next_line(tw_lines *lines, tw_error *error);

// Reads up to the line "actions", and makes the rules.
tw_status twi_replay_read_head(tw_replay *replay, tw_lines *lines, const tw_game *game,
                               tw_error *error);

#endif
