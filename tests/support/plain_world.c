// Makes random worlds, and edits them.
#include "support/plain_world.h"

#include <math.h>
#include <string.h>

static const tw_tile meanings[128] = {
    ['#'] = {TW_WALL, 0}, ['B'] = {TW_BRICK, 0}, ['G'] = {TW_SOLID, 0}, ['S'] = {TW_OPAQUE, 0},
    ['2'] = {0, 2},       ['3'] = {0, 3},        ['4'] = {0, 4},        ['5'] = {0, 5},
    ['6'] = {0, 6},       ['7'] = {0, 7},        ['8'] = {0, 8},        ['9'] = {0, 9},
};

static bool by_chance(tw_random *random, uint32_t one_in) {
    return tw_random_below(random, one_in) == 0;
}

static char any_obstacle(const plain_world *world, tw_random *random) {
    return world->obstacles[tw_random_below(random, (uint32_t)strlen(world->obstacles))];
}

static void add_any_link(plain_world *world, tw_random *random) {
    tw_grid_link link = {.from = any_grid_cell(world->grid, random)};
    link.to = any_grid_cell(world->grid, random);
    link.cost = tw_random_below(random, 7);
    link.is_one_way = world->has_one_way_links && by_chance(random, 2);
    link.kind = tw_random_below(random, 3);
    if (world->link_count < PLAIN_MOST_LINKS && !tw_same_cell(link.from, link.to) &&
        tw_grid_cost(world->grid, link.from) && tw_grid_cost(world->grid, link.to)) {
        assert_ok(tw_grid_add_link(world->grid, &link, NULL));
        world->links[world->link_count++] = link;
    }
}

static void remove_any_link(plain_world *world, tw_random *random) {
    tw_grid_link gone = world->links[tw_random_below(random, world->link_count)];
    assert_ok(tw_grid_remove_links(world->grid, gone.to, gone.from));
    for (uint32_t at = world->link_count; at-- > 0;) {
        tw_grid_link link = world->links[at];
        if ((tw_same_cell(link.from, gone.from) && tw_same_cell(link.to, gone.to)) ||
            (tw_same_cell(link.from, gone.to) && tw_same_cell(link.to, gone.from))) {
            world->links[at] = world->links[--world->link_count];
        }
    }
}

static bool pick_side(const plain_world *world, tw_random *random, tw_cell *a, tw_cell *b) {
    static const tw_cell sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}, {-1, 1}};
    tw_cell side = sides[tw_random_below(random, plain_is_hex(world) ? 6 : 4)];
    *a = any_grid_cell(world->grid, random);
    return plain_cell_along(world, *a, plain_vector_of(world, side.x, side.y), b);
}

static void add_any_fence(plain_world *world, tw_random *random) {
    tw_fence fence = {.is_see_through = by_chance(random, 4)};
    if (pick_side(world, random, &fence.a, &fence.b) && world->fence_count < PLAIN_MOST_FENCES &&
        !plain_fence_between(world, fence.a, fence.b)) {
        assert_ok(tw_grid_add_fence(world->grid, &fence, NULL));
        world->fences[world->fence_count++] = fence;
    }
}

static void remove_any_fence(plain_world *world, tw_random *random) {
    tw_fence *fence = &world->fences[tw_random_below(random, world->fence_count)];
    assert_ok(tw_grid_remove_fence(world->grid, fence->b, fence->a));
    *fence = world->fences[--world->fence_count];
}

static void set_any_step_cost(plain_world *world, tw_random *random) {
    tw_step_cost step = {.replacing = (uint16_t)tw_random_below(random, 3)};
    step.added = (uint16_t)(by_chance(random, 2) ? tw_random_below(random, 9) : 0);
    if (pick_side(world, random, &step.from, &step.to) &&
        world->step_cost_count < PLAIN_MOST_STEP_COSTS) {
        assert_ok(tw_grid_set_step_cost(world->grid, &step, NULL));
        world->step_costs[world->step_cost_count++] = step;
    }
}

static tw_topology any_topology(plain_world *world, tw_random *random) {
    static const double diagonals[] = {1, 1.5, 2, 1.4, 1.123};
    world->layout = (tw_layout)(by_chance(random, 4) ? 0 : tw_random_below(random, 9));
    world->wrap = by_chance(random, 2) ? tw_random_below(random, 4) : 0;
    int32_t floors = by_chance(random, 2) ? 1 : 2 + (int32_t)tw_random_below(random, 2);
    world->width = 3 + (int32_t)tw_random_below(random, 17);
    world->floor_height = 3 + (int32_t)tw_random_below(random, floors > 1 ? 7 : 17);
    if (world->layout != TW_LAYOUT_SQUARE) {
        bool shoves_rows = strstr(tw_layout_name(world->layout), "-r");
        world->width += !shoves_rows && world->wrap & TW_WRAP_X && world->width % 2;
        world->floor_height += shoves_rows && world->wrap & TW_WRAP_Y && world->floor_height % 2;
    }
    world->height = floors * world->floor_height;
    world->cell_count = (uint32_t)(world->width * world->height);
    double diagonal = diagonals[tw_random_below(random, COUNT_OF(diagonals))];
    diagonal = !plain_is_hex(world) && by_chance(random, 3) ? diagonal : 0;
    world->diagonal = diagonal ? diagonal : sqrt(2);
    return (tw_topology){TW_SIZED(tw_topology), .layout = world->layout, .wrap = world->wrap,
                         .floor_height = world->floor_height, .diagonal_cost = diagonal};
}

static void repeat(void (*edit)(plain_world *, tw_random *), uint32_t count, plain_world *world,
                   tw_random *random) {
    while (count-- > 0) {
        edit(world, random);
    }
}

void make_plain_world(plain_world *world, tw_random *random, const char *obstacles) {
    *world = (plain_world){.obstacles = obstacles};
    tw_topology topology = any_topology(world, random);
    char ids[PLAIN_MOST_CELLS];
    uint32_t percent = tw_random_below(random, by_chance(random, 2) ? 31 : 8);
    for (uint32_t index = 0; index < world->cell_count; index++) {
        ids[index] =
            (char)(tw_random_below(random, 100) < percent ? any_obstacle(world, random) : '.');
    }
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = world->width, .height = world->height,
                      .ids = ids,         .meanings = meanings,  .meaning_count = 128};
    assert_ok(tw_grid_create_with(&tiles, &topology, NULL, &world->grid, NULL));
    world->has_one_way_links = by_chance(random, 3);
    world->has_step_costs = by_chance(random, 4);
    bool has_links = world->floor_height < world->height || by_chance(random, 3);
    repeat(add_any_link, has_links ? 1 + tw_random_below(random, 14) : 0, world, random);
    repeat(add_any_fence, by_chance(random, 2) ? tw_random_below(random, world->cell_count / 3) : 0,
           world, random);
    repeat(set_any_step_cost, world->has_step_costs ? 30 : 0, world, random);
}

void edit_plain_world(plain_world *world, tw_random *random) {
    uint32_t kind = tw_random_below(random, 12);
    if (kind == 0) {
        add_any_link(world, random);
    } else if (kind == 1 && world->link_count > 0) {
        remove_any_link(world, random);
    } else if (kind == 2 || (kind == 3 && world->fence_count > 0)) {
        add_any_fence(world, random);
    } else if ((kind == 4 || kind == 5) && world->fence_count > 0) {
        remove_any_fence(world, random);
    } else if (kind == 6 && world->has_step_costs) {
        set_any_step_cost(world, random);
    } else {
        tw_cell cell = any_grid_cell(world->grid, random);
        uint32_t id = (uint32_t)(by_chance(random, 3) ? any_obstacle(world, random) : '.');
        assert_ok(tw_grid_set(world->grid, cell, id));
    }
}

void destroy_plain_world(plain_world *world) {
    tw_grid_destroy(world->grid);
}

tw_agent_type any_agent_type(const plain_world *world, tw_random *random,
                             uint16_t tile_costs[128]) {
    static const uint16_t costs[] = {0, 0, 1, 3, 20, TW_IMPASSABLE};
    tw_agent_type type = {TW_SIZED(tw_agent_type)};
    if (!plain_is_hex(world)) {
        type.moves = 4 * (int32_t)tw_random_below(random, 3);
        type.corners = (tw_corners)tw_random_below(random, 3);
    }
    type.body_size = by_chance(random, 2) ? 0 : 1 + (int32_t)tw_random_below(random, 3);
    type.pays_dearest_cell = by_chance(random, 2);
    type.barred_links = by_chance(random, 2) ? tw_random_below(random, 8) : 0;
    for (uint32_t id = 0; id < 128; id++) {
        tile_costs[id] = costs[tw_random_below(random, COUNT_OF(costs) - (id == '.'))];
    }
    type.tile_costs = by_chance(random, 3) ? tile_costs : NULL;
    return type;
}
