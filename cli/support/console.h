// What standard output can show, and the progress bar on standard error.
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include <tilewit/base.h>

bool is_colour_refused(void); // by NO_COLOR
bool prints_colour(void);
bool prints_unicode(void);
int console_columns(void);

// Escape codes round a heading or a figure; empty without colour.
const char *bold(void);
const char *plain(void);

double seconds_now(void);

// "s" unless the count is 1.
const char *plural(uint64_t count);

// The bar shows only on a terminal, and only once the work has taken a while.
typedef struct progress_bar {
    const char *unit; // "games"
    uint64_t total;
    double started, drawn;
} progress_bar;

progress_bar start_progress(const char *unit, uint64_t total);
void show_progress(progress_bar *bar, uint64_t done);
void end_progress(const progress_bar *bar);

#endif
