// The exact chance of a ship in each cell of the classic board, after a miss and a hit.
#include <stdio.h>

#include <tilewit/fleet.h>

int main(void) {
    tw_fleet_solver *solver;
    if (tw_fleet_solver_create(&(tw_fleet){TW_SIZED(tw_fleet)}, NULL, &solver) != TW_OK) {
        return 1;
    }
    tw_shot shots[] = {
        {.cell = {4, 4}, .result = TW_SHOT_MISS},
        {.cell = {5, 4}, .result = TW_SHOT_HIT},
    };
    tw_fleet_query query = {TW_SIZED(tw_fleet_query), .shots = shots, .shot_count = 2};
    double chances[100];
    tw_fleet_odds odds = {TW_SIZED(tw_fleet_odds), .chances = chances};
    tw_cell target;
    bool is_answered = tw_fleet_posterior(solver, &query, &odds) == TW_OK &&
                       tw_fleet_aim(solver, &query, TW_AIM_EXPERT, &target) == TW_OK;
    if (is_answered) {
        for (int cell = 0; cell < 100; cell++) {
            printf("%3.0f%%%c", 100 * chances[cell], cell % 10 == 9 ? '\n' : ' ');
        }
        printf("%.0f layouts fit. Fire at %d,%d.\n", odds.layouts, target.x, target.y);
    }
    tw_fleet_solver_destroy(solver);
    return !is_answered;
}
