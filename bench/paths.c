// 8-move queries on the real maps, against libtcod's A*. Both sides write out every route.
//
// Each timing is one pass over a map's queries, with the other maps in between, so that neither
// the caches nor the branch predictor can learn a query by heart.
#include <math.h>

#include "support/peer.h"

enum {
    SHORT_LENGTH = 32,
    PASSES = 5,
    PEER_SAMPLE = 250,
    ROUTE_CAPACITY = 1 << 14,
};

typedef enum contender {
    LIBTCOD,
    PLAIN,
    PREPARED,
    CONTENDER_COUNT
} contender;

// The queries on one side of SHORT_LENGTH.
typedef struct batch {
    tw_scenario_query *queries;
    size_t count;
    double seconds[CONTENDER_COUNT];
} batch;

typedef struct arena {
    tw_grid *grids[CONTENDER_COUNT];
    tw_search *searches[CONTENDER_COUNT];
    batch short_paths, long_paths;
    double seconds_to_prepare;
} arena;

static void sort_queries(arena *map, const tw_scenario *scenario) {
    size_t count = tw_scenario_count(scenario);
    map->short_paths.queries = allocate_or_exit(count, sizeof(tw_scenario_query));
    map->long_paths.queries = allocate_or_exit(count, sizeof(tw_scenario_query));
    for (size_t at = 0; at < count; at++) {
        tw_scenario_query query = tw_scenario_at(scenario, at);
        batch *kind = query.length < SHORT_LENGTH ? &map->short_paths : &map->long_paths;
        // libtcod would flood the map for the three published queries that end in a wall.
        if (tw_grid_cost(map->grids[PLAIN], query.to) > 0) {
            kind->queries[kind->count++] = query;
        }
    }
}

static arena load_arena(const char *name) {
    arena map = {0};
    tw_level *level = read_real_map(name);
    for (contender who = PLAIN; who <= PREPARED; who++) {
        insist_ok(tw_grid_create(tw_level_tiles(level), NULL, &map.grids[who]));
        insist_ok(tw_search_create(map.grids[who], NULL, &map.searches[who]));
    }
    double start = seconds_now();
    insist_ok(tw_prepare_paths(map.grids[PREPARED]));
    map.seconds_to_prepare = seconds_now() - start;
    tw_scenario *scenario = read_real_queries(name);
    sort_queries(&map, scenario);
    tw_scenario_destroy(scenario);
    tw_level_destroy(level);
    return map;
}

// libtcod would take minutes over all the queries. They are listed by length, so evenly spaced ones
// stand for the rest.
static void time_peer(peer *searches, batch *kind) {
    size_t sampled = kind->count < PEER_SAMPLE ? kind->count : PEER_SAMPLE;
    double start = seconds_now();
    for (size_t at = 0; at < sampled; at++) {
        tw_scenario_query query = kind->queries[(2 * at + 1) * kind->count / (2 * sampled)];
        insist(peer_find_path(searches, query.from, query.to), "libtcod found no route");
    }
    kind->seconds[LIBTCOD] = (seconds_now() - start) * (double)kind->count / (double)sampled;
}

static void time_ours(const arena *map, contender who, batch *kind) {
    static tw_cell cells[ROUTE_CAPACITY];
    tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = ROUTE_CAPACITY};
    double start = seconds_now();
    for (size_t at = 0; at < kind->count; at++) {
        const tw_scenario_query *listed = &kind->queries[at];
        tw_path_query query = {TW_SIZED(tw_path_query), .from = listed->from, .to = listed->to};
        insist_ok(tw_find_path(map->searches[who], &query, &route));
        insist(fabs(route.cost - listed->length) <= 0.01, "a route is not optimal");
    }
    double seconds = seconds_now() - start;
    kind->seconds[who] = kind->seconds[who] > 0 ? fmin(kind->seconds[who], seconds) : seconds;
}

static double all_seconds(const arena *map, contender who) {
    return map->short_paths.seconds[who] + map->long_paths.seconds[who];
}

static void print_results(const arena *maps) {
    printf("Paths: times as fast as libtcod's A*; short ones are under %d cells long\n"
           "%-15s %10s %8s %8s | %6s %8s | %6s %8s | %10s %6s\n",
           SHORT_LENGTH, "map", "libtcod us", "plain us", "prep. us", "plain", "prepared", "short",
           "prepared", "prepare ms", "B/cell");
    double products[4] = {1, 1, 1, 1};
    for (size_t at = 0; at < REAL_MAP_COUNT; at++) {
        const arena *map = &maps[at];
        const double *brief = map->short_paths.seconds;
        double each = 1e6 / (double)(map->short_paths.count + map->long_paths.count);
        double peer_seconds = all_seconds(map, LIBTCOD);
        double ratios[4] = {peer_seconds / all_seconds(map, PLAIN),
                            peer_seconds / all_seconds(map, PREPARED),
                            brief[LIBTCOD] / brief[PLAIN], brief[LIBTCOD] / brief[PREPARED]};
        const tw_tiles *tiles = tw_grid_tiles(map->grids[PREPARED]);
        printf("%-15s %10.1f %8.2f %8.2f | %6.0f %8.0f | %6.0f %8.0f | %10.1f %6.1f\n",
               real_map_names[at], each * peer_seconds, each * all_seconds(map, PLAIN),
               each * all_seconds(map, PREPARED), ratios[0], ratios[1], ratios[2], ratios[3],
               1e3 * map->seconds_to_prepare,
               (double)tw_prepared_bytes(map->grids[PREPARED]) / tiles->width / tiles->height);
        for (size_t column = 0; column < COUNT_OF(ratios); column++) {
            products[column] *= pow(ratios[column], 1.0 / REAL_MAP_COUNT);
        }
    }
    printf("%-44s | %6.0f %8.0f | %6.0f %8.0f |\n\n", "geometric mean", products[0], products[1],
           products[2], products[3]);
}

int main(void) {
    require_shared_data();
    static arena maps[REAL_MAP_COUNT];
    for (size_t at = 0; at < REAL_MAP_COUNT; at++) {
        maps[at] = load_arena(real_map_names[at]);
        peer *searches = peer_create(maps[at].grids[PLAIN], 8);
        time_peer(searches, &maps[at].long_paths);
        time_peer(searches, &maps[at].short_paths);
        peer_destroy(searches);
    }
    for (int pass = 0; pass < PASSES; pass++) {
        for (arena *map = maps; map < maps + REAL_MAP_COUNT; map++) {
            for (contender who = PLAIN; who <= PREPARED; who++) {
                time_ours(map, who, &map->long_paths);
                time_ours(map, who, &map->short_paths);
            }
        }
    }
    print_results(maps);
    return 0;
}
