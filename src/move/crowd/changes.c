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

static bool has_opened_within(const tw_crowd *crowd, twi_rect box) {
    for (uint32_t gait = 0; gait < crowd->gait_count; gait++) {
        const twi_graph *graph = &crowd->gaits[gait]->graph;
        for (uint32_t i = 0; i < graph->marked_count; i++) {
            if (graph->marks[graph->marked[i]] & TWI_OPENED &&
                twi_rect_holds(box, twi_cell_of_vertex(crowd->grid, graph->marked[i]))) {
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

static void tell_member_of_edits(tw_crowd *crowd, uint32_t pawn) {
    twi_member *member = &crowd->members[pawn];
    twi_guide *guide = member->guide;
    if (!guide) {
        return;
    }
    if (!guide->is_visited) {
        guide->is_visited = true;
        twi_review_changes(guide);
    }
    uint32_t now = crowd->pibt.pawns[pawn].now;
    if (!guide->costs.whole && !member->may_have_shortcut) {
        member->may_have_shortcut = may_have_shortcut(guide, now, member->cost);
    }
    bool is_freed = member->stuck_at && has_opened_within(crowd, member->searched);
    member->stuck_at = is_freed ? 0 : member->stuck_at;
    if ((is_freed && member->state == TW_MEMBER_STUCK) ||
        twi_is_cut_off(crowd, pawn) != (member->state == TW_MEMBER_CUT_OFF)) {
        twi_judge_member(crowd, pawn);
    }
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
    if (crowd->stage == TWI_SEARCHING && has_opened_within(crowd, crowd->lacam.searched)) {
        crowd->deadlock_change_count = 0;
    }
    for (uint32_t i = 0; i < crowd->count; i++) {
        tell_member_of_edits(crowd, crowd->order[i]);
    }
    twi_forget_guide_visits(crowd);
    for (uint32_t i = 0; i < crowd->gait_count; i++) {
        twi_unmark_graph(&crowd->gaits[i]->graph);
    }
    return TW_OK;
}
