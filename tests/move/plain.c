// The rules of movement written out the plain way, and searches by them.
#include <stdlib.h>

#include "move/world.h"

static double entry_cost(const test_world *world, const tw_path_query *rules, tw_cell cell) {
    if (cell.x < 0 || cell.y < 0 || cell.x >= world->width || cell.y >= world->height) {
        return INFINITY;
    }
    uint16_t id = world->costs[index_of(world, cell)];
    uint16_t own = rules->tile_costs ? rules->tile_costs[id] : 0;
    uint16_t extra = rules->extra_costs ? rules->extra_costs[index_of(world, cell)] : 0;
    if (own == TW_IMPASSABLE || extra == TW_IMPASSABLE || (id == 0 && own == 0)) {
        return INFINITY;
    }
    return (double)(own ? own : id) + extra;
}

static bool is_exit_closed(const test_world *world, const tw_path_query *rules, tw_cell cell,
                           tw_cell step) {
    static const uint8_t exits[3][3] = {
        {0, TW_EXIT_UP}, {TW_EXIT_LEFT, 0, TW_EXIT_RIGHT}, {0, TW_EXIT_DOWN}};
    return rules->closed_exits &&
           rules->closed_exits[index_of(world, cell)] & exits[step.y + 1][step.x + 1];
}

static int32_t side_of_body(const tw_path_query *rules) {
    return rules->body_size ? rules->body_size : 1;
}

bool plain_fits(const test_world *world, const tw_path_query *rules, tw_cell corner) {
    int32_t side = side_of_body(rules);
    for (int32_t part = 0; part < side * side; part++) {
        tw_cell cell = {corner.x + part % side, corner.y + part / side};
        if (isinf(entry_cost(world, rules, cell)) ||
            (cell.x > corner.x && is_exit_closed(world, rules, cell, (tw_cell){-1, 0}) &&
             is_exit_closed(world, rules, (tw_cell){cell.x - 1, cell.y}, (tw_cell){1, 0})) ||
            (cell.y > corner.y && is_exit_closed(world, rules, cell, (tw_cell){0, -1}) &&
             is_exit_closed(world, rules, (tw_cell){cell.x, cell.y - 1}, (tw_cell){0, 1}))) {
            return false;
        }
    }
    return true;
}

static bool can_cross(const test_world *world, const tw_path_query *rules, tw_cell from,
                      tw_cell to) {
    int32_t side = side_of_body(rules);
    for (int32_t part = 0; part < side * side; part++) {
        if (is_exit_closed(world, rules, (tw_cell){from.x + part % side, from.y + part / side},
                           (tw_cell){to.x - from.x, to.y - from.y})) {
            return false;
        }
    }
    return true;
}

static double portal_cost(const tw_path_query *rules, tw_cell from, tw_cell to) {
    double cost = INFINITY;
    for (uint32_t at = 0; at < rules->portal_count; at++) {
        if (tw_same_cell(rules->portals[at].from, from) &&
            tw_same_cell(rules->portals[at].to, to)) {
            cost = fmin(cost, fmax(rules->portals[at].cost, 1));
        }
    }
    return cost;
}

bool are_neighbours(tw_cell a, tw_cell b) {
    return abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1;
}

double plain_step_cost(const test_world *world, const tw_path_query *rules, tw_cell from,
                       tw_cell to) {
    if (tw_same_cell(from, to) || !plain_fits(world, rules, from) ||
        !plain_fits(world, rules, to)) {
        return INFINITY;
    }
    if (!are_neighbours(from, to)) {
        return portal_cost(rules, from, to);
    }
    if (from.x == to.x || from.y == to.y) {
        return can_cross(world, rules, from, to) ? entry_cost(world, rules, to) : INFINITY;
    }
    int ways_round = 0;
    for (int way = 0; way < 2; way++) {
        tw_cell side = way ? (tw_cell){from.x, to.y} : (tw_cell){to.x, from.y};
        ways_round += (rules->corners == TW_CORNERS_ALWAYS || plain_fits(world, rules, side)) &&
                      can_cross(world, rules, from, side) && can_cross(world, rules, side, to);
    }
    if (rules->moves == 4 || ways_round < (rules->corners == TW_CORNERS_NEVER ? 2 : 1)) {
        return INFINITY;
    }
    return ROOT_TWO * entry_cost(world, rules, to);
}

// One of the 3 by 3 block's nine, and 4 for none: at the start, and after a portal.
static size_t heading_of(tw_cell from, tw_cell to) {
    return are_neighbours(from, to) ? (size_t)(4 + to.x - from.x + 3 * (to.y - from.y)) : 4;
}

static double turn_cost(const tw_path_query *rules, size_t before, size_t after) {
    return before == after || before == 4 || after == 4 ? 0 : rules->turn_cost;
}

// The eight neighbours, the cell itself, and then every portal's far end.
static tw_cell candidate_step(const tw_path_query *rules, tw_cell cell, uint32_t number) {
    return number < 9
               ? (tw_cell){cell.x + (int32_t)number % 3 - 1, cell.y + (int32_t)number / 3 - 1}
               : rules->portals[number - 9].to;
}

static bool relax_from(const test_world *world, const tw_path_query *rules, double *costs,
                       size_t index) {
    bool has_improved = false;
    tw_cell from = cell_at(world, index);
    for (uint32_t number = 0; number < 9 + rules->portal_count; number++) {
        tw_cell to = candidate_step(rules, from, number);
        double step = plain_step_cost(world, rules, from, to);
        size_t heading = heading_of(from, to);
        for (size_t before = 0; before < 9 && !isinf(step); before++) {
            double cost =
                costs[9 * index + before] +
                (rules->algorithm == TW_BFS ? 1 : step + turn_cost(rules, before, heading));
            double *known = &costs[9 * index_of(world, to) + heading];
            has_improved |= cost < *known;
            *known = fmin(*known, cost);
        }
    }
    return has_improved;
}

double *plain_costs_from(const test_world *world, const tw_path_query *rules) {
    size_t count = cell_count(world);
    double *costs = calloc(9 * count, sizeof *costs);
    for (size_t state = 0; state < 9 * count; state++) {
        costs[state] = state == 9 * index_of(world, rules->from) + 4 ? 0 : INFINITY;
    }
    for (bool has_improved = true; has_improved;) {
        has_improved = false;
        for (size_t at = 0; at < 2 * count; at++) {
            has_improved |= relax_from(world, rules, costs, at < count ? at : 2 * count - 1 - at);
        }
    }
    for (size_t index = 0; index < count; index++) {
        double least = INFINITY;
        for (size_t heading = 0; heading < 9; heading++) {
            least = fmin(least, costs[9 * index + heading]);
        }
        costs[index] = least;
    }
    return costs;
}

static size_t take_cheapest(size_t *frontier, size_t *count, const double *costs) {
    size_t best = 0;
    for (size_t at = 1; at < *count; at++) {
        best = costs[frontier[at]] < costs[frontier[best]] ? at : best;
    }
    size_t taken = frontier[best];
    frontier[best] = frontier[--*count];
    return taken;
}

double *plain_costs_to(const test_world *world, const tw_path_query *rules, const tw_cell *goals,
                       size_t goal_count) {
    double *costs = calloc(cell_count(world), sizeof *costs);
    size_t *frontier = calloc(cell_count(world) + goal_count, sizeof *frontier);
    size_t count = 0;
    for (size_t index = 0; index < cell_count(world); index++) {
        costs[index] = INFINITY;
    }
    for (size_t goal = 0; goal < goal_count; goal++) {
        if (!isinf(entry_cost(world, rules, goals[goal]))) {
            frontier[count++] = index_of(world, goals[goal]);
            costs[index_of(world, goals[goal])] = 0;
        }
    }
    while (count > 0) {
        tw_cell to = cell_at(world, take_cheapest(frontier, &count, costs));
        for (int32_t around = 0; around < 9; around++) {
            tw_cell from = {to.x + around % 3 - 1, to.y + around / 3 - 1};
            double step = plain_step_cost(world, rules, from, to);
            if (isinf(step)) {
                continue;
            }
            double *known = &costs[index_of(world, from)];
            if (isinf(*known)) {
                frontier[count++] = index_of(world, from);
            }
            *known =
                fmin(*known, costs[index_of(world, to)] + (rules->algorithm == TW_BFS ? 1 : step));
        }
    }
    free(frontier);
    return costs;
}

void check_route(const test_world *world, const tw_path_query *query, tw_status status) {
    const tw_route *route = &world->route;
    if (status != TW_OK && status != TW_NEAREST && status != TW_OUT_OF_BUDGET) {
        assert_true(isinf(route->cost) && route->length == 0 && route->count == 0);
        return;
    }
    assert_int_equal(route->count, route->length);
    assert_true(tw_same_cell(route->cells[0], query->from));
    if (status == TW_OK && !query->goal_count && !query->within) {
        assert_true(tw_same_cell(route->cells[route->count - 1], query->to));
    }
    double walked = 0;
    size_t heading = 4;
    for (uint32_t step = 1; step < route->count; step++) {
        size_t next_heading = heading_of(route->cells[step - 1], route->cells[step]);
        walked += plain_step_cost(world, query, route->cells[step - 1], route->cells[step]) +
                  turn_cost(query, heading, next_heading);
        heading = next_heading;
    }
    assert_near(walked, route->cost, 1e-11 * route->cost);
}

tw_status find(test_world *world, tw_path_query query) {
    query.size = sizeof query;
    tw_status status = tw_find_path(world->search, &query, &world->route);
    if (query.shape == TW_SHAPE_CELLS) {
        check_route(world, &query, status);
    }
    return status;
}
