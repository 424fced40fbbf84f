#include "decide/pursuit/flanks.h"

// How far a vector goes towards a flank, and clockwise across that.
static tw_point seen_along_flank(tw_flank flank, tw_point vector) {
    switch (flank) {
    case TW_FLANK_LEFT:
        return (tw_point){-vector.x, -vector.y};
    case TW_FLANK_ABOVE:
        return (tw_point){-vector.y, vector.x};
    case TW_FLANK_BELOW:
        return (tw_point){vector.y, -vector.x};
    default:
        return vector;
    }
}

static bool points_to_flank(const twi_topology *topology, tw_flank flank, tw_cell doubled) {
    tw_cell axial = twi_axial_from_doubled(&topology->layout, doubled);
    tw_point way = seen_along_flank(flank, twi_vector_of(topology, axial));
    // On a staggered map the diagonals run through the target's sides, and no two flanks may share
    // one of those.
    bool is_straight = (axial.x == 0) != (axial.y == 0);
    return way.y <= way.x && (is_straight ? -way.y < way.x : -way.y <= way.x);
}

bool twi_is_on_flank(const twi_topology *topology, tw_flank flank, tw_cell target, tw_cell cell) {
    if (flank == TW_FLANK_ANY) {
        return true;
    }
    if (!twi_share_floor(topology, target, cell)) {
        return flank == (cell.y < target.y ? TW_FLANK_ABOVE : TW_FLANK_BELOW);
    }
    // A cell that is half way round the world lies both ways.
    tw_cell way = twi_doubled_between(topology, target, cell);
    int32_t other_x = 2 * abs(way.x) == topology->period.x ? -way.x : way.x;
    int32_t other_y = 2 * abs(way.y) == topology->period.y ? -way.y : way.y;
    if (other_x == way.x && other_y == way.y) {
        return points_to_flank(topology, flank, way);
    }
    bool is_on_flank = false;
    for (int32_t copy = 0; copy < 4; copy++) {
        tw_cell doubled = {copy % 2 ? other_x : way.x, copy / 2 ? other_y : way.y};
        is_on_flank |= points_to_flank(topology, flank, doubled);
    }
    return is_on_flank;
}

bool twi_is_off_limits(const twi_topology *topology, const tw_pursuit_query *query, tw_flank flank,
                       tw_cell cell) {
    return twi_share_floor(topology, query->target, cell) &&
           twi_steps_in(topology, twi_axial_between(topology, query->target, cell)) <=
               query->radius &&
           !twi_is_on_flank(topology, flank, query->target, cell);
}
