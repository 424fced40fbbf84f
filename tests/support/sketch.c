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

bool is_plain_step(const tw_grid *grid, int32_t moves, tw_cell from, tw_cell to) {
    int32_t across = abs(to.x - from.x);
    int32_t down = abs(to.y - from.y);
    if (across > 1 || down > 1 || !tw_grid_cost(grid, to)) {
        return false;
    }
    return across + down < 2 ||
           (moves == 8 && tw_grid_cost(grid, from) && tw_grid_cost(grid, (tw_cell){from.x, to.y}) &&
            tw_grid_cost(grid, (tw_cell){to.x, from.y}));
}

int32_t plain_steps_between(const tw_grid *grid, int32_t moves, tw_cell from, tw_cell to) {
    int32_t *reached_at = calloc(grid_area(grid), sizeof *reached_at); // the steps plus 1
    tw_cell *queue = calloc(grid_area(grid), sizeof *queue);
    queue[0] = from;
    reached_at[grid_index(grid, from)] = 1;
    for (size_t next = 0, count = 1; next < count; next++) {
        for (int32_t move = 0; move < 9; move++) {
            tw_cell cell = {queue[next].x + move % 3 - 1, queue[next].y + move / 3 - 1};
            if (is_plain_step(grid, moves, queue[next], cell) &&
                !reached_at[grid_index(grid, cell)]) {
                reached_at[grid_index(grid, cell)] = reached_at[grid_index(grid, queue[next])] + 1;
                queue[count++] = cell;
            }
        }
    }
    int32_t steps = reached_at[grid_index(grid, to)] - 1;
    free(reached_at);
    free(queue);
    return steps;
}

void check_failed_allocations(tw_status (*make)(const tw_allocator *allocator, void *context),
                              void *context) {
    for (size_t fail_at = 1;; fail_at++) {
        allocation_log log = {.fail_at = fail_at};
        tw_allocator allocator = logging_allocator(&log);
        tw_status status = make(&allocator, context);
        assert_int_equal(log.live_bytes, 0);
        assert_status(status, log.calls < fail_at ? TW_OK : TW_NO_MEMORY);
        if (status == TW_OK) {
            return;
        }
    }
}
