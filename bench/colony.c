// A colony in a game's loop: 1,000 followers plan through one queue while the map changes in every
// frame. docs/many-units.md says what a frame does. `bench_colony BUDGET` sets the nodes a frame.
#include <math.h>
#include <string.h>

#include "support/peer.h"

enum {
    UNITS = 1000,
    EDITS_A_FRAME = 10,
    STANDING_EDITS = 1000, // past this many, each new edit comes with the undoing of the oldest
    FRAMES_OF_ORDERS = 1000,
    MOST_FRAMES = 30000,
    USUAL_BUDGET = 4000,
    PLAYS = 3,
    PEER_QUERIES = 50,
};

#define SPEED 0.25 // in cells a frame

typedef struct unit {
    double x, y;
    tw_cell goal;
    uint32_t agent_type;
    bool is_hopeless, is_busy, has_set_out;
    tw_follower follower;
} unit;

typedef struct colony {
    tw_grid *grid;
    tw_grid *first; // as it was before any edit
    tw_path_queue *queue;
    tw_random random;
    unit units[UNITS];
    tw_cell edited[STANDING_EDITS];
    uint32_t edits_made, edits_undone;
    uint32_t frame, orders, arrivals, last_setting_out;
    uint64_t nodes, busy_frames, idle_frames; // the last two are summed over units with an order
} colony;

static uint32_t tile_at(const tw_grid *grid, tw_cell cell) {
    return tw_tiles_id(tw_grid_tiles(grid), cell);
}

static tw_cell any_cell(colony *game) {
    const tw_tiles *tiles = tw_grid_tiles(game->grid);
    int32_t x = (int32_t)tw_random_below(&game->random, (uint32_t)tiles->width);
    return (tw_cell){x, (int32_t)tw_random_below(&game->random, (uint32_t)tiles->height)};
}

// A cell where the type fits on the first map, in or out of the region that the main road is in.
static tw_cell any_place(colony *game, uint32_t agent_type, bool is_cut_off) {
    uint32_t outdoors = tw_grid_region_for(game->first, agent_type, (tw_cell){16, 0});
    for (;;) {
        tw_cell cell = any_cell(game);
        uint32_t region = tw_grid_region_for(game->first, agent_type, cell);
        if (region && (region != outdoors) == is_cut_off) {
            return cell;
        }
    }
}

static void give_order(colony *game, unit *each) {
    each->goal = any_place(game, each->agent_type, each->is_hopeless);
    each->is_busy = !each->is_hopeless;
    game->orders += each->is_busy;
}

// Type 1 is a worker. Type 2 is a cart of 2 by 2 cells, which pays double for mud.
static tw_grid *grid_with_types(const tw_level *level) {
    static const uint16_t cart_costs[256] = {['7'] = 14};
    tw_agent_type types[] = {{TW_SIZED(tw_agent_type)},
                             {TW_SIZED(tw_agent_type), .body_size = 2, .tile_costs = cart_costs}};
    tw_grid *grid = grid_of_level(level, 0);
    for (size_t at = 0; at < COUNT_OF(types); at++) {
        uint32_t number;
        insist_ok(tw_grid_add_agent_type(grid, &types[at], &number, NULL));
    }
    return grid;
}

static void found_colony(colony *game, const tw_level *level) {
    memset(game, 0, sizeof *game);
    game->grid = grid_with_types(level);
    game->first = grid_with_types(level);
    game->random = tw_random_seeded(1, 0);
    insist_ok(tw_prepare_paths(game->grid));
    insist_ok(tw_path_queue_create(game->grid, NULL, NULL, &game->queue));
    for (uint32_t number = 0; number < UNITS; number++) {
        uint32_t agent_type = number / 10 % 4 ? 1 : 2;
        tw_cell start = any_place(game, agent_type, false);
        game->units[number] =
            (unit){start.x, start.y, .agent_type = agent_type, .is_hopeless = number % 10 == 0};
        give_order(game, &game->units[number]);
    }
}

// Puts a wall, mud or a road on any open cell, or undoes the oldest such edit. Each changes a tile.
static void edit_map(colony *game) {
    if (game->edits_made - game->edits_undone == STANDING_EDITS) {
        tw_cell cell = game->edited[game->edits_undone++ % STANDING_EDITS];
        insist_ok(tw_grid_set(game->grid, cell, tile_at(game->first, cell)));
        return;
    }
    uint32_t tile = (uint32_t) "##71"[game->edits_made % 4];
    tw_cell cell = any_cell(game);
    while (!tw_grid_cost(game->first, cell) || tile_at(game->first, cell) == tile ||
           tile_at(game->grid, cell) != tile_at(game->first, cell)) {
        cell = any_cell(game);
    }
    game->edited[game->edits_made++ % STANDING_EDITS] = cell;
    insist_ok(tw_grid_set(game->grid, cell, tile));
}

static void move_unit(colony *game, unit *each) {
    tw_path_query query = {TW_SIZED(tw_path_query), .to = each->goal,
                           .agent_type = each->agent_type};
    tw_heading heading;
    tw_follow_queued(&each->follower, game->queue, &query, 0, each->x, each->y, &heading);
    double step = heading.distance < SPEED ? heading.distance : SPEED;
    each->x += heading.x * step;
    each->y += heading.y * step;
    game->busy_frames += each->is_busy;
    game->idle_frames += each->is_busy && step == 0;
    if (step > 0 && !each->has_set_out) {
        each->has_set_out = true;
        game->last_setting_out = game->frame;
    }
    if (heading.has_arrived && each->is_busy) {
        insist(fabs(each->x - each->goal.x) + fabs(each->y - each->goal.y) < 0.01,
               "a false arrival");
        each->is_busy = false;
        game->arrivals++;
        if (game->frame < FRAMES_OF_ORDERS) {
            give_order(game, each);
        }
    }
    insist(!each->is_hopeless || step == 0, "a unit walks to a goal that it cannot reach");
}

// Lowers each frame's time to this play's, if that is less. Every play is the same.
static void play(colony *game, uint64_t budget, double *seconds) {
    for (; game->arrivals < game->orders; game->frame++) {
        insist(game->frame < MOST_FRAMES, "a reachable goal was not reached");
        uint64_t spent;
        double start = seconds_now();
        for (int edit = 0; edit < EDITS_A_FRAME; edit++) {
            edit_map(game);
        }
        for (unit *each = game->units; each < game->units + UNITS; each++) {
            move_unit(game, each);
        }
        insist_ok(tw_path_queue_run(game->queue, budget, &spent));
        double taken = seconds_now() - start;
        double *best = &seconds[game->frame];
        *best = *best > 0 && *best < taken ? *best : taken;
        insist(spent <= budget, "a frame went over its budget");
        game->nodes += spent;
    }
    tw_path_queue_destroy(game->queue);
    tw_grid_destroy(game->first);
    tw_grid_destroy(game->grid);
}

typedef struct peer_work {
    peer *searches;
    const tw_scenario *queries;
} peer_work;

static void run_peer(void *context) {
    const peer_work *work = context;
    for (size_t at = 0; at < PEER_QUERIES; at++) {
        size_t number = at * tw_scenario_count(work->queries) / PEER_QUERIES;
        tw_scenario_query query = tw_scenario_at(work->queries, number);
        peer_find_path(work->searches, query.from, query.to);
    }
}

static double seconds_a_peer_query(const tw_level *level) {
    size_t length;
    char *text = read_shared_file("maps/weighted/colony.txt.scen", &length);
    tw_scenario *queries;
    insist_ok(tw_scenario_read(text, length, NULL, NULL, &queries, NULL));
    tw_grid *grid = grid_of_level(level, 0);
    peer_work work = {peer_create(grid, 8), queries};
    double seconds = seconds_for(run_peer, &work) / PEER_QUERIES;
    peer_destroy(work.searches);
    tw_grid_destroy(grid);
    tw_scenario_destroy(queries);
    free(text);
    return seconds;
}

static int compare_seconds(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int count, char **words) {
    require_shared_data();
    uint64_t budget = count > 1 ? strtoull(words[1], NULL, 10) : USUAL_BUDGET;
    size_t length;
    char *text = read_shared_file("maps/weighted/colony.txt", &length);
    tw_level *level;
    insist_ok(tw_level_read(text, length, NULL, &level, NULL));
    colony *game = allocate_or_exit(1, sizeof *game);
    double *seconds = allocate_or_exit(MOST_FRAMES, sizeof *seconds);
    for (int number = 0; number < PLAYS; number++) {
        found_colony(game, level);
        play(game, budget, seconds);
    }
    double first = seconds[0];
    qsort(seconds, game->frame, sizeof *seconds, compare_seconds);
    double median = seconds[game->frame / 2];
    double worst = seconds[game->frame - 1];
    double peer_query = seconds_a_peer_query(level);
    printf("%d followers, %d edits a frame, a budget of %llu nodes (%llu used on average)\n", UNITS,
           EDITS_A_FRAME, (unsigned long long)budget,
           (unsigned long long)(game->nodes / game->frame));
    printf("reachable goals reached  %u of %u, in %u frames\n", (unsigned)game->arrivals,
           (unsigned)game->orders, (unsigned)game->frame);
    printf("the last unit sets out   in frame %u\n", (unsigned)game->last_setting_out);
    printf("units stand and wait     %.1f%% of the time\n",
           100.0 * (double)game->idle_frames / (double)game->busy_frames);
    printf("one libtcod query        %.3f ms\n", 1e3 * peer_query);
    printf("median frame             %.3f ms, %.2f times that query\n", 1e3 * median,
           median / peer_query);
    printf("first frame              %.3f ms\n", 1e3 * first);
    printf("worst frame              %.3f ms, %.2f times the median\n", 1e3 * worst,
           worst / median);
    free(seconds);
    free(game);
    tw_level_destroy(level);
    free(text);
    return 0;
}
