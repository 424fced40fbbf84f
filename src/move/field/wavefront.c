// Dijkstra's search from the waiting cells outwards. Most cells have all their neighbours at fixed
// offsets, and only two prices between them: those are served with no branch.
#include "move/field/wavefront.h"

#include <math.h>

enum {
    FEWEST_BUCKETS = 16,
    WAVE_BATCH = 64,
    // Straight steps are one group, and the rest another. The steps of a group cost the same.
    STEP_GROUP = 4,
};

// Packed offsets of the neighbours in a group, for each subset of it, with no gap between them.
typedef uint32_t wave_subsets[1 << STEP_GROUP][STEP_GROUP];

typedef struct wave_run {
    twi_wavefront *front;
    double diagonal;
    double second_length;       // of the second group's steps; 0 if there are none
    ptrdiff_t offsets[2][9];    // of indices, in even and odd lines
    wave_subsets subsets[2][2]; // by line and group
} wave_run;

typedef struct wave_cell {
    uint32_t packed;
    int32_t index;
    uint32_t entry_cost;
    uint16_t legal, line;
} wave_cell;

static const int32_t wave_groups[2][STEP_GROUP] = {{1, 3, 5, 7}, {0, 2, 6, 8}};

void twi_begin_wavefront(twi_wavefront *front, const twi_field_job *job) {
    const twi_terrain *terrain = job->mover.walker.terrain;
    tw_search *search = job->search;
    twi_forget_seen(search);
    uint32_t least_step = job->mover.may_leap ? 1 : job->mover.least_cost;
    front->job = job;
    front->keys_per_cost = 1.0 / (1 << twi_highest_bit(least_step | 1));
    front->key = 0;
    front->least_far_key = INT64_MAX;
    uint32_t slot_count = twi_cell_count(terrain);
    front->slots = search->records;
    if (search->node_capacity < 1 << 28 && 4 * search->node_capacity > slot_count) {
        slot_count = 4 * search->node_capacity;
        front->slots = (uint32_t *)search->nodes;
    }
    uint32_t wanted_room = 8 * (uint32_t)(terrain->width + terrain->height);
    front->bucket_count = TWI_MOST_BUCKETS;
    while (front->bucket_count > FEWEST_BUCKETS && slot_count / front->bucket_count < wanted_room) {
        front->bucket_count /= 2;
    }
    front->room = slot_count / front->bucket_count;
    // Buckets that lay a power of two apart would compete for the same lines of the cache.
    front->room -= front->room > 256 ? (front->room - 16) % 32 : 0;
}

void twi_add_goals(twi_wavefront *front) {
    const twi_field_job *job = front->job;
    for (uint32_t goal = 0; goal < job->query.goal_count; goal++) {
        int32_t index = twi_index(job->mover.walker.terrain, job->query.goals[goal]);
        if (job->costs[index] != 0 && twi_mover_fits(&job->mover, job->query.goals[goal])) {
            job->costs[index] = 0;
            twi_add_far_cell(front, index);
        }
    }
}

static void add_waiting_cell(twi_wavefront *front, tw_cell cell, int32_t index) {
    int64_t key = twi_key_of_cost(front, front->job->costs[index]);
    uint32_t bucket = (uint32_t)key & (front->bucket_count - 1);
    if (key - front->key < front->bucket_count && front->counts[bucket] < front->room) {
        front->slots[bucket * front->room + front->counts[bucket]++] = twi_pack(cell);
    } else {
        twi_add_far_cell(front, index);
    }
}

TWI_INLINE void offer_wave_cost(twi_wavefront *front, tw_cell cell, double cost) {
    int32_t index = twi_index(front->job->mover.walker.terrain, cell);
    if (cost < front->job->costs[index]) {
        front->job->costs[index] = cost;
        add_waiting_cell(front, cell, index);
    }
}

static void offer_by_steps(const wave_run *run, tw_cell cell) {
    const twi_mover *mover = &run->front->job->mover;
    double here = run->front->job->costs[twi_index(mover->walker.terrain, cell)];
    twi_around steps;
    twi_steps_to(mover, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell from = steps.cells[direction];
        double step = twi_field_step(mover, run->diagonal, from, twi_opposite(direction), cell);
        offer_wave_cost(run->front, from, here + step);
    }
}

static void offer_by_leaps(const wave_run *run, tw_cell cell) {
    const twi_mover *mover = &run->front->job->mover;
    double here = run->front->job->costs[twi_index(mover->walker.terrain, cell)];
    for (twi_leap leap = twi_leaps_to(mover, cell); twi_next_leap(mover, &leap);) {
        offer_wave_cost(run->front, leap.cell, here + leap.cost);
    }
}

static void offer_from_cell(const wave_run *run, tw_cell cell) {
    offer_by_steps(run, cell);
    offer_by_leaps(run, cell);
}

static void begin_wave_run(wave_run *run, twi_wavefront *front) {
    const twi_mover *mover = &front->job->mover;
    const twi_topology *topology = twi_topology_of(mover);
    run->front = front;
    run->diagonal = twi_field_diagonal(topology);
    run->second_length = mover->walker.diagonals == TWI_NO_DIAGONALS ? 0 : run->diagonal;
    run->second_length = twi_is_hex(topology) ? 1 : run->second_length;
    memset(run->subsets, 0, sizeof run->subsets);
    for (int32_t line = 0; line < 2; line++) {
        for (int32_t member = 0; member < 2 * STEP_GROUP; member++) {
            int32_t group = member / STEP_GROUP;
            int32_t bit = member % STEP_GROUP;
            int32_t direction = wave_groups[group][bit];
            bool exists = topology->directions >> direction & 1;
            tw_cell offset = exists ? topology->offsets[line][direction] : (tw_cell){0, 0};
            run->offsets[line][direction] = twi_index(mover->walker.terrain, offset);
            uint32_t(*subsets)[STEP_GROUP] = run->subsets[line][group];
            for (int32_t lower = 0; lower < 1 << bit; lower++) {
                uint32_t *subset = subsets[lower | 1 << bit];
                subset[0] = (uint32_t)(offset.y * (TW_MAX_SIDE + 1) + offset.x);
                memcpy(subset + 1, subsets[lower], (STEP_GROUP - 1) * sizeof *subset);
            }
        }
    }
    memset(front->counts, 0, front->bucket_count * sizeof *front->counts);
}

static void empty_bucket(const wave_run *run) {
    twi_wavefront *front = run->front;
    uint32_t bucket = (uint32_t)front->key & (front->bucket_count - 1);
    const uint32_t *cells = front->slots + bucket * front->room;
    for (uint32_t at = 0; at < front->counts[bucket]; at++) {
        tw_cell cell = twi_unpack(cells[at]);
        double cost = front->job->costs[twi_index(front->job->mover.walker.terrain, cell)];
        if (twi_key_of_cost(front, cost) == front->key) {
            offer_from_cell(run, cell);
        }
    }
    front->counts[bucket] = 0;
}

// Moves into the ring the marked cells that it now reaches, and returns how many it served at once
// for lack of room.
static uint32_t recall_far_cells(const wave_run *run) {
    twi_wavefront *front = run->front;
    tw_search *search = front->job->search;
    uint32_t served = 0;
    front->least_far_key = INT64_MAX;
    // Backwards, as words that are added meanwhile go at the end.
    for (uint32_t at = search->seen_word_count; at-- > 0;) {
        uint32_t word = search->seen_words[at];
        uint64_t marks = search->seen[word];
        search->seen[word] = 0;
        search->seen_words[at] = search->seen_words[--search->seen_word_count];
        for (; marks; marks &= marks - 1) {
            int32_t index = (int32_t)word * 64 + twi_lowest_bit(marks);
            int64_t key = twi_key_of_cost(front, front->job->costs[index]);
            if (key - front->key >= front->bucket_count) {
                twi_add_far_cell(front, index);
            } else if (key >= front->key) {
                tw_cell cell = twi_cell_at(front->job->mover.walker.terrain, index);
                if (key == front->key &&
                    front->counts[key & (front->bucket_count - 1)] == front->room) {
                    offer_from_cell(run, cell);
                    served++;
                } else {
                    add_waiting_cell(front, cell, index);
                }
            }
        }
    }
    return served;
}

// Moves on to the least key that has a cell. False if there is none.
static bool advance_wavefront(twi_wavefront *front) {
    int64_t end = front->key + front->bucket_count;
    end = end < front->least_far_key ? end : front->least_far_key;
    int64_t key = front->key;
    while (key < end && !front->counts[key & (front->bucket_count - 1)]) {
        key++;
    }
    front->key = key < end ? key : front->least_far_key;
    return front->key < INT64_MAX;
}

bool twi_spread_wavefront(twi_wavefront *front, uint64_t most_cells) {
    if (front->least_far_key == INT64_MAX) {
        return true;
    }
    wave_run run;
    begin_wave_run(&run, front);
    front->key = front->least_far_key;
    uint64_t taken = 0;
    do {
        if (front->key == front->least_far_key) {
            taken += recall_far_cells(&run);
        }
        taken += front->counts[front->key & (front->bucket_count - 1)];
        if (taken > most_cells) {
            return false;
        }
        empty_bucket(&run);
    } while (advance_wavefront(front));
    return true;
}
