// Beliefs against a list of every track that a hider could have taken.
#include <math.h>
#include <stdlib.h>

#include "support/sketch.h"

enum {
    AREA = 4 * 3,
    TURNS = 4,
};

// Tracks are never merged, so only the end of each is needed.
typedef struct track {
    tw_cell end;
    uint32_t motion;
    double weight;
} track;

typedef struct trial {
    tw_random random;
    tw_grid *grid;
    int32_t moves;
    tw_motion motions[3];
    tw_belief *belief;
    tw_eye eyes[2];
    track *tracks;
    size_t count;
} trial;

static void skewed_rule(const void *context, tw_cell cell, const tw_cell *seeker,
                        float weights[9]) {
    (void)context;
    for (int32_t move = 0; move < 9; move++) {
        weights[move] = (float)((move + cell.x + 2 * seeker->y + seeker->x * cell.y) % 4);
    }
}

static double chance_of_missing(const trial *run, tw_cell cell) {
    double chance = 1;
    for (size_t eye = 0; eye < 2; eye++) {
        chance *= tw_sees(run->grid, &run->eyes[eye], cell) ? run->eyes[eye].miss : 1;
    }
    return chance;
}

static tw_cell moved(tw_cell cell, int32_t move) {
    return (tw_cell){cell.x + move % 3 - 1, cell.y + move / 3 - 1};
}

static void weigh_plainly(const trial *run, const tw_motion *motion, tw_cell cell,
                          float weights[9]) {
    int32_t gaps[2];
    for (size_t eye = 0; eye < 2; eye++) {
        gaps[eye] = abs(run->eyes[eye].at.x - cell.x) + abs(run->eyes[eye].at.y - cell.y);
    }
    skewed_rule(NULL, cell, &run->eyes[gaps[1] < gaps[0]].at, weights);
    float sum = 0;
    for (int32_t move = 0; move < 9; move++) {
        if (motion->kind != TW_MOTION_RULE) {
            float stay = motion->kind == TW_MOTION_WANDER ? motion->stay : 0;
            weights[move] = move == 4 ? stay : (float)(motion->kind != TW_MOTION_STILL);
        }
        weights[move] *= (float)is_plain_step(run->grid, run->moves, cell, moved(cell, move));
        sum += weights[move];
    }
    for (int32_t move = 0; move < 9; move++) {
        if (sum == 0 && (move == 4 || !tw_grid_cost(run->grid, cell))) {
            weights[move] = is_plain_step(run->grid, run->moves, cell, moved(cell, move));
        }
        weights[move] *= chance_of_missing(run, moved(cell, move)) < 1 ? 1 - motion->wariness : 1;
    }
}

static void extend_tracks(trial *run) {
    float weights[3][AREA][9];
    double sums[3][AREA] = {{0}};
    for (size_t index = 0; index < (size_t)3 * AREA; index++) {
        weigh_plainly(run, &run->motions[index / AREA], grid_cell(run->grid, index % AREA),
                      weights[index / AREA][index % AREA]);
        for (int32_t move = 0; move < 9; move++) {
            sums[index / AREA][index % AREA] += weights[index / AREA][index % AREA][move];
        }
    }
    track *longer = malloc((run->count * 9 + 1) * sizeof *longer);
    size_t count = 0;
    for (const track *old = run->tracks; old < run->tracks + run->count; old++) {
        size_t cell = grid_index(run->grid, old->end);
        for (int32_t move = 0; old->weight > 0 && move < 9; move++) {
            double weight = weights[old->motion][cell][move];
            if (weight > 0) {
                longer[count++] = (track){moved(old->end, move), old->motion,
                                          old->weight * weight / sums[old->motion][cell]};
            }
        }
    }
    free(run->tracks);
    run->tracks = longer;
    run->count = count;
}

// Throws every pair of dice.
static double chance_of_sound(const trial *run, const tw_sound *sound, tw_cell cell) {
    int32_t steps = plain_steps_between(run->grid, run->moves, sound->at, cell);
    if (steps < 0 || steps > sound->range) {
        return sound->distance == TW_SILENCE;
    }
    int32_t sides = sound->error + 1;
    double chance = sound->distance == TW_SILENCE ? sound->miss : 0;
    for (int32_t roll = 0; roll < sides * sides; roll++) {
        int32_t reading = steps + roll / sides - roll % sides;
        chance += (reading > 0 ? reading : 0) == sound->distance ? 1.0 / (sides * sides) : 0;
    }
    return chance;
}

// False once no track is left, when the belief must have said so.
static bool compare(trial *run, tw_status status, const double likelihoods[AREA],
                    const double *if_still) {
    double cells[AREA] = {0};
    double motions[3] = {0};
    for (track *one = run->tracks; one < run->tracks + run->count; one++) {
        bool is_apart = if_still && run->motions[one->motion].kind == TW_MOTION_STILL;
        one->weight *= is_apart ? *if_still : likelihoods[grid_index(run->grid, one->end)];
        cells[grid_index(run->grid, one->end)] += one->weight;
        motions[one->motion] += one->weight;
    }
    double total = motions[0] + motions[1] + motions[2];
    assert_status(status, total > 0 ? TW_OK : TW_IMPOSSIBLE);
    double entropy = 0;
    for (size_t index = 0; total > 0 && index < AREA; index++) {
        double chance = tw_belief_chance(run->belief, grid_cell(run->grid, index));
        assert_near(chance, cells[index] / total, 1e-6);
        assert_int_equal(chance > 0, cells[index] > 0);
        assert_true(chance <= tw_belief_chance(run->belief, tw_belief_likeliest(run->belief)));
        assert_near(tw_belief_motion_chance(run->belief, index % 3), motions[index % 3] / total,
                    1e-6);
        entropy -= chance > 0 ? chance * log2(chance) : 0;
    }
    assert_near(total > 0 ? tw_belief_entropy(run->belief) : 0, entropy, 1e-9);
    return total > 0;
}

static bool play_turn(trial *run) {
    tw_random *random = &run->random;
    assert_ok(tw_grid_set(run->grid, any_grid_cell(run->grid, random),
                          "..#"[tw_random_below(random, 3)]));
    for (size_t eye = 0; eye < 2; eye++) {
        run->eyes[eye] = (tw_eye){TW_SIZED(tw_eye), .at = any_open_cell(run->grid, random),
                                  .shape = tw_random_below(random, 2), .radius = 1 + (int32_t)eye,
                                  .miss = 0.3F * (float)tw_random_below(random, 3)};
    }
    tw_sound sound = {TW_SIZED(tw_sound),
                      .at = run->eyes[0].at,
                      .range = 3,
                      .distance = (int32_t)tw_random_below(random, 4) - 1,
                      .error = 1 + (int32_t)tw_random_below(random, 2),
                      .miss = 0.4F,
                      .is_footstep = tw_random_below(random, 2)};
    double sure[AREA];
    double unseen[AREA];
    double heard[AREA];
    for (size_t index = 0; index < AREA; index++) {
        sure[index] = 1;
        unseen[index] = chance_of_missing(run, grid_cell(run->grid, index));
        heard[index] = chance_of_sound(run, &sound, grid_cell(run->grid, index));
    }
    double if_still = sound.distance == TW_SILENCE;
    extend_tracks(run);
    return compare(run, tw_belief_spread(run->belief, run->eyes, 2), sure, NULL) &&
           compare(run, tw_belief_look(run->belief, run->eyes, 2), unseen, NULL) &&
           (tw_random_below(random, 2) || compare(run, tw_belief_hear(run->belief, &sound), heard,
                                                  sound.is_footstep ? &if_still : NULL));
}

static void beliefs_equal_the_sum_over_all_tracks(void **state) {
    (void)state;
    static const tw_motion_kind kinds[] = {TW_MOTION_WANDER, TW_MOTION_STILL, TW_MOTION_RESTLESS,
                                           TW_MOTION_RULE};
    int finished = 0;
    for (uint32_t number = 0; number < 400; number++) {
        trial run = {.random = tw_random_seeded(1, number), .moves = number % 3 ? 4 : 8};
        run.grid = scatter_grid(&run.random, 4, 3, 20, "##GS");
        any_open_cell(run.grid, &run.random);
        run.tracks = calloc((size_t)3 * AREA, sizeof *run.tracks);
        for (uint32_t motion = 0; motion < 3; motion++) {
            tw_motion_kind kind = kinds[tw_random_below(&run.random, 4)];
            run.motions[motion] =
                (tw_motion){TW_SIZED(tw_motion),
                            .kind = kind,
                            .prior = 1 + (float)motion,
                            .stay = 0.5F + (float)motion,
                            .wariness = 0.75F * (float)tw_random_below(&run.random, 2),
                            .rule = kind == TW_MOTION_RULE ? skewed_rule : NULL};
            for (size_t index = 0; index < AREA; index++) {
                tw_cell cell = grid_cell(run.grid, index);
                run.tracks[run.count++] =
                    (track){cell, motion, tw_grid_cost(run.grid, cell) ? motion + 1 : 0};
            }
        }
        tw_belief_options options = {TW_SIZED(tw_belief_options), .moves = run.moves,
                                     .motions = run.motions, .motion_count = 3};
        assert_ok(tw_belief_create(run.grid, &options, NULL, &run.belief));
        int turn = 0;
        while (turn < TURNS && play_turn(&run)) {
            turn++;
        }
        finished += turn == TURNS;
        free(run.tracks);
        tw_belief_destroy(run.belief);
        tw_grid_destroy(run.grid);
    }
    assert_in_range(finished, 300, 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(beliefs_equal_the_sum_over_all_tracks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
