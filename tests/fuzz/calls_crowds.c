// A crowd whose members come, go and change their minds while the map is edited. On worlds, its
// members also pursue and move in ways of their own, and it is saved and loaded.
#include "fuzz/calls.h"

enum {
    MOST_MEMBERS = 24
};

// What the members walk on.
typedef struct ground {
    terrain land;
    tw_grid *grid;
    uint32_t agent_type;
    uint32_t member_types[MOST_MEMBERS];
} ground;

static bool is_among_steps(const tw_grid *grid, uint32_t agent_type, tw_cell from, tw_cell to) {
    uint32_t count = tw_grid_steps(grid, agent_type, from, NULL, 0);
    tw_step *steps = tw_allocate(NULL, count + 1, sizeof *steps);
    require(steps);
    tw_grid_steps(grid, agent_type, from, steps, count);
    bool is_found = false;
    for (uint32_t i = 0; i < count; i++) {
        is_found |= tw_same_cell(steps[i].to, to);
    }
    tw_release(NULL, steps);
    return is_found;
}

static bool is_legal_move(const trial *run, const ground *world, uint32_t agent_type, tw_cell from,
                          tw_cell to) {
    if (!run->has_worlds || tw_same_cell(from, to)) {
        return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y) <= 1;
    }
    if (tw_grid_region_for(world->grid, agent_type, from)) {
        return is_among_steps(world->grid, agent_type, from, to);
    }
    // One who was walled in steps out.
    return tw_grid_distance(world->grid, from, to) == 1 &&
           tw_grid_region_for(world->grid, agent_type, to) &&
           !tw_grid_fence_between(world->grid, from, to);
}

// Nobody jumps, shares a cell, or trades places.
static void step(trial *run, const ground *world, tw_crowd *crowd) {
    tw_cell before[MOST_MEMBERS];
    for (uint32_t member = 0; member < MOST_MEMBERS; member++) {
        before[member] = tw_crowd_cell(crowd, member);
    }
    note_status(run, tw_crowd_step(crowd));
    for (uint32_t member = 0; member < MOST_MEMBERS; member++) {
        if (tw_crowd_state(crowd, member) == TW_MEMBER_ABSENT) {
            continue;
        }
        tw_cell now = tw_crowd_cell(crowd, member);
        uint32_t heir = tw_crowd_member_at(crowd, before[member]);
        require(is_legal_move(run, world, world->member_types[member], before[member], now));
        require(tw_crowd_member_at(crowd, now) == member);
        require(heir == TW_NO_MEMBER || heir == member || !tw_same_cell(before[heir], now));
        note_cell(run, now);
    }
}

static tw_status add_member(trial *run, ground *world, tw_crowd *crowd, tw_cell cell) {
    tw_member_options options = {TW_SIZED(tw_member_options)};
    if (run->has_worlds && one_in(run, 2)) {
        options.agent_type = choose_agent_type(run, &world->land);
        options.moves = 2 * choose_between(run, 0, 4);
        options.period = (uint32_t)choose_wild(run, 0, 3);
    }
    uint32_t member = 0;
    tw_status status = run->has_worlds ? tw_crowd_add_with(crowd, cell, &options, &member)
                                       : tw_crowd_add(crowd, cell, &member);
    if (status == TW_OK) {
        world->member_types[member] = options.agent_type ? options.agent_type : world->agent_type;
    }
    return status;
}

// The loaded crowd takes the place of the saved one. With a byte changed, it is refused.
static void reload(trial *run, const ground *world, tw_crowd **crowd) {
    size_t size = tw_crowd_save(*crowd, NULL, 0);
    uint8_t *saved = tw_allocate(NULL, size, 1);
    require(saved && tw_crowd_save(*crowd, saved, size) == size);
    bool is_damaged = one_in(run, 4);
    saved[choose(run, 256) * size / 256] ^= is_damaged;
    tw_crowd *loaded = NULL;
    tw_status status = tw_crowd_load(world->grid, saved, size, run->allocator, &loaded, NULL);
    require(is_damaged ? status == TW_BAD_INPUT : status == TW_OK || status == TW_NO_MEMORY);
    if (note_status(run, status)) {
        for (uint32_t member = 0; member < MOST_MEMBERS; member++) {
            require(tw_crowd_state(loaded, member) == tw_crowd_state(*crowd, member));
            require(tw_same_cell(tw_crowd_cell(loaded, member), tw_crowd_cell(*crowd, member)));
        }
        tw_crowd_destroy(*crowd);
        *crowd = loaded;
    }
    tw_release(NULL, saved);
}

static tw_status command(trial *run, ground *world, tw_crowd *crowd, tw_cell cell) {
    uint32_t member = (uint32_t)choose_wild(run, 0, MOST_MEMBERS / 2);
    if (run->has_worlds && one_in(run, 16)) {
        return tw_crowd_set_period(crowd, member, (uint32_t)choose_wild(run, 0, 3));
    }
    switch (choose(run, 12)) {
    case 0:
        return tw_crowd_remove(crowd, member);
    case 1:
        return tw_crowd_place(crowd, member, cell);
    case 2:
        return tw_crowd_halt(crowd, member);
    case 3:
        return tw_crowd_pin(crowd, member, one_in(run, 2));
    default:
        return one_in(run, 2) ? tw_crowd_send(crowd, member, cell)
                              : add_member(run, world, crowd, cell);
    }
}

static void pursue(trial *run, const ground *world, const tw_crowd *crowd, tw_pursuit *pursuit) {
    tw_cell pursuers[MOST_MEMBERS];
    tw_pursuit_query query = {TW_SIZED(tw_pursuit_query), .pursuers = pursuers};
    for (uint32_t member = 0; member < MOST_MEMBERS; member++) {
        pursuers[query.pursuer_count] = tw_crowd_cell(crowd, member);
        query.pursuer_count += tw_crowd_state(crowd, member) != TW_MEMBER_ABSENT;
    }
    query.target = choose_cell(run, &world->land);
    query.radius = choose_wild(run, 0, 6);
    query.detour = one_in(run, 4) ? choose(run, 20) : 0;
    query.agent_type = choose_agent_type(run, &world->land);
    query.moves = one_in(run, 8) ? 4 * choose_between(run, 0, 3) : 0;
    tw_approach approaches[MOST_MEMBERS];
    if (!note_status(run, tw_plan_pursuit(pursuit, &query, approaches))) {
        return;
    }
    uint32_t taken = 0;
    for (uint32_t i = 0; i < query.pursuer_count; i++) {
        tw_approach approach = approaches[i];
        bool moves = approach.status == TW_OK && !tw_same_cell(pursuers[i], query.target);
        require(moves ? is_among_steps(world->grid, query.agent_type, pursuers[i], approach.next)
                      : tw_same_cell(approach.next, pursuers[i]));
        require(approach.flank == TW_FLANK_ANY || !(taken >> approach.flank & 1));
        taken |= 1U << approach.flank;
        note(run, approach.flank);
        note_real(run, approach.cost);
        note_cell(run, approach.next);
    }
}

static bool open_crowd(trial *run, ground *world, tw_crowd **crowd) {
    tw_crowd_options options = {TW_SIZED(tw_crowd_options), .capacity = MOST_MEMBERS};
    options.budget = choose(run, 200);
    if (!open_grid(run, &world->land, &world->grid, NULL)) {
        return false;
    }
    options.agent_type = choose_agent_type(run, &world->land);
    tw_status status = tw_crowd_create(world->grid, &options, run->allocator, crowd);
    if (status == TW_UNSUPPORTED || status == TW_BAD_ARGUMENT) {
        require(options.agent_type != 0);
        options.agent_type = 0;
        status = tw_crowd_create(world->grid, &options, run->allocator, crowd);
    }
    world->agent_type = options.agent_type;
    return note_status(run, status);
}

void call_crowds(trial *run) {
    ground world = {.grid = NULL};
    tw_crowd *crowd = NULL;
    tw_pursuit *pursuit = NULL;
    bool is_open = open_crowd(run, &world, &crowd) &&
                   (!run->has_worlds ||
                    note_status(run, tw_pursuit_create(world.grid, run->allocator, &pursuit)));
    while (is_open && run->input.length) {
        uint32_t call = choose(run, 8);
        if (call == 0) {
            edit_terrain(run, &world.land, world.grid);
        } else if (call < 3) {
            for (uint32_t steps = 1 + choose(run, 8); steps > 0; steps--) {
                step(run, &world, crowd);
            }
        } else if (call == 3 && run->has_worlds && one_in(run, 4)) {
            pursue(run, &world, crowd, pursuit);
        } else if (call == 4 && run->has_worlds && one_in(run, 4)) {
            reload(run, &world, &crowd);
        } else {
            note_status(run, command(run, &world, crowd, choose_cell(run, &world.land)));
        }
    }
    tw_pursuit_destroy(pursuit);
    tw_crowd_destroy(crowd);
    tw_grid_destroy(world.grid);
}
