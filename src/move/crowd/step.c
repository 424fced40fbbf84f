// One step of a crowd.
#include "move/crowd/changes.h"
#include "move/crowd/deadlock.h"

enum {
    VERTICES_IN_A_NODE = 8, // a field is about this much faster than a search of joint steps
    STEPS_TO_FORGET = 8,    // at rest, for each step stalled: members may take turns on their goals
};

// After an edit, stale guides serve until their turn comes. Those of stalled members go first.
static tw_status refill_guides(tw_crowd *crowd) {
    const twi_graph *graph = &crowd->graph;
    uint64_t spent = 0;
    for (uint32_t pass = 0; pass < 2 && crowd->fresh_version != graph->version; pass++) {
        for (uint32_t i = 0; i < crowd->count; i++) {
            const twi_member *member = &crowd->members[crowd->order[i]];
            if (!member->guide || member->guide->version == graph->version ||
                (pass == 0 && (member->stalled < 2 || member->state != TW_MEMBER_WALKING))) {
                continue;
            }
            if (spent >= crowd->budget) {
                return TW_OK;
            }
            tw_status status = twi_refill_guide(&crowd->guides, member->guide);
            if (status != TW_OK) {
                return status;
            }
            spent += graph->vertex_count / VERTICES_IN_A_NODE + 1;
        }
    }
    crowd->fresh_version = graph->version;
    return TW_OK;
}

static void hold_pinned(tw_crowd *crowd) {
    for (uint32_t i = 0, left = crowd->state_counts[TW_MEMBER_PINNED]; left > 0; i++) {
        uint32_t pawn = crowd->order[i];
        if (crowd->members[pawn].is_pinned) {
            twi_pibt_force(&crowd->pibt, pawn, crowd->pibt.pawns[pawn].now);
            left--;
        }
    }
}

static void decide_steps(tw_crowd *crowd) {
    hold_pinned(crowd);
    if (!twi_resolve_deadlock(crowd)) {
        for (uint32_t i = 0; i < crowd->count; i++) {
            twi_pibt_undo(&crowd->pibt, crowd->order[i]);
        }
        hold_pinned(crowd);
    }
    for (uint32_t i = 0; i < crowd->count; i++) {
        twi_pibt_decide(&crowd->pibt, crowd->order[i]);
    }
}

static void track_progress(tw_crowd *crowd, twi_member *member, twi_pawn pawn) {
    const twi_graph *graph = &crowd->graph;
    if (member->state != TW_MEMBER_WALKING && pawn.now == pawn.next) {
        member->stalled -= member->stalled > 0 && crowd->tick % STEPS_TO_FORGET == 0;
        return;
    }
    uint32_t downhill = twi_downhill_exits(graph, member->guide, pawn.now);
    bool is_downhill = false;
    bool is_barred = pawn.now == pawn.next;
    for (; downhill; downhill &= downhill - 1) {
        uint32_t vertex = twi_first_downhill(graph, member->guide, pawn.now, downhill);
        is_downhill |= vertex == pawn.next;
        is_barred = is_barred && crowd->members[crowd->pibt.claims[vertex].now].is_pinned;
    }
    uint32_t gain = is_downhill ? twi_cost_of_move(graph, pawn.now, pawn.next) : 0;
    if (gain > member->setback) {
        member->setback = member->stalled = member->defeats = 0;
        crowd->has_progressed = true;
        return;
    }
    // The pinned will not make way, however long it waits.
    member->stalled = is_barred ? TWI_PATIENCE + 1 : member->stalled + 1;
    if (pawn.now != pawn.next) {
        member->setback +=
            is_downhill ? -gain : twi_setback_of_move(graph, member->guide, pawn.now, pawn.next);
    }
}

static void move_member(tw_crowd *crowd, uint32_t pawn) {
    twi_member *member = &crowd->members[pawn];
    twi_pawn was = crowd->pibt.pawns[pawn];
    track_progress(crowd, member, was);
    twi_pibt_undo(&crowd->pibt, pawn);
    if (was.next == was.now) {
        return;
    }
    twi_pibt_put(&crowd->pibt, pawn, was.next);
    if (member->state != TW_MEMBER_WALKING || was.next == member->guide->goal) {
        twi_judge_member(crowd, pawn);
    }
}

// Whether every step towards its goal would push one who has come to rest with the same goal.
static bool is_behind_fellows(const tw_crowd *crowd, uint32_t pawn) {
    const twi_guide *guide = crowd->members[pawn].guide;
    uint32_t now = crowd->pibt.pawns[pawn].now;
    uint32_t downhill = twi_downhill_exits(&crowd->graph, guide, now);
    for (uint32_t rest = downhill; rest; rest &= rest - 1) {
        uint32_t vertex = twi_first_downhill(&crowd->graph, guide, now, rest);
        uint32_t ahead = crowd->pibt.claims[vertex].now;
        bool is_taken = vertex == guide->goal && crowd->members[ahead].is_pinned;
        if (!is_taken && crowd->pibt.pawns[ahead].rests_for != guide) {
            return false;
        }
    }
    return downhill != 0;
}

static void gather_member(tw_crowd *crowd, uint32_t pawn) {
    const twi_member *member = &crowd->members[pawn];
    bool was_gathered = member->state == TW_MEMBER_GATHERED;
    if (!was_gathered && member->state != TW_MEMBER_WALKING) {
        return;
    }
    uint32_t holder = crowd->pibt.claims[member->guide->goal].now;
    bool is_shared = member->guide->users > 1 ||
                     (crowd->state_counts[TW_MEMBER_PINNED] && crowd->members[holder].is_pinned);
    if ((is_shared && is_behind_fellows(crowd, pawn)) != was_gathered) {
        twi_set_member_state(crowd, pawn, was_gathered ? TW_MEMBER_WALKING : TW_MEMBER_GATHERED);
    }
}

// Those who rest go last, so the longer a member walks, the higher its priority.
static void reorder_members(tw_crowd *crowd) {
    uint32_t walking = 0;
    uint32_t resting = 0;
    for (uint32_t i = 0; i < crowd->count; i++) {
        uint32_t pawn = crowd->order[i];
        gather_member(crowd, pawn);
        if (crowd->members[pawn].state == TW_MEMBER_WALKING) {
            crowd->order[walking++] = pawn;
        } else {
            crowd->waiting[resting++] = pawn;
        }
    }
    memcpy(crowd->order + walking, crowd->waiting, resting * sizeof *crowd->order);
}

tw_status tw_crowd_step(tw_crowd *crowd) {
    if (!crowd) {
        return TW_BAD_ARGUMENT;
    }
    tw_status status = twi_crowd_update(crowd);
    status = status == TW_OK ? refill_guides(crowd) : status;
    if (status != TW_OK) {
        return status;
    }
    if (crowd->ordered_at != crowd->change_count) {
        reorder_members(crowd);
    }
    decide_steps(crowd);
    crowd->tick++;
    for (uint32_t i = 0; i < crowd->count; i++) {
        move_member(crowd, crowd->order[i]);
    }
    reorder_members(crowd);
    crowd->ordered_at = crowd->change_count;
    return TW_OK;
}
