// How a seeker keeps to a plan, and when it makes a new one.
#include "seeker.h"

#include <string.h>

// A person, or an agent of another kind, may have gone another way.
static bool has_team_kept_to_plan(const seek_seeker *seeker) {
    const seek_memory *memory = &seeker->memory;
    size_t team = seeker->rules->seeker_count;
    return memory->walked > 0 && memcmp(&memory->plan[(memory->walked - 1) * team],
                                        memory->last.seekers, team * sizeof(tw_cell)) == 0;
}

// An obstacle at the far end of a link gives no warning by coming near.
static bool is_plan_blocked(const seek_seeker *seeker) {
    const seek_memory *memory = &seeker->memory;
    size_t team = seeker->rules->seeker_count;
    for (size_t index = 0; index < team; index++) {
        if (!seek_is_free(seeker->rules, &memory->last,
                          memory->plan[memory->walked * team + index])) {
            return true;
        }
    }
    return false;
}

uint32_t seek_follow_plan(seek_seeker *seeker) {
    seek_memory *memory = &seeker->memory;
    const seek_state *seen = &memory->last;
    if (memory->walked == memory->turns || (memory->has_news && !memory->is_sure) ||
        !has_team_kept_to_plan(seeker) || is_plan_blocked(seeker)) {
        memory->walked = memory->turns = memory->has_news = memory->is_sure = 0;
        (seeker->kind == SEEK_GREEDY ? seek_plan_greedily : seek_plan_ahead)(seeker);
    }
    tw_cell next = memory->plan[memory->walked++ * seeker->rules->seeker_count + seen->seat];
    return seek_action_towards(seeker->rules, seen->seekers[seen->seat], next);
}

uint32_t seek_seeker_act(void *agent, const void *observation) {
    if (((const seek_state *)observation)->is_hiders_step) {
        return TW_SEEK_STAY;
    }
    seek_update_beliefs(agent, observation);
    return seek_follow_plan(agent);
}
