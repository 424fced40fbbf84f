// From a state to what an agent sees, and from what it has seen back to a likely state.
#ifndef POMMERMAN_OBSERVATION_H
#define POMMERMAN_OBSERVATION_H

#include "engine.h"

// An entry of one of an observation's grids.
#define POM_AT(grid, cell) ((grid)[(cell) / POM_SIDE][(cell) % POM_SIDE])

void pom_observe(const pom_state *state, uint32_t id, tw_pommerman_observation *seen);

// TW_BAD_INPUT names the field.
tw_status pom_check_observation(const tw_pommerman_observation *seen, tw_error *error);

// All zeros before a game.
typedef struct pom_memory {
    pom_state state;                // with no hidden items, and the others' figures as inferred
    uint8_t capacities[POM_AGENTS]; // the bombs of each agent, in hand or out
    uint8_t me, has_seen;
} pom_memory;

void pom_remember(pom_memory *memory, const tw_pommerman_observation *seen);

#endif
