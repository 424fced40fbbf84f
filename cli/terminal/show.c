#include "terminal/show.h"

#include "game_setup.h"
#include "support/console.h"
#include "support/fail.h"
#include "support/files.h"

#include <inttypes.h>
#include <string.h>

tw_side side_of(const tw_rules *rules, uint32_t seat) {
    return tw_rules_game(rules)->side(tw_rules_data(rules), seat);
}

uint32_t first_seat(const tw_rules *rules, tw_side side) {
    for (uint32_t seat = 0; seat < tw_rules_shape(rules).seat_count; seat++) {
        if (side_of(rules, seat) == side) {
            return seat;
        }
    }
    return 0;
}

static void append(char *text, size_t size, const char *before, const char *word) {
    size_t used = strlen(text);
    snprintf(text + used, size - used, "%s%s", before, word);
}

// Seats in a row with one kind of player are named once.
static void append_side(const show *running, tw_side side, const char *before, char *title,
                        size_t size) {
    if (running->replay) {
        const char *names = tw_replay_players(running->replay, side);
        append(title, size, *names ? before : "", names);
        return;
    }
    const char *last = "";
    for (uint32_t seat = 0; tw_session_player(running->session, seat); seat++) {
        const char *name = tw_session_player(running->session, seat);
        if (side_of(tw_session_rules(running->session), seat) == side && strcmp(name, last) != 0) {
            append(title, size, *last ? "," : before, strcmp(name, TW_PERSON) ? name : "you");
            last = name;
        }
    }
}

void write_title(const show *running, char *title, size_t size) {
    if (running->title) {
        snprintf(title, size, "%s", running->title);
        return;
    }
    snprintf(title, size, "%s:", running->game->name);
    append_side(running, TW_SIDE_AGENT, " ", title, size);
    append_side(running, TW_SIDE_AGAINST, " against ", title, size);
}

void begin_show(show *running) {
    const tw_rules *rules = tw_session_rules(running->session);
    running->game = tw_rules_game(rules);
    running->tick_rate = running->game->ticks_per_second(tw_rules_data(rules));
    running->step = 0;
    must(running->replay ? tw_replay_start(running->replay, running->session)
                         : tw_session_start(running->session, running->seed, running->number));
    if (has_flag(running->given, "record")) {
        tw_recorder_destroy(running->recorder);
        must(tw_recorder_create(running->session, NULL, &running->recorder));
    }
}

bool is_show_over(const show *running) {
    return tw_session_progress(running->session).outcome != TW_PLAYING ||
           (running->replay && running->step == tw_replay_length(running->replay));
}

void save_recording(const show *running) {
    if (running->recorder) {
        tw_text text;
        must(tw_recorder_text(running->recorder, &text));
        write_file(flag_text(running->given, "record"), text.start, text.length);
    }
}

void step_show(show *running) {
    must(running->replay ? tw_replay_step(running->replay, running->step, running->session)
                         : tw_session_step(running->session));
    running->step++;
    if (running->recorder) {
        must(tw_recorder_add(running->recorder));
    }
    if (is_show_over(running) && !running->replay) {
        running->outcomes[tw_session_progress(running->session).outcome]++;
        save_recording(running);
        if (running->is_played && hooks_of(running->game)->after_play) {
            hooks_of(running->game)->after_play(running->given, running->session);
        }
    }
}

void report_ending(const show *running, tw_game_progress ending) {
    uint64_t seed = tw_session_seed(running->session);
    uint64_t number = tw_session_number(running->session);
    if (has_flag(running->given, "json")) {
        cJSON *answer = cJSON_CreateObject();
        json_add(answer, "game", cJSON_CreateString(running->game->name));
        json_add(answer, "seed", json_whole(seed));
        json_add(answer, "number", json_whole(number));
        json_add(answer, "outcome", cJSON_CreateString(tw_outcome_name(ending.outcome)));
        json_add(answer, "turns", json_whole(ending.turns));
        print_json(answer);
        return;
    }
    char title[200];
    write_title(running, title, sizeof title);
    printf("%s, game %" PRIu64 " of seed %" PRIu64 ": %s%s%s after %u turn%s\n", title, number,
           seed, bold(), ending.outcome ? tw_outcome_name(ending.outcome) : "unfinished", plain(),
           ending.turns, plural(ending.turns));
}
