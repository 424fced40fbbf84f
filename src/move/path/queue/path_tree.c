#include "move/path/queue/path_tree.h"

#include "move/path/smoothing.h"

#define BRANCH_WAITS (1U << 31) // added to a node's place
#define BRANCH_LEAPS (1U << 30) // likewise: a leap joins it to its parent
#define NO_BRANCH UINT32_MAX

// No waiting node has a smaller total.
static uint64_t least_tree_total(const twi_path_tree *tree) {
    return twi_queue_key(&tree->search->queue) << tree->key_shift;
}

static uint64_t total_of_branch(const twi_path_tree *tree, uint32_t number) {
    const twi_node *node = &tree->search->nodes[number];
    return node->whole_cost + twi_estimate(&tree->heuristic, twi_unpack(node->place));
}

// The first of a cell's nodes.
static uint32_t branch_at(const twi_path_tree *tree, tw_cell cell) {
    uint32_t index = (uint32_t)twi_index(tree->mover.walker.terrain, cell);
    return twi_is_seen(tree->search, index) ? tree->search->records[index] : NO_BRANCH;
}

// `heading` is that of the step between the cell and its parent, or else TWI_HERE.
static void offer_branch(twi_path_tree *tree, tw_cell cell, int32_t heading, uint32_t parent,
                         uint64_t cost) {
    tw_search *search = tree->search;
    uint32_t index = (uint32_t)twi_index(tree->mover.walker.terrain, cell);
    if (!twi_is_seen(search, index)) {
        twi_mark_seen(search, index);
        search->records[index] = tree->node_count;
        for (uint32_t made = 0; made < tree->headings; made++) {
            search->nodes[tree->node_count++] =
                (twi_node){twi_pack(cell), .whole_cost = UINT64_MAX};
        }
    }
    uint32_t number = search->records[index] + (tree->headings > 1 ? (uint32_t)heading : 0);
    if (cost >= search->nodes[number].whole_cost) {
        return;
    }
    // A way that an edit has opened counts as no cheaper than those that still wait.
    uint64_t estimate = twi_estimate(&tree->heuristic, cell);
    uint64_t least = least_tree_total(tree);
    cost = cost + estimate < least ? least - estimate : cost;
    if (cost < search->nodes[number].whole_cost) {
        uint32_t place = twi_pack(cell) | BRANCH_WAITS | (heading == TWI_HERE ? BRANCH_LEAPS : 0);
        search->nodes[number] = (twi_node){place, parent, .whole_cost = cost};
        twi_queue_push(&search->queue, (cost + estimate) >> tree->key_shift, number);
        tree->is_exhausted = false;
    }
}

static void expand_branch(twi_path_tree *tree, uint32_t number) {
    const twi_mover *mover = &tree->mover;
    const twi_topology *topology = twi_topology_of(mover);
    bool is_backward = tree->is_from_goals;
    twi_node node = tree->search->nodes[number];
    tw_cell cell = twi_unpack(node.place);
    if (!twi_mover_fits(mover, cell) || (twi_ends_move(mover, cell) && node.parent != NO_BRANCH)) {
        return;
    }
    int32_t heading = tree->headings > 1 ? (int32_t)(number % 9) : TWI_HERE;
    twi_around steps;
    (is_backward ? twi_steps_to : twi_steps_from)(mover, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        int32_t side = twi_lowest_bit(rest);
        int32_t direction = is_backward ? twi_opposite(side) : side;
        tw_cell next = steps.cells[side];
        twi_price price = is_backward ? twi_price_of_step(mover, next, direction, cell)
                                      : twi_price_of_step(mover, cell, direction, next);
        uint64_t turn = heading == TWI_HERE || heading == direction ? 0 : tree->turn_units;
        offer_branch(tree, next, direction, number,
                     node.whole_cost + twi_units_of(topology, price, direction) + turn);
    }
    for (twi_leap leap = twi_leaps_at(mover, cell, is_backward); twi_next_leap(mover, &leap);) {
        offer_branch(tree, leap.cell, TWI_HERE, number,
                     node.whole_cost + (uint64_t)leap.cost * topology->straight_units);
    }
}

static bool is_tree_target(const twi_path_tree *tree, tw_cell cell) {
    return twi_mover_fits(&tree->mover, cell) && twi_is_target(&tree->target, cell);
}

static void close_branch(twi_path_tree *tree, uint32_t number) {
    twi_node *nodes = tree->search->nodes;
    nodes[number].place &= ~BRANCH_WAITS;
    tw_cell cell = twi_unpack(nodes[number].place);
    if (tree->is_from_goals || !is_tree_target(tree, cell)) {
        expand_branch(tree, number);
    } else if (tree->goal_node == NO_BRANCH ||
               nodes[number].whole_cost < nodes[tree->goal_node].whole_cost) {
        tree->goal_node = number;
    }
}

static void note_nearest_branch(twi_path_tree *tree, uint32_t number) {
    const twi_node *nodes = tree->search->nodes;
    tw_cell cell = twi_unpack(nodes[number].place);
    if (twi_gap_to_bounds(&tree->target, cell) <= tree->nearest_gap) {
        int64_t gap = twi_gap_to_goals(&tree->target, cell);
        if (gap < tree->nearest_gap ||
            (gap == tree->nearest_gap &&
             nodes[number].whole_cost < nodes[tree->nearest_node].whole_cost)) {
            tree->nearest_node = number;
            tree->nearest_gap = gap;
        }
    }
}

static void offer_root(twi_path_tree *tree, tw_cell cell) {
    if (tree->is_from_goals && is_tree_target(tree, cell)) {
        offer_branch(tree, cell, TWI_HERE, NO_BRANCH, 0);
    }
}

// Tries the cells round each goal, for a node each. Returns whether it has tried them all.
static bool offer_roots(twi_path_tree *tree, uint64_t *budget) {
    const twi_topology *topology = twi_topology_of(&tree->mover);
    twi_area area = twi_area_within(topology, tree->target.radius + tree->target.body.high);
    for (; tree->seed_goal<tree->target.goal_count && * budget> 0; --*budget) {
        tw_cell offset = twi_area_holds(area, tree->seed_offset) ? tree->seed_offset
                                                                 : twi_first_in_row(area, area.low);
        tw_cell cell;
        if (twi_cell_by(topology, tree->target.goals[tree->seed_goal], offset, &cell)) {
            offer_root(tree, cell);
        }
        tree->seed_offset = twi_next_in_area(area, offset);
        tree->seed_goal += tree->seed_offset.y > area.high;
    }
    return tree->seed_goal >= tree->target.goal_count;
}

// Takes the steps that a change may have opened from the closed nodes round it.
static void branch_round_change(twi_path_tree *tree, tw_cell change) {
    const twi_topology *topology = twi_topology_of(&tree->mover);
    twi_area area = twi_area_within(topology, tree->mover.body_size);
    TWI_FOR_AREA(offset, area) {
        tw_cell cell;
        if (!twi_cell_by(topology, change, offset, &cell)) {
            continue;
        }
        uint32_t first = branch_at(tree, cell);
        for (uint32_t at = 0; first != NO_BRANCH && at < tree->headings; at++) {
            const twi_node *node = &tree->search->nodes[first + at];
            if (node->whole_cost < UINT64_MAX && !(node->place & BRANCH_WAITS)) {
                close_branch(tree, first + at);
            }
        }
        offer_root(tree, cell);
    }
}

static void follow_edits_in_tree(twi_path_tree *tree) {
    const tw_grid *grid = tree->search->grid;
    for (tw_cell change; tw_grid_change_at(grid, tree->edits_seen, &change); tree->edits_seen++) {
        branch_round_change(tree, change);
    }
    tree->has_missed_edits |= tree->edits_seen != grid->edit_count;
    tree->edits_seen = grid->edit_count;
}

static void requeue_branches(twi_path_tree *tree, bool reopens) {
    for (uint32_t number = 0; number < tree->node_count; number++) {
        twi_node *node = &tree->search->nodes[number];
        node->place |= reopens && node->whole_cost < UINT64_MAX ? BRANCH_WAITS : 0;
        if (node->place & BRANCH_WAITS) {
            uint64_t key = total_of_branch(tree, number) >> tree->key_shift;
            uint64_t least = twi_queue_key(&tree->search->queue);
            twi_queue_push(&tree->search->queue, key > least ? key : least, number);
        }
    }
}

// Where the log has lost some changes, a tree that runs out looks at all its nodes once more. It
// does so again only if that has found new ones.
static bool pop_branch(twi_path_tree *tree, uint32_t *number) {
    twi_queue *queue = &tree->search->queue;
    for (;;) {
        if (twi_queue_pop(queue, number)) {
            if (tree->search->nodes[*number].place & BRANCH_WAITS) {
                return true;
            }
        } else if (twi_queue_needs_refill(queue)) {
            requeue_branches(tree, false);
        } else if (tree->has_missed_edits && tree->node_count > tree->nodes_at_rescan) {
            tree->has_missed_edits = false;
            tree->nodes_at_rescan = tree->node_count;
            requeue_branches(tree, true);
        } else {
            return false;
        }
    }
}

// The node at the far end of the best way so far.
static uint32_t best_leaf(const twi_path_tree *tree, tw_cell start) {
    if (!tree->is_from_goals) {
        return tree->goal_node;
    }
    const twi_node *nodes = tree->search->nodes;
    uint32_t first = branch_at(tree, start);
    uint32_t best = first;
    for (uint32_t at = 1; first != NO_BRANCH && at < tree->headings; at++) {
        best = nodes[first + at].whole_cost < nodes[best].whole_cost ? first + at : best;
    }
    return best;
}

// Returns whether the best way is known, or that there is none.
static bool settle_leaf(twi_path_tree *tree, const tw_path_query *query, uint64_t *budget) {
    for (; !tree->is_exhausted; --*budget) {
        uint32_t leaf = best_leaf(tree, query->from);
        if (leaf != NO_BRANCH && total_of_branch(tree, leaf) <= least_tree_total(tree)) {
            return true;
        }
        uint32_t number;
        if (*budget == 0) {
            return false;
        }
        if (!pop_branch(tree, &number)) {
            tree->is_exhausted = true;
            return true;
        }
        if (query->nearest && !tree->is_from_goals) {
            note_nearest_branch(tree, number);
        }
        close_branch(tree, number);
    }
    return true;
}

// The direction of the cheapest legal step to a cell, among `directions`; TWI_HERE if it has none.
static int32_t cheapest_step_to(const twi_mover *mover, tw_cell from, tw_cell to,
                                uint32_t directions) {
    twi_around steps;
    twi_steps_from(mover, from, &steps);
    int32_t cheapest = TWI_HERE;
    uint64_t least = UINT64_MAX;
    for (uint32_t rest = steps.directions & directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        if (tw_same_cell(steps.cells[direction], to)) {
            twi_price price = twi_price_of_step(mover, from, direction, to);
            uint64_t units = twi_units_of(twi_topology_of(mover), price, direction);
            cheapest = units < least ? direction : cheapest;
            least = units < least ? units : least;
        }
    }
    return cheapest;
}

// Follows parents from the start's node. Returns whether every step is still legal.
static bool write_branches(const twi_path_tree *tree, uint32_t start, double turn_cost,
                           twi_route *route) {
    const twi_mover *mover = &tree->mover;
    const twi_node *nodes = tree->search->nodes;
    int32_t heading = TWI_HERE;
    for (uint32_t at = start; nodes[at].parent != NO_BRANCH; at = nodes[at].parent) {
        uint32_t child = tree->is_from_goals ? at : nodes[at].parent; // it describes the step
        tw_cell to = twi_unpack(nodes[nodes[at].parent].place);
        if (!twi_mover_fits(mover, to) || (at != start && twi_ends_move(mover, route->end))) {
            return false;
        }
        if (nodes[child].place & BRANCH_LEAPS) {
            uint32_t cost = twi_leap_cost(mover, route->end, to);
            if (cost == 0) {
                return false;
            }
            twi_route_add_leap(route, to, cost);
            heading = TWI_HERE;
            continue;
        }
        int32_t direction = cheapest_step_to(mover, route->end, to,
                                             tree->headings > 1 ? 1U << child % 9 : UINT32_MAX);
        if (direction == TWI_HERE) {
            return false;
        }
        route->turn_costs += heading == TWI_HERE || heading == direction ? 0 : turn_cost;
        twi_route_add_step(route, mover, direction, to);
        heading = direction;
    }
    return true;
}

// Returns the steps written. A tree from the start is spent afterwards.
static uint32_t write_tree_route(twi_path_tree *tree, twi_request *request, uint32_t leaf,
                                 bool ends_on_target) {
    const tw_path_query *query = &request->query;
    tw_route *route = &request->route;
    twi_smoother smoother;
    twi_route written = {.cells = route->cells, .capacity = route->capacity};
    if (query->shape != TW_SHAPE_CELLS) {
        smoother = twi_smoother_from(&tree->mover, query->shape, query->from, route);
        written = (twi_route){.smoother = &smoother};
    }
    twi_route_begin(&written, query->from);
    uint32_t start =
        tree->is_from_goals ? leaf : twi_reverse_parents(tree->search->nodes, leaf, NO_BRANCH);
    request->is_cut = !write_branches(tree, start, query->turn_cost, &written) ||
                      (ends_on_target && !is_tree_target(tree, written.end));
    route->length = written.smoother ? written.smoother->length : written.length;
    route->count = route->length < route->capacity ? route->length : route->capacity;
    route->cost = twi_route_cost(&written, twi_topology_of(&tree->mover));
    route->cost = query->rounds_down ? (double)(uint64_t)(route->cost + 1e-9) : route->cost;
    return written.length - 1;
}

static void bind_path_tree(twi_path_tree *tree, const tw_path_query *query) {
    twi_movement movement = twi_movement_of_path(query);
    twi_begin_mover(&tree->mover, tree->search->grid, &movement);
    twi_begin_target(&tree->target, query, tree->search->grid, &tree->mover);
    twi_bound_target(&tree->target);
}

// Draws a tree from the goals towards the starts of its group, if they share a floor.
static void aim_at_starts(twi_path_tree *tree, const twi_request *request) {
    const twi_mover *mover = &tree->mover;
    tw_path_query starts = {.within = request->group_radius};
    tree->centre = request->group_centre;
    twi_begin_target(&tree->starts, &starts, tree->search->grid, mover);
    tree->starts.goals = &tree->centre;
    twi_bound_target(&tree->starts);
    twi_begin_backward_heuristic(&tree->heuristic, &tree->starts, mover,
                                 request->group_radius < INT32_MAX ? mover->least_cost : 0);
}

void twi_begin_path_tree(twi_path_tree *tree, tw_search *search, const twi_request *request) {
    const tw_path_query *query = &request->query;
    uint64_t straight = search->grid->terrain.topology.straight_units;
    *tree = (twi_path_tree){.search = search,
                            .is_from_goals = request->stage == TWI_REQUEST_SHARED,
                            .headings = twi_headings_of(query),
                            .turn_units = (uint64_t)(query->turn_cost * (double)straight + 0.5),
                            .seed_offset = {0, INT32_MAX / 2},
                            .goal_node = NO_BRANCH,
                            .nearest_gap = INT64_MAX,
                            .first_edit = search->grid->edit_count,
                            .edits_seen = search->grid->edit_count};
    bind_path_tree(tree, query);
    tree->key_shift = twi_highest_bit(tree->mover.least_cost * straight / 4);
    twi_forget_seen(search);
    twi_queue_begin(&search->queue, 0);
    if (tree->is_from_goals) {
        aim_at_starts(tree, request);
    } else {
        twi_begin_heuristic(&tree->heuristic, &tree->target, &tree->mover, tree->mover.least_cost);
        tree->seed_goal = tree->target.goal_count;
        offer_branch(tree, query->from, TWI_HERE, NO_BRANCH, 0);
    }
}

tw_status twi_grow_path_tree(twi_path_tree *tree, twi_request *request, uint64_t *budget,
                             uint32_t *steps) {
    const tw_path_query *query = &request->query;
    *steps = 0;
    bind_path_tree(tree, query);
    follow_edits_in_tree(tree);
    if (!offer_roots(tree, budget) || !settle_leaf(tree, query, budget)) {
        return TW_OUT_OF_BUDGET;
    }
    uint32_t leaf = best_leaf(tree, query->from);
    if (leaf == NO_BRANCH && (tree->is_from_goals || !query->nearest)) {
        return TW_UNREACHABLE;
    }
    bool arrives = leaf != NO_BRANCH;
    *steps = write_tree_route(tree, request, arrives ? leaf : tree->nearest_node, arrives);
    return arrives ? TW_OK : TW_NEAREST;
}
