// What the files of Battleship's command line share.
#ifndef CLI_BATTLESHIP_H
#define CLI_BATTLESHIP_H

#include "hooks.h"
#include "support/positions.h"

#include <tilewit/battleship.h>

extern const game_hooks battleship_hooks;

// A position and the room for its parts. The names point into the JSON, or into `classic`.
typedef struct paper_game {
    tw_battleship_position position;
    tw_rules *classic; // to be destroyed
    tw_fleet fleet;
    const char *names[TW_FLEET_MAX_SHIPS];
    tw_shot shots[TW_FLEET_MAX_CELLS];
} paper_game;

// position.c. Without `asked`, the classic game before any shot. `classic` is made even if
// the position is refused.
tw_status read_paper_game(const position *asked, paper_game *game);

// board.c: the shots, and the chance of a ship in each other cell. `chances` and `best` may be
// NULL.
void print_paper_board(const tw_battleship_position *game, const double *chances,
                       const tw_cell *best);

// advise.c
tw_status advise_battleship(const arguments *given, problem *trouble);

// layouts.c
typedef struct layout_list {
    tw_berth *berths; // for tw_release
    size_t count;
} layout_list;

layout_list load_layouts(const tw_fleet *fleet, const char *path);
void train_battleship(const arguments *given);
// Fails unless the file can take one more layout of this fleet; it need not exist yet.
void check_layout_file(const tw_fleet *fleet, const char *path);
void append_layout(const tw_fleet *fleet, const tw_berth *layout, const char *path);

#endif
