// The help screen and the legend.
#include "support/fail.h"
#include "terminal/stage.h"

#include <string.h>

enum {
    KEY_COLUMNS = 9,
    SECOND_COLUMN = 44,
};

// A look gets its row when it is first on the map, and keeps it, so that the legend stays calm.
void draw_legend(stage *front, int row, int column, int most_rows) {
    const tw_scene *scene = front->view.scene;
    bool *is_used = front->has_seen;
    for (size_t i = 0; i < (size_t)scene->width * (size_t)scene->height; i++) {
        is_used[scene->tiles[i]] = true;
    }
    for (uint32_t i = 0; i < scene->actor_count; i++) {
        is_used[scene->actors[i].look & UINT8_MAX] = true;
    }
    const char *last = "";
    for (size_t i = 0; i < COUNT_OF(front->has_seen) && most_rows > 0; i++) {
        const tw_look *look = is_used[i] ? &front->view.looks[i] : NULL;
        if (look && look->name && *look->name && strcmp(look->name, last) != 0) {
            put_text(row, column, look->ink, look->paper, A_NORMAL,
                     front->is_ascii ? look->ascii : look->glyph);
            put_text(row++, column + 3, FAINT, OWN_COLOUR, A_NORMAL, look->name);
            last = look->name;
            most_rows--;
        }
    }
}

static void put_entry(int *row, int column, const char *key, const char *meaning) {
    char padded[32];
    snprintf(padded, sizeof padded, "%-*s", KEY_COLUMNS, key);
    put_key((*row)++, column, padded, meaning);
}

// Returns the row under them.
static int put_lines(int row, const char *lines) {
    while (lines && *lines) {
        char line[200];
        int length = (int)strcspn(lines, "\n");
        snprintf(line, sizeof line, "%.*s", length, lines);
        put_text(row++, 1, OWN_COLOUR, OWN_COLOUR, A_NORMAL, line);
        lines += length + (lines[length] == '\n');
    }
    return row;
}

// Another direction that does the same, or NULL.
static const tw_control *twin_of(const tw_control *controls, const tw_control *control) {
    for (const tw_control *other = controls; other->summary; other++) {
        if (is_direction(control->button) && is_direction(other->button) &&
            is_arrow(control->button) != is_arrow(other->button) &&
            strcmp(other->summary, control->summary) == 0) {
            return other;
        }
    }
    return NULL;
}

// An arrow that stands in for a slanting button shares its row.
static void put_control(int *row, const tw_control *controls, const tw_control *control) {
    const tw_control *twin = twin_of(controls, control);
    if (!twin) {
        put_entry(row, 1, keys_of_button(control->button), control->summary);
    } else if (is_arrow(twin->button)) {
        char keys[24];
        const char *arrow = keys_of_button(twin->button);
        snprintf(keys, sizeof keys, "%s, %.*s", keys_of_button(control->button),
                 (int)strcspn(arrow, ","), arrow);
        put_entry(row, 1, keys, control->summary);
    }
}

static int put_controls(const stage *front, int row) {
    const show *running = front->running;
    if (!running->is_played) {
        put_entry(&row, 1, "arrows", "scroll a large map");
        put_entry(&row, 1, "tab", "the next seat's view");
        return row;
    }
    for (const tw_control *control = running->game->controls; control && control->summary;
         control++) {
        put_control(&row, running->game->controls, control);
    }
    if (front->own.style == TW_INPUT_POINT) {
        put_entry(&row, 1, "click", "as space; the right button as r");
    }
    put_entry(&row, 1, "h", "a hint");
    return row;
}

void draw_help(const stage *front) {
    const tw_game *game = front->running->game;
    put_key(0, 1, game->name, "(any key goes back)");
    int top = put_lines(2, game->how_to_play) + 1;
    int row = put_controls(front, top);
    put_entry(&top, SECOND_COLUMN, "p", "pause");
    put_entry(&top, SECOND_COLUMN, "n", "one step");
    put_entry(&top, SECOND_COLUMN, "+ -", "faster, slower");
    put_entry(&top, SECOND_COLUMN, "g",
              front->running->replay ? "from the start" : "the next game");
    put_entry(&top, SECOND_COLUMN, "v", "large or small cells");
    put_entry(&top, SECOND_COLUMN, "q", "quit");
    row = 1 + (row > top ? row : top);
    for (int i = 0; i < MOST_OVERLAY_KEYS && game->overlays && game->overlays[i].name; i++) {
        char key[32];
        snprintf(key, sizeof key, "%d %s", i + 1, game->overlays[i].name);
        put_entry(&row, 1, key, game->overlays[i].summary);
    }
}
