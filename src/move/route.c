#include "move/route.h"

void twi_route_begin(twi_route *route, tw_cell start) {
    if (route->capacity > 0) {
        route->cells[0] = start;
    }
    route->length = 1;
    route->end = start;
    route->straight_costs = route->diagonal_costs = 0;
}

TWI_INLINE void write_steps(twi_route *route, tw_cell offset, int32_t steps) {
    enum {
        BATCH = 8
    };
    tw_cell cell = route->end;
    uint32_t at = route->length;
    route->length += (uint32_t)steps;
    route->end = (tw_cell){cell.x + steps * offset.x, cell.y + steps * offset.y};
    // A whole batch at a time, even past the last step, keeps the loop's branch predictable.
    uint32_t length = route->length;
    if (length + BATCH <= route->capacity) {
        do {
            for (int32_t step = 0; step < BATCH; step++) {
                cell = (tw_cell){cell.x + offset.x, cell.y + offset.y};
                route->cells[(size_t)at + step] = cell;
            }
            at += BATCH;
        } while (at < length);
        return;
    }
    for (; at < length && at < route->capacity; at++) {
        cell = (tw_cell){cell.x + offset.x, cell.y + offset.y};
        route->cells[at] = cell;
    }
}

void twi_route_add_steps(twi_route *route, int32_t direction, int32_t steps, uint32_t cost) {
    write_steps(route, twi_offset(direction), steps);
    uint64_t *sum = twi_is_diagonal(direction) ? &route->diagonal_costs : &route->straight_costs;
    *sum += (uint64_t)steps * cost;
}

void twi_route_add_leg(twi_route *route, tw_cell to, twi_diagonals diagonals, uint32_t cost) {
    tw_cell gap = {to.x - route->end.x, to.y - route->end.y};
    if (diagonals == TWI_NO_DIAGONALS) {
        write_steps(route, (tw_cell){0, twi_sign(gap.y)}, abs(gap.y));
        route->straight_costs += (uint64_t)abs(gap.y) * cost;
    } else {
        int32_t steps = twi_min(abs(gap.x), abs(gap.y));
        write_steps(route, (tw_cell){twi_sign(gap.x), twi_sign(gap.y)}, steps);
        route->diagonal_costs += (uint64_t)steps * cost;
    }
    gap = (tw_cell){to.x - route->end.x, to.y - route->end.y};
    write_steps(route, (tw_cell){twi_sign(gap.x), twi_sign(gap.y)}, abs(gap.x + gap.y));
    route->straight_costs += (uint64_t)abs(gap.x + gap.y) * cost;
}

void twi_route_follow(twi_route *route, const twi_walker *walker, const uint32_t *directions,
                      tw_cell goal) {
    while (!tw_same_cell(route->end, goal)) {
        int32_t direction = (int32_t)directions[twi_index(walker->terrain, route->end)];
        int32_t entered = twi_index(walker->terrain, twi_stepped(route->end, direction, 1));
        twi_route_add_steps(route, direction, 1, twi_entry_cost(walker, entered));
    }
}

double twi_route_cost(const twi_route *route) {
    return (double)route->straight_costs + (double)route->diagonal_costs * 1.4142135623730951;
}
