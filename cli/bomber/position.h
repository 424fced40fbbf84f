// A Bomber position, read from its JSON.
#ifndef CLI_BOMBER_POSITION_H
#define CLI_BOMBER_POSITION_H

#include "support/positions.h"

#include <tilewit/bomber.h>

// With the usual rules. It owns the level.
tw_bomber_position usual_bomber_position(tw_level *level);

// After a failure there is nothing to free.
tw_status read_bomber_position(const position *asked, tw_bomber_position *read);
void free_bomber_position(const tw_bomber_position *read);

#endif
