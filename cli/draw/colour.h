// Colours, as 0xRRGGBB, and the rules for them that text and PNG pictures share.
#ifndef CLI_COLOUR_H
#define CLI_COLOUR_H

#include "draw/picture.h"

// From `under` at share 0 to `over` at 1.
uint32_t blend(uint32_t under, uint32_t over, double share);

// Black or white, whichever reads better on it.
uint32_t ink_for(uint32_t paper);

// The nearest of a terminal's 256 colours, or of its first 8.
int nearest_of_256(uint32_t colour);
int nearest_of_8(uint32_t colour);

// The colour of a cell before any mark or actor.
uint32_t ground_colour(const picture *shown, size_t index);

// The colour under a mark, once the mark has tinted it.
uint32_t tinted(const picture *shown, const tw_mark *mark, uint32_t under);

bool is_mark_shown(const picture *shown, const tw_mark *mark);

// The mark after this one on its path, or NULL at the end.
const tw_mark *next_on_path(const tw_scene *scene, const tw_mark *mark);

#endif
