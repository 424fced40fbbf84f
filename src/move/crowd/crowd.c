// Makes a crowd, and adds, sends and asks after its members.
#include "move/crowd/changes.h"

enum {
    MOST_CELLS_FOR_WHOLE_GUIDES = 8192
};

static tw_status fill_crowd(tw_crowd *crowd, uint32_t agent_type) {
    const tw_allocator *allocator = &crowd->allocator;
    twi_gait *gait = NULL;
    tw_status status = twi_take_gait(crowd, agent_type, false, &gait);
    status = status == TW_OK ? twi_guides_create(&crowd->guides, crowd->grid, allocator) : status;
    if (status != TW_OK) {
        return status;
    }
    crowd->guides.most_for_whole = crowd->budget < MOST_CELLS_FOR_WHOLE_GUIDES / 2
                                       ? 2 * (uint32_t)crowd->budget
                                       : MOST_CELLS_FOR_WHOLE_GUIDES;
    uint32_t vertices = gait->graph.vertex_count;
    crowd->members = tw_allocate(allocator, crowd->capacity + 1, sizeof *crowd->members);
    crowd->order = tw_allocate(allocator, crowd->capacity, sizeof *crowd->order);
    crowd->waiting = tw_allocate(allocator, crowd->capacity, sizeof *crowd->waiting);
    crowd->nearby = tw_allocate(allocator, vertices, sizeof *crowd->nearby);
    crowd->is_nearby = tw_allocate(allocator, vertices, sizeof *crowd->is_nearby);
    bool is_whole = crowd->members && crowd->order && crowd->waiting && crowd->nearby &&
                    crowd->is_nearby &&
                    twi_pibt_create(&crowd->pibt, allocator, crowd->capacity, vertices) &&
                    twi_lacam_create(&crowd->lacam, allocator, vertices);
    return is_whole ? TW_OK : TW_NO_MEMORY;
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
    made->grid = grid;
    made->allocator = allocator ? *allocator : (tw_allocator){0};
    made->seen_edit_count = grid->edit_count;
    made->pibt.random = tw_random_seeded(known.seed, 0);
    made->lacam.pibt.random = tw_random_seeded(known.seed, 1);
    uint32_t capacity = known.capacity ? known.capacity : 1024;
    uint32_t cells = twi_cell_count(&grid->terrain);
    made->capacity = made->state_counts[TW_MEMBER_ABSENT] = capacity < cells ? capacity : cells;
    made->budget = known.budget ? known.budget : 4096;
    made->first_free = made->change_count = 1;
    status = fill_crowd(made, known.agent_type);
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
    tw_allocator allocator = crowd->allocator;
    twi_lacam_destroy(&crowd->lacam, &allocator);
    twi_pibt_destroy(&crowd->pibt, &allocator);
    twi_guides_destroy(&crowd->guides, &allocator);
    for (uint32_t i = 0; i < crowd->gait_count; i++) {
        twi_gait_destroy(crowd->gaits[i]);
    }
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
    const twi_terrain *terrain = &crowd->grid->terrain;
    if (!twi_is_inside(terrain, cell)) {
        return TW_OUTSIDE;
    }
    tw_status status = twi_crowd_update(crowd);
    if (status != TW_OK) {
        return status;
    }
    uint32_t vertex = twi_vertex_at(crowd->grid, cell);
    uint32_t holder = crowd->pibt.claims[vertex].now;
    if (holder == pawn) {
        return TW_OK;
    }
    twi_member *member = &crowd->members[pawn];
    twi_gait *gait = crowd->pibt.pawns[pawn].gait;
    if (holder || !gait->graph.facts[vertex].cost) {
        return TW_START_BLOCKED;
    }
    if (member->guide && !member->is_pinned &&
        !twi_extend_guide_to(crowd, gait, member->guide, vertex)) {
        return TW_NO_MEMORY;
    }
    member->cost = twi_cost_to_note(member->guide, vertex);
    twi_pibt_put(&crowd->pibt, pawn, vertex);
    twi_note_member_change(crowd, pawn);
    twi_judge_member(crowd, pawn);
    return TW_OK;
}

static tw_status read_member_options(tw_crowd *crowd, const tw_member_options *options,
                                     twi_gait **gait, uint32_t *period) {
    tw_member_options known = {0};
    tw_status status = options ? tw_read_sized(&known, sizeof known, options) : TW_OK;
    if (status != TW_OK || (known.moves != 0 && known.moves != 4 && known.moves != 8) ||
        known.period > TW_MAX_MEMBER_PERIOD) {
        return status == TW_OK ? TW_BAD_ARGUMENT : status;
    }
    if (known.moves && twi_is_hex(&crowd->grid->terrain.topology)) {
        return TW_UNSUPPORTED;
    }
    *period = known.period ? known.period : 1;
    uint32_t agent_type = known.agent_type ? known.agent_type : crowd->gaits[0]->graph.agent_type;
    status = twi_crowd_update(crowd);
    return status == TW_OK ? twi_take_gait(crowd, agent_type, known.moves == 8, gait) : status;
}

tw_status tw_crowd_add(tw_crowd *crowd, tw_cell cell, uint32_t *member) {
    return tw_crowd_add_with(crowd, cell, NULL, member);
}

tw_status tw_crowd_add_with(tw_crowd *crowd, tw_cell cell, const tw_member_options *options,
                            uint32_t *member) {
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
    twi_pawn *pawn = &crowd->pibt.pawns[crowd->first_free];
    pawn->delay = 0;
    tw_status status =
        read_member_options(crowd, options, &pawn->gait, &crowd->members[crowd->first_free].period);
    status = status == TW_OK ? put_member(crowd, crowd->first_free, cell) : status;
    if (status == TW_OK) {
        crowd->order[crowd->count++] = crowd->first_free;
        *member = crowd->first_free - 1;
    }
    return status;
}

tw_status tw_crowd_place(tw_crowd *crowd, uint32_t member, tw_cell cell) {
    return tw_crowd_state(crowd, member) ? put_member(crowd, member + 1, cell) : TW_BAD_ARGUMENT;
}

tw_status tw_crowd_set_period(tw_crowd *crowd, uint32_t member, uint32_t period) {
    if (!tw_crowd_state(crowd, member) || period > TW_MAX_MEMBER_PERIOD) {
        return TW_BAD_ARGUMENT;
    }
    period = period ? period : 1;
    if (period != crowd->members[member + 1].period) {
        twi_note_member_change(crowd, member + 1);
    }
    crowd->members[member + 1].period = period;
    twi_pawn *pawn = &crowd->pibt.pawns[member + 1];
    pawn->delay = pawn->delay < period ? pawn->delay : period - 1;
    return TW_OK;
}

static void change_member(tw_crowd *crowd, uint32_t pawn, twi_guide *guide, bool is_pinned) {
    twi_member *member = &crowd->members[pawn];
    if (guide == member->guide && is_pinned == member->is_pinned) {
        return;
    }
    twi_note_member_change(crowd, pawn);
    *member =
        (twi_member){.guide = guide,
                     .state = member->state,
                     .period = member->period,
                     .is_pinned = is_pinned,
                     .may_have_shortcut = member->is_pinned && guide && twi_has_routes(guide)};
    member->cost = twi_cost_to_note(guide, crowd->pibt.pawns[pawn].now);
    twi_judge_member(crowd, pawn);
}

tw_status tw_crowd_send(tw_crowd *crowd, uint32_t member, tw_cell goal) {
    if (!tw_crowd_state(crowd, member)) {
        return TW_BAD_ARGUMENT;
    }
    const twi_terrain *terrain = &crowd->grid->terrain;
    const twi_pawn *pawn = &crowd->pibt.pawns[member + 1];
    if (!twi_mover_fits(&pawn->gait->graph.mover, goal)) {
        return twi_is_inside(terrain, goal) ? TW_GOAL_BLOCKED : TW_OUTSIDE;
    }
    tw_status status = twi_crowd_update(crowd);
    if (status != TW_OK) {
        return status;
    }
    twi_guide *old = crowd->members[member + 1].guide;
    uint32_t vertex = twi_vertex_at(crowd->grid, goal);
    if (old && old->goal == vertex) {
        return TW_OK;
    }
    twi_guide *guide = twi_take_guide(&crowd->guides, &pawn->gait->graph, vertex);
    if (!guide || !twi_extend_guide_to(crowd, pawn->gait, guide, pawn->now)) {
        twi_drop_guide(&crowd->guides, guide);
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
    return twi_cell_of_vertex(crowd->grid, crowd->pibt.pawns[member + 1].now);
}

uint32_t tw_crowd_member_at(const tw_crowd *crowd, tw_cell cell) {
    if (!crowd || !twi_is_inside(&crowd->grid->terrain, cell)) {
        return TW_NO_MEMBER;
    }
    uint32_t vertex = twi_vertex_at(crowd->grid, cell);
    return crowd->pibt.claims[vertex].now - 1;
}

uint32_t tw_crowd_count(const tw_crowd *crowd, tw_member_state state) {
    return crowd && (uint32_t)state <= TW_MEMBER_STUCK ? crowd->state_counts[state] : 0;
}
