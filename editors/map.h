// A map as both readers leave it.
#ifndef EDITORS_MAP_H
#define EDITORS_MAP_H

#include <tilewit/lines.h>
#include <tilewit/map_parts.h>

enum {
    LONGEST_TEXT = 1023, // of a name, a value or a path; the rest is dropped
    LARGEST_TILE_ID = 0x0FFFFFFF,
    FARTHEST_PIXEL = 1 << 30,
};

#define LIST_OF(type)             \
    struct {                      \
        type *items;              \
        uint32_t count, capacity; \
    }

// A selector that holds for a tile, or for a value of one IntGrid layer.
typedef struct map_fact {
    const char *selector;
    uint32_t id;
    uint32_t layer; // for a value
} map_fact;

// What a tileset says of one tile.
typedef struct tile_note {
    uint32_t id;
    const char *class_name;
    tw_map_art art;
} tile_note;

typedef struct map_tileset {
    tw_map_tileset shown;
    const char *source;
    tw_pixel alignment; // where a tile object's position is in it, from 0 to 1
    int64_t uid;
} map_tileset;

typedef struct map_object {
    tw_map_object shown;
    uint32_t first_corner, corner_count; // no corners: it fills its bounding box
    bool is_line;
} map_object;

struct tw_map {
    tw_allocator allocator;
    tw_map_tiling tiling;
    const char *level;
    const char *lost_template; // objects are known only in part without it
    LIST_OF(void *) blocks;
    LIST_OF(const char *) levels;
    LIST_OF(tw_map_layer) layers;
    LIST_OF(map_tileset) tilesets; // by first_id
    LIST_OF(tile_note) notes;      // by id
    LIST_OF(map_fact) tile_facts, value_facts;
    LIST_OF(map_object) objects;
    LIST_OF(tw_pixel) corners;
    LIST_OF(tw_map_term) terms;
};

// NULL if there is none.
const map_tileset *twi_tileset_of(const tw_map *map, uint32_t id);
const tile_note *twi_note_of(const tw_map *map, uint32_t id);

// Compares items that start with a uint32_t, for qsort and bsearch.
int twi_compare_ids(const void *left, const void *right);

bool twi_is_called(const tw_map *map, const tw_map_object *object, const char *name);

#endif
