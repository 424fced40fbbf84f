// An agent that plays from outside a session, on observations that are checked first.
#include "agents.h"
#include "scene.h"

#include <tilewit/lines.h>

#include <string.h>

// An adviser is a pom_player under a public name. All kinds have the same functions.
static const tw_agent_kind *const functions = pom_agent_kinds;

tw_status tw_pommerman_adviser_create(const char *agent, uint64_t seed,
                                      const tw_allocator *allocator, tw_pommerman_adviser **adviser,
                                      tw_error *error) {
    if (!adviser) {
        return TW_BAD_ARGUMENT;
    }
    *adviser = NULL;
    agent = agent ? agent : tw_pommerman_game()->usual_agents[TW_SIDE_AGENT];
    const tw_agent_kind *kind = pom_agent_kinds;
    while (kind->name && !tw_text_is((tw_text){agent, strlen(agent)}, kind->name)) {
        kind++;
    }
    if (!kind->name) {
        tw_error_set(error, 0, 0, "pommerman has no agent '%.40s'", agent);
        return TW_BAD_ARGUMENT;
    }
    void *player;
    tw_status status = functions->create(NULL, kind->variant, allocator, &player);
    if (status == TW_OK) {
        functions->start(player, tw_random_seeded(seed, 0));
        *adviser = player;
    }
    return status;
}

void tw_pommerman_adviser_destroy(tw_pommerman_adviser *adviser) {
    functions->destroy(adviser);
}

tw_status tw_pommerman_advise(tw_pommerman_adviser *adviser,
                              const tw_pommerman_observation *observation,
                              tw_pommerman_advice *advice, tw_error *error) {
    tw_pommerman_observation seen;
    tw_status status = tw_read_sized(&seen, sizeof seen, observation);
    if (!adviser || !advice || !TW_HAS_FIELD(advice, tw_pommerman_advice, scene)) {
        status = TW_BAD_ARGUMENT;
    }
    if (status != TW_OK) {
        tw_error_set(error, 0, 0, "%s", tw_status_text(status));
        return status;
    }
    if (pom_check_observation(&seen, error) != TW_OK) {
        return TW_BAD_INPUT;
    }
    pom_player *player = (void *)adviser;
    advice->action = functions->act(player, &seen);
    pom_safety safety = pom_judge_actions(&player->mind.memory.state, seen.agent);
    advice->safe_actions = safety.safe;
    advice->cautious_actions = safety.cautious;
    if (!advice->scene) {
        return TW_OK;
    }
    pom_describe(NULL, &seen, advice->scene);
    functions->explain(player, advice->scene);
    return advice->scene->status;
}
