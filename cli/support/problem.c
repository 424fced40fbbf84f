#include "support/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void note(problem *trouble, tw_status status, const char *format, va_list values) {
    if (trouble->status == TW_OK) {
        trouble->status = status;
        vsnprintf(trouble->message, sizeof trouble->message, format, values);
    }
}

tw_status note_bad_input(problem *trouble, const char *format, ...) {
    va_list values;
    va_start(values, format);
    note(trouble, TW_BAD_INPUT, format, values);
    va_end(values);
    return trouble->status;
}

tw_status note_bad_usage(problem *trouble, const char *format, ...) {
    va_list values;
    va_start(values, format);
    note(trouble, TW_BAD_ARGUMENT, format, values);
    va_end(values);
    return trouble->status;
}

const char *name_of_input(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

tw_status note_error(problem *trouble, tw_status status, const char *path, const tw_error *error) {
    if (status == TW_OK) {
        return trouble->status;
    }
    const char *name = name_of_input(path);
    if (status == TW_NO_MEMORY || !*error->message) {
        return note_bad_input(trouble, "%s: %s", name, tw_status_text(status));
    }
    if (error->line && error->column) {
        return note_bad_input(trouble, "%s:%u:%u: %s", name, error->line, error->column,
                              error->message);
    }
    if (error->line) {
        return note_bad_input(trouble, "%s:%u: %s", name, error->line, error->message);
    }
    return note_bad_input(trouble, "%s: %s", name, error->message);
}
