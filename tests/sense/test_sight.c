// Fields of view against shadowcasting done a cell at a time in exact fractions.
#include <math.h>
#include <stdlib.h>

#include "support/sketch.h"

static bool is_opaque(const tw_grid *grid, tw_cell cell) {
    return !grid_holds(grid, cell) || (tw_tiles_at(tw_grid_tiles(grid), cell).flags & TW_OPAQUE);
}

typedef struct fraction {
    int32_t over, under;
} fraction;

typedef struct plain_scan {
    const tw_grid *grid;
    tw_cell eye, ahead;
    bool *seen;
} plain_scan;

// NOLINTNEXTLINE(misc-no-recursion)
static void scan_plainly(const plain_scan *job, int32_t depth, fraction low, fraction high) {
    bool was_clear = false;
    bool was_opaque = false;
    for (int32_t column = -depth; column <= depth; column++) {
        if ((2 * column + 1) * low.under <= 2 * depth * low.over ||
            (2 * column - 1) * high.under >= 2 * depth * high.over) {
            continue;
        }
        tw_cell cell = {job->eye.x + depth * job->ahead.x + column * job->ahead.y,
                        job->eye.y + depth * job->ahead.y + column * job->ahead.x};
        bool blocks = is_opaque(job->grid, cell);
        bool holds_centre =
            column * low.under >= depth * low.over && column * high.under <= depth * high.over;
        if (grid_holds(job->grid, cell) && (blocks || holds_centre)) {
            job->seen[grid_index(job->grid, cell)] = true;
        }
        fraction edge = {2 * column - 1, 2 * depth};
        if (was_opaque && !blocks) {
            low = edge;
        }
        if (was_clear && blocks) {
            scan_plainly(job, depth + 1, low, edge);
        }
        was_clear = !blocks;
        was_opaque = blocks;
    }
    if (was_clear) {
        scan_plainly(job, depth + 1, low, high);
    }
}

static bool is_within_limits(const tw_eye *eye, tw_cell cell) {
    int32_t dx = cell.x - eye->at.x;
    int32_t dy = cell.y - eye->at.y;
    double off = fabs(remainder(atan2(dy, dx) * 180 / M_PI - eye->facing, 360));
    return (dx == 0 && dy == 0) ||
           ((eye->radius == 0 || dx * dx + dy * dy <= eye->radius * eye->radius) &&
            (eye->cone == 0 || off <= eye->cone / 2 + 1e-9));
}

static bool *plain_view(const tw_grid *grid, const tw_eye *eye) {
    static const tw_cell ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool *seen = calloc(grid_area(grid), sizeof *seen);
    seen[grid_index(grid, eye->at)] = true;
    for (size_t way = 0; way < COUNT_OF(ways); way++) {
        if (eye->shape == TW_SIGHT_SYMMETRIC) {
            scan_plainly(&(plain_scan){grid, eye->at, ways[way], seen}, 1, (fraction){-1, 1},
                         (fraction){1, 1});
            continue;
        }
        tw_cell cell = eye->at;
        do {
            cell = (tw_cell){cell.x + ways[way].x, cell.y + ways[way].y};
            seen[grid_index(grid, grid_holds(grid, cell) ? cell : eye->at)] = true;
        } while (!is_opaque(grid, cell));
    }
    for (size_t index = 0; index < grid_area(grid); index++) {
        seen[index] = seen[index] && is_within_limits(eye, grid_cell(grid, index));
    }
    return seen;
}

// A roomy buffer lets the library take its faster ways.
static void check_list(const tw_grid *grid, const tw_eye *eye, const bool *expected,
                       size_t expected_count, size_t capacity) {
    tw_cell *cells = test_malloc(capacity * sizeof *cells);
    bool *is_listed = calloc(grid_area(grid), sizeof *is_listed);
    uint32_t count;
    assert_ok(tw_list_visible(grid, eye, cells, capacity, &count));
    assert_int_equal(count, expected_count);
    for (size_t item = 0; item < count; item++) {
        size_t index = grid_index(grid, cells[item]);
        assert_true(grid_holds(grid, cells[item]) && expected[index] && !is_listed[index]);
        is_listed[index] = true;
    }
    free(is_listed);
    test_free(cells);
}

// Checks the list, the test of one cell and its symmetry. Returns how many cells are in view.
static size_t check_view(const tw_grid *grid, tw_eye eye) {
    eye.size = sizeof eye;
    bool *expected = plain_view(grid, &eye);
    size_t expected_count = 0;
    for (size_t index = 0; index < grid_area(grid); index++) {
        tw_eye back = eye;
        back.at = grid_cell(grid, index);
        assert_int_equal(tw_sees(grid, &eye, back.at), expected[index]);
        if (eye.cone == 0 && !is_opaque(grid, eye.at) && !is_opaque(grid, back.at)) {
            assert_int_equal(tw_sees(grid, &back, eye.at), expected[index]);
        }
        expected_count += expected[index];
    }
    size_t side = 2 * (size_t)abs(eye.radius) + 1;
    check_list(grid, &eye, expected, expected_count, expected_count);
    check_list(grid, &eye, expected, expected_count, eye.radius ? side * side : grid_area(grid));
    free(expected);
    return expected_count;
}

static void views_match_the_plain_scan_through_edits(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 400; number++) {
        tw_random random = tw_random_seeded(1, number);
        uint32_t side = number % 20 == 0 ? 150 : 24;
        int32_t width = 1 + (int32_t)tw_random_below(&random, side);
        int32_t height = 1 + (int32_t)tw_random_below(&random, side);
        tw_grid *grid =
            scatter_grid(&random, width, height, tw_random_below(&random, 700 / side), "##GS");
        for (int round = 0; round < 12; round++) {
            tw_eye eye = {.at = any_grid_cell(grid, &random), .shape = round % 5 == 4};
            eye.radius = round % 2 ? (int32_t)tw_random_below(&random, side) : 0;
            if (round % 3 == 2) {
                eye.facing = 15 * (float)tw_random_below(&random, 100) - 750;
                eye.cone = 15 * (float)tw_random_below(&random, 26);
            }
            check_view(grid, eye);
            assert_ok(tw_grid_set(grid, any_grid_cell(grid, &random), ".#GS"[round % 4]));
        }
        tw_grid_destroy(grid);
    }
}

static void near_views_match_the_plain_scan(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(3, 0);
    for (uint32_t number = 0; number < 2000; number++) {
        tw_grid *grid = scatter_grid(&random, 23, 23, number % 25, "#");
        check_view(grid, (tw_eye){.at = {11, 11}, .radius = 7 + (int32_t)number % 4});
        tw_grid_destroy(grid);
    }
}

static void obstacles_block_as_walls_do(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(4, 0);
    for (uint32_t number = 0; number < 200; number++) {
        tw_random same = random;
        tw_grid *grid = scatter_grid(&random, 9, 9, 10, "#");
        tw_grid *walled = scatter_grid(&same, 9, 9, 10, "#");
        tw_cell crates[5];
        for (size_t item = 0; item < COUNT_OF(crates); item++) {
            crates[item] = any_grid_cell(grid, &random);
            assert_ok(tw_grid_set(walled, crates[item], '#'));
        }
        tw_eye eye = {TW_SIZED(tw_eye), .at = any_grid_cell(grid, &random), .shape = number % 2};
        for (size_t index = 0; index < grid_area(grid); index++) {
            tw_cell cell = grid_cell(grid, index);
            assert_int_equal(tw_sees_among(grid, &eye, cell, crates, COUNT_OF(crates)),
                             tw_sees(walled, &eye, cell));
        }
        tw_grid_destroy(grid);
        tw_grid_destroy(walled);
    }
}

static void slopes_stay_exact_on_the_longest_map(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(2, 0);
    tw_grid *grid = scatter_grid(&random, TW_MAX_SIDE, 3, 0, "#");
    // The edge of the shadow of a wall at x,0 passes through the centre of 2x,1.
    assert_ok(tw_grid_set(grid, (tw_cell){16383, 0}, '#'));
    tw_eye eye = {TW_SIZED(tw_eye), .at = {0, 0}};
    assert_true(tw_sees(grid, &eye, (tw_cell){32766, 1}));
    assert_ok(tw_grid_set(grid, (tw_cell){16382, 0}, '#'));
    assert_true(tw_sees(grid, &eye, (tw_cell){32764, 1}));
    assert_false(tw_sees(grid, &eye, (tw_cell){32765, 1}));
    uint32_t count;
    assert_status(tw_list_visible(grid, &eye, NULL, 0, &count), TW_TRUNCATED);
    assert_int_equal(count, 16383 + 32765 + 32767);
    tw_grid_destroy(grid);
}

static void sight_is_symmetric_and_does_not_leak(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("###.###/......./#######/.......");
    for (size_t index = 0; index < 14; index++) {
        tw_eye eye = {TW_SIZED(tw_eye), .at = grid_cell(grid, index)};
        check_view(grid, eye);
        for (int32_t x = 0; x < 7; x++) {
            assert_false(tw_sees(grid, &eye, (tw_cell){x, 3}));
        }
    }
    tw_grid_destroy(grid);
}

static size_t count_in_view(const char *rows, tw_eye eye) {
    tw_grid *grid = sketch_grid(rows);
    uint32_t count;
    eye.size = sizeof eye;
    assert_status(tw_list_visible(grid, &eye, NULL, 0, &count), TW_TRUNCATED);
    tw_grid_destroy(grid);
    return count;
}

#define SEVEN_BY_SEVEN "......./......./......./......./......./......./......."

static void borders_ranges_and_an_eye_in_a_wall(void **state) {
    (void)state;
    assert_int_equal(count_in_view(".../.../...", (tw_eye){.at = {0, 0}}), 9);
    assert_int_equal(
        count_in_view(SEVEN_BY_SEVEN, (tw_eye){.at = {3, 3}, .radius = TW_RADIUS_ZERO}), 1);
    assert_int_equal(count_in_view(SEVEN_BY_SEVEN, (tw_eye){.at = {3, 3}, .radius = 1}), 5);
    assert_int_equal(count_in_view(SEVEN_BY_SEVEN, (tw_eye){.at = {3, 3}, .radius = 2}), 13);
    assert_int_equal(count_in_view(SEVEN_BY_SEVEN, (tw_eye){.at = {3, 3}, .radius = INT32_MAX}),
                     49);
    assert_int_equal(count_in_view(".#.", (tw_eye){.at = {1, 0}}), 3);
    assert_int_equal(count_in_view(".G.S.", (tw_eye){.at = {0, 0}}), 4);
}

static void a_cone_may_cross_zero_degrees(void **state) {
    (void)state;
    static const tw_cell inside[] = {{4, 3}, {5, 2}, {5, 3}, {5, 4}, {6, 2}, {6, 3}, {6, 4}};
    tw_grid *grid = sketch_grid(SEVEN_BY_SEVEN);
    tw_eye eye = {TW_SIZED(tw_eye), .at = {3, 3}, .cone = 60};
    for (int turns = 0; turns < 2; turns++) {
        eye.facing = 360 * (float)turns;
        assert_int_equal(check_view(grid, eye), 1 + COUNT_OF(inside));
        for (size_t item = 0; item < COUNT_OF(inside); item++) {
            assert_true(tw_sees(grid, &eye, inside[item]));
        }
        eye.facing = 10 + 340 * (float)turns;
        assert_true(tw_sees(grid, &eye, (tw_cell){6, 2}) && tw_sees(grid, &eye, (tw_cell){6, 4}));
    }
    for (int quarter = 0; quarter < 4; quarter++) {
        tw_eye wide = {.at = {3, 3}, .facing = 90 * (float)quarter, .cone = 90};
        assert_int_equal(check_view(grid, wide), 1 + 15);
    }
    tw_grid_destroy(grid);
}

static void bad_eyes_are_refused(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("...");
    const tw_eye bad[] = {{.at = {0, 0}},
                          {TW_SIZED(tw_eye), .radius = -2},
                          {TW_SIZED(tw_eye), .shape = 2},
                          {TW_SIZED(tw_eye), .cone = -1},
                          {TW_SIZED(tw_eye), .cone = 90, .facing = NAN}};
    uint32_t count;
    for (size_t item = 0; item < COUNT_OF(bad); item++) {
        assert_status(tw_list_visible(grid, &bad[item], NULL, 0, &count), TW_BAD_ARGUMENT);
        assert_false(tw_sees(grid, &bad[item], (tw_cell){0, 0}));
    }
    tw_eye outside = {TW_SIZED(tw_eye), .at = {3, 0}};
    assert_status(tw_list_visible(grid, &outside, NULL, 0, &count), TW_OUTSIDE);
    assert_false(tw_sees(grid, &(tw_eye){TW_SIZED(tw_eye)}, (tw_cell){INT32_MIN, 0}));
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_match_the_plain_scan_through_edits),
        cmocka_unit_test(near_views_match_the_plain_scan),
        cmocka_unit_test(obstacles_block_as_walls_do),
        cmocka_unit_test(slopes_stay_exact_on_the_longest_map),
        cmocka_unit_test(sight_is_symmetric_and_does_not_leak),
        cmocka_unit_test(borders_ranges_and_an_eye_in_a_wall),
        cmocka_unit_test(a_cone_may_cross_zero_degrees),
        cmocka_unit_test(bad_eyes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
