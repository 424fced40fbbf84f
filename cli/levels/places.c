// @NAME in a flag: objects of a map, or the starts that a level marks.
#include "levels/levels.h"

#include "support/fail.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Gives the count of cells that hold the letter, and lists them unless `cells` is NULL.
static uint32_t find_letter(const tw_tiles *tiles, char letter, tw_cell *cells) {
    uint32_t count = 0;
    for (tw_cell cell = {0}; cell.y < tiles->height; cell.y++) {
        for (cell.x = 0; cell.x < tiles->width; cell.x++) {
            if (tw_tiles_id(tiles, cell) == (uint32_t)letter && (count++, cells)) {
                cells[count - 1] = cell;
            }
        }
    }
    return count;
}

static char letter_named(const char *name) {
    if (strcasecmp(name, "player") == 0 || strcasecmp(name, "P") == 0) {
        return 'P';
    }
    return strcasecmp(name, "enemy") == 0 || strcasecmp(name, "E") == 0 ? 'E' : '\0';
}

// NULL if there is none.
static tw_cell *find_all(const level_file *file, const char *name, uint32_t *count,
                         tw_error *error) {
    tw_error_set(error, 0, 0, "there is no place '%s'; a text level has @player at P, @enemy at E",
                 name);
    *count = 0;
    if (file->map) {
        tw_map_places(file->map, &file->frame, name, NULL, 0, count, error);
    }
    tw_cell *cells = NULL;
    if (*count > 0) {
        cells = allocate(*count, sizeof *cells);
        must(tw_map_places(file->map, &file->frame, name, cells, *count, count, NULL));
        return cells;
    }
    const tw_tiles *tiles = tw_level_tiles(file->level);
    *count = find_letter(tiles, letter_named(name), NULL);
    if (*count > 0) {
        cells = allocate(*count, sizeof *cells);
        find_letter(tiles, letter_named(name), cells);
    }
    return cells;
}

typedef struct place_search {
    const level_file *file;
    problem *trouble;
} place_search;

// NAME:2 is the second of that name.
static tw_cell *find_place(const void *context, const char *written, uint32_t *count) {
    const place_search *search = context;
    const level_file *file = search->file;
    tw_error error = {0};
    tw_cell *cells = find_all(file, written, count, &error);
    const char *colon = strrchr(written, ':');
    if (!cells && colon && colon[1] && !colon[1 + strspn(colon + 1, "0123456789")]) {
        char *name = must_exist(strndup(written, (size_t)(colon - written)));
        unsigned long number = strtoul(colon + 1, NULL, 10);
        cells = find_all(file, name, count, &error);
        if (cells && (number < 1 || number > *count)) {
            note_bad_input(search->trouble, "%s: there is no @%s; they run from @%s:1 to @%s:%u",
                           name_of_input(file->path), written, name, name, *count);
            free(cells);
            cells = NULL;
        }
        if (cells) {
            cells[0] = cells[number - 1];
            *count = 1;
        }
        free(name);
    }
    note_error(search->trouble, cells ? TW_OK : TW_BAD_INPUT, file->path, &error);
    return cells;
}

tw_status find_places(const arguments *given, const level_file *file, problem *trouble) {
    resolve_places(given, find_place, &(place_search){file, trouble});
    return trouble->status;
}
