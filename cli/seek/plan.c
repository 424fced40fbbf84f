// A plan, as JSON or as letters.
#include "levels/topology.h"
#include "seek/seek.h"

#include <tilewit/geometry.h>

#include <stdio.h>

cJSON *json_plan(const tw_cell *cells, uint32_t turns, uint32_t seeker_count) {
    cJSON *plan = cJSON_CreateArray();
    for (size_t turn = 0; turn < turns; turn++) {
        json_add(plan, NULL, json_cells(cells + turn * seeker_count, seeker_count));
    }
    return plan;
}

static int place_on_axis(double offset) {
    const double hair = 0.01;
    return 1 + (offset > hair) - (offset < -hair);
}

// NULL if it is no step across a side, and so a link.
static const char *letters_of_step(const tw_grid *grid, tw_cell from, tw_cell to) {
    static const char *const letters[3][3] = {
        {"UL", "U", "UR"}, {"L", ".", "R"}, {"DL", "D", "DR"}};
    if (tw_same_cell(from, to)) {
        return ".";
    }
    tw_point corners[TW_MAX_CELL_CORNERS];
    uint32_t count = tw_layout_corners(tw_grid_topology(grid)->layout, corners);
    for (uint32_t side = 0; side < count && tw_grid_distance(grid, from, to) == 1; side++) {
        tw_point next = corners[(side + 1) % count];
        tw_point across = {corners[side].x + next.x, corners[side].y + next.y};
        tw_point beyond = tw_grid_moved(grid, tw_grid_centre(grid, from), across);
        if (tw_same_cell(tw_grid_cell_at(grid, beyond), to)) {
            return letters[place_on_axis(across.y)][place_on_axis(across.x)];
        }
    }
    return NULL;
}

void print_plan(const tw_grid *grid, const tw_cell *starts, const tw_cell *cells, uint32_t turns,
                uint32_t seeker_count) {
    bool is_square = tw_grid_topology(grid)->layout == TW_LAYOUT_SQUARE;
    bool has_link = false;
    for (size_t seeker = 0; turns > 0 && seeker < seeker_count; seeker++) {
        printf("Seeker %zu: ", seeker + 1);
        tw_cell at = starts[seeker];
        for (size_t turn = 0; turn < turns; turn++) {
            tw_cell next = cells[turn * seeker_count + seeker];
            const char *letters = letters_of_step(grid, at, next);
            fputs(turn > 0 && !is_square ? " " : "", stdout);
            if (letters) {
                fputs(letters, stdout);
            } else {
                printf("(%d,%d)", next.x, next.y);
                has_link = true;
            }
            at = next;
        }
        putchar('\n');
    }
    if (turns > 0) {
        printf("U, D, L and R are steps%s, and a dot is a wait.%s\n",
               is_square ? "" : ", two of them make a slanting one",
               has_link ? " A cell is the far end of a link." : "");
    }
}
