// The search of a prepared map that has hub labels.
#ifndef TILEWIT_MOVE_PATH_SHORTCUTS_LABEL_SEARCH_H
#define TILEWIT_MOVE_PATH_SHORTCUTS_LABEL_SEARCH_H

#include "move/path/path.h"

// The goal is not in plain view. TW_TOO_LARGE: the scratch ran out of nodes.
tw_status twi_label_search(twi_path_job *job);

#endif
