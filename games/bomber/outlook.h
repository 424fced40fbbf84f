// The library's danger map, fed from a state of Bomber.
#ifndef BOMBER_OUTLOOK_H
#define BOMBER_OUTLOOK_H

#include "state.h"

typedef struct bomber_outlook {
    tw_danger *danger;
    tw_flame *flames;
} bomber_outlook;

// After a failure too, the outlook is to be destroyed.
tw_status bomber_outlook_create(const bomber_rules *rules, const tw_allocator *allocator,
                                bomber_outlook *outlook);
void bomber_outlook_destroy(bomber_outlook *outlook, const tw_allocator *allocator);

// Fails only past TW_MAX_BLAST_AREA, which the bombs of a played game cannot reach.
tw_status bomber_look_ahead(const bomber_rules *rules, const bomber_state *state,
                            bomber_outlook *outlook);

// How a seat can move from where it is.
tw_escape_query bomber_walker(const bomber_rules *rules, const bomber_state *state, uint32_t seat);

// The actions that are legal and safe for a seat, as bits.
uint32_t bomber_safe_actions(const bomber_rules *rules, const bomber_state *state, uint32_t seat,
                             bomber_outlook *outlook);

#endif
