// Whole-map cost fields on the real maps: against libtcod's Dijkstra, on other kinds of world, and
// updated after edits.
#include <math.h>

#include "support/peer.h"

enum {
    GOAL_COUNT = 8,
    PASSES = 3,
    EDITS_A_GOAL = 250,
};

static const char *const weighted_names[] = {"colony", "hills", "riverrun", "swampofsorrows"};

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

static void compare_on_real_maps(void) {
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
}

static tw_grid *read_weighted_grid(const char *name, tw_scenario **scenario) {
    char path[64];
    size_t length;
    (void)snprintf(path, sizeof path, "maps/weighted/%s.txt.scen", name);
    char *text = read_shared_file(path, &length);
    insist_ok(tw_scenario_read(text, length, NULL, NULL, scenario, NULL));
    free(text);
    (void)snprintf(path, sizeof path, "maps/weighted/%s.txt", name);
    text = read_shared_file(path, &length);
    tw_level *level;
    insist_ok(tw_level_read(text, length, NULL, &level, NULL));
    free(text);
    tw_grid *grid = grid_of_level(level, 0);
    tw_level_destroy(level);
    return grid;
}

static field_trial begin_own_trial(tw_grid *grid) {
    const tw_tiles *tiles = tw_grid_tiles(grid);
    field_trial trial = {grid, .cell_count = (size_t)tiles->width * tiles->height};
    trial.costs = allocate_or_exit(trial.cell_count, sizeof *trial.costs);
    insist_ok(tw_search_create(grid, NULL, &trial.search));
    return trial;
}

static void end_own_trial(const field_trial *trial) {
    free(trial->costs);
    tw_search_destroy(trial->search);
    tw_grid_destroy(trial->grid);
}

static tw_cell goal_by_number(const tw_scenario *scenario, size_t number) {
    return tw_scenario_at(scenario, tw_scenario_count(scenario) - GOAL_COUNT + number).to;
}

static tw_cell any_passable_cell(const tw_grid *grid, tw_random *random) {
    for (;;) {
        int32_t x = (int32_t)tw_random_below(random, (uint32_t)tw_grid_tiles(grid)->width);
        tw_cell cell = {x, (int32_t)tw_random_below(random, (uint32_t)tw_grid_tiles(grid)->height)};
        if (tw_grid_cost(grid, cell) > 0) {
            return cell;
        }
    }
}

// Each edit puts a wall, or a cell of cost 1, on an open cell, or takes the last edit back. The
// walk is made several times, and each update counts at its best.
static void time_updates(const field_trial *trial, tw_cell goal, double seconds[EDITS_A_GOAL]) {
    tw_field_query query = {TW_SIZED(tw_field_query), .goals = &goal, .goal_count = 1};
    uint64_t change_count = tw_grid_change_count(trial->grid);
    for (int pass = 0; pass < PASSES; pass++) {
        tw_random random = tw_random_seeded((uint64_t)goal.x, (uint64_t)goal.y);
        tw_cell cell = {0, 0};
        uint32_t before = 0;
        for (int edit = 0; edit < EDITS_A_GOAL; edit++) {
            if (edit % 2 == 0) {
                cell = any_passable_cell(trial->grid, &random);
                before = '0' + tw_grid_cost(trial->grid, cell);
            }
            insist_ok(tw_grid_set(trial->grid, cell, edit % 2 ? before : edit % 8 ? '#' : '1'));
            double start = seconds_now();
            insist_ok(tw_update_field(trial->search, &query, trial->costs, trial->cell_count,
                                      &change_count));
            double taken = seconds_now() - start;
            seconds[edit] = pass == 0 ? taken : fmin(seconds[edit], taken);
        }
    }
}

static void report_updates(tw_grid *grid, const tw_scenario *scenario) {
    field_trial trial = begin_own_trial(grid);
    double mean = 0;
    double worst = 0;
    for (size_t number = 0; number < GOAL_COUNT; number++) {
        tw_cell goal = goal_by_number(scenario, number);
        double fill = INFINITY;
        for (int pass = 0; pass < PASSES; pass++) {
            fill = fmin(fill, time_our_field(&trial, goal));
        }
        double seconds[EDITS_A_GOAL];
        time_updates(&trial, goal, seconds);
        for (int edit = 0; edit < EDITS_A_GOAL; edit++) {
            mean += seconds[edit] / fill / (EDITS_A_GOAL * GOAL_COUNT);
            worst = fmax(worst, seconds[edit] / fill);
        }
    }
    printf(" | %11.4f %12.2f\n", mean, worst);
    end_own_trial(&trial);
}

static void compare_on_weighted_maps(void) {
    printf("Fields on maps/weighted; an update after one edit, as a share of a new fill\n"
           "%-15s | %10s %8s %6s | %11s %12s\n",
           "map", "libtcod ms", "ours ms", "times", "mean update", "worst update");
    double mean = 1;
    size_t map_count = COUNT_OF(weighted_names);
    for (size_t map = 0; map < map_count; map++) {
        tw_scenario *scenario;
        printf("%-15s", weighted_names[map]);
        tw_grid *grid = read_weighted_grid(weighted_names[map], &scenario);
        mean *= pow(compare_fields(grid, scenario), 1.0 / (double)map_count);
        tw_scenario_destroy(scenario);
        grid = read_weighted_grid(weighted_names[map], &scenario);
        report_updates(grid, scenario);
        tw_scenario_destroy(scenario);
    }
    printf("%-15s | %26.1f\n\n", "geometric mean", mean);
}

typedef struct field_kind {
    const char *name;
    tw_topology topology;
    int32_t dear_cells, body_size;
    uint32_t portal_count;
    bool is_flow, is_flight;
} field_kind;

static double time_kind_once(const field_trial *trial, const field_kind *kind,
                             const tw_field_query *query, tw_cell *flow) {
    double start = seconds_now();
    insist_ok(kind->is_flight
                  ? tw_fill_flee_field(trial->search, query, 0, trial->costs, trial->cell_count)
                  : tw_fill_field(trial->search, query, trial->costs, trial->cell_count));
    if (kind->is_flow) {
        insist_ok(tw_fill_flow(trial->grid, query, trial->costs, flow, trial->cell_count));
    }
    return seconds_now() - start;
}

static double time_kind(const field_kind *kind, const tw_level *level,
                        const tw_scenario *scenario) {
    tw_topology topology = kind->topology;
    topology.size = sizeof topology;
    tw_grid *grid;
    insist_ok(tw_grid_create_with(tw_level_tiles(level), &topology, NULL, &grid, NULL));
    tw_random random = tw_random_seeded(1, 1);
    for (int32_t dear = 0; dear < kind->dear_cells; dear++) {
        insist_ok(tw_grid_set(grid, any_passable_cell(grid, &random), '5'));
    }
    tw_portal portals[4] = {0};
    for (size_t at = 0; at < COUNT_OF(portals); at++) {
        portals[at].from = any_passable_cell(grid, &random);
        portals[at].to = any_passable_cell(grid, &random);
    }
    tw_field_query query = {TW_SIZED(tw_field_query), .goal_count = 1, .portals = portals,
                            .portal_count = kind->portal_count};
    tw_agent_type type = {TW_SIZED(tw_agent_type), .body_size = kind->body_size};
    if (kind->body_size) {
        insist_ok(tw_grid_add_agent_type(grid, &type, &query.agent_type, NULL));
    }
    for (int32_t x = 0; topology.floor_height && x < tw_grid_tiles(grid)->width; x += 64) {
        tw_grid_link stairs = {
            {x, topology.floor_height - 1}, {x, topology.floor_height}, .cost = 1};
        if (tw_grid_cost(grid, stairs.from) && tw_grid_cost(grid, stairs.to)) {
            insist_ok(tw_grid_add_link(grid, &stairs, NULL));
        }
    }
    field_trial trial = begin_own_trial(grid);
    tw_cell *flow = allocate_or_exit(trial.cell_count, sizeof *flow);
    double seconds = 0;
    for (size_t number = 0; number < GOAL_COUNT; number++) {
        tw_cell goal = goal_by_number(scenario, number);
        query.goals = &goal;
        double best = INFINITY;
        for (int pass = 0; pass < PASSES; pass++) {
            best = fmin(best, time_kind_once(&trial, kind, &query, flow));
        }
        seconds += best / GOAL_COUNT;
    }
    free(flow);
    end_own_trial(&trial);
    return seconds;
}

static void compare_kinds(void) {
    static const field_kind kinds[] = {
        {.name = "plain"},
        {"one dear cell", .dear_cells = 1},
        {"20 dear cells", .dear_cells = 20},
        {"a type of size 2", .body_size = 2},
        {"one portal", .portal_count = 1},
        {"four portals", .portal_count = 4},
        {"two floors", .topology.floor_height = 256},
        {"wrapped", .topology.wrap = TW_WRAP_X | TW_WRAP_Y},
        {"hexes in rows", .topology.layout = TW_LAYOUT_HEX_ODD_R},
        {"hexes in columns", .topology.layout = TW_LAYOUT_HEX_ODD_Q},
        {"staggered", .topology.layout = TW_LAYOUT_STAGGERED_ODD_R},
        {"with its flow", .is_flow = true},
        {"a flee field", .is_flight = true},
    };
    tw_level *level = read_real_map("Aftershock");
    tw_scenario *scenario = read_real_queries("Aftershock");
    printf("Other kinds of field on Aftershock\n%-17s | %8s %11s\n", "kind", "ms", "times plain");
    double plain = 0;
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        double seconds = time_kind(&kinds[kind], level, scenario);
        plain = kind == 0 ? seconds : plain;
        printf("%-17s | %8.3f %11.1f\n", kinds[kind].name, 1e3 * seconds, seconds / plain);
    }
    putchar('\n');
    tw_scenario_destroy(scenario);
    tw_level_destroy(level);
}

int main(void) {
    require_shared_data();
    compare_on_real_maps();
    compare_on_weighted_maps();
    compare_kinds();
    return 0;
}
