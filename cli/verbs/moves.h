// The flags that say how a walker moves, for `path` and `field`.
#ifndef CLI_MOVES_H
#define CLI_MOVES_H

#include "support/arguments.h"

#include <tilewit/search.h>

#define CORNERS_FLAG                                                                \
    {                                                                               \
        "corners", "when a diagonal may pass a wall's corner (never)", FLAG_CHOICE, \
            .value = "never|one|always"                                             \
    }

#define SIZE_FLAG                                                               \
    {                                                                           \
        "size", "an N by N body, placed by its top left cell (1)", FLAG_NUMBER, \
            .least = 1, .most = TW_MAX_BODY_SIZE                                \
    }

// The first two choices of --moves are 8 and 4.
static inline int32_t moves_of(const arguments *given) {
    return flag_choice(given, "moves", 0) == 1 ? 4 : 8;
}

static inline tw_corners corners_of(const arguments *given) {
    return (tw_corners)flag_choice(given, "corners", TW_CORNERS_NEVER);
}

#endif
