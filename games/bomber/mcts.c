// The player `mcts`: tree search over the actions that the danger map finds safe, so that it cannot
// die by its own bomb. What `careful` would do settles the choices that the search finds equal.
#include "forecast.h"
#include "playout.h"
#include "prospects.h"
#include "scene.h"

#include <string.h>

typedef struct mind {
    tw_random random;
    uint32_t wakes_at;
    bomber_hunch hunches[TW_MAX_SEATS];
} mind;

typedef struct mcts {
    const bomber_rules *rules;
    tw_allocator allocator;
    uint32_t simulations;
    mind memory;

    bomber_forecast forecast;
    void *careful;
    bomber_playout playout;
    tw_tree *tree;
    tw_cell searched_from;
} mcts;

static tw_status equip(mcts *self) {
    if (bomber_forecast_create(self->rules, &self->allocator, &self->forecast) != TW_OK ||
        bomber_careful_create(self->rules, 0, &self->allocator, &self->careful) != TW_OK ||
        bomber_model_create(self->rules, &self->allocator, &self->playout.model) != TW_OK) {
        return TW_NO_MEMORY;
    }
    tw_tree_game game = bomber_tree_game(&self->playout);
    return tw_tree_create(&game, self->simulations, &self->allocator, &self->tree);
}

tw_status bomber_mcts_create(const void *rules, uint32_t variant, const tw_allocator *allocator,
                             void **agent) {
    mcts *self = *agent = tw_allocate(allocator, 1, sizeof *self);
    if (!self) {
        return TW_NO_MEMORY;
    }
    *self = (mcts){rules, allocator ? *allocator : (tw_allocator){0}, .simulations = variant};
    tw_status status = equip(self);
    if (status != TW_OK) {
        bomber_mcts_destroy(self);
        *agent = NULL;
    }
    return status;
}

void bomber_mcts_destroy(void *agent) {
    mcts *self = agent;
    if (self) {
        tw_allocator allocator = self->allocator;
        tw_tree_destroy(self->tree);
        bomber_model_destroy(&self->playout.model, &allocator);
        bomber_careful_destroy(self->careful);
        bomber_forecast_destroy(&self->forecast, &allocator);
        tw_release(&allocator, self);
    }
}

void bomber_mcts_start(void *agent, tw_random random) {
    mcts *self = agent;
    memset(&self->memory, 0, sizeof self->memory);
    self->memory.random = random;
    tw_tree_clear(self->tree);
}

// In the tree, staying lasts for several ticks, all of which must be safe.
static uint32_t allowed_actions(mcts *self, const bomber_state *state) {
    bomber_update_forecast(self->rules, state, &self->forecast);
    uint32_t actions = bomber_safe_actions(self->rules, state, BOMBER_PLAYER, &self->forecast);
    tw_escape_query pausing = bomber_walker(self->rules, state, BOMBER_PLAYER);
    pausing.rest = bomber_pause(self->rules);
    bool may_pause = tw_find_escape(self->forecast.danger, &pausing, NULL) == TW_OK;
    return may_pause ? actions : actions & ~(1U << TW_BOMBER_STAY);
}

uint32_t bomber_mcts_act(void *agent, const void *observation) {
    mcts *self = agent;
    const bomber_state *state = observation;
    bomber_playout *playout = &self->playout;
    if (state->outcome != TW_PLAYING) {
        return TW_BOMBER_STAY;
    }
    bomber_model_follow(&playout->model, self->rules, state, self->memory.hunches);
    if (state->actors[BOMBER_PLAYER].rest > 0 || state->tick < self->memory.wakes_at) {
        return TW_BOMBER_STAY;
    }
    tw_tree_clear(self->tree);
    bomber_careful_start(self->careful, (tw_random){0});
    uint32_t action = playout->suggestion = bomber_careful_act(self->careful, state);
    playout->allowed = allowed_actions(self, state);
    if (playout->allowed == 0) {
        return action;
    }
    tw_tree_query query = {TW_SIZED(tw_tree_query), .budget = self->simulations,
                           .exploration = 0.3F, .state = playout->model.state,
                           .random = &self->memory.random};
    tw_tree_search(self->tree, &query, &action);
    self->searched_from = state->actors[BOMBER_PLAYER].cell;
    self->memory.wakes_at = action == TW_BOMBER_STAY ? state->tick + bomber_pause(self->rules) : 0;
    return action;
}

void bomber_mcts_explain(const void *agent, tw_scene *scene) {
    const mcts *self = agent;
    bomber_show_prospects(self->tree, self->searched_from, BOMBER_OVERLAY_PROSPECTS, true, scene);
}

size_t bomber_mcts_save(const void *agent, void *memory, size_t capacity) {
    if (capacity >= sizeof(mind)) {
        memcpy(memory, &((const mcts *)agent)->memory, sizeof(mind));
    }
    return sizeof(mind);
}

tw_status bomber_mcts_load(void *agent, const void *memory, size_t size) {
    mcts *self = agent;
    if (size != sizeof self->memory) {
        return TW_BAD_ARGUMENT;
    }
    memcpy(&self->memory, memory, size);
    tw_tree_clear(self->tree);
    return TW_OK;
}
