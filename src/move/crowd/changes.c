#include "move/crowd/changes.h"

#include "move/crowd/deadlock.h"

enum {
    MOST_SHORTCUTS_WEIGHED = 256 // after more changes than this, everyone looks for a shortcut
};

void twi_note_member_change(tw_crowd *crowd, uint32_t pawn) {
    crowd->change_count++;
    if (crowd->members[pawn].is_deadlocked) {
        twi_end_deadlock(crowd);
    }
    for (uint32_t i = 0; crowd->state_counts[TW_MEMBER_STUCK] > 0; i++) {
        if (crowd->members[crowd->order[i]].state == TW_MEMBER_STUCK) {
            twi_judge_member(crowd, crowd->order[i]);
        }
    }
}

// Even a new wall may free a member, by turning another from its way. So every change counts,
// unless it is in a region that none who can meet this member will ever enter.
static bool may_changes_matter(tw_crowd *crowd, uint32_t pawn) {
    const twi_pawn *own = &crowd->pibt.pawns[pawn];
    bool has_one_set_of_regions = crowd->gait_count == 1 && own->gait->graph.has_exact_regions;
    for (uint32_t gait = 0; gait < crowd->gait_count; gait++) {
        const twi_graph *graph = &crowd->gaits[gait]->graph;
        for (uint32_t i = 0; i < graph->marked_count; i++) {
            uint32_t vertex = graph->marked[i];
            if (graph->marks[vertex] & TWI_CHANGED &&
                (!has_one_set_of_regions ||
                 twi_has_way_between(&own->gait->zones, vertex, own->now))) {
                return true;
            }
        }
    }
    return false;
}

// Whether a way through some vertex that has become cheaper could beat the guide's.
static bool may_have_shortcut(const twi_guide *guide, uint32_t vertex, uint32_t cost) {
    const twi_graph *graph = guide->graph;
    tw_cell from = twi_cell_of_vertex(graph->grid, vertex);
    tw_cell goal = twi_cell_of_vertex(graph->grid, guide->goal);
    if (twi_least_cost_between(graph, from, goal) >= cost) {
        return false;
    }
    for (uint32_t i = 0; i < graph->marked_count; i++) {
        if (graph->marks[graph->marked[i]] & TWI_CHEAPENED) {
            tw_cell via = twi_cell_of_vertex(graph->grid, graph->marked[i]);
            uint64_t least = (uint64_t)twi_least_cost_between(graph, from, via) +
                             twi_least_cost_between(graph, via, goal);
            if (least < cost || graph->marked_count > MOST_SHORTCUTS_WEIGHED) {
                return true;
            }
        }
    }
    return false;
}

// False if memory runs out, which the next step makes good.
static bool tell_member_of_edits(tw_crowd *crowd, uint32_t pawn) {
    twi_member *member = &crowd->members[pawn];
    twi_guide *guide = member->guide;
    if (!guide) {
        return true;
    }
    bool was_stale = guide->is_stale;
    if (!guide->is_visited) {
        guide->is_visited = true;
        twi_review_changes(guide);
    }
    uint32_t now = crowd->pibt.pawns[pawn].now;
    if (twi_has_routes(guide) && !member->may_have_shortcut) {
        member->may_have_shortcut = may_have_shortcut(guide, now, member->cost);
    }
    bool is_freed = member->stuck_at && may_changes_matter(crowd, pawn);
    member->stuck_at = is_freed ? 0 : member->stuck_at;
    if ((is_freed && member->state == TW_MEMBER_STUCK) ||
        twi_is_cut_off(crowd, pawn) != (member->state == TW_MEMBER_CUT_OFF)) {
        twi_judge_member(crowd, pawn);
    }
    return !guide->costs.whole || guide->is_stale == was_stale;
}

uint64_t twi_unseen_edit_count(const tw_crowd *crowd) {
    return crowd->grid->edit_count - crowd->seen_edit_count;
}

tw_status twi_crowd_update(tw_crowd *crowd) {
    uint64_t edit_count = twi_unseen_edit_count(crowd);
    if (edit_count == 0) {
        return TW_OK;
    }
    for (uint32_t i = 0; i < crowd->gait_count; i++) {
        twi_graph_update(&crowd->gaits[i]->graph, edit_count);
        tw_status status = twi_zones_update(&crowd->gaits[i]->zones);
        if (status != TW_OK) {
            return status;
        }
    }
    crowd->seen_edit_count = crowd->grid->edit_count;
    // The search goes on, since each step of its plan is checked, but it can prove nothing.
    if (crowd->stage == TWI_SEARCHING && may_changes_matter(crowd, crowd->last_seed)) {
        crowd->deadlock_change_count = 0;
    }
    bool has_memory = true;
    for (uint32_t i = 0; i < crowd->count; i++) {
        has_memory &= tell_member_of_edits(crowd, crowd->order[i]);
    }
    twi_forget_guide_visits(crowd);
    for (uint32_t i = 0; i < crowd->gait_count; i++) {
        twi_unmark_graph(&crowd->gaits[i]->graph);
    }
    return has_memory ? TW_OK : TW_NO_MEMORY;
}
