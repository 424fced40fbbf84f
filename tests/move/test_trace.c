// A trace tells a textbook's story: cells open before they close, in order of cost, from parents
// that have closed.
#include <stdlib.h>

#include "move/world.h"

typedef struct watched_cell {
    bool is_open, is_closed;
    double cost;
} watched_cell;

typedef struct watcher {
    const test_world *world;
    tw_path_query rules;
    bool is_field;
    watched_cell *cells;
    double last_total;
    uint64_t closed_count;
    tw_cell last_closed;
} watcher;

static double cost_from_parent(const watcher *watch, const tw_trace_step *step) {
    if (watch->rules.algorithm == TW_BFS) {
        return 1;
    }
    if (watch->rules.algorithm == TW_JPS) {
        int32_t across = abs(step->cell.x - step->parent.x);
        int32_t down = abs(step->cell.y - step->parent.y);
        return across + down - (watch->rules.moves == 4 ? 0 : (2 - ROOT_TWO) * fmin(across, down));
    }
    return watch->is_field ? plain_step_cost(watch->world, &watch->rules, step->cell, step->parent)
                           : plain_step_cost(watch->world, &watch->rules, step->parent, step->cell);
}

static void watch_step(void *context, const tw_trace_step *step) {
    watcher *watch = context;
    watched_cell *cell = &watch->cells[index_of(watch->world, step->cell)];
    const watched_cell *parent = &watch->cells[index_of(watch->world, step->parent)];
    assert_false(cell->is_closed);
    assert_int_equal(cell->is_open, step->kind != TW_TRACE_OPENED);
    if (parent == cell) {
        assert_near(step->cost, 0, 0);
    } else {
        assert_true(parent->is_closed);
        assert_near(step->cost, parent->cost + cost_from_parent(watch, step), 1e-4);
    }
    if (step->kind == TW_TRACE_IMPROVED) {
        assert_true(step->cost < cell->cost);
    } else if (step->kind == TW_TRACE_CLOSED) {
        assert_true(step->cost + step->estimate >= watch->last_total - 1e-9);
        watch->last_total = step->cost + step->estimate;
        watch->last_closed = step->cell;
        watch->closed_count++;
    }
    *cell = (watched_cell){true, step->kind == TW_TRACE_CLOSED, step->cost};
}

static watcher watch_world(const test_world *world, tw_path_query rules, bool is_field) {
    return (watcher){world, rules, is_field,
                     .cells = calloc(cell_count(world), sizeof(watched_cell))};
}

static void paths(void **state) {
    (void)state;
    int found = 0;
    for (uint32_t number = 0; number < 600; number++) {
        tw_random random = tw_random_seeded(1, number);
        tw_algorithm algorithm = (tw_algorithm)(TW_BFS + number % 4);
        test_world world = random_world(&random, 20, algorithm == TW_JPS ? 1 : 9);
        tw_path_query query = {.algorithm = algorithm,
                               .trace = watch_step,
                               .moves = number % 5 ? 8 : 4,
                               .corners = (tw_corners)(number % 3)};
        query.from = random_open_cell(&world, &random);
        query.to = random_open_cell(&world, &random);
        watcher watch = watch_world(&world, query, false);
        query.trace_context = &watch;
        if (find(&world, query) == TW_OK && world.route.length > 1) {
            assert_true(tw_same_cell(watch.last_closed, query.to));
            assert_int_equal(watch.closed_count, world.route.expanded + 1);
            found++;
        }
        free(watch.cells);
        destroy_world(&world);
    }
    assert_true(found > 300);
}

static void fields(void **state) {
    (void)state;
    for (uint32_t number = 0; number < 100; number++) {
        tw_random random = tw_random_seeded(2, number);
        test_world world = random_world(&random, 20, number % 2 ? 1 : 9);
        watcher watch = watch_world(&world, (tw_path_query){0}, true);
        tw_cell goal = random_open_cell(&world, &random);
        tw_field_query query = {TW_SIZED(tw_field_query), .goals = &goal, .goal_count = 1,
                                .trace = watch_step, .trace_context = &watch};
        double *costs = calloc(cell_count(&world), sizeof *costs);
        assert_ok(tw_fill_field(world.search, &query, costs, cell_count(&world)));
        for (size_t index = 0; index < cell_count(&world); index++) {
            assert_near(watch.cells[index].is_closed ? watch.cells[index].cost : INFINITY,
                        costs[index], 0);
        }
        free(costs);
        free(watch.cells);
        destroy_world(&world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(paths), cmocka_unit_test(fields)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
