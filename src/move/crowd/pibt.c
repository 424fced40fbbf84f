#include "move/crowd/pibt.h"

enum {
    LONGEST_CORRIDOR = 1024 // looked along; a stale guide may lead round a ring for ever
};

// A pawn ranks its choices by these keys, the least first. Below them are eight bits of luck.
enum {
    KEY_OCCUPIED = 1 << 8,
    KEY_IN_THE_WAY = 1 << 9, // of its pusher
    KEY_UPHILL = 1 << 10,    // with 6 or 8 moves, where a step may also lead sideways
    KEY_SLANTING = 1 << 11,  // with 8 moves: nearer, though not by a cheapest way
    KEY_STAYING = 1 << 12,   // after the steps downhill
    KEY_ASIDE = 2 << 12,
    KEY_ASIDE_BY_LINK = 3 << 12,
    KEY_LAST_RESORT = 4 << 12, // staying in a wall, or a link with no way back
};

bool twi_pibt_create(twi_pibt *pibt, const tw_allocator *allocator, uint32_t capacity,
                     uint32_t vertex_count) {
    pibt->pawns = tw_allocate(allocator, capacity + 1, sizeof *pibt->pawns);
    pibt->pushes = tw_allocate(allocator, capacity, sizeof *pibt->pushes);
    pibt->claims = tw_allocate(allocator, vertex_count, sizeof *pibt->claims);
    return pibt->pawns && pibt->pushes && pibt->claims;
}

void twi_pibt_destroy(twi_pibt *pibt, const tw_allocator *allocator) {
    tw_release(allocator, pibt->pawns);
    tw_release(allocator, pibt->pushes);
    tw_release(allocator, pibt->claims);
}

TWI_INLINE const twi_graph *graph_of_pawn(const twi_pibt *pibt, uint32_t pawn) {
    return &pibt->pawns[pawn].gait->graph;
}

bool twi_moves_cross(const twi_graph *graph, uint32_t from, uint32_t to, uint32_t other_from,
                     uint32_t other_to) {
    const uint32_t *sides = twi_sides_of(graph, from);
    for (uint32_t corner = 0; graph->has_diagonals && corner < 4; corner++) {
        // The sides are north, west, east and south, and the corners go row by row.
        uint32_t a = sides[corner < 2 ? 0 : 3];
        uint32_t b = sides[1 + corner % 2];
        if (sides[4 + corner] == to &&
            ((other_from == a && other_to == b) || (other_from == b && other_to == a))) {
            return true;
        }
    }
    return false;
}

static bool crosses_another(const twi_pibt *pibt, uint32_t pawn, uint32_t vertex) {
    const twi_graph *graph = graph_of_pawn(pibt, pawn);
    uint32_t now = pibt->pawns[pawn].now;
    for (uint32_t side = 0; side < 4 && vertex != now; side++) {
        uint32_t holder = pibt->claims[twi_sides_of(graph, now)[side]].now;
        const twi_pawn *other = &pibt->pawns[holder];
        if (holder != pawn && other->next && other->next != other->now &&
            other->gait->graph.has_diagonals &&
            twi_moves_cross(graph, now, vertex, other->now, other->next)) {
            return true;
        }
    }
    return false;
}

static bool can_claim(const twi_pibt *pibt, uint32_t pawn, uint32_t vertex) {
    twi_claim claim = pibt->claims[vertex];
    return !claim.next && pibt->pawns[claim.now].next != pibt->pawns[pawn].now &&
           !(graph_of_pawn(pibt, pawn)->has_diagonals && crosses_another(pibt, pawn, vertex));
}

static void claim_vertex(twi_pibt *pibt, uint32_t pawn, uint32_t vertex) {
    pibt->claims[vertex].next = pawn;
    pibt->pawns[pawn].next = vertex;
}

bool twi_may_step(const twi_pibt *pibt, uint32_t pawn, uint32_t vertex) {
    const twi_pawn *own = &pibt->pawns[pawn];
    TWI_FOR_EDGES(edge, &own->gait->graph, own->now) {
        if (edge.to == vertex) {
            return !twi_is_way_lost(&own->gait->zones, &edge, own->goal);
        }
    }
    return false;
}

bool twi_pibt_force(twi_pibt *pibt, uint32_t pawn, uint32_t vertex) {
    bool is_free = can_claim(pibt, pawn, vertex);
    if (is_free) {
        claim_vertex(pibt, pawn, vertex);
    }
    return is_free;
}

typedef struct corridor_walk {
    const twi_graph *graph;
    uint32_t from, to;
} corridor_walk;

TWI_INLINE bool wants_step(const twi_pibt *pibt, uint32_t pawn, uint32_t from, uint32_t to) {
    return twi_leads_downhill(pibt->pawns[pawn].guide, from, to);
}

static bool is_niche(const twi_graph *graph, uint32_t vertex) {
    uint32_t way_out = 0;
    TWI_FOR_EDGES(edge, graph, vertex) {
        if (way_out && edge.to != way_out) {
            return false;
        }
        way_out = edge.to;
    }
    return true;
}

// Returns how many ways lead on, up to 2, and takes the next step if there is just one. A niche
// that is the goal of whoever stands in it is no way.
static uint32_t walk_along(const twi_pibt *pibt, corridor_walk *walk) {
    uint32_t way = 0;
    TWI_FOR_EDGES(edge, walk->graph, walk->to) {
        const twi_guide *guide = pibt->pawns[pibt->claims[edge.to].now].guide;
        if (edge.to == walk->from || edge.to == way ||
            (guide && guide->goal == edge.to && is_niche(walk->graph, edge.to))) {
            continue;
        }
        if (way) {
            return 2;
        }
        way = edge.to;
    }
    *walk = way ? (corridor_walk){walk->graph, walk->to, way} : *walk;
    return way != 0;
}

// Whether pushing `ahead` along the corridor would leave the two in the wrong order.
static bool must_change_places(const twi_pibt *pibt, uint32_t behind, uint32_t ahead,
                               corridor_walk walk) {
    const twi_guide *guide = pibt->pawns[behind].guide;
    // On open ground the answer needs no look into a guide, which is slower than this.
    corridor_walk first = walk;
    if (!(guide && guide->goal == walk.from) && walk_along(pibt, &first) > 1) {
        return false;
    }
    uint32_t ways = 1;
    for (uint32_t length = 0; ways == 1 && wants_step(pibt, behind, walk.from, walk.to); length++) {
        ways = length < LONGEST_CORRIDOR ? walk_along(pibt, &walk) : 2;
    }
    if (ways > 1 || !pibt->pawns[ahead].guide) {
        return ways == 0;
    }
    return (ways == 0 || (guide && guide->goal == walk.from)) &&
           wants_step(pibt, ahead, walk.to, walk.from);
}

static bool has_junction_behind(const twi_pibt *pibt, corridor_walk forward) {
    corridor_walk walk = {forward.graph, forward.to, forward.from};
    uint32_t ways = twi_has_edge(walk.graph, walk.from, walk.to);
    for (uint32_t length = 0; ways == 1 && length < LONGEST_CORRIDOR; length++) {
        ways = walk_along(pibt, &walk);
    }
    return ways > 1;
}

// The pawn that this one must let by before it takes its best step (the swap of Okumura's
// LaCAM*): the one that it faces, or one that would follow it into a corridor.
static uint32_t find_partner(const twi_pibt *pibt, uint32_t pawn, corridor_walk best) {
    uint32_t facing = pibt->claims[best.to].now;
    if (facing && !pibt->pawns[facing].next && must_change_places(pibt, pawn, facing, best)) {
        return has_junction_behind(pibt, best) ? facing : 0;
    }
    TWI_FOR_EDGES(edge, best.graph, best.from) {
        uint32_t other = pibt->claims[edge.to].now;
        if (other && edge.to != best.to && must_change_places(pibt, other, pawn, best) &&
            (edge.exit != TWI_BY_LINK || twi_has_edge(best.graph, edge.to, best.from))) {
            return has_junction_behind(pibt, best) ? other : 0;
        }
    }
    return 0;
}

// A pawn's best choices in order, each a key, an exit to break ties, and a vertex in the low half.
typedef struct choice_ranking {
    uint64_t choices[TWI_MOST_CHOICES + 1];
    size_t count;
} choice_ranking;

TWI_INLINE void offer_choice(choice_ranking *ranking, uint32_t key, int32_t exit, uint32_t vertex) {
    uint64_t choice = (uint64_t)(key << 4 | (uint32_t)exit) << 32 | vertex;
    size_t place = ranking->count++;
    for (; place > 0 && ranking->choices[place - 1] > choice; place--) {
        ranking->choices[place] = ranking->choices[place - 1];
    }
    ranking->choices[place] = choice;
}

static bool is_among_choices(const choice_ranking *ranking, uint32_t vertex) {
    bool is_found = false;
    for (size_t i = 0; i < ranking->count; i++) {
        is_found |= (uint32_t)ranking->choices[i] == vertex;
    }
    return is_found;
}

TWI_INLINE bool is_spared(const twi_pibt *pibt, uint32_t pawn) {
    return pibt->spared_goal && pibt->pawns[pawn].rests_for == pibt->spared_goal;
}

// A link aside takes up none of the few choices if it is sure to fail, or leads where another does.
static void offer_link_choices(twi_pibt *pibt, choice_ranking *ranking, const twi_pawn *pawn,
                               uint32_t downhill, uint32_t in_the_way) {
    twi_zones *zones = &pawn->gait->zones;
    TWI_FOR_EDGES(edge, zones->graph, pawn->now) {
        twi_claim claim = pibt->claims[edge.to];
        if (edge.exit != TWI_BY_LINK || is_spared(pibt, claim.now) ||
            twi_is_way_lost(zones, &edge, pawn->goal)) {
            continue;
        }
        uint32_t key = (edge.to == in_the_way ? KEY_IN_THE_WAY : 0) |
                       (claim.now ? KEY_OCCUPIED : 0) | (tw_random_bits(&pibt->random) & 0xFF);
        if (edge.to == downhill && pibt->pawns[claim.now].rests_for != pawn->goal) {
            offer_choice(ranking, key, TWI_BY_LINK, edge.to);
            downhill = 0;
        } else if (!claim.next && !is_among_choices(ranking, edge.to)) {
            bool is_final = twi_is_way_lost(zones, &edge, pawn->now);
            key |= is_final ? KEY_LAST_RESORT : KEY_ASIDE_BY_LINK;
            offer_choice(ranking, key, TWI_BY_LINK, edge.to);
        }
        ranking->count -= ranking->count > TWI_MOST_CHOICES;
    }
}

// With 6 or 8 moves. `cost` is that of the way from `from`.
static uint32_t key_of_step_aside(const twi_guide *guide, uint32_t from, uint32_t to, uint32_t cost,
                                  bool may_press) {
    if (guide->packing.bits) {
        return KEY_ASIDE |
               (twi_packed_rise(&guide->packing, guide->graph, from, to) > 0 ? KEY_UPHILL : 0);
    }
    uint32_t after = twi_guide_cost(guide, to);
    bool is_slanting = may_press && guide->graph->has_diagonals && after < cost;
    return is_slanting ? KEY_SLANTING : KEY_ASIDE | (after > cost ? KEY_UPHILL : 0);
}

// With no guide, it only makes way.
static void rank_choices(twi_pibt *pibt, twi_push *push, const twi_guide *guide, uint32_t pusher) {
    const twi_graph *graph = graph_of_pawn(pibt, push->pawn);
    uint64_t luck = tw_random_bits(&pibt->random);
    uint32_t now = pibt->pawns[push->pawn].now;
    twi_downhill downhill = twi_downhill_at(guide, now);
    twi_downhill in_the_way = twi_downhill_at(pibt->pawns[pusher].guide, now);
    choice_ranking ranking;
    ranking.count = 0;
    offer_choice(&ranking, graph->facts[now].cost ? KEY_STAYING : KEY_LAST_RESORT, 0, now);
    const uint32_t *sides = twi_sides_of(graph, now);
    for (uint32_t rest = twi_side_exits(graph, now); rest; rest &= rest - 1) {
        int32_t side = twi_lowest_bit(rest);
        uint32_t holder = pibt->claims[sides[side]].now;
        if (holder && is_spared(pibt, holder)) {
            continue;
        }
        bool may_press = guide && (!holder || pibt->pawns[holder].rests_for != guide->goal);
        uint32_t key = may_press && downhill.exits >> side & 1 ? 0 : KEY_ASIDE;
        if (key && guide && graph->side_count > 4) {
            key = key_of_step_aside(guide, now, sides[side], downhill.cost, may_press);
        }
        key |= (in_the_way.exits >> side & 1) * KEY_IN_THE_WAY | (holder ? KEY_OCCUPIED : 0);
        offer_choice(&ranking, key | (luck >> 8 * side & 0xFF), side, sides[side]);
    }
    if (TWI_RARELY(twi_is_linked(graph, now))) {
        offer_link_choices(pibt, &ranking, &pibt->pawns[push->pawn], downhill.link,
                           in_the_way.link);
    }
    for (push->count = 0; push->count < ranking.count; push->count++) {
        push->choices[push->count] = (uint32_t)ranking.choices[push->count];
    }
}

static void begin_push(twi_pibt *pibt, twi_push *push, uint32_t pawn, uint32_t pusher) {
    uint32_t now = pibt->pawns[pawn].now;
    push->pawn = pawn;
    push->tried = 0;
    rank_choices(pibt, push, pibt->pawns[pawn].guide, pusher);
    uint32_t forward = push->choices[0];
    corridor_walk best = {graph_of_pawn(pibt, pawn), now, forward};
    push->partner = forward == now ? 0 : find_partner(pibt, pawn, best);
    if (push->partner && !twi_may_step(pibt, push->partner, now)) {
        push->partner = 0;
    }
    if (push->partner) {
        // It backs away, off the partner's way if it can.
        rank_choices(pibt, push, NULL, push->partner);
        uint32_t kept = 0;
        for (uint32_t i = 0; i < push->count; i++) {
            push->choices[kept] = push->choices[i];
            kept += push->choices[i] != forward && push->choices[i] != now;
        }
        push->choices[kept] = now;
        push->choices[kept + 1] = forward;
        push->count = kept + 2;
    }
}

// Every push of the chain has worked, and each that backs away draws its partner after it.
static void pull_partners(twi_pibt *pibt, const twi_push *last) {
    for (ptrdiff_t i = last - pibt->pushes; i >= 0; i--) {
        const twi_push *push = &pibt->pushes[i];
        if (push->partner && push->tried == 1 && !pibt->pawns[push->partner].next) {
            twi_pibt_force(pibt, push->partner, pibt->pawns[push->pawn].now);
        }
    }
}

static bool push_from(twi_pibt *pibt, uint32_t first, uint32_t pusher) {
    twi_push *push = pibt->pushes;
    begin_push(pibt, push, first, pusher);
    for (;;) {
        if (push->tried == push->count) {
            claim_vertex(pibt, push->pawn, pibt->pawns[push->pawn].now);
            if (push == pibt->pushes) {
                return false;
            }
            push--;
            continue;
        }
        uint32_t vertex = push->choices[push->tried++];
        if (!twi_pibt_force(pibt, push->pawn, vertex)) {
            continue;
        }
        uint32_t pushed = pibt->claims[vertex].now;
        if (!pushed || pibt->pawns[pushed].next) {
            pull_partners(pibt, push);
            return true;
        }
        begin_push(pibt, push + 1, pushed, push->pawn);
        push++;
    }
}

void twi_pibt_decide(twi_pibt *pibt, uint32_t pawn) {
    const twi_pawn *own = &pibt->pawns[pawn];
    if (own->next) {
        return;
    }
    if (twi_is_content(own) && own->gait->graph.facts[own->now].cost) {
        claim_vertex(pibt, pawn, own->now);
    } else {
        pibt->spared_goal = own->guide ? own->guide->goal : 0;
        push_from(pibt, pawn, 0);
    }
}

bool twi_pibt_evict(twi_pibt *pibt, uint32_t forced) {
    uint32_t first = pibt->claims[pibt->pawns[forced].next].now;
    pibt->spared_goal = 0;
    return !first || pibt->pawns[first].next || push_from(pibt, first, forced);
}
