#include "scene.h"

#include <tilewit/belief.h>

enum {
    PLANE_WALL,
    PLANE_CRATE,
    PLANE_SELF,
    PLANE_SEEKER,
    PLANE_HIDER,
    PLANE_FOUND,
    PLANE_VIEW,
    PLANE_HEARD,
    PLANE_TIME,
};

static const char *const plane_names[] = {"wall",  "crate", "self",  "seeker", "hider",
                                          "found", "view",  "heard", "time",   NULL};

static void measure(const void *made, int32_t *width, int32_t *height) {
    const seek_rules *rules = made;
    *width = rules->width;
    *height = rules->height;
}

// The nearest footsteps that a seeker heard, as one more than their distance; 0 for silence.
static int32_t nearest_heard(const seek_rules *rules, const seek_state *seen, uint32_t seeker) {
    int32_t nearest = 0;
    for (uint32_t hider = 0; hider < rules->hider_count; hider++) {
        int32_t heard = seen->heard[hider][seeker] - TW_SILENCE;
        nearest = heard > 0 && (nearest == 0 || heard < nearest) ? heard : nearest;
    }
    return nearest;
}

static void encode(const void *made, const void *observation, tw_planes planes) {
    const seek_rules *rules = made;
    const seek_state *seen = observation;
    for (tw_cell cell = {0, 0}; cell.y < rules->height; cell.y++) {
        for (cell.x = 0; cell.x < rules->width; cell.x++) {
            bool is_wall = tw_grid_cost(rules->grid, cell) == 0;
            tw_planes_set(planes, PLANE_WALL, cell, is_wall);
            tw_planes_set(planes, PLANE_VIEW, cell, !is_wall && seek_is_watched(rules, seen, cell));
        }
    }
    for (uint32_t index = 0; index < rules->obstacle_count; index++) {
        tw_planes_set(planes, PLANE_CRATE, seen->obstacles[index], 1);
    }
    for (uint32_t seeker = 0; seeker < rules->seeker_count; seeker++) {
        tw_planes_set(planes, PLANE_SEEKER, seen->seekers[seeker], 1);
        tw_planes_set(planes, PLANE_HEARD, seen->seekers[seeker],
                      nearest_heard(rules, seen, seeker));
    }
    for (uint32_t hider = 0; hider < rules->hider_count; hider++) {
        tw_planes_set(planes, seek_is_found(seen, hider) ? PLANE_FOUND : PLANE_HIDER,
                      seen->hiders[hider], 1);
    }
    tw_cell self = seek_own_cell(rules, seen);
    tw_planes_set(planes, PLANE_SELF, self, 1);
    tw_planes_set(planes, PLANE_TIME, self, (int64_t)UINT8_MAX * seen->turn / rules->turn_limit);
}

const tw_encoding seek_encoding = {plane_names, measure, encode};
