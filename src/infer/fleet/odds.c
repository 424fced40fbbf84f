// The solver, and the questions that it answers about all layouts together.
#include "infer/fleet/tail.h"

#include <string.h>

enum {
    ESTIMATE_STREAM,
    SCOUT_STREAM
};

tw_status tw_fleet_solver_create(const tw_fleet *fleet, const tw_allocator *allocator,
                                 tw_fleet_solver **solver) {
    if (!solver) {
        return TW_BAD_ARGUMENT;
    }
    *solver = NULL;
    tw_fleet complete = {TW_SIZED(tw_fleet)};
    tw_status status = tw_fleet_complete(fleet, &complete);
    if (status != TW_OK) {
        return status;
    }
    tw_fleet_solver *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    made->allocator = allocator ? *allocator : (tw_allocator){0};
    made->position.fleet = complete;
    made->tails = twi_create_tails(&complete, allocator);
    if (!made->tails) {
        tw_fleet_solver_destroy(made);
        return TW_NO_MEMORY;
    }
    *solver = made;
    return TW_OK;
}

void tw_fleet_solver_destroy(tw_fleet_solver *solver) {
    if (solver) {
        tw_allocator allocator = solver->allocator;
        tw_release(&allocator, solver->tails);
        tw_release(&allocator, solver);
    }
}

// Whether a small sample shows far more layouts than the budget could reach, each node yielding at
// most every way to place three ships. That saves spending the whole budget first.
static bool is_past_counting(tw_fleet_solver *solver) {
    const twi_position *position = &solver->position;
    if ((int)position->fleet.ship_count - position->sunk_count <= 5) {
        return false;
    }
    double reach = (double)position->query.budget;
    double most_berths = 0;
    for (int index = position->sunk_count; index < position->group_count; index++) {
        const twi_group *group = &position->groups[index];
        most_berths = group->count > most_berths ? group->count : most_berths;
        for (int twin = 2; twin <= group->ships; twin++) {
            reach *= twin;
        }
    }
    twi_sample_layouts(solver, TWI_PARTICLES, SCOUT_STREAM);
    return solver->layouts > reach * most_berths * most_berths * most_berths;
}

// Leaves each weight as a number of layouts.
static tw_status count_or_sample(tw_fleet_solver *solver) {
    twi_start_search(solver);
    solver->nodes = 0;
    if (!is_past_counting(solver) && twi_count_layouts(solver)) {
        solver->exact = solver->layouts < 0x1p53;
        return solver->layouts > 0 ? TW_OK : TW_IMPOSSIBLE;
    }
    solver->exact = false;
    twi_sample_layouts(solver, solver->position.query.samples, ESTIMATE_STREAM);
    return solver->layouts > 0 ? TW_OK : TW_OUT_OF_BUDGET;
}

void twi_turn_counts_to_chances(tw_fleet_solver *solver) {
    for (int berth = 0; berth < 64 * solver->position.words; berth++) {
        solver->weights[berth] /= solver->layouts;
    }
    twi_weigh_habits(solver);
}

tw_status twi_weigh_jointly(tw_fleet_solver *solver) {
    tw_status status = count_or_sample(solver);
    if (status == TW_OK) {
        twi_turn_counts_to_chances(solver);
    }
    return status;
}

static void write_counts(const tw_fleet_solver *solver, double *table) {
    const tw_fleet *fleet = &solver->position.fleet;
    double cells[TWI_SEA_CELLS];
    twi_spread_weights(solver, cells);
    for (int y = 0; y < fleet->height; y++, table += fleet->width) {
        memcpy(table, &cells[twi_sea_cell(0, y)], fleet->width * sizeof *table);
    }
}

// Density and habits weigh each ship on its own, so their sums may stray from what is certain.
static void write_chances(const tw_fleet_solver *solver, double *table) {
    const tw_fleet *fleet = &solver->position.fleet;
    write_counts(solver, table);
    for (int y = 0; y < fleet->height; y++) {
        for (int x = 0; x < fleet->width; x++, table++) {
            if (*table > 1 || twi_sea_has(&solver->position.hits, twi_sea_cell(x, y))) {
                *table = 1;
            }
        }
    }
}

static void clear_table(const tw_fleet *fleet, double *table) {
    if (table) {
        memset(table, 0, sizeof *table * fleet->width * fleet->height);
    }
}

tw_status tw_fleet_posterior(tw_fleet_solver *solver, const tw_fleet_query *query,
                             tw_fleet_odds *odds) {
    if (!solver || !odds || !TW_HAS_FIELD(odds, tw_fleet_odds, nodes)) {
        return TW_BAD_ARGUMENT;
    }
    solver->nodes = 0;
    tw_status status = twi_read_position(&solver->position, query);
    status = status == TW_OK ? count_or_sample(solver) : status;
    odds->exact = status == TW_OK ? solver->exact : status == TW_IMPOSSIBLE;
    odds->layouts = status == TW_OK ? solver->layouts : 0;
    odds->nodes = solver->nodes;
    if (status != TW_OK) {
        clear_table(&solver->position.fleet, odds->counts);
        clear_table(&solver->position.fleet, odds->chances);
        return status;
    }
    if (odds->counts) {
        write_counts(solver, odds->counts);
    }
    if (odds->chances) {
        twi_turn_counts_to_chances(solver);
        write_chances(solver, odds->chances);
    }
    return TW_OK;
}

tw_status tw_fleet_density(tw_fleet_solver *solver, const tw_fleet_query *query, double *chances) {
    if (!solver || !chances) {
        return TW_BAD_ARGUMENT;
    }
    clear_table(&solver->position.fleet, chances);
    tw_status status = twi_read_position(&solver->position, query);
    status = status == TW_OK ? twi_weigh_apart(solver) : status;
    if (status == TW_OK) {
        write_chances(solver, chances);
    }
    return status;
}

// One layout is proof enough, and a small sample nearly always finds one if there are many.
static tw_status find_any_layout(tw_fleet_solver *solver, const tw_fleet_query *query) {
    tw_status status = twi_read_position(&solver->position, query);
    if (status != TW_OK) {
        return status;
    }
    twi_start_search(solver);
    twi_sample_layouts(solver, TWI_PARTICLES, SCOUT_STREAM);
    return solver->layouts > 0 ? TW_OK : count_or_sample(solver);
}

tw_status tw_fleet_first_impossible(tw_fleet_solver *solver, const tw_fleet_query *query,
                                    uint32_t *shot_number) {
    tw_status status = solver && shot_number ? find_any_layout(solver, query) : TW_BAD_ARGUMENT;
    if (status != TW_IMPOSSIBLE) {
        return status;
    }
    // A shot never adds a layout, so the first to leave none can be found by halving.
    tw_fleet_query earlier = solver->position.query;
    uint32_t low = 0;
    uint32_t high = earlier.shot_count;
    while (low < high) {
        earlier.shot_count = (low + high) / 2;
        status = find_any_layout(solver, &earlier);
        if (status == TW_OK) {
            low = earlier.shot_count + 1;
        } else if (status == TW_IMPOSSIBLE) {
            high = earlier.shot_count;
        } else {
            return status;
        }
    }
    *shot_number = low;
    return TW_IMPOSSIBLE;
}
