// Whole-map cost fields on the real maps, against libtcod's Dijkstra.
#include <math.h>

#include "support/peer.h"

enum {
    GOAL_COUNT = 8,
    PASSES = 3,
};

typedef struct field_trial {
    tw_grid *grid;
    tw_search *search;
    peer *peer;
    double *costs;
    size_t cell_count;
} field_trial;

static double time_our_field(const field_trial *trial, tw_cell goal) {
    tw_field_query query = {TW_SIZED(tw_field_query), .goals = &goal, .goal_count = 1};
    double start = seconds_now();
    insist_ok(tw_fill_field(trial->search, &query, trial->costs, trial->cell_count));
    return seconds_now() - start;
}

static double time_peer_field(const field_trial *trial, tw_scenario_query query) {
    double start = seconds_now();
    peer_fill_field(trial->peer, query.to);
    double seconds = seconds_now() - start;
    time_our_field(trial, query.to);
    double ours = trial->costs[query.from.y * tw_grid_tiles(trial->grid)->width + query.from.x];
    insist(fabs(peer_field_cost(trial->peer, query.from) - ours) <= 0.01 * ours, "fields differ");
    return seconds;
}

// Prints both times, and returns the ratio. The goals are those of the longest queries.
static double compare_fields(tw_grid *grid, const tw_scenario *scenario) {
    const tw_tiles *tiles = tw_grid_tiles(grid);
    field_trial trial = {grid, .peer = peer_create(grid, 8),
                         .cell_count = (size_t)tiles->width * tiles->height};
    trial.costs = allocate_or_exit(trial.cell_count, sizeof *trial.costs);
    insist_ok(tw_search_create(grid, NULL, &trial.search));
    double best[2] = {INFINITY, INFINITY};
    size_t first = tw_scenario_count(scenario) - GOAL_COUNT;
    for (int pass = 0; pass < PASSES; pass++) {
        double seconds[2] = {0, 0};
        for (size_t goal = 0; goal < GOAL_COUNT; goal++) {
            seconds[0] += time_peer_field(&trial, tw_scenario_at(scenario, first + goal));
        }
        for (size_t goal = 0; goal < GOAL_COUNT; goal++) {
            seconds[1] += time_our_field(&trial, tw_scenario_at(scenario, first + goal).to);
        }
        best[0] = fmin(best[0], seconds[0]);
        best[1] = fmin(best[1], seconds[1]);
    }
    printf(" | %10.3f %8.3f %6.1f", 1e3 * best[0] / GOAL_COUNT, 1e3 * best[1] / GOAL_COUNT,
           best[0] / best[1]);
    free(trial.costs);
    peer_destroy(trial.peer);
    tw_search_destroy(trial.search);
    tw_grid_destroy(grid);
    return best[0] / best[1];
}

int main(void) {
    require_shared_data();
    printf("Fields: times as fast as libtcod's Dijkstra; weighted cells cost 1 to 9 at random\n"
           "%-15s | %10s %8s %6s | %10s %8s %8s\n",
           "map", "libtcod ms", "ours ms", "plain", "libtcod ms", "ours ms", "weighted");
    double means[2] = {1, 1};
    for (size_t map = 0; map < REAL_MAP_COUNT; map++) {
        tw_level *level = read_real_map(real_map_names[map]);
        tw_scenario *scenario = read_real_queries(real_map_names[map]);
        printf("%-15s", real_map_names[map]);
        for (int is_weighted = 0; is_weighted < 2; is_weighted++) {
            double ratio = compare_fields(grid_of_level(level, is_weighted ? 1 : 0), scenario);
            means[is_weighted] *= pow(ratio, 1.0 / REAL_MAP_COUNT);
        }
        putchar('\n');
        tw_scenario_destroy(scenario);
        tw_level_destroy(level);
    }
    printf("%-15s | %26.1f | %26.1f\n\n", "geometric mean", means[0], means[1]);
    return 0;
}
