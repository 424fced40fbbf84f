// The verbs of hide and seek.
#ifndef CLI_SEEK_H
#define CLI_SEEK_H

#include "support/arguments.h"
#include "support/json.h"
#include "support/problem.h"

#include <tilewit/planner.h>

enum {
    VIEW_OVERLAY = 1 << 0,
    BELIEF_OVERLAY = 1 << 1,
    PLAN_OVERLAY = 1 << 4,
};

// What read_topology reads, for `solve` and `advise`. Nobody steps diagonally, and a link takes one
// turn whatever it costs.
// clang-format off
#define SEEK_TOPOLOGY_FLAGS                                                                       \
    {"layout", "the shape of the cells (square)", FLAG_CHOICE,                                    \
     .value = "square|hex-odd-r|hex-even-r|hex-odd-q|hex-even-q|"                                 \
              "staggered-odd-r|staggered-even-r|staggered-odd-q|staggered-even-q"},               \
    {"wrap", "join the map's opposite edges", FLAG_CHOICE, .value = "x|y|xy"},                    \
    {"floor-height", "the rows in each floor", FLAG_NUMBER, .least = 1, .most = INT32_MAX},       \
    {"link", "stairs, both ways, which take one turn; may repeat", FLAG_PAIR,                     \
     .value = "X,Y:X,Y[:COST]", .least = 1, .most = UINT16_MAX},                                  \
    {"fence", "a thin wall between two cells that share a side; may repeat", .kind = FLAG_PAIR}
// clang-format on

extern const flag advise_seek_flags[], solve_seek_flags[], train_seek_flags[];
tw_status advise_seek(const arguments *given, problem *trouble);
void solve_seek(const arguments *given);
void train_seek(const arguments *given);

// For each turn, each seeker's cell.
cJSON *json_plan(const tw_cell *cells, uint32_t turns, uint32_t seeker_count);

// The same for people, as a line of letters for each seeker.
void print_plan(const tw_grid *grid, const tw_cell *starts, const tw_cell *cells, uint32_t turns,
                uint32_t seeker_count);

#endif
