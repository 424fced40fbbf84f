// Tag (Pineau, Gordon and Thrun, 2003), as in SARSOP's TagAvoid.pomdp: a robot that senses only its
// own cell must catch an opponent that flees. A step costs 1 and the catch earns 10, so a run that
// meets after t steps is worth 30 * 0.95^t - 20: the planner's discounted sighting, exactly.
#include <math.h>
#include <string.h>

#include "support/measure.h"

enum {
    WIDTH = 10,
    HEIGHT = 5,
    AREA = WIDTH * HEIGHT,
    CELLS = 29,
    RUNS = 2000,
    MOST_STEPS = 200,
    FIRST_MOVE = TW_OFFSET(1, 0),
    STRETCH = 8, // steps of a plan that are walked before the next is made
};

static const char map[] = "#####...##"
                          "#####...##"
                          "#####...##"
                          ".........."
                          "..........";

static tw_cell numbered_cell(int32_t number) {
    return number < 20 ? (tw_cell){number % 10, 4 - number / 10}
                       : (tw_cell){5 + (number - 20) % 3, 2 - (number - 20) / 3};
}

static int32_t index_of(tw_cell cell) {
    return cell.y * WIDTH + cell.x;
}

static tw_cell after_move(tw_cell cell, int32_t move) {
    tw_cell next = {cell.x + move % 3 - 1, cell.y + move / 3 - 1};
    bool is_inside = next.x >= 0 && next.x < WIDTH && next.y >= 0 && next.y < HEIGHT;
    return is_inside && map[index_of(next)] == '.' ? next : cell;
}

// The model file departs from its own rule in four states.
static bool flee_oddly(tw_cell cell, tw_cell robot, float chances[TW_OFFSET_COUNT]) {
    static const struct {
        int32_t robot, opponent;
        float chances[TW_OFFSET_COUNT];
    } oddities[] = {
        {19, 19, {0, 0, 0, 0.25F, 0.5F, 0, 0, 0.25F, 0}},
        {25, 23, {0, 0, 0, 0, 0.6F, 0, 0, 0.2F, 0}}, // and 0.2 to 25; see `flee_anywhere`
        {27, 24, {0, 0, 0, 0.2F, 0.4F, 0.2F, 0, 0.2F, 0}},
        {27, 27, {0, 0, 0, 1.0F / 6, 0.5F, 1.0F / 6, 0, 1.0F / 6, 0}},
    };
    for (size_t index = 0; index < COUNT_OF(oddities); index++) {
        if (tw_same_cell(robot, numbered_cell(oddities[index].robot)) &&
            tw_same_cell(cell, numbered_cell(oddities[index].opponent))) {
            for (int32_t move = 0; move < TW_OFFSET_COUNT; move++) {
                chances[move] = oddities[index].chances[move];
            }
            return true;
        }
    }
    return false;
}

static void flee(const void *context, tw_cell cell, const tw_cell *robot,
                 float chances[TW_OFFSET_COUNT]) {
    (void)context;
    if (flee_oddly(cell, *robot, chances)) {
        return;
    }
    chances[TW_OFFSET(0, 0)] = 0.2F;
    for (int32_t move = 1; move < TW_OFFSET_COUNT; move += 2) {
        int32_t away = (move % 3 - 1) * (cell.x - robot->x) + (move / 3 - 1) * (cell.y - robot->y);
        bool is_blocked = tw_same_cell(after_move(cell, move), cell);
        chances[is_blocked ? TW_OFFSET(0, 0) : move] += 0.2F * (float)((away >= 0) + (away > 0));
    }
}

// What chance is left over is the one jump of two cells, which a motion cannot express.
static void flee_anywhere(tw_cell cell, tw_cell robot, double weight, double chances[AREA]) {
    float moves[TW_OFFSET_COUNT] = {0};
    flee(NULL, cell, &robot, moves);
    double left = 1;
    for (int32_t move = 0; move < TW_OFFSET_COUNT; move++) {
        chances[index_of(after_move(cell, move))] += weight * moves[move];
        left -= moves[move];
    }
    chances[index_of(numbered_cell(25))] += left > 0.1 ? weight * left : 0;
}

// The first step is blind, and the robot learns only where it ended, not where it began.
static void believe_after_first_step(tw_belief *belief, tw_cell robot) {
    double chances[AREA] = {0};
    for (int32_t pair = 0; pair < CELLS * CELLS; pair++) {
        tw_cell start = numbered_cell(pair / CELLS);
        flee_anywhere(numbered_cell(pair % CELLS), start,
                      tw_same_cell(after_move(start, FIRST_MOVE), robot), chances);
    }
    float weights[AREA];
    for (int32_t index = 0; index < AREA; index++) {
        weights[index] = index == index_of(robot) ? 0 : (float)chances[index];
    }
    tw_belief_reset(belief);
    insist_ok(tw_belief_weigh(belief, weights, AREA));
}

// Tag has no action to wait, but walking into a wall does as well. Away from walls it steps on.
static tw_cell legal_step(tw_cell robot, tw_cell planned) {
    for (int32_t move = 1; move < TW_OFFSET_COUNT; move += 2) {
        if (tw_same_cell(after_move(robot, move), planned)) {
            return planned;
        }
    }
    return after_move(robot, FIRST_MOVE);
}

// Until they meet, the robot senses nothing of the opponent, so its walk depends on its start
// alone.
static void search_from(tw_belief *belief, tw_planner *planner, tw_cell walk[MOST_STEPS + 1]) {
    tw_eye robot = {TW_SIZED(tw_eye), .at = after_move(walk[0], FIRST_MOVE),
                    .radius = TW_RADIUS_ZERO};
    tw_cell cells[STRETCH];
    tw_plan plan = {TW_SIZED(tw_plan), .cells = cells, .capacity = STRETCH};
    tw_plan_query query = {TW_SIZED(tw_plan_query), .moves = 4,         .seekers = &robot,
                           .seeker_count = 1,       .beliefs = &belief, .belief_count = 1};
    believe_after_first_step(belief, robot.at);
    walk[1] = robot.at;
    for (uint32_t step = 2, walked = 0; step <= MOST_STEPS; step++) {
        if (walked == plan.turns || !tw_same_cell(cells[walked - 1], robot.at)) {
            insist_ok(tw_plan_search(planner, &query, &plan));
            walked = 0;
        }
        insist_ok(tw_belief_spread(belief, &robot, 1));
        walk[step] = robot.at = legal_step(robot.at, cells[walked++]);
        insist_ok(tw_belief_look(belief, &robot, 1));
    }
}

static double reward_of_meeting(int step) {
    return 30 * pow(0.95, step) - 20;
}

static double run_once(const tw_cell *walk, tw_random *random) {
    tw_cell opponent = numbered_cell((int32_t)tw_random_below(random, CELLS));
    for (int step = 1; step <= MOST_STEPS; step++) {
        double chances[AREA] = {0};
        flee_anywhere(opponent, walk[step - 1], 1, chances);
        double roll = tw_random_fraction(random);
        for (int32_t number = 0; number < CELLS && roll >= 0; number++) {
            roll -= chances[index_of(numbered_cell(number))];
            opponent = roll < 0 ? numbered_cell(number) : opponent;
        }
        if (tw_same_cell(opponent, walk[step])) {
            return reward_of_meeting(step);
        }
    }
    return -20;
}

static double expected_reward(const tw_cell *walk) {
    double before[AREA];
    for (int32_t index = 0; index < AREA; index++) {
        before[index] = 1.0 / CELLS;
    }
    double reward = -20;
    for (int step = 1; step <= MOST_STEPS; step++) {
        double after[AREA] = {0};
        for (int32_t number = 0; number < CELLS; number++) {
            tw_cell cell = numbered_cell(number);
            flee_anywhere(cell, walk[step - 1], before[index_of(cell)], after);
        }
        reward += after[index_of(walk[step])] * (reward_of_meeting(step) + 20);
        after[index_of(walk[step])] = 0;
        memcpy(before, after, sizeof before);
    }
    return reward;
}

int main(void) {
    static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = WIDTH,       .height = HEIGHT,
                      .ids = map,         .meanings = meanings, .meaning_count = 128};
    tw_motion fleeing = {TW_SIZED(tw_motion), .kind = TW_MOTION_RULE, .rule = flee, .is_late = 1};
    tw_belief_options options = {TW_SIZED(tw_belief_options), .moves = 4, .motions = &fleeing,
                                 .motion_count = 1};
    tw_grid *grid = NULL;
    tw_belief *belief = NULL;
    tw_planner *planner = NULL;
    insist_ok(tw_grid_create(&tiles, NULL, &grid));
    insist_ok(tw_belief_create(grid, &options, NULL, &belief));
    insist_ok(tw_planner_create(grid, NULL, &planner));
    static tw_cell walks[CELLS][MOST_STEPS + 1];
    double started = seconds_now();
    double expected = 0;
    for (int32_t start = 0; start < CELLS; start++) {
        walks[start][0] = numbered_cell(start);
        search_from(belief, planner, walks[start]);
        expected += expected_reward(walks[start]) / CELLS;
    }
    double step_seconds = (seconds_now() - started) / (CELLS * MOST_STEPS);
    double sum = 0;
    double squares = 0;
    for (uint64_t run = 0; run < RUNS; run++) {
        tw_random random = tw_random_seeded(2003, run);
        double reward = run_once(walks[tw_random_below(&random, CELLS)], &random);
        sum += reward;
        squares += reward * reward;
    }
    double mean = sum / RUNS;
    printf("Tag, mean discounted reward: %.2f +- %.2f over %d runs, and %.3f in expectation, at "
           "%.2f ms a step\n",
           mean, 1.96 * sqrt((squares / RUNS - mean * mean) / (RUNS - 1)), RUNS, expected,
           step_seconds * 1e3);
    tw_planner_destroy(planner);
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
    return 0;
}
