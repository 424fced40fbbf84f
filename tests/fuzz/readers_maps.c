// Tiled and LDtk files, and saved selectors.
#include "fuzz/readers.h"

#include <stdio.h>
#include <string.h>

#include <tilewit/map_parts.h>

static const char *load_linked(void *context, const char *path, size_t *length) {
    const tw_text *linked = context;
    (void)path;
    *length = linked->length;
    return linked->start;
}

static tw_map *read_map_text(trial *run, tw_text text) {
    tw_text linked = {0};
    size_t mark = strlen(LINKED_FILE);
    for (size_t i = 0; i + mark <= text.length; i++) {
        if (text.start[i] == '\n' && memcmp(text.start + i, LINKED_FILE, mark) == 0) {
            linked = (tw_text){text.start + i + mark, text.length - i - mark};
            text.length = i;
        }
    }
    tw_map_source source = {TW_SIZED(tw_map_source), .text = text.start, .length = text.length,
                            .load = load_linked, .context = &linked};
    tw_map *map = NULL;
    tw_error error = {0};
    note_reading(run, tw_map_read(&source, run->allocator, &map, &error), &error);
    return map;
}

static void select_level(trial *run, const tw_map *map, tw_text selectors) {
    tw_level *level = NULL;
    tw_map_frame frame = {TW_SIZED(tw_map_frame)};
    tw_error error = {0};
    tw_status status =
        tw_map_select(map, selectors.start, selectors.length, &level, &frame, &error);
    if (note_reading(run, status, &error) && tw_map_object_at(map, 0)) {
        tw_cell cell = {0};
        uint32_t count = 0;
        tw_map_places(map, &frame, tw_map_object_at(map, 0)->name, &cell, 1, &count, NULL);
        const tw_map_tiling *tiling = tw_map_tiling_of(map);
        tw_cell_at_pixel_with(&frame, tiling, tw_centre_of_cell_with(&frame, tiling, cell));
    }
    tw_level_destroy(level);
}

void try_map(trial *run) {
    tw_map *map = read_map_text(run, run->input);
    if (!map) {
        return;
    }
    for (uint32_t i = 0; i < 16 && tw_map_term_at(map, i); i++) {
        char line[1100];
        snprintf(line, sizeof line, "%s %s", i % 4 ? "wall" : "enemy",
                 tw_map_term_at(map, i)->selector);
        select_level(run, map, (tw_text){line, strlen(line)});
    }
    for (uint32_t i = 0; tw_map_layer_at(map, i); i++) {
        const tw_map_layer *layer = tw_map_layer_at(map, i);
        for (uint32_t k = 0; k < layer->tile_count && k < 64; k++) {
            tw_map_art art = {TW_SIZED(tw_map_art)};
            note(run, tw_map_art_of(map, layer->tiles[k].id, &art));
        }
    }
    tw_map_destroy(map);
}

void try_selectors(trial *run) {
    static const char yard[] =
        "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' name='ground' tilecount='4'><tile id='1' class='Mud'><properties>"
        "<property name='depth' value='2'/></properties></tile></tileset>"
        "<layer name='Stone walls' width='3' height='2'><data encoding='csv'>1,0,2,0,3,0</data>"
        "</layer><objectgroup name='People'><object name='spawn' x='9' y='1'/>"
        "<object class='Guard' x='1' y='9' width='6' height='6'/></objectgroup></map>";
    tw_map *map = read_map_text(run, (tw_text){yard, sizeof yard - 1});
    if (map) {
        select_level(run, map, run->input);
    }
    tw_map_destroy(map);
}
