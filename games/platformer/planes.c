#include "scene.h"

enum {
    PLANE_WALL,
    PLANE_PLATFORM,
    PLANE_LADDER,
    PLANE_WATER,
    PLANE_SELF,
    PLANE_PLAYER,
    PLANE_ENEMY,
    PLANE_X,
    PLANE_Y,
    PLANE_VX,
    PLANE_VY,
    PLANE_FACING,
    PLANE_RELOAD,
    PLANE_PLAYER_SHOT,
    PLANE_ENEMY_SHOT,
    PLANE_TIME,
};

static const char *const plane_names[] = {
    "wall", "platform", "ladder", "water",  "self",        "player",     "enemy", "x", "y",
    "vx",   "vy",       "facing", "reload", "player_shot", "enemy_shot", "time",  NULL};

static void measure(const void *made, int32_t *width, int32_t *height) {
    const tw_tiles *tiles = tw_level_tiles(((const platformer_rules *)made)->level);
    *width = tiles->width;
    *height = tiles->height;
}

enum {
    ZERO = 128, // of a signed number
};

static void encode_tiles(const tw_tiles *tiles, tw_planes planes) {
    static const uint16_t flags[] = {[PLANE_WALL] = TW_SOLID,
                                     [PLANE_PLATFORM] = TW_ONE_WAY,
                                     [PLANE_LADDER] = TW_LADDER,
                                     [PLANE_WATER] = TW_WATER};
    for (tw_cell cell = {0, 0}; cell.y < tiles->height; cell.y++) {
        for (cell.x = 0; cell.x < tiles->width; cell.x++) {
            uint16_t has = tw_tiles_at(tiles, cell).flags;
            for (uint32_t plane = 0; has && plane <= PLANE_WATER; plane++) {
                tw_planes_set(planes, plane, cell, (has & flags[plane]) != 0);
            }
        }
    }
}

// In 128ths of a cell, either way from ZERO.
static int64_t signed_byte(int32_t units) {
    return ZERO + units / (TW_BODY_UNIT / ZERO);
}

static tw_cell encode_fighter(const platformer_rules *rules, const platformer_state *seen,
                              uint32_t seat, tw_planes planes) {
    const platformer_fighter *fighter = &seen->fighters[seat];
    const tw_body_state *body = &fighter->body;
    tw_cell cell = platformer_cell_of(rules, body);
    if (fighter->health > 0) {
        tw_planes_set(planes, seat == PLATFORMER_PLAYER ? PLANE_PLAYER : PLANE_ENEMY, cell,
                      fighter->health);
        tw_planes_set(planes, PLANE_X, cell,
                      signed_byte(body->x - cell.x * TW_BODY_UNIT - TW_BODY_UNIT / 2));
        tw_planes_set(planes, PLANE_Y, cell, signed_byte(body->y - (cell.y + 1) * TW_BODY_UNIT));
        tw_planes_set(planes, PLANE_VX, cell, signed_byte(body->vx));
        tw_planes_set(planes, PLANE_VY, cell, signed_byte(body->vy));
        tw_planes_set(planes, PLANE_FACING, cell, fighter->facing > 0);
        tw_planes_set(planes, PLANE_RELOAD, cell, fighter->reload);
    }
    return cell;
}

static void encode(const void *made, const void *observation, tw_planes planes) {
    const platformer_rules *rules = made;
    const platformer_state *seen = observation;
    encode_tiles(tw_level_tiles(rules->level), planes);
    for (const platformer_shot *shot = seen->shots; shot < seen->shots + PLATFORMER_MOST_SHOTS;
         shot++) {
        if (shot->ticks_left > 0) {
            tw_planes_set(
                planes, shot->owner == PLATFORMER_PLAYER ? PLANE_PLAYER_SHOT : PLANE_ENEMY_SHOT,
                (tw_cell){shot->x / TW_BODY_UNIT, shot->y / TW_BODY_UNIT}, 1 + (shot->vx > 0));
        }
    }
    for (uint32_t seat = 0; seat < rules->seat_count; seat++) {
        encode_fighter(rules, seen, seat, planes);
    }
    // Again, since another may share its cell.
    tw_cell self = encode_fighter(rules, seen, seen->seat, planes);
    tw_planes_set(planes, PLANE_SELF, self, 1);
    tw_planes_set(planes, PLANE_TIME, self,
                  (int64_t)UINT8_MAX * seen->tick / rules->options[PLATFORMER_TIME_LIMIT]);
}

const tw_encoding platformer_encoding = {plane_names, measure, encode};
