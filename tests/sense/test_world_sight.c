// Fields of view on every topology, against lines drawn in the picture.
#include <stdlib.h>
#include <string.h>

#include "sense/plain_sight.h"

static tw_eye any_eye(const tw_grid *grid, tw_random *random) {
    tw_eye eye = {TW_SIZED(tw_eye), .at = any_grid_cell(grid, random)};
    eye.shape = tw_random_below(random, 6) ? TW_SIGHT_SYMMETRIC : TW_SIGHT_RAYS;
    eye.radius = tw_random_below(random, 2) ? 0 : (int32_t)tw_random_below(random, 10) - 1;
    eye.closes_diagonal_gaps = tw_random_below(random, 3) == 0;
    if (tw_random_below(random, 4) == 0) {
        eye.facing = 15 * (float)tw_random_below(random, 24);
        eye.cone = 30 * (float)tw_random_below(random, 12);
    }
    return eye;
}

// Checks the list against the test of one cell, and that against the look back.
static uint32_t fill_checked_view(const tw_grid *grid, const tw_eye *eye, bool *seen) {
    size_t area = grid_area(grid);
    tw_cell *cells = test_malloc(area * sizeof *cells);
    uint32_t count;
    assert_ok(tw_list_visible(grid, eye, cells, (uint32_t)area, &count));
    memset(seen, 0, area * sizeof *seen);
    for (uint32_t item = 0; item < count; item++) {
        assert_true(grid_holds(grid, cells[item]) && !seen[grid_index(grid, cells[item])]);
        seen[grid_index(grid, cells[item])] = true;
    }
    test_free(cells);
    const tw_tiles *tiles = tw_grid_tiles(grid);
    for (size_t index = 0; index < area; index++) {
        tw_eye back = *eye;
        back.at = grid_cell(grid, index);
        back.facing += 180;
        assert_int_equal(tw_sees(grid, eye, back.at), seen[index]);
        if (!((tw_tiles_at(tiles, eye->at).flags | tw_tiles_at(tiles, back.at).flags) &
              TW_OPAQUE)) {
            assert_int_equal(tw_sees(grid, &back, eye->at), seen[index]);
        }
    }
    return count;
}

static void check_against_lines(const plain_world *world, const tw_eye *eye) {
    bool seen[PLAIN_MOST_CELLS];
    bool expected[PLAIN_MOST_CELLS];
    fill_checked_view(world->grid, eye, seen);
    plain_fill_view(world, eye, expected);
    assert_memory_equal(seen, expected, world->cell_count);
}

static void views_match_lines_on_random_worlds(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 200; number++) {
        tw_random random = tw_random_seeded(1, number);
        plain_world world;
        make_plain_world(&world, &random, "##GS");
        for (int round = 0; round < 6; round++) {
            tw_eye eye = any_eye(world.grid, &random);
            check_against_lines(&world, &eye);
            edit_plain_world(&world, &random);
        }
        destroy_plain_world(&world);
    }
}

// A grid's tiles on another topology. The first grid is destroyed.
static tw_grid *reshaped(tw_grid *flat, tw_layout layout, uint32_t wrap) {
    tw_topology topology = {TW_SIZED(tw_topology), .layout = layout, .wrap = wrap};
    tw_grid *grid;
    assert_ok(tw_grid_create_with(tw_grid_tiles(flat), &topology, NULL, &grid, NULL));
    tw_grid_destroy(flat);
    return grid;
}

// False if the two cells that it picks share no side.
static bool add_any_opaque_fence(tw_grid *grid, tw_random *random, tw_fence *fence) {
    *fence = (tw_fence){.a = any_grid_cell(grid, random)};
    tw_cell around[8];
    uint32_t count = tw_grid_neighbours(grid, fence->a, around, 8);
    fence->b = count ? around[tw_random_below(random, count)] : fence->a;
    return tw_grid_add_fence(grid, fence, NULL) == TW_OK;
}

// Most of their cells are exactly half a period from one another.
static void views_match_lines_on_the_smallest_wrapped_maps(void **state) {
    (void)state;
    for (uint32_t number = 0; number < 1500; number++) {
        tw_random random = tw_random_seeded(2, number);
        plain_world world = {.layout = (tw_layout)(number % 9), .wrap = 1 + number / 9 % 3};
        bool shoves_rows = strstr(tw_layout_name(world.layout), "-r") != NULL;
        world.width = 1 + (int32_t)tw_random_below(&random, 6);
        world.height = 1 + (int32_t)tw_random_below(&random, 6);
        world.width += world.layout && !shoves_rows && world.width % 2;
        world.height += shoves_rows && world.height % 2;
        world.floor_height = world.height;
        world.cell_count = (uint32_t)(world.width * world.height);
        world.grid = reshaped(scatter_grid(&random, world.width, world.height, number % 30, "#"),
                              world.layout, world.wrap);
        for (uint32_t tries = tw_random_below(&random, 5); tries > 0; tries--) {
            world.fence_count +=
                add_any_opaque_fence(world.grid, &random, &world.fences[world.fence_count]);
        }
        tw_eye eye = any_eye(world.grid, &random);
        check_against_lines(&world, &eye);
        tw_grid_destroy(world.grid);
    }
}

// Far fences cast the narrow shadows that let several beams reach one wall. The view of a square
// map is listed on rows of bits while no fence is in it, and tw_sees never uses them here.
static void wide_views_agree_with_single_looks(void **state) {
    (void)state;
    enum {
        SIDE = 64
    };
    for (uint32_t number = 0; number < 54; number++) {
        tw_random random = tw_random_seeded(3, number);
        tw_grid *grid = reshaped(scatter_grid(&random, SIDE, SIDE, 1 + number % 4 * 5, "#"),
                                 (tw_layout)(number % 2 ? number / 2 % 9 : 0), number % 5 % 4);
        for (uint32_t tries = 2U << number % 7; tries > 0; tries--) {
            add_any_opaque_fence(grid, &random, &(tw_fence){0});
        }
        for (int32_t radius = 0; radius <= 24; radius += 12) {
            bool seen[SIDE * SIDE];
            tw_eye eye = {TW_SIZED(tw_eye), .at = any_grid_cell(grid, &random), .radius = radius};
            fill_checked_view(grid, &eye, seen);
        }
        tw_grid_destroy(grid);
    }
}

static void a_guard_keeps_looking_while_the_world_changes(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 4; number++) {
        tw_random random = tw_random_seeded(4, number);
        plain_world world;
        make_plain_world(&world, &random, "##GS");
        tw_eye guard = {TW_SIZED(tw_eye), .at = any_open_cell(world.grid, &random), .radius = 5};
        for (uint32_t frame = 0; frame < 1000; frame++) {
            plain_step steps[PLAIN_MOST_STEPS];
            uint32_t count = plain_steps_from(&world, NULL, guard.at, steps);
            guard.at = count ? steps[tw_random_below(&random, count)].to : guard.at;
            edit_plain_world(&world, &random);
            if (frame % 20 == 0) {
                check_against_lines(&world, &guard);
            } else {
                fill_checked_view(world.grid, &guard, (bool[PLAIN_MOST_CELLS]){0});
            }
        }
        destroy_plain_world(&world);
    }
}

static void obstacles_block_as_walls_do_on_any_world(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 150; number++) {
        tw_random random = tw_random_seeded(5, number);
        plain_world world;
        make_plain_world(&world, &random, "#");
        tw_eye eye = any_eye(world.grid, &random);
        tw_cell crates[12];
        bool seen[PLAIN_MOST_CELLS];
        for (size_t item = 0; item < COUNT_OF(crates); item++) {
            crates[item] = any_grid_cell(world.grid, &random);
        }
        for (size_t index = 0; index < world.cell_count; index++) {
            seen[index] = tw_sees_among(world.grid, &eye, grid_cell(world.grid, index), crates,
                                        COUNT_OF(crates));
        }
        for (size_t item = 0; item < COUNT_OF(crates); item++) {
            assert_ok(tw_grid_set(world.grid, crates[item], '#'));
        }
        for (size_t index = 0; index < world.cell_count; index++) {
            assert_int_equal(seen[index], tw_sees(world.grid, &eye, grid_cell(world.grid, index)));
        }
        destroy_plain_world(&world);
    }
}

static uint32_t count_view(const tw_grid *grid, tw_eye eye) {
    bool seen[PLAIN_MOST_CELLS];
    eye.size = sizeof eye;
    return fill_checked_view(grid, &eye, seen);
}

#define OPEN_ROWS "......./......./......./......./......./......./......."

static void hexes_count_steps_and_have_six_arms(void **state) {
    (void)state;
    for (tw_layout layout = TW_LAYOUT_HEX_ODD_R; layout <= TW_LAYOUT_HEX_EVEN_Q; layout++) {
        tw_grid *grid = reshaped(sketch_grid(OPEN_ROWS), layout, 0);
        assert_int_equal(count_view(grid, (tw_eye){.at = {3, 3}, .radius = 1}), 7);
        assert_int_equal(count_view(grid, (tw_eye){.at = {3, 3}, .radius = 3}), 37);
        assert_int_equal(
            count_view(grid, (tw_eye){.at = {3, 3}, .radius = 3, .shape = TW_SIGHT_RAYS}), 19);
        // A sixth of the hexagon, with both of its edges.
        float between_arms = layout <= TW_LAYOUT_HEX_EVEN_R ? 30 : 0;
        tw_eye cone = {.at = {3, 3}, .radius = 3, .facing = between_arms, .cone = 60};
        assert_int_equal(count_view(grid, cone), 10);
        tw_grid_destroy(grid);
    }
}

static void a_line_along_a_side_needs_one_of_its_two_hexes(void **state) {
    (void)state;
    tw_grid *grid = reshaped(sketch_grid(".../#../..."), TW_LAYOUT_HEX_ODD_R, 0);
    tw_eye eye = {TW_SIZED(tw_eye), .at = {1, 0}};
    assert_true(tw_sees(grid, &eye, (tw_cell){1, 2}));
    assert_ok(tw_grid_set(grid, (tw_cell){1, 1}, '#'));
    assert_false(tw_sees(grid, &eye, (tw_cell){1, 2}));
    eye.at.x = 0; // the hex on the other side is off the map
    assert_true(tw_sees(grid, &eye, (tw_cell){0, 2}));
    tw_grid_destroy(grid);
}

static void a_cell_half_way_round_is_seen_by_either_way(void **state) {
    (void)state;
    static const char *const rows[] = {"......", ".#....", "....#.", ".#..#."};
    static const uint32_t counts[] = {6, 5, 6, 4};
    for (size_t item = 0; item < COUNT_OF(rows); item++) {
        tw_grid *grid = reshaped(sketch_grid(rows[item]), TW_LAYOUT_SQUARE, TW_WRAP_X);
        assert_int_equal(count_view(grid, (tw_eye){0}), counts[item]);
        assert_int_equal(tw_sees(grid, &(tw_eye){TW_SIZED(tw_eye)}, (tw_cell){3, 0}), item < 3);
        tw_grid_destroy(grid);
    }
}

// The fence stands half a cell from the line through the walls' middles.
static void a_shut_door_leaks_nothing(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("........./........./####.####/........./.........");
    tw_fence door = {{4, 2}, {4, 3}, 0};
    assert_ok(tw_grid_add_fence(grid, &door, NULL));
    for (size_t index = 0; index < 18; index++) {
        tw_eye eye = {TW_SIZED(tw_eye), .at = grid_cell(grid, index)};
        bool seen[PLAIN_MOST_CELLS];
        fill_checked_view(grid, &eye, seen);
        assert_null(memchr(seen + 27, true, 18));
    }
    door.is_see_through = 1;
    assert_ok(tw_grid_add_fence(grid, &door, NULL));
    assert_true(tw_sees(grid, &(tw_eye){TW_SIZED(tw_eye), .at = {4, 0}}, (tw_cell){4, 4}));
    tw_grid_destroy(grid);
}

static void a_diagonal_wall_may_be_closed(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("......#/.....#./....#../...#.../..#..../.#...../#......");
    uint32_t leaks[2] = {0};
    for (size_t pair = 0; pair < 2 * grid_area(grid) * grid_area(grid); pair++) {
        tw_eye eye = {TW_SIZED(tw_eye), .at = grid_cell(grid, pair / 2 / 49),
                      .closes_diagonal_gaps = pair % 2};
        tw_cell cell = grid_cell(grid, pair / 2 % 49);
        leaks[pair % 2] +=
            eye.at.x + eye.at.y < 6 && cell.x + cell.y > 6 && tw_sees(grid, &eye, cell);
    }
    assert_true(leaks[0] > 0 && leaks[1] == 0);
    assert_int_equal(count_view(grid, (tw_eye){.at = {1, 2}, .closes_diagonal_gaps = 1}), 21 + 7);
    tw_grid_destroy(grid);
    grid = sketch_grid("#####/#...#/#...#/#...#/#####");
    assert_int_equal(count_view(grid, (tw_eye){.at = {1, 1}, .closes_diagonal_gaps = 1}), 25);
    tw_eye bad = {TW_SIZED(tw_eye), .closes_diagonal_gaps = 2};
    assert_status(tw_list_visible(grid, &bad, NULL, 0, &(uint32_t){0}), TW_BAD_ARGUMENT);
    tw_grid_destroy(grid);
}

// With no glass, such an eye cannot see out of a room that a walker with 4 moves cannot leave.
static void closed_gaps_show_only_what_can_be_walked_to(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 300; number++) {
        tw_random random = tw_random_seeded(6, number);
        tw_grid *grid = scatter_grid(&random, 12, 12, 25 + number % 15, "#");
        for (uint32_t tries = number % 3 * 40; tries > 0; tries--) {
            add_any_opaque_fence(grid, &random, &(tw_fence){0});
        }
        tw_eye eye = {TW_SIZED(tw_eye), .at = any_open_cell(grid, &random),
                      .closes_diagonal_gaps = 1};
        for (size_t index = 0; index < grid_area(grid); index++) {
            tw_cell cell = grid_cell(grid, index);
            assert_true(!tw_grid_cost(grid, cell) || !tw_sees(grid, &eye, cell) ||
                        tw_sound_distance(grid, 4, eye.at, cell, TW_MAX_EARSHOT) >= 0);
        }
        tw_grid_destroy(grid);
    }
}

static void slopes_stay_exact_on_the_longest_hex_map(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(7, 0);
    tw_grid *grid = reshaped(scatter_grid(&random, TW_MAX_SIDE, 2, 0, "#"), TW_LAYOUT_HEX_ODD_R, 0);
    // The tip of a wall at x,0 reaches two thirds of the way to the next row. The line to the cell
    // n,1, whose centre is at n + 1/2, is below it while 2n + 1 < 3x.
    assert_ok(tw_grid_set(grid, (tw_cell){21843, 0}, '#'));
    tw_eye eye = {TW_SIZED(tw_eye), .at = {0, 0}};
    assert_true(tw_sees(grid, &eye, (tw_cell){32764, 1})); // it grazes the tip
    assert_false(tw_sees(grid, &eye, (tw_cell){32765, 1}));
    uint32_t count;
    assert_status(tw_list_visible(grid, &eye, NULL, 0, &count), TW_TRUNCATED);
    assert_int_equal(count, 21844 + 32765);
    tw_grid_destroy(grid);
}

// An eye of an older program ends before `closes_diagonal_gaps`.
static void shorter_eyes_keep_their_meaning(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".#/#.");
    tw_eye eye = {.size = offsetof(tw_eye, closes_diagonal_gaps), .closes_diagonal_gaps = 1};
    assert_true(tw_sees(grid, &eye, (tw_cell){1, 1}));
    eye.size = sizeof eye;
    assert_false(tw_sees(grid, &eye, (tw_cell){1, 1}));
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_match_lines_on_random_worlds),
        cmocka_unit_test(views_match_lines_on_the_smallest_wrapped_maps),
        cmocka_unit_test(wide_views_agree_with_single_looks),
        cmocka_unit_test(a_guard_keeps_looking_while_the_world_changes),
        cmocka_unit_test(obstacles_block_as_walls_do_on_any_world),
        cmocka_unit_test(hexes_count_steps_and_have_six_arms),
        cmocka_unit_test(a_line_along_a_side_needs_one_of_its_two_hexes),
        cmocka_unit_test(a_cell_half_way_round_is_seen_by_either_way),
        cmocka_unit_test(a_shut_door_leaks_nothing),
        cmocka_unit_test(a_diagonal_wall_may_be_closed),
        cmocka_unit_test(closed_gaps_show_only_what_can_be_walked_to),
        cmocka_unit_test(slopes_stay_exact_on_the_longest_hex_map),
        cmocka_unit_test(shorter_eyes_keep_their_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
