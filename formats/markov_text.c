// tilewit markov 1
// map WIDTH HEIGHT FINGERPRINT
// from X Y seeker X Y moves, then nine counts
// end CHECKSUM
#include <tilewit/markov_text.h>

#include <inttypes.h>
#include <stdio.h>

#include <tilewit/lines.h>

enum {
    MARKOV_VERSION = 1
};

// Any one changed number changes the sum, as does a lost row.
static uint64_t summed_with_row(uint64_t sum, const tw_markov_row *row) {
    const int32_t places[] = {row->cell.x, row->cell.y, row->seeker.x, row->seeker.y};
    for (size_t index = 0; index < 4 + TW_OFFSET_COUNT; index++) {
        uint32_t number = index < 4 ? (uint32_t)places[index] : row->counts[index - 4];
        sum = (sum + number + 1) * 0x100000001B3U;
    }
    return sum;
}

size_t tw_markov_write(const tw_markov *markov, char *text, size_t capacity) {
    tw_markov_map map = tw_markov_map_of(markov);
    size_t length = (size_t)snprintf(text, capacity, "tilewit markov %d\nmap %d %d %" PRIu64 "\n",
                                     MARKOV_VERSION, map.width, map.height, map.fingerprint);
    uint64_t sum = 0;
    for (size_t index = 0; index <= tw_markov_row_count(markov); index++) {
        char *rest = length < capacity ? text + length : NULL;
        size_t room = rest ? capacity - length : 0;
        if (index == tw_markov_row_count(markov)) {
            length += (size_t)snprintf(rest, room, "end %" PRIu64 "\n", sum);
            break;
        }
        tw_markov_row row = tw_markov_row_at(markov, index);
        const uint32_t *n = row.counts;
        length += (size_t)snprintf(rest, room,
                                   "from %d %d seeker %d %d moves %u %u %u %u %u %u %u %u %u\n",
                                   row.cell.x, row.cell.y, row.seeker.x, row.seeker.y, n[0], n[1],
                                   n[2], n[3], n[4], n[5], n[6], n[7], n[8]);
        sum = summed_with_row(sum, &row);
    }
    return length;
}

// Each reading step is skipped once one has failed.
typedef struct markov_reader {
    tw_lines lines;
    tw_error *error;
    tw_status status;
} markov_reader;

static void read_model_line(markov_reader *reader) {
    if (reader->status == TW_OK) {
        reader->status = tw_lines_finish(&reader->lines, reader->error);
    }
    if (reader->status == TW_OK && !tw_lines_next(&reader->lines)) {
        reader->status = tw_error_set(reader->error, reader->lines.number, 0,
                                      "the model is cut short: it has no \"end\" line");
    }
}

static void read_model_word(markov_reader *reader, const char *word) {
    if (reader->status == TW_OK) {
        reader->status = tw_lines_keyword(&reader->lines, word, reader->error);
    }
}

static int64_t read_model_number(markov_reader *reader, const char *what, int64_t least,
                                 int64_t most) {
    int64_t value = 0;
    if (reader->status == TW_OK) {
        reader->status = tw_lines_integer(&reader->lines, what, least, most, &value, reader->error);
    }
    return value;
}

static uint64_t read_model_hash(markov_reader *reader, const char *what) {
    uint64_t value = 0;
    if (reader->status == TW_OK) {
        reader->status = tw_lines_unsigned(&reader->lines, what, &value, reader->error);
    }
    return value;
}

static void read_model_head(markov_reader *reader, tw_markov_map own) {
    tw_lines *lines = &reader->lines;
    if (!tw_lines_next(lines) || !tw_text_is(tw_lines_word(lines), "tilewit") ||
        !tw_text_is(tw_lines_word(lines), "markov")) {
        reader->status = tw_error_set(reader->error, lines->number, 0,
                                      "not a model of movement, which begins \"tilewit markov\"");
    }
    int64_t version = read_model_number(reader, "the version", 1, INT32_MAX);
    if (reader->status == TW_OK && version != MARKOV_VERSION) {
        reader->status =
            tw_error_set(reader->error, lines->number, 0,
                         "the model is of version %d, and this library reads version %d",
                         (int)version, MARKOV_VERSION);
    }
    read_model_line(reader);
    read_model_word(reader, "map");
    int32_t width = (int32_t)read_model_number(reader, "the width", 1, TW_MAX_SIDE);
    int32_t height = (int32_t)read_model_number(reader, "the height", 1, TW_MAX_SIDE);
    uint64_t fingerprint = read_model_hash(reader, "the fingerprint");
    if (reader->status == TW_OK && (width != own.width || height != own.height)) {
        reader->status = tw_error_set(reader->error, lines->number, 0,
                                      "the model is for another map: %d by %d, and not %d by %d",
                                      width, height, own.width, own.height);
    } else if (reader->status == TW_OK && fingerprint != own.fingerprint) {
        reader->status =
            tw_error_set(reader->error, lines->number, 0,
                         "the model is for another map, of this size but with other walls or "
                         "another layout, wrapping or floor height");
    }
}

static tw_markov_row read_model_row(markov_reader *reader, tw_markov_map map) {
    tw_markov_row row;
    read_model_word(reader, "from");
    row.cell.x = (int32_t)read_model_number(reader, "the column", 0, map.width - 1);
    row.cell.y = (int32_t)read_model_number(reader, "the row", 0, map.height - 1);
    read_model_word(reader, "seeker");
    row.seeker.x = (int32_t)read_model_number(reader, "the seeker's column", -1, map.width - 1);
    bool is_alone = row.seeker.x < 0;
    row.seeker.y = (int32_t)read_model_number(reader, "the seeker's row", is_alone ? -1 : 0,
                                              is_alone ? -1 : map.height - 1);
    read_model_word(reader, "moves");
    for (int move = 0; move < TW_OFFSET_COUNT; move++) {
        row.counts[move] = (uint32_t)read_model_number(reader, "a count", 0, UINT32_MAX);
    }
    return row;
}

// Counting lines is quick, where reading that many rows takes seconds.
static void check_model_length(markov_reader *reader) {
    tw_lines ahead = reader->lines;
    for (size_t before = 0; reader->status == TW_OK && tw_lines_next(&ahead); before++) {
        bool is_row = before >= TW_MAX_MARKOV_ROWS && tw_text_is(tw_lines_word(&ahead), "from");
        if (is_row) {
            reader->status = tw_error_set(reader->error, ahead.number, 0,
                                          "a model has at most %d rows", TW_MAX_MARKOV_ROWS);
        }
    }
}

static void read_model_body(markov_reader *reader, tw_markov *markov) {
    uint64_t sum = 0;
    for (read_model_line(reader); reader->status == TW_OK; read_model_line(reader)) {
        tw_lines ahead = reader->lines;
        if (tw_text_is(tw_lines_word(&ahead), "end")) {
            break;
        }
        tw_markov_row row = read_model_row(reader, tw_markov_map_of(markov));
        sum = summed_with_row(sum, &row);
        if (reader->status == TW_OK) {
            reader->status = tw_markov_add_row(markov, &row);
        }
        if (reader->status == TW_BAD_ARGUMENT) {
            reader->status =
                tw_error_set(reader->error, reader->lines.number, 0,
                             "the first and last counts must be 0, as a hex has no such moves");
        }
    }
    read_model_word(reader, "end");
    if (read_model_hash(reader, "the checksum") != sum && reader->status == TW_OK) {
        reader->status = tw_error_set(reader->error, reader->lines.number, 0,
                                      "the model is damaged: its rows do not give this checksum");
    }
    if (reader->status == TW_OK) {
        reader->status = tw_lines_finish(&reader->lines, reader->error);
    }
    if (reader->status == TW_OK && tw_lines_next(&reader->lines)) {
        reader->status = tw_error_set(reader->error, reader->lines.number, 0,
                                      "there is more text after the model's \"end\" line");
    }
}

tw_status tw_markov_read(const char *text, size_t length, const tw_grid *grid,
                         const tw_allocator *allocator, tw_markov **markov, tw_error *error) {
    markov_reader reader = {.error = error, .status = tw_markov_create(grid, allocator, markov)};
    if (reader.status != TW_OK) {
        return reader.status;
    }
    reader.status = tw_lines_open(&reader.lines, text, length, error);
    if (reader.status == TW_OK) {
        read_model_head(&reader, tw_markov_map_of(*markov));
        check_model_length(&reader);
        read_model_body(&reader, *markov);
    }
    if (reader.status != TW_OK) {
        tw_markov_destroy(*markov);
        *markov = NULL;
    }
    return reader.status;
}
