// The rules of hide and seek on other topologies.
#include "seek/table.h"

#include <string.h>

static int sign_of(double value) {
    return (value > 0.01) - (value < -0.01);
}

// Where each action up to the links points.
static const tw_cell headings[TW_SEEK_LINK] = {{0, 0},   {0, -1}, {0, 1},  {-1, 0}, {1, 0},
                                               {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

static bool points(tw_point vector, uint32_t action) {
    return tw_same_cell((tw_cell){sign_of(vector.x), sign_of(vector.y)}, headings[action]);
}

static void check_actions_from(const plain_world *world, const seek_rules *rules, tw_cell from) {
    tw_agent_type walker = {TW_SIZED(tw_agent_type), .moves = plain_is_hex(world) ? 0 : 4};
    plain_step steps[PLAIN_MOST_STEPS];
    tw_cell ends[PLAIN_MOST_STEPS];
    uint32_t count = plain_steps_from(world, &walker, from, steps);
    for (uint32_t index = 0; index < count; index++) {
        ends[index] = steps[index].to;
        assert_int_not_equal(seek_action_towards(rules, from, ends[index]), TW_NO_ACTION);
        tw_point vector = plain_vector_of(world, steps[index].axial.x, steps[index].axial.y);
        for (uint32_t action = TW_SEEK_UP; action < TW_SEEK_LINK; action++) {
            assert_true(!points(vector, action) ||
                        tw_same_cell(seek_moved(rules, from, action), ends[index]));
        }
    }
    for (uint32_t action = TW_SEEK_UP; action < SEEK_MOST_ACTIONS; action++) {
        tw_cell to = seek_moved(rules, from, action);
        assert_true(to.x < 0 || seek_is_among(to, ends, count));
    }
}

static void actions_are_the_steps_of_the_world(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 120; seed++) {
        plain_world world;
        tw_session *session = open_random_table(&world, seed, "wander", "wander", NULL);
        const seek_rules *rules = tw_rules_data(tw_session_rules(session));
        for (uint32_t index = 0; index < world.cell_count; index++) {
            check_actions_from(&world, rules, grid_cell(world.grid, index));
        }
        close_table(session);
        destroy_plain_world(&world);
    }
}

// On an open map that wraps, no edge is in the way of the fewest steps.
static void distance_counts_steps_on_open_ground(void **state) {
    (void)state;
    for (tw_layout layout = 0; tw_layout_name(layout); layout++) {
        tw_topology topology = {TW_SIZED(tw_topology), .layout = layout,
                                .wrap = TW_WRAP_X | TW_WRAP_Y, .floor_height = 4};
        tw_session *session =
            open_table_on(&topology, "....../....../....../....../....../....../....../......",
                          "wander", "still", NULL);
        const seek_rules *rules = tw_rules_data(tw_session_rules(session));
        for (uint32_t pair = 0; pair < 48 * 48; pair++) {
            tw_cell a = rules->open_cells[pair / 48];
            tw_cell b = rules->open_cells[pair % 48];
            int32_t steps = tw_sound_distance(rules->grid, rules->moves, a, b, TW_MAX_EARSHOT);
            assert_int_equal(seek_distance(rules, a, b), steps < 0 ? 2 * (6 + 8) : steps);
        }
        close_table(session);
    }
}

static void the_classic_level_is_whole_on_every_layout(void **state) {
    (void)state;
    for (uint32_t kind = 0; tw_layout_name((tw_layout)(kind / 4)); kind++) {
        tw_topology topology = {TW_SIZED(tw_topology), .layout = (tw_layout)(kind / 4),
                                .wrap = kind % 4};
        tw_session *session = open_table_on(&topology, NULL, "wander", "still", NULL);
        const seek_rules *rules = tw_rules_data(tw_session_rules(session));
        assert_in_range(rules->open_count, 70, topology.wrap ? 90 : 70);
        uint32_t seams = 0;
        for (uint32_t index = 0; index < rules->open_count; index++) {
            tw_cell cell = rules->open_cells[index];
            assert_int_equal(tw_grid_region(rules->grid, cell),
                             tw_grid_region(rules->grid, rules->open_cells[0]));
            for (uint32_t action = 0; action < rules->action_count; action++) {
                tw_cell to = seek_moved(rules, cell, action);
                seams |= to.x >= 0 && abs(to.x - cell.x) > 1 ? TW_WRAP_X : 0;
                seams |= to.x >= 0 && abs(to.y - cell.y) > 1 ? TW_WRAP_Y : 0;
            }
        }
        assert_int_equal(seams, topology.wrap);
        close_table(session);
    }
}

static uint32_t action_of_press(tw_session *session, tw_button button, uint32_t rotations) {
    tw_input input = {TW_SIZED(tw_input), .buttons = 1U << button, .rotations = rotations};
    return tw_session_action_for(session, 0, &input);
}

static void a_person_has_a_button_for_each_step(void **state) {
    (void)state;
    for (tw_layout layout = 0; tw_layout_name(layout); layout++) {
        tw_topology topology = {TW_SIZED(tw_topology), .layout = layout};
        tw_session *session =
            open_table_on(&topology, "E#.../##.../...P./.....", TW_PERSON, "still", NULL);
        uint32_t legal = 0;
        uint32_t pressed = 0;
        for (uint32_t action = 0; action < SEEK_MOST_ACTIONS; action++) {
            legal |= (uint32_t)tw_session_is_legal(session, 0, action) << action;
        }
        const tw_control *control = tw_rules_game(tw_session_rules(session))->controls;
        for (; control->summary; control++) {
            pressed |= 1U << action_of_press(session, control->button, 0);
        }
        assert_int_equal(pressed, legal);
        assert_int_equal(__builtin_popcount(legal), strstr(tw_layout_name(layout), "hex") ? 7 : 5);
        assert_int_equal(tw_rules_shape(tw_session_rules(session)).action_count, layout ? 9 : 5);
        close_table(session);
    }
}

static void links_are_numbered_by_their_far_ends(void **state) {
    (void)state;
    tw_grid_link links[] = {{{0, 1}, {0, 0}, .cost = 9},
                            {{0, 2}, {0, 1}, .cost = 0},
                            {{0, 1}, {0, 2}, .cost = 3},
                            {{0, 3}, {0, 1}, .is_one_way = 1}};
    tw_topology lift = {TW_SIZED(tw_topology), .floor_height = 1, .links = links, .link_count = 4};
    tw_session *session = open_table_on(&lift, "../P./.E/..", TW_PERSON, "still", NULL);
    assert_int_equal(tw_rules_shape(tw_session_rules(session)).action_count, TW_SEEK_LINK + 2);
    assert_false(tw_session_is_legal(session, 0, TW_SEEK_DOWN));
    assert_int_equal(action_of_press(session, TW_BUTTON_FIRE, 2), TW_SEEK_LINK);
    assert_int_equal(action_of_press(session, TW_BUTTON_FIRE, 1), TW_SEEK_LINK + 1);
    assert_ok(tw_session_set_action(session, 0, TW_SEEK_LINK + 1));
    assert_ok(tw_session_step(session));
    assert_ok(tw_session_step(session));
    assert_int_equal(state_of(session)->seekers[0].y, 2);
    assert_int_equal(tw_session_progress(session).outcome, TW_WON);
    close_table(session);
}

static void a_fence_stops_steps_and_sight_unless_it_is_see_through(void **state) {
    (void)state;
    for (uint32_t is_see_through = 0; is_see_through < 2; is_see_through++) {
        tw_fence fence = {{0, 0}, {1, 0}, is_see_through};
        tw_topology topology = {TW_SIZED(tw_topology), .fences = &fence, .fence_count = 1};
        tw_session *session = open_table_on(&topology, "P.E", TW_PERSON, "still", NULL);
        assert_int_equal(state_of(session)->found, is_see_through);
        assert_false(tw_session_has_choice(session, 0));
        close_table(session);
    }
}

static void too_many_links_from_a_cell_are_refused(void **state) {
    (void)state;
    tw_grid_link links[TW_SEEK_MAX_LINKS + 1];
    for (int32_t index = 0; index <= TW_SEEK_MAX_LINKS; index++) {
        links[index] = (tw_grid_link){.from = {1, 1}, .to = {1 + index, 9}};
    }
    tw_topology topology = {TW_SIZED(tw_topology), .links = links, .link_count = COUNT_OF(links)};
    tw_setup setup = {TW_SIZED(tw_setup), .topology = &topology};
    tw_rules *rules = NULL;
    tw_error error = {0};
    assert_status(tw_rules_create(tw_seek_game(), &setup, &rules, &error), TW_BAD_INPUT);
    assert_non_null(strstr(error.message, "more than 8 links lead from 1,1"));
    topology.link_count--;
    assert_ok(tw_rules_create(tw_seek_game(), &setup, &rules, NULL));
    assert_int_equal(tw_rules_shape(rules).action_count, SEEK_MOST_ACTIONS);
    tw_rules_destroy(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actions_are_the_steps_of_the_world),
        cmocka_unit_test(distance_counts_steps_on_open_ground),
        cmocka_unit_test(the_classic_level_is_whole_on_every_layout),
        cmocka_unit_test(a_person_has_a_button_for_each_step),
        cmocka_unit_test(links_are_numbered_by_their_far_ends),
        cmocka_unit_test(a_fence_stops_steps_and_sight_unless_it_is_see_through),
        cmocka_unit_test(too_many_links_from_a_cell_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
