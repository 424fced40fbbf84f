#include "choice.h"

#include <string.h>

enum {
    COMPARED_LETTERS = 48,
    WRONG_LETTER = 3, // against 1 for a letter left out, as people shorten long names
};

static uint32_t least_of(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

// Levenshtein's, from what was typed to a name, blind to letter case.
static uint32_t edit_distance(const char *a, const char *b) {
    uint32_t row[COMPARED_LETTERS + 1];
    uint32_t length = 0;
    for (row[0] = 0; length < COMPARED_LETTERS && b[length]; length++) {
        row[length + 1] = length + 1;
    }
    for (uint32_t i = 0; i < COMPARED_LETTERS && a[i]; i++) {
        uint32_t diagonal = row[0];
        row[0] += WRONG_LETTER;
        for (uint32_t k = 0; k < length; k++) {
            uint32_t replaced = diagonal + WRONG_LETTER * ((a[i] | ' ') != (b[k] | ' '));
            diagonal = row[k + 1];
            row[k + 1] = least_of(replaced, least_of(row[k] + 1, row[k + 1] + WRONG_LETTER));
        }
    }
    return row[length];
}

void twi_offer(name_choice *choice, const char *name, uint32_t index) {
    bool is_exact = strcmp(name, choice->wanted) == 0;
    if (tw_text_is((tw_text){name, strlen(name)}, choice->wanted)) {
        choice->exact_count += is_exact;
        choice->loose_count++;
        if (is_exact || choice->exact_count == 0) {
            choice->found =
                (is_exact ? choice->exact_count : choice->loose_count) == 1 ? name : NULL;
            choice->index = index;
        }
    }
    uint32_t distance = choice->found ? 0 : edit_distance(choice->wanted, name);
    if (!choice->closest || distance < choice->distance) {
        choice->closest = name;
        choice->distance = distance;
    }
}

name_choice twi_choose_term(const tw_map *map, const char *kind, const char *wanted) {
    name_choice choice = {.wanted = wanted};
    for (uint32_t i = 0; i < map->terms.count; i++) {
        const char *selector = map->terms.items[i].selector;
        if (strncmp(selector, kind, strlen(kind)) == 0) {
            twi_offer(&choice, selector + strlen(kind), i);
        }
    }
    return choice;
}

tw_status twi_refuse_choice(const name_choice *choice, const char *what, uint32_t line,
                            tw_error *error) {
    if (choice->loose_count > 1) {
        return tw_error_set(error, line, 0, "more than one %s is called '%.80s'", what,
                            choice->wanted);
    }
    if (!choice->closest) {
        return tw_error_set(error, line, 0, "there is no %s '%.80s', nor any other", what,
                            choice->wanted);
    }
    return tw_error_set(error, line, 0, "there is no %s '%.80s'; the closest is '%.80s'", what,
                        choice->wanted, choice->closest);
}

tw_status twi_check_objects(const tw_map *map, uint32_t line, tw_error *error) {
    if (!map->lost_template) {
        return TW_OK;
    }
    return tw_error_set(error, line, 0, "cannot read the template %s, which the objects need",
                        map->lost_template);
}
