// From selectors to a level.
#include "selector.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_SELECTORS = 256
};

static const char weakest_first[] = "123456789EP~=HB#";

typedef struct selection {
    const tw_map *map;
    tw_error *error;
    selector selectors[MOST_SELECTORS];
    uint32_t count;
    cell_mask mask;
    uint32_t *ids; // the tiles or values that the current selector takes, in order
    uint32_t id_count;
    char *text; // of the level
} selection;

static tw_status read_header(tw_lines *lines, tw_error *error) {
    int64_t version = 0;
    tw_status status = tw_lines_keyword(lines, "selectors", error);
    if (status == TW_OK) {
        status = tw_lines_integer(lines, "the version", 1, INT32_MAX, &version, error);
    }
    if (status == TW_OK && version != 1) {
        return tw_error_set(error, lines->number, 0,
                            "these selectors are of version %d, and only 1 is known", (int)version);
    }
    return status == TW_OK ? tw_lines_finish(lines, error) : status;
}

static tw_status read_selectors(selection *job, const char *text, size_t length) {
    tw_lines lines;
    tw_status status = tw_lines_open(&lines, text, length, job->error);
    while (status == TW_OK && tw_lines_next(&lines)) {
        tw_lines ahead = lines;
        if (*lines.unread.start == '#') {
            continue;
        }
        if (tw_text_is(tw_lines_word(&ahead), "tilewit")) {
            status = read_header(&ahead, job->error);
        } else if (job->count == MOST_SELECTORS) {
            status = tw_error_set(job->error, lines.number, 0, "past the limit of %d selectors",
                                  MOST_SELECTORS);
        } else {
            status = twi_read_selector(job->map, &lines, &job->selectors[job->count++], job->error);
        }
    }
    if (status == TW_OK && job->count == 0) {
        return tw_error_set(job->error, 0, 0, "no selector says which tiles are walls");
    }
    return status;
}

static void gather_ids(selection *job, const selector *chosen, uint32_t layer) {
    bool is_value = chosen->kind == SELECT_VALUE;
    const tw_map *map = job->map;
    const map_fact *facts = is_value ? map->value_facts.items : map->tile_facts.items;
    uint32_t count = is_value ? map->value_facts.count : map->tile_facts.count;
    job->id_count = 0;
    for (uint32_t i = 0; chosen->term && i < count; i++) {
        if ((!is_value || facts[i].layer == layer) &&
            strcmp(facts[i].selector, chosen->term) == 0) {
            job->ids[job->id_count++] = facts[i].id;
        }
    }
    qsort(job->ids, job->id_count, sizeof *job->ids, twi_compare_ids);
}

static bool takes(const selection *job, const selector *chosen, uint32_t id) {
    if (chosen->kind >= SELECT_TILE) {
        return id >= chosen->least_id && id <= chosen->most_id;
    }
    return chosen->kind == SELECT_LAYER ||
           bsearch(&id, job->ids, job->id_count, sizeof id, twi_compare_ids);
}

// Marks the layer's cells, once there is a mask. True if the selector draws on this layer.
static bool visit_layer(selection *job, const selector *chosen, uint32_t index) {
    const tw_map_layer *layer = &job->map->layers.items[index];
    bool has_values = layer->kind == TW_LAYER_VALUES;
    bool is_used = false;
    if (chosen->kind == SELECT_LAYER) {
        is_used = strcmp(layer->name, chosen->name) == 0;
    } else if (chosen->kind == SELECT_VALUE && has_values) {
        gather_ids(job, chosen, index);
        is_used = job->id_count > 0;
    }
    if (chosen->kind <= SELECT_VALUE ? !is_used : has_values || chosen->kind == SELECT_OBJECT) {
        return false;
    }
    const tw_map_tile *tiles = has_values ? layer->values : layer->tiles;
    uint32_t count = has_values ? layer->value_count : layer->tile_count;
    for (uint32_t i = 0; i < count && (job->mask.cells || !is_used); i++) {
        if (takes(job, chosen, tiles[i].id)) {
            is_used = true;
            if (job->mask.cells) {
                twi_mark_cell(&job->mask, tiles[i].cell);
            }
        }
    }
    return is_used;
}

// The first call, before there is a mask, settles the grid.
static tw_status visit_layers(selection *job, const selector *chosen) {
    gather_ids(job, chosen, 0);
    for (uint32_t i = 0; i < job->map->layers.count; i++) {
        if (!visit_layer(job, chosen, i)) {
            continue;
        }
        const tw_map_layer *layer = &job->map->layers.items[i];
        const tw_map_layer *grid = job->mask.grid = job->mask.grid ? job->mask.grid : layer;
        if (grid->frame.cell_width != layer->frame.cell_width) {
            return tw_error_set(job->error, chosen->line, 0,
                                "the layers '%.60s' and '%.60s' differ in grid size: %d and %d",
                                grid->name, layer->name, grid->frame.cell_width,
                                layer->frame.cell_width);
        }
    }
    return TW_OK;
}

static tw_status choose_grid(selection *job) {
    for (uint32_t i = 0; i < job->count; i++) {
        tw_status status = visit_layers(job, &job->selectors[i]);
        if (status != TW_OK) {
            return status;
        }
    }
    // With objects alone, it is that of the front layer.
    const tw_map_layer *grid = job->mask.grid;
    job->mask.grid = grid = grid ? grid : &job->map->layers.items[job->map->layers.count - 1];
    job->mask.lattice = twi_lattice_of(&grid->frame, &job->map->tiling);
    if (grid->width > TW_MAX_SIDE || grid->height > TW_MAX_SIDE ||
        grid->width * grid->height > TW_MAX_CELLS) {
        return tw_error_set(job->error, 0, 0,
                            "a size of %d by %d is past the limit of %d a side and %d cells in all",
                            grid->width, grid->height, TW_MAX_SIDE, TW_MAX_CELLS);
    }
    return TW_OK;
}

// A start takes one cell, however large its object is.
static tw_status mark_objects(selection *job, const selector *chosen) {
    const tw_map *map = job->map;
    for (uint32_t i = 0; chosen->name && i < map->objects.count; i++) {
        const map_object *object = &map->objects.items[i];
        if (!twi_is_called(map, &object->shown, chosen->name)) {
            continue;
        }
        if (chosen->letter == 'P' || chosen->letter == 'E') {
            twi_mark_cell(&job->mask, twi_cell_under(&job->mask.lattice, object->shown.anchor));
        } else if (!twi_mark_shape(&job->mask, map, object)) {
            return tw_error_set(job->error, chosen->line, 0,
                                "the objects '%.60s' are too many and too large to fill",
                                chosen->name);
        }
    }
    return TW_OK;
}

static void warn_of_no_match(const selection *job, const selector *chosen) {
    if (!job->error || *job->error->message) {
        return;
    }
    int length = chosen->written.length < 80 ? (int)chosen->written.length : 80;
    bool holds_objects =
        chosen->kind == SELECT_LAYER && twi_choose_term(job->map, "object:", chosen->name).found;
    const char *hint = chosen->closest ? "; the closest name is " : "";
    const char *name = chosen->closest ? chosen->closest : "";
    tw_error_set(job->error, chosen->line, 0, "%.*s matches no cell%s%.80s", length,
                 chosen->written.start, holds_objects ? "; for its objects, use object:" : hint,
                 holds_objects ? chosen->name : name);
}

static tw_status paint(selection *job, const selector *chosen) {
    size_t width = (size_t)job->mask.grid->width;
    size_t height = (size_t)job->mask.grid->height;
    memset(job->mask.cells, 0, width * height);
    tw_status status =
        chosen->kind == SELECT_OBJECT ? mark_objects(job, chosen) : visit_layers(job, chosen);
    if (!memchr(job->mask.cells, 1, width * height)) {
        warn_of_no_match(job, chosen);
    }
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            if (job->mask.cells[y * width + x] != chosen->is_inverted) {
                job->text[y * (width + 1) + x] = chosen->letter;
            }
        }
    }
    return status;
}

static tw_status make_level(selection *job, tw_level **level) {
    size_t width = (size_t)job->mask.grid->width;
    size_t length = (width + 1) * (size_t)job->mask.grid->height;
    job->mask.cells = tw_allocate(&job->map->allocator, length, 1);
    job->text = tw_allocate(&job->map->allocator, length, 1);
    if (!job->mask.cells || !job->text) {
        return TW_NO_MEMORY;
    }
    memset(job->text, '.', length);
    for (size_t end = width; end < length; end += width + 1) {
        job->text[end] = '\n';
    }
    tw_status status = TW_OK;
    for (const char *letter = weakest_first; *letter; letter++) {
        for (uint32_t i = 0; i < job->count && status == TW_OK; i++) {
            status = job->selectors[i].letter == *letter ? paint(job, &job->selectors[i]) : TW_OK;
        }
    }
    return status == TW_OK ? tw_level_read(job->text, length, &job->map->allocator, level, NULL)
                           : status;
}

tw_status tw_map_select(const tw_map *map, const char *selectors, size_t length, tw_level **level,
                        tw_map_frame *frame, tw_error *error) {
    if (level) {
        *level = NULL;
    }
    if (!map || !level || (frame && !TW_HAS_FIELD(frame, tw_map_frame, origin))) {
        return TW_BAD_ARGUMENT;
    }
    if (error) {
        *error = (tw_error){0};
    }
    selection job = {.map = map, .error = error};
    job.ids = tw_allocate(&map->allocator, map->tile_facts.count + map->value_facts.count,
                          sizeof *job.ids);
    tw_status status = job.ids ? read_selectors(&job, selectors, length) : TW_NO_MEMORY;
    if (status == TW_OK) {
        status = choose_grid(&job);
    }
    if (status == TW_OK) {
        status = make_level(&job, level);
    }
    if (status == TW_OK && frame) {
        tw_write_sized(frame, &job.mask.grid->frame, sizeof *frame);
    }
    tw_release(&map->allocator, job.ids);
    tw_release(&map->allocator, job.mask.cells);
    tw_release(&map->allocator, job.text);
    return status;
}
