// Runs a show from start to end: in the terminal if there is one, or else as text.
#include "game_setup.h"
#include "support/console.h"
#include "support/fail.h"
#include "support/files.h"
#include "terminal/show.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool has_terminal(void) {
    const char *kind = getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && kind && *kind &&
           strcmp(kind, "dumb") != 0;
}

// A few moments stand for the game: the later, the farther apart.
static void run_as_text(show *running) {
    bool is_drawn = !has_flag(running->given, "json");
    uint64_t next_drawn = 0;
    for (bool is_over = false; !is_over;) {
        is_over = is_show_over(running);
        if (is_drawn && (is_over || running->step == next_drawn)) {
            printf("%sTurn %u%s\n", bold(), tw_session_progress(running->session).turns, plain());
            print_session(running->session, running->seat);
            putchar('\n');
            next_drawn = 2 * next_drawn + (running->tick_rate ? 2 * running->tick_rate : 8);
        }
        if (!is_over) {
            step_show(running);
        }
    }
}

void run_show(show *running) {
    const char *recording = flag_text(running->given, "record");
    if (recording && strcmp(recording, "-") == 0) {
        fail_usage("--record needs a file, since the game goes to standard output");
    }
    if (recording) {
        check_writable(recording);
    }
    begin_show(running);
    int interruption = 0;
    if (has_terminal() && (running->is_played || !has_flag(running->given, "json"))) {
        interruption = run_in_terminal(running);
    } else {
        run_as_text(running);
    }
    // A game that was left half-way does not replace a finished one.
    const uint32_t *outcomes = running->outcomes;
    if (outcomes[TW_WON] + outcomes[TW_LOST] + outcomes[TW_DRAWN] == 0) {
        save_recording(running);
    }
    tw_recorder_destroy(running->recorder);
    report_ending(running, tw_session_progress(running->session));
    if (interruption) {
        fflush(stdout);
        raise(interruption);
    }
}
