// Each move is counted in four situations, from the most general to the exact one. A prediction
// goes through them in that order, each blending its own counts with the guess so far.
#include <tilewit/markov.h>

#include "move/path/search.h"
#include "world/grid.h"

typedef enum markov_level {
    LEVEL_BEARING, // which way the seeker lies, wherever the hider is
    LEVEL_CELL,
    LEVEL_CELL_AND_BEARING,
    LEVEL_EXACT,
    LEVEL_COUNT,
} markov_level;

enum {
    NO_SEEKER = (1 << 30) - 1 // as a packed cell, past any map
};

typedef struct situation {
    uint64_t key; // 0 in a free slot
    uint32_t counts[TW_OFFSET_COUNT];
} situation;

struct tw_markov {
    tw_markov_map map;
    situation *slots; // a hash table, at most half full
    uint64_t *row_keys;
    size_t slot_count, situation_count, row_count;
    tw_allocator allocator;
};

static uint64_t situation_key(markov_level level, tw_cell cell, const tw_cell *seeker) {
    uint64_t place = level == LEVEL_BEARING ? 0 : twi_pack(cell);
    uint64_t threat = NO_SEEKER;
    if (seeker && level == LEVEL_EXACT) {
        threat = twi_pack(*seeker);
    } else if (seeker && level != LEVEL_CELL) {
        threat = (uint64_t)twi_direction((seeker->x > cell.x) - (seeker->x < cell.x),
                                         (seeker->y > cell.y) - (seeker->y < cell.y));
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
    if (reserve_rows(made, 0) != TW_OK) {
        tw_markov_destroy(made);
        return TW_NO_MEMORY;
    }
    const twi_terrain *terrain = &grid->terrain;
    uint64_t hash = 0xCBF29CE484222325U; // FNV-1a, a byte a cell
    for (int32_t index = 0; index < (int32_t)twi_cell_count(terrain); index++) {
        hash = (hash ^ (twi_cost_at(terrain, index) == 0)) * 0x100000001B3U;
    }
    made->map = (tw_markov_map){terrain->width, terrain->height, hash};
    *markov = made;
    return TW_OK;
}

void tw_markov_destroy(tw_markov *markov) {
    if (markov) {
        tw_allocator allocator = markov->allocator;
        tw_release(&allocator, markov->slots);
        tw_release(&allocator, markov->row_keys);
        tw_release(&allocator, markov);
    }
}

static bool is_on_markov_map(const tw_markov *markov, tw_cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < markov->map.width && cell.y < markov->map.height;
}

// There must be room for a row.
static void count_moves(tw_markov *markov, tw_cell cell, const tw_cell *seeker,
                        const uint32_t counts[TW_OFFSET_COUNT]) {
    for (markov_level level = 0; level < LEVEL_COUNT; level++) {
        uint64_t key = situation_key(level, cell, seeker);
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
        if (turn > 0 && (abs(track[turn].x - track[turn - 1].x) > 1 ||
                         abs(track[turn].y - track[turn - 1].y) > 1)) {
            return TW_BAD_ARGUMENT;
        }
    }
    tw_status status = reserve_rows(markov, count);
    for (size_t turn = 1; status == TW_OK && turn < count; turn++) {
        tw_cell from = track[turn - 1];
        uint32_t counts[TW_OFFSET_COUNT] = {0};
        counts[TW_OFFSET(track[turn].x - from.x, track[turn].y - from.y)] = 1;
        count_moves(markov, from, seekers ? &seekers[turn] : NULL, counts);
    }
    return status;
}

// As in Witten and Bell's method, the more kinds of move a situation has shown, the more the
// general guess still counts.
void tw_markov_predict(const tw_markov *markov, tw_cell cell, const tw_cell *seeker,
                       float chances[TW_OFFSET_COUNT]) {
    for (int move = 0; move < TW_OFFSET_COUNT; move++) {
        chances[move] = 1.0F / TW_OFFSET_COUNT;
    }
    for (markov_level level = 0; level < LEVEL_COUNT; level++) {
        const situation *known =
            situation_slot(markov->slots, markov->slot_count, situation_key(level, cell, seeker));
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
