#include "move/path/route.h"

#include "move/path/smoothing.h"

void twi_route_begin(twi_route *route, tw_cell start) {
    if (route->capacity > 0) {
        route->cells[0] = start;
    }
    route->length = 1;
    route->end = start;
}

typedef int32_t twi_cell_pair __attribute__((vector_size(2 * sizeof(tw_cell))));

#define TWI_ALONG(x, y)                                                                        \
    {                                                                                          \
        x, y, 2 * (x), 2 * (y), 3 * (x), 3 * (y), 4 * (x), 4 * (y), 5 * (x), 5 * (y), 6 * (x), \
            6 * (y), 7 * (x), 7 * (y), 8 * (x), 8 * (y)                                        \
    }

// Writes the longest stride whatever its steps: a few vector stores, with no branch to foresee.
TWI_INLINE void write_stride(twi_route *route, int32_t direction, int32_t steps) {
    static const int32_t offsets[9][2 * TWI_LONGEST_STRIDE] = {
        TWI_ALONG(-1, -1), TWI_ALONG(0, -1), TWI_ALONG(1, -1), TWI_ALONG(-1, 0), TWI_ALONG(0, 0),
        TWI_ALONG(1, 0),   TWI_ALONG(-1, 1), TWI_ALONG(0, 1),  TWI_ALONG(1, 1)};
    if (route->length + TWI_LONGEST_STRIDE <= route->capacity) {
        twi_cell_pair end = {route->end.x, route->end.y, route->end.x, route->end.y};
        for (size_t step = 0; step < TWI_LONGEST_STRIDE; step += 2) {
            twi_cell_pair pair;
            memcpy(&pair, &offsets[direction][2 * step], sizeof pair);
            pair += end;
            memcpy(&route->cells[route->length + step], &pair, sizeof pair);
        }
    } else if (route->smoother) {
        twi_smooth_steps(route->smoother, direction, steps);
    } else {
        for (int32_t step = 0; step < steps && route->length + step < route->capacity; step++) {
            route->cells[route->length + step] = twi_stepped(route->end, direction, step + 1);
        }
    }
    route->length += (uint32_t)steps;
    route->end = twi_stepped(route->end, direction, steps);
}

void twi_route_add_steps(twi_route *route, int32_t direction, int32_t steps, uint32_t cost) {
    twi_route written = *route; // a local copy stays in registers
    written.diagonal_costs += twi_is_diagonal(direction) ? (uint64_t)steps * cost : 0;
    written.straight_costs += twi_is_diagonal(direction) ? 0 : (uint64_t)steps * cost;
    do {
        write_stride(&written, direction, twi_min(steps, TWI_LONGEST_STRIDE));
        steps -= TWI_LONGEST_STRIDE;
    } while (steps > 0);
    *route = written;
}

void twi_route_add_leg(twi_route *route, tw_cell to, twi_diagonals diagonals, uint32_t cost) {
    tw_cell from = route->end;
    tw_cell bend =
        diagonals == TWI_NO_DIAGONALS ? (tw_cell){from.x, to.y} : twi_bend_between(from, to);
    twi_route_add_steps(route, twi_direction_towards(from, bend), abs(bend.y - from.y), cost);
    twi_route_add_steps(route, twi_direction_towards(bend, to), abs(to.x - bend.x + to.y - bend.y),
                        cost);
}

void twi_route_add_strides(twi_route *route, const twi_stride *strides, uint32_t count,
                           bool is_backwards, uint32_t cost) {
    twi_route written = *route;
    uint32_t diagonal_steps = 0;
    for (uint32_t at = 0; at < count; at++) {
        twi_stride stride = strides[is_backwards ? count - 1 - at : at];
        int32_t direction = twi_stride_direction(stride);
        write_stride(&written, is_backwards ? twi_opposite(direction) : direction,
                     twi_stride_steps(stride));
        diagonal_steps += twi_is_diagonal(direction) * twi_stride_steps(stride);
    }
    written.diagonal_costs += (uint64_t)diagonal_steps * cost;
    written.straight_costs += (uint64_t)(written.length - route->length - diagonal_steps) * cost;
    *route = written;
}

static void append_cell(twi_route *route, tw_cell cell) {
    if (route->length < route->capacity) {
        route->cells[route->length] = cell;
    }
    route->length++;
    route->end = cell;
}

void twi_route_add_step(twi_route *route, const twi_mover *mover, int32_t direction, tw_cell to) {
    twi_price price = twi_price_of_step(mover, route->end, direction, to);
    bool is_side = twi_is_side(twi_topology_of(mover), direction);
    *(is_side ? &route->straight_costs : &route->diagonal_costs) += price.by_length;
    route->straight_costs += price.added;
    if (route->smoother) {
        twi_smooth_steps(route->smoother, direction, 1);
    }
    append_cell(route, to);
}

void twi_route_add_leap(twi_route *route, tw_cell to, uint32_t cost) {
    if (route->smoother) {
        twi_smooth_leap(route->smoother, to);
    }
    append_cell(route, to);
    route->straight_costs += cost;
}

void twi_route_follow(twi_route *route, const twi_walker *walker, const uint32_t *directions,
                      tw_cell goal) {
    while (!tw_same_cell(route->end, goal)) {
        int32_t direction = (int32_t)directions[twi_index(walker->terrain, route->end)];
        int32_t entered = twi_index(walker->terrain, twi_stepped(route->end, direction, 1));
        twi_route_add_steps(route, direction, 1, twi_entry_cost(walker, entered));
    }
}

double twi_route_cost(const twi_route *route, const twi_topology *topology) {
    return (double)route->straight_costs +
           (double)route->diagonal_costs * topology->diagonal_length + route->turn_costs;
}
