// The value of one flag, read from its text.
#ifndef CLI_FLAG_VALUE_H
#define CLI_FLAG_VALUE_H

#include "support/arguments.h"

typedef struct flag_value {
    const char *name;
    char *text;
    tw_cell *places; // of a cell given as @NAME, once the level is loaded
    uint32_t place_count;
    union {
        int64_t number; // also the place of a choice
        uint64_t seed;
        double decimal;
        tw_cell cell;
        cell_pair pair;
    };
} flag_value;

// Keeps `text`, and fails as bad usage if it does not suit the flag.
flag_value read_flag_value(const flag *wanted, char *text);

#endif
