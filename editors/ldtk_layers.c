// The layers of one LDtk level.
#include "reader.h"

#include <math.h>
#include <stdio.h>

enum {
    MOST_LDTK_LAYERS = 1024
};

typedef struct layer_source {
    map_reader *reader;
    const cJSON *definitions, *node;
    bool has_rivals; // the level has several IntGrid layers
    tw_map_layer made;
} layer_source;

// The definition, in the list `kind`, whose uid is in the field `key` of `node`.
static const cJSON *definition_of(const layer_source *from, const char *kind, const cJSON *node,
                                  const char *key) {
    double uid = cJSON_GetNumberValue(twi_field(node, key));
    const cJSON *found = twi_first(from->definitions, kind);
    while (found && cJSON_GetNumberValue(twi_field(found, "uid")) != uid) {
        found = found->next;
    }
    return found;
}

static tw_pixel read_pair(map_reader *reader, const cJSON *node, const char *key) {
    const cJSON *x = twi_first(node, key);
    tw_pixel pair = {cJSON_GetNumberValue(x), cJSON_GetNumberValue(x ? x->next : NULL)};
    if (fabs(pair.x) <= FARTHEST_PIXEL && fabs(pair.y) <= FARTHEST_PIXEL) {
        return pair;
    }
    twi_refuse(reader, NULL, "'%s' must be a pair of numbers", key);
    return (tw_pixel){0, 0};
}

static uint32_t first_id_of(const layer_source *from) {
    const tw_map *map = from->reader->map;
    int64_t uid = twi_whole(from->reader, from->node, "__tilesetDefUid", 0, INT32_MAX, -1);
    for (uint32_t i = 0; i < map->tilesets.count; i++) {
        if (map->tilesets.items[i].uid == uid) {
            return map->tilesets.items[i].shown.first_id;
        }
    }
    return 0;
}

static void read_tiles(layer_source *from) {
    map_reader *reader = from->reader;
    const char *key = twi_first(from->node, "gridTiles") ? "gridTiles" : "autoLayerTiles";
    size_t count = (size_t)cJSON_GetArraySize(twi_field(from->node, key));
    tw_map_tile *tiles = twi_keep_block(reader, count, sizeof *tiles);
    uint32_t first_id = first_id_of(from);
    double side = from->made.frame.cell_width;
    from->made.tiles = tiles;
    for (const cJSON *node = twi_first(from->node, key); node && tiles; node = node->next) {
        tw_pixel at = read_pair(reader, node, "px");
        tw_cell cell = tw_cell_at_pixel(&from->made.frame, at);
        uint32_t number = (uint32_t)twi_whole(reader, node, "t", 0, LARGEST_TILE_ID, 0);
        double opacity = fmin(fmax(twi_number(reader, node, "a", 1), 0), 1);
        tiles[from->made.tile_count++] = (tw_map_tile){
            .cell = cell,
            .id = first_id ? first_id + number : 0,
            .flips = (uint8_t)(twi_whole(reader, node, "f", 0, 3, 0) * TW_FLIP_X),
            .transparency = (uint8_t)round(255 * (1 - opacity)),
            .shift_x = (int16_t)(at.x - cell.x * side),
            .shift_y = (int16_t)(at.y - cell.y * side),
        };
    }
}

// Before version 0.9 a value is its place in the list, from 1.
static void name_values(const layer_source *from) {
    map_reader *reader = from->reader;
    const cJSON *definition = definition_of(from, "layers", from->node, "layerDefUid");
    int64_t place = 1;
    for (const cJSON *node = twi_first(definition, "intGridValues"); node; node = node->next) {
        map_fact fact = {.id = (uint32_t)twi_whole(reader, node, "value", 0, UINT32_MAX, place++),
                         .layer = reader->map->layers.count};
        char number[16];
        snprintf(number, sizeof number, "%u", fact.id);
        const char *name = *twi_text(node, "identifier") ? twi_text(node, "identifier") : number;
        fact.selector = twi_keep(reader, "value:%s", name);
        TWI_PUSH(reader, reader->map->value_facts, fact);
        if (from->has_rivals) {
            fact.selector = twi_keep(reader, "value:%s:%s", from->made.name, name);
            TWI_PUSH(reader, reader->map->value_facts, fact);
        }
    }
}

static void read_values(layer_source *from) {
    map_reader *reader = from->reader;
    tw_map_layer *layer = &from->made;
    bool is_listed = !twi_field(from->node, "intGridCsv");
    const cJSON *list = twi_field(from->node, is_listed ? "intGrid" : "intGridCsv");
    int32_t area = layer->width * layer->height;
    int count = cJSON_GetArraySize(list);
    if (!list || (!is_listed && count != area)) {
        twi_refuse(reader, NULL, "'intGridCsv' has %d values for %d cells", count, area);
        return;
    }
    tw_map_tile *values = twi_keep_block(reader, (size_t)count, sizeof *values);
    layer->values = values;
    int32_t index = 0;
    for (const cJSON *item = list->child; item && values; item = item->next, index++) {
        uint32_t value = 0;
        if (is_listed) {
            index = (int32_t)twi_whole(reader, item, "coordId", 0, area - 1, 0);
            value = (uint32_t)(twi_whole(reader, item, "v", -1, INT32_MAX, 0) + 1);
        } else if (twi_is_id(item)) {
            value = (uint32_t)item->valuedouble;
        } else {
            twi_refuse(reader, NULL, "item %d of 'intGridCsv' is not a value", index + 1);
        }
        if (value) {
            values[layer->value_count++] =
                (tw_map_tile){.cell = {index % layer->width, index / layer->width}, .id = value};
        }
    }
}

// Old files have an entity's size and pivot only in its definition.
static void read_entity(const layer_source *from, const cJSON *node) {
    map_reader *reader = from->reader;
    bool is_old = !twi_field(node, "width") || !twi_field(node, "__pivot");
    const cJSON *shape = is_old ? definition_of(from, "entities", node, "defUid") : node;
    tw_pixel size = {twi_number(reader, shape, "width", 0), twi_number(reader, shape, "height", 0)};
    tw_pixel pivot = is_old ? (tw_pixel){twi_number(reader, shape, "pivotX", 0),
                                         twi_number(reader, shape, "pivotY", 0)}
                            : read_pair(reader, node, "__pivot");
    tw_pixel at = read_pair(reader, node, "px");
    tw_map_object entity = {.class_name = "", .layer = reader->map->layers.count};
    entity.name = twi_keep(reader, "%s", twi_text(node, "__identifier"));
    entity.top_left = (tw_pixel){at.x - pivot.x * size.x, at.y - pivot.y * size.y};
    entity.bottom_right = (tw_pixel){entity.top_left.x + size.x, entity.top_left.y + size.y};
    // A pivot at the feet lies on the floor's edge, and belongs to the cell above.
    entity.anchor = (tw_pixel){at.x - (pivot.x == 1 ? 0.5 : 0), at.y - (pivot.y == 1 ? 0.5 : 0)};
    TWI_PUSH(reader, reader->map->objects, (map_object){.shown = entity});
}

static void read_layer(layer_source from) {
    map_reader *reader = from.reader;
    const cJSON *node = from.node;
    tw_map_layer *layer = &from.made;
    *layer = (tw_map_layer){.image = "", .frame = {TW_SIZED(tw_map_frame)}};
    layer->name = reader->layer = twi_keep(reader, "%s", twi_text(node, "__identifier"));
    layer->width = twi_needed(reader, node, "__cWid", TW_MAX_SIDE);
    layer->height = twi_needed(reader, node, "__cHei", TW_MAX_SIDE);
    layer->frame.cell_width = twi_needed(reader, node, "__gridSize", INT16_MAX);
    layer->frame.cell_height = layer->frame.cell_width;
    layer->is_visible = twi_switch(node, "visible", true);
    layer->opacity = twi_number(reader, node, "__opacity", 1);
    layer->offset.x = twi_number(reader, node, "__pxTotalOffsetX", 0);
    layer->offset.y = twi_number(reader, node, "__pxTotalOffsetY", 0);
    if (twi_text_is(node, "__type", "IntGrid")) {
        layer->kind = TW_LAYER_VALUES;
        name_values(&from);
        read_values(&from);
    } else if (twi_text_is(node, "__type", "Entities")) {
        layer->kind = TW_LAYER_OBJECTS;
        for (const cJSON *item = twi_first(node, "entityInstances"); item; item = item->next) {
            read_entity(&from, item);
        }
    }
    read_tiles(&from);
    TWI_PUSH(reader, reader->map->layers, *layer);
    reader->layer = NULL;
}

void twi_read_ldtk_layers(map_reader *reader, const cJSON *definitions, const cJSON *level) {
    const cJSON *nodes[MOST_LDTK_LAYERS];
    int count = 0;
    int grid_count = 0;
    for (const cJSON *node = twi_first(level, "layerInstances"); node; node = node->next) {
        if (count == MOST_LDTK_LAYERS) {
            twi_refuse(reader, NULL, "past the limit of %d layers", MOST_LDTK_LAYERS);
            break;
        }
        nodes[count++] = node;
        grid_count += twi_text_is(node, "__type", "IntGrid");
    }
    // The file lists the front layer first.
    while (count > 0 && !reader->is_failed) {
        read_layer(
            (layer_source){reader, definitions, nodes[--count], .has_rivals = grid_count > 1});
    }
}
