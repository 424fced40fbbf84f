// Other kinds of query on the real maps: weighted and 4-move ones against libtcod's A*, and plain
// ones with an edit between every two against the same with none.
#include <math.h>

#include "support/peer.h"

enum {
    PEER_SAMPLE = 40,
    PASSES = 3,
    ROUTE_CAPACITY = 1 << 14,
};

typedef struct query_run {
    const tw_level *level;
    const tw_scenario *scenario;
    size_t count; // of evenly spaced queries
    int32_t moves;
    int32_t patch_side; // of equal costs, or 0 for a uniform map
    bool has_edits;
} query_run;

static tw_scenario_query sampled_query(const query_run *run, size_t at) {
    return tw_scenario_at(run->scenario,
                          (2 * at + 1) * tw_scenario_count(run->scenario) / (2 * run->count));
}

// Walls an open cell before one query, and opens it again before the next.
static void edit_map(tw_grid *grid, tw_random *random, tw_cell *walled, bool reopens) {
    const tw_tiles *tiles = tw_grid_tiles(grid);
    while (!reopens && tw_grid_cost(grid, *walled) == 0) {
        walled->x = (int32_t)tw_random_below(random, (uint32_t)tiles->width);
        walled->y = (int32_t)tw_random_below(random, (uint32_t)tiles->height);
    }
    insist_ok(tw_grid_set(grid, *walled, reopens ? '.' : '#'));
    *walled = reopens ? (tw_cell){-1, -1} : *walled;
}

static double time_our_queries(const query_run *run) {
    static tw_cell cells[ROUTE_CAPACITY];
    tw_grid *grid = grid_of_level(run->level, run->patch_side);
    tw_search *search;
    insist_ok(tw_search_create(grid, NULL, &search));
    double best = INFINITY;
    for (int pass = 0; pass < PASSES; pass++) {
        tw_random random = tw_random_seeded(2, (uint64_t)pass);
        tw_cell walled = {-1, -1};
        double start = seconds_now();
        for (size_t at = 0; at < run->count; at++) {
            if (run->has_edits) {
                edit_map(grid, &random, &walled, at % 2);
            }
            tw_scenario_query listed = sampled_query(run, at);
            tw_path_query query = {TW_SIZED(tw_path_query), .from = listed.from, .to = listed.to,
                                   .moves = run->moves};
            tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = ROUTE_CAPACITY};
            insist(tw_find_path(search, &query, &route) <= TW_GOAL_BLOCKED, "a query failed");
        }
        best = fmin(best, seconds_now() - start);
    }
    tw_search_destroy(search);
    tw_grid_destroy(grid);
    return best / (double)run->count;
}

static double ratio_to_peer(query_run run) {
    tw_grid *grid = grid_of_level(run.level, run.patch_side);
    peer *searches = peer_create(grid, run.moves);
    query_run sample = run;
    sample.count = PEER_SAMPLE;
    double start = seconds_now();
    for (size_t at = 0; at < sample.count; at++) {
        tw_scenario_query query = sampled_query(&sample, at);
        peer_find_path(searches, query.from, query.to);
    }
    double peer_seconds = (seconds_now() - start) / PEER_SAMPLE;
    peer_destroy(searches);
    tw_grid_destroy(grid);
    // Weighted queries are too long to be learnt by heart, and too slow to run them all.
    return peer_seconds / time_our_queries(run.patch_side ? &sample : &run);
}

static void print_ratios(const char *name, const double ratios[4]) {
    printf("%-15s %9.1f %9.1f %9.0f %9.2f\n", name, ratios[0], ratios[1], ratios[2], ratios[3]);
}

int main(void) {
    require_shared_data();
    printf("Other paths: times as fast as libtcod's A*, with costs of 1 to 9 by the cell or in\n"
           "patches of 16 by 16, and with 4 moves; then the time with edits over that without\n"
           "%-15s %9s %9s %9s %9s\n",
           "map", "noise", "patches", "4 moves", "edits");
    double means[4] = {1, 1, 1, 1};
    for (size_t map = 0; map < REAL_MAP_COUNT; map++) {
        tw_level *level = read_real_map(real_map_names[map]);
        tw_scenario *scenario = read_real_queries(real_map_names[map]);
        query_run plain = {level, scenario, tw_scenario_count(scenario) / 2 * 2, .moves = 8};
        query_run kinds[4] = {plain, plain, plain, plain};
        kinds[0].patch_side = 1;
        kinds[1].patch_side = 16;
        kinds[2].moves = 4;
        kinds[3].has_edits = true;
        double ratios[4];
        for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
            ratios[kind] = kinds[kind].has_edits
                               ? time_our_queries(&kinds[kind]) / time_our_queries(&plain)
                               : ratio_to_peer(kinds[kind]);
            means[kind] *= pow(ratios[kind], 1.0 / REAL_MAP_COUNT);
        }
        print_ratios(real_map_names[map], ratios);
        tw_scenario_destroy(scenario);
        tw_level_destroy(level);
    }
    print_ratios("geometric mean", means);
    putchar('\n');
    return 0;
}
