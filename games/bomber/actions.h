// What Bomber and Pommerman share: their actions, and parts of their tables.
#ifndef BOMBER_ACTIONS_H
#define BOMBER_ACTIONS_H

#include <tilewit/bomber.h>

extern const tw_control bomber_controls[];
extern const char *const bomber_tally_names[];

void bomber_name_action(const void *rules, uint32_t action, char name[TW_ACTION_NAME_SIZE]);

// Rows plus columns.
static inline uint32_t bomber_distance(tw_cell a, tw_cell b) {
    return (uint32_t)((a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y));
}

#endif
