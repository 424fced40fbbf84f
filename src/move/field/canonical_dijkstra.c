// Canonical Dijkstra (Sturtevant and Rabin), for maps whose open cells all cost the same. Only jump
// points pass through the queue. The rays and sweeps between them write each cell that they cross,
// and stop at one that is already as cheap.
#include "move/field/field.h"
#include "world/jump_points.h"

enum {
    // Rays can run far ahead, only to be written over: from many goals in the open, again and
    // again.
    MOST_WRITES_A_CELL = 6,
    ARRIVAL_SHIFT = 30, // a queued item is a packed cell with the lane that led there
};

typedef struct field_flood {
    const twi_lanes *open;
    twi_queue *queue;
    double *costs;
    int32_t width;
    double step_cost, keys_per_cost;
    int64_t writes_left;
} field_flood;

TWI_INLINE uint64_t flood_key(const field_flood *run, double cost) {
    return (uint64_t)(int64_t)(cost * run->keys_per_cost);
}

TWI_INLINE void queue_jump_point(const field_flood *run, tw_cell cell, int32_t arrival,
                                 double cost) {
    uint32_t item = twi_pack(cell) | (uint32_t)arrival / 2 << ARRIVAL_SHIFT;
    twi_queue_push(run->queue, flood_key(run, cost), item);
}

TWI_INLINE void flood_ray(field_flood *run, tw_cell from, int32_t direction, double cost) {
    const twi_bit_rows *lane = twi_lane(run->open, direction);
    twi_stop stop = twi_scan(lane, twi_bit_position(lane, from), TWI_BOTH_SIDES_OPEN);
    int32_t length = stop.distance - !stop.is_jump_point;
    ptrdiff_t step = twi_offset(direction).x + (ptrdiff_t)twi_offset(direction).y * run->width;
    double *known = run->costs + (ptrdiff_t)from.y * run->width + from.x;
    for (int32_t written = 0; written < length; written++) {
        known += step;
        cost += run->step_cost;
        if (*known <= cost) {
            run->writes_left -= written;
            return;
        }
        *known = cost;
    }
    run->writes_left -= length;
    if (stop.is_jump_point) {
        queue_jump_point(run, twi_stepped(from, direction, length), direction, cost);
    }
}

// Writes the cells of one row that some columns have reached: `columns` counts from `known`, in
// the direction `across`. Returns those that were as cheap already.
TWI_INLINE uint64_t flood_row(double *known, ptrdiff_t across, uint64_t columns, double cost,
                              double slope) {
    uint64_t stopped = 0;
    while (columns) {
        int32_t column = twi_lowest_bit(columns);
        uint64_t carried = columns + (1ULL << column); // clears the run that begins there
        double offered = cost + column * slope;
        for (int32_t end = twi_lowest_bit(carried); column < end; column++) {
            if (TWI_RARELY(known[across * column] <= offered)) {
                stopped |= 1ULL << column;
            } else {
                known[across * column] = offered;
            }
            offered += slope;
        }
        columns &= carried;
    }
    return stopped;
}

// The vertical rays from the first steps of a diagonal. They go a row at a time, as memory lies.
TWI_INLINE void flood_columns(field_flood *run, tw_cell corner, int32_t diagonal, int32_t steps,
                              double cost) {
    tw_cell step = twi_offset(diagonal);
    const twi_bit_rows *lane = twi_lane(run->open, twi_direction(step.x, 0));
    double slope = run->step_cost * (TWI_FIELD_DIAGONAL - 1);
    tw_cell cell = {corner.x, corner.y + step.y};
    uint64_t open_before = twi_bits_from(lane, twi_bit_position(lane, cell));
    uint64_t columns = 0;
    cost += run->step_cost;
    for (int32_t row = 1; row <= steps || columns; row++) {
        cell.y += step.y;
        cost += run->step_cost;
        uint64_t open = twi_bits_from(lane, twi_bit_position(lane, cell));
        columns = (columns | (uint64_t)(row <= steps) << row % 64) & open;
        if (!columns) {
            open_before = open;
            continue;
        }
        run->writes_left -= twi_highest_bit(columns) - twi_lowest_bit(columns);
        double *known = run->costs + (ptrdiff_t)cell.y * run->width + cell.x;
        columns ^= step.x > 0 ? flood_row(known, 1, columns, cost, slope)
                              : flood_row(known, -1, columns, cost, slope);
        uint64_t wall_ends = open & ~open_before;
        for (uint64_t turns = columns & (wall_ends << 1 | wall_ends >> 1); turns;
             turns &= turns - 1) {
            int32_t column = twi_lowest_bit(turns);
            queue_jump_point(run, (tw_cell){cell.x + step.x * column, cell.y},
                             twi_direction(0, step.y), cost + column * slope);
            columns ^= 1ULL << column;
        }
        open_before = open;
    }
}

// Writes a cell unless it is as cheap already.
TWI_INLINE bool flood_cell(const field_flood *run, tw_cell cell, double cost) {
    double *known = run->costs + (ptrdiff_t)cell.y * run->width + cell.x;
    if (*known <= cost) {
        return false;
    }
    *known = cost;
    return true;
}

TWI_INLINE void flood_quarter(field_flood *run, tw_cell cell, int32_t diagonal, double cost) {
    enum {
        STRIP = TWI_LOOK_AHEAD - 2 // columns that fit in a word with one on either side
    };
    double step_cost = run->step_cost * TWI_FIELD_DIAGONAL;
    for (int32_t steps = STRIP; steps == STRIP;) {
        tw_cell corner = cell;
        double corner_cost = cost;
        for (steps = 0; steps < STRIP && twi_can_step_diagonally(run->open, cell, diagonal) &&
                        flood_cell(run, twi_stepped(cell, diagonal, 1), cost + step_cost);
             steps++) {
            cell = twi_stepped(cell, diagonal, 1);
            cost += step_cost;
            flood_ray(run, cell, twi_direction(twi_offset(diagonal).x, 0), cost);
        }
        if (steps > 0) {
            flood_columns(run, corner, diagonal, steps, corner_cost);
        }
    }
}

TWI_INLINE void flood_half(field_flood *run, tw_cell cell, int32_t vertical, double cost) {
    for (;;) {
        cell = twi_stepped(cell, vertical, 1);
        cost += run->step_cost;
        if (!twi_lanes_get(run->open, cell) || !flood_cell(run, cell, cost)) {
            return;
        }
        flood_ray(run, cell, TWI_WEST, cost);
        flood_ray(run, cell, TWI_EAST, cost);
    }
}

TWI_INLINE void flood_from(field_flood *run, tw_cell cell, int32_t arrival, double cost,
                           twi_diagonals diagonals) {
    uint32_t onward = twi_onward_steps(twi_lanes_around(run->open, cell), arrival, diagonals);
    uint32_t sweeps = twi_sweep_directions(diagonals);
    for (uint32_t rest = onward & ~sweeps; rest; rest &= rest - 1) {
        flood_ray(run, cell, twi_lowest_bit(rest), cost);
    }
    for (uint32_t rest = onward & sweeps; rest; rest &= rest - 1) {
        if (diagonals == TWI_NO_DIAGONALS) {
            flood_half(run, cell, twi_lowest_bit(rest), cost);
        } else {
            flood_quarter(run, cell, twi_lowest_bit(rest), cost);
        }
    }
}

bool twi_flood_field(const twi_field_job *job) {
    const twi_terrain *terrain = job->mover.walker.terrain;
    field_flood run = {&terrain->open,
                       &job->search->queue,
                       job->costs,
                       terrain->width,
                       terrain->least_cost,
                       1.0 / (1 << twi_highest_bit(terrain->least_cost)),
                       (int64_t)MOST_WRITES_A_CELL * twi_cell_count(terrain)};
    // Past 2^27 a sum with a diagonal is rounded, and so depends on the order of its terms.
    double exact_below = job->mover.walker.diagonals == TWI_NO_DIAGONALS
                             ? 0x1p52
                             : 0x1p27 - run.step_cost * (terrain->width + terrain->height);
    twi_forget_seen(job->search);
    twi_queue_begin(run.queue, 0);
    for (uint32_t goal = 0; goal < job->query.goal_count; goal++) {
        tw_cell cell = job->query.goals[goal];
        if (!twi_is_blocked(&job->mover.walker, cell)) {
            run.costs[twi_index(terrain, cell)] = 0;
            twi_queue_push(run.queue, 0, twi_pack(cell));
        }
    }
    for (uint32_t item; run.writes_left >= 0 && twi_queue_pop(run.queue, &item);) {
        tw_cell cell = twi_unpack(item);
        double cost = run.costs[twi_index(terrain, cell)];
        if (cost > exact_below) {
            return false;
        }
        if (flood_key(&run, cost) == twi_queue_key(run.queue)) {
            int32_t arrival = cost == 0 ? TWI_HERE : (int32_t)(item >> ARRIVAL_SHIFT) * 2 + 1;
            flood_from(&run, cell, arrival, cost, job->mover.walker.diagonals);
        }
    }
    return run.writes_left >= 0 && run.queue->lost == UINT64_MAX;
}
