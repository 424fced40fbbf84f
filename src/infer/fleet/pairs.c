// A close likeness of the posterior, at a small part of its cost.
//
// Ships are given to the hits exactly. The ships left over are not placed: each may take any berth
// still open, and corrections are made for the chance that two of them collide. With one left over,
// the answer is exact.
#include "infer/fleet/solver.h"

#include <string.h>

// The mean chance of a collision is measured on every so many berths. Being odd, the stride does
// not fall into step with berths that lie across and down in turn.
enum {
    MEASURING_STRIDE = 5
};

static int next_unhit_berth(const tw_fleet_solver *solver, const twi_group *group, int from) {
    return twi_next_bit(solver->unhit, group->first / 64 + twi_group_words(group), from);
}

// The unhit berths of the others that a ship on a berth rules out.
static int count_clashes(const tw_fleet_solver *solver, const twi_group *group, int berth,
                         const twi_group *others) {
    const twi_position *position = &solver->position;
    twi_hull hull = position->hulls[berth];
    const uint64_t *bow = &solver->barred[(size_t)twi_bow(hull) * position->words];
    int step = twi_hull_step(hull) * position->words;
    int clashes = 0;
    for (int word = others->first / 64; 64 * word < others->first + others->count; word++) {
        uint64_t barred = 0;
        for (int along = 0; along < group->length; along++) {
            barred |= bow[along * step + word];
        }
        clashes += twi_count_bits(barred & solver->unhit[word]);
    }
    return clashes;
}

// Never 0, since the berths not measured may do better.
static double measure_clearance(const tw_fleet_solver *solver, const twi_group *group,
                                const twi_group *others) {
    int clashes = 0;
    int measured = 0;
    for (int berth = next_unhit_berth(solver, group, group->first); berth >= 0;
         berth = next_unhit_berth(solver, group, berth + MEASURING_STRIDE), measured++) {
        clashes += count_clashes(solver, group, berth, others);
    }
    return 1 - clashes / (measured * twi_count_berths(others, solver->unhit) + 1.0);
}

static double guess_ending(tw_fleet_solver *solver, twi_partial *partial, double ways) {
    const twi_position *position = &solver->position;
    const uint8_t *left = partial->ships_left;
    int berths[TW_FLEET_MAX_SHIPS] = {0};
    double layouts = ways;
    for (int index = 0; index < position->group_count; index++) {
        berths[index] = twi_count_berths(&position->groups[index], partial->open);
        for (int ship = 0; ship < left[index]; ship++) {
            layouts *= berths[index] > ship ? berths[index] : 0;
            for (int other = position->sunk_count; other <= index; other++) {
                for (int earlier = other < index ? left[other] : ship; earlier > 0; earlier--) {
                    layouts *= solver->pairs[index][other].clear;
                }
            }
        }
    }
    for (int index = position->sunk_count; index < position->group_count; index++) {
        for (int other = position->sunk_count; other < position->group_count; other++) {
            solver->pairs[index][other].unhit +=
                layouts * left[index] * (left[other] - (other == index));
        }
    }
    for (int word = 0; layouts > 0 && word < position->words; word++) {
        int index = position->word_groups[word];
        double each = layouts * left[index] / twi_max(1, berths[index]);
        for (uint64_t bits = partial->open[word]; bits; bits &= bits - 1) {
            solver->weights[64 * word + twi_lowest_bit(bits)] += each;
        }
        solver->nodes++;
    }
    return layouts;
}

static double sum_unhit_weights(const tw_fleet_solver *solver, const twi_group *group) {
    double sum = 0;
    for (int berth = next_unhit_berth(solver, group, group->first); berth >= 0;
         berth = next_unhit_berth(solver, group, berth + 1)) {
        sum += solver->weights[berth];
    }
    return sum;
}

// Moves weight among a group's unhit berths, towards those that leave the other unhit ships room.
static void favour_room(tw_fleet_solver *solver, int index) {
    const twi_position *position = &solver->position;
    const twi_group *group = &position->groups[index];
    double before = sum_unhit_weights(solver, group);
    for (int other = position->sunk_count; other < position->group_count; other++) {
        const twi_group *others = &position->groups[other];
        if (solver->pairs[index][other].unhit == 0) {
            continue;
        }
        // The chance that a given one of the others is on a given unhit berth, a little under.
        int ships = others->ships - (other == index);
        double share = solver->pairs[index][other].unhit / before / ships /
                       (twi_count_berths(others, solver->unhit) + 0.01);
        for (int berth = next_unhit_berth(solver, group, group->first); berth >= 0;
             berth = next_unhit_berth(solver, group, berth + 1)) {
            double room = 1 - share * count_clashes(solver, group, berth, others);
            for (int ship = 0; ship < ships; ship++) {
                solver->weights[berth] *= room;
            }
        }
    }
    double scale = before > 0 ? before / sum_unhit_weights(solver, group) : 0;
    for (int berth = next_unhit_berth(solver, group, group->first); berth >= 0;
         berth = next_unhit_berth(solver, group, berth + 1)) {
        solver->weights[berth] *= scale;
    }
}

tw_status twi_weigh_in_pairs(tw_fleet_solver *solver) {
    const twi_position *position = &solver->position;
    const twi_group *groups = position->groups;
    twi_start_search(solver);
    for (int index = position->sunk_count; index < position->group_count; index++) {
        memset(solver->pairs[index], 0, position->group_count * sizeof **solver->pairs);
        for (int other = position->sunk_count; other <= index; other++) {
            solver->pairs[index][other].clear =
                measure_clearance(solver, &groups[index], &groups[other]);
        }
    }
    if (!twi_cover_hits(solver, guess_ending)) {
        return TW_OUT_OF_BUDGET;
    }
    if (solver->layouts == 0) {
        return TW_IMPOSSIBLE;
    }
    for (int index = position->sunk_count; index < position->group_count; index++) {
        favour_room(solver, index);
    }
    twi_turn_counts_to_chances(solver);
    return TW_OK;
}
