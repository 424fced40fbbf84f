// Making and editing a world: refusals, lists, the log of changes, and failed allocations.
#include <string.h>

#include "support/plain_world.h"

static const char yard[] = "...\n.#.\n...";

static void check_refusal(tw_topology topology, tw_status expected, const char *words) {
    tw_grid *grid;
    tw_error error = {0};
    topology.size = sizeof topology;
    assert_status(tw_grid_from_text(yard, &topology, &grid, &error), expected);
    assert_null(grid);
    assert_non_null(strstr(error.message, words));
}

static void check_link(tw_grid_link link, tw_status expected, const char *words) {
    check_refusal((tw_topology){.links = &link, .link_count = 1}, expected, words);
}

static void check_fence(tw_topology topology, tw_fence fence, const char *words) {
    topology.fences = &fence;
    topology.fence_count = 1;
    check_refusal(topology, TW_BAD_ARGUMENT, words);
}

static void a_bad_topology_is_refused_with_its_cause(void **state) {
    (void)state;
    check_refusal((tw_topology){.floor_height = 2}, TW_BAD_ARGUMENT,
                  "floor height of 2 does not divide");
    check_refusal((tw_topology){.layout = TW_LAYOUT_HEX_ODD_R, .wrap = TW_WRAP_Y}, TW_BAD_ARGUMENT,
                  "even number of rows");
    check_refusal((tw_topology){.layout = TW_LAYOUT_STAGGERED_EVEN_Q, .wrap = TW_WRAP_X},
                  TW_BAD_ARGUMENT, "even number of columns");
    check_refusal((tw_topology){.layout = (tw_layout)9}, TW_BAD_ARGUMENT, "no layout 9");
    check_refusal((tw_topology){.diagonal_cost = 2.5}, TW_BAD_ARGUMENT, "from 1 to 2");
    check_refusal((tw_topology){.layout = TW_LAYOUT_HEX_ODD_Q, .diagonal_cost = 1}, TW_UNSUPPORTED,
                  "no diagonal");
    check_link((tw_grid_link){.to = {1, 1}}, TW_GOAL_BLOCKED, "1,1 is a wall");
    check_link((tw_grid_link){.from = {1, 1}}, TW_START_BLOCKED, "1,1 is a wall");
    check_link((tw_grid_link){.to = {3, 0}}, TW_OUTSIDE, "3,0 is outside the 3 by 3 map");
    check_link((tw_grid_link){.cost = 1}, TW_BAD_ARGUMENT, "both cells are the same");
    check_link((tw_grid_link){.to = {2, 0}, .cost = 65536}, TW_BAD_ARGUMENT, "past 65535");
    check_fence((tw_topology){0}, (tw_fence){{0, 1}, {1, 0}, 0},
                "0,1:1,0: the cells share no side");
    check_fence((tw_topology){.floor_height = 1}, (tw_fence){.b = {0, 1}}, "different floors");
}

static void moves_and_corners_mean_nothing_on_hexes(void **state) {
    (void)state;
    tw_grid *grid;
    tw_search *search;
    tw_error error = {0};
    uint32_t number = 0;
    tw_topology hexes = {TW_SIZED(tw_topology), .layout = TW_LAYOUT_HEX_EVEN_R};
    assert_ok(tw_grid_from_text(yard, &hexes, &grid, NULL));
    tw_agent_type type = {TW_SIZED(tw_agent_type), .moves = 4};
    assert_status(tw_grid_add_agent_type(grid, &type, &number, &error), TW_UNSUPPORTED);
    assert_non_null(strstr(error.message, "six steps"));
    assert_ok(tw_search_create(grid, NULL, &search));
    tw_route route = {TW_SIZED(tw_route)};
    tw_path_query query = {TW_SIZED(tw_path_query), .corners = TW_CORNERS_ONE};
    assert_status(tw_find_path(search, &query, &route), TW_UNSUPPORTED);
    query = (tw_path_query){TW_SIZED(tw_path_query), .agent_type = 1};
    assert_status(tw_find_path(search, &query, &route), TW_BAD_ARGUMENT);
    type.moves = 0;
    for (uint32_t count = 0; count < TW_MAX_AGENT_TYPES; count++) {
        assert_ok(tw_grid_add_agent_type(grid, &type, &number, NULL));
    }
    assert_status(tw_grid_add_agent_type(grid, &type, &number, NULL), TW_TOO_LARGE);
    assert_ok(tw_find_path(search, &query, &route));
    query.body_size = 1;
    assert_status(tw_find_path(search, &query, &route), TW_BAD_ARGUMENT);
    tw_search_destroy(search);
    tw_grid_destroy(grid);
}

static void links_and_fences_are_listed_as_they_stand(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        tw_random random = tw_random_seeded(seed, 7);
        plain_world world;
        make_plain_world(&world, &random, "#");
        for (int edits = 0; edits < 100; edits++) {
            edit_plain_world(&world, &random);
        }
        tw_fence fences[PLAIN_MOST_FENCES];
        tw_grid_link links[PLAIN_MOST_LINKS];
        assert_int_equal(tw_grid_list_fences(world.grid, fences, PLAIN_MOST_FENCES),
                         world.fence_count);
        for (const tw_fence *fence = fences; fence < fences + world.fence_count; fence++) {
            uint32_t flags = plain_fence_between(&world, fence->a, fence->b);
            assert_int_equal(flags, fence->is_see_through ? TW_SOLID : TW_WALL);
            assert_int_equal(flags, tw_grid_fence_between(world.grid, fence->b, fence->a));
        }
        assert_int_equal(tw_grid_list_links(world.grid, links, PLAIN_MOST_LINKS), world.link_count);
        for (uint32_t at = 0; at < world.link_count; at++) {
            tw_grid_link link = world.links[at];
            link.cost += link.cost == 0;
            uint32_t found = 0;
            while (found < world.link_count && memcmp(&links[found], &link, sizeof link) != 0) {
                found++;
            }
            assert_true(found < world.link_count);
        }
        destroy_plain_world(&world);
    }
}

static void the_log_holds_the_latest_changes(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid(".../.../...");
    tw_cell cell;
    assert_ok(tw_grid_set(grid, (tw_cell){1, 1}, '.'));
    assert_false(tw_grid_change_at(grid, 0, &cell));
    assert_ok(tw_grid_set(grid, (tw_cell){1, 1}, '9'));
    assert_ok(tw_grid_add_fence(grid, &(tw_fence){{2, 0}, {2, 1}, 0}, NULL));
    assert_ok(tw_grid_add_link(grid, &(tw_grid_link){.from = {0, 2}, .to = {2, 2}}, NULL));
    const tw_cell changed[] = {{1, 1}, {2, 0}, {2, 1}, {0, 2}, {2, 2}};
    assert_int_equal(tw_grid_change_count(grid), COUNT_OF(changed));
    for (uint32_t at = 0; at < COUNT_OF(changed); at++) {
        assert_true(tw_grid_change_at(grid, at, &cell) && tw_same_cell(cell, changed[at]));
    }
    for (uint32_t at = 0; at < TW_MAX_LOGGED_CHANGES - 1; at++) {
        assert_ok(tw_grid_set(grid, (tw_cell){0, 0}, at % 2 ? '.' : '#'));
    }
    assert_false(tw_grid_change_at(grid, 3, &cell));
    assert_true(tw_grid_change_at(grid, 4, &cell) && tw_same_cell(cell, changed[4]));
    tw_grid_destroy(grid);
}

static tw_status furnish_a_world(const tw_allocator *allocator, void *context) {
    tw_grid *grid;
    uint32_t ogre;
    tw_topology hexes = {TW_SIZED(tw_topology), .layout = TW_LAYOUT_HEX_ODD_R};
    tw_agent_type type = {TW_SIZED(tw_agent_type), .body_size = 2, .tile_costs = (uint16_t[2]){3}};
    tw_status status = tw_grid_create_with(context, &hexes, allocator, &grid, NULL);
    status = status ? status : tw_grid_add_agent_type(grid, &type, &ogre, NULL);
    status = status ? status : tw_grid_add_link(grid, &(tw_grid_link){.to = {4, 4}}, NULL);
    status = status ? status : tw_grid_add_fence(grid, &(tw_fence){.b = {1, 0}}, NULL);
    status = status ? status
                    : tw_grid_set_step_cost(grid, &(tw_step_cost){.to = {0, 1}, .added = 2}, NULL);
    status =
        status ? status : tw_next_step(grid, (tw_cell){0, 0}, (tw_cell){4, 4}, &(tw_cell){0, 0});
    tw_grid_destroy(grid);
    return status;
}

static void failed_allocations_leak_nothing(void **state) {
    (void)state;
    uint8_t open[25] = {0};
    check_failed_allocations(furnish_a_world,
                             &(tw_tiles){TW_SIZED(tw_tiles), .width = 5, .height = 5, .ids = open});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_topology_is_refused_with_its_cause),
        cmocka_unit_test(moves_and_corners_mean_nothing_on_hexes),
        cmocka_unit_test(links_and_fences_are_listed_as_they_stand),
        cmocka_unit_test(the_log_holds_the_latest_changes),
        cmocka_unit_test(failed_allocations_leak_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
