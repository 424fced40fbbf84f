// The follower and smoothing in a game's loop, on random worlds: a moving goal, and edits.
#include <math.h>

#include "support/plain_world.h"

typedef struct chase {
    plain_world world;
    tw_search *search;
    tw_path_queue *queue; // if set, it plans through this
    bool overshoots;
    tw_agent_type type;
    uint16_t tile_costs[128];
    tw_path_query query;
    tw_follower follower;
    tw_point body; // the centre of its placing cell
    tw_cell cell;  // the last that it was well inside
    uint32_t frames, leaps, seams;
} chase;

static bool is_one_step(const chase *run, tw_cell from, tw_cell to) {
    plain_step steps[PLAIN_MOST_STEPS];
    tw_agent_type type = run->type;
    type.moves = run->query.shape == TW_SHAPE_SMOOTH ? 0 : type.moves; // its lines have any angle
    bool is_legal = tw_same_cell(from, to);
    for (uint32_t at = plain_steps_from(&run->world, &type, from, steps); at-- > 0;) {
        is_legal |= tw_same_cell(steps[at].to, to);
    }
    return is_legal;
}

// A diagonal step passes through a corner, where the cell under the body is a matter of rounding.
static bool is_well_inside(const chase *run, tw_cell cell) {
    bool is_inside = true;
    for (int32_t corner = 0; corner < 4; corner++) {
        tw_point by = {corner % 2 ? 1e-4 : -1e-4, corner / 2 ? 2e-4 : -2e-4};
        tw_point beside = tw_grid_moved(run->world.grid, run->body, by);
        is_inside &= tw_same_cell(tw_grid_cell_at(run->world.grid, beside), cell);
    }
    return is_inside;
}

// Returns whether the body has nowhere to go.
static bool play_frame(chase *run, bool checks_steps) {
    const tw_grid *grid = run->world.grid;
    tw_heading heading;
    double x = run->body.x - 0.5;
    double y = run->body.y - 0.5;
    tw_status status =
        run->queue ? tw_follow_queued(&run->follower, run->queue, &run->query, 0, x, y, &heading)
                   : tw_follow(&run->follower, run->search, &run->query, x, y, &heading);
    uint64_t spent = 0;
    assert_true(!run->queue || tw_path_queue_run(run->queue, 15, &spent) == TW_OK);
    assert_true(status != TW_BAD_ARGUMENT && status != TW_UNSUPPORTED);
    double step = run->overshoots ? 0.65 : fmin(0.17, heading.distance);
    tw_point before = run->body;
    run->body = heading.is_portal
                    ? tw_grid_centre(grid, heading.waypoint)
                    : tw_grid_moved(grid, before, (tw_point){heading.x * step, heading.y * step});
    run->frames++;
    run->leaps += heading.is_portal;
    run->seams += !heading.is_portal && hypot(run->body.x - before.x, run->body.y - before.y) > 1;
    tw_cell cell = tw_grid_cell_at(grid, run->body);
    if (!tw_same_cell(cell, run->cell) && cell.x >= 0 &&
        (plain_is_hex(&run->world) || is_well_inside(run, cell))) {
        assert_true(!checks_steps || is_one_step(run, run->cell, cell));
        run->cell = cell;
    }
    return heading.distance == 0 && status != TW_OUT_OF_BUDGET && spent == 0;
}

static tw_cell any_standing_cell(const chase *run, tw_random *random) {
    tw_cell cell = any_grid_cell(run->world.grid, random);
    for (int tries = 0; tries < 30 && !plain_body_fits(&run->world, &run->type, cell); tries++) {
        cell = any_grid_cell(run->world.grid, random);
    }
    return cell;
}

// Returns whether there was a way.
static bool walk_to_rest(chase *run, bool checks_steps) {
    uint32_t frames = 0;
    while (!play_frame(run, checks_steps)) {
        assert_true(++frames < 4000);
    }
    double costs[PLAIN_MOST_CELLS];
    plain_fill_costs(&run->world, &run->type, run->cell, false, costs);
    bool has_way = costs[grid_index(run->world.grid, run->query.to)] < INFINITY;
    assert_true(
        !has_way || tw_same_cell(run->cell, run->query.to) ||
        (run->overshoots && tw_grid_distance(run->world.grid, run->cell, run->query.to) == 1));
    return has_way;
}

static void check_chases(uint64_t first_seed, bool is_queued, bool overshoots) {
    chase run = {.overshoots = overshoots};
    uint32_t arrivals = 0;
    for (uint64_t seed = first_seed; seed < first_seed + 200; seed++) {
        tw_random random = tw_random_seeded(seed, 5);
        make_plain_world(&run.world, &random, "###5");
        run.type = any_agent_type(&run.world, &random, run.tile_costs);
        run.query = (tw_path_query){TW_SIZED(tw_path_query),
                                    .shape = seed % 2 ? TW_SHAPE_SMOOTH : TW_SHAPE_TURNS};
        assert_ok(tw_grid_add_agent_type(run.world.grid, &run.type, &run.query.agent_type, NULL));
        assert_ok(tw_search_create(run.world.grid, NULL, &run.search));
        assert_true(!is_queued ||
                    tw_path_queue_create(run.world.grid, NULL, NULL, &run.queue) == TW_OK);
        run.follower = (tw_follower){0};
        run.cell = any_standing_cell(&run, &random);
        run.body = tw_grid_centre(run.world.grid, run.cell);
        run.query.to = any_standing_cell(&run, &random);
        arrivals += walk_to_rest(&run, !overshoots);
        assert_true(run.follower.plan_count <= 2 || overshoots);
        for (uint32_t frame = 0; frame < 150; frame++) {
            run.query.to = frame % 25 ? run.query.to : any_standing_cell(&run, &random);
            edit_plain_world(&run.world, &random);
            play_frame(&run, false);
        }
        arrivals += walk_to_rest(&run, false);
        tw_path_queue_destroy(run.queue);
        tw_search_destroy(run.search);
        destroy_plain_world(&run.world);
    }
    assert_true(arrivals > 130 && run.frames > 30000 && run.leaps > 60 && run.seams > 60);
}

static void a_body_arrives_by_legal_steps_whatever_changes(void **state) {
    (void)state;
    check_chases(0, false, false);
}

static void so_does_one_that_waits_for_a_queue(void **state) {
    (void)state;
    check_chases(300, true, false);
}

static void one_that_overshoots_arrives_too(void **state) {
    (void)state;
    check_chases(600, false, true);
}

static uint32_t shaped_length(tw_grid *grid, tw_cell from, tw_cell to, tw_shape shape) {
    tw_search *search;
    tw_route route = {TW_SIZED(tw_route)};
    tw_path_query query = {TW_SIZED(tw_path_query), .from = from, .to = to, .shape = shape};
    assert_ok(tw_search_create(grid, NULL, &search));
    assert_ok(tw_find_path(search, &query, &route));
    tw_search_destroy(search);
    return route.length;
}

static void open_ground_is_crossed_in_one_line_on_every_layout(void **state) {
    (void)state;
    uint8_t open[20 * 20] = {0};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = 20, .height = 20, .ids = open};
    for (tw_layout layout = 0; tw_layout_name(layout); layout++) {
        tw_grid *grid;
        tw_topology torus = {TW_SIZED(tw_topology), .layout = layout,
                             .wrap = TW_WRAP_X | TW_WRAP_Y};
        assert_ok(tw_grid_create_with(&tiles, &torus, NULL, &grid, NULL));
        assert_true(shaped_length(grid, (tw_cell){17, 17}, (tw_cell){5, 0}, TW_SHAPE_TURNS) > 2);
        assert_int_equal(shaped_length(grid, (tw_cell){17, 17}, (tw_cell){5, 0}, TW_SHAPE_SMOOTH),
                         2);
        tw_grid_destroy(grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_arrives_by_legal_steps_whatever_changes),
        cmocka_unit_test(so_does_one_that_waits_for_a_queue),
        cmocka_unit_test(one_that_overshoots_arrives_too),
        cmocka_unit_test(open_ground_is_crossed_in_one_line_on_every_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
