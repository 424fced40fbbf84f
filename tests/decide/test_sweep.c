// Sweeps against a table of every position and every set of hideouts, on maps of up to 12 cells.
#include <stdlib.h>
#include <string.h>

#include "support/plain_world.h"

enum {
    AREA = 12,
    SETS = 1 << AREA,
    NEVER = 9999,
};

typedef struct small_map {
    tw_grid *grid;
    tw_sweep_query query;
    const plain_world *world; // NULL for a plain square map
    const tw_agent_type *type;
    uint32_t views[AREA], steps[AREA], open;
} small_map;

static uint32_t after_turn(const small_map *map, uint32_t hideouts, size_t first, size_t second) {
    uint32_t spread = hideouts;
    for (size_t cell = 0; map->query.aim != TW_SWEEP_STILL && cell < AREA; cell++) {
        spread |= hideouts >> cell & 1 ? map->steps[cell] : 0;
    }
    return spread & ~map->views[first] & ~map->views[second];
}

static int cost_of_turn(const small_map *map, uint32_t hideouts) {
    return map->query.aim == TW_SWEEP_STILL ? __builtin_popcount(hideouts) : 1;
}

// Relaxes until nothing improves. A lone seeker is a pair that keeps together.
static int plain_least_cost(const small_map *map, size_t start, uint32_t hideouts) {
    const size_t state_count = (size_t)AREA * AREA * SETS;
    uint16_t *costs = calloc(state_count, sizeof *costs); // plus 1
    size_t room = 1 << 19;
    size_t *queue = malloc(room * sizeof *queue);
    queue[0] = (start * AREA + start) * SETS + hideouts;
    costs[queue[0]] = 1;
    int best = NEVER;
    for (size_t next = 0, count = 1; next < count; next++) {
        size_t now = queue[next % room];
        uint32_t left = now % SETS;
        best = !left && costs[now] - 1 < best ? costs[now] - 1 : best;
        for (size_t pair = 0; left && pair < (size_t)AREA * AREA; pair++) {
            size_t first = pair / AREA;
            size_t second = pair % AREA;
            if (!(map->steps[now / SETS / AREA] >> first & map->steps[now / SETS % AREA] >> second &
                  1) ||
                (map->query.seeker_count == 1 && first != second)) {
                continue;
            }
            size_t then = pair * SETS + after_turn(map, left, first, second);
            int cost = costs[now] + cost_of_turn(map, left);
            if (!costs[then] || cost < costs[then]) {
                costs[then] = (uint16_t)cost;
                queue[count++ % room] = then;
                assert_true(count - next < room);
            }
        }
    }
    free(costs);
    free(queue);
    return best;
}

// Also checks that it is legal and leaves no hideout.
static int cost_of_plan(const small_map *map, const tw_plan *plan, size_t start,
                        uint32_t hideouts) {
    size_t team = map->query.seeker_count;
    size_t posts[2] = {start, start};
    int cost = 0;
    for (size_t turn = 0; turn < plan->turns; turn++) {
        for (size_t seeker = 0; seeker < 2; seeker++) {
            size_t post = grid_index(map->grid, plan->cells[turn * team + seeker % team]);
            assert_true(map->steps[posts[seeker]] >> post & 1);
            posts[seeker] = post;
        }
        cost += cost_of_turn(map, hideouts);
        hideouts = after_turn(map, hideouts, posts[0], posts[1]);
    }
    assert_int_equal(hideouts, 0);
    return cost;
}

static uint32_t moves_in_world(const small_map *map, tw_cell from) {
    plain_step steps[PLAIN_MOST_STEPS];
    uint32_t moves = (uint32_t)plain_body_fits(map->world, map->type, from)
                     << grid_index(map->grid, from);
    for (uint32_t step = plain_steps_from(map->world, map->type, from, steps); step-- > 0;) {
        moves |= 1U << grid_index(map->grid, steps[step].to);
    }
    return moves;
}

static void survey(small_map *map) {
    size_t area = grid_area(map->grid);
    for (size_t from = 0; from < area; from++) {
        tw_eye eye = map->query.seekers[0];
        eye.at = grid_cell(map->grid, from);
        for (size_t to = 0; to < area; to++) {
            tw_cell cell = grid_cell(map->grid, to);
            map->views[from] |= (uint32_t)tw_sees(map->grid, &eye, cell) << to;
            map->steps[from] |= (uint32_t)is_plain_step(map->grid, map->query.moves, eye.at, cell)
                                << to;
        }
        map->steps[from] = map->world ? moves_in_world(map, eye.at) : map->steps[from];
        map->open |= map->steps[from] & 1U << from;
    }
}

// Returns whether there is a plan. The query lacks only its seekers.
static bool check_sweep(small_map map, tw_cell at, tw_random *random) {
    tw_eye eye = {TW_SIZED(tw_eye), .at = at, .shape = tw_random_below(random, 2)};
    eye.radius = (int32_t)tw_random_below(random, map.world ? 2 : 3);
    eye.radius = map.world && eye.radius == 0 ? TW_RADIUS_ZERO : eye.radius;
    const tw_eye eyes[] = {eye, eye};
    map.query.seekers = eyes;
    survey(&map);
    size_t start = grid_index(map.grid, eye.at);
    uint32_t hideouts = map.open & ~map.views[start];
    int least = plain_least_cost(&map, start, hideouts);
    tw_sweep *sweep;
    assert_ok(tw_sweep_create(map.grid, &map.query, NULL, &sweep));
    tw_cell cells[200];
    tw_plan plan = {TW_SIZED(tw_plan), .cells = cells, .capacity = COUNT_OF(cells)};
    tw_status status;
    do {
        status = tw_sweep_run(sweep, 3, &plan);
    } while (status == TW_OUT_OF_BUDGET);
    assert_status(status, least == NEVER ? TW_IMPOSSIBLE : TW_OK);
    if (status == TW_OK) {
        int cost = cost_of_plan(&map, &plan, start, hideouts);
        assert_true(cost == least || map.query.aim == TW_SWEEP_ANY);
        int starts = map.query.aim == TW_SWEEP_STILL ? __builtin_popcount(map.open) - 1 : 1;
        assert_near(tw_sweep_turns(sweep) * starts, cost, 1e-9);
    }
    tw_sweep_destroy(sweep);
    return status == TW_OK;
}

static void sweeps_are_optimal_or_rightly_impossible(void **state) {
    (void)state;
    int possible = 0;
    for (uint32_t number = 0; number < 240; number++) {
        tw_random random = tw_random_seeded(1, number);
        small_map map = {.grid = scatter_grid(&random, 4, 3, 25, "###GS")};
        map.query = (tw_sweep_query){TW_SIZED(tw_sweep_query), .aim = number % 3,
                                     .moves = number % 5 ? 4 : 8, .seeker_count = 1 + number % 2};
        possible += check_sweep(map, any_open_cell(map.grid, &random), &random);
        tw_grid_destroy(map.grid);
    }
    assert_in_range(possible, 100, 220);
}

// A floor of one row would wrap onto itself, and three shoved rows cannot wrap.
static void make_tiny_world(plain_world *world, tw_random *random) {
    *world = (plain_world){.width = 4,
                           .height = 3,
                           .cell_count = AREA,
                           .diagonal = 1,
                           .obstacles = "##GS",
                           .has_one_way_links = true};
    world->layout = (tw_layout)tw_random_below(random, 9);
    world->floor_height = tw_random_below(random, 3) ? 3 : 1;
    bool may_wrap_y = world->floor_height == 3 && !strstr(tw_layout_name(world->layout), "-r");
    world->wrap = tw_random_below(random, may_wrap_y ? 4 : 2);
    tw_grid *sketch = sketch_grid("..../..../....");
    tw_topology topology = {TW_SIZED(tw_topology), .layout = world->layout, .wrap = world->wrap,
                            .floor_height = world->floor_height};
    assert_ok(tw_grid_create_with(tw_grid_tiles(sketch), &topology, NULL, &world->grid, NULL));
    tw_grid_destroy(sketch);
    for (int edit = 0; edit < 40; edit++) {
        edit_plain_world(world, random);
    }
}

static void so_they_are_on_every_topology(void **state) {
    (void)state;
    int possible = 0;
    for (uint32_t number = 0; number < 240; number++) {
        tw_random random = tw_random_seeded(2, number);
        plain_world world;
        make_tiny_world(&world, &random);
        small_map map = {.grid = world.grid, .world = &world};
        map.query = (tw_sweep_query){TW_SIZED(tw_sweep_query), .aim = number % 3,
                                     .seeker_count = 1 + number % 2};
        tw_cell start = any_open_cell(map.grid, &random);
        uint16_t tile_costs[128];
        tw_agent_type type = any_agent_type(&world, &random, tile_costs);
        if (number % 5 < 3 && plain_body_fits(&world, &type, start)) {
            assert_ok(tw_grid_add_agent_type(map.grid, &type, &map.query.agent_type, NULL));
            map.type = &type;
        }
        possible += check_sweep(map, start, &random);
        destroy_plain_world(&world);
    }
    assert_in_range(possible, 60, 200);
}

static tw_status sweep_once(const tw_grid *grid, tw_sweep_query query,
                            const tw_allocator *allocator) {
    const tw_eye corner = {TW_SIZED(tw_eye), .shape = TW_SIGHT_RAYS};
    const tw_eye eyes[] = {corner, corner};
    query.size = sizeof query;
    query.moves = 4;
    query.seekers = query.seekers ? query.seekers : eyes;
    tw_sweep *sweep;
    tw_status status = tw_sweep_create(grid, &query, allocator, &sweep);
    tw_cell cells[200];
    tw_plan plan = {TW_SIZED(tw_plan), .cells = cells, .capacity = COUNT_OF(cells)};
    status = status == TW_OK ? tw_sweep_run(sweep, 0, &plan) : status;
    tw_sweep_destroy(sweep);
    return status;
}

static tw_status make_sweep(const tw_allocator *allocator, void *grid) {
    return sweep_once(grid, (tw_sweep_query){.seeker_count = 2}, allocator);
}

static void limits_beliefs_and_failed_allocations(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("....../.####./.####./.####./......");
    check_failed_allocations(make_sweep, grid);
    assert_ok(sweep_once(grid, (tw_sweep_query){.seeker_count = 2, .most_turns = 5}, NULL));
    assert_status(sweep_once(grid, (tw_sweep_query){.seeker_count = 2, .most_turns = 4}, NULL),
                  TW_IMPOSSIBLE);
    assert_status(sweep_once(grid, (tw_sweep_query){.seeker_count = 1}, NULL), TW_IMPOSSIBLE);
    tw_belief *belief;
    assert_ok(tw_belief_create(grid, NULL, NULL, &belief));
    assert_ok(tw_belief_place(belief, (tw_cell){3, 0}));
    assert_ok(sweep_once(
        grid, (tw_sweep_query){.seeker_count = 1, .beliefs = &belief, .belief_count = 1}, NULL));
    const tw_eye odd[] = {{TW_SIZED(tw_eye), .cone = 90}, {TW_SIZED(tw_eye), .at = {1, 1}}};
    assert_status(sweep_once(grid, (tw_sweep_query){.seeker_count = 1, .seekers = odd}, NULL),
                  TW_UNSUPPORTED);
    const tw_eye unlike[] = {{TW_SIZED(tw_eye)}, {TW_SIZED(tw_eye), .closes_diagonal_gaps = 1}};
    assert_status(sweep_once(grid, (tw_sweep_query){.seeker_count = 2, .seekers = unlike}, NULL),
                  TW_UNSUPPORTED);
    assert_status(sweep_once(grid, (tw_sweep_query){.seeker_count = 1, .seekers = odd + 1}, NULL),
                  TW_START_BLOCKED);
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
    tw_random random = tw_random_seeded(1, 0);
    grid = scatter_grid(&random, 41, 25, 0, "#");
    assert_status(make_sweep(NULL, grid), TW_TOO_LARGE);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sweeps_are_optimal_or_rightly_impossible),
        cmocka_unit_test(so_they_are_on_every_topology),
        cmocka_unit_test(limits_beliefs_and_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
