#include "move/path/smoothing.h"

// Less than any overlap of a line between two cells, and more than rounding.
#define SLIDE_MARGIN 1e-5

enum {
    // A line is tried anew at each step, so one with no limit would take quadratic time.
    LONGEST_SLANT = 256
};

// For values above -2.
static int32_t whole_below(double value) {
    return (int32_t)(value + 2) - 2;
}

static double held_between(double value, double a, double b) {
    double low = a < b ? a : b;
    double high = a < b ? b : a;
    double raised = value < low ? low : value;
    return raised > high ? high : raised;
}

static bool can_slide_over(const twi_mover *mover, tw_cell cell, uint32_t most_cost) {
    return twi_mover_fits(mover, cell) && !twi_closed_exits_of(mover, cell) &&
           twi_mover_cost(mover, twi_index(mover->walker.terrain, cell)) <= most_cost;
}

bool twi_can_slide(const twi_mover *mover, double x, double y, tw_cell to, uint32_t most_cost) {
    int32_t first_row = whole_below((y < to.y ? y : to.y) + SLIDE_MARGIN);
    int32_t last_row = whole_below((y < to.y ? to.y : y) + 1 - SLIDE_MARGIN);
    double slope = y == to.y ? 0 : (to.x - x) / (to.y - y);
    for (int32_t row = first_row; row <= last_row; row++) {
        // The body overlaps this row while it is less than a cell above or below it.
        double a = y == to.y ? x : x + slope * (held_between(row - 1, y, to.y) - y);
        double b = y == to.y ? to.x : x + slope * (held_between(row + 1, y, to.y) - y);
        int32_t last = whole_below((a < b ? b : a) + 1 - SLIDE_MARGIN);
        for (int32_t column = whole_below((a < b ? a : b) + SLIDE_MARGIN); column <= last;
             column++) {
            bool is_first = column == x && row == y;
            if (!can_slide_over(mover, (tw_cell){column, row}, is_first ? UINT32_MAX : most_cost)) {
                return false;
            }
        }
    }
    return true;
}

static void move_shaped_end(twi_smoother *smoother, tw_cell to) {
    smoother->end = to;
    if (smoother->length <= smoother->capacity) {
        smoother->cells[smoother->length - 1] = to;
    }
}

twi_smoother twi_smoother_from(const twi_mover *mover, tw_shape shape, tw_cell start,
                               tw_route *route) {
    twi_smoother smoother = {mover, shape, route->cells, route->capacity, .length = 0};
    twi_smooth_leap(&smoother, start);
    return smoother;
}

void twi_smooth_leap(twi_smoother *smoother, tw_cell to) {
    smoother->length++;
    smoother->anchor = to;
    smoother->direction = TWI_HERE;
    move_shaped_end(smoother, to);
}

static void shape_step(twi_smoother *smoother, int32_t direction) {
    tw_cell next = twi_stepped(smoother->end, direction, 1);
    uint32_t cost =
        twi_mover_cost(smoother->mover, twi_index(smoother->mover->walker.terrain, next));
    smoother->least_cost = cost < smoother->least_cost ? cost : smoother->least_cost;
    if (direction != smoother->direction) {
        int32_t span = twi_max(abs(next.x - smoother->anchor.x), abs(next.y - smoother->anchor.y));
        if (smoother->shape == TW_SHAPE_SMOOTH && span <= LONGEST_SLANT &&
            !tw_same_cell(smoother->anchor, smoother->end) &&
            twi_can_slide(smoother->mover, smoother->anchor.x, smoother->anchor.y, next,
                          smoother->least_cost)) {
            smoother->direction = TWI_HERE;
        } else {
            smoother->length++;
            smoother->anchor = smoother->end;
            smoother->direction = direction;
            smoother->least_cost = cost;
        }
    }
    move_shaped_end(smoother, next);
}

void twi_smooth_steps(twi_smoother *smoother, int32_t direction, int32_t steps) {
    for (int32_t step = 0; step < steps; step++) {
        shape_step(smoother, direction);
    }
}

// Whether steps in one direction lead from a cell where the mover fits to another.
static bool can_march(const twi_mover *mover, tw_cell from, tw_cell to) {
    int32_t direction = twi_direction_towards(from, to);
    while (direction != TWI_HERE && direction == twi_direction_towards(from, to) &&
           twi_departures(mover, from) >> direction & 1) {
        from = twi_stepped(from, direction, 1);
    }
    return tw_same_cell(from, to);
}

bool twi_can_walk_leg(const twi_mover *mover, tw_cell from, tw_cell to) {
    return twi_mover_fits(mover, from) &&
           (can_march(mover, from, to) || twi_can_slide(mover, from.x, from.y, to, UINT32_MAX));
}

bool twi_is_portal_leg(const twi_mover *mover, tw_cell from, tw_cell to) {
    uint32_t leap = twi_leap_cost(mover, from, to);
    if (leap == 0 || !twi_mover_fits(mover, to)) {
        return false;
    }
    double walk = (double)twi_distance(from, to, mover->walker.diagonals) / TWI_STRAIGHT *
                  twi_mover_cost(mover, twi_index(mover->walker.terrain, to));
    return leap <= walk || !twi_can_walk_leg(mover, from, to);
}
