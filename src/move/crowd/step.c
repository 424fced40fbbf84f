// One step of a crowd.
#include "move/crowd/changes.h"
#include "move/crowd/deadlock.h"
#include "move/crowd/gathering.h"
#include "move/crowd/guidance.h"

enum {
    STEPS_TO_FORGET = 8 // at rest, for each step stalled: members may take turns on their goals
};

static void hold_immobile(tw_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->count; i++) {
        uint32_t pawn = crowd->order[i];
        twi_pawn *own = &crowd->pibt.pawns[pawn];
        if (crowd->members[pawn].is_pinned || own->delay > 0) {
            twi_pibt_force(&crowd->pibt, pawn, own->now);
        }
    }
}

static void decide_steps(tw_crowd *crowd) {
    hold_immobile(crowd);
    if (!twi_resolve_deadlock(crowd)) {
        for (uint32_t i = 0; i < crowd->count; i++) {
            twi_pibt_undo(&crowd->pibt, crowd->order[i]);
        }
        hold_immobile(crowd);
        twi_hold_deadlock(crowd);
    }
    twi_gather_members(crowd);
    for (uint32_t i = 0; i < crowd->count; i++) {
        twi_pibt_decide(&crowd->pibt, crowd->order[i]);
    }
}

static void track_wait(const tw_crowd *crowd, twi_member *member, const twi_pawn *pawn) {
    if (member->state != TW_MEMBER_WALKING) {
        member->stalled -= member->stalled > 0 && crowd->tick % STEPS_TO_FORGET == 0;
        return;
    }
    // Waiting for its guide, for its own next turn, or for that of one ahead is no stall.
    twi_downhill slope = twi_downhill_at(member->guide, pawn->now);
    bool is_patient = pawn->delay > 0 || !slope.exits;
    bool is_barred = true;
    for (; slope.exits; slope.exits &= slope.exits - 1) {
        uint32_t ahead =
            crowd->pibt.claims[twi_first_downhill(member->guide, pawn->now, slope)].now;
        is_barred &= crowd->members[ahead].is_pinned;
        is_patient |= crowd->pibt.pawns[ahead].delay > 0;
    }
    // The pinned will not make way, however long it waits.
    if (!is_patient) {
        member->stalled = is_barred ? TWI_PATIENCE + 1 : member->stalled + 1;
    }
}

// How much dearer a move makes a member's way. False if its guide does not know.
static bool measure_move(twi_member *member, const twi_pawn *pawn, int64_t *change) {
    if (member->guide->packing.bits) {
        *change =
            twi_packed_rise(&member->guide->packing, member->guide->graph, pawn->now, pawn->next);
        return true;
    }
    uint32_t before = twi_guide_cost(member->guide, pawn->now);
    uint32_t after = twi_guide_cost(member->guide, pawn->next);
    member->cost = after = after == TWI_NO_WAY ? twi_cost_from(member->guide, pawn->next) : after;
    *change = (int64_t)after - before;
    return before != TWI_NO_WAY && after != TWI_NO_WAY;
}

static void track_move(tw_crowd *crowd, twi_member *member, const twi_pawn *pawn) {
    int64_t change = 0;
    if (!measure_move(member, pawn, &change)) {
        return;
    }
    int64_t setback = member->setback + change;
    if (setback < 0) {
        member->setback = member->stalled = member->defeats = 0;
        member->guide->progress++;
        crowd->progress++;
    } else {
        member->setback = setback < UINT32_MAX ? (uint32_t)setback : UINT32_MAX;
        member->stalled += !member->is_moving_up || member->state == TW_MEMBER_WALKING;
    }
}

static void move_member(tw_crowd *crowd, uint32_t pawn) {
    twi_member *member = &crowd->members[pawn];
    twi_pawn *own = &crowd->pibt.pawns[pawn];
    uint32_t next = own->next;
    if (next == own->now) {
        twi_pibt_undo(&crowd->pibt, pawn);
        own->delay -= own->delay > 0;
        return;
    }
    if (member->guide) {
        track_move(crowd, member, own);
    }
    twi_pibt_undo(&crowd->pibt, pawn);
    twi_pibt_put(&crowd->pibt, pawn, next);
    own->delay = member->period - 1;
    if (member->is_moving_up && next != own->goal) {
        // A newcomer that found a free cell beside it goes on walking.
        bool rests = member->state != TW_MEMBER_WALKING;
        twi_set_member_state(crowd, pawn, rests ? TW_MEMBER_GATHERED : TW_MEMBER_WALKING);
    } else if (member->state != TW_MEMBER_WALKING || next == own->goal) {
        twi_judge_member(crowd, pawn);
    }
    member->is_moving_up = false;
}

// Those who rest go last, so the longer a member walks, the higher its priority.
static void reorder_members(tw_crowd *crowd) {
    uint32_t walking = 0;
    uint32_t resting = 0;
    for (uint32_t i = 0; i < crowd->count; i++) {
        uint32_t pawn = crowd->order[i];
        if (crowd->members[pawn].state == TW_MEMBER_GATHERED && !twi_leans_on_fellow(crowd, pawn)) {
            twi_set_member_state(crowd, pawn, TW_MEMBER_WALKING);
        }
        if (crowd->members[pawn].state == TW_MEMBER_WALKING) {
            crowd->order[walking++] = pawn;
        } else {
            crowd->waiting[resting++] = pawn;
        }
    }
    memcpy(crowd->order + walking, crowd->waiting, resting * sizeof *crowd->order);
}

tw_status tw_crowd_step(tw_crowd *crowd) {
    if (!crowd) {
        return TW_BAD_ARGUMENT;
    }
    tw_status status = twi_crowd_update(crowd);
    status = status == TW_OK ? twi_tend_guides(crowd) : status;
    if (status != TW_OK) {
        return status;
    }
    if (crowd->ordered_at != crowd->change_count) {
        reorder_members(crowd);
    }
    decide_steps(crowd);
    crowd->tick++;
    for (uint32_t i = 0; i < crowd->count; i++) {
        const twi_pawn *pawn = &crowd->pibt.pawns[crowd->order[i]];
        if (pawn->next == pawn->now) {
            track_wait(crowd, &crowd->members[crowd->order[i]], pawn);
        }
    }
    for (uint32_t i = 0; i < crowd->count; i++) {
        move_member(crowd, crowd->order[i]);
    }
    reorder_members(crowd);
    crowd->ordered_at = crowd->change_count;
    return TW_OK;
}
