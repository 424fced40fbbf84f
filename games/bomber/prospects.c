#include "prospects.h"

#include <stdio.h>

// A label would hide it.
static bool has_actor(const tw_scene *scene, tw_cell cell) {
    for (uint32_t i = 0; i < scene->actor_count; i++) {
        if (tw_same_cell((tw_cell){(int32_t)scene->actors[i].x, (int32_t)scene->actors[i].y},
                         cell)) {
            return true;
        }
    }
    return false;
}

void bomber_show_prospects(const tw_tree *tree, tw_cell from, uint32_t overlay, bool has_line,
                           tw_scene *scene) {
    tw_status_line line;
    int length = 0;
    for (uint32_t action = TW_BOMBER_STAY; action <= TW_BOMBER_BOMB; action++) {
        tw_tree_rating rating = tw_tree_rate(tree, 0, action);
        if (rating.visits == 0) {
            continue;
        }
        // Two digits fill a cell.
        uint8_t percent = rating.score < 0.99F ? (uint8_t)(100 * rating.score) : 99;
        length += snprintf(line.text + length, sizeof line.text - (size_t)length, " %s %d",
                           tw_bomber_action_name(action), percent);
        tw_mark mark = {tw_cell_after(from, action), overlay, .weight = rating.score};
        snprintf(mark.text, sizeof mark.text, "%d", percent);
        if (!tw_same_cell(mark.cell, from) && !has_actor(scene, mark.cell)) {
            tw_scene_add_mark(scene, mark);
        }
    }
    if (length > 0 && has_line) {
        tw_scene_add_line(scene, "Expects:%s", line.text);
    }
}
