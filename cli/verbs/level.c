#include "support/fail.h"
#include "support/files.h"
#include "verbs/verbs.h"

static void run_level(const arguments *given) {
    if (has_flag(given, "json")) {
        fail_usage("level prints a text level, and has no --json");
    }
    tw_level *level = load_level(operand_of(given));
    const tw_tiles *tiles = tw_level_tiles(level);
    for (size_t y = 0; y < (size_t)tiles->height; y++) {
        printf("%.*s\n", tiles->width, (const char *)tiles->ids + y * tiles->row_stride);
    }
    tw_level_destroy(level);
}

const command level_command = {"FILE", "print a map as a text level", NULL, run_level};
