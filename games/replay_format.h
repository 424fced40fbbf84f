// What the writer and the reader of replays agree on. docs/formats.md describes the format.
#ifndef GAMES_REPLAY_FORMAT_H
#define GAMES_REPLAY_FORMAT_H

#include <tilewit/replay.h>

enum {
    TWI_REPLAY_SQUARE = 1, // the version of a game on plain square cells
    TWI_REPLAY_WITH_TOPOLOGY = 2,
};

// The keyword before the names of a side's players.
static inline const char *twi_side_keyword(tw_side side) {
    return side == TW_SIDE_AGENT ? "agent" : "against";
}

static inline const char *twi_wrap_word(uint32_t wrap) {
    return (const char *const[]){"", "x", "y", "xy"}[wrap];
}

// Ends the current line and opens the next, but only if that starts with `keyword`.
bool twi_replay_open_line_if(tw_lines *lines, const char *keyword);

// Of the words alone, so that line ends, spacing and letter case may change.
uint64_t twi_replay_checksum(tw_text text);

#endif
