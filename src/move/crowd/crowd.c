// Makes a crowd, and adds, sends and asks after its members.
#include "move/crowd/changes.h"

static tw_status fill_crowd(tw_crowd *crowd) {
    tw_status status = twi_graph_create(&crowd->graph);
    status = status == TW_OK ? twi_guides_create(&crowd->guides) : status;
    if (status != TW_OK) {
        return status;
    }
    const tw_allocator *allocator = &crowd->graph.allocator;
    size_t vertices = twi_cell_count(&crowd->graph.grid->terrain) + 1;
    crowd->members = tw_allocate(allocator, crowd->capacity + 1, sizeof *crowd->members);
    crowd->order = tw_allocate(allocator, crowd->capacity, sizeof *crowd->order);
    crowd->waiting = tw_allocate(allocator, crowd->capacity, sizeof *crowd->waiting);
    crowd->nearby = tw_allocate(allocator, vertices, sizeof *crowd->nearby);
    crowd->is_nearby = tw_allocate(allocator, vertices, sizeof *crowd->is_nearby);
    bool is_whole = crowd->members && crowd->order && crowd->waiting && crowd->nearby &&
                    crowd->is_nearby && twi_pibt_create(&crowd->pibt, crowd->capacity) &&
                    twi_lacam_create(&crowd->lacam);
    return is_whole ? twi_zones_update(&crowd->zones) : TW_NO_MEMORY;
}

tw_status tw_crowd_create(const tw_grid *grid, const tw_crowd_options *options,
                          const tw_allocator *allocator, tw_crowd **crowd) {
    if (crowd) {
        *crowd = NULL;
    }
    tw_crowd_options known = {0};
    tw_status status = options ? tw_read_sized(&known, sizeof known, options) : TW_OK;
    if (!grid || !crowd || status != TW_OK) {
        return status == TW_OK ? TW_BAD_ARGUMENT : status;
    }
    if (known.reserved) {
        return TW_UNSUPPORTED;
    }
    tw_crowd *made = *crowd = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    made->graph = (twi_graph){.grid = grid,
                              .allocator = allocator ? *allocator : (tw_allocator){0},
                              .agent_type = known.agent_type};
    made->zones.graph = made->guides.graph = &made->graph;
    made->pibt = made->lacam.pibt = (twi_pibt){.graph = &made->graph, .zones = &made->zones};
    made->pibt.random = tw_random_seeded(known.seed, 0);
    made->lacam.pibt.random = tw_random_seeded(known.seed, 1);
    uint32_t capacity = known.capacity ? known.capacity : 1024;
    uint32_t cells = twi_cell_count(&grid->terrain);
    made->capacity = made->state_counts[TW_MEMBER_ABSENT] = capacity < cells ? capacity : cells;
    made->budget = known.budget ? known.budget : 4096;
    made->first_free = made->change_count = 1;
    status = fill_crowd(made);
    if (status != TW_OK) {
        tw_crowd_destroy(made);
        *crowd = NULL;
    }
    return status;
}

void tw_crowd_destroy(tw_crowd *crowd) {
    if (!crowd) {
        return;
    }
    for (uint32_t i = 0; i < crowd->count; i++) {
        twi_drop_guide(&crowd->guides, crowd->members[crowd->order[i]].guide);
    }
    twi_lacam_destroy(&crowd->lacam);
    twi_pibt_destroy(&crowd->pibt);
    twi_guides_destroy(&crowd->guides);
    twi_zones_destroy(&crowd->zones);
    twi_graph_destroy(&crowd->graph);
    tw_allocator allocator = crowd->graph.allocator;
    tw_release(&allocator, crowd->members);
    tw_release(&allocator, crowd->order);
    tw_release(&allocator, crowd->waiting);
    tw_release(&allocator, crowd->nearby);
    tw_release(&allocator, crowd->is_nearby);
    tw_release(&allocator, crowd);
}

tw_member_state tw_crowd_state(const tw_crowd *crowd, uint32_t member) {
    return crowd && member < crowd->capacity ? crowd->members[member + 1].state : TW_MEMBER_ABSENT;
}

// `pawn` may stand there already.
static tw_status put_member(tw_crowd *crowd, uint32_t pawn, tw_cell cell) {
    const twi_terrain *terrain = &crowd->graph.grid->terrain;
    if (!twi_is_inside(terrain, cell)) {
        return TW_OUTSIDE;
    }
    tw_status status = twi_crowd_update(crowd);
    if (status != TW_OK) {
        return status;
    }
    uint32_t vertex = crowd->graph.vertex_at[twi_index(terrain, cell)];
    uint32_t holder = crowd->pibt.claims[vertex].now;
    if (holder == pawn) {
        return TW_OK;
    }
    if (holder || !crowd->graph.facts[vertex].cost) {
        return TW_START_BLOCKED;
    }
    twi_pibt_put(&crowd->pibt, pawn, vertex);
    twi_note_member_change(crowd, pawn);
    twi_judge_member(crowd, pawn);
    return TW_OK;
}

tw_status tw_crowd_add(tw_crowd *crowd, tw_cell cell, uint32_t *member) {
    if (!crowd || !member) {
        return TW_BAD_ARGUMENT;
    }
    *member = TW_NO_MEMBER;
    if (crowd->count == crowd->capacity) {
        return TW_TOO_LARGE;
    }
    while (crowd->members[crowd->first_free].state != TW_MEMBER_ABSENT) {
        crowd->first_free++;
    }
    tw_status status = put_member(crowd, crowd->first_free, cell);
    if (status == TW_OK) {
        crowd->order[crowd->count++] = crowd->first_free;
        *member = crowd->first_free - 1;
    }
    return status;
}

tw_status tw_crowd_place(tw_crowd *crowd, uint32_t member, tw_cell cell) {
    return tw_crowd_state(crowd, member) ? put_member(crowd, member + 1, cell) : TW_BAD_ARGUMENT;
}

static void change_member(tw_crowd *crowd, uint32_t pawn, twi_guide *guide, bool is_pinned) {
    twi_member *member = &crowd->members[pawn];
    if (guide == member->guide && is_pinned == member->is_pinned) {
        return;
    }
    twi_note_member_change(crowd, pawn);
    *member = (twi_member){.guide = guide, .state = member->state, .is_pinned = is_pinned};
    twi_judge_member(crowd, pawn);
}

tw_status tw_crowd_send(tw_crowd *crowd, uint32_t member, tw_cell goal) {
    if (!tw_crowd_state(crowd, member)) {
        return TW_BAD_ARGUMENT;
    }
    const twi_terrain *terrain = &crowd->graph.grid->terrain;
    if (!twi_mover_fits(&crowd->graph.mover, goal)) {
        return twi_is_inside(terrain, goal) ? TW_GOAL_BLOCKED : TW_OUTSIDE;
    }
    tw_status status = twi_crowd_update(crowd);
    if (status != TW_OK) {
        return status;
    }
    twi_guide *old = crowd->members[member + 1].guide;
    twi_guide *guide =
        twi_take_guide(&crowd->guides, crowd->graph.vertex_at[twi_index(terrain, goal)]);
    if (!guide) {
        return TW_NO_MEMORY;
    }
    change_member(crowd, member + 1, guide, crowd->members[member + 1].is_pinned);
    twi_drop_guide(&crowd->guides, old);
    return TW_OK;
}

tw_status tw_crowd_halt(tw_crowd *crowd, uint32_t member) {
    if (!tw_crowd_state(crowd, member)) {
        return TW_BAD_ARGUMENT;
    }
    twi_guide *old = crowd->members[member + 1].guide;
    change_member(crowd, member + 1, NULL, crowd->members[member + 1].is_pinned);
    twi_drop_guide(&crowd->guides, old);
    return TW_OK;
}

tw_status tw_crowd_pin(tw_crowd *crowd, uint32_t member, bool is_pinned) {
    if (!tw_crowd_state(crowd, member)) {
        return TW_BAD_ARGUMENT;
    }
    change_member(crowd, member + 1, crowd->members[member + 1].guide, is_pinned);
    return TW_OK;
}

tw_status tw_crowd_remove(tw_crowd *crowd, uint32_t member) {
    if (tw_crowd_halt(crowd, member) != TW_OK) {
        return TW_BAD_ARGUMENT;
    }
    uint32_t pawn = member + 1;
    twi_note_member_change(crowd, pawn);
    twi_set_member_state(crowd, pawn, TW_MEMBER_ABSENT);
    twi_pibt_put(&crowd->pibt, pawn, 0);
    crowd->members[pawn] = (twi_member){0};
    crowd->first_free = pawn < crowd->first_free ? pawn : crowd->first_free;
    uint32_t place = 0;
    while (crowd->order[place] != pawn) {
        place++;
    }
    memmove(crowd->order + place, crowd->order + place + 1,
            (--crowd->count - place) * sizeof *crowd->order);
    return TW_OK;
}

tw_cell tw_crowd_cell(const tw_crowd *crowd, uint32_t member) {
    if (!tw_crowd_state(crowd, member)) {
        return (tw_cell){-1, -1};
    }
    return twi_cell_of_vertex(&crowd->graph, crowd->pibt.pawns[member + 1].now);
}

uint32_t tw_crowd_member_at(const tw_crowd *crowd, tw_cell cell) {
    if (!crowd || !twi_is_inside(&crowd->graph.grid->terrain, cell)) {
        return TW_NO_MEMBER;
    }
    uint32_t vertex = crowd->graph.vertex_at[twi_index(&crowd->graph.grid->terrain, cell)];
    return crowd->pibt.claims[vertex].now - 1;
}

uint32_t tw_crowd_count(const tw_crowd *crowd, tw_member_state state) {
    return crowd && (uint32_t)state <= TW_MEMBER_STUCK ? crowd->state_counts[state] : 0;
}
