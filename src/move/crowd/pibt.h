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
    TWI_MOST_CHOICES = 12 // that a pawn tries, however many links it has; LaCAM tries them all
};

// Pawn 0 is nobody.
typedef struct twi_pawn {
    twi_gait *gait;
    const twi_guide *guide; // NULL if it only makes way
    uint32_t now, next;     // vertices; `next` is 0 until it is decided
    uint32_t goal;          // it takes no link that would cut it off from there; may be 0
    uint32_t rests_for;     // those with this goal do not push it; may be 0
    uint32_t delay;         // steps before it can move again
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
    twi_pawn *pawns;
    twi_claim *claims; // by vertex
    twi_push *pushes;
    tw_random random;
    uint32_t spared_goal; // those who rest for it stay out of the present chain of pushes
} twi_pibt;

// `pibt` starts as zeros, and is to be destroyed even if this fails.
bool twi_pibt_create(twi_pibt *pibt, const tw_allocator *allocator, uint32_t capacity,
                     uint32_t vertex_count);
void twi_pibt_destroy(twi_pibt *pibt, const tw_allocator *allocator);

// Whether a move would cross a diagonal step from `other_from` to `other_to` in a square of cells.
bool twi_moves_cross(const twi_graph *graph, uint32_t from, uint32_t to, uint32_t other_from,
                     uint32_t other_to);

// Whether an edge leads there from a pawn's vertex, and does not cut it off from its goal.
bool twi_may_step(const twi_pibt *pibt, uint32_t pawn, uint32_t vertex);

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
