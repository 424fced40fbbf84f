// Advice on a position: a seeker is shown the turns so far, and asked for the next.
#include "scene.h"
#include "seeker.h"

#include <string.h>

static tw_status check_seek_cell(const seek_rules *rules, tw_cell cell, const char *whose,
                                 tw_error *error) {
    if (tw_grid_cost(rules->grid, cell) > 0) {
        return TW_OK;
    }
    return tw_error_set(error, 0, 0, "%s cell %d,%d is %s", whose, cell.x, cell.y,
                        seek_is_inside(rules, cell) ? "a wall" : "outside the map");
}

static tw_status check_seek_position(const seek_rules *rules, const tw_seek_position *position,
                                     tw_error *error) {
    if (rules->hider_count != 1 || rules->obstacle_count || rules->earshot) {
        tw_error_set(error, 0, 0, "advice is for one hider, with no obstacles or footsteps");
        return TW_UNSUPPORTED;
    }
    if (position->turn_count >= rules->turn_limit) {
        return tw_error_set(error, 0, 0, "all %u turns have been played", rules->turn_limit);
    }
    tw_status status = position->last_seen
                           ? check_seek_cell(rules, *position->last_seen, "the hider's", error)
                           : TW_OK;
    size_t team = rules->seeker_count;
    for (size_t index = 0; status == TW_OK && index < (position->turn_count + 1) * team; index++) {
        tw_cell cell = position->walks[index];
        tw_cell before = position->walks[index < team ? index : index - team];
        status = check_seek_cell(rules, cell, "a seeker's", error);
        if (status == TW_OK && seek_action_towards(rules, before, cell) == TW_NO_ACTION) {
            return tw_error_set(error, 0, 0, "in turn %zu, %d,%d is not one step from %d,%d",
                                index / team, cell.x, cell.y, before.x, before.y);
        }
    }
    return status;
}

static void write_seek_advice(const seek_seeker *seeker, tw_seek_advice *advice) {
    const seek_rules *rules = seeker->rules;
    const seek_memory *memory = &seeker->memory;
    uint32_t room = advice->plan ? advice->capacity / rules->seeker_count : 0;
    advice->turns = memory->turns < room ? memory->turns : room;
    for (uint32_t index = 0; index < advice->turns * rules->seeker_count; index++) {
        advice->plan[index] = memory->plan[index];
    }
    advice->recoveries = memory->recoveries;
    advice->is_sure = memory->is_sure;
    advice->likeliest = tw_belief_likeliest(seeker->beliefs[0]);
    advice->entropy = tw_belief_entropy(seeker->beliefs[0]);
    for (uint32_t action = 0; action < rules->action_count; action++) {
        tw_cell cell = seek_moved(rules, memory->last.seekers[0], action);
        double gain = tw_grid_cost(rules->grid, cell) ? seek_prospect_from(seeker, cell).gain : -1;
        if (action <= TW_SEEK_RIGHT) {
            advice->gains[action] = gain;
        }
        if (advice->all_gains) {
            advice->all_gains[action] = gain;
        }
    }
    for (int32_t index = 0; advice->chances && index < rules->width * rules->height; index++) {
        tw_cell cell = {index % rules->width, index / rules->width};
        advice->chances[index] = tw_belief_chance(seeker->beliefs[0], cell);
    }
    if (advice->scene) {
        seek_describe(rules, &memory->last, advice->scene);
        seek_seeker_explain(seeker, advice->scene);
    }
}

tw_status tw_seek_advise(const tw_rules *rules, const tw_seek_position *position,
                         tw_seek_advice *advice, tw_error *error) {
    const seek_rules *own = seek_rules_of(rules);
    tw_seek_position asked;
    tw_seek_advice given;
    if (!own || tw_read_sized(&asked, sizeof asked, position) != TW_OK || !asked.walks ||
        tw_read_sized(&given, sizeof given, advice) != TW_OK) {
        return TW_BAD_ARGUMENT;
    }
    void *agent = NULL;
    tw_status status = check_seek_position(own, &asked, error);
    if (status == TW_OK) {
        status = seek_seeker_create(own, SEEK_LEARNER, &own->allocator, &agent);
    }
    if (status != TW_OK) {
        return status;
    }
    seek_seeker *seeker = agent;
    seek_state seen = {.hiders = {SEEK_NOWHERE}};
    for (; seen.turn <= asked.turn_count; seen.turn++) {
        memcpy(seen.seekers, asked.walks + (size_t)seen.turn * own->seeker_count,
               own->seeker_count * sizeof *seen.seekers);
        if (seen.turn == 0 && asked.last_seen) {
            tw_belief_place(seeker->beliefs[0], *asked.last_seen); // in place of the first look
            seeker->memory.last = seen;
            seeker->memory.has_begun = 1;
        } else {
            seek_update_beliefs(seeker, &seen);
        }
    }
    given.action = seek_follow_plan(seeker);
    write_seek_advice(seeker, &given);
    seek_seeker_destroy(seeker);
    tw_write_sized(advice, &given, sizeof given);
    return given.scene ? given.scene->status : TW_OK;
}
