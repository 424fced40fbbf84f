// Each axis of doubled coordinates gives one linear congruence for the number of steps.
#include "world/topology/rays.h"

// The numbers `first`, `first + stride` and so on. With a stride of 0 there is only the first.
typedef struct step_counts {
    int64_t first, stride;
} step_counts;

static int64_t least_residue(int64_t value, int64_t modulus) {
    return (value % modulus + modulus) % modulus;
}

// Extended Euclid. Returns the greatest common divisor, which `factor * value` is congruent to.
static int64_t divisor_with_factor(int64_t value, int64_t modulus, int64_t *factor) {
    int64_t next_factor = 1;
    *factor = 0;
    while (value != 0) {
        int64_t rest = modulus % value;
        int64_t later_factor = *factor - modulus / value * next_factor;
        modulus = value;
        value = rest;
        *factor = next_factor;
        next_factor = later_factor;
    }
    return modulus;
}

// Keeps the counts for which steps of this length cross the gap. False if none is left.
static bool keep_counts_that_cross(step_counts *counts, int64_t length, int64_t gap,
                                   int64_t period) {
    int64_t per_stride = counts->stride * length;
    int64_t left = gap - counts->first * length;
    if (period == 0) {
        int64_t strides = per_stride ? left / per_stride : 0;
        counts->first += strides * counts->stride;
        counts->stride = per_stride ? 0 : counts->stride;
        return strides >= 0 && strides * per_stride == left;
    }
    int64_t factor;
    int64_t divisor = divisor_with_factor(least_residue(per_stride, period), period, &factor);
    counts->first += least_residue(left / divisor * factor, period / divisor) * counts->stride;
    counts->stride *= period / divisor;
    return left % divisor == 0;
}

static bool count_steps_across(const twi_topology *topology, int32_t direction, tw_cell gaps,
                               step_counts *counts) {
    tw_cell step = twi_doubled_from_axial(&topology->layout, twi_offset(direction));
    *counts = (step_counts){0, 1};
    return keep_counts_that_cross(counts, step.x, gaps.x, topology->period.x) &&
           keep_counts_that_cross(counts, step.y, gaps.y, topology->period.y);
}

uint32_t twi_steps_along_ray(const twi_topology *topology, tw_cell from, int32_t direction,
                             tw_cell to) {
    step_counts counts;
    bool is_on_ray =
        twi_share_floor(topology, from, to) &&
        count_steps_across(topology, direction, twi_doubled_between(topology, from, to), &counts);
    return is_on_ray ? (uint32_t)counts.first : TWI_OFF_RAY;
}

uint32_t twi_longest_ray(const twi_topology *topology, int32_t direction) {
    step_counts returns;
    count_steps_across(topology, direction, (tw_cell){0, 0}, &returns);
    if (returns.stride > 0) {
        return (uint32_t)returns.stride;
    }
    // It ends at an edge. Along an axis that is shoved, a step may be half a cell.
    tw_cell shove = topology->layout.shove;
    tw_cell step = twi_doubled_from_axial(&topology->layout, twi_offset(direction));
    int32_t longest = INT32_MAX;
    if (step.x && !topology->period.x) {
        longest = (topology->width << (shove.x != 0)) / abs(step.x);
    }
    if (step.y && !topology->period.y) {
        longest = twi_min(longest, (topology->floor_height << (shove.y != 0)) / abs(step.y));
    }
    return (uint32_t)longest;
}
