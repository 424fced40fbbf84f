// Writes Graphviz text into a caller's buffer, and counts what does not fit.
#ifndef TILEWIT_DECIDE_DOT_H
#define TILEWIT_DECIDE_DOT_H

#include <tilewit/base.h>

typedef struct twi_dot {
    char *text;
    size_t capacity, length;
} twi_dot;

twi_dot twi_dot_begin(char *text, size_t capacity, const char *shape);
size_t twi_dot_end(twi_dot *dot);

// A node or an edge is opened, given the parts of its label, and closed.
void twi_dot_node(twi_dot *dot, uint32_t node);
void twi_dot_edge(twi_dot *dot, uint32_t from, uint32_t to);
void twi_dot_close(twi_dot *dot, bool is_filled);

// Each part is a line of its own. A part of NULL, or a number of 0, is left out.
void twi_dot_words(twi_dot *dot, const char *words);
void twi_dot_number(twi_dot *dot, const char *name, uint32_t number);

#endif
