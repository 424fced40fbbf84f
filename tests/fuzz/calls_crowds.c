// A crowd whose members come, go and change their minds while the map is edited.
#include "fuzz/calls.h"

enum {
    MOST_MEMBERS = 24
};

// Nobody leaps, shares a cell, or trades places.
static void step(trial *run, tw_crowd *crowd) {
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
        int32_t dx = now.x - before[member].x;
        int32_t dy = now.y - before[member].y;
        uint32_t heir = tw_crowd_member_at(crowd, before[member]);
        require(dx * dx + dy * dy <= 1);
        require(tw_crowd_member_at(crowd, now) == member);
        require(heir == TW_NO_MEMBER || heir == member || !tw_same_cell(before[heir], now));
        note_cell(run, now);
    }
}

static tw_status command(trial *run, tw_crowd *crowd, tw_cell cell) {
    uint32_t member = (uint32_t)choose_wild(run, 0, MOST_MEMBERS / 2);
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
                              : tw_crowd_add(crowd, cell, &member);
    }
}

void call_crowds(trial *run) {
    terrain land;
    tw_grid *grid = NULL;
    tw_crowd *crowd = NULL;
    tw_crowd_options options = {TW_SIZED(tw_crowd_options), .capacity = MOST_MEMBERS};
    options.budget = choose(run, 200);
    bool is_open = open_grid(run, &land, &grid, NULL) &&
                   note_status(run, tw_crowd_create(grid, &options, run->allocator, &crowd));
    while (is_open && run->input.length) {
        uint32_t call = choose(run, 8);
        if (call == 0) {
            edit_terrain(run, &land, grid);
        } else if (call < 3) {
            for (uint32_t steps = 1 + choose(run, 8); steps > 0; steps--) {
                step(run, crowd);
            }
        } else {
            note_status(run, command(run, crowd, choose_cell(run, &land)));
        }
    }
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
}
