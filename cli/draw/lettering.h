// Where a scene's cells lie among the characters of a terminal, whose characters are about twice as
// tall as they are wide. Each cell has a pair of them, and may have a few more around it, so that
// the cells keep their shape and there is room for fences.
#ifndef CLI_LETTERING_H
#define CLI_LETTERING_H

#include "draw/shape.h"

typedef struct lettering {
    const tw_scene *scene;
    bool is_plain;       // a pair for each cell, in columns and rows, and nothing else
    tw_point scale;      // characters for each unit of the picture
    tw_point first;      // the centre of a cell whose pair would be at the top left
    tw_cell footprint;   // the columns and rows that a cell fills
    int32_t inset;       // of its pair, from the left of those
    int32_t floor_rows;  // with the empty one between floors
    int32_t pairs, rows; // of the whole
} lettering;

lettering plain_lettering(const tw_scene *scene);

// Cells are larger with fences, or if `is_roomy`.
lettering shaped_lettering(const tw_scene *scene, bool is_roomy);

// The column and the row of the first character of a cell's pair.
tw_cell place_of_pair(const lettering *letters, tw_cell cell);

#endif
