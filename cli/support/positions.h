// Positions for `advise` and `solve`: one JSON object, or one after another.
#ifndef CLI_POSITIONS_H
#define CLI_POSITIONS_H

#include "support/arguments.h"
#include "support/fail.h"
#include "support/json.h"

#include <tilewit/level.h>

typedef struct position {
    const cJSON *json; // an object
    const char *path;
    uint32_t line; // where it starts
} position;

// Calls `answer` for each position in the command's operand as soon as it has arrived, and sends
// what was printed. A damaged position ends the program.
void answer_positions(const arguments *given,
                      void (*answer)(const arguments *given, const position *asked));

// Fails as bad input, naming the file and the line.
_Noreturn void fail_position(const position *asked, const char *format, ...) PRINTF_LIKE(2);

// These read a field of the position, or of an object inside it, and fail if it is of another
// type. One that is null or left out gives `usual` or NULL, or fails if `usual` is REQUIRED.
#define REQUIRED INT64_MIN
int64_t read_integer(const position *asked, const cJSON *object, const char *key, int64_t least,
                     int64_t most, int64_t usual);
bool read_boolean(const position *asked, const cJSON *object, const char *key, bool usual);
const char *read_string(const position *asked, const cJSON *object, const char *key);
const cJSON *read_list(const position *asked, const cJSON *object, const char *key);

// The position's "map", a list of rows, which it must have.
tw_level *read_map(const position *asked);

// Warns of fields that are not among `known` ("x y fuse"), since a misspelt one would go unseen.
// "id" and "note" are free for the user.
void warn_of_unknown_fields(const position *asked, const cJSON *object, const char *known);

#endif
