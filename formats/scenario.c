#include <tilewit/lines.h>
#include <tilewit/scenario.h>

struct tw_scenario {
    tw_allocator allocator;
    size_t count;
    tw_scenario_query queries[];
};

enum {
    FIELD_COUNT = 9,
    FIELDS_AFTER_NAME = 7,
    SHORTEST_QUERY = 2 * FIELD_COUNT - 1, // in bytes
};

static tw_status read_version(tw_lines *lines, tw_error *error) {
    if (!tw_lines_next(lines)) {
        return tw_error_set(error, 1, 1, "the scenario is empty");
    }
    tw_status status = tw_lines_keyword(lines, "version", error);
    tw_text word = lines->unread;
    double version = 0;
    if (status == TW_OK) {
        status = tw_lines_decimal(lines, "the version", &version, error);
    }
    if (status == TW_OK && version != 1) {
        return tw_lines_refuse(lines, word, "version 1", error);
    }
    return status == TW_OK ? tw_lines_finish(lines, error) : status;
}

static size_t count_words(tw_lines lines) {
    size_t count = 0;
    while (tw_lines_word(&lines).length > 0) {
        count++;
    }
    return count;
}

static tw_status read_pair(tw_lines *lines, const char *what_x, const char *what_y, tw_cell *pair,
                           tw_error *error) {
    int64_t x = 0;
    int64_t y = 0;
    tw_status status = tw_lines_integer(lines, what_x, INT32_MIN, INT32_MAX, &x, error);
    if (status == TW_OK) {
        status = tw_lines_integer(lines, what_y, INT32_MIN, INT32_MAX, &y, error);
    }
    *pair = (tw_cell){(int32_t)x, (int32_t)y};
    return status;
}

static tw_status read_map_size(tw_lines *lines, const tw_level *level, tw_error *error) {
    uint32_t column = tw_lines_column(lines, lines->unread.start);
    tw_cell size;
    tw_status status = read_pair(lines, "the map's width", "the map's height", &size, error);
    if (status != TW_OK || !level) {
        return status;
    }
    const tw_tiles *tiles = tw_level_tiles(level);
    if (size.x != tiles->width || size.y != tiles->height) {
        return tw_error_set(error, lines->number, column,
                            "this query is for a map of %d by %d, but the level is %d by %d",
                            size.x, size.y, tiles->width, tiles->height);
    }
    return TW_OK;
}

static tw_status read_query(tw_lines *lines, const tw_level *level, tw_scenario_query *query,
                            tw_error *error) {
    size_t words = count_words(*lines);
    if (words < FIELD_COUNT) {
        return tw_error_set(error, lines->number, 1,
                            "a query has 9 fields (bucket, map, width, height, start x and y, "
                            "goal x and y, length), but this line has %zu",
                            words);
    }
    int64_t bucket = 0;
    tw_status status = tw_lines_integer(lines, "the bucket", 0, UINT32_MAX, &bucket, error);
    *query = (tw_scenario_query){.bucket = (uint32_t)bucket, .line = lines->number};
    // The map's name may hold spaces, so its end is found by counting from the line's.
    for (words--; words > FIELDS_AFTER_NAME; words--) {
        tw_lines_word(lines);
    }
    if (status == TW_OK) {
        status = read_map_size(lines, level, error);
    }
    if (status == TW_OK) {
        status = read_pair(lines, "the start's x", "the start's y", &query->from, error);
    }
    if (status == TW_OK) {
        status = read_pair(lines, "the goal's x", "the goal's y", &query->to, error);
    }
    return status == TW_OK ? tw_lines_decimal(lines, "the length", &query->length, error) : status;
}

// Room for each line that could be a query, and for one that turns out not to be.
static size_t room_needed(tw_lines lines) {
    size_t count = 1;
    while (tw_lines_next(&lines) && lines.unread.length >= SHORTEST_QUERY) {
        count++;
    }
    return count;
}

tw_status tw_scenario_read(const char *text, size_t length, const tw_level *level,
                           const tw_allocator *allocator, tw_scenario **scenario, tw_error *error) {
    if (!scenario) {
        return TW_BAD_ARGUMENT;
    }
    *scenario = NULL;
    tw_lines lines;
    tw_status status = tw_lines_open(&lines, text, length, error);
    if (status == TW_OK) {
        status = read_version(&lines, error);
    }
    if (status != TW_OK) {
        return status;
    }
    // One query's worth of extra room holds the fields before the list.
    _Static_assert(sizeof(tw_scenario) <= sizeof(tw_scenario_query), "the head fits one item");
    tw_scenario *made = tw_allocate(allocator, room_needed(lines) + 1, sizeof *made->queries);
    if (!made) {
        return TW_NO_MEMORY;
    }
    made->allocator = allocator ? *allocator : (tw_allocator){0};
    while (status == TW_OK && tw_lines_next(&lines)) {
        status = read_query(&lines, level, &made->queries[made->count++], error);
    }
    if (status != TW_OK) {
        tw_scenario_destroy(made);
        return status;
    }
    *scenario = made;
    return TW_OK;
}

void tw_scenario_destroy(tw_scenario *scenario) {
    if (scenario) {
        tw_allocator allocator = scenario->allocator;
        tw_release(&allocator, scenario);
    }
}

size_t tw_scenario_count(const tw_scenario *scenario) {
    return scenario->count;
}

tw_scenario_query tw_scenario_at(const tw_scenario *scenario, size_t index) {
    return index < scenario->count ? scenario->queries[index] : (tw_scenario_query){0};
}
