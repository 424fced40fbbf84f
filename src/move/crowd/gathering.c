#include "move/crowd/gathering.h"

enum {
    MOST_FELLOWS_PASSED = 4096,
    NODES_A_MEMBER = 4, // added to the budget, so that a large crowd gathers as soon as a small one
};

static bool is_held_for(const tw_crowd *crowd, uint32_t vertex, uint32_t goal) {
    uint32_t holder = crowd->pibt.claims[vertex].now;
    return crowd->pibt.pawns[holder].rests_for == goal ||
           (vertex == goal && crowd->members[holder].is_pinned);
}

bool twi_leans_on_fellow(const tw_crowd *crowd, uint32_t pawn) {
    const twi_guide *guide = crowd->members[pawn].guide;
    uint32_t now = crowd->pibt.pawns[pawn].now;
    TWI_FOR_EDGES(edge, guide->graph, now) {
        if (is_held_for(crowd, edge.to, guide->goal) && twi_leads_downhill(guide, now, edge.to)) {
            return true;
        }
    }
    return false;
}

static bool is_behind_fellows(const tw_crowd *crowd, uint32_t pawn) {
    const twi_guide *guide = crowd->members[pawn].guide;
    uint32_t now = crowd->pibt.pawns[pawn].now;
    bool is_shared =
        crowd->gait_count > 1 ? twi_is_goal_shared(&crowd->guides, guide) : guide->users > 1;
    if (!is_shared &&
        !(crowd->state_counts[TW_MEMBER_PINNED] && is_held_for(crowd, guide->goal, guide->goal))) {
        return false;
    }
    twi_downhill slope = twi_downhill_at(guide, now);
    bool is_behind = slope.exits != 0;
    for (; is_behind && slope.exits; slope.exits &= slope.exits - 1) {
        is_behind = is_held_for(crowd, twi_first_downhill(guide, now, slope), guide->goal);
    }
    return is_behind;
}

// A search in breadth through those at rest. `came_from` is by place in the crowd's `nearby`.
typedef struct vacancy_search {
    const twi_guide *guide;
    uint32_t cost; // of the newcomer's cell
    bool is_narrow;
    bool must_wait; // some at rest cannot move in this step
    uint32_t count;
    uint16_t came_from[MOST_FELLOWS_PASSED];
} vacancy_search;

static bool is_better_cell(const tw_crowd *crowd, const vacancy_search *search, uint32_t from,
                           uint32_t vertex) {
    const twi_guide *guide = search->guide;
    if (crowd->guides.by_goal[vertex] || !guide->graph->facts[vertex].cost) {
        return vertex == guide->goal;
    }
    uint32_t cost = twi_cost_from(guide, vertex);
    if (cost < search->cost) {
        return search->is_narrow || !twi_is_narrow(guide->graph, vertex);
    }
    // To clear a corridor, one who is at rest goes farther, but not so as to walk back.
    return search->is_narrow && from != crowd->nearby[0] && cost != TWI_NO_WAY &&
           cost > twi_guide_cost(guide, from) && !twi_is_narrow(guide->graph, vertex);
}

// True if it finds a vacancy, which is then the last of `nearby`.
static bool find_vacancy(tw_crowd *crowd, vacancy_search *search) {
    const twi_pibt *pibt = &crowd->pibt;
    for (uint32_t at = 0; at < search->count; at++) {
        uint32_t from = crowd->nearby[at];
        const twi_pawn *mover = &pibt->pawns[pibt->claims[from].now];
        TWI_FOR_EDGES(edge, &mover->gait->graph, from) {
            twi_claim claim = pibt->claims[edge.to];
            if (crowd->is_nearby[edge.to] || search->count == MOST_FELLOWS_PASSED ||
                !(claim.now ? pibt->pawns[claim.now].rests_for == search->guide->goal
                            : is_better_cell(crowd, search, from, edge.to)) ||
                twi_is_way_lost(&mover->gait->zones, &edge, mover->goal)) {
                continue;
            }
            if (claim.next || pibt->pawns[claim.now].next) {
                search->must_wait = true;
                continue;
            }
            crowd->is_nearby[edge.to] = true;
            search->came_from[search->count] = (uint16_t)at;
            crowd->nearby[search->count++] = edge.to;
            if (!claim.now) {
                return true;
            }
        }
    }
    return false;
}

// From the vacancy backwards, so that those ahead of a clash still have somewhere to go.
static void move_fellows_up(tw_crowd *crowd, const vacancy_search *search) {
    for (uint32_t at = search->count - 1; at > 0; at = search->came_from[at]) {
        uint32_t pawn = crowd->pibt.claims[crowd->nearby[search->came_from[at]]].now;
        if (!twi_pibt_force(&crowd->pibt, pawn, crowd->nearby[at])) {
            return;
        }
        crowd->members[pawn].is_moving_up = true;
    }
}

// Returns the nodes spent.
static uint32_t gather_member(tw_crowd *crowd, uint32_t pawn) {
    uint32_t now = crowd->nearby[0] = crowd->pibt.pawns[pawn].now;
    vacancy_search search;
    search.guide = crowd->members[pawn].guide;
    search.cost = twi_cost_from(search.guide, now);
    search.is_narrow = twi_is_narrow(search.guide->graph, now);
    search.must_wait = false;
    search.count = 1;
    if (find_vacancy(crowd, &search)) {
        move_fellows_up(crowd, &search);
    } else if (!search.must_wait) {
        twi_set_member_state(crowd, pawn, TW_MEMBER_GATHERED);
    }
    for (uint32_t at = 0; at < search.count; at++) {
        crowd->is_nearby[crowd->nearby[at]] = false;
    }
    return search.count;
}

void twi_gather_members(tw_crowd *crowd) {
    uint64_t spent = 0;
    uint64_t granted = (uint64_t)NODES_A_MEMBER * crowd->count;
    for (uint32_t i = 0; i < crowd->count; i++) {
        uint32_t pawn = crowd->order[i];
        twi_member *member = &crowd->members[pawn];
        if (member->state == TW_MEMBER_WALKING && !crowd->pibt.pawns[pawn].next &&
            is_behind_fellows(crowd, pawn) &&
            (spent < granted || spent - granted < crowd->budget)) {
            spent += gather_member(crowd, pawn);
        }
    }
}
