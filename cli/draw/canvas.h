// A picture as coloured characters. A cell is two columns wide, which makes it square.
#ifndef CLI_CANVAS_H
#define CLI_CANVAS_H

#include "draw/picture.h"

typedef struct character {
    char text[5]; // UTF-8; empty in the second column of a wide character
    bool is_cursor;
    uint32_t ink, paper;
} character;

typedef struct canvas {
    tw_cell origin;        // the picture's cell at the top left
    int32_t width, height; // in the canvas's own cells, none of them past the picture
    int32_t shrink;        // how many of the picture's cells lie along the side of one of those
    bool is_ascii;
    character *characters; // row by row
} canvas;

// Allocates the characters, to be freed, and paints them.
void paint_canvas(canvas *sheet, const picture *shown);

// The two characters of a cell of the picture, or NULL if it is off the canvas.
character *characters_at(const canvas *sheet, tw_cell cell);

#endif
