#include <math.h>

#include "support/plain_world.h"

enum {
    SIDE = 12,
    AREA = SIDE * SIDE,
};

static void check_cover(tw_search *search, const tw_cover_query *query, const tw_grid *grid,
                        const uint16_t *exposure) {
    double cheapest = INFINITY;
    double costs[AREA];
    for (size_t index = 0; index < AREA; index++) {
        tw_path_query way = {TW_SIZED(tw_path_query), .from = query->from,
                             .to = grid_cell(grid, index), .moves = query->moves};
        tw_route route = {TW_SIZED(tw_route)};
        tw_find_path(search, &way, &route);
        costs[index] = exposure[index] ? INFINITY : route.cost;
        cheapest = fmin(cheapest, costs[index]);
    }
    tw_cell cover;
    assert_status(tw_find_cover(search, query, &cover), isinf(cheapest) ? TW_UNREACHABLE : TW_OK);
    assert_true(isinf(cheapest) || costs[grid_index(grid, cover)] == cheapest);
}

static void exposure_and_cover_agree_with_single_looks(void **state) {
    (void)state;
    for (uint32_t number = 0; number < 100; number++) {
        tw_random random = tw_random_seeded(1, number);
        tw_grid *grid = scatter_grid(&random, SIDE, SIDE, number / 3, "##G99");
        tw_cell from = any_open_cell(grid, &random);
        tw_eye watchers[] = {{TW_SIZED(tw_eye), .at = from, .radius = (int32_t)number % 7},
                             {TW_SIZED(tw_eye), .at = any_grid_cell(grid, &random), .cone = 200}};
        uint16_t exposure[AREA];
        assert_ok(tw_fill_exposure(grid, watchers, 2, exposure, AREA));
        uint32_t lookouts = 0;
        for (size_t index = 0; index < AREA; index++) {
            tw_eye back = watchers[0];
            back.at = grid_cell(grid, index);
            assert_int_equal(exposure[index], tw_sees(grid, &watchers[0], back.at) +
                                                  tw_sees(grid, &watchers[1], back.at));
            lookouts += tw_grid_cost(grid, back.at) && tw_sees(grid, &back, from);
        }
        assert_int_equal(tw_exposure_at(grid, &watchers[0]), lookouts);
        tw_search *search;
        assert_ok(tw_search_create(grid, NULL, &search));
        tw_cover_query query = {TW_SIZED(tw_cover_query), .from = from, .moves = number % 2 ? 4 : 8,
                                .watchers = watchers, .watcher_count = 2};
        check_cover(search, &query, grid, exposure);
        query.budget = 1;
        assert_int_not_equal(tw_find_cover(search, &query, &from), TW_OK);
        tw_search_destroy(search);
        tw_grid_destroy(grid);
    }
}

static void sound_goes_the_shortest_way_round(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(2, 0);
    for (uint32_t number = 0; number < 600; number++) {
        tw_grid *grid = scatter_grid(&random, 5 + (int32_t)number % 66, 1 + (int32_t)number % 31,
                                     number % 35, "#");
        tw_cell from = any_open_cell(grid, &random);
        tw_cell to = any_open_cell(grid, &random);
        int32_t moves = tw_random_below(&random, 2) ? 4 : 8;
        int32_t range = number % 4 ? TW_MAX_EARSHOT : (int32_t)tw_random_below(&random, 12);
        int32_t steps = plain_steps_between(grid, moves, from, to);
        assert_int_equal(tw_sound_distance(grid, moves, from, to, range),
                         steps > range ? -1 : steps);
        tw_grid_destroy(grid);
    }
}

static bool is_body_seen(const plain_world *world, const tw_agent_type *type, tw_cell cell,
                         const uint16_t *exposure) {
    tw_cell parts[64];
    bool is_seen = false;
    for (uint32_t count = plain_body_cells(world, type, cell, parts); count > 0; count--) {
        is_seen = is_seen || exposure[grid_index(world->grid, parts[count - 1])];
    }
    return is_seen;
}

static void check_cover_on_world(const plain_world *world, tw_search *search,
                                 const tw_cover_query *query, const tw_agent_type *type) {
    uint16_t exposure[PLAIN_MOST_CELLS];
    double costs[PLAIN_MOST_CELLS];
    assert_ok(tw_fill_exposure(world->grid, query->watchers, 2, exposure, PLAIN_MOST_CELLS));
    plain_fill_costs(world, type, query->from, false, costs);
    double cheapest = INFINITY;
    uint32_t lookouts = 0;
    for (size_t index = 0; index < world->cell_count; index++) {
        tw_eye back = query->watchers[0];
        back.at = grid_cell(world->grid, index);
        assert_int_equal(exposure[index], tw_sees(world->grid, &query->watchers[0], back.at) +
                                              tw_sees(world->grid, &query->watchers[1], back.at));
        cheapest =
            fmin(cheapest, is_body_seen(world, type, back.at, exposure) ? INFINITY : costs[index]);
        lookouts += tw_grid_cost(world->grid, back.at) && tw_sees(world->grid, &back, query->from);
    }
    assert_int_equal(tw_exposure_at(world->grid, &query->watchers[0]), lookouts);
    tw_cell cover;
    tw_status status = tw_find_cover(search, query, &cover);
    if (!plain_body_fits(world, type, query->from) || isinf(cheapest)) {
        assert_status(status, plain_body_fits(world, type, query->from) ? TW_UNREACHABLE
                                                                        : TW_START_BLOCKED);
        return;
    }
    assert_ok(status);
    assert_false(is_body_seen(world, type, cover, exposure));
    assert_near(costs[grid_index(world->grid, cover)], cheapest, 1e-5 * cheapest);
}

static void cover_is_the_cheapest_for_any_agent_type_on_any_world(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 150; number++) {
        tw_random random = tw_random_seeded(3, number);
        plain_world world;
        make_plain_world(&world, &random, "##G59");
        uint16_t tile_costs[128];
        tw_agent_type type = any_agent_type(&world, &random, tile_costs);
        tw_cover_query query = {TW_SIZED(tw_cover_query), .watcher_count = 2};
        assert_ok(tw_grid_add_agent_type(world.grid, &type, &query.agent_type, NULL));
        tw_search *search;
        assert_ok(tw_search_create(world.grid, NULL, &search));
        for (int32_t round = 0; round < 4; round++) {
            query.from = any_open_cell(world.grid, &random);
            tw_eye watchers[] = {
                {TW_SIZED(tw_eye), .at = query.from, .radius = 2 * round},
                {TW_SIZED(tw_eye), .at = any_grid_cell(world.grid, &random), .cone = 200}};
            query.watchers = watchers;
            check_cover_on_world(&world, search, &query, &type);
            edit_plain_world(&world, &random);
        }
        query = (tw_cover_query){TW_SIZED(tw_cover_query), .agent_type = query.agent_type + 1};
        assert_status(tw_find_cover(search, &query, &query.from), TW_BAD_ARGUMENT);
        tw_search_destroy(search);
        destroy_plain_world(&world);
    }
}

// Sound goes as a walker would with no links and no see-through fences.
static void fill_sound_steps(const plain_world *world, int32_t moves, tw_cell from, double *steps) {
    plain_world air = *world;
    air.link_count = air.fence_count = 0;
    for (uint32_t at = 0; at < world->fence_count; at++) {
        if (!world->fences[at].is_see_through) {
            air.fences[air.fence_count++] = world->fences[at];
        }
    }
    tw_agent_type type = {TW_SIZED(tw_agent_type), .moves = plain_is_hex(world) ? 0 : moves};
    plain_fill_costs(&air, &type, from, true, steps);
}

static void sound_goes_round_walls_and_opaque_fences_on_any_world(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 300; number++) {
        tw_random random = tw_random_seeded(4, number);
        plain_world world;
        make_plain_world(&world, &random, "##GS");
        edit_plain_world(&world, &random);
        tw_cell from = any_open_cell(world.grid, &random);
        int32_t moves = number % 2 ? 4 : 8;
        double steps[PLAIN_MOST_CELLS];
        fill_sound_steps(&world, moves, from, steps);
        for (int pair = 0; pair < 40; pair++) {
            tw_cell to = any_grid_cell(world.grid, &random);
            int32_t range = pair % 2 ? TW_MAX_EARSHOT : (int32_t)tw_random_below(&random, 14) - 1;
            double expected = steps[grid_index(world.grid, to)];
            assert_int_equal(tw_sound_distance(world.grid, moves, from, to, range),
                             expected > range ? -1 : (int32_t)expected);
        }
        destroy_plain_world(&world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exposure_and_cover_agree_with_single_looks),
        cmocka_unit_test(sound_goes_the_shortest_way_round),
        cmocka_unit_test(cover_is_the_cheapest_for_any_agent_type_on_any_world),
        cmocka_unit_test(sound_goes_round_walls_and_opaque_fences_on_any_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
