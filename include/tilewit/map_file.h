// Maps saved by Tiled and LDtk. Nothing is guessed: selectors say which tiles are walls.
//
//     tw_map_source source = {TW_SIZED(tw_map_source), .text = text, .length = length,
//                             .load = load_beside_map};
//     tw_map_read(&source, NULL, &map, &error);
//
//     const char selectors[] = "wall layer:Walls\n cost 3 class:Mud";
//     tw_map_frame frame = {TW_SIZED(tw_map_frame)};
//     tw_map_select(map, selectors, strlen(selectors), &level, &frame, &error);
//     tw_map_places(map, &frame, "spawn", &start, 1, &count, &error);
//
// map_parts.h gives the layers, the art and the objects. In the library tilewit-editors, which
// needs expat, cJSON, zlib and zstd; while a file is read, those take their memory from malloc.
#ifndef TILEWIT_MAP_FILE_H
#define TILEWIT_MAP_FILE_H

#include <tilewit/level.h>

#ifdef __cplusplus
extern "C" {
#endif

// The first line of selectors that are kept in a file.
#define TW_SELECTORS_HEADER "tilewit selectors 1"

typedef struct tw_map tw_map;

typedef struct tw_map_source {
    uint32_t size;
    uint32_t reserved;
    const char *text; // a .tmx, .tmj, .json or .ldtk file
    size_t length;
    const char *level; // of an LDtk project, as NAME or WORLD/NAME; by default the first

    // Gives the text of a tileset, template or level that the map links to, or NULL. The path is
    // absolute or starts at the map's folder. The text need only last until the next call, or until
    // tw_map_read returns.
    const char *(*load)(void *context, const char *path, size_t *length);
    void *context;
} tw_map_source;

// Whether the text opens as XML or JSON does, and so is not for tw_level_read.
bool tw_is_map_file(const char *text, size_t length);

// Reads a map and the files that it links to. The map keeps no pointer into the source.
tw_status tw_map_read(const tw_map_source *source, const tw_allocator *allocator, tw_map **map,
                      tw_error *error);
void tw_map_destroy(tw_map *map);

// A place in the editor's picture of the map, with y downward.
typedef struct tw_pixel {
    double x, y;
} tw_pixel;

// Where the cells of a level lie in that picture. It can also be filled in by hand.
typedef struct tw_map_frame {
    uint32_t size;
    uint32_t is_isometric;           // cells are diamonds: x runs down to the right, y to the left
    int32_t cell_width, cell_height; // in pixels; 0 means 1
    tw_cell first;                   // the editor's cell that is 0,0, in an infinite map
    tw_pixel origin;                 // the top left, or top, corner of the editor's cell 0,0
} tw_map_frame;

// Makes a level from lines of a role and a selector, such as "ladder value:rope".
//
//     Roles, strongest first: wall, brick, ladder, platform, water, player, enemy, cost 9 to cost 1
//     Selectors: layer:NAME, class:NAME, property:NAME[=VALUE], value:NAME, object:NAME,
//                tile:[TILESET:]N[-M], gid:N[-M], and any of these after not:
//
// The level is the caller's, from the map's allocator. `frame` may be NULL. With TW_OK, the error's
// message is empty, or warns of the first selector that matched no cell.
tw_status tw_map_select(const tw_map *map, const char *selectors, size_t length, tw_level **level,
                        tw_map_frame *frame, tw_error *error);

// The cells of the objects or entities with this name, class or layer, in the file's order. Gives
// TW_TRUNCATED if there are more than `capacity`, and TW_BAD_INPUT if there is none.
tw_status tw_map_places(const tw_map *map, const tw_map_frame *frame, const char *name,
                        tw_cell *cells, uint32_t capacity, uint32_t *count, tw_error *error);

// The cell under a pixel, such as a click. It may be off the level.
tw_cell tw_cell_at_pixel(const tw_map_frame *frame, tw_pixel pixel);

// The pixel in the middle of a cell.
tw_pixel tw_centre_of_cell(const tw_map_frame *frame, tw_cell cell);

#ifdef __cplusplus
}
#endif
#endif
