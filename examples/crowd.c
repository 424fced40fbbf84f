// Two squads trade sides through a corridor one cell wide.
#include <stdio.h>

#include <tilewit/crowd.h>

enum {
    WIDTH = 11,
    HEIGHT = 3
};

static const char level[] = "...#####..."
                            "..........."
                            "...##.##...";

static void draw(const tw_crowd *crowd) {
    for (tw_cell cell = {0, 0}; cell.y < HEIGHT; cell.y++) {
        for (cell.x = 0; cell.x < WIDTH; cell.x++) {
            uint32_t member = tw_crowd_member_at(crowd, cell);
            putchar(member == TW_NO_MEMBER ? level[cell.y * WIDTH + cell.x] : "aAbBcC"[member]);
        }
        putchar('\n');
    }
    putchar('\n');
}

int main(void) {
    static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = WIDTH,       .height = HEIGHT,
                      .ids = level,       .meanings = meanings, .meaning_count = 128};
    tw_grid *grid = NULL;
    tw_crowd *crowd = NULL;
    if (tw_grid_create(&tiles, NULL, &grid) != TW_OK ||
        tw_crowd_create(grid, NULL, NULL, &crowd) != TW_OK) {
        return 1;
    }
    for (int32_t i = 0; i < 2 * HEIGHT; i++) {
        tw_cell start = {i % 2 * (WIDTH - 1), i / 2};
        uint32_t member;
        tw_crowd_add(crowd, start, &member);
        tw_crowd_send(crowd, member, (tw_cell){WIDTH - 1 - start.x, start.y});
    }
    while (tw_crowd_count(crowd, TW_MEMBER_WALKING) > 0 && tw_crowd_step(crowd) == TW_OK) {
        draw(crowd);
    }
    uint32_t arrived = tw_crowd_count(crowd, TW_MEMBER_ARRIVED);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
    return arrived != 2 * HEIGHT;
}
