// The flags that say how a walker moves, for `path` and `field`.
#ifndef CLI_MOVES_H
#define CLI_MOVES_H

#include "support/arguments.h"

#include <tilewit/agent_type.h>

#define CORNERS_FLAG                                                                \
    {                                                                               \
        "corners", "when a diagonal may pass a wall's corner (never)", FLAG_CHOICE, \
            .value = "never|one|always"                                             \
    }

// clang-format off
#define SIZE_FLAGS                                                                                  \
    {"size", "an N by N body, placed by its top left cell; on hexes, a cell and N-1 rings (1)",     \
     FLAG_NUMBER, .least = 1, .most = TW_MAX_BODY_SIZE},                                            \
    {"dearest-cell", "a large body pays for the dearest cell under it", .kind = FLAG_SWITCH}
// clang-format on

// For a query's fields of the same names: either the agent type is set, or the others are.
typedef struct movement {
    uint32_t agent_type;
    int32_t moves;
    tw_corners corners;
    int32_t body_size;
} movement;

// Reads those flags and --moves, whose first two choices are 8 and 4. It fails as bad usage if a
// flag has no meaning on the layout. It adds an agent type to the grid where only that can say how
// the walker moves, or where the caller `needs_type` for any but the plain walker.
movement movement_of(const arguments *given, tw_grid *grid, bool needs_type);

#endif
