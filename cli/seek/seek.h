// The verbs of hide and seek.
#ifndef CLI_SEEK_H
#define CLI_SEEK_H

#include "support/arguments.h"
#include "support/fail.h"
#include "support/json.h"
#include "support/problem.h"

#include <tilewit/planner.h>

enum {
    VIEW_OVERLAY = 1 << 0,
    BELIEF_OVERLAY = 1 << 1,
    PLAN_OVERLAY = 1 << 4,
};

extern const flag advise_seek_flags[], solve_seek_flags[], train_seek_flags[];
tw_status advise_seek(const arguments *given, problem *trouble);
void solve_seek(const arguments *given);
void train_seek(const arguments *given);

static inline void refuse_diagonal_cost(const arguments *given) {
    if (has_flag(given, "diagonal")) {
        fail_usage("--diagonal has no meaning in hide and seek, where nobody steps diagonally");
    }
}

// For each turn, each seeker's cell.
cJSON *json_plan(const tw_cell *cells, uint32_t turns, uint32_t seeker_count);

// The same for people, as a line of letters for each seeker.
void print_plan(const tw_grid *grid, const tw_cell *starts, const tw_cell *cells, uint32_t turns,
                uint32_t seeker_count);

#endif
