// The exact joint posterior.
//
// Ships are first given to the hits. The rest need only keep clear of each other: all but three are
// placed one by one, and those three are counted at once (tail.h). That tells nothing of
// where the tail's two ships lie, so the count is repeated with another tail until every group has
// had a ship outside it. Five different ships take two such passes.
//
// Sums are doubles that only grow, so they are exact as long as the total stays under 2^53.
#include "infer/fleet/tail.h"

typedef struct count_pass {
    twi_trio trio;
    uint32_t unknown_after;         // a bit a group
    int ship_count;                 // to be placed before the trio
    int groups[TW_FLEET_MAX_SHIPS]; // of those ships, then of the lanes; twins follow one another
    double ways;                    // the layouts that each one visited stands for
    double scales[TW_FLEET_MAX_SHIPS]; // by group: what each adds to a berth; 0 if it is known
} count_pass;

// Chooses a tail of short ships, whose tables are small, and leaves out of it one ship of as many
// unknown groups as there is room for.
static void plan_pass(const twi_position *position, const twi_partial *partial, double ways,
                      uint32_t unknown, int tail_size, count_pass *pass) {
    int left = (int)position->fleet.ship_count - partial->placed_count;
    tail_size = twi_min(tail_size, left - 1);
    int kept_out[TW_FLEET_MAX_SHIPS] = {0};
    for (int group = 0, room = left - tail_size; group < position->group_count; group++) {
        kept_out[group] = room > 0 && unknown >> group & 1;
        room -= kept_out[group];
    }
    int tail[2] = {TWI_NO_GROUP, TWI_NO_GROUP};
    int outside[TW_FLEET_MAX_SHIPS];
    for (int group = position->group_count - 1, chosen = 0; group >= 0; group--) {
        outside[group] = partial->ships_left[group];
        for (; chosen < tail_size && outside[group] > kept_out[group]; outside[group]--) {
            tail[chosen++] = group;
        }
    }
    // Twins outside the tail are visited in one order only.
    int count = 0;
    for (int group = 0; group < position->group_count; group++) {
        for (int twin = 1; twin <= outside[group]; twin++) {
            pass->groups[count++] = group;
            ways *= twin;
        }
    }
    for (int group = 0; group < position->group_count; group++) {
        bool learns = outside[group] > 0 && unknown >> group & 1;
        pass->scales[group] = learns ? ways / outside[group] * partial->ships_left[group] : 0;
        unknown &= ~((uint32_t)learns << group);
    }
    pass->unknown_after = unknown;
    pass->ways = ways;
    pass->ship_count = count - 1;
    pass->trio = (twi_trio){pass->groups[count - 1], tail[0], tail[1]};
}

static void close_berths_up_to(const twi_group *group, int berth, twi_partial *partial) {
    for (int word = group->first / 64; word < berth / 64; word++) {
        partial->open[word] = 0;
    }
    partial->open[berth / 64] &= ~UINT64_C(0) << berth % 64;
}

// The layouts visited below a partial one that has placed `step` ships of the pass.
// NOLINTNEXTLINE(misc-no-recursion): a level a ship.
static double run_pass(tw_fleet_solver *solver, const count_pass *pass, int step,
                       twi_partial *partial) {
    int index = pass->groups[step];
    if (step == pass->ship_count) {
        return (double)twi_tally_tail(solver, partial, pass->scales[index]);
    }
    const twi_group *group = &solver->position.groups[index];
    int end = group->first / 64 + twi_group_words(group);
    twi_partial *next = partial + 1;
    double total = 0;
    for (int berth = twi_next_bit(partial->open, end, group->first);
         berth >= 0 && twi_spend_node(solver);
         berth = twi_next_bit(partial->open, end, berth + 1)) {
        twi_place_ship(solver, partial, berth, next);
        close_berths_up_to(group, berth, next);
        twi_narrow_tail(solver, next);
        double below = run_pass(solver, pass, step + 1, next);
        solver->weights[berth] += below * pass->scales[index];
        total += below;
    }
    return total;
}

static uint32_t groups_left(const twi_position *position, const twi_partial *partial) {
    uint32_t groups = 0;
    for (int group = 0; group < position->group_count; group++) {
        groups |= (uint32_t)(partial->ships_left[group] > 0) << group;
    }
    return groups;
}

// Counts below a partial layout that covers every hit.
static double count_by_passes(tw_fleet_solver *solver, twi_partial *partial, double ways) {
    double layouts = ways;
    for (uint32_t unknown = groups_left(&solver->position, partial); unknown && layouts > 0;) {
        count_pass pass;
        int tail_size = 2; // one ship has no clashes, so its table always fits
        do {
            plan_pass(&solver->position, partial, ways, unknown, tail_size--, &pass);
        } while (!twi_begin_tail(solver, pass.trio, partial));
        unknown = pass.unknown_after;
        layouts = pass.ways * run_pass(solver, &pass, 0, partial);
    }
    return layouts;
}

bool twi_count_layouts(tw_fleet_solver *solver) {
    twi_reset_tails(solver);
    return twi_cover_hits(solver, count_by_passes);
}
