#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    EXIT_SKIPPED = 77
};

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
    if (actual != expected && !(fabs(actual - expected) <= tolerance)) {
        print_error("%.12g is not within %g of %.12g\n", actual, tolerance, expected);
        _fail(file, line);
    }
}

void require_shared_data(void) {
    if (access(SHARED_DIR "/README.md", R_OK) != 0) {
        puts("Skipped: this test reads ../shared, which is absent.");
        exit(EXIT_SKIPPED);
    }
}

char *read_whole_file(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = calloc(size + 1, 1);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    if (length) {
        *length = size;
    }
    return text;
}

static void *allocate_logged(void *context, size_t bytes) {
    allocation_log *log = context;
    if (++log->calls == log->fail_at) {
        return NULL;
    }
    log->live_bytes += bytes;
    if (log->live_bytes > log->peak_bytes) {
        log->peak_bytes = log->live_bytes;
    }
    return malloc(bytes);
}

static void release_logged(void *context, void *block, size_t bytes) {
    allocation_log *log = context;
    log->live_bytes -= bytes;
    free(block);
}

tw_allocator logging_allocator(allocation_log *log) {
    return (tw_allocator){.allocate = allocate_logged, .release = release_logged, .context = log};
}
