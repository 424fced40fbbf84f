// Battleship's rules, state and actions, and the functions of its table that play it.
#ifndef BATTLESHIP_STATE_H
#define BATTLESHIP_STATE_H

#include <tilewit/battleship.h>

enum {
    BATTLESHIP_SEATS = 2,
    BATTLESHIP_NAME_SIZE = 24,
};

typedef struct battleship_rules {
    tw_allocator allocator;
    tw_fleet fleet;
    uint32_t cell_count;
    const char *names[TW_FLEET_MAX_SHIPS];
    char name_texts[TW_FLEET_MAX_SHIPS][BATTLESHIP_NAME_SIZE];
    tw_fleet_habits habits; // of size 0 without a model
} battleship_rules;

typedef struct battleship_side {
    tw_random dice; // for its own layout alone, which so does not depend on the other's
    tw_berth layout[TW_FLEET_MAX_SHIPS];
    uint32_t placed;
    uint32_t sunk;       // of the other's ships, a bit each
    uint32_t shot_count; // fired by this side
    tw_shot shots[TW_FLEET_MAX_CELLS];
} battleship_side;

// Also an observation, in which the dice are blank, and so is the other's layout until the end.
typedef struct battleship_state {
    battleship_side sides[BATTLESHIP_SEATS];
    uint32_t seat; // that observes
    tw_outcome outcome;
} battleship_state;

// In the order of their numbers. The last three have an action for each cell.
typedef enum battleship_deed {
    BATTLESHIP_WAIT,
    BATTLESHIP_SCATTER, // the ships not yet placed, at random
    BATTLESHIP_UNDO,
    BATTLESHIP_FIRE,
    BATTLESHIP_PLACE_ACROSS,
    BATTLESHIP_PLACE_DOWN,
    BATTLESHIP_DEED_COUNT,
} battleship_deed;

typedef struct battleship_move {
    battleship_deed deed;
    tw_cell cell;
} battleship_move;

uint32_t battleship_action(const battleship_rules *rules, battleship_move move);
battleship_move battleship_move_of(const battleship_rules *rules, uint32_t action);

static inline uint32_t battleship_index(const tw_fleet *fleet, tw_cell cell) {
    return (uint32_t)(cell.y * fleet->width + cell.x);
}

static inline tw_cell battleship_cell(const tw_fleet *fleet, uint32_t index) {
    return (tw_cell){(int32_t)index % fleet->width, (int32_t)index / fleet->width};
}

static inline tw_cell battleship_along(tw_berth berth, uint32_t cells) {
    *(berth.down ? &berth.cell.y : &berth.cell.x) += (int32_t)cells;
    return berth.cell;
}

// The shot at a cell, or NULL.
const tw_shot *battleship_shot_at(const tw_shot *shots, uint32_t count, tw_cell cell);

// Whether both fleets are placed.
bool battleship_is_firing(const battleship_rules *rules, const battleship_state *state);

// As tw_fleet_check_layout, with the side's next ship on the berth.
tw_status battleship_try_berth(const battleship_rules *rules, const battleship_side *side,
                               tw_berth berth);

extern const tw_game_option battleship_options[];

// NULL for the rules of another game.
const battleship_rules *battleship_rules_of(const tw_rules *rules);

tw_status battleship_create(const int32_t *options, const tw_level *level,
                            const tw_allocator *allocator, void **made, tw_error *error);
void battleship_destroy(void *made);
tw_status battleship_load_model(void *made, const char *text, size_t length, tw_error *error);

void battleship_start(const void *made, tw_random random, void *block);
bool battleship_is_legal(const void *made, const void *block, uint32_t seat, uint32_t action);
void battleship_step(const void *made, void *block, const uint32_t *actions);
void battleship_observe(const void *made, const void *block, uint32_t seat, void *observation);

extern const tw_agent_kind battleship_agents[];

#endif
