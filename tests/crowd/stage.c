#include "crowd/stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

stage *open_stage(uint64_t seed, const char *obstacles, uint64_t budget) {
    stage *at = calloc(1, sizeof *at);
    if (!at) {
        abort();
    }
    at->random = tw_random_seeded(seed, 7);
    make_plain_world(&at->world, &at->random, obstacles);
    tw_crowd_options options = {TW_SIZED(tw_crowd_options), .capacity = STAGE_MEMBERS, .seed = seed,
                                .budget = budget};
    at->type = (tw_agent_type){TW_SIZED(tw_agent_type)};
    if (tw_random_below(&at->random, 2)) {
        at->type = any_agent_type(&at->world, &at->random, at->tile_costs);
        at->type.body_size = 1;
        assert_ok(tw_grid_add_agent_type(at->world.grid, &at->type, &options.agent_type, NULL));
    }
    at->type.moves = 4;
    assert_ok(tw_crowd_create(at->world.grid, &options, NULL, &at->crowd));
    return at;
}

void close_stage(stage *at) {
    tw_crowd_destroy(at->crowd);
    destroy_plain_world(&at->world);
    free(at);
}

void forget_stage_steps(stage *at) {
    memset(at->has_steps, 0, sizeof at->has_steps);
}

uint32_t stage_steps(stage *at, tw_cell from, const plain_step **steps) {
    size_t index = grid_index(at->world.grid, from);
    if (!at->has_steps[index]) {
        at->has_steps[index] = true;
        at->step_counts[index] = plain_steps_from(&at->world, &at->type, from, at->steps[index]);
    }
    *steps = at->steps[index];
    return at->step_counts[index];
}

double stage_step_cost(stage *at, tw_cell from, tw_cell to) {
    const plain_step *steps = NULL;
    double least = INFINITY;
    for (uint32_t i = stage_steps(at, from, &steps); i-- > 0;) {
        least = tw_same_cell(steps[i].to, to) ? fmin(least, steps[i].cost) : least;
    }
    return least;
}

bool stage_has_way(stage *at, tw_cell from, tw_cell to) {
    bool is_seen[PLAIN_MOST_CELLS] = {false};
    tw_cell queue[PLAIN_MOST_CELLS] = {from};
    bool *is_found = &is_seen[grid_index(at->world.grid, to)];
    is_seen[grid_index(at->world.grid, from)] = plain_body_fits(&at->world, &at->type, from);
    for (uint32_t next = 0, end = 1; next < end && !*is_found; next++) {
        const plain_step *steps = NULL;
        for (uint32_t i = stage_steps(at, queue[next], &steps); i-- > 0;) {
            size_t index = grid_index(at->world.grid, steps[i].to);
            if (!is_seen[index]) {
                is_seen[index] = true;
                queue[end++] = steps[i].to;
            }
        }
    }
    return *is_found;
}

bool send_on_stage(stage *at, uint32_t member, tw_cell goal) {
    bool fits = plain_body_fits(&at->world, &at->type, goal);
    assert_status(tw_crowd_send(at->crowd, member, goal), fits ? TW_OK : TW_GOAL_BLOCKED);
    at->has_goal[member] |= fits;
    at->goals[member] = fits ? goal : at->goals[member];
    return fits;
}

static bool is_legal_on_stage(stage *at, tw_cell from, tw_cell to) {
    const plain_world *world = &at->world;
    if (plain_body_fits(world, &at->type, from)) {
        return stage_step_cost(at, from, to) < INFINITY;
    }
    // One who was walled in steps out across a side.
    tw_point way = plain_vector_between(world, from, to);
    return plain_share_floor(world, from, to) && hypot(way.x, way.y) < 1.1 &&
           plain_body_fits(world, &at->type, to) && !plain_fence_between(world, from, to);
}

void step_on_stage(stage *at) {
    tw_cell was[STAGE_MEMBERS];
    for (uint32_t i = 0; i < STAGE_MEMBERS; i++) {
        was[i] = tw_crowd_cell(at->crowd, i);
    }
    assert_ok(tw_crowd_step(at->crowd));
    for (uint32_t i = 0; i < STAGE_MEMBERS; i++) {
        tw_cell now = tw_crowd_cell(at->crowd, i);
        tw_member_state state = tw_crowd_state(at->crowd, i);
        assert_true(state == TW_MEMBER_ABSENT || tw_crowd_member_at(at->crowd, now) == i);
        if (!tw_same_cell(now, was[i])) {
            uint32_t follower = tw_crowd_member_at(at->crowd, was[i]);
            assert_true(is_legal_on_stage(at, was[i], now) && state != TW_MEMBER_PINNED);
            assert_true(follower == TW_NO_MEMBER || !tw_same_cell(was[follower], now));
        }
    }
}
