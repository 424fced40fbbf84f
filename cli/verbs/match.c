// Threads take the games one at a time. Totals are whole numbers, so their order does not matter.
#include "game_setup.h"
#include "support/console.h"
#include "support/fail.h"
#include "verbs/match_report.h"
#include "verbs/verbs.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_JOBS = 1024
};

static const flag flags[] = {
    {"games", "how many to play (100)", FLAG_NUMBER, .least = 1, .most = 1000000000},
    {"first", "the number of the first game (0)", FLAG_NUMBER, .value = "K",
     .most = TW_MAX_GAME_NUMBER},
    {"jobs", "threads (one a processor)", FLAG_NUMBER, .value = "J", .least = 1, .most = MOST_JOBS},
    {0},
};

typedef struct match {
    const game_hooks *hooks;
    void *context;
    uint64_t seed, end;
    pthread_mutex_t lock; // over the rest
    uint64_t next;
    tw_status fault;
    uint64_t faulty_game;
    progress_bar bar;
    match_results results;
} match;

typedef struct worker {
    match *shared;
    tw_session *session;
    pthread_t thread;
    bool has_thread;
} worker;

static tw_status play_game(const match *shared, tw_session *session, uint64_t number) {
    tw_status status = tw_session_start(session, shared->seed, number);
    if (status == TW_OK && shared->hooks->prepare_game) {
        status = shared->hooks->prepare_game(shared->context, session);
    }
    while (status == TW_OK && tw_session_progress(session).outcome == TW_PLAYING) {
        status = tw_session_step(session);
    }
    return status;
}

static void *work(void *own) {
    const worker *self = own;
    match *shared = self->shared;
    pthread_mutex_lock(&shared->lock);
    while (shared->next < shared->end && shared->fault == TW_OK) {
        uint64_t number = shared->next++;
        pthread_mutex_unlock(&shared->lock);
        tw_status status = play_game(shared, self->session, number);
        tw_game_progress ending = tw_session_progress(self->session);
        pthread_mutex_lock(&shared->lock);
        if (status != TW_OK) {
            shared->fault = status;
            shared->faulty_game = number;
        }
        match_results *results = &shared->results;
        tw_match_add(&results->totals, ending);
        results->games_by_turns[ending.turns < LONGEST_COUNTED ? ending.turns : LONGEST_COUNTED]++;
        show_progress(&shared->bar, results->totals.games);
    }
    pthread_mutex_unlock(&shared->lock);
    return NULL;
}

// The first worker is this thread, and takes on the share of any that cannot be started.
static void play_games(match *shared, const opened_game *opened, size_t jobs) {
    worker *workers = allocate(jobs, sizeof *workers);
    for (size_t i = 0; i < jobs; i++) {
        workers[i] = (worker){.shared = shared, .session = open_session(opened)};
    }
    pthread_mutex_init(&shared->lock, NULL);
    for (size_t i = 1; i < jobs; i++) {
        workers[i].has_thread = pthread_create(&workers[i].thread, NULL, work, &workers[i]) == 0;
    }
    work(&workers[0]);
    for (size_t i = 0; i < jobs; i++) {
        if (workers[i].has_thread) {
            pthread_join(workers[i].thread, NULL);
        }
        tw_session_destroy(workers[i].session);
    }
    pthread_mutex_destroy(&shared->lock);
    free(workers);
    end_progress(&shared->bar);
    if (shared->fault != TW_OK) {
        fail_input("game %" PRIu64 ": %s", shared->faulty_game, tw_status_text(shared->fault));
    }
}

static void run_match(const arguments *given, const tw_game *game) {
    int64_t games = flag_number(given, "games", 100);
    int64_t first = flag_number(given, "first", 0);
    if (first + games - 1 > TW_MAX_GAME_NUMBER) {
        fail_usage("games are numbered up to %" PRId64, (int64_t)TW_MAX_GAME_NUMBER);
    }
    int64_t processors = sysconf(_SC_NPROCESSORS_ONLN);
    int64_t jobs = flag_number(given, "jobs", processors > 1 ? processors : 1);
    opened_game opened = open_game(given, game, USE_MATCH);
    match *shared = allocate(1, sizeof *shared);
    shared->hooks = hooks_of(game);
    if (shared->hooks->begin_match) {
        shared->context = shared->hooks->begin_match(given, opened.rules);
    }
    shared->seed = flag_seed(given, "seed", 0);
    shared->next = (uint64_t)first;
    shared->end = (uint64_t)(first + games);
    shared->bar = start_progress("games", (uint64_t)games);
    play_games(shared, &opened, (size_t)(jobs < games ? jobs : games));

    cJSON *answer = has_flag(given, "json") ? match_as_json(game, &shared->results) : NULL;
    if (!answer) {
        print_match(game, &shared->results);
    }
    if (shared->hooks->end_match) {
        shared->hooks->end_match(shared->context, &shared->results.totals, answer);
    }
    if (answer) {
        print_json(answer);
    }
    free(shared);
    tw_rules_destroy(opened.rules);
}

const game_command match_command = {flags, run_match};
