#include "move/crowd/deadlock.h"

enum {
    MOST_DEFEATS = 3,
    DEADLOCK_SIZES = 6,        // 2, 4, ... TWI_MOST_DEADLOCKED
    FARTHEST_NEIGHBOUR = 4096, // in vertices looked at
};

void twi_end_deadlock(tw_crowd *crowd) {
    for (uint32_t i = 0; crowd->stage != TWI_NO_DEADLOCK && i < crowd->lacam.count; i++) {
        twi_member *member = &crowd->members[crowd->deadlocked[i]];
        member->is_deadlocked = false;
        member->stalled = 0;
    }
    crowd->stage = TWI_NO_DEADLOCK;
}

// Members take turns. 0 if none has stalled.
static uint32_t find_stalled(tw_crowd *crowd) {
    uint32_t found = 0;
    for (uint32_t i = 0; i < crowd->count; i++) {
        uint32_t pawn = crowd->order[i];
        const twi_member *member = &crowd->members[pawn];
        if (member->stalled > TWI_PATIENCE && member->state == TW_MEMBER_WALKING &&
            member->guide->version == crowd->graph.version &&
            (!found || pawn - crowd->last_seed - 1 < found - crowd->last_seed - 1)) {
            found = pawn;
        }
    }
    return found;
}

// Lists the nearest pawns in `deadlocked`, the seed first and the pinned last. The pinned are walls
// to the others, so they do not count towards `wanted`.
static uint32_t gather_deadlock(tw_crowd *crowd, uint32_t seed, uint32_t wanted, uint32_t *pinned) {
    uint32_t walls[TWI_MOST_DEADLOCKED];
    uint32_t count = 0;
    uint32_t reached = 1;
    *pinned = 0;
    crowd->nearby[0] = crowd->pibt.pawns[seed].now;
    crowd->is_nearby[crowd->nearby[0]] = true;
    for (uint32_t i = 0; i < reached && i < FARTHEST_NEIGHBOUR && count < wanted &&
                         count + *pinned < TWI_MOST_DEADLOCKED;
         i++) {
        uint32_t pawn = crowd->pibt.claims[crowd->nearby[i]].now;
        if (crowd->members[pawn].is_pinned) {
            walls[(*pinned)++] = pawn;
        } else if (pawn) {
            crowd->deadlocked[count++] = pawn;
        }
        TWI_FOR_EDGES(edge, &crowd->graph, crowd->nearby[i]) {
            if (!crowd->is_nearby[edge.to]) {
                crowd->is_nearby[edge.to] = true;
                crowd->nearby[reached++] = edge.to;
            }
        }
    }
    while (reached > 0) {
        crowd->is_nearby[crowd->nearby[--reached]] = false;
    }
    memcpy(crowd->deadlocked + count, walls, *pinned * sizeof *walls);
    return count + *pinned;
}

static void begin_deadlock(tw_crowd *crowd, uint32_t seed) {
    uint32_t wanted = 2U << crowd->members[seed].searches++ % DEADLOCK_SIZES;
    uint32_t pinned = 0;
    uint32_t count = gather_deadlock(crowd, seed, wanted, &pinned);
    twi_pawn pawns[TWI_MOST_DEADLOCKED];
    for (uint32_t i = 0; i < count; i++) {
        pawns[i] = crowd->pibt.pawns[crowd->deadlocked[i]];
        crowd->members[crowd->deadlocked[i]].is_deadlocked = true;
        // Of those with one goal, only one can stand on it.
        for (uint32_t k = 0; k < i; k++) {
            pawns[i].guide = pawns[k].guide == pawns[i].guide ? NULL : pawns[i].guide;
        }
    }
    twi_lacam_begin(&crowd->lacam, pawns, count, pinned);
    crowd->stage = TWI_SEARCHING;
    crowd->last_seed = seed;
    crowd->has_progressed = false;
    crowd->deadlock_change_count = crowd->change_count;
}

static void search_deadlock(tw_crowd *crowd) {
    tw_status status = twi_lacam_search(&crowd->lacam, crowd->budget);
    twi_member *seed = &crowd->members[crowd->last_seed];
    bool is_defeat = status == TW_TOO_LARGE && !crowd->has_progressed;
    if (status == TW_UNREACHABLE || (is_defeat && ++seed->defeats >= MOST_DEFEATS)) {
        seed->stuck_at = crowd->deadlock_change_count;
        twi_judge_member(crowd, crowd->last_seed);
    }
    if (status == TW_OK) {
        crowd->stage = TWI_FOLLOWING;
    } else if (status != TW_OUT_OF_BUDGET) {
        twi_end_deadlock(crowd);
    }
}

// Once all its members are nearer their goals than ever, the search is free for others.
static bool is_deadlock_over(const tw_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->lacam.count; i++) {
        const twi_member *member = &crowd->members[crowd->deadlocked[i]];
        if (member->state == TW_MEMBER_WALKING && member->stalled > 0) {
            return false;
        }
    }
    return true;
}

bool twi_resolve_deadlock(tw_crowd *crowd) {
    if (crowd->stage == TWI_FOLLOWING && is_deadlock_over(crowd)) {
        twi_end_deadlock(crowd);
    }
    uint32_t seed = crowd->stage == TWI_NO_DEADLOCK ? find_stalled(crowd) : 0;
    if (seed) {
        begin_deadlock(crowd, seed);
    }
    if (crowd->stage == TWI_SEARCHING) {
        search_deadlock(crowd);
    }
    const uint32_t *plan = crowd->stage == TWI_FOLLOWING ? twi_lacam_advance(&crowd->lacam) : NULL;
    if (!plan && crowd->stage != TWI_SEARCHING) {
        twi_end_deadlock(crowd);
        return true;
    }
    twi_pibt *pibt = &crowd->pibt;
    uint32_t count = crowd->lacam.count - crowd->lacam.pinned_count;
    bool is_possible = true;
    for (uint32_t i = 0; is_possible && i < count; i++) {
        uint32_t pawn = crowd->deadlocked[i];
        is_possible = twi_pibt_force(pibt, pawn, plan ? plan[i] : pibt->pawns[pawn].now);
    }
    for (uint32_t i = 0; is_possible && i < count; i++) {
        is_possible = twi_pibt_evict(pibt, crowd->deadlocked[i]);
    }
    if (!is_possible) {
        twi_end_deadlock(crowd);
    }
    return is_possible;
}
