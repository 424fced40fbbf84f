// A belief is a plane of weights for each motion. A cell's chance is its weights over their total.
#ifndef TILEWIT_INFER_BELIEF_BELIEF_H
#define TILEWIT_INFER_BELIEF_BELIEF_H

#include <tilewit/belief.h>

#include "core/float_lanes.h"
#include "infer/belief/motion.h"
#include "infer/belief/stencil.h"
#include "world/rect.h"

// Added to every weight that is not 0, so that rounding never rules a cell out.
#define TWI_LEAST_WEIGHT 1e-28F

// A cell's shape is its number of legal steps, and above that these bits.
enum {
    TWI_SHAPE_OPEN = 16,                              // the hider fits there
    TWI_SHAPE_STEP = 32,                              // shifted by the slot of each legal step
    TWI_SHAPE_IRREGULAR = TWI_SHAPE_STEP << TWI_HERE, // it has a link, or a step with no slot
};

// Planes have a margin all round, and each of their rows starts a set of lanes.
struct tw_belief {
    const tw_grid *grid;
    const twi_terrain *terrain;
    twi_movement movement;
    twi_mover hider; // only the part that outlasts edits is used
    twi_stencil stencil;
    tw_vectors vectors;
    uint32_t motion_count;
    tw_motion motions[TW_MAX_MOTIONS];
    int32_t stride;
    size_t plane_size;

    float *weights[TW_MAX_MOTIONS];
    twi_rect box;  // holds every weight that is not 0
    double total;  // of the weights
    double summed; // the total when it was last added up, and not just subtracted from

    // What the spread needs to know of each cell, as of some count of the grid's changes.
    uint32_t *shapes; // two rows to a row of words
    bool has_shapes;
    uint64_t edit_count;
    bool may_be_buried; // some weight may lie where the hider does not fit

    // Scratch. The marks and `lifted` are all zeros between calls.
    uint8_t *marks;
    uint32_t *marked;
    size_t marked_count;
    twi_rect marked_box;
    float *misses; // where marked as in view: the chance of being overlooked; free in a spread
    float *lifted;
    float *outflows; // three rows
    float *floats;   // the block that holds every float
    tw_allocator allocator;
};

TWI_INLINE ptrdiff_t twi_spot(const tw_belief *belief, tw_cell cell) {
    return (ptrdiff_t)(cell.y + 1) * belief->stride + TWI_FLOAT_LANES + cell.x;
}

TWI_INLINE float twi_weight_at(const tw_belief *belief, ptrdiff_t spot) {
    float weight = 0;
    for (uint32_t motion = 0; motion < belief->motion_count; motion++) {
        weight += belief->weights[motion][spot];
    }
    return weight;
}

TWI_INLINE uint32_t *twi_shape_word(const tw_belief *belief, tw_cell cell) {
    return belief->shapes + (ptrdiff_t)(cell.y / 2) * belief->stride + cell.x;
}

TWI_INLINE int32_t twi_shape_shift(tw_cell cell) {
    return cell.y % 2 * 16;
}

TWI_INLINE uint32_t twi_shape_at(const tw_belief *belief, tw_cell cell) {
    return *twi_shape_word(belief, cell) >> twi_shape_shift(cell) & 0xFFFFU;
}

TWI_INLINE float twi_kept_possible(float weight) {
    return weight > 0 ? weight + TWI_LEAST_WEIGHT : 0;
}

// False if it was marked already.
TWI_INLINE bool twi_mark_cell(tw_belief *belief, tw_cell cell) {
    ptrdiff_t spot = twi_spot(belief, cell);
    if (belief->marks[spot]) {
        return false;
    }
    belief->marks[spot] = 1;
    belief->marked[belief->marked_count++] = (uint32_t)spot;
    belief->marked_box = twi_rect_with(belief->marked_box, cell);
    return true;
}

// Marks the cells in view and sets their `misses`. On failure none is marked.
tw_status twi_mark_views(tw_belief *belief, const tw_eye *eyes, size_t eye_count);
void twi_clear_marks(tw_belief *belief);

// Adds up the weights, and scales them up if their total has grown small. False if all are 0.
bool twi_recount_belief(tw_belief *belief);

// Brings the shapes up to date, and returns whether the grid had changed.
bool twi_update_shapes(tw_belief *belief);

// The sum of a plane within the belief's box.
double twi_sum_plane(const tw_belief *belief, const float *plane);

// Moves a plane one turn as a walker with this weight of staying, and returns its new sum. The box
// must have been grown already, and the irregular cells emptied.
double twi_walk_plane(tw_belief *belief, float *plane, float stay);

#endif
