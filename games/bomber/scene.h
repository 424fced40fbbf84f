// How Bomber is drawn.
#ifndef BOMBER_SCENE_H
#define BOMBER_SCENE_H

#include "state.h"

enum {
    BOMBER_MOST_STEPS_SHOWN = 256
};

typedef enum bomber_overlay {
    BOMBER_OVERLAY_DANGER,
    BOMBER_OVERLAY_ROUTES,
    BOMBER_OVERLAY_ESCAPE,
    BOMBER_OVERLAY_PROSPECTS,
    BOMBER_OVERLAY_COUNT,
} bomber_overlay;

extern const tw_look bomber_looks[];
extern const tw_encoding bomber_encoding;
extern const tw_overlay bomber_overlays[BOMBER_OVERLAY_COUNT + 1];

void bomber_describe(const void *made, const void *observation, tw_scene *scene);

// Adds the next cell of a seat's way to a path overlay.
void bomber_mark_way(tw_scene *scene, bomber_overlay overlay, uint32_t seat, tw_cell cell);

#endif
