#include "move/path/states/state_repair.h"

enum {
    CHECKS_AN_EXPANSION = 4, // steps of a way that are checked for one node of the budget
    NODES_A_CHECK = 16,      // that a look at every node passes in the time of one check
};

static uint64_t digest_with(uint64_t digest, uint64_t value) {
    digest = (digest ^ value) * 0x9E3779B97F4A7C15U;
    return digest ^ digest >> 32;
}

uint64_t twi_digest_of_aim(const twi_states *run) {
    const twi_target *target = &run->job->target;
    const twi_links *links = &run->mover->walker.terrain->links;
    const uint64_t values[] = {run->progress->least_cost,
                               twi_pack(run->job->to),
                               target->goal_count,
                               (uint64_t)target->radius,
                               (uint64_t)target->nearest_gap,
                               (uint64_t)target->body.high,
                               (uint64_t)target->least_range,
                               target->eye != NULL};
    uint64_t digest = 0;
    for (size_t at = 0; at < sizeof values / sizeof *values; at++) {
        digest = digest_with(digest, values[at]);
    }
    for (uint32_t at = 0; at < links->count; at++) {
        const tw_grid_link *link = &links->all[at].link;
        digest = digest_with(digest, (uint64_t)twi_pack(link->from) << 32 | twi_pack(link->to));
        digest = digest_with(digest, (uint64_t)link->cost << 2 | (uint64_t)link->is_one_way << 1 |
                                         twi_may_use_link(run->mover, link));
    }
    return digest;
}

static bool is_expanded_state(const twi_node *node) {
    return !(node->place & TWI_STATE_WAITS) && !(node->whole_cost & TWI_STATE_PASSED) &&
           twi_state_cost(node) != TWI_UNREACHED;
}

// Forgets which nodes are goals, and puts the queue in order again.
static void review_states(const twi_states *run) {
    twi_progress *progress = run->progress;
    progress->best_total = UINT64_MAX;
    progress->goals_passed = 0;
    progress->doubts_goals = false;
    for (uint32_t number = 0; number < progress->node_count; number++) {
        twi_node *node = &run->search->nodes[number];
        tw_cell cell = twi_unpack(node->place);
        if (node->whole_cost & TWI_STATE_PASSED ||
            (is_expanded_state(node) && twi_is_goal_state(run, cell))) {
            node->whole_cost &= ~TWI_STATE_PASSED;
            node->place |= TWI_STATE_WAITS;
        }
    }
    twi_queue_begin(&run->search->queue, twi_queue_key(&run->search->queue));
    twi_refill_states(run);
}

static void expand_again(twi_states *run, tw_cell cell) {
    uint32_t first = twi_first_state(run, cell);
    for (uint32_t at = 0; first != TWI_NO_STATE && at < run->headings; at++) {
        if (is_expanded_state(&run->search->nodes[first + at])) {
            twi_expand_state(run, first + at);
        }
    }
}

// Every step or leap that a change can have opened or cheapened begins at one of these cells.
static void expand_round_change(twi_states *run, tw_cell changed) {
    const twi_mover *mover = run->mover;
    twi_area near = twi_area_within(twi_topology_of(mover), mover->body_size);
    TWI_FOR_AREA(axial, near) {
        tw_cell cell;
        if (!twi_cell_by(twi_topology_of(mover), changed, axial, &cell) ||
            (twi_first_state(run, cell) == TWI_NO_STATE && !mover->may_leap) ||
            !twi_mover_fits(mover, cell)) {
            continue;
        }
        expand_again(run, cell);
        for (twi_leap leap = twi_leaps_to(mover, cell); twi_next_leap(mover, &leap);) {
            expand_again(run, leap.cell);
        }
    }
}

void twi_follow_changes(twi_states *run) {
    twi_progress *progress = run->progress;
    progress->was_edited = true;
    progress->doubts_goals = run->job->target.eye != NULL;
    uint64_t aim = twi_digest_of_aim(run);
    if (aim != progress->aim) {
        progress->aim = aim;
        progress->nearest_gap = twi_gap_to_goals(
            &run->job->target, twi_unpack(run->search->nodes[progress->nearest_node].place));
        review_states(run);
    }
    tw_cell changed;
    for (uint64_t number = run->search->paused_edit_count;
         tw_grid_change_at(run->search->grid, number, &changed); number++) {
        expand_round_change(run, changed);
    }
}

// The cheapest step or leap into a node, among those looked at.
typedef struct best_arrival {
    uint32_t number;
    bool keeps_parent; // only the recorded parent counts, by the recorded kind of move
    uint32_t parent;   // TWI_NO_STATE if there is no way
    bool is_leap;
    uint64_t cost;
} best_arrival;

static void weigh_arrival(const twi_states *run, best_arrival *way, uint32_t parent, uint64_t units,
                          bool is_leap) {
    const twi_node *node = &run->search->nodes[way->number];
    const twi_node *from = &run->search->nodes[parent];
    uint64_t cost = twi_state_cost(from) + units;
    bool counts;
    if (way->keeps_parent) {
        counts = parent == node->parent && is_leap == ((node->place & TWI_STATE_LEAPT) != 0);
    } else {
        // A node that waits will offer its steps itself. Taking them early to raise a cost would
        // let the nodes of an area that is cut off raise each other for ever.
        counts =
            (is_expanded_state(from) || cost <= twi_state_cost(node)) &&
            (from->parent == TWI_NO_STATE || !twi_ends_move(run->mover, twi_unpack(from->place)));
    }
    if (counts && cost < way->cost) {
        *way = (best_arrival){way->number, way->keeps_parent, parent, is_leap, cost};
    }
}

static best_arrival find_arrival_at(const twi_states *run, uint32_t number, bool keeps_parent) {
    const twi_mover *mover = run->mover;
    best_arrival way = {number, keeps_parent, TWI_NO_STATE, false, UINT64_MAX};
    tw_cell cell = twi_unpack(run->search->nodes[number].place);
    if (!twi_mover_fits(mover, cell)) {
        return way;
    }
    int32_t heading = twi_state_heading(run, number);
    twi_around steps;
    twi_steps_to(mover, cell, &steps);
    steps.directions &= run->headings > 1 ? 1U << twi_opposite(heading) : UINT32_MAX;
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        tw_cell from = steps.cells[twi_lowest_bit(rest)];
        uint32_t first = twi_first_state(run, from);
        for (uint32_t at = 0; first != TWI_NO_STATE && at < run->headings; at++) {
            uint64_t units = twi_state_step_units(run, from, twi_state_heading(run, first + at),
                                                  twi_opposite(twi_lowest_bit(rest)), cell);
            weigh_arrival(run, &way, first + at, units, false);
        }
    }
    for (twi_leap leap = twi_leaps_to(mover, cell);
         heading == TWI_HERE && twi_next_leap(mover, &leap);) {
        uint32_t first = twi_first_state(run, leap.cell);
        for (uint32_t at = 0; first != TWI_NO_STATE && at < run->headings; at++) {
            weigh_arrival(run, &way, first + at, twi_state_leap_units(run, &leap), true);
        }
    }
    return way;
}

static void suspect_state(const twi_states *run, uint32_t number) {
    twi_node *node = &run->search->nodes[number];
    if (!(node->whole_cost & TWI_STATE_SUSPECT) && twi_state_cost(node) != TWI_UNREACHED) {
        node->whole_cost |= TWI_STATE_SUSPECT;
        twi_queue_state(run, number);
    }
}

static void suspect_children_at(const twi_states *run, uint32_t parent, tw_cell cell) {
    uint32_t first = twi_first_state(run, cell);
    for (uint32_t at = 0; first != TWI_NO_STATE && at < run->headings; at++) {
        if (run->search->nodes[first + at].parent == parent) {
            suspect_state(run, first + at);
        }
    }
}

// A child beyond a link that is gone is missed, and so keeps a cost that is too low.
static void suspect_children(const twi_states *run, uint32_t parent) {
    tw_cell cell = twi_unpack(run->search->nodes[parent].place);
    twi_around around;
    twi_cells_around(twi_topology_of(run->mover), cell, &around);
    for (uint32_t rest = around.directions; rest; rest &= rest - 1) {
        suspect_children_at(run, parent, around.cells[twi_lowest_bit(rest)]);
    }
    for (twi_leap leap = twi_leaps_from(run->mover, cell); twi_next_leap(run->mover, &leap);) {
        suspect_children_at(run, parent, leap.cell);
    }
}

static void forget_nearest_state(const twi_states *run) {
    run->progress->nearest_node = twi_start_state(run);
    run->progress->nearest_gap = twi_gap_to_goals(&run->job->target, run->job->from);
}

void twi_settle_suspect(twi_states *run, uint32_t number) {
    twi_progress *progress = run->progress;
    twi_node *node = &run->search->nodes[number];
    best_arrival way = find_arrival_at(run, number, false);
    uint64_t before = twi_state_cost(node);
    node->whole_cost &= ~TWI_STATE_SUSPECT;
    if (way.parent == TWI_NO_STATE) {
        node->place &= ~TWI_STATE_WAITS;
        node->whole_cost = TWI_UNREACHED;
    } else {
        node->parent = way.parent;
        node->place = (node->place & ~TWI_STATE_LEAPT) | (way.is_leap ? TWI_STATE_LEAPT : 0);
        node->place |= way.cost == before ? 0 : TWI_STATE_WAITS;
        node->whole_cost = way.cost == before ? node->whole_cost : way.cost;
    }
    if (node->place & TWI_STATE_WAITS) {
        twi_queue_state(run, number);
    }
    if (way.cost <= before) {
        return;
    }
    suspect_children(run, number);
    if (number == progress->nearest_node) {
        forget_nearest_state(run);
    }
    if (number == progress->goal_node && progress->best_total != UINT64_MAX) {
        progress->best_total = UINT64_MAX;
        if (--progress->goals_passed > 0) {
            review_states(run);
        }
    }
}

static uint32_t find_nearest_state(const twi_states *run) {
    forget_nearest_state(run);
    for (uint32_t number = 0; number < run->progress->node_count; number++) {
        const twi_node *node = &run->search->nodes[number];
        if (twi_state_cost(node) != TWI_UNREACHED &&
            twi_mover_fits(run->mover, twi_unpack(node->place))) {
            twi_update_nearest_state(run, number);
        }
    }
    return run->progress->nearest_node;
}

// Suspects each node of a way whose cost is too low, and settles the last of them. Then the
// budget pays for the checks, so that a call cannot make many in vain.
static bool confirm_way(twi_states *run, uint32_t number, uint64_t checks) {
    const twi_node *nodes = run->search->nodes;
    uint32_t broken = TWI_NO_STATE;
    for (; nodes[number].parent != TWI_NO_STATE; number = nodes[number].parent, checks++) {
        if (find_arrival_at(run, number, true).cost > twi_state_cost(&nodes[number])) {
            suspect_state(run, number);
            broken = broken == TWI_NO_STATE ? number : broken;
        }
        if (twi_state_cost(&nodes[nodes[number].parent]) >= twi_state_cost(&nodes[number])) {
            break; // the parents may go round in a circle
        }
    }
    twi_path_job *job = run->job;
    if (broken != TWI_NO_STATE && twi_may_expand(job)) {
        twi_settle_suspect(run, broken);
        uint64_t left = job->budget - job->expanded;
        job->expanded += checks / CHECKS_AN_EXPANSION < left ? checks / CHECKS_AN_EXPANSION : left;
    }
    return broken == TWI_NO_STATE;
}

bool twi_confirm_states(twi_states *run) {
    if (run->progress->doubts_goals) {
        review_states(run);
        return false;
    }
    if (run->progress->best_total != UINT64_MAX) {
        return confirm_way(run, run->progress->goal_node, 0);
    }
    return !run->job->wants_nearest ||
           confirm_way(run, find_nearest_state(run), run->progress->node_count / NODES_A_CHECK);
}

uint32_t twi_last_legal_state(const twi_states *run, uint32_t number) {
    const twi_node *nodes = run->search->nodes;
    uint32_t last = number;
    uint32_t anchor = TWI_NO_STATE; // moved ever more seldom, so that a circle comes back to it
    for (uint32_t count = 1; nodes[number].parent != TWI_NO_STATE; count++) {
        if (number == anchor) {
            return twi_start_state(run);
        }
        anchor = count & (count - 1) ? anchor : number;
        last =
            find_arrival_at(run, number, true).parent == TWI_NO_STATE ? nodes[number].parent : last;
        number = nodes[number].parent;
    }
    return last;
}
