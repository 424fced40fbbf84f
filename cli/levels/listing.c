// What a Tiled or LDtk file offers to select.
#include "levels/levels.h"

#include "support/console.h"
#include "support/fail.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_ROWS = 100,
    WORD_COLUMN = 40,
};

// As one word of a shell. Gives the bytes printed.
static int print_word(FILE *out, const char *head, const char *tail) {
    char word[2048];
    snprintf(word, sizeof word, "%s%s", head, tail);
    make_printable(word);
    bool is_plain = true;
    for (const char *at = word; *at; at++) {
        is_plain &= isalnum((unsigned char)*at) || strchr("_-./:=@,+#", *at);
    }
    int length = fprintf(out, "%s", is_plain ? "" : "'");
    for (const char *at = word; *at; at++) {
        length += *at == '\'' ? fprintf(out, "'\\''") : fprintf(out, "%c", *at);
    }
    return length + fprintf(out, "%s", is_plain ? "" : "'");
}

static void start_row(FILE *out, const char *head, const char *tail) {
    fputs("  ", out);
    int length = print_word(out, head, tail);
    fprintf(out, "%*s", length < WORD_COLUMN ? WORD_COLUMN - length : 1, "");
}

static void list_levels(FILE *out, const tw_map *map) {
    for (uint32_t i = 0; tw_map_level_at(map, i); i++) {
        fputs(i == 0 ? "Levels\n  " : "  ", out);
        print_word(out, "--level=", tw_map_level_at(map, i));
        fputs(tw_map_level_at(map, i) == tw_map_level(map) ? "  (listed below)\n" : "\n", out);
    }
}

static uint32_t cells_in(const tw_map_layer *layer) {
    return layer->kind == TW_LAYER_VALUES ? layer->value_count : layer->tile_count;
}

static void list_layers(FILE *out, const tw_map *map) {
    fputs("Layers, from the back\n", out);
    const tw_map_layer *layer = NULL;
    for (uint32_t i = 0; (layer = tw_map_layer_at(map, i)); i++) {
        if (layer->kind == TW_LAYER_TILES || layer->kind == TW_LAYER_VALUES) {
            start_row(out, "layer:", layer->name);
            fprintf(out, "%u %s%s on %d by %d cells of %d px%s\n", cells_in(layer),
                    layer->kind == TW_LAYER_VALUES ? "value" : "tile", plural(cells_in(layer)),
                    layer->width, layer->height, layer->frame.cell_width,
                    layer->is_visible ? "" : ", hidden");
        }
    }
}

static void list_terms(FILE *out, const tw_map *map, const char *kind, const char *title,
                       const char *unit) {
    uint32_t rows = 0;
    const tw_map_term *term = NULL;
    for (uint32_t i = 0; (term = tw_map_term_at(map, i)); i++) {
        const char *value = strrchr(term->selector, '=');
        bool says_little = value && (strcmp(value, "=true") == 0 || strcmp(value, "=false") == 0);
        if (strncmp(term->selector, kind, strlen(kind)) == 0 && !says_little &&
            rows++ < MOST_ROWS) {
            fputs(rows == 1 ? title : "", out);
            start_row(out, term->selector, "");
            fprintf(out, "%zu %s%s\n", term->count, unit, plural(term->count));
        }
    }
    if (rows > MOST_ROWS) {
        fprintf(out, "  and %u more\n", rows - MOST_ROWS);
    }
}

static void list_tilesets(FILE *out, const tw_map *map) {
    const tw_map_tileset *set = NULL;
    for (uint32_t i = 0; (set = tw_map_tileset_at(map, i)); i++) {
        char head[1100];
        snprintf(head, sizeof head, "tile:%s", set->name);
        fputs(i == 0 ? "Tiles by number, as N or N-M from 0\n  " : "  ", out);
        print_word(out, head, ":N");
        fputc('\n', out);
    }
}

// Only for the command to try: a name that sounds solid, or else any layer with tiles.
static const char *likely_wall(const tw_map *map) {
    static const char *const hints[] = {"ollid", "ollision", "olid", "wall", "Wall", "latform"};
    const tw_map_term *term = NULL;
    const char *any = "layer:NAME";
    for (size_t k = 0; k < COUNT_OF(hints); k++) {
        for (uint32_t i = 0; (term = tw_map_term_at(map, i)); i++) {
            if (term->count == 0 || strncmp(term->selector, "object:", 7) == 0) {
                continue;
            }
            if (strstr(term->selector, hints[k])) {
                return term->selector;
            }
            any = strncmp(term->selector, "layer:", 6) == 0 ? term->selector : any;
        }
    }
    return any;
}

void list_map(FILE *out, const level_file *file) {
    const tw_map *map = file->map;
    if (tw_map_tiling_of(map)->layout != TW_LAYOUT_SQUARE) {
        fprintf(out, "Layout\n  %s\n", tw_layout_name(tw_map_tiling_of(map)->layout));
    }
    list_levels(out, map);
    list_layers(out, map);
    list_terms(out, map, "value:", "IntGrid values\n", "cell");
    list_terms(out, map, "class:", "Classes\n", "tile");
    list_terms(out, map, "property:", "Properties\n", "tile");
    list_terms(out, map, "object:", "Objects, which are also places, as @NAME\n", "object");
    list_tilesets(out, map);
    fputs("\nGive any of these to --wall, --ladder, --platform, --water, --brick, --player or "
          "--enemy. Try:\n  tilewit level ",
          out);
    print_word(out, file->path, "");
    if (tw_map_level_at(map, 1)) {
        fputs(" --level ", out);
        print_word(out, tw_map_level(map), "");
    }
    fputs(" --wall ", out);
    print_word(out, likely_wall(map), "");
    fputc('\n', out);
}
