// Exact counts against the naive counter, on every vector path, and estimates against exact counts.
#include "fleet/naive.h"

#include <math.h>

static tw_status count_with(test_sea *sea, test_counts *counts, bool *exact) {
    *counts = (test_counts){0};
    tw_fleet_odds odds = {TW_SIZED(tw_fleet_odds), .counts = counts->cells};
    tw_status status = tw_fleet_posterior(sea->solver, &sea->query, &odds);
    counts->layouts = odds.layouts;
    *exact = odds.exact;
    return status;
}

static test_counts count_on_every_path(test_sea *sea) {
    test_counts portable;
    for (tw_vectors path = TW_VECTORS_PORTABLE; path <= tw_best_vectors(); path++) {
        sea->query.vectors = path;
        test_counts counts;
        bool exact;
        tw_status status = count_with(sea, &counts, &exact);
        assert_status(status, counts.layouts > 0 ? TW_OK : TW_IMPOSSIBLE);
        assert_true(exact);
        portable = path == TW_VECTORS_PORTABLE ? counts : portable;
        assert_memory_equal(&counts, &portable, sizeof counts);
    }
    return portable;
}

static uint32_t first_impossible_naively(test_sea *sea) {
    test_sea earlier = *sea;
    for (earlier.query.shot_count = 0; count_naively(&earlier).layouts > 0;) {
        earlier.query.shot_count++;
    }
    return earlier.query.shot_count;
}

// Every other position has a false answer among its shots.
static void counts_equal_the_naive_ones(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(1, 0);
    int impossible = 0;
    for (int round = 0; round < 400; round++) {
        test_sea sea;
        open_random_sea(&sea, &random);
        if (round % 2 && sea.query.shot_count > 0) {
            tw_shot *lie = &sea.shots[tw_random_below(&random, sea.query.shot_count)];
            lie->result = (lie->result + 1 + tw_random_below(&random, 2)) % 3;
            lie->ship = tw_random_below(&random, sea.fleet.ship_count);
        }
        test_counts expected = count_naively(&sea);
        test_counts counts = count_on_every_path(&sea);
        assert_memory_equal(&counts, &expected, sizeof counts);
        uint32_t shot = 0;
        tw_status status = tw_fleet_first_impossible(sea.solver, &sea.query, &shot);
        assert_status(status, expected.layouts > 0 ? TW_OK : TW_IMPOSSIBLE);
        if (status == TW_IMPOSSIBLE && impossible++ < 25) {
            assert_int_equal(shot, first_impossible_naively(&sea));
        }
        close_sea(&sea);
    }
    assert_in_range(impossible, 50, 200);
}

static void the_widest_board_equals_the_naive_count(void **state) {
    (void)state;
    for (int apart = 0; apart < 2; apart++) {
        test_sea sea;
        open_sea(&sea, 16, 16, "92", apart);
        tell_shot(&sea, 15, 14, TW_SHOT_MISS, 0);
        tell_shot(&sea, 15, 0, TW_SHOT_HIT, 0);
        test_counts expected = count_naively(&sea);
        test_counts counts = count_on_every_path(&sea);
        assert_memory_equal(&counts, &expected, sizeof counts);
        close_sea(&sea);
    }
}

static void the_classic_board_has_its_known_counts(void **state) {
    (void)state;
    test_sea sea;
    open_sea(&sea, 10, 10, "54332", false);
    test_counts counts = count_on_every_path(&sea);
    assert_near(counts.layouts, 30093975536, 0);
    assert_near(counts.cells[0], 2407483864, 0);
    tell_shot(&sea, 4, 4, TW_SHOT_HIT, 0);
    tell_shot(&sea, 5, 4, TW_SHOT_HIT, 0);
    assert_near(count_on_every_path(&sea).layouts, 2690185084, 0);
    close_sea(&sea);
}

static void touching_hits_are_not_all_the_sunk_ship(void **state) {
    (void)state;
    test_sea sea;
    open_sea(&sea, 5, 1, "32", false);
    tell_shot(&sea, 2, 0, TW_SHOT_HIT, 0);
    tell_shot(&sea, 1, 0, TW_SHOT_HIT, 0);
    tell_shot(&sea, 0, 0, TW_SHOT_SUNK, 1);
    test_counts counts = count_on_every_path(&sea);
    assert_near(counts.layouts, 1, 0);
    assert_near(counts.cells[4], 1, 0);
    close_sea(&sea);
}

// The ship of 2 did not sink at the second shot, so it is not under both.
static void a_hit_says_that_the_ship_did_not_sink(void **state) {
    (void)state;
    test_sea sea;
    open_sea(&sea, 5, 1, "32", false);
    tell_shot(&sea, 0, 0, TW_SHOT_HIT, 0);
    assert_near(count_on_every_path(&sea).layouts, 2, 0);
    tell_shot(&sea, 1, 0, TW_SHOT_HIT, 0);
    assert_near(count_on_every_path(&sea).layouts, 1, 0);
    close_sea(&sea);
}

// The mean of many small estimates must come as near as their spread promises.
static void check_unbiased(test_sea *sea) {
    enum {
        RUNS = 60
    };
    test_counts truth = count_on_every_path(sea);
    sea->query.budget = 1;
    sea->query.samples = 1;
    double sums[TW_FLEET_MAX_CELLS + 1] = {0};
    double squares[TW_FLEET_MAX_CELLS + 1] = {0};
    for (sea->query.seed = 0; sea->query.seed < RUNS; sea->query.seed++) {
        test_counts counts;
        bool exact;
        assert_ok(count_with(sea, &counts, &exact));
        assert_false(exact);
        for (int at = 0; at <= TW_FLEET_MAX_CELLS; at++) {
            double error = at < TW_FLEET_MAX_CELLS ? counts.cells[at] - truth.cells[at]
                                                   : counts.layouts - truth.layouts;
            sums[at] += error;
            squares[at] += error * error;
        }
    }
    for (int at = 0; at <= TW_FLEET_MAX_CELLS; at++) {
        assert_near(sums[at], 0, 4 * sqrt(squares[at]) + 1e-9 * truth.layouts);
    }
    assert_near(sums[TW_FLEET_MAX_CELLS] / RUNS, 0, 0.01 * truth.layouts);
}

static void estimates_have_no_bias(void **state) {
    (void)state;
    for (int apart = 0; apart < 2; apart++) {
        test_sea sea;
        open_sea(&sea, 8, 7, "43322", apart);
        tell_shot(&sea, 3, 3, TW_SHOT_HIT, 0);
        tell_shot(&sea, 3, 4, TW_SHOT_MISS, 0);
        tell_shot(&sea, 6, 1, TW_SHOT_HIT, 0);
        check_unbiased(&sea);
        close_sea(&sea);
    }
}

// Ten ships that keep apart have 1,855,545,978,831,780 layouts if twins are not told apart.
static void a_large_fleet_is_estimated(void **state) {
    (void)state;
    test_sea sea;
    open_sea(&sea, 10, 10, "4332221111", true);
    test_counts counts;
    bool exact;
    assert_ok(count_with(&sea, &counts, &exact));
    assert_false(exact);
    assert_near(counts.layouts / (2 * 6 * 24) / 1855545978831780, 1, 0.03);
    close_sea(&sea);
}

static void counts_past_64_bits_are_estimated(void **state) {
    (void)state;
    test_sea sea;
    open_sea(&sea, 16, 16, "11111111111111111111111111111111", false);
    sea.query.samples = 1;
    test_counts counts;
    bool exact;
    assert_ok(count_with(&sea, &counts, &exact));
    assert_false(exact);
    for (int ship = 0; ship < 32; ship++) {
        counts.layouts /= 256 - ship;
    }
    assert_near(counts.layouts, 1, 1e-9);
    close_sea(&sea);
}

static void bad_queries_are_refused(void **state) {
    (void)state;
    static const struct {
        tw_shot shot;
        tw_status status;
    } cases[] = {
        {{{5, 0}, TW_SHOT_MISS, 0}, TW_OUTSIDE},      {{{0, -1}, TW_SHOT_HIT, 0}, TW_OUTSIDE},
        {{{1, 1}, TW_SHOT_MISS, 0}, TW_BAD_ARGUMENT}, {{{1, 2}, TW_SHOT_SUNK, 2}, TW_BAD_ARGUMENT},
        {{{4, 4}, TW_SHOT_SUNK, 1}, TW_IMPOSSIBLE},
    };
    test_sea sea;
    open_sea(&sea, 5, 5, "32", false);
    tell_shot(&sea, 1, 1, TW_SHOT_HIT, 0);
    sea.query.shot_count = 2;
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        sea.shots[1] = cases[at].shot;
        test_counts counts;
        bool exact;
        assert_status(count_with(&sea, &counts, &exact), cases[at].status);
        assert_status(tw_fleet_density(sea.solver, &sea.query, counts.cells), cases[at].status);
    }
    close_sea(&sea);
}

static void failed_allocations_leak_nothing_and_queries_make_none(void **state) {
    (void)state;
    allocation_log log = {0};
    tw_allocator allocator = logging_allocator(&log);
    tw_fleet fleet = {TW_SIZED(tw_fleet), .width = 6, .height = 6};
    tw_fleet_solver *solver;
    for (log.fail_at = 1; tw_fleet_solver_create(&fleet, &allocator, &solver) != TW_OK;) {
        assert_int_equal(log.live_bytes, 0);
        log = (allocation_log){.fail_at = log.fail_at + 1};
    }
    size_t calls = log.calls;
    assert_ok(tw_fleet_posterior(solver, &(tw_fleet_query){TW_SIZED(tw_fleet_query)},
                                 &(tw_fleet_odds){TW_SIZED(tw_fleet_odds)}));
    assert_int_equal(log.calls, calls);
    tw_fleet_solver_destroy(solver);
    assert_int_equal(log.live_bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_equal_the_naive_ones),
        cmocka_unit_test(the_widest_board_equals_the_naive_count),
        cmocka_unit_test(the_classic_board_has_its_known_counts),
        cmocka_unit_test(touching_hits_are_not_all_the_sunk_ship),
        cmocka_unit_test(a_hit_says_that_the_ship_did_not_sink),
        cmocka_unit_test(estimates_have_no_bias),
        cmocka_unit_test(a_large_fleet_is_estimated),
        cmocka_unit_test(counts_past_64_bits_are_estimated),
        cmocka_unit_test(bad_queries_are_refused),
        cmocka_unit_test(failed_allocations_leak_nothing_and_queries_make_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
