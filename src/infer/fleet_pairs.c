// A close likeness of the posterior, at a small part of its cost.
//
// Ships are given to the hits exactly. The ships left over are not placed: each may take any berth
// still open, and a correction is made for the chance that two of them collide.
#include "infer/fleet_solver.h"

#include <string.h>

// Keeps a berth possible where the correction, which takes every ship for unhit, would rule it out.
#define LEAST_ROOM 1e-3

static int next_berth_of(const twi_group *group, const uint64_t *set, int from) {
    return twi_next_bit(set, group->first / 64 + twi_group_words(group), from);
}

// Sets the group's row of `clear`, and the room that each of its unhit berths leaves to the others.
static void measure_room(tw_fleet_solver *solver, int index, const double *shares) {
    const twi_position *position = &solver->position;
    const twi_group *group = &position->groups[index];
    double *clear = solver->clear[index];
    memset(clear, 0, sizeof *solver->clear);
    for (int berth = next_berth_of(group, solver->unhit, group->first); berth >= 0;
         berth = next_berth_of(group, solver->unhit, berth + 1)) {
        twi_hull hull = position->hulls[berth];
        const uint64_t *bow = &solver->barred[(size_t)twi_bow(hull) * position->words];
        int step = twi_hull_step(hull) * position->words;
        double room = 1;
        for (int other = position->sunk_count; other < position->group_count; other++) {
            const twi_group *others = &position->groups[other];
            int ships = others->ships - (other == index);
            int clashes = 0;
            for (int at = 0; ships > 0 && at < twi_group_words(others); at++) {
                int word = others->first / 64 + at;
                uint64_t barred = 0;
                for (int along = 0; along < group->length; along++) {
                    barred |= bow[along * step + word];
                }
                clashes += twi_count_bits(barred & solver->unhit[word]);
            }
            double left = 1 + LEAST_ROOM - clashes * shares[other];
            clear[other] += left * shares[index];
            for (int ship = 0; ship < ships; ship++) {
                room *= left;
            }
        }
        solver->room[berth] = room;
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

// Moves weight among a group's unhit berths, towards those that leave the others room.
static void favour_room(tw_fleet_solver *solver, const twi_group *group) {
    double before = 0;
    double after = 0;
    for (int berth = next_berth_of(group, solver->unhit, group->first); berth >= 0;
         berth = next_berth_of(group, solver->unhit, berth + 1)) {
        before += solver->weights[berth];
        after += solver->weights[berth] *= solver->room[berth];
    }
    double scale = after > 0 ? before / after : 0;
    for (int berth = next_berth_of(group, solver->unhit, group->first); berth >= 0;
         berth = next_berth_of(group, solver->unhit, berth + 1)) {
        solver->weights[berth] *= scale;
    }
}

tw_status twi_weigh_in_pairs(tw_fleet_solver *solver) {
    const twi_position *position = &solver->position;
    twi_start_search(solver);
    double shares[TW_FLEET_MAX_SHIPS] = {0}; // of one unhit berth among its group's
    for (int index = position->sunk_count; index < position->group_count; index++) {
        shares[index] = 1.0 / twi_max(1, twi_count_berths(&position->groups[index], solver->unhit));
    }
    for (int index = position->sunk_count; index < position->group_count; index++) {
        measure_room(solver, index, shares);
    }
    if (!twi_cover_hits(solver, guess_ending)) {
        return TW_OUT_OF_BUDGET;
    }
    if (solver->layouts == 0) {
        return TW_IMPOSSIBLE;
    }
    for (int index = position->sunk_count; index < position->group_count; index++) {
        favour_room(solver, &position->groups[index]);
    }
    twi_turn_counts_to_chances(solver);
    return TW_OK;
}
