// The ready-made body's numbers, in its units and ticks.
#ifndef TILEWIT_MOVE_PLATFORM_BODY_H
#define TILEWIT_MOVE_PLATFORM_BODY_H

#include <tilewit/body.h>

struct tw_body {
    tw_tiles tiles;
    int32_t half_width, height;
    int32_t middle; // how far its pose is above its feet
    int32_t run, acceleration, air_acceleration;
    int32_t gravity, fastest_fall;
    int32_t jump, ladder_jump, cut_jump; // upward speeds
    int32_t swim, sink;
    tw_body_options options;
    tw_physics physics;
    tw_allocator allocator;
};

#endif
