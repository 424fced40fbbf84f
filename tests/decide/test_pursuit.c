#include "support/check.h"

#include <tilewit/pursuit.h>
#include <tilewit/random.h>

#include <math.h>
#include <string.h>

static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL}};

static tw_grid *grid_of(const char *cells, int32_t width) {
    tw_tiles tiles = {
        TW_SIZED(tw_tiles), .width = width,       .height = (int32_t)strlen(cells) / width,
        .ids = cells,       .meanings = meanings, .meaning_count = 128};
    tw_grid *grid;
    assert_ok(tw_grid_create(&tiles, NULL, &grid));
    return grid;
}

static const char ring[] = "......."
                           ".#####."
                           ".......";

static void the_second_pursuer_goes_round_unless_that_is_too_far(void **state) {
    (void)state;
    tw_grid *grid = grid_of(ring, 7);
    tw_pursuit *pursuit;
    assert_ok(tw_pursuit_create(grid, NULL, &pursuit));
    tw_pursuit_query query = {TW_SIZED(tw_pursuit_query), .pursuer_count = 2,
                              .pursuers = (tw_cell[]){{0, 0}, {1, 0}}, .target = {3, 0},
                              .moves = 4};
    tw_approach approaches[2];
    assert_ok(tw_plan_pursuit(pursuit, &query, approaches));
    assert_int_equal(approaches[0].flank, TW_FLANK_RIGHT);
    assert_near(approaches[0].cost, 13, 0);
    assert_true(tw_same_cell(approaches[0].next, (tw_cell){0, 1}));
    assert_int_equal(approaches[1].flank, TW_FLANK_LEFT);
    assert_near(approaches[1].cost, 2, 0);
    assert_near(tw_pursuit_approach(pursuit, TW_FLANK_RIGHT, (tw_cell){0, 1}).cost, 12, 0);

    query.detour = 9;
    assert_ok(tw_plan_pursuit(pursuit, &query, approaches));
    assert_near(approaches[0].cost, 3, 0);

    // A bomb under the target does not hide it, but one in the way round does.
    uint16_t extra_costs[21] = {[3] = TW_IMPASSABLE, [17] = TW_IMPASSABLE};
    query.detour = 0;
    query.extra_costs = extra_costs;
    assert_ok(tw_plan_pursuit(pursuit, &query, approaches));
    assert_near(approaches[0].cost, 3, 0);

    query.target.x = 7;
    assert_status(tw_plan_pursuit(pursuit, &query, approaches), TW_OUTSIDE);
    assert_status(tw_pursuit_approach(pursuit, TW_FLANK_ANY, (tw_cell){0, 0}).status,
                  TW_BAD_ARGUMENT);
    tw_pursuit_destroy(pursuit);
    tw_grid_destroy(grid);
}

enum {
    PACK = 4,
    WORTH_OF_A_FLANK = 10000
};

// Lower is better. Infinite if two share a flank, or one cannot take its own.
static double score_of(tw_pursuit *pursuit, const tw_cell *pursuers, const tw_flank *flanks) {
    double score = 0;
    uint32_t taken = 0;
    for (int i = 0; i < PACK; i++) {
        double cost = tw_pursuit_approach(pursuit, flanks[i], pursuers[i]).cost;
        if (flanks[i] == TW_FLANK_ANY) {
            score += cost < INFINITY ? cost : 0;
        } else {
            score += taken >> flanks[i] & 1 || cost == 0 ? INFINITY : cost - WORTH_OF_A_FLANK;
            taken |= 1U << flanks[i];
        }
    }
    return score;
}

static void the_plan_is_the_best_of_all_ways_to_share_the_flanks(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(5, 0);
    for (int round = 0; round < 200; round++) {
        char cells[9 * 9 + 1] = {0};
        for (int i = 0; i < 9 * 9; i++) {
            cells[i] = tw_random_below(&random, 5) ? '.' : '#';
        }
        tw_cell places[PACK + 1];
        for (int i = 0; i <= PACK; i++) {
            int32_t index = (int32_t)tw_random_below(&random, 9 * 9);
            places[i] = (tw_cell){index % 9, index / 9};
        }
        tw_grid *grid = grid_of(cells, 9);
        tw_pursuit *pursuit;
        assert_ok(tw_pursuit_create(grid, NULL, &pursuit));
        tw_pursuit_query query = {TW_SIZED(tw_pursuit_query), .pursuer_count = PACK,
                                  .pursuers = places,         .target = places[PACK],
                                  .radius = 1 + round % 3,    .moves = round % 2 ? 4 : 8};
        tw_approach approaches[PACK];
        assert_ok(tw_plan_pursuit(pursuit, &query, approaches));
        tw_flank flanks[PACK];
        double best = INFINITY;
        for (int way = 0; way < 5 * 5 * 5 * 5; way++) {
            for (int i = 0, rest = way; i < PACK; i++, rest /= 5) {
                flanks[i] = (tw_flank)(rest % 5);
            }
            best = fmin(best, score_of(pursuit, places, flanks));
        }
        for (int i = 0; i < PACK; i++) {
            flanks[i] = approaches[i].flank;
        }
        assert_near(score_of(pursuit, places, flanks), best, 1e-6);
        tw_pursuit_destroy(pursuit);
        tw_grid_destroy(grid);
    }
}

static void a_failed_allocation_leaks_nothing(void **state) {
    (void)state;
    tw_grid *grid = grid_of(ring, 7);
    tw_status status = TW_NO_MEMORY;
    for (size_t fail_at = 1; status == TW_NO_MEMORY; fail_at++) {
        allocation_log log = {.fail_at = fail_at};
        tw_allocator allocator = logging_allocator(&log);
        tw_pursuit *pursuit;
        status = tw_pursuit_create(grid, &allocator, &pursuit);
        tw_pursuit_destroy(pursuit);
        assert_int_equal(log.live_bytes, 0);
    }
    assert_ok(status);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_second_pursuer_goes_round_unless_that_is_too_far),
        cmocka_unit_test(the_plan_is_the_best_of_all_ways_to_share_the_flanks),
        cmocka_unit_test(a_failed_allocation_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
