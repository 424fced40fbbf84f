// Plans on every topology. Beliefs, which have a plain filter of their own, say what a plan finds.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/plain_world.h"

typedef struct hunt {
    tw_grid *grid;
    tw_planner *planner;
    tw_belief *belief;
    tw_motion motion;
    tw_eye eyes[2];
    tw_cell cells[2 * TW_MAX_HORIZON];
    tw_plan_query query;
    tw_plan plan;
} hunt;

static void skewed_rule(const void *context, tw_cell cell, const tw_cell *seeker,
                        float weights[9]) {
    (void)context;
    for (int32_t move = 0; move < 9; move++) {
        weights[move] = (float)((move + cell.x + 2 * seeker->y + seeker->x) % 4);
    }
}

// Those that heed the seeker come last.
static const tw_motion motions[] = {{.kind = TW_MOTION_STILL},
                                    {.stay = 3},
                                    {.kind = TW_MOTION_RESTLESS, .wariness = 0.8F},
                                    {.wariness = 0.5F, .is_late = 1},
                                    {.kind = TW_MOTION_RULE, .rule = skewed_rule},
                                    {.kind = TW_MOTION_RULE, .rule = skewed_rule, .is_late = 1}};

static void begin_hunt(hunt *run, tw_grid *grid, tw_motion motion, uint32_t hider_type,
                       tw_cell start) {
    motion.size = sizeof motion;
    tw_eye eye = {TW_SIZED(tw_eye), .at = start, .radius = 2};
    *run =
        (hunt){.grid = grid,
               .motion = motion,
               .eyes = {eye, eye},
               .query = {TW_SIZED(tw_plan_query), .seekers = run->eyes, .seeker_count = 1,
                         .beliefs = &run->belief, .belief_count = 1},
               .plan = {TW_SIZED(tw_plan), .cells = run->cells, .capacity = COUNT_OF(run->cells)}};
    tw_belief_options options = {TW_SIZED(tw_belief_options), .motions = &motion, .motion_count = 1,
                                 .agent_type = hider_type};
    assert_ok(tw_belief_create(grid, &options, NULL, &run->belief));
    assert_ok(tw_planner_create(grid, NULL, &run->planner));
}

static void end_hunt(hunt *run) {
    tw_planner_destroy(run->planner);
    tw_belief_destroy(run->belief);
}

// Walks a plan with the belief itself, and returns the chance of a sighting.
static double walk(hunt *run, const tw_cell *cells, uint32_t turns) {
    size_t team = run->query.seeker_count;
    double unseen = 1;
    for (size_t turn = 0; turn < turns; turn++) {
        tw_eye before[2] = {run->eyes[0], run->eyes[1]};
        for (size_t seeker = 0; seeker < team; seeker++) {
            run->eyes[seeker].at = cells[turn * team + seeker];
        }
        tw_prospect prospect;
        tw_belief_spread(run->belief, run->motion.is_late ? before : run->eyes, team);
        assert_ok(tw_belief_prospect(run->belief, run->eyes, team, &prospect));
        unseen *= tw_belief_look(run->belief, run->eyes, team) == TW_OK ? 1 - prospect.chance : 0;
    }
    return 1 - unseen;
}

static void check_legal(const hunt *run, const plain_world *world, const tw_agent_type *type) {
    size_t team = run->query.seeker_count;
    for (size_t index = 0; index < run->plan.turns * team; index++) {
        tw_cell from = index < team ? run->eyes[index].at : run->cells[index - team];
        plain_step steps[PLAIN_MOST_STEPS];
        bool is_legal = tw_same_cell(from, run->cells[index]);
        for (uint32_t step = plain_steps_from(world, type, from, steps); step-- > 0;) {
            is_legal |= tw_same_cell(steps[step].to, run->cells[index]);
        }
        assert_true(is_legal);
    }
}

typedef struct world_hunt {
    tw_random random;
    plain_world world;
    tw_agent_type types[2]; // the seekers' and the hider's
    uint16_t tile_costs[2][128];
    hunt run;
} world_hunt;

static void begin_world_hunt(world_hunt *game, uint32_t number) {
    *game = (world_hunt){.random = tw_random_seeded(1, number)};
    make_plain_world(&game->world, &game->random, "##GS5");
    tw_grid *grid = game->world.grid;
    tw_cell start = any_open_cell(grid, &game->random);
    uint32_t agent_types[2] = {0};
    for (size_t side = 0; side < 2; side++) {
        tw_agent_type type = any_agent_type(&game->world, &game->random, game->tile_costs[side]);
        if (tw_random_below(&game->random, 2) && plain_body_fits(&game->world, &type, start)) {
            game->types[side] = type;
            assert_ok(tw_grid_add_agent_type(grid, &type, &agent_types[side], NULL));
        }
    }
    begin_hunt(&game->run, grid, motions[number % 6], agent_types[1], start);
    game->run.query.agent_type = agent_types[0];
}

static void end_world_hunt(world_hunt *game) {
    end_hunt(&game->run);
    destroy_plain_world(&game->world);
}

static void plans_are_legal_and_find_what_they_say(void **state) {
    (void)state;
    int exact = 0;
    for (uint32_t number = 0; number < 120; number++) {
        world_hunt game;
        begin_world_hunt(&game, number);
        hunt *run = &game.run;
        run->query.seeker_count = number % 6 < 4 ? 1 + number / 6 % 2 : 1;
        run->query.horizon = 4;
        run->query.budget = run->query.seeker_count == 1 ? 400 : 1200;
        run->eyes[0].miss = 0.25F * (float)(number % 5 % 2);
        for (int round = 0; round < 2; round++) {
            tw_status status = tw_plan_search(run->planner, &run->query, &run->plan);
            if (status == TW_START_BLOCKED) {
                break;
            }
            assert_status(status, run->plan.found > 0 ? TW_OK : TW_UNREACHABLE);
            check_legal(run, &game.world, &game.types[0]);
            double found = walk(run, run->cells, run->plan.turns);
            // The window then holds the whole map, and the beam's plan is worth keeping.
            if (game.world.cell_count <= 300 && run->plan.length == 4 && found > 0.02) {
                assert_near(run->plan.found, found, 1e-5);
                exact++;
            }
            for (int edit = 0; edit < 6; edit++) {
                edit_plain_world(&game.world, &game.random);
            }
            tw_belief_spread(run->belief, run->eyes, 1); // nobody is left inside a new wall
        }
        end_world_hunt(&game);
    }
    assert_in_range(exact, 120, 240);
}

// Tries every walk that goes on from `cells[0]` to `cells[turn]`.
// NOLINTNEXTLINE(misc-no-recursion): three deep
static double best_of_walks(world_hunt *game, tw_cell cells[4], uint32_t turn) {
    if (turn == 3) {
        game->run.eyes[0].at = cells[0];
        tw_belief_reset(game->run.belief);
        return walk(&game->run, cells + 1, 3);
    }
    plain_step steps[PLAIN_MOST_STEPS];
    uint32_t count = plain_steps_from(&game->world, &game->types[0], cells[turn], steps);
    double best = 0;
    for (uint32_t step = 0; step <= count; step++) {
        cells[turn + 1] = step < count ? steps[step].to : cells[turn];
        best = fmax(best, best_of_walks(game, cells, turn + 1));
    }
    return best;
}

static void a_wide_beam_finds_the_best_of_all_short_walks(void **state) {
    (void)state;
    for (uint32_t number = 0, tried = 0; tried < 18; number++) {
        world_hunt game;
        begin_world_hunt(&game, number);
        hunt *run = &game.run;
        if (game.world.cell_count <= 80 && game.world.link_count > 0) {
            run->eyes[0].radius = 1;
            run->query.horizon = 3;
            run->query.discount = 1;
            assert_ok(tw_plan_search(run->planner, &run->query, &run->plan));
            assert_near(run->plan.found, best_of_walks(&game, (tw_cell[4]){run->eyes[0].at}, 0),
                        1e-5);
            tried++;
        }
        end_world_hunt(&game);
    }
}

static tw_grid *open_ground(int32_t width, int32_t height, tw_topology topology) {
    uint8_t *ids = calloc((size_t)width, (size_t)height);
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = width, .height = height, .ids = ids};
    tw_grid *grid;
    topology.size = sizeof topology;
    assert_ok(tw_grid_create_with(&tiles, &topology, NULL, &grid, NULL));
    free(ids);
    return grid;
}

// The floors are far larger than a window. The hider stands by two seams and a flight of stairs,
// and cannot leave the window in the turns planned.
static void a_window_reaches_over_seams_and_floors(void **state) {
    (void)state;
    const tw_grid_link stairs = {{0, 0}, {20, 100}, .cost = 9};
    for (uint32_t number = 0; number < 18; number++) {
        tw_grid *grid = open_ground(40, 120,
                                    (tw_topology){.layout = number % 9,
                                                  .wrap = TW_WRAP_X | TW_WRAP_Y,
                                                  .floor_height = 40,
                                                  .links = &stairs,
                                                  .link_count = 1});
        hunt run;
        begin_hunt(&run, grid, motions[1 + number % 5], 0,
                   number < 9 ? (tw_cell){38, 38} : (tw_cell){21, 100});
        run.eyes[0].radius = 1;
        run.eyes[0].miss = 0.5F;
        run.query.horizon = 3;
        assert_ok(tw_belief_place(run.belief, stairs.from));
        assert_ok(tw_plan_search(run.planner, &run.query, &run.plan));
        assert_int_equal(run.plan.length, 3);
        assert_near(walk(&run, run.cells, 3), run.plan.found, 1e-5);
        end_hunt(&run);
        tw_grid_destroy(grid);
    }
}

// Against a hider who keeps still at a known cell. A greedy walk makes for the hider itself, so it
// may lose a turn by coming up at a slant.
static void check_turns_to_see(tw_grid *grid, uint32_t seeker_type, tw_cell start, tw_cell hider,
                               uint32_t least) {
    hunt run;
    begin_hunt(&run, grid, motions[0], 0, start);
    run.query.agent_type = seeker_type;
    run.query.budget = 2000;
    assert_ok(tw_belief_place(run.belief, hider));
    uint32_t turns = 0;
    while (!tw_sees(grid, run.eyes, hider)) {
        assert_ok(tw_plan_search(run.planner, &run.query, &run.plan));
        for (uint32_t turn = 0; turn < run.plan.turns && !tw_sees(grid, run.eyes, hider); turn++) {
            run.eyes[0].at = run.cells[turn];
            assert_in_range(++turns, 1, 200);
        }
    }
    end_hunt(&run);
    tw_grid_destroy(grid);
    assert_in_range(turns, least, least + 1);
}

static void a_seeker_takes_the_shortest_way_to_a_view(void **state) {
    (void)state;
    tw_topology ring = {.layout = TW_LAYOUT_HEX_ODD_R, .wrap = TW_WRAP_X};
    check_turns_to_see(open_ground(200, 30, ring), 0, (tw_cell){3, 8}, (tw_cell){195, 8}, 6);
    check_turns_to_see(open_ground(200, 30, ring), 0, (tw_cell){30, 8}, (tw_cell){170, 8}, 58);
    const tw_grid_link links[] = {{{5, 5}, {40, 35}, .kind = 1},
                                  {{50, 35}, {10, 65}, .kind = 1},
                                  {{25, 5}, {50, 65}, .kind = 2}};
    tw_topology tower = {.floor_height = 30, .links = links, .link_count = 3};
    tw_cell start = {2, 5};
    check_turns_to_see(open_ground(60, 90, tower), 0, start, (tw_cell){45, 35}, 7);
    check_turns_to_see(open_ground(60, 90, tower), 0, start, (tw_cell){15, 65}, 18);
    tw_grid *grid = open_ground(60, 90, tower);
    uint32_t cart;
    tw_agent_type type = {TW_SIZED(tw_agent_type), .barred_links = 1 << 1};
    assert_ok(tw_grid_add_agent_type(grid, &type, &cart, NULL));
    check_turns_to_see(grid, cart, start, (tw_cell){15, 65}, 23 + 1 + 33);
}

static void a_seeker_looks_into_cells_that_it_cannot_enter(void **state) {
    (void)state;
    const tw_fence pen = {{98, 0}, {97, 0}, .is_see_through = 1};
    check_turns_to_see(open_ground(100, 1, (tw_topology){.fences = &pen, .fence_count = 1}), 0,
                       (tw_cell){0, 0}, (tw_cell){99, 0}, 97);
    tw_grid *grid = open_ground(100, 2, (tw_topology){0});
    uint32_t ogre;
    tw_agent_type type = {TW_SIZED(tw_agent_type), .body_size = 2};
    assert_ok(tw_grid_add_agent_type(grid, &type, &ogre, NULL));
    check_turns_to_see(grid, ogre, (tw_cell){0, 0}, (tw_cell){90, 1}, 89);
}

static void a_window_with_too_many_links_is_left_to_greedy_walks(void **state) {
    (void)state;
    tw_grid *grid = open_ground(10, 10, (tw_topology){0});
    for (int32_t link = 0; link < 3000; link++) {
        assert_ok(tw_grid_add_link(grid, &(tw_grid_link){{link % 10, 0}, {link % 7, 9}, .cost = 1},
                                   NULL));
    }
    check_turns_to_see(grid, 0, (tw_cell){0, 0}, (tw_cell){3, 9}, 1);
}

static tw_cell any_step(const tw_grid *grid, tw_random *random, tw_cell from) {
    tw_step steps[PLAIN_MOST_STEPS];
    uint32_t count = tw_grid_steps(grid, 0, from, steps, COUNT_OF(steps));
    uint32_t step = tw_random_below(random, count + 1);
    return step < count ? steps[step].to : from;
}

// Returns the sightings. After each the hider begins somewhere new, and so does the seeker, who
// may have dropped through a one-way link.
static uint32_t play(uint32_t number, bool is_planned) {
    tw_random random = tw_random_seeded(2, number);
    plain_world world;
    make_plain_world(&world, &random, "#");
    hunt run;
    tw_cell hider = any_open_cell(world.grid, &random);
    begin_hunt(&run, world.grid, (tw_motion){0}, 0, any_open_cell(world.grid, &random));
    run.eyes[0].radius = 1;
    run.query.budget = 150;
    run.plan.capacity = 3;
    uint32_t sightings = 0;
    for (uint32_t turn = 0, done = 0; turn < 400; turn++) {
        if (turn % 9 == 0) {
            edit_plain_world(&world, &random);
            assert_ok(tw_grid_set(world.grid, hider, '.'));
            assert_ok(tw_grid_set(world.grid, run.eyes[0].at, '.'));
            done = run.plan.turns;
        }
        if (is_planned && done == run.plan.turns) {
            tw_status status = tw_plan_search(run.planner, &run.query, &run.plan);
            assert_true(status == TW_OK || status == TW_UNREACHABLE);
            check_legal(&run, &world, NULL);
            done = 0;
        }
        run.eyes[0].at =
            is_planned ? run.cells[done++] : any_step(world.grid, &random, run.eyes[0].at);
        hider = any_step(world.grid, &random, hider);
        assert_ok(tw_belief_spread(run.belief, run.eyes, 1));
        if (tw_sees(world.grid, run.eyes, hider)) {
            sightings++;
            hider = any_open_cell(world.grid, &random);
            run.eyes[0].at = any_open_cell(world.grid, &random);
            tw_belief_reset(run.belief);
            done = run.plan.turns;
        } else {
            assert_ok(tw_belief_look(run.belief, run.eyes, 1));
        }
        assert_true(tw_belief_chance(run.belief, hider) > 0);
    }
    end_hunt(&run);
    destroy_plain_world(&world);
    return sightings;
}

static void over_thousands_of_turns_the_truth_is_kept_and_plans_beat_chance(void **state) {
    (void)state;
    uint32_t planned = 0;
    uint32_t unplanned = 0;
    for (uint32_t number = 0; number < 10; number++) {
        planned += play(number, true);
        unplanned += play(number, false);
    }
    assert_true(planned > 2 * unplanned);
}

static void queries_with_no_meaning_are_refused(void **state) {
    (void)state;
    tw_grid *hexes = open_ground(4, 4, (tw_topology){.layout = TW_LAYOUT_HEX_EVEN_Q});
    tw_grid *squares = open_ground(4, 4, (tw_topology){0});
    hunt run;
    begin_hunt(&run, hexes, motions[1], 0, (tw_cell){0, 0});
    run.query.moves = 8;
    assert_status(tw_plan_search(run.planner, &run.query, &run.plan), TW_UNSUPPORTED);
    run.query.moves = 0;
    run.query.agent_type = 1;
    assert_status(tw_plan_search(run.planner, &run.query, &run.plan), TW_BAD_ARGUMENT);
    tw_agent_type type = {TW_SIZED(tw_agent_type), .body_size = 2};
    assert_ok(tw_grid_add_agent_type(hexes, &type, &run.query.agent_type, NULL));
    assert_status(tw_plan_search(run.planner, &run.query, &run.plan), TW_START_BLOCKED);
    run.query.agent_type = 0;
    tw_belief_destroy(run.belief);
    assert_ok(tw_belief_create(squares, NULL, NULL, &run.belief));
    assert_status(tw_plan_search(run.planner, &run.query, &run.plan), TW_BAD_ARGUMENT);
    end_hunt(&run);
    tw_grid_destroy(hexes);
    tw_grid_destroy(squares);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plans_are_legal_and_find_what_they_say),
        cmocka_unit_test(a_wide_beam_finds_the_best_of_all_short_walks),
        cmocka_unit_test(a_window_reaches_over_seams_and_floors),
        cmocka_unit_test(a_seeker_takes_the_shortest_way_to_a_view),
        cmocka_unit_test(a_seeker_looks_into_cells_that_it_cannot_enter),
        cmocka_unit_test(a_window_with_too_many_links_is_left_to_greedy_walks),
        cmocka_unit_test(over_thousands_of_turns_the_truth_is_kept_and_plans_beat_chance),
        cmocka_unit_test(queries_with_no_meaning_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
