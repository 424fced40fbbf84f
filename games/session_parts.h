// The inside of a session, for the files that make it up.
#ifndef GAMES_SESSION_PARTS_H
#define GAMES_SESSION_PARTS_H

#include <tilewit/session.h>

typedef struct twi_seat {
    const tw_agent_kind *kind; // NULL for a person with no adviser
    void *agent;
    bool is_person;
} twi_seat;

// All that changes in a session but the state and the agents.
typedef struct twi_moment {
    uint64_t seed, number;
    uint64_t decided_seats; // bit 1 << seat, for those whose `next` the caller has set
    uint64_t has_thought;
    uint32_t advice[TW_MAX_SEATS], next[TW_MAX_SEATS], last[TW_MAX_SEATS];
} twi_moment;

struct tw_session {
    tw_allocator allocator;
    const tw_rules *rules;
    const tw_game *game;
    const void *data;
    tw_game_shape shape;
    void *state, *observation;
    twi_moment now;
    twi_seat seats[TW_MAX_SEATS];
};

// Gives each seat its kind, but makes no agent yet.
tw_status twi_deal_seats(tw_session *session, const tw_seating *seating, tw_error *error);

#endif
