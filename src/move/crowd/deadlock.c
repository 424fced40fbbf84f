#include "move/crowd/deadlock.h"

enum {
    MOST_DEFEATS = 3,
    MOST_RETRIES = 48,
    MOST_SHARED_RETRIES = 6,   // for one whose goal a fellow has reached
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
            !member->guide->is_stale &&
            twi_cost_to_note(member->guide, crowd->pibt.pawns[pawn].now) != TWI_NO_WAY &&
            twi_is_sooner_in_turn(pawn, found, crowd->last_seed)) {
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
        TWI_FOR_EDGES(edge, &crowd->pibt.pawns[pawn ? pawn : seed].gait->graph, crowd->nearby[i]) {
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

static bool is_goal_taken(const tw_crowd *crowd, uint32_t pawn) {
    uint32_t goal = crowd->members[pawn].guide->goal;
    uint32_t holder = crowd->pibt.claims[goal].now;
    return holder != pawn &&
           (crowd->pibt.pawns[holder].rests_for == goal || crowd->members[holder].is_pinned);
}

// One whose goal is taken need only come as near as the farthest who rests there, or beside it.
static uint32_t find_home_cost(const tw_crowd *crowd, uint32_t pawn) {
    const twi_guide *guide = crowd->pibt.pawns[pawn].guide;
    if (!guide || !is_goal_taken(crowd, pawn)) {
        return 0;
    }
    uint32_t edge = 0;
    for (uint32_t i = 0; i < crowd->count; i++) {
        const twi_pawn *other = &crowd->pibt.pawns[crowd->order[i]];
        uint32_t cost = other->rests_for == guide->goal ? twi_guide_cost(guide, other->now) : 0;
        edge = cost > edge && cost != TWI_NO_WAY ? cost : edge;
    }
    if (guide->packing.bits) {
        return edge + (twi_guide_cost(guide, crowd->pibt.pawns[pawn].now) > edge);
    }
    uint32_t home = 0;
    uint32_t vertex = crowd->pibt.pawns[pawn].now;
    for (uint32_t cost = twi_guide_cost(guide, vertex); cost > edge && cost != home;) {
        home = cost;
        twi_downhill slope = twi_downhill_at(guide, vertex);
        vertex = slope.exits ? twi_first_downhill(guide, vertex, slope) : vertex;
        // A guide that is being repaired may lead uphill.
        cost = twi_guide_cost(guide, vertex) < cost ? twi_guide_cost(guide, vertex) : cost;
    }
    return home ? home : edge;
}

static void give_up(tw_crowd *crowd, uint32_t pawn) {
    twi_member *member = &crowd->members[pawn];
    member->stuck_at = crowd->deadlock_change_count;
    member->retries = 0;
    twi_judge_member(crowd, pawn);
}

// Plans that work, only to be undone, must not go on for ever. New bests are finite, so this brings
// every crowd to rest.
static bool has_tried_enough(tw_crowd *crowd, uint32_t pawn) {
    twi_member *member = &crowd->members[pawn];
    bool is_taken = is_goal_taken(crowd, pawn);
    uint32_t progress = is_taken ? member->guide->progress : crowd->progress;
    member->retries = progress == member->progress ? member->retries + 1 : 0;
    member->progress = progress;
    return member->retries >= (is_taken ? MOST_SHARED_RETRIES : MOST_RETRIES);
}

static void begin_deadlock(tw_crowd *crowd, uint32_t seed) {
    uint32_t wanted = 2U << crowd->members[seed].searches++ % DEADLOCK_SIZES;
    uint32_t pinned = 0;
    uint32_t count = gather_deadlock(crowd, seed, wanted, &pinned);
    twi_pawn pawns[TWI_MOST_DEADLOCKED];
    for (uint32_t i = 0; i < count; i++) {
        pawns[i] = crowd->pibt.pawns[crowd->deadlocked[i]];
        crowd->members[crowd->deadlocked[i]].is_deadlocked = true;
        uint32_t home = crowd->lacam.home_costs[i] = find_home_cost(crowd, crowd->deadlocked[i]);
        // Of those with one goal, only one can stand on it.
        for (uint32_t k = 0; k < i; k++) {
            bool is_rival = pawns[k].guide && pawns[k].goal == pawns[i].goal &&
                            (home > 0) == (crowd->lacam.home_costs[k] > 0);
            pawns[i].guide = is_rival ? NULL : pawns[i].guide;
        }
    }
    twi_lacam_begin(&crowd->lacam, pawns, count, pinned);
    crowd->stage = TWI_SEARCHING;
    crowd->last_seed = seed;
    crowd->deadlock_progress = crowd->progress;
    crowd->plan_waits = 0;
    crowd->deadlock_change_count = crowd->change_count;
}

static void search_deadlock(tw_crowd *crowd) {
    tw_status status = twi_lacam_search(&crowd->lacam, crowd->budget);
    twi_member *seed = &crowd->members[crowd->last_seed];
    bool is_defeat = status == TW_TOO_LARGE && crowd->progress == crowd->deadlock_progress;
    if (status == TW_UNREACHABLE || (is_defeat && ++seed->defeats >= MOST_DEFEATS) ||
        (status != TW_OUT_OF_BUDGET && has_tried_enough(crowd, crowd->last_seed))) {
        give_up(crowd, crowd->last_seed);
        status = TW_UNREACHABLE;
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

void twi_hold_deadlock(tw_crowd *crowd) {
    for (uint32_t i = 0; crowd->stage != TWI_NO_DEADLOCK && i < crowd->lacam.count; i++) {
        twi_pibt_force(&crowd->pibt, crowd->deadlocked[i],
                       crowd->pibt.pawns[crowd->deadlocked[i]].now);
    }
}

// The grid may have been edited since the plan was made.
static bool force_plan(tw_crowd *crowd, const uint32_t *plan) {
    twi_pibt *pibt = &crowd->pibt;
    uint32_t count = crowd->lacam.count - crowd->lacam.pinned_count;
    bool is_possible = true;
    for (uint32_t i = 0; is_possible && i < count; i++) {
        uint32_t pawn = crowd->deadlocked[i];
        const twi_pawn *own = &pibt->pawns[pawn];
        is_possible = own->next ? plan[i] == own->now
                                : (plan[i] == own->now || twi_may_step(pibt, pawn, plan[i])) &&
                                      twi_pibt_force(pibt, pawn, plan[i]);
    }
    for (uint32_t i = 0; is_possible && i < count; i++) {
        is_possible = twi_pibt_evict(pibt, crowd->deadlocked[i]);
    }
    return is_possible;
}

static bool may_wait_for_slow_members(const tw_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->count; i++) {
        uint32_t pawn = crowd->order[i];
        if (crowd->pibt.pawns[pawn].delay > 0 && crowd->plan_waits < crowd->members[pawn].period) {
            return true;
        }
    }
    return false;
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
    if (crowd->stage == TWI_SEARCHING) {
        twi_hold_deadlock(crowd);
        return true;
    }
    uint32_t next = crowd->stage == TWI_FOLLOWING ? twi_lacam_next(&crowd->lacam) : 0;
    if (next && force_plan(crowd, twi_vertices_of_node(&crowd->lacam, next))) {
        crowd->lacam.current = next;
        crowd->plan_waits = 0;
        return true;
    }
    if (next && may_wait_for_slow_members(crowd)) {
        crowd->plan_waits++;
    } else {
        twi_end_deadlock(crowd);
    }
    return !next;
}
