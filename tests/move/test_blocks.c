// Block A* on worlds of many blocks, against Dijkstra's search of cells; and its vector kernels
// against a plain loop.
#include "move/path/blocks/kernels.h" // to run each instruction set, whatever this one's best is
#include "move/path/path.h"           // to pause with no partial route, as the request queue does
#include "move/world.h"

#include "support/sketch.h"

enum {
    MOST_SIDE = 76,
    MOST_CELLS = MOST_SIDE * MOST_SIDE,
};

typedef struct large_world {
    tw_grid *grid;
    tw_search *search, *checker;
    tw_random random;
    uint32_t agent_type;
    bool has_links, has_sides, is_prepared;
    tw_cell goals[3];
    tw_portal portals[2];
    uint16_t extra_costs[MOST_CELLS];
} large_world;

static uint32_t below(large_world *world, uint32_t count) {
    return tw_random_below(&world->random, count);
}

static void edit_world(large_world *world) {
    tw_cell a = any_grid_cell(world->grid, &world->random);
    tw_cell around[8];
    tw_cell b = around[below(world, tw_grid_neighbours(world->grid, a, around, 8))];
    uint32_t kind = below(world, 40);
    // Some of these are refused, as when the cells share no side.
    if (kind == 0 && world->has_links) {
        tw_grid_link link = {a, any_grid_cell(world->grid, &world->random), .cost = 5};
        link.is_one_way = below(world, 2);
        tw_grid_add_link(world->grid, &link, NULL);
    } else if (kind < 10 && world->has_sides) {
        tw_grid_add_fence(world->grid, &(tw_fence){a, b, 0}, NULL);
    } else if (kind < 12 && world->has_sides) {
        tw_grid_set_step_cost(world->grid,
                              &(tw_step_cost){a, b, kind % 2, (uint16_t)below(world, 9)}, NULL);
    } else if (kind < 20 && world->has_sides) {
        tw_grid_remove_fence(world->grid, a, b);
    } else {
        assert_ok(tw_grid_set(world->grid, a, below(world, 4)));
    }
}

static void open_large_world(large_world *world, uint64_t seed) {
    static uint8_t ids[MOST_CELLS];
    *world = (large_world){.random = tw_random_seeded(seed, 8), .is_prepared = seed % 3 != 0};
    // The dearest tiles make routes that overflow a block's 30 bits.
    tw_tile meanings[4] = {{TW_WALL, 0}, {0, 2}, {0, 3}, {0, seed % 16 == 1 ? 65535 : 9}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .ids = ids, .meanings = meanings, .meaning_count = 4};
    tiles.width = 2 * (10 + (int32_t)below(world, MOST_SIDE / 2 - 9));
    tiles.height = 4 * (5 + (int32_t)below(world, MOST_SIDE / 4 - 4));
    uint32_t walls = below(world, 25);
    for (size_t index = 0; index < MOST_CELLS; index++) {
        ids[index] = (uint8_t)(below(world, 100) < walls ? 0 : 1 + below(world, 3));
        world->extra_costs[index] = below(world, 30) ? (uint16_t)below(world, 3) : TW_IMPASSABLE;
    }
    tw_topology topology = {TW_SIZED(tw_topology)};
    if (world->is_prepared) {
        topology.layout = (tw_layout)below(world, 9);
        topology.wrap = below(world, 2) ? below(world, 4) : 0;
        topology.floor_height = below(world, 3) ? 0 : tiles.height / 2;
        world->has_sides = below(world, 2);
    }
    bool is_hex = tw_layout_corners(topology.layout, (tw_point[TW_MAX_CELL_CORNERS]){{0, 0}}) == 6;
    topology.diagonal_cost = !is_hex && below(world, 4) == 0 ? 1.25 : 0;
    world->has_links = topology.floor_height || below(world, 3) == 0;
    assert_ok(tw_grid_create_with(&tiles, &topology, NULL, &world->grid, NULL));
    tw_agent_type type = {TW_SIZED(tw_agent_type), .body_size = walls < 8 ? 2 : 1};
    type.moves = is_hex ? 0 : 4 * (int32_t)below(world, 3);
    type.corners = (tw_corners)(is_hex ? 0 : below(world, 3));
    type.pays_dearest_cell = below(world, 2);
    type.tile_costs = below(world, 2) ? (const uint16_t[]){0, 7, 1, 0} : NULL;
    assert_ok(tw_grid_add_agent_type(world->grid, &type, &world->agent_type, NULL));
    for (int edits = 0; edits < 200; edits++) {
        edit_world(world);
    }
    assert_ok(world->is_prepared ? tw_prepare_paths(world->grid) : TW_OK);
    assert_ok(tw_search_create(world->grid, NULL, &world->search));
    assert_ok(tw_search_create(world->grid, NULL, &world->checker));
}

static void close_large_world(large_world *world) {
    tw_search_destroy(world->search);
    tw_search_destroy(world->checker);
    tw_grid_destroy(world->grid);
}

static tw_path_query any_query(large_world *world) {
    tw_path_query query = {TW_SIZED(tw_path_query), .goals = world->goals,
                           .portals = world->portals};
    query.agent_type = below(world, 2) * world->agent_type;
    query.from = any_open_cell(world->grid, &world->random);
    query.goal_count = below(world, 4) ? 1 : 3;
    for (size_t at = 0; at < COUNT_OF(world->goals); at++) {
        world->goals[at] = any_open_cell(world->grid, &world->random);
        world->portals[at % 2].from = any_grid_cell(world->grid, &world->random);
        world->portals[at % 2].to = any_grid_cell(world->grid, &world->random);
    }
    query.within = below(world, 4) ? 0 : 2;
    query.portal_count = below(world, 6) ? 0 : 2;
    query.extra_costs = below(world, 6) ? NULL : world->extra_costs;
    query.tolerance = below(world, 5) ? 0 : 20;
    return query;
}

static void check_answer(const large_world *world, tw_path_query query, tw_status status,
                         const tw_route *route) {
    double stretch = 1 + query.tolerance / 100;
    tw_route plain = {TW_SIZED(tw_route)};
    query.algorithm = TW_DIJKSTRA;
    query.budget = 0;
    query.tolerance = 0;
    assert_status(status, tw_find_path(world->checker, &query, &plain));
    assert_true(status != TW_OK || (route->cost > plain.cost * (1 - 1e-7) - 1e-7 &&
                                    route->cost < plain.cost * stretch * (1 + 1e-7) + 1e-7));
    double cost = 0;
    for (uint32_t at = 1; at < route->count; at++) {
        tw_step steps[32];
        double least = INFINITY;
        for (uint32_t step =
                 tw_grid_steps(world->grid, query.agent_type, route->cells[at - 1], steps, 32);
             step-- > 0;) {
            least = tw_same_cell(steps[step].to, route->cells[at]) ? fmin(least, steps[step].cost)
                                                                   : least;
        }
        cost += least;
    }
    assert_true(status != TW_OK || query.portal_count || query.extra_costs ||
                fabs(cost - route->cost) <= 1e-7 * cost);
}

static large_world world;
static tw_cell cells[MOST_CELLS];

static void routes_stay_the_cheapest_through_edits(void **state) {
    (void)state;
    uint64_t nodes[2] = {0, 0};
    for (uint64_t seed = 0; seed < 36; seed++) {
        open_large_world(&world, seed);
        for (int trial = 0; trial < 16; trial++) {
            tw_path_query query = any_query(&world);
            tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = MOST_CELLS};
            check_answer(&world, query, tw_find_path(world.search, &query, &route), &route);
            nodes[0] += route.expanded;
            query.algorithm = TW_ASTAR;
            tw_find_path(world.search, &query, &route);
            nodes[1] += route.expanded;
            for (int edits = 0; edits < 3; edits++) {
                edit_world(&world);
            }
        }
        close_large_world(&world);
    }
    assert_true(nodes[0] < nodes[1]);
}

static void a_paused_search_follows_an_edit_in_every_frame(void **state) {
    (void)state;
    uint32_t pauses = 0;
    for (uint64_t seed = 100; seed < 124; seed++) {
        open_large_world(&world, seed);
        for (int trial = 0; trial < 6; trial++) {
            tw_path_query query = any_query(&world);
            query.budget = 10 + below(&world, 100);
            tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = MOST_CELLS};
            tw_status status = twi_find_whole_path(world.search, &query, &route);
            for (uint32_t frame = 0; status == TW_OUT_OF_BUDGET; frame++) {
                assert_true(route.expanded <= query.budget && frame < 5000);
                pauses += world.search->progress.paused == TWI_BLOCK_ENGINE;
                if (frame < 40) {
                    edit_world(&world);
                }
                status = twi_resume_whole_path(world.search, query.budget, &route);
            }
            check_answer(&world, query, status, &route);
        }
        close_large_world(&world);
    }
    assert_true(pauses > 300);
}

static void relax_plainly(const uint32_t *words, twi_block_units units, uint32_t *costs) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int32_t at = 0; at < 9 * TWI_BLOCK_CELLS; at++) {
            int32_t next = at / 9 + (at % 9 / 3 - 1) * TWI_BLOCK_SIDE + at % 3 - 1;
            if (words[at / 9] >> at % 9 & 1) {
                uint32_t cost = costs[next] + (words[next] >> TWI_WORD_COST_SHIFT) *
                                                  (at % 9 % 2 ? units.straight : units.slanted);
                has_changed |= cost < costs[at / 9];
                costs[at / 9] = cost < costs[at / 9] ? cost : costs[at / 9];
            }
        }
    }
}

static void check_kernels(const twi_block_kernels *kernels, const uint32_t *words,
                          twi_block_units units, uint64_t fresh) {
    static twi_border_table table;
    uint32_t costs[2][TWI_BLOCK_CELLS];
    uint32_t border[TWI_BORDER_CELLS];
    for (int32_t at = 0; at < TWI_BLOCK_CELLS; at++) {
        costs[0][at] = TWI_BLOCK_FAR;
    }
    for (uint64_t rest = fresh; rest; rest &= rest - 1) {
        int32_t spot = twi_spot_of_border(twi_lowest_bit(rest));
        costs[0][spot] = (uint32_t)spot * 97;
    }
    for (int32_t at = 0; at < TWI_BORDER_CELLS; at++) {
        border[at] = costs[0][twi_spot_of_border(at)];
    }
    memcpy(costs[1], costs[0], sizeof *costs);
    relax_plainly(words, units, costs[0]);
    kernels->relax(words, units, costs[1]);
    assert_memory_equal(costs[0], costs[1], sizeof *costs);
    kernels->fill_table(words, units, &table);
    kernels->cross(&table, fresh, border);
    for (int32_t at = 0; at < TWI_BORDER_CELLS; at++) {
        assert_int_equal(border[at], costs[0][twi_spot_of_border(at)]);
    }
    twi_side_estimate estimate = {{-5, 3, 0}, {1, 0, 0}, 7, 10, 4};
    uint32_t side[TWI_BLOCK_SIDE] = {[2] = 9, [5] = 9};
    twi_side_gain gain =
        kernels->offer_side((const uint32_t[TWI_BLOCK_SIDE]){[5] = 8}, &estimate, side);
    assert_true(gain.cells == (1 << 2 | 1 << 5) && gain.least_total == 8 + 7 + 30 && side[5] == 8);
}

static void every_instruction_set_gives_the_plain_costs(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 24; seed++) {
        open_large_world(&world, seed);
        twi_mover mover;
        twi_block_ground ground;
        assert_ok(twi_begin_mover(&mover, world.grid, &(twi_movement){.agent_type = 1}));
        twi_block_tiling tiling = twi_block_tiling_of(twi_topology_of(&mover));
        twi_read_ground(&tiling, &mover, below(&world, (uint32_t)tiling.count), &ground);
        uint64_t fresh = tw_random_bits(&world.random) >> below(&world, 64);
        for (tw_vectors vectors = TW_VECTORS_PORTABLE; vectors <= tw_best_vectors(); vectors++) {
            check_kernels(twi_block_kernels_for(vectors), ground.words,
                          twi_block_units_of(tiling.topology), fresh);
        }
        close_large_world(&world);
    }
}

static tw_status prepare_with(const tw_allocator *allocator, void *context) {
    tw_grid *grid;
    tw_status status = tw_grid_create(tw_grid_tiles(context), allocator, &grid);
    status = status == TW_OK ? tw_prepare_paths(grid) : status;
    assert_int_equal(tw_prepared_bytes(grid) > 0, status == TW_OK);
    tw_grid_destroy(grid);
    return status;
}

static void preparing_fails_cleanly(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("..9/...");
    check_failed_allocations(prepare_with, grid);
    assert_status(tw_prepare_paths_for(grid, 1), TW_BAD_ARGUMENT);
    assert_ok(tw_prepare_paths(grid));
    size_t bytes = tw_prepared_bytes(grid);
    uint32_t twin;
    assert_ok(tw_grid_add_agent_type(grid, &(tw_agent_type){TW_SIZED(tw_agent_type)}, &twin, NULL));
    assert_ok(tw_prepare_paths_for(grid, twin));
    assert_int_equal(tw_prepared_bytes(grid), bytes);
    tw_grid_destroy(grid);

    static uint8_t thin[2 * TW_MAX_SIDE];
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = TW_MAX_SIDE, .height = 2, .ids = thin};
    tw_topology diamonds = {TW_SIZED(tw_topology), .layout = TW_LAYOUT_STAGGERED_ODD_R};
    assert_ok(tw_grid_create_with(&tiles, &diamonds, NULL, &grid, NULL));
    assert_status(tw_prepare_paths(grid), TW_TOO_LARGE);
    tw_grid_destroy(grid);
}

static void a_map_too_hard_for_shortcuts_still_gets_tables(void **state) {
    (void)state;
    uint8_t pillars[64 * 64];
    for (int32_t at = 0; at < 64 * 64; at++) {
        pillars[at] = (at % 64 + at / 64 * 2) % 5 == 0;
    }
    const tw_tile meanings[] = {{.cost = 1}, {.flags = TW_WALL}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = 64,          .height = 64,
                      .ids = pillars,     .meanings = meanings, .meaning_count = 2};
    tw_agent_type rook = {TW_SIZED(tw_agent_type), .moves = 4};
    tw_grid *grid;
    uint32_t number;
    assert_ok(tw_grid_create(&tiles, NULL, &grid));
    assert_ok(tw_grid_add_agent_type(grid, &rook, &number, NULL));
    assert_status(tw_prepare_paths(grid), TW_TOO_LARGE);
    assert_true(tw_prepared_bytes(grid) > 0);
    tw_grid_destroy(grid);
}

static void a_map_that_becomes_mixed_gets_tables_when_prepared_again(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".../...");
    assert_ok(tw_prepare_paths(grid));
    size_t bytes = tw_prepared_bytes(grid);
    assert_ok(tw_grid_set(grid, (tw_cell){1, 0}, '9'));
    assert_int_equal(tw_prepared_bytes(grid), bytes);
    assert_ok(tw_prepare_paths(grid));
    assert_true(tw_prepared_bytes(grid) > bytes);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_stay_the_cheapest_through_edits),
        cmocka_unit_test(a_paused_search_follows_an_edit_in_every_frame),
        cmocka_unit_test(every_instruction_set_gives_the_plain_costs),
        cmocka_unit_test(preparing_fails_cleanly),
        cmocka_unit_test(a_map_too_hard_for_shortcuts_still_gets_tables),
        cmocka_unit_test(a_map_that_becomes_mixed_gets_tables_when_prepared_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
