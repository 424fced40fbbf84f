// Saved crowds.
#include "crowd/marshal.h"
#include "crowd/troupe.h"

#include <stdlib.h>
#include <string.h>

static uint8_t *save(const tw_crowd *crowd, size_t *size) {
    *size = tw_crowd_save(crowd, NULL, 0);
    uint8_t *saved = malloc(*size);
    assert_int_equal(tw_crowd_save(crowd, saved, *size), *size);
    return saved;
}

static void reload_twin(troupe *all) {
    size_t size = 0;
    uint8_t *saved = save(all->twin ? all->twin : all->crowd, &size);
    tw_crowd_destroy(all->twin);
    assert_ok(tw_crowd_load(all->world.grid, saved, size, NULL, &all->twin, NULL));
    free(saved);
}

// Commands are rare in some games, so that jams last and are saved in the middle of their search.
static void a_loaded_crowd_goes_on_as_one_that_was_never_saved(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 24; seed++) {
        troupe all;
        open_troupe(&all, seed, seed % 3 ? 4 : 0);
        for (uint32_t frame = 0; frame < 300; frame++) {
            for (uint32_t i = frame == 0 ? 150 : seed % 4 == 0; i > 0; i--) {
                command_troupe(&all);
            }
            for (uint32_t i = frame == 250 && seed < 3 ? 2 * TW_MAX_LOGGED_CHANGES : frame % 3;
                 i > 0; i--) {
                edit_plain_world(&all.world, &all.random);
            }
            if (frame % 25 == 0) {
                reload_twin(&all);
            }
            step_troupe(&all);
        }
        close_troupe(&all);
    }
}

static const char dead_end[] = "........./........./........./........./#......##/"
                               "####.####/####.####/####..###/####.####";

static tw_crowd *crowd_in_dead_end(const tw_grid *grid) {
    const tw_cell *starts = CELLS({5, 7}, {4, 5}, {3, 4}, {4, 6}, {4, 4}, {2, 4});
    const tw_cell *goals = CELLS({4, 5}, {5, 7}, {4, 8}, {4, 6}, {4, 4}, {2, 4});
    tw_crowd *crowd = NULL;
    tw_crowd_options options = {TW_SIZED(tw_crowd_options), .capacity = 8, .budget = 30};
    assert_ok(tw_crowd_create(grid, &options, NULL, &crowd));
    for (uint32_t i = 0, member = 0; i < 6; i++) {
        tw_member_options own = {TW_SIZED(tw_member_options), .moves = i == 5 ? 8 : 4,
                                 .period = i == 2 ? 2 : 1};
        assert_ok(tw_crowd_add_with(crowd, starts[i], &own, &member));
        assert_ok(tw_crowd_send(crowd, member, goals[i]));
    }
    return crowd;
}

static void a_deadlock_is_saved_in_every_stage(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(dead_end);
    tw_crowd *crowd = crowd_in_dead_end(grid);
    tw_crowd *twin = crowd_in_dead_end(grid);
    for (uint32_t step = 0; step < 400; step++) {
        if (step % 3 == 0) {
            size_t size = 0;
            uint8_t *saved = save(twin, &size);
            tw_crowd_destroy(twin);
            assert_ok(tw_crowd_load(grid, saved, size, NULL, &twin, NULL));
            free(saved);
        }
        assert_ok(tw_crowd_step(crowd));
        assert_ok(tw_crowd_step(twin));
        for (uint32_t i = 0; i < 6; i++) {
            assert_true(tw_same_cell(tw_crowd_cell(crowd, i), tw_crowd_cell(twin, i)));
        }
    }
    tw_crowd_destroy(crowd);
    tw_crowd_destroy(twin);
    tw_grid_destroy(grid);
}

// That crowd in the middle of a search, just after 0,0 was walled up.
typedef struct stored {
    tw_grid *grid;
    uint8_t *bytes;
    size_t size;
} stored;

static stored open_stored(void) {
    stored file = {.grid = sketch_grid(dead_end)};
    assert_ok(tw_grid_set(file.grid, (tw_cell){0, 0}, '#'));
    file.bytes =
        (uint8_t *)read_whole_file(SOURCE_DIR "/tests/crowd/dead-end-v1.crowd", &file.size);
    return file;
}

static void close_stored(stored *file) {
    free(file->bytes);
    tw_grid_destroy(file->grid);
}

static tw_status load_stored(const tw_allocator *allocator, void *context) {
    const stored *file = context;
    tw_crowd *crowd = NULL;
    tw_status status = tw_crowd_load(file->grid, file->bytes, file->size, allocator, &crowd, NULL);
    tw_crowd_destroy(crowd);
    return status;
}

static void version_1_still_opens(void **state) {
    (void)state;
    stored file = open_stored();
    tw_crowd *crowd = NULL;
    assert_ok(tw_crowd_load(file.grid, file.bytes, file.size, NULL, &crowd, NULL));
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_ABSENT), 2);
    for (uint32_t steps = 0; tw_crowd_count(crowd, TW_MEMBER_ARRIVED) < 6; steps++) {
        assert_in_range(steps, 0, 100000);
        assert_ok(tw_crowd_step(crowd));
    }
    assert_true(tw_same_cell(tw_crowd_cell(crowd, 2), (tw_cell){4, 8}));
    uint8_t small[8] = {0};
    assert_true(tw_crowd_save(crowd, small, sizeof small) > sizeof small && small[0] == 0);
    tw_crowd_destroy(crowd);
    check_failed_allocations(load_stored, &file);
    close_stored(&file);
}

static void assert_refused(const stored *file, size_t size, const char *cause) {
    tw_crowd *crowd = NULL;
    tw_error error;
    assert_status(tw_crowd_load(file->grid, file->bytes, size, NULL, &crowd, &error), TW_BAD_INPUT);
    assert_null(crowd);
    assert_non_null(strstr(error.message, cause));
}

static void damage_and_other_maps_are_refused(void **state) {
    (void)state;
    stored file = open_stored();
    for (size_t at = 0; at < file.size; at++) {
        assert_refused(&file, at, at < 16 ? "not a saved crowd" : "damaged");
        file.bytes[at] ^= 3;
        assert_refused(&file, file.size, at < 14 ? "not a" : at < 16 ? "newer" : "damaged");
        file.bytes[at] ^= 3;
    }
    assert_ok(tw_grid_set(file.grid, (tw_cell){8, 0}, '9'));
    assert_refused(&file, file.size, "another map");
    assert_ok(tw_grid_set(file.grid, (tw_cell){8, 0}, '.'));
    assert_ok(load_stored(NULL, &file));
    assert_ok(tw_grid_add_link(file.grid, &(tw_grid_link){.from = {1, 1}, .to = {4, 8}}, NULL));
    assert_refused(&file, file.size, "another map");
    tw_grid_destroy(file.grid);
    file.grid = sketch_grid("..");
    assert_refused(&file, file.size, "another map");
    close_stored(&file);
}

static void mend_checksum(stored *file) {
    uint64_t hash = 0;
    for (size_t i = 0; i < file->size - 8; i++) {
        hash = (hash ^ file->bytes[i]) * 0x9E3779B97F4A7C15U + 1;
        hash ^= hash >> 29;
    }
    for (size_t i = 0; i < 8; i++) {
        file->bytes[file->size - 8 + i] = (uint8_t)(hash >> 8 * i);
    }
}

static void wrong_numbers_under_a_right_checksum_are_refused_or_harmless(void **state) {
    (void)state;
    stored file = open_stored();
    tw_random random = tw_random_seeded(0, 0);
    uint32_t refusals = 0;
    for (size_t at = 16; at < file.size - 8; at += 1 + tw_random_below(&random, 3)) {
        uint8_t was = file.bytes[at];
        file.bytes[at] = (uint8_t)tw_random_below(&random, at % 2 ? 8 : 256);
        mend_checksum(&file);
        tw_crowd *crowd = NULL;
        refusals += tw_crowd_load(file.grid, file.bytes, file.size, NULL, &crowd, NULL) != TW_OK;
        for (uint32_t step = 0; crowd && step < 20; step++) {
            assert_ok(tw_crowd_step(crowd));
            for (uint32_t i = 0; i < 8; i++) {
                assert_true(!tw_crowd_state(crowd, i) ||
                            tw_crowd_member_at(crowd, tw_crowd_cell(crowd, i)) == i);
            }
        }
        tw_crowd_destroy(crowd);
        file.bytes[at] = was;
    }
    assert_in_range(refusals, 20, file.size / 3);
    close_stored(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_crowd_goes_on_as_one_that_was_never_saved),
        cmocka_unit_test(a_deadlock_is_saved_in_every_stage),
        cmocka_unit_test(version_1_still_opens),
        cmocka_unit_test(damage_and_other_maps_are_refused),
        cmocka_unit_test(wrong_numbers_under_a_right_checksum_are_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
