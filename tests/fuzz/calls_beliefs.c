// Beliefs between edits.
#include "fuzz/calls.h"

#include <math.h>

static tw_status create_belief(trial *run, const tw_grid *grid, tw_belief **belief) {
    tw_motion motions[TW_MAX_MOTIONS];
    tw_belief_options options = {TW_SIZED(tw_belief_options), .motions = motions,
                                 .vectors = run->vectors};
    options.moves = one_in(run, 2) ? 4 : 8;
    options.motion_count = 1 + choose(run, TW_MAX_MOTIONS);
    for (uint32_t i = 0; i < options.motion_count; i++) {
        motions[i] = (tw_motion){TW_SIZED(tw_motion), .prior = choose_wild_float(run, 4)};
        motions[i].kind = (tw_motion_kind)choose_wild(run, 0, TW_MOTION_RESTLESS);
        motions[i].stay = choose_wild_float(run, 4);
        motions[i].wariness = one_in(run, 2) ? choose_wild_float(run, 1) : 0;
        motions[i].is_late = one_in(run, 2);
    }
    return tw_belief_create(grid, &options, run->allocator, belief);
}

static tw_status hear(trial *run, const terrain *land, tw_belief *belief) {
    tw_sound sound = {TW_SIZED(tw_sound), .at = choose_cell(run, land)};
    sound.range = choose_wild(run, 0, 20);
    sound.distance = choose_wild(run, TW_SILENCE, 10);
    sound.error = choose_wild(run, 0, 4);
    sound.miss = choose_wild_float(run, 1);
    sound.is_footstep = one_in(run, 2);
    return tw_belief_hear(belief, &sound);
}

static tw_status weigh(trial *run, const terrain *land, tw_belief *belief) {
    float likelihoods[MOST_AREA];
    float even = choose_wild_float(run, 2);
    float odd = choose_wild_float(run, 1000);
    for (uint32_t i = 0; i < land->area; i++) {
        likelihoods[i] = i % 2 ? odd : even;
    }
    return tw_belief_weigh(belief, likelihoods, land->area);
}

static tw_status update_belief(trial *run, const terrain *land, tw_belief *belief) {
    tw_eye eye = choose_eye(run, land);
    tw_prospect prospect = {0};
    switch (choose(run, 8)) {
    case 0:
        return tw_belief_place(belief, eye.at);
    case 1:
        return hear(run, land, belief);
    case 2:
        return weigh(run, land, belief);
    case 3:
        return tw_belief_look(belief, &eye, 1);
    case 4:
        note_status(run, tw_belief_prospect(belief, &eye, 1, &prospect));
        note_real(run, prospect.gain);
        return TW_OK;
    default:
        return tw_belief_spread(belief, &eye, 1);
    }
}

static void note_belief(trial *run, const terrain *land, const tw_belief *belief) {
    double sum = 0;
    for (int32_t i = 0; i < (int32_t)land->area; i++) {
        tw_cell cell = {i % land->tiles.width, i / land->tiles.width};
        double chance = tw_belief_chance(belief, cell);
        note_real(run, chance);
        sum += chance;
    }
    require(sum == 0 || fabs(sum - 1) < 1e-3);
    note_real(run, tw_belief_entropy(belief));
    note_cell(run, tw_belief_likeliest(belief));
}

void call_beliefs(trial *run) {
    terrain land;
    tw_grid *grid = NULL;
    tw_belief *belief = NULL;
    bool is_open =
        open_grid(run, &land, &grid, NULL) && note_status(run, create_belief(run, grid, &belief));
    while (is_open && run->input.length) {
        if (one_in(run, 4)) {
            edit_terrain(run, &land, grid);
        }
        size_t allocations = run->allocations;
        note_status(run, update_belief(run, &land, belief));
        note_belief(run, &land, belief);
        require(run->allocations == allocations);
    }
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
}
