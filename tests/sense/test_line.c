#include <math.h>
#include <stdlib.h>

#include "support/plain_world.h"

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

static bool is_passage(const plain_world *world, tw_cell from, tw_cell to) {
    return plain_fence_between(world, from, to) != TW_WALL;
}

// Between two cells that touch. A diagonal goes round by one of the two cells beside it.
static bool is_step_clear(const plain_world *world, tw_cell from, tw_point way) {
    tw_cell to;
    assert_true(plain_cell_along(world, from, way, &to));
    if (hypot(way.x, way.y) < 1.1) {
        return is_passage(world, from, to);
    }
    for (int32_t turn = -1; turn <= 1; turn += 2) {
        tw_point half = {(way.x + turn * way.y) / 2, (way.y - turn * way.x) / 2};
        tw_cell beside;
        if (!plain_cell_along(world, from, half, &beside) ||
            (!is_wall(world->grid, beside) && is_passage(world, from, beside) &&
             is_passage(world, beside, to))) {
            return true;
        }
    }
    return false;
}

static bool is_clear_along_grid_line(const plain_world *world, tw_cell from, tw_cell to) {
    tw_cell cells[64];
    uint32_t count = tw_grid_line(world->grid, from, to, cells, COUNT_OF(cells));
    bool is_clear = count > 0;
    for (uint32_t at = 1; at < count; at++) {
        bool touches = plain_distance(world, cells[at - 1], cells[at]) == 1;
        tw_point way = plain_vector_between(world, cells[at - 1], cells[at]);
        is_clear = is_clear && (!touches || is_step_clear(world, cells[at - 1], way)) &&
                   (at == count - 1 || !is_wall(world->grid, cells[at]));
    }
    return is_clear;
}

static void lines_follow_the_grid_line_on_random_worlds(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 400; number++) {
        tw_random random = tw_random_seeded(2, number);
        plain_world world;
        make_plain_world(&world, &random, "##GS");
        for (int pair = 0; pair < 150; pair++) {
            tw_cell a = any_grid_cell(world.grid, &random);
            tw_cell b = any_grid_cell(world.grid, &random);
            bool is_clear = tw_line_is_clear(world.grid, a, b);
            assert_int_equal(is_clear, is_clear_along_grid_line(&world, a, b));
            assert_int_equal(is_clear, tw_line_is_clear(world.grid, b, a));
            if (pair % 10 == 0) {
                edit_plain_world(&world, &random);
            }
        }
        destroy_plain_world(&world);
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
        cmocka_unit_test(lines_follow_the_grid_line_on_random_worlds),
        cmocka_unit_test(no_line_crosses_a_diagonal_wall),
        cmocka_unit_test(a_line_may_span_all_coordinates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
