// Markov models on hexes, across seams and through links.
#include <string.h>

#include "support/sketch.h"

static tw_grid *small_grid(tw_topology topology) {
    tw_grid *grid;
    topology.size = sizeof topology;
    assert_ok(tw_grid_from_text("....\n....\n....\n....", &topology, &grid, NULL));
    return grid;
}

// The number under which a move is counted, or -1 if it is refused. The grid is gone by then.
static int counted_as(tw_topology topology, tw_cell from, tw_cell to) {
    tw_grid *grid = small_grid(topology);
    tw_markov *markov;
    assert_ok(tw_markov_create(grid, NULL, &markov));
    tw_grid_destroy(grid);
    tw_status status = tw_markov_learn(markov, (tw_cell[]){from, to}, NULL, 2);
    int number = TW_OFFSET_COUNT - 1;
    while (number >= 0 && tw_markov_row_at(markov, 0).counts[number] == 0) {
        number--;
    }
    assert_status(status, number < 0 ? TW_BAD_ARGUMENT : TW_OK);
    tw_markov_destroy(markov);
    return number;
}

static void moves_are_numbered_by_their_axial_step(void **state) {
    (void)state;
    tw_topology hexes = {.layout = TW_LAYOUT_HEX_ODD_R};
    assert_int_equal(counted_as(hexes, (tw_cell){1, 1}, (tw_cell){2, 2}), TW_OFFSET(0, 1));
    assert_int_equal(counted_as(hexes, (tw_cell){1, 2}, (tw_cell){1, 3}), TW_OFFSET(0, 1));
    assert_int_equal(counted_as(hexes, (tw_cell){1, 2}, (tw_cell){2, 3}), -1);
    tw_topology diamonds = {.layout = TW_LAYOUT_STAGGERED_ODD_R};
    assert_int_equal(counted_as(diamonds, (tw_cell){1, 0}, (tw_cell){1, 2}), TW_OFFSET(1, 1));
    tw_topology ring = {.wrap = TW_WRAP_X};
    assert_int_equal(counted_as(ring, (tw_cell){0, 1}, (tw_cell){3, 2}), TW_OFFSET(-1, 1));
    assert_int_equal(counted_as(ring, (tw_cell){0, 0}, (tw_cell){0, 3}), -1);
    const tw_grid_link links[] = {{{0, 0}, {3, 3}, .is_one_way = 1}, {{1, 0}, {0, 3}, .cost = 5}};
    tw_topology tower = {.floor_height = 2, .links = links, .link_count = 2};
    assert_int_equal(counted_as(tower, (tw_cell){0, 0}, (tw_cell){3, 3}), TW_OFFSET(0, 0));
    assert_int_equal(counted_as(tower, (tw_cell){0, 3}, (tw_cell){1, 0}), TW_OFFSET(0, 0));
    assert_int_equal(counted_as(tower, (tw_cell){3, 3}, (tw_cell){0, 0}), -1);
    assert_int_equal(counted_as(tower, (tw_cell){2, 1}, (tw_cell){2, 2}), -1);
}

static void a_bearing_is_taken_the_short_way_and_on_one_floor(void **state) {
    (void)state;
    tw_grid *grid = small_grid((tw_topology){.wrap = TW_WRAP_X, .floor_height = 2});
    tw_markov *markov;
    assert_ok(tw_markov_create(grid, NULL, &markov));
    for (int round = 0; round < 20; round++) {
        assert_ok(
            tw_markov_learn(markov, (tw_cell[]){{2, 0}, {3, 0}}, (tw_cell[]){{1, 0}, {1, 0}}, 2));
    }
    float chances[TW_OFFSET_COUNT];
    tw_markov_predict(markov, (tw_cell){0, 0}, &(tw_cell){3, 0}, chances);
    assert_true(chances[TW_OFFSET(1, 0)] > 0.9);
    tw_markov_predict(markov, (tw_cell){0, 0}, &(tw_cell){3, 2}, chances);
    assert_near(chances[TW_OFFSET(1, 0)], 1.0 / 9, 1e-6);
    tw_markov_destroy(markov);
    tw_grid_destroy(grid);
}

static void a_hex_has_seven_moves(void **state) {
    (void)state;
    tw_grid *grid = small_grid((tw_topology){.layout = TW_LAYOUT_HEX_EVEN_Q});
    tw_markov *markov;
    assert_ok(tw_markov_create(grid, NULL, &markov));
    tw_markov_row row = {.seeker = {-1, -1}, .counts = {[TW_OFFSET(1, -1)] = 3}};
    assert_ok(tw_markov_add_row(markov, &row));
    row.counts[TW_OFFSET(1, 1)] = 1;
    assert_status(tw_markov_add_row(markov, &row), TW_BAD_ARGUMENT);
    float chances[TW_OFFSET_COUNT];
    tw_markov_predict(markov, (tw_cell){2, 2}, NULL, chances);
    double sum = 0;
    for (int move = 0; move < TW_OFFSET_COUNT; move++) {
        assert_int_equal(chances[move] > 0, move != TW_OFFSET(-1, -1) && move != TW_OFFSET(1, 1));
        sum += chances[move];
    }
    assert_near(sum, 1, 1e-6);
    char text[200];
    size_t length = tw_markov_write(markov, text, sizeof text);
    tw_markov_destroy(markov);
    strstr(text, "moves 0")[6] = '1';
    tw_error error;
    assert_status(tw_markov_read(text, length, grid, NULL, &markov, &error), TW_BAD_INPUT);
    assert_true(error.line == 3 && strstr(error.message, "a hex has no such moves"));
    tw_grid_destroy(grid);
}

// The last has a fence.
static tw_grid *numbered_grid(uint32_t number) {
    static const tw_fence fence = {{0, 0}, {1, 0}, 0};
    return small_grid((tw_topology){.layout = number % 9,
                                    .wrap = number / 9 % 4,
                                    .floor_height = number / 36 == 1 ? 2 : 4,
                                    .fences = &fence,
                                    .fence_count = number == 72});
}

static void a_model_is_never_taken_for_another_layout(void **state) {
    (void)state;
    for (uint32_t number = 0; number <= 72; number++) {
        tw_grid *grid = numbered_grid(number);
        tw_markov *markov;
        assert_ok(tw_markov_create(grid, NULL, &markov));
        char text[200];
        size_t length = tw_markov_write(markov, text, sizeof text);
        tw_motion learned = {TW_SIZED(tw_motion), .kind = TW_MOTION_LEARNED, .markov = markov};
        tw_belief_options options = {TW_SIZED(tw_belief_options), .motions = &learned,
                                     .motion_count = 1};
        for (uint32_t other = 0; other <= 72; other++) {
            tw_grid *other_grid = numbered_grid(other);
            tw_markov *copy;
            tw_belief *belief;
            assert_status(tw_markov_read(text, length, other_grid, NULL, &copy, &(tw_error){0}),
                          other == number ? TW_OK : TW_BAD_INPUT);
            assert_status(tw_belief_create(other_grid, &options, NULL, &belief),
                          other % 72 == number % 72 ? TW_OK : TW_BAD_ARGUMENT);
            tw_belief_destroy(belief);
            tw_markov_destroy(copy);
            tw_grid_destroy(other_grid);
        }
        tw_markov_destroy(markov);
        tw_grid_destroy(grid);
    }
}

static tw_status make_model(const tw_allocator *allocator, void *grid) {
    tw_markov *markov;
    tw_status status = tw_markov_create(grid, allocator, &markov);
    tw_markov_destroy(markov);
    return status;
}

static void failing_to_copy_the_links_leaks_nothing(void **state) {
    (void)state;
    tw_grid *grid =
        small_grid((tw_topology){.links = &(tw_grid_link){.to = {3, 3}}, .link_count = 1});
    check_failed_allocations(make_model, grid);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_numbered_by_their_axial_step),
        cmocka_unit_test(a_bearing_is_taken_the_short_way_and_on_one_floor),
        cmocka_unit_test(a_hex_has_seven_moves),
        cmocka_unit_test(a_model_is_never_taken_for_another_layout),
        cmocka_unit_test(failing_to_copy_the_links_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
