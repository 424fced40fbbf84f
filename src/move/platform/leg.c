// Finds the next move of a route from the body's true state. A link was found from rest in the
// middle of its cell, so it shows that a way exists; its buttons may not suit a body under way.
#include "move/platform/search.h"

enum {
    SHIFTS = 64,
    GOOD_ENOUGH = 10 * TWI_TICK_COST, // over what the graph promises
};

typedef struct leg_quest {
    twi_quest quest;
    tw_platform_search *search;
    uint32_t bound;   // an arrival's cost to the goal must be less
    uint32_t content; // a score at which to look no further
    uint32_t score;
    twi_motion best;
} leg_quest;

// When the body would be at the goal, by way of this arrival.
static uint32_t score_of_arrival(leg_quest *seeking, const twi_motion *motion, int32_t spot) {
    const tw_platforms *graph = seeking->search->graph;
    uint32_t cost = twi_link_field_cost(&seeking->search->field, spot, seeking->bound);
    if (cost == TWI_NO_WAY) {
        return TWI_NO_WAY;
    }
    const twi_link *onward = seeking->search->field.records[spot].link;
    tw_cell cell = twi_place_cell(graph, spot);
    int32_t way = onward ? twi_sign(twi_place_cell(graph, onward->to).x - cell.x) : 0;
    float behind = (float)way * ((float)cell.x + 0.5F - motion->pose.x) * graph->places[spot].pace;
    float ticks = (float)motion->ticks + behind + (twi_has_flown(motion) ? 1.0F : 0.0F);
    return cost + (uint32_t)twi_max((int32_t)(ticks * TWI_TICK_COST), 0) + motion->script.count;
}

static bool wants_leg(twi_quest *quest, const twi_motion *motion, int32_t spot) {
    leg_quest *seeking = (leg_quest *)quest;
    return score_of_arrival(seeking, motion, spot) < seeking->score;
}

static bool keep_leg(twi_quest *quest, const twi_motion *motion, int32_t spot) {
    leg_quest *seeking = (leg_quest *)quest;
    seeking->score = score_of_arrival(seeking, motion, spot);
    twi_copy_motion(&seeking->search->graph->world, &seeking->best, motion);
    quest->last_tick = seeking->score <= seeking->content ? 0 : seeking->score / TWI_TICK_COST;
    return true;
}

static void try_from(leg_quest *seeking, twi_motion *start, const twi_link *link) {
    twi_begin_leg(start);
    twi_try_script(&seeking->search->explorer, start, twi_link_script(seeking->search->graph, link),
                   &seeking->quest);
    if (seeking->score == TWI_NO_WAY) {
        twi_explore(&seeking->search->explorer, start, &seeking->quest);
    }
}

// For a link that works only from just the right state.
static void try_harder(leg_quest *seeking, const twi_motion *motion, const twi_link *link) {
    const tw_platforms *graph = seeking->search->graph;
    tw_random random = tw_random_seeded(0, 0);
    seeking->content = TWI_NO_WAY;
    for (int i = 0; i < SHIFTS && seeking->score == TWI_NO_WAY; i++) {
        twi_motion start;
        twi_copy_motion(&graph->world, &start, motion);
        seeking->quest.effort = i % 16 == 7 ? TWI_FINE : TWI_THOROUGH;
        if (twi_shift_on_spot(graph, &start, i == 0 ? NULL : &random)) {
            try_from(seeking, &start, link);
        }
    }
}

// Whether the way lies straight along a floor, where no search could do better.
static bool is_plain_walk(const tw_platform_search *search, const twi_link *link) {
    const twi_link *onward = search->field.records[link->to].link;
    return link->kind == TW_LINK_WALK && (!onward || onward->kind == TW_LINK_WALK);
}

// Returns the link that the graph advises, if any.
static const twi_link *seek_leg(leg_quest *seeking, const twi_motion *motion,
                                const twi_journey *journey) {
    tw_platform_search *search = seeking->search;
    const tw_platforms *graph = search->graph;
    twi_link_field_aim(&search->field, journey->goal, &journey->bans);
    seeking->quest = (twi_quest){.wants = wants_leg,
                                 .keep = keep_leg,
                                 .last_tick = 1 << 16,
                                 .effort = journey->is_hasty ? TWI_USUAL : TWI_THOROUGH};
    seeking->bound = seeking->score = TWI_NO_WAY;
    seeking->content = 0;
    int32_t spot = twi_spot_of(graph, motion->pose);
    if (spot == TWI_NOWHERE || spot == journey->goal) {
        twi_explore(&search->explorer, motion, &seeking->quest);
        return NULL;
    }
    seeking->bound = twi_link_field_cost(&search->field, spot, TWI_NO_WAY);
    if (seeking->bound == TWI_NO_WAY) {
        return NULL;
    }
    const twi_link *link = search->field.records[spot].link;
    if (journey->is_hasty || is_plain_walk(search, link)) {
        uint32_t half_a_cell = (uint32_t)(graph->places[spot].pace * TWI_TICK_COST / 2);
        seeking->content =
            seeking->bound + motion->ticks * TWI_TICK_COST + half_a_cell + GOOD_ENOUGH;
    }
    twi_try_script(&search->explorer, motion, twi_link_script(graph, link), &seeking->quest);
    twi_explore(&search->explorer, motion, &seeking->quest);
    if (seeking->score == TWI_NO_WAY) {
        try_harder(seeking, motion, link);
    }
    return link;
}

bool twi_add_leg(tw_platform_search *search, twi_motion *motion, twi_journey *journey) {
    const tw_platforms *graph = search->graph;
    leg_quest seeking;
    seeking.search = search;
    twi_begin_leg(motion);
    twi_copy_motion(&graph->world, &seeking.best, motion);
    journey->has_arrived = twi_spot_of(graph, motion->pose) == journey->goal &&
                           twi_rest_on_spot(graph, &seeking.best, journey->goal);
    while (!journey->has_arrived) {
        const twi_link *link = seek_leg(&seeking, motion, journey);
        if (seeking.score != TWI_NO_WAY) {
            break;
        }
        if (!link || journey->bans.count >= TWI_MOST_BANS) {
            return false;
        }
        journey->bans.ends[journey->bans.count][0] = link->from;
        journey->bans.ends[journey->bans.count++][1] = link->to;
    }
    twi_copy_motion(&graph->world, motion, &seeking.best);
    return true;
}
