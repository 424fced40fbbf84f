// Followers with a small budget chase a goal that paces, across a real map full of dead ends.
#include <stdlib.h>

#include "move/runner.h"

static tw_cell cell_in_region(const tw_grid *grid, tw_random *random, uint32_t region) {
    for (;;) {
        tw_cell cell = {(int32_t)tw_random_below(random, (uint32_t)tw_grid_tiles(grid)->width), 0};
        cell.y = (int32_t)tw_random_below(random, (uint32_t)tw_grid_tiles(grid)->height);
        if (tw_grid_region(grid, cell) == region &&
            tw_grid_cost(grid, (tw_cell){cell.x + 1, cell.y})) {
            return cell;
        }
    }
}

static void every_chase_ends(void **state) {
    (void)state;
    size_t length;
    char *text = read_whole_file(SHARED_DIR "/maps/brc202d.map", &length);
    tw_level *level;
    tw_grid *grid;
    tw_search *search;
    assert_ok(tw_level_read(text, length, NULL, &level, NULL));
    assert_ok(tw_grid_create(tw_level_tiles(level), NULL, &grid));
    assert_ok(tw_search_create(grid, NULL, &search));
    tw_random random = tw_random_seeded(8, 0);
    tw_cell from = {478, 277};
    tw_cell to = {121, 242};
    for (uint32_t number = 0; number < 30; number++) {
        runner body = {search, number % 3 == 2, .x = from.x, .y = from.y, .speed = 0.5};
        body.query =
            (tw_path_query){TW_SIZED(tw_path_query), .to = to, .budget = number % 2 ? 100 : 500};
        chase_pacing_goal(&body, 10, 8000);
        from = cell_in_region(grid, &random, tw_grid_region(grid, from));
        to = cell_in_region(grid, &random, tw_grid_region(grid, from));
    }
    tw_search_destroy(search);
    tw_grid_destroy(grid);
    tw_level_destroy(level);
    free(text);
}

int main(void) {
    require_shared_data();
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_chase_ends)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
