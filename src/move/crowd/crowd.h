// The inside of a tw_crowd. Member n is pawn n + 1.
#ifndef TILEWIT_MOVE_CROWD_CROWD_H
#define TILEWIT_MOVE_CROWD_CROWD_H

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
    uint32_t tangles;  // searches that it has started since it was sent
    uint32_t defeats;  // those that gave up while all else stood still, since its last new best
    uint32_t stuck_at; // the crowd's change_count when it was shown to be stuck
    bool is_pinned, is_tangled;
} twi_member;

typedef enum twi_tangle_stage {
    TWI_UNTANGLED,
    TWI_SEARCHING, // its members wait
    TWI_FOLLOWING,
} twi_tangle_stage;

struct tw_crowd {
    twi_floor floor;
    twi_pibt pibt;
    twi_member *members; // by pawn
    uint32_t *order;     // the pawns in use, by priority
    uint32_t *waiting;   // scratch, as long as `order`
    uint32_t capacity, count, first_free;
    uint32_t state_counts[TW_MEMBER_STUCK + 1];
    uint32_t tick, change_count;
    uint32_t ordered_at;                  // the change_count when `order` was last sorted
    uint32_t seen_version, fresh_version; // of the floor: as members know it, and as all guides do
    uint64_t budget;

    twi_tangle tangle;
    twi_tangle_stage stage;
    uint32_t tangled[TWI_MOST_TANGLED]; // the pawns behind the tangle's
    bool has_progressed;                // some member has had a new best since the tangle began
    uint32_t tangle_change_count, last_seed;
    uint32_t *nearby; // scratch: spots
    uint8_t *is_nearby;
};

// Catches up with edits of the grid.
void twi_crowd_update(tw_crowd *crowd);

// Works out a member's state, and its pawn's guide, after any change to it.
void twi_judge_member(tw_crowd *crowd, uint32_t pawn);
void twi_set_member_state(tw_crowd *crowd, uint32_t pawn, tw_member_state state);

// Starts or goes on with the search of a tangle, and forces its members' steps. False if the rest
// cannot make way, which ends the tangle and leaves decisions to be undone.
bool twi_force_tangle(tw_crowd *crowd);
void twi_end_tangle(tw_crowd *crowd);

#endif
