// The selectors that a map offers, each with a count of what it matches.
#include "reader.h"

#include <stdlib.h>
#include <string.h>

typedef struct id_count {
    uint32_t id, count;
} id_count;

static void add_term(map_reader *reader, const char *selector, size_t count) {
    TWI_PUSH(reader, reader->map->terms, (tw_map_term){selector, count});
}

static void count_uses(id_count *uses, uint32_t kinds, const tw_map_tile *tiles, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        id_count *use = bsearch(&tiles[i].id, uses, kinds, sizeof *uses, twi_compare_ids);
        if (use) {
            use->count++;
        }
    }
}

// Counts the values of `grid`, or without one the tiles of every tile layer.
static void add_facts(map_reader *reader, const map_fact *facts, uint32_t count,
                      const tw_map_layer *grid) {
    const tw_map *map = reader->map;
    id_count *uses = tw_allocate(&map->allocator, count, sizeof *uses);
    if (!uses) {
        twi_lack_memory(reader);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        uses[i].id = facts[i].id;
    }
    // Of several entries with one id, a search always finds the same.
    qsort(uses, count, sizeof *uses, twi_compare_ids);
    if (grid) {
        count_uses(uses, count, grid->values, grid->value_count);
    }
    for (uint32_t i = 0; !grid && i < map->layers.count; i++) {
        const tw_map_layer *layer = &map->layers.items[i];
        count_uses(uses, count, layer->tiles,
                   layer->kind == TW_LAYER_TILES ? layer->tile_count : 0);
    }
    for (uint32_t i = 0; i < count; i++) {
        const id_count *use = bsearch(&facts[i].id, uses, count, sizeof *uses, twi_compare_ids);
        add_term(reader, facts[i].selector, use ? use->count : 0);
    }
    tw_release(&map->allocator, uses);
}

static void add_values(map_reader *reader) {
    const tw_map *map = reader->map;
    const map_fact *facts = map->value_facts.items;
    for (uint32_t first = 0, end = 0; first < map->value_facts.count; first = end) {
        while (end < map->value_facts.count && facts[end].layer == facts[first].layer) {
            end++;
        }
        add_facts(reader, facts + first, end - first, &map->layers.items[facts[first].layer]);
    }
}

static void add_object(map_reader *reader, const tw_map_object *object) {
    const char *names[] = {object->name, object->class_name,
                           reader->map->layers.items[object->layer].name};
    for (size_t i = 0; i < 3; i++) {
        bool is_repeated = (i > 0 && strcmp(names[i], names[0]) == 0) ||
                           (i > 1 && strcmp(names[i], names[1]) == 0);
        if (*names[i] && !is_repeated) {
            add_term(reader, twi_keep(reader, "object:%s", names[i]), 1);
        }
    }
}

static int compare_terms(const void *left, const void *right) {
    return strcmp(((const tw_map_term *)left)->selector, ((const tw_map_term *)right)->selector);
}

void twi_gather_terms(map_reader *reader) {
    tw_map *map = reader->map;
    for (uint32_t i = 0; i < map->layers.count; i++) {
        const tw_map_layer *layer = &map->layers.items[i];
        add_term(reader, twi_keep(reader, "layer:%s", layer->name),
                 layer->kind == TW_LAYER_VALUES ? layer->value_count : layer->tile_count);
    }
    add_facts(reader, map->tile_facts.items, map->tile_facts.count, NULL);
    add_values(reader);
    for (uint32_t i = 0; i < map->objects.count; i++) {
        add_object(reader, &map->objects.items[i].shown);
    }
    if (reader->is_failed) {
        return;
    }
    tw_map_term *terms = map->terms.items;
    qsort(terms, map->terms.count, sizeof *terms, compare_terms);
    uint32_t last = 0;
    for (uint32_t i = 1; i < map->terms.count; i++) {
        if (compare_terms(&terms[last], &terms[i]) == 0) {
            terms[last].count += terms[i].count;
        } else {
            terms[++last] = terms[i];
        }
    }
    map->terms.count = last + 1;
}
