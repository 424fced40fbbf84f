// Paths on other topologies, beside the weighted A* of a square map with the same tiles; and what
// agent types add to an edit.
#include "support/measure.h"

enum {
    SIDE = 256,
    QUERY_COUNT = 200,
    EDIT_COUNT = 2000,
    ROUTE_CAPACITY = 1 << 12,
    STAIR_COUNT = 6,
};

typedef struct named_topology {
    const char *name;
    tw_topology topology;
    bool has_stairs, has_fences;
} named_topology;

static const named_topology topologies[] = {
    {"square", {.layout = TW_LAYOUT_SQUARE}, false, false},
    {"hex-odd-r", {.layout = TW_LAYOUT_HEX_ODD_R}, false, false},
    {"hex-even-q", {.layout = TW_LAYOUT_HEX_EVEN_Q}, false, false},
    {"square, wrapped", {.wrap = TW_WRAP_X | TW_WRAP_Y}, false, false},
    {"hex-odd-r, wrapped",
     {.layout = TW_LAYOUT_HEX_ODD_R, .wrap = TW_WRAP_X | TW_WRAP_Y},
     false,
     false},
    {"staggered-odd-r", {.layout = TW_LAYOUT_STAGGERED_ODD_R}, false, false},
    {"square, diagonal 1", {.diagonal_cost = 1}, false, false},
    {"square, 4 floors", {.floor_height = SIDE / 4}, true, false},
    {"square, fences", {.layout = TW_LAYOUT_SQUARE}, false, true},
};

typedef struct bench_world {
    tw_grid *grid;
    tw_search *search;
    uint32_t agent_type;
    tw_algorithm algorithm;
    tw_cell ends[QUERY_COUNT][2];
} bench_world;

static tw_cell any_cell(tw_random *random) {
    int32_t x = (int32_t)tw_random_below(random, SIDE);
    return (tw_cell){x, (int32_t)tw_random_below(random, SIDE)};
}

static tw_cell any_open_cell(const tw_grid *grid, tw_random *random) {
    tw_cell cell = any_cell(random);
    while (tw_grid_cost(grid, cell) == 0) {
        cell = any_cell(random);
    }
    return cell;
}

static void furnish(tw_grid *grid, const named_topology *named) {
    tw_random random = tw_random_seeded(2, 0);
    for (int32_t count = 0; named->has_stairs && count < STAIR_COUNT;) {
        tw_grid_link stairs = {any_open_cell(grid, &random), .cost = 2};
        stairs.to = (tw_cell){stairs.from.x, stairs.from.y + SIDE / 4};
        count += stairs.from.y / (SIDE / 4) == count / 2 &&
                 tw_grid_add_link(grid, &stairs, NULL) == TW_OK;
    }
    for (int32_t count = 0; named->has_fences && count < SIDE * SIDE / 20;) {
        tw_cell cell = any_cell(&random);
        tw_fence fence = {cell, {cell.x + count % 2, cell.y + 1 - count % 2}, 0};
        count += tw_grid_add_fence(grid, &fence, NULL) == TW_OK;
    }
}

// A tenth of the cells are walls. The rest cost from 1 to 9, alike within each patch.
static void open_world(bench_world *world, const named_topology *named, int32_t patch_side) {
    static uint8_t ids[SIDE * SIDE];
    tw_tile meanings[10] = {{TW_WALL, 0}};
    tw_random random = tw_random_seeded(1, 0);
    for (int32_t index = 0; index < SIDE * SIDE; index++) {
        tw_random patch = tw_random_seeded((uint64_t)(index % SIDE / patch_side),
                                           (uint64_t)(index / SIDE / patch_side));
        ids[index] = tw_random_below(&random, 10) ? (uint8_t)(1 + tw_random_below(&patch, 9)) : 0;
        meanings[ids[index]].cost = ids[index];
    }
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = SIDE,        .height = SIDE,
                      .ids = ids,         .meanings = meanings, .meaning_count = 10};
    tw_topology topology = named->topology;
    topology.size = sizeof topology;
    *world = (bench_world){0};
    insist_ok(tw_grid_create_with(&tiles, &topology, NULL, &world->grid, NULL));
    furnish(world->grid, named);
    insist_ok(tw_search_create(world->grid, NULL, &world->search));
    for (size_t end = 0; end < (size_t)2 * QUERY_COUNT; end++) {
        world->ends[end / 2][end % 2] = any_open_cell(world->grid, &random);
    }
}

static void close_world(bench_world *world) {
    tw_search_destroy(world->search);
    tw_grid_destroy(world->grid);
}

static void find_paths(void *context) {
    static tw_cell cells[ROUTE_CAPACITY];
    const bench_world *world = context;
    for (size_t at = 0; at < QUERY_COUNT; at++) {
        tw_path_query query = {TW_SIZED(tw_path_query), .from = world->ends[at][0],
                               .to = world->ends[at][1], .algorithm = world->algorithm};
        tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = ROUTE_CAPACITY};
        insist(tw_find_path(world->search, &query, &route) <= TW_UNREACHABLE, "a query failed");
    }
}

// Builds a wall and takes it down again.
static void edit_cells(void *context) {
    const bench_world *world = context;
    tw_random random = tw_random_seeded(3, 0);
    for (size_t at = 0; at < EDIT_COUNT / 2; at++) {
        tw_cell cell = any_open_cell(world->grid, &random);
        uint32_t id = tw_tiles_id(tw_grid_tiles(world->grid), cell);
        insist_ok(tw_grid_set(world->grid, cell, 0));
        insist_ok(tw_grid_set(world->grid, cell, id));
    }
}

static void try_towers(void *context) {
    const bench_world *world = context;
    tw_random random = tw_random_seeded(3, 0);
    for (size_t at = 0; at < EDIT_COUNT; at++) {
        tw_cell tower = any_cell(&random);
        tw_status status = tw_way_remains(world->search, world->agent_type, world->ends[0][0],
                                          world->ends[0][1], &tower, 1);
        insist(status <= TW_GOAL_BLOCKED, "a query failed");
    }
}

// Adds a type of size 2, and puts the first query's ends where it has a way between them.
static void add_large_type(bench_world *world) {
    tw_agent_type type = {TW_SIZED(tw_agent_type), .body_size = 2};
    insist_ok(tw_grid_add_agent_type(world->grid, &type, &world->agent_type, NULL));
    tw_random random = tw_random_seeded(4, 0);
    tw_cell *ends = world->ends[0];
    do {
        ends[0] = any_cell(&random);
        ends[1] = any_cell(&random);
    } while (tw_way_remains(world->search, world->agent_type, ends[0], ends[1], NULL, 0) != TW_OK);
}

static double time_paths(bench_world *world) {
    return seconds_for(find_paths, world) / QUERY_COUNT;
}

int main(void) {
    static bench_world world;
    double astar[2];
    for (int kind = 0; kind < 2; kind++) {
        open_world(&world, &topologies[0], kind ? 16 : 1);
        world.algorithm = TW_ASTAR;
        astar[kind] = time_paths(&world);
        close_world(&world);
    }
    printf(
        "Worlds of %d by %d: microseconds a path, with its time over that of A* on squares (%.0f\n"
        "and %.0f); then an edit, one with an agent type of size 2, and its tw_way_remains\n"
        "%-20s %16s %16s %9s %7s %7s %7s\n",
        SIDE, SIDE, 1e6 * astar[0], 1e6 * astar[1], "topology", "cost by cell", "patches",
        "prepared", "edit", "typed", "tower");
    for (size_t at = 0; at < COUNT_OF(topologies); at++) {
        printf("%-20s", topologies[at].name);
        for (int kind = 0; kind < 2; kind++) {
            open_world(&world, &topologies[at], kind ? 16 : 1);
            double seconds = time_paths(&world);
            printf(" %9.0f (%4.2f)", 1e6 * seconds, seconds / astar[kind]);
            if (kind == 1) {
                insist_ok(tw_prepare_paths(world.grid));
                printf(" %9.0f", 1e6 * time_paths(&world));
            }
            close_world(&world);
        }
        open_world(&world, &topologies[at], 1);
        printf(" %7.2f", 1e6 * seconds_for(edit_cells, &world) / EDIT_COUNT);
        add_large_type(&world);
        printf(" %7.2f", 1e6 * seconds_for(edit_cells, &world) / EDIT_COUNT);
        printf(" %7.2f\n", 1e6 * seconds_for(try_towers, &world) / EDIT_COUNT);
        close_world(&world);
    }
    putchar('\n');
    return 0;
}
