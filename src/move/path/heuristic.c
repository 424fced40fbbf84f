#include "move/path/heuristic.h"

static int32_t gate_floor(const twi_heuristic *heuristic, tw_cell cell) {
    return twi_floor_of(twi_topology_of(heuristic->mover), cell) % TWI_MOST_GATES;
}

uint64_t twi_estimate_by_gates(const twi_heuristic *heuristic, tw_cell cell, uint64_t on_foot) {
    const twi_topology *topology = twi_topology_of(heuristic->mover);
    bool has_diagonals = heuristic->mover->walker.diagonals != TWI_NO_DIAGONALS;
    int32_t floor = gate_floor(heuristic, cell);
    uint32_t first = heuristic->are_gates_by_floor ? (uint32_t)floor : 0;
    uint32_t end = heuristic->are_gates_by_floor ? first + 1 : heuristic->gate_count;
    uint64_t least = on_foot;
    for (const twi_gate *gate = &heuristic->gates[first]; gate < &heuristic->gates[end]; gate++) {
        if (gate->onward < least && gate->floor == floor) {
            tw_cell gaps = twi_gaps_to_bounds(topology, twi_doubled(topology, cell), gate->box);
            uint64_t total = heuristic->scale * twi_units_across(topology, gaps, 0, has_diagonals) +
                             gate->onward;
            least = total < least ? total : least;
        }
    }
    return least;
}

// Numbers the query's portals, and then each link both ways. False if the mover may not take it.
static bool leap_at(const twi_mover *mover, uint32_t number, tw_portal *leap) {
    if (number < mover->portal_count) {
        *leap = mover->portals[number];
        return true;
    }
    number -= mover->portal_count;
    const tw_grid_link *link = &mover->walker.terrain->links.all[number / 2].link;
    *leap = number % 2 ? (tw_portal){link->to, link->from, link->cost}
                       : (tw_portal){link->from, link->to, link->cost};
    return twi_may_use_link(mover, link) && !(number % 2 && link->is_one_way);
}

static bool entrance_at(const twi_heuristic *heuristic, uint32_t number, tw_portal *leap) {
    bool may_take = leap_at(heuristic->mover, number, leap);
    *leap = heuristic->is_backward ? (tw_portal){leap->to, leap->from, leap->cost} : *leap;
    return may_take;
}

static twi_gate *gate_of(twi_heuristic *heuristic, uint32_t number, tw_cell entrance) {
    return &heuristic
                ->gates[heuristic->are_gates_by_floor ? (uint32_t)gate_floor(heuristic, entrance)
                                                      : number];
}

// One pass of Bellman and Ford's algorithm. Returns whether it lowered anything.
static bool lower_gates(twi_heuristic *heuristic, uint32_t entrance_count) {
    uint64_t straight = twi_topology_of(heuristic->mover)->straight_units;
    bool has_lowered = false;
    for (uint32_t number = 0; number < entrance_count; number++) {
        tw_portal leap;
        if (entrance_at(heuristic, number, &leap)) {
            twi_gate *gate = gate_of(heuristic, number, leap.from);
            uint64_t onward = twi_portal_cost(&leap) * straight + twi_estimate(heuristic, leap.to);
            has_lowered |= onward < gate->onward;
            gate->onward = onward < gate->onward ? onward : gate->onward;
        }
    }
    return has_lowered;
}

// A gate that promises no less than the walk from it lowers no estimate.
static void drop_idle_gates(twi_heuristic *heuristic, uint32_t entrance_count) {
    twi_diagonals diagonals = heuristic->mover->walker.diagonals;
    heuristic->gate_count = 0;
    for (uint32_t number = 0; number < entrance_count; number++) {
        tw_portal leap;
        if (entrance_at(heuristic, number, &leap) &&
            heuristic->gates[number].onward <
                heuristic->scale * twi_units_to_target(heuristic->target, leap.from, diagonals)) {
            heuristic->gates[heuristic->gate_count++] = heuristic->gates[number];
        }
    }
}

static void begin_gates(twi_heuristic *heuristic, const twi_target *target, const twi_mover *mover,
                        uint32_t scale) {
    const twi_topology *topology = twi_topology_of(mover);
    uint32_t entrance_count = mover->portal_count + 2 * mover->walker.terrain->links.count;
    heuristic->target = target;
    heuristic->mover = mover;
    heuristic->scale = scale;
    heuristic->gate_count = scale ? (uint32_t)twi_min((int32_t)entrance_count, TWI_MOST_GATES) : 0;
    heuristic->are_gates_by_floor = entrance_count > TWI_MOST_GATES;
    if (heuristic->gate_count == 0) {
        return;
    }
    for (int32_t gate = 0; gate < TWI_MOST_GATES; gate++) {
        heuristic->gates[gate] =
            (twi_gate){{{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}}, 0, UINT64_MAX};
    }
    for (uint32_t number = 0; number < entrance_count; number++) {
        tw_portal leap;
        if (entrance_at(heuristic, number, &leap)) {
            twi_gate *gate = gate_of(heuristic, number, leap.from);
            gate->box = twi_bounds_with(gate->box, twi_doubled(topology, leap.from));
            gate->floor = gate_floor(heuristic, leap.from);
        }
    }
    // A way through one gate twice is never the cheaper, so a single gate needs a single pass.
    bool has_one_gate = heuristic->are_gates_by_floor && topology->floor_height == topology->height;
    while (lower_gates(heuristic, entrance_count) && !has_one_gate) {
    }
    if (!heuristic->are_gates_by_floor) {
        drop_idle_gates(heuristic, entrance_count);
    }
}

void twi_begin_heuristic(twi_heuristic *heuristic, const twi_target *target, const twi_mover *mover,
                         uint32_t scale) {
    heuristic->is_backward = false;
    begin_gates(heuristic, target, mover, scale);
}

void twi_begin_backward_heuristic(twi_heuristic *heuristic, const twi_target *target,
                                  const twi_mover *mover, uint32_t scale) {
    heuristic->is_backward = true;
    begin_gates(heuristic, target, mover, scale);
}
