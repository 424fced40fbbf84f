// `play` and `watch`.
#include "game_setup.h"
#include "support/fail.h"
#include "terminal/show.h"
#include "verbs/verbs.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    LIST_SIZE = TW_MAX_SEATS * 40
};

static const flag flags[] = {
    {"record", "keep the game, for 'tilewit replay'", FLAG_TEXT, .value = "FILE"},
    {"first", "start with this game of the seed (0)", FLAG_NUMBER, .value = "K",
     .most = TW_MAX_GAME_NUMBER},
    ASCII_FLAG,
    {0},
};

// The person takes the side's first seat, and its agents the others.
static void seat_person(opened_game *opened, tw_side side, char list[LIST_SIZE]) {
    const char **names = side == TW_SIDE_AGENT ? &opened->seating.agent : &opened->seating.against;
    const char *mates = *names ? *names : tw_rules_game(opened->rules)->usual_agents[side];
    if (side_of(opened->rules, first_seat(opened->rules, side)) != side) {
        fail_usage("that side has no seat in this game");
    }
    size_t used = (size_t)snprintf(list, LIST_SIZE, TW_PERSON);
    for (int i = 1; mates && i < TW_MAX_SEATS && used + strlen(mates) + 2 <= LIST_SIZE; i++) {
        used += (size_t)snprintf(list + used, LIST_SIZE - used, ",%s", mates);
    }
    *names = list;
    opened->seating.is_advised = 1;
}

static void run_game(const arguments *given, const tw_game *game, game_use use) {
    opened_game opened = open_game(given, game, use);
    bool is_second = use == USE_WATCH && hooks_of(game)->is_watched_by_second_side;
    tw_side side = (tw_side)flag_choice(given, "side", is_second ? TW_SIDE_AGAINST : TW_SIDE_AGENT);
    char list[LIST_SIZE];
    if (use == USE_PLAY) {
        seat_person(&opened, side, list);
        if (hooks_of(game)->before_play) {
            hooks_of(game)->before_play(given, opened.rules);
        }
    }
    // A person wants a new game each time, and a script the same.
    bool is_live = has_terminal() && !has_flag(given, "json");
    show running = {.given = given,
                    .session = open_session(&opened),
                    .seed = flag_seed(given, "seed", is_live ? (uint64_t)time(NULL) % 100000 : 0),
                    .number = (uint64_t)flag_number(given, "first", 0),
                    .seat = first_seat(opened.rules, side),
                    .is_played = use == USE_PLAY};
    if (use == USE_PLAY && !has_terminal()) {
        fail_usage("play needs a terminal; 'tilewit watch %s' runs without one", game->name);
    }
    run_show(&running);
    tw_session_destroy(running.session);
    tw_rules_destroy(opened.rules);
}

static void run_play(const arguments *given, const tw_game *game) {
    run_game(given, game, USE_PLAY);
}

static void run_watch(const arguments *given, const tw_game *game) {
    run_game(given, game, USE_WATCH);
}

const game_command play_command = {flags, run_play};
const game_command watch_command = {flags, run_watch};
