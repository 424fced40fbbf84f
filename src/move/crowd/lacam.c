#include "move/crowd/lacam.h"

enum {
    LACAM_BUCKETS = 1 << 12,
    LACAM_WORK = 1 << 19, // in steps of one pawn
    NODES_BEFORE_RALLY = 128,
    RALLY_ODDS = 32,
    LONGEST_RALLY = 16,
};

bool twi_lacam_create(twi_lacam *lacam, const tw_allocator *allocator, uint32_t vertex_count) {
    lacam->nodes = tw_allocate(allocator, TWI_LACAM_NODES, sizeof *lacam->nodes);
    lacam->vertices = tw_allocate(allocator, TWI_LACAM_VERTICES, sizeof *lacam->vertices);
    lacam->orders = tw_allocate(allocator, TWI_LACAM_VERTICES, sizeof *lacam->orders);
    lacam->buckets = tw_allocate(allocator, LACAM_BUCKETS, sizeof *lacam->buckets);
    return twi_pibt_create(&lacam->pibt, allocator, TWI_MOST_DEADLOCKED, vertex_count) &&
           lacam->nodes && lacam->vertices && lacam->orders && lacam->buckets;
}

void twi_lacam_destroy(twi_lacam *lacam, const tw_allocator *allocator) {
    twi_pibt_destroy(&lacam->pibt, allocator);
    tw_release(allocator, lacam->nodes);
    tw_release(allocator, lacam->vertices);
    tw_release(allocator, lacam->orders);
    tw_release(allocator, lacam->buckets);
}

static uint8_t *order_of_node(const twi_lacam *lacam, uint32_t node) {
    return lacam->orders + (size_t)node * lacam->count;
}

static bool is_home_at(const twi_lacam *lacam, const uint32_t *vertices, uint32_t index) {
    const twi_guide *guide = lacam->guides[index];
    return !guide || guide->goal == vertices[index] ||
           (lacam->home_costs[index] > 0 &&
            twi_guide_cost(guide, vertices[index]) <= lacam->home_costs[index]);
}

static uint32_t *bucket_of_node(const twi_lacam *lacam, uint32_t node) {
    uint32_t hash = 0;
    for (uint32_t i = 0; i < lacam->count; i++) {
        hash = (hash + twi_vertices_of_node(lacam, node)[i]) * 0x9E3779B1U;
    }
    return &lacam->buckets[hash / (UINT32_MAX / LACAM_BUCKETS + 1)];
}

void twi_lacam_reindex(twi_lacam *lacam) {
    memset(lacam->buckets, 0, LACAM_BUCKETS * sizeof *lacam->buckets);
    for (uint32_t node = 1; node < lacam->node_count; node++) {
        uint32_t *bucket = bucket_of_node(lacam, node);
        lacam->nodes[node].same_hash = *bucket;
        *bucket = node;
    }
}

// The node for the vertices that were written just past the last node's.
static uint32_t find_or_add_node(twi_lacam *lacam, uint32_t parent) {
    uint32_t fresh = lacam->node_count;
    const uint32_t *vertices = twi_vertices_of_node(lacam, fresh);
    uint32_t *bucket = bucket_of_node(lacam, fresh);
    for (uint32_t node = *bucket; node; node = lacam->nodes[node].same_hash) {
        if (memcmp(twi_vertices_of_node(lacam, node), vertices, lacam->count * sizeof *vertices) ==
            0) {
            return node;
        }
    }
    lacam->nodes[fresh] =
        (twi_lacam_node){.parent = parent, .below = lacam->top, .same_hash = *bucket};
    *bucket = lacam->top = lacam->node_count++;
    // Those at home go last, so the longer a pawn is away, the higher its priority.
    uint8_t *order = order_of_node(lacam, fresh);
    for (int is_home = 0; is_home < 2; is_home++) {
        for (uint32_t i = 0; i < lacam->count - lacam->pinned_count; i++) {
            uint8_t index = order_of_node(lacam, parent)[i];
            if (is_home_at(lacam, vertices, index) == is_home) {
                *order++ = index;
            }
        }
    }
    return fresh;
}

void twi_lacam_begin(twi_lacam *lacam, const twi_pawn *pawns, uint32_t count,
                     uint32_t pinned_count) {
    for (uint32_t i = 0; i < lacam->count; i++) {
        twi_pibt_put(&lacam->pibt, i + 1, 0);
    }
    memset(lacam->buckets, 0, LACAM_BUCKETS * sizeof *lacam->buckets);
    lacam->count = count;
    lacam->pinned_count = pinned_count;
    lacam->node_count = 1;
    lacam->top = lacam->rally_steps = lacam->rally = 0;
    lacam->spent = 0;
    for (uint32_t i = 0; i < count; i++) {
        lacam->guides[i] = pawns[i].guide;
        lacam->pibt.pawns[i + 1].goal = pawns[i].goal;
        lacam->pibt.pawns[i + 1].gait = pawns[i].gait;
        order_of_node(lacam, 0)[i] = (uint8_t)i;
        twi_vertices_of_node(lacam, 1)[i] = pawns[i].now;
    }
    lacam->current = find_or_add_node(lacam, 0);
}

// Counts a pawn's choices, staying first, up to `most`. Writes where the last of those leads.
static uint32_t count_choices(const twi_pibt *pibt, uint32_t pawn, uint32_t most, uint32_t *last) {
    uint32_t count = 1;
    *last = pibt->pawns[pawn].now;
    twi_zones *zones = &pibt->pawns[pawn].gait->zones;
    TWI_FOR_EDGES(edge, zones->graph, pibt->pawns[pawn].now) {
        if (count == most) {
            break;
        }
        if (!twi_is_way_lost(zones, &edge, pibt->pawns[pawn].goal)) {
            *last = edge.to;
            count++;
        }
    }
    return count;
}

// Forces the steps that the node's counters stand for, and counts on. False if they clash.
static bool force_next_choice(twi_lacam *lacam, twi_lacam_node *node, const uint8_t *order) {
    twi_pibt *pibt = &lacam->pibt;
    bool is_possible = true;
    for (uint32_t pawn = lacam->count - lacam->pinned_count + 1; pawn <= lacam->count; pawn++) {
        twi_pibt_force(pibt, pawn, pibt->pawns[pawn].now);
    }
    uint32_t rest = node->choice;
    bool is_last = true;
    for (uint32_t i = 0; i < node->depth; i++) {
        uint32_t vertex = 0;
        uint32_t count = count_choices(pibt, order[i] + 1, UINT32_MAX, &vertex);
        count_choices(pibt, order[i] + 1, rest % count + 1, &vertex);
        is_possible = is_possible && twi_pibt_force(pibt, order[i] + 1, vertex);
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
static void choose_rally(twi_lacam *lacam) {
    tw_random *random = &lacam->pibt.random;
    if (lacam->rally_steps > 0) {
        lacam->rally_steps--;
    } else if (lacam->node_count > NODES_BEFORE_RALLY && tw_random_below(random, RALLY_ODDS) == 0) {
        lacam->rally = tw_random_below(random, lacam->count);
        lacam->rally_steps = 1 + tw_random_below(random, LONGEST_RALLY);
    }
}

static void try_joint_step(twi_lacam *lacam) {
    choose_rally(lacam);
    twi_pibt *pibt = &lacam->pibt;
    const uint8_t *order = order_of_node(lacam, lacam->current);
    for (uint32_t i = 0; i < lacam->count; i++) {
        twi_pibt_put(pibt, i + 1, twi_vertices_of_node(lacam, lacam->current)[i]);
        pibt->pawns[i + 1].guide = lacam->guides[lacam->rally_steps > 0 ? lacam->rally : i];
    }
    bool is_possible = force_next_choice(lacam, &lacam->nodes[lacam->current], order);
    for (uint32_t i = 0; is_possible && i < lacam->count - lacam->pinned_count; i++) {
        twi_pibt_decide(pibt, order[i] + 1);
    }
    for (uint32_t i = 0; i < lacam->count; i++) {
        twi_vertices_of_node(lacam, lacam->node_count)[i] = pibt->pawns[i + 1].next;
        twi_pibt_undo(pibt, i + 1);
    }
    if (is_possible) {
        lacam->current = find_or_add_node(lacam, lacam->current);
    }
}

static bool is_node_spent(const twi_lacam *lacam, uint32_t node) {
    return lacam->nodes[node].depth > lacam->count - lacam->pinned_count;
}

static void turn_into_plan(twi_lacam *lacam) {
    uint32_t next = 0;
    for (uint32_t node = lacam->current; node;) {
        uint32_t parent = lacam->nodes[node].parent;
        lacam->nodes[node].parent = next;
        next = node;
        node = parent;
    }
    lacam->current = next;
}

tw_status twi_lacam_search(twi_lacam *lacam, uint64_t budget) {
    for (uint64_t start = lacam->spent; lacam->spent - start < budget;) {
        // If any pawn is away from home, the first in order is.
        if (is_home_at(lacam, twi_vertices_of_node(lacam, lacam->current),
                       *order_of_node(lacam, lacam->current))) {
            turn_into_plan(lacam);
            return TW_OK;
        }
        while (lacam->top && is_node_spent(lacam, lacam->top)) {
            lacam->top = lacam->nodes[lacam->top].below;
        }
        if (!lacam->top) {
            return TW_UNREACHABLE;
        }
        if (lacam->spent > LACAM_WORK || lacam->node_count == TWI_LACAM_NODES ||
            (lacam->node_count + 1) * lacam->count > TWI_LACAM_VERTICES) {
            return TW_TOO_LARGE;
        }
        lacam->current = is_node_spent(lacam, lacam->current) ? lacam->top : lacam->current;
        try_joint_step(lacam);
        lacam->spent += lacam->count;
    }
    return TW_OUT_OF_BUDGET;
}

static bool is_one_joint_step(const twi_lacam *lacam, const uint32_t *from, const uint32_t *to) {
    for (uint32_t i = 0; i < lacam->count; i++) {
        const twi_graph *graph = &lacam->pibt.pawns[i + 1].gait->graph;
        if (to[i] != from[i] && !twi_has_edge(graph, from[i], to[i])) {
            return false;
        }
        for (uint32_t k = 0; k < i; k++) {
            if ((to[i] == from[k] && to[k] == from[i]) ||
                twi_moves_cross(graph, from[i], to[i], from[k], to[k])) {
                return false;
            }
        }
    }
    return true;
}

// A search in depth wanders, so this skips to the last node that is one step away.
uint32_t twi_lacam_next(const twi_lacam *lacam) {
    const uint32_t *from = twi_vertices_of_node(lacam, lacam->current);
    uint32_t best = lacam->nodes[lacam->current].parent;
    for (uint32_t node = best; node; node = lacam->nodes[node].parent) {
        best = is_one_joint_step(lacam, from, twi_vertices_of_node(lacam, node)) ? node : best;
    }
    return best;
}
