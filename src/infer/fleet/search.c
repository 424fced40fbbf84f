// The tree of partial layouts, which counting walks whole and sampling walks at random.
#include "infer/fleet/solver.h"

#include <limits.h>
#include <string.h>

void twi_start_search(tw_fleet_solver *solver) {
    const twi_position *position = &solver->position;
    int words = position->words;
    size_t table_size = sizeof(uint64_t) * words * twi_sea_cell(0, position->fleet.height);
    memset(solver->covering, 0, table_size);
    memset(solver->around, 0, position->fleet.apart ? table_size : 0);
    twi_partial *root = solver->path;
    *root = (twi_partial){.uncovered = position->hits, .uncovered_count = position->hit_count};
    for (int index = 0; index < position->group_count; index++) {
        const twi_group *group = &position->groups[index];
        root->ships_left[index] = (uint8_t)group->ships;
        root->cells_left += group->ships * group->length;
        for (int berth = group->first; berth < group->first + group->count; berth++) {
            twi_hull hull = position->hulls[berth];
            root->open[berth / 64] |= UINT64_C(1) << berth % 64;
            twi_mark_cells(solver->covering, words, hull, berth);
            if (position->fleet.apart) {
                twi_mark_cells(solver->around, words, twi_hull_reach(&position->fleet, hull),
                               berth);
            }
        }
    }
    solver->barred = position->fleet.apart ? solver->around : solver->covering;
    memcpy(solver->unhit, root->open, words * sizeof *root->open);
    for (int y = 0; y < position->fleet.height; y++) {
        for (unsigned row = position->hits.rows[y]; row; row &= row - 1) {
            size_t cell = twi_sea_cell(twi_lowest_bit(row), y);
            for (int word = 0; word < words; word++) {
                solver->unhit[word] &= ~solver->covering[cell * words + word];
            }
        }
    }
}

void twi_place_ship(const tw_fleet_solver *solver, const twi_partial *from, int berth,
                    twi_partial *to) {
    const twi_position *position = &solver->position;
    int words = position->words;
    int index = twi_group_of(position, berth);
    const twi_group *group = &position->groups[index];
    twi_hull hull = position->hulls[berth];
    memcpy(to, from, offsetof(twi_partial, open) + words * sizeof *to->open);
    for (int cell = twi_bow(hull); cell <= twi_stern(hull); cell += twi_hull_step(hull)) {
        const uint64_t *barred = &solver->barred[(size_t)cell * words];
        for (int word = 0; word < words; word++) {
            to->open[word] &= ~barred[word];
        }
        to->uncovered_count -= twi_sea_has(&from->uncovered, cell);
    }
    for (int y = hull.top; y <= hull.bottom; y++) {
        to->uncovered.rows[y] &= (uint16_t)~twi_hull_columns(hull);
    }
    to->placed[to->placed_count++] = (uint16_t)berth;
    to->cells_left -= group->length;
    if (--to->ships_left[index] == 0) {
        memset(to->open + group->first / 64, 0, twi_group_words(group) * sizeof *to->open);
    }
}

static const uint64_t *narrowest_hit(const tw_fleet_solver *solver, const twi_partial *partial) {
    int words = solver->position.words;
    const uint64_t *narrowest = NULL;
    int fewest = INT_MAX;
    for (int y = 0; y < TWI_SEA_SIDE; y++) {
        for (unsigned row = partial->uncovered.rows[y]; row && fewest > 1; row &= row - 1) {
            size_t cell = twi_sea_cell(twi_lowest_bit(row), y);
            const uint64_t *covering = &solver->covering[cell * words];
            int count = 0;
            for (int word = 0; word < words; word++) {
                count += twi_count_bits(covering[word] & partial->open[word]);
            }
            if (count < fewest) {
                fewest = count;
                narrowest = covering;
            }
        }
    }
    return narrowest;
}

// NULL if some group has fewer berths than ships.
static const twi_group *narrowest_group(const twi_position *position, const twi_partial *partial) {
    const twi_group *narrowest = NULL;
    int fewest = INT_MAX;
    for (int index = 0; index < position->group_count; index++) {
        const twi_group *group = &position->groups[index];
        if (partial->ships_left[index] == 0) {
            continue;
        }
        int count = twi_count_berths(group, partial->open);
        if (count < partial->ships_left[index]) {
            return NULL;
        }
        if (count < fewest) {
            fewest = count;
            narrowest = group;
        }
    }
    return narrowest;
}

bool twi_choose_branch(const tw_fleet_solver *solver, const twi_partial *partial,
                       twi_branch *branch) {
    int words = solver->position.words;
    const twi_group *group = narrowest_group(&solver->position, partial);
    if (!group || partial->uncovered_count > partial->cells_left) {
        return false;
    }
    const uint64_t *covering = narrowest_hit(solver, partial);
    branch->at_hit = covering != NULL;
    for (int word = 0; word < words; word++) {
        bool in_group = &solver->position.groups[solver->position.word_groups[word]] == group;
        branch->berths[word] =
            partial->open[word] & (covering ? covering[word] : -(uint64_t)in_group);
    }
    return true;
}

int twi_branch_ways(const twi_position *position, const twi_partial *partial,
                    const twi_branch *branch, int berth) {
    return branch->at_hit ? partial->ships_left[twi_group_of(position, berth)] : 1;
}

// NOLINTNEXTLINE(misc-no-recursion): a level a ship.
static double cover_hits_below(tw_fleet_solver *solver, twi_partial *partial, double ways,
                               twi_ending *ending) {
    const twi_position *position = &solver->position;
    if (partial->uncovered_count == 0) {
        return ending(solver, partial, ways);
    }
    twi_branch branch;
    if (!twi_choose_branch(solver, partial, &branch)) {
        return 0;
    }
    double total = 0;
    for (int berth = twi_next_bit(branch.berths, position->words, 0);
         berth >= 0 && twi_spend_node(solver);
         berth = twi_next_bit(branch.berths, position->words, berth + 1)) {
        twi_place_ship(solver, partial, berth, partial + 1);
        int twins = twi_branch_ways(position, partial, &branch, berth);
        double below = cover_hits_below(solver, partial + 1, ways * twins, ending);
        solver->weights[berth] += below;
        total += below;
    }
    return total;
}

bool twi_cover_hits(tw_fleet_solver *solver, twi_ending *ending) {
    memset(solver->weights, 0, sizeof(double) * 64 * solver->position.words);
    solver->nodes = 0;
    solver->layouts = cover_hits_below(solver, solver->path, 1, ending);
    return solver->nodes <= solver->position.query.budget;
}
