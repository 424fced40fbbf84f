// A LEVEL of the command line: a text level, a Moving AI map, or a Tiled or LDtk file with
// selectors.
#ifndef CLI_LEVELS_H
#define CLI_LEVELS_H

#include "levels/topology.h"
#include "support/arguments.h"
#include "support/problem.h"

#include <tilewit/map_parts.h>

#include <stdio.h>

// --wall and its kin, and --level NAME. A command whose operand is a LEVEL is given them.
extern const flag level_flags[];

// These are for verbs, and any fault fails as bad input or bad usage. They load the operand, or for
// a game its --level, and turn each @NAME of the flags into cells. The topology is that of
// read_topology, and is given the layout of a Tiled file.
tw_level *load_level_with(const arguments *given, tw_topology *topology);
tw_level *load_game_level_with(const arguments *given, tw_topology *topology);

// The same for a command that serves only plain square maps. Any other is bad usage.
tw_level *load_level(const arguments *given);
tw_level *load_game_level(const arguments *given);

// The operand, with the grid that it and the topology flags make.
typedef struct loaded_world {
    tw_level *level;
    const tw_tiles *tiles;
    tw_topology topology;
    tw_grid *grid;
} loaded_world;

loaded_world load_world(const arguments *given);
void close_world(loaded_world *world);

// The readers under them, for a command that wants the map itself, or must outlive a fault.
typedef struct level_file {
    char *path;      // without its #NAME
    tw_map *map;     // NULL unless it is of Tiled or LDtk
    tw_level *level; // NULL if the map was given no selector
    tw_map_frame frame;
    char *selectors; // as they are saved; NULL if there is none
    char **links;    // the paths of the tilesets and other files that were read for it
    size_t link_count;
} level_file;

// After a failure there is nothing to close. `path` may end in #NAME, and `name` may be NULL.
tw_status open_level_file(const arguments *given, const char *path, const char *name,
                          level_file *file, problem *trouble);
// With no #NAME and no selector.
tw_status read_level_file(const char *path, const char *name, level_file *file, problem *trouble);
void close_level_file(level_file *file);

// Gives the topology the layout of a Tiled or LDtk file. It is bad usage if the topology's own was
// given and differs, or if it has a diagonal cost on hexes.
tw_status settle_layout(const level_file *file, bool is_layout_given, tw_topology *topology,
                        problem *trouble);

// The grid of a file that has a level, to be destroyed before it.
tw_status create_level_grid(const level_file *file, const tw_topology *topology, tw_grid **grid,
                            problem *trouble);

// A path of the map, made to start where the program runs. To be freed.
char *path_beside(const level_file *file, const char *path);

// What can be selected, and a command to try.
void list_map(FILE *out, const level_file *file);

// The selectors of --selectors and then of the other flags, to be freed; NULL if there is none.
// `saved_lines` is how many lines came from that file.
tw_status gather_selectors(const arguments *given, char **selectors, uint32_t *saved_lines,
                           problem *trouble);

tw_status find_places(const arguments *given, const level_file *file, problem *trouble);

#endif
