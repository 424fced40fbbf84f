// Placement density: each ship's berths weighed apart from the other ships.
#include "infer/fleet/solver.h"

// How many times likelier a berth is for each hit that it explains.
#define PULL_OF_A_HIT 50

// Weighs a group's berths by the product of their cells' pulls, to a sum of its ships.
static bool weigh_by_pull(tw_fleet_solver *solver, const twi_group *group, const double *pulls) {
    for (int berth = group->first; berth < group->first + group->count; berth++) {
        twi_hull hull = solver->position.hulls[berth];
        double weight = 1;
        for (int cell = twi_bow(hull); cell <= twi_stern(hull); cell += twi_hull_step(hull)) {
            weight *= pulls[cell];
        }
        solver->weights[berth] = weight;
    }
    return twi_scale_group(group, solver->weights) > 0;
}

// Drops each berth of a sunk ship that meets every berth left to another. Returns whether any fell.
static bool drop_crossed_berths(tw_fleet_solver *solver, const twi_group *group,
                                const twi_group *other) {
    const twi_hull *hulls = solver->position.hulls;
    bool dropped = false;
    for (int berth = group->first; berth < group->first + group->count; berth++) {
        bool has_room = false;
        for (int beside = other->first; beside < other->first + other->count; beside++) {
            has_room |=
                solver->weights[beside] > 0 && twi_hull_gap(hulls[berth], hulls[beside]) >= 0;
        }
        dropped |= !has_room && solver->weights[berth] > 0;
        solver->weights[berth] *= has_room;
    }
    return dropped;
}

static bool weigh_sunk_ships(tw_fleet_solver *solver) {
    const twi_group *groups = solver->position.groups;
    int count = solver->position.sunk_count;
    for (int index = 0; index < count; index++) {
        for (int at = 0; at < groups[index].count; at++) {
            solver->weights[groups[index].first + at] = 1;
        }
    }
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (int pair = 0; pair < count * count; pair++) {
            dropped |= pair / count != pair % count &&
                       drop_crossed_berths(solver, &groups[pair / count], &groups[pair % count]);
        }
    }
    bool fits = true;
    for (int index = 0; index < count; index++) {
        fits &= twi_scale_group(&groups[index], solver->weights) > 0;
    }
    return fits;
}

void twi_find_open_hits(const tw_fleet_solver *solver, double *open) {
    for (int cell = 0; cell < TWI_SEA_CELLS; cell++) {
        open[cell] = 0;
    }
    for (int index = 0; index < solver->position.sunk_count; index++) {
        twi_spread_group(solver, &solver->position.groups[index], open);
    }
    for (int cell = 0; cell < TWI_SEA_CELLS; cell++) {
        bool is_open = solver->position.open_hits > 0 && twi_sea_has(&solver->position.hits, cell);
        double unclaimed = 1 - open[cell]; // two half claims add up to 1 and yet may both be wrong
        open[cell] = is_open ? (unclaimed > 1e-6 ? unclaimed : 1e-6) : 0;
    }
}

tw_status twi_weigh_apart(tw_fleet_solver *solver) {
    const twi_position *position = &solver->position;
    if (!weigh_sunk_ships(solver)) {
        return TW_IMPOSSIBLE;
    }
    double pulls[TWI_SEA_CELLS];
    twi_find_open_hits(solver, pulls);
    for (int cell = 0; cell < TWI_SEA_CELLS; cell++) {
        pulls[cell] = twi_sea_has(&position->hits, cell) ? PULL_OF_A_HIT * pulls[cell] : 1;
    }
    for (int index = position->sunk_count; index < position->group_count; index++) {
        if (!weigh_by_pull(solver, &position->groups[index], pulls)) {
            return TW_IMPOSSIBLE;
        }
    }
    twi_weigh_habits(solver);
    return TW_OK;
}
