// Teaches the learner by playing games, and stores what it has learned.
#include "lessons.h"

#include <string.h>

static const char purpose[] = "platformer";

static tw_status train_on_game(platformer_rules *rules, tw_session *session, uint64_t seed,
                               uint64_t number) {
    platformer_training training = {0};
    tw_match_totals totals = {0};
    rules->training = &training;
    tw_status status = tw_match_play(session, seed, number, 1, &totals);
    rules->training = NULL;
    platformer_end_lessons(rules, &training, tw_session_state(session));
    return status;
}

static bool is_platformer(const tw_rules *rules) {
    return rules && tw_rules_game(rules)->create == platformer_create;
}

enum {
    MOST_PLAYERS = 8
};

static tw_status seat_players(const tw_rules *rules, const char *players, tw_session **sessions,
                              uint32_t *count, tw_error *error) {
    const platformer_rules *own = tw_rules_data(rules);
    for (const char *rest = players;; rest++) {
        char name[40] = "";
        size_t length = strcspn(rest, ",");
        memcpy(name, rest, length < sizeof name ? length : sizeof name - 1);
        if (*count == MOST_PLAYERS) {
            tw_error_set(error, 0, 0, "at most %d players can take turns", MOST_PLAYERS);
            return TW_BAD_ARGUMENT;
        }
        tw_seating seating = {TW_SIZED(tw_seating), .agent = name, .against = "learner"};
        tw_status status =
            tw_session_create(rules, &seating, &own->allocator, &sessions[(*count)++], error);
        rest += length;
        if (status != TW_OK || !*rest) {
            return status;
        }
    }
}

tw_status tw_platformer_train(tw_rules *rules, const char *players, uint64_t seed, uint64_t first,
                              uint64_t count, tw_error *error) {
    if (!is_platformer(rules)) {
        return TW_BAD_ARGUMENT;
    }
    tw_session *sessions[MOST_PLAYERS] = {0};
    uint32_t session_count = 0;
    tw_status status = seat_players(rules, players ? players : "rusher,sniper,hopper", sessions,
                                    &session_count, error);
    for (uint64_t game = first; status == TW_OK && game - first < count; game++) {
        status = train_on_game((platformer_rules *)tw_rules_data(rules),
                               sessions[game % session_count], seed, game);
    }
    for (uint32_t i = 0; i < session_count; i++) {
        tw_session_destroy(sessions[i]);
    }
    return status;
}

size_t tw_platformer_write_model(const tw_rules *rules, char *text, size_t capacity) {
    const platformer_rules *own = tw_rules_data(rules);
    return is_platformer(rules) ? tw_q_write(own->tactics, purpose, text, capacity) : 0;
}

tw_status platformer_load_model(void *made, const char *text, size_t length, tw_error *error) {
    return tw_q_read(((platformer_rules *)made)->tactics, purpose, text, length, error);
}
