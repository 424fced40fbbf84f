// The line-based formats. What a reader accepts is then put to use.
#include "fuzz/readers.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../games/replay_format.h"

void try_level(trial *run) {
    tw_level *level = NULL;
    tw_grid *grid = NULL;
    tw_error error = {0};
    tw_status status =
        tw_level_read(run->input.start, run->input.length, run->allocator, &level, &error);
    if (note_reading(run, status, &error)) {
        status = tw_grid_create(tw_level_tiles(level), run->allocator, &grid);
        require(note_status(run, status) || status == TW_NO_MEMORY);
    }
    tw_grid_destroy(grid);
    tw_level_destroy(level);
}

void try_scenario(trial *run) {
    tw_scenario *scenario = NULL;
    tw_error error = {0};
    tw_status status = tw_scenario_read(run->input.start, run->input.length, NULL, run->allocator,
                                        &scenario, &error);
    if (note_reading(run, status, &error)) {
        for (size_t i = 0; i < tw_scenario_count(scenario); i++) {
            note_real(run, tw_scenario_at(scenario, i).length);
        }
    }
    tw_scenario_destroy(scenario);
}

static void play_replay(trial *run, const tw_replay *replay) {
    tw_seating seating = {TW_SIZED(tw_seating), .agent = TW_PERSON, .against = TW_PERSON};
    tw_session *session = NULL;
    if (note_status(run, tw_session_create(tw_replay_rules(replay), &seating, run->allocator,
                                           &session, NULL))) {
        require(tw_replay_start(replay, session) == TW_OK);
        for (uint64_t step = 0; step < tw_replay_length(replay); step++) {
            require(tw_replay_step(replay, step, session) == TW_OK);
        }
        require(tw_session_progress(session).outcome == tw_replay_ending(replay).outcome);
    }
    tw_session_destroy(session);
}

// No mutation would hit on the checksum, so a text that lacks one is given the right one.
void try_replay(trial *run) {
    size_t length = run->input.length;
    char *text = calloc(length + 40, 1);
    memcpy(text, run->input.start, length);
    if (!strstr(text, "checksum")) {
        length += (size_t)snprintf(text + length, 40, "\nchecksum %" PRIu64 "\n",
                                   twi_replay_checksum(run->input));
    }
    text = realloc(text, length); // NOLINT(bugprone-suspicious-realloc-usage): it shrinks
    tw_replay *replay = NULL;
    tw_error error = {0};
    tw_status status = tw_replay_read(text, length, NULL, run->allocator, &replay, &error);
    free(text);
    if (note_reading(run, status, &error)) {
        play_replay(run, replay);
    }
    tw_replay_destroy(replay);
}

static void try_markov(trial *run) {
    tw_tiles corridor = {TW_SIZED(tw_tiles), .width = 5, .height = 1, .ids = (uint8_t[5]){0}};
    tw_grid *grid = NULL;
    tw_markov *markov = NULL;
    tw_error error = {0};
    require(tw_grid_create(&corridor, NULL, &grid) == TW_OK);
    tw_status status =
        tw_markov_read(run->input.start, run->input.length, grid, run->allocator, &markov, &error);
    if (note_reading(run, status, &error)) {
        float chances[TW_OFFSET_COUNT];
        tw_markov_predict(markov, (tw_cell){2, 0}, &(tw_cell){0, 0}, chances);
        require(chances[0] > 0 && chances[0] <= 1);
    }
    tw_markov_destroy(markov);
    tw_grid_destroy(grid);
}

static void try_q(trial *run) {
    tw_q *q = NULL;
    tw_error error = {0};
    tw_q_options options = {TW_SIZED(tw_q_options), .states = 5, .actions = 2};
    require(tw_q_create(&options, NULL, &q) == TW_OK);
    tw_status status = tw_q_read(q, "corridor", run->input.start, run->input.length, &error);
    if (note_reading(run, status, &error)) {
        require(tw_q_learn(q, 0, 1, 1, 4) == TW_OK);
        note_real(run, tw_q_value(q, 0, 1));
    }
    tw_q_destroy(q);
}

static void try_habits(trial *run, const tw_fleet *fleet) {
    tw_fleet_habits habits = {TW_SIZED(tw_fleet_habits)};
    tw_fleet_solver *solver = NULL;
    tw_error error = {0};
    tw_status status =
        tw_battleship_read_model(fleet, run->input.start, run->input.length, &habits, &error);
    if (note_reading(run, status, &error) &&
        note_status(run, tw_fleet_solver_create(fleet, run->allocator, &solver))) {
        double chances[TW_FLEET_MAX_CELLS];
        tw_fleet_odds odds = {TW_SIZED(tw_fleet_odds), .chances = chances};
        tw_fleet_query query = {TW_SIZED(tw_fleet_query), .habits = &habits, .budget = 1,
                                .samples = 16};
        require(tw_fleet_posterior(solver, &query, &odds) == TW_OK);
        note_real(run, chances[0]);
    }
    tw_fleet_solver_destroy(solver);
}

static void try_layouts(trial *run, const tw_fleet *fleet) {
    tw_berth *layouts = NULL;
    size_t count = 0;
    tw_error error = {0};
    tw_status status = tw_battleship_read_layouts(fleet, run->input.start, run->input.length,
                                                  run->allocator, &layouts, &count, &error);
    if (note_reading(run, status, &error) && count > 0) {
        require(tw_fleet_check_layout(fleet, layouts, fleet->ship_count) == TW_OK);
    }
    tw_release(run->allocator, layouts);
}

// The three models, and Battleship's lists of layouts and shots: each reader gets every text.
void try_models(trial *run) {
    tw_fleet fleet = {TW_SIZED(tw_fleet)};
    require(tw_fleet_complete(&fleet, &fleet) == TW_OK);
    try_markov(run);
    try_q(run);
    try_habits(run, &fleet);
    try_layouts(run, &fleet);

    tw_shot shots[100];
    const char *const names[] = {"carrier", "battleship", "cruiser", "submarine", "destroyer"};
    tw_battleship_position position = {TW_SIZED(tw_battleship_position), .fleet = &fleet,
                                       .names = names, .shots = shots};
    tw_error error = {0};
    note_reading(run,
                 tw_battleship_read_shots(&position, run->input.start, run->input.length, &error),
                 &error);
}
