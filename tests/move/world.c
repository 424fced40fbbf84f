#include "move/world.h"

#include <stdlib.h>
#include <string.h>

#include "move/path/shortcuts/shortcuts.h"
#include "world/grid.h"

size_t index_of(const test_world *world, tw_cell cell) {
    return (size_t)cell.y * (size_t)world->width + (size_t)cell.x;
}

size_t cell_count(const test_world *world) {
    return (size_t)world->width * (size_t)world->height;
}

tw_cell cell_at(const test_world *world, size_t index) {
    return (tw_cell){(int32_t)index % world->width, (int32_t)index / world->width};
}

static test_world unbuilt_world(int32_t width, int32_t height) {
    test_world made = {.width = width, .height = height};
    made.costs = calloc(cell_count(&made), sizeof *made.costs);
    for (size_t index = 0; index < cell_count(&made); index++) {
        made.costs[index] = 1;
    }
    return made;
}

tw_tiles tiles_of(const test_world *world) {
    static tw_tile meanings[TW_MAX_MEANINGS] = {{.flags = TW_WALL}};
    for (uint32_t cost = UINT16_MAX; meanings[1].cost == 0; cost--) {
        meanings[cost].cost = (uint16_t)cost;
    }
    uint32_t count = 10;
    for (size_t index = 0; index < cell_count(world); index++) {
        count = world->costs[index] < count ? count : TW_MAX_MEANINGS;
    }
    return (tw_tiles){TW_SIZED(tw_tiles),    .width = world->width, .height = world->height,
                      .ids = world->costs,   .id_size = 2,          .meanings = meanings,
                      .meaning_count = count};
}

static test_world built(test_world world) {
    tw_tiles tiles = tiles_of(&world);
    assert_ok(tw_grid_create(&tiles, NULL, &world.grid));
    assert_ok(tw_search_create(world.grid, NULL, &world.search));
    world.route = (tw_route){TW_SIZED(tw_route), .capacity = 4 * (uint32_t)cell_count(&world),
                             .cells = calloc(4 * cell_count(&world), sizeof(tw_cell))};
    return world;
}

test_world open_world(int32_t width, int32_t height) {
    return built(unbuilt_world(width, height));
}

test_world drawn_world(const char *rows) {
    size_t width = strcspn(rows, "/");
    test_world made = unbuilt_world((int32_t)width, (int32_t)((strlen(rows) + 1) / (width + 1)));
    for (size_t index = 0; index < cell_count(&made); index++) {
        char letter = rows[index + index / width];
        if (letter != '.') {
            made.costs[index] = letter == '#' ? 0 : (uint16_t)(letter - '0');
        }
    }
    return built(made);
}

test_world winding_world(int32_t side, uint16_t cost) {
    test_world made = unbuilt_world(side, side);
    for (size_t index = 0; index < cell_count(&made); index++) {
        tw_cell cell = cell_at(&made, index);
        int32_t gap = cell.y % 4 == 1 ? side - 1 : 0;
        made.costs[index] = cell.y % 2 == 0 || cell.x == gap ? cost : 0;
    }
    return built(made);
}

static int32_t roll(tw_random *random, int32_t most) {
    return 1 + (int32_t)tw_random_below(random, (uint32_t)most);
}

static void add_box(test_world *world, tw_cell corner, int32_t width, int32_t height) {
    for (int32_t y = corner.y; y < corner.y + height && y < world->height; y++) {
        for (int32_t x = corner.x; x < corner.x + width && x < world->width; x++) {
            world->costs[index_of(world, (tw_cell){x, y})] = 0;
        }
    }
}

test_world random_world(tw_random *random, int32_t most_side, uint16_t most_cost) {
    int32_t width = roll(random, most_side);
    test_world made = unbuilt_world(width, roll(random, most_side));
    for (size_t index = 0; index < cell_count(&made); index++) {
        made.costs[index] = (uint16_t)roll(random, most_cost);
    }
    int32_t longest = roll(random, 2) == 1 ? 1 : roll(random, most_side / 2);
    bool are_thin = roll(random, 2) == 1;
    size_t cells_to_cover = cell_count(&made) * (size_t)roll(random, 55) / 100;
    for (size_t covered = 0; covered < cells_to_cover;) {
        int32_t sides[2] = {1, 1};
        int32_t long_side = roll(random, 2) - 1;
        sides[long_side] = roll(random, longest);
        sides[!long_side] = are_thin ? 1 : roll(random, longest);
        add_box(&made, random_cell(&made, random), sides[0], sides[1]);
        covered += (size_t)sides[0] * (size_t)sides[1];
    }
    return built(made);
}

void destroy_world(test_world *world) {
    tw_search_destroy(world->search);
    tw_grid_destroy(world->grid);
    free(world->costs);
    free(world->route.cells);
}

void set_cost(test_world *world, tw_cell cell, uint16_t cost) {
    world->costs[index_of(world, cell)] = cost;
    assert_ok(tw_grid_set(world->grid, cell, cost));
}

tw_status force_shortcuts(test_world *world) {
    tw_status status = tw_prepare_paths(world->grid);
    if (world->grid->shortcuts) {
        world->grid->shortcuts->least_distance = 0;
    }
    return status;
}

tw_cell random_cell(const test_world *world, tw_random *random) {
    return cell_at(world, tw_random_below(random, (uint32_t)cell_count(world)));
}

tw_cell random_open_cell(const test_world *world, tw_random *random) {
    tw_cell cell = random_cell(world, random);
    for (int tries = 0; tries < 4 && world->costs[index_of(world, cell)] == 0; tries++) {
        cell = random_cell(world, random);
    }
    return cell;
}
