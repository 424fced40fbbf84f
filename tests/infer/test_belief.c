#include <math.h>
#include <stdlib.h>

#include "support/sketch.h"

static tw_belief *belief_on(const tw_grid *grid, const tw_belief_options *options) {
    tw_belief *belief;
    assert_ok(tw_belief_create(grid, options, NULL, &belief));
    return belief;
}

static double gain_of(tw_belief *belief, tw_eye eye) {
    tw_prospect prospect;
    eye.size = sizeof eye;
    assert_ok(tw_belief_prospect(belief, &eye, 1, &prospect));
    return prospect.gain;
}

static void the_gain_is_the_expected_fall_in_entropy(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("....");
    tw_belief *belief = belief_on(grid, NULL);
    assert_near(gain_of(belief, (tw_eye){.radius = 1}), 1.5, 1e-9);
    assert_near(gain_of(belief, (tw_eye){.radius = 0}), 2, 1e-9);
    // A sighting leaves no entropy, so only the case of none counts.
    assert_ok(tw_belief_weigh(belief, (float[]){1, 2, 3, 4}, 4));
    tw_eye blinking = {TW_SIZED(tw_eye), .radius = 2, .miss = 0.25F};
    double gain = gain_of(belief, blinking);
    double before = tw_belief_entropy(belief);
    assert_ok(tw_belief_look(belief, &blinking, 1));
    assert_near(gain, before - (1 - 0.6 * 0.75) * tw_belief_entropy(belief), 1e-6);
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
}

static void a_belief_that_ruled_everything_out_recovers(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("..#..");
    tw_belief *belief = belief_on(grid, NULL);
    tw_eye eyes[] = {{TW_SIZED(tw_eye), .at = {0, 0}}, {TW_SIZED(tw_eye), .at = {4, 0}}};
    assert_ok(tw_belief_place(belief, (tw_cell){1, 0}));
    assert_status(tw_belief_look(belief, eyes, 1), TW_IMPOSSIBLE);
    assert_near(tw_belief_chance(belief, (tw_cell){0, 0}), 0, 0);
    assert_near(tw_belief_chance(belief, (tw_cell){3, 0}), 0.5, 0);
    assert_status(tw_belief_look(belief, eyes, 2), TW_IMPOSSIBLE);
    assert_near(tw_belief_entropy(belief), 2, 1e-9);
    assert_status(tw_belief_weigh(belief, (float[5]){0}, 5), TW_IMPOSSIBLE);
    assert_near(tw_belief_chance(belief, (tw_cell){0, 0}), 0.25, 0);
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
}

static void the_least_likely_cell_is_never_rounded_away(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(1, 0);
    tw_grid *grid = scatter_grid(&random, 400, 1, 0, "#");
    tw_motion sluggard = {TW_SIZED(tw_motion), .stay = 1000};
    tw_belief *belief =
        belief_on(grid, &(tw_belief_options){TW_SIZED(tw_belief_options), .motions = &sluggard,
                                             .motion_count = 1});
    assert_ok(tw_belief_place(belief, (tw_cell){0, 0}));
    for (int32_t runner = 1; runner < 399; runner++) {
        assert_ok(tw_belief_spread(belief, NULL, 0));
        assert_true(tw_belief_chance(belief, (tw_cell){runner, 0}) > 0);
        assert_near(tw_belief_chance(belief, (tw_cell){runner + 1, 0}), 0, 0);
    }
    assert_ok(tw_belief_look(belief, &(tw_eye){TW_SIZED(tw_eye), .radius = 397}, 1));
    assert_near(tw_belief_chance(belief, (tw_cell){398, 0}), 1, 1e-6);
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
}

static void a_door_holds_the_belief_until_it_opens(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".#.");
    tw_belief *belief = belief_on(grid, NULL);
    assert_ok(tw_belief_place(belief, (tw_cell){0, 0}));
    for (int turn = 0; turn < 6; turn++) {
        assert_near(tw_belief_chance(belief, (tw_cell){2, 0}), 0, 0);
        assert_ok(tw_grid_set(grid, (tw_cell){1, 0}, turn < 4 ? '#' : '.'));
        assert_ok(tw_belief_spread(belief, NULL, 0));
    }
    assert_near(tw_belief_chance(belief, (tw_cell){2, 0}), 1.0 / 6, 1e-6);
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
}

static void every_vector_path_and_a_snapshot_give_the_same_bits(void **state) {
    (void)state;
    for (uint32_t number = 0; number < 12; number++) {
        tw_random random = tw_random_seeded(2, number);
        tw_grid *grid =
            scatter_grid(&random, 12 + 5 * (int32_t)number, 9 + (int32_t)number, 20, "#");
        tw_belief_options options = {TW_SIZED(tw_belief_options), .moves = number % 2 ? 4 : 8,
                                     .vectors = TW_VECTORS_PORTABLE};
        tw_belief *plain = belief_on(grid, &options);
        options.vectors += number / 2 % tw_best_vectors();
        tw_belief *other = belief_on(grid, &options);
        assert_status(tw_belief_place(plain, any_open_cell(grid, &random)), TW_OK);
        size_t size = tw_belief_save(plain, NULL, 0);
        void *snapshot = malloc(size);
        tw_belief_save(plain, snapshot, size);
        assert_status(tw_belief_load(other, snapshot, size - 1), TW_BAD_ARGUMENT);
        assert_ok(tw_belief_load(other, snapshot, size));
        for (int turn = 0; turn < 60; turn++) {
            tw_eye eye = {TW_SIZED(tw_eye), .at = any_grid_cell(grid, &random), .miss = 0.1F};
            assert_int_equal(tw_belief_spread(plain, NULL, 0), tw_belief_spread(other, NULL, 0));
            assert_int_equal(tw_belief_look(plain, &eye, 1), tw_belief_look(other, &eye, 1));
        }
        double sum = 0;
        for (size_t index = 0; index < grid_area(grid); index++) {
            double chance = tw_belief_chance(plain, grid_cell(grid, index));
            assert_near(tw_belief_chance(other, grid_cell(grid, index)), chance, 0);
            sum += chance;
        }
        assert_near(sum, 1, 1e-6);
        free(snapshot);
        tw_belief_destroy(plain);
        tw_belief_destroy(other);
        tw_grid_destroy(grid);
    }
}

static tw_status make_belief(const tw_allocator *allocator, void *grid) {
    tw_belief *belief;
    tw_status status = tw_belief_create(grid, NULL, allocator, &belief);
    tw_belief_destroy(belief);
    return status;
}

static void bad_arguments_and_failed_allocations_are_refused(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("..");
    check_failed_allocations(make_belief, grid);
    const tw_motion bad[] = {{.kind = TW_MOTION_STILL},
                             {TW_SIZED(tw_motion), .kind = TW_MOTION_RULE},
                             {TW_SIZED(tw_motion), .kind = TW_MOTION_LEARNED},
                             {TW_SIZED(tw_motion), .wariness = 2},
                             {TW_SIZED(tw_motion), .prior = NAN}};
    tw_belief *belief;
    for (size_t item = 0; item < COUNT_OF(bad); item++) {
        tw_belief_options options = {TW_SIZED(tw_belief_options), .motions = &bad[item],
                                     .motion_count = 1};
        assert_status(tw_belief_create(grid, &options, NULL, &belief), TW_BAD_ARGUMENT);
    }
    belief = belief_on(grid, NULL);
    assert_status(tw_belief_place(belief, (tw_cell){2, 0}), TW_OUTSIDE);
    assert_status(tw_belief_look(belief, &(tw_eye){TW_SIZED(tw_eye), .miss = 1}, 1),
                  TW_BAD_ARGUMENT);
    assert_status(tw_belief_hear(belief, &(tw_sound){TW_SIZED(tw_sound), .at = {0, 1}}),
                  TW_OUTSIDE);
    assert_status(tw_belief_weigh(belief, (float[]){1, -1}, 2), TW_BAD_ARGUMENT);
    assert_near(tw_belief_entropy(belief), 1, 1e-9);
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gain_is_the_expected_fall_in_entropy),
        cmocka_unit_test(a_belief_that_ruled_everything_out_recovers),
        cmocka_unit_test(the_least_likely_cell_is_never_rounded_away),
        cmocka_unit_test(a_door_holds_the_belief_until_it_opens),
        cmocka_unit_test(every_vector_path_and_a_snapshot_give_the_same_bits),
        cmocka_unit_test(bad_arguments_and_failed_allocations_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
