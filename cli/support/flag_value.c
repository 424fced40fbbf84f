#include "support/flag_value.h"

#include "support/fail.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Moves `text` past the number and the spaces round it.
static bool take_number(const char **text, int64_t least, int64_t most, int64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoll(*text, &end, 10);
    bool is_good = end != *text && errno == 0 && *number >= least && *number <= most;
    *text = end + strspn(end, " ");
    return is_good;
}

static int64_t read_number(const flag *wanted, const char *text) {
    const char *rest = text;
    int64_t number = 0;
    if (!take_number(&rest, wanted->least, wanted->most, &number) || *rest) {
        fail_usage("--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                   wanted->name, wanted->least, wanted->most, text);
    }
    return number;
}

static double read_decimal(const flag *wanted, const char *text) {
    char *end = NULL;
    double number = strtod(text, &end);
    bool is_in_range = number >= (double)wanted->least && number <= (double)wanted->most;
    if (end == text || *end || !is_in_range) {
        fail_usage("--%s takes a number from %" PRId64 " to %" PRId64 ", not '%s'", wanted->name,
                   wanted->least, wanted->most, text);
    }
    return number;
}

static uint64_t read_seed(const flag *wanted, const char *text) {
    errno = 0;
    uint64_t seed = strtoull(text, NULL, 10);
    if (!*text || text[strspn(text, "0123456789")] || errno != 0) {
        fail_usage("--%s takes a whole number from 0 to %" PRIu64 ", not '%s'", wanted->name,
                   UINT64_MAX, text);
    }
    return seed;
}

static bool take_cell(const char **text, tw_cell *cell) {
    int64_t x = 0;
    int64_t y = 0;
    bool is_good = take_number(text, INT32_MIN, INT32_MAX, &x) && *(*text)++ == ',' &&
                   take_number(text, INT32_MIN, INT32_MAX, &y);
    *cell = (tw_cell){(int32_t)x, (int32_t)y};
    return is_good;
}

static tw_cell read_cell(const flag *wanted, const char *text) {
    const char *rest = text;
    tw_cell cell;
    if (!take_cell(&rest, &cell) || *rest) {
        fail_usage("--%s takes a cell as X,Y, such as 3,4, or a place as @NAME, not '%s'",
                   wanted->name, text);
    }
    return cell;
}

static cell_pair read_pair(const flag *wanted, const char *text) {
    const char *rest = text;
    cell_pair pair = {0};
    bool has_cells =
        take_cell(&rest, &pair.first) && *rest++ == ':' && take_cell(&rest, &pair.second);
    if (has_cells && wanted->most && *rest == ':') {
        rest++;
        if (!take_number(&rest, wanted->least, wanted->most, &pair.number) || *rest) {
            fail_usage("--%s takes a whole number from %" PRId64 " to %" PRId64
                       " after its two cells, not '%s'",
                       wanted->name, wanted->least, wanted->most, text);
        }
    }
    if (!has_cells || *rest) {
        fail_usage("--%s takes two cells as X,Y:X,Y, such as 3,4:3,5, not '%s'", wanted->name,
                   text);
    }
    return pair;
}

static int64_t read_choice(const flag *wanted, const char *text) {
    int64_t place = 0;
    const char *choices = wanted->choices ? wanted->choices : wanted->value;
    for (const char *choice = choices; *choice; place++) {
        size_t length = strcspn(choice, "|");
        if (strlen(text) == length && strncasecmp(text, choice, length) == 0) {
            return place;
        }
        choice += length + (choice[length] == '|');
    }
    fail_usage("--%s takes %s, not '%s'", wanted->name, choices, text);
}

flag_value read_flag_value(const flag *wanted, char *text) {
    flag_value value = {.name = wanted->name, .text = text};
    switch (wanted->kind) {
    case FLAG_SWITCH:
        value.number = 1;
        break;
    case FLAG_TEXT:
        break;
    case FLAG_NUMBER:
        value.number = read_number(wanted, text);
        break;
    case FLAG_DECIMAL:
        value.decimal = read_decimal(wanted, text);
        break;
    case FLAG_SEED:
        value.seed = read_seed(wanted, text);
        break;
    case FLAG_CELL:
        value.cell = *text == '@' ? (tw_cell){0, 0} : read_cell(wanted, text);
        break;
    case FLAG_PAIR:
        value.pair = read_pair(wanted, text);
        break;
    case FLAG_CHOICE:
        value.number = read_choice(wanted, text);
        break;
    }
    return value;
}
