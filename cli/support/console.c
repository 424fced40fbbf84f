#include "support/console.h"

#include <inttypes.h>
#include <langinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

bool is_colour_refused(void) {
    const char *refusal = getenv("NO_COLOR");
    return refusal && *refusal;
}

bool prints_colour(void) {
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !is_colour_refused() && terminal &&
           strcmp(terminal, "dumb") != 0;
}

bool prints_unicode(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

int console_columns(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 160;
}

const char *bold(void) {
    return prints_colour() ? "\033[1m" : "";
}

const char *plain(void) {
    return prints_colour() ? "\033[0m" : "";
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

progress_bar start_progress(const char *unit, uint64_t total) {
    return (progress_bar){
        .unit = unit, .total = isatty(STDERR_FILENO) ? total : 0, .started = seconds_now()};
}

void show_progress(progress_bar *bar, uint64_t done) {
    static const char filled[] = "########################";
    const int width = sizeof filled - 1;
    if (bar->total == 0 || done == 0) {
        return;
    }
    double now = seconds_now();
    if (now < bar->started + 0.4 || now < bar->drawn + 0.1) {
        return;
    }
    bar->drawn = now;
    double share = (double)done / (double)bar->total;
    fprintf(stderr, "\r[%-*.*s] %" PRIu64 " of %" PRIu64 " %s, %.0f s left   ", width,
            (int)(share * width), filled, done, bar->total, bar->unit,
            (now - bar->started) * (1 - share) / share);
}

void end_progress(const progress_bar *bar) {
    if (bar->drawn > 0) {
        fprintf(stderr, "\r%79s\r", "");
    }
}
