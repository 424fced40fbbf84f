// Random mixes of every option of a path's query, against the plain search.
#include <stdlib.h>

#include "move/path/search.h" // to shrink the scratch, as only a huge map otherwise would
#include "move/world.h"

typedef struct verdict {
    tw_status status;
    int32_t gap; // squared, from the route's end to a goal; 0 where it counts as there
    double cost;
} verdict;

static int32_t gap_at(const tw_path_query *query, tw_cell cell) {
    int32_t least = INT32_MAX;
    for (uint32_t at = 0; at == 0 || at < query->goal_count; at++) {
        tw_cell goal = query->goal_count ? query->goals[at] : query->to;
        int32_t across = abs(goal.x - cell.x);
        int32_t down = abs(goal.y - cell.y);
        int32_t gap =
            across <= query->within && down <= query->within ? 0 : across * across + down * down;
        least = gap < least ? gap : least;
    }
    return least;
}

static verdict plain_verdict(const test_world *world, const tw_path_query *query,
                             const double *costs) {
    if (!plain_fits(world, query, query->from)) {
        return (verdict){.status = TW_START_BLOCKED};
    }
    verdict best = {TW_OK, INT32_MAX, INFINITY};
    bool has_goal = query->within || query->nearest;
    for (size_t index = 0; index < cell_count(world); index++) {
        int32_t gap = gap_at(query, cell_at(world, index));
        has_goal |= gap == 0 && plain_fits(world, query, cell_at(world, index));
        if (!isinf(costs[index]) &&
            (gap < best.gap || (gap == best.gap && costs[index] < best.cost))) {
            best = (verdict){gap == 0 ? TW_OK : TW_NEAREST, gap, costs[index]};
        }
    }
    if (best.status == TW_NEAREST && !query->nearest) {
        best.status = has_goal ? TW_UNREACHABLE : TW_GOAL_BLOCKED;
    }
    return best;
}

static void choose_goals(const test_world *world, tw_random *random, tw_path_query *query,
                         tw_cell *goals) {
    const uint32_t counts[] = {0, 0, 0, 0, 0, 1, 3, 40};
    query->to = random_cell(world, random);
    query->goals = goals;
    query->goal_count = counts[tw_random_below(random, COUNT_OF(counts))];
    for (uint32_t goal = 0; goal < query->goal_count; goal++) {
        goals[goal] = random_cell(world, random);
    }
    query->within = tw_random_below(random, 3) ? 0 : (int32_t)tw_random_below(random, 5);
    query->nearest = tw_random_below(random, 2);
    query->budget = tw_random_below(random, 3) ? 0 : 1 + tw_random_below(random, 8);
}

// Each partial route is a legal one, and ends no farther from a goal than the one before.
static tw_status find_in_slices(test_world *world, const tw_path_query *query) {
    tw_status status = find(world, *query);
    tw_path_query exactly = *query;
    exactly.within = 0;
    for (int32_t gap = INT32_MAX; status == TW_OUT_OF_BUDGET;) {
        int32_t new_gap = gap_at(&exactly, world->route.cells[world->route.count - 1]);
        assert_true(new_gap <= gap || query->nearest);
        assert_int_equal(world->route.expanded, query->budget);
        gap = new_gap;
        status = tw_resume_path(world->search, query->budget, &world->route);
        check_route(world, query, status);
    }
    return status;
}

static tw_status check_query(test_world *world, const tw_path_query *query, const double *costs) {
    verdict expected = plain_verdict(world, query, costs);
    assert_status(find_in_slices(world, query), expected.status);
    const tw_route *route = &world->route;
    if (route->count > 0) {
        assert_int_equal(gap_at(query, route->cells[route->count - 1]), expected.gap);
        assert_near(query->algorithm == TW_BFS ? route->count - 1 : route->cost, expected.cost,
                    1e-7 * expected.cost);
    }
    return expected.status;
}

static void check_range(test_world *world, const tw_path_query *query, const double *costs,
                        double most) {
    tw_range_cell cells[MOST_OPTION_CELLS];
    uint32_t count;
    tw_status status = tw_find_range(world->search, query, most, cells, COUNT_OF(cells), &count);
    assert_status(status, plain_fits(world, query, query->from) ? TW_OK : TW_START_BLOCKED);
    uint32_t expected = 0;
    for (size_t index = 0; status == TW_OK && index < cell_count(world); index++) {
        expected += costs[index] <= most;
    }
    assert_int_equal(count, expected);
    for (uint32_t at = 0; at < count; at++) {
        assert_near(cells[at].cost, costs[index_of(world, cells[at].cell)], 1e-7 * most);
    }
}

static void random_options_against_the_plain_search(void **state) {
    (void)state;
    int outcomes[TW_NEAREST + 1] = {0};
    for (uint32_t number = 0; number < 2500; number++) {
        tw_random random = tw_random_seeded(1, number);
        test_world world = random_world(&random, 15, number % 3 ? 1 : 9);
        random_options options;
        tw_path_query query = random_mover(&world, &random, &options);
        query.algorithm = (tw_algorithm)(number % 8 < TW_JPS ? number % 8 : TW_AUTO);
        if (number % 7 == 0) {
            force_shortcuts(&world);
        } else if (number % 7 == 1 && query.algorithm != TW_AUTO) {
            world.search->queue.capacity = 3;
        }
        double *costs = plain_costs_from(&world, &query);
        for (int asked = 0; asked < 12; asked++) {
            choose_goals(&world, &random, &query, options.goals);
            outcomes[check_query(&world, &query, costs)]++;
        }
        if (query.algorithm != TW_BFS) {
            check_range(&world, &query, costs, tw_random_below(&random, 20));
        }
        free(costs);
        destroy_world(&world);
    }
    assert_true(outcomes[TW_OK] > 5000 && outcomes[TW_NEAREST] > 2000 &&
                outcomes[TW_UNREACHABLE] > 500);
}

static void the_cheapest_of_many_goals_on_a_wide_map(void **state) {
    (void)state;
    test_world world = open_world(255, 130);
    tw_random random = tw_random_seeded(2, 0);
    for (int32_t asked = 0; asked < 200; asked++) {
        tw_cell goals[33];
        tw_path_query query = {.from = random_cell(&world, &random),
                               .goals = goals,
                               .goal_count = COUNT_OF(goals),
                               .moves = 4,
                               .within = asked % 12};
        double least = INFINITY;
        for (uint32_t at = 0; at < query.goal_count; at++) {
            goals[at] = random_cell(&world, &random);
            least = fmin(least, fmax(abs(goals[at].x - query.from.x) - query.within, 0) +
                                    fmax(abs(goals[at].y - query.from.y) - query.within, 0));
        }
        assert_ok(find(&world, query));
        assert_near(world.route.cost, least, 0);
    }
    destroy_world(&world);
}

static void a_resumed_query_sees_an_edit(void **state) {
    (void)state;
    test_world world = winding_world(9, 1);
    tw_path_query query = {.to = {0, 8}, .budget = 4};
    assert_status(find(&world, query), TW_OUT_OF_BUDGET);
    set_cost(&world, (tw_cell){0, 1}, 1);
    assert_ok(tw_resume_path(world.search, 0, &world.route));
    check_route(&world, &query, TW_OK);
    assert_near(world.route.cost, 24, 0);
    assert_status(tw_resume_path(world.search, 0, &world.route), TW_BAD_ARGUMENT);
    destroy_world(&world);
}

static void another_query_ends_a_paused_one(void **state) {
    (void)state;
    test_world world = winding_world(9, 1);
    assert_status(find(&world, (tw_path_query){.to = {0, 8}, .budget = 1}), TW_OUT_OF_BUDGET);
    double costs[81];
    tw_field_query field = {TW_SIZED(tw_field_query), .goals = &(tw_cell){0, 0}, .goal_count = 1};
    assert_ok(tw_fill_field(world.search, &field, costs, COUNT_OF(costs)));
    assert_status(tw_resume_path(world.search, 0, &world.route), TW_BAD_ARGUMENT);
    destroy_world(&world);
}

static void a_search_that_outgrows_its_nodes_can_be_given_more(void **state) {
    (void)state;
    test_world world = open_world(200, 200);
    tw_path_query query = {.to = {199, 199}, .turn_cost = 1, .algorithm = TW_DIJKSTRA};
    assert_status(find(&world, query), TW_TOO_LARGE);
    assert_ok(tw_search_reserve(world.search, UINT32_MAX));
    assert_ok(find(&world, query));
    assert_near(world.route.cost, 199 * ROOT_TWO, 1e-9);
    destroy_world(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_options_against_the_plain_search),
        cmocka_unit_test(the_cheapest_of_many_goals_on_a_wide_map),
        cmocka_unit_test(a_resumed_query_sees_an_edit),
        cmocka_unit_test(another_query_ends_a_paused_one),
        cmocka_unit_test(a_search_that_outgrows_its_nodes_can_be_given_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
