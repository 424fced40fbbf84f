// A guard in your own game loses sight of the player, and searches without being told where to.
#include <stdio.h>

#include <tilewit/tilewit.h>

static const char map[] = "###############"
                          "#.....#.......#"
                          "#.###.#.#####.#"
                          "#...#.....#...#"
                          "#.#.#.###.#.###"
                          "#.#.....#.....#"
                          "###############";

int main(void) {
    static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = 15,          .height = 7,
                      .ids = map,         .meanings = meanings, .meaning_count = 128};
    tw_grid *grid = NULL;
    tw_belief *belief = NULL;
    tw_planner *planner = NULL;
    bool is_ready = tw_grid_create(&tiles, NULL, &grid) == TW_OK &&
                    tw_belief_create(grid, NULL, NULL, &belief) == TW_OK &&
                    tw_planner_create(grid, NULL, &planner) == TW_OK;

    // The player is seen at 5,1, slips round the corner and hides.
    const tw_cell player[] = {{5, 1}, {5, 2}, {5, 3}, {6, 3}, {7, 3},
                              {8, 3}, {9, 3}, {9, 4}, {9, 5}, {10, 5}};
    tw_eye guard = {TW_SIZED(tw_eye), .at = {1, 1}, .shape = TW_SIGHT_RAYS};
    tw_belief_place(belief, player[0]);

    bool is_found = false;
    for (int turn = 1; is_ready && !is_found && turn <= 60; turn++) {
        tw_plan plan = {TW_SIZED(tw_plan), .cells = &(tw_cell){0}, .capacity = 1};
        tw_plan_query query = {TW_SIZED(tw_plan_query), .seekers = &guard, .seeker_count = 1,
                               .beliefs = &belief, .belief_count = 1};
        if (tw_plan_search(planner, &query, &plan) == TW_OK) {
            guard.at = plan.cells[0];
        }
        tw_belief_spread(belief, &guard, 1);

        is_found = tw_sees(grid, &guard, player[turn < 9 ? turn : 9]);
        if (is_found) {
            printf("turn %2d: the guard at %d,%d sees the player\n", turn, guard.at.x, guard.at.y);
        } else {
            tw_belief_look(belief, &guard, 1);
            tw_cell guess = tw_belief_likeliest(belief);
            printf("turn %2d: the guard at %d,%d suspects %d,%d (%.0f%%)\n", turn, guard.at.x,
                   guard.at.y, guess.x, guess.y, 100 * tw_belief_chance(belief, guess));
        }
    }
    tw_planner_destroy(planner);
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
    return is_found ? 0 : 1;
}
