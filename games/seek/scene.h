#ifndef SEEK_SCENE_H
#define SEEK_SCENE_H

#include "state.h"

// In the order in which they are drawn.
typedef enum seek_overlay {
    SEEK_OVERLAY_VIEW,
    SEEK_OVERLAY_BELIEF,
    SEEK_OVERLAY_GAIN,
    SEEK_OVERLAY_EXPOSURE,
    SEEK_OVERLAY_PLAN,
    SEEK_OVERLAY_COUNT,
} seek_overlay;

extern const tw_look seek_looks[];
extern const tw_encoding seek_encoding;
extern const tw_overlay seek_overlays[SEEK_OVERLAY_COUNT + 1];

void seek_describe(const void *made, const void *observation, tw_scene *scene);

#endif
