// A turn of the hider's. Plain walking is one pass over the plane. Irregular cells, and those in
// which the hider heeds the seekers, are lifted out before it and moved one by one after.
#include "infer/belief/belief.h"
#include "sense/sight/eye.h"

// In steps across sides on open ground. A seeker on another floor is further than any on this one.
TWI_INLINE int32_t seeker_distance(const twi_topology *topology, tw_cell cell, tw_cell seeker) {
    if (topology->is_flat) {
        return abs(seeker.x - cell.x) + abs(seeker.y - cell.y);
    }
    return twi_share_floor(topology, cell, seeker)
               ? twi_side_steps_in(topology, twi_axial_between(topology, cell, seeker))
               : INT32_MAX;
}

// Of equals, the first.
static const tw_cell *nearest_seeker(const twi_topology *topology, tw_cell cell, const tw_eye *eyes,
                                     size_t eye_count) {
    const tw_cell *nearest = eye_count ? &eyes->at : NULL;
    for (size_t index = 1; index < eye_count; index++) {
        const tw_cell *at = &twi_eye_at(eyes, index)->at;
        if (seeker_distance(topology, cell, *at) < seeker_distance(topology, cell, *nearest)) {
            nearest = at;
        }
    }
    return nearest;
}

// One cell's weight on its way to the cells that its moves lead to.
typedef struct scattering {
    tw_belief *belief;
    float *plane;
    float boldness, weight;
    float sum; // of the moves' appeals
} scattering;

TWI_INLINE float appeal_of_move(const scattering *job, float chance, tw_cell to) {
    return job->belief->marks[twi_spot(job->belief, to)] ? chance * job->boldness : chance;
}

TWI_INLINE void land_move(const scattering *job, float appeal, tw_cell to) {
    if (appeal > 0) {
        job->plane[twi_spot(job->belief, to)] +=
            job->weight * (appeal / job->sum) + TWI_LEAST_WEIGHT;
    }
}

static void scatter_square_cell(scattering job, const tw_motion *motion, tw_cell cell,
                                const tw_cell *seeker) {
    uint32_t moves = twi_square_moves(&job.belief->hider, cell);
    float chances[TWI_MOVE_KINDS];
    twi_move_chances(motion, moves, 0, cell, seeker, chances);
    for (uint32_t rest = moves; rest; rest &= rest - 1) {
        int32_t move = twi_lowest_bit(rest);
        chances[move] = appeal_of_move(&job, chances[move], twi_stepped(cell, move, 1));
        job.sum += chances[move];
    }
    for (uint32_t rest = moves; rest; rest &= rest - 1) {
        land_move(&job, chances[twi_lowest_bit(rest)], twi_stepped(cell, twi_lowest_bit(rest), 1));
    }
}

// It grows the box, since a seam or a link may lead far out of it.
static void scatter_any_cell(scattering job, const tw_motion *motion, tw_cell cell,
                             const tw_cell *seeker) {
    tw_belief *belief = job.belief;
    const twi_mover *hider = &belief->hider;
    twi_around moves;
    uint32_t leap_count = twi_find_moves(hider, cell, &moves);
    float chances[TWI_MOVE_KINDS];
    twi_move_chances(motion, moves.directions, leap_count, cell, seeker, chances);
    float each_leap = chances[TWI_EACH_LEAP];
    for (uint32_t rest = moves.directions; rest; rest &= rest - 1) {
        int32_t move = twi_lowest_bit(rest);
        chances[move] = appeal_of_move(&job, chances[move], moves.cells[move]);
        job.sum += chances[move];
    }
    twi_leap leap = twi_leaps_from(hider, cell);
    while (each_leap > 0 && twi_next_leap(hider, &leap)) {
        job.sum += appeal_of_move(&job, each_leap, leap.cell);
    }
    for (uint32_t rest = moves.directions; rest; rest &= rest - 1) {
        int32_t move = twi_lowest_bit(rest);
        land_move(&job, chances[move], moves.cells[move]);
        belief->box = twi_rect_with(belief->box, moves.cells[move]);
    }
    for (leap = twi_leaps_from(hider, cell); each_leap > 0 && twi_next_leap(hider, &leap);) {
        land_move(&job, appeal_of_move(&job, each_leap, leap.cell), leap.cell);
        belief->box = twi_rect_with(belief->box, leap.cell);
    }
}

// Whether a walker's stay or step from the cell may end in view.
TWI_INLINE bool is_near_view(const tw_belief *belief, tw_cell cell) {
    ptrdiff_t spot = twi_spot(belief, cell);
    const uint8_t *marks = belief->marks;
    uint32_t is_near = 0;
    if (belief->terrain->topology.is_flat) {
        for (ptrdiff_t row = spot - belief->stride; row <= spot + belief->stride;
             row += belief->stride) {
            is_near |= marks[row - 1] | marks[row] | marks[row + 1];
        }
        return is_near;
    }
    for (uint32_t rest = twi_shape_at(belief, cell) / TWI_SHAPE_STEP; rest; rest &= rest - 1) {
        tw_cell offset = belief->stencil.offsets[twi_lowest_bit(rest)];
        is_near |= marks[spot + (ptrdiff_t)offset.y * belief->stride + offset.x];
    }
    return is_near | marks[spot];
}

// Whether the pass over the plane, or its absence, gets the cell wrong even if it is regular.
TWI_INLINE bool needs_scatter(const tw_belief *belief, const tw_motion *motion, tw_cell cell) {
    if (motion->kind == TW_MOTION_STILL) {
        return !twi_lanes_get(belief->hider.standing, cell);
    }
    return twi_heeds_seeker(motion) || is_near_view(belief, cell);
}

TWI_INLINE void lift_cell(tw_belief *belief, float *plane, tw_cell cell, twi_rect *lifted) {
    ptrdiff_t spot = twi_spot(belief, cell);
    belief->lifted[spot] = plane[spot];
    plane[spot] = 0;
    *lifted = twi_rect_with(*lifted, cell);
}

static void lift_irregular_cells(tw_belief *belief, float *plane, twi_rect *lifted) {
    twi_rect box = belief->box;
    for (int32_t y = box.top; y < box.bottom; y++) {
        const uint32_t *shapes = twi_shape_word(belief, (tw_cell){0, y});
        uint32_t irregular = (uint32_t)TWI_SHAPE_IRREGULAR << twi_shape_shift((tw_cell){0, y});
        for (int32_t x = box.left; x < box.right; x++) {
            if (TWI_RARELY(shapes[x] & irregular) && plane[twi_spot(belief, (tw_cell){x, y})] > 0) {
                lift_cell(belief, plane, (tw_cell){x, y}, lifted);
            }
        }
    }
}

static void scatter_lifted(tw_belief *belief, uint32_t layer, twi_rect lifted, const tw_eye *eyes,
                           size_t eye_count) {
    const tw_motion *motion = &belief->motions[layer];
    bool is_square = twi_has_only_square_steps(belief->terrain);
    scattering job = {belief, belief->weights[layer], .boldness = twi_boldness(motion)};
    for (int32_t y = lifted.top; y < lifted.bottom; y++) {
        float *row = belief->lifted + twi_spot(belief, (tw_cell){0, y});
        for (int32_t x = lifted.left; x < lifted.right; x++) {
            if (row[x] > 0) {
                tw_cell cell = {x, y};
                const tw_cell *seeker =
                    nearest_seeker(&belief->terrain->topology, cell, eyes, eye_count);
                job.weight = row[x];
                row[x] = 0;
                if (is_square) {
                    scatter_square_cell(job, motion, cell, seeker);
                } else {
                    scatter_any_cell(job, motion, cell, seeker);
                }
            }
        }
    }
}

// Only the cells in `loose` may need scattering, the irregular ones aside.
static double spread_layer(tw_belief *belief, uint32_t layer, twi_rect loose, const tw_eye *eyes,
                           size_t eye_count) {
    const tw_motion *motion = &belief->motions[layer];
    float *plane = belief->weights[layer];
    twi_rect lifted = TWI_NO_RECT;
    TWI_FOR_CELLS(cell, loose) {
        if (plane[twi_spot(belief, cell)] > 0 && needs_scatter(belief, motion, cell)) {
            lift_cell(belief, plane, cell, &lifted);
        }
    }
    bool is_walker = motion->kind == TW_MOTION_WANDER || motion->kind == TW_MOTION_RESTLESS;
    if (is_walker && (belief->terrain->links.count || belief->terrain->topology.given.wrap)) {
        lift_irregular_cells(belief, plane, &lifted);
    }
    double total = is_walker ? twi_walk_plane(belief, plane, motion->stay) : 0;
    scatter_lifted(belief, layer, lifted, eyes, eye_count);
    return is_walker && lifted.left >= lifted.right ? total : twi_sum_plane(belief, plane);
}

// With every cell that is a step away, seams aside.
static twi_rect grown_by_step(const twi_topology *topology, twi_rect box) {
    tw_cell margin = topology->margin;
    return (twi_rect){box.left - margin.x, box.top - margin.y, box.right + margin.x,
                      box.bottom + margin.y};
}

tw_status tw_belief_spread(tw_belief *belief, const tw_eye *eyes, size_t eye_count) {
    tw_status status = belief ? twi_check_eyes(belief->terrain, eyes, eye_count) : TW_BAD_ARGUMENT;
    if (status != TW_OK) {
        return status;
    }
    belief->may_be_buried |= twi_update_shapes(belief);
    const twi_topology *topology = &belief->terrain->topology;
    twi_rect before = belief->box;
    belief->box =
        twi_rect_overlap(grown_by_step(topology, before), twi_whole_rect(belief->terrain));
    double total = 0;
    for (uint32_t layer = 0; layer < belief->motion_count; layer++) {
        const tw_motion *motion = &belief->motions[layer];
        if (motion->wariness > 0 && belief->marked_count == 0) {
            twi_mark_views(belief, eyes, eye_count);
        }
        twi_rect loose = TWI_NO_RECT;
        if (twi_heeds_seeker(motion) ||
            (motion->kind == TW_MOTION_STILL && belief->may_be_buried)) {
            loose = before;
        } else if (motion->wariness > 0) {
            loose = twi_rect_overlap(before, grown_by_step(topology, belief->marked_box));
        }
        total += spread_layer(belief, layer, loose, eyes, eye_count);
    }
    twi_clear_marks(belief);
    belief->may_be_buried = false;
    belief->total = belief->summed = total;
    if (total < 0x1p-9 && !twi_recount_belief(belief)) {
        tw_belief_reset(belief);
        return TW_IMPOSSIBLE;
    }
    return TW_OK;
}
