// Paths on flat maps that are mostly of one cost, against a plain search over the grid's steps. The
// maps are wider than a word of bits, and sparse enough for jump point search to be chosen.
#include <math.h>
#include <stdlib.h>

#include "support/sketch.h"

enum {
    MOST_SIDE = 256,
    MOST_CELLS = 90 * 24,
    MOST_STEPS = 40,
    WALL = 0, // any other tile number is its cost
    TILE_COUNT = 10,
};

typedef struct meadow {
    tw_random random;
    tw_grid *grid;
    tw_search *search;
    uint32_t common;
    bool has_sides, has_links;
    tw_portal portals[3];
    tw_path_query query;
    tw_cell cells[MOST_CELLS];
    tw_route route;
} meadow;

static meadow land;

static int32_t below(int32_t count) {
    return (int32_t)tw_random_below(&land.random, (uint32_t)count);
}

static tw_cell any_cell(void) {
    return any_grid_cell(land.grid, &land.random);
}

static void make_meadow(int32_t width, int32_t height, uint32_t common, double diagonal_cost) {
    static uint8_t ids[MOST_SIDE * MOST_SIDE];
    tw_tile meanings[TILE_COUNT] = {{.flags = TW_WALL}};
    for (int32_t id = 1; id < TILE_COUNT; id++) {
        meanings[id].cost = (uint16_t)id;
    }
    for (int32_t index = 0; index < width * height; index++) {
        ids[index] = (uint8_t)common;
    }
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = width,       .height = height,
                      .ids = ids,         .meanings = meanings, .meaning_count = TILE_COUNT};
    tw_topology topology = {TW_SIZED(tw_topology), .diagonal_cost = diagonal_cost};
    assert_ok(tw_grid_create_with(&tiles, &topology, NULL, &land.grid, NULL));
    assert_ok(tw_search_create(land.grid, NULL, &land.search));
    land.common = common;
    land.query = (tw_path_query){TW_SIZED(tw_path_query), .portals = land.portals};
    land.route = (tw_route){TW_SIZED(tw_route), .cells = land.cells, .capacity = MOST_CELLS};
}

static void destroy_meadow(void) {
    tw_search_destroy(land.search);
    tw_grid_destroy(land.grid);
}

// Cells off the map are refused, and so left out.
static void paint(tw_cell corner, int32_t width, int32_t height, uint32_t id) {
    for (int32_t at = 0; at < width * height; at++) {
        tw_grid_set(land.grid, (tw_cell){corner.x + at % width, corner.y + at / width}, id);
    }
}

static void edit_sides(tw_cell cell) {
    int32_t sign = 2 * below(2) - 1;
    tw_cell next = below(2) ? (tw_cell){cell.x + sign, cell.y} : (tw_cell){cell.x, cell.y + sign};
    tw_fence fence = {.a = cell, .b = next};
    tw_step_cost step = {cell, next, (uint16_t)below(4), (uint16_t)below(3)};
    if (below(4) == 0 && tw_grid_list_fences(land.grid, &fence, 1)) {
        assert_ok(tw_grid_remove_fence(land.grid, fence.a, fence.b));
    } else if (below(2)) {
        tw_grid_add_fence(land.grid, &fence, NULL);
    } else {
        tw_grid_set_step_cost(land.grid, &step, NULL);
    }
}

static void edit_links(tw_cell cell) {
    tw_grid_link link = {cell, any_cell(), .cost = (uint32_t)below(30), .is_one_way = below(2)};
    if (below(2) && tw_grid_list_links(land.grid, &link, 1)) {
        assert_ok(tw_grid_remove_links(land.grid, link.from, link.to));
    } else {
        tw_grid_add_link(land.grid, &link, NULL);
    }
}

static void edit_meadow(void) {
    int32_t kind = below(12);
    tw_cell cell = any_cell();
    if (kind < 2 && land.has_sides) {
        edit_sides(cell);
    } else if (kind == 2 && land.has_links) {
        edit_links(cell);
    } else if (kind < 5) {
        int32_t side = below(3) ? 1 : 4;
        paint(cell, 1 + below(side), 1 + below(side), 1 + (uint32_t)below(TILE_COUNT - 1));
    } else if (kind < 7) {
        paint(cell, 1 + below(8), 1 + below(8), land.common);
    } else {
        paint(cell, kind == 7 ? 1 + below(12) : 1, kind == 8 ? 1 + below(12) : 1, WALL);
    }
}

static uint32_t list_steps(tw_cell from, tw_step steps[MOST_STEPS]) {
    uint32_t type = land.query.agent_type;
    uint32_t count = tw_grid_steps(land.grid, type, from, steps, MOST_STEPS);
    for (uint32_t at = 0; at < land.query.portal_count; at++) {
        const tw_portal *portal = &land.portals[at];
        if (tw_same_cell(portal->from, from) && tw_grid_region_for(land.grid, type, portal->to)) {
            steps[count++] = (tw_step){portal->to, portal->cost};
        }
    }
    return count;
}

static bool is_goal(tw_cell cell) {
    return abs(cell.x - land.query.to.x) <= land.query.within &&
           abs(cell.y - land.query.to.y) <= land.query.within;
}

// Bellman and Ford's algorithm, with a ring of the cells that have improved.
static double plain_cost(void) {
    static double costs[MOST_CELLS];
    static size_t ring[MOST_CELLS];
    bool waits[MOST_CELLS] = {0};
    for (size_t index = 0; index < MOST_CELLS; index++) {
        costs[index] = INFINITY;
    }
    ring[0] = grid_index(land.grid, land.query.from);
    costs[ring[0]] = 0;
    double best = INFINITY;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        size_t index = ring[head % MOST_CELLS];
        tw_cell cell = grid_cell(land.grid, index);
        waits[index] = false;
        best = is_goal(cell) ? fmin(best, costs[index]) : best;
        tw_step steps[MOST_STEPS];
        for (uint32_t at = costs[index] < best ? list_steps(cell, steps) : 0; at-- > 0;) {
            size_t next = grid_index(land.grid, steps[at].to);
            if (costs[index] + steps[at].cost < costs[next] - 1e-9) {
                costs[next] = costs[index] + steps[at].cost;
                if (!waits[next]) {
                    ring[tail++ % MOST_CELLS] = next;
                }
                waits[next] = true;
            }
        }
    }
    return best;
}

// A route that falls short may take a step where a leap between the same cells is cheaper.
static void check_steps(bool is_cheapest) {
    double cost = 0;
    assert_true(tw_same_cell(land.cells[0], land.query.from));
    for (uint32_t at = 1; at < land.route.count; at++) {
        tw_step steps[MOST_STEPS];
        double least = INFINITY;
        for (uint32_t step = list_steps(land.cells[at - 1], steps); step-- > 0;) {
            least = tw_same_cell(steps[step].to, land.cells[at]) ? fmin(least, steps[step].cost)
                                                                 : least;
        }
        cost += least;
    }
    assert_true(cost < land.route.cost + 1e-6 && (!is_cheapest || cost > land.route.cost - 1e-6));
}

static void choose_type(void) {
    static const uint16_t tile_costs[][TILE_COUNT] = {{[3] = 1, [9] = TW_IMPASSABLE},
                                                      {[WALL] = 7, [1] = 2, [2] = TW_IMPASSABLE}};
    tw_agent_type type = {TW_SIZED(tw_agent_type)};
    type.moves = below(4) ? 8 : 4;
    type.corners = below(3) ? TW_CORNERS_NEVER : (tw_corners)(1 + below(2));
    type.body_size = below(3) ? 1 : 2 + below(4);
    type.pays_dearest_cell = (uint32_t)below(2);
    type.tile_costs = below(4) ? NULL : tile_costs[below(2)];
    assert_ok(tw_grid_add_agent_type(land.grid, &type, &land.query.agent_type, NULL));
}

static void make_any_meadow(uint64_t seed) {
    static const double diagonal_costs[] = {1, 1.5, 1.99, 2};
    land.random = tw_random_seeded(seed, 14);
    int32_t length = 10 + below(80);
    int32_t breadth = 10 + below(14);
    uint32_t common = 1 + (uint32_t)below(4);
    make_meadow(seed % 2 ? length : breadth, seed % 2 ? breadth : length, common,
                below(4) ? 0 : diagonal_costs[below(4)]);
    land.has_sides = below(3) == 0;
    land.has_links = below(3) == 0;
    for (int32_t edits = below(length * breadth / 30); edits > 0; edits--) {
        edit_meadow();
    }
    choose_type();
}

static void choose_query(void) {
    land.query.from = any_cell();
    land.query.to = any_cell();
    land.query.within = below(4) ? 0 : below(5);
    land.query.tolerance = below(4) ? 0 : below(60);
    land.query.portal_count = below(4) ? 0 : 1 + (uint32_t)below(3);
    for (uint32_t at = 0; at < land.query.portal_count; at++) {
        land.portals[at].from = any_cell();
        land.portals[at].to = any_cell();
        land.portals[at].cost = 1 + (uint32_t)below(20);
    }
}

// Returns whether there is a route.
static bool check_answer(tw_status status) {
    if (!tw_grid_region_for(land.grid, land.query.agent_type, land.query.from)) {
        assert_status(status, TW_START_BLOCKED);
        return false;
    }
    double cost = plain_cost();
    if (cost == INFINITY) {
        assert_true(status == TW_UNREACHABLE || status == TW_GOAL_BLOCKED);
        return false;
    }
    assert_ok(status);
    assert_true(land.route.cost < cost * (1 + land.query.tolerance / 100) + 1e-5);
    assert_true(is_goal(land.cells[land.route.count - 1]));
    check_steps(land.query.tolerance == 0);
    return true;
}

static uint64_t seed_count(uint64_t usual) {
    const char *given = getenv("TILEWIT_SEEDS");
    return given ? strtoull(given, NULL, 10) : usual;
}

static void routes_are_the_cheapest_through_edits(void **state) {
    (void)state;
    uint32_t routes = 0;
    uint32_t jumped = 0;
    for (uint64_t seed = 0; seed < seed_count(150); seed++) {
        make_any_meadow(seed);
        for (int32_t trial = 0; trial < 8; trial++) {
            // Now and then another cost becomes the commonest.
            if (below(30) == 0) {
                land.common = 1 + (uint32_t)below(4);
                paint((tw_cell){0, 1}, 90, 90, land.common);
            }
            edit_meadow();
            edit_meadow();
            choose_query();
            if (check_answer(tw_find_path(land.search, &land.query, &land.route))) {
                routes++;
                jumped += land.route.expanded + 1 < land.route.length;
            }
        }
        destroy_meadow();
    }
    assert_true(routes > 600 && jumped > routes / 3);
}

static void paused_searches_stay_right_through_edits(void **state) {
    (void)state;
    uint32_t pauses = 0;
    for (uint64_t seed = 0; seed < seed_count(150); seed++) {
        make_any_meadow(seed + 1000000);
        for (int32_t trial = 0; trial < 4; trial++) {
            choose_query();
            land.query.budget = 1 + (uint64_t)below(4);
            tw_status status = tw_find_path(land.search, &land.query, &land.route);
            for (int32_t edits = below(6); status == TW_OUT_OF_BUDGET; edits--) {
                check_steps(false);
                assert_true(land.route.expanded <= land.query.budget);
                if (edits > 0) {
                    edit_meadow();
                    pauses++;
                } else {
                    land.query.budget *= 2;
                }
                status = tw_resume_path(land.search, land.query.budget, &land.route);
            }
            check_answer(status);
        }
        destroy_meadow();
    }
    assert_true(pauses > 500);
}

// Toggles a cell between every two frames, unless `id` is the common one.
static uint32_t frames_to_answer(uint64_t budget, tw_cell toggled, uint32_t id) {
    land.query.budget = budget;
    uint32_t frames = 1;
    tw_status status = tw_find_path(land.search, &land.query, &land.route);
    for (; status == TW_OUT_OF_BUDGET && frames < 1000; frames++) {
        assert_ok(tw_grid_set(land.grid, toggled, frames % 2 ? id : land.common));
        status = tw_resume_path(land.search, budget, &land.route);
    }
    assert_ok(status);
    assert_ok(tw_grid_set(land.grid, toggled, land.common));
    return frames;
}

static void a_far_edit_does_not_hold_a_search_up(void **state) {
    (void)state;
    make_meadow(MOST_SIDE, MOST_SIDE, 3, 0);
    assert_ok(tw_grid_set(land.grid, (tw_cell){128, 128}, 2));
    land.query.from = (tw_cell){10, 10};
    land.query.to = (tw_cell){70, 60};
    tw_cell corner = {255, 255};
    assert_true(frames_to_answer(500, corner, WALL) <= 6);
    assert_near(land.route.cost, 3 * (10 + 50 * sqrt(2)), 1e-6);

    paint((tw_cell){30, 20}, 20, 30, 9);
    uint32_t frames = frames_to_answer(5, corner, land.common);
    assert_true(frames > 5);
    assert_true(frames_to_answer(5, corner, WALL) <= frames + 1);
    assert_true(frames_to_answer(5, corner, 9) <= frames + 1);
    assert_true(frames_to_answer(5, corner, 1) <= frames + 5);
    destroy_meadow();
}

// The long way round the wall is dearer than any way by the cupboard could be, were it open.
static void an_edit_out_of_view_does_not_hold_a_search_up(void **state) {
    (void)state;
    make_meadow(100, 100, 1, 0);
    paint((tw_cell){40, 0}, 20, 90, WALL);
    paint((tw_cell){58, 10}, 2, 3, 1);
    for (int32_t y = 20; y < 90; y += 5) {
        paint((tw_cell){y % 2 ? 0 : 5, y}, 35, 1, WALL);
    }
    land.query.from = (tw_cell){30, 10};
    land.query.to = (tw_cell){70, 95};
    uint32_t frames = frames_to_answer(1, (tw_cell){58, 11}, land.common);
    assert_true(frames > 20);
    assert_int_equal(frames_to_answer(1, (tw_cell){58, 11}, WALL), frames);
    destroy_meadow();
}

static void the_commonest_cost_follows_edits(void **state) {
    (void)state;
    make_meadow(100, 100, 1, 0);
    paint((tw_cell){0, 0}, 100, 100, 5);
    paint((tw_cell){50, 40}, 1, 1, 9);
    land.query.to = (tw_cell){99, 80};
    assert_ok(tw_find_path(land.search, &land.query, &land.route));
    assert_true(land.route.expanded < 20);
    destroy_meadow();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_the_cheapest_through_edits),
        cmocka_unit_test(paused_searches_stay_right_through_edits),
        cmocka_unit_test(a_far_edit_does_not_hold_a_search_up),
        cmocka_unit_test(an_edit_out_of_view_does_not_hold_a_search_up),
        cmocka_unit_test(the_commonest_cost_follows_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
