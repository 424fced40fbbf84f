#include <math.h>
#include <stdlib.h>

#include "support/sketch.h"

static bool is_wall(const tw_grid *grid, tw_cell cell) {
    return tw_tiles_at(tw_grid_tiles(grid), cell).flags & TW_OPAQUE;
}

// Also checks that the cells lie on the line, and are the same from its other end.
static bool is_clear_cell_by_cell(const tw_grid *grid, tw_cell from, tw_cell to) {
    uint32_t steps = (uint32_t)fmax(abs(to.x - from.x), abs(to.y - from.y));
    bool is_clear = true;
    tw_cell before = from;
    for (uint32_t step = 1; step <= steps; step++) {
        tw_cell cell = tw_line_cell(from, to, step);
        assert_true(tw_same_cell(cell, tw_line_cell(to, from, steps - step)));
        assert_near(cell.x, from.x + (double)(to.x - from.x) * step / steps, 0.5 + 1e-9);
        assert_near(cell.y, from.y + (double)(to.y - from.y) * step / steps, 0.5 + 1e-9);
        bool is_pinched = cell.x != before.x && cell.y != before.y &&
                          is_wall(grid, (tw_cell){cell.x, before.y}) &&
                          is_wall(grid, (tw_cell){before.x, cell.y});
        is_clear = is_clear && !is_pinched && (step == steps || !is_wall(grid, cell));
        before = cell;
    }
    return is_clear;
}

static void lines_are_the_same_both_ways(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(1, 0);
    for (uint32_t percent = 0; percent < 40; percent++) {
        tw_grid *grid = scatter_grid(&random, 19, 13, percent, "##GS");
        for (int pair = 0; pair < 500; pair++) {
            tw_cell a = any_grid_cell(grid, &random);
            tw_cell b = any_grid_cell(grid, &random);
            assert_int_equal(tw_line_is_clear(grid, a, b), is_clear_cell_by_cell(grid, a, b));
            assert_int_equal(tw_line_is_clear(grid, a, b), tw_line_is_clear(grid, b, a));
        }
        tw_grid_destroy(grid);
    }
}

static void no_line_crosses_a_diagonal_wall(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("....#/...#./..#../.#.../#....");
    for (size_t pair = 0; pair < grid_area(grid) * grid_area(grid); pair++) {
        tw_cell a = grid_cell(grid, pair / 25);
        tw_cell b = grid_cell(grid, pair % 25);
        if (a.x + a.y < 4 && b.x + b.y != 4) {
            assert_int_equal(tw_line_is_clear(grid, a, b), b.x + b.y < 4);
        }
    }
    assert_false(tw_line_is_clear(grid, (tw_cell){0, 0}, (tw_cell){-1, 0}));
    tw_grid_destroy(grid);
}

static void a_line_may_span_all_coordinates(void **state) {
    (void)state;
    tw_cell middle = tw_line_cell((tw_cell){INT32_MIN, 0}, (tw_cell){INT32_MAX, 10}, 1U << 31);
    assert_true(tw_same_cell(middle, (tw_cell){0, 5}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_the_same_both_ways),
        cmocka_unit_test(no_line_crosses_a_diagonal_wall),
        cmocka_unit_test(a_line_may_span_all_coordinates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
