#include "move/crowd/pibt.h"

enum {
    LONGEST_CORRIDOR = 1024 // looked along; a stale guide may lead round a ring for ever
};

// A pawn ranks its choices by these keys, the least first. Below them are eight bits of luck.
enum {
    KEY_OCCUPIED = 1 << 8,
    KEY_IN_THE_WAY = 1 << 9, // of its pusher
    KEY_UPHILL = 1 << 10,    // on hexes, where a step may also lead sideways
    KEY_STAYING = 1 << 12,   // after the steps downhill
    KEY_ASIDE = 2 << 12,
    KEY_ASIDE_BY_LINK = 3 << 12,
    KEY_LAST_RESORT = 4 << 12, // staying in a wall, or a link with no way back
};

bool twi_pibt_create(twi_pibt *pibt, uint32_t capacity) {
    const tw_allocator *allocator = &pibt->graph->allocator;
    size_t room = twi_cell_count(&pibt->graph->grid->terrain) + 1;
    pibt->pawns = tw_allocate(allocator, capacity + 1, sizeof *pibt->pawns);
    pibt->pushes = tw_allocate(allocator, capacity, sizeof *pibt->pushes);
    pibt->claims = tw_allocate(allocator, room, sizeof *pibt->claims);
    return pibt->pawns && pibt->pushes && pibt->claims;
}

void twi_pibt_destroy(twi_pibt *pibt) {
    tw_release(&pibt->graph->allocator, pibt->pawns);
    tw_release(&pibt->graph->allocator, pibt->pushes);
    tw_release(&pibt->graph->allocator, pibt->claims);
}

static bool can_claim(const twi_pibt *pibt, uint32_t pawn, uint32_t vertex) {
    twi_claim claim = pibt->claims[vertex];
    return !claim.next && pibt->pawns[claim.now].next != pibt->pawns[pawn].now;
}

static void claim_vertex(twi_pibt *pibt, uint32_t pawn, uint32_t vertex) {
    pibt->claims[vertex].next = pawn;
    pibt->pawns[pawn].next = vertex;
}

bool twi_pibt_force(twi_pibt *pibt, uint32_t pawn, uint32_t vertex) {
    bool is_free = can_claim(pibt, pawn, vertex);
    if (is_free) {
        claim_vertex(pibt, pawn, vertex);
    }
    return is_free;
}

typedef struct corridor_walk {
    uint32_t from, to;
} corridor_walk;

TWI_INLINE bool wants_step(const twi_pibt *pibt, uint32_t pawn, uint32_t from, uint32_t to) {
    return twi_leads_downhill(pibt->graph, pibt->pawns[pawn].guide, from, to);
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
static uint32_t walk_on(const twi_pibt *pibt, corridor_walk *walk) {
    uint32_t way = 0;
    TWI_FOR_EDGES(edge, pibt->graph, walk->to) {
        const twi_guide *guide = pibt->pawns[pibt->claims[edge.to].now].guide;
        if (edge.to == walk->from || edge.to == way ||
            (guide && guide->goal == edge.to && is_niche(pibt->graph, edge.to))) {
            continue;
        }
        if (way) {
            return 2;
        }
        way = edge.to;
    }
    *walk = way ? (corridor_walk){walk->to, way} : *walk;
    return way != 0;
}

// Whether pushing `ahead` along the corridor would leave the two in the wrong order.
static bool must_change_places(const twi_pibt *pibt, uint32_t behind, uint32_t ahead,
                               corridor_walk walk) {
    uint32_t ways = 1;
    for (uint32_t length = 0; ways == 1 && wants_step(pibt, behind, walk.from, walk.to); length++) {
        ways = length < LONGEST_CORRIDOR ? walk_on(pibt, &walk) : 2;
    }
    if (ways > 1 || !pibt->pawns[ahead].guide) {
        return ways == 0;
    }
    const twi_guide *guide = pibt->pawns[behind].guide;
    return (ways == 0 || (guide && guide->goal == walk.from)) &&
           wants_step(pibt, ahead, walk.to, walk.from);
}

static bool has_junction_behind(const twi_pibt *pibt, corridor_walk forward) {
    corridor_walk walk = {forward.to, forward.from};
    uint32_t ways = twi_has_edge(pibt->graph, walk.from, walk.to);
    for (uint32_t length = 0; ways == 1 && length < LONGEST_CORRIDOR; length++) {
        ways = walk_on(pibt, &walk);
    }
    return ways > 1;
}

// The pawn that this one must let by before it takes its best step (the swap of Okumura's
// LaCAM*): the one that it faces, or one that would follow it into a corridor. The partner has
// edges to this one's vertex and back.
static uint32_t find_partner(const twi_pibt *pibt, uint32_t pawn, corridor_walk best) {
    uint32_t facing = pibt->claims[best.to].now;
    if (facing && !pibt->pawns[facing].next && must_change_places(pibt, pawn, facing, best)) {
        return has_junction_behind(pibt, best) ? facing : 0;
    }
    TWI_FOR_EDGES(edge, pibt->graph, best.from) {
        uint32_t other = pibt->claims[edge.to].now;
        if (other && edge.to != best.to && must_change_places(pibt, other, pawn, best) &&
            (edge.exit != TWI_BY_LINK || twi_has_edge(pibt->graph, edge.to, best.from))) {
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
    uint64_t choice = (uint64_t)(key << 3 | (uint32_t)exit) << 32 | vertex;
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

// A link aside takes up none of the few choices if it is sure to fail, or leads where another does.
static void offer_link_choices(twi_pibt *pibt, choice_ranking *ranking, const twi_pawn *pawn,
                               const twi_guide *guide, uint32_t pusher) {
    uint32_t downhill = twi_downhill_link(guide, pawn->now);
    uint32_t in_the_way = twi_downhill_link(pibt->pawns[pusher].guide, pawn->now);
    TWI_FOR_EDGES(edge, pibt->graph, pawn->now) {
        twi_claim claim = pibt->claims[edge.to];
        if (edge.exit != TWI_BY_LINK || twi_is_way_lost(pibt->zones, &edge, pawn->goal)) {
            continue;
        }
        uint32_t key = (edge.to == in_the_way ? KEY_IN_THE_WAY : 0) |
                       (claim.now ? KEY_OCCUPIED : 0) | (tw_random_bits(&pibt->random) & 0xFF);
        if (edge.to == downhill && pibt->pawns[claim.now].rests_for != guide) {
            offer_choice(ranking, key, TWI_BY_LINK, edge.to);
            downhill = 0;
        } else if (!claim.next && !is_among_choices(ranking, edge.to)) {
            bool is_final = twi_is_way_lost(pibt->zones, &edge, pawn->now);
            key |= is_final ? KEY_LAST_RESORT : KEY_ASIDE_BY_LINK;
            offer_choice(ranking, key, TWI_BY_LINK, edge.to);
        }
        ranking->count -= ranking->count > TWI_MOST_CHOICES;
    }
}

// With no guide, it only makes way.
static void rank_choices(twi_pibt *pibt, twi_push *push, const twi_guide *guide, uint32_t pusher) {
    const twi_graph *graph = pibt->graph;
    uint64_t luck = tw_random_bits(&pibt->random);
    uint32_t now = pibt->pawns[push->pawn].now;
    uint32_t downhill = twi_downhill_exits(graph, guide, now);
    uint32_t in_the_way = twi_downhill_exits(graph, pibt->pawns[pusher].guide, now);
    choice_ranking ranking;
    ranking.count = 0;
    offer_choice(&ranking, graph->facts[now].cost ? KEY_STAYING : KEY_LAST_RESORT, 0, now);
    const uint32_t *sides = twi_sides_of(graph, now);
    bool has_sideways = graph->side_count == TWI_HEX_SIDE_COUNT;
    for (uint32_t rest = graph->facts[now].exits % (1U << TWI_BY_LINK); rest; rest &= rest - 1) {
        int32_t side = twi_lowest_bit(rest);
        uint32_t holder = pibt->claims[sides[side]].now;
        bool is_downhill = downhill >> side & 1 && pibt->pawns[holder].rests_for != guide;
        uint32_t key = (is_downhill ? 0 : KEY_ASIDE) | (in_the_way >> side & 1) * KEY_IN_THE_WAY |
                       (holder ? KEY_OCCUPIED : 0) | (luck >> 8 * side & 0xFF);
        if (has_sideways && !is_downhill && twi_leads_downhill(graph, guide, sides[side], now)) {
            key |= KEY_UPHILL;
        }
        offer_choice(&ranking, key, side, sides[side]);
    }
    if (TWI_RARELY(twi_is_linked(graph, now))) {
        offer_link_choices(pibt, &ranking, &pibt->pawns[push->pawn], guide, pusher);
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
    push->partner = forward == now ? 0 : find_partner(pibt, pawn, (corridor_walk){now, forward});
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
    if (twi_is_content(own) && pibt->graph->facts[own->now].cost) {
        claim_vertex(pibt, pawn, own->now);
    } else {
        push_from(pibt, pawn, 0);
    }
}

bool twi_pibt_evict(twi_pibt *pibt, uint32_t forced) {
    uint32_t first = pibt->claims[pibt->pawns[forced].next].now;
    return !first || pibt->pawns[first].next || push_from(pibt, first, forced);
}
