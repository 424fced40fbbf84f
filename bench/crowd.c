// Crowds with random starts and goals on open ground that is edited, and on real maps. There,
// every step is checked for collisions.
#include "support/measure.h"

enum {
    MOST_STEPS = 20000,
    PLAIN_SIDE = 512,
    EDIT_STEPS = 100,
    FIRST_SEED = 101,
    STAIRS_A_FLOOR = 16,
    MOST_EXITS = 8 + 2 * STAIRS_A_FLOOR,
};

typedef struct trial {
    const char *map;
    uint32_t agents, seeds;
    tw_layout layout;
    int32_t floors; // copies of the map, with stairs from each to the next
} trial;

typedef struct tally {
    double sending, stepping, slowest;
    uint64_t steps;
    uint32_t most_steps, unarrived;
    size_t live_bytes, peak_bytes;
} tally;

static void *allocate_counted(void *context, size_t bytes) {
    tally *sum = context;
    sum->live_bytes += bytes;
    sum->peak_bytes = sum->live_bytes > sum->peak_bytes ? sum->live_bytes : sum->peak_bytes;
    return malloc(bytes);
}

static void release_counted(void *context, void *block, size_t bytes) {
    ((tally *)context)->live_bytes -= bytes;
    free(block);
}

// Distinct cells of the region that holds `inside`.
static tw_cell *draw_cells(const tw_grid *grid, tw_cell inside, tw_random *random, uint32_t count) {
    const tw_tiles *tiles = tw_grid_tiles(grid);
    bool *is_taken = allocate_or_exit((size_t)tiles->width * (size_t)tiles->height, 1);
    tw_cell *cells = allocate_or_exit(count, sizeof *cells);
    for (uint32_t i = 0; i < count;) {
        tw_cell cell = {(int32_t)tw_random_below(random, (uint32_t)tiles->width),
                        (int32_t)tw_random_below(random, (uint32_t)tiles->height)};
        bool *taken = &is_taken[cell.y * tiles->width + cell.x];
        if (!*taken && tw_grid_region(grid, cell) == tw_grid_region(grid, inside)) {
            *taken = true;
            cells[i++] = cell;
        }
    }
    free(is_taken);
    return cells;
}

static tw_grid *grid_of_trial(const trial *each, const tw_level *level, tw_cell inside) {
    tw_tiles tiles = *tw_level_tiles(level);
    tw_topology topology = {TW_SIZED(tw_topology), .layout = each->layout,
                            .floor_height = tiles.height};
    int32_t area = tiles.width * tiles.height;
    uint8_t *ids = allocate_or_exit((size_t)area, (size_t)each->floors);
    for (int32_t index = 0; index < area * each->floors; index++) {
        tw_cell cell = {index % tiles.width, index % area / tiles.width};
        ids[index] = (uint8_t)tw_tiles_id(&tiles, cell);
    }
    tiles = (tw_tiles){
        TW_SIZED(tw_tiles), .width = tiles.width,       .height = tiles.height * each->floors,
        .ids = ids,         .meanings = tiles.meanings, .meaning_count = tiles.meaning_count};
    tw_grid *grid = NULL;
    insist_ok(tw_grid_create_with(&tiles, &topology, NULL, &grid, NULL));
    free(ids);
    tw_random random = tw_random_seeded(FIRST_SEED, 1);
    uint32_t link_count = STAIRS_A_FLOOR * (uint32_t)(each->floors - 1);
    tw_cell *ends = draw_cells(grid, inside, &random, link_count + 1);
    for (uint32_t i = 0; i < link_count; i++) {
        tw_cell top = {ends[i].x,
                       ends[i].y + (int32_t)(i / STAIRS_A_FLOOR) * topology.floor_height};
        tw_grid_link stairs = {.from = top, .to = {top.x, top.y + topology.floor_height}};
        insist_ok(tw_grid_add_link(grid, &stairs, NULL));
    }
    free(ends);
    return grid;
}

// Every cell and link here costs 1, and a diagonal more.
static bool is_legal_move(const tw_grid *grid, tw_cell from, tw_cell to) {
    tw_step steps[MOST_EXITS];
    bool is_legal = tw_same_cell(from, to);
    for (uint32_t i = is_legal ? 0 : tw_grid_steps(grid, 0, from, steps, MOST_EXITS); i-- > 0;) {
        is_legal |= tw_same_cell(steps[i].to, to) && steps[i].cost == 1;
    }
    return is_legal;
}

static void check_step(const tw_grid *grid, const tw_crowd *crowd, tw_cell *was, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        tw_cell now = tw_crowd_cell(crowd, i);
        uint32_t follower = tw_crowd_member_at(crowd, was[i]);
        insist(is_legal_move(grid, was[i], now), "an illegal step");
        insist(tw_crowd_member_at(crowd, now) == i, "two agents on a cell");
        insist(follower == TW_NO_MEMBER || follower == i || !tw_same_cell(was[follower], now),
               "a swap");
    }
    for (uint32_t i = 0; i < count; i++) {
        was[i] = tw_crowd_cell(crowd, i);
    }
}

static void run_crowd(const tw_grid *grid, tw_cell inside, uint32_t count, uint64_t seed,
                      tally *sum) {
    tw_random random = tw_random_seeded(seed, 0);
    tw_cell *cells = draw_cells(grid, inside, &random, count);
    tw_cell *goals = draw_cells(grid, inside, &random, count);
    tw_crowd *crowd = NULL;
    tw_crowd_options options = {TW_SIZED(tw_crowd_options), .capacity = count, .seed = seed};
    tw_allocator counted = {allocate_counted, release_counted, sum};
    insist_ok(tw_crowd_create(grid, &options, &counted, &crowd));
    double started = seconds_now();
    for (uint32_t i = 0, member = 0; i < count; i++) {
        insist_ok(tw_crowd_add(crowd, cells[i], &member));
        insist_ok(tw_crowd_send(crowd, member, goals[i]));
    }
    sum->sending += seconds_now() - started;
    uint32_t steps = 0;
    for (; steps < MOST_STEPS && tw_crowd_count(crowd, TW_MEMBER_WALKING) > 0; steps++) {
        started = seconds_now();
        insist_ok(tw_crowd_step(crowd));
        double taken = seconds_now() - started;
        sum->stepping += taken;
        sum->slowest = taken > sum->slowest ? taken : sum->slowest;
        check_step(grid, crowd, cells, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        sum->unarrived += !tw_same_cell(cells[i], goals[i]);
    }
    sum->steps += steps;
    sum->most_steps = steps > sum->most_steps ? steps : sum->most_steps;
    tw_crowd_destroy(crowd);
    free(cells);
    free(goals);
}

// Open ground, with one cell of swamp if asked.
static tw_grid *make_plain(bool has_swamp) {
    static const tw_tile meanings[] = {{.cost = 1}, {.flags = TW_WALL}, {.cost = 5}};
    uint8_t *ids = allocate_or_exit(PLAIN_SIDE, PLAIN_SIDE);
    ids[PLAIN_SIDE + 1] = has_swamp ? 2 : 0;
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = PLAIN_SIDE,  .height = PLAIN_SIDE,
                      .ids = ids,         .meanings = meanings, .meaning_count = 3};
    tw_grid *grid = NULL;
    insist_ok(tw_grid_create_with(&tiles, NULL, NULL, &grid, NULL));
    free(ids);
    return grid;
}

typedef struct edit_trial {
    bool has_swamp;
    uint32_t agents, goals;
    uint32_t edited_steps, edits; // walls are built in so many of the first steps, so many in each
} edit_trial;

static void run_through_edits(const edit_trial *each) {
    tw_grid *grid = make_plain(each->has_swamp);
    tw_random random = tw_random_seeded(FIRST_SEED, 0);
    tw_cell *cells = draw_cells(grid, (tw_cell){0, 0}, &random, each->agents);
    tw_cell *goals = draw_cells(grid, (tw_cell){0, 0}, &random, each->goals);
    tw_cell *walls = draw_cells(grid, (tw_cell){0, 0}, &random, EDIT_STEPS * each->edits);
    tally sum = {0};
    tw_allocator counted = {allocate_counted, release_counted, &sum};
    tw_crowd *crowd = NULL;
    insist_ok(tw_crowd_create(grid, NULL, &counted, &crowd));
    double started = seconds_now();
    for (uint32_t i = 0, member = 0; i < each->agents; i++) {
        insist_ok(tw_crowd_add(crowd, cells[i], &member));
        insist_ok(tw_crowd_send(crowd, member, goals[i % each->goals]));
    }
    sum.sending = seconds_now() - started;
    for (uint32_t step = 0; step < EDIT_STEPS; step++) {
        for (uint32_t i = 0; step < each->edited_steps && i < each->edits; i++) {
            insist_ok(tw_grid_set(grid, walls[step * each->edits + i], 1));
        }
        started = seconds_now();
        insist_ok(tw_crowd_step(crowd));
        double taken = seconds_now() - started;
        sum.stepping += taken;
        sum.slowest = taken > sum.slowest ? taken : sum.slowest;
    }
    printf("%-6s %6u %6u %6u %10.1f %9.3f %10.3f %7.1f\n", each->has_swamp ? "yes" : "no",
           each->agents, each->goals, each->edited_steps * each->edits, sum.sending * 1e3,
           sum.stepping * 1e3 / EDIT_STEPS, sum.slowest * 1e3, (double)sum.peak_bytes / 1e6);
    fflush(stdout);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
    free(cells);
    free(goals);
    free(walls);
}

static void run_edit_trials(void) {
    static const edit_trial trials[] = {
        {true, 100, 100, 1, 1},           {true, 100, 100, EDIT_STEPS, 10},
        {false, 1000, 1000, 1, 1},        {true, 1000, 1000, EDIT_STEPS, 10},
        {true, 1000, 10, EDIT_STEPS, 10},
    };
    printf("%d steps on open ground, %d a side\n", EDIT_STEPS, PLAIN_SIDE);
    printf("%-6s %6s %6s %6s %10s %9s %10s %7s\n", "swamp", "agents", "goals", "edits",
           "ms to send", "ms a step", "slowest ms", "MB");
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        run_through_edits(&trials[i]);
    }
    printf("\n");
}

// An argument limits the seeds of each trial, for a short run.
int main(int count, char **arguments) {
    uint32_t most_seeds = count > 1 ? (uint32_t)strtoul(arguments[1], NULL, 10) : 0;
    static const trial trials[] = {
        {"den312d", 500, 50, TW_LAYOUT_SQUARE, 1},     {"den312d", 1000, 10, TW_LAYOUT_SQUARE, 1},
        {"den312d", 1000, 10, TW_LAYOUT_HEX_ODD_R, 1}, {"den312d", 1000, 10, TW_LAYOUT_SQUARE, 3},
        {"brc202d", 1000, 10, TW_LAYOUT_SQUARE, 1},    {"brc202d", 10000, 2, TW_LAYOUT_SQUARE, 1},
    };
    run_edit_trials();
    require_shared_data();
    printf("%-8s %-9s %6s %6s %5s %9s %10s %10s %9s %10s %9s %7s\n", "map", "layout", "floors",
           "agents", "seeds", "unarrived", "mean steps", "most steps", "ms a step", "slowest ms",
           "ms a goal", "MB");
    for (const trial *each = trials; each < trials + COUNT_OF(trials); each++) {
        tw_level *level = read_real_map(each->map);
        tw_scenario *queries = read_real_queries(each->map);
        tw_cell inside = tw_scenario_at(queries, 0).from;
        tw_grid *grid = grid_of_trial(each, level, inside);
        tally sum = {0};
        uint32_t seeds = most_seeds && most_seeds < each->seeds ? most_seeds : each->seeds;
        for (uint32_t i = 0; i < seeds; i++) {
            run_crowd(grid, inside, each->agents, FIRST_SEED + i, &sum);
        }
        printf("%-8s %-9s %6d %6u %5u %9u %10.0f %10u %9.3f %10.3f %9.3f %7.1f\n", each->map,
               tw_layout_name(each->layout), each->floors, each->agents, seeds, sum.unarrived,
               (double)sum.steps / seeds, sum.most_steps, sum.stepping * 1e3 / (double)sum.steps,
               sum.slowest * 1e3, sum.sending * 1e3 / seeds / each->agents,
               (double)sum.peak_bytes / 1e6);
        fflush(stdout);
        tw_grid_destroy(grid);
        tw_scenario_destroy(queries);
        tw_level_destroy(level);
    }
    return 0;
}
