// Files as trees, and the fields of those trees.
#include "reader.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    MOST_LINKED_FILES = 4096,
    MOST_JSON_VALUES = 20000000,
    MOST_XML_TAGS = 4000000,
};

static const char *json_fault(const char *text, const char *at, const char *end) {
    bool is_at_end = at + 1 >= end;
    int64_t depth = 0;
    bool is_quoted = false;
    for (; text < (is_at_end ? end : at); text++) {
        if (is_quoted && *text == '\\') {
            text++;
        } else if (*text == '"') {
            is_quoted = !is_quoted;
        } else if (!is_quoted) {
            depth += (*text == '[' || *text == '{') - (*text == ']' || *text == '}');
        }
    }
    if (depth >= CJSON_NESTING_LIMIT) {
        return "the JSON is nested too deep; the limit is 1000";
    }
    return is_at_end && depth > 0 ? "the JSON is cut short" : "this is not valid JSON";
}

static cJSON *parse_json(map_reader *reader, tw_lines lines, const char *end) {
    const char *start = lines.unread.start;
    const char *stop = start;
    errno = 0;
    cJSON *root = cJSON_ParseWithLengthOpts(start, (size_t)(end - start), &stop, false);
    if (!root && errno == ENOMEM) {
        twi_lack_memory(reader);
        return NULL;
    }
    while (root && stop < end && (unsigned char)*stop <= ' ') {
        stop++;
    }
    if (root && stop == end) {
        return root;
    }
    while (lines.after.start <= stop && tw_lines_next(&lines)) {
    }
    twi_refuse_at(reader, lines.number, stop < lines.line_start ? 0 : tw_lines_column(&lines, stop),
                  root ? "more follows the end of the JSON" : json_fault(start, stop, end));
    cJSON_Delete(root);
    return NULL;
}

static bool has_more_than(tw_text text, char mark, size_t most) {
    size_t count = 0;
    for (size_t i = 0; i < text.length && count <= most; i++) {
        count += text.start[i] == mark;
    }
    return count > most;
}

cJSON *twi_parse(map_reader *reader, const char *text, size_t length) {
    tw_lines lines;
    tw_error fault = {0};
    if (tw_lines_open(&lines, text, length, &fault) != TW_OK) {
        twi_refuse_at(reader, 1, 1, fault.message);
        return NULL;
    }
    if (!tw_lines_next(&lines)) {
        twi_refuse_at(reader, 1, 1, "the file is empty");
        return NULL;
    }
    tw_text all = {lines.unread.start, (size_t)(text + length - lines.unread.start)};
    // A tree takes up to forty times the memory of its text, so it is measured before it is built.
    bool is_xml = *all.start == '<';
    int most = is_xml ? MOST_XML_TAGS : MOST_JSON_VALUES;
    if (has_more_than(all, is_xml ? '<' : ',', (size_t)most)) {
        twi_refuse(reader, NULL, "past the limit of %d %s in a file", most,
                   is_xml ? "XML tags" : "JSON values");
        return NULL;
    }
    return is_xml ? twi_parse_xml(reader, all, lines.number)
                  : parse_json(reader, lines, text + length);
}

const cJSON *twi_linked(map_reader *reader, const char *path) {
    const cJSON *known = cJSON_GetObjectItemCaseSensitive(reader->linked, path);
    if (known || reader->is_failed) {
        return cJSON_IsNull(known) ? NULL : known;
    }
    if (cJSON_GetArraySize(reader->linked) == MOST_LINKED_FILES) {
        twi_refuse(reader, NULL, "past the limit of %d linked files", MOST_LINKED_FILES);
        return NULL;
    }
    size_t length = 0;
    const tw_map_source *source = &reader->source;
    const char *text = source->load ? source->load(source->context, path, &length) : NULL;
    const char *outer = reader->file;
    reader->file = path;
    cJSON *root = text ? twi_parse(reader, text, length) : cJSON_CreateNull();
    reader->file = outer;
    if (!cJSON_AddItemToObject(reader->linked, path, root)) {
        cJSON_Delete(root);
        twi_lack_memory(reader);
        return NULL;
    }
    return text ? root : NULL;
}

const cJSON *twi_field(const cJSON *object, const char *key) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsNull(item) ? NULL : item;
}

const cJSON *twi_first(const cJSON *object, const char *key) {
    const cJSON *list = twi_field(object, key);
    return list ? list->child : NULL;
}

const char *twi_text(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(twi_field(object, key));
    return text ? text : "";
}

bool twi_text_is(const cJSON *object, const char *key, const char *text) {
    return strcmp(twi_text(object, key), text) == 0;
}

bool twi_switch(const cJSON *object, const char *key, bool usual) {
    const cJSON *item = twi_field(object, key);
    if (cJSON_IsString(item)) {
        return !twi_text_is(object, key, "0") && !twi_text_is(object, key, "false");
    }
    return item ? cJSON_IsTrue(item) || item->valuedouble != 0 : usual;
}

// NaN if it is no number.
static double number_in(const cJSON *item) {
    if (!cJSON_IsString(item)) {
        return cJSON_GetNumberValue(item);
    }
    tw_lines words;
    double number = 0;
    bool is_number =
        tw_lines_open(&words, item->valuestring, strlen(item->valuestring), NULL) == TW_OK &&
        tw_lines_next(&words) && tw_lines_decimal(&words, "", &number, NULL) == TW_OK &&
        tw_lines_finish(&words, NULL) == TW_OK;
    return is_number ? number : NAN;
}

double twi_number(map_reader *reader, const cJSON *object, const char *key, double usual) {
    const cJSON *item = twi_field(object, key);
    double number = item ? number_in(item) : usual;
    if (fabs(number) <= FARTHEST_PIXEL) {
        return number;
    }
    twi_refuse(reader, object, "'%s' must be a number of at most %d", key, FARTHEST_PIXEL);
    return usual;
}

int64_t twi_whole(map_reader *reader, const cJSON *object, const char *key, int64_t least,
                  int64_t most, int64_t usual) {
    const cJSON *item = twi_field(object, key);
    if (!item) {
        return usual;
    }
    double number = number_in(item);
    if (number >= (double)least && number <= (double)most && number == floor(number)) {
        return (int64_t)number;
    }
    twi_refuse(reader, object, "'%s' must be a whole number from %" PRId64 " to %" PRId64, key,
               least, most);
    return usual;
}

int32_t twi_needed(map_reader *reader, const cJSON *object, const char *key, int32_t most) {
    if (!twi_field(object, key)) {
        twi_refuse(reader, object, "'%s' is missing", key);
    }
    return (int32_t)twi_whole(reader, object, key, 1, most, 1);
}

bool twi_is_id(const cJSON *item) {
    double number = cJSON_GetNumberValue(item);
    return number >= 0 && number <= UINT32_MAX && number == floor(number);
}
