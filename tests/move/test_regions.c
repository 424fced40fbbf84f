// Region labels against a flood of single cells, after every one of many edits.
#include <stdlib.h>

#include "move/world.h"
#include "world/grid.h" // to bring the labels near their last

// Visits one area, all of which must have the label of its first cell.
static void check_area(const test_world *world, tw_cell first, bool *visited, tw_cell *stack) {
    static const tw_cell sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const tw_path_query rules = {.moves = 4};
    size_t count = 0;
    stack[count++] = first;
    visited[index_of(world, first)] = true;
    while (count > 0) {
        tw_cell cell = stack[--count];
        assert_int_equal(tw_grid_region(world->grid, cell), tw_grid_region(world->grid, first));
        for (size_t side = 0; side < COUNT_OF(sides); side++) {
            tw_cell next = {cell.x + sides[side].x, cell.y + sides[side].y};
            if (!isinf(plain_step_cost(world, &rules, cell, next)) &&
                !visited[index_of(world, next)]) {
                visited[index_of(world, next)] = true;
                stack[count++] = next;
            }
        }
    }
}

static void check_labels(const test_world *world) {
    bool *visited = calloc(cell_count(world), sizeof *visited);
    uint32_t *labels = calloc(cell_count(world), sizeof *labels);
    size_t area_count = 0;
    for (size_t index = 0; index < cell_count(world); index++) {
        tw_cell cell = {(int32_t)index % world->width, (int32_t)index / world->width};
        uint32_t label = tw_grid_region(world->grid, cell);
        assert_int_equal(label == 0, world->costs[index] == 0);
        if (label != 0 && !visited[index]) {
            for (size_t area = 0; area < area_count; area++) {
                assert_int_not_equal(label, labels[area]);
            }
            labels[area_count++] = label;
            check_area(world, cell, visited, world->route.cells);
        }
    }
    free(visited);
    free(labels);
}

static void edit_and_check(uint64_t seed, int worlds, uint32_t labels_left) {
    for (int number = 0; number < worlds; number++) {
        tw_random random = tw_random_seeded(seed, (uint64_t)number);
        test_world world = random_world(&random, 34, 1);
        check_labels(&world);
        if (labels_left) {
            world.grid->types[0]->regions.parts.last_label = UINT32_MAX - labels_left;
        }
        // Two walls in five is where areas join and part most often.
        for (int edit = 0; edit < 200; edit++) {
            bool is_open = tw_random_below(&random, 5) >= 2;
            set_cost(&world, random_cell(&world, &random), is_open);
            check_labels(&world);
        }
        destroy_world(&world);
    }
}

static void labels_are_right_after_every_edit(void **state) {
    (void)state;
    edit_and_check(1, 150, 0);
}

static void labels_start_again_when_they_run_out(void **state) {
    (void)state;
    edit_and_check(2, 20, 20);
}

static void a_chequerboard_has_an_area_for_each_open_cell(void **state) {
    (void)state;
    test_world world = open_world(32, 32);
    for (int32_t index = 0; index < 32 * 32; index++) {
        set_cost(&world, (tw_cell){index % 32, index / 32}, (index + index / 32) % 2);
    }
    check_labels(&world);
    assert_int_equal(tw_grid_region(world.grid, (tw_cell){-1, 0}), 0);
    destroy_world(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_are_right_after_every_edit),
        cmocka_unit_test(labels_start_again_when_they_run_out),
        cmocka_unit_test(a_chequerboard_has_an_area_for_each_open_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
