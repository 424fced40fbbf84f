// Paths, ranges and fields on random worlds with edits, against a plain search of every state.
#include <math.h>

#include "support/plain_world.h"

enum {
    HEADINGS = 9,
    NO_HEADING = 4,
    MANY_GOALS = 40,
};

typedef struct trip {
    plain_world world;
    tw_search *search;
    tw_agent_type type;
    uint32_t type_number;
    uint16_t tile_costs[128];
    uint8_t ends_move[PLAIN_MOST_CELLS];
    tw_cell goals[MANY_GOALS];
    tw_eye eye;
    tw_path_query query;
    uint32_t step_counts[PLAIN_MOST_CELLS];
    plain_step steps[PLAIN_MOST_CELLS][PLAIN_MOST_STEPS];
    double costs[PLAIN_MOST_CELLS]; // from the query's start
} trip;

static trip way; // too large for the stack

static bool one_in(tw_random *random, uint32_t count) {
    return tw_random_below(random, count) == 0;
}

static size_t index_of(tw_cell cell) {
    return grid_index(way.world.grid, cell);
}

static void list_all_steps(void) {
    for (size_t index = 0; index < way.world.cell_count; index++) {
        way.step_counts[index] = plain_steps_from(
            &way.world, &way.type, grid_cell(way.world.grid, index), way.steps[index]);
    }
}

// Bellman and Ford's algorithm, over each cell and the heading that led to it.
static bool relax_states(double (*states)[HEADINGS], size_t index) {
    bool has_lowered = false;
    bool is_end = way.query.ends_move && way.ends_move[index] && index != index_of(way.query.from);
    for (int32_t heading = 0; !is_end && heading < HEADINGS; heading++) {
        for (uint32_t at = 0; states[index][heading] < INFINITY && at < way.step_counts[index];
             at++) {
            const plain_step *step = &way.steps[index][at];
            int32_t onward =
                way.query.turn_cost ? TW_OFFSET(step->axial.x, step->axial.y) : NO_HEADING;
            bool turns = heading != NO_HEADING && onward != NO_HEADING && onward != heading;
            double cost = states[index][heading] + step->cost + turns * way.query.turn_cost;
            double *known = &states[index_of(step->to)][onward];
            has_lowered |= cost < *known - 1e-9;
            *known = fmin(*known, cost);
        }
    }
    return has_lowered;
}

static void find_plain_costs(void) {
    static double states[PLAIN_MOST_CELLS][HEADINGS];
    for (size_t at = 0; at < (size_t)way.world.cell_count * HEADINGS; at++) {
        states[at / HEADINGS][at % HEADINGS] = INFINITY;
    }
    states[index_of(way.query.from)][NO_HEADING] = 0;
    for (bool has_lowered = true; has_lowered;) {
        has_lowered = false;
        for (size_t index = 0; index < way.world.cell_count; index++) {
            has_lowered |= relax_states(states, index);
            has_lowered |= relax_states(states, way.world.cell_count - 1 - index);
        }
    }
    for (size_t at = 0; at < (size_t)way.world.cell_count * HEADINGS; at++) {
        double *cost = &way.costs[at / HEADINGS];
        *cost = fmin(at % HEADINGS ? *cost : INFINITY, states[at / HEADINGS][at % HEADINGS]);
    }
}

static bool meets_goal(tw_cell cell, tw_cell goal) {
    tw_cell parts[64] = {cell};
    uint32_t count =
        way.query.is_from_edge ? plain_body_cells(&way.world, &way.type, cell, parts) : 1;
    int32_t range = INT32_MAX;
    for (uint32_t at = 0; at < count; at++) {
        int32_t distance = plain_distance(&way.world, parts[at], goal);
        range = distance < range ? distance : range;
    }
    bool sees = !way.query.eye;
    for (uint32_t at = 0; !sees && range <= way.query.within && at < count; at++) {
        tw_eye eye = {TW_SIZED(tw_eye), .at = parts[at], .radius = way.eye.radius};
        sees = plain_distance(&way.world, parts[at], goal) == range &&
               tw_sees(way.world.grid, &eye, goal);
    }
    return sees && range >= way.query.at_least && range <= way.query.within;
}

// 0 for a cell of the target; for another, more the farther it is from a goal.
static double shortfall_of(tw_cell cell) {
    double least = INFINITY;
    for (uint32_t at = 0; at < way.query.goal_count; at++) {
        tw_point vector = plain_vector_between(&way.world, cell, way.goals[at]);
        int32_t floors = cell.y / way.world.floor_height - way.goals[at].y / way.world.floor_height;
        double gap = round(vector.x * vector.x + vector.y * vector.y) + 1e6 * fabs((double)floors);
        least = fmin(least, meets_goal(cell, way.goals[at]) ? 0 : 1 + gap);
    }
    return least;
}

static tw_cell any_standing_cell(tw_random *random) {
    tw_cell cell = any_grid_cell(way.world.grid, random);
    for (int tries = 0; tries < 20 && !plain_body_fits(&way.world, &way.type, cell); tries++) {
        cell = any_grid_cell(way.world.grid, random);
    }
    return cell;
}

static void choose_query(tw_random *random) {
    tw_path_query *query = &way.query;
    *query = (tw_path_query){TW_SIZED(tw_path_query), .goals = way.goals, .goal_count = 1};
    bool can_be_unnamed = !way.type.pays_dearest_cell && !way.type.barred_links;
    if (can_be_unnamed && one_in(random, 2)) {
        query->moves = way.type.moves;
        query->corners = way.type.corners;
        query->body_size = way.type.body_size;
        query->tile_costs = way.type.tile_costs;
    } else {
        query->agent_type = way.type_number;
    }
    query->from = any_standing_cell(random);
    query->goal_count = one_in(random, 4) ? 1 + tw_random_below(random, 3) : 1;
    query->goal_count = one_in(random, 20) ? MANY_GOALS : query->goal_count;
    for (uint32_t at = 0; at < query->goal_count; at++) {
        way.goals[at] = any_standing_cell(random);
    }
    query->nearest = one_in(random, 3);
    query->algorithm = one_in(random, 5) ? TW_DIJKSTRA : TW_AUTO;
    if (one_in(random, 2)) {
        return;
    }
    query->within = (int32_t)tw_random_below(random, 4);
    query->at_least = one_in(random, 3) ? (int32_t)tw_random_below(random, query->within + 1) : 0;
    query->is_from_edge = one_in(random, 2);
    way.eye = (tw_eye){TW_SIZED(tw_eye), .cone = 10, .radius = (int32_t)tw_random_below(random, 4)};
    query->eye = one_in(random, 3) ? &way.eye : NULL;
    query->turn_cost = one_in(random, 4) && way.world.diagonal == sqrt(2) ? 1.5 : 0;
    query->budget = one_in(random, 4) ? 5 : 0;
    for (size_t index = 0; index < way.world.cell_count; index++) {
        way.ends_move[index] = one_in(random, 6);
    }
    query->ends_move = one_in(random, 4) ? way.ends_move : NULL;
}

static void check_steps_of(const tw_route *route) {
    double cost = 0;
    assert_true(tw_same_cell(route->cells[0], way.query.from));
    for (uint32_t at = 1; at < route->count; at++) {
        size_t index = index_of(route->cells[at - 1]);
        double least = INFINITY;
        for (uint32_t step = 0; step < way.step_counts[index]; step++) {
            if (tw_same_cell(way.steps[index][step].to, route->cells[at])) {
                least = fmin(least, way.steps[index][step].cost);
            }
        }
        assert_true(at == 1 || !way.query.ends_move || !way.ends_move[index]);
        cost += least;
    }
    assert_true(way.query.turn_cost ? cost < route->cost + 1e-6 : fabs(cost - route->cost) < 1e-6);
}

static tw_status check_path(void) {
    tw_cell cells[PLAIN_MOST_CELLS];
    tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = PLAIN_MOST_CELLS};
    tw_status status = tw_find_path(way.search, &way.query, &route);
    while (status == TW_OUT_OF_BUDGET) {
        status = tw_resume_path(way.search, 30, &route);
    }
    double shortfall = INFINITY;
    double cost = INFINITY;
    for (size_t index = 0; index < way.world.cell_count; index++) {
        double own =
            way.costs[index] < INFINITY ? shortfall_of(grid_cell(way.world.grid, index)) : INFINITY;
        if (own < shortfall || (own == shortfall && way.costs[index] < cost)) {
            shortfall = own;
            cost = way.costs[index];
        }
    }
    if (shortfall > 0 && !way.query.nearest) {
        assert_true(status == TW_UNREACHABLE || status == TW_GOAL_BLOCKED);
        return status;
    }
    assert_status(status, shortfall > 0 ? TW_NEAREST : TW_OK);
    assert_near(route.cost, cost, 1e-5);
    assert_near(shortfall_of(cells[route.count - 1]), shortfall, 0);
    check_steps_of(&route);
    return status;
}

static void check_range(tw_random *random) {
    tw_range_cell cells[PLAIN_MOST_CELLS];
    uint32_t count;
    double most = tw_random_below(random, 9);
    tw_path_query query = way.query;
    query.rounds_down = one_in(random, 2);
    assert_ok(tw_find_range(way.search, &query, most, cells, PLAIN_MOST_CELLS, &count));
    uint32_t expected = 0;
    for (size_t index = 0; index < way.world.cell_count; index++) {
        expected +=
            query.rounds_down ? way.costs[index] < most + 1 - 1e-9 : way.costs[index] < most + 1e-9;
    }
    assert_int_equal(count, expected);
    while (count-- > 0) {
        double cost = way.costs[index_of(cells[count].cell)];
        assert_near(cells[count].cost, query.rounds_down ? floor(cost + 1e-9) : cost, 1e-5);
    }
}

// Each cell of a field is worth the lesser of `own` and its best step, which the flow takes.
static void check_downhill(const tw_field_query *query, const double *field, const double *own) {
    tw_cell flow[PLAIN_MOST_CELLS];
    assert_ok(tw_fill_flow(way.world.grid, query, field, flow, PLAIN_MOST_CELLS));
    for (size_t index = 0; index < way.world.cell_count; index++) {
        double least = own[index];
        double by_flow = index_of(flow[index]) == index ? least : INFINITY;
        for (const plain_step *step = way.steps[index];
             step < way.steps[index] + way.step_counts[index]; step++) {
            double through = step->cost + field[index_of(step->to)];
            least = fmin(least, through);
            by_flow = tw_same_cell(step->to, flow[index]) ? fmin(by_flow, through) : by_flow;
        }
        assert_true(least == field[index] || fabs(least - field[index]) < 1e-5);
        assert_true(least == by_flow || fabs(least - by_flow) < 1e-5);
    }
}

static void check_fields(void) {
    tw_field_query query = {TW_SIZED(tw_field_query), .goals = way.goals,
                            .goal_count = way.query.goal_count, .agent_type = way.type_number};
    double field[PLAIN_MOST_CELLS];
    double own[PLAIN_MOST_CELLS] = {0};
    double farthest = 0;
    assert_ok(tw_fill_field(way.search, &query, field, PLAIN_MOST_CELLS));
    for (size_t index = 0; index < way.world.cell_count; index++) {
        own[index] = INFINITY;
        farthest = field[index] < INFINITY ? fmax(farthest, field[index]) : farthest;
    }
    for (uint32_t at = 0; at < query.goal_count; at++) {
        own[index_of(way.goals[at])] =
            plain_body_fits(&way.world, &way.type, way.goals[at]) ? 0 : INFINITY;
    }
    check_downhill(&query, field, own);
    for (size_t index = 0; index < way.world.cell_count; index++) {
        bool fits =
            tw_grid_region_for(way.world.grid, way.type_number, grid_cell(way.world.grid, index));
        own[index] = field[index] < INFINITY ? 2 * (farthest - field[index]) : 0;
        own[index] = fits ? own[index] : INFINITY;
    }
    assert_ok(tw_fill_flee_field(way.search, &query, 2, field, PLAIN_MOST_CELLS));
    check_downhill(&query, field, own);
}

static void every_answer_is_the_plain_one(void **state) {
    (void)state;
    uint32_t tallies[TW_NEAREST + 1] = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        tw_random random = tw_random_seeded(seed, 3);
        make_plain_world(&way.world, &random, seed % 3 ? "###GS259" : "#");
        way.type = (tw_agent_type){TW_SIZED(tw_agent_type)};
        way.type_number = 0;
        if (seed % 4) {
            way.type = any_agent_type(&way.world, &random, way.tile_costs);
            assert_ok(tw_grid_add_agent_type(way.world.grid, &way.type, &way.type_number, NULL));
        }
        assert_ok(seed % 5 < 2 ? tw_prepare_paths(way.world.grid) : TW_OK);
        assert_ok(tw_search_create(way.world.grid, NULL, &way.search));
        for (uint32_t trial = 0; trial < 8; trial++) {
            if (trial % 4 == 0) {
                for (uint32_t edits = 5 * trial; edits > 0; edits--) {
                    edit_plain_world(&way.world, &random);
                }
                list_all_steps();
            }
            choose_query(&random);
            if (plain_body_fits(&way.world, &way.type, way.query.from)) {
                find_plain_costs();
                tallies[check_path()]++;
                check_range(&random);
            }
        }
        check_fields();
        tw_search_destroy(way.search);
        destroy_plain_world(&way.world);
    }
    assert_true(tallies[TW_OK] > 1000 && tallies[TW_NEAREST] > 100 &&
                tallies[TW_UNREACHABLE] > 100);
}

static void breadth_first_search_takes_the_fewest_steps(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        tw_random random = tw_random_seeded(seed, 4);
        make_plain_world(&way.world, &random, "##59");
        tw_path_query query = {TW_SIZED(tw_path_query), .algorithm = TW_BFS};
        query.from = any_open_cell(way.world.grid, &random);
        query.to = any_open_cell(way.world.grid, &random);
        plain_fill_costs(&way.world, NULL, query.from, true, way.costs);
        tw_route route = {TW_SIZED(tw_route)};
        assert_ok(tw_search_create(way.world.grid, NULL, &way.search));
        double steps = tw_find_path(way.search, &query, &route) ? INFINITY : route.length - 1.0;
        assert_true(steps == way.costs[index_of(query.to)]);
        tw_search_destroy(way.search);
        destroy_plain_world(&way.world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_is_the_plain_one),
        cmocka_unit_test(breadth_first_search_takes_the_fewest_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
