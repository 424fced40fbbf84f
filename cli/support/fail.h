// How a verb gives up: one message on standard error, and an exit code. Nothing is freed. Readers
// return a status instead (see problem.h), and end the program only if memory runs out.
#ifndef CLI_FAIL_H
#define CLI_FAIL_H

#include "support/problem.h"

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

// Fails with a reader's message, as bad input or bad usage, unless its status is TW_OK.
void must_succeed(tw_status status, const problem *trouble);

// Zeroed, to be freed.
void *allocate(size_t count, size_t item_size);

// Names what must run before any message is printed, such as giving the terminal back; or NULL.
void before_failing(void (*tidy)(void));

#endif
