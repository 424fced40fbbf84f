// A*, and Dijkstra's search, which is A* with an estimate of nothing, for a plain mover. It needs
// no more than a record a cell, so it serves a map of any size.
//
// It runs from the goal to the start. Every step onto a cell then has that one cell's cost, so its
// eight neighbours are sifted at once, with no branch.
//
// A record holds twice its cell's cost, plus one while the cell waits in the queue. Parents are not
// stored: a cell's parent is a neighbour whose cost and the step onto it add up to its own.
//
// A bucket of the queue spans a small range of totals in no order, so a cell is expanded again if
// its cost improves, and the search ends only when no bucket can hold a better way.
#include "move/path/path.h"

// Holds its own copies of what the loop reads, which a store to a record then cannot change.
typedef struct astar {
    tw_search *search;
    uint32_t *records;
    twi_walker walker;
    tw_cell start;
    int32_t width, height;
    uint32_t least_cost;
    uint32_t estimate_scale; // the cheapest cell's cost, or 0 for Dijkstra
    int32_t key_shift;
} astar;

enum {
    WAITING = 1
};

typedef uint32_t four_records __attribute__((vector_size(16)));

// One past the cell's index, so that every cell has a record to its left.
TWI_INLINE uint32_t slot_of(const astar *run, tw_cell cell) {
    return (uint32_t)(cell.y * run->width + cell.x + 1);
}

// The step onto the cell is still to pay, and its cost is known. To count it holds a dear cell back
// until its offers can matter, so fewer of them are bettered later.
TWI_INLINE uint64_t estimate_from(const astar *run, tw_cell cell) {
    uint32_t distance = twi_distance(cell, run->start, run->walker.diagonals);
    uint32_t excess =
        twi_entry_cost(&run->walker, (int32_t)slot_of(run, cell) - 1) - run->least_cost;
    return (uint64_t)run->estimate_scale * distance + (distance ? excess * TWI_STRAIGHT : 0);
}

// A waiting cell's cost and estimate together.
TWI_INLINE uint64_t total_of_waiting(const astar *run, tw_cell cell, uint32_t record) {
    uint64_t least = twi_queue_key(&run->search->queue) << run->key_shift;
    uint32_t doubled = record - WAITING + 2 * (uint32_t)estimate_from(run, cell);
    return twi_whole_cost(doubled, 2 * least) / 2;
}

// Keeps to the direction `preferred` where it can, so that routes do not zigzag.
static int32_t find_parent(const astar *run, tw_cell cell, int32_t preferred) {
    const uint32_t *records = run->search->records;
    int32_t found = TWI_HERE;
    for (uint32_t rest = twi_legal_steps(&run->walker, cell); rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell next = twi_stepped(cell, direction, 1);
        uint32_t step = twi_entry_cost(&run->walker, twi_index(run->walker.terrain, next)) *
                        twi_step_units(direction);
        if (twi_is_seen(run->search, slot_of(run, next)) &&
            (records[slot_of(run, next)] | WAITING) + 2 * step ==
                (records[slot_of(run, cell)] | WAITING) &&
            (found == TWI_HERE || direction == preferred)) {
            found = direction;
        }
    }
    return found;
}

static void write_cheapest_way(astar run, twi_route *route, tw_cell goal) {
    for (int32_t direction = TWI_HERE; !tw_same_cell(route->end, goal);) {
        direction = find_parent(&run, route->end, direction);
        int32_t next = twi_index(run.walker.terrain, twi_stepped(route->end, direction, 1));
        twi_route_add_steps(route, direction, 1, twi_entry_cost(&run.walker, next));
    }
}

TWI_INLINE void queue_cell(const astar *run, tw_cell cell, uint32_t record) {
    run->records[slot_of(run, cell)] = record;
    twi_queue_push(&run->search->queue, total_of_waiting(run, cell, record) >> run->key_shift,
                   twi_pack(cell));
}

TWI_INLINE uint32_t three_seen_from(const tw_search *search, uint32_t slot) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    const uint64_t *words = &search->seen[slot / 64];
    return (words[0] >> slot % 64 | words[1] << 1 << (63 - slot % 64)) & 7;
#else
    return twi_load_word((const uint8_t *)search->seen + slot / 8) >> slot % 8 & 7;
#endif
}

// Each of `bits` where that offer is cheaper than the record in its place.
TWI_INLINE four_records cheaper_offers(const uint32_t *records, four_records offers,
                                       four_records bits) {
    four_records known;
    memcpy(&known, records, sizeof known);
    return -((offers - known) >> 31) & bits;
}

// Given the records that a diagonal step and a straight one offer. Where a row is off the map, the
// cell's own stands in for it, and no step there is legal.
TWI_INLINE uint32_t neighbours_to_improve(const astar *run, tw_cell cell, uint32_t diagonal,
                                          uint32_t straight) {
    const uint32_t *records = run->records;
    uint32_t left = slot_of(run, cell) - 1;
    uint32_t above = cell.y > 0 ? left - (uint32_t)run->width : left;
    uint32_t below = cell.y + 1 < run->height ? left + (uint32_t)run->width : left;
    four_records outer = {diagonal, straight, diagonal, straight};
    four_records inner = {straight, straight, straight, straight};
    four_records cheaper =
        cheaper_offers(records + above, outer, (four_records){0001, 0002, 0004}) |
        cheaper_offers(records + left, inner, (four_records){0010, 0020, 0040}) |
        cheaper_offers(records + below, outer, (four_records){0100, 0200, 0400});
    uint32_t seen = three_seen_from(run->search, above) | three_seen_from(run->search, left) << 3 |
                    three_seen_from(run->search, below) << 6;
    return twi_legal_steps(&run->walker, cell) & (~seen | cheaper[0] | cheaper[1] | cheaper[2]);
}

TWI_INLINE void expand_cell(const astar *run, tw_cell cell, uint32_t record) {
    uint32_t doubled_cost = 2 * twi_entry_cost(&run->walker, (int32_t)slot_of(run, cell) - 1);
    uint32_t diagonal = record + doubled_cost * TWI_DIAGONAL;
    uint32_t straight = record + doubled_cost * TWI_STRAIGHT;
    for (uint32_t rest = neighbours_to_improve(run, cell, diagonal, straight); rest;
         rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell next = twi_stepped(cell, direction, 1);
        twi_mark_seen(run->search, slot_of(run, next));
        queue_cell(run, next, twi_is_diagonal(direction) ? diagonal : straight);
    }
}

TWI_INLINE void requeue_waiting_cells(const astar *run) {
    tw_search *search = run->search;
    for (uint32_t listed = 0; listed < search->seen_word_count; listed++) {
        uint32_t word = search->seen_words[listed];
        for (uint64_t rest = search->seen[word]; rest; rest &= rest - 1) {
            int32_t slot = (int32_t)word * 64 + twi_lowest_bit(rest);
            if (search->records[slot] & WAITING) {
                queue_cell(run, twi_cell_at(run->walker.terrain, slot - 1), search->records[slot]);
            }
        }
    }
}

// Takes the next cell of the queue, unless none can lead to a way that costs less than
// `best_total`.
TWI_INLINE bool pop_cell(const astar *run, uint64_t best_total, tw_cell *cell) {
    twi_queue *queue = &run->search->queue;
    uint32_t packed;
    while (!twi_queue_pop(queue, &packed)) {
        if (!twi_queue_needs_refill(queue)) {
            return false;
        }
        requeue_waiting_cells(run);
    }
    *cell = twi_unpack(packed);
    return twi_queue_key(queue) << run->key_shift < best_total;
}

TWI_INLINE tw_status search_cells(twi_path_job *job, twi_walker walker, uint32_t estimate_scale) {
    const twi_terrain *terrain = walker.terrain;
    const astar run = {job->search,
                       job->search->records,
                       walker,
                       job->from,
                       terrain->width,
                       terrain->height,
                       terrain->least_cost,
                       estimate_scale,
                       twi_highest_bit((uint64_t)terrain->least_cost * TWI_STRAIGHT / 2)};
    twi_forget_seen(run.search);
    twi_queue_begin(&run.search->queue, estimate_from(&run, job->to) >> run.key_shift);
    twi_mark_seen(run.search, slot_of(&run, job->to));
    queue_cell(&run, job->to, WAITING);

    uint64_t best_total = UINT64_MAX;
    for (tw_cell cell; pop_cell(&run, best_total, &cell);) {
        uint32_t record = run.records[slot_of(&run, cell)];
        run.records[slot_of(&run, cell)] = record & ~WAITING;
        if (!(record & WAITING) || (TWI_RARELY(best_total < UINT64_MAX) &&
                                    total_of_waiting(&run, cell, record) >= best_total)) {
            continue;
        }
        if (TWI_RARELY(tw_same_cell(cell, run.start))) {
            best_total = total_of_waiting(&run, cell, record);
        } else {
            job->expanded++;
            expand_cell(&run, cell, record);
        }
    }
    if (best_total == UINT64_MAX) {
        return TW_UNREACHABLE;
    }
    write_cheapest_way(run, &job->route, job->to);
    return TW_OK;
}

// The usual walker gets a copy of its own.
static tw_status search_with_estimate(twi_path_job *job, uint32_t estimate_scale) {
    if (job->walker.diagonals == TWI_BOTH_SIDES_OPEN && !job->walker.extra_costs) {
        return search_cells(job, (twi_walker){job->walker.terrain, NULL, TWI_BOTH_SIDES_OPEN},
                            estimate_scale);
    }
    return search_cells(job, job->walker, estimate_scale);
}

tw_status twi_astar(twi_path_job *job) {
    return search_with_estimate(job, job->walker.terrain->least_cost);
}

tw_status twi_dijkstra(twi_path_job *job) {
    return search_with_estimate(job, 0);
}
