// Files of layouts: one a line, the cells row by row, `.` for water and a letter for each ship.
#include "state.h"

#include <string.h>

// One line, without the spaces or slashes that may part its rows.
typedef struct layout_line {
    const tw_fleet *fleet;
    const tw_lines *lines;
    uint32_t count;
    char letters[TW_FLEET_MAX_CELLS];
    const char *places[TW_FLEET_MAX_CELLS];
} layout_line;

static bool is_ship_letter(char letter) {
    return (letter >= 'A' && letter <= 'Z') || (letter >= 'a' && letter <= 'z') ||
           (letter >= '0' && letter <= '9');
}

static tw_status read_letters(layout_line *line, tw_error *error) {
    tw_text text = line->lines->unread;
    size_t count = 0;
    for (const char *at = text.start; at < text.start + text.length; at++) {
        if (*at == ' ' || *at == '\t' || *at == '/') {
            continue;
        }
        if (*at != '.' && !is_ship_letter(*at)) {
            return tw_lines_refuse(line->lines, (tw_text){at, 1}, "a ship's letter, or . for water",
                                   error);
        }
        if (count < line->count) {
            line->letters[count] = *at;
            line->places[count] = at;
        }
        count++;
    }
    if (count != line->count) {
        return tw_error_set(error, line->lines->number, 0,
                            "the line has %lu cells, but a layout of %d rows by %d columns is one "
                            "line of %lu",
                            (unsigned long)count, line->fleet->height, line->fleet->width,
                            (unsigned long)line->count);
    }
    return TW_OK;
}

// The length of the ship whose first cell this is, or 0 if its letters are not one straight line.
static uint32_t measure_ship(const layout_line *line, uint32_t bow, tw_berth *berth) {
    uint32_t length = 0;
    *berth = (tw_berth){.cell = battleship_cell(line->fleet, bow)};
    for (uint32_t index = bow; index < line->count; index++) {
        if (line->letters[index] == line->letters[bow]) {
            tw_cell cell = battleship_cell(line->fleet, index);
            berth->down = length == 1 ? cell.y > berth->cell.y : berth->down;
            if (!tw_same_cell(cell, battleship_along(*berth, length++))) {
                return 0;
            }
        }
    }
    return length;
}

// Letters go to the fleet's ships by length, and among ships of one length in alphabetical order.
static tw_status find_ships(const layout_line *line, tw_berth *layout, tw_error *error) {
    const tw_fleet *fleet = line->fleet;
    uint32_t number = line->lines->number;
    uint32_t found = 0; // a bit a ship
    for (int letter = '0'; letter <= 'z'; letter++) {
        const char *bow = memchr(line->letters, letter, line->count);
        if (!bow) {
            continue;
        }
        uint32_t column = tw_lines_column(line->lines, line->places[bow - line->letters]);
        tw_berth berth;
        uint32_t length = measure_ship(line, (uint32_t)(bow - line->letters), &berth);
        if (length == 0) {
            return tw_error_set(error, number, column,
                                "the cells marked %c are not one straight ship: each ship needs a "
                                "letter of its own",
                                letter);
        }
        uint32_t ship = 0;
        while (ship < fleet->ship_count && (found >> ship & 1 || fleet->lengths[ship] != length)) {
            ship++;
        }
        if (ship == fleet->ship_count) {
            return tw_error_set(error, number, column,
                                "ship %c is %lu long, and the fleet has no such ship left", letter,
                                (unsigned long)length);
        }
        found |= UINT32_C(1) << ship;
        layout[ship] = berth;
    }
    for (uint32_t ship = 0; ship < fleet->ship_count; ship++) {
        if (!(found >> ship & 1)) {
            return tw_error_set(error, number, 0, "a ship of length %lu is missing",
                                (unsigned long)fleet->lengths[ship]);
        }
    }
    return tw_fleet_check_layout(fleet, layout, fleet->ship_count) == TW_OK
               ? TW_OK
               : tw_error_set(error, number, 0, "two ships touch, but the rules keep them apart");
}

// C and c may be a carrier and a cruiser, or one ship typed carelessly. Only one reading can have
// the fleet's number of ships.
static tw_status read_layout(const tw_fleet *fleet, const tw_lines *lines, tw_berth *layout,
                             tw_error *error) {
    layout_line line = {fleet, lines, .count = fleet->width * fleet->height};
    tw_status status = read_letters(&line, error);
    if (status != TW_OK || find_ships(&line, layout, error) == TW_OK) {
        return status;
    }
    for (uint32_t index = 0; index < line.count; index++) {
        char *letter = &line.letters[index];
        *letter = (char)(*letter >= 'a' ? *letter - 'a' + 'A' : *letter);
    }
    return find_ships(&line, layout, NULL);
}

static bool next_layout_line(tw_lines *lines) {
    while (tw_lines_next(lines)) {
        if (*lines->unread.start != '#') {
            return true;
        }
    }
    return false;
}

tw_status tw_battleship_read_layouts(const tw_fleet *fleet, const char *text, size_t length,
                                     const tw_allocator *allocator, tw_berth **layouts,
                                     size_t *count, tw_error *error) {
    if (!layouts || !count) {
        return TW_BAD_ARGUMENT;
    }
    *layouts = NULL;
    *count = 0;
    tw_fleet complete = {TW_SIZED(tw_fleet)};
    tw_lines lines;
    tw_status status = tw_fleet_complete(fleet, &complete);
    status = status == TW_OK ? tw_lines_open(&lines, text, length, error) : status;
    if (status != TW_OK) {
        return status;
    }
    // The first reading checks and counts, so that memory is taken only for good layouts.
    size_t total = 0;
    for (tw_lines first = lines; status == TW_OK && next_layout_line(&first); total++) {
        tw_berth layout[TW_FLEET_MAX_SHIPS];
        status = read_layout(&complete, &first, layout, error);
    }
    if (status != TW_OK || total == 0) {
        return total ? status : tw_error_set(error, 0, 0, "there is no layout in it");
    }
    *layouts = tw_allocate(allocator, total, complete.ship_count * sizeof **layouts);
    for (; *layouts && next_layout_line(&lines); ++*count) {
        read_layout(&complete, &lines, *layouts + *count * complete.ship_count, NULL);
    }
    return *layouts ? TW_OK : TW_NO_MEMORY;
}

tw_status tw_battleship_write_layout(const tw_fleet *fleet, const tw_berth *layout,
                                     char line[TW_FLEET_MAX_CELLS + 1]) {
    static const char letters[TW_FLEET_MAX_SHIPS + 1] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
    tw_fleet complete = {TW_SIZED(tw_fleet)};
    tw_status status = line ? tw_fleet_complete(fleet, &complete) : TW_BAD_ARGUMENT;
    status = status == TW_OK ? tw_fleet_check_layout(fleet, layout, complete.ship_count) : status;
    if (status != TW_OK) {
        return status;
    }
    size_t cells = (size_t)complete.width * complete.height;
    memset(line, '.', cells);
    line[cells] = '\0';
    for (uint32_t ship = 0; ship < complete.ship_count; ship++) {
        for (uint32_t along = 0; along < complete.lengths[ship]; along++) {
            line[battleship_index(&complete, battleship_along(layout[ship], along))] =
                letters[ship];
        }
    }
    return TW_OK;
}
