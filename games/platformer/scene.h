#ifndef GAMES_PLATFORMER_SCENE_H
#define GAMES_PLATFORMER_SCENE_H

#include "state.h"

typedef enum platformer_overlay {
    PLATFORMER_OVERLAY_STATES,
    PLATFORMER_OVERLAY_SIGHT,
    PLATFORMER_OVERLAY_ROUTES,
    PLATFORMER_OVERLAY_GRAPH,
    PLATFORMER_OVERLAY_COUNT,
} platformer_overlay;

extern const tw_look platformer_looks[];
extern const tw_encoding platformer_encoding;
extern const tw_overlay platformer_overlays[PLATFORMER_OVERLAY_COUNT + 1];

void platformer_describe(const void *made, const void *observation, tw_scene *scene);

// Marks the spots near a body, and the jumps and falls that lead from its own.
void platformer_mark_graph(const platformer_rules *rules, const tw_body_state *body,
                           tw_scene *scene);

#endif
