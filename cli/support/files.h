// Whole files in and out. "-" is standard input or output, and any fault fails as bad input.
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include <stdio.h>

enum {
    MOST_INPUT_BYTES = 256 << 20
};

FILE *open_input(const char *path);
void close_input(FILE *file, const char *path);

// With a NUL after it, to be freed.
char *read_file(const char *path, size_t *length);

// The file is replaced whole or left as it was.
void write_file(const char *path, const void *bytes, size_t length);

// Fails now, before any long work, if write_file would for want of a folder or a permission.
void check_writable(const char *path);

#endif
