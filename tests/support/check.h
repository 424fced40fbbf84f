// What every test includes: cmocka, and the few checks and fixtures that tests share.
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <tilewit/base.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define assert_status(actual, expected) \
    assert_string_equal(tw_status_name(actual), tw_status_name(expected))
#define assert_ok(actual) assert_status(actual, TW_OK)
#define assert_near(actual, expected, tolerance) \
    check_near(actual, expected, tolerance, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *file, int line);

// Ends the program as a skipped test, saying so, unless the shared data is beside the checkout.
// Call it first in main; tests that need the data have a program of their own.
void require_shared_data(void);

// The whole file with a NUL after it, to be freed. `length` may be NULL.
char *read_whole_file(const char *path, size_t *length);

// Counts what passes through its allocator, and fails the allocation numbered `fail_at` (from 1).
typedef struct allocation_log {
    size_t calls, fail_at;
    size_t live_bytes, peak_bytes;
} allocation_log;

tw_allocator logging_allocator(allocation_log *log);

#endif
