#include "sense/plain_sight.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_TILES = 4 * PLAIN_MOST_CELLS,
    MOST_BARS = 18 * MOST_TILES,
    FENCE = -1,
};

// A copy of a cell in the endless tiling.
typedef struct tile {
    tw_cell cell, axial;
    tw_point centre; // from the eye
    bool is_within_half;
} tile;

// A fence, or a piece of a wall's outline.
typedef struct bar {
    tw_point from, to;
    int32_t owner;  // a tile's number, or FENCE
    bool is_filler; // it closes a gap at a wall's corner, and does not show
} bar;

typedef struct scenery {
    const plain_world *world;
    const tw_eye *eye;
    int32_t side_count, tile_count, bar_count;
    tw_point sides[6]; // to the neighbours, in order round the cell
    tile tiles[MOST_TILES];
    bar bars[MOST_BARS];
} scenery;

static tw_point moved(tw_point point, tw_point by, double times) {
    return (tw_point){point.x + by.x * times, point.y + by.y * times};
}

static double cross(tw_point a, tw_point b) {
    return a.x * b.y - a.y * b.x;
}

bool plain_is_opaque(const plain_world *world, tw_cell cell) {
    return tw_tiles_at(tw_grid_tiles(world->grid), cell).flags & TW_OPAQUE;
}

static bool is_wall_at(const scenery *scene, tw_point centre) {
    tw_cell cell;
    return hypot(centre.x, centre.y) > 0.1 &&
           plain_cell_along(scene->world, scene->eye->at, centre, &cell) &&
           plain_is_opaque(scene->world, cell);
}

static bool is_fence_between(const scenery *scene, tw_point a, tw_point b) {
    tw_cell cells[2];
    return scene->world->fence_count > 0 &&
           plain_cell_along(scene->world, scene->eye->at, a, &cells[0]) &&
           plain_cell_along(scene->world, scene->eye->at, b, &cells[1]) &&
           plain_fence_between(scene->world, cells[0], cells[1]) == TW_WALL;
}

// Of a square wall, and its corner between two sides.
static bool is_corner_closed(const scenery *scene, tw_point centre, tw_point one, tw_point other) {
    tw_point ring[4] = {centre, moved(centre, one, 1), moved(moved(centre, one, 1), other, 1),
                        moved(centre, other, 1)};
    for (int32_t at = 0; at < 4; at++) {
        if (is_fence_between(scene, ring[at], ring[(at + 1) % 4])) {
            return true;
        }
    }
    return scene->eye->closes_diagonal_gaps && is_wall_at(scene, ring[2]) &&
           !is_wall_at(scene, ring[1]) && !is_wall_at(scene, ring[3]);
}

static void add_bars(scenery *scene, int32_t number) {
    tw_point centre = scene->tiles[number].centre;
    bool is_wall = is_wall_at(scene, centre);
    int32_t count = scene->side_count;
    double share = count == 6 ? 1.0 / 3 : 0.5;
    for (int32_t at = 0; at < count; at++) {
        tw_point side = scene->sides[at];
        tw_point next = scene->sides[(at + 1) % count];
        tw_point middle = moved(centre, side, share);
        tw_point first = moved(middle, scene->sides[(at + count - 1) % count], share);
        tw_point second = moved(middle, next, share);
        if (is_fence_between(scene, centre, moved(centre, side, 1))) {
            scene->bars[scene->bar_count++] = (bar){first, second, FENCE, false};
        }
        if (is_wall && count == 6) {
            scene->bars[scene->bar_count++] = (bar){first, second, number, false};
        } else if (is_wall) {
            scene->bars[scene->bar_count++] =
                (bar){middle, moved(centre, next, 0.5), number, false};
            if (is_corner_closed(scene, centre, side, next)) {
                scene->bars[scene->bar_count++] = (bar){centre, second, number, true};
            }
        }
    }
}

// Lays out the floor, and along a seam its copies up to a little past half a side.
static void lay_out(scenery *scene) {
    const plain_world *world = scene->world;
    const plain_world endless = {.layout = world->layout, .floor_height = INT32_MAX};
    tw_point two = plain_centre(&endless, (tw_cell){2, 2}); // neither of its lines is shoved
    tw_point half = {world->wrap & TW_WRAP_X ? world->width * two.x / 4 : INFINITY,
                     world->wrap & TW_WRAP_Y ? world->floor_height * two.y / 4 : INFINITY};
    int32_t span = world->width + world->floor_height + 2;
    for (int32_t y = -span; y <= span; y++) {
        for (int32_t x = -span; x <= span; x++) {
            tile made = {.axial = {x, y}, .centre = plain_vector_of(world, x, y)};
            double past = fmax(fabs(made.centre.x) - half.x, fabs(made.centre.y) - half.y);
            if (past < 1.5 && plain_cell_along(world, scene->eye->at, made.centre, &made.cell)) {
                assert_true(scene->tile_count < MOST_TILES);
                made.is_within_half = past < 1e-9;
                scene->tiles[scene->tile_count++] = made;
                add_bars(scene, scene->tile_count - 1);
            }
        }
    }
}

// How many times `way` a line from `start` goes before it meets a bar; infinity if it never does.
static double reach_to(const bar *piece, tw_point start, tw_point way) {
    tw_point from = moved(piece->from, start, -1);
    tw_point to = moved(piece->to, start, -1);
    if ((cross(way, from) > 0) == (cross(way, to) > 0)) {
        return INFINITY;
    }
    double reach = cross(from, to) / cross(way, moved(to, from, -1));
    return reach > 0 ? reach : INFINITY;
}

static bool is_line_free(const scenery *scene, int32_t target, tw_point start, tw_point way,
                         double length) {
    for (int32_t at = 0; at < scene->bar_count; at++) {
        if (scene->bars[at].owner != target && reach_to(&scene->bars[at], start, way) < length) {
            return false;
        }
    }
    return true;
}

static bool sees_centre(const scenery *scene, int32_t target) {
    tw_point way = scene->tiles[target].centre;
    tw_point hair = {way.y * 1e-7, -way.x * 1e-7};
    return is_line_free(scene, target, hair, way, 1) ||
           is_line_free(scene, target, (tw_point){-hair.x, -hair.y}, way, 1);
}

// Any light on a wall is bounded by the end of some bar, so this tries a line beside each end.
static bool sees_any_part(const scenery *scene, int32_t target) {
    const bar *own = scene->bars;
    while (own->owner != target) {
        own++;
    }
    tw_point centre = scene->tiles[target].centre;
    for (int32_t end = 0; end < 2 * scene->bar_count; end++) {
        tw_point aim = end % 2 ? scene->bars[end / 2].to : scene->bars[end / 2].from;
        double aside = cross(aim, centre);
        if (aside * aside > 0.34 * (aim.x * aim.x + aim.y * aim.y)) {
            continue;
        }
        for (int32_t turn = -1; turn <= 1; turn += 2) {
            tw_point way = moved(aim, (tw_point){aim.y, -aim.x}, turn * 1e-7);
            double reach = INFINITY;
            for (const bar *piece = own; piece < scene->bars + scene->bar_count &&
                                         (piece->owner == target || piece->owner == FENCE);
                 piece++) {
                if (piece->owner == target && !piece->is_filler) {
                    reach = fmin(reach, reach_to(piece, (tw_point){0, 0}, way));
                }
            }
            // A fence on the wall's own face hides it.
            if (!isinf(reach) &&
                is_line_free(scene, target, (tw_point){0, 0}, way, reach + 1e-11)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_on_arm(const scenery *scene, tw_point centre) {
    double length = hypot(centre.x, centre.y);
    for (int32_t at = 0; at < scene->side_count; at++) {
        tw_point miss = moved(centre, scene->sides[at], -length);
        if (hypot(miss.x, miss.y) < 1e-6) {
            return true;
        }
    }
    return false;
}

static bool sees_tile(const scenery *scene, int32_t number) {
    const tw_eye *eye = scene->eye;
    const tile *target = &scene->tiles[number];
    tw_cell axial = target->axial;
    int32_t steps = (abs(axial.x) + abs(axial.y) + abs(axial.x + axial.y)) / 2;
    double distance = scene->side_count == 6 ? steps : hypot(axial.x, axial.y);
    double degrees = atan2(target->centre.y, target->centre.x) * 180 / M_PI;
    if (steps == 0 || !target->is_within_half || (eye->radius && distance > eye->radius + 1e-9) ||
        (eye->cone > 0 && fabs(remainder(degrees - eye->facing, 360)) > eye->cone / 2 + 1e-9)) {
        return steps == 0;
    }
    if (eye->shape == TW_SIGHT_RAYS) {
        return is_on_arm(scene, target->centre) && sees_centre(scene, number);
    }
    return is_wall_at(scene, target->centre) ? sees_any_part(scene, number)
                                             : sees_centre(scene, number);
}

void plain_fill_view(const plain_world *world, const tw_eye *eye, bool seen[PLAIN_MOST_CELLS]) {
    static const tw_cell square_sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const tw_cell hex_sides[] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
    static scenery scene;
    scene.world = world;
    scene.eye = eye;
    scene.side_count = plain_is_hex(world) ? 6 : 4;
    scene.tile_count = scene.bar_count = 0;
    for (int32_t at = 0; at < scene.side_count; at++) {
        tw_cell side = plain_is_hex(world) ? hex_sides[at] : square_sides[at % 4];
        scene.sides[at] = plain_vector_of(world, side.x, side.y);
    }
    lay_out(&scene);
    memset(seen, 0, PLAIN_MOST_CELLS * sizeof *seen);
    for (int32_t number = 0; number < scene.tile_count; number++) {
        seen[grid_index(world->grid, scene.tiles[number].cell)] |= sees_tile(&scene, number);
    }
}
