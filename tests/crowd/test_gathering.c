// Members that share a goal come to rest round it, and stay so.
#include "crowd/marshal.h"
#include "support/plain_world.h"

#include <stdlib.h>

static tw_crowd *crowd_sent_to(const tw_grid *grid, uint64_t seed, uint32_t count,
                               int32_t row_length, tw_cell goal) {
    tw_cell starts[MOST_MEMBERS];
    tw_cell goals[MOST_MEMBERS];
    for (uint32_t i = 0; i < count; i++) {
        starts[i] = (tw_cell){(int32_t)i % row_length, (int32_t)i / row_length};
        goals[i] = goal;
    }
    return crowd_on(grid, seed, count, starts, goals);
}

static uint32_t moves_in_a_step(tw_crowd *crowd) {
    tw_cell was[MOST_MEMBERS];
    for (uint32_t i = 0; i < MOST_MEMBERS; i++) {
        was[i] = tw_crowd_cell(crowd, i);
    }
    assert_ok(tw_crowd_step(crowd));
    uint32_t moves = 0;
    for (uint32_t i = 0; i < MOST_MEMBERS; i++) {
        moves += !tw_same_cell(was[i], tw_crowd_cell(crowd, i));
    }
    return moves;
}

static void three_hundred_rest_and_far_edits_wake_nobody(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        tw_random random = tw_random_seeded(seed, 0);
        tw_grid *grid = scatter_grid(&random, seed % 2 ? 200 : 64, 64, 0, "#");
        tw_crowd *crowd = crowd_sent_to(grid, seed, 300, 64, (tw_cell){32, 32});
        settle(grid, crowd, 200);
        assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_GATHERED), 299);
        // The 313 nearest cells are within 12 steps.
        for (uint32_t i = 0; i < 300; i++) {
            tw_cell cell = tw_crowd_cell(crowd, i);
            assert_in_range(abs(cell.x - 32) + abs(cell.y - 32), 0, 16);
        }
        for (int32_t step = 0; step < 200; step++) {
            tw_cell far = {seed % 2 ? 182 : 60, 32 + step % 7};
            assert_ok(tw_grid_set(grid, far, (uint32_t) "#9."[step % 3]));
            assert_int_equal(moves_in_a_step(crowd), 0);
            assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_WALKING), 0);
        }
        tw_crowd_destroy(crowd);
        tw_grid_destroy(grid);
    }
}

static void the_stuck_ignore_edits_that_cannot_help(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".....#.../######...");
    tw_crowd *crowd = crowd_on(grid, 0, 2, CELLS({0, 0}, {4, 0}), CELLS({4, 0}, {0, 0}));
    for (int step = 0; step < 300; step++) {
        assert_ok(tw_grid_set(grid, (tw_cell){8, 1}, step % 2 ? '.' : '#'));
        step_checked(grid, crowd);
        assert_true(step < 100 || tw_crowd_count(crowd, TW_MEMBER_STUCK) == 2);
    }
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

static void two_goals_in_one_dead_end_do_not_shuffle_for_ever(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".#.##./...#../..#..#/#..#..");
    for (uint64_t seed = 0; seed < 20; seed++) {
        tw_crowd *crowd =
            crowd_on(grid, seed, 3, CELLS({3, 2}, {5, 1}, {4, 2}), CELLS({5, 3}, {5, 3}, {4, 3}));
        settle(grid, crowd, 500);
        assert_int_equal(moves_in_a_step(crowd), 0);
        tw_crowd_destroy(crowd);
    }
    tw_grid_destroy(grid);
}

static void a_room_fills_before_its_corridor(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".....#####...../.....#####...../.............../"
                                ".....#####...../.....#####.....");
    for (uint64_t seed = 0; seed < 40; seed++) {
        uint32_t count = seed % 2 ? 15 : 25;
        tw_crowd *crowd = crowd_sent_to(grid, seed, count, 5, (tw_cell){12, 2});
        settle(grid, crowd, 100);
        assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_GATHERED), count - 1);
        for (uint32_t i = 0; i < count; i++) {
            assert_in_range(tw_crowd_cell(crowd, i).x, 10, 14);
        }
        tw_crowd_destroy(crowd);
    }
    tw_grid_destroy(grid);
}

static void the_gathered_close_up_when_the_goal_is_left(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("......./......./......./.......");
    tw_cell goal = {3, 3};
    tw_crowd *crowd = crowd_sent_to(grid, 0, 14, 7, goal);
    for (uint32_t left = 14; left > 0; left--) {
        step_checked(grid, crowd);
        settle(grid, crowd, 30);
        assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_GATHERED), left - 1);
        assert_ok(tw_crowd_remove(crowd, tw_crowd_member_at(crowd, goal)));
    }
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

// Returns whether anybody is stuck.
static bool rest_with_shared_goals(const tw_grid *grid, tw_random *random, uint32_t most) {
    tw_crowd *crowd = NULL;
    tw_crowd_options options = {TW_SIZED(tw_crowd_options), .capacity = most,
                                .seed = tw_random_bits(random)};
    options.budget = tw_random_below(random, 4) ? 0 : 40;
    assert_ok(tw_crowd_create(grid, &options, NULL, &crowd));
    const tw_cell goals[] = {any_grid_cell(grid, random), any_grid_cell(grid, random),
                             any_grid_cell(grid, random)};
    bool is_mixed = tw_random_below(random, 4) == 0;
    for (uint32_t tries = 0, member = 0; tries < most; tries++) {
        tw_member_options own = {TW_SIZED(tw_member_options)};
        own.moves = is_mixed && tw_random_below(random, 2) ? 8 : 0;
        own.period = is_mixed ? tw_random_below(random, 4) : 0;
        if (tw_crowd_add_with(crowd, any_grid_cell(grid, random), &own, &member) == TW_OK) {
            tw_crowd_send(crowd, member, goals[tw_random_below(random, 5) / 2]);
        }
    }
    for (uint32_t steps = 0; tw_crowd_count(crowd, TW_MEMBER_WALKING) > 0; steps++) {
        assert_in_range(steps, 0, options.budget ? 500000 : 20000);
        assert_ok(tw_crowd_step(crowd));
    }
    assert_int_equal(moves_in_a_step(crowd), 0);
    assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_WALKING), 0);
    bool has_stuck = tw_crowd_count(crowd, TW_MEMBER_STUCK) > 0;
    tw_crowd_destroy(crowd);
    return has_stuck;
}

// The program's argument multiplies the seeds, for a longer run.
static uint32_t rounds = 1;

static void every_small_crowd_rests(void **state) {
    (void)state;
    uint32_t stuck = 0;
    for (uint64_t seed = 0; seed < 1000ULL * rounds; seed++) {
        tw_random random = tw_random_seeded(seed, 0);
        tw_grid *grid = scatter_grid(&random, 6, 4, 30, seed % 4 ? "#" : "##9");
        stuck += rest_with_shared_goals(grid, &random, 4 + (uint32_t)seed % (seed < 1000 ? 3 : 8));
        tw_grid_destroy(grid);
    }
    assert_in_range(stuck, 1, 100 * rounds);
}

static void crowds_rest_on_random_worlds(void **state) {
    (void)state;
    uint32_t stuck = 0;
    for (uint64_t seed = 0; seed < 120ULL * rounds; seed++) {
        tw_random random = tw_random_seeded(seed, 1);
        plain_world world;
        make_plain_world(&world, &random, seed % 2 ? "#" : "##9");
        stuck += rest_with_shared_goals(world.grid, &random,
                                        4 + (uint32_t)seed % (seed < 120 ? 12 : 24));
        destroy_plain_world(&world);
    }
    assert_in_range(stuck, 0, 15 * rounds);
}

int main(int count, char **arguments) {
    rounds = count > 1 ? (uint32_t)strtoul(arguments[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_hundred_rest_and_far_edits_wake_nobody),
        cmocka_unit_test(the_stuck_ignore_edits_that_cannot_help),
        cmocka_unit_test(two_goals_in_one_dead_end_do_not_shuffle_for_ever),
        cmocka_unit_test(a_room_fills_before_its_corridor),
        cmocka_unit_test(the_gathered_close_up_when_the_goal_is_left),
        cmocka_unit_test(every_small_crowd_rests),
        cmocka_unit_test(crowds_rest_on_random_worlds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
