#include "move/crowd/guidance.h"

#include "move/crowd/pruning.h"

enum {
    LEAST_TENDING = 64, // nodes a step, however small the budget
    ELBOW_ROOM = 25,    // vertices covered about a member that is pushed off its guide, or held up
    ROOM_FOR_JAM = TWI_MOST_WIDENED, // and about one that stays so
    NODES_AT_HAND = 4, // for each of those, outside the budget: it cannot wait its turn
};

static uint32_t room_wanted(const twi_member *member, uint32_t now) {
    if (member->stalled == TWI_PATIENCE / 2 && member->state == TW_MEMBER_WALKING) {
        return ROOM_FOR_JAM;
    }
    bool is_held_up = member->stalled == 2 && member->state == TW_MEMBER_WALKING;
    return is_held_up || !twi_held_cost(&member->guide->costs, now) ? ELBOW_ROOM : 0;
}

static void tend_routes(tw_crowd *crowd, uint32_t pawn) {
    const twi_member *member = &crowd->members[pawn];
    twi_guide *guide = member->guide;
    uint32_t now = crowd->pibt.pawns[pawn].now;
    if (guide->has_waypoints && twi_is_on_its_way(member)) {
        twi_pass_waypoint(guide, now);
    }
    uint32_t room = room_wanted(member, now);
    if (room > twi_room_in_guide(guide)) {
        twi_prune_guide(crowd, pawn);
    }
    if (room) {
        twi_widen_guide(guide, now, room);
        twi_repair_guide(guide, (uint64_t)NODES_AT_HAND * room);
    }
}

// What a pass over the members has seen, so that a crowd needs no pass that would find nothing.
typedef struct guide_census {
    bool has_costs, has_routes, has_stale_packing, is_out_of_memory;
} guide_census;

// The members take turns to be first, so that no guide waits for ever.
static guide_census repair_guides(tw_crowd *crowd, uint64_t *budget) {
    guide_census census = {0};
    for (uint32_t i = 0, at = crowd->tick % crowd->count; i < crowd->count; i++) {
        uint32_t pawn = crowd->order[at];
        at = at + 1 < crowd->count ? at + 1 : 0;
        twi_guide *guide = crowd->members[pawn].guide;
        if (!guide || guide->packing.bits) {
            census.has_stale_packing |= guide && guide->is_stale;
            continue;
        }
        if (guide->is_stale) {
            twi_restart_guide(guide);
        }
        if (twi_has_routes(guide) && !crowd->members[pawn].is_pinned) {
            tend_routes(crowd, pawn);
        }
        *budget -= guide->queue.count ? twi_repair_guide(guide, *budget) : 0;
        census.has_costs = true;
        census.has_routes |= twi_has_routes(guide);
        census.is_out_of_memory |= guide->is_stale;
    }
    return census;
}

// Those who are held up go first, in two steps of three. 0 if no packing is stale.
static uint32_t choose_for_renewal(const tw_crowd *crowd) {
    uint32_t found[2] = {0};
    for (uint32_t i = 0; i < crowd->count; i++) {
        uint32_t pawn = crowd->order[i];
        const twi_member *member = &crowd->members[pawn];
        if (member->guide && member->guide->is_stale && member->guide->packing.bits) {
            bool is_urgent = crowd->tick % 3 && member->state == TW_MEMBER_WALKING &&
                             (member->stalled > 0 ||
                              !twi_downhill_at(member->guide, crowd->pibt.pawns[pawn].now).exits);
            if (twi_is_sooner_in_turn(pawn, found[is_urgent], crowd->last_renewed)) {
                found[is_urgent] = pawn;
            }
        }
    }
    return found[true] ? found[true] : found[false];
}

static bool renew_packed_guides(tw_crowd *crowd, uint64_t budget) {
    for (uint32_t pawn; budget > 0 && (pawn = choose_for_renewal(crowd));) {
        twi_guide *guide = crowd->members[pawn].guide;
        if (!twi_renew_packed_guide(&crowd->guides, guide, &budget)) {
            return false;
        }
        crowd->last_renewed = pawn;
        for (uint32_t i = 0; twi_has_routes(guide) && i < crowd->count; i++) {
            const twi_pawn *user = &crowd->pibt.pawns[crowd->order[i]];
            if (crowd->members[crowd->order[i]].guide == guide &&
                !twi_extend_guide_to(crowd, user->gait, guide, user->now)) {
                return false;
            }
        }
        // Choosing is work too.
        budget -= crowd->count / 16 < budget ? crowd->count / 16 : budget;
    }
    return true;
}

// A way that has become dearer may no longer be the cheapest. Any new cost may free the stuck.
static void notice_new_cost(tw_crowd *crowd, uint32_t pawn) {
    twi_member *member = &crowd->members[pawn];
    uint32_t cost = twi_cost_to_note(member->guide, crowd->pibt.pawns[pawn].now);
    if (cost == member->cost || cost == TWI_NO_WAY) {
        return;
    }
    member->may_have_shortcut |= cost > member->cost && twi_has_routes(member->guide);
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
        if (!twi_is_on_its_way(member) || !twi_has_routes(member->guide) ||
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

static void scout_for_members(tw_crowd *crowd, uint64_t *budget) {
    twi_scout *scout = &crowd->guides.slow_scout;
    for (uint32_t turn = 0; *budget != 0 && turn < crowd->count; turn++) {
        if (!scout->guide) {
            bool is_lost = false;
            uint32_t pawn = choose_for_scouting(crowd, &is_lost);
            if (!pawn) {
                return;
            }
            twi_member *member = &crowd->members[pawn];
            twi_begin_scouting(scout, member->guide, crowd->pibt.pawns[pawn].now, is_lost);
            member->may_have_shortcut = is_lost;
            crowd->last_scouted = is_lost ? crowd->last_scouted : pawn;
            // Choosing is work too.
            uint64_t effort = 1 + crowd->count / 8;
            *budget -= effort < *budget ? effort : *budget;
        }
        twi_guide *guide = scout->guide;
        twi_scout_within(&crowd->guides, budget);
        *budget -= twi_repair_guide(guide, *budget);
    }
}

tw_status twi_tend_guides(tw_crowd *crowd) {
    if (crowd->count == 0) {
        return TW_OK;
    }
    uint64_t budget = crowd->budget > LEAST_TENDING ? crowd->budget : LEAST_TENDING;
    // Repairs go first, but a search that has begun is not left to starve.
    uint64_t kept = crowd->guides.slow_scout.guide ? budget / 2 : 0;
    budget -= kept;
    guide_census census = repair_guides(crowd, &budget);
    if (census.is_out_of_memory ||
        (census.has_stale_packing && !renew_packed_guides(crowd, budget ? budget : 1))) {
        return TW_NO_MEMORY;
    }
    for (uint32_t i = 0; census.has_costs && i < crowd->count; i++) {
        if (twi_is_on_its_way(&crowd->members[crowd->order[i]])) {
            notice_new_cost(crowd, crowd->order[i]);
        }
    }
    budget += kept;
    if (census.has_routes) {
        scout_for_members(crowd, &budget);
    }
    return TW_OK;
}
