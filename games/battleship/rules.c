// Battleship's options, and the fleet that they make.
#include "state.h"

#include <stdio.h>

enum {
    OPTION_ROWS,
    OPTION_COLS,
    OPTION_APART,
    OPTION_FIRST_CLASS,
    CLASS_COUNT = 6,
};

const tw_game_option battleship_options[OPTION_FIRST_CLASS + CLASS_COUNT + 1] = {
    {"rows", "rows of each board", 1, TW_FLEET_MAX_SIDE, 10, 0},
    {"cols", "columns of each board", 1, TW_FLEET_MAX_SIDE, 10, 0},
    {"apart", "ships may share no side and no corner", 0, 1, 0, 1},
    {"carriers", "ships of length 5", 0, TW_FLEET_MAX_SHIPS, 1, 0},
    {"battleships", "ships of length 4", 0, TW_FLEET_MAX_SHIPS, 1, 0},
    {"cruisers", "ships of length 3", 0, TW_FLEET_MAX_SHIPS, 1, 0},
    {"submarines", "more ships of length 3", 0, TW_FLEET_MAX_SHIPS, 1, 0},
    {"destroyers", "ships of length 2", 0, TW_FLEET_MAX_SHIPS, 1, 0},
    {"boats", "ships of length 1", 0, TW_FLEET_MAX_SHIPS, 0, 0},
};

static tw_status muster_ships(const int32_t *counts, battleship_rules *rules, tw_error *error) {
    static const struct {
        const char *name;
        uint32_t length;
    } classes[CLASS_COUNT] = {{"Carrier", 5},   {"Battleship", 4}, {"Cruiser", 3},
                              {"Submarine", 3}, {"Destroyer", 2},  {"Boat", 1}};
    int32_t total = 0;
    for (int kind = 0; kind < CLASS_COUNT; kind++) {
        total += counts[kind];
    }
    if (total < 1 || total > TW_FLEET_MAX_SHIPS) {
        return tw_error_set(error, 0, 0, "the fleet has %d ships, but must have from 1 to %d",
                            total, TW_FLEET_MAX_SHIPS);
    }
    for (int kind = 0; kind < CLASS_COUNT; kind++) {
        for (int32_t number = 1; number <= counts[kind]; number++) {
            uint32_t ship = rules->fleet.ship_count++;
            rules->fleet.lengths[ship] = classes[kind].length;
            snprintf(rules->name_texts[ship], BATTLESHIP_NAME_SIZE, "%s %d", classes[kind].name,
                     number);
            rules->names[ship] = counts[kind] > 1 ? rules->name_texts[ship] : classes[kind].name;
        }
    }
    return TW_OK;
}

// A fleet that passes can be drawn often enough for a game to keep trying until it is.
static tw_status check_room(const tw_fleet *fleet, tw_error *error) {
    tw_random random = tw_random_seeded(0, 0);
    tw_berth layout[TW_FLEET_MAX_SHIPS];
    tw_status status = TW_OK;
    for (int draw = 0; draw < 3 && status == TW_OK; draw++) {
        status = tw_fleet_random_layout(fleet, 0, &random, layout);
    }
    if (status == TW_OK) {
        return TW_OK;
    }
    return tw_error_set(error, 0, 0, "the fleet %s on %d rows by %d columns%s",
                        status == TW_IMPOSSIBLE ? "cannot fit"
                                                : "cannot fit, or too tightly for a fair layout,",
                        fleet->height, fleet->width, fleet->apart ? " with its ships apart" : "");
}

tw_status battleship_create(const int32_t *options, const tw_level *level,
                            const tw_allocator *allocator, void **made, tw_error *error) {
    if (level) {
        return tw_error_set(error, 0, 0, "Battleship has no levels: set its rows and cols");
    }
    battleship_rules *rules = tw_allocate(allocator, 1, sizeof *rules);
    if (!rules) {
        return TW_NO_MEMORY;
    }
    rules->allocator = allocator ? *allocator : (tw_allocator){0};
    rules->fleet = (tw_fleet){TW_SIZED(tw_fleet), .width = options[OPTION_COLS],
                              .height = options[OPTION_ROWS], .apart = options[OPTION_APART]};
    rules->cell_count = rules->fleet.width * rules->fleet.height;
    tw_status status = muster_ships(&options[OPTION_FIRST_CLASS], rules, error);
    status = status == TW_OK ? check_room(&rules->fleet, error) : status;
    if (status != TW_OK) {
        battleship_destroy(rules);
        return status;
    }
    *made = rules;
    return TW_OK;
}

void battleship_destroy(void *made) {
    tw_allocator allocator = ((battleship_rules *)made)->allocator;
    tw_release(&allocator, made);
}

tw_status battleship_load_model(void *made, const char *text, size_t length, tw_error *error) {
    battleship_rules *rules = made;
    tw_fleet_habits habits = {TW_SIZED(tw_fleet_habits)};
    tw_status status = tw_battleship_read_model(&rules->fleet, text, length, &habits, error);
    if (status == TW_OK) {
        rules->habits = habits;
    }
    return status;
}

const battleship_rules *battleship_rules_of(const tw_rules *rules) {
    return rules && tw_rules_game(rules)->create == battleship_create ? tw_rules_data(rules) : NULL;
}

const tw_fleet *tw_battleship_fleet(const tw_rules *rules) {
    const battleship_rules *own = battleship_rules_of(rules);
    return own ? &own->fleet : NULL;
}

tw_status tw_battleship_opening(const tw_rules *rules, tw_battleship_position *position) {
    const battleship_rules *own = battleship_rules_of(rules);
    if (!own || !position || !TW_HAS_FIELD(position, tw_battleship_position, shots)) {
        return TW_BAD_ARGUMENT;
    }
    position->shot_count = 0;
    position->fleet = &own->fleet;
    position->names = own->names;
    return TW_OK;
}
