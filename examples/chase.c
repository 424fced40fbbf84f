// A guard finds its way to the player, round a wall and not through the swamp.
#include <stdio.h>
#include <tilewit/tilewit.h>

int main(void) {
    static const char level[] = "....#...."
                                "....#~~.."
                                ".....~~.."
                                ".........";
    static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL}, ['~'] = {.cost = 5}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = 9,           .height = 4,
                      .ids = level,       .meanings = meanings, .meaning_count = 128};
    tw_grid *grid;
    tw_search *search;
    if (tw_grid_create(&tiles, NULL, &grid) || tw_search_create(grid, NULL, &search)) {
        return 1;
    }

    tw_cell cells[36];
    tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = 36};
    tw_path_query query = {TW_SIZED(tw_path_query), .from = {0, 0}, .to = {8, 0}};
    tw_status status = tw_find_path(search, &query, &route);
    printf("%s, cost %.2f:", tw_status_name(status), route.cost);
    for (uint32_t step = 0; step < route.count; step++) {
        printf(" %d,%d", cells[step].x, cells[step].y);
    }
    putchar('\n');

    tw_search_destroy(search);
    tw_grid_destroy(grid);
    return status;
}
