// One step of many pawns, by priority inheritance with backtracking (PIBT): each takes its best
// free vertex, and whoever stands there must find another or refuse. See Keisuke Okumura, Manao
// Machida, Xavier Défago and Yasumasa Tamura, "Priority Inheritance with Backtracking for Iterative
// Multi-agent Path Finding", 2019.
#ifndef TILEWIT_MOVE_CROWD_PIBT_H
#define TILEWIT_MOVE_CROWD_PIBT_H

#include <tilewit/random.h>

#include "move/crowd/guide.h"
#include "move/crowd/zones.h"

enum {
    TWI_MOST_CHOICES = 10 // that a pawn tries, however many links it has; LaCAM tries them all
};

// Pawn 0 is nobody.
typedef struct twi_pawn {
    const twi_guide *guide;     // NULL if it only makes way
    const twi_guide *rests_for; // those with this guide do not push it
    uint32_t now, next;         // vertices; `next` is 0 until it is decided
    uint32_t goal;              // it takes no link that would cut it off from there; may be 0
} twi_pawn;

typedef struct twi_claim {
    uint32_t now, next; // pawns
} twi_claim;

// A pawn that is trying its choices.
typedef struct twi_push {
    uint32_t pawn, partner; // the partner follows it back to a junction, to change places there
    uint32_t choices[TWI_MOST_CHOICES + 2]; // vertices; backing away may add two
    uint32_t count, tried;
} twi_push;

typedef struct twi_pibt {
    const twi_graph *graph;
    twi_zones *zones;
    twi_pawn *pawns;
    twi_claim *claims; // by vertex
    twi_push *pushes;
    tw_random random;
} twi_pibt;

// `pibt` starts with its graph and zones, and is to be destroyed even if this fails.
bool twi_pibt_create(twi_pibt *pibt, uint32_t capacity);
void twi_pibt_destroy(twi_pibt *pibt);

// Decides a pawn's step beforehand. False if that clashes with one decided earlier.
bool twi_pibt_force(twi_pibt *pibt, uint32_t pawn, uint32_t vertex);

// Decides for an undecided pawn and those that it pushes.
void twi_pibt_decide(twi_pibt *pibt, uint32_t pawn);

// Decides for whoever stands where a forced pawn goes. False if it cannot leave.
bool twi_pibt_evict(twi_pibt *pibt, uint32_t forced);

// Forgets a pawn's decision.
TWI_INLINE void twi_pibt_undo(twi_pibt *pibt, uint32_t pawn) {
    pibt->claims[pibt->pawns[pawn].next].next = 0;
    pibt->pawns[pawn].next = 0;
}

// Moves a pawn, or with vertex 0 takes it off the graph.
TWI_INLINE void twi_pibt_put(twi_pibt *pibt, uint32_t pawn, uint32_t vertex) {
    twi_claim *left = &pibt->claims[pibt->pawns[pawn].now];
    left->now = left->now == pawn ? 0 : left->now;
    pibt->pawns[pawn].now = vertex;
    pibt->claims[vertex].now = vertex ? pawn : 0;
}

TWI_INLINE bool twi_is_content(const twi_pawn *pawn) {
    return !pawn->guide || pawn->guide->goal == pawn->now;
}

#endif
