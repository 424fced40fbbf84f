// From the weights of berths to the scores of cells, and the best of those.
#include "infer/fleet/solver.h"

#include <string.h>

double twi_scale_group(const twi_group *group, double *weights) {
    double sum = 0;
    for (int berth = group->first; berth < group->first + group->count; berth++) {
        sum += weights[berth];
    }
    double scale = sum > 0 ? group->ships / sum : 0;
    for (int berth = group->first; berth < group->first + group->count; berth++) {
        weights[berth] *= scale;
    }
    return sum;
}

void twi_spread_group(const tw_fleet_solver *solver, const twi_group *group, double *cells) {
    for (int berth = group->first; berth < group->first + group->count; berth++) {
        twi_hull hull = solver->position.hulls[berth];
        for (int cell = twi_bow(hull); cell <= twi_stern(hull); cell += twi_hull_step(hull)) {
            cells[cell] += solver->weights[berth];
        }
    }
}

void twi_spread_weights(const tw_fleet_solver *solver, double *cells) {
    memset(cells, 0, TWI_SEA_CELLS * sizeof *cells);
    for (int group = 0; group < solver->position.group_count; group++) {
        twi_spread_group(solver, &solver->position.groups[group], cells);
    }
}

// Scores that differ only by rounding count as equal.
int twi_best_cell(const twi_position *position, const double *scores) {
    tw_random random = tw_random_seeded(position->query.seed, position->query.shot_count);
    int best = -1;
    uint32_t ties = 0;
    double top = 0;
    for (int cell = 0; cell < twi_sea_cell(0, position->fleet.height); cell++) {
        if (scores[cell] <= top * (1 - 1e-9) || twi_sea_has(&position->shot, cell)) {
            continue;
        }
        if (scores[cell] > top * (1 + 1e-9)) {
            top = scores[cell];
            ties = 0;
        }
        best = tw_random_below(&random, ++ties) == 0 ? cell : best;
    }
    return best;
}
