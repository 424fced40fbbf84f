// A query to the planner, checked and under way, and the scratch space that it works in.
#ifndef TILEWIT_DECIDE_PLANNER_JOB_H
#define TILEWIT_DECIDE_PLANNER_JOB_H

#include <tilewit/planner.h>

#include "infer/belief/belief.h"
#include "sense/sight/eye.h"

struct tw_planner {
    const tw_grid *grid;
    const twi_terrain *terrain;
    float *chances; // by cell: the hiders expected there
    // For the beam.
    struct twi_window_model *model;
    uint16_t *places; // by cell: 1 + its place in the window, or 0; all zeros between queries
    float *arena;
    size_t arena_size;
    struct twi_future *futures;
    // For greedy walks. The four arrays are by cell.
    uint8_t *reached;
    uint32_t *queue, *parents, *stamps;
    uint32_t stamp;
    struct twi_district *districts;
    size_t district_count;
    tw_allocator allocator;
};

// One motion of one kind of hider, and the beliefs' planes that follow it.
typedef struct twi_layer {
    const tw_motion *motion;
    uint32_t agent_type;
    twi_mover hider;
} twi_layer;

typedef struct twi_plan_job {
    tw_planner *planner;
    tw_plan_query query;
    twi_mover seeker;
    twi_eye eyes[TW_MAX_SEEKERS];
    twi_layer layers[TW_MAX_MOTIONS];
    uint32_t layer_count;
    // The answer. Turn 0 is the start.
    tw_cell walks[TW_MAX_SEEKERS][TW_MAX_HORIZON + 1];
    uint32_t length;
    double found;
    uint64_t expanded;
} twi_plan_job;

// Checks a query, and fills in a job that has only its planner.
tw_status twi_read_plan_query(twi_plan_job *job, const tw_plan_query *given);

// The number of a belief's motion among the job's layers, or `layer_count` if it has none yet.
uint32_t twi_layer_of(const twi_plan_job *job, const tw_belief *belief, uint32_t motion);

#endif
