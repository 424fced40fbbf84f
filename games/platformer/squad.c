// The squad closes in from different sides. Every member knows what the others know, so each works
// out the same plan and takes its own part of it.
#include "agents.h"

enum {
    TICKS_PER_PLAN = 6,
    LONGEST_DETOUR = 45, // in ticks
};

// Returns its own place in the list.
static uint32_t list_squad(const platformer_mind *mind, tw_cell *spots, uint32_t *count) {
    uint32_t own = 0;
    *count = 0;
    for (uint32_t seat = PLATFORMER_PLAYER + 1; seat < mind->rules->seat_count; seat++) {
        const platformer_fighter *member = &mind->seen->fighters[seat];
        spots[*count] = mind->memory.spot;
        own = seat == mind->seat ? *count : own;
        bool lands = platformer_spot_of(mind->rules, &member->body, &spots[*count]);
        *count += seat == mind->seat || (lands && member->health >= PLATFORMER_WOUNDED);
    }
    return own;
}

// The follower takes its own best way, so it is led along the flank a few links at a time, and
// stops short of the player.
static tw_cell waypoint_along(platformer_mind *mind, tw_flank flank, tw_cell from) {
    for (int links = 0; links < 2; links++) {
        tw_cell next = tw_pursuit_approach(mind->pursuit, flank, from).next;
        if (tw_same_cell(next, mind->memory.quarry) &&
            platformer_has_line(mind->rules, from, next,
                                mind->rules->options[PLATFORMER_ENEMY_RANGE])) {
            break;
        }
        from = next;
    }
    return from;
}

static void plan_approach(platformer_mind *mind) {
    tw_cell spots[PLATFORMER_MOST_SEATS];
    tw_approach approaches[PLATFORMER_MOST_SEATS];
    tw_pursuit_query query = {TW_SIZED(tw_pursuit_query), .pursuers = spots,
                              .target = mind->memory.quarry, .detour = LONGEST_DETOUR};
    uint32_t own = list_squad(mind, spots, &query.pursuer_count);
    bool has_way = tw_plan_pursuit(mind->pursuit, &query, approaches) == TW_OK &&
                   approaches[own].status == TW_OK;
    mind->memory.flank = has_way ? approaches[own].flank : TW_FLANK_ANY;
    mind->memory.goal =
        has_way ? waypoint_along(mind, approaches[own].flank, spots[own]) : spots[own];
}

void platformer_close_in(platformer_mind *mind, uint32_t ticks) {
    static const char *const labels[] = {"chase", "from left", "from right", "from above",
                                         "from below"};
    if (ticks == 0 || mind->seen->tick % TICKS_PER_PLAN == 0) {
        plan_approach(mind);
    }
    // In range, and off the row along which the player shoots, there is no better place.
    if (mind->can_shoot && mind->self.body.footing != TW_IN_AIR &&
        mind->cell.y != mind->memory.quarry.y) {
        platformer_stay(mind);
    } else {
        platformer_go(mind, mind->memory.goal);
    }
    mind->action |= mind->can_shoot ? TW_PLATFORMER_FIRE : 0;
    platformer_set_label(mind, labels[mind->memory.flank]);
}
