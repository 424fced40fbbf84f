// Tries a map's new shortcuts on seeded queries, to learn from what distance they pay.
#ifndef TILEWIT_MOVE_PATH_SHORTCUTS_SHORTCUT_TRIALS_H
#define TILEWIT_MOVE_PATH_SHORTCUTS_SHORTCUT_TRIALS_H

#include "move/path/search.h"

// The search's grid has shortcuts, which so far serve every distance.
uint32_t twi_least_paying_distance(tw_search *search);

#endif
