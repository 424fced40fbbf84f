// The helpers of geometry.h, against where a plain world's cells lie.
#include <math.h>

#include "support/plain_world.h"

static void for_random_worlds(void (*check)(const plain_world *world, tw_cell cell,
                                            tw_random *random)) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        tw_random random = tw_random_seeded(seed, 6);
        plain_world world;
        make_plain_world(&world, &random, "#");
        for (int trial = 0; trial < 4; trial++) {
            check(&world, any_grid_cell(world.grid, &random), &random);
        }
        destroy_plain_world(&world);
    }
}

static void check_rings(const plain_world *world, tw_cell centre, tw_random *random) {
    (void)random;
    uint32_t listed = 0;
    bool is_listed[PLAIN_MOST_CELLS] = {0};
    tw_cell cells[PLAIN_MOST_CELLS];
    for (int32_t radius = 0; radius < 45; radius++) {
        uint32_t count = tw_grid_ring(world->grid, centre, radius, cells, PLAIN_MOST_CELLS);
        assert_true(radius != 1 || count == tw_grid_neighbours(world->grid, centre, NULL, 0));
        for (listed += count; count-- > 0;) {
            assert_int_equal(plain_distance(world, centre, cells[count]), radius);
            assert_false(is_listed[grid_index(world->grid, cells[count])]);
            is_listed[grid_index(world->grid, cells[count])] = true;
        }
    }
    assert_int_equal(listed, world->width * world->floor_height);
    for (size_t index = 0; index < world->cell_count; index++) {
        tw_cell cell = grid_cell(world->grid, index);
        assert_int_equal(tw_grid_distance(world->grid, centre, cell),
                         plain_distance(world, centre, cell));
    }
}

static void rings_list_each_cell_of_a_floor_once_at_its_distance(void **state) {
    (void)state;
    for_random_worlds(check_rings);
}

static void check_line(const plain_world *world, tw_cell from, tw_random *random) {
    tw_cell to = any_grid_cell(world->grid, random);
    tw_cell there[64];
    tw_cell back[64];
    uint32_t count = tw_grid_line(world->grid, from, to, there, 64);
    assert_int_equal(tw_grid_line(world->grid, to, from, back, 64), count);
    assert_int_equal(count > 0, plain_share_floor(world, from, to));
    assert_true(count == 0 || (tw_same_cell(there[0], from) && tw_same_cell(back[0], to)));
    bool is_whole = world->layout == TW_LAYOUT_SQUARE || world->wrap == (TW_WRAP_X | TW_WRAP_Y);
    assert_true(!is_whole || (int32_t)count == plain_distance(world, from, to) + 1);
    tw_point way = plain_vector_between(world, from, to);
    for (uint32_t at = 0; at < count; at++) {
        assert_true(tw_same_cell(there[at], back[count - 1 - at]));
        assert_true(!is_whole || at == 0 || plain_distance(world, there[at - 1], there[at]) == 1);
        tw_point part = plain_vector_between(world, from, there[at]);
        assert_true(world->wrap ||
                    fabs(part.x * way.y - part.y * way.x) <= 0.58 * hypot(way.x, way.y));
    }
}

static void a_line_is_straight_and_the_same_both_ways(void **state) {
    (void)state;
    for_random_worlds(check_line);
}

static void check_points(const plain_world *world, tw_cell cell, tw_random *random) {
    tw_point centre = tw_grid_centre(world->grid, cell);
    tw_point first =
        tw_grid_centre(world->grid, (tw_cell){0, cell.y - cell.y % world->floor_height});
    assert_near(centre.x - first.x, plain_centre(world, cell).x, 1e-9);
    assert_near(centre.y - first.y, plain_centre(world, cell).y, 1e-9);
    tw_point corners[TW_MAX_CELL_CORNERS];
    tw_point extent = tw_grid_extent(world->grid);
    for (uint32_t at = tw_layout_corners(world->layout, corners); at-- > 0;) {
        tw_point inside = {centre.x + 0.999 * corners[at].x, centre.y + 0.999 * corners[at].y};
        tw_point outside = {centre.x + 1.001 * corners[at].x, centre.y + 1.001 * corners[at].y};
        assert_true(tw_same_cell(tw_grid_cell_at(world->grid, inside), cell));
        assert_false(tw_same_cell(tw_grid_cell_at(world->grid, outside), cell));
        assert_true(inside.x > 0 && inside.y > 0 && inside.x < extent.x && inside.y < extent.y);
    }
    tw_cell axial = {(int32_t)tw_random_below(random, 13) - 6, 0};
    axial.y = (int32_t)tw_random_below(random, 13) - 6;
    tw_point vector = plain_vector_of(world, axial.x, axial.y);
    tw_cell expected;
    tw_cell found;
    bool is_on_floor = plain_cell_along(world, cell, vector, &expected);
    assert_int_equal(tw_grid_cell_by(world->grid, cell, axial, &found), is_on_floor);
    tw_cell moved = tw_grid_cell_at(world->grid, tw_grid_moved(world->grid, centre, vector));
    assert_true(!is_on_floor || (tw_same_cell(found, expected) && tw_same_cell(moved, expected)));
}

static void points_and_cells_agree(void **state) {
    (void)state;
    for_random_worlds(check_points);
}

static void axial_coordinates_are_linear_and_come_back(void **state) {
    (void)state;
    for (tw_layout layout = 0; tw_layout_name(layout); layout++) {
        plain_world world = {.layout = layout, .floor_height = 100};
        for (int32_t at = 0; at < 100; at++) {
            tw_cell cell = {at % 10 - 5, at / 10 - 5};
            tw_cell axial = tw_axial_from_offset(layout, cell);
            assert_true(tw_same_cell(tw_offset_from_axial(layout, axial), cell));
            assert_near(plain_vector_of(&world, axial.x, axial.y).x, plain_centre(&world, cell).x,
                        1e-9);
            assert_near(plain_vector_of(&world, axial.x, axial.y).y, plain_centre(&world, cell).y,
                        1e-9);
        }
    }
    tw_cell axial = tw_axial_from_offset(TW_LAYOUT_HEX_ODD_R, (tw_cell){2, 3});
    assert_true(tw_same_cell(axial, (tw_cell){1, 3}));
}

static void places_off_the_map_have_no_answer(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("../..");
    tw_cell far = {INT32_MIN, INT32_MAX};
    tw_cell cell = {0, 0};
    assert_int_equal(tw_grid_distance(grid, far, cell), -1);
    assert_int_equal(tw_grid_ring(grid, cell, INT32_MAX, NULL, 0), 0);
    assert_int_equal(tw_grid_line(grid, cell, far, NULL, 0), 0);
    assert_false(tw_grid_cell_by(grid, cell, far, &cell));
    assert_int_equal(tw_grid_cell_at(grid, (tw_point){NAN, 1e300}).x, -1);
    assert_int_equal(tw_grid_cell_at(grid, (tw_point){2, 1}).x, -1);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rings_list_each_cell_of_a_floor_once_at_its_distance),
        cmocka_unit_test(a_line_is_straight_and_the_same_both_ways),
        cmocka_unit_test(points_and_cells_agree),
        cmocka_unit_test(axial_coordinates_are_linear_and_come_back),
        cmocka_unit_test(places_off_the_map_have_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
