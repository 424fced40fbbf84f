// The odds of any fleet, shot after shot, with a false answer now and then.
#include "fuzz/calls.h"

static void ask_odds(trial *run, const tw_fleet *fleet, tw_fleet_solver *solver,
                     const tw_fleet_query *query, bool is_honest) {
    double chances[TW_FLEET_MAX_CELLS];
    tw_fleet_odds odds = {TW_SIZED(tw_fleet_odds), .chances = chances};
    tw_status status = tw_fleet_posterior(solver, query, &odds);
    require(!is_honest || status != TW_IMPOSSIBLE);
    if (note_status(run, status)) {
        note_real(run, odds.layouts);
        for (int32_t i = 0; i < fleet->width * fleet->height; i++) {
            require(chances[i] >= 0 && chances[i] <= 1 + 1e-9);
            note_real(run, chances[i]);
        }
    }
}

static void shoot(trial *run, const tw_fleet *fleet, const tw_berth *layout,
                  tw_fleet_solver *solver) {
    tw_shot shots[TW_FLEET_MAX_CELLS] = {0};
    tw_fleet_query query = {TW_SIZED(tw_fleet_query), .shots = shots, .vectors = run->vectors};
    bool is_honest = true;
    while (run->input.length && query.shot_count < (uint32_t)(fleet->width * fleet->height)) {
        tw_shot *shot = &shots[query.shot_count];
        query.budget = 1 + choose(run, 4000);
        query.samples = 1 + choose(run, 200);
        ask_odds(run, fleet, solver, &query, is_honest);
        if (!note_status(run, tw_fleet_aim(solver, &query, (tw_aim)choose(run, 4), &shot->cell))) {
            return;
        }
        note_cell(run, shot->cell);
        require(tw_fleet_answer(fleet, layout, shots, ++query.shot_count) == TW_OK);
        if (one_in(run, 32)) {
            is_honest = false;
            shot->result = (tw_shot_result)choose_wild(run, 0, TW_SHOT_SUNK);
            shot->ship = (uint32_t)choose_wild(run, 0, (int32_t)fleet->ship_count - 1);
        }
    }
}

void call_fleet(trial *run) {
    tw_fleet fleet = {TW_SIZED(tw_fleet), .width = choose_between(run, 4, TW_FLEET_MAX_SIDE)};
    fleet.height = choose_between(run, 4, TW_FLEET_MAX_SIDE);
    fleet.apart = one_in(run, 3);
    fleet.ship_count = 1 + choose(run, 6);
    for (uint32_t i = 0; i < fleet.ship_count; i++) {
        fleet.lengths[i] = (uint32_t)choose_wild(run, 1, 5);
    }
    tw_berth layout[TW_FLEET_MAX_SHIPS];
    tw_random random = choose_random(run);
    tw_fleet_solver *solver = NULL;
    if (note_status(run, tw_fleet_random_layout(&fleet, 0, &random, layout)) &&
        note_status(run, tw_fleet_solver_create(&fleet, run->allocator, &solver))) {
        size_t allocations = run->allocations;
        shoot(run, &fleet, layout, solver);
        require(run->allocations == allocations);
    }
    tw_fleet_solver_destroy(solver);
}
