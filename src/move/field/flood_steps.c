// The rays and sweeps of a flood on any topology, which go a step at a time. Every other direction
// is a sweep's, and sends a ray to either side from each cell. A ray ends at a jump point where a
// wall beside it ends, since no sweep could have come round there.
#include "move/field/flood.h"
#include "world/jump_points.h"

enum {
    // A ray that went on round a seam would only be written over from the other side.
    LONGEST_RAY = 128
};

typedef struct step_flood {
    twi_flood flood;
    const twi_topology *topology;
    twi_bit_rows open;
    tw_cell inland, inland_size; // the cells of the floor whose neighbours are at fixed offsets
} step_flood;

// For each direction, the two beside it: a sweep's rays, or where a ray looks for walls.
static const int32_t hex_flanks[9][2] = {{0}, {3, 2}, {1, 5}, {6, 1}, {0}, {2, 7}, {7, 3}, {5, 6}};
static const int32_t square_flanks[9][2] = {{1, 3}, {3, 5}, {1, 5}, {1, 7}, {0},
                                            {1, 7}, {7, 3}, {3, 5}, {7, 5}};

enum {
    HEX_SWEEPS = 1 << 2 | 1 << TWI_SOUTH | 1 << TWI_WEST
};

TWI_INLINE bool is_open_to_flood(const step_flood *run, tw_cell cell) {
    uint32_t position = (uint32_t)(run->open.origin + cell.x + cell.y * run->open.y_step);
    return run->open.bytes[position / 8] >> position % 8 & 1;
}

// Whether a neighbour is open. If so, `next` is that cell.
static bool look_over_edge(const step_flood *run, tw_cell from, int32_t direction, tw_cell *next) {
    return twi_neighbour(run->topology, from, direction, next) && is_open_to_flood(run, *next);
}

// Of three neighbours: bits 0 and 1 for the flanks that are open, and bit 2 for the one ahead.
TWI_INLINE uint32_t look_ahead(const step_flood *run, tw_cell cell, int32_t direction,
                               const int32_t flanks[2], tw_cell *ahead) {
    if (TWI_RARELY((uint32_t)(cell.x - run->inland.x) >= (uint32_t)run->inland_size.x ||
                   (uint32_t)(cell.y - run->inland.y) >= (uint32_t)run->inland_size.y)) {
        tw_cell next = cell;
        uint32_t open = look_over_edge(run, cell, flanks[0], &next);
        open += 2 * look_over_edge(run, cell, flanks[1], &next);
        open += 4 * look_over_edge(run, cell, direction, &next);
        *ahead = next;
        return open;
    }
    int32_t line = run->topology->layout.shove.x ? cell.y - run->flood.top : cell.x;
    const tw_cell *offsets = run->topology->offsets[line & 1];
    tw_cell left = {cell.x + offsets[flanks[0]].x, cell.y + offsets[flanks[0]].y};
    tw_cell right = {cell.x + offsets[flanks[1]].x, cell.y + offsets[flanks[1]].y};
    *ahead = (tw_cell){cell.x + offsets[direction].x, cell.y + offsets[direction].y};
    return is_open_to_flood(run, left) + 2U * is_open_to_flood(run, right) +
           4U * is_open_to_flood(run, *ahead);
}

static const int32_t *flanks_of(const step_flood *run, int32_t direction) {
    return (twi_is_hex(run->topology) ? hex_flanks : square_flanks)[direction];
}

static void step_along_ray(step_flood *run, tw_cell cell, int32_t direction, double cost) {
    const int32_t *flanks = flanks_of(run, direction);
    double step_cost = run->flood.step_cost;
    uint32_t before = 7;
    int32_t length = 0;
    for (;; length++) {
        tw_cell next;
        uint32_t open = look_ahead(run, cell, direction, flanks, &next);
        if (open & ~before || length == LONGEST_RAY) {
            twi_queue_jump_point(&run->flood, cell, direction, cost);
            break;
        }
        cost += step_cost;
        if (open < 4 || !twi_flood_cell(&run->flood, next, cost)) {
            break;
        }
        cell = next;
        before = open;
    }
    run->flood.writes_left -= length;
}

static void step_along_sweep(step_flood *run, tw_cell cell, int32_t direction, double cost) {
    const int32_t *flanks = flanks_of(run, direction);
    bool is_side = twi_is_side(run->topology, direction);
    double step_cost = run->flood.step_cost * (is_side ? 1 : twi_field_diagonal(run->topology));
    uint32_t needed = is_side ? 4 : 7;
    tw_cell next;
    while ((look_ahead(run, cell, direction, flanks, &next) & needed) == needed &&
           twi_flood_cell(&run->flood, next, cost + step_cost)) {
        cell = next;
        cost += step_cost;
        step_along_ray(run, cell, flanks[0], cost);
        step_along_ray(run, cell, flanks[1], cost);
    }
    if (cost > TWI_DEAREST_FLOOD) {
        run->flood.writes_left = -1;
    }
}

static uint32_t onward_hex_steps(uint32_t open, int32_t arrival) {
    if (arrival == TWI_HERE) {
        return open;
    }
    uint32_t onward = 1U << arrival;
    for (int32_t side = 0; side < 2; side++) {
        int32_t flank = hex_flanks[arrival][side];
        onward |= (~open >> hex_flanks[flank][side] & 1) << flank;
    }
    return onward & open;
}

static void step_from_jump_point(step_flood *run, tw_cell cell, int32_t arrival, double cost,
                                 twi_diagonals diagonals) {
    const twi_topology *topology = run->topology;
    twi_around around;
    twi_cells_around(topology, cell, &around);
    uint32_t open = 0;
    for (uint32_t rest = around.directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        open |= (uint32_t)is_open_to_flood(run, around.cells[direction]) << direction;
    }
    uint32_t sweeps = HEX_SWEEPS;
    uint32_t onward;
    if (twi_is_hex(topology)) {
        // South is a sweep's direction, so its number in the queue stands for the one before it.
        onward = onward_hex_steps(open, arrival - (arrival == TWI_SOUTH));
    } else {
        sweeps = twi_sweep_directions(diagonals);
        onward = twi_onward_steps(open, arrival, diagonals);
    }
    for (uint32_t rest = onward & ~sweeps; rest; rest &= rest - 1) {
        step_along_ray(run, cell, twi_lowest_bit(rest), cost);
    }
    for (uint32_t rest = onward & sweeps; rest; rest &= rest - 1) {
        step_along_sweep(run, cell, twi_lowest_bit(rest), cost);
    }
}

void twi_flood_by_steps(twi_flood *shared, const twi_field_job *job) {
    const twi_topology *topology = twi_topology_of(&job->mover);
    tw_cell margin = topology->margin;
    step_flood run = {*shared,
                      topology,
                      *twi_lane(shared->open, TWI_EAST),
                      margin,
                      {twi_max(topology->width - 2 * margin.x, 0),
                       twi_max(topology->floor_height - 2 * margin.y, 0)}};
    for (twi_flood_start start; twi_next_flood_start(&run.flood, job, &start);) {
        run.inland.y = run.flood.top + margin.y;
        step_from_jump_point(&run, start.cell, start.arrival, start.cost,
                             job->mover.walker.diagonals);
    }
    *shared = run.flood;
}
