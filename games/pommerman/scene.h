// How Pommerman is drawn.
#ifndef POMMERMAN_SCENE_H
#define POMMERMAN_SCENE_H

#include "../bomber/prospects.h"

typedef enum pom_overlay {
    POM_OVERLAY_DANGER,
    POM_OVERLAY_PROSPECTS,
    POM_OVERLAY_COUNT,
} pom_overlay;

extern const tw_look pom_looks[];
extern const tw_encoding pom_encoding;
extern const tw_overlay pom_overlays[POM_OVERLAY_COUNT + 1];

void pom_describe(const void *rules, const void *observation, tw_scene *scene);

#endif
