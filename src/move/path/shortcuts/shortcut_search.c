// A query on a prepared map with no labels. Each end joins the jump points around it, which are
// subgoals, and climbs the hierarchy. The two climbs meet on the way, or the table joins them at
// the core.
//
// Subgoals are taken in order of rank, so each is taken once and a set of bits is the queue. One
// that is reached has a node for each end, side by side, and its record holds the first's number.
#include "move/path/shortcuts/core_table.h"
#include "move/path/shortcuts/label_search.h"
#include "world/jump_bits.h"

enum {
    FROM_START,
    FROM_GOAL,
    NO_PARENT = INT32_MAX,
    RANKS_IN_GROUP = 64 * 32,
};

typedef struct two_climbs {
    const twi_terrain *terrain;
    const twi_lanes *jump_bits;
    const twi_shortcuts *shortcuts;
    twi_node *nodes;
    uint32_t *records;
    uint64_t *waiting;        // a bit a rank
    uint32_t *waiting_groups; // a bit for each word of those that holds any
    uint32_t node_count;
    uint32_t last_pair; // a count past it means that the search has run out of room
    tw_cell ends[2];
    twi_meeting best;
} two_climbs;

TWI_INLINE bool is_waiting(const two_climbs *run, uint32_t rank) {
    return run->waiting[rank / 64] >> rank % 64 & 1;
}

TWI_INLINE void mark_waiting(two_climbs *run, uint32_t rank) {
    run->waiting[rank / 64] |= 1ULL << rank % 64;
    run->waiting_groups[rank / RANKS_IN_GROUP] |= 1U << rank / 64 % 32;
}

TWI_INLINE void reach_subgoal(two_climbs *run, uint32_t end, twi_node offer) {
    uint32_t rank = offer.place;
    if (is_waiting(run, rank)) {
        twi_node *node = &run->nodes[run->records[rank] + end];
        if (offer.cost < node->cost) {
            *node = offer;
        }
    } else if (run->node_count <= run->last_pair) {
        run->nodes[run->node_count + end] = offer;
        run->nodes[run->node_count + 1 - end] = (twi_node){rank, .cost = TWI_NO_DISTANCE};
        run->records[rank] = run->node_count;
        run->node_count += 2;
        mark_waiting(run, rank);
    }
}

TWI_INLINE void join_along(two_climbs *run, uint32_t end, tw_cell cell, int32_t straight,
                           uint32_t cost) {
    const twi_bit_rows *lane = twi_lane(&run->terrain->open, straight);
    twi_stop stop = twi_scan(lane, twi_bit_position(lane, cell), TWI_BOTH_SIDES_OPEN);
    if (stop.is_jump_point) {
        int32_t index = twi_index(run->terrain, twi_stepped(cell, straight, stop.distance));
        cost += (uint32_t)stop.distance * TWI_STRAIGHT;
        reach_subgoal(run, end,
                      (twi_node){run->shortcuts->graph.ranks[index], NO_PARENT, .cost = cost});
    }
}

TWI_INLINE void join_quarter(two_climbs *run, uint32_t end, int32_t diagonal) {
    twi_stretch stretch = {.steps = TWI_LONGEST_STRETCH};
    for (int32_t passed = 0; stretch.steps == TWI_LONGEST_STRETCH; passed += stretch.steps) {
        tw_cell cell = twi_stepped(run->ends[end], diagonal, passed);
        stretch = twi_walk_diagonally(&run->terrain->open, run->jump_bits, cell, diagonal);
        for (uint64_t rest = stretch.jump_bits; rest; rest &= rest - 1) {
            int32_t steps = twi_lowest_bit(rest) % 32 + 1;
            join_along(run, end, twi_stepped(cell, diagonal, steps),
                       twi_ray_of_sweep(diagonal, twi_lowest_bit(rest) / 32),
                       (uint32_t)(passed + steps) * TWI_DIAGONAL);
        }
    }
}

TWI_INLINE void join_end(two_climbs *run, uint32_t end) {
    for (int32_t straight = 1; straight < 9; straight += 2) {
        join_along(run, end, run->ends[end], straight, 0);
    }
    for (uint32_t rest = TWI_DIAGONALS; rest; rest &= rest - 1) {
        join_quarter(run, end, twi_lowest_bit(rest));
    }
}

// The least that a way through a node can cost.
TWI_INLINE uint32_t least_total_through(const two_climbs *run, uint32_t number) {
    const twi_node *node = &run->nodes[number];
    return node->cost + twi_distance(twi_subgoal_cell(&run->shortcuts->graph, node->place),
                                     run->ends[1 - number % 2], TWI_BOTH_SIDES_OPEN);
}

TWI_INLINE void meet_at(two_climbs *run, uint32_t pair) {
    uint64_t total = (uint64_t)run->nodes[pair].cost + run->nodes[pair + 1].cost;
    if (total < run->best.total) {
        run->best = (twi_meeting){total, {pair, pair + 1}};
    }
}

// Seen from the goal, one of the start's jump points may be no reason to turn, so it is passed by.
TWI_INLINE void join_passed_jump_points(two_climbs *run, uint32_t start_node_count) {
    tw_cell goal = run->ends[FROM_GOAL];
    for (uint32_t pair = 0; pair < start_node_count; pair += 2) {
        twi_node *node = &run->nodes[pair + FROM_GOAL];
        tw_cell cell = twi_subgoal_cell(&run->shortcuts->graph, node->place);
        if (node->cost == TWI_NO_DISTANCE &&
            twi_is_in_plain_view(&run->terrain->open, goal, cell)) {
            node->cost = twi_distance(goal, cell, TWI_BOTH_SIDES_OPEN);
            node->parent = NO_PARENT;
        }
        meet_at(run, pair);
    }
}

// A node that is reached as cheaply from above is not needed by a way that only climbs.
TWI_INLINE bool is_stalled(const two_climbs *run, const twi_subgoal *subgoal, uint32_t number) {
    for (uint32_t edge = subgoal[0].first_edge; edge < subgoal[1].first_edge; edge++) {
        twi_edge up = run->shortcuts->graph.edges[edge];
        uint32_t if_waiting = -(uint32_t)is_waiting(run, up.to);
        const twi_node *above = &run->nodes[(run->records[up.to] & if_waiting) + number % 2];
        if (((above->cost + up.cost) | ~if_waiting) <= run->nodes[number].cost) {
            return true;
        }
    }
    return false;
}

TWI_INLINE void climb_from(two_climbs *run, uint32_t number) {
    const twi_subgoal *subgoal = &run->shortcuts->graph.subgoals[run->nodes[number].place];
    if (least_total_through(run, number) >= run->best.total || is_stalled(run, subgoal, number)) {
        return;
    }
    uint32_t cost = run->nodes[number].cost;
    for (uint32_t edge = subgoal[0].first_edge, end = subgoal[1].first_edge; edge < end; edge++) {
        twi_edge up = run->shortcuts->graph.edges[edge];
        reach_subgoal(run, number % 2,
                      (twi_node){up.to, number, .cost = cost + up.cost, .arrival = edge});
    }
}

TWI_INLINE void enter_core(two_climbs *run, twi_entrances *entrances, uint32_t number) {
    const twi_node *node = &run->nodes[number];
    twi_entrance entrance = {node->place - twi_core_base(run->shortcuts), node->cost, number,
                             least_total_through(run, number)};
    if (TWI_RARELY(entrances->count == TWI_MOST_ENTRANCES)) {
        run->node_count = run->last_pair + 1;
        return;
    }
    entrances->at[entrances->count] = entrance;
    entrances->count += entrance.least_total < run->best.total;
}

TWI_INLINE void take_subgoal(two_climbs *run, twi_entrances entrances[2], uint32_t rank) {
    uint32_t pair = run->records[rank];
    meet_at(run, pair);
    if (rank >= twi_core_base(run->shortcuts)) {
        enter_core(run, &entrances[FROM_START], pair + FROM_START);
        enter_core(run, &entrances[FROM_GOAL], pair + FROM_GOAL);
    } else {
        for (uint32_t end = FROM_START; end <= FROM_GOAL; end++) {
            climb_from(run, pair + end);
        }
    }
}

TWI_INLINE uint32_t group_count_of(const twi_shortcuts *shortcuts) {
    return shortcuts->graph.subgoal_count / RANKS_IN_GROUP + 1;
}

// Improves the best way, if any can. Leaves no rank waiting.
TWI_INLINE void climb_and_cross(two_climbs *run) {
    twi_entrances entrances[2];
    entrances[FROM_START].count = entrances[FROM_GOAL].count = 0;
    for (uint32_t group = 0; group < group_count_of(run->shortcuts); group++) {
        while (run->waiting_groups[group]) {
            uint32_t word = 32 * group + (uint32_t)twi_lowest_bit(run->waiting_groups[group]);
            uint32_t rank = 64 * word + (uint32_t)twi_lowest_bit(run->waiting[word]);
            run->waiting[word] &= run->waiting[word] - 1;
            run->waiting_groups[group] ^= (uint32_t)(run->waiting[word] == 0) << word % 32;
            take_subgoal(run, entrances, rank);
        }
    }
    twi_meeting best = run->best; // a copy, so that `run` can stay in registers
    twi_cross_core(run->shortcuts, entrances, &best);
    run->best = best;
}

// On a cluttered map it pays to guess that the way is nearly straight, leave out all else, and
// guess higher only if there is no such way.
TWI_INLINE bool find_best_way(two_climbs *run) {
    uint64_t least = twi_distance(run->ends[0], run->ends[1], TWI_BOTH_SIDES_OPEN);
    uint64_t slack = twi_is_cluttered(run->shortcuts) ? least / 32 + TWI_DIAGONAL : TWI_NO_DISTANCE;
    for (twi_meeting known = run->best;; slack *= 2) {
        bool is_guess = least + slack < known.total;
        run->best = is_guess ? (twi_meeting){.total = least + slack} : known;
        climb_and_cross(run);
        if (run->node_count > run->last_pair || !is_guess || run->best.total < least + slack) {
            return run->node_count <= run->last_pair && run->best.total < TWI_NO_DISTANCE;
        }
        for (uint32_t pair = 0; pair < run->node_count; pair += 2) {
            mark_waiting(run, run->nodes[pair].place);
        }
    }
}

// Lengthens the lower of the two climbs by an edge until they end on the same subgoal.
TWI_INLINE bool close_core_gap(two_climbs *run) {
    uint32_t *tops = run->best.nodes;
    uint32_t ranks[2] = {run->nodes[tops[0]].place, run->nodes[tops[1]].place};
    while (ranks[0] != ranks[1] && run->node_count <= run->last_pair) {
        uint32_t low = ranks[1] < ranks[0];
        uint32_t edge = twi_first_core_edge(run->shortcuts, ranks[low], ranks[1 - low]);
        ranks[low] = run->shortcuts->graph.edges[edge].to;
        run->nodes[run->node_count] = (twi_node){ranks[low], tops[low], .arrival = edge};
        tops[low] = run->node_count++;
    }
    return ranks[0] == ranks[1];
}

TWI_INLINE void write_climbs(const two_climbs *run, twi_route *route) {
    twi_node *nodes = run->nodes;
    uint32_t cost = run->terrain->least_cost;
    uint32_t number = twi_reverse_parents(nodes, run->best.nodes[FROM_START], NO_PARENT);
    twi_route_add_leg(route, twi_subgoal_cell(&run->shortcuts->graph, nodes[number].place),
                      TWI_BOTH_SIDES_OPEN, cost);
    while ((number = nodes[number].parent) != NO_PARENT) {
        twi_write_edge(&run->shortcuts->graph, route, nodes[number].arrival, false, cost);
    }
    number = run->best.nodes[FROM_GOAL];
    for (; nodes[number].parent != NO_PARENT; number = nodes[number].parent) {
        twi_write_edge(&run->shortcuts->graph, route, nodes[number].arrival, true, cost);
    }
    twi_route_add_leg_back(route, run->ends[FROM_GOAL], cost);
}

static tw_status search_by_climbing(twi_path_job *job) {
    tw_search *search = job->search;
    const twi_terrain *terrain = job->walker.terrain;
    two_climbs run = {.terrain = terrain,
                      .jump_bits = &search->grid->jump_bits,
                      .shortcuts = search->grid->shortcuts,
                      .nodes = search->nodes,
                      .records = search->records,
                      .waiting = search->seen,
                      .waiting_groups = search->seen_words,
                      .last_pair = search->node_capacity - 2,
                      .ends = {job->from, job->to},
                      .best = {.total = TWI_NO_DISTANCE}};
    twi_forget_seen(search);
    memset(run.waiting_groups, 0, group_count_of(run.shortcuts) * sizeof *run.waiting_groups);

    uint32_t start_node_count = 0;
    for (uint32_t end = FROM_START; end <= FROM_GOAL; end++) {
        start_node_count = run.node_count;
        join_end(&run, end);
    }
    join_passed_jump_points(&run, start_node_count);
    // The ends share a region, so only a lack of room or of bits leaves them unjoined.
    bool is_found = find_best_way(&run);
    job->expanded = run.node_count / 2;
    if (!is_found || !close_core_gap(&run)) {
        return TW_TOO_LARGE;
    }
    write_climbs(&run, &job->route);
    return TW_OK;
}

tw_status twi_shortcut_search(twi_path_job *job) {
    return twi_has_labels(job->search->grid->shortcuts) ? twi_label_search(job)
                                                        : search_by_climbing(job);
}
