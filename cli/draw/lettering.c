#include "draw/lettering.h"

#include <math.h>

lettering plain_lettering(const tw_scene *scene) {
    return (lettering){scene, true, .pairs = scene->width, .rows = scene->height};
}

// Chooses by the outline of a cell. Its half width and half height are the steps between shoved
// lines, but for a hex, whose lines are three quarters of its longer size apart.
static void choose_scale(lettering *letters, bool is_roomy) {
    tw_point corners[TW_MAX_CELL_CORNERS];
    bool is_hex = tw_layout_corners(layout_of_scene(letters->scene), corners) == 6;
    bool is_pointed = corners[0].x == 0;
    double top = -corners[0].y;
    if (is_hex && is_pointed) {
        letters->scale = (tw_point){2 << is_roomy, (1 << is_roomy) / (1.5 * top)};
        letters->footprint = (tw_cell){2 << is_roomy, 1 << is_roomy};
    } else if (is_hex) {
        letters->scale = (tw_point){3 / (1.5 * corners[2].x), 2};
        letters->footprint = (tw_cell){3, 2};
    } else if (is_pointed) {
        letters->scale = (tw_point){(2 + is_roomy) / top, 1 / top};
        letters->footprint = is_roomy ? (tw_cell){3, 2} : (tw_cell){4, 1};
    } else {
        letters->scale = (tw_point){2 + is_roomy, 1 + is_roomy};
        letters->footprint = (tw_cell){2 + is_roomy, 1 + is_roomy};
    }
    letters->inset = letters->footprint.x > 2;
}

lettering shaped_lettering(const tw_scene *scene, bool is_roomy) {
    int32_t floor_height = floor_height_of_scene(scene);
    bool has_fences =
        tw_scene_grid(scene) && tw_grid_list_fences(tw_scene_grid(scene), NULL, 0) > 0;
    if (layout_of_scene(scene) == TW_LAYOUT_SQUARE && floor_height == scene->height &&
        !has_fences) {
        return plain_lettering(scene);
    }
    lettering letters = {scene, .first = {INFINITY, INFINITY}};
    choose_scale(&letters, is_roomy || has_fences);
    // The first two lines and the last two hold the cells that reach farthest.
    tw_point last = {0, 0};
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t x = corner % 2 % scene->width;
        int32_t y = corner / 2 % floor_height;
        tw_point near = centre_in_scene(scene, (tw_cell){x, y});
        tw_point far =
            centre_in_scene(scene, (tw_cell){scene->width - 1 - x, floor_height - 1 - y});
        letters.first = (tw_point){fmin(letters.first.x, near.x), fmin(letters.first.y, near.y)};
        last = (tw_point){fmax(last.x, far.x), fmax(last.y, far.y)};
    }
    int32_t columns = (int32_t)lround((last.x - letters.first.x) * letters.scale.x);
    int32_t rows = (int32_t)lround((last.y - letters.first.y) * letters.scale.y);
    letters.floor_rows = rows + letters.footprint.y + 1;
    letters.pairs = (columns + letters.footprint.x + has_fences + 1) / 2;
    letters.rows = scene->height / floor_height * letters.floor_rows - 1;
    return letters;
}

tw_cell place_of_pair(const lettering *letters, tw_cell cell) {
    if (letters->is_plain) {
        return (tw_cell){2 * cell.x, cell.y};
    }
    int32_t floor_height = floor_height_of_scene(letters->scene);
    tw_point centre = centre_in_scene(letters->scene, (tw_cell){cell.x, cell.y % floor_height});
    return (tw_cell){(int32_t)lround((centre.x - letters->first.x) * letters->scale.x) +
                         letters->inset,
                     (int32_t)lround((centre.y - letters->first.y) * letters->scale.y) +
                         cell.y / floor_height * letters->floor_rows};
}
