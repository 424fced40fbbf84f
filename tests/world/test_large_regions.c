// Region labels and nearest cells on maps of several sectors, against floods of single cells.
#include <stdlib.h>

#include "support/plain_world.h"

enum {
    MOST_SIDE = 72,
    MOST_CELLS = MOST_SIDE * MOST_SIDE,
    MOST_STEPS = 64,
    MOST_PAIRS = 40,
};

typedef struct wide_world {
    tw_grid *grid;
    int32_t width, height;
    int32_t border;               // between two sectors, across and down
    uint32_t type;                // the one that is checked
    uint32_t chance;              // of a wall, in 100
    tw_cell pairs[MOST_PAIRS][2]; // that may have a link or a fence
    uint32_t roots[MOST_CELLS];
} wide_world;

static wide_world wide;

static void make_wide_world(tw_random *random, bool is_large) {
    static uint8_t walls[MOST_CELLS];
    wide = (wide_world){.border = is_large ? 64 : 16, .chance = 25 + tw_random_below(random, 25)};
    wide.width = (is_large ? 66 : 18) + 2 * (int32_t)tw_random_below(random, is_large ? 4 : 10);
    wide.height = (is_large ? 68 : 20) + 4 * (int32_t)tw_random_below(random, is_large ? 2 : 5);
    tw_topology topology = {TW_SIZED(tw_topology), .wrap = tw_random_below(random, 4)};
    topology.layout = tw_random_below(random, 2) ? (tw_layout)tw_random_below(random, 9) : 0;
    topology.floor_height = wide.height / (tw_random_below(random, 3) ? 1 : 2);
    tw_agent_type type = {TW_SIZED(tw_agent_type), .body_size = 1 + !tw_random_below(random, 4)};
    bool is_hex = topology.layout >= TW_LAYOUT_HEX_ODD_R && topology.layout <= TW_LAYOUT_HEX_EVEN_Q;
    type.corners = is_hex || tw_random_below(random, 3) ? TW_CORNERS_NEVER : TW_CORNERS_ALWAYS;
    wide.chance = type.body_size > 1 ? wide.chance / 4 : wide.chance + (type.corners ? 15 : 0);
    for (size_t index = 0; index < MOST_CELLS; index++) {
        walls[index] = tw_random_below(random, 100) < wide.chance;
    }
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = wide.width, .height = wide.height, .ids = walls};
    assert_ok(tw_grid_create_with(&tiles, &topology, NULL, &wide.grid, NULL));
    assert_ok(tw_grid_add_agent_type(wide.grid, &type, &wide.type, NULL));
}

static tw_cell any_cell_near_border(tw_random *random) {
    tw_cell cell = any_grid_cell(wide.grid, random);
    int32_t near = wide.border - 2 + (int32_t)tw_random_below(random, 4);
    cell.x = tw_random_below(random, 2) ? near : cell.x;
    cell.y = tw_random_below(random, 3) ? cell.y : near;
    return cell;
}

// A link or a fence that makes no sense is refused, which does no harm here.
static void edit_wide_world(tw_random *random, bool has_furniture) {
    tw_cell cell = any_cell_near_border(random);
    tw_cell *pair = wide.pairs[tw_random_below(random, MOST_PAIRS)];
    uint32_t kind = tw_random_below(random, has_furniture ? 6 : 1);
    if (kind < 4) {
        cell = kind == 3 ? pair[0] : cell;
        assert_ok(tw_grid_set(wide.grid, cell, tw_random_below(random, 100) < wide.chance));
        return;
    }
    tw_grid_remove_links(wide.grid, pair[0], pair[1]);
    tw_grid_remove_fence(wide.grid, pair[0], pair[1]);
    tw_cell around[8];
    uint32_t count = tw_grid_neighbours(wide.grid, cell, around, COUNT_OF(around));
    pair[0] = cell;
    pair[1] = kind == 4 ? any_grid_cell(wide.grid, random) : around[tw_random_below(random, count)];
    if (kind == 4) {
        tw_grid_add_link(wide.grid, &(tw_grid_link){pair[0], .to = pair[1]}, NULL);
    } else {
        tw_grid_add_fence(wide.grid, &(tw_fence){pair[0], .b = pair[1]}, NULL);
    }
}

static uint32_t label_at(size_t index) {
    return tw_grid_region_for(wide.grid, wide.type, grid_cell(wide.grid, index));
}

static void check_wide_labels(void) {
    static uint32_t stack[MOST_CELLS];
    static uint32_t labels[MOST_CELLS];
    uint32_t cell_count = (uint32_t)(wide.width * wide.height);
    uint32_t area_count = 0;
    for (uint32_t index = 0; index < cell_count; index++) {
        wide.roots[index] = UINT32_MAX;
    }
    for (uint32_t root = 0; root < cell_count; root++) {
        uint32_t label = wide.roots[root] == UINT32_MAX ? label_at(root) : 0;
        for (uint32_t area = 0; label && area < area_count; area++) {
            assert_true(labels[area] != label);
        }
        labels[area_count] = label;
        area_count += label != 0;
        stack[0] = root;
        for (uint32_t count = label != 0; count > 0;) {
            tw_step steps[MOST_STEPS];
            uint32_t index = stack[--count];
            wide.roots[index] = root;
            assert_true(label_at(index) == label);
            for (uint32_t left = tw_grid_steps(wide.grid, wide.type, grid_cell(wide.grid, index),
                                               steps, MOST_STEPS);
                 left-- > 0;) {
                uint32_t next = (uint32_t)grid_index(wide.grid, steps[left].to);
                stack[count] = next;
                count += wide.roots[next] == UINT32_MAX;
                wide.roots[next] = root;
            }
        }
    }
}

static void ignore_step(void *context, const tw_trace_step *step) {
    (void)context;
    (void)step;
}

// A traced search takes no survey round the goal.
static void check_nearest(tw_search *search, tw_random *random) {
    tw_path_query query = {TW_SIZED(tw_path_query), .nearest = 1, .agent_type = wide.type};
    query.from = any_open_cell(wide.grid, random);
    query.to = any_grid_cell(wide.grid, random);
    query.within = (int32_t)tw_random_below(random, 2) * 5;
    tw_route surveyed = {TW_SIZED(tw_route)};
    tw_route flooded = surveyed;
    tw_status status = tw_find_path(search, &query, &surveyed);
    query.trace = ignore_step;
    assert_status(tw_find_path(search, &query, &flooded), status);
    assert_true(surveyed.cost <= flooded.cost + 1e-6 && flooded.cost <= surveyed.cost + 1e-6);
}

static void labels_and_nearest_cells_stay_right_across_sectors(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        tw_random random = tw_random_seeded(seed, 7);
        make_wide_world(&random, seed % 7 == 0);
        tw_search *search;
        assert_ok(tw_search_create(wide.grid, NULL, &search));
        for (uint32_t round = 0; round < 12; round++) {
            check_wide_labels();
            check_nearest(search, &random);
            for (uint32_t edits = 1U << round % 9; edits > 0; edits--) {
                edit_wide_world(&random, seed % 3);
            }
        }
        tw_search_destroy(search);
        tw_grid_destroy(wide.grid);
    }
}

// The hub's sector has more neighbours than a list holds.
static void a_hub_joins_and_parts_hundreds_of_islands(void **state) {
    (void)state;
    static uint8_t walls[MOST_CELLS];
    for (size_t index = 0; index < MOST_CELLS; index++) {
        walls[index] = (index + index / MOST_SIDE) % 2;
    }
    wide = (wide_world){.width = MOST_SIDE, .height = MOST_SIDE};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = MOST_SIDE, .height = MOST_SIDE, .ids = walls};
    assert_ok(tw_grid_create(&tiles, NULL, &wide.grid));
    tw_cell hub = {70, 70};
    for (size_t index = 0; index < 800; index++) {
        tw_grid_add_link(wide.grid, &(tw_grid_link){hub, .to = grid_cell(wide.grid, index)}, NULL);
    }
    for (uint32_t round = 0; round < 2; round++) {
        assert_int_equal(tw_grid_region(wide.grid, (tw_cell){0, 0}),
                         tw_grid_region(wide.grid, (tw_cell){66, 8}));
        assert_ok(tw_grid_set(wide.grid, hub, 1));
        check_wide_labels();
        assert_ok(tw_grid_set(wide.grid, hub, 0));
    }
    assert_ok(tw_grid_remove_links(wide.grid, hub, (tw_cell){2, 0}));
    assert_int_not_equal(label_at(2), label_at(0));
    assert_int_equal(label_at(4), label_at(0));
    tw_grid_destroy(wide.grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_and_nearest_cells_stay_right_across_sectors),
        cmocka_unit_test(a_hub_joins_and_parts_hundreds_of_islands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
