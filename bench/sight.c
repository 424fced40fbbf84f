// Fields of view from every open cell of a map, against libtcod's shadowcasting. libtcod has only
// squares and no fences, so it looks at the plain map in every row.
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

typedef struct sight_world {
    const char *name;
    tw_layout layout;
    uint32_t fence_count;
} sight_world;

static void add_fences(const viewing *job, uint32_t count) {
    uint32_t added = 0;
    for (size_t index = 0; added < count && index < job->eye_count; index++) {
        tw_cell cell = job->eyes[index];
        tw_fence fence = {cell, {cell.x + (index % 2 == 0), cell.y + (index % 2 == 1)}, 0};
        added += tw_grid_add_fence(job->grid, &fence, NULL) == TW_OK;
    }
}

// The eyes come in random order, so that no view resembles the one before.
static void measure(const char *name, const sight_world *world) {
    tw_level *level = read_real_map(name);
    const tw_tiles *tiles = tw_level_tiles(level);
    viewing job = {.peer = TCOD_map_new(tiles->width, tiles->height),
                   .area = (size_t)tiles->width * (size_t)tiles->height};
    tw_topology topology = {TW_SIZED(tw_topology), .layout = world->layout};
    insist_ok(tw_grid_create_with(tiles, &topology, NULL, &job.grid, NULL));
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
    add_fences(&job, world->fence_count);
    for (job.radius = 8; job.radius <= 32; job.radius *= 4) {
        double each = 1e6 / (double)job.eye_count;
        double own = seconds_for(view_with_tilewit, &job) * each;
        double peer = seconds_for(view_with_libtcod, &job) * each;
        printf("%-10s %-10s %6d %7.0f %10.2f %10.2f %6.1f\n", name, world->name, job.radius,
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
    printf("Field of view, in microseconds\n%-10s %-10s %6s %7s %10s %10s %6s\n", "map", "world",
           "radius", "cells", "tilewit", "libtcod", "times");
    static const sight_world worlds[] = {{"square", TW_LAYOUT_SQUARE, 0},
                                         {"2 fences", TW_LAYOUT_SQUARE, 2},
                                         {"200 fences", TW_LAYOUT_SQUARE, 200},
                                         {"hex", TW_LAYOUT_HEX_ODD_R, 0}};
    for (size_t index = 0; index < COUNT_OF(worlds); index++) {
        measure("den312d", &worlds[index]);
        measure("arena", &worlds[index]);
    }
    return 0;
}
