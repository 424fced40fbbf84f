// Pursuit on every topology, against a plain search of every way to share the flanks.
#include "support/plain_world.h"

#include <math.h>
#include <string.h>

enum {
    PACK = 4,
    FLANKS = TW_FLANK_BELOW + 1,
    WORTH_OF_A_FLANK = 100000,
    CLOSED = 'X', // a tile that stands for a cell of another flank
};

typedef struct hunt {
    plain_world world;
    tw_agent_type type;
    uint16_t tile_costs[128], extra_costs[PLAIN_MOST_CELLS];
    tw_cell pursuers[PACK];
    tw_pursuit_query query;
    plain_step steps[PLAIN_MOST_CELLS][PLAIN_MOST_STEPS];
    uint32_t step_counts[PLAIN_MOST_CELLS];
    double costs[FLANKS][PLAIN_MOST_CELLS];
} hunt;

// By its angle, for each of the nearest copies of the cell.
static bool lies_on_flank(const plain_world *world, tw_flank flank, tw_cell target, tw_cell cell) {
    static const double middles[FLANKS] = {0, 180, 0, -90, 90};
    if (flank == TW_FLANK_ANY || tw_same_cell(target, cell)) {
        return true;
    }
    if (!plain_share_floor(world, target, cell)) {
        return flank == (cell.y < target.y ? TW_FLANK_ABOVE : TW_FLANK_BELOW);
    }
    bool is_staggered = world->layout != TW_LAYOUT_SQUARE && !plain_is_hex(world);
    tw_point way = plain_vector_between(world, target, cell);
    bool is_on_flank = false;
    for (int copy = 0; copy < 4; copy++) {
        tw_point mirrored = {copy % 2 ? -way.x : way.x, copy / 2 ? -way.y : way.y};
        double angle = remainder(atan2(mirrored.y, mirrored.x) * 180 / M_PI - middles[flank], 360);
        tw_cell there;
        is_on_flank |= plain_cell_along(world, target, mirrored, &there) &&
                       tw_same_cell(there, cell) && angle < 45.001 &&
                       angle > (is_staggered ? -44.999 : -45.001);
    }
    return is_on_flank;
}

static bool is_near_target(const hunt *run, tw_cell cell) {
    const plain_world *world = &run->world;
    tw_cell target = run->query.target;
    int32_t distance = plain_distance(world, target, cell);
    bool is_near = distance >= 0 && distance <= (run->query.radius ? run->query.radius : 1);
    for (const tw_grid_link *link = world->links; link < world->links + world->link_count; link++) {
        bool leads =
            (tw_same_cell(link->from, cell) && tw_same_cell(link->to, target)) ||
            (tw_same_cell(link->to, cell) && tw_same_cell(link->from, target) && !link->is_one_way);
        is_near |= leads && !(run->type.barred_links >> link->kind & 1);
    }
    return is_near;
}

static void list_flank_steps(hunt *run, tw_flank flank) {
    plain_world *world = &run->world;
    uint32_t ids[PLAIN_MOST_CELLS] = {0};
    for (size_t index = 0; index < world->cell_count; index++) {
        tw_cell cell = grid_cell(world->grid, index);
        ids[index] = tw_tiles_id(tw_grid_tiles(world->grid), cell);
        if (is_near_target(run, cell) && !lies_on_flank(world, flank, run->query.target, cell)) {
            assert_ok(tw_grid_set(world->grid, cell, CLOSED));
        }
    }
    for (size_t index = 0; index < world->cell_count; index++) {
        plain_step *steps = run->steps[index];
        run->step_counts[index] =
            plain_steps_from(world, &run->type, grid_cell(world->grid, index), steps);
        for (plain_step *step = steps; step < steps + run->step_counts[index]; step++) {
            tw_point way = plain_vector_of(world, step->axial.x, step->axial.y);
            double length = hypot(way.x, way.y) > 1.1 ? world->diagonal : hypot(way.x, way.y);
            step->cost += tw_same_cell(step->to, run->query.target)
                              ? 0
                              : length * run->extra_costs[grid_index(world->grid, step->to)];
        }
    }
    for (size_t index = 0; index < world->cell_count; index++) {
        assert_ok(tw_grid_set(world->grid, grid_cell(world->grid, index), ids[index]));
    }
}

// Lowers costs until none falls.
static void fill_flank_costs(hunt *run, tw_flank flank) {
    const plain_world *world = &run->world;
    double *costs = run->costs[flank];
    list_flank_steps(run, flank);
    for (size_t index = 0; index < world->cell_count; index++) {
        costs[index] = INFINITY;
    }
    if (plain_body_fits(world, &run->type, run->query.target)) {
        costs[grid_index(world->grid, run->query.target)] = 0;
    }
    for (bool has_fallen = true; has_fallen;) {
        has_fallen = false;
        for (size_t index = 0; index < world->cell_count; index++) {
            for (uint32_t i = 0; i < run->step_counts[index]; i++) {
                plain_step step = run->steps[index][i];
                double cost = costs[grid_index(world->grid, step.to)] + step.cost;
                has_fallen |= cost < costs[index];
                costs[index] = fmin(cost, costs[index]);
            }
        }
    }
}

// Lower is better. Infinite if two share a flank, or one cannot take its own.
static double score_of_sharing(const hunt *run, const tw_flank *flanks) {
    double score = 0;
    uint32_t taken = 0;
    for (int i = 0; i < PACK; i++) {
        size_t index = grid_index(run->world.grid, run->pursuers[i]);
        double cost = run->costs[flanks[i]][index];
        if (flanks[i] == TW_FLANK_ANY) {
            score += cost < INFINITY ? cost : 0;
            continue;
        }
        bool is_too_far =
            run->query.detour && cost > run->costs[TW_FLANK_ANY][index] + run->query.detour + 1e-9;
        score +=
            taken >> flanks[i] & 1 || cost == 0 || is_too_far ? INFINITY : cost - WORTH_OF_A_FLANK;
        taken |= 1U << flanks[i];
    }
    return score;
}

static void choose_hunt(hunt *run, tw_random *random) {
    static const int32_t radii[] = {0, 1, 1, 2, 3, 30};
    plain_world *world = &run->world;
    run->query = (tw_pursuit_query){TW_SIZED(tw_pursuit_query), .pursuer_count = PACK,
                                    .pursuers = run->pursuers, .extra_costs = run->extra_costs};
    run->type = any_agent_type(world, random, run->tile_costs);
    run->type.body_size = 1;
    if (!run->type.tile_costs) {
        memset(run->tile_costs, 0, sizeof run->tile_costs);
    }
    if (run->type.tile_costs || run->type.barred_links) {
        assert_ok(tw_grid_add_agent_type(world->grid, &run->type, &run->query.agent_type, NULL));
    } else {
        run->query.moves = run->type.moves;
        run->query.corners = run->type.corners;
    }
    run->type.tile_costs = run->tile_costs;
    run->tile_costs[CLOSED] = TW_IMPASSABLE;
    for (size_t index = 0; index < world->cell_count; index++) {
        run->extra_costs[index] = tw_random_below(random, 10) ? 0 : 3;
    }
    for (int i = 0; i < PACK; i++) {
        run->pursuers[i] = any_grid_cell(world->grid, random);
    }
    bool is_on_link = world->link_count && tw_random_below(random, 3) == 0;
    run->query.target = is_on_link ? world->links[0].to : any_grid_cell(world->grid, random);
    run->query.radius = radii[tw_random_below(random, COUNT_OF(radii))];
    run->query.detour = tw_random_below(random, 3) ? 0 : 5;
}

// Every cell has the plain cost, and a next cell that a cheapest plain step leads to.
static void check_flank(hunt *run, tw_pursuit *pursuit, tw_flank flank) {
    const tw_grid *grid = run->world.grid;
    fill_flank_costs(run, flank);
    for (size_t index = 0; index < run->world.cell_count; index++) {
        tw_approach approach = tw_pursuit_approach(pursuit, flank, grid_cell(grid, index));
        double cost = run->costs[flank][index];
        assert_int_equal(approach.status == TW_OK, cost < INFINITY);
        if (cost == 0 || cost == INFINITY) {
            assert_true(approach.cost == cost && grid_index(grid, approach.next) == index);
            continue;
        }
        double step = INFINITY;
        for (uint32_t i = 0; i < run->step_counts[index]; i++) {
            plain_step each = run->steps[index][i];
            step = tw_same_cell(each.to, approach.next) ? fmin(step, each.cost) : step;
        }
        assert_near(approach.cost, cost, 1e-4);
        assert_near(step + run->costs[flank][grid_index(grid, approach.next)], cost, 1e-4);
    }
}

static uint32_t check_hunt(hunt *run, tw_pursuit *pursuit) {
    tw_approach approaches[PACK];
    assert_ok(tw_plan_pursuit(pursuit, &run->query, approaches));
    for (tw_flank flank = TW_FLANK_ANY; flank <= TW_FLANK_BELOW; flank++) {
        check_flank(run, pursuit, flank);
    }
    tw_flank flanks[PACK];
    double best = INFINITY;
    for (int way = 0; way < FLANKS * FLANKS * FLANKS * FLANKS; way++) {
        for (int i = 0, rest = way; i < PACK; i++, rest /= FLANKS) {
            flanks[i] = (tw_flank)(rest % FLANKS);
        }
        best = fmin(best, score_of_sharing(run, flanks));
    }
    uint32_t covered = 0;
    for (int i = 0; i < PACK; i++) {
        flanks[i] = approaches[i].flank;
        covered += flanks[i] != TW_FLANK_ANY;
        tw_approach read = tw_pursuit_approach(pursuit, flanks[i], run->pursuers[i]);
        assert_true(read.cost == approaches[i].cost && tw_same_cell(read.next, approaches[i].next));
    }
    assert_near(score_of_sharing(run, flanks), best, 1e-3);
    return covered;
}

static void plans_are_the_best_on_random_worlds_through_edits(void **state) {
    (void)state;
    static hunt run;
    uint32_t covered = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        tw_random random = tw_random_seeded(seed, 9);
        make_plain_world(&run.world, &random, "##G5");
        tw_pursuit *pursuit = NULL;
        assert_ok(tw_pursuit_create(run.world.grid, NULL, &pursuit));
        for (int round = 0; round < 2; round++) {
            choose_hunt(&run, &random);
            covered += check_hunt(&run, pursuit);
            for (int edit = 0; edit < 10; edit++) {
                edit_plain_world(&run.world, &random);
            }
        }
        tw_pursuit_destroy(pursuit);
        destroy_plain_world(&run.world);
    }
    assert_true(covered > 150);
}

// The target jumps about, and the world changes.
static void a_pack_takes_legal_steps_and_catches_in_a_long_game(void **state) {
    (void)state;
    static hunt run;
    uint32_t catches = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        tw_random random = tw_random_seeded(seed, 10);
        make_plain_world(&run.world, &random, "#5");
        choose_hunt(&run, &random);
        tw_pursuit *pursuit = NULL;
        assert_ok(tw_pursuit_create(run.world.grid, NULL, &pursuit));
        for (int frame = 0; frame < 200; frame++) {
            tw_approach approaches[PACK];
            assert_ok(tw_plan_pursuit(pursuit, &run.query, approaches));
            bool is_caught = false;
            for (int i = 0; i < PACK; i++) {
                plain_step steps[PLAIN_MOST_STEPS];
                bool is_legal = tw_same_cell(approaches[i].next, run.pursuers[i]);
                for (uint32_t k = plain_steps_from(&run.world, &run.type, run.pursuers[i], steps);
                     k-- > 0;) {
                    is_legal |= tw_same_cell(steps[k].to, approaches[i].next);
                }
                assert_true(is_legal);
                run.pursuers[i] = approaches[i].next;
                is_caught |= tw_same_cell(run.pursuers[i], run.query.target);
            }
            catches += is_caught;
            if (is_caught || frame % 25 == 0) {
                run.query.target = any_grid_cell(run.world.grid, &random);
                edit_plain_world(&run.world, &random);
            }
        }
        tw_pursuit_destroy(pursuit);
        destroy_plain_world(&run.world);
    }
    assert_true(catches > 100);
}

static void stairs_onto_the_target_are_one_flank(void **state) {
    (void)state;
    tw_grid_link stairs[] = {{{0, 0}, {0, 1}, .cost = 1}, {{4, 0}, {4, 1}, .cost = 1}};
    tw_topology tower = {TW_SIZED(tw_topology), .floor_height = 1, .links = stairs,
                         .link_count = 2};
    tw_grid *grid = NULL;
    tw_pursuit *pursuit = NULL;
    assert_ok(tw_grid_from_text(".....\n.....\n", &tower, &grid, NULL));
    assert_ok(tw_pursuit_create(grid, NULL, &pursuit));
    tw_pursuit_query query = {TW_SIZED(tw_pursuit_query), .pursuer_count = 2,
                              .pursuers = (tw_cell[]){{1, 0}, {2, 0}}, .target = {0, 1}};
    tw_approach approaches[2];
    assert_ok(tw_plan_pursuit(pursuit, &query, approaches));
    assert_true(approaches[0].flank == TW_FLANK_ABOVE && approaches[0].cost == 2);
    assert_true(approaches[1].flank == TW_FLANK_RIGHT && approaches[1].cost == 7);

    query.agent_type = 1;
    assert_status(tw_plan_pursuit(pursuit, &query, approaches), TW_BAD_ARGUMENT);
    tw_agent_type ogre = {TW_SIZED(tw_agent_type), .body_size = 2};
    assert_ok(tw_grid_add_agent_type(grid, &ogre, &query.agent_type, NULL));
    assert_status(tw_plan_pursuit(pursuit, &query, approaches), TW_UNSUPPORTED);
    query.agent_type = 0;
    query.reserved = 1;
    assert_status(tw_plan_pursuit(pursuit, &query, approaches), TW_UNSUPPORTED);
    tw_pursuit_destroy(pursuit);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plans_are_the_best_on_random_worlds_through_edits),
        cmocka_unit_test(a_pack_takes_legal_steps_and_catches_in_a_long_game),
        cmocka_unit_test(stairs_onto_the_target_are_one_flank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
