#include <tilewit/error.h>

#include <stdarg.h>
#include <stdio.h>

tw_status tw_error_set(tw_error *error, uint32_t line, uint32_t column, const char *format, ...) {
    if (!error) {
        return TW_BAD_INPUT;
    }
    error->line = line;
    error->column = column;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    // Messages quote the input, which must not reach a terminal as control codes.
    for (char *letter = error->message; *letter; letter++) {
        if (*letter < ' ' || *letter > '~') {
            *letter = '?';
        }
    }
    return TW_BAD_INPUT;
}
