// Cells and shots as people write them.
#include "state.h"

#include <stdio.h>
#include <string.h>

const char *tw_battleship_cell_name(tw_cell cell, char name[TW_BATTLESHIP_CELL_NAME_SIZE]) {
    snprintf(name, TW_BATTLESHIP_CELL_NAME_SIZE, "%c%u",
             (char)('A' + (uint32_t)cell.y % TW_FLEET_MAX_SIDE),
             (unsigned)((uint32_t)cell.x % TW_FLEET_MAX_SIDE + 1));
    return name;
}

// For "%.*s": as much of a word as an error quotes.
#define QUOTED(text) \
    (int)((text).length < 40 ? (text).length : 40), (text).length ? (text).start : ""

static tw_text trimmed(tw_text text) {
    for (; text.length > 0 && (*text.start == ' ' || *text.start == '\t'); text.length--) {
        text.start++;
    }
    while (text.length > 0 &&
           (text.start[text.length - 1] == ' ' || text.start[text.length - 1] == '\t')) {
        text.length--;
    }
    return text;
}

static tw_status read_cell(const tw_fleet *fleet, tw_text word, tw_cell *cell, tw_error *error) {
    int letter = word.length >= 2 ? word.start[0] | ('a' ^ 'A') : 0;
    bool is_cell = letter >= 'a' && letter <= 'z';
    int32_t number = 0;
    for (size_t at = 1; is_cell && at < word.length; at++) {
        is_cell = word.start[at] >= '0' && word.start[at] <= '9';
        number = number < 1000 ? 10 * number + word.start[at] - '0' : number;
    }
    if (!is_cell) {
        return tw_error_set(error, 0, 0,
                            "\"%.*s\" is not a cell: give a row letter and a column number, as E5",
                            QUOTED(word));
    }
    *cell = (tw_cell){number - 1, letter - 'a'};
    if (cell->x < 0 || cell->x >= fleet->width || cell->y >= fleet->height) {
        char last[TW_BATTLESHIP_CELL_NAME_SIZE];
        tw_battleship_cell_name((tw_cell){fleet->width - 1, fleet->height - 1}, last);
        return tw_error_set(error, 0, 0, "%.*s is off the board, which runs from A1 to %s",
                            QUOTED(word), last);
    }
    return TW_OK;
}

static bool is_said_sunk(const tw_battleship_position *position, uint32_t ship) {
    for (uint32_t at = 0; at < position->shot_count; at++) {
        if (position->shots[at].result == TW_SHOT_SUNK && position->shots[at].ship == ship) {
            return true;
        }
    }
    return false;
}

// Of ships that share the name, the first that is afloat.
static tw_status read_ship(const tw_battleship_position *position, tw_text word, uint32_t *ship,
                           tw_error *error) {
    char known[sizeof error->message] = "";
    bool is_known = false;
    for (uint32_t index = 0; index < position->fleet->ship_count; index++) {
        if (tw_text_is(word, position->names[index]) &&
            (!is_known || is_said_sunk(position, *ship))) {
            *ship = index;
            is_known = true;
        }
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "",
                 position->names[index]);
    }
    if (is_known) {
        return TW_OK;
    }
    if (word.length == 0) {
        return tw_error_set(error, 0, 0, "\"sunk\" needs the ship's name: %s", known);
    }
    return tw_error_set(error, 0, 0, "the fleet has no ship \"%.*s\", only %s", QUOTED(word),
                        known);
}

static tw_status read_shot(const tw_battleship_position *position, tw_text cell, tw_text result,
                           tw_text ship, tw_shot *shot, tw_error *error) {
    tw_status status = read_cell(position->fleet, cell, &shot->cell, error);
    if (status != TW_OK) {
        return status;
    }
    const tw_shot *earlier = battleship_shot_at(position->shots, position->shot_count, shot->cell);
    if (earlier) {
        return tw_error_set(error, 0, 0, "%.*s was fired at before, in shot %d", QUOTED(cell),
                            (int)(earlier - position->shots) + 1);
    }
    if (tw_text_is(result, "sunk")) {
        shot->result = TW_SHOT_SUNK;
        return read_ship(position, ship, &shot->ship, error);
    }
    if (result.length == 0) {
        return tw_error_set(error, 0, 0, "%.*s has no result: miss, hit or sunk", QUOTED(cell));
    }
    if (!tw_text_is(result, "hit") && !tw_text_is(result, "miss")) {
        return tw_error_set(error, 0, 0,
                            "the result of %.*s must be miss, hit or sunk, not \"%.*s\"",
                            QUOTED(cell), QUOTED(result));
    }
    shot->result = tw_text_is(result, "hit") ? TW_SHOT_HIT : TW_SHOT_MISS;
    return ship.length == 0
               ? TW_OK
               : tw_error_set(error, 0, 0,
                              "\"%.*s\" follows a %.*s, but only a ship that sank is named",
                              QUOTED(ship), QUOTED(result));
}

static bool is_whole(const tw_battleship_position *position) {
    return position && TW_HAS_FIELD(position, tw_battleship_position, shots) && position->fleet &&
           position->names && position->shots;
}

tw_status tw_battleship_add_shot(tw_battleship_position *position, tw_text cell, tw_text result,
                                 tw_text ship, tw_error *error) {
    if (!is_whole(position)) {
        return TW_BAD_ARGUMENT;
    }
    tw_shot shot = {0};
    tw_error cause;
    if (read_shot(position, trimmed(cell), trimmed(result), trimmed(ship), &shot, &cause) !=
        TW_OK) {
        return tw_error_set(error, 0, 0, "shot %lu: %s", position->shot_count + 1UL, cause.message);
    }
    position->shots[position->shot_count++] = shot;
    return TW_OK;
}

tw_status tw_battleship_read_shots(tw_battleship_position *position, const char *text,
                                   size_t length, tw_error *error) {
    tw_lines lines;
    tw_status status =
        is_whole(position) ? tw_lines_open(&lines, text, length, error) : TW_BAD_ARGUMENT;
    while (status == TW_OK && tw_lines_next(&lines)) {
        for (tw_text rest = lines.unread; status == TW_OK && rest.length > 0;) {
            size_t size = 0;
            while (size < rest.length && rest.start[size] != ',' && rest.start[size] != ';') {
                size++;
            }
            tw_lines item = lines;
            item.unread = trimmed((tw_text){rest.start, size});
            tw_text cell = tw_lines_word(&item);
            tw_text result = tw_lines_word(&item);
            if (cell.length > 0) {
                status = tw_battleship_add_shot(position, cell, result, item.unread, error);
            }
            size += size < rest.length;
            rest = (tw_text){rest.start + size, rest.length - size};
        }
    }
    return status;
}
