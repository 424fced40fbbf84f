// A Bomber position, read from its JSON.
#ifndef CLI_BOMBER_POSITION_H
#define CLI_BOMBER_POSITION_H

#include "support/positions.h"

#include <tilewit/bomber.h>

tw_bomber_position read_bomber_position(const position *asked);
void free_bomber_position(const tw_bomber_position *read);

#endif
