#include "move/crowd/lacam.h"

enum {
    TANGLE_NODES = 1 << 14,
    TANGLE_SPOTS = 1 << 17,
    TANGLE_BUCKETS = 1 << 12,
    TANGLE_WORK = 1 << 19, // in steps of one pawn
    NODES_BEFORE_RALLY = 128,
    RALLY_ODDS = 32,
    LONGEST_RALLY = 16,
};

bool twi_tangle_create(twi_tangle *tangle) {
    const tw_allocator *allocator = &tangle->pibt.floor->allocator;
    tangle->nodes = tw_allocate(allocator, TANGLE_NODES, sizeof *tangle->nodes);
    tangle->spots = tw_allocate(allocator, TANGLE_SPOTS, sizeof *tangle->spots);
    tangle->orders = tw_allocate(allocator, TANGLE_SPOTS, sizeof *tangle->orders);
    tangle->buckets = tw_allocate(allocator, TANGLE_BUCKETS, sizeof *tangle->buckets);
    return twi_pibt_create(&tangle->pibt, TWI_MOST_TANGLED) && tangle->nodes && tangle->spots &&
           tangle->orders && tangle->buckets;
}

void twi_tangle_destroy(twi_tangle *tangle) {
    const tw_allocator *allocator = &tangle->pibt.floor->allocator;
    twi_pibt_destroy(&tangle->pibt);
    tw_release(allocator, tangle->nodes);
    tw_release(allocator, tangle->spots);
    tw_release(allocator, tangle->orders);
    tw_release(allocator, tangle->buckets);
}

static uint32_t *spots_of_node(const twi_tangle *tangle, uint32_t node) {
    return tangle->spots + (size_t)node * tangle->count;
}

static uint8_t *order_of_node(const twi_tangle *tangle, uint32_t node) {
    return tangle->orders + (size_t)node * tangle->count;
}

static bool is_home_at(const twi_tangle *tangle, const uint32_t *spots, uint32_t index) {
    const twi_guide *guide = tangle->guides[index];
    return !guide || guide->goal == spots[index];
}

// The node for the spots that were written just past the last node's.
static uint32_t find_or_add_node(twi_tangle *tangle, uint32_t parent) {
    uint32_t fresh = tangle->node_count;
    const uint32_t *spots = spots_of_node(tangle, fresh);
    uint32_t hash = 0;
    for (uint32_t i = 0; i < tangle->count; i++) {
        hash = (hash + spots[i]) * 0x9E3779B1U;
    }
    uint32_t *bucket = &tangle->buckets[hash / (UINT32_MAX / TANGLE_BUCKETS + 1)];
    for (uint32_t node = *bucket; node; node = tangle->nodes[node].same_hash) {
        if (memcmp(spots_of_node(tangle, node), spots, tangle->count * sizeof *spots) == 0) {
            return node;
        }
    }
    tangle->nodes[fresh] =
        (twi_tangle_node){.parent = parent, .below = tangle->top, .same_hash = *bucket};
    *bucket = tangle->top = tangle->node_count++;
    // Those at home go last, so the longer a pawn is away, the higher its priority.
    uint8_t *order = order_of_node(tangle, fresh);
    for (int is_home = 0; is_home < 2; is_home++) {
        for (uint32_t i = 0; i < tangle->count - tangle->pinned_count; i++) {
            uint8_t index = order_of_node(tangle, parent)[i];
            if (is_home_at(tangle, spots, index) == is_home) {
                *order++ = index;
            }
        }
    }
    return fresh;
}

void twi_tangle_begin(twi_tangle *tangle, const twi_pawn *pawns, uint32_t count,
                      uint32_t pinned_count) {
    for (uint32_t i = 0; i < tangle->count; i++) {
        twi_pibt_put(&tangle->pibt, i + 1, 0);
    }
    memset(tangle->buckets, 0, TANGLE_BUCKETS * sizeof *tangle->buckets);
    tangle->count = count;
    tangle->pinned_count = pinned_count;
    tangle->node_count = 1;
    tangle->top = tangle->rally_steps = 0;
    tangle->spent = 0;
    for (uint32_t i = 0; i < count; i++) {
        tangle->guides[i] = pawns[i].guide;
        order_of_node(tangle, 0)[i] = (uint8_t)i;
        spots_of_node(tangle, 1)[i] = pawns[i].now;
    }
    tangle->current = find_or_add_node(tangle, 0);
}

// Forces the steps that the node's counters stand for, and counts on. False if they clash.
static bool force_next_choice(twi_tangle *tangle, twi_tangle_node *node, const uint8_t *order) {
    twi_pibt *pibt = &tangle->pibt;
    bool is_possible = true;
    for (uint32_t pawn = tangle->count - tangle->pinned_count + 1; pawn <= tangle->count; pawn++) {
        twi_pibt_force(pibt, pawn, pibt->pawns[pawn].now);
    }
    uint32_t rest = node->choice;
    bool is_last = true;
    for (uint32_t i = 0; i < node->depth; i++) {
        uint32_t now = pibt->pawns[order[i] + 1].now;
        uint32_t choices[5] = {now};
        uint32_t count = 1;
        for (uint32_t side = 0; side < 4; side++) {
            choices[count] = pibt->floor->spots[now].sides[side];
            count += choices[count] != 0;
        }
        is_possible = is_possible && twi_pibt_force(pibt, order[i] + 1, choices[rest % count]);
        is_last &= rest % count == count - 1;
        rest /= count;
    }
    for (uint32_t i = 0; i < node->depth; i++) {
        is_possible = is_possible && twi_pibt_evict(pibt, order[i] + 1);
    }
    node->choice = is_last ? 0 : node->choice + 1;
    node->depth += is_last;
    return is_possible;
}

// Pawns in the wrong order in a dead end must all leave it, which their own guides never suggest.
// So now and then a long search has them all make for one pawn's goal, for a few steps.
static void choose_rally(twi_tangle *tangle) {
    tw_random *random = &tangle->pibt.random;
    if (tangle->rally_steps > 0) {
        tangle->rally_steps--;
    } else if (tangle->node_count > NODES_BEFORE_RALLY &&
               tw_random_below(random, RALLY_ODDS) == 0) {
        tangle->rally = tangle->guides[tw_random_below(random, tangle->count)];
        tangle->rally_steps = 1 + tw_random_below(random, LONGEST_RALLY);
    }
}

static void try_joint_step(twi_tangle *tangle) {
    choose_rally(tangle);
    twi_pibt *pibt = &tangle->pibt;
    const uint8_t *order = order_of_node(tangle, tangle->current);
    for (uint32_t i = 0; i < tangle->count; i++) {
        twi_pibt_put(pibt, i + 1, spots_of_node(tangle, tangle->current)[i]);
        pibt->pawns[i + 1].guide = tangle->rally_steps > 0 ? tangle->rally : tangle->guides[i];
    }
    bool is_possible = force_next_choice(tangle, &tangle->nodes[tangle->current], order);
    for (uint32_t i = 0; is_possible && i < tangle->count - tangle->pinned_count; i++) {
        twi_pibt_decide(pibt, order[i] + 1);
    }
    for (uint32_t i = 0; i < tangle->count; i++) {
        spots_of_node(tangle, tangle->node_count)[i] = pibt->pawns[i + 1].next;
        twi_pibt_undo(pibt, i + 1);
    }
    if (is_possible) {
        tangle->current = find_or_add_node(tangle, tangle->current);
    }
}

static bool is_node_spent(const twi_tangle *tangle, uint32_t node) {
    return tangle->nodes[node].depth > tangle->count - tangle->pinned_count;
}

static void turn_into_plan(twi_tangle *tangle) {
    uint32_t next = 0;
    for (uint32_t node = tangle->current; node;) {
        uint32_t parent = tangle->nodes[node].parent;
        tangle->nodes[node].parent = next;
        next = node;
        node = parent;
    }
    tangle->current = next;
}

tw_status twi_tangle_search(twi_tangle *tangle, uint64_t budget) {
    for (uint64_t start = tangle->spent; tangle->spent - start < budget;) {
        // If any pawn is away from home, the first in order is.
        if (is_home_at(tangle, spots_of_node(tangle, tangle->current),
                       *order_of_node(tangle, tangle->current))) {
            turn_into_plan(tangle);
            return TW_OK;
        }
        while (tangle->top && is_node_spent(tangle, tangle->top)) {
            tangle->top = tangle->nodes[tangle->top].below;
        }
        if (!tangle->top) {
            return TW_UNREACHABLE;
        }
        if (tangle->spent > TANGLE_WORK || tangle->node_count == TANGLE_NODES ||
            (tangle->node_count + 1) * tangle->count > TANGLE_SPOTS) {
            return TW_TOO_LARGE;
        }
        tangle->current = is_node_spent(tangle, tangle->current) ? tangle->top : tangle->current;
        try_joint_step(tangle);
        tangle->spent += tangle->count;
    }
    return TW_OUT_OF_BUDGET;
}

static bool is_one_joint_step(const twi_tangle *tangle, const uint32_t *from, const uint32_t *to) {
    for (uint32_t i = 0; i < tangle->count; i++) {
        const uint32_t *sides = tangle->pibt.floor->spots[from[i]].sides;
        if (to[i] != from[i] && to[i] != sides[0] && to[i] != sides[1] && to[i] != sides[2] &&
            to[i] != sides[3]) {
            return false;
        }
        for (uint32_t k = 0; k < i; k++) {
            if (to[i] == from[k] && to[k] == from[i]) {
                return false;
            }
        }
    }
    return true;
}

// A search in depth wanders, so this skips to the last node that is one step away.
const uint32_t *twi_tangle_advance(twi_tangle *tangle) {
    const uint32_t *from = spots_of_node(tangle, tangle->current);
    uint32_t best = tangle->nodes[tangle->current].parent;
    for (uint32_t node = best; node; node = tangle->nodes[node].parent) {
        best = is_one_joint_step(tangle, from, spots_of_node(tangle, node)) ? node : best;
    }
    tangle->current = best;
    return best ? spots_of_node(tangle, best) : NULL;
}
