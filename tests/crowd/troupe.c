#include "crowd/troupe.h"

#include <math.h>

void open_troupe(troupe *all, uint64_t seed, uint64_t budget) {
    *all = (troupe){.random = tw_random_seeded(seed, 9), .tick = 100};
    make_plain_world(&all->world, &all->random, seed % 2 ? "#" : "##59");
    all->types[0] = (tw_agent_type){TW_SIZED(tw_agent_type)};
    for (uint32_t i = 1, number = 0; i < TROUPE_TYPES; i++) {
        all->types[i] = any_agent_type(&all->world, &all->random, all->tile_costs[i]);
        all->types[i].body_size = 1;
        assert_ok(tw_grid_add_agent_type(all->world.grid, &all->types[i], &number, NULL));
    }
    tw_crowd_options options = {TW_SIZED(tw_crowd_options), .capacity = TROUPE_MEMBERS,
                                .seed = seed, .budget = budget};
    assert_ok(tw_crowd_create(all->world.grid, &options, NULL, &all->crowd));
}

void close_troupe(troupe *all) {
    tw_crowd_destroy(all->crowd);
    tw_crowd_destroy(all->twin);
    destroy_plain_world(&all->world);
}

bool add_to_troupe(troupe *all, uint32_t *member) {
    tw_member_options options = {TW_SIZED(tw_member_options)};
    options.agent_type = tw_random_below(&all->random, TROUPE_TYPES);
    options.period = tw_random_below(&all->random, 4);
    tw_agent_type type = all->types[options.agent_type];
    bool may_slant = !plain_is_hex(&all->world) && type.moves != 4;
    options.moves = may_slant && tw_random_below(&all->random, 3) ? 8 : 0;
    type.moves = options.moves ? 8 : 4;
    tw_cell cell = any_grid_cell(all->world.grid, &all->random);
    tw_status status = tw_crowd_add_with(all->crowd, cell, &options, member);
    assert_true(!all->twin || tw_crowd_add_with(all->twin, cell, &options, member) == status);
    if (status == TW_OK) {
        assert_true(plain_body_fits(&all->world, &type, cell));
        all->members[*member] = (trouper){type, options.period, 0};
    }
    return status == TW_OK;
}

static tw_status give_command(tw_crowd *crowd, uint32_t kind, uint32_t member, tw_cell cell) {
    switch (kind) {
    case 0:
        return tw_crowd_remove(crowd, member);
    case 1:
        return tw_crowd_pin(crowd, member, member % 8 == 0);
    case 2:
        return tw_crowd_place(crowd, member, cell);
    default:
        return tw_crowd_send(crowd, member, cell);
    }
}

void command_troupe(troupe *all) {
    uint32_t kind = tw_random_below(&all->random, 16);
    uint32_t member = tw_random_below(&all->random, TROUPE_MEMBERS);
    tw_cell cell = any_grid_cell(all->world.grid, &all->random);
    tw_cell *haunt = &all->haunts[member % COUNT_OF(all->haunts)];
    *haunt = kind == 3 ? cell : *haunt;
    if (kind >= 12) {
        add_to_troupe(all, &member);
        return;
    }
    cell = kind >= 7 ? *haunt : cell;
    tw_status status = give_command(all->crowd, kind, member, cell);
    assert_true(!all->twin || give_command(all->twin, kind, member, cell) == status);
}

static bool is_plain_diagonal(const troupe *all, tw_cell from, tw_cell to) {
    tw_point way = plain_vector_between(&all->world, from, to);
    return plain_share_floor(&all->world, from, to) && fabs(hypot(way.x, way.y) - sqrt(2)) < 0.01;
}

double trouper_step_cost(const troupe *all, uint32_t member, tw_cell from, tw_cell to) {
    plain_step steps[PLAIN_MOST_STEPS];
    double least = INFINITY;
    for (uint32_t i = plain_steps_from(&all->world, &all->members[member].type, from, steps);
         i-- > 0;) {
        least = tw_same_cell(steps[i].to, to) ? fmin(least, steps[i].cost) : least;
    }
    return least;
}

// Two diagonals cross if they have the same middle.
static void check_no_crossing(troupe *all, const tw_cell *was, uint32_t member) {
    const plain_world *world = &all->world;
    tw_cell now = tw_crowd_cell(all->crowd, member);
    if (all->members[member].type.moves != 8 || !is_plain_diagonal(all, was[member], now)) {
        return;
    }
    all->diagonal_steps++;
    tw_point way = plain_vector_between(world, was[member], now);
    for (uint32_t other = 0; other < member; other++) {
        tw_cell end = tw_crowd_cell(all->crowd, other);
        if (end.x >= 0 && all->members[other].type.moves == 8 &&
            plain_share_floor(world, now, end) && is_plain_diagonal(all, was[other], end)) {
            tw_point gap = plain_vector_between(world, was[member], was[other]);
            tw_point across = plain_vector_between(world, was[other], end);
            assert_true(hypot(gap.x + (across.x - way.x) / 2, gap.y + (across.y - way.y) / 2) >
                        0.1);
        }
    }
}

void step_troupe(troupe *all) {
    tw_cell was[TROUPE_MEMBERS];
    for (uint32_t i = 0; i < TROUPE_MEMBERS; i++) {
        was[i] = tw_crowd_cell(all->crowd, i);
    }
    assert_ok(tw_crowd_step(all->crowd));
    assert_ok(all->twin ? tw_crowd_step(all->twin) : TW_OK);
    all->tick++;
    for (uint32_t i = 0; i < TROUPE_MEMBERS; i++) {
        tw_cell now = tw_crowd_cell(all->crowd, i);
        tw_member_state state = tw_crowd_state(all->crowd, i);
        assert_true(!all->twin || (tw_crowd_state(all->twin, i) == state &&
                                   tw_same_cell(tw_crowd_cell(all->twin, i), now)));
        assert_true(state == TW_MEMBER_ABSENT || tw_crowd_member_at(all->crowd, now) == i);
        if (tw_same_cell(now, was[i])) {
            continue;
        }
        trouper *own = &all->members[i];
        uint32_t follower = tw_crowd_member_at(all->crowd, was[i]);
        assert_true(follower == TW_NO_MEMBER || !tw_same_cell(was[follower], now));
        assert_true(state != TW_MEMBER_PINNED && all->tick - own->moved_at >= own->period);
        // One who was walled in steps out.
        assert_true(plain_body_fits(&all->world, &own->type, was[i])
                        ? trouper_step_cost(all, i, was[i], now) < INFINITY
                        : plain_body_fits(&all->world, &own->type, now));
        check_no_crossing(all, was, i);
        own->moved_at = all->tick;
    }
}
