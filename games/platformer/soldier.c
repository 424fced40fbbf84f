// What a soldier can do. It knows the player only through what it has seen or been told.
#include "agents.h"

#include <math.h>

enum {
    TICKS_PER_GLANCE = 20,
    TICKS_PER_PAUSE = 15,
    SEARCH_RADIUS = 4,
    COVER_RADIUS = 5,
};

void platformer_look_about(platformer_mind *mind, uint32_t ticks) {
    platformer_stay(mind);
    if (ticks % TICKS_PER_GLANCE == TICKS_PER_GLANCE - 1 && mind->action == 0) {
        mind->action = mind->self.facing < 0 ? TW_PRESS_RIGHT : TW_PRESS_LEFT;
    }
}

static int32_t score_at_random(platformer_mind *mind, tw_cell spot) {
    return tw_same_cell(spot, mind->memory.spot)
               ? 0
               : 1 + (int32_t)tw_random_below(&mind->memory.random, 1000);
}

// Never to where there is no way back to its post.
static int32_t score_for_patrol(platformer_mind *mind, tw_cell spot) {
    return tw_estimate_platform_ticks(mind->search, spot, mind->self.post) < INFINITY
               ? score_at_random(mind, spot)
               : 0;
}

// Goes on to its goal, pauses there, and picks another.
static void roam(platformer_mind *mind, tw_cell centre, int32_t radius, platformer_scorer *score) {
    platformer_memory *memory = &mind->memory;
    if (platformer_go(mind, memory->goal)) {
        memory->patience = TICKS_PER_PAUSE;
    } else if (memory->patience == 0) {
        memory->goal = platformer_pick_spot(mind, centre, radius, score);
        memory->patience = TICKS_PER_PAUSE;
    }
}

void platformer_patrol(platformer_mind *mind, uint32_t ticks) {
    int32_t radius = mind->rules->options[PLATFORMER_PATROL];
    if (ticks == 0) {
        mind->memory.goal = platformer_pick_spot(mind, mind->self.post, radius, score_for_patrol);
    }
    roam(mind, mind->self.post, radius, score_for_patrol);
}

static int32_t score_by_nearness(platformer_mind *mind, tw_cell spot) {
    return 1000 - platformer_squared_distance(spot, mind->memory.quarry);
}

// Where the player was or, if there is no way there, as near as there is.
static tw_cell goal_near_quarry(platformer_mind *mind) {
    const platformer_memory *memory = &mind->memory;
    if (tw_estimate_platform_ticks(mind->search, memory->spot, memory->quarry) < INFINITY) {
        return memory->quarry;
    }
    return platformer_pick_spot(mind, memory->spot, SEARCH_RADIUS, score_by_nearness);
}

void platformer_chase(platformer_mind *mind, uint32_t ticks) {
    platformer_go(mind, ticks % PLATFORMER_REPLAN_TICKS == 0 ? goal_near_quarry(mind)
                                                             : mind->memory.goal);
}

void platformer_attack(platformer_mind *mind) {
    platformer_stay(mind);
    mind->action |= mind->can_shoot ? TW_PLATFORMER_FIRE : 0;
}

void platformer_search(platformer_mind *mind, uint32_t ticks) {
    if (ticks == 0) {
        mind->memory.goal = goal_near_quarry(mind);
    }
    roam(mind, mind->memory.quarry, SEARCH_RADIUS, score_at_random);
}

// Standing still heals, so one that is cut off from its post heals where it is.
void platformer_retreat(platformer_mind *mind) {
    platformer_go(mind, mind->self.post);
}

// Best behind a wall; else off the row along which the player shoots.
static int32_t score_as_cover(platformer_mind *mind, tw_cell spot) {
    tw_cell threat = mind->memory.quarry;
    int32_t worth = spot.y == threat.y ? 0 : 30;
    return (tw_line_is_clear(mind->rules->grid, spot, threat) ? worth : 60) -
           platformer_squared_distance(spot, mind->cell);
}

tw_cell platformer_find_cover(platformer_mind *mind) {
    return platformer_pick_spot(mind, mind->cell, COVER_RADIUS, score_as_cover);
}
