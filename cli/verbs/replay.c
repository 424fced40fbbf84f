#include "game_setup.h"
#include "support/fail.h"
#include "support/files.h"
#include "terminal/show.h"
#include "verbs/verbs.h"

#include <stdlib.h>

static const flag flags[] = {
    {"check", "only verify it", .kind = FLAG_SWITCH},
    ASCII_FLAG,
    {0},
};

static void run_replay(const arguments *given) {
    size_t length = 0;
    char *text = read_file(operand_of(given), &length);
    tw_replay *replay = NULL;
    tw_error error = {0};
    must_read(tw_replay_read(text, length, NULL, NULL, &replay, &error), operand_of(given), &error);
    free(text);
    // No agent sits in: what one thinks today may not be why the moves were made.
    tw_seating nobody = {TW_SIZED(tw_seating), .agent = TW_PERSON, .against = TW_PERSON};
    show running = {.given = given, .replay = replay};
    must(tw_session_create(tw_replay_rules(replay), &nobody, NULL, &running.session, NULL));
    if (has_flag(given, "check")) {
        begin_show(&running);
        report_ending(&running, tw_replay_ending(replay));
    } else {
        run_show(&running);
    }
    tw_session_destroy(running.session);
    tw_replay_destroy(replay);
}

const command replay_command = {"FILE", "play a recorded game back", flags, run_replay};
