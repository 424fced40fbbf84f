// The terminal while a game has it, through ncurses.
#ifndef CLI_SCREEN_H
#define CLI_SCREEN_H

#include "draw/canvas.h"

#include <curses.h>

// In place of a colour: the terminal's own.
#define OWN_COLOUR UINT32_MAX

void open_screen(bool wants_mouse);
void close_screen(void);

// The signal that asked the program to end, or 0.
int screen_interruption(void);

bool screen_has_colour(void);

// The next key, or ERR if none comes in time. Escape codes that mean nothing here are dropped.
int read_key(double seconds);

// Text is cut at the right edge. Returns the column after it.
int put_text(int row, int column, uint32_t ink, uint32_t paper, attr_t style, const char *text);

// Zoomed, a cell takes four columns of two rows.
void put_canvas(int row, int column, const canvas *sheet, bool is_zoomed);

#endif
