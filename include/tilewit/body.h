// A ready-made side-view body, in fixed point, so that it moves alike on every machine.
//
//     tw_body_create(&tiles, &(tw_body_options){TW_SIZED(tw_body_options), .jump_height = 4.2F},
//                    NULL, &body);
//     tw_body_state hero;
//     tw_body_place(body, start, &hero);
//     tw_body_step(body, &hero, TW_PRESS_RIGHT | TW_PRESS_JUMP);
//
// A jump is cut short when its button is let go. Down drops through a one-way platform, unless it
// is in the bottom row. Up or down takes hold of a ladder, except while rising. The level's sides
// are walls, and so is the sky above a wall in the top row. Below the level the body perishes.
#ifndef TILEWIT_BODY_H
#define TILEWIT_BODY_H

#include <tilewit/physics.h>
#include <tilewit/tiles.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TW_BODY_UNIT 4096 // a cell, in the units of tw_body_state
#define TW_NONE (-1)      // for an option that is to be zero, since zero means the default

// The rules of movement on one level. Any number of states and threads may share it.
typedef struct tw_body tw_body;

// In cells and seconds, each with its default and its bounds.
typedef struct tw_body_options {
    uint32_t size;
    uint32_t ticks_per_second; // 30; from 10 to 240
    float width, height;       // 0.75 by 0.8125; from 0.125 to 8
    float speed;               // 5.625, running or climbing; from 0.5 to 60
    float gravity;             // 56.25; from 5 to 500
    float jump_height;         // 3.125; up to 32, or TW_NONE
    float air_control;         // 1, the share of its acceleration left in the air; or TW_NONE
} tw_body_options;

typedef struct tw_body_state {
    int32_t x, y;   // the middle of its feet
    int32_t vx, vy; // in a tick. To knock it back, set these, and TW_IN_AIR
    tw_footing footing;
} tw_body_state;

// The tiles are not copied: they must outlive the body, which sees every change to them.
// `options` may be NULL. One out of bounds is TW_BAD_ARGUMENT.
tw_status tw_body_create(const tw_tiles *tiles, const tw_body_options *options,
                         const tw_allocator *allocator, tw_body **body);
void tw_body_destroy(tw_body *body);

// Its options, with every default filled in.
const tw_body_options *tw_body_settings(const tw_body *body);

// Its way to be placed, to step and to be located, as a platform graph takes them. It lasts as long
// as the body.
const tw_physics *tw_body_physics(const tw_body *body);

// Puts a body, still, on the bottom edge of a cell. False if it does not fit there.
bool tw_body_place(const tw_body *body, tw_cell cell, tw_body_state *state);

// Moves it on by one tick, with these TW_PRESS_ buttons held.
void tw_body_step(const tw_body *body, tw_body_state *state, uint32_t buttons);

// Where it is, in cells, and what it stands on.
tw_pose tw_body_pose(const tw_body *body, const tw_body_state *state);

#ifdef __cplusplus
}
#endif
#endif
