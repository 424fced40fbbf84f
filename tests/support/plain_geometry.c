// Where the cells of a plain world lie.
#include "support/plain_world.h"

#include <math.h>
#include <string.h>

static bool is_named(const plain_world *world, const char *part) {
    return strstr(tw_layout_name(world->layout), part) != NULL;
}

bool plain_is_hex(const plain_world *world) {
    return world->layout >= TW_LAYOUT_HEX_ODD_R && world->layout <= TW_LAYOUT_HEX_EVEN_Q;
}

static bool shoves_rows(const plain_world *world) {
    return world->layout != TW_LAYOUT_SQUARE && is_named(world, "-r");
}

bool plain_share_floor(const plain_world *world, tw_cell a, tw_cell b) {
    return a.y / world->floor_height == b.y / world->floor_height;
}

// From one column to the next, and from one row to the next.
static tw_point pitch_of(const plain_world *world) {
    if (world->layout == TW_LAYOUT_SQUARE) {
        return (tw_point){1, 1};
    }
    double along = plain_is_hex(world) ? 1 : sqrt(2);
    double across = plain_is_hex(world) ? sqrt(3) / 2 : sqrt(2) / 2;
    return shoves_rows(world) ? (tw_point){along, across} : (tw_point){across, along};
}

// Of any column and row of the endless tiling.
static tw_point centre_at(const plain_world *world, int32_t column, int32_t row) {
    tw_point place = {column, row};
    if (world->layout != TW_LAYOUT_SQUARE) {
        double shove = is_named(world, "odd") ? 0.5 : -0.5;
        place.x += shoves_rows(world) && row % 2 ? shove : 0;
        place.y += !shoves_rows(world) && column % 2 ? shove : 0;
    }
    return (tw_point){place.x * pitch_of(world).x, place.y * pitch_of(world).y};
}

tw_point plain_centre(const plain_world *world, tw_cell cell) {
    return centre_at(world, cell.x, cell.y % world->floor_height);
}

static bool bring_in(int32_t *line, int32_t count, bool wraps) {
    *line = wraps ? (*line % count + count) % count : *line;
    return *line >= 0 && *line < count;
}

bool plain_cell_along(const plain_world *world, tw_cell from, tw_point vector, tw_cell *cell) {
    tw_point start = plain_centre(world, from);
    tw_point end = {start.x + vector.x, start.y + vector.y};
    tw_cell low = {(int32_t)floor(end.x / pitch_of(world).x + 0.1),
                   (int32_t)floor(end.y / pitch_of(world).y + 0.1)};
    for (int32_t corner = 0; corner < 4; corner++) {
        tw_cell at = {low.x + corner % 2, low.y + corner / 2};
        tw_point centre = centre_at(world, at.x, at.y);
        if (fabs(centre.x - end.x) + fabs(centre.y - end.y) < 1e-6) {
            bool is_on_floor = bring_in(&at.x, world->width, world->wrap & TW_WRAP_X) &&
                               bring_in(&at.y, world->floor_height, world->wrap & TW_WRAP_Y);
            *cell = (tw_cell){at.x, at.y + from.y - from.y % world->floor_height};
            return is_on_floor;
        }
    }
    return false;
}

static double short_way(double way, double period, bool wraps) {
    return wraps && fabs(way) > period / 2 + 1e-9 ? way - copysign(period, way) : way;
}

tw_point plain_vector_between(const plain_world *world, tw_cell from, tw_cell to) {
    tw_point a = plain_centre(world, from);
    tw_point b = plain_centre(world, to);
    return (tw_point){
        short_way(b.x - a.x, world->width * pitch_of(world).x, world->wrap & TW_WRAP_X),
        short_way(b.y - a.y, world->floor_height * pitch_of(world).y, world->wrap & TW_WRAP_Y)};
}

tw_point plain_vector_of(const plain_world *world, int32_t x, int32_t y) {
    if (world->layout == TW_LAYOUT_SQUARE) {
        return (tw_point){x, y};
    }
    if (!plain_is_hex(world)) {
        return (tw_point){(x - y) / sqrt(2), (x + y) / sqrt(2)};
    }
    return shoves_rows(world) ? (tw_point){x + y / 2.0, y * sqrt(3) / 2}
                              : (tw_point){x * sqrt(3) / 2, y + x / 2.0};
}

// The farthest that a vector reaches along the axes of the layout's lines of cells.
int32_t plain_distance(const plain_world *world, tw_cell from, tw_cell to) {
    tw_point way = plain_vector_between(world, from, to);
    double most = 0;
    bool is_hex = plain_is_hex(world);
    double first = world->layout == TW_LAYOUT_SQUARE ? 0 : 45;
    first = is_hex ? 30.0 * shoves_rows(world) : first;
    for (int32_t axis = 0; axis < 3; axis++) {
        double angle = (first + axis * (is_hex ? 60 : 90)) * M_PI / 180;
        most = fmax(most, fabs(way.x * cos(angle) + way.y * sin(angle)));
    }
    return plain_share_floor(world, from, to) ? (int32_t)lround(most / (is_hex ? sqrt(3) / 2 : 1))
                                              : -1;
}
