#include <stdlib.h>
#include <string.h>

#include "support/sketch.h"

#define SAMPLE SOURCE_DIR "/tests/infer/corridor-v1.model"

// In a corridor of five cells, the hider runs from the seeker, and waits when there is none.
static tw_status learn_corridor(const tw_grid *grid, const tw_allocator *allocator,
                                tw_markov **markov) {
    static const tw_cell rightwards[] = {{1, 0}, {2, 0}, {3, 0}};
    static const tw_cell leftwards[] = {{3, 0}, {2, 0}, {1, 0}};
    tw_status status = tw_markov_create(grid, allocator, markov);
    for (int round = 0; status == TW_OK && round < 60; round++) {
        tw_cell seeker = {round % 3 ? 4 : 0, 0};
        status = round % 3 == 2 ? tw_markov_learn(*markov, (tw_cell[]){{2, 0}, {2, 0}}, NULL, 2)
                                : tw_markov_learn(*markov, round % 3 ? leftwards : rightwards,
                                                  (tw_cell[]){seeker, seeker, seeker}, 3);
    }
    return status;
}

static float chance_of(const tw_markov *markov, int32_t x, const tw_cell *seeker, int32_t dx) {
    float chances[TW_OFFSET_COUNT];
    tw_markov_predict(markov, (tw_cell){x, 0}, seeker, chances);
    double sum = 0;
    for (int move = 0; move < TW_OFFSET_COUNT; move++) {
        assert_true(chances[move] > 0);
        sum += chances[move];
    }
    assert_near(sum, 1, 1e-5);
    return chances[TW_OFFSET(dx, 0)];
}

static void habits_depend_on_the_seeker_and_carry_over(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".....");
    tw_markov *markov;
    assert_ok(learn_corridor(grid, NULL, &markov));
    assert_true(chance_of(markov, 2, &(tw_cell){0, 0}, 1) > 0.99);
    assert_true(chance_of(markov, 2, &(tw_cell){4, 0}, -1) > 0.99);
    assert_true(chance_of(markov, 2, NULL, 0) > 0.99);
    assert_true(chance_of(markov, 2, &(tw_cell){1, 0}, 1) > 0.9);  // a seeker never met there
    assert_true(chance_of(markov, 0, &(tw_cell){3, 0}, -1) > 0.9); // a cell never left
    size_t rows = tw_markov_row_count(markov);
    assert_status(tw_markov_learn(markov, (tw_cell[]){{0, 0}, {1, 0}, {3, 0}}, NULL, 3),
                  TW_BAD_ARGUMENT);
    assert_status(tw_markov_learn(markov, (tw_cell[]){{4, 0}, {5, 0}}, NULL, 2), TW_OUTSIDE);
    assert_int_equal(tw_markov_row_count(markov), rows);
    tw_markov_destroy(markov);
    tw_grid_destroy(grid);
}

static void version_one_reads_and_writes_the_same(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".....");
    size_t length;
    char *sample = read_whole_file(SAMPLE, &length);
    tw_markov *models[2];
    assert_ok(learn_corridor(grid, NULL, &models[0]));
    assert_ok(tw_markov_read(sample, length, grid, NULL, &models[1], NULL));
    assert_near(chance_of(models[0], 2, &(tw_cell){1, 0}, 1),
                chance_of(models[1], 2, &(tw_cell){1, 0}, 1), 0);
    for (size_t model = 0; model < 2; model++) {
        char text[1000];
        assert_int_equal(tw_markov_write(models[model], text, 50), length);
        assert_int_equal(strlen(text), 49);
        tw_markov_write(models[model], text, sizeof text);
        assert_string_equal(text, sample);
        tw_markov_destroy(models[model]);
    }
    free(sample);
    tw_grid_destroy(grid);
}

static void expect_refusal(const char *rows, const char *text, size_t length, const char *cause) {
    tw_grid *grid = sketch_grid(rows);
    tw_markov *markov;
    tw_error error = {0};
    assert_status(tw_markov_read(text, length, grid, NULL, &markov, &error), TW_BAD_INPUT);
    assert_null(markov);
    assert_true(*error.message && strstr(error.message, cause));
    tw_grid_destroy(grid);
}

static void damage_and_other_maps_are_refused(void **state) {
    (void)state;
    size_t length;
    char *sample = read_whole_file(SAMPLE, &length);
    expect_refusal("......", sample, length, "another map: 5 by 1, and not 6 by 1");
    expect_refusal("..#..", sample, length, "other walls");
    expect_refusal(".....", "tilewit markov 2", 16, "version 2");
    expect_refusal(".....", "#####", 5, "not a model");
    for (size_t place = 0; place + 1 < length; place++) {
        expect_refusal(".....", sample, place, "");
        sample[place] ^= 1;
        expect_refusal(".....", sample, length, "");
        sample[place] ^= 1;
    }
    free(sample);
}

static tw_status make_model(const tw_allocator *allocator, void *grid) {
    tw_markov *markov;
    tw_status status = learn_corridor(grid, allocator, &markov);
    const tw_cell waits[40] = {{0}};
    status = status == TW_OK ? tw_markov_learn(markov, waits, NULL, COUNT_OF(waits)) : status;
    tw_markov_destroy(markov);
    return status;
}

static void failed_allocations_leak_nothing(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".....");
    check_failed_allocations(make_model, grid);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(habits_depend_on_the_seeker_and_carry_over),
        cmocka_unit_test(version_one_reads_and_writes_the_same),
        cmocka_unit_test(damage_and_other_maps_are_refused),
        cmocka_unit_test(failed_allocations_leak_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
