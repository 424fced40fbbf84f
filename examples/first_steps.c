// A guard walks to the player, round a wall and not through the swamp of cost 5.
#include <stdio.h>
#include <tilewit/tilewit.h>

int main(void) {
    const char *level = "....#....\n....#55..\n.....55..\n.........";
    tw_grid *grid;
    tw_cell guard = {0, 0};
    tw_cell player = {8, 0};
    tw_status status = tw_grid_from_text(level, NULL, &grid, NULL);
    while (status == TW_OK && !tw_same_cell(guard, player)) {
        status = tw_next_step(grid, guard, player, &guard);
        printf("%d,%d\n", guard.x, guard.y);
    }
    tw_grid_destroy(grid);
    return status;
}
