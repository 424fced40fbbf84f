#include "plain_blasts.h"

static void check_blasts(arena map, bool has_index) {
    bool expected[ARENA_CELLS];
    uint32_t waves[ARENA_BOMBS];
    explode_plainly(&map, expected, waves);
    uint32_t bomb_at[ARENA_CELLS];
    for (int cell = 0; cell < map.cell_count; cell++) {
        bomb_at[cell] = (uint32_t)(arena_bomb_on(&map, arena_cell(&map, cell)) + 1);
    }
    tw_tiles tiles = arena_tiles(&map);
    tw_blast_query query = {TW_SIZED(tw_blast_query), .tiles = &tiles, .bombs = map.bombs,
                            .bomb_count = map.bomb_count, .bomb_at = has_index ? bomb_at : NULL};
    tw_blast blasts[ARENA_BOMBS];
    uint32_t count;
    assert_ok(tw_explode(&query, blasts, &count));

    bool listed[ARENA_CELLS] = {0};
    bool covered[ARENA_CELLS] = {0};
    for (const tw_blast *blast = blasts; blast < blasts + count; blast++) {
        assert_int_equal(blast->wave, waves[blast->bomb]);
        assert_true(blast == blasts || blast[-1].wave <= blast->wave);
        assert_int_equal(blasts[blast->cause].wave, blast->wave - (blast->wave > 0));
        assert_true(tw_blast_covers(&blasts[blast->cause], blast->cell));
        for (uint32_t i = 0; i < tw_blast_area(blast); i++) {
            listed[arena_index(&map, tw_blast_cell(blast, i))] = true;
        }
        for (int cell = 0; cell < map.cell_count; cell++) {
            covered[cell] |= tw_blast_covers(blast, arena_cell(&map, cell));
        }
    }
    assert_memory_equal(listed, expected, sizeof expected);
    assert_memory_equal(covered, expected, sizeof expected);
    for (uint32_t bomb = 0; bomb < map.bomb_count; bomb++) {
        assert_int_equal(map.bombs[bomb].fuse == 0, waves[bomb] != TW_NEVER);
    }
}

static void blasts_equal_the_plain_ones_on_random_maps(void **unused) {
    (void)unused;
    for (uint64_t trial = 0; trial < 5000; trial++) {
        tw_random random = tw_random_seeded(1, trial);
        arena map = random_arena(NULL, &random);
        for (uint32_t bomb = 0; bomb < map.bomb_count; bomb++) {
            map.bombs[bomb].fuse /= 8;
        }
        check_blasts(map, trial % 2);
    }
}

// Adds the blast's cells to `covered`.
static void check_cells_of_blast(const arena *map, const tw_grid_blast *blast, bool *covered) {
    const tw_grid *grid = map->world->grid;
    tw_cell cells[ARENA_CELLS];
    uint32_t count = tw_grid_blast_cells(grid, blast, cells, ARENA_CELLS);
    assert_int_equal(tw_grid_blast_cells(grid, blast, NULL, 0), count);
    assert_true(tw_same_cell(cells[0], map->bombs[blast->bomb].cell));
    bool is_listed[ARENA_CELLS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        int cell = arena_index(map, cells[i]);
        assert_false(is_listed[cell]);
        is_listed[cell] = covered[cell] = true;
    }
    for (int cell = 0; cell < map->cell_count; cell++) {
        assert_int_equal(tw_grid_blast_covers(grid, blast, arena_cell(map, cell)), is_listed[cell]);
    }
}

static void check_grid_blasts(arena map, bool has_index) {
    bool expected[ARENA_CELLS];
    uint32_t waves[ARENA_BOMBS];
    explode_plainly(&map, expected, waves);
    uint32_t bomb_at[ARENA_CELLS];
    for (int cell = 0; cell < map.cell_count; cell++) {
        bomb_at[cell] = (uint32_t)(arena_bomb_on(&map, arena_cell(&map, cell)) + 1);
    }
    tw_blast_query query = {TW_SIZED(tw_blast_query), .bombs = map.bombs,
                            .bomb_count = map.bomb_count, .bomb_at = has_index ? bomb_at : NULL};
    tw_grid_blast blasts[ARENA_BOMBS];
    uint32_t count;
    assert_ok(tw_grid_explode(map.world->grid, &query, blasts, &count));
    bool covered[ARENA_CELLS] = {0};
    for (const tw_grid_blast *blast = blasts; blast < blasts + count; blast++) {
        assert_int_equal(blast->wave, waves[blast->bomb]);
        assert_int_equal(blasts[blast->cause].wave, blast->wave - (blast->wave > 0));
        assert_true(tw_grid_blast_covers(map.world->grid, &blasts[blast->cause], blast->cell));
        check_cells_of_blast(&map, blast, covered);
    }
    assert_memory_equal(covered, expected, sizeof expected);
}

static void check_cells_after_moves(const arena *map) {
    for (int from = 0; from < map->cell_count; from++) {
        for (tw_move move = TW_MOVE_STAY; move <= TW_MOVE_LINK; move++) {
            int expected = move == TW_MOVE_STAY ? from : -1;
            expected =
                move > TW_MOVE_STAY && move < TW_MOVE_LINK ? map->beside[from][move - 1] : expected;
            tw_cell to;
            bool leads = tw_grid_cell_after(map->world->grid, arena_cell(map, from), move, &to);
            assert_int_equal(leads ? arena_index(map, to) : -1, expected);
        }
    }
}

static void blasts_equal_the_plain_ones_in_worlds_that_change(void **unused) {
    (void)unused;
    for (uint64_t trial = 0; trial < 400; trial++) {
        tw_random random = tw_random_seeded(4, trial);
        plain_world world;
        make_blast_world(&world, &random);
        for (int round = 0; round < 3; round++) {
            arena map = random_arena(&world, &random);
            for (uint32_t bomb = 0; bomb < map.bomb_count; bomb++) {
                map.bombs[bomb].fuse /= 8;
            }
            check_grid_blasts(map, round % 2);
            check_cells_after_moves(&map);
            edit_blast_world(&world, &random);
        }
        destroy_plain_world(&world);
    }
}

static void tiles_may_be_fields_of_the_games_own_structs(void **unused) {
    (void)unused;
    struct {
        float height;
        uint16_t kind;
    } row[] = {{0, 300}, {0, 0}, {0, 300}, {0, 0}, {0, 7}};
    static const tw_tile meanings[301] = {[7] = {.flags = TW_WALL}, [300] = {.flags = TW_BRICK}};
    tw_tiles tiles = {TW_SIZED(tw_tiles),   .width = 5,          .height = 1,
                      .ids = &row->kind,    .id_size = 2,        .cell_stride = sizeof *row,
                      .meanings = meanings, .meaning_count = 301};
    tw_bomb bomb = {.cell = {3, 0}, .power = UINT32_MAX};
    tw_blast_query query = {TW_SIZED(tw_blast_query), .tiles = &tiles, .bombs = &bomb,
                            .bomb_count = 1};
    tw_blast blast;
    uint32_t count;
    assert_ok(tw_explode(&query, &blast, &count));
    assert_int_equal(tw_blast_area(&blast), 2);
    assert_true(tw_blast_covers(&blast, (tw_cell){2, 0}));

    bomb.cell.x = 5;
    assert_status(tw_explode(&query, &blast, &count), TW_OUTSIDE);
    assert_int_equal(count, 0);
    assert_status(tw_explode(&query, NULL, &count), TW_BAD_ARGUMENT);
    assert_status(tw_explode(NULL, &blast, &count), TW_BAD_ARGUMENT);
}

static void a_step_from_the_end_of_the_range_stays_off_the_map(void **state) {
    (void)state;
    assert_int_equal(tw_cell_after((tw_cell){INT32_MAX, 0}, TW_MOVE_RIGHT).x, INT32_MIN);
    assert_int_equal(tw_cell_after((tw_cell){0, INT32_MIN}, TW_MOVE_UP).y, INT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blasts_equal_the_plain_ones_on_random_maps),
        cmocka_unit_test(blasts_equal_the_plain_ones_in_worlds_that_change),
        cmocka_unit_test(tiles_may_be_fields_of_the_games_own_structs),
        cmocka_unit_test(a_step_from_the_end_of_the_range_stays_off_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
