// Fields of view from every open cell of a map, against libtcod's shadowcasting.
#include <libtcod/fov.h>

#include "support/measure.h"

typedef struct viewing {
    tw_grid *grid;
    TCOD_Map *peer;
    tw_cell *eyes, *seen;
    size_t eye_count, area, seen_count;
    int32_t radius;
} viewing;

static void view_with_tilewit(void *context) {
    viewing *job = context;
    job->seen_count = 0;
    for (size_t index = 0; index < job->eye_count; index++) {
        tw_eye eye = {TW_SIZED(tw_eye), .at = job->eyes[index], .radius = job->radius};
        uint32_t count = 0;
        insist_ok(tw_list_visible(job->grid, &eye, job->seen, job->area, &count));
        job->seen_count += count;
    }
}

static void view_with_libtcod(void *context) {
    const viewing *job = context;
    for (size_t index = 0; index < job->eye_count; index++) {
        insist(TCOD_map_compute_fov(job->peer, job->eyes[index].x, job->eyes[index].y, job->radius,
                                    true, FOV_SHADOW) == TCOD_E_OK,
               "libtcod's field of view");
    }
}

// The eyes come in random order, so that no view resembles the one before.
static void measure(const char *name) {
    tw_level *level = read_real_map(name);
    const tw_tiles *tiles = tw_level_tiles(level);
    viewing job = {.peer = TCOD_map_new(tiles->width, tiles->height),
                   .area = (size_t)tiles->width * (size_t)tiles->height};
    insist_ok(tw_grid_create(tiles, NULL, &job.grid));
    job.eyes = allocate_or_exit(job.area, sizeof *job.eyes);
    job.seen = allocate_or_exit(job.area, sizeof *job.seen);
    tw_random random = tw_random_seeded(1, 0);
    for (int32_t index = 0; index < (int32_t)job.area; index++) {
        tw_cell cell = {index % tiles->width, index / tiles->width};
        bool is_open = tw_grid_cost(job.grid, cell) > 0;
        TCOD_map_set_properties(job.peer, cell.x, cell.y, is_open, is_open);
        if (is_open) {
            size_t other = tw_random_below(&random, (uint32_t)++job.eye_count);
            job.eyes[job.eye_count - 1] = job.eyes[other];
            job.eyes[other] = cell;
        }
    }
    for (job.radius = 8; job.radius <= 32; job.radius *= 4) {
        double each = 1e6 / (double)job.eye_count;
        double own = seconds_for(view_with_tilewit, &job) * each;
        double peer = seconds_for(view_with_libtcod, &job) * each;
        printf("%-10s %6d %7.0f %10.2f %10.2f %6.1f\n", name, job.radius,
               (double)job.seen_count / (double)job.eye_count, own, peer, peer / own);
    }
    free(job.eyes);
    free(job.seen);
    TCOD_map_delete(job.peer);
    tw_grid_destroy(job.grid);
    tw_level_destroy(level);
}

int main(void) {
    require_shared_data();
    printf("Field of view, in microseconds\n%-10s %6s %7s %10s %10s %6s\n", "map", "radius",
           "cells", "tilewit", "libtcod", "times");
    measure("den312d");
    measure("arena");
    return 0;
}
