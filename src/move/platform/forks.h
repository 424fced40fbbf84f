// The states from which other buttons are still to be tried, first in first out, with a memory of
// roughly which states have been met.
#ifndef TILEWIT_MOVE_PLATFORM_FORKS_H
#define TILEWIT_MOVE_PLATFORM_FORKS_H

#include <math.h>

#include "move/platform/motion.h"

typedef struct twi_forks {
    const twi_world *world;
    unsigned char *motions;
    uint32_t *seen; // open addressing: the top bits of a state's hash, and the search's number
    uint32_t capacity, number;
    // Of the search under way.
    uint32_t limit, count, taken, seen_count;
    uint32_t most_changes;
    float grain; // parts of a cell that are told apart
    float deep;  // where the first depth band begins
} twi_forks;

// To be destroyed even if this fails.
bool twi_forks_create(twi_forks *forks, const twi_world *world, bool can_be_fine,
                      const tw_allocator *allocator);
void twi_forks_destroy(twi_forks *forks, const tw_allocator *allocator);

// Forgets all, and makes the start the first fork.
void twi_forks_begin(twi_forks *forks, const twi_motion *start, bool is_fine,
                     uint32_t most_changes);

// False if a like state has been met. Otherwise it becomes a fork, if there is room.
bool twi_fork_if_new(twi_forks *forks, const twi_motion *motion);
bool twi_forks_take(twi_forks *forks, twi_motion *fork);

// Below its start, a fall forks on entering each band, and the bands widen with depth: long falls
// are then cheap, and meet where they can be compared. 0 above the first.
TWI_INLINE int32_t twi_depth_band(const twi_forks *forks, const twi_motion *motion) {
    float depth = motion->pose.y - forks->deep;
    return depth > 0 ? 1 + (int32_t)sqrtf(depth) : 0;
}

#endif
