// What one small departure from a plain query on a uniform map costs, with nothing prepared: on
// Aftershock, and on the same map with each cell made 4 by 4. Then what a tolerance saves.
#include <math.h>

#include "support/measure.h"

enum {
    PASSES = 5,
    USUAL_SAMPLE = 400,
    ROUTE_CAPACITY = 1 << 15,
    ZOOM = 4,
    DEAR = 2, // tile numbers
    CHEAP = 3,
};

typedef struct cliff {
    const char *name;
    uint32_t dear_cells, cheap_cells, fences;
    int32_t patch_side, patch_count; // of swamps, on the map of 512 a side
    uint32_t portals, links;
    int32_t body_size;
    int32_t within;
    tw_algorithm algorithm;
    uint64_t budget;
    double turn_cost, diagonal_cost, tolerance;
    size_t sample; // of the queries, for a row so slow that it is timed once
} cliff;

static const cliff cliffs[] = {
    {.name = "plain"},
    {"one dear cell", .dear_cells = 1},
    {"100 dear cells", .dear_cells = 100},
    {"one cheaper cell", .cheap_cells = 1},
    {"a swamp of 40 by 40", .patch_side = 40, .patch_count = 1},
    {"10 swamps", .patch_side = 40, .patch_count = 10},
    {"one portal", .portals = 1},
    {"4 portals", .portals = 4},
    {"one link", .links = 1},
    {"20 fences", .fences = 20},
    {"diagonal cost 1.5", .diagonal_cost = 1.5},
    {"size 2", .body_size = 2},
    {"a dear cell, within 3", .dear_cells = 1, .within = 3},
    {"a dear cell, budget 100", .dear_cells = 1, .budget = 100},
    {"a turn cost", .turn_cost = 1, .sample = 16},
    {"plain, tolerance 25", .tolerance = 25},
    {"100 dear, tolerance 25", .dear_cells = 100, .tolerance = 25},
    {"A*", .algorithm = TW_ASTAR, .sample = 40},
    {"A*, tolerance 25", .algorithm = TW_ASTAR, .tolerance = 25, .sample = 40},
    {"A*, tolerance 100", .algorithm = TW_ASTAR, .tolerance = 100, .sample = 40},
};

typedef struct course {
    const tw_scenario *scenario;
    int32_t zoom;
    tw_grid *grid;
    tw_search *search;
    tw_path_query query;
    tw_portal portals[4];
} course;

static tw_grid *zoomed_grid(const tw_grid *original, int32_t zoom, double diagonal_cost) {
    static const tw_tile meanings[] = {
        {.cost = 3}, {.flags = TW_WALL}, [DEAR] = {.cost = 9}, [CHEAP] = {.cost = 2}};
    int32_t width = zoom * tw_grid_tiles(original)->width;
    int32_t height = zoom * tw_grid_tiles(original)->height;
    uint8_t *ids = allocate_or_exit((size_t)width * (size_t)height, 1);
    for (int32_t at = 0; at < width * height; at++) {
        ids[at] = tw_grid_cost(original, (tw_cell){at % width / zoom, at / width / zoom}) == 0;
    }
    tw_tiles tiles = {TW_SIZED(tw_tiles),
                      .width = width,
                      .height = height,
                      .ids = ids,
                      .id_size = 1,
                      .meanings = meanings,
                      .meaning_count = COUNT_OF(meanings)};
    tw_topology topology = {TW_SIZED(tw_topology), .diagonal_cost = diagonal_cost};
    tw_grid *grid;
    insist_ok(tw_grid_create_with(&tiles, &topology, NULL, &grid, NULL));
    free(ids);
    return grid;
}

static tw_cell zoomed(const course *run, tw_cell cell) {
    return (tw_cell){cell.x * run->zoom, cell.y * run->zoom};
}

// Some query begins there, so it is open and lies where the queries go.
static tw_cell any_busy_cell(const course *run, tw_random *random) {
    uint32_t at = tw_random_below(random, (uint32_t)tw_scenario_count(run->scenario));
    return zoomed(run, tw_scenario_at(run->scenario, at).from);
}

static void add_swamp(const course *run, tw_cell middle, int32_t side) {
    for (int32_t at = 0; at < side * side; at++) {
        tw_cell cell = {middle.x + at % side - side / 2, middle.y + at / side - side / 2};
        if (tw_grid_cost(run->grid, cell) > 0) {
            insist_ok(tw_grid_set(run->grid, cell, DEAR));
        }
    }
}

static void furnish_course(course *run, const cliff *row) {
    tw_random random = tw_random_seeded(7, 0);
    for (uint32_t at = 0; at < row->dear_cells + row->cheap_cells; at++) {
        insist_ok(tw_grid_set(run->grid, any_busy_cell(run, &random),
                              at < row->dear_cells ? DEAR : CHEAP));
    }
    for (int32_t at = 0; at < row->patch_count; at++) {
        add_swamp(run, any_busy_cell(run, &random), row->patch_side * run->zoom);
    }
    for (uint32_t at = 0; at < row->fences; at++) {
        tw_cell cell = any_busy_cell(run, &random);
        tw_fence fence = {.a = cell, .b = {cell.x ? cell.x - 1 : 1, cell.y}};
        insist_ok(tw_grid_add_fence(run->grid, &fence, NULL));
    }
    for (uint32_t at = 0; at < row->portals + row->links; at++) {
        tw_portal *portal = &run->portals[at];
        portal->from = any_busy_cell(run, &random);
        portal->to = any_busy_cell(run, &random);
        if (at >= row->portals) {
            tw_grid_link link = {.from = portal->from, .to = portal->to};
            insist_ok(tw_grid_add_link(run->grid, &link, NULL));
        }
    }
    run->query = (tw_path_query){TW_SIZED(tw_path_query),      .portals = run->portals,
                                 .portal_count = row->portals, .within = row->within,
                                 .budget = row->budget,        .turn_cost = row->turn_cost,
                                 .tolerance = row->tolerance,  .algorithm = row->algorithm};
    if (row->body_size) {
        tw_agent_type type = {TW_SIZED(tw_agent_type), .body_size = row->body_size};
        insist_ok(tw_grid_add_agent_type(run->grid, &type, &run->query.agent_type, NULL));
    }
}

// Of evenly spaced queries. One that has no route, as for a large body, does not count.
static double seconds_a_route(const course *run, size_t count) {
    static tw_cell cells[ROUTE_CAPACITY];
    tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = ROUTE_CAPACITY};
    tw_path_query query = run->query;
    uint32_t found = 0;
    double start = seconds_now();
    for (size_t at = 0; at < count; at++) {
        size_t place = (2 * at + 1) * tw_scenario_count(run->scenario) / (2 * count);
        query.from = zoomed(run, tw_scenario_at(run->scenario, place).from);
        query.to = zoomed(run, tw_scenario_at(run->scenario, place).to);
        tw_status status = tw_find_path(run->search, &query, &route);
        while (status == TW_OUT_OF_BUDGET) {
            status = tw_resume_path(run->search, query.budget, &route);
        }
        insist(status != TW_TOO_LARGE, "a query ran out of nodes");
        found += status == TW_OK;
    }
    return (seconds_now() - start) / found;
}

static double time_cliff(const tw_grid *original, course run, const cliff *row) {
    run.grid = zoomed_grid(original, run.zoom, row->diagonal_cost);
    furnish_course(&run, row);
    insist_ok(tw_search_create(run.grid, NULL, &run.search));
    if (row->turn_cost > 0) {
        insist_ok(tw_search_reserve(run.search, UINT32_MAX));
    }
    double best = INFINITY;
    for (int pass = 0; pass < (row->sample ? 1 : PASSES); pass++) {
        best = fmin(best, seconds_a_route(&run, (row->sample ? row->sample : USUAL_SAMPLE) /
                                                    (size_t)run.zoom));
    }
    tw_search_destroy(run.search);
    tw_grid_destroy(run.grid);
    return best;
}

int main(void) {
    require_shared_data();
    tw_level *level = read_real_map("Aftershock");
    tw_scenario *scenario = read_real_queries("Aftershock");
    tw_grid *original = grid_of_level(level, 0);
    printf("Cliffs: a query's time, and that over the plain query's\n%-24s %16s | %16s\n", "",
           "Aftershock us", "2048 a side us");
    double plain[2] = {0};
    for (const cliff *row = cliffs; row < cliffs + COUNT_OF(cliffs); row++) {
        printf("%-24s", row->name);
        for (int32_t size = 0; size < 2; size++) {
            double seconds = time_cliff(original, (course){scenario, .zoom = size ? ZOOM : 1}, row);
            plain[size] = row == cliffs ? seconds : plain[size];
            printf(" %9.1f %6.1f%s", 1e6 * seconds, seconds / plain[size], size ? "\n" : " |");
        }
    }
    putchar('\n');
    tw_grid_destroy(original);
    tw_scenario_destroy(scenario);
    tw_level_destroy(level);
    return 0;
}
