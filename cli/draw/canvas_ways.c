// Paints routes, fences and links.
#include "draw/canvas_parts.h"
#include "draw/colour.h"
#include "support/fail.h"

#include <tilewit/sight.h>

#include <math.h>
#include <stdlib.h>

static int sign_of(double value) {
    return (value > 0.1) - (value < -0.1);
}

// Which of nine ways, row by row, a step points.
static int compass_of(const tw_scene *scene, tw_cell from, tw_cell to) {
    tw_point way = way_between(scene, from, to);
    return 4 + 3 * sign_of(way.y) + sign_of(way.x);
}

static void paint_arrow(const canvas *sheet, tw_cell at, tw_cell after, uint32_t ink) {
    static const char *const arrows[2][9] = {
        {"↖ ", "↑ ", "↗ ", "← ", "• ", "→ ", "↙ ", "↓ ", "↘ "},
        {"\\ ", "^ ", "/ ", "< ", "+ ", "> ", "/ ", "v ", "\\ "},
    };
    character *pair = characters_at(sheet, at);
    if (pair) {
        put_pair(pair, arrows[sheet->is_ascii][compass_of(sheet->letters.scene, at, after)], ink);
    }
}

// Marks that are not side by side are joined by a line.
static void paint_way(const canvas *sheet, tw_cell from, tw_cell to, uint32_t ink) {
    const tw_grid *grid = tw_scene_grid(sheet->letters.scene);
    if (!grid) {
        for (uint32_t step = 0; !tw_same_cell(tw_line_cell(from, to, step), to); step++) {
            paint_arrow(sheet, tw_line_cell(from, to, step), tw_line_cell(from, to, step + 1), ink);
        }
        return;
    }
    uint32_t count = tw_grid_line(grid, from, to, NULL, 0);
    tw_cell *line = allocate(count, sizeof *line);
    tw_grid_line(grid, from, to, line, count);
    for (uint32_t step = 1; step < count; step++) {
        paint_arrow(sheet, line[step - 1], line[step], ink);
    }
    free(line);
}

static void paint_paths(const canvas *sheet, const picture *shown, const furniture *listed) {
    const tw_scene *scene = shown->scene;
    for (const tw_mark *mark = scene->marks; mark && mark < scene->marks + scene->mark_count;
         mark++) {
        const tw_overlay *overlay = &shown->overlays[mark->overlay];
        if (is_mark_shown(shown, mark) && overlay->kind == TW_OVERLAY_PATH) {
            const tw_mark *next = next_on_path(scene, mark);
            paint_arrow(sheet, mark->cell, mark->cell, overlay->colour);
            if (next && !is_leap(scene, listed, mark->cell, next->cell)) {
                paint_way(sheet, mark->cell, next->cell, overlay->colour);
            }
        }
    }
}

// Halfway from a cell's pair to where that of the cell across the fence would be.
static void paint_fence_of(const canvas *sheet, tw_cell cell, tw_cell across, bool is_see_through) {
    static const char *const strokes[2][9] = {
        {"╱", "──", "╲", "│", "", "│", "╲", "──", "╱"},
        {"/", "--", "\\", "|", "", "|", "\\", "--", "/"},
    };
    const lettering *letters = &sheet->letters;
    tw_point way = way_between(letters->scene, cell, across);
    tw_cell place = place_of_pair(letters, cell);
    place.x += (int32_t)floor(way.x * letters->scale.x / 2 + 0.75);
    place.y += (int32_t)floor(way.y * letters->scale.y / 2 + 0.75);
    const char *stroke = strokes[sheet->is_ascii][compass_of(letters->scene, cell, across)];
    for (character *at; *stroke && (at = characters_from(sheet, place, 1)); place.x++) {
        stroke = put_character(at, stroke, is_see_through ? SEE_THROUGH_COLOUR : FENCE_COLOUR);
    }
}

// The two ends of a link carry the same letter, after any arrow.
static void paint_furniture(const canvas *sheet, const furniture *listed) {
    for (uint32_t i = 0; !sheet->letters.is_plain && i < listed->fence_count; i++) {
        tw_fence fence = listed->fences[i];
        paint_fence_of(sheet, fence.a, fence.b, fence.is_see_through);
        paint_fence_of(sheet, fence.b, fence.a, fence.is_see_through); // elsewhere, at a seam
    }
    for (uint32_t end = 0; end < 2 * listed->link_count; end++) {
        const tw_grid_link *link = &listed->links[end / 2];
        character *pair = characters_at(sheet, end % 2 ? link->to : link->from);
        if (pair) {
            put_character(pair + 1, (char[]){(char)('a' + end / 2 % 26), '\0'}, LINK_COLOUR);
        }
    }
}

void paint_ways(const canvas *sheet, const picture *shown) {
    furniture listed = list_furniture(shown->scene);
    paint_paths(sheet, shown, &listed);
    paint_furniture(sheet, &listed);
    free_furniture(&listed);
}
