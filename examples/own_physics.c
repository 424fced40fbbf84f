// A game's own floating-point physics finds its own jumps: here, a slippery hero on the moon.
#include <math.h>
#include <stdio.h>
#include <tilewit/tilewit.h>

static const char level[] = "......................"
                            "...................###"
                            "......................"
                            "..........###........."
                            "......................"
                            "#####.................";

typedef struct hero {
    float x, y, vx, vy; // of a point, in cells and cells a tick
    bool is_on_ground;
} hero;

static bool is_solid(float x, float y) {
    return x < 0 || x >= 22 || (y >= 0 && y < 6 && level[(int)y * 22 + (int)x] == '#');
}

static void step(void *context, void *state, uint32_t buttons) {
    (void)context;
    hero *body = state;
    float push = (float)((buttons & TW_PRESS_RIGHT) != 0) - (float)((buttons & TW_PRESS_LEFT) != 0);
    body->vx = body->is_on_ground ? 0.9F * body->vx + 0.015F * push : body->vx + 0.001F * push;
    body->vy = body->is_on_ground && buttons & TW_PRESS_JUMP ? -0.19F : body->vy + 0.006F;
    body->vx = is_solid(body->x + body->vx, body->y) ? 0 : body->vx;
    bool hits = is_solid(body->x + body->vx, body->y + body->vy);
    body->is_on_ground = hits && body->vy > 0;
    body->vy = hits ? 0 : body->vy;
    body->x += body->vx;
    body->y = body->is_on_ground ? floorf(body->y) + 0.999F : body->y + body->vy;
}

static bool place(void *context, tw_cell cell, void *state) {
    (void)context;
    *(hero *)state = (hero){.x = (float)cell.x + 0.5F, .y = (float)cell.y + 0.999F};
    return true;
}

static void locate(void *context, const void *state, tw_pose *pose) {
    (void)context;
    const hero *body = state;
    *pose = (tw_pose){body->x, body->y - 0.5F, body->is_on_ground ? TW_ON_GROUND : TW_IN_AIR};
}

int main(void) {
    static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = 22,          .height = 6,
                      .ids = level,       .meanings = meanings, .meaning_count = 128};
    tw_physics physics = {TW_SIZED(tw_physics),   .state_size = sizeof(hero),
                          .ticks_per_second = 60, .place = place,
                          .step = step,           .locate = locate};
    tw_platforms *graph;
    tw_platform_search *search;
    if (tw_platforms_create(&tiles, &physics, NULL, &graph) ||
        tw_platform_search_create(graph, NULL, &search)) {
        return 1;
    }

    hero body;
    place(NULL, (tw_cell){0, 4}, &body);
    tw_platform_follower follower = {0};
    for (int tick = 0; tick < 600; tick++) {
        uint32_t buttons;
        tw_follow_platforms(search, &follower, &body, (tw_cell){20, 0}, &buttons);
        if (body.is_on_ground && buttons & TW_PRESS_JUMP) {
            printf("tick %d: jumps from x = %.2f\n", tick, body.x);
        }
        step(NULL, &body, buttons);
    }
    printf("rests at x = %.2f\n", body.x);

    tw_platform_search_destroy(search);
    tw_platforms_destroy(graph);
    return body.is_on_ground && (int)body.x == 20 ? 0 : 1;
}
