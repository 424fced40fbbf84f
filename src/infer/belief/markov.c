// Each move is counted in four situations, from the most general to the exact one. A prediction
// goes through them in that order, each blending its own counts with the guess so far.
#include "infer/belief/markov.h"

#include "world/grid.h"

typedef enum markov_level {
    LEVEL_BEARING, // which way the seeker lies, wherever the hider is
    LEVEL_CELL,
    LEVEL_CELL_AND_BEARING,
    LEVEL_EXACT,
    LEVEL_COUNT,
} markov_level;

enum {
    NO_SEEKER = (1 << 30) - 1,     // as a packed cell, past any map
    OTHER_FLOOR = TW_OFFSET_COUNT, // as a bearing
};

typedef struct situation {
    uint64_t key; // 0 in a free slot
    uint32_t counts[TW_OFFSET_COUNT];
} situation;

struct tw_markov {
    tw_markov_map map;
    twi_topology topology;
    twi_links links;  // as the grid had them
    situation *slots; // a hash table, at most half full
    uint64_t *row_keys;
    size_t slot_count, situation_count, row_count;
    tw_allocator allocator;
};

// Which way the seeker lies in the picture, numbered as a direction.
static uint64_t bearing_of_seeker(const twi_topology *topology, tw_cell cell,
                                  const tw_cell *seeker) {
    if (!seeker) {
        return NO_SEEKER;
    }
    if (topology->is_flat) {
        return (uint64_t)twi_direction((seeker->x > cell.x) - (seeker->x < cell.x),
                                       (seeker->y > cell.y) - (seeker->y < cell.y));
    }
    if (!twi_is_on_map(topology, cell) || !twi_is_on_map(topology, *seeker) ||
        !twi_share_floor(topology, cell, *seeker)) {
        return OTHER_FLOOR;
    }
    return (uint64_t)twi_direction_towards((tw_cell){0, 0},
                                           twi_doubled_between(topology, cell, *seeker));
}

static uint64_t situation_key(markov_level level, tw_cell cell, const tw_cell *seeker,
                              uint64_t bearing) {
    uint64_t place = level == LEVEL_BEARING ? 0 : twi_pack(cell);
    uint64_t threat = level == LEVEL_CELL ? NO_SEEKER : bearing;
    if (seeker && level == LEVEL_EXACT) {
        threat = twi_pack(*seeker);
    }
    return (uint64_t)(level + 1) << 60 | place << 30 | threat;
}

static situation *situation_slot(situation *slots, size_t slot_count, uint64_t key) {
    size_t slot = (size_t)((key ^ key >> 29) * 0x9E3779B97F4A7C15U >> 32) & (slot_count - 1);
    while (slots[slot].key != 0 && slots[slot].key != key) {
        slot = (slot + 1) & (slot_count - 1);
    }
    return &slots[slot];
}

static tw_status reserve_rows(tw_markov *markov, size_t more) {
    if (more > TW_MAX_MARKOV_ROWS - markov->row_count) {
        return TW_TOO_LARGE;
    }
    size_t slot_count = markov->slot_count ? markov->slot_count : 64;
    while (slot_count / 2 < markov->situation_count + more * LEVEL_COUNT) {
        slot_count *= 2;
    }
    if (slot_count == markov->slot_count) {
        return TW_OK;
    }
    situation *slots = tw_allocate(&markov->allocator, slot_count, sizeof *slots);
    uint64_t *row_keys = tw_allocate(&markov->allocator, slot_count / 2, sizeof *row_keys);
    if (!slots || !row_keys) {
        tw_release(&markov->allocator, slots);
        tw_release(&markov->allocator, row_keys);
        return TW_NO_MEMORY;
    }
    for (size_t slot = 0; slot < markov->slot_count; slot++) {
        if (markov->slots[slot].key != 0) {
            *situation_slot(slots, slot_count, markov->slots[slot].key) = markov->slots[slot];
        }
    }
    for (size_t row = 0; row < markov->row_count; row++) {
        row_keys[row] = markov->row_keys[row];
    }
    tw_release(&markov->allocator, markov->slots);
    tw_release(&markov->allocator, markov->row_keys);
    markov->slots = slots;
    markov->row_keys = row_keys;
    markov->slot_count = slot_count;
    return TW_OK;
}

// FNV-1a.
static uint64_t fingerprint_with(uint64_t hash, uint32_t value) {
    return (hash ^ value) * 0x100000001B3U;
}

// A square map with one floor, no seam and no fence adds nothing to its solid cells.
static uint64_t fingerprint_of(const twi_terrain *terrain) {
    const twi_topology *topology = &terrain->topology;
    int32_t count = (int32_t)twi_cell_count(terrain);
    uint64_t hash = 0xCBF29CE484222325U;
    for (int32_t index = 0; index < count; index++) {
        hash = fingerprint_with(hash, twi_cost_at(terrain, index) == 0);
    }
    if (!topology->is_flat) {
        hash = fingerprint_with(hash, (uint32_t)topology->given.layout);
        hash = fingerprint_with(hash, topology->given.wrap);
        hash = fingerprint_with(hash, (uint32_t)topology->floor_height);
    }
    for (int32_t index = 0; terrain->sides.fence_count && index < count; index++) {
        hash = fingerprint_with(hash, twi_fenced_sides(&terrain->sides, index));
    }
    return hash;
}

static tw_status copy_links(tw_markov *markov, const twi_links *links) {
    for (uint32_t index = 0; index < links->count; index++) {
        tw_status status = twi_reserve_link(&markov->links, &markov->topology, &markov->allocator);
        if (status != TW_OK) {
            return status;
        }
        twi_add_link(&markov->links, &markov->topology, links->all[index].link);
    }
    return TW_OK;
}

tw_status tw_markov_create(const tw_grid *grid, const tw_allocator *allocator, tw_markov **markov) {
    if (markov) {
        *markov = NULL;
    }
    if (!grid || !markov) {
        return TW_BAD_ARGUMENT;
    }
    tw_markov *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    made->allocator = allocator ? *allocator : (tw_allocator){0};
    const twi_terrain *terrain = &grid->terrain;
    made->topology = terrain->topology;
    if (reserve_rows(made, 0) != TW_OK || copy_links(made, &terrain->links) != TW_OK) {
        tw_markov_destroy(made);
        return TW_NO_MEMORY;
    }
    made->map = (tw_markov_map){terrain->width, terrain->height, fingerprint_of(terrain)};
    *markov = made;
    return TW_OK;
}

void tw_markov_destroy(tw_markov *markov) {
    if (markov) {
        tw_allocator allocator = markov->allocator;
        twi_links_destroy(&markov->links, &allocator);
        tw_release(&allocator, markov->slots);
        tw_release(&allocator, markov->row_keys);
        tw_release(&allocator, markov);
    }
}

const twi_topology *twi_markov_topology(const tw_markov *markov) {
    return &markov->topology;
}

static bool is_on_markov_map(const tw_markov *markov, tw_cell cell) {
    return twi_is_on_map(&markov->topology, cell);
}

// Hexes lack two of the nine.
static uint32_t moves_of_markov(const tw_markov *markov) {
    return markov->topology.directions | 1U << TWI_HERE;
}

// The number under which a move is counted, or -1 if no step or link makes it.
static int32_t number_of_move(const tw_markov *markov, tw_cell from, tw_cell to) {
    if (tw_same_cell(from, to)) {
        return TWI_HERE;
    }
    uint32_t directions = twi_directions_between(&markov->topology, from, to);
    if (directions) { // several, only where the map wraps after a cell or two
        uint32_t sides = directions & markov->topology.sides;
        return twi_lowest_bit(sides ? sides : directions);
    }
    const twi_links *links = &markov->links;
    for (uint32_t end = twi_first_link_end(links, from.y * markov->map.width + from.x); end;
         end = *twi_next_link_end(links, end)) {
        if (tw_same_cell(twi_far_cell(links, end), to) &&
            (twi_is_from_end(end) || !twi_link_of_end(links, end)->link.is_one_way)) {
            return TWI_HERE;
        }
    }
    return -1;
}

// There must be room for a row.
static void count_moves(tw_markov *markov, tw_cell cell, const tw_cell *seeker,
                        const uint32_t counts[TW_OFFSET_COUNT]) {
    uint64_t bearing = bearing_of_seeker(&markov->topology, cell, seeker);
    for (markov_level level = 0; level < LEVEL_COUNT; level++) {
        uint64_t key = situation_key(level, cell, seeker, bearing);
        situation *known = situation_slot(markov->slots, markov->slot_count, key);
        if (known->key == 0 && level == LEVEL_EXACT) {
            markov->row_keys[markov->row_count++] = key;
        }
        markov->situation_count += known->key == 0;
        known->key = key;
        for (int move = 0; move < TW_OFFSET_COUNT; move++) {
            uint32_t sum = known->counts[move] + counts[move];
            known->counts[move] = sum < counts[move] ? UINT32_MAX : sum;
        }
    }
}

tw_status tw_markov_add_row(tw_markov *markov, const tw_markov_row *row) {
    if (!markov || !row) {
        return TW_BAD_ARGUMENT;
    }
    const tw_cell *seeker = tw_same_cell(row->seeker, (tw_cell){-1, -1}) ? NULL : &row->seeker;
    if (!is_on_markov_map(markov, row->cell) || (seeker && !is_on_markov_map(markov, *seeker))) {
        return TW_OUTSIDE;
    }
    for (int move = 0; move < TW_OFFSET_COUNT; move++) {
        if (row->counts[move] > 0 && !(moves_of_markov(markov) >> move & 1)) {
            return TW_BAD_ARGUMENT;
        }
    }
    tw_status status = reserve_rows(markov, 1);
    if (status == TW_OK) {
        count_moves(markov, row->cell, seeker, row->counts);
    }
    return status;
}

tw_status tw_markov_learn(tw_markov *markov, const tw_cell *track, const tw_cell *seekers,
                          size_t count) {
    if (!markov || (count > 0 && !track)) {
        return TW_BAD_ARGUMENT;
    }
    for (size_t turn = 0; turn < count; turn++) {
        if (!is_on_markov_map(markov, track[turn]) ||
            (turn > 0 && seekers && !is_on_markov_map(markov, seekers[turn]))) {
            return TW_OUTSIDE;
        }
        if (turn > 0 && number_of_move(markov, track[turn - 1], track[turn]) < 0) {
            return TW_BAD_ARGUMENT;
        }
    }
    tw_status status = reserve_rows(markov, count);
    for (size_t turn = 1; status == TW_OK && turn < count; turn++) {
        tw_cell from = track[turn - 1];
        uint32_t counts[TW_OFFSET_COUNT] = {0};
        counts[number_of_move(markov, from, track[turn])] = 1;
        count_moves(markov, from, seekers ? &seekers[turn] : NULL, counts);
    }
    return status;
}

// As in Witten and Bell's method, the more kinds of move a situation has shown, the more the
// general guess still counts.
void tw_markov_predict(const tw_markov *markov, tw_cell cell, const tw_cell *seeker,
                       float chances[TW_OFFSET_COUNT]) {
    uint32_t lacking = 0777 & ~moves_of_markov(markov);
    float even =
        lacking ? 1 / (float)twi_count_bits(moves_of_markov(markov)) : 1.0F / TW_OFFSET_COUNT;
    for (int move = 0; move < TW_OFFSET_COUNT; move++) {
        chances[move] = even;
    }
    uint64_t bearing = bearing_of_seeker(&markov->topology, cell, seeker);
    for (markov_level level = 0; level < LEVEL_COUNT; level++) {
        const situation *known = situation_slot(markov->slots, markov->slot_count,
                                                situation_key(level, cell, seeker, bearing));
        float seen = 0;
        float doubt = 0;
        for (int move = 0; move < TW_OFFSET_COUNT; move++) {
            seen += (float)known->counts[move];
            doubt += known->counts[move] > 0 ? 0.5F : 0;
        }
        float scale = seen > 0 ? 1 / (seen + doubt) : 0;
        for (int move = 0; seen > 0 && move < TW_OFFSET_COUNT; move++) {
            chances[move] = ((float)known->counts[move] + doubt * chances[move]) * scale + 1e-9F;
        }
    }
    for (; lacking; lacking &= lacking - 1) {
        chances[twi_lowest_bit(lacking)] = 0;
    }
}

size_t tw_markov_row_count(const tw_markov *markov) {
    return markov->row_count;
}

tw_markov_row tw_markov_row_at(const tw_markov *markov, size_t index) {
    tw_markov_row row = {.seeker = {-1, -1}};
    if (index < markov->row_count) {
        uint64_t key = markov->row_keys[index];
        row.cell = twi_unpack((uint32_t)(key >> 30));
        row.seeker = (key & NO_SEEKER) == NO_SEEKER ? row.seeker : twi_unpack((uint32_t)key);
        memcpy(row.counts, situation_slot(markov->slots, markov->slot_count, key)->counts,
               sizeof row.counts);
    }
    return row;
}

tw_markov_map tw_markov_map_of(const tw_markov *markov) {
    return markov->map;
}
