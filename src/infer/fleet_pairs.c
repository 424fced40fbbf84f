// A likeness of the posterior, at a small part of its cost.
//
// Ships are given to the hits exactly. The ships left over are not placed: each may take any berth
// still open, and their layouts are scaled down by the chance that two of them collide.
#include "infer/fleet_solver.h"

#include <string.h>

// The chance of a collision is measured on every so many berths. Being odd, the stride does not
// fall into step with berths that lie across and down in turn.
enum {
    MEASURING_STRIDE = 7
};

// Sets the group's row of `clear`. No chance is 0, since the berths not measured may do better.
static void measure_clearance(tw_fleet_solver *solver, int index) {
    const twi_position *position = &solver->position;
    const twi_group *group = &position->groups[index];
    int words = group->first / 64 + twi_group_words(group);
    int clashes[TW_FLEET_MAX_SHIPS] = {0};
    int measured = 0;
    for (int berth = twi_next_bit(solver->unhit, words, group->first); berth >= 0;
         berth = twi_next_bit(solver->unhit, words, berth + MEASURING_STRIDE), measured++) {
        uint64_t barred[TWI_BERTH_WORDS];
        memset(barred, 0, words * sizeof *barred);
        twi_gather_cells(solver->barred, position->words, position->hulls[berth], words, barred);
        for (int word = 0; word < words; word++) {
            clashes[position->word_groups[word]] +=
                twi_count_bits(barred[word] & solver->unhit[word]);
        }
    }
    for (int other = 0; other <= index; other++) {
        int pairs = measured * twi_count_berths(&position->groups[other], solver->unhit);
        solver->clear[index][other] = 1 - clashes[other] / (pairs + 1.0);
    }
}

static double guess_ending(tw_fleet_solver *solver, twi_partial *partial, double ways) {
    const twi_position *position = &solver->position;
    int berths[TW_FLEET_MAX_SHIPS] = {0};
    double layouts = ways;
    for (int index = 0; index < position->group_count; index++) {
        berths[index] = twi_count_berths(&position->groups[index], partial->open);
        for (int ship = 0; ship < partial->ships_left[index]; ship++) {
            layouts *= berths[index] > ship ? berths[index] : 0;
            for (int other = position->sunk_count; other <= index; other++) {
                int earlier = other < index ? partial->ships_left[other] : ship;
                for (; earlier > 0; earlier--) {
                    layouts *= solver->clear[index][other];
                }
            }
        }
    }
    for (int word = 0; layouts > 0 && word < position->words; word++) {
        int index = position->word_groups[word];
        double each = layouts * partial->ships_left[index] / twi_max(1, berths[index]);
        for (uint64_t bits = partial->open[word]; bits; bits &= bits - 1) {
            solver->weights[64 * word + twi_lowest_bit(bits)] += each;
        }
        solver->nodes++;
    }
    return layouts;
}

tw_status twi_weigh_in_pairs(tw_fleet_solver *solver) {
    const twi_position *position = &solver->position;
    twi_start_search(solver);
    for (int index = position->sunk_count; index < position->group_count; index++) {
        measure_clearance(solver, index);
    }
    if (!twi_cover_hits(solver, guess_ending)) {
        return TW_OUT_OF_BUDGET;
    }
    if (solver->layouts == 0) {
        return TW_IMPOSSIBLE;
    }
    twi_turn_counts_to_chances(solver);
    return TW_OK;
}
