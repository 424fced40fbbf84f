// Tiled's tilesets, and the classes and properties of their tiles.
#include "reader.h"

#include <stdlib.h>
#include <string.h>

static int32_t pixels(map_reader *reader, const cJSON *node, const char *key, int32_t usual) {
    return (int32_t)twi_whole(reader, node, key, 0, 1 << 20, usual);
}

static void add_fact(map_reader *reader, uint32_t id, const char *selector) {
    TWI_PUSH(reader, reader->map->tile_facts, (map_fact){.selector = selector, .id = id});
}

// An item of a list or, before version 1.2 and in JSON's classes, a field of an object.
static const char *name_of_property(const cJSON *item) {
    return item->string ? item->string : twi_text(item, "name");
}

static const cJSON *value_of_property(const cJSON *item) {
    return item->string ? item : twi_field(item, "value");
}

static void read_property(map_reader *reader, uint32_t id, const char *name, const cJSON *item) {
    const cJSON *value = value_of_property(item);
    if (!value && twi_text_is(item, "type", "bool")) {
        return;
    }
    char number[64] = "";
    if (cJSON_IsBool(value) || cJSON_IsNumber(value)) {
        cJSON_PrintPreallocated((cJSON *)value, number, sizeof number, false);
    }
    const char *text = cJSON_IsString(value) ? cJSON_GetStringValue(value) : number;
    if (strcmp(text, "false") != 0) {
        add_fact(reader, id, twi_keep(reader, "property:%s", name));
    }
    if (*text && !strpbrk(text, "\r\n")) {
        add_fact(reader, id, twi_keep(reader, "property:%s=%s", name, text));
    }
}

// A property that is a class holds the members that were set.
static void read_properties(map_reader *reader, uint32_t id, const cJSON *first) {
    for (const cJSON *item = first; item && !reader->is_failed; item = item->next) {
        const char *name = name_of_property(item);
        const cJSON *value = value_of_property(item);
        read_property(reader, id, name, item);
        for (const cJSON *member = cJSON_IsObject(value) ? value->child
                                                         : twi_first(item, "properties");
             member && !reader->is_failed; member = member->next) {
            read_property(reader, id, twi_keep(reader, "%s.%s", name, name_of_property(member)),
                          member);
        }
    }
}

// Before version 1.2 a tile's number is its key.
static uint32_t id_of_tile(map_reader *reader, const cJSON *tile, uint32_t first_id) {
    long long id = tile->string ? strtoll(tile->string, NULL, 10)
                                : twi_whole(reader, tile, "id", 0, LARGEST_TILE_ID, 0);
    return first_id + (uint32_t)(id & LARGEST_TILE_ID);
}

static void read_tile(map_reader *reader, const cJSON *tile, const tw_map_tileset *set) {
    const char *class_name = twi_text(tile, twi_field(tile, "class") ? "class" : "type");
    tile_note note = {.id = id_of_tile(reader, tile, set->first_id),
                      .class_name = twi_keep(reader, "%s", class_name)};
    note.art.image = twi_keep_path(reader, twi_text(tile, "image"));
    note.art.x = pixels(reader, tile, "x", 0);
    note.art.y = pixels(reader, tile, "y", 0);
    note.art.width = pixels(reader, tile, "width", pixels(reader, tile, "imagewidth", 0));
    note.art.height = pixels(reader, tile, "height", pixels(reader, tile, "imageheight", 0));
    TWI_PUSH(reader, reader->map->notes, note);
    if (*class_name) {
        add_fact(reader, note.id, twi_keep(reader, "class:%s", class_name));
    }
    read_properties(reader, note.id, twi_first(tile, "properties"));
}

static double side_named(const char *alignment, const char *low, const char *high) {
    if (strstr(alignment, low)) {
        return 0;
    }
    return strstr(alignment, high) ? 1 : 0.5;
}

static tw_pixel read_alignment(const cJSON *node, bool is_isometric) {
    const char *name = twi_text(node, "objectalignment");
    if (!*name || strcmp(name, "unspecified") == 0) {
        name = is_isometric ? "bottom" : "bottomleft";
    }
    return (tw_pixel){side_named(name, "left", "right"), side_named(name, "top", "bottom")};
}

static void read_geometry(map_reader *reader, const cJSON *node, tw_map_tileset *set) {
    set->name = twi_keep(reader, "%s", twi_text(node, "name"));
    set->image = twi_keep_path(reader, twi_text(node, "image"));
    set->tile_width = pixels(reader, node, "tilewidth", 0);
    set->tile_height = pixels(reader, node, "tileheight", 0);
    set->margin = pixels(reader, node, "margin", 0);
    set->spacing = pixels(reader, node, "spacing", 0);
    set->offset.x = twi_number(reader, twi_field(node, "tileoffset"), "x", 0);
    set->offset.y = twi_number(reader, twi_field(node, "tileoffset"), "y", 0);
    int32_t room = pixels(reader, node, "imagewidth", 0) - set->margin + set->spacing;
    int32_t fit = room > 0 && set->tile_width ? room / (set->tile_width + set->spacing) : 0;
    set->columns = pixels(reader, node, "columns", fit);
}

static const cJSON *follow_link(map_reader *reader, const cJSON *link, const char *path) {
    const cJSON *node = twi_linked(reader, path);
    if (!node) {
        twi_refuse(reader, link, "cannot read the tileset %s", path);
    } else if (twi_field(node, "orientation") || !twi_field(node, "tilewidth")) {
        twi_refuse(reader, link, "%s is not a tileset", path);
    }
    return node;
}

static void read_tileset(map_reader *reader, const cJSON *node, bool is_isometric) {
    map_tileset set = {.source = twi_keep_path(reader, twi_text(node, "source"))};
    set.shown.first_id = (uint32_t)twi_needed(reader, node, "firstgid", LARGEST_TILE_ID);
    if (*set.source) {
        node = follow_link(reader, node, set.source);
        reader->file = set.source;
    }
    set.alignment = read_alignment(node, is_isometric);
    read_geometry(reader, node, &set.shown);
    TWI_PUSH(reader, reader->map->tilesets, set);
    for (const cJSON *tile = twi_first(node, "tiles"); tile; tile = tile->next) {
        read_tile(reader, tile, &set.shown);
    }
    for (const cJSON *tile = twi_first(node, "tileproperties"); tile; tile = tile->next) {
        read_properties(reader, id_of_tile(reader, tile, set.shown.first_id), tile->child);
    }
    reader->file = NULL;
}

static int compare_tilesets(const void *left, const void *right) {
    return twi_compare_ids(&((const map_tileset *)left)->shown.first_id,
                           &((const map_tileset *)right)->shown.first_id);
}

void twi_read_tilesets(map_reader *reader, const cJSON *root, bool is_isometric) {
    tw_map *map = reader->map;
    for (const cJSON *node = twi_first(root, "tilesets"); node && !reader->is_failed;
         node = node->next) {
        read_tileset(reader, node, is_isometric);
    }
    if (map->tilesets.count) {
        qsort(map->tilesets.items, map->tilesets.count, sizeof(map_tileset), compare_tilesets);
    }
    if (map->notes.count) {
        qsort(map->notes.items, map->notes.count, sizeof(tile_note), twi_compare_ids);
    }
}
