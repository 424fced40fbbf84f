// Guides in each of their forms: what they allocate, where they lead, and how they are saved.
#include "crowd/marshal.h"

#include <stdlib.h>

#include <tilewit/field.h>

enum {
    DENSE_COUNT = 200
};

// A crowd whose allocations are counted, and a twin that is saved and loaded over and over.
typedef struct watched {
    tw_grid *grid;
    allocation_log log;
    tw_allocator allocator;
    tw_crowd *crowd, *twin;
} watched;

// With so small a budget, even a small map gets routes or packed guides.
static void open_watched(watched *all, tw_grid *grid, uint64_t seed) {
    *all = (watched){.grid = grid};
    all->allocator = logging_allocator(&all->log);
    tw_crowd_options options = {TW_SIZED(tw_crowd_options), .capacity = MOST_MEMBERS, .seed = seed,
                                .budget = 256};
    assert_ok(tw_crowd_create(grid, &options, &all->allocator, &all->crowd));
}

static void close_watched(watched *all) {
    tw_crowd_destroy(all->crowd);
    tw_crowd_destroy(all->twin);
    tw_grid_destroy(all->grid);
}

static void add_and_send(watched *all, tw_cell start, tw_cell goal, int32_t moves) {
    uint32_t member = 0;
    tw_member_options options = {TW_SIZED(tw_member_options), .moves = moves};
    assert_ok(tw_crowd_add_with(all->crowd, start, &options, &member));
    assert_ok(tw_crowd_send(all->crowd, member, goal));
}

static void renew_twin(watched *all) {
    size_t size = tw_crowd_save(all->crowd, NULL, 0);
    void *saved = malloc(size);
    tw_crowd_save(all->crowd, saved, size);
    tw_crowd_destroy(all->twin);
    assert_ok(tw_crowd_load(all->grid, saved, size, &all->allocator, &all->twin, NULL));
    free(saved);
}

// Returns the allocations of both.
static size_t step_both(watched *all) {
    size_t before = all->log.calls;
    assert_ok(tw_crowd_step(all->crowd));
    assert_ok(tw_crowd_step(all->twin));
    for (uint32_t i = 0; tw_crowd_state(all->crowd, i); i++) {
        assert_true(tw_same_cell(tw_crowd_cell(all->crowd, i), tw_crowd_cell(all->twin, i)));
    }
    return all->log.calls - before;
}

static tw_cell cell_of_large_region(tw_grid *grid, tw_random *random) {
    for (;;) {
        tw_cell cell = any_open_cell(grid, random);
        tw_cell other = any_open_cell(grid, random);
        if (tw_grid_distance(grid, cell, other) > 20 &&
            tw_grid_region(grid, cell) == tw_grid_region(grid, other)) {
            return cell;
        }
    }
}

// The first 20 share goals.
static void walk_to_new_goals(watched *all, tw_random *random, tw_cell inside) {
    tw_cell goals[DENSE_COUNT];
    draw_cells(all->grid, random, inside, DENSE_COUNT, goals);
    for (uint32_t i = 0; i < DENSE_COUNT; i++) {
        assert_ok(tw_crowd_send(all->crowd, i, goals[i < 20 ? i / 5 : i]));
    }
    for (uint32_t step = 0; step < 250; step++) {
        if (step % 125 == 0) {
            renew_twin(all);
        }
        assert_int_equal(step_both(all), 0);
    }
    assert_in_range(tw_crowd_count(all->crowd, TW_MEMBER_ARRIVED), 120, DENSE_COUNT);
}

static void a_dense_crowd_steps_without_allocating(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 3; seed++) {
        tw_random random = tw_random_seeded(seed, 0);
        watched all;
        open_watched(&all, scatter_grid(&random, 30, 30, 22, seed ? "###9" : "#"), seed);
        tw_cell inside = cell_of_large_region(all.grid, &random);
        tw_cell starts[DENSE_COUNT];
        draw_cells(all.grid, &random, inside, DENSE_COUNT, starts);
        for (uint32_t i = 0; i < DENSE_COUNT; i++) {
            add_and_send(&all, starts[i], starts[i], seed == 2 && i % 2 ? 8 : 4);
        }
        for (uint32_t round = 0; round < 8; round++) {
            walk_to_new_goals(&all, &random, inside);
        }
        close_watched(&all);
    }
}

// They rest at the mouth of a long corridor, and must back out of all of it for one who comes by.
static void members_pushed_farther_than_their_guides_have_room_come_back(void **state) {
    (void)state;
    enum {
        LENGTH = 900
    };
    for (int32_t sharers = 1; sharers <= 3; sharers += 2) {
        tw_random random = tw_random_seeded(0, 0);
        tw_grid *grid = scatter_grid(&random, LENGTH, 3, 0, "#");
        for (int32_t x = 0; x < LENGTH - 4; x++) {
            assert_ok(tw_grid_set(grid, (tw_cell){x, 1}, '#'));
            assert_ok(tw_grid_set(grid, (tw_cell){x, 2}, '#'));
        }
        assert_ok(tw_grid_set(grid, (tw_cell){9, 0}, '9'));
        watched all;
        open_watched(&all, grid, 0);
        add_and_send(&all, (tw_cell){0, 0}, (tw_cell){LENGTH - 1, 2}, 4);
        for (int32_t i = 0; i < sharers; i++) {
            add_and_send(&all, (tw_cell){2 + i, 0}, (tw_cell){1, 0}, 4);
        }
        int32_t farthest = 0;
        for (uint32_t step = 0; tw_crowd_count(all.crowd, TW_MEMBER_WALKING) > 0; step++) {
            assert_in_range(step, 0, 3 * LENGTH);
            if (step % 100 == 0) {
                renew_twin(&all);
            }
            assert_int_equal(step_both(&all), 0);
            int32_t x = tw_crowd_cell(all.crowd, 1).x;
            farthest = x > farthest ? x : farthest;
        }
        assert_in_range(farthest, LENGTH - 4, LENGTH);
        assert_int_equal(tw_crowd_count(all.crowd, TW_MEMBER_ARRIVED), 2);
        assert_int_equal(tw_crowd_count(all.crowd, TW_MEMBER_GATHERED), sharers - 1);
        close_watched(&all);
    }
}

// Square, hex, or square with links, by the seed.
static tw_grid *even_grid(tw_random *random, int32_t side, uint64_t seed) {
    tw_grid *flat = scatter_grid(random, side, side, 20, "#");
    tw_topology topology = {TW_SIZED(tw_topology), .wrap = seed % 4 == 3 ? TW_WRAP_X : 0,
                            .layout = seed % 3 == 1 ? TW_LAYOUT_HEX_ODD_R : TW_LAYOUT_SQUARE};
    tw_grid *grid = NULL;
    assert_ok(tw_grid_create_with(tw_grid_tiles(flat), &topology, NULL, &grid, NULL));
    tw_grid_destroy(flat);
    for (int32_t i = 0; seed % 3 == 2 && i < 6; i++) {
        tw_grid_link link = {.from = {i, 3 * i}, .to = {side - 1 - i % 2, 2 * i}};
        assert_ok(tw_grid_set(grid, link.from, '.'));
        assert_ok(tw_grid_set(grid, link.to, '.'));
        assert_ok(tw_grid_add_link(grid, &link, NULL));
    }
    return grid;
}

// Each round builds or razes walls. The last ones add swamp, which no packed guide can hold.
static void a_packed_guide_leads_by_a_cheapest_way_after_edits(void **state) {
    (void)state;
    enum {
        SIDE = 25
    };
    uint32_t walks = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        tw_random random = tw_random_seeded(seed, 1);
        watched all;
        open_watched(&all, even_grid(&random, SIDE, seed), seed);
        tw_cell goal = any_open_cell(all.grid, &random);
        add_and_send(&all, goal, goal, 0);
        tw_search *search = NULL;
        assert_ok(tw_search_create(all.grid, NULL, &search));
        for (uint32_t round = 0; round < 40; round++) {
            tw_cell edited = any_grid_cell(all.grid, &random);
            uint32_t tile = round >= 36 ? '9' : (uint32_t) "##."[round % 3];
            assert_ok(tw_grid_set(all.grid, edited, tw_same_cell(edited, goal) ? '.' : tile));
            renew_twin(&all);
            step_both(&all);
            double costs[SIDE * SIDE];
            tw_field_query query = {TW_SIZED(tw_field_query), .goals = &goal, .goal_count = 1,
                                    .moves = seed % 3 == 1 ? 0 : 4};
            assert_ok(tw_fill_field(search, &query, costs, (size_t)SIDE * SIDE));
            tw_cell cell = any_open_cell(all.grid, &random);
            assert_ok(tw_crowd_place(all.crowd, 0, cell));
            assert_ok(tw_crowd_place(all.twin, 0, cell));
            while (tw_crowd_state(all.crowd, 0) == TW_MEMBER_WALKING) {
                double before = costs[cell.y * SIDE + cell.x];
                assert_int_equal(step_both(&all), 0);
                cell = tw_crowd_cell(all.crowd, 0);
                double gain = before - costs[cell.y * SIDE + cell.x];
                assert_true(gain == tw_grid_cost(all.grid, cell) || (gain == 1 && seed % 3 == 2));
            }
            walks += tw_same_cell(cell, goal);
        }
        tw_search_destroy(search);
        close_watched(&all);
    }
    assert_in_range(walks, 300, 480);
}

// Neither edit opens a step, or changes the cost of the member's way.
static void any_edit_in_its_region_makes_a_stuck_member_try_again(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("..............................");
    tw_crowd *crowd = crowd_on(grid, 0, 2, CELLS({2, 0}, {4, 0}), CELLS({2, 0}, {1, 0}));
    assert_ok(tw_crowd_pin(crowd, 0, true));
    for (int32_t edit = 0; edit < 2; edit++) {
        settle(grid, crowd, 1000);
        assert_int_equal(tw_crowd_state(crowd, 1), TW_MEMBER_STUCK);
        assert_ok(tw_grid_set(grid, (tw_cell){28 - edit, 0}, edit ? '9' : '#'));
        // This only makes the crowd read the edit. A step might show it stuck again at once.
        assert_ok(tw_crowd_place(crowd, 0, (tw_cell){2, 0}));
        assert_int_equal(tw_crowd_state(crowd, 1), TW_MEMBER_WALKING);
    }
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dense_crowd_steps_without_allocating),
        cmocka_unit_test(members_pushed_farther_than_their_guides_have_room_come_back),
        cmocka_unit_test(a_packed_guide_leads_by_a_cheapest_way_after_edits),
        cmocka_unit_test(any_edit_in_its_region_makes_a_stuck_member_try_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
