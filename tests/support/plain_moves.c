// How agents move in a plain world.
#include "support/plain_world.h"

#include <math.h>
#include <stdlib.h>

static const tw_agent_type plain_walker = {TW_SIZED(tw_agent_type)};

static bool cell_by(const plain_world *world, tw_cell from, tw_cell axial, tw_cell *cell) {
    return plain_cell_along(world, from, plain_vector_of(world, axial.x, axial.y), cell);
}

static double length_of(const plain_world *world, tw_cell axial) {
    tw_point vector = plain_vector_of(world, axial.x, axial.y);
    return sqrt(vector.x * vector.x + vector.y * vector.y);
}

uint32_t plain_fence_between(const plain_world *world, tw_cell a, tw_cell b) {
    for (const tw_fence *fence = world->fences; fence < world->fences + world->fence_count;
         fence++) {
        if ((tw_same_cell(fence->a, a) && tw_same_cell(fence->b, b)) ||
            (tw_same_cell(fence->a, b) && tw_same_cell(fence->b, a))) {
            return fence->is_see_through ? TW_SOLID : TW_WALL;
        }
    }
    return 0;
}

static uint32_t body_offsets(const plain_world *world, const tw_agent_type *type,
                             tw_cell offsets[64]) {
    int32_t last = type && type->body_size ? type->body_size - 1 : 0;
    int32_t first = plain_is_hex(world) ? -last : 0;
    uint32_t count = 0;
    for (int32_t y = first; y <= last; y++) {
        for (int32_t x = first; x <= last; x++) {
            if (!plain_is_hex(world) || abs(x + y) <= last) {
                offsets[count++] = (tw_cell){x, y};
            }
        }
    }
    return count;
}

uint32_t plain_body_cells(const plain_world *world, const tw_agent_type *type, tw_cell cell,
                          tw_cell cells[64]) {
    uint32_t count = body_offsets(world, type, cells);
    for (uint32_t at = 0; at < count; at++) {
        if (!cell_by(world, cell, cells[at], &cells[at])) {
            return 0;
        }
    }
    return count;
}

static uint32_t cost_of_tile(const plain_world *world, const tw_agent_type *type, tw_cell cell) {
    uint32_t own = type && type->tile_costs
                       ? type->tile_costs[tw_tiles_id(tw_grid_tiles(world->grid), cell)]
                       : 0;
    return own ? own % TW_IMPASSABLE : tw_grid_cost(world->grid, cell);
}

bool plain_body_fits(const plain_world *world, const tw_agent_type *type, tw_cell cell) {
    tw_cell offsets[64];
    tw_cell cells[64];
    body_offsets(world, type, offsets);
    uint32_t count = plain_body_cells(world, type, cell, cells);
    bool fits = count > 0;
    for (uint32_t a = 0; fits && a < count; a++) {
        fits = cost_of_tile(world, type, cells[a]) > 0;
        for (uint32_t b = 0; fits && world->fence_count && b < a; b++) {
            tw_cell way = {offsets[a].x - offsets[b].x, offsets[a].y - offsets[b].y};
            fits = length_of(world, way) > 1.1 || !plain_fence_between(world, cells[a], cells[b]);
        }
    }
    return fits;
}

static bool crosses_fence(const plain_world *world, const tw_agent_type *type, tw_cell from,
                          tw_cell side) {
    tw_cell offsets[64];
    bool crosses = false;
    for (uint32_t at = world->fence_count ? body_offsets(world, type, offsets) : 0; at-- > 0;) {
        tw_cell a;
        tw_cell b;
        crosses |= cell_by(world, from, offsets[at], &a) && cell_by(world, a, side, &b) &&
                   plain_fence_between(world, a, b);
    }
    return crosses;
}

static tw_step_cost step_cost_of(const plain_world *world, tw_cell from, tw_cell to) {
    for (uint32_t at = world->step_cost_count; at-- > 0;) {
        if (tw_same_cell(world->step_costs[at].from, from) &&
            tw_same_cell(world->step_costs[at].to, to)) {
            return world->step_costs[at];
        }
    }
    return (tw_step_cost){from, to, 0, 0};
}

static double cost_of_body(const plain_world *world, const tw_agent_type *type, tw_cell cell) {
    tw_cell cells[64];
    double cost = cost_of_tile(world, type, cell);
    for (uint32_t at = type->pays_dearest_cell ? plain_body_cells(world, type, cell, cells) : 0;
         at-- > 0;) {
        cost = fmax(cost, cost_of_tile(world, type, cells[at]));
    }
    return cost;
}

// Infinity if the step is not legal.
static double cost_of_diagonal(const plain_world *world, const tw_agent_type *type, tw_cell from,
                               tw_cell axial, tw_cell to) {
    tw_cell halves[2] = {{axial.x, 0}, {0, axial.y}};
    int32_t ways = 0;
    double added = 0;
    for (int32_t first = 0; first < 2; first++) {
        tw_cell corner;
        if (cell_by(world, from, halves[first], &corner)) {
            ways += (type->corners == TW_CORNERS_ALWAYS || plain_body_fits(world, type, corner)) &&
                    !crosses_fence(world, type, from, halves[first]) &&
                    !crosses_fence(world, type, corner, halves[!first]);
            added = fmax(added, step_cost_of(world, from, corner).added +
                                    step_cost_of(world, corner, to).added);
        }
    }
    return type->moves != 4 && ways >= (type->corners == TW_CORNERS_NEVER ? 2 : 1)
               ? cost_of_body(world, type, to) * world->diagonal + added
               : INFINITY;
}

static double cost_of_step(const plain_world *world, const tw_agent_type *type, tw_cell from,
                           tw_cell axial, tw_cell to) {
    if (length_of(world, axial) > 1.1) {
        return cost_of_diagonal(world, type, from, axial, to);
    }
    tw_step_cost own = step_cost_of(world, from, to);
    double entry = own.replacing ? own.replacing : cost_of_body(world, type, to);
    return crosses_fence(world, type, from, axial) ? INFINITY : entry + own.added;
}

uint32_t plain_steps_from(const plain_world *world, const tw_agent_type *type, tw_cell from,
                          plain_step steps[PLAIN_MOST_STEPS]) {
    type = type ? type : &plain_walker;
    if (!plain_body_fits(world, type, from)) {
        return 0;
    }
    uint32_t count = 0;
    for (int32_t place = 0; place < 9; place++) {
        tw_cell axial = {place % 3 - 1, place / 3 - 1};
        tw_cell to;
        if (place != 4 && length_of(world, axial) < 1.5 && cell_by(world, from, axial, &to) &&
            plain_body_fits(world, type, to)) {
            steps[count] = (plain_step){to, axial, cost_of_step(world, type, from, axial, to)};
            count += steps[count].cost < INFINITY;
        }
    }
    for (const tw_grid_link *link = world->links; link < world->links + world->link_count; link++) {
        bool leaves = tw_same_cell(link->from, from);
        tw_cell to = leaves ? link->to : link->from;
        if ((leaves || (tw_same_cell(link->to, from) && !link->is_one_way)) &&
            !(type->barred_links >> link->kind & 1) && plain_body_fits(world, type, to)) {
            steps[count++] = (plain_step){to, {0, 0}, link->cost ? link->cost : 1};
        }
    }
    return count;
}

void plain_fill_costs(const plain_world *world, const tw_agent_type *type, tw_cell from,
                      bool counts_steps, double costs[PLAIN_MOST_CELLS]) {
    bool is_done[PLAIN_MOST_CELLS] = {0};
    for (uint32_t index = 0; index < PLAIN_MOST_CELLS; index++) {
        costs[index] = INFINITY;
    }
    size_t next = grid_index(world->grid, from);
    costs[next] = plain_body_fits(world, type, from) ? 0 : INFINITY;
    while (!is_done[next] && costs[next] < INFINITY) {
        plain_step steps[PLAIN_MOST_STEPS];
        for (uint32_t at = plain_steps_from(world, type, grid_cell(world->grid, next), steps);
             at-- > 0;) {
            double *known = &costs[grid_index(world->grid, steps[at].to)];
            *known = fmin(*known, costs[next] + (counts_steps ? 1 : steps[at].cost));
        }
        is_done[next] = true;
        for (size_t index = 0; index < world->cell_count; index++) {
            next = !is_done[index] && (is_done[next] || costs[index] < costs[next]) ? index : next;
        }
    }
}
