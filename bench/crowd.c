// Crowds with random starts and goals on real maps. Every step is checked for collisions.
#include "support/measure.h"

enum {
    MOST_STEPS = 20000,
    FIRST_SEED = 101,
};

typedef struct trial {
    const char *map;
    uint32_t agents, seeds;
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

static void check_step(const tw_grid *grid, const tw_crowd *crowd, tw_cell *was, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        tw_cell now = tw_crowd_cell(crowd, i);
        uint32_t follower = tw_crowd_member_at(crowd, was[i]);
        insist(abs(now.x - was[i].x) + abs(now.y - was[i].y) <= 1 && tw_grid_cost(grid, now),
               "an illegal step");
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

int main(void) {
    static const trial trials[] = {
        {"den312d", 500, 50}, {"den312d", 1000, 10}, {"brc202d", 1000, 10}, {"brc202d", 10000, 2}};
    require_shared_data();
    printf("%-8s %6s %5s %9s %10s %10s %9s %10s %9s %7s\n", "map", "agents", "seeds", "unarrived",
           "mean steps", "most steps", "ms a step", "slowest ms", "ms a goal", "MB");
    for (const trial *each = trials; each < trials + COUNT_OF(trials); each++) {
        tw_level *level = read_real_map(each->map);
        tw_scenario *queries = read_real_queries(each->map);
        tw_grid *grid = grid_of_level(level, false);
        tally sum = {0};
        for (uint32_t i = 0; i < each->seeds; i++) {
            run_crowd(grid, tw_scenario_at(queries, 0).from, each->agents, FIRST_SEED + i, &sum);
        }
        printf("%-8s %6u %5u %9u %10.0f %10u %9.3f %10.3f %9.3f %7.1f\n", each->map, each->agents,
               each->seeds, sum.unarrived, (double)sum.steps / each->seeds, sum.most_steps,
               sum.stepping * 1e3 / (double)sum.steps, sum.slowest * 1e3,
               sum.sending * 1e3 / each->seeds / each->agents, (double)sum.peak_bytes / 1e6);
        fflush(stdout);
        tw_grid_destroy(grid);
        tw_scenario_destroy(queries);
        tw_level_destroy(level);
    }
    return 0;
}
