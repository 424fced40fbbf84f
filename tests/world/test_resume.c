// Searches that are paused while the grid is edited, tolerances, and scratch that grows.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/plain_world.h"

typedef struct errand {
    plain_world world;
    tw_search *search, *fresh;
    tw_agent_type type;
    uint32_t type_number;
    uint16_t tile_costs[128];
    uint8_t ends_move[PLAIN_MOST_CELLS], closed_exits[PLAIN_MOST_CELLS];
    tw_cell goals[3];
    tw_portal portal;
    tw_eye eye;
    tw_path_query query;
    bool has_options; // that the plain search does not know
    tw_cell cells[9 * PLAIN_MOST_CELLS];
    tw_route route;
} errand;

static errand job; // too large for the stack

static bool one_in(tw_random *random, uint32_t count) {
    return tw_random_below(random, count) == 0;
}

static tw_cell any_standing_cell(tw_random *random) {
    tw_cell cell = any_grid_cell(job.world.grid, random);
    for (int tries = 0; tries < 20 && !plain_body_fits(&job.world, &job.type, cell); tries++) {
        cell = any_grid_cell(job.world.grid, random);
    }
    return cell;
}

static void choose_options(tw_random *random) {
    tw_path_query *query = &job.query;
    query->goal_count = 1 + tw_random_below(random, 3);
    query->nearest = one_in(random, 2);
    query->within = one_in(random, 2) ? (int32_t)tw_random_below(random, 4) : 0;
    query->at_least = one_in(random, 4) ? query->within : 0;
    query->is_from_edge = one_in(random, 4);
    job.eye = (tw_eye){TW_SIZED(tw_eye)};
    query->eye = one_in(random, 3) ? &job.eye : NULL;
    query->turn_cost = one_in(random, 4) && job.world.diagonal == sqrt(2) ? 1.5 : 0;
    for (size_t index = 0; index < job.world.cell_count; index++) {
        job.ends_move[index] = one_in(random, 8);
        job.closed_exits[index] = one_in(random, 8) ? 1 << tw_random_below(random, 4) : 0;
    }
    query->ends_move = one_in(random, 5) ? job.ends_move : NULL;
    query->closed_exits = one_in(random, 5) ? job.closed_exits : NULL;
    job.portal.from = any_standing_cell(random);
    job.portal.to = any_standing_cell(random);
    query->portals = &job.portal;
    query->portal_count = one_in(random, 5);
}

static void choose_query(tw_random *random) {
    static const tw_algorithm algorithms[] = {TW_AUTO, TW_ASTAR, TW_ASTAR, TW_DIJKSTRA};
    job.query = (tw_path_query){TW_SIZED(tw_path_query), .goals = job.goals, .goal_count = 1,
                                .agent_type = job.type_number};
    job.query.from = any_standing_cell(random);
    for (size_t at = 0; at < COUNT_OF(job.goals); at++) {
        job.goals[at] = any_standing_cell(random);
    }
    job.query.algorithm = algorithms[tw_random_below(random, COUNT_OF(algorithms))];
    job.query.tolerance = one_in(random, 4) ? 1U << tw_random_below(random, 10) : 0;
    job.query.budget = 2 + tw_random_below(random, 12);
    job.has_options = one_in(random, 2);
    if (job.has_options) {
        choose_options(random);
    }
}

// Every step is legal now. Where a step and a link join the same cells, only the cheapest route is
// sure to take the cheaper.
static void check_steps(tw_status status) {
    double cost = 0;
    for (uint32_t at = 1; !job.query.portal_count && at < job.route.count; at++) {
        plain_step steps[PLAIN_MOST_STEPS];
        double least = INFINITY;
        for (uint32_t left = plain_steps_from(&job.world, &job.type, job.cells[at - 1], steps);
             left-- > 0;) {
            least =
                tw_same_cell(steps[left].to, job.cells[at]) ? fmin(least, steps[left].cost) : least;
        }
        cost += least;
    }
    assert_true(cost < INFINITY);
    assert_true(cost < job.route.cost + 1e-6);
    bool is_cheapest = status == TW_OK && !job.query.tolerance;
    assert_true(job.has_options || !is_cheapest || cost > job.route.cost - 1e-6);
}

// With options, the answer is that of an unbroken search, which test_paths.c checks.
static void check_answer(tw_status status) {
    tw_path_query query = job.query;
    query.budget = 0;
    query.tolerance = 0;
    tw_route unbroken = {TW_SIZED(tw_route)};
    assert_status(status, tw_find_path(job.fresh, &query, &unbroken));
    double least = unbroken.cost;
    if (!job.has_options && status != TW_START_BLOCKED) {
        double costs[PLAIN_MOST_CELLS];
        plain_fill_costs(&job.world, &job.type, query.from, false, costs);
        least = costs[grid_index(job.world.grid, job.goals[0])];
    }
    assert_true(job.route.cost >= least - 1e-5);
    assert_true(job.route.cost <= least * (1 + job.query.tolerance / 100) + 1e-5);
}

// Half of the edits are aimed at the best way so far.
static void edit_near_route(tw_random *random) {
    if (one_in(random, 2) || job.route.count < 2) {
        edit_plain_world(&job.world, random);
        return;
    }
    tw_cell cell = job.cells[1 + tw_random_below(random, job.route.count - 1)];
    assert_ok(tw_grid_set(job.world.grid, cell, (uint32_t) "#.29"[tw_random_below(random, 4)]));
    assert_ok(tw_grid_set(job.world.grid, any_grid_cell(job.world.grid, random), '.'));
}

static uint32_t run_errand(tw_random *random) {
    job.route = (tw_route){TW_SIZED(tw_route), .cells = job.cells, .capacity = COUNT_OF(job.cells)};
    tw_status status = tw_find_path(job.search, &job.query, &job.route);
    uint32_t frames = 0;
    for (; status == TW_OUT_OF_BUDGET; frames++) {
        assert_true(frames < 2000);
        edit_near_route(random);
        uint64_t budget = job.query.budget + frames;
        status = tw_resume_path(job.search, budget, &job.route);
        assert_true(job.route.expanded <= budget);
        check_steps(status);
    }
    check_answer(status);
    return frames;
}

static void a_search_is_exact_with_an_edit_before_every_resume(void **state) {
    (void)state;
    uint32_t frames = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        tw_random random = tw_random_seeded(seed, 5);
        make_plain_world(&job.world, &random, seed % 3 ? "###GS259" : "#");
        job.type = (tw_agent_type){TW_SIZED(tw_agent_type)};
        job.type_number = 0;
        if (seed % 2) {
            job.type = any_agent_type(&job.world, &random, job.tile_costs);
            assert_ok(tw_grid_add_agent_type(job.world.grid, &job.type, &job.type_number, NULL));
        }
        assert_ok(tw_search_create(job.world.grid, NULL, &job.search));
        assert_ok(tw_search_create(job.world.grid, NULL, &job.fresh));
        for (uint32_t trial = 0; trial < 6; trial++) {
            choose_query(&random);
            frames += run_errand(&random);
        }
        tw_search_destroy(job.search);
        tw_search_destroy(job.fresh);
        destroy_plain_world(&job.world);
    }
    assert_true(frames > 3000);
}

// A square of one tile. Tile 0 is a wall, and any other costs its number.
typedef struct meadow {
    tw_grid *grid;
    tw_search *search;
} meadow;

static meadow make_meadow(int32_t side, uint8_t id, const tw_allocator *allocator) {
    static const tw_tile meanings[] = {{.flags = TW_WALL}, {.cost = 1}, {.cost = 2}, {.cost = 3}};
    uint8_t *ids = malloc((size_t)side * side);
    memset(ids, id, (size_t)side * side);
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = side,        .height = side,
                      .ids = ids,         .meanings = meanings, .meaning_count = 4};
    meadow made;
    assert_ok(tw_grid_create(&tiles, NULL, &made.grid));
    assert_ok(tw_search_create(made.grid, allocator, &made.search));
    free(ids);
    return made;
}

static void destroy_meadow(meadow *made) {
    tw_search_destroy(made->search);
    tw_grid_destroy(made->grid);
}

// Each frame, `count` edits turn a cell from one tile to the other. Returns the frames taken.
static uint32_t frames_while_toggling(meadow *made, tw_cell cell, uint32_t other, uint32_t count) {
    tw_path_query query = {TW_SIZED(tw_path_query), .from = {10, 10}, .to = {70, 60},
                           .algorithm = TW_ASTAR, .budget = 500};
    tw_route route = {TW_SIZED(tw_route)};
    uint32_t frames = 1;
    uint32_t toggles = 0;
    tw_status status = tw_find_path(made->search, &query, &route);
    for (; status == TW_OUT_OF_BUDGET && frames < 100; frames++) {
        for (uint32_t edit = 0; edit < count; edit++) {
            assert_ok(tw_grid_set(made->grid, cell, toggles++ % 2 ? 3 : other));
        }
        status = tw_resume_path(made->search, frames < 50 ? 500 : 0, &route);
    }
    assert_ok(status);
    double cost = route.cost;
    query.budget = 0;
    assert_ok(tw_find_path(made->search, &query, &route));
    assert_near(cost, route.cost, 1e-6);
    assert_ok(tw_grid_set(made->grid, cell, 3));
    return frames;
}

static void a_cell_toggled_each_frame_does_not_hold_a_search_up(void **state) {
    (void)state;
    meadow made = make_meadow(256, 3, NULL);
    assert_ok(tw_grid_set(made.grid, (tw_cell){200, 0}, 2));
    uint32_t still = frames_while_toggling(&made, (tw_cell){255, 255}, 0, 0);
    assert_in_range(still, 2, 8);
    assert_int_equal(frames_while_toggling(&made, (tw_cell){255, 255}, 0, 1), still);
    for (int32_t along = 11; along < 60; along += 6) {
        assert_in_range(frames_while_toggling(&made, (tw_cell){along, along}, 0, 1), 2, 3 * still);
        assert_in_range(frames_while_toggling(&made, (tw_cell){along, along}, 1, 1), 2, 5 * still);
    }
    // More changes than the log holds make it begin again.
    frames_while_toggling(&made, (tw_cell){12, 12}, 2, TW_MAX_LOGGED_CHANGES + 1);
    destroy_meadow(&made);
}

static void a_tolerance_saves_most_of_the_work(void **state) {
    (void)state;
    meadow made = make_meadow(128, 1, NULL);
    tw_random random = tw_random_seeded(1, 6);
    for (uint32_t count = 0; count < 6000; count++) {
        assert_ok(tw_grid_set(made.grid, any_grid_cell(made.grid, &random), 2 + count % 2));
    }
    tw_path_query query = {TW_SIZED(tw_path_query), .to = {127, 90}, .turn_cost = 0.25};
    tw_route exact = {TW_SIZED(tw_route)};
    tw_route quick = exact;
    assert_ok(tw_find_path(made.search, &query, &exact));
    query.tolerance = 30;
    assert_ok(tw_find_path(made.search, &query, &quick));
    assert_true(quick.cost <= 1.3 * exact.cost && quick.expanded < exact.expanded / 10);
    destroy_meadow(&made);
}

// With a turn cost, the search fills most of the near side of a long wall.
static void a_search_grows_or_is_told_how_much_to_reserve(void **state) {
    (void)state;
    allocation_log log = {0};
    tw_allocator allocator = logging_allocator(&log);
    meadow made = make_meadow(200, 1, &allocator);
    for (int32_t y = 1; y < 200; y++) {
        assert_ok(tw_grid_set(made.grid, (tw_cell){198, y}, 0));
    }
    tw_path_query query = {TW_SIZED(tw_path_query), .from = {100, 199}, .to = {199, 199},
                           .turn_cost = 1};
    tw_route route = {TW_SIZED(tw_route)};
    size_t calls = log.calls;
    assert_status(tw_find_path(made.search, &query, &route), TW_TOO_LARGE);
    assert_int_equal(log.calls, calls);
    tw_search_allow_growth(made.search);
    log.fail_at = calls + 1;
    assert_status(tw_find_path(made.search, &query, &route), TW_NO_MEMORY);
    assert_ok(tw_find_path(made.search, &query, &route));
    assert_near(route.cost, 97 * sqrt(2) + 102 + 2 + 199 + 3, 1e-6);

    tw_search_destroy(made.search);
    assert_ok(tw_search_create(made.grid, &allocator, &made.search));
    assert_ok(tw_search_reserve(made.search, tw_most_path_nodes(made.search, &query)));
    calls = log.calls;
    assert_ok(tw_find_path(made.search, &query, &route));
    assert_int_equal(log.calls, calls);
    assert_int_equal(tw_most_path_nodes(made.search, NULL), 0);
    destroy_meadow(&made);
    assert_int_equal(log.live_bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_is_exact_with_an_edit_before_every_resume),
        cmocka_unit_test(a_cell_toggled_each_frame_does_not_hold_a_search_up),
        cmocka_unit_test(a_tolerance_saves_most_of_the_work),
        cmocka_unit_test(a_search_grows_or_is_told_how_much_to_reserve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
