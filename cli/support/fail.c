#include "support/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void (*tidy_first)(void);

void before_failing(void (*tidy)(void)) {
    tidy_first = tidy;
}

void make_printable(char *text) {
    for (unsigned char *at = (unsigned char *)text; *at; at++) {
        if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0) {
            at[0] = at[1] = '?';
        } else if (*at < ' ' || *at == 0x7F) {
            *at = '?';
        }
    }
}

static void complain(const char *format, va_list values) {
    char message[2048];
    vsnprintf(message, sizeof message, format, values);
    make_printable(message);
    if (tidy_first) {
        tidy_first();
    }
    fflush(stdout);
    fprintf(stderr, "tilewit: %s\n", message);
}

void fail_input(const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain(format, values);
    va_end(values);
    _Exit(1);
}

void fail_usage(const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain(format, values);
    va_end(values);
    _Exit(2);
}

void warn(const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain(format, values);
    va_end(values);
}

void must(tw_status status) {
    if (status != TW_OK) {
        fail_input("%s", tw_status_text(status));
    }
}

void must_succeed(tw_status status, const problem *trouble) {
    if (status == TW_BAD_ARGUMENT) {
        fail_usage("%s", trouble->message);
    }
    if (status != TW_OK) {
        fail_input("%s", trouble->message);
    }
}

void must_read(tw_status status, const char *path, const tw_error *error) {
    problem trouble = {0};
    must_succeed(note_error(&trouble, status, path, error), &trouble);
}

void *must_exist(void *allocated) {
    if (!allocated) {
        fail_input("%s", tw_status_text(TW_NO_MEMORY));
    }
    return allocated;
}

void *allocate(size_t count, size_t item_size) {
    return must_exist(calloc(count ? count : 1, item_size));
}
