// Dijkstra's search from a field's goals outwards. A bucket of the queue is no wider than the
// cheapest step, so its cells cannot improve one another and their order does not matter.
// A cell is marked as seen when it is closed.
#include <math.h>

#include "move/field.h"

typedef struct field_spread {
    twi_field_job job;
    double keys_per_cost; // a power of two, so that keys are exact
} field_spread;

static void trace_field(const twi_field_job *job, tw_trace_kind kind, tw_cell cell) {
    tw_trace_step step = {
        TW_SIZED(tw_trace_step),
        .kind = kind,
        .cell = cell,
        .parent = twi_stepped(cell, twi_downhill(&job->walker, job->costs, cell), 1),
        .cost = job->costs[twi_index(job->walker.terrain, cell)],
    };
    job->query.trace(job->query.trace_context, &step);
}

TWI_INLINE void queue_at_cost(const field_spread *run, tw_cell cell, double cost) {
    uint64_t key = (uint64_t)(int64_t)(cost * run->keys_per_cost);
    twi_queue_push(&run->job.search->queue, key, twi_pack(cell));
}

TWI_INLINE void lower_cost(const field_spread *run, tw_cell cell, double cost, bool traced) {
    double *known = &run->job.costs[twi_index(run->job.walker.terrain, cell)];
    if (cost < *known) {
        tw_trace_kind kind = *known == INFINITY ? TW_TRACE_OPENED : TW_TRACE_IMPROVED;
        *known = cost;
        queue_at_cost(run, cell, cost);
        if (traced) {
            trace_field(&run->job, kind, cell);
        }
    }
}

TWI_INLINE void close_queued_cells(const field_spread *run, bool traced) {
    const twi_field_job *job = &run->job;
    for (uint32_t packed; twi_queue_pop(&job->search->queue, &packed);) {
        tw_cell cell = twi_unpack(packed);
        int32_t index = twi_index(job->walker.terrain, cell);
        if (twi_is_seen(job->search, (uint32_t)index)) {
            continue;
        }
        twi_mark_seen(job->search, (uint32_t)index);
        if (traced) {
            trace_field(job, TW_TRACE_CLOSED, cell);
        }
        double cost = job->costs[index];
        double entry_cost = twi_entry_cost(&job->walker, index);
        for (uint32_t rest = twi_legal_steps(&job->walker, cell); rest; rest &= rest - 1) {
            int32_t direction = twi_lowest_bit(rest);
            lower_cost(run, twi_stepped(cell, direction, 1),
                       cost + entry_cost * twi_step_length(direction), traced);
        }
    }
}

static void requeue_frontier(const field_spread *run) {
    const twi_field_job *job = &run->job;
    for (uint32_t index = 0; index < twi_cell_count(job->walker.terrain); index++) {
        if (!twi_is_seen(job->search, index) && job->costs[index] < INFINITY) {
            queue_at_cost(run, twi_cell_at(job->walker.terrain, (int32_t)index), job->costs[index]);
        }
    }
}

void twi_spread_field(const twi_field_job *job) {
    bool traced = job->query.trace != NULL;
    // Narrow buckets give a trace its order.
    field_spread run = {
        *job, traced ? 0x1p13 : 1.0 / (1 << twi_highest_bit(job->walker.terrain->least_cost))};
    twi_forget_seen(job->search);
    twi_queue_begin(&job->search->queue, 0);
    for (uint32_t goal = 0; goal < job->query.goal_count; goal++) {
        if (!twi_is_blocked(&job->walker, job->query.goals[goal])) {
            lower_cost(&run, job->query.goals[goal], 0, traced);
        }
    }
    for (;;) {
        if (traced) {
            close_queued_cells(&run, true);
        } else {
            close_queued_cells(&run, false);
        }
        if (!twi_queue_needs_refill(&job->search->queue)) {
            return;
        }
        requeue_frontier(&run);
    }
}
