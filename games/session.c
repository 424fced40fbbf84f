#include "session_parts.h"

#include <string.h>

// A game's first stream is its own, and the next are its seats'. Replays depend on this number.
enum {
    STREAMS_PER_GAME = 128
};

static tw_status furnish(tw_session *session, const tw_seating *seating, tw_error *error) {
    tw_status status = twi_deal_seats(session, seating, error);
    for (uint32_t i = 0; i < session->shape.seat_count && status == TW_OK; i++) {
        const tw_agent_kind *kind = session->seats[i].kind;
        if (kind) {
            void *agent = NULL;
            status = kind->create(session->data, kind->variant, &session->allocator, &agent);
            session->seats[i].agent = status == TW_OK ? agent : NULL;
        }
    }
    if (status != TW_OK) {
        return status;
    }
    session->state = tw_allocate(&session->allocator, 1, session->shape.state_size);
    session->observation = tw_allocate(&session->allocator, 1, session->shape.observation_size);
    return session->state && session->observation ? tw_session_start(session, 0, 0) : TW_NO_MEMORY;
}

tw_status tw_session_create(const tw_rules *rules, const tw_seating *seating,
                            const tw_allocator *allocator, tw_session **session, tw_error *error) {
    tw_seating wanted = {0};
    tw_status status = rules && session ? TW_OK : TW_BAD_ARGUMENT;
    if (status == TW_OK && seating) {
        status = tw_read_sized(&wanted, sizeof wanted, seating);
    }
    if (session) {
        *session = NULL;
    }
    if (status != TW_OK) {
        tw_error_set(error, 0, 0, "%s", tw_status_text(status));
        return status;
    }
    tw_session *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    made->allocator = allocator ? *allocator : (tw_allocator){0};
    made->rules = rules;
    made->game = tw_rules_game(rules);
    made->data = tw_rules_data(rules);
    made->shape = tw_rules_shape(rules);
    status = furnish(made, &wanted, error);
    if (status != TW_OK) {
        tw_session_destroy(made);
        return status;
    }
    *session = made;
    return TW_OK;
}

void tw_session_destroy(tw_session *session) {
    if (!session) {
        return;
    }
    for (uint32_t i = 0; i < session->shape.seat_count; i++) {
        if (session->seats[i].agent) {
            session->seats[i].kind->destroy(session->seats[i].agent);
        }
    }
    tw_allocator allocator = session->allocator;
    tw_release(&allocator, session->state);
    tw_release(&allocator, session->observation);
    tw_release(&allocator, session);
}

tw_status tw_session_start(tw_session *session, uint64_t seed, uint64_t number) {
    if (!session || number > TW_MAX_GAME_NUMBER) {
        return TW_BAD_ARGUMENT;
    }
    session->now = (twi_moment){.seed = seed, .number = number};
    uint64_t stream = number * STREAMS_PER_GAME;
    session->game->start(session->data, tw_random_seeded(seed, stream), session->state);
    if (session->game->rotate_seats) {
        session->game->rotate_seats(session->data, number, session->state);
    }
    for (uint32_t i = 0; i < session->shape.seat_count; i++) {
        const twi_seat *seat = &session->seats[i];
        if (seat->kind) {
            seat->kind->start(seat->agent, tw_random_seeded(seed, stream + 1 + i));
        }
    }
    return TW_OK;
}

static bool is_over(const tw_session *session) {
    return tw_session_progress(session).outcome != TW_PLAYING;
}

void tw_session_think(tw_session *session) {
    if (session->now.has_thought || is_over(session)) {
        return;
    }
    for (uint32_t i = 0; i < session->shape.seat_count; i++) {
        const twi_seat *seat = &session->seats[i];
        if (seat->kind) {
            session->game->observe(session->data, session->state, i, session->observation);
            session->now.advice[i] = seat->kind->act(seat->agent, session->observation);
        }
    }
    session->now.has_thought = true;
}

uint32_t tw_session_advice(const tw_session *session, uint32_t seat) {
    return seat < session->shape.seat_count ? session->now.advice[seat] : 0;
}

static bool rules_allow(const tw_session *session, uint32_t seat, uint32_t action) {
    return action < session->shape.action_count &&
           session->game->is_legal(session->data, session->state, seat, action);
}

bool tw_session_is_legal(const tw_session *session, uint32_t seat, uint32_t action) {
    return seat < session->shape.seat_count && !is_over(session) &&
           rules_allow(session, seat, action);
}

tw_status tw_session_set_action(tw_session *session, uint32_t seat, uint32_t action) {
    if (!session || seat >= session->shape.seat_count) {
        return TW_BAD_ARGUMENT;
    }
    if (!tw_session_is_legal(session, seat, action)) {
        return TW_ILLEGAL_ACTION;
    }
    session->now.next[seat] = action;
    session->now.decided_seats |= UINT64_C(1) << seat;
    return TW_OK;
}

tw_status tw_session_step(tw_session *session) {
    if (!session) {
        return TW_BAD_ARGUMENT;
    }
    if (is_over(session)) {
        return TW_ILLEGAL_ACTION;
    }
    tw_session_think(session);
    twi_moment *now = &session->now;
    for (uint32_t i = 0; i < session->shape.seat_count; i++) {
        if (!(now->decided_seats >> i & 1)) {
            now->next[i] = session->seats[i].is_person ? 0 : now->advice[i];
        }
        if (!rules_allow(session, i, now->next[i])) {
            return TW_ILLEGAL_ACTION;
        }
    }
    session->game->step(session->data, session->state, now->next);
    memcpy(now->last, now->next, session->shape.seat_count * sizeof *now->last);
    now->decided_seats = 0;
    now->has_thought = false;
    return TW_OK;
}

uint32_t tw_session_last_action(const tw_session *session, uint32_t seat) {
    return seat < session->shape.seat_count ? session->now.last[seat] : 0;
}

tw_game_progress tw_session_progress(const tw_session *session) {
    return session->game->progress(session->data, session->state);
}

tw_status tw_session_describe(tw_session *session, uint32_t seat, uint32_t sides, tw_scene *scene) {
    if (!session || !scene || seat >= session->shape.seat_count) {
        return TW_BAD_ARGUMENT;
    }
    session->game->observe(session->data, session->state, seat, session->observation);
    session->game->describe(session->data, session->observation, scene);
    for (uint32_t i = 0; i < session->shape.seat_count; i++) {
        const tw_agent_kind *kind = session->seats[i].kind;
        if (kind && kind->explain && (sides >> session->game->side(session->data, i) & 1)) {
            kind->explain(session->seats[i].agent, scene);
        }
    }
    return scene->status;
}

const tw_rules *tw_session_rules(const tw_session *session) {
    return session->rules;
}

const void *tw_session_state(const tw_session *session) {
    return session->state;
}

uint64_t tw_session_seed(const tw_session *session) {
    return session->now.seed;
}

uint64_t tw_session_number(const tw_session *session) {
    return session->now.number;
}

const char *tw_session_player(const tw_session *session, uint32_t seat) {
    if (seat >= session->shape.seat_count) {
        return NULL;
    }
    return session->seats[seat].is_person ? TW_PERSON : session->seats[seat].kind->name;
}
