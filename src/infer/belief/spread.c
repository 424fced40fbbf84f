// A turn of the hider's. Plain walking is one pass over the plane; cells in which the hider heeds
// the seekers are lifted out before it, and moved one by one after.
#include "infer/belief/belief.h"
#include "sense/sight/eye.h"

static void reshape_row(tw_belief *belief, int32_t y) {
    for (tw_cell cell = {0, y}; cell.x < belief->terrain->width; cell.x++) {
        uint32_t moves = twi_moves_from(belief->terrain, belief->diagonals, cell);
        uint32_t steps = moves & ~(1U << TWI_HERE);
        uint32_t shape = (uint32_t)__builtin_popcount(steps) + steps * TWI_SHAPE_STEP +
                         (moves == steps ? 0 : TWI_SHAPE_OPEN);
        uint32_t *word = twi_shape_word(belief, cell);
        *word = (*word & ~(0xFFFFU << twi_shape_shift(cell))) | shape << twi_shape_shift(cell);
    }
}

// Returns whether the grid had changed.
static bool follow_edits(tw_belief *belief) {
    const twi_bit_rows *rows = twi_lane(&belief->terrain->open, TWI_EAST);
    const uint8_t *open = rows->bytes + rows->origin / 8;
    size_t row_bytes = (size_t)rows->row_bytes;
    int32_t height = belief->terrain->height;
    if (memcmp(belief->known_open, open, row_bytes * (size_t)height) == 0) {
        return false;
    }
    for (int32_t y = 0; y < height; y++) {
        size_t first = (size_t)twi_max(y - 1, 0) * row_bytes;
        size_t end = (size_t)twi_min(y + 2, height) * row_bytes;
        if (memcmp(belief->known_open + first, open + first, end - first) != 0) {
            reshape_row(belief, y);
        }
    }
    memcpy(belief->known_open, open, row_bytes * (size_t)height);
    return true;
}

// By Manhattan distance; of equals, the first.
static const tw_cell *nearest_seeker(tw_cell cell, const tw_eye *eyes, size_t eye_count) {
    const tw_cell *nearest = NULL;
    for (size_t index = 0; index < eye_count; index++) {
        const tw_cell *at = &twi_eye_at(eyes, index)->at;
        if (!nearest || twi_distance(*at, cell, TWI_NO_DIAGONALS) <
                            twi_distance(*nearest, cell, TWI_NO_DIAGONALS)) {
            nearest = at;
        }
    }
    return nearest;
}

static void scatter_cell(tw_belief *belief, uint32_t layer, tw_cell cell, const tw_cell *seeker) {
    const tw_motion *motion = &belief->motions[layer];
    uint32_t moves = twi_moves_from(belief->terrain, belief->diagonals, cell);
    float chances[TW_OFFSET_COUNT];
    twi_move_chances(motion, moves, cell, seeker, chances);
    float sum = 0;
    for (uint32_t rest = moves; rest; rest &= rest - 1) {
        int32_t move = twi_lowest_bit(rest);
        if (belief->marks[twi_spot(belief, twi_stepped(cell, move, 1))]) {
            chances[move] *= twi_boldness(motion);
        }
        sum += chances[move];
    }
    float weight = belief->lifted[twi_spot(belief, cell)];
    for (uint32_t rest = moves; rest; rest &= rest - 1) {
        int32_t move = twi_lowest_bit(rest);
        if (chances[move] > 0) {
            belief->weights[layer][twi_spot(belief, twi_stepped(cell, move, 1))] +=
                weight * (chances[move] / sum) + TWI_LEAST_WEIGHT;
        }
    }
}

// Whether the cell is one that the pass over the plane, or its absence, gets wrong.
static bool needs_scatter(const tw_belief *belief, const tw_motion *motion, tw_cell cell) {
    if (motion->kind == TW_MOTION_STILL) {
        return !twi_lanes_get(&belief->terrain->open, cell);
    }
    ptrdiff_t spot = twi_spot(belief, cell);
    uint32_t is_near_view = twi_heeds_seeker(motion);
    for (ptrdiff_t row = spot - belief->stride; row <= spot + belief->stride;
         row += belief->stride) {
        is_near_view |= belief->marks[row - 1] | belief->marks[row] | belief->marks[row + 1];
    }
    return is_near_view;
}

static double spread_layer(tw_belief *belief, uint32_t layer, twi_rect loose, const tw_eye *eyes,
                           size_t eye_count) {
    const tw_motion *motion = &belief->motions[layer];
    float *plane = belief->weights[layer];
    twi_rect lifted = TWI_NO_RECT;
    TWI_FOR_CELLS(cell, loose) {
        ptrdiff_t spot = twi_spot(belief, cell);
        if (plane[spot] > 0 && needs_scatter(belief, motion, cell)) {
            belief->lifted[spot] = plane[spot];
            plane[spot] = 0;
            lifted = twi_rect_with(lifted, cell);
        }
    }
    bool is_walker = motion->kind == TW_MOTION_WANDER || motion->kind == TW_MOTION_RESTLESS;
    double total = is_walker ? twi_walk_plane(belief, plane, motion->stay) : 0;
    TWI_FOR_CELLS(cell, lifted) {
        if (belief->lifted[twi_spot(belief, cell)] > 0) {
            scatter_cell(belief, layer, cell, nearest_seeker(cell, eyes, eye_count));
            belief->lifted[twi_spot(belief, cell)] = 0;
        }
    }
    return is_walker && lifted.left >= lifted.right ? total : twi_sum_plane(belief, plane);
}

tw_status tw_belief_spread(tw_belief *belief, const tw_eye *eyes, size_t eye_count) {
    tw_status status = belief ? twi_check_eyes(belief->terrain, eyes, eye_count) : TW_BAD_ARGUMENT;
    if (status != TW_OK) {
        return status;
    }
    belief->may_be_buried |= follow_edits(belief);
    twi_rect before = belief->box;
    belief->box = twi_rect_overlap(twi_rect_grown(before), twi_whole_rect(belief->terrain));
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
            loose = twi_rect_overlap(before, twi_rect_grown(belief->marked_box));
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
