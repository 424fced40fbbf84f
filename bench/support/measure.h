// What benchmarks share: a clock, and the real maps with their queries.
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <stdio.h>
#include <stdlib.h>

#include <tilewit/tilewit.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

// The processor time of this thread, so that other programs disturb a figure less.
double seconds_now(void);

// The seconds that one call of `work` takes: the best of several timings, each long enough for
// the clock. Work that takes a second or more is timed once.
double seconds_for(void (*work)(void *context), void *context);

// Each ends the program with a message if something has failed.
void insist(bool holds, const char *what);
void insist_ok(tw_status status);
void *allocate_or_exit(size_t count, size_t item_size);

// Ends the program quietly, saying so, unless the shared data is beside the checkout.
void require_shared_data(void);

// A file under the shared data, with a NUL after it, to be freed.
char *read_shared_file(const char *path, size_t *length);

enum {
    REAL_MAP_COUNT = 11
};
extern const char *const real_map_names[REAL_MAP_COUNT];

tw_level *read_real_map(const char *name);
tw_scenario *read_real_queries(const char *name);

// Open cells cost from 1 to 9 at random: alike within each square of `patch_side`, or all 1 if that
// is 0.
tw_grid *grid_of_level(const tw_level *level, int32_t patch_side);

#endif
