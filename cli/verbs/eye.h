// The flags that say how something sees.
#ifndef CLI_EYE_H
#define CLI_EYE_H

#include "support/arguments.h"

#include <tilewit/sight.h>

#define RADIUS_FLAG \
    { "radius", "how far to see (no limit)", FLAG_NUMBER, .value = "R", .most = INT32_MAX }

#define GAPS_FLAG                                                                       \
    {                                                                                   \
        "no-diagonal-gaps", "sight does not pass between walls that touch at a corner", \
            .kind = FLAG_SWITCH                                                         \
    }

// Reads those flags, --from and --shape. Fails unless --from is on the map of the command's
// operand.
tw_eye eye_of(const arguments *given, const tw_tiles *tiles, tw_sight_shape usual);

#endif
