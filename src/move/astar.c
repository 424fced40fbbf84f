// A*, and Dijkstra's search, which is A* with an estimate of nothing.
//
// A record holds twice its cell's cost, plus one while the cell waits in the queue. Parents are not
// stored: a cell's parent is a neighbour whose cost and the step from it add up to its own.
//
// A bucket of the queue spans a small range of totals in no order, so a cell is expanded again if
// its cost improves, and the search ends only when no bucket can hold a better way to the goal.
#include "move/path.h"

typedef struct astar {
    twi_path_job *job;
    tw_search *search;
    twi_walker walker;
    uint64_t estimate_scale; // the cheapest cell's cost, or 0 for Dijkstra
    uint64_t best_total;     // of a way to the goal
    int32_t key_shift;
} astar;

enum {
    WAITING = 1
};

TWI_INLINE uint64_t estimate_from(const astar *run, tw_cell cell) {
    return run->estimate_scale * twi_distance(cell, run->job->to, run->walker.diagonals);
}

// A waiting cell's cost and estimate together.
TWI_INLINE uint64_t total_of_waiting(const astar *run, tw_cell cell, uint32_t record) {
    uint64_t least = twi_queue_key(&run->search->queue) << run->key_shift;
    uint32_t doubled = record - WAITING + 2 * (uint32_t)estimate_from(run, cell);
    return twi_whole_cost(doubled, 2 * least) / 2;
}

// Keeps to the direction `preferred` where it can, so that routes do not zigzag. `ignored` is
// WAITING if a cell that still waits will do, or else 0.
static int32_t find_parent(const astar *run, tw_cell cell, int32_t preferred, uint32_t ignored) {
    const twi_terrain *terrain = run->walker.terrain;
    const uint32_t *records = run->search->records;
    int32_t index = twi_index(terrain, cell);
    uint32_t entry_cost = twi_entry_cost(&run->walker, index);
    int32_t found = TWI_HERE;
    for (uint32_t rest = twi_legal_steps(&run->walker, cell); rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        int32_t other = index + twi_index(terrain, twi_offset(direction));
        uint32_t step = 2 * entry_cost * twi_step_units(direction);
        if (twi_is_seen(run->search, (uint32_t)other) &&
            (records[other] & ~ignored) + step == (records[index] & ~ignored) &&
            (found == TWI_HERE || direction == preferred)) {
            found = direction;
        }
    }
    return found;
}

// Walks back from the goal, turning each record into the direction onward.
static void write_cheapest_way(const astar *run) {
    twi_path_job *job = run->job;
    int32_t back = TWI_HERE;
    for (tw_cell cell = job->to;; cell = twi_stepped(cell, back, 1)) {
        uint32_t index = (uint32_t)twi_index(run->walker.terrain, cell);
        int32_t onward = twi_opposite(back);
        bool is_start = tw_same_cell(cell, job->from);
        back = is_start ? TWI_HERE : find_parent(run, cell, back, WAITING);
        run->search->records[index] = (uint32_t)onward;
        run->search->seen[index / 64] &= ~(1ULL << index % 64); // it holds a cost no longer
        if (is_start) {
            break;
        }
    }
    twi_route_follow(&job->route, &run->walker, run->search->records, job->to);
}

TWI_INLINE void offer_cell(astar *run, tw_cell next, tw_cell parent, uint64_t cost, bool traced) {
    tw_search *search = run->search;
    uint32_t index = (uint32_t)twi_index(run->walker.terrain, next);
    uint32_t record = 2 * (uint32_t)cost + WAITING;
    bool is_seen = twi_is_seen(search, index);
    if (is_seen && !twi_is_cheaper(record, search->records[index])) {
        return;
    }
    twi_mark_seen(search, index);
    search->records[index] = record;
    uint64_t estimate = estimate_from(run, next);
    twi_queue_push(&search->queue, (cost + estimate) >> run->key_shift, twi_pack(next));
    if (traced) {
        twi_trace_path(run->job, is_seen ? TW_TRACE_IMPROVED : TW_TRACE_OPENED, next, parent, cost,
                       estimate);
    }
}

TWI_INLINE void offer_neighbours(astar *run, tw_cell cell, uint64_t cost, bool traced) {
    for (uint32_t rest = twi_legal_steps(&run->walker, cell); rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell next = twi_stepped(cell, direction, 1);
        uint32_t entry_cost = twi_entry_cost(&run->walker, twi_index(run->walker.terrain, next));
        offer_cell(run, next, cell, cost + (uint64_t)entry_cost * twi_step_units(direction),
                   traced);
    }
}

static void requeue_waiting_cells(astar *run) {
    tw_search *search = run->search;
    for (uint32_t listed = 0; listed < search->seen_word_count; listed++) {
        uint32_t word = search->seen_words[listed];
        for (uint64_t rest = search->seen[word]; rest; rest &= rest - 1) {
            int32_t index = (int32_t)word * 64 + twi_lowest_bit(rest);
            if (search->records[index] & WAITING) {
                tw_cell cell = twi_cell_at(run->walker.terrain, index);
                uint64_t total = total_of_waiting(run, cell, search->records[index]);
                twi_queue_push(&search->queue, total >> run->key_shift, twi_pack(cell));
            }
        }
    }
}

// Takes the next waiting cell, unless none can lead to a better way.
TWI_INLINE bool close_next_cell(astar *run, tw_cell *cell, uint64_t *total) {
    twi_queue *queue = &run->search->queue;
    for (uint32_t packed;;) {
        if (!twi_queue_pop(queue, &packed)) {
            if (!twi_queue_needs_refill(queue)) {
                return false;
            }
            requeue_waiting_cells(run);
            continue;
        }
        if (twi_queue_key(queue) << run->key_shift >= run->best_total) {
            return false;
        }
        *cell = twi_unpack(packed);
        uint32_t *record = &run->search->records[twi_index(run->walker.terrain, *cell)];
        if (*record & WAITING) {
            *total = total_of_waiting(run, *cell, *record);
            *record -= WAITING;
            return true;
        }
    }
}

TWI_INLINE tw_status search_cells(astar *run, bool traced) {
    twi_path_job *job = run->job;
    twi_forget_seen(run->search);
    twi_queue_begin(&run->search->queue, estimate_from(run, job->from) >> run->key_shift);
    offer_cell(run, job->from, job->from, 0, traced);

    tw_cell cell;
    for (uint64_t total; close_next_cell(run, &cell, &total);) {
        if (total >= run->best_total) {
            continue;
        }
        bool is_goal = tw_same_cell(cell, job->to);
        job->expanded += !is_goal;
        uint64_t cost = total - estimate_from(run, cell);
        if (traced) {
            tw_cell parent = twi_stepped(cell, find_parent(run, cell, TWI_HERE, 0), 1);
            twi_trace_path(job, TW_TRACE_CLOSED, cell, parent, cost, total - cost);
        }
        if (is_goal) {
            run->best_total = total;
        } else {
            offer_neighbours(run, cell, cost, traced);
        }
    }
    if (run->best_total == UINT64_MAX) {
        return TW_UNREACHABLE;
    }
    write_cheapest_way(run);
    return TW_OK;
}

static tw_status search_with_estimate(twi_path_job *job, uint32_t estimate_scale) {
    astar run = {job, job->search, job->walker, estimate_scale, UINT64_MAX, 0};
    if (job->trace) {
        return search_cells(&run, true); // with a bucket for each total, the order is exact
    }
    run.key_shift = twi_highest_bit((uint64_t)job->walker.terrain->least_cost * TWI_STRAIGHT / 8);
    return search_cells(&run, false);
}

tw_status twi_astar(twi_path_job *job) {
    return search_with_estimate(job, job->walker.terrain->least_cost);
}

tw_status twi_dijkstra(twi_path_job *job) {
    return search_with_estimate(job, 0);
}
