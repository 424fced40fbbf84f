// Where `careful` would like to lay its next bomb.
#ifndef BOMBER_TARGET_H
#define BOMBER_TARGET_H

#include "forecast.h"

typedef struct bomber_survey {
    const bomber_rules *rules;
    const bomber_state *state;
    tw_danger *danger;              // up to date with the state
    const uint32_t *enemy_arrivals; // for the near future
    uint32_t *arrivals;             // scratch space, by cell
} bomber_survey;

// Returns false if no place in reach is both worth a bomb and has a way out.
bool bomber_pick_target(const bomber_survey *survey, tw_cell *target);

#endif
