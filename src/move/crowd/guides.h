// All the guides of a crowd, by their goals, and the first filling of each.
#ifndef TILEWIT_MOVE_CROWD_GUIDES_H
#define TILEWIT_MOVE_CROWD_GUIDES_H

#include <tilewit/search.h>

#include "move/crowd/scout.h"

typedef struct twi_guides {
    tw_search *search;
    double *field;
    uint32_t *way; // scratch: vertices
    twi_guide **by_goal;
    twi_scout scout;         // runs to its end in one call
    twi_scout slow_scout;    // runs within the budgets of steps
    uint32_t most_for_whole; // on a map with no more cells, no guide holds only routes
} twi_guides;

// `guides` starts as zeros, and is to be destroyed even if this fails.
tw_status twi_guides_create(twi_guides *guides, const tw_grid *grid, const tw_allocator *allocator);
void twi_guides_destroy(twi_guides *guides, const tw_allocator *allocator);

// Adds a user. NULL if memory runs out.
twi_guide *twi_take_guide(twi_guides *guides, const twi_graph *graph, uint32_t goal);
void twi_drop_guide(twi_guides *guides, twi_guide *guide);

// No guide of routes has room for more vertices.
uint32_t twi_most_room_in_guide(const twi_graph *graph);

// Takes the memory that all guides of routes share. False if that runs out.
bool twi_prepare_for_routes(twi_guides *guides, const twi_graph *graph);

// Makes a guide lead from a vertex by a cheapest way, with no budget, and chooses its form for a
// crowd of `member_count`. `start` is 0 if no way leads from there. False if memory runs out.
bool twi_extend_guide(twi_guides *guides, twi_guide *guide, uint32_t start, uint32_t member_count);

// Packs a stale guide again, or gives it another form if steps now differ; routes
// are then still to be found. Takes what it spends from `budget`. False if memory runs out.
bool twi_renew_packed_guide(twi_guides *guides, twi_guide *guide, uint64_t *budget);

// Goes on with the slow scout, and covers what it finds, with no allocation.
void twi_scout_within(twi_guides *guides, uint64_t *budget);

// Whether more than one member has this guide's goal.
TWI_INLINE bool twi_is_goal_shared(const twi_guides *guides, const twi_guide *guide) {
    return guide->users > 1 || guides->by_goal[guide->goal]->next;
}

#endif
