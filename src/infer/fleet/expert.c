// The expert's shot.
//
// A game lasts until the last ship is found, so the likeliest cell is not the best. The expert
// tries a few good cells, and follows each with a whole plan for the hunt. A plan is blind to what
// its hits would teach, so the chance of a hit now counts for something too.
#include "infer/fleet/plan.h"

// Tuned by play on the classic board. While hunting, a shot's merit is in turns of its plan.
#define MERIT_OF_FINDING_A_SHIP 1.7
#define MERIT_OF_FINDING_THE_SHORTEST 3.5 // on top of that
#define MERIT_OF_THE_LATTICE 0.2
// While a hit is open, it is in hits.
#define MERIT_OF_A_SECOND_SHIP 0.65
#define MERIT_OF_A_TURN_SAVED 0.33
#define MOST_CHANCE_FORGONE 0.2

enum {
    EXPERT_TRIES = 5
};

// The chance that a ship not yet hit, of a group from `first_group` on, is in the cell.
static double chance_of_finding(const tw_fleet_solver *solver, int first_group, int cell) {
    const twi_position *position = &solver->position;
    const uint64_t *covering = &solver->covering[(size_t)cell * position->words];
    double chance = 0;
    for (int word = position->groups[first_group].first / 64; word < position->words; word++) {
        for (uint64_t bits = covering[word] & solver->unhit[word]; bits; bits &= bits - 1) {
            chance += solver->weights[64 * word + twi_lowest_bit(bits)];
        }
    }
    return chance;
}

static double merit_of_shot(const twi_plan *plan, int cell, double chance) {
    const twi_position *position = &plan->solver->position;
    double cost = twi_plan_cost(plan, cell);
    if (position->open_hits > 0) {
        return chance - MERIT_OF_A_TURN_SAVED * cost +
               MERIT_OF_A_SECOND_SHIP * chance_of_finding(plan->solver, position->sunk_count, cell);
    }
    double shortest = chance_of_finding(plan->solver, position->group_count - 1, cell);
    bool is_last_ship = position->sunk_count + 1 == (int)position->fleet.ship_count;
    return MERIT_OF_FINDING_A_SHIP * chance + MERIT_OF_FINDING_THE_SHORTEST * shortest - cost +
           MERIT_OF_THE_LATTICE * (!is_last_ship && twi_on_lattice(plan->lattice, cell));
}

// Scores the cells that are nearly as likely as the likeliest, and returns how many there are.
static int list_rivals(const twi_position *position, const double *chances, double top,
                       double *scores) {
    int rivals = 0;
    for (int cell = 0; cell < TWI_SEA_CELLS; cell++) {
        bool is_rival = chances[cell] > top - MOST_CHANCE_FORGONE && chances[cell] > top / 2 &&
                        !twi_sea_has(&position->shot, cell);
        scores[cell] = is_rival ? chances[cell] : 0;
        rivals += is_rival;
    }
    return rivals;
}

int twi_expert_shot(const tw_fleet_solver *solver, const double *chances) {
    const twi_position *position = &solver->position;
    int best = twi_best_cell(position, chances);
    double scores[TWI_SEA_CELLS] = {0};
    if (position->open_hits > 0 && list_rivals(position, chances, chances[best], scores) == 1) {
        return best;
    }
    twi_plan plan;
    twi_make_plan(solver, &plan);
    for (int cell = 0; position->open_hits == 0 && cell < plan.cells; cell++) {
        scores[cell] = chances[cell] > 0 ? plan.start.scores[cell] * plan.rates[cell] : 0;
    }
    double top = 0;
    for (int tried = 0; tried < EXPERT_TRIES; tried++) {
        int cell = twi_best_cell(position, scores);
        if (cell < 0) {
            break;
        }
        scores[cell] = 0;
        double merit = merit_of_shot(&plan, cell, chances[cell]);
        if (tried == 0 || merit > top) {
            top = merit;
            best = cell;
        }
    }
    return best;
}
