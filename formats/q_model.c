#include <tilewit/lines.h>
#include <tilewit/q_model.h>

#include <stdio.h>

size_t tw_q_write(const tw_q *q, const char *purpose, char *text, size_t capacity) {
    const tw_q_options *shape = tw_q_settings(q);
    size_t length =
        (size_t)snprintf(text, capacity, "tilewit-q 1\nfor %s\nstates %lu actions %lu\n", purpose,
                         (unsigned long)shape->states, (unsigned long)shape->actions);
    for (uint32_t i = 0; i < shape->states * shape->actions; i++) {
        uint32_t state = i / shape->actions;
        uint32_t action = i % shape->actions;
        double value = tw_q_value(q, state, action);
        unsigned long lessons = tw_q_lessons(q, state, action);
        // Printed as whole numbers, which no locale changes.
        long long millionths = (long long)((value < 0 ? -value : value) * 1e6 + 0.5);
        if (millionths != 0 || lessons > 0) {
            length += (size_t)snprintf(
                length < capacity ? text + length : NULL, length < capacity ? capacity - length : 0,
                "%lu %lu %s%lld.%06lld %lu\n", (unsigned long)state, (unsigned long)action,
                value < 0 ? "-" : "", millionths / 1000000, millionths % 1000000, lessons);
        }
    }
    return length + (size_t)snprintf(length < capacity ? text + length : NULL,
                                     length < capacity ? capacity - length : 0, "end\n");
}

static tw_status next_model_line(tw_lines *lines, tw_error *error) {
    tw_status status = tw_lines_finish(lines, error);
    if (status == TW_OK && !tw_lines_next(lines)) {
        return tw_error_set(error, lines->number + 1, 1, "the model is cut short");
    }
    return status;
}

// Reads a keyword and the number that must follow it.
static tw_status expect_number(tw_lines *lines, const char *keyword, const char *what,
                               uint32_t expected, tw_error *error) {
    uint64_t found = 0;
    tw_status status = tw_lines_keyword(lines, keyword, error);
    uint32_t column = tw_lines_column(lines, lines->unread.start) + 1;
    status = status ? status : tw_lines_unsigned(lines, what, &found, error);
    if (status == TW_OK && found != expected) {
        return tw_error_set(error, lines->number, column, "%s is %llu, but must be %lu", what,
                            (unsigned long long)found, (unsigned long)expected);
    }
    return status;
}

static tw_status read_model_head(const tw_q *q, const char *purpose, tw_lines *lines,
                                 tw_error *error) {
    const tw_q_options *shape = tw_q_settings(q);
    if (!tw_lines_next(lines)) {
        return tw_error_set(error, 1, 1, "the model is empty");
    }
    tw_lines ahead = *lines;
    if (!tw_text_is(tw_lines_word(&ahead), "tilewit-q")) {
        return tw_error_set(error, lines->number, 1,
                            "this is not a model for %s, which starts with \"tilewit-q\"", purpose);
    }
    tw_status status = expect_number(lines, "tilewit-q", "the version", 1, error);
    status = status ? status : next_model_line(lines, error);
    status = status ? status : tw_lines_keyword(lines, "for", error);
    status = status ? status : tw_lines_keyword(lines, purpose, error);
    status = status ? status : next_model_line(lines, error);
    status = status ? status
                    : expect_number(lines, "states", "the number of states", shape->states, error);
    return status ? status
                  : expect_number(lines, "actions", "the number of actions", shape->actions, error);
}

// Checks a line, and with `keeps` also stores it.
static tw_status read_model_value(tw_q *q, tw_lines *lines, bool keeps, tw_error *error) {
    const tw_q_options *shape = tw_q_settings(q);
    int64_t state = 0;
    int64_t action = 0;
    int64_t lessons = 0;
    double value = 0;
    tw_status status = tw_lines_integer(lines, "the state", 0, shape->states - 1, &state, error);
    status = status ? status
                    : tw_lines_integer(lines, "the action", 0, shape->actions - 1, &action, error);
    tw_lines ahead = *lines;
    tw_text word = tw_lines_word(&ahead);
    status = status ? status : tw_lines_decimal(lines, "the value", &value, error);
    if (status == TW_OK && !(value >= -TW_Q_MAX_WORTH && value <= TW_Q_MAX_WORTH)) {
        return tw_lines_refuse(lines, word, "a value within a thousand million of 0", error);
    }
    status = status
                 ? status
                 : tw_lines_integer(lines, "the number of lessons", 0, UINT32_MAX, &lessons, error);
    return status == TW_OK && keeps
               ? tw_q_set(q, (uint32_t)state, (uint32_t)action, value, (uint32_t)lessons)
               : status;
}

static tw_status read_model_values(tw_q *q, tw_lines lines, bool keeps, tw_error *error) {
    tw_status status = next_model_line(&lines, error);
    for (tw_lines ahead = lines; status == TW_OK; ahead = lines) {
        if (tw_text_is(tw_lines_word(&ahead), "end")) {
            status = tw_lines_finish(&ahead, error);
            return status == TW_OK && tw_lines_next(&ahead)
                       ? tw_error_set(error, ahead.number, 1, "there is more after the model's end")
                       : status;
        }
        status = read_model_value(q, &lines, keeps, error);
        status = status ? status : next_model_line(&lines, error);
    }
    return status;
}

tw_status tw_q_read(tw_q *q, const char *purpose, const char *text, size_t length,
                    tw_error *error) {
    if (!q || !purpose) {
        return TW_BAD_ARGUMENT;
    }
    tw_lines lines;
    tw_status status = tw_lines_open(&lines, text, length, error);
    status = status ? status : read_model_head(q, purpose, &lines, error);
    status = status ? status : read_model_values(q, lines, false, error);
    if (status != TW_OK) {
        return status;
    }
    const tw_q_options *shape = tw_q_settings(q);
    for (uint32_t i = 0; i < shape->states * shape->actions; i++) {
        tw_q_set(q, i / shape->actions, i % shape->actions, 0, 0);
    }
    return read_model_values(q, lines, true, error);
}
