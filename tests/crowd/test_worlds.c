// Crowds on seeded random worlds of every topology, against plain searches.
#include "crowd/stage.h"

#include <math.h>

static void edit_stage(stage *at, uint32_t count) {
    while (count-- > 0) {
        edit_plain_world(&at->world, &at->random);
    }
    forget_stage_steps(at);
}

static tw_cell any_stage_cell(stage *at) {
    return any_grid_cell(at->world.grid, &at->random);
}

static bool add_anywhere(stage *at, uint32_t *member) {
    tw_cell cell = any_stage_cell(at);
    bool is_free = plain_body_fits(&at->world, &at->type, cell) &&
                   tw_crowd_member_at(at->crowd, cell) == TW_NO_MEMBER;
    tw_status status = tw_crowd_add(at->crowd, cell, member);
    if (tw_crowd_count(at->crowd, TW_MEMBER_ABSENT) > 0) {
        assert_status(status, is_free ? TW_OK : TW_START_BLOCKED);
    }
    return status == TW_OK;
}

static void a_lone_member_pays_the_cheapest_cost_through_edits(void **state) {
    (void)state;
    uint32_t arrivals = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        stage *at = open_stage(seed, seed % 2 ? "#" : "##59", 0);
        uint32_t member = 0;
        while (!add_anywhere(at, &member) || !send_on_stage(at, 0, any_stage_cell(at))) {
            tw_crowd_remove(at->crowd, 0);
        }
        // It keeps its goal, so that its guide has to follow the edits.
        for (int leg = 0; leg < 3; leg++) {
            edit_stage(at,
                       leg == 2 && seed % 8 == 0 ? 3 * TW_MAX_LOGGED_CHANGES : 6 * (uint32_t)leg);
            if (tw_crowd_place(at->crowd, 0, any_stage_cell(at)) != TW_OK) {
                continue;
            }
            double costs[PLAIN_MOST_CELLS];
            plain_fill_costs(&at->world, &at->type, tw_crowd_cell(at->crowd, 0), false, costs);
            double left = costs[grid_index(at->world.grid, at->goals[0])];
            assert_int_equal(tw_crowd_state(at->crowd, 0) == TW_MEMBER_CUT_OFF, left == INFINITY);
            while (left > 0 && left < INFINITY) {
                tw_cell was = tw_crowd_cell(at->crowd, 0);
                step_on_stage(at);
                left -= stage_step_cost(at, was, tw_crowd_cell(at->crowd, 0));
                assert_true(left >= 0);
            }
            assert_int_equal(tw_crowd_state(at->crowd, 0) == TW_MEMBER_ARRIVED, left == 0);
            arrivals += left == 0;
        }
        close_stage(at);
    }
    assert_true(arrivals > 200);
}

static void meddle_on_stage(stage *at) {
    uint32_t member = tw_random_below(&at->random, STAGE_MEMBERS);
    uint32_t kind = tw_random_below(&at->random, 40);
    if (kind < 2) {
        edit_stage(at, 1 + 2 * kind);
    } else if (kind < 6) {
        if (add_anywhere(at, &member)) {
            send_on_stage(at, member, any_stage_cell(at));
        }
    } else if (tw_crowd_state(at->crowd, member) == TW_MEMBER_ABSENT) {
        return;
    } else if (kind < 8) {
        assert_ok(kind == 6 ? tw_crowd_remove(at->crowd, member)
                            : tw_crowd_halt(at->crowd, member));
        at->has_goal[member] = false;
    } else if (kind == 8) {
        tw_crowd_place(at->crowd, member, any_stage_cell(at));
    } else if (kind == 9) {
        assert_ok(tw_crowd_pin(at->crowd, member, member % 4 == 0));
    } else if (kind < 24) {
        send_on_stage(at, member, kind == 10 ? at->goals[0] : any_stage_cell(at));
    }
}

// One step, after which a member's state is the plain answer, and it has not lost its way.
static tw_member_state watch_member(stage *at, uint32_t member) {
    bool had_way = at->has_goal[member] &&
                   stage_has_way(at, tw_crowd_cell(at->crowd, member), at->goals[member]);
    step_on_stage(at);
    tw_member_state state = tw_crowd_state(at->crowd, member);
    if (state == TW_MEMBER_ABSENT || state == TW_MEMBER_PINNED) {
        return state;
    }
    tw_cell now = tw_crowd_cell(at->crowd, member);
    bool has_way = at->has_goal[member] && stage_has_way(at, now, at->goals[member]);
    assert_true(has_way || !had_way);
    assert_int_equal(state == TW_MEMBER_IDLE, !at->has_goal[member]);
    assert_int_equal(state == TW_MEMBER_CUT_OFF, at->has_goal[member] && !has_way);
    assert_int_equal(state == TW_MEMBER_ARRIVED, has_way && tw_same_cell(now, at->goals[member]));
    return state;
}

static void steps_are_legal_and_states_right_in_a_long_game(void **state) {
    (void)state;
    uint32_t seen[TW_MEMBER_STUCK + 1] = {0};
    for (uint64_t seed = 0; seed < 24; seed++) {
        stage *at = open_stage(seed, seed % 2 ? "#" : "###9", seed % 3 ? 0 : 20);
        for (uint32_t frame = 0; frame < (seed < 2 ? 3000 : 400); frame++) {
            meddle_on_stage(at);
            seen[watch_member(at, frame % 12)]++;
        }
        close_stage(at);
    }
    assert_true(seen[TW_MEMBER_ARRIVED] > 2000 && seen[TW_MEMBER_CUT_OFF] > 500);
    assert_true(seen[TW_MEMBER_WALKING] > 500 && seen[TW_MEMBER_GATHERED] > 10);
}

// Every member has a way to its goal and back, so only the others can stop it.
static void dense_crowds_arrive(void **state) {
    (void)state;
    uint32_t members = 0;
    uint32_t arrivals = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        stage *at = open_stage(seed, seed % 2 ? "#" : "##9", 0);
        tw_cell hub = any_stage_cell(at);
        tw_cell cells[PLAIN_MOST_CELLS];
        uint32_t count = 0;
        for (size_t index = 0; index < at->world.cell_count; index++) {
            tw_cell cell = grid_cell(at->world.grid, index);
            if (stage_has_way(at, hub, cell) && stage_has_way(at, cell, hub)) {
                uint32_t place = tw_random_below(&at->random, count + 1);
                cells[count] = cell;
                cells[count++] = cells[place];
                cells[place] = cell;
            }
        }
        for (uint32_t i = 0, member = 0; i < count / 3 && i < STAGE_MEMBERS; i++, members++) {
            assert_ok(tw_crowd_add(at->crowd, cells[i], &member));
            assert_true(send_on_stage(at, member, cells[i + count / 6]));
        }
        for (int steps = 0; tw_crowd_count(at->crowd, TW_MEMBER_WALKING) > 0; steps++) {
            assert_in_range(steps, 0, 3000);
            step_on_stage(at);
        }
        arrivals += tw_crowd_count(at->crowd, TW_MEMBER_ARRIVED);
        close_stage(at);
    }
    assert_true(members > 400 && arrivals == members);
}

enum {
    MOST_ROOMS = 8,
    MOST_TENANTS = 4,
};

// A few cells that a way leads to from the first, with every other cell walled up.
typedef struct puzzle {
    uint32_t room_count, count;
    tw_cell rooms[MOST_ROOMS];
    bool leads[MOST_ROOMS][MOST_ROOMS]; // staying too
} puzzle;

static uint32_t room_at(const puzzle *small, tw_cell cell) {
    uint32_t room = 0;
    while (room < small->room_count && !tw_same_cell(small->rooms[room], cell)) {
        room++;
    }
    return room;
}

static void make_puzzle(stage *at, puzzle *small) {
    plain_world *world = &at->world;
    *small = (puzzle){.room_count = 1};
    small->rooms[0] = world->link_count ? world->links[0].from : any_stage_cell(at);
    uint32_t wanted = 4 + tw_random_below(&at->random, MOST_ROOMS - 3);
    for (int tries = 0; tries < 40 && small->room_count < wanted; tries++) {
        // Mostly from the latest room, which makes corridors.
        uint32_t from = tries % 4 == 3 ? tw_random_below(&at->random, small->room_count)
                                       : small->room_count - 1;
        const plain_step *steps = NULL;
        uint32_t count = stage_steps(at, small->rooms[from], &steps);
        tw_cell next = count ? steps[tw_random_below(&at->random, count)].to : small->rooms[0];
        if (room_at(small, next) == small->room_count) {
            small->rooms[small->room_count++] = next;
        }
    }
    tw_grid_link link = {small->rooms[small->room_count - 1],
                         .is_one_way = world->has_one_way_links};
    link.to = small->rooms[tw_random_below(&at->random, small->room_count)];
    if (world->link_count % 2 && tw_grid_add_link(world->grid, &link, NULL) == TW_OK) {
        world->links[world->link_count++] = link;
    }
    for (size_t index = 0; index < world->cell_count; index++) {
        if (room_at(small, grid_cell(world->grid, index)) == small->room_count) {
            assert_ok(tw_grid_set(world->grid, grid_cell(world->grid, index), '#'));
        }
    }
    forget_stage_steps(at);
    for (uint32_t a = 0; a < small->room_count; a++) {
        for (uint32_t b = 0; b < small->room_count; b++) {
            small->leads[a][b] =
                a == b || stage_step_cost(at, small->rooms[a], small->rooms[b]) < INFINITY;
        }
    }
}

// A joint state has three bits for each member's room.
static bool is_joint_step(const puzzle *small, uint32_t from, uint32_t to) {
    for (uint32_t i = 0; i < 3 * small->count; i += 3) {
        bool is_legal = small->leads[from >> i & 7][to >> i & 7];
        for (uint32_t k = 0; is_legal && k < i; k += 3) {
            is_legal = (to >> i & 7) != (to >> k & 7) &&
                       !((to >> i & 7) == (from >> k & 7) && (to >> k & 7) == (from >> i & 7));
        }
        if (!is_legal) {
            return false;
        }
    }
    return true;
}

static bool has_joint_plan(const stage *at, const puzzle *small) {
    uint32_t queue[1 << 3 * MOST_TENANTS] = {0};
    bool is_seen[1 << 3 * MOST_TENANTS] = {false};
    uint32_t goal = 0;
    for (uint32_t i = 0; i < small->count; i++) {
        queue[0] |= room_at(small, tw_crowd_cell(at->crowd, i)) << 3 * i;
        goal |= room_at(small, at->goals[i]) << 3 * i;
    }
    is_seen[queue[0]] = true;
    for (uint32_t next = 0, end = 1; next < end && !is_seen[goal]; next++) {
        for (uint32_t to = 0; to < 1U << 3 * small->count; to++) {
            if (!is_seen[to] && is_joint_step(small, queue[next], to)) {
                is_seen[to] = true;
                queue[end++] = to;
            }
        }
    }
    return is_seen[goal];
}

static void fill_puzzle(stage *at, puzzle *small) {
    small->count = 2 + tw_random_below(&at->random, MOST_TENANTS - 1);
    small->count = small->count < small->room_count ? small->count : small->room_count - 1;
    uint32_t taken_goals = 0;
    for (uint32_t member = 0; member < small->count; member++) {
        uint32_t room = 0;
        uint32_t added = 0;
        do {
            room = tw_random_below(&at->random, small->room_count);
        } while (tw_crowd_add(at->crowd, small->rooms[room], &added) != TW_OK);
        do {
            room = tw_random_below(&at->random, small->room_count);
        } while (taken_goals >> room & 1);
        taken_goals |= 1U << room;
        assert_true(send_on_stage(at, member, small->rooms[room]));
    }
}

// Members may pass a one-way link in the wrong order. Then no plan is left from where they end.
static void all_arrive_exactly_when_some_plan_exists(void **state) {
    (void)state;
    uint32_t outcomes[2] = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        stage *at = open_stage(seed, "#9", 0);
        puzzle small = {0};
        if (!at->type.tile_costs || at->tile_costs['#'] % TW_IMPASSABLE == 0) {
            make_puzzle(at, &small);
        }
        if (small.room_count >= 3) {
            fill_puzzle(at, &small);
            bool had_plan = has_joint_plan(at, &small);
            for (int steps = 0; tw_crowd_count(at->crowd, TW_MEMBER_WALKING) > 0; steps++) {
                assert_in_range(steps, 0, 3000);
                step_on_stage(at);
            }
            bool have_arrived = tw_crowd_count(at->crowd, TW_MEMBER_ARRIVED) == small.count;
            assert_int_equal(have_arrived,
                             at->world.has_one_way_links ? has_joint_plan(at, &small) : had_plan);
            outcomes[have_arrived]++;
        }
        close_stage(at);
    }
    assert_true(outcomes[0] > 40 && outcomes[1] > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_member_pays_the_cheapest_cost_through_edits),
        cmocka_unit_test(steps_are_legal_and_states_right_in_a_long_game),
        cmocka_unit_test(dense_crowds_arrive),
        cmocka_unit_test(all_arrive_exactly_when_some_plan_exists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
