// The learner is the classic soldier, except that in a fight it picks a tactic twice a second by
// what it has learned. With nothing learned it always charges.
#include "lessons.h"

#include <stdlib.h>

typedef enum tactic {
    CHARGE,
    HOLD,
    PERCH,  // to a place in range, but off the row along which the player shoots
    BEHIND, // to the side that the player is not facing
    LEAP,
    COVER,
    TACTIC_COUNT,
} tactic;

enum {
    TICKS_PER_TACTIC = 15,
    // The player's habit, the distance, the height, whether the player faces it, and its health.
    SITUATION_COUNT = 3 * 3 * 3 * 2 * 2,
};

tw_status platformer_create_tactics(const tw_allocator *allocator, tw_q **tactics) {
    tw_q_options options = {TW_SIZED(tw_q_options), SITUATION_COUNT, TACTIC_COUNT,
                            .least_rate = 0.005F, .discount = 0.8F};
    return tw_q_create(&options, allocator, tactics);
}

// Whether the player mostly runs, stands or jumps.
static uint32_t habit_of(const platformer_memory *memory) {
    if (2 * memory->ticks_seen_flying > memory->ticks_watched) {
        return 2;
    }
    return 2 * memory->ticks_seen_still > memory->ticks_watched;
}

static int32_t way_to_quarry(const platformer_mind *mind) {
    return mind->memory.quarry.x < mind->cell.x ? -1 : 1;
}

static uint32_t situation_of(const platformer_mind *mind) {
    tw_cell quarry = mind->memory.quarry;
    int32_t range = mind->rules->options[PLATFORMER_RANGE];
    uint32_t distance =
        mind->can_shoot ? 0 : 1 + (platformer_squared_distance(mind->cell, quarry) > range * range);
    uint32_t height = (mind->memory.spot.y < quarry.y) + 2 * (mind->memory.spot.y > quarry.y);
    uint32_t is_faced = mind->seen->fighters[PLATFORMER_PLAYER].facing == -way_to_quarry(mind);
    uint32_t is_hurt = mind->self.health < 2 * PLATFORMER_WOUNDED;
    return (((habit_of(&mind->memory) * 3 + distance) * 3 + height) * 2 + is_faced) * 2 + is_hurt;
}

static int32_t score_as_perch(platformer_mind *mind, tw_cell spot) {
    tw_cell quarry = mind->memory.quarry;
    bool is_safe = spot.y != quarry.y && tw_line_is_clear(mind->rules->grid, spot, quarry);
    int32_t range = mind->rules->options[PLATFORMER_ENEMY_RANGE];
    bool is_in_range = platformer_squared_distance(spot, quarry) <= range * range;
    return is_safe
               ? 100 + 20 * is_in_range - abs(spot.x - mind->cell.x) - abs(spot.y - mind->cell.y)
               : 0;
}

static int32_t score_as_behind(platformer_mind *mind, tw_cell spot) {
    tw_cell quarry = mind->memory.quarry;
    return (quarry.x - spot.x) * mind->seen->fighters[PLATFORMER_PLAYER].facing;
}

static tw_cell goal_of_tactic(platformer_mind *mind) {
    int32_t range = mind->rules->options[PLATFORMER_ENEMY_RANGE];
    switch (mind->memory.tactic) {
    case PERCH:
        return platformer_pick_spot(mind, mind->memory.quarry, range + 2, score_as_perch);
    case BEHIND:
        return platformer_pick_spot(mind, mind->memory.quarry, range - 1, score_as_behind);
    case COVER:
        return platformer_find_cover(mind);
    default:
        return mind->memory.quarry;
    }
}

void platformer_use_tactics(platformer_mind *mind, uint32_t ticks) {
    static const char *const labels[TACTIC_COUNT] = {"charge", "hold", "perch",
                                                     "behind", "leap", "cover"};
    platformer_memory *memory = &mind->memory;
    bool chooses = memory->patience == 0;
    if (chooses) {
        memory->tactic = platformer_choose_tactic(mind, situation_of(mind));
        memory->patience = TICKS_PER_TACTIC;
    }
    if (chooses || ticks == 0) {
        memory->goal = goal_of_tactic(mind);
    }
    if (memory->tactic == HOLD || (memory->tactic == CHARGE && mind->can_shoot)) {
        platformer_stay(mind);
    } else if (memory->tactic == CHARGE) {
        platformer_chase(mind, ticks);
    } else if (memory->tactic == LEAP) {
        platformer_hop(mind, way_to_quarry(mind), memory->goal);
    } else {
        platformer_go(mind, memory->goal);
    }
    mind->action |= mind->can_shoot ? TW_PLATFORMER_FIRE : 0;
    platformer_set_label(mind, labels[memory->tactic % TACTIC_COUNT]);
}
