// What edits cost on large maps, and the longest call of a search that has a budget.
#include "support/measure.h"

enum {
    EDIT_COUNT = 4000,
    BUDGET = 500,
};

// Scattered walls, and one long wall down the middle with a door in it.
typedef struct walled_map {
    tw_grid *grid;
    tw_search *search;
    int32_t side;
    tw_cell door;
    tw_cell edited[EDIT_COUNT];
    tw_path_query query;
} walled_map;

static void make_walled_map(walled_map *map, int32_t side, uint32_t walls_in_100,
                            tw_layout layout) {
    tw_random random = tw_random_seeded(1, 0);
    uint8_t *walls = allocate_or_exit((size_t)side * side, 1);
    map->side = side;
    map->door = (tw_cell){side / 2 + 3, side / 2};
    for (int32_t index = 0; index < side * side; index++) {
        bool is_by_door = abs(index / side - map->door.y) < 4;
        bool is_scattered = tw_random_below(&random, 100) < walls_in_100 && !is_by_door;
        walls[index] = index % side == map->door.x || is_scattered;
    }
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = side, .height = side, .ids = walls};
    tw_topology topology = {TW_SIZED(tw_topology), .layout = layout};
    insist_ok(tw_grid_create_with(&tiles, &topology, NULL, &map->grid, NULL));
    insist_ok(tw_search_create(map->grid, NULL, &map->search));
    free(walls);
    for (uint32_t count = 0; count < EDIT_COUNT;) {
        map->edited[count].x = (int32_t)tw_random_below(&random, (uint32_t)side);
        map->edited[count].y = (int32_t)tw_random_below(&random, (uint32_t)side);
        count += tw_grid_cost(map->grid, map->edited[count]) > 0;
    }
    map->query = (tw_path_query){TW_SIZED(tw_path_query), .from = {1, map->door.y},
                                 .to = {side - 2, side - 2}, .nearest = 1, .budget = BUDGET};
}

static void build_and_clear_walls(void *context) {
    const walled_map *map = context;
    for (uint32_t at = 0; at < 2 * EDIT_COUNT; at++) {
        insist_ok(tw_grid_set(map->grid, map->edited[at % EDIT_COUNT], at < EDIT_COUNT));
    }
}

static void open_and_close_door(void *context) {
    const walled_map *map = context;
    for (uint32_t id = 0; id < 2; id++) {
        insist_ok(tw_grid_set(map->grid, map->door, id));
        bool is_joined = tw_grid_region(map->grid, map->query.from) ==
                         tw_grid_region(map->grid, (tw_cell){map->side - 2, map->door.y});
        insist(is_joined == !id, "the door joins and parts the halves");
    }
}

static void head_for_nearest(void *context) {
    const walled_map *map = context;
    tw_route route = {TW_SIZED(tw_route)};
    tw_status status = tw_find_path(map->search, &map->query, &route);
    insist(status == TW_OUT_OF_BUDGET || status == TW_NEAREST, "the goal is out of reach");
}

int main(void) {
    static walled_map map;
    puts("| Map | Walls | An ordinary edit, µs | A door that splits the map, ms "
         "| `nearest` with budget 500, ms |\n|---|---|---|---|---|");
    for (int32_t side = 1024; side <= 4096; side *= 4) {
        for (uint32_t kind = 0; kind < 3; kind++) {
            uint32_t walls_in_100 = kind ? 20 : 1;
            make_walled_map(&map, side, walls_in_100,
                            kind == 2 ? TW_LAYOUT_HEX_ODD_R : TW_LAYOUT_SQUARE);
            double edit = seconds_for(build_and_clear_walls, &map) / (2 * EDIT_COUNT);
            double door = seconds_for(open_and_close_door, &map) / 2;
            printf("| %d by %d%s | %u%% | %.2f | %.3f | %.3f |\n", (int)side, (int)side,
                   kind == 2 ? " hexes" : "", (unsigned)walls_in_100, edit * 1e6, door * 1e3,
                   seconds_for(head_for_nearest, &map) * 1e3);
            tw_search_destroy(map.search);
            tw_grid_destroy(map.grid);
        }
    }
    return 0;
}
