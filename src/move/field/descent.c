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
    double diagonal = twi_field_diagonal(&terrain->topology);
    twi_around steps;
    twi_steps_from(mover, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell next = steps.cells[direction];
        consider_descent(&choice, next, twi_field_step(mover, diagonal, cell, direction, next));
    }
    for (twi_leap leap = twi_leaps_from(mover, cell); twi_next_leap(mover, &leap);) {
        consider_descent(&choice, leap.cell, leap.cost);
    }
    return choice.best;
}
