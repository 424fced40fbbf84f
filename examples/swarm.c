// One field leads a whole swarm to the player. Each arrow is the next step from its cell.
#include <stdio.h>

#include <tilewit/field.h>

enum {
    WIDTH = 12,
    HEIGHT = 4,
    CELLS = WIDTH * HEIGHT
};

static const char level[] = "....#......."
                            "....#..###.."
                            ".......#P..."
                            "....#..#....";

static char arrow(tw_cell from, tw_cell to) {
    if (to.x != from.x) {
        return to.x < from.x ? '<' : '>';
    }
    return to.y < from.y ? '^' : 'v';
}

int main(void) {
    static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = WIDTH,       .height = HEIGHT,
                      .ids = level,       .meanings = meanings, .meaning_count = 128};
    tw_grid *grid;
    tw_search *search;
    if (tw_grid_create(&tiles, NULL, &grid) || tw_search_create(grid, NULL, &search)) {
        return 1;
    }

    double costs[CELLS];
    tw_cell player = {8, 2};
    tw_field_query query = {TW_SIZED(tw_field_query), .goals = &player, .goal_count = 1,
                            .moves = 4};
    tw_status status = tw_fill_field(search, &query, costs, CELLS);
    for (tw_cell cell = {0, 0}; status == TW_OK && cell.y < HEIGHT; cell.y++) {
        for (cell.x = 0; cell.x < WIDTH; cell.x++) {
            tw_cell next = cell;
            tw_step_downhill(grid, &query, costs, cell, &next);
            putchar(tw_same_cell(cell, next) ? level[cell.y * WIDTH + cell.x] : arrow(cell, next));
        }
        putchar('\n');
    }

    tw_search_destroy(search);
    tw_grid_destroy(grid);
    return status;
}
