// Canonical Dijkstra (Sturtevant and Rabin), for maps whose open cells all cost the same. Only jump
// points pass through the queue. The rays and sweeps between them write each cell that they cross,
// and stop at one that is already as cheap. Where a link or a portal then proves to be a shortcut,
// a new flood begins at its end.
#include "move/field/steps.h"
#include "world/jump_points.h"

enum {
    // Rays can run far ahead, only to be written over: from many goals in the open, again and
    // again.
    MOST_WRITES_A_CELL = 6,
    WRITES_FOR_A_LEAP = 16, // as long as it takes to look at one end of one
    ARRIVAL_SHIFT = 30,     // a queued item is a packed cell with the lane that led there
};

typedef struct field_flood {
    const twi_lanes *open;
    twi_queue *queue;
    double *costs;
    int32_t width;
    int32_t top, bottom; // the first and last rows of the floor being flooded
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
    int32_t last = twi_offset(diagonal).y < 0 ? run->top : run->bottom;
    for (int32_t steps = STRIP; steps == STRIP;) {
        tw_cell corner = cell;
        double corner_cost = cost;
        for (steps = 0; steps < STRIP && cell.y != last &&
                        twi_can_step_diagonally(run->open, cell, diagonal) &&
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
    while (cell.y != (vertical == TWI_NORTH ? run->top : run->bottom)) {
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

// A source is marked as seen, and the flood leaves it in every direction.
static void add_flood_source(const twi_field_job *job, field_flood *run, tw_cell cell,
                             double cost) {
    if (flood_cell(run, cell, cost)) {
        twi_mark_seen(job->search, (uint32_t)twi_index(job->mover.walker.terrain, cell));
        twi_queue_push(run->queue, flood_key(run, cost), twi_pack(cell));
    }
}

static bool flood_from_sources(const twi_field_job *job, field_flood *shared) {
    const twi_terrain *terrain = job->mover.walker.terrain;
    field_flood run = *shared;
    // Past 2^27 a sum with a diagonal is rounded, and so depends on the order of its terms.
    double exact_below = 0x1p27 - run.step_cost * (terrain->width + terrain->height);
    for (uint32_t item; twi_queue_pop(run.queue, &item);) {
        tw_cell cell = twi_unpack(item);
        int32_t index = twi_index(terrain, cell);
        double cost = run.costs[index];
        if (cost > exact_below || run.writes_left < 0) {
            return false;
        }
        if (flood_key(&run, cost) == twi_queue_key(run.queue)) {
            int32_t arrival = twi_is_seen(job->search, (uint32_t)index)
                                  ? TWI_HERE
                                  : (int32_t)(item >> ARRIVAL_SHIFT) * 2 + 1;
            run.top = twi_floor_top(&terrain->topology, cell);
            run.bottom = run.top + terrain->topology.floor_height - 1;
            flood_from(&run, cell, arrival, cost, job->mover.walker.diagonals);
        }
    }
    shared->writes_left = run.writes_left;
    return run.queue->lost == UINT64_MAX;
}

static void add_leap_sources(const twi_field_job *job, field_flood *run) {
    const twi_mover *mover = &job->mover;
    for (uint32_t end = 0; end < twi_leap_end_count(mover); end++) {
        tw_cell cell = twi_leap_end(mover, end);
        double cost = run->costs[twi_index(mover->walker.terrain, cell)];
        for (twi_leap leap = twi_leaps_to(mover, cell); twi_next_leap(mover, &leap);) {
            add_flood_source(job, run, leap.cell, cost + leap.cost);
        }
        run->writes_left -= WRITES_FOR_A_LEAP;
    }
}

bool twi_flood_field(const twi_field_job *job, uint32_t step_cost) {
    const twi_terrain *terrain = job->mover.walker.terrain;
    field_flood run = {job->mover.standing,
                       &job->search->queue,
                       job->costs,
                       terrain->width,
                       .step_cost = step_cost,
                       1.0 / (1 << twi_highest_bit(step_cost)),
                       (int64_t)MOST_WRITES_A_CELL * twi_cell_count(terrain)};
    twi_forget_seen(job->search);
    twi_queue_begin(run.queue, 0);
    for (uint32_t goal = 0; goal < job->query.goal_count; goal++) {
        if (twi_mover_fits(&job->mover, job->query.goals[goal])) {
            add_flood_source(job, &run, job->query.goals[goal], 0);
        }
    }
    while (job->search->seen_word_count > 0) {
        if (!flood_from_sources(job, &run)) {
            return false;
        }
        twi_forget_seen(job->search);
        twi_queue_begin(run.queue, 0);
        add_leap_sources(job, &run);
    }
    return true;
}
