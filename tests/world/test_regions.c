// Steps and region labels of agent types, against plain ones, through edits of random worlds.
#include <math.h>

#include "support/plain_world.h"

enum {
    TYPE_COUNT = 3
};

typedef struct typed_world {
    plain_world world;
    tw_agent_type types[TYPE_COUNT];
    uint16_t tile_costs[TYPE_COUNT][128];
} typed_world;

static void make_typed_world(typed_world *typed, tw_random *random) {
    make_plain_world(&typed->world, random, "###G59");
    typed->types[0] = (tw_agent_type){TW_SIZED(tw_agent_type)};
    for (uint32_t type = 1; type < TYPE_COUNT; type++) {
        uint32_t number = 0;
        typed->types[type] = any_agent_type(&typed->world, random, typed->tile_costs[type]);
        assert_ok(tw_grid_add_agent_type(typed->world.grid, &typed->types[type], &number, NULL));
        assert_int_equal(number, type);
    }
}

static size_t root_of(const size_t *parents, size_t index) {
    while (parents[index] != index) {
        index = parents[index];
    }
    return index;
}

static void check_steps(const tw_grid *grid, uint32_t type, tw_cell cell,
                        const plain_step *expected, uint32_t count) {
    tw_step steps[PLAIN_MOST_STEPS];
    assert_int_equal(tw_grid_steps(grid, type, cell, steps, PLAIN_MOST_STEPS), count);
    for (uint32_t at = 0; at < count; at++) {
        uint32_t found = 0;
        while (found < count && !(tw_same_cell(steps[found].to, expected[at].to) &&
                                  fabs(steps[found].cost - expected[at].cost) < 1e-9)) {
            found++;
        }
        assert_true(found < count);
        steps[found].cost = -1;
    }
}

static void check_type(const typed_world *typed, uint32_t type) {
    const plain_world *world = &typed->world;
    size_t parents[PLAIN_MOST_CELLS];
    for (size_t index = 0; index < PLAIN_MOST_CELLS; index++) {
        parents[index] = index;
    }
    for (size_t index = 0; index < world->cell_count; index++) {
        tw_cell cell = grid_cell(world->grid, index);
        plain_step steps[PLAIN_MOST_STEPS];
        uint32_t count = plain_steps_from(world, &typed->types[type], cell, steps);
        check_steps(world->grid, type, cell, steps, count);
        assert_int_equal(tw_grid_region_for(world->grid, type, cell) != 0,
                         count > 0 || plain_body_fits(world, &typed->types[type], cell));
        while (count-- > 0) {
            size_t other = root_of(parents, grid_index(world->grid, steps[count].to));
            parents[root_of(parents, index)] = other;
        }
    }
    for (size_t index = 0; index < world->cell_count; index++) {
        uint32_t label = tw_grid_region_for(world->grid, type, grid_cell(world->grid, index));
        size_t root = root_of(parents, index);
        assert_int_equal(label,
                         tw_grid_region_for(world->grid, type, grid_cell(world->grid, root)));
        for (size_t other = 0; label && root == index && other < index; other++) {
            assert_true(parents[other] != other ||
                        tw_grid_region_for(world->grid, type, grid_cell(world->grid, other)) !=
                            label);
        }
    }
}

static void steps_and_labels_stay_right_through_edits(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 150; seed++) {
        tw_random random = tw_random_seeded(seed, 1);
        typed_world typed;
        make_typed_world(&typed, &random);
        for (uint32_t round = 0; round < 4; round++) {
            for (uint32_t type = 0; type < TYPE_COUNT; type++) {
                check_type(&typed, type);
            }
            for (uint32_t edits = 1U << 3 * round; edits > 0; edits--) {
                edit_plain_world(&typed.world, &random);
            }
        }
        destroy_plain_world(&typed.world);
    }
}

// The slow answer builds the towers, and asks a plain search.
static tw_status way_after_building(typed_world *typed, uint32_t type, const tw_cell ends[2],
                                    const tw_cell *towers, uint32_t count) {
    plain_world *world = &typed->world;
    tw_agent_type kind = typed->types[type];
    uint16_t tile_costs[128] = {0};
    for (uint32_t id = 0; kind.tile_costs && id < 128; id++) {
        tile_costs[id] = id == 'B' ? 0 : kind.tile_costs[id];
    }
    kind.tile_costs = tile_costs;
    uint32_t before[4];
    for (uint32_t at = 0; at < count; at++) {
        before[at] = tw_tiles_id(tw_grid_tiles(world->grid), towers[at]);
        assert_ok(tw_grid_set(world->grid, towers[at], 'B'));
    }
    double costs[PLAIN_MOST_CELLS];
    plain_fill_costs(world, &kind, ends[0], true, costs);
    tw_status status = costs[grid_index(world->grid, ends[1])] < INFINITY ? TW_OK : TW_UNREACHABLE;
    status = plain_body_fits(world, &kind, ends[1]) ? status : TW_GOAL_BLOCKED;
    status = plain_body_fits(world, &kind, ends[0]) ? status : TW_START_BLOCKED;
    while (count-- > 0) {
        assert_ok(tw_grid_set(world->grid, towers[count], before[count]));
    }
    return status;
}

static void a_tower_cuts_the_way_exactly_when_building_it_would(void **state) {
    (void)state;
    uint32_t cuts = 0;
    for (uint64_t seed = 0; seed < 250; seed++) {
        tw_random random = tw_random_seeded(seed, 2);
        typed_world typed;
        make_typed_world(&typed, &random);
        tw_grid *grid = typed.world.grid;
        tw_search *search;
        assert_ok(tw_search_create(grid, NULL, &search));
        for (uint32_t trial = 0; trial < 9; trial++) {
            uint32_t type = trial % TYPE_COUNT;
            tw_path_query query = {TW_SIZED(tw_path_query), .agent_type = type};
            query.from = any_open_cell(grid, &random);
            query.to = any_open_cell(grid, &random);
            tw_cell way[PLAIN_MOST_CELLS];
            tw_route route = {TW_SIZED(tw_route), .cells = way, .capacity = PLAIN_MOST_CELLS};
            tw_find_path(search, &query, &route);
            tw_cell towers[4];
            uint32_t count = 1 + tw_random_below(&random, 4);
            for (uint32_t at = 0; at < count; at++) {
                towers[at] = route.count > 2 ? way[1 + tw_random_below(&random, route.count - 2)]
                                             : any_grid_cell(grid, &random);
            }
            uint64_t changes = tw_grid_change_count(grid);
            tw_status status = tw_way_remains(search, type, query.from, query.to, towers, count);
            assert_int_equal(tw_grid_change_count(grid), changes);
            assert_status(
                status,
                way_after_building(&typed, type, (tw_cell[]){query.from, query.to}, towers, count));
            cuts += route.count > 0 && status == TW_UNREACHABLE;
        }
        tw_search_destroy(search);
        destroy_plain_world(&typed.world);
    }
    assert_true(cuts > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_and_labels_stay_right_through_edits),
        cmocka_unit_test(a_tower_cuts_the_way_exactly_when_building_it_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
