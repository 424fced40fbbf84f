#include "move/path/smoothing.h"

#include "move/path/slide.h"

enum {
    // A line is tried anew at each step, so one with no limit would take quadratic time.
    LONGEST_SLANT = 256
};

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
    smoother->way = (tw_cell){0, 0};
    smoother->direction = TWI_HERE;
    move_shaped_end(smoother, to);
}

// Its two ends name a line only if it is the short way between them.
static bool is_short_way(const twi_topology *topology, tw_cell way) {
    tw_cell doubled = twi_doubled_from_axial(&topology->layout, way);
    tw_cell period = topology->period;
    return (!period.x || 2 * abs(doubled.x) < period.x) &&
           (!period.y || 2 * abs(doubled.y) < period.y);
}

static bool can_slant(const twi_smoother *smoother, tw_cell way) {
    return smoother->shape == TW_SHAPE_SMOOTH && twi_max(abs(way.x), abs(way.y)) <= LONGEST_SLANT &&
           !tw_same_cell(smoother->anchor, smoother->end) &&
           twi_can_slide(smoother->mover, smoother->anchor, (tw_point){0, 0}, way,
                         smoother->least_cost);
}

static void shape_step(twi_smoother *smoother, int32_t direction) {
    const twi_topology *topology = twi_topology_of(smoother->mover);
    tw_cell next;
    twi_neighbour(topology, smoother->end, direction, &next);
    uint32_t cost = twi_price_of_step(smoother->mover, smoother->end, direction, next).by_length;
    smoother->least_cost = cost < smoother->least_cost ? cost : smoother->least_cost;
    tw_cell way = twi_stepped(smoother->way, direction, 1);
    bool is_straight_on = direction == smoother->direction;
    if (is_short_way(topology, way) && (is_straight_on || can_slant(smoother, way))) {
        smoother->way = way;
        smoother->direction = is_straight_on ? direction : TWI_HERE;
    } else {
        smoother->length++;
        smoother->anchor = smoother->end;
        smoother->way = twi_offset(direction);
        smoother->direction = direction;
        smoother->least_cost = cost;
    }
    move_shaped_end(smoother, next);
}

void twi_smooth_steps(twi_smoother *smoother, int32_t direction, int32_t steps) {
    for (int32_t step = 0; step < steps; step++) {
        shape_step(smoother, direction);
    }
}
