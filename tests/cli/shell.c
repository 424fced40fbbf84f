#include "cli/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/tilewit-test-XXXXXX";
static char *out;
static char *err;

int enter_folder(void **state) {
    (void)state;
    char text[8192];
    snprintf(text, sizeof text, "%s:%s", PROGRAM_DIR, getenv("PATH"));
    setenv("PATH", text, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    // A sanitizer's report must not pass for bad input, which exits 1.
    setenv("ASAN_OPTIONS", "exitcode=99", 1);
    setenv("UBSAN_OPTIONS", "exitcode=99", 1);
    unsetenv("NO_COLOR");
    return mkdtemp(folder) ? chdir(folder) : -1;
}

int leave_folder(void **state) {
    (void)state;
    char command[64];
    snprintf(command, sizeof command, "rm -r %s", folder);
    free(out);
    free(err);
    return system(command);
}

outcome shell(const char *format, ...) {
    char command[4096];
    char whole[sizeof command + 64];
    va_list values;
    va_start(values, format);
    vsnprintf(command, sizeof command, format, values);
    va_end(values);
    snprintf(whole, sizeof whole, "(%s\n) </dev/null >.out 2>.err", command);
    int status = system(whole);
    free(out);
    free(err);
    out = read_whole_file(".out", NULL);
    err = read_whole_file(".err", NULL);
    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, out, err};
}

void put_file(const char *name, const char *text) {
    FILE *file = fopen(name, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is not in:\n%s", part, text);
    }
}

void expect_output(const char *command, const char *expected) {
    outcome got = shell("%s", command);
    if (got.code != 0 || *got.err || strcmp(got.out, expected) != 0) {
        fail_msg("%s\nexit %d: %s%s\nexpected:\n%s", command, got.code, got.err, got.out, expected);
    }
}

void expect_failure(const char *command, int code, const char *complaint) {
    outcome got = shell("%s", command);
    if (got.code != code || *got.out || !strstr(got.err, complaint)) {
        fail_msg("%s\nexit %d: %s%s\nexpected %d: %s", command, got.code, got.err, got.out, code,
                 complaint);
    }
}

cJSON *take_json_line(const char **text) {
    size_t length = strcspn(*text, "\n");
    cJSON *json = cJSON_ParseWithLengthOpts(*text, length, text, false);
    assert_non_null(json);
    assert_int_equal(*(*text)++, '\n');
    return json;
}
