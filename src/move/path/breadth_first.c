// Breadth-first search. The queue is threaded through the records: each holds the direction of the
// cell's parent in its low bits and, above them, the index of the cell that was reached next.
#include "move/path/path.h"

enum {
    PARENT_BITS = 4
};

static int32_t towards_parent(const tw_search *search, int32_t index) {
    return (int32_t)(search->records[index] & ((1U << PARENT_BITS) - 1));
}

static void write_fewest_steps(twi_path_job *job) {
    const twi_terrain *terrain = job->walker.terrain;
    int32_t index = twi_index(terrain, job->to);
    for (int32_t back = towards_parent(job->search, index); back != TWI_HERE;) {
        index += twi_index(terrain, twi_offset(back));
        int32_t onward = twi_opposite(back);
        back = towards_parent(job->search, index);
        job->search->records[index] = (uint32_t)onward;
    }
    twi_route_follow(&job->route, &job->walker, job->search->records, job->to);
}

static void trace_layer(const twi_path_job *job, tw_trace_kind kind, int32_t index,
                        uint64_t steps) {
    if (TWI_RARELY(job->trace)) {
        tw_cell cell = twi_cell_at(job->walker.terrain, index);
        tw_cell parent = twi_stepped(cell, towards_parent(job->search, index), 1);
        twi_trace_path(job, kind, cell, parent, steps * TWI_STRAIGHT, 0);
    }
}

// Queues the unseen neighbours of a cell after `last`, and returns the new end of the queue.
static int32_t queue_neighbours(twi_path_job *job, int32_t index, int32_t last, uint64_t steps) {
    tw_search *search = job->search;
    const twi_terrain *terrain = job->walker.terrain;
    uint32_t legal = twi_legal_steps(&job->walker, twi_cell_at(terrain, index));
    // Straight steps first: of the ways with the fewest steps, that finds one that looks direct.
    for (uint32_t rest = (legal & TWI_STRAIGHTS) | (legal & TWI_DIAGONALS) << 16; rest;
         rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest) % 16;
        int32_t next = index + twi_index(terrain, twi_offset(direction));
        if (!twi_is_seen(search, (uint32_t)next)) {
            twi_mark_seen(search, (uint32_t)next);
            search->records[next] = (uint32_t)twi_opposite(direction);
            search->records[last] |= (uint32_t)next << PARENT_BITS;
            last = next;
            trace_layer(job, TW_TRACE_OPENED, next, steps + 1);
        }
    }
    return last;
}

tw_status twi_breadth_first(twi_path_job *job) {
    tw_search *search = job->search;
    int32_t goal = twi_index(job->walker.terrain, job->to);
    int32_t index = twi_index(job->walker.terrain, job->from);
    int32_t last = index;
    int32_t last_of_layer = index;
    uint64_t steps = 0;

    twi_forget_seen(search);
    twi_mark_seen(search, (uint32_t)index);
    search->records[index] = TWI_HERE;
    trace_layer(job, TW_TRACE_OPENED, index, steps);
    while (index != goal) {
        job->expanded++;
        trace_layer(job, TW_TRACE_CLOSED, index, steps);
        last = queue_neighbours(job, index, last, steps);
        if (index == last) {
            return TW_UNREACHABLE;
        }
        if (index == last_of_layer) {
            last_of_layer = last;
            steps++;
        }
        index = (int32_t)(search->records[index] >> PARENT_BITS);
    }
    trace_layer(job, TW_TRACE_CLOSED, goal, steps);
    write_fewest_steps(job);
    return TW_OK;
}
