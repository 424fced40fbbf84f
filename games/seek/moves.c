// Gives each step that the grid allows an action, named for where it points in the picture.
#include "state.h"

#include <tilewit/agent_type.h>
#include <tilewit/geometry.h>

enum {
    SEEK_STEP_ROOM = 64, // for the steps from one cell, among which a link may be many times
};

// A grid, and the agent type that steps only across sides.
typedef struct seek_ground {
    tw_grid *grid;
    uint32_t walker;
} seek_ground;

static tw_status add_seek_walker(const seek_rules *rules, seek_ground *ground) {
    tw_agent_type type = {TW_SIZED(tw_agent_type), .moves = rules->moves};
    return tw_grid_add_agent_type(ground->grid, &type, &ground->walker, NULL);
}

static uint32_t action_pointing(tw_point from, tw_point to) {
    static const uint8_t actions[3][3] = {{TW_SEEK_UP_LEFT, TW_SEEK_UP, TW_SEEK_UP_RIGHT},
                                          {TW_SEEK_LEFT, TW_SEEK_STAY, TW_SEEK_RIGHT},
                                          {TW_SEEK_DOWN_LEFT, TW_SEEK_DOWN, TW_SEEK_DOWN_RIGHT}};
    const double hair = 0.01;
    return actions[1 + (to.y > from.y + hair) - (to.y < from.y - hair)]
                  [1 + (to.x > from.x + hair) - (to.x < from.x - hair)];
}

// Walks out from the middle of a small open map, to learn the layout's steps as axial offsets.
static tw_status survey_layout(seek_rules *rules, tw_cell offsets[TW_SEEK_LINK]) {
    static const uint8_t open_ground[3 * 3];
    tw_layout layout = rules->topology.layout;
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = 3, .height = 3, .ids = open_ground};
    seek_ground ground = {0};
    tw_status status =
        tw_grid_create_with(&tiles, &(tw_topology){TW_SIZED(tw_topology), .layout = layout},
                            &rules->allocator, &ground.grid, NULL);
    status = status == TW_OK ? add_seek_walker(rules, &ground) : status;
    const tw_cell middle = {1, 1};
    tw_step steps[TW_SEEK_LINK];
    uint32_t count = status == TW_OK
                         ? tw_grid_steps(ground.grid, ground.walker, middle, steps, TW_SEEK_LINK)
                         : 0;
    tw_cell from = tw_axial_from_offset(layout, middle);
    for (uint32_t index = 0; index < count; index++) {
        tw_cell to = tw_axial_from_offset(layout, steps[index].to);
        uint32_t action = action_pointing(tw_grid_centre(ground.grid, middle),
                                          tw_grid_centre(ground.grid, steps[index].to));
        offsets[action] = (tw_cell){to.x - from.x, to.y - from.y};
        rules->side_actions |= 1U << action;
        rules->action_count = action < rules->action_count ? rules->action_count : action + 1;
    }
    tw_grid_destroy(ground.grid);
    return status;
}

// Of the cells that the steps lead to and no action does yet, the first row by row. So the numbers
// of a cell's links do not depend on the order in which they were given.
static tw_cell first_unserved(const tw_step *steps, uint32_t count, const tw_cell *served,
                              uint32_t served_count) {
    tw_cell first = SEEK_NOWHERE;
    for (uint32_t index = 0; index < count; index++) {
        tw_cell to = steps[index].to;
        if (!seek_is_among(to, served, served_count) &&
            (first.x < 0 || to.y < first.y || (to.y == first.y && to.x < first.x))) {
            first = to;
        }
    }
    return first;
}

// Writes where each action leads from a cell. Returns how many link actions the cell needs, which
// may be one more than there are.
static uint32_t list_arrivals(const seek_rules *rules, seek_ground ground, const tw_cell *offsets,
                              tw_cell from, tw_cell arrivals[SEEK_MOST_ACTIONS + 1]) {
    tw_step steps[SEEK_STEP_ROOM];
    uint32_t count = tw_grid_steps(ground.grid, ground.walker, from, steps, SEEK_STEP_ROOM);
    for (uint32_t action = 0; action < SEEK_MOST_ACTIONS; action++) {
        arrivals[action] = action == TW_SEEK_STAY ? from : SEEK_NOWHERE;
    }
    if (count > SEEK_STEP_ROOM) {
        return TW_SEEK_MAX_LINKS + 1;
    }
    for (uint32_t action = TW_SEEK_UP; action < TW_SEEK_LINK; action++) {
        tw_cell to;
        // On a map that wraps after one cell, a step may lead nowhere new.
        bool is_side = rules->side_actions >> action & 1 &&
                       tw_grid_cell_by(ground.grid, from, offsets[action], &to) &&
                       !tw_same_cell(to, from);
        for (uint32_t index = 0; is_side && index < count; index++) {
            arrivals[action] = tw_same_cell(steps[index].to, to) ? to : arrivals[action];
        }
    }
    uint32_t action = TW_SEEK_LINK;
    for (; rules->topology.link_count && action <= SEEK_MOST_ACTIONS; action++) {
        arrivals[action] = first_unserved(steps, count, arrivals, action);
        if (arrivals[action].x < 0) {
            break;
        }
    }
    return action - TW_SEEK_LINK;
}

static tw_status add_link_actions(seek_rules *rules, seek_ground ground, const tw_cell *offsets,
                                  tw_error *error) {
    for (uint32_t end = 0; end < 2 * rules->topology.link_count; end++) {
        const tw_grid_link *link = &rules->topology.links[end / 2];
        tw_cell cell = end % 2 ? link->to : link->from;
        tw_cell arrivals[SEEK_MOST_ACTIONS + 1];
        uint32_t count = list_arrivals(rules, ground, offsets, cell, arrivals);
        if (count > TW_SEEK_MAX_LINKS) {
            return tw_error_set(error, 0, 0,
                                "more than %d links lead from %d,%d, the most that seek takes",
                                TW_SEEK_MAX_LINKS, cell.x, cell.y);
        }
        if (count > 0 && TW_SEEK_LINK + count > rules->action_count) {
            rules->action_count = TW_SEEK_LINK + count;
        }
    }
    return TW_OK;
}

tw_status seek_list_moves(seek_rules *rules, tw_error *error) {
    tw_cell offsets[TW_SEEK_LINK] = {{0, 0}};
    seek_ground ground = {rules->grid, 0};
    tw_status status = survey_layout(rules, offsets);
    status = status == TW_OK ? add_seek_walker(rules, &ground) : status;
    status = status == TW_OK ? add_link_actions(rules, ground, offsets, error) : status;
    if (status != TW_OK) {
        return status;
    }
    rules->arrivals = tw_allocate(&rules->allocator, (size_t)rules->width * (size_t)rules->height,
                                  rules->action_count * sizeof *rules->arrivals);
    if (!rules->arrivals) {
        return TW_NO_MEMORY;
    }
    seek_arrival *next = rules->arrivals;
    for (tw_cell cell = {0, 0}; cell.y < rules->height; cell.y++) {
        for (cell.x = 0; cell.x < rules->width; cell.x++) {
            tw_cell arrivals[SEEK_MOST_ACTIONS + 1];
            list_arrivals(rules, ground, offsets, cell, arrivals);
            for (uint32_t action = 0; action < rules->action_count; action++) {
                *next++ = (seek_arrival){(int16_t)arrivals[action].x, (int16_t)arrivals[action].y};
            }
        }
    }
    return TW_OK;
}

uint32_t seek_action_towards(const seek_rules *rules, tw_cell from, tw_cell to) {
    for (uint32_t action = 0; action < rules->action_count; action++) {
        if (tw_same_cell(seek_moved(rules, from, action), to)) {
            return action;
        }
    }
    return TW_NO_ACTION;
}

// The Manhattan distance to the nearest copy of `b` in the floor's endless tiling.
static int32_t count_side_steps(const seek_rules *rules, tw_cell a, tw_cell b) {
    const tw_topology *shape = tw_grid_topology(rules->grid);
    int32_t rows = shape->floor_height;
    tw_cell copies = {shape->wrap & TW_WRAP_X ? 1 : 0, shape->wrap & TW_WRAP_Y ? 1 : 0};
    tw_cell from = tw_axial_from_offset(shape->layout, (tw_cell){a.x, a.y % rows});
    int32_t fewest = INT32_MAX;
    for (int32_t y = -copies.y; y <= copies.y; y++) {
        for (int32_t x = -copies.x; x <= copies.x; x++) {
            tw_cell to = tw_axial_from_offset(
                shape->layout, (tw_cell){b.x + x * rules->width, b.y % rows + y * rows});
            int32_t steps = abs(to.x - from.x) + abs(to.y - from.y);
            fewest = steps < fewest ? steps : fewest;
        }
    }
    return fewest;
}

int32_t seek_distance(const seek_rules *rules, tw_cell a, tw_cell b) {
    int32_t steps = tw_grid_distance(rules->grid, a, b);
    if (steps < 0) {
        return 2 * (rules->width + rules->height);
    }
    return rules->moves ? count_side_steps(rules, a, b) : steps;
}
