#include "levels/levels.h"
#include "support/fail.h"
#include "support/files.h"
#include "verbs/verbs.h"

#include <string.h>

static const flag flags[] = {
    {"save-selectors", "keep the selectors given, for --selectors", FLAG_TEXT, .value = "FILE"},
    {0},
};

static void print_level(const tw_tiles *tiles) {
    for (size_t y = 0; y < (size_t)tiles->height; y++) {
        printf("%.*s\n", tiles->width, (const char *)tiles->ids + y * tiles->row_stride);
    }
}

// A text level cannot hold a topology, but the flags are checked as any other verb would.
static void check_topology(const arguments *given, const level_file *file) {
    tw_topology topology = read_topology(given);
    problem trouble = {0};
    must_succeed(settle_layout(file, has_flag(given, "layout"), &topology, &trouble), &trouble);
    if (file->level && has_topology_flags(given)) {
        tw_grid *grid = NULL;
        must_succeed(create_level_grid(file, &topology, &grid, &trouble), &trouble);
        tw_grid_destroy(grid);
    }
    if (file->level && file->map && topology.layout != TW_LAYOUT_SQUARE) {
        warn("%s has %s, so its text level needs --layout %s", name_of_input(file->path),
             unusual_part_of(&topology), tw_layout_name(topology.layout));
    }
    free_topology(&topology);
}

static void run_level(const arguments *given) {
    if (has_flag(given, "json")) {
        fail_usage("level prints a text level, and has no --json");
    }
    level_file file;
    problem trouble = {0};
    must_succeed(
        open_level_file(given, operand_of(given), flag_text(given, "level"), &file, &trouble),
        &trouble);
    check_topology(given, &file);
    if (has_flag(given, "save-selectors")) {
        if (!file.selectors) {
            fail_usage("--save-selectors needs a selector to save, such as --wall");
        }
        write_file(flag_text(given, "save-selectors"), file.selectors, strlen(file.selectors));
    }
    if (file.level) {
        print_level(tw_level_tiles(file.level));
    } else {
        list_map(stdout, &file);
    }
    close_level_file(&file);
}

const command level_command = {"LEVEL", "print a map as a text level, or list what it holds", flags,
                               run_level};
