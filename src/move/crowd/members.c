#include "move/crowd/members.h"

tw_status twi_take_gait(tw_crowd *crowd, uint32_t agent_type, bool has_diagonals, twi_gait **gait) {
    for (uint32_t i = 0; i < crowd->gait_count; i++) {
        *gait = crowd->gaits[i];
        if ((*gait)->graph.agent_type == agent_type &&
            (*gait)->graph.has_diagonals == has_diagonals) {
            return TW_OK;
        }
    }
    if (has_diagonals && twi_is_hex(&crowd->grid->terrain.topology)) {
        return TW_UNSUPPORTED;
    }
    twi_gait *made = *gait = tw_allocate(&crowd->allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    made->graph = (twi_graph){.grid = crowd->grid,
                              .allocator = &crowd->allocator,
                              .agent_type = agent_type,
                              .has_diagonals = has_diagonals};
    made->zones.graph = &made->graph;
    tw_status status = twi_graph_create(&made->graph);
    if (status == TW_OK && has_diagonals &&
        made->graph.mover.walker.diagonals == TWI_NO_DIAGONALS) {
        status = TW_UNSUPPORTED;
    }
    status = status == TW_OK ? twi_zones_update(&made->zones) : status;
    if (status == TW_OK) {
        crowd->gaits[crowd->gait_count++] = made;
    } else {
        twi_gait_destroy(made);
    }
    return status;
}

void twi_gait_destroy(twi_gait *gait) {
    twi_zones_destroy(&gait->zones);
    twi_graph_destroy(&gait->graph);
    tw_release(gait->graph.allocator, gait);
}

bool twi_extend_guide_to(tw_crowd *crowd, twi_gait *gait, twi_guide *guide, uint32_t vertex) {
    bool has_way = twi_has_way_between(&gait->zones, vertex, guide->goal);
    return twi_extend_guide(&crowd->guides, guide, has_way ? vertex : 0, crowd->count);
}

void twi_forget_guide_visits(const tw_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->count; i++) {
        twi_guide *guide = crowd->members[crowd->order[i]].guide;
        if (guide) {
            guide->is_visited = false;
        }
    }
}

void twi_set_member_state(tw_crowd *crowd, uint32_t pawn, tw_member_state state) {
    twi_member *member = &crowd->members[pawn];
    crowd->state_counts[member->state]--;
    crowd->state_counts[state]++;
    member->state = state;
    bool is_guided = state == TW_MEMBER_WALKING || state == TW_MEMBER_ARRIVED;
    crowd->pibt.pawns[pawn].guide = is_guided ? member->guide : NULL;
    bool is_resting = state == TW_MEMBER_ARRIVED || state == TW_MEMBER_GATHERED;
    crowd->pibt.pawns[pawn].rests_for = is_resting ? member->guide->goal : 0;
    crowd->pibt.pawns[pawn].goal =
        member->guide && state != TW_MEMBER_CUT_OFF ? member->guide->goal : 0;
}

bool twi_is_cut_off(tw_crowd *crowd, uint32_t pawn) {
    const twi_member *member = &crowd->members[pawn];
    const twi_pawn *own = &crowd->pibt.pawns[pawn];
    return member->guide && !member->is_pinned &&
           !twi_has_way_between(&own->gait->zones, own->now, member->guide->goal);
}

void twi_judge_member(tw_crowd *crowd, uint32_t pawn) {
    const twi_member *member = &crowd->members[pawn];
    uint32_t now = crowd->pibt.pawns[pawn].now;
    tw_member_state state = TW_MEMBER_WALKING;
    if (member->is_pinned || !member->guide) {
        state = member->is_pinned ? TW_MEMBER_PINNED : TW_MEMBER_IDLE;
    } else if (twi_is_cut_off(crowd, pawn)) {
        state = TW_MEMBER_CUT_OFF;
    } else if (now == member->guide->goal) {
        state = TW_MEMBER_ARRIVED;
    } else if (member->stuck_at == crowd->change_count) {
        state = TW_MEMBER_STUCK;
    }
    twi_set_member_state(crowd, pawn, state);
}
