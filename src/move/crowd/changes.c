#include "move/crowd/changes.h"

#include "move/crowd/deadlock.h"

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

tw_status twi_crowd_update(tw_crowd *crowd) {
    if (crowd->seen_edit_count == crowd->graph.grid->edit_count &&
        crowd->seen_version == crowd->graph.version) {
        return TW_OK;
    }
    twi_graph_update(&crowd->graph);
    tw_status status = twi_zones_update(&crowd->zones);
    if (status != TW_OK) {
        return status;
    }
    bool has_changed = crowd->seen_version != crowd->graph.version;
    crowd->seen_version = crowd->graph.version;
    crowd->seen_edit_count = crowd->graph.edit_count;
    if (has_changed) {
        crowd->change_count++;
        twi_end_deadlock(crowd);
    }
    for (uint32_t i = 0; i < crowd->count; i++) {
        uint32_t pawn = crowd->order[i];
        // A member may have been judged between an edit and another that undid it.
        if (has_changed ||
            twi_is_cut_off(crowd, pawn) != (crowd->members[pawn].state == TW_MEMBER_CUT_OFF)) {
            twi_judge_member(crowd, pawn);
        }
    }
    return TW_OK;
}
