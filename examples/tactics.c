// On hexes with a river and a fence, an archer finds a place to shoot from, and a giant asks
// whether a tower would shut it in.
#include <stdio.h>
#include <tilewit/tilewit.h>

int main(void) {
    const char *level = "....#.....\n"
                        "..........\n"
                        "..........\n"
                        "..........\n"
                        "....#.....\n";
    tw_fence fence = {.a = {7, 2}, .b = {8, 2}};
    tw_topology hexes = {TW_SIZED(tw_topology), .layout = TW_LAYOUT_HEX_ODD_R, .fences = &fence,
                         .fence_count = 1};
    tw_step_cost river = {.from = {1, 2}, .to = {2, 2}, .added = 3};
    tw_agent_type large = {TW_SIZED(tw_agent_type), .body_size = 2}; // a hex and its ring
    tw_grid *grid;
    tw_search *search = NULL;
    tw_error error = {0};
    uint32_t giant;
    if (tw_grid_from_text(level, &hexes, &grid, &error) ||
        tw_grid_set_step_cost(grid, &river, &error) ||
        tw_grid_add_agent_type(grid, &large, &giant, &error) ||
        tw_search_create(grid, NULL, &search)) {
        fprintf(stderr, "%s\n", error.message);
        tw_grid_destroy(grid);
        return 1;
    }

    tw_eye eye = {TW_SIZED(tw_eye)};
    tw_path_query archer = {TW_SIZED(tw_path_query), .from = {0, 2}, .to = {8, 2}, .within = 3,
                            .at_least = 2,           .eye = &eye};
    tw_cell cells[50];
    tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = 50};
    tw_status status = tw_find_path(search, &archer, &route);
    if (status == TW_OK) {
        tw_cell stand = cells[route.count - 1];
        printf("The archer shoots from %d,%d, for a cost of %g.\n", stand.x, stand.y, route.cost);
    }

    tw_cell tower = {4, 2};
    bool is_shut_in = tw_way_remains(search, giant, (tw_cell){1, 2}, (tw_cell){6, 2}, &tower, 1);
    printf("A tower at 4,2 %s the giant.\n", is_shut_in ? "would stop" : "would not stop");

    tw_search_destroy(search);
    tw_grid_destroy(grid);
    return status != TW_OK || !is_shut_in;
}
