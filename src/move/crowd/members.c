#include "move/crowd/members.h"

void twi_set_member_state(tw_crowd *crowd, uint32_t pawn, tw_member_state state) {
    twi_member *member = &crowd->members[pawn];
    crowd->state_counts[member->state]--;
    crowd->state_counts[state]++;
    member->state = state;
    bool is_guided = state == TW_MEMBER_WALKING || state == TW_MEMBER_ARRIVED;
    crowd->pibt.pawns[pawn].guide = is_guided ? member->guide : NULL;
    bool is_resting = state == TW_MEMBER_ARRIVED || state == TW_MEMBER_GATHERED;
    crowd->pibt.pawns[pawn].rests_for = is_resting ? member->guide : NULL;
    crowd->pibt.pawns[pawn].goal =
        member->guide && state != TW_MEMBER_CUT_OFF ? member->guide->goal : 0;
}

bool twi_is_cut_off(tw_crowd *crowd, uint32_t pawn) {
    const twi_member *member = &crowd->members[pawn];
    return member->guide && !member->is_pinned &&
           !twi_has_way_between(&crowd->zones, crowd->pibt.pawns[pawn].now, member->guide->goal);
}

void twi_judge_member(tw_crowd *crowd, uint32_t pawn) {
    const twi_member *member = &crowd->members[pawn];
    uint32_t now = crowd->pibt.pawns[pawn].now;
    tw_member_state state = TW_MEMBER_WALKING;
    if (member->is_pinned || !member->guide) {
        state = member->is_pinned ? TW_MEMBER_PINNED : TW_MEMBER_IDLE;
    } else if (twi_is_cut_off(crowd, pawn)) {
        state = TW_MEMBER_CUT_OFF;
    } else if (now == member->guide->goal) {
        state = TW_MEMBER_ARRIVED;
    } else if (member->stuck_at == crowd->change_count) {
        state = TW_MEMBER_STUCK;
    }
    twi_set_member_state(crowd, pawn, state);
}
