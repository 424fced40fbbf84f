#include <string.h>

#include "move/world.h"

static bool one_in(tw_random *random, uint32_t count) {
    return tw_random_below(random, count) == 0;
}

static uint16_t random_override(tw_random *random) {
    if (!one_in(random, 4)) {
        return 0;
    }
    return one_in(random, 4) ? TW_IMPASSABLE
                             : (uint16_t)tw_random_below(random, one_in(random, 9) ? 60000 : 9);
}

// One-way edges, and thin walls.
static void close_random_exits(const test_world *world, tw_random *random, uint8_t *exits) {
    for (size_t index = 0; index < cell_count(world); index++) {
        exits[index] |= one_in(random, 8) ? 1 << tw_random_below(random, 4) : 0;
        if (one_in(random, 12) && cell_at(world, index).x > 0) {
            exits[index] |= TW_EXIT_LEFT;
            exits[index - 1] |= TW_EXIT_RIGHT;
        }
        if (one_in(random, 12) && cell_at(world, index).y > 0) {
            exits[index] |= TW_EXIT_UP;
            exits[index - (size_t)world->width] |= TW_EXIT_DOWN;
        }
    }
}

tw_path_query random_mover(const test_world *world, tw_random *random, random_options *options) {
    memset(options, 0, sizeof *options);
    tw_path_query query = {TW_SIZED(tw_path_query), .portals = options->portals};
    query.moves = one_in(random, 4) ? 4 : 8;
    query.corners = (tw_corners)(tw_random_below(random, 4) % 3);
    query.body_size = one_in(random, 4) ? 2 + one_in(random, 3) : 0;
    query.turn_cost = one_in(random, 4) ? 0.5 * tw_random_below(random, 8) : 0;
    query.tile_costs = one_in(random, 4) ? options->tile_costs : NULL;
    query.extra_costs = one_in(random, 5) ? options->extra_costs : NULL;
    query.closed_exits = one_in(random, 4) ? options->closed_exits : NULL;
    for (size_t id = 0; id < COUNT_OF(options->tile_costs); id++) {
        options->tile_costs[id] = random_override(random);
    }
    for (size_t index = 0; index < cell_count(world); index++) {
        options->extra_costs[index] = random_override(random);
    }
    close_random_exits(world, random, options->closed_exits);
    for (size_t tries = one_in(random, 4) ? COUNT_OF(options->portals) : 0; tries > 0; tries--) {
        tw_portal *portal = &options->portals[query.portal_count];
        portal->from = random_open_cell(world, random);
        portal->to = random_open_cell(world, random);
        portal->cost = tw_random_below(random, 12);
        query.portal_count += !are_neighbours(portal->from, portal->to);
    }
    for (int tries = 0; tries == 0 || (tries < 6 && !plain_fits(world, &query, query.from));
         tries++) {
        query.from = random_cell(world, random);
    }
    return query;
}

tw_field_query field_query_like(const tw_path_query *query) {
    return (tw_field_query){TW_SIZED(tw_field_query),
                            .goal_count = query->goal_count,
                            .goals = query->goals,
                            .moves = query->moves,
                            .corners = query->corners,
                            .body_size = query->body_size,
                            .portal_count = query->portal_count,
                            .portals = query->portals,
                            .tile_costs = query->tile_costs,
                            .extra_costs = query->extra_costs,
                            .closed_exits = query->closed_exits};
}
