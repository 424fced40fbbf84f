#include "crowd/marshal.h"

tw_crowd *crowd_on(const tw_grid *grid, uint64_t seed, uint32_t count, const tw_cell *starts,
                   const tw_cell *goals) {
    tw_crowd *crowd = NULL;
    tw_crowd_options options = {TW_SIZED(tw_crowd_options), .capacity = MOST_MEMBERS, .seed = seed};
    assert_ok(tw_crowd_create(grid, &options, NULL, &crowd));
    for (uint32_t i = 0, member = 0; i < count; i++) {
        assert_ok(tw_crowd_add(crowd, starts[i], &member));
        assert_int_equal(member, i);
        assert_ok(goals ? tw_crowd_send(crowd, i, goals[i]) : TW_OK);
    }
    return crowd;
}

static bool is_side_or_link(const tw_grid *grid, tw_cell from, tw_cell to) {
    tw_point a = tw_grid_centre(grid, from);
    tw_point b = tw_grid_centre(grid, to);
    bool is_found = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < 1.1 &&
                    tw_grid_distance(grid, from, to) == 1;
    tw_grid_link links[MOST_MEMBERS];
    for (uint32_t i = is_found ? 0 : tw_grid_list_links(grid, links, MOST_MEMBERS); i-- > 0;) {
        is_found |= tw_same_cell(links[i].from, from) && tw_same_cell(links[i].to, to);
        is_found |= tw_same_cell(links[i].to, from) && tw_same_cell(links[i].from, to) &&
                    !links[i].is_one_way;
    }
    return is_found;
}

void step_checked(const tw_grid *grid, tw_crowd *crowd) {
    tw_cell was[MOST_MEMBERS];
    for (uint32_t i = 0; i < MOST_MEMBERS; i++) {
        was[i] = tw_crowd_cell(crowd, i);
    }
    assert_ok(tw_crowd_step(crowd));
    for (uint32_t i = 0; i < MOST_MEMBERS; i++) {
        tw_cell now = tw_crowd_cell(crowd, i);
        tw_member_state state = tw_crowd_state(crowd, i);
        if (state != TW_MEMBER_ABSENT) {
            assert_int_equal(tw_crowd_member_at(crowd, now), i);
        }
        if (!tw_same_cell(now, was[i])) {
            uint32_t follower = tw_crowd_member_at(crowd, was[i]);
            assert_true(is_side_or_link(grid, was[i], now));
            assert_true(tw_grid_cost(grid, now) && state != TW_MEMBER_PINNED);
            assert_true(follower == TW_NO_MEMBER || !tw_same_cell(was[follower], now));
        }
    }
}

uint32_t settle(const tw_grid *grid, tw_crowd *crowd, uint32_t most) {
    uint32_t steps = 0;
    for (; tw_crowd_count(crowd, TW_MEMBER_WALKING) > 0; steps++) {
        assert_in_range(steps, 0, most - 1);
        step_checked(grid, crowd);
    }
    return steps;
}

void draw_cells(const tw_grid *grid, tw_random *random, tw_cell inside, uint32_t count,
                tw_cell *cells) {
    for (uint32_t drawn = 0; drawn < count;) {
        cells[drawn] = any_grid_cell(grid, random);
        uint32_t same = 0;
        while (!tw_same_cell(cells[same], cells[drawn])) {
            same++;
        }
        drawn +=
            same == drawn && tw_grid_region(grid, cells[drawn]) == tw_grid_region(grid, inside);
    }
}
