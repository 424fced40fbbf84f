// The rays and sweeps of a flood over square cells, which read rows of bits.
#include "move/field/flood.h"
#include "world/jump_points.h"

TWI_INLINE void flood_ray(twi_flood *run, tw_cell from, int32_t direction, double cost) {
    const twi_bit_rows *lane = twi_lane(run->open, direction);
    twi_stop stop = twi_scan(lane, twi_bit_position(lane, from), TWI_BOTH_SIDES_OPEN);
    int32_t length = stop.distance - !stop.is_jump_point;
    if (twi_offset(direction).y) {
        int32_t room = direction == TWI_NORTH ? from.y - run->top : run->bottom - from.y;
        stop.is_jump_point &= length <= room;
        length = twi_min(length, room);
    }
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
        twi_queue_jump_point(run, twi_stepped(from, direction, length), direction, cost);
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
TWI_INLINE void flood_columns(twi_flood *run, tw_cell corner, int32_t diagonal, int32_t steps,
                              double cost) {
    tw_cell step = twi_offset(diagonal);
    const twi_bit_rows *lane = twi_lane(run->open, twi_direction(step.x, 0));
    double slope = run->step_cost * (TWI_FIELD_DIAGONAL - 1);
    tw_cell cell = {corner.x, corner.y + step.y};
    uint64_t open_before = twi_bits_from(lane, twi_bit_position(lane, cell));
    uint64_t columns = 0;
    cost += run->step_cost;
    int32_t last = step.y < 0 ? run->top : run->bottom;
    for (int32_t row = 1; (row <= steps || columns) && cell.y != last; row++) {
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
            twi_queue_jump_point(run, (tw_cell){cell.x + step.x * column, cell.y},
                                 twi_direction(0, step.y), cost + column * slope);
            columns ^= 1ULL << column;
        }
        open_before = open;
    }
}

TWI_INLINE void flood_quarter(twi_flood *run, tw_cell cell, int32_t diagonal, double cost) {
    enum {
        STRIP = TWI_LOOK_AHEAD - 2 // columns that fit in a word with one on either side
    };
    double step_cost = run->step_cost * TWI_FIELD_DIAGONAL;
    int32_t last = twi_offset(diagonal).y < 0 ? run->top : run->bottom;
    for (int32_t steps = STRIP; steps == STRIP;) {
        tw_cell corner = cell;
        double corner_cost = cost;
        for (steps = 0; steps < STRIP && cell.y != last &&
                        twi_can_step_diagonally(run->open, cell, diagonal) &&
                        twi_flood_cell(run, twi_stepped(cell, diagonal, 1), cost + step_cost);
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

TWI_INLINE void flood_half(twi_flood *run, tw_cell cell, int32_t vertical, double cost) {
    while (cell.y != (vertical == TWI_NORTH ? run->top : run->bottom)) {
        cell = twi_stepped(cell, vertical, 1);
        cost += run->step_cost;
        if (!twi_lanes_get(run->open, cell) || !twi_flood_cell(run, cell, cost)) {
            return;
        }
        flood_ray(run, cell, TWI_WEST, cost);
        flood_ray(run, cell, TWI_EAST, cost);
    }
}

TWI_INLINE void flood_from(twi_flood *run, tw_cell cell, int32_t arrival, double cost,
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

void twi_flood_by_rows(twi_flood *shared, const twi_field_job *job) {
    twi_flood run = *shared; // writes to the costs cannot touch a copy
    for (twi_flood_start start; twi_next_flood_start(&run, job, &start);) {
        flood_from(&run, start.cell, start.arrival, start.cost, job->mover.walker.diagonals);
    }
    *shared = run;
}
