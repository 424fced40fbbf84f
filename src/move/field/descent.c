// The best step down a field from one cell.
#include <math.h>

#include "move/field/field.h"

typedef struct descent_choice {
    const twi_terrain *terrain;
    const double *costs;
    const tw_search *among;
    twi_descent best;
} descent_choice;

static void consider_descent(descent_choice *choice, tw_cell next, double step) {
    int32_t index = twi_index(choice->terrain, next);
    double cost = choice->costs[index] + step;
    if (cost < choice->best.cost &&
        (!choice->among || twi_is_seen(choice->among, (uint32_t)index))) {
        choice->best = (twi_descent){next, cost};
    }
}

twi_descent twi_best_descent(const twi_mover *mover, const double *costs, tw_cell cell,
                             const tw_search *among) {
    const twi_terrain *terrain = mover->walker.terrain;
    descent_choice choice = {terrain, costs, among, {cell, INFINITY}};
    for (uint32_t rest = twi_departures(mover, cell); rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell next = twi_stepped(cell, direction, 1);
        consider_descent(&choice, next,
                         twi_mover_cost(mover, twi_index(terrain, next)) *
                             twi_step_length(direction));
    }
    for (uint32_t at = twi_portals_to_try(mover, twi_index(terrain, cell)); at-- > 0;) {
        if (tw_same_cell(mover->portals[at].from, cell)) {
            consider_descent(&choice, mover->portals[at].to, twi_portal_cost(&mover->portals[at]));
        }
    }
    return choice.best;
}
