#include "cli/tmux.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

// A server that was told to end may hold its socket a moment longer, so each has its own.
static int server;

const char *tmux(const char *command) {
    outcome got = shell("tmux -u -f /dev/null -S socket%d %s", server, command);
    assert_string_equal(got.err, "");
    return got.out;
}

void open_terminal(int columns, int rows, const char *command) {
    char text[1024];
    snprintf(text, sizeof text,
             "export TERM=screen-256color; trap : INT; modes=$(stty -g)\n%s\necho exit $?\n"
             "[ \"$modes\" = \"$(stty -g)\" ] && echo restored\nsleep 60\n",
             command);
    put_file("terminal.sh", text);
    server++;
    snprintf(text, sizeof text, "new-session -d -x %d -y %d sh terminal.sh", columns, rows);
    tmux(text);
}

int close_terminal(void **state) {
    (void)state;
    tmux("kill-server");
    return 0;
}

void type_keys(const char *keys) {
    char command[256];
    snprintf(command, sizeof command, "send-keys %s", keys);
    tmux(command);
}

static const char *await(const char *text, bool is_wanted) {
    for (time_t deadline = time(NULL) + 30;;) {
        const char *screen = tmux("capture-pane -p");
        if ((strstr(screen, text) != NULL) == is_wanted) {
            return screen;
        }
        if (time(NULL) > deadline) {
            fail_msg("\"%s\" is %s on the screen:\n%s", text, is_wanted ? "not" : "still", screen);
        }
        nanosleep(&(struct timespec){.tv_nsec = 30000000}, NULL);
    }
}

const char *await_text(const char *text) {
    return await(text, true);
}

const char *await_gone(const char *text) {
    return await(text, false);
}
