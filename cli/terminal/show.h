// A game on show: played by a person, watched, or played back. It knows only the game's table.
#ifndef CLI_SHOW_H
#define CLI_SHOW_H

#include "hooks.h"

#include <tilewit/replay.h>

typedef struct show {
    // Set by the verb.
    const arguments *given;
    tw_session *session;
    const tw_replay *replay; // or NULL
    const char *title;       // in place of the game and its players, or NULL
    uint64_t seed, number;
    uint32_t seat;  // whose view is shown
    bool is_played; // by a person, in that seat
    // Set by begin_show.
    const tw_game *game;
    uint32_t tick_rate; // 0 for a game in turns
    uint64_t step;
    tw_recorder *recorder;
    uint32_t outcomes[TW_DRAWN + 1]; // of the games finished so far
} show;

#define ASCII_FLAG \
    { "ascii", "draw with ASCII characters only", .kind = FLAG_SWITCH }

// In the terminal if there is one and --json is not given, else as plain text; then says how the
// game ended.
void run_show(show *running);

bool has_terminal(void);

// Starts game `number`, or the replay, afresh.
void begin_show(show *running);
void step_show(show *running);

// Writes the file of --record, if that was given.
void save_recording(const show *running);
bool is_show_over(const show *running);

// Returns the signal that ended it, or 0.
int run_in_terminal(show *running);

// The first seat of a side, or 0 if it has none.
uint32_t first_seat(const tw_rules *rules, tw_side side);
tw_side side_of(const tw_rules *rules, uint32_t seat);

// "bomber: careful against astar, wander"
void write_title(const show *running, char *title, size_t size);

// Prints the outcome and the turns, as JSON or for people.
void report_ending(const show *running, tw_game_progress ending);

#endif
