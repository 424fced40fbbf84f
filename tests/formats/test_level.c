#include "support/check.h"

#include <tilewit/level.h>

#include <stdlib.h>
#include <string.h>

#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"

static void assert_cells(const char *text, int32_t width, const char *cells) {
    tw_level *level;
    assert_ok(tw_level_read(text, strlen(text), NULL, &level, NULL));
    const tw_tiles *tiles = tw_level_tiles(level);
    assert_int_equal(tiles->width, width);
    assert_int_equal(tiles->width * tiles->height, strlen(cells));
    assert_memory_equal(tiles->ids, cells, strlen(cells));
    tw_level_destroy(level);
}

static void assert_refused(const char *text, size_t length, uint32_t line, uint32_t column,
                           const char *cause) {
    tw_level *level;
    tw_error error;
    assert_status(tw_level_read(text, length, NULL, &level, &error), TW_BAD_INPUT);
    assert_null(level);
    if (error.line != line || error.column != column || !strstr(error.message, cause)) {
        fail_msg("wanted %u:%u: %s, got %u:%u: %s", line, column, cause, error.line, error.column,
                 error.message);
    }
}

static void a_level_is_the_same_however_it_was_saved(void **state) {
    (void)state;
    const char *const texts[] = {
        "#P.B\n9H~E\n",           "#P.B\n9H~E",
        "#P.B\r\n9H~E\r\n",       "#P.B\r9H~E\r",
        "\xEF\xBB\xBF#P.B\n9H~E", "\n#P.B  \n\n9H~E\t\n \n\n",
        "  #P.B\n  9H~E\n",       "#p.b\n9h~e\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_cells(texts[i], 4, "#P.B9H~E");
    }
}

static void moving_ai_terrain_becomes_ground_or_wall(void **state) {
    (void)state;
    assert_cells(HEADER ".GSW\nT@O.\n", 4, "...####.");
    assert_cells("Type Octile\r\nwidth  4\r\nheight\t2\r\nMAP\r\n.gsw\r\nt@o.", 4, "...####.");
}

static void letters_carry_their_meanings(void **state) {
    (void)state;
    tw_level *level;
    assert_ok(tw_level_read("#B7=H~", 6, NULL, &level, NULL));
    const tw_tiles *tiles = tw_level_tiles(level);
    assert_int_equal(tw_tiles_at(tiles, (tw_cell){0, 0}).flags, TW_WALL);
    assert_int_equal(tw_tiles_at(tiles, (tw_cell){1, 0}).flags, TW_BRICK);
    assert_int_equal(tw_tiles_at(tiles, (tw_cell){2, 0}).cost, 7);
    assert_int_equal(tw_tiles_at(tiles, (tw_cell){3, 0}).flags, TW_ONE_WAY);
    assert_int_equal(tw_tiles_at(tiles, (tw_cell){4, 0}).flags, TW_LADDER);
    assert_int_equal(tw_tiles_at(tiles, (tw_cell){5, 0}).flags, TW_WATER);
    tw_level_destroy(level);
}

static void faults_are_named_with_their_place(void **state) {
    (void)state;
    const struct {
        const char *text;
        uint32_t line, column;
        const char *cause;
    } cases[] = {
        {"", 1, 1, "empty"},
        {" \n\n", 1, 1, "empty"},
        {"...\n\n..\n", 3, 3, "this row has 2 cells, but the first row has 3"},
        {" \r\n\n\t\n  X\n", 4, 3, "unknown letter 'X'"},
        {"\r \r  X\r", 3, 3, "unknown letter 'X'"},
        {"...\n....\n", 2, 4, "this row has 4 cells"},
        {"...\n.X.\n", 2, 2, "unknown letter 'X'"},
        {".\x1B.\n", 1, 2, "byte 0x1B"},
        {". .\n", 1, 2, "unknown letter ' '"},
        {" ..\n.. \n", 2, 1, "a space is not a cell"},
        {"\xFF\xFE.", 1, 1, "UTF-16"},
        {HEADER "....\n", 6, 1, "after 1 of its 2 rows"},
        {HEADER "....\n..", 6, 3, "a width of 4"},
        {HEADER "....\n....\n....\n", 7, 1, "more rows"},
        {HEADER "..#.\n....\n", 5, 3, "a Moving AI map has"},
        {HEADER, 5, 1, "before its first row"},
        {"type hex\n", 1, 6, "expected 'octile', found 'hex'"},
        {"type octile\nheight 2\nheight 2\n", 3, 1, "expected 'width'"},
        {"type octile\nheight 2 3\n", 2, 10, "the end of the line"},
        {"type octile\nheight -2\n", 2, 8, "from 1 to 32767"},
        {"type octile\nheight 99999999999999999999\n", 2, 8, "from 1 to 32767"},
        {"type octile\nheight 8193\nwidth 8192\nmap\n", 3, 1, "past the limit"},
        {"type octile\nheight 1\nwidth 1\n.\n", 4, 1, "expected 'map'"},
    };
    assert_refused("type octile\0", 12, 1, 6, "found a NUL byte");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i].text, strlen(cases[i].text), cases[i].line, cases[i].column,
                       cases[i].cause);
    }
    assert_refused(".\0.\0", 4, 1, 1, "UTF-16");
}

static void a_text_level_may_reach_the_longest_side_but_not_pass_it(void **state) {
    (void)state;
    char *row = calloc(TW_MAX_SIDE + 2, 1);
    memset(row, '.', TW_MAX_SIDE);
    assert_cells(row, TW_MAX_SIDE, row);
    row[TW_MAX_SIDE] = '.';
    assert_refused(row, TW_MAX_SIDE + 1, 1, 1, "past the limit");
    free(row);
}

static void a_header_alone_claims_no_memory(void **state) {
    (void)state;
    const char text[] = "type octile\nheight 8192\nwidth 8192\nmap\n....\n";
    allocation_log log = {0};
    tw_allocator allocator = logging_allocator(&log);
    tw_level *level;
    assert_status(tw_level_read(text, strlen(text), &allocator, &level, NULL), TW_BAD_INPUT);
    assert_in_range(log.peak_bytes, 0, 1000);
    assert_int_equal(log.live_bytes, 0);
}

static void a_copy_outlives_its_level(void **state) {
    (void)state;
    allocation_log log = {.fail_at = 2};
    tw_allocator allocator = logging_allocator(&log);
    tw_level *level;
    tw_level *copy;
    assert_ok(tw_level_read("P.\n#E", 5, &allocator, &level, NULL));
    assert_status(tw_level_copy(level, &allocator, &copy), TW_NO_MEMORY);
    assert_ok(tw_level_copy(level, &allocator, &copy));
    tw_level_destroy(level);
    assert_memory_equal(tw_level_tiles(copy)->ids, "P.#E", 4);
    tw_level_destroy(copy);
    assert_int_equal(log.live_bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_the_same_however_it_was_saved),
        cmocka_unit_test(moving_ai_terrain_becomes_ground_or_wall),
        cmocka_unit_test(letters_carry_their_meanings),
        cmocka_unit_test(faults_are_named_with_their_place),
        cmocka_unit_test(a_text_level_may_reach_the_longest_side_but_not_pass_it),
        cmocka_unit_test(a_header_alone_claims_no_memory),
        cmocka_unit_test(a_copy_outlives_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
