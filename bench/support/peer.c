#include "support/peer.h"

#include <libtcod/path.h>

struct peer {
    int32_t width;
    uint8_t *costs; // row by row; 0 for a wall
    TCOD_path_t astar;
    TCOD_dijkstra_t dijkstra;
};

static float cost_of_step(int from_x, int from_y, int to_x, int to_y, void *context) {
    const peer *searches = context;
    const uint8_t *costs = searches->costs;
    int width = searches->width;
    bool cuts_corner = from_x != to_x && from_y != to_y &&
                       (!costs[from_y * width + to_x] || !costs[to_y * width + from_x]);
    return cuts_corner ? 0 : (float)costs[to_y * width + to_x];
}

// A field runs from the goal outwards, against the direction of travel.
static float cost_of_step_back(int to_x, int to_y, int from_x, int from_y, void *context) {
    const peer *searches = context;
    return searches->costs[from_y * searches->width + from_x]
               ? cost_of_step(from_x, from_y, to_x, to_y, context)
               : 0;
}

peer *peer_create(const tw_grid *grid, int32_t moves) {
    int32_t width = tw_grid_tiles(grid)->width;
    int32_t height = tw_grid_tiles(grid)->height;
    peer *searches = allocate_or_exit(1, sizeof *searches);
    searches->width = width;
    searches->costs = allocate_or_exit((size_t)width * height, 1);
    for (int32_t index = 0; index < width * height; index++) {
        tw_cell cell = {index % width, index / width};
        searches->costs[index] = (uint8_t)tw_grid_cost(grid, cell);
    }
    float diagonal = moves == 4 ? 0 : 1.41421356F;
    searches->astar = TCOD_path_new_using_function(width, height, cost_of_step, searches, diagonal);
    searches->dijkstra =
        TCOD_dijkstra_new_using_function(width, height, cost_of_step_back, searches, diagonal);
    return searches;
}

void peer_destroy(peer *searches) {
    TCOD_path_delete(searches->astar);
    TCOD_dijkstra_delete(searches->dijkstra);
    free(searches->costs);
    free(searches);
}

bool peer_find_path(peer *searches, tw_cell from, tw_cell to) {
    return TCOD_path_compute(searches->astar, from.x, from.y, to.x, to.y);
}

void peer_fill_field(peer *searches, tw_cell goal) {
    TCOD_dijkstra_compute(searches->dijkstra, goal.x, goal.y);
}

double peer_field_cost(peer *searches, tw_cell cell) {
    return TCOD_dijkstra_get_distance(searches->dijkstra, cell.x, cell.y);
}
