// A guard loses sight of the player, and follows them up the stairs by belief alone.
#include <stdio.h>

#include <tilewit/tilewit.h>

// Two floors of five rows. The stairs lead from 11,3 to 1,8.
static const char map[] = "#############\n"
                          "#.......#...#\n"
                          "#.#####.#.#.#\n"
                          "#.....#...#.#\n"
                          "#############\n"

                          "#############\n"
                          "#...#.......#\n"
                          "#.#.#.#####.#\n"
                          "#.#...#.....#\n"
                          "#############\n";

int main(void) {
    tw_grid_link stairs = {.from = {11, 3}, .to = {1, 8}};
    tw_topology tower = {TW_SIZED(tw_topology), .floor_height = 5, .links = &stairs,
                         .link_count = 1};
    // The guard expects the player to keep moving, and to keep out of sight.
    tw_motion runner = {TW_SIZED(tw_motion), .kind = TW_MOTION_RESTLESS, .wariness = 0.9F};
    tw_belief_options options = {TW_SIZED(tw_belief_options), .motions = &runner,
                                 .motion_count = 1};
    tw_grid *grid = NULL;
    tw_belief *belief = NULL;
    tw_planner *planner = NULL;
    bool is_ready = tw_grid_from_text(map, &tower, &grid, NULL) == TW_OK &&
                    tw_belief_create(grid, &options, NULL, &belief) == TW_OK &&
                    tw_planner_create(grid, NULL, &planner) == TW_OK;

    // The guard sees the player at the end of the hall, and is told nothing after that.
    tw_eye guard = {TW_SIZED(tw_eye), .at = {1, 1}};
    tw_cell player = {7, 1};
    const tw_cell hideout = {7, 8};
    tw_belief_place(belief, player);

    bool is_found = false;
    for (int turn = 1; is_ready && !is_found && turn <= 60; turn++) {
        tw_plan plan = {TW_SIZED(tw_plan), .cells = &(tw_cell){0}, .capacity = 1};
        tw_plan_query query = {TW_SIZED(tw_plan_query), .seekers = &guard, .seeker_count = 1,
                               .beliefs = &belief, .belief_count = 1};
        if (tw_plan_search(planner, &query, &plan) == TW_OK) {
            guard.at = plan.cells[0];
        }
        tw_next_step(grid, player, hideout, &player);
        tw_belief_spread(belief, &guard, 1);

        printf("turn %2d: the guard at %d,%d on floor %d ", turn, guard.at.x, guard.at.y,
               guard.at.y / tower.floor_height);
        is_found = tw_sees(grid, &guard, player);
        if (is_found) {
            printf("sees the player at %d,%d\n", player.x, player.y);
        } else {
            tw_belief_look(belief, &guard, 1);
            tw_cell guess = tw_belief_likeliest(belief);
            printf("suspects %d,%d\n", guess.x, guess.y);
        }
    }
    tw_planner_destroy(planner);
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
    return is_found && guard.at.y >= tower.floor_height ? 0 : 1;
}
