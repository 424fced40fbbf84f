#include "draw/canvas.h"

#include "draw/colour.h"
#include "support/fail.h"

#include <tilewit/sight.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

character *characters_at(const canvas *sheet, tw_cell cell) {
    int64_t x = (int64_t)cell.x - sheet->origin.x;
    int64_t y = (int64_t)cell.y - sheet->origin.y;
    if (x < 0 || y < 0 || x / sheet->shrink >= sheet->width || y / sheet->shrink >= sheet->height) {
        return NULL;
    }
    return sheet->characters + 2 * (y / sheet->shrink * sheet->width + x / sheet->shrink);
}

// Returns the rest of the text.
static const char *put_character(character *place, const char *text, uint32_t ink) {
    size_t length = *text != '\0';
    while (length > 0 && length < 4 && (text[length] & 0xC0) == 0x80) {
        length++;
    }
    memcpy(place->text, text, length);
    place->text[length] = '\0';
    place->ink = ink;
    return text + length;
}

static void put_pair(character *pair, const char *text, uint32_t ink) {
    put_character(pair + 1, put_character(pair, text, ink), ink);
}

static const char *text_of(const canvas *sheet, const tw_look *look) {
    return sheet->is_ascii ? look->ascii : look->glyph;
}

static size_t index_of(const tw_scene *scene, tw_cell cell) {
    return (size_t)cell.y * (size_t)scene->width + (size_t)cell.x;
}

// The last two digits of a cost, or on a shrunken map the tenth of the dearest that it falls in.
static void paint_cost(const canvas *sheet, const picture *shown, double cost, character *pair) {
    char digits[8];
    if (sheet->shrink == 1) {
        snprintf(digits, sizeof digits, "%2d", (int)fmod(round(cost), 100));
    } else {
        snprintf(digits, sizeof digits, "%d ", cost > 0 ? (int)(9.99 * cost / shown->dearest) : 0);
    }
    put_pair(pair, digits, blend(pair->paper, ink_for(pair->paper), 0.7));
}

static void paint_tiles(const canvas *sheet, const picture *shown) {
    character *pair = sheet->characters;
    for (int32_t y = 0; y < sheet->height; y++) {
        for (int32_t x = 0; x < sheet->width; x++, pair += 2) {
            tw_cell cell = {sheet->origin.x + x * sheet->shrink,
                            sheet->origin.y + y * sheet->shrink};
            size_t index = index_of(shown->scene, cell);
            const tw_look *look = &shown->looks[shown->scene->tiles[index]];
            pair[0].paper = pair[1].paper = ground_colour(shown, index);
            put_pair(pair, text_of(sheet, look), look->ink);
            if (shown->costs && isfinite(shown->costs[index])) {
                paint_cost(sheet, shown, shown->costs[index], pair);
            }
        }
    }
}

// Only ground with next to nothing drawn on it is written over, so a mark never hides a wall.
static void paint_tint(const canvas *sheet, const picture *shown, const tw_mark *mark,
                       character *pair) {
    pair[0].paper = pair[1].paper = tinted(shown, mark, pair->paper);
    const char *ground =
        shown->looks[shown->scene->tiles[index_of(shown->scene, mark->cell)]].ascii;
    if (strspn(ground, " .~") < 2) {
        return;
    }
    char text[sizeof mark->text];
    bool has_text = *mark->text && strlen(mark->text) <= 2;
    snprintf(text, sizeof text, "%2s", has_text ? mark->text : "");
    if (!has_text && shown->overlays[mark->overlay].kind == TW_OVERLAY_HEAT) {
        text[1] = ".:+*"[(int)fmin(fmax(mark->weight * 4, 0), 3)];
    } else if (!has_text) {
        text[1] = '\'';
    }
    if (has_text || sheet->is_ascii) {
        put_pair(pair, text, blend(pair->paper, ink_for(pair->paper), 0.75));
    }
}

static int sign_of(int32_t value) {
    return (value > 0) - (value < 0);
}

static void paint_step(const canvas *sheet, const picture *shown, const tw_mark *mark,
                       character *pair) {
    static const char *const arrows[2][9] = {
        {"↖ ", "↑ ", "↗ ", "← ", "• ", "→ ", "↙ ", "↓ ", "↘ "},
        {"\\ ", "^ ", "/ ", "< ", "+ ", "> ", "/ ", "v ", "\\ "},
    };
    const tw_mark *next = next_on_path(shown->scene, mark);
    tw_cell to = next ? next->cell : mark->cell;
    // Marks that are not side by side are joined by a line.
    tw_cell at = mark->cell;
    uint32_t steps = 0;
    do {
        tw_cell after = tw_line_cell(mark->cell, to, ++steps);
        int way = 4 + 3 * sign_of(after.y - at.y) + sign_of(after.x - at.x);
        if (pair) {
            put_pair(pair, arrows[sheet->is_ascii][way], shown->overlays[mark->overlay].colour);
        }
        at = after;
        pair = characters_at(sheet, at);
    } while (!tw_same_cell(at, to));
}

static bool has_ink(const character *row, ptrdiff_t first, ptrdiff_t last, uint32_t ink) {
    while (first <= last && row[first].ink != ink) {
        first++;
    }
    return first <= last;
}

// Centred on its cell, moved along the row to fit, and moved up to keep clear of other labels.
static void paint_label(const canvas *sheet, const picture *shown, const tw_mark *mark,
                        character *pair) {
    ptrdiff_t columns = 2 * (ptrdiff_t)sheet->width;
    ptrdiff_t column = (pair - sheet->characters) % columns;
    character *row = pair - column;
    ptrdiff_t length = (ptrdiff_t)strlen(mark->text);
    column += 1 - (length + 1) / 2;
    column = column + length > columns ? columns - length : column;
    column = column < 0 ? 0 : column;
    uint32_t ink = shown->overlays[mark->overlay].colour;
    ptrdiff_t last = column + length < columns ? column + length : columns - 1;
    while (row > sheet->characters && has_ink(row, column - (column > 0), last, ink)) {
        row -= columns;
    }
    for (const char *text = mark->text; *text && column < columns; column++) {
        text = put_character(row + column, text, ink);
    }
}

static void paint_marks(const canvas *sheet, const picture *shown, tw_overlay_kind kind,
                        void (*paint)(const canvas *, const picture *, const tw_mark *,
                                      character *)) {
    for (uint32_t i = 0; i < shown->scene->mark_count; i++) {
        const tw_mark *mark = &shown->scene->marks[i];
        character *pair = characters_at(sheet, mark->cell);
        if (pair && is_mark_shown(shown, mark) && shown->overlays[mark->overlay].kind == kind) {
            paint(sheet, shown, mark, pair);
        }
    }
}

// An actor between two cells of a row is drawn across both.
static void paint_actor(const canvas *sheet, const picture *shown, tw_actor actor) {
    if (!(fabsf(actor.x) <= TW_MAX_SIDE && fabsf(actor.y) <= TW_MAX_SIDE)) {
        return;
    }
    long column = lroundf(2 * actor.x);
    tw_cell cell = {(int32_t)(column / 2), (int32_t)lroundf(actor.y)};
    character *pair = characters_at(sheet, cell);
    if (!pair) {
        return;
    }
    pair += column % 2 == 1 && characters_at(sheet, (tw_cell){cell.x + 1, cell.y}) == pair + 2;
    const tw_look *look = &shown->looks[actor.look];
    put_pair(pair, text_of(sheet, look), look->ink);
    if (look->paper) {
        pair[0].paper = pair[1].paper = look->paper;
    }
}

void paint_canvas(canvas *sheet, const picture *shown) {
    size_t cells = (size_t)sheet->width * (size_t)sheet->height;
    sheet->characters = allocate(2 * cells, sizeof *sheet->characters);
    paint_tiles(sheet, shown);
    paint_marks(sheet, shown, TW_OVERLAY_VIEW, paint_tint);
    paint_marks(sheet, shown, TW_OVERLAY_HEAT, paint_tint);
    paint_marks(sheet, shown, TW_OVERLAY_PATH, paint_step);
    for (uint32_t i = 0; i < shown->scene->actor_count; i++) {
        paint_actor(sheet, shown, shown->scene->actors[i]);
    }
    paint_marks(sheet, shown, TW_OVERLAY_LABEL, paint_label);
}
