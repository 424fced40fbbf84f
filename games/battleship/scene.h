// How Battleship is drawn: seat 0's waters on the left and seat 1's on the right, each with its
// row letters and column numbers.
#ifndef BATTLESHIP_SCENE_H
#define BATTLESHIP_SCENE_H

#include "state.h"

typedef enum battleship_look {
    BATTLESHIP_LOOK_MARGIN,
    BATTLESHIP_LOOK_WATER,
    BATTLESHIP_LOOK_MISS,
    BATTLESHIP_LOOK_HIT,
    BATTLESHIP_LOOK_SUNK,
    BATTLESHIP_LOOK_SHIP_ACROSS,
    BATTLESHIP_LOOK_SHIP_DOWN,
    BATTLESHIP_LOOK_FITS,
    BATTLESHIP_LOOK_CLASHES,
    BATTLESHIP_LOOK_FIRST_ROW,
    BATTLESHIP_LOOK_FIRST_COLUMN = BATTLESHIP_LOOK_FIRST_ROW + TW_FLEET_MAX_SIDE,
    BATTLESHIP_LOOK_COUNT = BATTLESHIP_LOOK_FIRST_COLUMN + TW_FLEET_MAX_SIDE,
} battleship_look;

extern const tw_look battleship_looks[];
extern const tw_encoding battleship_encoding;
extern const tw_overlay battleship_overlays[];

// The waters of one seat in a scene.
typedef struct battleship_board {
    const tw_fleet *fleet;
    uint32_t seat;
    tw_scene *scene;
} battleship_board;

// From a cell of the board to one of the scene.
tw_cell battleship_in_scene(battleship_board board, tw_cell cell);

// Tints the cells not yet shot, the likeliest most.
void battleship_mark_odds(battleship_board board, const double *chances);
void battleship_mark_aim(battleship_board board, tw_cell target);

void battleship_describe(const void *made, const void *observation, tw_scene *scene);

// input.c
uint32_t battleship_action_for(const void *made, const void *observation, const tw_input *input);
void battleship_preview(const void *made, const void *observation, const tw_input *input,
                        tw_scene *scene);

#endif
