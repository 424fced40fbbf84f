// An opponent's habits as text: a head, then a line for each table of weights, then "complete".
#include "state.h"

#include <stdio.h>

enum {
    MODEL_VERSION = 1,
    MOST_MODEL_LINES = 6 + TW_FLEET_MAX_SIDE,
};

typedef struct model_line {
    const char *name;
    uint32_t *values;
    size_t count;
    uint32_t most;
} model_line;

static int list_lines(const tw_fleet *fleet, tw_fleet_habits *habits, model_line *lines) {
#define WEIGHTS(field)                                                             \
    (model_line) {                                                                 \
#field, habits->field, sizeof habits->field / sizeof(uint32_t), UINT32_MAX \
    }
    int count = 0;
    lines[count++] = (model_line){"trust", &habits->trust, 1, 100};
    lines[count++] = WEIGHTS(side);
    lines[count++] = WEIGHTS(end);
    lines[count++] = WEIGHTS(direction);
    lines[count++] = WEIGHTS(nearest);
    lines[count++] = WEIGHTS(farthest);
    for (ptrdiff_t y = 0; y < fleet->height; y++) {
        lines[count++] =
            (model_line){"cells", &habits->cells[y * fleet->width], fleet->width, UINT32_MAX};
    }
    return count;
}

tw_status tw_battleship_write_model(const tw_fleet *fleet, const tw_fleet_habits *habits,
                                    char text[TW_BATTLESHIP_MAX_MODEL_SIZE]) {
    tw_fleet board = {TW_SIZED(tw_fleet)};
    tw_fleet_habits copy;
    tw_status status = text ? tw_fleet_complete(fleet, &board) : TW_BAD_ARGUMENT;
    status = status == TW_OK ? tw_read_sized(&copy, sizeof copy, habits) : status;
    if (status != TW_OK || copy.trust > 100) {
        return status != TW_OK ? status : TW_BAD_ARGUMENT;
    }
    copy.trust = copy.trust ? copy.trust : TW_FLEET_USUAL_TRUST;
    // At most 307 numbers of 10 digits, so it always fits.
    const char *end = text + TW_BATTLESHIP_MAX_MODEL_SIZE;
    text += snprintf(text, end - text, "tilewit model %d\ngame battleship\nrows %d\ncols %d",
                     MODEL_VERSION, board.height, board.width);
    model_line lines[MOST_MODEL_LINES];
    int count = list_lines(&board, &copy, lines);
    for (const model_line *line = lines; line < lines + count; line++) {
        text += snprintf(text, end - text, "\n%s", line->name);
        for (size_t at = 0; at < line->count; at++) {
            text += snprintf(text, end - text, " %lu", (unsigned long)line->values[at]);
        }
    }
    snprintf(text, end - text, "\ncomplete\n");
    return TW_OK;
}

static tw_status begin_line(tw_lines *lines, const char *name, tw_error *error) {
    return tw_lines_next(lines) ? tw_lines_keyword(lines, name, error)
                                : tw_error_set(error, lines->number, 0,
                                               "the model is cut short before \"%s\"", name);
}

static tw_status read_line(tw_lines *lines, model_line line, tw_error *error) {
    tw_status status = begin_line(lines, line.name, error);
    for (size_t at = 0; status == TW_OK && at < line.count; at++) {
        int64_t value = 0;
        status = tw_lines_integer(lines, line.count > 1 ? "a weight" : line.name, 0, line.most,
                                  &value, error);
        line.values[at] = (uint32_t)value;
    }
    return status == TW_OK ? tw_lines_finish(lines, error) : status;
}

static tw_status read_head(tw_lines *lines, const tw_fleet *fleet, tw_error *error) {
    if (!tw_lines_next(lines) || !tw_text_is(tw_lines_word(lines), "tilewit") ||
        !tw_text_is(tw_lines_word(lines), "model")) {
        return tw_error_set(
            error, lines->number, 0,
            "this is not a model of Battleship, which starts with \"tilewit model\"");
    }
    int64_t version = 0;
    tw_status status = tw_lines_integer(lines, "the version", 1, INT32_MAX, &version, error);
    if (status == TW_OK && version > MODEL_VERSION) {
        return tw_error_set(error, lines->number, 0, "version %ld needs a newer tilewit",
                            (long)version);
    }
    uint32_t rows = 0;
    uint32_t cols = 0;
    status = status == TW_OK ? begin_line(lines, "game", error) : status;
    status = status == TW_OK ? tw_lines_keyword(lines, "battleship", error) : status;
    status = status == TW_OK ? read_line(lines, (model_line){"rows", &rows, 1, 99}, error) : status;
    status = status == TW_OK ? read_line(lines, (model_line){"cols", &cols, 1, 99}, error) : status;
    if (status == TW_OK && ((int32_t)rows != fleet->height || (int32_t)cols != fleet->width)) {
        return tw_error_set(error, lines->number, 0,
                            "the model is for %d rows by %d columns, but the board has %d by %d",
                            (int)rows, (int)cols, fleet->height, fleet->width);
    }
    return status;
}

tw_status tw_battleship_read_model(const tw_fleet *fleet, const char *text, size_t length,
                                   tw_fleet_habits *habits, tw_error *error) {
    tw_fleet board = {TW_SIZED(tw_fleet)};
    tw_lines lines;
    bool has_room = habits && TW_HAS_FIELD(habits, tw_fleet_habits, cells);
    tw_status status = has_room ? tw_fleet_complete(fleet, &board) : TW_BAD_ARGUMENT;
    status = status == TW_OK ? tw_lines_open(&lines, text, length, error) : status;
    status = status == TW_OK ? read_head(&lines, &board, error) : status;
    if (status != TW_OK) {
        return status;
    }
    tw_fleet_habits read = {TW_SIZED(tw_fleet_habits)};
    model_line wanted[MOST_MODEL_LINES];
    int count = list_lines(&board, &read, wanted);
    for (int at = 0; status == TW_OK && at < count; at++) {
        status = read_line(&lines, wanted[at], error);
    }
    status = status == TW_OK ? read_line(&lines, (model_line){.name = "complete"}, error) : status;
    if (status == TW_OK && tw_lines_next(&lines)) {
        status = tw_lines_refuse(&lines, tw_lines_word(&lines), "the end of the model", error);
    }
    if (status == TW_OK) {
        tw_write_sized(habits, &read, sizeof read);
    }
    return status;
}
