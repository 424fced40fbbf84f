// The inside of a tw_crowd, and the states of its members. Member n is pawn n + 1.
#ifndef TILEWIT_MOVE_CROWD_MEMBERS_H
#define TILEWIT_MOVE_CROWD_MEMBERS_H

#include <tilewit/crowd.h>

#include "move/crowd/guides.h"
#include "move/crowd/lacam.h"

enum {
    TWI_MOST_GAITS = 2 * (1 + TW_MAX_AGENT_TYPES),
    TWI_PATIENCE = 24, // steps that a member may stall before a search helps it
};

typedef struct twi_member {
    twi_guide *guide; // NULL if it has no goal
    tw_member_state state;
    uint32_t period;   // steps from one of its moves to the next
    uint32_t cost;     // of its way, when it last looked
    uint32_t setback;  // how much dearer that is than the best that it has had
    uint32_t stalled;  // steps without a new best
    uint32_t searches; // that it has started since it was sent
    uint32_t defeats;  // those that gave up while all else stood still, since its last new best
    uint32_t retries;  // those in a row between which nobody that matters to it came nearer
    uint32_t progress; // the count that tells so, at its last search
    uint32_t stuck_at; // the crowd's change_count when it was shown to be stuck
    bool is_pinned, is_deadlocked, may_have_shortcut;
    bool is_moving_up; // in this step, among its fellows
} twi_member;

typedef enum twi_deadlock_stage {
    TWI_NO_DEADLOCK,
    TWI_SEARCHING, // its members wait
    TWI_FOLLOWING,
} twi_deadlock_stage;

struct tw_crowd {
    const tw_grid *grid;
    tw_allocator allocator;
    twi_gait *gaits[TWI_MOST_GAITS]; // the first is that of a new member
    uint32_t gait_count;
    twi_guides guides;
    twi_pibt pibt;
    twi_member *members; // by pawn
    uint32_t *order;     // the pawns in use, by priority
    uint32_t *waiting;   // scratch, as long as `order`
    uint32_t capacity, count, first_free;
    uint32_t state_counts[TW_MEMBER_STUCK + 1];
    uint32_t tick, change_count;
    uint32_t ordered_at; // the change_count when `order` was last sorted
    uint32_t progress;   // counts the times that a member has come nearer than ever
    uint32_t last_scouted, last_renewed;
    uint64_t seen_edit_count, budget;

    twi_lacam lacam;
    twi_deadlock_stage stage;
    uint32_t deadlocked[TWI_MOST_DEADLOCKED]; // the pawns behind those of the search
    uint32_t deadlock_progress;               // the crowd's, when the search began
    uint32_t plan_waits; // steps for which the plan has waited for a slow member
    uint32_t deadlock_change_count, last_seed;
    uint32_t *nearby; // scratch: vertices
    uint8_t *is_nearby;
};

// Makes the gait if the crowd does not have it yet.
tw_status twi_take_gait(tw_crowd *crowd, uint32_t agent_type, bool has_diagonals, twi_gait **gait);
void twi_gait_destroy(twi_gait *gait);

// Makes a guide lead from a vertex, if any way does. False if memory runs out.
bool twi_extend_guide_to(tw_crowd *crowd, twi_gait *gait, twi_guide *guide, uint32_t vertex);

// What a member keeps as its `cost`. A packed guide is never repaired, so there it needs none.
TWI_INLINE uint32_t twi_cost_to_note(const twi_guide *guide, uint32_t vertex) {
    return guide && !guide->packing.bits ? twi_guide_cost(guide, vertex) : 0;
}

void twi_forget_guide_visits(const tw_crowd *crowd);

TWI_INLINE bool twi_is_on_its_way(const twi_member *member) {
    return member->state == TW_MEMBER_WALKING || member->state == TW_MEMBER_STUCK;
}

// Whether a pawn comes before `other`, which may be 0, in a round that goes on after `last`.
TWI_INLINE bool twi_is_sooner_in_turn(uint32_t pawn, uint32_t other, uint32_t last) {
    return !other || pawn - last - 1 < other - last - 1;
}

// Whether it has a goal and is free to move, but no way leads there.
bool twi_is_cut_off(tw_crowd *crowd, uint32_t pawn);

// Works out a member's state, and its pawn's guide, after any change to it.
void twi_judge_member(tw_crowd *crowd, uint32_t pawn);
void twi_set_member_state(tw_crowd *crowd, uint32_t pawn, tw_member_state state);

#endif
