// An unbiased estimate of the posterior, by stochastic enumeration.
//
// A crowd of partial layouts goes down the tree a ship at a time. Each stands for an equal number
// of the nodes at its depth, and the next crowd is an evenly spaced draw from all their children.
// Dead ends only make room for the others, so the crowd gets through where single random walks
// would nearly all fail: when few layouts fit.
#include "infer/fleet/solver.h"

#include <string.h>

// Also counts a berth that twins can take as that many children.
static uint32_t count_children(const tw_fleet_solver *solver, const twi_partial *partial) {
    twi_branch branch;
    if (!twi_choose_branch(solver, partial, &branch)) {
        return 0;
    }
    uint32_t children = 0;
    for (int word = 0; word < solver->position.words; word++) {
        children += twi_count_bits(branch.berths[word]) *
                    twi_branch_ways(&solver->position, partial, &branch, 64 * word);
    }
    return children;
}

static int find_child(const twi_position *position, const twi_partial *partial,
                      const twi_branch *branch, uint32_t child) {
    for (int word = 0;; word++) {
        uint64_t berths = branch->berths[word];
        uint32_t ways = twi_branch_ways(position, partial, branch, 64 * word);
        uint32_t here = ways * twi_count_bits(berths);
        if (child < here) {
            for (; child >= ways; child -= ways) {
                berths &= berths - 1;
            }
            return 64 * word + twi_lowest_bit(berths);
        }
        child -= here;
    }
}

// Returns the size of the next crowd, and multiplies `worth` by the children that each stands for.
static uint32_t advance_crowd(tw_fleet_solver *solver, const twi_partial *crowd, uint32_t size,
                              twi_partial *next, tw_random *random, double *worth) {
    uint32_t children[TWI_PARTICLES] = {0};
    uint32_t total = 0;
    for (uint32_t at = 0; at < size; at++) {
        total += children[at] = count_children(solver, &crowd[at]);
    }
    uint32_t wanted = total < TWI_PARTICLES ? total : TWI_PARTICLES;
    // One child is drawn from each of `wanted` equal stretches of them all, each on its own:
    // a fixed stride could fall into step with the berths.
    uint32_t parent = 0;
    uint32_t passed = 0;
    twi_branch branch;
    for (uint32_t drawn = 0; drawn < wanted; drawn++) {
        uint32_t child =
            (uint32_t)(((uint64_t)drawn * total + tw_random_below(random, total)) / wanted);
        bool is_new = drawn == 0;
        for (; child >= passed + children[parent]; is_new = true) {
            passed += children[parent++];
        }
        if (is_new) {
            twi_choose_branch(solver, &crowd[parent], &branch);
        }
        int berth = find_child(&solver->position, &crowd[parent], &branch, child - passed);
        twi_place_ship(solver, &crowd[parent], berth, &next[drawn]);
    }
    solver->nodes += wanted + 1;
    *worth *= wanted ? (double)total / wanted : 0;
    return wanted;
}

static void send_crowd(tw_fleet_solver *solver, tw_random *random) {
    uint32_t ship_count = solver->position.fleet.ship_count;
    const twi_partial *crowd = solver->path;
    uint32_t size = 1;
    double worth = 1;
    for (uint32_t depth = 0; depth < ship_count; depth++) {
        size = advance_crowd(solver, crowd, size, solver->particles[depth % 2], random, &worth);
        crowd = solver->particles[depth % 2];
    }
    for (uint32_t at = 0; at < size; at++) {
        if (crowd[at].uncovered_count == 0) {
            solver->layouts += worth;
            for (uint32_t ship = 0; ship < ship_count; ship++) {
                solver->weights[crowd[at].placed[ship]] += worth;
            }
        }
    }
}

void twi_sample_layouts(tw_fleet_solver *solver, uint32_t samples, uint64_t stream) {
    int berths = 64 * solver->position.words;
    memset(solver->weights, 0, sizeof(double) * berths);
    solver->layouts = 0;
    tw_random random = tw_random_seeded(solver->position.query.seed, stream);
    uint32_t crowds = (samples - 1) / TWI_PARTICLES + 1;
    for (uint32_t sent = 0; sent < crowds; sent++) {
        send_crowd(solver, &random);
    }
    solver->layouts /= crowds;
    for (int berth = 0; berth < berths; berth++) {
        solver->weights[berth] /= crowds;
    }
}
