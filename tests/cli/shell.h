// Runs the program as a user would: from a shell, with `tilewit` on the PATH, in an empty folder.
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include "support/check.h"

#include <cJSON.h>

// As a group's set-up and tear-down.
int enter_folder(void **state);
int leave_folder(void **state);

// Its texts last until the next command.
typedef struct outcome {
    int code;
    const char *out, *err;
} outcome;

outcome shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

void put_file(const char *name, const char *text);
void assert_contains(const char *text, const char *part);

// The command exits 0, prints exactly this, and has no complaint.
void expect_output(const char *command, const char *expected);

// It exits with this code, prints nothing, and complains of this.
void expect_failure(const char *command, int code, const char *complaint);

// Parses the next line of a text, which must be one JSON value, and moves past it.
cJSON *take_json_line(const char **text);

#endif
