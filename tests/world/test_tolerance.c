// A tolerance keeps its guarantee with every algorithm, and saves work.
#include <math.h>

#include "support/plain_world.h"

static const double tolerances[] = {0.5, 2, 5, 20, 100, TW_MAX_TOLERANCE};
static const tw_algorithm algorithms[] = {TW_AUTO, TW_DIJKSTRA, TW_ASTAR, TW_JPS};

static double cost_of_cells(const plain_world *world, const tw_agent_type *type,
                            const tw_route *route) {
    double cost = 0;
    for (uint32_t at = 1; at < route->count; at++) {
        plain_step steps[PLAIN_MOST_STEPS];
        double least = INFINITY;
        for (uint32_t step = plain_steps_from(world, type, route->cells[at - 1], steps);
             step-- > 0;) {
            bool is_taken = tw_same_cell(steps[step].to, route->cells[at]);
            least = is_taken ? fmin(least, steps[step].cost) : least;
        }
        cost += least;
    }
    return cost;
}

// Returns how many of the routes were dearer than the cheapest.
static uint32_t check_guarantee(const plain_world *world, const tw_agent_type *type,
                                tw_search *search, tw_path_query query, double cheapest) {
    uint32_t dearer = 0;
    for (size_t at = 0; at < COUNT_OF(tolerances) * COUNT_OF(algorithms); at++) {
        tw_cell cells[PLAIN_MOST_CELLS];
        tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = PLAIN_MOST_CELLS};
        query.tolerance = tolerances[at % COUNT_OF(tolerances)];
        query.algorithm = algorithms[at / COUNT_OF(tolerances)];
        tw_status status = tw_find_path(search, &query, &route);
        while (status == TW_OUT_OF_BUDGET) {
            status = tw_resume_path(search, 50, &route);
        }
        if (status == TW_UNSUPPORTED && query.algorithm == TW_JPS) {
            continue;
        }
        assert_true((status == TW_OK) == (cheapest < INFINITY));
        if (status == TW_OK) {
            assert_true(route.cost < cheapest * (1 + query.tolerance / 100) + 1e-6);
            assert_true(cost_of_cells(world, type, &route) < route.cost + 1e-6);
            assert_true(tw_same_cell(cells[route.count - 1], query.to));
            dearer += route.cost > cheapest + 1e-6;
        }
    }
    return dearer;
}

static void no_route_is_dearer_than_allowed_on_any_world(void **state) {
    (void)state;
    uint32_t dearer = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        tw_random random = tw_random_seeded(seed, 6);
        plain_world world;
        make_plain_world(&world, &random, seed % 3 ? "##2359" : "#");
        uint16_t tile_costs[128];
        tw_agent_type type = {TW_SIZED(tw_agent_type)};
        type = seed % 2 ? any_agent_type(&world, &random, tile_costs) : type;
        tw_path_query query = {TW_SIZED(tw_path_query)};
        assert_ok(tw_grid_add_agent_type(world.grid, &type, &query.agent_type, NULL));
        tw_search *search;
        assert_ok(tw_search_create(world.grid, NULL, &search));
        for (uint32_t trial = 0; trial < 3; trial++) {
            edit_plain_world(&world, &random);
            query.from = any_open_cell(world.grid, &random);
            query.to = any_open_cell(world.grid, &random);
            query.budget = trial == 2 ? 7 : 0;
            double costs[PLAIN_MOST_CELLS];
            plain_fill_costs(&world, &type, query.from, false, costs);
            dearer += check_guarantee(&world, &type, search, query,
                                      costs[grid_index(world.grid, query.to)]);
        }
        tw_search_destroy(search);
        destroy_plain_world(&world);
    }
    assert_true(dearer > 100);
}

// The maps are large enough for the queue's keys to fall out of its window.
static void check_saving(tw_algorithm algorithm, const char *obstacles, int32_t body_size) {
    uint64_t expanded[COUNT_OF(tolerances)] = {0};
    uint64_t exact_expanded = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        tw_random random = tw_random_seeded(seed, 7);
        tw_grid *grid = scatter_grid(&random, 300, 40, body_size > 1 ? 6 : 20, obstacles);
        tw_search *search;
        assert_ok(tw_search_create(grid, NULL, &search));
        tw_path_query query = {TW_SIZED(tw_path_query), .algorithm = algorithm};
        tw_agent_type type = {TW_SIZED(tw_agent_type), .body_size = body_size};
        assert_ok(tw_grid_add_agent_type(grid, &type, &query.agent_type, NULL));
        tw_route exact = {TW_SIZED(tw_route)};
        do {
            query.from = any_open_cell(grid, &random);
            query.to = any_open_cell(grid, &random);
        } while (query.to.x < query.from.x + 200 || tw_find_path(search, &query, &exact) != TW_OK);
        exact_expanded += exact.expanded;
        for (size_t at = 0; at < COUNT_OF(tolerances); at++) {
            tw_route route = {TW_SIZED(tw_route)};
            query.tolerance = tolerances[at];
            assert_ok(tw_find_path(search, &query, &route));
            assert_true(route.cost < exact.cost * (1 + query.tolerance / 100) + 1e-6);
            expanded[at] += route.expanded;
        }
        tw_search_destroy(search);
        tw_grid_destroy(grid);
    }
    for (size_t at = 0; at < COUNT_OF(tolerances); at++) {
        assert_true(tolerances[at] < 20 || 3 * expanded[at] < exact_expanded);
    }
}

static void a_tolerance_saves_work(void **state) {
    (void)state;
    check_saving(TW_JPS, "#", 1);
    check_saving(TW_AUTO, "#", 2);
    check_saving(TW_ASTAR, "#9", 1);
    check_saving(TW_ASTAR, "#9", 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_route_is_dearer_than_allowed_on_any_world),
        cmocka_unit_test(a_tolerance_saves_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
