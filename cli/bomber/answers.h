// What Bomber's and Pommerman's commands share.
#ifndef CLI_BOMBER_ANSWERS_H
#define CLI_BOMBER_ANSWERS_H

#include "support/arguments.h"

// A line with a title and the names of a set of actions, given as bits 1 << action.
void print_actions(const char *title, uint32_t actions);

extern const flag bomber_solve_flags[];
void run_bomber_solve(const arguments *given);

#endif
