// What a guard sees, and where the nearest cover is for a thief caught in the open.
#include <stdio.h>

#include <tilewit/cover.h>

enum {
    WIDTH = 14,
    HEIGHT = 5
};

static const char level[] = "              "
                            "      #       "
                            "G       T     "
                            "    #         "
                            "              ";

int main(void) {
    static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = WIDTH,       .height = HEIGHT,
                      .ids = level,       .meanings = meanings, .meaning_count = 128};
    tw_grid *grid;
    tw_search *search;
    if (tw_grid_create(&tiles, NULL, &grid) || tw_search_create(grid, NULL, &search)) {
        return 1;
    }

    tw_eye guard = {TW_SIZED(tw_eye), .at = {0, 2}, .radius = 12, .facing = 0, .cone = 90};
    for (tw_cell cell = {0, 0}; cell.y < HEIGHT; cell.y++) {
        for (cell.x = 0; cell.x < WIDTH; cell.x++) {
            char tile = level[cell.y * WIDTH + cell.x];
            putchar(tile == ' ' && tw_sees(grid, &guard, cell) ? '.' : tile);
        }
        putchar('\n');
    }

    tw_cover_query query = {TW_SIZED(tw_cover_query), .from = {8, 2}, .watchers = &guard,
                            .watcher_count = 1};
    tw_cell cover;
    tw_status status = tw_find_cover(search, &query, &cover);
    if (status == TW_OK) {
        printf("The thief hides at %d,%d.\n", cover.x, cover.y);
    }

    tw_search_destroy(search);
    tw_grid_destroy(grid);
    return status;
}
