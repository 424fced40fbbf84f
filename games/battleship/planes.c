#include "scene.h"

enum {
    PLANE_MISS,
    PLANE_HIT,
    PLANE_SUNK,
    PLANE_OWN_SHIP,
    PLANE_OWN_MISS,
    PLANE_OWN_HIT,
    PLANE_OWN_SUNK,
};

static const char *const plane_names[] = {"miss",     "hit",     "sunk",     "own_ship",
                                          "own_miss", "own_hit", "own_sunk", NULL};

static void measure(const void *made, int32_t *width, int32_t *height) {
    const battleship_rules *rules = made;
    *width = rules->fleet.width;
    *height = rules->fleet.height;
}

// The planes from `first` on are in the order of tw_shot_result.
static void encode_shots(const battleship_side *gunner, uint32_t first, tw_planes planes) {
    for (const tw_shot *shot = gunner->shots; shot < gunner->shots + gunner->shot_count; shot++) {
        tw_planes_set(planes, first + shot->result, shot->cell,
                      shot->result == TW_SHOT_SUNK ? 1 + shot->ship : 1);
    }
}

static void encode(const void *made, const void *observation, tw_planes planes) {
    const battleship_rules *rules = made;
    const battleship_state *seen = observation;
    const battleship_side *own = &seen->sides[seen->seat];
    encode_shots(own, PLANE_MISS, planes);
    encode_shots(&seen->sides[1 - seen->seat], PLANE_OWN_MISS, planes);
    for (uint32_t ship = 0; ship < own->placed; ship++) {
        for (uint32_t along = 0; along < rules->fleet.lengths[ship]; along++) {
            tw_planes_set(planes, PLANE_OWN_SHIP, battleship_along(own->layout[ship], along),
                          1 + ship);
        }
    }
}

const tw_encoding battleship_encoding = {plane_names, measure, encode};
