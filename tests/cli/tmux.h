// A terminal for the program to run in: tmux, on a socket in the test's folder.
#ifndef TESTS_TMUX_H
#define TESTS_TMUX_H

#include "cli/shell.h"

// When the command ends, the terminal shows "exit CODE", and "restored" if its modes are as before.
void open_terminal(int columns, int rows, const char *command);

// As a test's tear-down.
int close_terminal(void **state);

// Runs a command of tmux, and returns what it prints: "resize-window -x 40", "capture-pane -ep".
const char *tmux(const char *command);

// In tmux's words, with spaces between: "Space d C-c".
void type_keys(const char *keys);

// Each waits for the screen to show the text, or to stop showing it, and returns the screen.
const char *await_text(const char *text);
const char *await_gone(const char *text);

#endif
