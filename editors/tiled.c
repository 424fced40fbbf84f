// A Tiled map and its tree of layers.
#include "lattice.h"
#include "reader.h"

enum {
    DEEPEST_GROUP = 100
};

static void check_kind(map_reader *reader, const cJSON *root) {
    if (twi_text_is(root, "type", "tileset") || twi_text_is(root, "type", "template") ||
        twi_text_is(root, "type", "world")) {
        twi_refuse(reader, root, "this is a Tiled %s; give a map instead", twi_text(root, "type"));
    } else if (!*twi_text(root, "orientation")) {
        twi_refuse(reader, root, "this is neither a Tiled map nor an LDtk project");
    }
}

// What every layer starts from.
static tw_map_layer read_grid(map_reader *reader, const cJSON *root, bool is_infinite) {
    tw_map_layer grid = {
        .is_visible = true, .opacity = 1, .frame = twi_read_orientation(reader, root)};
    if (!is_infinite) {
        grid.width = twi_needed(reader, root, "width", TW_MAX_SIDE);
        grid.height = twi_needed(reader, root, "height", TW_MAX_SIDE);
    }
    return grid;
}

static tw_map_layer inherit(map_reader *reader, const cJSON *node, tw_map_layer layer) {
    layer.name = reader->layer = twi_keep(reader, "%s", twi_text(node, "name"));
    layer.image = twi_keep_path(reader, twi_text(node, "image"));
    layer.is_visible &= twi_switch(node, "visible", true);
    layer.opacity *= twi_number(reader, node, "opacity", 1);
    layer.offset.x += twi_number(reader, node, "offsetx", 0);
    layer.offset.y += twi_number(reader, node, "offsety", 0);
    return layer;
}

static void read_layer(map_reader *reader, const cJSON *node, bool is_infinite,
                       tw_map_layer layer) {
    if (twi_text_is(node, "type", "tilelayer")) {
        twi_read_tiles(reader, node, is_infinite, &layer);
    } else if (twi_text_is(node, "type", "objectgroup")) {
        layer.kind = TW_LAYER_OBJECTS;
        twi_read_objects(reader, node, &layer.frame);
    } else if (twi_text_is(node, "type", "imagelayer")) {
        layer.kind = TW_LAYER_IMAGE;
    } else {
        twi_refuse(reader, node, "unknown type '%.40s'", twi_text(node, "type"));
    }
    TWI_PUSH(reader, reader->map->layers, layer);
}

static void claim_layer(map_reader *reader, const cJSON *node, bool is_infinite,
                        tw_map_layer layer) {
    (void)layer;
    if (twi_text_is(node, "type", "tilelayer")) {
        twi_claim_tiles(reader, node, is_infinite);
    }
}

typedef void layer_visitor(map_reader *reader, const cJSON *node, bool is_infinite,
                           tw_map_layer layer);

static void visit_layers(map_reader *reader, const cJSON *root, bool is_infinite, tw_map_layer grid,
                         layer_visitor *visit) {
    struct {
        const cJSON *next;
        tw_map_layer shared;
    } groups[DEEPEST_GROUP + 1] = {{twi_first(root, "layers"), grid}};
    for (int depth = 0; depth >= 0 && !reader->is_failed;) {
        const cJSON *node = groups[depth].next;
        if (!node) {
            depth--;
            continue;
        }
        groups[depth].next = node->next;
        tw_map_layer layer = inherit(reader, node, groups[depth].shared);
        if (!twi_text_is(node, "type", "group")) {
            visit(reader, node, is_infinite, layer);
        } else if (depth == DEEPEST_GROUP) {
            twi_refuse(reader, node, "groups are nested too deep; the limit is %d", DEEPEST_GROUP);
        } else {
            groups[++depth].next = twi_first(node, "layers");
            groups[depth].shared = layer;
        }
    }
    reader->layer = NULL;
}

static void widen(int32_t *least, int32_t *most, int32_t value) {
    *least = value < *least ? value : *least;
    *most = value > *most ? value : *most;
}

// The grid of an infinite map is the box round all its tiles.
static void crop(map_reader *reader) {
    tw_map_layer *layers = reader->map->layers.items;
    tw_cell least = {INT32_MAX, INT32_MAX};
    tw_cell most = {INT32_MIN, INT32_MIN};
    for (uint32_t i = 0; i < reader->map->layers.count; i++) {
        for (uint32_t k = 0; k < layers[i].tile_count; k++) {
            widen(&least.x, &most.x, layers[i].tiles[k].cell.x);
            widen(&least.y, &most.y, layers[i].tiles[k].cell.y);
        }
    }
    if (least.x > most.x) {
        twi_refuse(reader, NULL, "the map is infinite and has no tile, so it has no grid");
        return;
    }
    reader->map->tiling.layout = twi_layout_starting_at(reader->map->tiling.layout, least);
    for (uint32_t i = 0; i < reader->map->layers.count; i++) {
        layers[i].frame.first = least;
        layers[i].width = most.x - least.x + 1;
        layers[i].height = most.y - least.y + 1;
        tw_map_tile *tiles = (tw_map_tile *)layers[i].tiles;
        for (uint32_t k = 0; k < layers[i].tile_count; k++) {
            tiles[k].cell = (tw_cell){tiles[k].cell.x - least.x, tiles[k].cell.y - least.y};
        }
    }
}

void twi_read_tiled(map_reader *reader, const cJSON *root) {
    check_kind(reader, root);
    if (reader->source.level) {
        twi_refuse(reader, NULL, "there is no level '%.60s': only an LDtk project has levels",
                   reader->source.level);
    }
    bool is_infinite = twi_switch(root, "infinite", false);
    tw_map_layer grid = read_grid(reader, root, is_infinite);
    twi_read_tilesets(reader, root, grid.frame.is_isometric);
    // A map past the limit is refused before any of its layers is inflated.
    visit_layers(reader, root, is_infinite, grid, claim_layer);
    visit_layers(reader, root, is_infinite, grid, read_layer);
    if (is_infinite && !reader->is_failed) {
        crop(reader);
    }
}
