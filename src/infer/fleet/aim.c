// Where to fire next.
#include "infer/fleet/plan.h"

// Keeping strictly to the lattice is worse: a dense enough cell off it is the better shot.
#define DENSITY_OFF_LATTICE 0.8

// The lattice with the fewest cells left on which the shortest ship could lie.
static twi_lattice sparsest_lattice(const tw_fleet_solver *solver) {
    const twi_position *position = &solver->position;
    const twi_group *shortest = &position->groups[position->group_count - 1];
    double density[TWI_SEA_CELLS] = {0};
    twi_spread_group(solver, shortest, density);
    twi_lattice sparsest = twi_lattice_at(1, 0);
    int fewest = TWI_SEA_CELLS + 1;
    for (int index = 0; index < twi_lattice_count(shortest->length); index++) {
        twi_lattice lattice = twi_lattice_at(shortest->length, index);
        int cells = 0;
        for (int cell = 0; cell < twi_sea_cell(0, position->fleet.height); cell++) {
            cells += density[cell] > 0 && twi_on_lattice(lattice, cell);
        }
        if (cells < fewest) {
            fewest = cells;
            sparsest = lattice;
        }
    }
    return sparsest;
}

static void favour_lattice(const tw_fleet_solver *solver, double *scores) {
    twi_lattice lattice = sparsest_lattice(solver);
    for (int cell = 0; cell < TWI_SEA_CELLS; cell++) {
        scores[cell] *= twi_on_lattice(lattice, cell) ? 1 : DENSITY_OFF_LATTICE;
    }
}

// Keeps only the neighbours of open hits, those that carry on a line of them first.
static void favour_neighbours(const tw_fleet_solver *solver, double *scores) {
    static const tw_cell steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    double open[TWI_SEA_CELLS];
    twi_find_open_hits(solver, open);
    for (int cell = 0; cell < TWI_SEA_CELLS; cell++) {
        double rank = 0;
        for (int side = 0; side < 4 && scores[cell] > 0; side++) {
            tw_cell at = {cell % TWI_SEA_SIDE, cell / TWI_SEA_SIDE};
            double line = 0;
            for (int along = 0; along < 2 && line > along - 0.99; along++) {
                at = (tw_cell){at.x + steps[side].x, at.y + steps[side].y};
                bool is_inside = (uint32_t)(at.x | at.y) < TWI_SEA_SIDE;
                line += is_inside && open[twi_sea_cell(at.x, at.y)] > 0.01;
            }
            rank = line > rank ? line : rank;
        }
        // The density settles ties only under habits, which would otherwise go unused here.
        scores[cell] = rank + (rank == 0 || solver->position.query.habits ? scores[cell] / 64 : 0);
    }
}

static tw_status weigh_for(tw_fleet_solver *solver, tw_aim *aim) {
    if (*aim == TW_AIM_EXPERT || *aim == TW_AIM_LIKELIEST) {
        tw_status status =
            *aim == TW_AIM_EXPERT ? twi_weigh_in_pairs(solver) : twi_weigh_jointly(solver);
        if (status != TW_OUT_OF_BUDGET) {
            return status;
        }
        *aim = TW_AIM_DENSITY;
    }
    return twi_weigh_apart(solver);
}

tw_status tw_fleet_aim(tw_fleet_solver *solver, const tw_fleet_query *query, tw_aim aim,
                       tw_cell *target) {
    if (!solver || !target || (uint32_t)aim > TW_AIM_HUNT) {
        return TW_BAD_ARGUMENT;
    }
    const twi_position *position = &solver->position;
    tw_status status = twi_read_position(&solver->position, query);
    status = status == TW_OK ? weigh_for(solver, &aim) : status;
    if (status != TW_OK) {
        return status;
    }
    if (position->sunk_count == position->group_count) {
        return TW_ILLEGAL_ACTION;
    }
    double scores[TWI_SEA_CELLS];
    twi_spread_weights(solver, scores);
    if (aim == TW_AIM_DENSITY && position->open_hits == 0) {
        favour_lattice(solver, scores);
    } else if (aim == TW_AIM_HUNT && position->open_hits > 0) {
        favour_neighbours(solver, scores);
    }
    int cell =
        aim == TW_AIM_EXPERT ? twi_expert_shot(solver, scores) : twi_best_cell(position, scores);
    // Every berth of a ship afloat has a cell not yet shot, so there is one.
    *target = (tw_cell){cell % TWI_SEA_SIDE, cell / TWI_SEA_SIDE};
    return TW_OK;
}
