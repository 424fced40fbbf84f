#include "support/measure.h"

#include <math.h>
#include <sys/stat.h>
#include <time.h>

const char *const real_map_names[REAL_MAP_COUNT] = {
    "arena",    "den312d",      "lak303d",    "brc202d",      "AR0011SR",      "Aftershock",
    "icecrown", "Berlin_0_256", "16room_000", "maze512-32-0", "random512-10-0"};

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double seconds_for(void (*work)(void *context), void *context) {
    double best = INFINITY;
    double spent = 0;
    for (int timing = 0; timing < 5 && spent < 1; timing++) {
        double start = seconds_now();
        double elapsed = 0;
        int calls = 0;
        for (int batch = 1; elapsed < 0.005; batch *= 2) {
            for (int call = 0; call < batch; call++) {
                work(context);
            }
            calls += batch;
            elapsed = seconds_now() - start;
        }
        best = fmin(best, elapsed / calls);
        spent += elapsed;
    }
    return best;
}

void insist(bool holds, const char *what) {
    if (!holds) {
        (void)fprintf(stderr, "The benchmark failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

void insist_ok(tw_status status) {
    insist(status == TW_OK, tw_status_text(status));
}

void *allocate_or_exit(size_t count, size_t item_size) {
    void *block = calloc(count + 1, item_size);
    insist_ok(block ? TW_OK : TW_NO_MEMORY);
    return block;
}

void require_shared_data(void) {
    struct stat folder;
    if (stat(SHARED_DIR "/maps", &folder) != 0) {
        puts("Skipped: this benchmark needs the data in ../shared.");
        exit(EXIT_SUCCESS);
    }
}

char *read_shared_file(const char *path, size_t *length) {
    char whole_path[4096];
    (void)snprintf(whole_path, sizeof whole_path, "%s/%s", SHARED_DIR, path);
    FILE *file = fopen(whole_path, "rb");
    struct stat facts = {0};
    insist(file && fstat(fileno(file), &facts) == 0, whole_path);
    char *text = allocate_or_exit((size_t)facts.st_size + 1, 1);
    *length = fread(text, 1, (size_t)facts.st_size, file);
    (void)fclose(file);
    return text;
}

static char *read_map_file(const char *name, const char *ending, size_t *length) {
    char path[256];
    (void)snprintf(path, sizeof path, "maps/%s%s", name, ending);
    return read_shared_file(path, length);
}

tw_level *read_real_map(const char *name) {
    size_t length;
    char *text = read_map_file(name, ".map", &length);
    tw_level *level;
    insist_ok(tw_level_read(text, length, NULL, &level, NULL));
    free(text);
    return level;
}

tw_scenario *read_real_queries(const char *name) {
    size_t length;
    char *text = read_map_file(name, ".map.scen", &length);
    tw_scenario *scenario;
    insist_ok(tw_scenario_read(text, length, NULL, NULL, &scenario, NULL));
    free(text);
    return scenario;
}

tw_grid *grid_of_level(const tw_level *level, int32_t patch_side) {
    tw_grid *grid;
    const tw_tiles *tiles = tw_level_tiles(level);
    insist_ok(tw_grid_create(tiles, NULL, &grid));
    for (int32_t index = 0; patch_side > 0 && index < tiles->width * tiles->height; index++) {
        tw_cell cell = {index % tiles->width, index / tiles->width};
        tw_random random =
            tw_random_seeded((uint64_t)cell.x / patch_side, (uint64_t)cell.y / patch_side);
        if (tw_grid_cost(grid, cell) > 0) {
            insist_ok(tw_grid_set(grid, cell, '1' + tw_random_below(&random, 9)));
        }
    }
    return grid;
}
