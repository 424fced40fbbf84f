// From the top: the title, the map with the legend beside it, the status lines, and the keys.
#include "support/fail.h"
#include "terminal/stage.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    ROWS_BESIDE_MAP = 4, // the title, the notice, the overlays and the keys
    LEGEND_COLUMNS = 28,
};

static int clamp(int value, int least, int most) {
    value = value > most ? most : value;
    return value < least ? least : value;
}

static bool has_cursor(const stage *front) {
    return front->running->is_played && front->own.style == TW_INPUT_POINT &&
           !is_show_over(front->running);
}

static void describe(stage *front) {
    const show *running = front->running;
    tw_scene *scene = front->view.scene;
    uint32_t sides = 1U << TW_SIDE_AGENT | 1U << TW_SIDE_AGAINST;
    const game_hooks *hooks = hooks_of(running->game);
    if (hooks->hides_opponents && (running->is_played || !hooks->is_watched_by_second_side)) {
        sides = 1U << side_of(tw_session_rules(running->session), running->seat);
    }
    tw_session_think(running->session);
    // Once the game is over, the agents' last thoughts are of a moment that has passed.
    sides = is_show_over(running) ? 0 : sides;
    if (hooks->agent_overlays && !(hooks->agent_overlays & ~front->view.hidden_overlays)) {
        sides = 0;
    }
    must(tw_session_describe(running->session, running->seat, sides, scene));
    tw_cell *cursor = &front->own.input.cursor;
    if (!tw_same_cell(scene->focus, front->focus)) {
        *cursor = front->focus = scene->focus;
    }
    *cursor =
        (tw_cell){clamp(cursor->x, 0, scene->width - 1), clamp(cursor->y, 0, scene->height - 1)};
    if (running->is_played && !is_show_over(running)) {
        must(tw_session_preview(running->session, running->seat, &front->own.input, scene));
    }
}

// Labels run across cells, and zooming would tear them apart.
static bool can_zoom(const stage *front, int rows) {
    for (const tw_overlay *overlay = front->view.overlays; overlay && overlay->name; overlay++) {
        if (overlay->kind == TW_OVERLAY_LABEL) {
            return false;
        }
    }
    const tw_scene *scene = front->view.scene;
    return !front->refuses_zoom && screen_has_colour() && 4 * scene->width <= COLS &&
           2 * scene->height <= rows;
}

// Moves only as far as keeps the target in the middle third.
static int32_t follow(int32_t camera, int32_t target, int32_t seen) {
    return clamp(camera, target - seen + 1 + seen / 3, target - seen / 3);
}

static canvas frame_map(stage *front, int rows) {
    const tw_scene *scene = front->view.scene;
    lettering letters = shaped_lettering(scene, !front->refuses_zoom);
    if (2 * letters.pairs > COLS || letters.rows > rows) {
        letters = shaped_lettering(scene, false);
    }
    front->zoom = letters.is_plain && can_zoom(front, rows) ? 2 : 1;
    canvas sheet = {letters, .width = clamp(COLS / 2, 1, letters.pairs),
                    .height = clamp(rows, 1, letters.rows), .shrink = 1,
                    .is_ascii = front->is_ascii};
    tw_cell *camera = &front->camera;
    if (!front->is_panned) {
        tw_cell target = has_cursor(front) ? front->own.input.cursor : scene->focus;
        target = place_of_pair(&letters, (tw_cell){clamp(target.x, 0, scene->width - 1),
                                                   clamp(target.y, 0, scene->height - 1)});
        *camera = (tw_cell){follow(camera->x, target.x / 2, sheet.width),
                            follow(camera->y, target.y, sheet.height)};
    }
    sheet.origin = *camera = (tw_cell){clamp(camera->x, 0, letters.pairs - sheet.width),
                                       clamp(camera->y, 0, letters.rows - sheet.height)};
    return sheet;
}

// Returns the row under the map.
static int draw_map(stage *front) {
    int rows = LINES - ROWS_BESIDE_MAP - clamp((int)front->view.scene->line_count, 0, LINES / 3);
    canvas sheet = frame_map(front, rows);
    paint_canvas(&sheet, &front->view);
    character *cursor = has_cursor(front) ? characters_at(&sheet, front->own.input.cursor) : NULL;
    for (int i = 0; cursor && i < 2; i++) {
        cursor[i].is_cursor = true;
        cursor[i].ink = 0xFFFFFF;
    }
    int width = 2 * front->zoom * sheet.width;
    int height = front->zoom * sheet.height;
    front->map_row = 1 + (height < rows);
    front->map_column = width < COLS;
    put_canvas(front->map_row, front->map_column, &sheet, front->zoom == 2);
    free(sheet.characters);
    if (width + LEGEND_COLUMNS <= COLS) {
        draw_legend(front, front->map_row, width + 4, height);
    }
    return front->map_row + height + (height + 1 < rows);
}

static void draw_title(const stage *front) {
    const show *running = front->running;
    char text[200];
    write_title(running, text, sizeof text);
    int column = put_text(0, 1, OWN_COLOUR, OWN_COLOUR, A_BOLD, text) + 3;
    snprintf(text, sizeof text, "seed %" PRIu64 "  game %" PRIu64 "  turn %u",
             tw_session_seed(running->session), tw_session_number(running->session),
             tw_session_progress(running->session).turns);
    column = put_text(0, column, FAINT, OWN_COLOUR, A_NORMAL, text) + 2;
    if (front->speed != 0) {
        snprintf(text, sizeof text, "speed %s%d", front->speed > 0 ? "x" : "1/",
                 1 << abs(front->speed));
        put_text(0, column, ACCENT, OWN_COLOUR, A_NORMAL, text);
    }
}

static void draw_ending(const stage *front, int row) {
    const show *running = front->running;
    tw_outcome outcome = tw_session_progress(running->session).outcome;
    bool is_against = side_of(tw_session_rules(running->session), running->seat) != TW_SIDE_AGENT;
    tw_outcome win = running->is_played && is_against ? TW_LOST : TW_WON;
    tw_outcome loss = win == TW_WON ? TW_LOST : TW_WON;
    const char *verdict = outcome == TW_DRAWN ? " A draw. " : " The recording ends here. ";
    uint32_t paper = ACCENT;
    if (outcome == win) {
        verdict = running->is_played ? " You win! " : " Won. ";
        paper = 0x5FFF87;
    } else if (outcome == loss) {
        verdict = running->is_played ? " You lose. " : " Lost. ";
        paper = 0xFF5F5F;
    }
    int column = put_text(row, 1, 0, paper, screen_has_colour() ? A_NORMAL : A_REVERSE, verdict);
    column = put_key(row, column + 2, "g", running->replay ? "again" : "next game");
    char score[80];
    snprintf(score, sizeof score, "so far %u won, %u lost, %u drawn", running->outcomes[win],
             running->outcomes[loss], running->outcomes[TW_DRAWN]);
    put_text(row, column, FAINT, OWN_COLOUR, A_NORMAL, running->replay ? "" : score);
}

static void draw_notice(const stage *front, int row) {
    const char *notice = front->notice;
    if (!*notice && front->is_paused) {
        notice = "Paused: p goes on, n plays one step.";
    } else if (!*notice && front->is_ready) {
        notice = "Ready? The game starts with your first move.";
    }
    put_text(row, 1, ACCENT, OWN_COLOUR, A_BOLD, notice);
}

static void draw_overlay_keys(const stage *front, int row) {
    const tw_overlay *overlays = front->view.overlays;
    int column = 1;
    for (int i = 0; i < MOST_OVERLAY_KEYS && overlays && overlays[i].name; i++) {
        bool is_on = !(front->view.hidden_overlays >> i & 1);
        char text[48];
        snprintf(text, sizeof text, "%d", i + 1);
        column = put_text(row, column, ACCENT, OWN_COLOUR, A_BOLD, text);
        snprintf(text, sizeof text, is_on ? "[%s]" : " %s ", overlays[i].name);
        column = 1 + put_text(row, column + 1, is_on ? overlays[i].colour : FAINT, OWN_COLOUR,
                              A_NORMAL, text);
    }
}

static void draw_keys(const stage *front, int row) {
    const show *running = front->running;
    int column = put_key(row, put_key(row, 1, "?", "help"), "q", "quit");
    if (!running->is_played || running->tick_rate > 0) {
        column = put_key(row, column, "p", "pause");
    }
    if (!running->is_played) {
        column = put_key(row, put_key(row, column, "n", "step"), "+ -", "speed");
        put_key(row, column, "g", running->replay ? "again" : "next game");
        return;
    }
    column = put_key(row, put_key(row, column, "h", "hint"), "arrows", "move");
    for (const tw_control *control = running->game->controls; control && control->summary;
         control++) {
        if (!is_direction(control->button)) {
            column = put_key(row, column, keys_of_button(control->button), control->summary);
        }
    }
}

void draw_stage(stage *front) {
    erase();
    if (front->shows_help) {
        draw_help(front);
        refresh();
        return;
    }
    describe(front);
    draw_title(front);
    int row = draw_map(front);
    const tw_scene *scene = front->view.scene;
    for (uint32_t i = 0; i < scene->line_count && row < LINES - 3; i++) {
        put_text(row++, 1, OWN_COLOUR, OWN_COLOUR, A_NORMAL, scene->lines[i].text);
    }
    if (is_show_over(front->running)) {
        draw_ending(front, row);
    } else {
        draw_notice(front, row);
    }
    // On a tiny screen the keys take the place of whatever reached this far.
    if (move(LINES - 2, 0) != ERR) {
        clrtobot();
    }
    draw_overlay_keys(front, LINES - 2);
    draw_keys(front, LINES - 1);
    refresh();
}
