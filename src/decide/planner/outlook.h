// What one turn does to the beliefs in a window, for a seeker that ends its step in a given cell.
//
// A plane has a float for each place of the window, row by row, and a state is a plane a layer.
// Reads run up to a row past a plane's ends, where they meet a factor of 0.
#ifndef TILEWIT_DECIDE_PLANNER_OUTLOOK_H
#define TILEWIT_DECIDE_PLANNER_OUTLOOK_H

#include "decide/planner/planner.h"

enum {
    TWI_PLANE_MARGIN = TWI_MAX_WINDOW_WIDTH + 1,
    TWI_SPARE_PLANES = 7 + TW_MAX_MOTIONS * (2 * TW_OFFSET_COUNT + 3),
};

typedef struct twi_layer_outlook {
    const twi_layer *layer;
    int32_t move_count;
    int32_t moves[TW_OFFSET_COUNT];
    ptrdiff_t shifts[TW_OFFSET_COUNT];
    float *habits;   // a plane a move: its chance from each place; if it heeds, for each seeker
    float *arrivals; // a plane a move: the share that it brings to each place unseen
} twi_layer_outlook;

typedef struct twi_outlook {
    const twi_plan_job *job;
    twi_rect window;
    int32_t width, area;
    ptrdiff_t span, state_size; // in floats
    twi_layer_outlook layers[TW_MAX_MOTIONS];
    float *start;    // a state
    float *catches;  // a state: the share of each place that is seen this turn
    float *hopes;    // a state: that share, and a guess at what is seen soon after
    float *nearness; // for each of the seeker's places, a plane that falls with the walk from it
    float *views;    // for each of the seeker's places, a plane of the chance of being overlooked
    float *team;     // the same for the rest of the team, this turn
    float *appeal, *spotted, *landing, *leaving;
    uint16_t moves[TWI_MAX_WINDOW]; // the seekers', within the window
    bool has_view[TWI_MAX_WINDOW], has_habits[TWI_MAX_WINDOW];
    float *free_floats; // what is left of the arena
    size_t free_count;
} twi_outlook;

TWI_INLINE int32_t twi_place_of(const twi_outlook *outlook, tw_cell cell) {
    return (cell.y - outlook->window.top) * outlook->width + cell.x - outlook->window.left;
}

TWI_INLINE tw_cell twi_cell_of(const twi_outlook *outlook, int32_t place) {
    return (tw_cell){outlook->window.left + place % outlook->width,
                     outlook->window.top + place / outlook->width};
}

TWI_INLINE int32_t twi_place_after(const twi_outlook *outlook, int32_t place, int32_t move) {
    return place + twi_offset(move).y * outlook->width + twi_offset(move).x;
}

// The fewest steps from a place to each, at most UINT8_MAX - 1, or UINT8_MAX if there is no way.
void twi_count_steps(const twi_outlook *outlook, int32_t start, uint8_t steps[TWI_MAX_WINDOW]);

// Lays the planes out in the arena, and fills `start` with the beliefs.
void twi_begin_outlook(twi_outlook *outlook, const twi_plan_job *job, twi_rect window);

// Sets `team` from where the job's walks put the others after a turn.
void twi_place_team(twi_outlook *outlook, uint32_t seeker, uint32_t turn);

// Works out a place's view and habits, unless they are known.
void twi_survey_place(twi_outlook *outlook, uint32_t seeker, int32_t place);

TWI_INLINE float *twi_habits_at(const twi_outlook *outlook, const twi_layer_outlook *layer,
                                int32_t place) {
    return layer->habits + (twi_heeds_seeker(layer->layer->motion) ? place : 0) *
                               (layer->move_count * outlook->span);
}

// A late mover is looked for before it moves, and not after: it moves with the next step, but by
// where the seeker stands now. `sharpness` is 1, or 0 for a turn with no look.
TWI_INLINE void twi_foresee_layer(const twi_outlook *outlook, uint32_t index, int32_t place,
                                  float sharpness) {
    const twi_layer_outlook *layer = &outlook->layers[index];
    const float *habits = twi_habits_at(outlook, layer, place);
    const ptrdiff_t span = outlook->span;
    const float *view = outlook->views + place * span;
    float *catches = outlook->catches + index * span;
    twi_floats boldness = TWI_EACH(twi_boldness(layer->layer->motion));
    float earliness = layer->layer->motion->is_late ? 0 : 1;
    for (ptrdiff_t at = 0; at < span; at += TWI_FLOAT_STEP) {
        twi_floats seen = 1 - TWI_FLOATS_AT(view + at) * TWI_FLOATS_AT(outlook->team + at);
        twi_words in_view = TWI_POSITIVE(seen);
        twi_floats appeal = TWI_WHERE(in_view, boldness) + TWI_WHERE(~in_view, TWI_EACH(1));
        TWI_FLOATS_AT(catches + at) = seen * (sharpness * (1 - earliness));
        TWI_FLOATS_AT(outlook->appeal + at) = appeal;
        TWI_FLOATS_AT(outlook->spotted + at) = appeal * seen * earliness;
    }
    for (ptrdiff_t at = 0; at < span; at += TWI_FLOAT_STEP) {
        twi_floats appeal = TWI_EACH(1e-20F);
        twi_floats spotted = {0};
        for (ptrdiff_t move = 0; move < layer->move_count; move++) {
            twi_floats habit = TWI_FLOATS_AT(habits + move * span + at);
            appeal += habit * TWI_FLOATS_AT(outlook->appeal + at + layer->shifts[move]);
            spotted += habit * TWI_FLOATS_AT(outlook->spotted + at + layer->shifts[move]);
        }
        twi_floats scale = 1 / appeal;
        TWI_FLOATS_AT(outlook->leaving + at) = scale * (1 - TWI_FLOATS_AT(catches + at));
        twi_floats caught = TWI_FLOATS_AT(catches + at) + spotted * scale;
        TWI_FLOATS_AT(catches + at) = caught;
        TWI_FLOATS_AT(outlook->hopes + index * span + at) =
            caught + (1 - caught) * TWI_FLOATS_AT(outlook->nearness + place * span + at);
    }
    for (ptrdiff_t at = 0; at < span; at += TWI_FLOAT_STEP) {
        twi_floats landing =
            TWI_FLOATS_AT(outlook->appeal + at) - TWI_FLOATS_AT(outlook->spotted + at);
        for (ptrdiff_t move = 0; move < layer->move_count; move++) {
            ptrdiff_t from = at - layer->shifts[move];
            TWI_FLOATS_AT(layer->arrivals + move * span + at) =
                TWI_FLOATS_AT(habits + move * span + from) *
                TWI_FLOATS_AT(outlook->leaving + from) * landing;
        }
    }
}

// The sum of a state's `catches` or `hopes`, for the turn last foreseen.
TWI_INLINE float twi_share_of(const twi_outlook *outlook, const float *state, const float *shares) {
    twi_floats sums = {0};
    for (ptrdiff_t at = 0; at < outlook->state_size; at += TWI_FLOAT_STEP) {
        sums += TWI_FLOATS_AT(state + at) * TWI_FLOATS_AT(shares + at);
    }
    return twi_sum_floats(&sums);
}

TWI_INLINE void twi_pass_moves(const twi_layer_outlook *layer, ptrdiff_t move_count, ptrdiff_t span,
                               const float *before, float *after) {
    const float *arrivals = layer->arrivals;
    ptrdiff_t shifts[TW_OFFSET_COUNT];
    memcpy(shifts, layer->shifts, sizeof shifts);
    for (ptrdiff_t at = 0; at < span; at += TWI_FLOAT_STEP) {
        twi_floats sums = TWI_EACH(1e-18F); // keeps clear of subnormal numbers, which are slow
        for (ptrdiff_t move = 0; move < move_count; move++) {
            sums += TWI_FLOATS_AT(arrivals + move * span + at) *
                    TWI_FLOATS_AT(before + at - shifts[move]);
        }
        TWI_FLOATS_AT(after + at) = sums;
    }
}

// What it leaves of a layer.
TWI_INLINE void twi_pass_turn(const twi_outlook *outlook, uint32_t index, const float *before,
                              float *after) {
    const twi_layer_outlook *layer = &outlook->layers[index];
    const ptrdiff_t span = outlook->span;
    if (layer->move_count == 1) {
        twi_pass_moves(layer, 1, span, before + index * span, after + index * span);
    } else if (layer->move_count == 5) {
        twi_pass_moves(layer, 5, span, before + index * span, after + index * span);
    } else {
        twi_pass_moves(layer, TW_OFFSET_COUNT, span, before + index * span, after + index * span);
    }
}

#endif
