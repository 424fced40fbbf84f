// A LEVEL of the command line: a text level, a Moving AI map, or a Tiled or LDtk file with
// selectors. Any fault fails as bad input or bad usage.
#ifndef CLI_LEVELS_H
#define CLI_LEVELS_H

#include "support/arguments.h"

#include <tilewit/map_parts.h>

#include <stdio.h>

// --wall and its kin, and --level NAME. A command whose operand is a LEVEL is given them.
extern const flag level_flags[];

// The operand, or for a game its --level. These also turn each @NAME of the flags into cells.
tw_level *load_level(const arguments *given);
tw_level *load_game_level(const arguments *given);

// The steps of load_level, for a command that wants the map itself.
typedef struct level_file {
    char *path;      // without its #NAME
    tw_map *map;     // NULL unless it is of Tiled or LDtk
    tw_level *level; // NULL if the map was given no selector
    tw_map_frame frame;
    char *selectors; // as they are saved; NULL if there is none
    char **links;    // the paths of the tilesets and other files that were read for it
    size_t link_count;
} level_file;

// `path` may end in #NAME, and `name` may be NULL.
level_file open_level_file(const arguments *given, const char *path, const char *name);
level_file read_level_file(const char *path, const char *name); // with no #NAME and no selector
void close_level_file(level_file *file);

// A path of the map, made to start where the program runs. To be freed.
char *path_beside(const level_file *file, const char *path);

// What can be selected, and a command to try.
void list_map(FILE *out, const level_file *file);

// The selectors of --selectors and then of the other flags, to be freed. `saved_lines` is how many
// lines came from that file.
char *gather_selectors(const arguments *given, uint32_t *saved_lines);

void find_places(const arguments *given, const level_file *file);

#endif
