// The state of the terminal front end, shared by its loop, its keys and its drawing.
#ifndef CLI_STAGE_H
#define CLI_STAGE_H

#include "terminal/hands.h"
#include "terminal/screen.h"
#include "terminal/show.h"

enum {
    MOST_OVERLAY_KEYS = 9
};

#define ACCENT 0xFFAF00
#define FAINT 0x8A8A8A

typedef struct stage {
    show *running;
    picture view;
    hands own;
    bool is_ascii, is_paused, is_ready, shows_help, is_leaving, wants_step, refuses_zoom;
    int speed; // as a power of 2
    char notice[80];
    tw_cell focus;                // the scene's, when last drawn
    tw_cell camera;               // the cell at the top left
    bool is_panned;               // by hand, so that it no longer follows the focus
    bool has_seen[UINT8_MAX + 1]; // by look, for the legend
    // Where the map was last drawn.
    int map_row, map_column, zoom;
} stage;

void handle_key(stage *front, int key);

// Sets the stage for the game that its show has just begun.
void reset_stage(stage *front);

// Describes the session, and draws it with its title, status and keys.
void draw_stage(stage *front);

void draw_help(const stage *front);
void draw_legend(stage *front, int row, int column, int most_rows);

// A key in the accent colour, and what it does. Returns the column after it.
int put_key(int row, int column, const char *key, const char *meaning);

#endif
