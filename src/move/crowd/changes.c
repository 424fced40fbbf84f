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

void twi_crowd_update(tw_crowd *crowd) {
    twi_graph_update(&crowd->graph);
    if (crowd->seen_version == crowd->graph.version) {
        return;
    }
    crowd->seen_version = crowd->graph.version;
    crowd->change_count++;
    twi_end_deadlock(crowd);
    for (uint32_t i = 0; i < crowd->count; i++) {
        twi_judge_member(crowd, crowd->order[i]);
    }
}
