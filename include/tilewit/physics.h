// How a side-view body moves, told by the game's own code. Nothing else is assumed about it.
//
//     tw_physics physics = {TW_SIZED(tw_physics), .state_size = sizeof(hero), .context = &world,
//                           .place = place_hero, .step = step_hero, .locate = locate_hero};
//
// For a ready-made body see body.h, and to find ways with either, platform.h.
#ifndef TILEWIT_PHYSICS_H
#define TILEWIT_PHYSICS_H

#include <tilewit/base.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TW_MAX_STATE_SIZE 1024

// The buttons held during one tick.
enum {
    TW_PRESS_LEFT = 1 << 0,
    TW_PRESS_RIGHT = 1 << 1,
    TW_PRESS_UP = 1 << 2,
    TW_PRESS_DOWN = 1 << 3,
    TW_PRESS_JUMP = 1 << 4,
};

typedef enum tw_footing {
    TW_IN_AIR,
    TW_ON_GROUND, // under water too
    TW_ON_LADDER,
    TW_IN_WATER,
    TW_PERISHED, // on spikes, say; a body well below the level counts as this by itself
} tw_footing;

typedef struct tw_pose {
    // In cells, so the middle of cell 0,0 is 0.5,0.5. It is the middle of the body or, for one
    // taller than a cell, of its lowest cell's worth.
    float x, y;
    tw_footing footing;
} tw_pose;

// The functions must change nothing but the state, and give the same result every time.
typedef struct tw_physics {
    uint32_t size;
    uint32_t state_size;       // of a block that can be copied with memcpy
    uint32_t ticks_per_second; // from 10 to 1,000; 30 by default
    uint32_t lookaround;       // how many cells beyond the body a step may read; 2 by default
    float width, height;       // in cells; 1 by default
    void *context;
    // Puts a body, still, on the bottom edge of a cell. False if it does not fit there.
    bool (*place)(void *context, tw_cell cell, void *state);
    void (*step)(void *context, void *state, uint32_t buttons);
    void (*locate)(void *context, const void *state, tw_pose *pose);
} tw_physics;

// The cell that holds the point of a pose.
tw_cell tw_pose_cell(tw_pose pose);

#ifdef __cplusplus
}
#endif
#endif
