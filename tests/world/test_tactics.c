// Small cases of a tactics game, with answers worked out on paper.
#include <math.h>
#include <string.h>

#include "support/sketch.h"

static struct {
    tw_grid *grid;
    tw_search *search;
    tw_cell cells[256];
    tw_route route;
} board;

static int clear_board(void **state) {
    (void)state;
    tw_search_destroy(board.search);
    tw_grid_destroy(board.grid);
    memset(&board, 0, sizeof board);
    return 0;
}

static void set_board(const char *text, tw_topology topology) {
    clear_board(NULL);
    topology.size = sizeof topology;
    assert_ok(tw_grid_from_text(text, &topology, &board.grid, NULL));
    assert_ok(tw_search_create(board.grid, NULL, &board.search));
}

static void set_open_board(tw_topology topology) {
    char text[15 * 16 + 1] = {0};
    for (size_t at = 0; at + 1 < sizeof text; at++) {
        text[at] = at % 16 == 15 ? '\n' : '.';
    }
    set_board(text, topology);
}

static tw_status ask(tw_path_query query) {
    query.size = sizeof query;
    board.route = (tw_route){TW_SIZED(tw_route), .cells = board.cells, .capacity = 256};
    return tw_find_path(board.search, &query, &board.route);
}

static void assert_ends_at(tw_path_query query, int32_t x, int32_t y) {
    assert_ok(ask(query));
    assert_int_equal(board.cells[board.route.count - 1].x, x);
    assert_int_equal(board.cells[board.route.count - 1].y, y);
}

static uint32_t count_in_range(tw_path_query query, double most) {
    tw_range_cell cells[225];
    uint32_t count;
    query.size = sizeof query;
    assert_ok(tw_find_range(board.search, &query, most, cells, 225, &count));
    return count;
}

static uint32_t add_type(tw_agent_type type) {
    uint32_t number;
    type.size = sizeof type;
    assert_ok(tw_grid_add_agent_type(board.grid, &type, &number, NULL));
    return number;
}

static void a_range_counts_from_the_edge_of_a_body(void **state) {
    (void)state;
    set_board(".............\n.............\n.............", (tw_topology){0});
    tw_path_query giant = {.to = {6, 1}, .body_size = 3, .within = 1, .is_from_edge = 1};
    assert_ends_at(giant, 3, 0);
    giant.from = (tw_cell){10, 0};
    assert_ends_at(giant, 7, 0);
    giant.to = (tw_cell){6, 2};
    assert_ends_at(giant, 7, 0);
    giant.is_from_edge = 0;
    assert_status(ask(giant), TW_UNREACHABLE);
}

static void a_body_may_pay_for_the_dearest_cell_under_it(void **state) {
    (void)state;
    const char *swamps[] = {"........\n..9999..", "..9999..\n........"};
    for (size_t at = 0; at < COUNT_OF(swamps); at++) {
        set_board(swamps[at], (tw_topology){0});
        assert_ok(ask((tw_path_query){.to = {6, 0}, .body_size = 2}));
        assert_near(board.route.cost, at ? 38 : 6, 0);
        uint32_t cart = add_type((tw_agent_type){.body_size = 2, .pays_dearest_cell = 1});
        assert_ok(ask((tw_path_query){.to = {6, 0}, .agent_type = cart}));
        assert_near(board.route.cost, 46, 0);
    }
}

static void an_archer_stops_in_range_and_in_sight(void **state) {
    (void)state;
    set_board("...#...\n...#...\n.......", (tw_topology){0});
    tw_path_query archer = {.to = {4, 0}, .within = 2, .moves = 4};
    assert_ends_at(archer, 2, 0);
    archer.eye = &(tw_eye){TW_SIZED(tw_eye)};
    assert_ends_at(archer, 3, 2);
    archer.from = (tw_cell){5, 0};
    assert_ends_at(archer, 5, 0);
    archer.at_least = 2;
    assert_ends_at(archer, 6, 0);
    archer.at_least = 3;
    assert_status(ask(archer), TW_BAD_ARGUMENT);
}

static void nobody_is_in_range_from_another_floor(void **state) {
    (void)state;
    tw_grid_link stairs = {{4, 0}, {4, 1}, .cost = 2};
    set_board(".....\n.....", (tw_topology){.floor_height = 1, .links = &stairs, .link_count = 1});
    assert_ends_at((tw_path_query){.to = {0, 1}, .within = 2}, 2, 1);
    assert_near(board.route.cost, 8, 0);
}

static void a_zone_of_control_ends_a_move_and_blocks_no_diagonal(void **state) {
    (void)state;
    set_board("...\n...\n...", (tw_topology){0});
    const uint8_t zone[9] = {0, 1, 0, 1, 0, 0, 0, 0, 0};
    assert_ok(ask((tw_path_query){.to = {2, 2}, .ends_move = zone}));
    assert_near(board.route.cost, 2 * sqrt(2), 1e-9);
    assert_int_equal(count_in_range((tw_path_query){.moves = 4, .ends_move = zone}, 9), 3);
    assert_int_equal(count_in_range((tw_path_query){.from = {1, 0}, .ends_move = zone}, 9), 9);
}

static void ranges_follow_the_rule_for_diagonals(void **state) {
    (void)state;
    set_open_board((tw_topology){.diagonal_cost = 1});
    assert_int_equal(count_in_range((tw_path_query){.from = {7, 7}}, 6), 169);
    set_open_board((tw_topology){.diagonal_cost = 1.5});
    assert_int_equal(count_in_range((tw_path_query){.from = {7, 7}, .rounds_down = 1}, 6), 121);
    assert_ok(ask((tw_path_query){.to = {3, 3}, .rounds_down = 1}));
    assert_near(board.route.cost, 4, 0);
    set_open_board((tw_topology){.layout = TW_LAYOUT_HEX_ODD_Q});
    assert_int_equal(count_in_range((tw_path_query){.from = {7, 7}}, 6), 127);
}

static void a_goal_behind_a_narrow_door_costs_a_large_body_no_search(void **state) {
    (void)state;
    set_board("....#....\n.........\n....#....", (tw_topology){0});
    tw_path_query ogre = {.to = {7, 0}, .agent_type = add_type((tw_agent_type){.body_size = 2})};
    assert_status(ask(ogre), TW_UNREACHABLE);
    assert_int_equal(board.route.expanded, 0);
    assert_ok(tw_grid_set(board.grid, (tw_cell){4, 0}, '.'));
    assert_ok(ask(ogre));
    tw_cell towers[] = {{4, 0}, {2, 2}};
    assert_status(tw_way_remains(board.search, ogre.agent_type, ogre.from, ogre.to, towers, 1),
                  TW_UNREACHABLE);
    assert_ok(tw_way_remains(board.search, 0, ogre.from, ogre.to, towers, 2));
}

static void a_river_costs_to_cross_and_a_road_is_cheap_along_it(void **state) {
    (void)state;
    set_board("555\n555", (tw_topology){0});
    assert_ok(
        tw_grid_set_step_cost(board.grid, &(tw_step_cost){{0, 0}, {1, 0}, .replacing = 1}, NULL));
    assert_ok(tw_grid_set_step_cost(board.grid, &(tw_step_cost){{1, 0}, {2, 0}, .added = 3}, NULL));
    assert_ok(ask((tw_path_query){.to = {2, 0}}));
    assert_near(board.route.cost, 1 + 8, 0);
    assert_ok(ask((tw_path_query){.from = {2, 0}, .to = {0, 0}}));
    assert_near(board.route.cost, 10, 0);
}

static void exits_and_portals_serve_on_hexes(void **state) {
    (void)state;
    set_board("..\n..", (tw_topology){.layout = TW_LAYOUT_HEX_ODD_R});
    const uint8_t exits[4] = {0, TW_EXIT_DOWN_LEFT};
    assert_ok(ask((tw_path_query){.from = {1, 0}, .to = {0, 1}, .closed_exits = exits}));
    assert_near(board.route.cost, 2, 0);
    assert_ok(ask((tw_path_query){.from = {0, 1}, .to = {1, 0}, .closed_exits = exits}));
    assert_near(board.route.cost, 1, 0);
    assert_ok(ask(
        (tw_path_query){.to = {1, 1}, .portals = &(tw_portal){.to = {1, 1}}, .portal_count = 1}));
    assert_near(board.route.cost, 1, 0);
}

static void the_short_calls_walk_a_guard_to_the_player(void **state) {
    (void)state;
    set_board("..#..\r\n..#..\r\n.....\r\n", (tw_topology){0});
    tw_cell guard = {0, 0};
    tw_cell player = {4, 0};
    uint32_t count;
    assert_ok(tw_path(board.grid, guard, player, board.cells, 256, &count));
    assert_int_equal(count, 7);
    for (uint32_t turn = 0; turn < count; turn++) {
        assert_int_equal(tw_same_cell(guard, player), turn == count - 1);
        assert_ok(tw_next_step(board.grid, guard, player, &guard));
    }
    assert_ok(tw_grid_set(board.grid, (tw_cell){2, 2}, '#'));
    assert_status(tw_next_step(board.grid, guard, (tw_cell){0, 0}, &guard), TW_UNREACHABLE);
    assert_true(tw_same_cell(guard, player));
    tw_grid *grid;
    tw_error error = {0};
    assert_status(tw_grid_from_text("..\n.?", NULL, &grid, &error), TW_BAD_INPUT);
    assert_true(!grid && error.line == 2 && error.column == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_range_counts_from_the_edge_of_a_body),
        cmocka_unit_test(a_body_may_pay_for_the_dearest_cell_under_it),
        cmocka_unit_test(an_archer_stops_in_range_and_in_sight),
        cmocka_unit_test(nobody_is_in_range_from_another_floor),
        cmocka_unit_test(a_zone_of_control_ends_a_move_and_blocks_no_diagonal),
        cmocka_unit_test(ranges_follow_the_rule_for_diagonals),
        cmocka_unit_test(a_goal_behind_a_narrow_door_costs_a_large_body_no_search),
        cmocka_unit_test(a_river_costs_to_cross_and_a_road_is_cheap_along_it),
        cmocka_unit_test(exits_and_portals_serve_on_hexes),
        cmocka_unit_test(the_short_calls_walk_a_guard_to_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, clear_board);
}
