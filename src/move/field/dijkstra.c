// Dijkstra's search from a field's goals outwards. A bucket of the queue is no wider than the
// cheapest step, so its cells cannot improve one another and their order does not matter.
// A cell is marked as seen when it is closed.
#include <math.h>

#include "move/field/field.h"

typedef struct field_spread {
    const twi_field_job *job;
    double keys_per_cost; // a power of two, so that keys are exact
    double diagonal;
} field_spread;

enum {
    BATCH_SIZE = 32
};

// Which cells are stale and which neighbours improve cannot be foreseen, so cells are taken in
// batches and sifted with no branch.
typedef struct field_batch {
    uint32_t closed_count;
    uint32_t closed[BATCH_SIZE];
    uint32_t offered[8 * BATCH_SIZE];
    double costs[8 * BATCH_SIZE];
} field_batch;

static void trace_field(const twi_field_job *job, tw_trace_kind kind, tw_cell cell) {
    tw_trace_step step = {TW_SIZED(tw_trace_step), .kind = kind, .cell = cell, .parent = cell,
                          .cost = job->costs[twi_index(job->mover.walker.terrain, cell)]};
    // Only a closed cell can be a parent, though an open one may tie with it.
    twi_descent descent = twi_best_descent(&job->mover, job->costs, cell, job->search);
    step.parent = descent.cost <= step.cost ? descent.next : cell;
    job->query.trace(job->query.trace_context, &step);
}

TWI_INLINE void queue_at_cost(const field_spread *run, tw_cell cell, double cost) {
    uint64_t key = (uint64_t)(int64_t)(cost * run->keys_per_cost);
    twi_queue_push(&run->job->search->queue, key, twi_pack(cell));
}

TWI_INLINE void lower_cost(const field_spread *run, tw_cell cell, double cost, bool traced) {
    double *known = &run->job->costs[twi_index(run->job->mover.walker.terrain, cell)];
    if (cost < *known) {
        tw_trace_kind kind = *known == INFINITY ? TW_TRACE_OPENED : TW_TRACE_IMPROVED;
        *known = cost;
        queue_at_cost(run, cell, cost);
        if (traced) {
            trace_field(run->job, kind, cell);
        }
    }
}

// Takes cells of one bucket, up to a batch, and closes them. Returns false if none was waiting.
TWI_INLINE bool close_batch(const field_spread *run, field_batch *batch, bool traced) {
    tw_search *search = run->job->search;
    uint32_t count = 0;
    uint32_t packed;
    do {
        if (!twi_queue_pop(&search->queue, &packed)) {
            return false;
        }
        uint32_t index = (uint32_t)twi_index(run->job->mover.walker.terrain, twi_unpack(packed));
        batch->closed[count] = packed;
        count += twi_is_seen(search, index) ? 0 : 1;
        twi_mark_seen(search, index);
    } while (!traced && count < BATCH_SIZE && twi_queue_has_tie(&search->queue));
    batch->closed_count = count;
    return true;
}

// Each of these two lists the neighbours that would be cheaper through a closed cell, and returns
// the new count.
TWI_INLINE uint32_t list_plain_offers(const field_spread *run, field_batch *batch, uint32_t count,
                                      uint32_t packed) {
    const twi_field_job *job = run->job;
    tw_cell cell = twi_unpack(packed);
    int32_t index = twi_index(job->mover.walker.terrain, cell);
    const double *here = &job->costs[index];
    double entry_cost = twi_entry_cost(&job->mover.walker, index);
    uint32_t legal = twi_legal_steps(&job->mover.walker, cell);
#pragma GCC unroll 9
    for (int32_t direction = 0; direction < 9; direction++) {
        if (direction != TWI_HERE) {
            // Where the step is not legal, the cell is held against itself.
            tw_cell offset = twi_offset(direction);
            int32_t step =
                twi_index(job->mover.walker.terrain, offset) & -(int32_t)(legal >> direction & 1);
            double cost =
                *here + entry_cost * (twi_is_diagonal(direction) ? TWI_FIELD_DIAGONAL : 1);
            batch->offered[count] = packed + (uint32_t)(offset.y * (TW_MAX_SIDE + 1) + offset.x);
            batch->costs[count] = cost;
            count += cost < here[step];
        }
    }
    return count;
}

static uint32_t list_any_offers(const field_spread *run, field_batch *batch, uint32_t count,
                                uint32_t packed) {
    const twi_mover *mover = &run->job->mover;
    const double *costs = run->job->costs;
    tw_cell cell = twi_unpack(packed);
    double here = costs[twi_index(mover->walker.terrain, cell)];
    twi_around steps;
    twi_steps_to(mover, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell from = steps.cells[direction];
        double cost =
            here + twi_field_step(mover, run->diagonal, from, twi_opposite(direction), cell);
        batch->offered[count] = twi_pack(from);
        batch->costs[count] = cost;
        count += cost < costs[twi_index(mover->walker.terrain, from)] ? 1 : 0;
    }
    return count;
}

static void offer_leaps_to(const field_spread *run, tw_cell cell, bool traced) {
    const twi_mover *mover = &run->job->mover;
    double here = run->job->costs[twi_index(mover->walker.terrain, cell)];
    for (twi_leap leap = twi_leaps_to(mover, cell); twi_next_leap(mover, &leap);) {
        lower_cost(run, leap.cell, here + leap.cost, traced);
    }
}

TWI_INLINE void close_queued_cells(const field_spread *run, bool traced) {
    field_batch batch;
    while (close_batch(run, &batch, traced)) {
        uint32_t offer_count = 0;
        for (uint32_t at = 0; at < batch.closed_count; at++) {
            if (traced) {
                trace_field(run->job, TW_TRACE_CLOSED, twi_unpack(batch.closed[at]));
            }
            offer_count = run->job->mover.is_plain
                              ? list_plain_offers(run, &batch, offer_count, batch.closed[at])
                              : list_any_offers(run, &batch, offer_count, batch.closed[at]);
            if (run->job->mover.may_leap) {
                offer_leaps_to(run, twi_unpack(batch.closed[at]), traced);
            }
        }
        for (uint32_t at = 0; at < offer_count; at++) {
            lower_cost(run, twi_unpack(batch.offered[at]), batch.costs[at], traced);
        }
    }
}

static void requeue_frontier(const field_spread *run) {
    const twi_field_job *job = run->job;
    for (uint32_t index = 0; index < twi_cell_count(job->mover.walker.terrain); index++) {
        if (!twi_is_seen(job->search, index) && job->costs[index] < INFINITY) {
            queue_at_cost(run, twi_cell_at(job->mover.walker.terrain, (int32_t)index),
                          job->costs[index]);
        }
    }
}

static field_spread begin_spread(const twi_field_job *job) {
    twi_forget_seen(job->search);
    twi_queue_begin(&job->search->queue, 0);
    uint32_t least_step = job->mover.may_leap ? 1 : job->mover.least_cost;
    // Narrow buckets give a trace its order.
    return (field_spread){job, job->query.trace ? 0x1p13 : 1.0 / (1 << twi_highest_bit(least_step)),
                          twi_field_diagonal(twi_topology_of(&job->mover))};
}

static void finish_spread(const field_spread *run) {
    for (;;) {
        if (run->job->query.trace) {
            close_queued_cells(run, true);
        } else {
            close_queued_cells(run, false);
        }
        if (!twi_queue_needs_refill(&run->job->search->queue)) {
            return;
        }
        requeue_frontier(run);
    }
}

void twi_spread_field(const twi_field_job *job) {
    field_spread run = begin_spread(job);
    for (uint32_t goal = 0; goal < job->query.goal_count; goal++) {
        if (twi_mover_fits(&job->mover, job->query.goals[goal])) {
            lower_cost(&run, job->query.goals[goal], 0, job->query.trace != NULL);
        }
    }
    finish_spread(&run);
}

// Only the cells that no step lowers begin in the queue. The others join it when they are lowered.
void twi_settle_field(const twi_field_job *job) {
    field_spread run = begin_spread(job);
    for (int32_t index = 0; index < (int32_t)twi_cell_count(job->mover.walker.terrain); index++) {
        tw_cell cell = twi_cell_at(job->mover.walker.terrain, index);
        double cost = job->costs[index];
        if (cost < INFINITY && twi_best_descent(&job->mover, job->costs, cell, NULL).cost >= cost) {
            queue_at_cost(&run, cell, cost);
        }
    }
    finish_spread(&run);
}
