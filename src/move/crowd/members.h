// The inside of a tw_crowd, and the states of its members. Member n is pawn n + 1.
#ifndef TILEWIT_MOVE_CROWD_MEMBERS_H
#define TILEWIT_MOVE_CROWD_MEMBERS_H

#include <tilewit/crowd.h>

#include "move/crowd/lacam.h"

enum {
    TWI_PATIENCE = 24 // steps that a member may stall before a search helps it
};

typedef struct twi_member {
    twi_guide *guide; // NULL if it has no goal
    tw_member_state state;
    uint32_t setback;  // at most how much dearer its way is than the best that it has had
    uint32_t stalled;  // steps without a new best
    uint32_t searches; // that it has started since it was sent
    uint32_t defeats;  // those that gave up while all else stood still, since its last new best
    uint32_t stuck_at; // the crowd's change_count when it was shown to be stuck
    bool is_pinned, is_deadlocked;
} twi_member;

typedef enum twi_deadlock_stage {
    TWI_NO_DEADLOCK,
    TWI_SEARCHING, // its members wait
    TWI_FOLLOWING,
} twi_deadlock_stage;

struct tw_crowd {
    twi_graph graph;
    twi_zones zones;
    twi_guides guides;
    twi_pibt pibt;
    twi_member *members; // by pawn
    uint32_t *order;     // the pawns in use, by priority
    uint32_t *waiting;   // scratch, as long as `order`
    uint32_t capacity, count, first_free;
    uint32_t state_counts[TW_MEMBER_STUCK + 1];
    uint32_t tick, change_count;
    uint32_t ordered_at;                  // the change_count when `order` was last sorted
    uint32_t seen_version, fresh_version; // of the graph: as members know it, and as all guides do
    uint64_t seen_edit_count, budget;

    twi_lacam lacam;
    twi_deadlock_stage stage;
    uint32_t deadlocked[TWI_MOST_DEADLOCKED]; // the pawns behind those of the search
    bool has_progressed; // some member has had a new best since the search began
    uint32_t deadlock_change_count, last_seed;
    uint32_t *nearby; // scratch: vertices
    uint8_t *is_nearby;
};

// Whether it has a goal and is free to move, but no way leads there.
bool twi_is_cut_off(tw_crowd *crowd, uint32_t pawn);

// Works out a member's state, and its pawn's guide, after any change to it.
void twi_judge_member(tw_crowd *crowd, uint32_t pawn);
void twi_set_member_state(tw_crowd *crowd, uint32_t pawn, tw_member_state state);

#endif
