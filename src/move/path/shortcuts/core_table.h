// The core of the hierarchy is the highest subgoals of a prepared map. A table holds the distance
// between every two of them, so a search stops climbing when it gets there.
#ifndef TILEWIT_MOVE_PATH_SHORTCUTS_CORE_TABLE_H
#define TILEWIT_MOVE_PATH_SHORTCUTS_CORE_TABLE_H

#include "move/path/shortcuts/shortcuts.h"

enum {
    TWI_LARGEST_CORE = 2000,
    TWI_MOST_ENTRANCES = 511,
};

// Given the edges, and room for a table of `core_size`.
void twi_fill_core_table(twi_shortcuts *shortcuts);

// The edge by which a cheapest way from a subgoal of the core to a higher one begins.
uint32_t twi_first_core_edge(const twi_shortcuts *shortcuts, uint32_t low, uint32_t high);

// A subgoal at which the climb from one end of a query enters the core.
typedef struct twi_entrance {
    uint32_t row; // its rank, less the core's base
    uint32_t cost, node;
    uint32_t least_total; // of a way through it
} twi_entrance;

typedef struct twi_entrances {
    uint32_t count;
    twi_entrance at[TWI_MOST_ENTRANCES + 1];
} twi_entrances;

// The best way known: its cost, and the nodes where the climbs from its two ends stop.
typedef struct twi_meeting {
    uint64_t total;
    uint32_t nodes[2];
} twi_meeting;

// Improves `best` to the cheapest way in by one end's entrances and out by the other's.
void twi_cross_core(const twi_shortcuts *shortcuts, twi_entrances entrances[2], twi_meeting *best);

#endif
