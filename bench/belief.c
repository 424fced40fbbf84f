// A belief step (a wanderer moves, then a guard looks) on 512 by 512 maps, against a plain loop
// that does the same arithmetic a cell at a time.
#include "support/measure.h"

enum {
    SIDE = 512,
    ROW = SIDE + 2, // the plain loop's tables have a border
    LANES = 16,
    RADIUS = 8,
    CHECKED_STEPS = 30,
};

typedef struct tracking {
    tw_grid *grid;
    tw_eye guard;
    tw_belief *belief;
    uint8_t open[ROW * ROW], choices[ROW * ROW];
    float weights[ROW * ROW], shares[ROW * ROW];
    double total;
} tracking;

static size_t plain_index(int32_t x, int32_t y) {
    return (size_t)(y + 1) * ROW + (size_t)x + 1;
}

static void step_with_tilewit(void *context) {
    tracking *job = context;
    insist_ok(tw_belief_spread(job->belief, NULL, 0));
    insist_ok(tw_belief_look(job->belief, &job->guard, 1));
}

// To give the same bits, it adds each row up in the library's order.
static void step_plainly(void *context) {
    tracking *job = context;
    for (size_t at = 0; at < COUNT_OF(job->weights); at++) {
        if (job->open[at]) {
            job->shares[at] = job->weights[at] / (float)job->choices[at];
        }
    }
    job->total = 0;
    for (int32_t y = 0; y < SIDE; y++) {
        float sums[LANES] = {0};
        for (int32_t x = 0; x < SIDE; x++) {
            size_t at = plain_index(x, y);
            const float *shares = job->shares;
            if (job->open[at]) {
                float weight = shares[at] + shares[at - ROW] + shares[at - 1] + shares[at + 1] +
                               shares[at + ROW];
                job->weights[at] = weight > 0 ? weight + 1e-28F : 0;
                sums[x % LANES] += job->weights[at];
            }
        }
        for (size_t half = LANES / 2; half > 0; half /= 2) {
            for (size_t lane = 0; lane < half; lane++) {
                sums[lane] += sums[lane + half];
            }
        }
        job->total += sums[0];
    }
    tw_cell seen[(2 * RADIUS + 1) * (2 * RADIUS + 1)];
    uint32_t count = 0;
    insist_ok(tw_list_visible(job->grid, &job->guard, seen, COUNT_OF(seen), &count));
    for (size_t index = 0; index < count; index++) {
        float *weight = &job->weights[plain_index(seen[index].x, seen[index].y)];
        job->total -= *weight;
        *weight = 0;
    }
}

static void begin(tracking *job, tw_vectors vectors) {
    tw_belief_options options = {TW_SIZED(tw_belief_options), .moves = 4, .vectors = vectors};
    insist_ok(tw_belief_create(job->grid, &options, NULL, &job->belief));
    for (int32_t index = 0; index < SIDE * SIDE; index++) {
        tw_cell cell = {index % SIDE, index / SIDE};
        size_t at = plain_index(cell.x, cell.y);
        job->open[at] = tw_grid_cost(job->grid, cell) > 0;
        job->weights[at] = job->open[at];
        job->guard.at = job->open[at] && index < SIDE * SIDE / 2 ? cell : job->guard.at;
    }
    for (size_t at = ROW; at + ROW < COUNT_OF(job->open); at++) {
        job->choices[at] = (uint8_t)(1 + job->open[at - ROW] + job->open[at - 1] +
                                     job->open[at + 1] + job->open[at + ROW]);
    }
}

static void check_same_bits(tracking *job) {
    for (int step = 0; step < CHECKED_STEPS; step++) {
        step_with_tilewit(job);
        step_plainly(job);
    }
    for (int32_t index = 0; index < SIDE * SIDE; index++) {
        tw_cell cell = {index % SIDE, index / SIDE};
        insist(tw_belief_chance(job->belief, cell) ==
                   job->weights[plain_index(cell.x, cell.y)] / job->total,
               "the same bits as the plain loop");
    }
}

static void measure(const char *name) {
    static const char *const paths[] = {"", "portable", "AVX2", "AVX-512"};
    tw_level *level = read_real_map(name);
    tracking *job = allocate_or_exit(1, sizeof *job);
    insist(tw_level_tiles(level)->width == SIDE && tw_level_tiles(level)->height == SIDE,
           "the map's size");
    insist_ok(tw_grid_create(tw_level_tiles(level), NULL, &job->grid));
    job->guard = (tw_eye){TW_SIZED(tw_eye), .radius = RADIUS};
    for (tw_vectors vectors = TW_VECTORS_PORTABLE;
         vectors < COUNT_OF(paths) && vectors <= tw_best_vectors(); vectors++) {
        begin(job, vectors);
        check_same_bits(job);
        double own = seconds_for(step_with_tilewit, job) * 1e6;
        double plain = seconds_for(step_plainly, job) * 1e6;
        printf("%-16s %-9s %8.0f %8.0f %6.1f\n", name, paths[vectors], own, plain, plain / own);
        tw_belief_destroy(job->belief);
    }
    tw_grid_destroy(job->grid);
    tw_level_destroy(level);
    free(job);
}

int main(void) {
    require_shared_data();
    printf("A belief step, in microseconds\n%-16s %-9s %8s %8s %6s\n", "map", "path", "tilewit",
           "plain", "times");
    measure("16room_000");
    measure("random512-10-0");
    measure("Aftershock");
    return 0;
}
