#include "scene.h"

enum {
    PLANE_WALL,
    PLANE_BRICK,
    PLANE_FUSE,
    PLANE_POWER,
    PLANE_FLAME,
    PLANE_SELF,
    PLANE_PLAYER,
    PLANE_ENEMY,
    PLANE_REST,
    PLANE_HAND,
    PLANE_TIME,
};

static const char *const plane_names[] = {"wall",   "brick", "fuse", "power", "flame", "self",
                                          "player", "enemy", "rest", "hand",  "time",  NULL};

static void measure(const void *made, int32_t *width, int32_t *height) {
    const bomber_rules *rules = made;
    *width = rules->width;
    *height = rules->height;
}

static void encode(const void *made, const void *observation, tw_planes planes) {
    const bomber_rules *rules = made;
    const bomber_state *seen = observation;
    const uint8_t *tiles = bomber_tiles(rules, seen);
    for (size_t index = 0, cells = rules->cell_count; index < cells; index++) {
        planes.values[PLANE_WALL * cells + index] = tiles[index] == BOMBER_TILE_WALL;
        planes.values[PLANE_BRICK * cells + index] = tiles[index] == BOMBER_TILE_BRICK;
    }
    for (uint32_t index = 0; seen->fire_ends > seen->tick && index < rules->cell_count; index++) {
        uint32_t ends = bomber_flame_ends(rules, seen)[index];
        if (ends > seen->tick) {
            tw_planes_set(planes, PLANE_FLAME, bomber_cell(rules, index), ends - seen->tick);
        }
    }
    for (uint32_t i = 0; i < seen->bomb_count; i++) {
        tw_bomb bomb = bomber_bombs(rules, seen)[i];
        tw_planes_set(planes, PLANE_FUSE, bomb.cell, bomb.fuse);
        tw_planes_set(planes, PLANE_POWER, bomb.cell, bomb.power);
    }
    for (uint32_t seat = 0; seat <= rules->enemy_count; seat++) {
        bomber_actor actor = seen->actors[seat];
        if (actor.is_alive) {
            tw_planes_set(planes, seat == BOMBER_PLAYER ? PLANE_PLAYER : PLANE_ENEMY, actor.cell,
                          1);
            tw_planes_set(planes, PLANE_REST, actor.cell, actor.rest);
        }
    }
    bomber_actor self = seen->actors[seen->seat];
    tw_planes_set(planes, PLANE_SELF, self.cell, 1);
    tw_planes_set(planes, PLANE_REST, self.cell, self.rest);
    tw_planes_set(planes, PLANE_HAND, self.cell, seen->hand);
    tw_planes_set(planes, PLANE_TIME, self.cell,
                  (int64_t)UINT8_MAX * seen->tick / rules->time_limit);
}

const tw_encoding bomber_encoding = {plane_names, measure, encode};
