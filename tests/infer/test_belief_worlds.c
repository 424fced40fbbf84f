// Beliefs against a plain Bayes filter, on random worlds that are edited between turns.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/plain_world.h"

enum {
    MOTIONS = 3,
    MOST_MOVES = PLAIN_MOST_STEPS + 1,
};

typedef struct filter {
    tw_random random;
    plain_world world;
    tw_agent_type type;
    uint16_t tile_costs[128];
    tw_markov *markov;
    tw_motion motions[MOTIONS];
    tw_belief *belief;
    tw_eye eyes[2];
    double misses[PLAIN_MOST_CELLS]; // by both eyes
    double weights[MOTIONS][PLAIN_MOST_CELLS];
} filter;

static uint32_t roll(filter *run, uint32_t sides) {
    return tw_random_below(&run->random, sides);
}

static void skewed_rule(const void *context, tw_cell cell, const tw_cell *seeker,
                        float weights[9]) {
    (void)context;
    for (int32_t move = 0; move < 9; move++) {
        weights[move] = (float)((move * move + cell.x + 2 * seeker->y + seeker->x * cell.y) % 5);
    }
}

static double side_steps_between(const plain_world *world, tw_cell a, tw_cell b) {
    tw_point way = plain_vector_between(world, a, b);
    if (!plain_share_floor(world, a, b)) {
        return INFINITY;
    }
    if (plain_is_hex(world)) {
        return plain_distance(world, a, b);
    }
    return round(world->layout == TW_LAYOUT_SQUARE ? fabs(way.x) + fabs(way.y)
                                                   : fmax(fabs(way.x), fabs(way.y)) * sqrt(2));
}

static bool is_body_fenced(const filter *run, tw_cell cell, tw_point side) {
    const plain_world *world = &run->world;
    int32_t last = run->type.body_size ? run->type.body_size - 1 : 0;
    int32_t first = plain_is_hex(world) ? -last : 0;
    bool is_fenced = false;
    for (int32_t y = first; y <= last; y++) {
        for (int32_t x = first; x <= last; x++) {
            tw_cell a;
            tw_cell b;
            is_fenced |= (!plain_is_hex(world) || abs(x + y) <= last) &&
                         plain_cell_along(world, cell, plain_vector_of(world, x, y), &a) &&
                         plain_cell_along(world, a, side, &b) && plain_fence_between(world, a, b);
        }
    }
    return is_fenced;
}

// The stay comes last, and has a cost of 0.
static uint32_t list_moves(const filter *run, tw_cell cell, plain_step moves[MOST_MOVES]) {
    const plain_world *world = &run->world;
    uint32_t count = plain_steps_from(world, &run->type, cell, moves);
    if (count > 0 || plain_body_fits(world, &run->type, cell)) {
        moves[count] = (plain_step){cell, {0, 0}, 0};
        return count + 1;
    }
    for (int32_t place = 0; place < 9; place++) {
        plain_step move = {.axial = {place % 3 - 1, place / 3 - 1}, .cost = 1};
        tw_point side = plain_vector_of(world, move.axial.x, move.axial.y);
        if (fabs(hypot(side.x, side.y) - 1) < 0.01 &&
            plain_cell_along(world, cell, side, &move.to) &&
            plain_body_fits(world, &run->type, move.to) && !is_body_fenced(run, cell, side)) {
            moves[count++] = move;
        }
    }
    return count;
}

static bool is_link(plain_step move) {
    return move.cost > 0 && move.axial.x == 0 && move.axial.y == 0;
}

// By TW_OFFSET, and then for each link.
static void weigh_kinds(const filter *run, const tw_motion *motion, tw_cell cell,
                        uint32_t link_count, float weights[10]) {
    bool is_second = side_steps_between(&run->world, cell, run->eyes[1].at) <
                     side_steps_between(&run->world, cell, run->eyes[0].at);
    for (int move = 0; move < 10; move++) {
        weights[move] = motion->kind == TW_MOTION_STILL ? 0 : 1;
    }
    weights[4] = motion->kind == TW_MOTION_WANDER ? motion->stay : 0;
    if (motion->kind == TW_MOTION_LEARNED) {
        tw_markov_predict(run->markov, cell, &run->eyes[is_second].at, weights);
        weights[9] = weights[4] = weights[4] / (float)(1 + link_count);
    } else if (motion->kind == TW_MOTION_RULE) {
        skewed_rule(NULL, cell, &run->eyes[is_second].at, weights);
        weights[9] = 0;
        for (int move = 0; move < 9; move++) {
            weights[9] = move == 4 ? weights[9] : fmaxf(weights[9], weights[move]);
        }
    }
}

static void share_out(const filter *run, const tw_motion *motion, tw_cell cell,
                      const plain_step *moves, uint32_t count, double shares[MOST_MOVES]) {
    uint32_t link_count = 0;
    for (uint32_t move = 0; move < count; move++) {
        link_count += is_link(moves[move]);
    }
    float weights[10];
    weigh_kinds(run, motion, cell, link_count, weights);
    double weighed = 0;
    for (uint32_t move = 0; move < count; move++) {
        tw_cell axial = moves[move].axial;
        weighed += shares[move] = weights[is_link(moves[move]) ? 9 : TW_OFFSET(axial.x, axial.y)];
    }
    double sum = 0;
    for (uint32_t move = 0; move < count; move++) {
        if (weighed == 0) {
            shares[move] = moves[move].cost == 0 || moves[count - 1].cost > 0;
        }
        bool is_in_view = run->misses[grid_index(run->world.grid, moves[move].to)] < 1;
        sum += shares[move] *= is_in_view ? 1 - motion->wariness : 1;
    }
    for (uint32_t move = 0; move < count; move++) {
        shares[move] /= sum;
    }
}

static void spread_plainly(filter *run) {
    double after[MOTIONS][PLAIN_MOST_CELLS] = {{0}};
    for (size_t index = 0; index < run->world.cell_count; index++) {
        if (run->weights[0][index] + run->weights[1][index] + run->weights[2][index] == 0) {
            continue;
        }
        tw_cell cell = grid_cell(run->world.grid, index);
        plain_step moves[MOST_MOVES];
        uint32_t count = list_moves(run, cell, moves);
        for (size_t motion = 0; motion < MOTIONS; motion++) {
            double shares[MOST_MOVES];
            share_out(run, &run->motions[motion], cell, moves, count, shares);
            for (uint32_t move = 0; move < count; move++) {
                after[motion][grid_index(run->world.grid, moves[move].to)] +=
                    run->weights[motion][index] * shares[move];
            }
        }
    }
    memcpy(run->weights, after, sizeof after);
}

static void weigh_plainly(filter *run, const double likelihoods[PLAIN_MOST_CELLS]) {
    for (size_t index = 0; index < run->world.cell_count; index++) {
        for (size_t motion = 0; motion < MOTIONS; motion++) {
            run->weights[motion][index] *= likelihoods[index];
        }
    }
}

// Sound walks in a copy of the world that has no links, and no fence that can be seen through.
static void hear_plainly(filter *run, const tw_sound *sound) {
    plain_world heard = run->world;
    heard.link_count = heard.fence_count = 0;
    for (uint32_t fence = 0; fence < run->world.fence_count; fence++) {
        heard.fences[heard.fence_count] = run->world.fences[fence];
        heard.fence_count += !run->world.fences[fence].is_see_through;
    }
    double steps[PLAIN_MOST_CELLS];
    plain_fill_costs(&heard, &(tw_agent_type){.moves = run->type.moves}, sound->at, true, steps);
    double likelihoods[PLAIN_MOST_CELLS] = {0};
    int32_t sides = sound->error + 1;
    for (size_t index = 0; index < heard.cell_count; index++) {
        bool is_near = steps[index] <= sound->range;
        if (sound->distance == TW_SILENCE) {
            likelihoods[index] = is_near ? sound->miss : 1;
        }
        for (int32_t dice = 0; is_near && dice < sides * sides; dice++) {
            int32_t reading = (int32_t)steps[index] + dice / sides - dice % sides;
            likelihoods[index] += (reading > 0 ? reading : 0) == sound->distance;
        }
    }
    weigh_plainly(run, likelihoods);
}

static double total_of(const filter *run) {
    double total = 0;
    for (size_t index = 0; index < run->world.cell_count; index++) {
        total += run->weights[0][index] + run->weights[1][index] + run->weights[2][index];
    }
    return total;
}

static double chance_of(const filter *run, size_t index, double total) {
    return (run->weights[0][index] + run->weights[1][index] + run->weights[2][index]) / total;
}

// False once nothing is left, when the belief must have said so.
static bool compare(const filter *run, tw_status status) {
    double total = total_of(run);
    assert_status(status, total > 0 ? TW_OK : TW_IMPOSSIBLE);
    double first_motion = 0;
    for (size_t index = 0; total > 0 && index < run->world.cell_count; index++) {
        double expected = chance_of(run, index, total);
        double chance = tw_belief_chance(run->belief, grid_cell(run->world.grid, index));
        assert_near(chance, expected, 1e-4 * expected + 1e-12);
        assert_int_equal(chance > 0, expected > 0);
        first_motion += run->weights[0][index] / total;
    }
    if (total > 0) {
        assert_near(tw_belief_motion_chance(run->belief, 0), first_motion, 1e-4);
    }
    return total > 0;
}

static void move_eyes(filter *run) {
    for (size_t eye = 0; eye < 2; eye++) {
        run->eyes[eye] =
            (tw_eye){TW_SIZED(tw_eye), .at = any_grid_cell(run->world.grid, &run->random)};
        run->eyes[eye].radius = 1 + (int32_t)roll(run, 4);
        run->eyes[eye].miss = 0.25F * (float)roll(run, 3);
    }
    double sighting = 0;
    double total = total_of(run);
    for (size_t index = 0; index < run->world.cell_count; index++) {
        run->misses[index] = 1;
        for (const tw_eye *eye = run->eyes; eye < run->eyes + 2; eye++) {
            bool sees = tw_sees(run->world.grid, eye, grid_cell(run->world.grid, index));
            run->misses[index] *= sees ? eye->miss : 1;
        }
        sighting += chance_of(run, index, total) * (1 - run->misses[index]);
    }
    tw_prospect prospect;
    assert_ok(tw_belief_prospect(run->belief, run->eyes, 2, &prospect));
    assert_near(prospect.chance, sighting, 1e-4);
}

static bool place(filter *run) {
    tw_cell cell = tw_belief_likeliest(run->belief);
    double likelihoods[PLAIN_MOST_CELLS] = {0};
    likelihoods[grid_index(run->world.grid, cell)] = 1;
    weigh_plainly(run, likelihoods);
    return compare(run, tw_belief_place(run->belief, cell));
}

static bool hear(filter *run) {
    tw_sound sound = {TW_SIZED(tw_sound), .at = any_open_cell(run->world.grid, &run->random),
                      .miss = 0.5F};
    sound.range = 1 + (int32_t)roll(run, 12);
    sound.error = (int32_t)roll(run, 4);
    sound.distance = roll(run, 3) ? TW_SILENCE : (int32_t)roll(run, 5);
    hear_plainly(run, &sound);
    return compare(run, tw_belief_hear(run->belief, &sound));
}

// A turn and an edit happen, and then the belief is taken back to before both.
static bool go_back(filter *run) {
    size_t size = tw_belief_save(run->belief, NULL, 0);
    void *snapshot = malloc(size);
    tw_belief_save(run->belief, snapshot, size);
    edit_plain_world(&run->world, &run->random);
    tw_belief_spread(run->belief, run->eyes, 2);
    tw_status status = tw_belief_load(run->belief, snapshot, size);
    free(snapshot);
    return compare(run, status);
}

static bool take_turn(filter *run) {
    uint32_t edits = roll(run, 40) ? roll(run, 3) : 2 * TW_MAX_LOGGED_CHANGES;
    while (edits-- > 0) {
        edit_plain_world(&run->world, &run->random);
    }
    move_eyes(run);
    spread_plainly(run);
    if (!compare(run, tw_belief_spread(run->belief, run->eyes, 2))) {
        return false;
    }
    uint32_t event = roll(run, 8);
    if (event < 3) {
        return event == 0 ? place(run) : (event == 1 ? hear : go_back)(run);
    }
    weigh_plainly(run, run->misses);
    return compare(run, tw_belief_look(run->belief, run->eyes, 2));
}

static void learn_random_walk(filter *run) {
    tw_cell track[40] = {any_open_cell(run->world.grid, &run->random)};
    tw_cell seekers[COUNT_OF(track)] = {{0, 0}};
    for (size_t turn = 1; turn < COUNT_OF(track); turn++) {
        plain_step steps[PLAIN_MOST_STEPS];
        uint32_t count = plain_steps_from(&run->world, NULL, track[turn - 1], steps);
        track[turn] = count ? steps[roll(run, count)].to : track[turn - 1];
        seekers[turn] = any_grid_cell(run->world.grid, &run->random);
    }
    assert_ok(tw_markov_create(run->world.grid, NULL, &run->markov));
    assert_ok(tw_markov_learn(run->markov, track, seekers, COUNT_OF(track)));
}

static void begin_filter(filter *run, uint32_t number) {
    *run = (filter){.random = tw_random_seeded(1, number)};
    make_plain_world(&run->world, &run->random, "##GS5");
    learn_random_walk(run);
    tw_belief_options options = {TW_SIZED(tw_belief_options), .motions = run->motions,
                                 .motion_count = MOTIONS,
                                 .vectors = number % 3 ? TW_VECTORS_BEST : TW_VECTORS_PORTABLE};
    if (number % 2) {
        run->type = any_agent_type(&run->world, &run->random, run->tile_costs);
        assert_ok(tw_grid_add_agent_type(run->world.grid, &run->type, &options.agent_type, NULL));
    } else if (!plain_is_hex(&run->world)) {
        options.moves = run->type.moves = 4 * (int32_t)roll(run, 3);
    }
    for (uint32_t index = 0; index < MOTIONS; index++) {
        tw_motion *motion = &run->motions[index];
        *motion = (tw_motion){TW_SIZED(tw_motion), .prior = (float)index + 1, .stay = 2.5F};
        motion->kind = index == 0 ? TW_MOTION_WANDER : (tw_motion_kind)roll(run, 5);
        motion->wariness = 0.75F * (float)roll(run, 2);
        motion->markov = motion->kind == TW_MOTION_LEARNED ? run->markov : NULL;
        motion->rule = motion->kind == TW_MOTION_RULE ? skewed_rule : NULL;
    }
    for (size_t index = 0; index < run->world.cell_count; index++) {
        bool fits = plain_body_fits(&run->world, &run->type, grid_cell(run->world.grid, index));
        for (size_t motion = 0; motion < MOTIONS; motion++) {
            run->weights[motion][index] = fits ? run->motions[motion].prior : 0;
        }
    }
    assert_ok(tw_belief_create(run->world.grid, &options, NULL, &run->belief));
}

static void beliefs_equal_a_plain_filter(void **state) {
    (void)state;
    uint32_t turns = 0;
    for (uint32_t number = 0; number < 150; number++) {
        filter run;
        begin_filter(&run, number);
        for (int turn = 0; turn < 10 && total_of(&run) > 0 && take_turn(&run); turn++) {
            turns++;
        }
        tw_belief_destroy(run.belief);
        tw_markov_destroy(run.markov);
        destroy_plain_world(&run.world);
    }
    assert_in_range(turns, 900, 1500);
}

// Several steps lead to one cell there, and each is a move of its own.
static void check_narrow_map(const char *text, tw_topology topology) {
    tw_grid *grid;
    if (tw_grid_from_text(text, &topology, &grid, NULL) != TW_OK) {
        return; // an odd number of shoved lines
    }
    tw_belief *belief;
    assert_ok(tw_belief_create(grid, NULL, NULL, &belief));
    for (size_t start = 0; start < grid_area(grid); start++) {
        tw_step steps[8];
        uint32_t count = tw_grid_steps(grid, 0, grid_cell(grid, start), steps, COUNT_OF(steps));
        tw_belief_place(belief, grid_cell(grid, start));
        assert_ok(tw_belief_spread(belief, NULL, 0));
        for (size_t index = 0; index < grid_area(grid); index++) {
            double ways = index == start;
            for (uint32_t step = 0; step < count; step++) {
                ways += grid_index(grid, steps[step].to) == index;
            }
            assert_near(tw_belief_chance(belief, grid_cell(grid, index)), ways / (count + 1), 1e-6);
        }
    }
    tw_belief_destroy(belief);
    tw_grid_destroy(grid);
}

static void a_map_may_wrap_after_a_cell_or_two(void **state) {
    (void)state;
    static const char *const maps[] = {".", "..", ".\n.", "..\n..", "....\n....", "..\n..\n..\n.."};
    for (uint32_t number = 0; number < COUNT_OF(maps) * 9 * 4; number++) {
        check_narrow_map(
            maps[number / 36],
            (tw_topology){TW_SIZED(tw_topology), .layout = number % 9, .wrap = number % 4});
    }
}

static void options_with_no_meaning_are_refused(void **state) {
    (void)state;
    tw_grid *hexes;
    tw_topology topology = {TW_SIZED(tw_topology), .layout = TW_LAYOUT_HEX_ODD_R};
    assert_ok(tw_grid_from_text("...\n...", &topology, &hexes, NULL));
    tw_grid *squares = sketch_grid(".../...");
    tw_belief *belief;
    tw_belief_options options = {TW_SIZED(tw_belief_options), .moves = 4};
    assert_status(tw_belief_create(hexes, &options, NULL, &belief), TW_UNSUPPORTED);
    assert_ok(tw_grid_add_agent_type(squares, &(tw_agent_type){TW_SIZED(tw_agent_type)},
                                     &options.agent_type, NULL));
    assert_status(tw_belief_create(squares, &options, NULL, &belief), TW_BAD_ARGUMENT);
    options.moves = 0;
    assert_status(tw_belief_create(hexes, &options, NULL, &belief), TW_BAD_ARGUMENT);
    options.reserved = 1;
    assert_status(tw_belief_create(squares, &options, NULL, &belief), TW_UNSUPPORTED);
    tw_grid_destroy(hexes);
    tw_grid_destroy(squares);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(beliefs_equal_a_plain_filter),
        cmocka_unit_test(a_map_may_wrap_after_a_cell_or_two),
        cmocka_unit_test(options_with_no_meaning_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
