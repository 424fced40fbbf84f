// Who sees what in a plain world, by lines drawn in its picture past every wall and fence.
#ifndef TESTS_PLAIN_SIGHT_H
#define TESTS_PLAIN_SIGHT_H

#include "support/plain_world.h"

bool plain_is_opaque(const plain_world *world, tw_cell cell);

// Writes, row by row, whether the eye sees each cell.
void plain_fill_view(const plain_world *world, const tw_eye *eye, bool seen[PLAIN_MOST_CELLS]);

#endif
