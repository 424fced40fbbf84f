#include "support/sketch.h"

#include <stdlib.h>
#include <string.h>

static tw_grid *grid_of_letters(const char *letters, int32_t width, int32_t height, size_t stride) {
    static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL},
                                          ['G'] = {.flags = TW_SOLID},
                                          ['S'] = {.flags = TW_OPAQUE},
                                          ['9'] = {.cost = 9}};
    tw_tiles tiles = {TW_SIZED(tw_tiles),  .width = width,       .height = height,
                      .ids = letters,      .row_stride = stride, .meanings = meanings,
                      .meaning_count = 128};
    tw_grid *grid;
    assert_ok(tw_grid_create(&tiles, NULL, &grid));
    return grid;
}

tw_grid *sketch_grid(const char *rows) {
    size_t width = strcspn(rows, "/");
    return grid_of_letters(rows, (int32_t)width, (int32_t)((strlen(rows) + 1) / (width + 1)),
                           width + 1);
}

tw_grid *scatter_grid(tw_random *random, int32_t width, int32_t height, uint32_t percent,
                      const char *obstacles) {
    size_t area = (size_t)width * (size_t)height;
    char *letters = malloc(area);
    memset(letters, '.', area);
    for (size_t index = 0; index < area; index++) {
        if (tw_random_below(random, 100) < percent) {
            letters[index] = obstacles[tw_random_below(random, (uint32_t)strlen(obstacles))];
        }
    }
    tw_grid *grid = grid_of_letters(letters, width, height, (size_t)width);
    free(letters);
    return grid;
}

size_t grid_area(const tw_grid *grid) {
    return (size_t)tw_grid_tiles(grid)->width * (size_t)tw_grid_tiles(grid)->height;
}

tw_cell grid_cell(const tw_grid *grid, size_t index) {
    int32_t width = tw_grid_tiles(grid)->width;
    return (tw_cell){(int32_t)index % width, (int32_t)index / width};
}

size_t grid_index(const tw_grid *grid, tw_cell cell) {
    return (size_t)cell.y * (size_t)tw_grid_tiles(grid)->width + (size_t)cell.x;
}

bool grid_holds(const tw_grid *grid, tw_cell cell) {
    const tw_tiles *tiles = tw_grid_tiles(grid);
    return cell.x >= 0 && cell.y >= 0 && cell.x < tiles->width && cell.y < tiles->height;
}

tw_cell any_grid_cell(const tw_grid *grid, tw_random *random) {
    return grid_cell(grid, tw_random_below(random, (uint32_t)grid_area(grid)));
}

tw_cell any_open_cell(tw_grid *grid, tw_random *random) {
    tw_cell cell = any_grid_cell(grid, random);
    for (int try = 0; try < 20 && tw_grid_cost(grid, cell) == 0; try++) {
        cell = any_grid_cell(grid, random);
    }
    if (tw_grid_cost(grid, cell) == 0) {
        assert_ok(tw_grid_set(grid, cell, '.'));
    }
    return cell;
}
