// What the files that paint a canvas share.
#ifndef CLI_CANVAS_PARTS_H
#define CLI_CANVAS_PARTS_H

#include "draw/canvas.h"

// The first of `count` characters along a row of the lettering, or NULL if one is off the canvas.
character *characters_from(const canvas *sheet, tw_cell place, int32_t count);

// Returns the rest of the text.
const char *put_character(character *place, const char *text, uint32_t ink);
void put_pair(character *pair, const char *text, uint32_t ink);

void paint_ways(const canvas *sheet, const picture *shown);

#endif
