#include "move/crowd/pibt.h"

#include "world/grid.h"

enum {
    LONGEST_CORRIDOR = 1024, // looked along; a stale guide may lead round a ring for ever
    STAYING = 4,             // as a side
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

// A step from a vertex through one of its sides.
typedef struct corridor_walk {
    uint32_t from, side;
} corridor_walk;

static uint32_t end_of_step(const twi_pibt *pibt, corridor_walk walk) {
    return pibt->graph->vertices[walk.from].sides[walk.side];
}

static bool wants_step(const twi_pibt *pibt, uint32_t pawn, corridor_walk walk) {
    return twi_downhill_sides(pibt->graph, pibt->pawns[pawn].guide, walk.from) >> walk.side & 1;
}

// Returns how many ways lead on, and takes the next step if there is just one. A niche that is
// the goal of whoever stands in it is no way.
static uint32_t walk_on(const twi_pibt *pibt, corridor_walk *walk) {
    corridor_walk next = {end_of_step(pibt, *walk), 0};
    uint32_t ways = 0;
    for (uint32_t side = 0; side < 4; side++) {
        uint32_t vertex = pibt->graph->vertices[next.from].sides[side];
        const twi_guide *guide = pibt->pawns[pibt->claims[vertex].now].guide;
        bool is_home = guide && guide->goal == vertex && pibt->graph->facts[vertex].degree == 1;
        if (vertex && vertex != walk->from && !is_home) {
            ways++;
            next.side = side;
        }
    }
    *walk = ways == 1 ? next : *walk;
    return ways;
}

// Whether pushing `ahead` along the corridor would leave the two in the wrong order.
static bool must_change_places(const twi_pibt *pibt, uint32_t behind, uint32_t ahead,
                               corridor_walk walk) {
    uint32_t ways = 1;
    for (uint32_t length = 0; ways == 1 && wants_step(pibt, behind, walk); length++) {
        ways = length < LONGEST_CORRIDOR ? walk_on(pibt, &walk) : 2;
    }
    if (ways > 1 || !pibt->pawns[ahead].guide) {
        return ways == 0;
    }
    const twi_guide *guide = pibt->pawns[behind].guide;
    return (ways == 0 || (guide && guide->goal == walk.from)) &&
           wants_step(pibt, ahead, (corridor_walk){end_of_step(pibt, walk), 3 - walk.side});
}

static bool has_junction_behind(const twi_pibt *pibt, corridor_walk forward) {
    corridor_walk walk = {end_of_step(pibt, forward), 3 - forward.side};
    uint32_t ways = end_of_step(pibt, walk) ? 1 : 0;
    for (uint32_t length = 0; ways == 1 && length < LONGEST_CORRIDOR; length++) {
        ways = walk_on(pibt, &walk);
    }
    return ways > 1;
}

// The pawn that this one must let by before it takes its best step (the swap of Okumura's
// LaCAM*): the one that it faces, or one that would follow it into a corridor.
static uint32_t find_partner(const twi_pibt *pibt, uint32_t pawn, corridor_walk best) {
    uint32_t target = end_of_step(pibt, best);
    uint32_t facing = pibt->claims[target].now;
    if (facing && !pibt->pawns[facing].next && must_change_places(pibt, pawn, facing, best)) {
        return has_junction_behind(pibt, best) ? facing : 0;
    }
    for (uint32_t side = 0; side < 4; side++) {
        uint32_t other = pibt->claims[pibt->graph->vertices[best.from].sides[side]].now;
        if (other && side != best.side && must_change_places(pibt, other, pawn, best)) {
            return has_junction_behind(pibt, best) ? other : 0;
        }
    }
    return 0;
}

// Ranks its choices: downhill, staying, the rest; then off the pusher's way, free vertices, and
// luck.
static void rank_choices(const twi_pibt *pibt, twi_push *push, uint32_t pusher, uint64_t luck) {
    const twi_graph *graph = pibt->graph;
    const twi_pawn *pawn = &pibt->pawns[push->pawn];
    uint32_t downhill = twi_downhill_sides(graph, pawn->guide, pawn->now);
    uint32_t in_the_way = twi_downhill_sides(graph, pibt->pawns[pusher].guide, pawn->now);
    uint32_t keys[5] = {(graph->facts[pawn->now].cost ? 1U : 3U) << 16 | STAYING};
    push->count = 1;
    for (uint32_t side = 0; side < 4; side++, luck >>= 8) {
        uint32_t vertex = graph->vertices[pawn->now].sides[side];
        if (!vertex) {
            continue;
        }
        bool is_fellow = pibt->pawns[pibt->claims[vertex].now].rests_for == pawn->guide;
        uint32_t key = (uint32_t)(!(downhill >> side & 1) || is_fellow) << 17 |
                       (in_the_way >> side & 1) << 15 |
                       (uint32_t)(pibt->claims[vertex].now != 0) << 14 | (luck & 0xFF) << 3 | side;
        uint32_t place = push->count++;
        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
        }
        keys[place] = key;
    }
    for (uint32_t i = 0; i < push->count; i++) {
        push->choices[i] = keys[i] & 7;
    }
}

static void begin_push(twi_pibt *pibt, twi_push *push, uint32_t pawn, uint32_t pusher) {
    uint32_t now = pibt->pawns[pawn].now;
    *push = (twi_push){.pawn = pawn};
    rank_choices(pibt, push, pusher, tw_random_bits(&pibt->random));
    if (push->choices[0] != STAYING) {
        push->partner = find_partner(pibt, pawn, (corridor_walk){now, push->choices[0]});
    }
    if (push->partner) {
        // It backs away, off the partner's way if it can.
        uint32_t forward = push->choices[0];
        const twi_guide *guide = pibt->pawns[pawn].guide;
        pibt->pawns[pawn].guide = NULL;
        rank_choices(pibt, push, push->partner, tw_random_bits(&pibt->random));
        pibt->pawns[pawn].guide = guide;
        uint32_t kept = 0;
        for (uint32_t i = 0; i < push->count; i++) {
            push->choices[kept] = push->choices[i];
            kept += push->choices[i] != forward && push->choices[i] != STAYING;
        }
        push->choices[kept] = STAYING;
        push->choices[kept + 1] = forward;
    }
    for (uint32_t i = 0; i < push->count; i++) {
        uint32_t side = push->choices[i];
        push->choices[i] = side == STAYING ? now : pibt->graph->vertices[now].sides[side];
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
