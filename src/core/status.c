#include <tilewit/base.h>

typedef struct status_words {
    const char *name, *text;
} status_words;

static status_words words_for(tw_status status) {
    static const status_words words[] = {
        [TW_OK] = {"ok", "done"},
        [TW_UNREACHABLE] = {"unreachable", "no way leads there"},
        [TW_START_BLOCKED] = {"start_blocked", "the start is blocked"},
        [TW_GOAL_BLOCKED] = {"goal_blocked", "the goal is blocked"},
        [TW_OUTSIDE] = {"outside", "a cell is outside the map"},
        [TW_OUT_OF_BUDGET] = {"out_of_budget", "the budget ran out before the answer was known"},
        [TW_TRUNCATED] = {"truncated", "the buffer is too small for the whole answer"},
        [TW_NO_MEMORY] = {"no_memory", "out of memory"},
        [TW_BAD_ARGUMENT] = {"bad_argument", "an argument is missing, unsized or out of range"},
        [TW_UNSUPPORTED] = {"unsupported", "these options cannot be served together"},
        [TW_TOO_LARGE] = {"too_large", "a size is past its limit"},
        [TW_BAD_INPUT] = {"bad_input", "the input is not valid"},
        [TW_ILLEGAL_ACTION] = {"illegal_action", "the rules forbid that action now"},
        [TW_IMPOSSIBLE] = {"impossible", "nothing fits the facts given"},
        [TW_NEVER_LANDS] = {"never_lands", "the body never lands"},
        [TW_NEAREST] = {"nearest", "no way leads there, only near it"},
    };
    bool known = (size_t)status < sizeof words / sizeof *words;
    return known ? words[status] : (status_words){"unknown", "an unknown status"};
}

const char *tw_status_name(tw_status status) {
    return words_for(status).name;
}

const char *tw_status_text(tw_status status) {
    return words_for(status).text;
}
