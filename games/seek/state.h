// The rules and the state of hide and seek.
#ifndef SEEK_STATE_H
#define SEEK_STATE_H

#include <stdlib.h>

#include <tilewit/seek.h>
#include <tilewit/sight.h>

enum {
    SEEK_ACTION_COUNT = TW_SEEK_RIGHT + 1,
    SEEK_MOST_OBSTACLES = 16,
    SEEK_HEARING_ERROR = 1,
};

enum {
    SEEK_TURNS,
    SEEK_SEEKERS,
    SEEK_HIDERS,
    SEEK_APART,
    SEEK_FOOTSTEPS,
    SEEK_OBSTACLES,
    SEEK_FULL_VIEW,
    SEEK_RADIUS,
    SEEK_OPTION_COUNT,
};

extern const tw_game_option seek_options[SEEK_OPTION_COUNT + 1];

// The starts that a level marks for one side.
typedef struct seek_marks {
    uint32_t count;
    tw_cell cells[TW_SEEK_MAX_TEAM];
} seek_marks;

typedef struct seek_rules {
    tw_allocator allocator;
    tw_grid *grid; // 0 is open, and 1 a wall
    tw_markov *model;
    tw_cell *open_cells;
    uint32_t open_count;
    int32_t width, height;
    uint32_t turn_limit, seeker_count, hider_count, obstacle_count;
    bool starts_apart;
    int32_t earshot;
    tw_eye eye;
    seek_marks seeker_marks, hider_marks;
} seek_rules;

#define SEEK_NOWHERE ((tw_cell){-1, -1})

// An observation is the same, but with no generator, and for a seeker no hider that is still
// hidden.
typedef struct seek_state {
    tw_random random;
    uint32_t turn; // those finished
    uint32_t is_hiders_step;
    tw_outcome outcome;
    uint32_t found; // a bit for each hider
    uint32_t seat;  // of an observation
    uint32_t unused;
    tw_cell seekers[TW_SEEK_MAX_TEAM], hiders[TW_SEEK_MAX_TEAM], obstacles[SEEK_MOST_OBSTACLES];
    int8_t heard[TW_SEEK_MAX_TEAM]
                [TW_SEEK_MAX_TEAM]; // by hider and seeker: a distance, or TW_SILENCE
} seek_state;

tw_status seek_create(const int32_t *options, const tw_level *level, const tw_allocator *allocator,
                      void **made, tw_error *error);
void seek_destroy(void *made);
tw_status seek_load_model(void *made, const char *text, size_t length, tw_error *error);

// NULL for the rules of another game.
const seek_rules *seek_rules_of(const tw_rules *rules);

void seek_start(const void *made, tw_random random, void *block);
bool seek_is_legal(const void *made, const void *block, uint32_t seat, uint32_t action);
void seek_step(const void *made, void *block, const uint32_t *actions);
void seek_observe(const void *made, const void *block, uint32_t seat, void *observation);

// Whether a cell is open and has no obstacle on it.
bool seek_is_free(const seek_rules *rules, const seek_state *state, tw_cell cell);
bool seek_sees(const seek_rules *rules, const seek_state *state, tw_cell from, tw_cell cell);
bool seek_is_watched(const seek_rules *rules, const seek_state *state, tw_cell cell);

// By Manhattan distance; of equals, the first.
tw_cell seek_nearest_seeker(const seek_rules *rules, const seek_state *state, tw_cell cell);

// Any legal action of the observation's seat, with equal chance.
uint32_t seek_random_action(const seek_rules *rules, const seek_state *seen, tw_random *random);

static inline tw_cell seek_moved(tw_cell cell, uint32_t action) {
    return (tw_cell){cell.x + (action == TW_SEEK_RIGHT) - (action == TW_SEEK_LEFT),
                     cell.y + (action == TW_SEEK_DOWN) - (action == TW_SEEK_UP)};
}

// SEEK_ACTION_COUNT if no action leads there.
static inline uint32_t seek_action_towards(tw_cell from, tw_cell to) {
    uint32_t action = 0;
    while (action < SEEK_ACTION_COUNT && !tw_same_cell(seek_moved(from, action), to)) {
        action++;
    }
    return action;
}

static inline int32_t seek_distance(tw_cell a, tw_cell b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline tw_eye seek_eye_at(const seek_rules *rules, tw_cell cell) {
    tw_eye eye = rules->eye;
    eye.at = cell;
    return eye;
}

static inline bool seek_is_found(const seek_state *state, uint32_t hider) {
    return state->found >> hider & 1;
}

#endif
