// Finds the name that a person meant: the same, else the only one that differs in letter case.
// Failing that, it knows the closest.
#ifndef EDITORS_CHOICE_H
#define EDITORS_CHOICE_H

#include "map.h"

typedef struct name_choice {
    const char *wanted;
    const char *found; // NULL if no name fits
    const char *closest;
    uint32_t index; // of the name found
    uint32_t exact_count, loose_count, distance;
} name_choice;

void twi_offer(name_choice *choice, const char *name, uint32_t index);

// Looks through the map's terms of one kind, such as "layer:". `found` is the name after it.
name_choice twi_choose_term(const tw_map *map, const char *kind, const char *wanted);

// "there is no layer 'Wals'; the closest is 'Walls'". Returns TW_BAD_INPUT.
tw_status twi_refuse_choice(const name_choice *choice, const char *what, uint32_t line,
                            tw_error *error);

// Refuses a map whose objects are known only in part.
tw_status twi_check_objects(const tw_map *map, uint32_t line, tw_error *error);

#endif
