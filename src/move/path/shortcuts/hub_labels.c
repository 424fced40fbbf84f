// Labels the subgoals from the highest down. A subgoal's hubs are among those of the subgoals that
// its edges lead up to.
#include "move/path/shortcuts/hub_labels.h"

#include "core/array.h"

enum {
    LONGEST_LABEL = TWI_HUBS_A_BATCH * ((1 << TWI_BATCH_COUNT_BITS) - 1),
    MOST_HUB_ENTRIES = 1 << (32 - TWI_BATCH_COUNT_BITS),
    // Labels are seldom shorter, so a map with no room for these is not tried.
    SHORT_LABEL = 8,
};

typedef struct hub_offer {
    twi_hub_way way;
    uint32_t bearing;
} hub_offer;

typedef struct labelling {
    const twi_subgoal_graph *graph;
    const twi_terrain *terrain;
    const tw_allocator *allocator;
    twi_hub_labels *made;
    uint32_t *costs;   // by rank, from the subgoal being labelled
    hub_offer *offers; // by rank
    uint32_t *offered; // the ranks that have a cost
    uint32_t offered_count;
    uint32_t count, capacity, most_count;
    tw_status status;
} labelling;

static tw_cell offset_of_bearing(uint32_t even_bearing) {
    static const tw_cell offsets[8] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                       {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    return offsets[even_bearing / 2 % 8];
}

// The bearing of the first subgoal along an edge.
static uint32_t bearing_of_edge(const labelling *run, tw_cell from, uint32_t edge) {
    tw_cell cell = from;
    for (const twi_stride *stride = run->graph->strides + run->graph->first_strides[edge];;
         stride++) {
        for (int32_t step = 0; step < twi_stride_steps(*stride); step++) {
            cell = twi_stepped(cell, twi_stride_direction(*stride), 1);
            if (run->graph->ranks[twi_index(run->terrain, cell)] != TWI_PLAIN_CELL) {
                return twi_bearing(from, cell);
            }
        }
    }
}

static void offer_hub(labelling *run, uint32_t rank, uint32_t cost, hub_offer offer) {
    if (cost < run->costs[rank]) {
        run->offered[run->offered_count] = rank;
        run->offered_count += run->costs[rank] == TWI_NO_DISTANCE;
        run->costs[rank] = cost;
        run->offers[rank] = offer;
    }
}

static uint32_t label_begin(const labelling *run, uint32_t rank) {
    return run->made->parts[rank][TWI_NO_BEARING] >> TWI_BATCH_COUNT_BITS;
}

static uint32_t label_end(const labelling *run, uint32_t rank) {
    uint32_t batches = run->made->parts[rank][TWI_NO_BEARING] % (1U << TWI_BATCH_COUNT_BITS);
    return label_begin(run, rank) + TWI_HUBS_A_BATCH * batches;
}

static void offer_hubs_above(labelling *run, uint32_t rank) {
    const twi_subgoal *subgoal = &run->graph->subgoals[rank];
    const twi_hub *hubs = run->made->hubs;
    for (uint32_t edge = subgoal[0].first_edge; edge < subgoal[1].first_edge; edge++) {
        twi_edge up = run->graph->edges[edge];
        uint32_t bearing = bearing_of_edge(run, twi_unpack(subgoal->place), edge);
        offer_hub(run, up.to, up.cost, (hub_offer){{edge, up.to}, bearing});
        for (uint32_t at = label_begin(run, up.to), end = label_end(run, up.to); at < end; at++) {
            offer_hub(run, hubs[at].rank, up.cost + hubs[at].cost,
                      (hub_offer){{edge, at}, bearing});
        }
    }
}

// A hub is not needed if the way to it by a higher one is as cheap.
static bool is_hub_needed(const labelling *run, uint32_t rank) {
    const twi_hub *hubs = run->made->hubs;
    for (uint32_t at = label_begin(run, rank), end = label_end(run, rank); at < end; at++) {
        if (run->costs[hubs[at].rank] + hubs[at].cost <= run->costs[rank]) {
            return false;
        }
    }
    return true;
}

// Moves the needed hubs to the front of those offered, and counts them.
static uint32_t choose_hubs(labelling *run) {
    uint32_t kept = 0;
    for (uint32_t at = 0; at < run->offered_count; at++) {
        uint32_t rank = run->offered[at];
        if (is_hub_needed(run, rank)) {
            run->offered[at] = run->offered[kept];
            run->offered[kept++] = rank;
        }
    }
    return kept;
}

static void resize_labels(labelling *run, uint32_t capacity) {
    twi_hub_labels *made = run->made;
    twi_hub *hubs = twi_resized(run->allocator, made->hubs, run->count, capacity, sizeof *hubs);
    made->hubs = hubs ? hubs : made->hubs;
    twi_hub_way *ways = twi_resized(run->allocator, made->ways, run->count, capacity, sizeof *ways);
    made->ways = ways ? ways : made->ways;
    run->capacity = capacity;
    run->status = hubs && ways ? TW_OK : TW_NO_MEMORY;
}

// The bearings, a bit each, on which a cheapest way may leave a cell that it entered by a step.
// Both steps of a mixed bearing must suit, as they may be taken in any order.
static uint32_t bearings_after_step(const labelling *run, tw_cell cell, uint32_t even_bearing) {
    uint32_t ahead = 0x1F << 2; // bit 4 is straight on, and these turn by up to 45 degrees
    tw_cell step = offset_of_bearing(even_bearing);
    for (uint32_t side = 0; side < 2 && even_bearing % 4 == 0; side++) {
        tw_cell turn = offset_of_bearing(even_bearing + (side ? 4 : 12));
        tw_cell corner = {cell.x - step.x + turn.x, cell.y - step.y + turn.y};
        ahead |= twi_lanes_get(&run->terrain->open, corner) ? 0 : 3U << 7 * side;
    }
    ahead <<= (even_bearing + 12) % 16;
    return (ahead | ahead >> 16) & 0xFFFF;
}

static uint32_t batches_for(uint32_t hub_count) {
    return (hub_count + TWI_HUBS_A_BATCH - 1) / TWI_HUBS_A_BATCH;
}

// A part may hold more hubs than lie ahead, as every hub of the label is a true way.
static void mark_parts(const labelling *run, uint32_t rank, const uint32_t *begins,
                       const uint32_t *ends) {
    tw_cell cell = twi_subgoal_cell(run->graph, rank);
    uint32_t after[8];
    for (uint32_t step = 0; step < 8; step++) {
        after[step] = bearings_after_step(run, cell, 2 * step);
    }
    for (uint32_t arrival = 0; arrival < TWI_NO_BEARING; arrival++) {
        uint32_t begin = run->count;
        uint32_t end = 0;
        for (uint32_t rest = after[arrival / 2] & after[(arrival + 1) / 2 % 8]; rest;
             rest &= rest - 1) {
            int32_t bearing = twi_lowest_bit(rest);
            if (begins[bearing] < ends[bearing]) {
                begin = begins[bearing] < begin ? begins[bearing] : begin;
                end = ends[bearing] > end ? ends[bearing] : end;
            }
        }
        uint32_t batches = end ? batches_for(end - begin) : 0;
        uint32_t latest = run->count - TWI_HUBS_A_BATCH * batches;
        run->made->parts[rank][arrival] =
            (begin < latest ? begin : latest) << TWI_BATCH_COUNT_BITS | batches;
    }
}

// The label goes round from a wall at a corner, so that few parts would need both of its ends.
static void store_label(labelling *run, uint32_t rank, uint32_t hub_count) {
    twi_hub_labels *made = run->made;
    tw_cell cell = twi_subgoal_cell(run->graph, rank);
    uint32_t wall = 2;
    while (twi_lanes_get(&run->terrain->open, (tw_cell){cell.x + offset_of_bearing(wall).x,
                                                        cell.y + offset_of_bearing(wall).y})) {
        wall += 4;
    }
    uint32_t counts[TWI_NO_BEARING] = {0};
    for (uint32_t at = 0; at < hub_count; at++) {
        counts[run->offers[run->offered[at]].bearing]++;
    }
    made->parts[rank][TWI_NO_BEARING] = run->count << TWI_BATCH_COUNT_BITS | batches_for(hub_count);
    uint32_t begins[TWI_NO_BEARING];
    uint32_t ends[TWI_NO_BEARING];
    for (uint32_t turn = 0; turn < TWI_NO_BEARING; turn++) {
        uint32_t bearing = (wall + turn) % TWI_NO_BEARING;
        begins[bearing] = ends[bearing] = run->count;
        run->count += counts[bearing];
    }
    for (uint32_t at = 0; at < hub_count; at++) {
        uint32_t hub = run->offered[at];
        uint32_t entry = ends[run->offers[hub].bearing]++;
        made->hubs[entry] = (twi_hub){hub, run->costs[hub]};
        made->ways[entry] = run->offers[hub].way;
    }
    for (; run->count < label_end(run, rank); run->count++) {
        made->hubs[run->count] = made->hubs[run->count - 1];
        made->ways[run->count] = made->ways[run->count - 1];
    }
    mark_parts(run, rank, begins, ends);
}

static void label_subgoal(labelling *run, uint32_t rank) {
    offer_hubs_above(run, rank);
    uint32_t hub_count = choose_hubs(run);
    uint32_t needed = run->count + TWI_HUBS_A_BATCH * batches_for(hub_count);
    // Lower subgoals have longer labels, so a map with no room shows it early.
    uint64_t foreseen = needed + (uint64_t)rank * (run->count - run->graph->subgoal_count) /
                                     (run->graph->subgoal_count - rank) / 2;
    if (hub_count > LONGEST_LABEL || foreseen >= run->most_count) {
        run->status = TW_TOO_LARGE;
    } else if (needed > run->capacity) {
        resize_labels(run, 2 * needed);
    }
    if (run->status == TW_OK) {
        store_label(run, rank, hub_count);
    }
    while (run->offered_count > 0) {
        run->costs[run->offered[--run->offered_count]] = TWI_NO_DISTANCE;
    }
}

static void label_all_subgoals(labelling *run) {
    uint32_t subgoal_count = run->graph->subgoal_count;
    resize_labels(run, SHORT_LABEL * subgoal_count);
    for (; run->count < subgoal_count && run->status == TW_OK; run->count++) {
        run->made->hubs[run->count] = (twi_hub){run->count, 0};
        run->made->ways[run->count] = (twi_hub_way){0, run->count};
        run->costs[run->count] = TWI_NO_DISTANCE;
    }
    for (uint32_t rank = subgoal_count; rank-- > 0 && run->status == TW_OK;) {
        label_subgoal(run, rank);
    }
    if (run->status == TW_OK) {
        resize_labels(run, run->count);
    }
}

tw_status twi_label_subgoals(twi_hub_labels *made, const twi_subgoal_graph *graph,
                             const twi_terrain *terrain, const tw_allocator *allocator,
                             size_t most_bytes) {
    size_t entry_bytes = sizeof *made->hubs + sizeof *made->ways;
    uint32_t count = graph->subgoal_count;
    uint64_t fixed_bytes = (uint64_t)count * sizeof *made->parts;
    uint64_t room = most_bytes > fixed_bytes ? (most_bytes - fixed_bytes) / entry_bytes : 0;
    labelling run = {graph, terrain, allocator, made,
                     .most_count = room < MOST_HUB_ENTRIES ? (uint32_t)room : MOST_HUB_ENTRIES};
    if ((uint64_t)SHORT_LABEL * count >= run.most_count) {
        return TW_TOO_LARGE;
    }
    made->parts = tw_allocate(allocator, count, sizeof *made->parts);
    run.costs = tw_allocate(allocator, count, sizeof *run.costs);
    run.offers = tw_allocate(allocator, count, sizeof *run.offers);
    run.offered = tw_allocate(allocator, count, sizeof *run.offered);
    if (made->parts && run.costs && run.offers && run.offered) {
        label_all_subgoals(&run);
    } else {
        run.status = TW_NO_MEMORY;
    }
    made->bytes = (size_t)fixed_bytes + run.count * entry_bytes;
    tw_release(allocator, run.costs);
    tw_release(allocator, run.offers);
    tw_release(allocator, run.offered);
    return run.status;
}

void twi_hub_labels_destroy(twi_hub_labels *labels, const tw_allocator *allocator) {
    tw_release(allocator, labels->parts);
    tw_release(allocator, labels->hubs);
    tw_release(allocator, labels->ways);
    *labels = (twi_hub_labels){0};
}
