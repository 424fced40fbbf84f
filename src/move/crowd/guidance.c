#include "move/crowd/guidance.h"

enum {
    LEAST_TENDING = 64, // nodes a step, however small the budget
    ELBOW_ROOM = 25,    // vertices covered about a member that is pushed off its guide, or held up
    ROOM_FOR_JAM = 128, // and about one that stays so
    NODES_AT_HAND = 4,  // for each of those, outside the budget: it cannot wait its turn
};

static uint32_t room_wanted(const twi_member *member, uint32_t now) {
    if (member->stalled == TWI_PATIENCE / 2 && member->state == TW_MEMBER_WALKING) {
        return ROOM_FOR_JAM;
    }
    bool is_held_up = member->stalled == 2 && member->state == TW_MEMBER_WALKING;
    return is_held_up || !twi_held_cost(&member->guide->costs, now) ? ELBOW_ROOM : 0;
}

// The members take turns to be first, so that no guide waits for ever.
static bool repair_guides(tw_crowd *crowd, uint64_t *budget) {
    bool is_sound = true;
    for (uint32_t i = 0, at = crowd->tick % crowd->count; i < crowd->count; i++) {
        uint32_t pawn = crowd->order[at];
        at = at + 1 < crowd->count ? at + 1 : 0;
        const twi_member *member = &crowd->members[pawn];
        twi_guide *guide = member->guide;
        if (!guide) {
            continue;
        }
        if (guide->is_broken) {
            twi_restart_guide(guide);
        }
        uint32_t now = crowd->pibt.pawns[pawn].now;
        uint32_t room = guide->costs.whole || member->is_pinned ? 0 : room_wanted(member, now);
        if (room) {
            twi_widen_guide(guide, now, room);
            twi_repair_guide(guide, (uint64_t)NODES_AT_HAND * room);
        }
        *budget -= guide->queue.count ? twi_repair_guide(guide, *budget) : 0;
        is_sound &= !guide->is_broken;
    }
    return is_sound;
}

// A way that has become dearer may no longer be the cheapest. Any new cost may free the stuck.
static void notice_new_cost(tw_crowd *crowd, uint32_t pawn) {
    twi_member *member = &crowd->members[pawn];
    uint32_t cost = twi_guide_cost(member->guide, crowd->pibt.pawns[pawn].now);
    if (cost == member->cost || cost == TWI_NO_WAY) {
        return;
    }
    member->may_have_shortcut |= cost > member->cost && !member->guide->costs.whole;
    member->cost = cost;
    if (member->state == TW_MEMBER_STUCK) {
        member->stuck_at = 0;
        twi_judge_member(crowd, pawn);
    }
}

// Those with no way at all go first, and the others take turns. 0 if nobody needs it.
static uint32_t choose_for_scouting(const tw_crowd *crowd, bool *is_lost) {
    uint32_t found = 0;
    *is_lost = false;
    for (uint32_t i = 0; i < crowd->count && !*is_lost; i++) {
        uint32_t pawn = crowd->order[i];
        const twi_member *member = &crowd->members[pawn];
        if (!twi_is_on_its_way(member) || member->guide->costs.whole ||
            member->guide->queue.count > 0) {
            continue;
        }
        *is_lost = twi_guide_cost(member->guide, crowd->pibt.pawns[pawn].now) == TWI_NO_WAY;
        if (*is_lost || (member->may_have_shortcut &&
                         twi_is_sooner_in_turn(pawn, found, crowd->last_scouted))) {
            found = pawn;
        }
    }
    return found;
}

static bool scout_for_members(tw_crowd *crowd, uint64_t *budget) {
    twi_scout *scout = &crowd->guides.slow_scout;
    for (uint32_t turn = 0; turn<crowd->count && * budget> 0; turn++) {
        if (!scout->guide) {
            bool is_lost = false;
            uint32_t pawn = choose_for_scouting(crowd, &is_lost);
            if (!pawn) {
                return true;
            }
            twi_member *member = &crowd->members[pawn];
            if (!twi_begin_scouting(scout, member->guide, crowd->pibt.pawns[pawn].now, is_lost)) {
                return false;
            }
            member->may_have_shortcut = is_lost;
            crowd->last_scouted = is_lost ? crowd->last_scouted : pawn;
            // Choosing is work too.
            uint64_t effort = 1 + crowd->count / 8;
            *budget -= effort < *budget ? effort : *budget;
        }
        twi_guide *guide = scout->guide;
        if (twi_go_on_scouting(scout, budget) == TW_NO_MEMORY) {
            return false;
        }
        *budget -= twi_repair_guide(guide, *budget);
    }
    return true;
}

tw_status twi_tend_guides(tw_crowd *crowd) {
    if (crowd->count == 0) {
        return TW_OK;
    }
    uint64_t budget = crowd->budget > LEAST_TENDING ? crowd->budget : LEAST_TENDING;
    // Repairs go first, but a search that has begun is not left to starve.
    uint64_t kept = crowd->guides.slow_scout.guide ? budget / 2 : 0;
    budget -= kept;
    if (!repair_guides(crowd, &budget)) {
        return TW_NO_MEMORY;
    }
    for (uint32_t i = 0; i < crowd->count; i++) {
        if (twi_is_on_its_way(&crowd->members[crowd->order[i]])) {
            notice_new_cost(crowd, crowd->order[i]);
        }
    }
    budget += kept;
    return scout_for_members(crowd, &budget) ? TW_OK : TW_NO_MEMORY;
}
