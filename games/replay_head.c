// Reads the lines of a replay that come before its actions.
#include "replay_parts.h"
#include "replay_topology.h"

#include <inttypes.h>
#include <string.h>

tw_status twi_replay_next_line(tw_lines *lines, tw_error *error) {
    if (tw_lines_next(lines)) {
        return TW_OK;
    }
    return tw_error_set(error, lines->number + 1, 1, "the replay is %s",
                        lines->number ? "cut short: it has no ending" : "empty");
}

// Ends the current line, and opens the next, which must start with `keyword`.
static tw_status open_line(tw_lines *lines, const char *keyword, tw_error *error) {
    tw_status status = tw_lines_finish(lines, error);
    if (status == TW_OK) {
        status = twi_replay_next_line(lines, error);
    }
    return status == TW_OK ? tw_lines_keyword(lines, keyword, error) : status;
}

static tw_status read_number_line(tw_lines *lines, const char *keyword, uint64_t *value,
                                  tw_error *error) {
    tw_status status = open_line(lines, keyword, error);
    return status == TW_OK ? tw_lines_unsigned(lines, "a number", value, error) : status;
}

static tw_status read_format(tw_lines *lines, uint64_t *version, tw_error *error) {
    tw_status status = twi_replay_next_line(lines, error);
    if (status != TW_OK) {
        return status;
    }
    if (!tw_text_is(tw_lines_word(lines), "tilewit") ||
        !tw_text_is(tw_lines_word(lines), "replay")) {
        return tw_error_set(error, lines->number, 1,
                            "this is not a replay: one starts with 'tilewit replay'");
    }
    status = tw_lines_unsigned(lines, "the format's version", version, error);
    if (status == TW_OK && *version != TWI_REPLAY_SQUARE && *version != TWI_REPLAY_WITH_TOPOLOGY) {
        return tw_error_set(error, lines->number, 1,
                            "this replay has format version %" PRIu64
                            ", and only %d and %d are known",
                            *version, TWI_REPLAY_SQUARE, TWI_REPLAY_WITH_TOPOLOGY);
    }
    return status;
}

static const tw_game *find_game(tw_text name, const tw_game *own) {
    if (own) {
        return tw_text_is(name, own->name) ? own : NULL;
    }
    uint32_t index = 0;
    while (tw_game_at(index) && !tw_text_is(name, tw_game_at(index)->name)) {
        index++;
    }
    return tw_game_at(index);
}

static tw_status check_rules_version(tw_lines *lines, const tw_game *game, tw_error *error) {
    uint64_t version = 0;
    tw_status status = read_number_line(lines, "rules", &version, error);
    if (status == TW_OK && version != game->rules_version) {
        return tw_error_set(error, lines->number, 1,
                            "this game was played by version %" PRIu64
                            " of the rules of %s, and they are now version %u",
                            version, game->name, game->rules_version);
    }
    return status;
}

static tw_status read_players(tw_replay *replay, tw_lines *lines, tw_side side, tw_error *error) {
    tw_status status = open_line(lines, twi_side_keyword(side), error);
    if (status != TW_OK) {
        return status;
    }
    tw_text names = tw_lines_word(lines);
    for (size_t i = 0; i < names.length; i++) {
        if (names.start[i] < '!' || names.start[i] > '~') {
            return tw_lines_refuse(lines, names, "names in ASCII", error);
        }
    }
    replay->players[side] = tw_allocate(&replay->allocator, names.length + 1, 1);
    if (!replay->players[side]) {
        return TW_NO_MEMORY;
    }
    memcpy(replay->players[side], names.start, names.length);
    return TW_OK;
}

static tw_status read_seed_and_players(tw_replay *replay, tw_lines *lines, tw_error *error) {
    int64_t number = 0;
    tw_status status = read_number_line(lines, "seed", &replay->seed, error);
    if (status == TW_OK) {
        status = open_line(lines, "number", error);
    }
    if (status == TW_OK) {
        status = tw_lines_integer(lines, "a game's number", 0, TW_MAX_GAME_NUMBER, &number, error);
    }
    replay->number = (uint64_t)number;
    if (status == TW_OK) {
        status = read_players(replay, lines, TW_SIDE_AGENT, error);
    }
    return status == TW_OK ? read_players(replay, lines, TW_SIDE_AGAINST, error) : status;
}

static tw_status read_option(tw_lines *lines, const tw_game *game, tw_setting *settings,
                             uint32_t count, tw_error *error) {
    tw_text name = tw_lines_word(lines);
    for (uint32_t i = 0; i < count; i++) {
        const tw_game_option *option = &game->options[i];
        if (tw_text_is(name, option->name)) {
            return tw_lines_integer(lines, option->name, option->least, option->most,
                                    &settings[i].value, error);
        }
    }
    return tw_lines_refuse(lines, name, "an option of the game", error);
}

static tw_status read_level(tw_lines *lines, const tw_allocator *allocator, tw_level **level,
                            tw_error *error) {
    int64_t rows = 0;
    tw_status status = tw_lines_integer(lines, "the number of rows", 1, TW_MAX_SIDE, &rows, error);
    if (status == TW_OK) {
        status = tw_lines_finish(lines, error);
    }
    const char *start = lines->after.start;
    uint32_t lines_before = lines->number;
    for (int64_t row = 0; row < rows && status == TW_OK; row++) {
        status = twi_replay_next_line(lines, error);
    }
    if (status != TW_OK) {
        return status;
    }
    lines->unread.length = 0;
    status = tw_level_read(start, (size_t)(lines->after.start - start), allocator, level, error);
    if (status == TW_BAD_INPUT && error) {
        error->line += lines_before;
    }
    return status;
}

// Whatever a game refuses, the replay is at fault, and the error names the line.
static tw_status make_rules(const tw_game *game, const tw_setup *setup, uint32_t line,
                            tw_rules **rules, tw_error *error) {
    tw_status status = tw_rules_create(game, setup, rules, error);
    if (status == TW_OK || status == TW_NO_MEMORY) {
        return status;
    }
    if (error) {
        error->line = line;
        error->column = 1;
    }
    return status == TW_UNSUPPORTED ? TW_BAD_INPUT : status;
}

// The game has refused the topology that follows `start`. Bisection finds the line at which it
// first does, unless it refuses the rest of the set-up too.
static void blame_topology(tw_lines start, uint32_t line_count, const tw_game *game, tw_setup setup,
                           tw_error *error) {
    for (uint32_t low = 0, high = line_count + 1; error && low < high;) {
        uint32_t middle = low + (high - low) / 2;
        tw_lines lines = start;
        tw_topology topology;
        tw_rules *rules = NULL;
        setup.topology = &topology;
        tw_status status =
            twi_replay_read_topology(&lines, middle, setup.allocator, &topology, NULL);
        if (status == TW_OK) {
            status = make_rules(game, &setup, lines.number, &rules, error);
        }
        tw_rules_destroy(rules);
        twi_replay_release_topology(setup.allocator, &topology);
        *(status == TW_OK ? &low : &high) = middle + (status == TW_OK);
    }
}

// Reads on from the level to the line "actions".
static tw_status finish_rules(tw_replay *replay, tw_lines *lines, const tw_game *game,
                              tw_setup setup, uint64_t version, tw_error *error) {
    const tw_lines start = *lines;
    tw_topology topology = {TW_SIZED(tw_topology)};
    tw_status status = tw_lines_finish(lines, error);
    if (status == TW_OK && version == TWI_REPLAY_WITH_TOPOLOGY) {
        tw_lines ahead = start;
        status =
            twi_replay_open_line_if(&ahead, "layout")
                ? twi_replay_read_topology(lines, UINT32_MAX, setup.allocator, &topology, error)
                : tw_error_set(error, lines->number + 1, 1,
                               "a replay of format version %d needs the line 'layout' here",
                               TWI_REPLAY_WITH_TOPOLOGY);
    }
    uint32_t line_count = lines->number - start.number;
    if (status == TW_OK) {
        status = open_line(lines, "actions", error);
    }
    if (status == TW_OK) {
        setup.topology = &topology;
        status = make_rules(game, &setup, lines->number, &replay->rules, error);
        if (status == TW_BAD_INPUT && line_count > 0) {
            blame_topology(start, line_count, game, setup, error);
        }
    }
    twi_replay_release_topology(setup.allocator, &topology);
    return status;
}

// Options that the replay leaves out have their usual values.
static tw_status read_rules(tw_replay *replay, tw_lines *lines, const tw_game *game,
                            uint64_t version, tw_error *error) {
    uint32_t count = 0;
    while (game->options && game->options[count].name) {
        count++;
    }
    tw_setting *settings = tw_allocate(&replay->allocator, count, sizeof *settings);
    if (!settings) {
        return TW_NO_MEMORY;
    }
    for (uint32_t i = 0; i < count; i++) {
        settings[i] = (tw_setting){game->options[i].name, game->options[i].usual};
    }
    tw_status status = TW_OK;
    while (status == TW_OK && twi_replay_open_line_if(lines, "option")) {
        status = read_option(lines, game, settings, count, error);
    }
    tw_level *level = NULL;
    if (status == TW_OK && twi_replay_open_line_if(lines, "level")) {
        status = read_level(lines, &replay->allocator, &level, error);
    }
    if (status == TW_OK) {
        tw_setup setup = {TW_SIZED(tw_setup), .settings = settings, .setting_count = count,
                          .level = level, .allocator = &replay->allocator};
        status = finish_rules(replay, lines, game, setup, version, error);
    }
    tw_level_destroy(level);
    tw_release(&replay->allocator, settings);
    return status;
}

tw_status twi_replay_read_head(tw_replay *replay, tw_lines *lines, const tw_game *game,
                               tw_error *error) {
    uint64_t version = 0;
    tw_status status = read_format(lines, &version, error);
    if (status == TW_OK) {
        status = open_line(lines, "game", error);
    }
    if (status != TW_OK) {
        return status;
    }
    tw_text name = tw_lines_word(lines);
    game = find_game(name, game);
    if (!game) {
        return tw_lines_refuse(lines, name, "a game that is known here", error);
    }
    status = check_rules_version(lines, game, error);
    if (status == TW_OK) {
        status = read_seed_and_players(replay, lines, error);
    }
    if (status == TW_OK) {
        status = read_rules(replay, lines, game, version, error);
    }
    return status == TW_OK ? tw_lines_finish(lines, error) : status;
}
