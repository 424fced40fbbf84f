#include "move/crowd/snapshot.h"

#include "core/array.h"
#include "move/crowd/changes.h"

static bool is_intact(twi_archive *archive, bool claim) {
    return twi_archive_expect(archive, claim, TW_BAD_INPUT);
}

static uint32_t pass_count(twi_archive *archive, uint32_t value, uint32_t least, uint32_t most) {
    return (uint32_t)twi_pass_number(archive, value, least, most);
}

// Of things that take a byte each at least, so that a false length cannot ask for much memory.
static uint32_t pass_length(twi_archive *archive, uint32_t length) {
    size_t left = archive->size - archive->at;
    return pass_count(archive, length, 0, left < INT32_MAX / 4 ? (uint32_t)left : INT32_MAX / 4);
}

static void pass_counter(twi_archive *archive, uint32_t *counter) {
    twi_pass_field(archive, counter, 0, UINT32_MAX);
}

// One more than it is, so that TWI_NO_WAY takes one byte.
static uint32_t pass_cost(twi_archive *archive, uint32_t cost) {
    return pass_count(archive, cost + 1, 0, UINT32_MAX) - 1;
}

static void pass_random(twi_archive *archive, tw_random *random) {
    uint64_t any = 0;
    for (size_t i = 0; i < 4; i++) {
        twi_pass_wide_field(archive, &random->state[i]);
        any |= random->state[i];
    }
    is_intact(archive, any != 0);
}

static uint32_t last_vertex_of(const tw_crowd *crowd) {
    return twi_cell_count(&crowd->grid->terrain);
}

static twi_gait *pass_gait(twi_archive *archive, const tw_crowd *crowd, const twi_graph *graph) {
    uint32_t index = 0;
    while (graph && &crowd->gaits[index]->graph != graph) {
        index++;
    }
    return crowd->gaits[pass_count(archive, index, 0, crowd->gait_count - 1)];
}

static void save_old_vertex(twi_archive *archive, const twi_graph *graph, uint32_t vertex) {
    const uint32_t numbers[] = {vertex, graph->marks[vertex], graph->facts[vertex].cost,
                                graph->facts[vertex].exits};
    for (size_t i = 0; vertex && i < 4; i++) {
        pass_count(archive, numbers[i], 0, UINT32_MAX);
    }
}

// What the graph still believes wherever the grid has been edited since the last step.
static void save_old_vertices(twi_archive *archive, const twi_graph *graph, bool is_logged) {
    for (uint32_t i = 0; i < (is_logged ? graph->marked_count : graph->vertex_count); i++) {
        save_old_vertex(archive, graph, is_logged ? graph->marked[i] : i);
    }
    tw_cell cell;
    for (uint64_t number = graph->edit_count;
         is_logged && tw_grid_change_at(graph->grid, number, &cell); number++) {
        uint32_t vertex = twi_vertex_at(graph->grid, cell);
        save_old_vertex(archive, graph, vertex);
        for (uint32_t side = 0; side < graph->side_count; side++) {
            save_old_vertex(archive, graph, twi_sides_of(graph, vertex)[side]);
        }
    }
    pass_count(archive, 0, 0, 0);
}

static void load_old_vertices(twi_archive *archive, twi_graph *graph) {
    for (uint32_t vertex; (vertex = pass_count(archive, 0, 0, graph->vertex_count - 1));) {
        twi_mark_vertex(graph, vertex, TWI_DUE | pass_count(archive, 0, 0, 2 * TWI_CHEAPENED - 1));
        twi_vertex_facts facts = {.cost = (uint16_t)pass_count(archive, 0, 0, UINT16_MAX)};
        facts.exits = (uint16_t)pass_count(archive, 0, 0, 2 * TWI_STEP_COSTS - 1);
        // They are only compared with the new ones, before any edge is read.
        twi_set_vertex(graph, vertex, facts);
    }
}

static void pass_unseen_edits(twi_archive *archive, tw_crowd *crowd) {
    uint64_t unseen = twi_unseen_edit_count(crowd);
    unseen = twi_pass_number(archive,
                             unseen > TW_MAX_LOGGED_CHANGES ? TW_MAX_LOGGED_CHANGES + 1 : unseen, 0,
                             TW_MAX_LOGGED_CHANGES + 1);
    for (uint32_t i = 0; unseen > 0 && i < crowd->gait_count; i++) {
        if (archive->is_loading) {
            crowd->seen_edit_count = crowd->grid->edit_count - unseen;
            load_old_vertices(archive, &crowd->gaits[i]->graph);
        } else {
            save_old_vertices(archive, &crowd->gaits[i]->graph, unseen <= TW_MAX_LOGGED_CHANGES);
        }
    }
}

// The queue must have room.
static void pass_queue(twi_archive *archive, twi_heap *queue, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        uint64_t entry =
            twi_pass_number(archive, archive->is_loading ? 0 : queue->entries[i], 0, UINT64_MAX);
        if (archive->is_loading) {
            twi_heap_push(queue, entry);
        }
    }
}

// Seats outlast the walls that are built on them, so the grid cannot tell them.
static void pass_seats(twi_archive *archive, twi_graph *graph) {
    uint32_t count = pass_count(archive, graph->seat_count, 1, graph->vertex_count);
    for (; archive->is_loading && graph->seat_count > 1; graph->seat_count--) {
        graph->seats[graph->seated[graph->seat_count - 1]].number = 0;
    }
    for (uint32_t seat = 1; seat < count && archive->status == TW_OK; seat++) {
        // Most follow the one before, so the gap is short.
        uint32_t last = graph->seated[seat - 1];
        uint32_t vertex = last + pass_count(archive, graph->seated[seat] - last, 0, UINT32_MAX);
        if (archive->is_loading && is_intact(archive, vertex && vertex < graph->vertex_count &&
                                                          !graph->seats[vertex].number)) {
            twi_seat_vertex(graph, vertex);
        }
    }
}

static void pass_packing(twi_archive *archive, twi_guide *guide) {
    const twi_graph *graph = guide->graph;
    if (!is_intact(archive, graph->seats != NULL)) {
        return;
    }
    uint32_t count = pass_count(archive, guide->packing.seat_count, 1, graph->seat_count);
    uint32_t bits_each = pass_count(archive, guide->packing.bits_each, 1, 2);
    bool has_room = twi_reserve_packing(&guide->packing, graph->allocator, count, bits_each);
    for (uint32_t i = 0; i < twi_bytes_of_packing(count, bits_each) &&
                         twi_archive_expect(archive, has_room, TW_NO_MEMORY);
         i++) {
        uint32_t byte = pass_count(archive, guide->packing.bits[i], 0, UINT8_MAX);
        if (archive->is_loading) {
            guide->packing.bits[i] = (uint8_t)byte;
        }
    }
}

static void pass_whole_costs(twi_archive *archive, twi_guide *guide) {
    const twi_graph *graph = guide->graph;
    bool has_room = guide->costs.whole ||
                    twi_hold_all_costs(&guide->costs, graph->allocator, graph->vertex_count);
    for (uint32_t vertex = 1;
         vertex < graph->vertex_count && twi_archive_expect(archive, has_room, TW_NO_MEMORY);
         vertex++) {
        uint32_t cost = pass_cost(archive, guide->costs.whole[vertex]);
        if (archive->is_loading) {
            guide->costs.whole[vertex] = cost;
        }
    }
}

static void save_routes(twi_archive *archive, const twi_cost_table *costs) {
    pass_count(archive, costs->capacity / 2, 0, UINT32_MAX);
    pass_length(archive, costs->count);
    for (uint32_t i = 0; i < costs->capacity; i++) {
        twi_cost_slot slot = costs->slots[i];
        if (slot.vertex) {
            pass_count(archive, 2U * slot.vertex + slot.is_waypoint, 0, UINT32_MAX);
            pass_cost(archive, slot.cost);
        }
    }
}

// The room is stored too, since it decides when the guide is pruned.
static void load_routes(twi_archive *archive, twi_guides *guides, twi_guide *guide) {
    const twi_graph *graph = guide->graph;
    uint32_t room = pass_count(archive, 0, 1, twi_most_room_in_guide(graph));
    uint32_t count = pass_count(archive, 0, 1, room);
    bool has_room = twi_prepare_for_routes(guides, graph) && twi_reserve_routes(guide, room);
    for (uint32_t i = 0; i < count && twi_archive_expect(archive, has_room, TW_NO_MEMORY); i++) {
        uint32_t number = pass_count(archive, 0, 2, 2 * graph->vertex_count - 1);
        twi_put_guide_cost(guide, number / 2, pass_cost(archive, 0), number % 2);
    }
}

static void pass_guide_queue(twi_archive *archive, twi_guide *guide) {
    const twi_graph *graph = guide->graph;
    uint32_t count = pass_length(archive, guide->queue.count);
    if (archive->is_loading) {
        guide->queue.count = 0;
        bool has_room = twi_reserve(graph->allocator, &guide->queue.entries, &guide->queue_capacity,
                                    count, sizeof *guide->queue.entries);
        is_intact(archive, guide->costs.whole || count <= guide->costs.capacity / 2);
        count = twi_archive_expect(archive, has_room, TW_NO_MEMORY) ? count : 0;
    }
    pass_queue(archive, &guide->queue, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t vertex = (uint32_t)guide->queue.entries[i];
        is_intact(archive,
                  vertex && vertex < graph->vertex_count && twi_held_cost(&guide->costs, vertex));
    }
}

static void pass_guide(twi_archive *archive, twi_guides *guides, twi_guide *guide) {
    enum {
        PACKED,
        WHOLE,
        ROUTES
    };
    pass_counter(archive, &guide->progress);
    uint32_t form = twi_has_routes(guide) ? ROUTES : WHOLE;
    form = pass_count(archive, guide->packing.bits ? PACKED : form, PACKED, ROUTES);
    if (form != ROUTES) {
        twi_pass_flag(archive, &guide->is_stale);
    }
    if (form == PACKED) {
        pass_packing(archive, guide);
        return;
    }
    if (form == WHOLE) {
        pass_whole_costs(archive, guide);
    } else if (archive->is_loading) {
        load_routes(archive, guides, guide);
    } else {
        save_routes(archive, &guide->costs);
    }
    pass_guide_queue(archive, guide);
}

// Gives a member that has just been read its place in the crowd.
static void seat_member(twi_archive *archive, tw_crowd *crowd, uint32_t pawn, uint32_t goal,
                        tw_member_state state) {
    twi_pawn *own = &crowd->pibt.pawns[pawn];
    twi_member *member = &crowd->members[pawn];
    bool has_right_state = state == TW_MEMBER_PINNED || (state == TW_MEMBER_IDLE) == !goal;
    if (!is_intact(archive, has_right_state && !crowd->pibt.claims[own->now].now)) {
        return;
    }
    member->guide = goal ? twi_take_guide(&crowd->guides, &own->gait->graph, goal) : NULL;
    if (twi_archive_expect(archive, !goal || member->guide, TW_NO_MEMORY)) {
        crowd->order[crowd->count++] = pawn;
        crowd->pibt.claims[own->now].now = pawn;
        member->is_pinned = state == TW_MEMBER_PINNED;
        twi_set_member_state(crowd, pawn, state);
    }
}

static void pass_member(twi_archive *archive, tw_crowd *crowd, uint32_t place) {
    uint32_t pawn = pass_count(archive, crowd->order[place], 1, crowd->capacity);
    twi_member *member = &crowd->members[pawn];
    twi_pawn *own = &crowd->pibt.pawns[pawn];
    if (!is_intact(archive, archive->is_loading == (member->state == TW_MEMBER_ABSENT))) {
        return;
    }
    twi_gait *gait = pass_gait(archive, crowd, own->gait ? &own->gait->graph : NULL);
    twi_pass_field(archive, &own->now, 1, last_vertex_of(crowd));
    uint32_t goal =
        pass_count(archive, member->guide ? member->guide->goal : 0, 0, last_vertex_of(crowd));
    uint32_t state = pass_count(archive, member->state, TW_MEMBER_IDLE, TW_MEMBER_STUCK);
    twi_pass_field(archive, &member->period, 1, TW_MAX_MEMBER_PERIOD);
    twi_pass_field(archive, &own->delay, 0, member->period - 1);
    uint32_t *counters[] = {&member->cost,     &member->setback, &member->stalled,
                            &member->searches, &member->defeats, &member->retries,
                            &member->progress, &member->stuck_at};
    for (size_t i = 0; i < sizeof counters / sizeof *counters; i++) {
        pass_counter(archive, counters[i]);
    }
    twi_pass_flag(archive, &member->may_have_shortcut);
    if (archive->is_loading) {
        own->gait = gait;
        seat_member(archive, crowd, pawn, goal, (tw_member_state)state);
    }
}

// By goal, and then by gait. The members have already said which there are.
static void pass_guides(twi_archive *archive, tw_crowd *crowd) {
    for (uint32_t goal = 1; goal <= last_vertex_of(crowd) && archive->status == TW_OK; goal++) {
        for (uint32_t i = 0; crowd->guides.by_goal[goal] && i < crowd->gait_count; i++) {
            for (twi_guide *guide = crowd->guides.by_goal[goal]; guide; guide = guide->next) {
                if (guide->graph == &crowd->gaits[i]->graph) {
                    pass_guide(archive, &crowd->guides, guide);
                }
            }
        }
    }
}

static void pass_scout(twi_archive *archive, tw_crowd *crowd) {
    twi_scout *scout = &crowd->guides.slow_scout;
    uint32_t user = 0;
    for (uint32_t i = 0; scout->guide && i < crowd->count; i++) {
        user = crowd->members[crowd->order[i]].guide == scout->guide ? crowd->order[i] : user;
    }
    twi_guide *guide = crowd->members[pass_count(archive, user, 0, crowd->capacity)].guide;
    if (!guide || !is_intact(archive, twi_has_routes(guide))) {
        return;
    }
    uint32_t count = pass_count(archive, scout->node_count, 0, scout->most_nodes);
    if (archive->is_loading) {
        scout->guide = guide;
        scout->node_count = count;
    }
    for (uint32_t node = 1; node <= count; node++) {
        twi_pass_field(archive, &scout->nodes[node].vertex, 1, last_vertex_of(crowd));
        pass_counter(archive, &scout->nodes[node].cost);
        twi_pass_field(archive, &scout->nodes[node].parent, 0, node - 1);
        if (archive->is_loading) {
            scout->node_at[scout->nodes[node].vertex] = node;
        }
    }
    twi_pass_field(archive, &scout->best_node, 0, count);
    pass_counter(archive, &scout->best_cost);
    twi_pass_flag(archive, &scout->takes_any_way);
    pass_queue(archive, &scout->queue, pass_count(archive, scout->queue.count, 0, count));
    for (uint32_t i = 0; i < scout->queue.count; i++) {
        is_intact(archive, UINT32_MAX - (uint32_t)scout->queue.entries[i] - 1 < count);
    }
}

static void pass_deadlocked(twi_archive *archive, tw_crowd *crowd, uint32_t index) {
    twi_lacam *lacam = &crowd->lacam;
    twi_pass_field(archive, &crowd->deadlocked[index], 1, crowd->capacity);
    twi_member *member = &crowd->members[crowd->deadlocked[index]];
    bool is_guided = lacam->guides[index] != NULL;
    twi_pass_flag(archive, &is_guided);
    pass_counter(archive, &lacam->home_costs[index]);
    twi_pawn *pawn = &lacam->pibt.pawns[index + 1];
    twi_pass_field(archive, &pawn->goal, 0, last_vertex_of(crowd));
    if (archive->is_loading && is_intact(archive, member->state && !member->is_deadlocked)) {
        member->is_deadlocked = true;
        lacam->guides[index] = is_guided ? member->guide : NULL;
        pawn->gait = crowd->pibt.pawns[crowd->deadlocked[index]].gait;
    }
}

static void pass_lacam_node(twi_archive *archive, tw_crowd *crowd, uint32_t number) {
    twi_lacam *lacam = &crowd->lacam;
    twi_lacam_node *node = &lacam->nodes[number];
    uint32_t free_count = lacam->count - lacam->pinned_count;
    twi_pass_field(archive, &node->parent, 0,
                   (crowd->stage == TWI_SEARCHING ? number : lacam->node_count) - 1);
    twi_pass_field(archive, &node->below, 0, number - 1);
    twi_pass_field(archive, &node->depth, 0, free_count + 1);
    pass_counter(archive, &node->choice);
    uint32_t *vertices = twi_vertices_of_node(lacam, number);
    for (uint32_t i = 0; i < lacam->count; i++) {
        twi_pass_field(archive, &vertices[i], 1, last_vertex_of(crowd));
        for (uint32_t k = 0; k < i; k++) {
            is_intact(archive, vertices[k] != vertices[i]);
        }
    }
    uint8_t *order = lacam->orders + (size_t)number * lacam->count;
    uint64_t seen = 0;
    for (uint32_t i = 0; i < free_count; i++) {
        uint32_t index = pass_count(archive, order[i], 0, free_count - 1);
        if (archive->is_loading && is_intact(archive, !(seen >> index & 1))) {
            order[i] = (uint8_t)index;
        }
        seen |= 1ULL << index;
    }
}

static void pass_deadlock(twi_archive *archive, tw_crowd *crowd) {
    twi_lacam *lacam = &crowd->lacam;
    uint32_t stage = pass_count(archive, crowd->stage, TWI_NO_DEADLOCK, TWI_FOLLOWING);
    if (stage == TWI_NO_DEADLOCK) {
        return;
    }
    if (archive->is_loading) {
        crowd->stage = (twi_deadlock_stage)stage;
    }
    twi_pass_field(archive, &lacam->count, 1, TWI_MOST_DEADLOCKED);
    twi_pass_field(archive, &lacam->pinned_count, 0, lacam->count - 1);
    for (uint32_t i = 0; i < lacam->count; i++) {
        pass_deadlocked(archive, crowd, i);
    }
    is_intact(archive,
              crowd->deadlocked[0] == crowd->last_seed && crowd->members[crowd->last_seed].guide);
    uint32_t room = TWI_LACAM_VERTICES / (lacam->count > 1 ? lacam->count : 1);
    twi_pass_field(archive, &lacam->node_count, 2, room < TWI_LACAM_NODES ? room : TWI_LACAM_NODES);
    for (uint32_t node = 1; node < lacam->node_count && archive->status == TW_OK; node++) {
        pass_lacam_node(archive, crowd, node);
    }
    twi_pass_field(archive, &lacam->top, 0, lacam->node_count - 1);
    twi_pass_field(archive, &lacam->current, 1, lacam->node_count - 1);
    twi_pass_field(archive, &lacam->rally, 0, lacam->count - 1);
    pass_counter(archive, &lacam->rally_steps);
    twi_pass_wide_field(archive, &lacam->spent);
    pass_counter(archive, &crowd->deadlock_progress);
    pass_counter(archive, &crowd->deadlock_change_count);
    pass_counter(archive, &crowd->plan_waits);
    for (uint32_t node = lacam->current; stage == TWI_FOLLOWING && node;) {
        uint32_t next = lacam->nodes[node].parent;
        node = is_intact(archive, !next || next > node) ? next : 0;
    }
    if (archive->is_loading) {
        twi_lacam_reindex(lacam);
    }
}

void twi_pass_crowd(twi_archive *archive, tw_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->gait_count; i++) {
        if (crowd->gaits[i]->graph.seats) {
            pass_seats(archive, &crowd->gaits[i]->graph);
        }
    }
    pass_unseen_edits(archive, crowd);
    pass_random(archive, &crowd->pibt.random);
    pass_random(archive, &crowd->lacam.pibt.random);
    pass_counter(archive, &crowd->tick);
    pass_counter(archive, &crowd->change_count);
    pass_counter(archive, &crowd->ordered_at);
    pass_counter(archive, &crowd->progress);
    twi_pass_field(archive, &crowd->last_scouted, 0, crowd->capacity);
    twi_pass_field(archive, &crowd->last_renewed, 0, crowd->capacity);
    twi_pass_field(archive, &crowd->last_seed, 0, crowd->capacity);
    uint32_t count = pass_count(archive, crowd->count, 0, crowd->capacity);
    for (uint32_t place = 0; place < count; place++) {
        pass_member(archive, crowd, place);
    }
    pass_guides(archive, crowd);
    pass_scout(archive, crowd);
    pass_deadlock(archive, crowd);
}
