#include "reader.h"

#include <stdlib.h>
#include <string.h>

bool tw_is_map_file(const char *text, size_t length) {
    tw_lines lines;
    return tw_lines_open(&lines, text, length, NULL) == TW_OK && tw_lines_next(&lines) &&
           (*lines.unread.start == '<' || *lines.unread.start == '{');
}

static void read_map(map_reader *reader) {
    cJSON *root = twi_parse(reader, reader->source.text, reader->source.length);
    if (twi_field(root, "defs") || twi_field(root, "layerInstances")) {
        twi_read_ldtk(reader, root);
    } else if (root) {
        twi_read_tiled(reader, root);
    }
    cJSON_Delete(root);
    if (reader->map->layers.count == 0) {
        twi_refuse(reader, NULL, "the map has no layer");
    }
    if (!reader->is_failed) {
        twi_gather_terms(reader);
    }
}

tw_status tw_map_read(const tw_map_source *source, const tw_allocator *allocator, tw_map **map,
                      tw_error *error) {
    if (map) {
        *map = NULL;
    }
    map_reader reader = {.error = error};
    tw_status status = tw_read_sized(&reader.source, sizeof reader.source, source);
    if (!map || status != TW_OK || !reader.source.text) {
        return status == TW_OK ? TW_BAD_ARGUMENT : status;
    }
    reader.map = tw_allocate(allocator, 1, sizeof *reader.map);
    if (!reader.map) {
        return TW_NO_MEMORY;
    }
    *reader.map = (tw_map){.allocator = allocator ? *allocator : (tw_allocator){0},
                           .tiling = {TW_SIZED(tw_map_tiling)},
                           .level = ""};
    reader.linked = cJSON_CreateObject();
    read_map(&reader);
    cJSON_Delete(reader.linked);
    if (reader.is_failed) {
        tw_map_destroy(reader.map);
        return reader.status;
    }
    *map = reader.map;
    return TW_OK;
}

void tw_map_destroy(tw_map *map) {
    if (!map) {
        return;
    }
    tw_allocator allocator = map->allocator;
    for (uint32_t i = 0; i < map->blocks.count; i++) {
        tw_release(&allocator, map->blocks.items[i]);
    }
    void *const owned[] = {map->blocks.items,
                           map->levels.items,
                           map->layers.items,
                           map->tilesets.items,
                           map->notes.items,
                           map->tile_facts.items,
                           map->value_facts.items,
                           map->objects.items,
                           map->corners.items,
                           map->terms.items,
                           map};
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) {
        tw_release(&allocator, owned[i]);
    }
}

const tw_map_tiling *tw_map_tiling_of(const tw_map *map) {
    return &map->tiling;
}

const char *tw_map_level(const tw_map *map) {
    return map->level;
}

const char *tw_map_level_at(const tw_map *map, uint32_t index) {
    return index < map->levels.count ? map->levels.items[index] : NULL;
}

const tw_map_term *tw_map_term_at(const tw_map *map, uint32_t index) {
    return index < map->terms.count ? &map->terms.items[index] : NULL;
}

const tw_map_layer *tw_map_layer_at(const tw_map *map, uint32_t index) {
    return index < map->layers.count ? &map->layers.items[index] : NULL;
}

const tw_map_tileset *tw_map_tileset_at(const tw_map *map, uint32_t index) {
    return index < map->tilesets.count ? &map->tilesets.items[index].shown : NULL;
}

const tw_map_object *tw_map_object_at(const tw_map *map, uint32_t index) {
    return index < map->objects.count ? &map->objects.items[index].shown : NULL;
}

int twi_compare_ids(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left;
    uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

const map_tileset *twi_tileset_of(const tw_map *map, uint32_t id) {
    uint32_t low = 0;
    for (uint32_t high = map->tilesets.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (map->tilesets.items[middle].shown.first_id <= id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low ? &map->tilesets.items[low - 1] : NULL;
}

const tile_note *twi_note_of(const tw_map *map, uint32_t id) {
    if (map->notes.count == 0) {
        return NULL;
    }
    return bsearch(&id, map->notes.items, map->notes.count, sizeof(tile_note), twi_compare_ids);
}

bool tw_map_art_of(const tw_map *map, uint32_t id, tw_map_art *art) {
    const map_tileset *owner = twi_tileset_of(map, id);
    if (!owner || !art || !TW_HAS_FIELD(art, tw_map_art, offset)) {
        return false;
    }
    const tw_map_tileset *set = &owner->shown;
    const tile_note *note = twi_note_of(map, id);
    tw_map_art found = {.image = ""};
    if (note && *note->art.image) {
        found = note->art;
    } else if (set->columns > 0) {
        int64_t number = id - set->first_id;
        int64_t x = set->margin + number % set->columns * (set->tile_width + set->spacing);
        int64_t y = set->margin + number / set->columns * (set->tile_height + set->spacing);
        found = (tw_map_art){.image = x < FARTHEST_PIXEL && y < FARTHEST_PIXEL ? set->image : "",
                             .x = (int32_t)x,
                             .y = (int32_t)y,
                             .width = set->tile_width,
                             .height = set->tile_height};
    }
    found.offset = set->offset;
    tw_write_sized(art, &found, sizeof found);
    return *found.image != '\0';
}
