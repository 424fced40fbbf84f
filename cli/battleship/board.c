// The board with its percentages, which need more room than the two columns of a picture's cell.
#include "battleship.h"

#include "draw/colour.h"
#include "support/console.h"

#include <stdio.h>

// The game's looks start with the margin, water, and the three results of a shot.
enum {
    WATER_LOOK = 1,
    MISS_LOOK,
};

static uint32_t paper_of(int look) {
    return tw_battleship_game()->looks[look].paper;
}

static void print_cell(const char *text, bool is_best, uint32_t paper) {
    if (prints_colour()) {
        printf("\033[38;5;%d;48;5;%dm", nearest_of_256(ink_for(paper)), nearest_of_256(paper));
    }
    printf(is_best ? "[%3s]" : " %3s ", text);
    fputs(plain(), stdout);
}

// Only a sure thing is shown as 0 or 100.
static void print_chance(double chance, double top, bool is_best) {
    char text[16];
    int percent = (int)(100 * chance + 0.5);
    snprintf(text, sizeof text, "%d", percent);
    const char *shown = chance > 0 && percent == 0 ? "<1" : text;
    shown = chance < 1 - 1e-12 && percent == 100 ? ">99" : shown;
    double share = top > 0 ? chance / top : 0;
    print_cell(shown, is_best,
               blend(paper_of(WATER_LOOK), tw_battleship_game()->overlays->colour, share * share));
}

void print_paper_board(const tw_battleship_position *game, const double *chances,
                       const tw_cell *best) {
    static const char *const marks[] = {"o", "X", "#"};
    int32_t width = game->fleet->width;
    const tw_shot *shots[TW_FLEET_MAX_CELLS] = {0};
    for (const tw_shot *shot = game->shots; shot < game->shots + game->shot_count; shot++) {
        shots[shot->cell.y * width + shot->cell.x] = shot;
    }
    double top = 0;
    for (int32_t index = 0; chances && index < width * game->fleet->height; index++) {
        top = !shots[index] && chances[index] > top ? chances[index] : top;
    }
    putchar(' ');
    for (int32_t x = 0; x < width; x++) {
        printf("%5d", x + 1);
    }
    for (int32_t y = 0; y < game->fleet->height; y++) {
        printf("\n%c ", 'A' + y);
        for (int32_t x = 0; x < width; x++) {
            const tw_shot *shot = shots[y * width + x];
            if (shot) {
                print_cell(marks[shot->result], false, paper_of(MISS_LOOK + (int)shot->result));
            } else if (chances) {
                print_chance(chances[y * width + x], top,
                             best && tw_same_cell(*best, (tw_cell){x, y}));
            } else {
                print_cell(".", false, paper_of(WATER_LOOK));
            }
        }
    }
    printf("\n%s%s\n", chances ? "Chance of a ship, in percent. " : "",
           game->shot_count > 0 ? "o miss, X hit, # sunk" : "");
}
