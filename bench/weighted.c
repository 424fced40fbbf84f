// Paths on the maps of mixed costs, against libtcod's A*: not prepared, prepared, and prepared with
// an edit between every two queries, whose time is counted. Both sides write out every route.
#include <math.h>

#include "support/peer.h"

enum {
    PASSES = 3,
    PEER_SAMPLE = 50,
    ROUTE_CAPACITY = 1 << 14,
};

typedef enum contest {
    UNPREPARED,
    PREPARED,
    EDITED,
    TOLERANT,
    CONTEST_COUNT
} contest;

typedef struct weighted_map {
    tw_grid *grid;
    tw_search *search;
    tw_scenario *scenario;
    size_t count;
    double tolerance;
} weighted_map;

static weighted_map open_map(const char *name) {
    char path[64];
    size_t length;
    weighted_map map = {0};
    (void)snprintf(path, sizeof path, "maps/weighted/%s.txt", name);
    char *text = read_shared_file(path, &length);
    insist_ok(tw_grid_from_text(text, NULL, &map.grid, NULL));
    free(text);
    (void)snprintf(path, sizeof path, "maps/weighted/%s.txt.scen", name);
    text = read_shared_file(path, &length);
    insist_ok(tw_scenario_read(text, length, NULL, NULL, &map.scenario, NULL));
    free(text);
    insist_ok(tw_search_create(map.grid, NULL, &map.search));
    map.count = tw_scenario_count(map.scenario);
    return map;
}

// Gives an open cell another cost, or makes it a wall. The next edit puts it back.
static void edit_map(tw_grid *grid, tw_random *random, tw_cell *cell, uint32_t *before) {
    const tw_tiles *tiles = tw_grid_tiles(grid);
    if (*before) {
        insist_ok(tw_grid_set(grid, *cell, *before));
        *before = 0;
        return;
    }
    do {
        cell->x = (int32_t)tw_random_below(random, (uint32_t)tiles->width);
        cell->y = (int32_t)tw_random_below(random, (uint32_t)tiles->height);
    } while (tw_grid_cost(grid, *cell) == 0);
    *before = tw_tiles_id(tiles, *cell);
    uint32_t cost = 1 + (tw_grid_cost(grid, *cell) + tw_random_below(random, 8)) % 9;
    insist_ok(tw_grid_set(grid, *cell, tw_random_below(random, 2) ? '#' : '0' + cost));
}

// A query just after a cell was changed has no listed cost, so a pass with `checks` asks A*.
static double time_queries(const weighted_map *map, bool has_edits, bool checks) {
    static tw_cell cells[ROUTE_CAPACITY];
    tw_random random = tw_random_seeded(1, 0);
    tw_cell edited;
    uint32_t before = 0;
    double start = seconds_now();
    for (size_t at = 0; at < map->count; at++) {
        if (has_edits) {
            edit_map(map->grid, &random, &edited, &before);
        }
        tw_scenario_query listed = tw_scenario_at(map->scenario, at);
        tw_path_query query = {TW_SIZED(tw_path_query), .from = listed.from, .to = listed.to,
                               .tolerance = map->tolerance};
        tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = ROUTE_CAPACITY};
        tw_find_path(map->search, &query, &route);
        double cost = route.cost;
        if (before && checks) {
            query.algorithm = TW_ASTAR;
            tw_find_path(map->search, &query, &route);
        }
        double least = before ? route.cost : listed.length;
        insist(cost >= least - 0.01 && cost <= least * (1 + map->tolerance / 100) + 0.01,
               "a route is not optimal");
    }
    double seconds = seconds_now() - start;
    if (before) {
        edit_map(map->grid, &random, &edited, &before);
    }
    return seconds / (double)map->count;
}

static double best_of_passes(const weighted_map *map, bool has_edits) {
    double best = INFINITY;
    for (int pass = 0; pass < PASSES; pass++) {
        best = fmin(best, time_queries(map, has_edits, false));
    }
    return best;
}

// libtcod runs evenly spaced queries. Their share of A*'s nodes says what all would take it.
static double time_peer(const weighted_map *map) {
    peer *searches = peer_create(map->grid, 8);
    double nodes[2] = {0, 0};
    double seconds = 0;
    for (size_t at = 0; at < map->count; at++) {
        tw_scenario_query listed = tw_scenario_at(map->scenario, at);
        tw_path_query query = {TW_SIZED(tw_path_query), .from = listed.from, .to = listed.to,
                               .algorithm = TW_ASTAR};
        tw_route route = {TW_SIZED(tw_route)};
        insist_ok(tw_find_path(map->search, &query, &route));
        bool is_sampled = at % (map->count / PEER_SAMPLE) == 0;
        nodes[is_sampled] += (double)route.expanded;
        double start = seconds_now();
        insist(!is_sampled || peer_find_path(searches, listed.from, listed.to),
               "libtcod found no route");
        seconds += seconds_now() - start;
    }
    peer_destroy(searches);
    return seconds * (nodes[0] + nodes[1]) / nodes[1] / (double)map->count;
}

int main(void) {
    static const char *const names[] = {"colony", "hills", "riverrun", "swampofsorrows"};
    require_shared_data();
    printf("Mixed costs: microseconds a path, and times as fast as libtcod's A*\n"
           "%-15s %8s | %13s %13s %13s %13s | %10s %10s %6s\n",
           "map", "libtcod", "not prepared", "prepared", "with edits", "tolerance 50", "prepare ms",
           "in queries", "B/cell");
    double means[CONTEST_COUNT] = {1, 1, 1, 1};
    for (size_t at = 0; at < COUNT_OF(names); at++) {
        weighted_map map = open_map(names[at]);
        double peer_seconds = time_peer(&map);
        double seconds[CONTEST_COUNT] = {best_of_passes(&map, false)};
        double start = seconds_now();
        insist_ok(tw_prepare_paths(map.grid));
        double preparing = seconds_now() - start;
        seconds[PREPARED] = best_of_passes(&map, false);
        seconds[EDITED] = best_of_passes(&map, true);
        time_queries(&map, true, true);
        map.tolerance = 50;
        seconds[TOLERANT] = best_of_passes(&map, false);
        printf("%-15s %8.0f |", names[at], 1e6 * peer_seconds);
        for (contest kind = 0; kind < CONTEST_COUNT; kind++) {
            printf(" %7.1f %5.1f", 1e6 * seconds[kind], peer_seconds / seconds[kind]);
            means[kind] *= sqrt(sqrt(peer_seconds / seconds[kind]));
        }
        const tw_tiles *tiles = tw_grid_tiles(map.grid);
        printf(" | %10.1f %10.1f %6.1f\n", 1e3 * preparing, preparing / peer_seconds,
               (double)tw_prepared_bytes(map.grid) / tiles->width / tiles->height);
        tw_scenario_destroy(map.scenario);
        tw_search_destroy(map.search);
        tw_grid_destroy(map.grid);
    }
    printf("%-24s | %13.1f %13.1f %13.1f %13.1f |\n\n", "geometric mean", means[0], means[1],
           means[2], means[3]);
    return 0;
}
