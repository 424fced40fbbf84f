// Crowds on seeded random maps, against plain searches.
#include "crowd/marshal.h"

static uint32_t region_size(const tw_grid *grid, tw_cell inside) {
    uint32_t size = 0;
    for (size_t i = 0; i < grid_area(grid); i++) {
        size += tw_grid_region(grid, grid_cell(grid, i)) == tw_grid_region(grid, inside);
    }
    return size;
}

// A joint state has four bits for each agent's cell.
static uint32_t pack(const tw_grid *grid, const tw_cell *cells, uint32_t count) {
    uint32_t packed = 0;
    for (uint32_t i = 0; i < count; i++) {
        packed |= (uint32_t)grid_index(grid, cells[i]) << 4 * i;
    }
    return packed;
}

// `moves` has a digit in base 5 for each agent.
static bool move_all(const tw_grid *grid, uint32_t from, uint32_t moves, uint32_t count,
                     tw_cell *to) {
    tw_cell was[4];
    for (uint32_t i = 0; i < count; i++, moves /= 5) {
        was[i] = grid_cell(grid, from >> 4 * i & 15);
        to[i] = tw_cell_after(was[i], (tw_move)(moves % 5));
        bool is_legal = tw_grid_cost(grid, to[i]) > 0;
        for (uint32_t k = 0; k < i; k++) {
            is_legal &= !tw_same_cell(to[i], to[k]) &&
                        !(tw_same_cell(to[i], was[k]) && tw_same_cell(to[k], was[i]));
        }
        if (!is_legal) {
            return false;
        }
    }
    return true;
}

static bool is_solvable(const tw_grid *grid, const tw_cell *starts, const tw_cell *goals,
                        uint32_t count) {
    static uint32_t queue[1 << 16];
    static const uint32_t joint_moves[] = {1, 5, 25, 125, 625};
    bool is_seen[1 << 16] = {false};
    uint32_t goal = pack(grid, goals, count);
    queue[0] = pack(grid, starts, count);
    is_seen[queue[0]] = true;
    for (uint32_t next = 0, end = 1; next < end && !is_seen[goal]; next++) {
        for (uint32_t moves = 0; moves < joint_moves[count]; moves++) {
            tw_cell to[4];
            if (move_all(grid, queue[next], moves, count, to) && !is_seen[pack(grid, to, count)]) {
                queue[end] = pack(grid, to, count);
                is_seen[queue[end++]] = true;
            }
        }
    }
    return is_seen[goal];
}

static void all_arrive_exactly_when_some_plan_exists(void **state) {
    (void)state;
    uint32_t outcomes[2] = {0};
    for (uint64_t seed = 0; seed < 600; seed++) {
        tw_random random = tw_random_seeded(seed, 0);
        tw_grid *grid = scatter_grid(&random, 5, 3, 40, "#");
        tw_cell inside = any_open_cell(grid, &random);
        uint32_t count = 2 + tw_random_below(&random, 3);
        if (region_size(grid, inside) > count && region_size(grid, inside) < 11) {
            tw_cell starts[4];
            tw_cell goals[4];
            draw_cells(grid, &random, inside, count, starts);
            draw_cells(grid, &random, inside, count, goals);
            tw_crowd *crowd = crowd_on(grid, seed, count, starts, goals);
            settle(grid, crowd, 5000);
            bool has_plan = is_solvable(grid, starts, goals, count);
            assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_ARRIVED) == count, has_plan);
            assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_STUCK) == 0, has_plan);
            outcomes[has_plan]++;
            tw_crowd_destroy(crowd);
        }
        tw_grid_destroy(grid);
    }
    assert_true(outcomes[0] > 50 && outcomes[1] > 50);
}

static void alone_a_member_takes_a_cheapest_way(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        tw_random random = tw_random_seeded(seed, 1);
        tw_grid *grid = scatter_grid(&random, 17, 12, 30, seed % 2 ? "#" : "#9");
        tw_path_query query = {TW_SIZED(tw_path_query), .moves = 4, .algorithm = TW_DIJKSTRA};
        query.from = any_open_cell(grid, &random);
        draw_cells(grid, &random, query.from, 1, &query.to);
        tw_search *search = NULL;
        tw_route route = {TW_SIZED(tw_route)};
        assert_ok(tw_search_create(grid, NULL, &search));
        assert_ok(tw_find_path(search, &query, &route));
        tw_crowd *crowd = crowd_on(grid, seed, 1, &query.from, &query.to);
        double cost = 0;
        while (tw_crowd_state(crowd, 0) != TW_MEMBER_ARRIVED && cost <= route.cost) {
            step_checked(grid, crowd);
            cost += tw_grid_cost(grid, tw_crowd_cell(crowd, 0));
        }
        assert_near(cost, route.cost, 1e-6);
        tw_crowd_destroy(crowd);
        tw_search_destroy(search);
        tw_grid_destroy(grid);
    }
}

static void dense_crowds_arrive(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        tw_random random = tw_random_seeded(seed, 2);
        tw_grid *grid = scatter_grid(&random, 32, 32, 20, seed % 4 ? "#" : "##9");
        tw_cell inside = any_open_cell(grid, &random);
        while (region_size(grid, inside) < 600) {
            inside = any_open_cell(grid, &random);
        }
        tw_cell starts[MOST_MEMBERS];
        tw_cell goals[MOST_MEMBERS];
        draw_cells(grid, &random, inside, MOST_MEMBERS, starts);
        draw_cells(grid, &random, inside, MOST_MEMBERS, goals);
        tw_crowd *crowd = crowd_on(grid, seed, MOST_MEMBERS, starts, goals);
        settle(grid, crowd, 300);
        assert_int_equal(tw_crowd_count(crowd, TW_MEMBER_ARRIVED), MOST_MEMBERS);
        tw_crowd_destroy(crowd);
        tw_grid_destroy(grid);
    }
}

static void meddle(tw_grid *grid, tw_crowd *crowd, tw_random *random) {
    tw_cell cell = any_grid_cell(grid, random);
    uint32_t member = tw_random_below(random, 30);
    switch (tw_random_below(random, 40)) {
    case 0:
        assert_ok(tw_grid_set(grid, cell, (uint32_t) "..#9"[tw_random_below(random, 4)]));
        break;
    case 1:
        tw_crowd_add(crowd, cell, &member);
        break;
    case 2:
        tw_crowd_remove(crowd, member);
        break;
    case 3:
        tw_crowd_place(crowd, member, cell);
        break;
    case 4:
        tw_crowd_pin(crowd, member, member % 5 == 0);
        break;
    case 5:
    case 6:
    case 7:
        tw_crowd_send(crowd, member, cell);
        break;
    default:
        step_checked(grid, crowd);
    }
}

static void no_change_between_steps_causes_a_collision(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(5, 3);
    tw_grid *grid = scatter_grid(&random, 8, 8, 25, "#");
    tw_crowd *crowd = crowd_on(grid, 0, 0, NULL, NULL);
    uint32_t arrivals = 0;
    for (int i = 0; i < 20000; i++) {
        meddle(grid, crowd, &random);
        arrivals += tw_crowd_count(crowd, TW_MEMBER_ARRIVED);
    }
    assert_true(arrivals > 20000);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_arrive_exactly_when_some_plan_exists),
        cmocka_unit_test(alone_a_member_takes_a_cheapest_way),
        cmocka_unit_test(dense_crowds_arrive),
        cmocka_unit_test(no_change_between_steps_causes_a_collision),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
