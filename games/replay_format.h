// What the writer and the reader of replays agree on. docs/formats.md describes the format.
#ifndef GAMES_REPLAY_FORMAT_H
#define GAMES_REPLAY_FORMAT_H

#include <tilewit/replay.h>

enum {
    TWI_REPLAY_VERSION = 1
};

// The keyword before the names of a side's players.
static inline const char *twi_side_keyword(tw_side side) {
    return side == TW_SIDE_AGENT ? "agent" : "against";
}

// Of the words alone, so that line ends, spacing and letter case may change.
uint64_t twi_replay_checksum(tw_text text);

#endif
