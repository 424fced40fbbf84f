// Notices a member that gets nowhere, and has a search move it and its nearest neighbours.
#include "move/crowd/crowd.h"

enum {
    MOST_DEFEATS = 3,
    TANGLE_SIZES = 6,          // 2, 4, ... TWI_MOST_TANGLED
    FARTHEST_NEIGHBOUR = 4096, // in spots looked at
};

void twi_end_tangle(tw_crowd *crowd) {
    for (uint32_t i = 0; crowd->stage != TWI_UNTANGLED && i < crowd->tangle.count; i++) {
        twi_member *member = &crowd->members[crowd->tangled[i]];
        member->is_tangled = false;
        member->stalled = 0;
    }
    crowd->stage = TWI_UNTANGLED;
}

// Members take turns. 0 if none has stalled.
static uint32_t find_stalled(tw_crowd *crowd) {
    uint32_t found = 0;
    for (uint32_t i = 0; i < crowd->count; i++) {
        uint32_t pawn = crowd->order[i];
        const twi_member *member = &crowd->members[pawn];
        if (member->stalled > TWI_PATIENCE && member->state == TW_MEMBER_WALKING &&
            member->guide->version == crowd->floor.version &&
            (!found || pawn - crowd->last_seed - 1 < found - crowd->last_seed - 1)) {
            found = pawn;
        }
    }
    return found;
}

// Lists the nearest pawns in `tangled`, the seed first and the pinned last. The pinned are walls to
// the others, so they do not count towards `wanted`.
static uint32_t gather_tangle(tw_crowd *crowd, uint32_t seed, uint32_t wanted, uint32_t *pinned) {
    uint32_t walls[TWI_MOST_TANGLED];
    uint32_t count = 0;
    uint32_t reached = 1;
    *pinned = 0;
    crowd->nearby[0] = crowd->pibt.pawns[seed].now;
    crowd->is_nearby[0] = crowd->is_nearby[crowd->nearby[0]] = true;
    for (uint32_t i = 0; i < reached && i < FARTHEST_NEIGHBOUR && count < wanted &&
                         count + *pinned < TWI_MOST_TANGLED;
         i++) {
        uint32_t pawn = crowd->pibt.claims[crowd->nearby[i]].now;
        if (crowd->members[pawn].is_pinned) {
            walls[(*pinned)++] = pawn;
        } else if (pawn) {
            crowd->tangled[count++] = pawn;
        }
        for (uint32_t side = 0; side < 4; side++) {
            uint32_t spot = crowd->floor.spots[crowd->nearby[i]].sides[side];
            if (!crowd->is_nearby[spot]) {
                crowd->is_nearby[spot] = true;
                crowd->nearby[reached++] = spot;
            }
        }
    }
    while (reached > 0) {
        crowd->is_nearby[crowd->nearby[--reached]] = false;
    }
    memcpy(crowd->tangled + count, walls, *pinned * sizeof *walls);
    return count + *pinned;
}

static void begin_tangle(tw_crowd *crowd, uint32_t seed) {
    uint32_t wanted = 2U << crowd->members[seed].tangles++ % TANGLE_SIZES;
    uint32_t pinned = 0;
    uint32_t count = gather_tangle(crowd, seed, wanted, &pinned);
    twi_pawn pawns[TWI_MOST_TANGLED];
    for (uint32_t i = 0; i < count; i++) {
        pawns[i] = crowd->pibt.pawns[crowd->tangled[i]];
        crowd->members[crowd->tangled[i]].is_tangled = true;
        // Of those with one goal, only one can stand on it.
        for (uint32_t k = 0; k < i; k++) {
            pawns[i].guide = pawns[k].guide == pawns[i].guide ? NULL : pawns[i].guide;
        }
    }
    twi_tangle_begin(&crowd->tangle, pawns, count, pinned);
    crowd->stage = TWI_SEARCHING;
    crowd->last_seed = seed;
    crowd->has_progressed = false;
    crowd->tangle_change_count = crowd->change_count;
}

static void search_tangle(tw_crowd *crowd) {
    tw_status status = twi_tangle_search(&crowd->tangle, crowd->budget);
    twi_member *seed = &crowd->members[crowd->last_seed];
    bool is_defeat = status == TW_TOO_LARGE && !crowd->has_progressed;
    if (status == TW_UNREACHABLE || (is_defeat && ++seed->defeats >= MOST_DEFEATS)) {
        seed->stuck_at = crowd->tangle_change_count;
        twi_judge_member(crowd, crowd->last_seed);
    }
    if (status == TW_OK) {
        crowd->stage = TWI_FOLLOWING;
    } else if (status != TW_OUT_OF_BUDGET) {
        twi_end_tangle(crowd);
    }
}

// Once all its members are nearer their goals than ever, the search is free for others.
static bool is_tangle_loosened(const tw_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->tangle.count; i++) {
        const twi_member *member = &crowd->members[crowd->tangled[i]];
        if (member->state == TW_MEMBER_WALKING && member->stalled > 0) {
            return false;
        }
    }
    return true;
}

bool twi_force_tangle(tw_crowd *crowd) {
    if (crowd->stage == TWI_FOLLOWING && is_tangle_loosened(crowd)) {
        twi_end_tangle(crowd);
    }
    uint32_t seed = crowd->stage == TWI_UNTANGLED ? find_stalled(crowd) : 0;
    if (seed) {
        begin_tangle(crowd, seed);
    }
    if (crowd->stage == TWI_SEARCHING) {
        search_tangle(crowd);
    }
    const uint32_t *plan =
        crowd->stage == TWI_FOLLOWING ? twi_tangle_advance(&crowd->tangle) : NULL;
    if (!plan && crowd->stage != TWI_SEARCHING) {
        twi_end_tangle(crowd);
        return true;
    }
    twi_pibt *pibt = &crowd->pibt;
    uint32_t count = crowd->tangle.count - crowd->tangle.pinned_count;
    bool is_possible = true;
    for (uint32_t i = 0; is_possible && i < count; i++) {
        uint32_t pawn = crowd->tangled[i];
        is_possible = twi_pibt_force(pibt, pawn, plan ? plan[i] : pibt->pawns[pawn].now);
    }
    for (uint32_t i = 0; is_possible && i < count; i++) {
        is_possible = twi_pibt_evict(pibt, crowd->tangled[i]);
    }
    if (!is_possible) {
        twi_end_tangle(crowd);
    }
    return is_possible;
}
