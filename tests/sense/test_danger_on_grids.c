// Blasts and danger on grids: small cases worked by hand, what is refused, and a game's loop.
#include "plain_blasts.h"

// Rows have '/' between them.
static tw_grid *shaped_grid(const char *rows, tw_topology topology) {
    tw_grid *square = sketch_grid(rows);
    tw_grid *grid;
    topology.size = sizeof topology;
    assert_ok(tw_grid_create_with(tw_grid_tiles(square), &topology, NULL, &grid, NULL));
    tw_grid_destroy(square);
    return grid;
}

static uint32_t area_of_blast(const char *rows, tw_topology topology, tw_cell cell,
                              uint32_t power) {
    tw_grid *grid = shaped_grid(rows, topology);
    tw_blast_query query = {TW_SIZED(tw_blast_query), .bombs = &(tw_bomb){cell, 0, power},
                            .bomb_count = 1};
    tw_grid_blast blast;
    uint32_t count;
    assert_ok(tw_grid_explode(grid, &query, &blast, &count));
    count = tw_grid_blast_cells(grid, &blast, NULL, 0);
    tw_grid_destroy(grid);
    return count;
}

static void a_blast_has_an_arm_a_side_and_covers_a_cell_once(void **unused) {
    (void)unused;
    const char *open = "...../...../...../...../.....";
    tw_cell middle = {2, 2};
    assert_int_equal(area_of_blast(open, (tw_topology){.layout = TW_LAYOUT_HEX_ODD_R}, middle, 2),
                     13);
    assert_int_equal(
        area_of_blast(open, (tw_topology){.layout = TW_LAYOUT_STAGGERED_ODD_R}, middle, 2), 9);
    assert_int_equal(area_of_blast(open, (tw_topology){.wrap = TW_WRAP_X}, middle, UINT32_MAX), 9);
    assert_int_equal(area_of_blast(open, (tw_topology){.floor_height = 1}, middle, 9), 5);
    tw_fence fences[] = {{middle, {3, 2}, 0}, {middle, {1, 2}, .is_see_through = 1}};
    assert_int_equal(
        area_of_blast(open, (tw_topology){.fences = fences, .fence_count = 2}, middle, 2), 7);
}

static tw_danger *danger_on(const tw_grid *grid, tw_hazards hazards) {
    tw_danger *danger;
    hazards.size = sizeof hazards;
    assert_ok(tw_danger_create_on_grid(grid, 2, 2, NULL, &danger));
    assert_ok(tw_danger_update(danger, &hazards));
    return danger;
}

static uint32_t safe_moves(tw_danger *danger, tw_cell from, uint32_t agent_type) {
    tw_escape_query walker = {TW_SIZED(tw_escape_query), .from = from, .agent_type = agent_type};
    uint32_t moves;
    assert_ok(tw_safe_moves(danger, &walker, &moves));
    return moves;
}

static void stairs_save_those_who_may_take_them_unless_a_cart_comes_down(void **unused) {
    (void)unused;
    tw_grid_link stairs = {{1, 0}, {1, 1}, .cost = 50, .kind = 3};
    tw_grid *grid =
        shaped_grid("../..", (tw_topology){.floor_height = 1, .links = &stairs, .link_count = 1});
    uint32_t wheeled;
    tw_agent_type type = {TW_SIZED(tw_agent_type), .barred_links = 1 << 3};
    assert_ok(tw_grid_add_agent_type(grid, &type, &wheeled, NULL));
    tw_hazards hazards = {.bombs = &(tw_bomb){{0, 0}, 1, 5}, .bomb_count = 1};
    tw_danger *danger = danger_on(grid, hazards);
    assert_int_equal(safe_moves(danger, stairs.from, 0), 1 << TW_MOVE_LINK);
    assert_int_equal(safe_moves(danger, stairs.from, wheeled), 0);
    tw_danger_destroy(danger);

    tw_timed_step down[] = {{stairs.to, 0}, {stairs.from, 1}};
    hazards.obstacles = &(tw_obstacle){down, .step_count = 2};
    hazards.obstacle_count = 1;
    danger = danger_on(grid, hazards);
    assert_int_equal(safe_moves(danger, stairs.from, 0), 0);
    tw_danger_destroy(danger);
    tw_grid_destroy(grid);
}

static void a_route_names_an_allowed_move_where_several_lead_to_one_cell(void **unused) {
    (void)unused;
    tw_grid_link hatch = {.from = {0, 0}, .to = {1, 0}};
    tw_grid *grid =
        shaped_grid("..", (tw_topology){.wrap = TW_WRAP_X, .links = &hatch, .link_count = 1});
    tw_danger *danger = danger_on(grid, (tw_hazards){0});
    const tw_move moves[] = {TW_MOVE_LEFT, TW_MOVE_RIGHT, TW_MOVE_LINK};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        tw_escape_query walker = {TW_SIZED(tw_escape_query), .first_moves = 1U << moves[i]};
        tw_timed_route route = {TW_SIZED(tw_timed_route)};
        assert_ok(tw_find_escape(danger, &walker, &route));
        assert_int_equal(route.move, moves[i]);
    }
    tw_danger_destroy(danger);
    tw_grid_destroy(grid);
}

static void a_ghost_that_tries_a_bomb_in_a_wall_leaves_the_wall_standing(void **unused) {
    (void)unused;
    tw_grid *grid = sketch_grid(".#.");
    const uint16_t tile_costs[128] = {['#'] = 1};
    tw_agent_type type = {TW_SIZED(tw_agent_type), .tile_costs = tile_costs};
    tw_escape_query ghost = {TW_SIZED(tw_escape_query), .from = {1, 0}};
    assert_ok(tw_grid_add_agent_type(grid, &type, &ghost.agent_type, NULL));
    tw_danger *danger = danger_on(grid, (tw_hazards){0});
    assert_ok(tw_try_bomb(danger, &ghost, 9, 0, NULL));
    assert_int_equal(safe_moves(danger, (tw_cell){0, 0}, 0), 1 << TW_MOVE_STAY);
    tw_danger_destroy(danger);
    tw_grid_destroy(grid);
}

static void what_has_no_answer_is_refused(void **unused) {
    (void)unused;
    tw_grid *grid = sketch_grid(".../...");
    tw_danger *danger;
    assert_status(tw_danger_create_on_grid(NULL, 1, 0, NULL, &danger), TW_BAD_ARGUMENT);
    danger = danger_on(grid, (tw_hazards){0});
    tw_escape_query walker = {TW_SIZED(tw_escape_query), .agent_type = 1};
    assert_status(tw_find_escape(danger, &walker, NULL), TW_BAD_ARGUMENT);
    tw_agent_type ogre = {TW_SIZED(tw_agent_type), .body_size = 2};
    assert_ok(tw_grid_add_agent_type(grid, &ogre, &walker.agent_type, NULL));
    assert_status(tw_find_escape(danger, &walker, NULL), TW_UNSUPPORTED);

    walker.agent_type = 0;
    assert_ok(tw_find_escape(danger, &walker, NULL));
    assert_ok(tw_grid_set(grid, (tw_cell){2, 1}, '#'));
    assert_status(tw_find_escape(danger, &walker, NULL), TW_BAD_ARGUMENT);

    tw_hazards hazards = {TW_SIZED(tw_hazards), .tiles = tw_grid_tiles(grid)};
    assert_status(tw_danger_update(danger, &hazards), TW_BAD_ARGUMENT);
    tw_blast_query query = {TW_SIZED(tw_blast_query), .tiles = hazards.tiles};
    uint32_t count;
    assert_status(tw_grid_explode(grid, &query, NULL, &count), TW_BAD_ARGUMENT);
    tw_danger_destroy(danger);

    assert_ok(tw_danger_create(3, 2, 0, NULL, &danger));
    assert_ok(tw_danger_update(danger, &hazards));
    walker.agent_type = 1;
    assert_status(tw_find_escape(danger, &walker, NULL), TW_BAD_ARGUMENT);
    tw_danger_destroy(danger);
    tw_grid_destroy(grid);
}

// An engine built on tw_grid_explode, with flames that last one tick.
typedef struct game {
    plain_world world;
    tw_random random;
    tw_danger *danger;
    tw_cell player;
    tw_bomb bombs[ARENA_BOMBS];
    uint32_t bomb_count, blast_count;
} game;

// Lays a bomb or takes a step, at random among those that the danger map calls safe.
static void act(game *play) {
    tw_timed_step steps[2];
    tw_timed_route route = {TW_SIZED(tw_timed_route), .steps = steps, .capacity = 2};
    tw_escape_query player = {TW_SIZED(tw_escape_query), .from = play->player};
    tw_bomb bomb = {play->player, 2 + tw_random_below(&play->random, 12), 4};
    if (play->bomb_count < ARENA_BOMBS && tw_random_below(&play->random, 2) &&
        tw_try_bomb(play->danger, &player, bomb.fuse, bomb.power, NULL) == TW_OK) {
        play->bombs[play->bomb_count++] = bomb;
        return;
    }
    uint32_t moves = safe_moves(play->danger, play->player, 0);
    assert_true(moves != 0);
    while (!player.first_moves) {
        player.first_moves = moves & 1U << tw_random_below(&play->random, TW_MOVE_LINK + 1);
    }
    tw_find_escape(play->danger, &player, &route);
    assert_int_equal(1U << route.move, player.first_moves);
    play->player = steps[route.move != TW_MOVE_STAY].cell;
}

static void burn_fuses(game *play) {
    tw_grid *grid = play->world.grid;
    for (uint32_t bomb = 0; bomb < play->bomb_count; bomb++) {
        play->bombs[bomb].fuse--;
    }
    tw_blast_query query = {TW_SIZED(tw_blast_query), .bombs = play->bombs,
                            .bomb_count = play->bomb_count};
    tw_grid_blast blasts[ARENA_BOMBS];
    uint32_t count;
    assert_ok(tw_grid_explode(grid, &query, blasts, &count));
    play->blast_count += count;
    while (count-- > 0) {
        tw_cell cells[ARENA_CELLS];
        for (uint32_t i = tw_grid_blast_cells(grid, &blasts[count], cells, ARENA_CELLS); i-- > 0;) {
            assert_false(tw_same_cell(cells[i], play->player));
            assert_ok(tw_grid_set(grid, cells[i], '.'));
        }
    }
    for (uint32_t bomb = play->bomb_count; bomb-- > 0;) {
        if (play->bombs[bomb].fuse == 0) {
            play->bombs[bomb] = play->bombs[--play->bomb_count];
        }
    }
}

static void a_player_who_heeds_the_danger_map_never_burns(void **unused) {
    (void)unused;
    uint32_t blast_count = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        game play = {.random = tw_random_seeded(5, seed)};
        make_plain_world(&play.world, &play.random, "#BBB");
        assert_ok(tw_grid_set(play.world.grid, play.player, '.'));
        assert_ok(tw_danger_create_on_grid(play.world.grid, ARENA_BOMBS, 0, NULL, &play.danger));
        for (int frame = 0; frame < 1000; frame++) {
            if (play.bomb_count == 0) {
                edit_plain_world(&play.world, &play.random);
                assert_ok(tw_grid_set(play.world.grid, play.player, '.'));
            }
            tw_hazards hazards = {TW_SIZED(tw_hazards), .bombs = play.bombs,
                                  .bomb_count = play.bomb_count};
            assert_ok(tw_danger_update(play.danger, &hazards));
            act(&play);
            burn_fuses(&play);
        }
        blast_count += play.blast_count;
        tw_danger_destroy(play.danger);
        destroy_plain_world(&play.world);
    }
    assert_true(blast_count > 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_has_an_arm_a_side_and_covers_a_cell_once),
        cmocka_unit_test(stairs_save_those_who_may_take_them_unless_a_cart_comes_down),
        cmocka_unit_test(a_route_names_an_allowed_move_where_several_lead_to_one_cell),
        cmocka_unit_test(a_ghost_that_tries_a_bomb_in_a_wall_leaves_the_wall_standing),
        cmocka_unit_test(what_has_no_answer_is_refused),
        cmocka_unit_test(a_player_who_heeds_the_danger_map_never_burns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
