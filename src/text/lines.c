#include <tilewit/lines.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    LONGEST_QUOTE = 40,
    LARGEST_EXPONENT = 99,
};

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r';
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static void advance(tw_text *text, size_t count) {
    text->start += count;
    text->length -= count;
}

static void skip_blanks(tw_text *text) {
    while (text->length > 0 && is_blank(*text->start)) {
        advance(text, 1);
    }
}

// Takes `prefix` off the text, if it starts so.
static bool take(tw_text *text, const char *prefix) {
    size_t length = strlen(prefix);
    if (text->length < length || memcmp(text->start, prefix, length) != 0) {
        return false;
    }
    advance(text, length);
    return true;
}

tw_status tw_lines_open(tw_lines *lines, const char *text, size_t length, tw_error *error) {
    if (!lines || (!text && length > 0)) {
        return TW_BAD_ARGUMENT;
    }
    tw_text all = {text ? text : "", length};
    bool has_zero = memchr(all.start, 0, length < 2 ? length : 2) != NULL;
    if (has_zero || take(&all, "\xFF\xFE") || take(&all, "\xFE\xFF")) {
        return tw_error_set(error, 1, 1, "this is UTF-16 or binary data; save it as UTF-8 text");
    }
    take(&all, "\xEF\xBB\xBF");
    *lines = (tw_lines){.unread = {all.start, 0},
                        .after = all,
                        .line_start = all.start,
                        .line_end = memchr(all.start, '\n', all.length) ? '\n' : '\r'};
    return TW_OK;
}

// Gives their count. A search for the end of each would take seconds on a file of nothing else.
static uint32_t skip_empty_lines(tw_lines *lines) {
    tw_text rest = lines->after;
    size_t skipped = 0;
    uint32_t count = 0;
    for (size_t i = 0; i < rest.length && (rest.start[i] == '\n' || is_blank(rest.start[i])); i++) {
        if (rest.start[i] == lines->line_end) {
            skipped = i + 1;
            count++;
        }
    }
    advance(&lines->after, skipped);
    return count;
}

bool tw_lines_next(tw_lines *lines) {
    for (uint32_t number = lines->number + 1; lines->after.length > 0; number++) {
        number += skip_empty_lines(lines);
        const char *start = lines->after.start;
        const char *end = memchr(start, lines->line_end, lines->after.length);
        tw_text line = {start, end ? (size_t)(end - start) : lines->after.length};
        advance(&lines->after, line.length + (end != NULL));
        while (line.length > 0 && is_blank(start[line.length - 1])) {
            line.length--;
        }
        if (line.length > 0) {
            skip_blanks(&line);
            lines->unread = line;
            lines->line_start = start;
            lines->number = number;
            return true;
        }
    }
    advance(&lines->unread, lines->unread.length);
    return false;
}

tw_text tw_lines_word(tw_lines *lines) {
    tw_text word = {lines->unread.start, 0};
    while (word.length < lines->unread.length && !is_blank(word.start[word.length])) {
        word.length++;
    }
    advance(&lines->unread, word.length);
    skip_blanks(&lines->unread);
    return word;
}

uint32_t tw_lines_column(const tw_lines *lines, const char *at) {
    return (uint32_t)(at - lines->line_start) + 1;
}

tw_status tw_lines_refuse(const tw_lines *lines, tw_text found, const char *expected,
                          tw_error *error) {
    uint32_t column = tw_lines_column(lines, found.start);
    if (found.length == 0) {
        return tw_error_set(error, lines->number, column, "expected %s, but the line ends",
                            expected);
    }
    if (memchr(found.start, '\0', found.length)) {
        return tw_error_set(error, lines->number, column, "expected %s, found a NUL byte",
                            expected);
    }
    bool is_long = found.length > LONGEST_QUOTE;
    return tw_error_set(error, lines->number, column, "expected %s, found '%.*s%s'", expected,
                        is_long ? LONGEST_QUOTE : (int)found.length, found.start,
                        is_long ? "..." : "");
}

// Appends the digits at the start of the text to `value`. False if there is none, or on overflow.
static bool take_digits(tw_text *text, uint64_t *value) {
    size_t before = text->length;
    for (; text->length > 0 && *text->start >= '0' && *text->start <= '9'; advance(text, 1)) {
        uint64_t digit = (uint64_t)(*text->start - '0');
        if (*value > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *value = *value * 10 + digit;
    }
    return text->length < before;
}

static bool parse_integer(tw_text text, int64_t least, int64_t most, int64_t *value) {
    bool is_negative = !take(&text, "+") && take(&text, "-");
    uint64_t size = 0;
    if (!take_digits(&text, &size) || text.length > 0 || size > INT64_MAX) {
        return false;
    }
    int64_t parsed = is_negative ? -(int64_t)size : (int64_t)size;
    if (parsed < least || parsed > most) {
        return false;
    }
    *value = parsed;
    return true;
}

tw_status tw_lines_integer(tw_lines *lines, const char *what, int64_t least, int64_t most,
                           int64_t *value, tw_error *error) {
    tw_text word = tw_lines_word(lines);
    if (parse_integer(word, least, most, value)) {
        return TW_OK;
    }
    char expected[160];
    snprintf(expected, sizeof expected, "%s (a whole number from %" PRId64 " to %" PRId64 ")", what,
             least, most);
    return tw_lines_refuse(lines, word, expected, error);
}

tw_status tw_lines_unsigned(tw_lines *lines, const char *what, uint64_t *value, tw_error *error) {
    tw_text word = tw_lines_word(lines);
    tw_text digits = word;
    uint64_t parsed = 0;
    if (take_digits(&digits, &parsed) && digits.length == 0) {
        *value = parsed;
        return TW_OK;
    }
    char expected[160];
    snprintf(expected, sizeof expected, "%s (a whole number from 0 to 2^64 - 1)", what);
    return tw_lines_refuse(lines, word, expected, error);
}

static double scale_by_tens(double value, int64_t exponent) {
    double power = 1;
    for (int64_t i = 0; i < exponent || i < -exponent; i++) {
        power *= 10;
    }
    return exponent < 0 ? value / power : value * power;
}

// strtod would follow the locale of the program that the library is in.
static bool parse_decimal(tw_text text, double *value) {
    double sign = take(&text, "-") ? -1 : 1;
    uint64_t digits = 0;
    if (!take_digits(&text, &digits)) {
        return false;
    }
    int64_t places = 0;
    if (take(&text, ".")) {
        size_t before = text.length;
        take_digits(&text, &digits);
        places = (int64_t)(before - text.length);
        while (text.length > 0 && *text.start >= '0' && *text.start <= '9') {
            advance(&text, 1); // past what a double holds
        }
    }
    int64_t exponent = 0;
    bool has_exponent = take(&text, "e") || take(&text, "E");
    if (has_exponent ? !parse_integer(text, -LARGEST_EXPONENT, LARGEST_EXPONENT, &exponent)
                     : text.length > 0) {
        return false;
    }
    *value = sign * scale_by_tens((double)digits, exponent - places);
    return true;
}

tw_status tw_lines_decimal(tw_lines *lines, const char *what, double *value, tw_error *error) {
    tw_text word = tw_lines_word(lines);
    if (parse_decimal(word, value)) {
        return TW_OK;
    }
    char expected[160];
    snprintf(expected, sizeof expected, "%s (a number such as 12.5)", what);
    return tw_lines_refuse(lines, word, expected, error);
}

tw_status tw_lines_keyword(tw_lines *lines, const char *keyword, tw_error *error) {
    tw_text word = tw_lines_word(lines);
    if (tw_text_is(word, keyword)) {
        return TW_OK;
    }
    char expected[160];
    snprintf(expected, sizeof expected, "'%s'", keyword);
    return tw_lines_refuse(lines, word, expected, error);
}

tw_status tw_lines_finish(tw_lines *lines, tw_error *error) {
    tw_text word = tw_lines_word(lines);
    return word.length == 0 ? TW_OK : tw_lines_refuse(lines, word, "the end of the line", error);
}

bool tw_text_is(tw_text text, const char *word) {
    for (size_t i = 0; i < text.length; i++) {
        if (word[i] == '\0' || lower_case(text.start[i]) != lower_case(word[i])) {
            return false;
        }
    }
    return word[text.length] == '\0';
}
