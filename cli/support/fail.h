// How the program gives up: one message on standard error, and an exit code. None of these return,
// so callers need no paths for errors and nothing is freed.
#ifndef CLI_FAIL_H
#define CLI_FAIL_H

#include <tilewit/error.h>

#define PRINTF_LIKE(place) __attribute__((format(printf, place, (place) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

_Noreturn void fail_input(const char *format, ...) PRINTF_LIKE(1); // exit 1
_Noreturn void fail_usage(const char *format, ...) PRINTF_LIKE(1); // exit 2

void warn(const char *format, ...) PRINTF_LIKE(1);

// Blanks the control codes in users' text, which must not steer the terminal.
void make_printable(char *text);

// Each fails as bad input unless all is well. `must_read` says "FILE:LINE:COLUMN: cause".
void must(tw_status status);
void must_read(tw_status status, const char *path, const tw_error *error);
void *must_exist(void *allocated);

// Zeroed, to be freed.
void *allocate(size_t count, size_t item_size);

// Names what must run before any message is printed, such as giving the terminal back; or NULL.
void before_failing(void (*tidy)(void));

// The path, or "standard input" for "-".
const char *name_of_input(const char *path);

#endif
