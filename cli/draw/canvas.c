// Paints tiles, tints, actors and labels.
#include "draw/canvas_parts.h"

#include "draw/colour.h"
#include "support/fail.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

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

static void paint_tile(const canvas *sheet, const picture *shown, tw_cell cell, character *pair) {
    size_t index = index_of(shown->scene, cell);
    const tw_look *look = &shown->looks[shown->scene->tiles[index]];
    pair[0].paper = pair[1].paper = ground_colour(shown, index);
    put_pair(pair, text_of(sheet, look), look->ink);
    if (shown->costs && isfinite(shown->costs[index])) {
        paint_cost(sheet, shown, shown->costs[index], pair);
    }
}

// Carries a pair's paper, and any pattern, to the rest of its cell.
static void fill_footprint(const canvas *sheet, const picture *shown, tw_cell cell,
                           character *pair) {
    (void)shown;
    const lettering *letters = &sheet->letters;
    tw_cell place = place_of_pair(letters, cell);
    bool is_filled = is_pattern(&pair[0]) && is_pattern(&pair[1]);
    for (int32_t y = 0; y < letters->footprint.y; y++) {
        for (int32_t x = -letters->inset; x < letters->footprint.x - letters->inset; x++) {
            character *around = characters_from(sheet, (tw_cell){place.x + x, place.y + y}, 1);
            if (around && around != pair && around != pair + 1) {
                *around = is_filled ? pair[x & 1] : (character){" ", .paper = pair->paper};
            }
        }
    }
}

static void paint_cells(const canvas *sheet, const picture *shown,
                        void (*paint)(const canvas *, const picture *, tw_cell, character *)) {
    const tw_scene *scene = shown->scene;
    // Only a plain lettering says which cells are on the canvas without a look at each.
    tw_cell first = {0, 0};
    tw_cell end = {scene->width, scene->height};
    if (sheet->letters.is_plain) {
        first = sheet->origin;
        end = (tw_cell){first.x + sheet->width * sheet->shrink,
                        first.y + sheet->height * sheet->shrink};
    }
    for (tw_cell cell = first; cell.y < end.y; cell.y += sheet->shrink) {
        for (cell.x = first.x; cell.x < end.x; cell.x += sheet->shrink) {
            character *pair = characters_at(sheet, cell);
            if (pair) {
                paint(sheet, shown, cell, pair);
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
    pair += column % 2 == 1 && sheet->letters.is_plain &&
            characters_at(sheet, (tw_cell){cell.x + 1, cell.y}) == pair + 2;
    const tw_look *look = &shown->looks[actor.look];
    put_pair(pair, text_of(sheet, look), look->ink);
    if (look->paper) {
        pair[0].paper = pair[1].paper = look->paper;
    }
}

void paint_canvas(canvas *sheet, const picture *shown) {
    size_t cells = (size_t)sheet->width * (size_t)sheet->height;
    sheet->characters = allocate(2 * cells, sizeof *sheet->characters);
    for (size_t i = 0; i < 2 * cells; i++) {
        sheet->characters[i].text[0] = ' ';
    }
    paint_cells(sheet, shown, paint_tile);
    paint_marks(sheet, shown, TW_OVERLAY_VIEW, paint_tint);
    paint_marks(sheet, shown, TW_OVERLAY_HEAT, paint_tint);
    if (!sheet->letters.is_plain) {
        paint_cells(sheet, shown, fill_footprint);
    }
    paint_ways(sheet, shown);
    for (uint32_t i = 0; i < shown->scene->actor_count; i++) {
        paint_actor(sheet, shown, shown->scene->actors[i]);
    }
    paint_marks(sheet, shown, TW_OVERLAY_LABEL, paint_label);
}
