#include "support/positions.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tilewit/lines.h>

void fail_position(const position *asked, const char *format, ...) {
    char cause[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    fail_input("%s:%u: %s", name_of_input(asked->path), asked->line, cause);
}

// Says where a field is: "pace", or "bombs[2].fuse".
static _Noreturn void fail_field(const position *asked, const cJSON *object, const char *key,
                                 const char *cause) {
    for (const cJSON *field = asked->json->child; field; field = field->next) {
        int index = 0;
        for (const cJSON *item = field->child; item; item = item->next, index++) {
            if (item == object) {
                fail_position(asked, "%s[%d].%s %s", field->string, index, key, cause);
            }
        }
    }
    fail_position(asked, "\"%s\" %s", key, cause);
}

static const cJSON *field_of(const position *asked, const cJSON *object, const char *key,
                             cJSON_bool (*is_right)(const cJSON *), const char *cause) {
    const cJSON *field = cJSON_IsObject(object) ? cJSON_GetObjectItem(object, key) : NULL;
    for (const cJSON *later = field ? field->next : NULL; later; later = later->next) {
        if (tw_text_is((tw_text){later->string, strlen(later->string)}, key)) {
            fail_field(asked, object, key, "is given twice");
        }
    }
    if (!field || cJSON_IsNull(field)) {
        return NULL;
    }
    if (!is_right(field)) {
        fail_field(asked, object, key, cause);
    }
    return field;
}

int64_t read_integer(const position *asked, const cJSON *object, const char *key, int64_t least,
                     int64_t most, int64_t usual) {
    char cause[96];
    snprintf(cause, sizeof cause, "must be a whole number from %" PRId64 " to %" PRId64, least,
             most);
    const cJSON *field = field_of(asked, object, key, cJSON_IsNumber, cause);
    if (!field && usual == REQUIRED) {
        fail_field(asked, object, key, "is missing");
    }
    if (!field) {
        return usual;
    }
    double value = field->valuedouble;
    if (value < (double)least || value > (double)most || value != (double)(int64_t)value) {
        fail_field(asked, object, key, cause);
    }
    return (int64_t)value;
}

bool read_boolean(const position *asked, const cJSON *object, const char *key, bool usual) {
    const cJSON *field = field_of(asked, object, key, cJSON_IsBool, "must be true or false");
    return field ? cJSON_IsTrue(field) : usual;
}

const char *read_string(const position *asked, const cJSON *object, const char *key) {
    return cJSON_GetStringValue(field_of(asked, object, key, cJSON_IsString, "must be a string"));
}

const cJSON *read_list(const position *asked, const cJSON *object, const char *key) {
    return field_of(asked, object, key, cJSON_IsArray, "must be a list");
}

tw_level *read_map(const position *asked) {
    const cJSON *rows = read_list(asked, asked->json, "map");
    if (!rows || !rows->child) {
        fail_position(asked, "the position needs a \"map\": a list of rows");
    }
    char *text = NULL;
    size_t length = 0;
    FILE *joined = must_exist(open_memstream(&text, &length));
    int index = 0;
    for (const cJSON *row = rows->child; row; row = row->next, index++) {
        if (!cJSON_IsString(row) || !*row->valuestring || strpbrk(row->valuestring, "\r\n")) {
            fail_position(asked, "map[%d] must be a string with one row of letters", index);
        }
        fprintf(joined, "%s\n", row->valuestring);
    }
    must(fclose(joined) == 0 ? TW_OK : TW_NO_MEMORY);
    tw_level *level = NULL;
    tw_error error = {0};
    tw_status status = tw_level_read(text, length, NULL, &level, &error);
    if (status == TW_BAD_INPUT) {
        fail_position(asked, "map[%u]: %s", error.line ? error.line - 1 : 0, error.message);
    }
    must(status);
    free(text);
    return level;
}

static bool is_among(const char *key, const char *words) {
    tw_lines lines;
    must(tw_lines_open(&lines, words, strlen(words), NULL));
    tw_lines_next(&lines);
    for (tw_text word = tw_lines_word(&lines); word.length > 0; word = tw_lines_word(&lines)) {
        if (tw_text_is(word, key)) {
            return true;
        }
    }
    return false;
}

void warn_of_unknown_fields(const position *asked, const cJSON *object, const char *known) {
    const cJSON *field = cJSON_IsObject(object) ? object->child : NULL;
    for (; field; field = field->next) {
        if (!is_among(field->string, known) && !is_among(field->string, "id note")) {
            warn("%s:%u: \"%.40s\" is passed over; the fields are: %s", name_of_input(asked->path),
                 asked->line, field->string, known);
        }
    }
}
