// Reads a replay's actions, playing them as it goes, and plays them back.
#include "replay_parts.h"

static uint32_t seats_of(const tw_replay *replay) {
    return tw_rules_shape(replay->rules).seat_count;
}

static uint32_t *run_at(const tw_replay *replay, size_t index) {
    return replay->runs + index * (1 + seats_of(replay));
}

static size_t count_words_left(tw_lines lines) {
    size_t count = 0;
    while (tw_lines_next(&lines)) {
        while (tw_lines_word(&lines).length > 0) {
            count++;
        }
    }
    return count;
}

static tw_status read_action(const tw_rules *rules, tw_lines *lines, uint32_t *action,
                             tw_error *error) {
    tw_text word = tw_lines_word(lines);
    for (uint32_t known = 0; known < tw_rules_shape(rules).action_count; known++) {
        char name[TW_ACTION_NAME_SIZE];
        tw_rules_game(rules)->name_action(tw_rules_data(rules), known, name);
        if (tw_text_is(word, name)) {
            *action = known;
            return TW_OK;
        }
    }
    return tw_lines_refuse(lines, word, "an action for each seat", error);
}

static tw_status read_run(tw_replay *replay, tw_lines *lines, tw_error *error) {
    int64_t before = (int64_t)tw_replay_length(replay);
    int64_t steps = 0;
    tw_status status =
        tw_lines_integer(lines, "'end' or a count of steps", 1, UINT32_MAX - before, &steps, error);
    if (status != TW_OK) {
        return status;
    }
    uint32_t *run = run_at(replay, replay->run_count++);
    run[0] = (uint32_t)(before + steps);
    for (uint32_t seat = 0; seat < seats_of(replay) && status == TW_OK; seat++) {
        status = read_action(replay->rules, lines, &run[1 + seat], error);
    }
    return status == TW_OK ? tw_lines_finish(lines, error) : status;
}

static tw_status play_actions(tw_session *session, const uint32_t *actions, uint32_t line,
                              tw_error *error) {
    const tw_rules *rules = tw_session_rules(session);
    tw_game_progress progress = tw_session_progress(session);
    if (progress.outcome != TW_PLAYING) {
        return tw_error_set(error, line, 1, "the actions go on, but the game was %s at turn %u",
                            tw_outcome_name(progress.outcome), progress.turns);
    }
    for (uint32_t seat = 0; seat < tw_rules_shape(rules).seat_count; seat++) {
        if (tw_session_set_action(session, seat, actions[seat]) != TW_OK) {
            char name[TW_ACTION_NAME_SIZE];
            tw_rules_game(rules)->name_action(tw_rules_data(rules), actions[seat], name);
            return tw_error_set(error, line, 1, "the rules forbid '%s' for seat %u after turn %u",
                                name, seat, progress.turns);
        }
    }
    return tw_session_step(session);
}

// Stops after the word "end".
static tw_status read_runs(tw_replay *replay, tw_lines *lines, tw_session *session,
                           tw_error *error) {
    tw_status status = twi_replay_next_line(lines, error);
    for (uint64_t step = 0; status == TW_OK;) {
        tw_lines ahead = *lines;
        if (tw_text_is(tw_lines_word(&ahead), "end")) {
            *lines = ahead;
            break;
        }
        status = read_run(replay, lines, error);
        for (; status == TW_OK && step < tw_replay_length(replay); step++) {
            const uint32_t *run = run_at(replay, replay->run_count - 1);
            status = play_actions(session, run + 1, lines->number, error);
        }
        if (status == TW_OK) {
            status = twi_replay_next_line(lines, error);
        }
    }
    return status;
}

static tw_status check_ending(tw_game_progress ending, tw_lines *lines, tw_error *error) {
    tw_text outcome = tw_lines_word(lines);
    uint64_t turns = 0;
    tw_status status = tw_lines_unsigned(lines, "the number of turns", &turns, error);
    const char *name = tw_outcome_name(ending.outcome);
    if (status == TW_OK && (!tw_text_is(outcome, name) || turns != ending.turns)) {
        return tw_error_set(error, lines->number, 1,
                            "this ending is not the one that the actions lead to: %s %u", name,
                            ending.turns);
    }
    return status == TW_OK ? tw_lines_finish(lines, error) : status;
}

static tw_status check_sum(const char *text, tw_lines *lines, tw_error *error) {
    uint64_t right = twi_replay_checksum((tw_text){text, (size_t)(lines->after.start - text)});
    uint64_t given = 0;
    tw_status status = twi_replay_next_line(lines, error);
    if (status == TW_OK) {
        status = tw_lines_keyword(lines, "checksum", error);
    }
    if (status == TW_OK) {
        status = tw_lines_unsigned(lines, "the checksum", &given, error);
    }
    if (status != TW_OK) {
        return status;
    }
    if (given != right) {
        return tw_error_set(error, lines->number, 1,
                            "the checksum does not fit: the replay was altered or damaged");
    }
    if (lines->unread.length > 0 || tw_lines_next(lines)) {
        return tw_lines_refuse(lines, tw_lines_word(lines), "the end of the replay", error);
    }
    return TW_OK;
}

static tw_status read_actions(tw_replay *replay, tw_lines *lines, tw_error *error) {
    // Every number kept comes from a word of the text.
    replay->runs = tw_allocate(&replay->allocator, count_words_left(*lines), sizeof *replay->runs);
    if (!replay->runs) {
        return TW_NO_MEMORY;
    }
    tw_seating nobody = {TW_SIZED(tw_seating), .agent = TW_PERSON, .against = TW_PERSON};
    tw_session *session = NULL;
    tw_status status =
        tw_session_create(replay->rules, &nobody, &replay->allocator, &session, error);
    if (status == TW_OK) {
        status = tw_replay_start(replay, session);
    }
    if (status == TW_OK) {
        status = read_runs(replay, lines, session, error);
        replay->ending = tw_session_progress(session);
    }
    tw_session_destroy(session);
    return status == TW_OK ? check_ending(replay->ending, lines, error) : status;
}

tw_status tw_replay_read(const char *text, size_t length, const tw_game *game,
                         const tw_allocator *allocator, tw_replay **replay, tw_error *error) {
    if (!replay) {
        return TW_BAD_ARGUMENT;
    }
    *replay = NULL;
    tw_replay *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    made->allocator = allocator ? *allocator : (tw_allocator){0};
    tw_lines lines;
    tw_status status = tw_lines_open(&lines, text, length, error);
    if (status == TW_OK) {
        status = twi_replay_read_head(made, &lines, game, error);
    }
    if (status == TW_OK) {
        status = read_actions(made, &lines, error);
    }
    if (status == TW_OK) {
        status = check_sum(text, &lines, error);
    }
    if (status != TW_OK) {
        tw_replay_destroy(made);
        return status;
    }
    *replay = made;
    return TW_OK;
}

void tw_replay_destroy(tw_replay *replay) {
    if (!replay) {
        return;
    }
    tw_allocator allocator = replay->allocator;
    tw_rules_destroy(replay->rules);
    tw_release(&allocator, replay->players[TW_SIDE_AGENT]);
    tw_release(&allocator, replay->players[TW_SIDE_AGAINST]);
    tw_release(&allocator, replay->runs);
    tw_release(&allocator, replay);
}

const tw_rules *tw_replay_rules(const tw_replay *replay) {
    return replay->rules;
}

uint64_t tw_replay_length(const tw_replay *replay) {
    return replay->run_count ? *run_at(replay, replay->run_count - 1) : 0;
}

tw_game_progress tw_replay_ending(const tw_replay *replay) {
    return replay->ending;
}

const char *tw_replay_players(const tw_replay *replay, tw_side side) {
    return replay->players[side != TW_SIDE_AGENT];
}

tw_status tw_replay_start(const tw_replay *replay, tw_session *session) {
    if (!replay || !session || tw_session_rules(session) != replay->rules) {
        return TW_BAD_ARGUMENT;
    }
    return tw_session_start(session, replay->seed, replay->number);
}

tw_status tw_replay_step(const tw_replay *replay, uint64_t step, tw_session *session) {
    if (!replay || !session || tw_session_rules(session) != replay->rules ||
        step >= tw_replay_length(replay)) {
        return TW_BAD_ARGUMENT;
    }
    size_t low = 0;
    for (size_t high = replay->run_count - 1; low < high;) {
        size_t middle = (low + high) / 2;
        if (*run_at(replay, middle) > step) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    tw_status status = play_actions(session, run_at(replay, low) + 1, 0, NULL);
    return status == TW_OK ? TW_OK : TW_ILLEGAL_ACTION;
}
