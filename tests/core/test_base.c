// Statuses, sized structs, the allocator, errors and views of tiles.
#include <string.h>

#include <tilewit/tilewit.h>

#include "support/check.h"

static void every_status_has_its_own_name_and_text(void **state) {
    (void)state;
    for (tw_status status = TW_OK; status <= TW_NEAREST; status++) {
        for (tw_status earlier = TW_OK; earlier < status; earlier++) {
            assert_string_not_equal(tw_status_name(status), tw_status_name(earlier));
            assert_string_not_equal(tw_status_text(status), tw_status_text(earlier));
        }
    }
    assert_string_equal(tw_status_name(TW_START_BLOCKED), "start_blocked");
    assert_non_null(tw_status_text((tw_status)-1));
    assert_string_equal(tw_version(), TW_VERSION);
}

static void sized_structs_of_other_versions(void **state) {
    (void)state;
    uint32_t copy[3] = {9, 9, 9};
    assert_ok(tw_read_sized(copy, sizeof copy, (uint32_t[]){8, 5, 7}));
    assert_true(copy[1] == 5 && copy[2] == 0);
    assert_ok(tw_read_sized(copy, sizeof copy, (uint32_t[]){16, 1, 2, 0}));
    assert_true(copy[1] == 1 && copy[2] == 2);
    assert_status(tw_read_sized(copy, sizeof copy, (uint32_t[]){16, 1, 2, 3}), TW_UNSUPPORTED);
    assert_status(tw_read_sized(copy, sizeof copy, (uint32_t[]){0, 1, 2}), TW_BAD_ARGUMENT);
}

static void answers_stay_within_the_size_of_their_struct(void **state) {
    (void)state;
    uint32_t older[3] = {8, 0, 9};
    tw_write_sized(older, (uint32_t[]){12, 5, 7}, 12);
    assert_memory_equal(older, ((uint32_t[]){8, 5, 9}), sizeof older);
    uint32_t newer[3] = {12, 0, 9};
    tw_write_sized(newer, (uint32_t[]){8, 5}, 8);
    assert_memory_equal(newer, ((uint32_t[]){12, 5, 9}), sizeof newer);

    tw_fleet fleet = {.size = sizeof fleet - 1};
    assert_status(tw_fleet_complete(&(tw_fleet){TW_SIZED(tw_fleet)}, &fleet), TW_BAD_ARGUMENT);
    assert_int_equal(fleet.width, 0);
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = 1, .height = 1, .ids = ""};
    assert_status(tw_tiles_complete(&tiles, &(tw_tiles){0}), TW_BAD_ARGUMENT);
}

static void the_allocator_gives_zeros_and_refuses_overflow(void **state) {
    (void)state;
    allocation_log log = {0};
    tw_allocator allocator = logging_allocator(&log);
    assert_null(tw_allocate(&allocator, SIZE_MAX / 2, 4));
    uint64_t *block = tw_allocate(&allocator, 3, sizeof *block);
    assert_memory_equal(block, (uint64_t[3]){0}, 3 * sizeof *block);
    tw_release(&allocator, block);
    assert_true(log.calls == 1 && log.live_bytes == 0);
}

static void errors_hold_only_printable_text(void **state) {
    (void)state;
    tw_error error;
    assert_status(tw_error_set(&error, 2, 3, "a%sb", "\033[2J\n\xff"), TW_BAD_INPUT);
    assert_true(error.line == 2 && error.column == 3);
    assert_null(strpbrk(error.message, "\033\n\xff"));
    assert_status(tw_error_set(NULL, 0, 0, "unheard"), TW_BAD_INPUT);
}

static void tiles_in_an_array_of_structs(void **state) {
    (void)state;
    struct {
        uint16_t sprite, kind;
    } cells[2][3] = {{{9, 0}, {9, 300}, {9, 9}}, {{9, 1}, {9, 0}, {9, 9}}};
    const tw_tile meanings[2] = {{.cost = 4}, {.flags = TW_BRICK}};
    tw_tiles tiles = {TW_SIZED(tw_tiles),
                      .width = 2,
                      .height = 2,
                      .ids = &cells[0][0].kind,
                      .id_size = 2,
                      .cell_stride = sizeof cells[0][0],
                      .row_stride = sizeof cells[0],
                      .meanings = meanings,
                      .meaning_count = 2};
    tw_tiles view = {TW_SIZED(tw_tiles)};
    assert_ok(tw_tiles_complete(&tiles, &view));
    assert_int_equal(tw_tiles_id(&view, (tw_cell){1, 0}), 300);
    assert_int_equal(tw_tiles_at(&view, (tw_cell){1, 0}).flags, TW_WALL);
    assert_int_equal(tw_tiles_at(&view, (tw_cell){0, 1}).flags, TW_BRICK);
    assert_int_equal(tw_tiles_at(&view, (tw_cell){1, 1}).cost, 4);
}

static void sizes_at_and_past_the_limits(void **state) {
    (void)state;
    tw_tiles view = {TW_SIZED(tw_tiles)};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = 8192, .height = 8192, .ids = ""};
    assert_ok(tw_tiles_complete(&tiles, &view));
    tiles.height++;
    assert_status(tw_tiles_complete(&tiles, &view), TW_TOO_LARGE);
    tiles.height = 0;
    assert_status(tw_tiles_complete(&tiles, &view), TW_BAD_ARGUMENT);
    tiles.height = 1;
    tiles.width = TW_MAX_SIDE + 1;
    assert_status(tw_tiles_complete(&tiles, &view), TW_TOO_LARGE);
    tiles.width = 1;
    tiles.id_size = 3;
    assert_status(tw_tiles_complete(&tiles, &view), TW_BAD_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_status_has_its_own_name_and_text),
        cmocka_unit_test(sized_structs_of_other_versions),
        cmocka_unit_test(answers_stay_within_the_size_of_their_struct),
        cmocka_unit_test(the_allocator_gives_zeros_and_refuses_overflow),
        cmocka_unit_test(errors_hold_only_printable_text),
        cmocka_unit_test(tiles_in_an_array_of_structs),
        cmocka_unit_test(sizes_at_and_past_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
