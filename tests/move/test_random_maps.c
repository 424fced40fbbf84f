// Every search against the plain one, on seeded random maps that are edited between queries.
#include <stdlib.h>

#include "move/path/search.h" // to shrink the scratch, as only a huge map otherwise would
#include "move/world.h"

typedef struct trial_plan {
    uint64_t seed;
    int worlds;
    int32_t most_side;
    uint16_t most_cost;
    uint16_t most_extra;
    uint32_t room; // for nodes and queue entries, if not the usual
} trial_plan;

static uint16_t *random_extra_costs(const test_world *world, tw_random *random, uint16_t most) {
    if (most == 0) {
        return NULL;
    }
    uint16_t *extra = calloc(cell_count(world), sizeof *extra);
    for (size_t index = 0; index < cell_count(world); index++) {
        uint32_t kind = tw_random_below(random, 16);
        if (kind < 6) {
            extra[index] = kind == 0 ? TW_IMPASSABLE : (uint16_t)tw_random_below(random, most);
        }
    }
    return extra;
}

static void ignore_step(void *context, const tw_trace_step *step) {
    (void)context;
    (void)step;
}

static void check_path(test_world *world, tw_path_query query, const double *expected) {
    double cost = expected[index_of(world, query.from)];
    tw_status status = find(world, query);
    assert_int_equal(status == TW_OK, !isinf(cost));
    if (status == TW_OK) {
        double found = query.algorithm == TW_BFS ? world->route.length - 1 : world->route.cost;
        assert_near(found, cost, 1e-7 * cost);
    } else {
        assert_in_range(status, TW_UNREACHABLE, TW_GOAL_BLOCKED);
    }
}

static void check_paths(test_world *world, tw_random *random, tw_path_query query, bool can_jump) {
    double *costs = plain_costs_to(world, &query, &query.to, 1);
    query.algorithm = TW_BFS;
    double *steps = plain_costs_to(world, &query, &query.to, 1);
    for (int start = 0; start < 6; start++) {
        query.from = random_open_cell(world, random);
        query.trace =
            start == 0 && world->search->node_capacity >= cell_count(world) ? ignore_step : NULL;
        for (int algorithm = TW_AUTO; algorithm <= (can_jump ? TW_JPS : TW_ASTAR); algorithm++) {
            query.algorithm = (tw_algorithm)algorithm;
            check_path(world, query, algorithm == TW_BFS ? steps : costs);
        }
    }
    free(costs);
    free(steps);
}

static void check_step_downhill(const test_world *world, const tw_path_query *rules,
                                const tw_field_query *query, const double *field, tw_cell from) {
    tw_cell next;
    double cost = field[index_of(world, from)];
    assert_int_equal(tw_step_downhill(world->grid, query, field, from, &next) == TW_OK,
                     !isinf(cost));
    if (cost == 0) {
        assert_true(tw_same_cell(next, from));
    } else if (!isinf(cost)) {
        double step = plain_step_cost(world, rules, from, next);
        assert_near(step + field[index_of(world, next)], cost, 1e-8 * cost);
    }
}

static void check_field(test_world *world, tw_random *random, const tw_path_query *rules) {
    tw_cell goals[40];
    uint32_t goal_count = 1 + tw_random_below(random, tw_random_below(random, 4) ? 2 : 40);
    for (uint32_t goal = 0; goal < goal_count; goal++) {
        goals[goal] = random_open_cell(world, random);
    }
    tw_field_query query = {TW_SIZED(tw_field_query),
                            .goals = goals,
                            .goal_count = goal_count,
                            .moves = rules->moves,
                            .corners = rules->corners,
                            .extra_costs = rules->extra_costs,
                            .trace = tw_random_below(random, 8) ? NULL : ignore_step};
    double *field = calloc(cell_count(world), sizeof *field);
    double *expected = plain_costs_to(world, rules, goals, goal_count);
    assert_ok(tw_fill_field(world->search, &query, field, cell_count(world)));
    for (size_t index = 0; index < cell_count(world); index++) {
        assert_near(field[index], expected[index],
                    isinf(expected[index]) ? 0 : 1e-8 * expected[index]);
    }
    for (int walker = 0; walker < 10; walker++) {
        check_step_downhill(world, rules, &query, field, random_cell(world, random));
    }
    free(field);
    free(expected);
}

static void run_trial(trial_plan trial) {
    for (int number = 0; number < trial.worlds; number++) {
        tw_random random = tw_random_seeded(trial.seed, (uint64_t)number);
        test_world world = random_world(&random, trial.most_side, trial.most_cost);
        uint16_t *extra = random_extra_costs(&world, &random, trial.most_extra);
        if (trial.room) {
            world.search->node_capacity = world.search->queue.capacity = trial.room;
        }
        for (int style = 0; style < 4; style++) {
            tw_path_query query = {.to = random_open_cell(&world, &random),
                                   .moves = style == 3 ? 4 : 8,
                                   .corners = (tw_corners)(style == 3 ? number % 3 : style),
                                   .extra_costs = extra};
            check_paths(&world, &random, query, trial.most_cost == 1 && !extra);
            check_field(&world, &random, &query);
            for (int edit = 0; edit < 5; edit++) {
                uint32_t cost = tw_random_below(&random, trial.most_cost > 1 ? 10 : 2);
                set_cost(&world, random_cell(&world, &random), (uint16_t)cost);
            }
        }
        free(extra);
        destroy_world(&world);
    }
}

static void uniform_maps(void **state) {
    (void)state;
    run_trial((trial_plan){.seed = 1, .worlds = 1500, .most_side = 20, .most_cost = 1});
}

static void uniform_maps_wider_than_a_scan(void **state) {
    (void)state;
    run_trial((trial_plan){.seed = 2, .worlds = 40, .most_side = 150, .most_cost = 1});
}

static void weighted_maps(void **state) {
    (void)state;
    run_trial((trial_plan){.seed = 3, .worlds = 300, .most_side = 30, .most_cost = 9});
}

static void extra_costs(void **state) {
    (void)state;
    run_trial(
        (trial_plan){.seed = 4, .worlds = 200, .most_side = 30, .most_cost = 1, .most_extra = 100});
}

static void the_highest_costs(void **state) {
    (void)state;
    run_trial((trial_plan){.seed = 5,
                           .worlds = 40,
                           .most_side = 60,
                           .most_cost = UINT16_MAX,
                           .most_extra = UINT16_MAX});
}

static void a_scratch_that_overflows(void **state) {
    (void)state;
    for (uint32_t room = 1; room <= 16; room *= 4) {
        trial_plan trial = {
            .seed = 6 + room, .worlds = 40, .most_side = 30, .most_cost = 1, .room = room};
        run_trial(trial);
        trial.most_cost = 9;
        run_trial(trial);
        trial.most_extra = UINT16_MAX;
        run_trial(trial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uniform_maps),      cmocka_unit_test(uniform_maps_wider_than_a_scan),
        cmocka_unit_test(weighted_maps),     cmocka_unit_test(extra_costs),
        cmocka_unit_test(the_highest_costs), cmocka_unit_test(a_scratch_that_overflows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
