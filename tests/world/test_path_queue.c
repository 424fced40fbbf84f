// The path queue against single queries and plain answers, on still maps and on changing ones.
#include <math.h>
#include <string.h>

#include "support/plain_world.h"

enum {
    UNITS = 40,
    LONGEST = 9 * PLAIN_MOST_CELLS,
};

typedef struct queue_scene {
    plain_world world;
    tw_agent_type type;
    uint16_t tile_costs[128], extra_costs[PLAIN_MOST_CELLS];
    uint8_t closed_exits[PLAIN_MOST_CELLS], ends_move[PLAIN_MOST_CELLS];
    tw_cell goals[3];
    tw_portal portal;
    tw_eye eye;
    uint32_t agent_type;
    tw_path_queue *queue;
    tw_path_query queries[UNITS];
    uint64_t tickets[UNITS];
} queue_scene;

static tw_cell cells[LONGEST];

static tw_route whole_route(void) {
    return (tw_route){TW_SIZED(tw_route), .cells = cells, .capacity = LONGEST};
}

static tw_path_queue *queue_on(const tw_grid *grid, uint32_t lane_count) {
    tw_path_queue *queue;
    tw_path_queue_options options = {TW_SIZED(tw_path_queue_options), .lane_count = lane_count};
    assert_ok(tw_path_queue_create(grid, &options, NULL, &queue));
    return queue;
}

static uint64_t submit(tw_path_queue *queue, tw_path_query query, uint32_t priority) {
    uint64_t ticket;
    query.size = sizeof query;
    assert_ok(tw_path_queue_submit(queue, &query, priority, LONGEST, &ticket));
    return ticket;
}

static uint64_t run_frame(tw_path_queue *queue, uint64_t budget) {
    uint64_t spent = UINT64_MAX;
    assert_ok(tw_path_queue_run(queue, budget, &spent));
    assert_true(spent <= budget);
    return spent;
}

static tw_status collect(tw_path_queue *queue, uint64_t ticket) {
    tw_route route = whole_route();
    return tw_path_queue_collect(queue, ticket, &route);
}

static void open_scene(queue_scene *scene, tw_random *random) {
    make_plain_world(&scene->world, random, "##59");
    const tw_grid *grid = scene->world.grid;
    scene->type = any_agent_type(&scene->world, random, scene->tile_costs);
    assert_ok(tw_grid_add_agent_type(scene->world.grid, &scene->type, &scene->agent_type, NULL));
    for (uint32_t at = 0; at < scene->world.cell_count; at++) {
        scene->extra_costs[at] = (uint16_t)tw_random_below(random, 3);
        scene->closed_exits[at] = tw_random_below(random, 6) ? 0 : TW_EXIT_LEFT | TW_EXIT_UP;
        scene->ends_move[at] = tw_random_below(random, 12) == 0;
    }
    for (size_t at = 0; at < COUNT_OF(scene->goals); at++) {
        scene->goals[at] = any_grid_cell(grid, random);
    }
    scene->portal = (tw_portal){scene->goals[2], any_grid_cell(grid, random), 2};
    scene->eye = (tw_eye){TW_SIZED(tw_eye)};
    scene->queue = queue_on(grid, 1 + tw_random_below(random, 3));
}

static void close_scene(queue_scene *scene) {
    tw_path_queue_destroy(scene->queue);
    destroy_plain_world(&scene->world);
}

static tw_path_query any_options(queue_scene *scene, tw_random *random) {
    tw_path_query query = {TW_SIZED(tw_path_query), .agent_type = scene->agent_type};
    uint32_t picks = tw_random_below(random, 1 << 20);
    picks &= picks >> 10;
    query.to = scene->goals[0];
    query.goals = scene->goals;
    query.goal_count = picks & 1 ? COUNT_OF(scene->goals) : 0;
    query.within = picks & 2 ? 2 : 0;
    query.nearest = picks >> 2 & 1;
    query.turn_cost = picks & 8 ? 1.5 : 0;
    query.extra_costs = picks & 16 ? scene->extra_costs : NULL;
    query.closed_exits = picks & 32 ? scene->closed_exits : NULL;
    query.ends_move = picks & 64 ? scene->ends_move : NULL;
    query.portals = &scene->portal;
    query.portal_count = picks >> 7 & 1;
    query.eye = picks & 256 ? &scene->eye : NULL;
    query.is_from_edge = picks >> 9 & 1;
    return query;
}

static void answers_on_a_still_map_are_those_of_single_queries(void **state) {
    (void)state;
    static queue_scene scene;
    uint32_t routes = 0;
    for (uint64_t seed = 0; seed < 250; seed++) {
        tw_random random = tw_random_seeded(seed, 21);
        open_scene(&scene, &random);
        tw_path_query kinds[] = {any_options(&scene, &random), {0}};
        kinds[1] = any_options(&scene, &random);
        for (uint32_t unit = 0; unit < UNITS; unit++) {
            tw_path_query *query = &scene.queries[unit];
            *query = kinds[unit % 4 == 0];
            query->from = any_grid_cell(scene.world.grid, &random);
            query->shape = (tw_shape)(unit % 3);
            scene.tickets[unit] = submit(scene.queue, *query, tw_random_below(&random, 3));
        }
        for (uint32_t frame = 0; tw_path_queue_waiting(scene.queue); frame++) {
            run_frame(scene.queue, 1 + tw_random_below(&random, seed % 2 ? 20 : 400));
            assert_true(frame < 100000);
        }
        tw_search *search;
        assert_ok(tw_search_create(scene.world.grid, NULL, &search));
        for (uint32_t unit = 0; unit < UNITS; unit++) {
            tw_route alone = {TW_SIZED(tw_route)};
            tw_route route = whole_route();
            tw_status status = tw_find_path(search, &scene.queries[unit], &alone);
            assert_status(tw_path_queue_collect(scene.queue, scene.tickets[unit], &route), status);
            assert_int_equal(route.count > 0, alone.length > 0);
            if (route.count > 0) {
                assert_near(route.cost, alone.cost, 1e-4);
                assert_true(tw_same_cell(cells[0], scene.queries[unit].from));
                routes++;
            }
        }
        tw_search_destroy(search);
        close_scene(&scene);
    }
    assert_true(routes > 3000);
}

static double plain_cost_of_route(const queue_scene *scene, const tw_route *route) {
    double cost = 0;
    for (uint32_t at = 1; at < route->count; at++) {
        plain_step steps[PLAIN_MOST_STEPS];
        double least = INFINITY;
        for (uint32_t step = plain_steps_from(&scene->world, &scene->type, cells[at - 1], steps);
             step-- > 0;) {
            least = tw_same_cell(steps[step].to, cells[at]) ? fmin(least, steps[step].cost) : least;
        }
        cost += least;
    }
    return cost;
}

// Returns whether the unit has its answer, which must hold on the map as it is now.
static bool check_fresh_answer(queue_scene *scene, uint32_t unit, uint32_t counts[]) {
    const tw_path_query *query = &scene->queries[unit];
    tw_route route = whole_route();
    tw_status status = tw_path_queue_collect(scene->queue, scene->tickets[unit], &route);
    counts[status]++;
    if (status == TW_OK || status == TW_TRUNCATED) {
        assert_true(tw_same_cell(cells[0], query->from));
        assert_true(status == TW_TRUNCATED || tw_same_cell(cells[route.count - 1], query->to));
        assert_near(route.cost, plain_cost_of_route(scene, &route), 1e-4);
    } else if (status == TW_UNREACHABLE) {
        double costs[PLAIN_MOST_CELLS];
        plain_fill_costs(&scene->world, &scene->type, query->from, false, costs);
        assert_true(isinf(costs[grid_index(scene->world.grid, query->to)]));
    }
    return status != TW_OUT_OF_BUDGET;
}

static void answers_hold_while_every_frame_has_edits(void **state) {
    (void)state;
    static queue_scene scene;
    static const uint16_t no_extra_costs[PLAIN_MOST_CELLS];
    uint32_t counts[TW_NEAREST + 1] = {0};
    for (uint64_t seed = 0; seed < 120; seed++) {
        tw_random random = tw_random_seeded(seed, 22);
        open_scene(&scene, &random);
        for (uint32_t unit = 0; unit < UNITS; unit++) {
            scene.queries[unit] = (tw_path_query){.agent_type = scene.agent_type,
                                                  .from = any_grid_cell(scene.world.grid, &random),
                                                  .to = scene.goals[unit % 5 == 0],
                                                  .extra_costs = seed % 2 ? no_extra_costs : NULL};
            scene.tickets[unit] = submit(scene.queue, scene.queries[unit], 0);
        }
        for (uint32_t frame = 0, left = UNITS; left > 0; frame++) {
            for (uint32_t unit = 0; unit < UNITS; unit++) {
                if (scene.tickets[unit] && check_fresh_answer(&scene, unit, counts)) {
                    scene.tickets[unit] = 0;
                    left--;
                }
            }
            edit_plain_world(&scene.world, &random);
            run_frame(scene.queue, 12);
            assert_true(frame < 10000);
        }
        close_scene(&scene);
    }
    assert_true(counts[TW_OK] > 500 && counts[TW_UNREACHABLE] > 50 && counts[TW_TRUNCATED] > 0);
    assert_int_equal(counts[TW_TOO_LARGE] + counts[TW_BAD_ARGUMENT], 0);
}

// A wall down the middle, with a gap at each end.
static tw_grid *divided_grid(int32_t side, const char *obstacles) {
    tw_random random = tw_random_seeded(1, 1);
    tw_grid *grid = scatter_grid(&random, side, side, 30, obstacles);
    for (int32_t y = 1; y < side - 1; y++) {
        assert_ok(tw_grid_set(grid, (tw_cell){side / 2, y}, '#'));
    }
    return grid;
}

// The gaps close by turns, the start's own neighbour flickers, and in some runs the log overflows.
static void no_edits_starve_a_request(void **state) {
    (void)state;
    for (uint32_t number = 0; number < 12; number++) {
        tw_grid *grid = divided_grid(30, number % 2 ? "59" : ".");
        tw_path_queue *queue = queue_on(grid, 1);
        tw_path_query query = {.from = {2, 15}, .to = {28, 15}, .body_size = number % 3 == 2};
        tw_status status = TW_OUT_OF_BUDGET;
        uint64_t ticket = submit(queue, query, 0);
        for (uint32_t frame = 0; status == TW_OUT_OF_BUDGET; frame++) {
            bool is_top_open = frame / (1 + number % 3) % 2;
            assert_ok(tw_grid_set(grid, (tw_cell){15, 0}, is_top_open ? '.' : '#'));
            assert_ok(tw_grid_set(grid, (tw_cell){15, 29}, is_top_open ? '#' : '.'));
            for (uint32_t edit = 0; edit < (number < 10 ? 1 : TW_MAX_LOGGED_CHANGES + 1); edit++) {
                assert_ok(tw_grid_set(grid, (tw_cell){3, 15}, (frame + edit) % 2 ? '.' : '9'));
            }
            run_frame(queue, number < 10 ? 2 : 9);
            status = collect(queue, ticket);
            assert_true(frame < 3 * 30 * 30);
        }
        assert_true(status == TW_OK || status == TW_TRUNCATED);
        tw_path_queue_destroy(queue);
        tw_grid_destroy(grid);
    }
}

static void priority_goes_first_but_not_for_ever(void **state) {
    (void)state;
    tw_grid *grid = divided_grid(60, "59");
    tw_path_queue *queue = queue_on(grid, 1);
    uint64_t slow = submit(queue, (tw_path_query){.from = {2, 30}, .to = {58, 30}}, 0);
    run_frame(queue, 100);
    uint64_t urgent = submit(queue, (tw_path_query){.from = {2, 2}, .to = {3, 3}}, 2);
    run_frame(queue, 300);
    assert_ok(collect(queue, urgent));
    uint32_t frames = 0;
    for (; collect(queue, slow) == TW_OUT_OF_BUDGET; frames++) {
        submit(queue, (tw_path_query){.from = {2, 30}, .to = {58, (int32_t)frames % 60}}, 50);
        run_frame(queue, 100);
        assert_true(frames < 52 * 60 * 60 / 100); // only the first 50 go before it
    }
    assert_true(frames > 45);
    tw_path_queue_destroy(queue);
    tw_grid_destroy(grid);
}

static uint64_t nodes_for_all(tw_path_queue *queue) {
    uint64_t nodes = 0;
    while (tw_path_queue_waiting(queue)) {
        nodes += run_frame(queue, 2000);
    }
    return nodes;
}

static void units_with_one_goal_share_the_work(void **state) {
    (void)state;
    tw_grid *grid = divided_grid(64, "59");
    tw_path_queue *queue = queue_on(grid, 4);
    uint64_t nodes[2] = {0};
    for (int32_t unit = 0; unit < 400; unit++) {
        submit(queue, (tw_path_query){.from = {unit % 20, 25 + unit % 200 / 20}, .to = {60, 30}},
               0);
        nodes[0] += unit < 200 ? nodes_for_all(queue) : 0;
    }
    nodes[1] = nodes_for_all(queue);
    assert_true(nodes[1] * 8 < nodes[0]);
    tw_path_queue_destroy(queue);
    tw_grid_destroy(grid);
}

static void an_unreachable_goal_costs_no_node(void **state) {
    (void)state;
    tw_grid *grid = sketch_grid("...#../....../...#..");
    tw_path_query query = {.to = {4, 0}};
    tw_agent_type ogre = {TW_SIZED(tw_agent_type), .body_size = 2};
    assert_ok(tw_grid_add_agent_type(grid, &ogre, &query.agent_type, NULL));
    tw_path_queue *queue = queue_on(grid, 1);
    uint64_t ticket = submit(queue, query, 0);
    assert_int_equal(tw_path_queue_waiting(queue), 0);
    assert_status(collect(queue, ticket), TW_UNREACHABLE);
    tw_path_queue_destroy(queue);
    tw_grid_destroy(grid);
}

// A search starts with room for 262,144 nodes, and this one needs more.
static void a_turn_cost_on_a_large_map_is_not_too_large(void **state) {
    (void)state;
    tw_grid *grid = divided_grid(260, ".");
    tw_path_queue *queue = queue_on(grid, 1);
    tw_path_query query = {.from = {120, 130}, .to = {140, 130}, .moves = 4, .turn_cost = 200};
    uint64_t ticket = submit(queue, query, 0);
    run_frame(queue, UINT64_MAX);
    assert_ok(collect(queue, ticket));
    tw_path_queue_destroy(queue);
    tw_grid_destroy(grid);
}

static void tickets_serve_once_and_bad_calls_are_refused(void **state) {
    (void)state;
    tw_grid *grid = divided_grid(30, "59");
    tw_path_queue *queue = queue_on(grid, 2);
    tw_path_query query = {TW_SIZED(tw_path_query), .from = {2, 15}, .to = {28, 15}};
    uint64_t cancelled = submit(queue, query, 0);
    run_frame(queue, 5);
    assert_ok(tw_path_queue_cancel(queue, cancelled));
    uint64_t ticket;
    query.to = (tw_cell){2, 25};
    assert_ok(tw_path_queue_submit(queue, &query, 0, 3, &ticket));
    assert_status(tw_path_queue_cancel(queue, cancelled), TW_BAD_ARGUMENT);
    assert_int_equal(run_frame(queue, 0), 0);
    nodes_for_all(queue);
    tw_route route = whole_route();
    assert_status(tw_path_queue_collect(queue, ticket, NULL), TW_BAD_ARGUMENT);
    assert_status(tw_path_queue_collect(queue, ticket, &route), TW_TRUNCATED);
    assert_true(route.count == 3 && route.length >= 11 && route.length < 20);
    assert_status(collect(queue, ticket), TW_BAD_ARGUMENT);
    assert_status(collect(queue, 0), TW_BAD_ARGUMENT);

    query.algorithm = TW_BFS;
    assert_status(tw_path_queue_submit(queue, &query, 0, 3, &ticket), TW_UNSUPPORTED);
    query = (tw_path_query){TW_SIZED(tw_path_query), .moves = 6};
    assert_status(tw_path_queue_submit(queue, &query, 0, 3, &ticket), TW_BAD_ARGUMENT);
    assert_int_equal(ticket, 0);
    assert_status(collect(queue, submit(queue, (tw_path_query){.to = {-1, 0}}, 0)), TW_OUTSIDE);
    tw_path_queue_destroy(queue);
    tw_path_queue_options options = {TW_SIZED(tw_path_queue_options), .lane_count = 65};
    assert_status(tw_path_queue_create(grid, &options, NULL, &queue), TW_TOO_LARGE);
    assert_null(queue);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_on_a_still_map_are_those_of_single_queries),
        cmocka_unit_test(answers_hold_while_every_frame_has_edits),
        cmocka_unit_test(no_edits_starve_a_request),
        cmocka_unit_test(priority_goes_first_but_not_for_ever),
        cmocka_unit_test(units_with_one_goal_share_the_work),
        cmocka_unit_test(an_unreachable_goal_costs_no_node),
        cmocka_unit_test(a_turn_cost_on_a_large_map_is_not_too_large),
        cmocka_unit_test(tickets_serve_once_and_bad_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
