// One line of selectors, read against a map, and the cells that it marks.
#ifndef EDITORS_SELECTOR_H
#define EDITORS_SELECTOR_H

#include "choice.h"
#include "lattice.h"

typedef enum selector_kind {
    SELECT_LAYER,
    SELECT_VALUE,
    SELECT_CLASS,
    SELECT_PROPERTY,
    SELECT_OBJECT,
    SELECT_TILE,
    SELECT_GID,
} selector_kind;

typedef struct selector {
    tw_text written;
    uint32_t line;
    selector_kind kind;
    char letter;
    bool is_inverted;
    const char *term, *name; // as the map spells them; NULL if it has no such thing
    const char *closest;
    uint32_t least_id, most_id;
} selector;

// Reads the current line.
tw_status twi_read_selector(const tw_map *map, tw_lines *lines, selector *read, tw_error *error);

// A flag for each cell of the level.
typedef struct cell_mask {
    const tw_map_layer *grid;
    cell_lattice lattice;
    uint8_t *cells;
    uint64_t work; // spent on shapes
} cell_mask;

void twi_mark_cell(cell_mask *mask, tw_cell cell);

// False if it would take too long.
bool twi_mark_shape(cell_mask *mask, const tw_map *map, const map_object *object);

#endif
