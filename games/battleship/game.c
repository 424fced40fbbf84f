// Battleship's table.
#include "scene.h"

#include <stdio.h>

static void name_action(const void *made, uint32_t action, char name[TW_ACTION_NAME_SIZE]) {
    static const char *const words[BATTLESHIP_DEED_COUNT] = {"wait", "random",  "undo",
                                                             "",     "-across", "-down"};
    battleship_move move = battleship_move_of(made, action);
    char cell[TW_BATTLESHIP_CELL_NAME_SIZE] = "";
    if (move.deed >= BATTLESHIP_DEED_COUNT) {
        name[0] = '\0';
        return;
    }
    if (move.deed >= BATTLESHIP_FIRE) {
        tw_battleship_cell_name(move.cell, cell);
    }
    snprintf(name, TW_ACTION_NAME_SIZE, "%s%s", cell, words[move.deed]);
}

static tw_game_shape shape(const void *made) {
    return (tw_game_shape){
        .state_size = sizeof(battleship_state),
        .observation_size = sizeof(battleship_state),
        .seat_count = BATTLESHIP_SEATS,
        .action_count = battleship_action(made, (battleship_move){.deed = BATTLESHIP_DEED_COUNT})};
}

static tw_side side(const void *made, uint32_t seat) {
    (void)made;
    return seat == 0 ? TW_SIDE_AGENT : TW_SIDE_AGAINST;
}

static uint32_t ticks_per_second(const void *made) {
    (void)made;
    return 0;
}

static tw_input_style input_style(const void *made) {
    (void)made;
    return TW_INPUT_POINT;
}

// Placing ships takes no turns.
static tw_game_progress progress(const void *made, const void *block) {
    (void)made;
    const battleship_state *state = block;
    return (tw_game_progress){.outcome = state->outcome, .turns = state->sides[0].shot_count};
}

static const tw_control controls[] = {
    {TW_BUTTON_FIRE, 0, "place/fire"},
    {TW_BUTTON_ROTATE, 0, "turn"},
    {TW_BUTTON_AUTO, 0, "random"},
    {TW_BUTTON_WAIT, 0, "undo"},
    {0},
};

static const char *const tally_names[] = {NULL};

const tw_game *tw_battleship_game(void) {
    static const tw_game game = {
        TW_SIZED(tw_game),
        .rules_version = 1,
        .name = "battleship",
        .summary = "hide a fleet, and sink the other before it sinks yours",
        .how_to_play = "Place your ships by hand or at random, then fire at the other board.\n"
                       "Both sides fire once a turn: a miss, a hit, or a ship sunk.\n"
                       "You are told which ship sank, but not where it lay.\n"
                       "Sink the whole fleet first to win.",
        .usual_agents = {"expert", "expert"},
        .options = battleship_options,
        .agents = battleship_agents,
        .controls = controls,
        .looks = battleship_looks,
        .overlays = battleship_overlays,
        .tally_names = tally_names,
        .create = battleship_create,
        .destroy = battleship_destroy,
        .shape = shape,
        .side = side,
        .ticks_per_second = ticks_per_second,
        .start = battleship_start,
        .is_legal = battleship_is_legal,
        .step = battleship_step,
        .progress = progress,
        .observe = battleship_observe,
        .describe = battleship_describe,
        .encoding = &battleship_encoding,
        .name_action = name_action,
        .input_style = input_style,
        .action_for = battleship_action_for,
        .preview = battleship_preview,
        .load_model = battleship_load_model,
    };
    return &game;
}
