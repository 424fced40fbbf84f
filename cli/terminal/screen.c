#include "terminal/screen.h"

#include "draw/colour.h"
#include "support/console.h"
#include "support/fail.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t interruption;
static bool is_coloured;

static void note_signal(int number) {
    interruption = number;
}

static void handle_signals(void (*handler)(int)) {
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        sigaction(ending_signals[i], &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

static void leave_screen(void) {
    endwin();
}

void open_screen(bool wants_mouse) {
    handle_signals(note_signal);
    if (!newterm(NULL, stdout, stdin)) {
        fail_usage("the terminal '%s' is not known here; try TERM=xterm-256color", getenv("TERM"));
    }
    before_failing(leave_screen);
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    set_escdelay(30);
    if (wants_mouse) {
        mouseinterval(0);
        mousemask(BUTTON1_PRESSED | BUTTON3_PRESSED, NULL);
    }
    is_coloured = has_colors() && !is_colour_refused();
    if (is_coloured) {
        start_color();
        use_default_colors();
    }
}

void close_screen(void) {
    before_failing(NULL);
    leave_screen();
    handle_signals(SIG_DFL);
}

int screen_interruption(void) {
    return interruption;
}

bool screen_has_colour(void) {
    return is_coloured;
}

int read_key(double seconds) {
    timeout((int)ceil(fmax(seconds, 0) * 1000));
    int key = getch();
    if (key != '\033') {
        return key;
    }
    timeout(0);
    bool is_alone = true;
    while (getch() != ERR) {
        is_alone = false;
    }
    return is_alone ? key : ERR;
}

static int number_of(uint32_t colour) {
    if (colour == OWN_COLOUR) {
        return -1;
    }
    if (COLORS >= 1 << 24) {
        return (int)colour;
    }
    return COLORS >= 256 ? nearest_of_256(colour) : nearest_of_8(colour);
}

int put_text(int row, int column, uint32_t ink, uint32_t paper, attr_t style, const char *text) {
    if (move(row, column) == ERR) {
        return column;
    }
    int pair = 0;
    if (is_coloured) {
        // With few colours, two that differ may come out as one and hide the text.
        bool is_lost = ink != paper && paper != OWN_COLOUR && number_of(ink) == number_of(paper);
        pair =
            alloc_pair(number_of(is_lost && COLORS < 256 ? ink_for(paper) : ink), number_of(paper));
        pair = pair < 0 ? 0 : pair;
    }
    attr_set(style, 0, &pair);
    size_t length = 0;
    for (; text[length]; length++) {
        bool starts_character = (text[length] & 0xC0) != 0x80;
        if (starts_character && column == COLS) {
            break;
        }
        column += starts_character;
    }
    addnstr(text, (int)length);
    return column;
}

static void put_character(int row, int column, const character *shown, const char *text) {
    put_text(row, column, shown->ink, shown->paper, shown->is_cursor ? A_REVERSE : A_NORMAL, text);
}

static void put_zoomed(int row, int column, const character *pair) {
    bool is_filled = is_pattern(&pair[0]) && is_pattern(&pair[1]);
    for (int i = 0; i < 8; i++) {
        const character *shown = &pair[is_filled ? (i + i / 4) % 2 : i % 4 / 2];
        put_character(row + i / 4, column + i % 4, shown,
                      is_filled || i == 1 || i == 2 ? shown->text : " ");
    }
}

void put_canvas(int row, int column, const canvas *sheet, bool is_zoomed) {
    const character *pair = sheet->characters;
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++, pair += 2) {
            if (is_zoomed) {
                put_zoomed(row + 2 * y, column + 4 * x, pair);
            } else {
                put_character(row + y, column + 2 * x, &pair[0], pair[0].text);
                put_character(row + y, column + 2 * x + 1, &pair[1], pair[1].text);
            }
        }
    }
}
