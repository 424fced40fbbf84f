#include "loops.h"

// What all the games of a batch have in common.
typedef struct batch_facts {
    const tw_game *game;
    const void *data;
    size_t plane_bytes;
    uint32_t action_count;
    bool is_in_turns;
    tw_outcome victory;
} batch_facts;

static batch_facts facts_of(const tw_py_batch *batch) {
    const tw_rules *rules = tw_session_rules(batch->episodes->session);
    const tw_game *game = tw_rules_game(rules);
    const void *data = tw_rules_data(rules);
    return (batch_facts){.game = game,
                         .data = data,
                         .plane_bytes = tw_rules_plane_shape(rules).bytes,
                         .action_count = tw_rules_shape(rules).action_count,
                         .is_in_turns = game->ticks_per_second(data) == 0,
                         .victory =
                             game->side(data, batch->seat) == TW_SIDE_AGENT ? TW_WON : TW_LOST};
}

static bool is_playing(const tw_session *session) {
    return tw_session_progress(session).outcome == TW_PLAYING;
}

// Plays on to the learner's next turn, and writes what it then sees.
static tw_status show(const tw_py_batch *batch, const batch_facts *facts, size_t index) {
    tw_session *session = batch->episodes[index].session;
    while (facts->is_in_turns && is_playing(session) &&
           !tw_session_has_choice(session, batch->seat)) {
        tw_status status = tw_session_step(session);
        if (status != TW_OK) {
            return status;
        }
    }
    bool *legal = batch->legal + index * facts->action_count;
    const void *state = is_playing(session) ? tw_session_state(session) : NULL;
    for (uint32_t action = 0; action < facts->action_count; action++) {
        legal[action] = state && facts->game->is_legal(facts->data, state, batch->seat, action);
    }
    return tw_session_encode(session, batch->seat, batch->planes + index * facts->plane_bytes,
                             facts->plane_bytes);
}

static tw_status begin(const tw_py_batch *batch, const batch_facts *facts, size_t index,
                       uint64_t seed, uint64_t number) {
    tw_py_episode *episode = &batch->episodes[index];
    *episode = (tw_py_episode){.session = episode->session};
    batch->rewards[index] = 0;
    batch->terminated[index] = batch->truncated[index] = false;
    tw_status status = tw_session_start(episode->session, seed, number);
    return status == TW_OK ? show(batch, facts, index) : status;
}

static tw_status act(tw_session *session, uint32_t seat, uint32_t action, uint32_t action_count) {
    tw_status status = tw_session_set_action(session, seat, action);
    for (action = 0; status != TW_OK && action < action_count; action++) {
        status = tw_session_set_action(session, seat, action);
    }
    return tw_session_step(session);
}

static tw_status play(const tw_py_batch *batch, const batch_facts *facts, size_t index,
                      uint32_t action) {
    tw_py_episode *episode = &batch->episodes[index];
    // A game may be over before the learner's first turn.
    tw_status status = is_playing(episode->session)
                           ? act(episode->session, batch->seat, action, facts->action_count)
                           : TW_OK;
    status = status == TW_OK ? show(batch, facts, index) : status;
    tw_outcome outcome = tw_session_progress(episode->session).outcome;
    bool is_decided = outcome == TW_WON || outcome == TW_LOST;
    batch->rewards[index] = outcome == facts->victory ? 1 : -(int)is_decided;
    batch->terminated[index] = outcome != TW_PLAYING;
    batch->truncated[index] = ++episode->steps == batch->most_steps;
    episode->has_ended = batch->terminated[index] || batch->truncated[index];
    return status;
}

tw_status tw_py_batch_start(const tw_py_batch *batch, uint64_t seed) {
    batch_facts facts = facts_of(batch);
    tw_status status = TW_OK;
    for (size_t i = 0; i < batch->count && status == TW_OK; i++) {
        status = begin(batch, &facts, i, seed, i);
    }
    return status;
}

tw_status tw_py_batch_step(const tw_py_batch *batch, const int64_t *actions) {
    batch_facts facts = facts_of(batch);
    for (size_t i = 0; i < batch->count; i++) {
        if (actions[i] < 0 || actions[i] >= facts.action_count) {
            return TW_ILLEGAL_ACTION;
        }
    }
    tw_status status = TW_OK;
    for (size_t i = 0; i < batch->count && status == TW_OK; i++) {
        const tw_session *session = batch->episodes[i].session;
        status = batch->episodes[i].has_ended ? begin(batch, &facts, i, tw_session_seed(session),
                                                      tw_session_number(session) + batch->count)
                                              : play(batch, &facts, i, (uint32_t)actions[i]);
    }
    return status;
}
