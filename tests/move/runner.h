// A body on square cells that a game moves, frame by frame, where its follower heads.
#ifndef TESTS_MOVE_RUNNER_H
#define TESTS_MOVE_RUNNER_H

#include "move/world.h"

typedef struct runner {
    tw_search *search;
    bool shares_search;   // another query comes between its frames
    tw_path_queue *queue; // if set, it plans through this, which runs with `budget`
    uint64_t budget, nodes;
    tw_path_query query;
    tw_follower follower;
    tw_heading heading;
    double x, y, speed, walked;
    bool overshoots;
    double easing; // if not 0, the share by which its velocity turns to the heading each frame
    tw_point velocity;
} runner;

tw_status run_frame(runner *body);
void run_until_arrival(runner *body, int most_frames);

// The goal paces between its cell and the one to its right, until the body is beside it.
void chase_pacing_goal(runner *body, uint32_t frames_a_pace, uint32_t most_frames);

#endif
