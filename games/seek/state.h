// The rules and the state of hide and seek.
#ifndef SEEK_STATE_H
#define SEEK_STATE_H

#include <stdlib.h>

#include <tilewit/seek.h>
#include <tilewit/sight.h>

enum {
    SEEK_MOST_ACTIONS = TW_SEEK_LINK + TW_SEEK_MAX_LINKS,
    SEEK_MOST_CONTROLS = 11,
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

typedef struct seek_arrival {
    int16_t x, y;
} seek_arrival;

typedef struct seek_rules {
    tw_allocator allocator;
    tw_grid *grid;        // 0 is open, and 1 a wall
    tw_topology topology; // as given
    int32_t moves;        // for queries: across sides only
    uint32_t action_count;
    uint32_t side_actions;  // a bit for each step that the layout has
    seek_arrival *arrivals; // by cell and action
    tw_control controls[SEEK_MOST_CONTROLS + 1];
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
tw_status seek_create_on(const int32_t *options, const tw_level *level, const tw_topology *topology,
                         const tw_allocator *allocator, void **made, tw_error *error);
void seek_destroy(void *made);
tw_status seek_load_model(void *made, const char *text, size_t length, tw_error *error);

// Fills the actions and the arrivals of rules that have their grid.
tw_status seek_list_moves(seek_rules *rules, tw_error *error);

// A grid like the rules' own, but if `is_reversed` with one-way links that lead back.
tw_status seek_copy_grid(const seek_rules *rules, bool is_reversed, const tw_allocator *allocator,
                         tw_grid **grid);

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

// By seek_distance; of equals, the first.
tw_cell seek_nearest_seeker(const seek_rules *rules, const seek_state *state, tw_cell cell);

// Any legal action of the observation's seat, with equal chance.
uint32_t seek_random_action(const seek_rules *rules, const seek_state *seen, tw_random *random);

static inline bool seek_is_inside(const seek_rules *rules, tw_cell cell) {
    return (uint32_t)cell.x < (uint32_t)rules->width && (uint32_t)cell.y < (uint32_t)rules->height;
}

static inline bool seek_is_among(tw_cell cell, const tw_cell *cells, uint32_t count) {
    for (uint32_t index = 0; index < count; index++) {
        if (tw_same_cell(cells[index], cell)) {
            return true;
        }
    }
    return false;
}

// SEEK_NOWHERE if a wall, a fence or the edge is in the way. It knows nothing of obstacles.
static inline tw_cell seek_moved(const seek_rules *rules, tw_cell cell, uint32_t action) {
    if (!seek_is_inside(rules, cell) || action >= rules->action_count) {
        return SEEK_NOWHERE;
    }
    size_t index = (size_t)cell.y * (size_t)rules->width + (size_t)cell.x;
    seek_arrival arrival = rules->arrivals[index * rules->action_count + action];
    return (tw_cell){arrival.x, arrival.y};
}

// The first action that leads there, or TW_NO_ACTION.
uint32_t seek_action_towards(const seek_rules *rules, tw_cell from, tw_cell to);

// Steps across sides, on open ground. Another floor is further than any cell of the same.
int32_t seek_distance(const seek_rules *rules, tw_cell a, tw_cell b);

// Where the observation's seat stands.
static inline tw_cell seek_own_cell(const seek_rules *rules, const seek_state *seen) {
    return seen->seat < rules->seeker_count ? seen->seekers[seen->seat]
                                            : seen->hiders[seen->seat - rules->seeker_count];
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
