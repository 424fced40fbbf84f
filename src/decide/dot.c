#include "decide/dot.h"

static void put_dot_letter(twi_dot *dot, char letter) {
    if (++dot->length < dot->capacity) {
        dot->text[dot->length - 1] = letter;
    }
}

static void put_dot_text(twi_dot *dot, const char *text) {
    for (; *text; text++) {
        put_dot_letter(dot, *text);
    }
}

static void put_dot_number(twi_dot *dot, const char *before, uint32_t number) {
    put_dot_text(dot, before);
    uint32_t place = 1;
    while (number / place >= 10) {
        place *= 10;
    }
    for (; place > 0; place /= 10) {
        put_dot_letter(dot, (char)('0' + number / place % 10));
    }
}

twi_dot twi_dot_begin(char *text, size_t capacity, const char *shape) {
    twi_dot dot = {.capacity = text ? capacity : 0};
    dot.text = text;
    put_dot_text(&dot, "digraph {\n  ordering=out\n  node [fillcolor=gold shape=");
    put_dot_text(&dot, shape);
    put_dot_text(&dot, "]\n");
    return dot;
}

size_t twi_dot_end(twi_dot *dot) {
    put_dot_text(dot, "}\n");
    if (dot->capacity > 0) {
        dot->text[dot->length < dot->capacity ? dot->length : dot->capacity - 1] = '\0';
    }
    return dot->length;
}

void twi_dot_node(twi_dot *dot, uint32_t node) {
    put_dot_number(dot, "  ", node);
    put_dot_text(dot, " [label=\"");
}

void twi_dot_edge(twi_dot *dot, uint32_t from, uint32_t to) {
    put_dot_number(dot, "  ", from);
    put_dot_number(dot, " -> ", to);
    put_dot_text(dot, " [label=\"");
}

void twi_dot_close(twi_dot *dot, bool is_filled) {
    put_dot_text(dot, is_filled ? "\" style=filled]\n" : "\"]\n");
}

void twi_dot_words(twi_dot *dot, const char *words) {
    for (const char *at = words; at && *at; at++) {
        if (*at == '"' || *at == '\\') {
            put_dot_letter(dot, '\\');
        }
        if (*at == '&') {
            put_dot_text(dot, "&amp;");
        } else {
            put_dot_letter(dot, (char)((unsigned char)*at < ' ' ? ' ' : *at));
        }
    }
    put_dot_text(dot, words ? "\\n" : "");
}

void twi_dot_number(twi_dot *dot, const char *name, uint32_t number) {
    if (number > 0) {
        put_dot_number(dot, name, number);
        put_dot_text(dot, "\\n");
    }
}
