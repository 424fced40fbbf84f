// Subgoals (Uras, Koenig and Hernández) are the open cells at the outer corners of walls. Some
// cheapest way between any two cells bends only at subgoals, and between two bends it crosses a
// parallelogram of plain cells: open ones that are not subgoals.
#ifndef TILEWIT_MOVE_PATH_SUBGOALS_H
#define TILEWIT_MOVE_PATH_SUBGOALS_H

#include "move/path/hierarchy.h"
#include "world/terrain.h"

// Makes `graph`, with a vertex for each subgoal and an arc across each such parallelogram. Writes
// each subgoal's vertex into `vertices`, by cell. The graph's status tells of any failure.
void twi_join_subgoals(const twi_terrain *terrain, const tw_allocator *allocator,
                       uint32_t *vertices, twi_hierarchy *graph);

#endif
