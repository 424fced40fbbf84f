// The usual mistakes of a danger map, its limits, and what it refuses.
#include "support/check.h"

#include <tilewit/danger.h>

#include <string.h>

// Rows have '/' between them. Glass is 'g', a pane that breaks is 'p', and smoke is 's'.
static tw_tiles tiles_of(const char *map) {
    static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL},
                                          ['B'] = {.flags = TW_BRICK},
                                          ['g'] = {.flags = TW_SOLID},
                                          ['p'] = {.flags = TW_SOLID | TW_BREAKABLE},
                                          ['s'] = {.flags = TW_OPAQUE}};
    size_t width = strcspn(map, "/");
    return (tw_tiles){TW_SIZED(tw_tiles),
                      .width = (int32_t)width,
                      .height = (int32_t)((strlen(map) + 1) / (width + 1)),
                      .row_stride = width + 1,
                      .ids = map,
                      .meanings = meanings,
                      .meaning_count = 128};
}

static tw_danger *danger_of(const char *map, tw_hazards hazards) {
    tw_tiles tiles = tiles_of(map);
    hazards.size = sizeof hazards;
    hazards.tiles = &tiles;
    tw_danger *danger;
    assert_ok(tw_danger_create(tiles.width, tiles.height, hazards.bomb_count, NULL, &danger));
    assert_ok(tw_danger_update(danger, &hazards));
    return danger;
}

static void expect_burn(const char *map, tw_hazards hazards, int32_t x, uint32_t tick) {
    tw_danger *danger = danger_of(map, hazards);
    assert_int_equal(tw_burns_in(danger, (tw_cell){x, 0}), tick);
    tw_danger_destroy(danger);
}

static void a_long_fuse_goes_off_with_the_blast_or_flame_that_reaches_it(void **unused) {
    (void)unused;
    tw_bomb bombs[] = {{{2, 0}, 60, 2}, {{0, 0}, 5, 2}};
    expect_burn(".....", (tw_hazards){.bombs = bombs, .bomb_count = 2}, 4, 5);
    tw_flame flame = {{2, 0}, 2};
    tw_hazards alight = {.bombs = bombs, .bomb_count = 1, .flames = &flame, .flame_count = 1};
    expect_burn(".....", alight, 4, 1);
    flame.ticks = 1;
    expect_burn(".....", alight, 4, 60);
}

static void a_brick_shelters_only_until_an_earlier_blast_removes_it(void **unused) {
    (void)unused;
    tw_bomb bombs[] = {{{0, 0}, 9, 3}, {{2, 1}, 8, 1}};
    tw_hazards hazards = {.bombs = bombs, .bomb_count = 2};
    expect_burn("..B./##.#", hazards, 3, 9);
    bombs[1].fuse = 9;
    expect_burn("..B./##.#", hazards, 3, TW_NEVER);
}

static void blasts_and_walkers_stop_at_glass_but_not_at_smoke(void **unused) {
    (void)unused;
    static const struct {
        const char *map;
        uint32_t on_it, behind_it;
        tw_status escape;
    } cases[] = {
        {".g...", TW_NEVER, TW_NEVER, TW_UNREACHABLE},
        {".p...", 9, TW_NEVER, TW_UNREACHABLE},
        {".s...", 9, 9, TW_OK},
    };
    tw_hazards hazards = {.bombs = &(tw_bomb){{0, 0}, 9, 2}, .bomb_count = 1};
    tw_escape_query walker = {TW_SIZED(tw_escape_query)};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tw_danger *danger = danger_of(cases[i].map, hazards);
        assert_int_equal(tw_burns_in(danger, (tw_cell){1, 0}), cases[i].on_it);
        assert_int_equal(tw_burns_in(danger, (tw_cell){2, 0}), cases[i].behind_it);
        assert_status(tw_find_escape(danger, &walker, NULL), cases[i].escape);
        tw_danger_destroy(danger);
    }
}

static void a_dead_end_is_no_escape(void **unused) {
    (void)unused;
    tw_danger *danger = danger_of("...", (tw_hazards){0});
    tw_escape_query walker = {TW_SIZED(tw_escape_query)};
    tw_timed_route route = {TW_SIZED(tw_timed_route)};
    assert_status(tw_try_bomb(danger, &walker, 60, 2, &route), TW_UNREACHABLE);
    assert_int_equal(route.lasts, 59);
    assert_ok(tw_try_bomb(danger, &walker, 60, 1, &route));
    tw_danger_destroy(danger);
}

// A search of each tick would never finish this one.
static void an_escape_waits_for_a_brick_to_vanish_however_long_that_takes(void **unused) {
    (void)unused;
    tw_bomb bombs[] = {{{0, 0}, TW_MAX_TICKS, 1}, {{3, 0}, TW_MAX_TICKS - 10, 1}};
    tw_danger *danger =
        danger_of("..B..", (tw_hazards){.bombs = bombs, .bomb_count = 2, .flame_ticks = 3});
    tw_timed_step steps[3];
    tw_timed_route route = {TW_SIZED(tw_timed_route), .steps = steps, .capacity = 3};
    tw_escape_query walker = {TW_SIZED(tw_escape_query), .pace = 4};
    assert_ok(tw_find_escape(danger, &walker, &route));
    assert_int_equal(steps[2].cell.x, 2);
    assert_int_equal(steps[2].tick, TW_MAX_TICKS - 7);

    route.capacity = 2;
    assert_status(tw_find_escape(danger, &walker, &route), TW_TRUNCATED);
    assert_int_equal(route.count, 2);
    assert_int_equal(route.length, 3);
    tw_danger_destroy(danger);
}

static void bad_hazards_are_refused_and_leave_no_old_answers(void **unused) {
    (void)unused;
    const struct {
        tw_bomb bombs[3];
        uint32_t count;
        tw_status status;
    } cases[] = {
        {{{{4, 0}, 1, 1}}, 1, TW_OUTSIDE},
        {{{{0, 0}, 1, 1}, {{0, 0}, 2, 1}}, 2, TW_BAD_ARGUMENT},
        {{{{0, 0}, TW_MAX_TICKS + 1, 1}}, 1, TW_TOO_LARGE},
        {{{{0, 0}, 1, 1}, {{1, 0}, 1, 1}, {{2, 0}, 1, 1}}, 3, TW_TOO_LARGE},
    };
    tw_tiles tiles = tiles_of("....");
    tw_escape_query walker = {TW_SIZED(tw_escape_query)};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tw_danger *danger =
            danger_of("....", (tw_hazards){.bombs = cases[3].bombs, .bomb_count = 2});
        tw_hazards hazards = {TW_SIZED(tw_hazards), .tiles = &tiles, .bombs = cases[i].bombs,
                              .bomb_count = cases[i].count};
        assert_status(tw_danger_update(danger, &hazards), cases[i].status);
        assert_int_equal(tw_burns_in(danger, walker.from), TW_NEVER);
        assert_status(tw_find_escape(danger, &walker, NULL), TW_BAD_ARGUMENT);
        tw_danger_destroy(danger);
    }
}

static void a_walker_must_start_on_open_ground(void **unused) {
    (void)unused;
    tw_danger *danger = danger_of("B.", (tw_hazards){0});
    tw_escape_query walker = {TW_SIZED(tw_escape_query)};
    assert_status(tw_find_escape(danger, &walker, NULL), TW_START_BLOCKED);
    walker.from.x = -1;
    assert_status(tw_find_escape(danger, &walker, NULL), TW_OUTSIDE);
    tw_danger_destroy(danger);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_fuse_goes_off_with_the_blast_or_flame_that_reaches_it),
        cmocka_unit_test(a_brick_shelters_only_until_an_earlier_blast_removes_it),
        cmocka_unit_test(blasts_and_walkers_stop_at_glass_but_not_at_smoke),
        cmocka_unit_test(a_dead_end_is_no_escape),
        cmocka_unit_test(an_escape_waits_for_a_brick_to_vanish_however_long_that_takes),
        cmocka_unit_test(bad_hazards_are_refused_and_leave_no_old_answers),
        cmocka_unit_test(a_walker_must_start_on_open_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
