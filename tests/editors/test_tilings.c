// Hexagonal, staggered and oblique maps, against outlines that are laid out as Tiled draws them.
#include "editors/folder.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include <tilewit/geometry.h>
#include <tilewit/random.h>

enum {
    WIDTH = 7,
    HEIGHT = 6,
    MAPS = 400,
};

typedef struct sample {
    bool is_hex, is_oblique, by_columns, is_even;
    int width, height, side, skew_x, skew_y; // in pixels
    tw_cell first;
    tw_map *map;
    tw_level *level;
    tw_map_frame frame;
} sample;

static int between(tw_random *random, int least, int most) {
    return least + (int)tw_random_below(random, (uint32_t)(most - least + 1));
}

static sample random_sample(tw_random *random) {
    int kind = between(random, 0, 4);
    sample made = {.is_hex = kind > 2, .is_oblique = kind == 0};
    made.by_columns = between(random, 0, 1);
    made.is_even = between(random, 0, 1);
    made.width = between(random, 9, 40);
    made.height = between(random, 9, 40);
    made.side = between(random, 0, made.by_columns ? made.width : made.height);
    made.skew_x = between(random, -8, 8);
    made.skew_y = between(random, -8, 8);
    made.first.x = between(random, -3, 3);
    made.first.y = between(random, -3, 3);
    return made;
}

// Every orientation is given every attribute, as Tiled leaves some behind when it is changed.
static void open_sample(sample *at, const char *object) {
    const char *shoved = at->is_hex ? "hexagonal" : "staggered";
    char text[1024];
    snprintf(text, sizeof text,
             "<map orientation='%s' infinite='1' tilewidth='%d' tileheight='%d' hexsidelength='%d' "
             "staggeraxis='%c' staggerindex='%s' skewx='%d' skewy='%d'><layer><data encoding='csv'>"
             "<chunk x='%d' y='%d' width='1' height='1'>1</chunk>"
             "<chunk x='%d' y='%d' width='1' height='1'>1</chunk></data></layer>"
             "<objectgroup><object name='it' %s</object></objectgroup></map>",
             at->is_oblique ? "oblique" : shoved, at->width, at->height, at->side,
             at->by_columns ? 'x' : 'y', at->is_even ? "even" : "odd", at->skew_x, at->skew_y,
             at->first.x, at->first.y, at->first.x + WIDTH - 1, at->first.y + HEIGHT - 1, object);
    at->map = map_of(FILES(text), NULL);
    at->frame = (tw_map_frame){TW_SIZED(tw_map_frame)};
    const char walls[] = "wall object:it";
    assert_ok(tw_map_select(at->map, walls, strlen(walls), &at->level, &at->frame, NULL));
}

static void close_sample(sample *at) {
    tw_level_destroy(at->level);
    tw_map_destroy(at->map);
}

static tw_pixel on_screen(const sample *at, double x, double y) {
    return at->is_oblique
               ? (tw_pixel){x + y * at->skew_x / at->height, y + x * at->skew_y / at->width}
               : (tw_pixel){x, y};
}

static uint32_t outline_of(const sample *at, tw_cell cell, tw_pixel corners[6]) {
    int x = cell.x + at->first.x;
    int y = cell.y + at->first.y;
    if (at->is_oblique) {
        for (int i = 0; i < 4; i++) {
            corners[i] =
                on_screen(at, (x + (i == 1 || i == 2)) * at->width, (y + (i >= 2)) * at->height);
        }
        return 4;
    }
    int line = at->by_columns ? x : y;
    int side = at->is_hex ? at->side : 0;
    int half = (at->by_columns ? at->height : at->width) / 2;
    int slope = ((at->by_columns ? at->width : at->height) - side) / 2;
    int left = (2 * (at->by_columns ? y : x) + ((line % 2 == 0) == at->is_even)) * half;
    int top = line * (slope + side);
    const int along[] = {1, 2, 2, 1, 0, 0};
    const int across[] = {0, slope, slope + side, 2 * slope + side, slope + side, slope};
    for (int i = 0; i < 6; i++) {
        tw_pixel corner = {left + along[i] * half, top + across[i]};
        corners[i] = at->by_columns ? (tw_pixel){corner.y, corner.x} : corner;
    }
    return 6;
}

static tw_pixel middle_of(const sample *at, tw_cell cell) {
    tw_pixel corners[6];
    uint32_t count = outline_of(at, cell, corners);
    tw_pixel opposite = corners[count / 2];
    return (tw_pixel){(corners[0].x + opposite.x) / 2, (corners[0].y + opposite.y) / 2};
}

static bool holds(const tw_pixel *corners, uint32_t count, tw_pixel point) {
    bool is_left = false;
    bool is_right = false;
    for (uint32_t i = 0; i < count; i++) {
        tw_pixel a = corners[i];
        tw_pixel b = corners[(i + 1) % count];
        double side = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
        is_left |= side < 0;
        is_right |= side > 0;
    }
    return is_left != is_right;
}

static bool cell_holds(const sample *at, tw_cell cell, tw_pixel point) {
    tw_pixel corners[6];
    return holds(corners, outline_of(at, cell, corners), point);
}

// In the pixels of objects, somewhere on the map or near it.
static tw_pixel random_pixel(const sample *at, tw_random *random) {
    tw_cell cell = {between(random, 0, WIDTH - 1), 0};
    cell.y = between(random, 0, HEIGHT - 1);
    sample upright = *at;
    upright.skew_x = upright.skew_y = 0;
    tw_pixel pixel = middle_of(&upright, cell);
    pixel.x += (tw_random_fraction(random) - 0.5) * at->width;
    pixel.y += (tw_random_fraction(random) - 0.5) * at->height;
    return pixel;
}

static bool is_wall(const sample *at, tw_cell cell) {
    const tw_tiles *tiles = tw_level_tiles(at->level);
    return ((const char *)tiles->ids)[(size_t)cell.y * tiles->row_stride + (size_t)cell.x] == '#';
}

static tw_grid *grid_of(const sample *at) {
    tw_grid *grid = NULL;
    tw_topology topology = {TW_SIZED(tw_topology), .layout = tw_map_tiling_of(at->map)->layout};
    assert_ok(tw_grid_create_with(tw_level_tiles(at->level), &topology, NULL, &grid, NULL));
    return grid;
}

static void pixels_and_places_follow_the_outlines(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(1, 0);
    for (int i = 0; i < MAPS; i++) {
        sample at = random_sample(&random);
        tw_pixel place = random_pixel(&at, &random);
        char object[128];
        snprintf(object, sizeof object, "x='%.9f' y='%.9f'><point/>", place.x, place.y);
        open_sample(&at, object);
        const tw_map_tiling *tiling = tw_map_tiling_of(at.map);
        place = on_screen(&at, place.x, place.y);
        tw_cell found = tw_cell_at_pixel_with(&at.frame, tiling, place);
        assert_true(cell_holds(&at, found, place));
        expect_place(at.map, &at.frame, "it", found);
        for (int k = 0; k < WIDTH * HEIGHT; k++) {
            tw_cell cell = {k % WIDTH, k / WIDTH};
            assert_int_equal(is_wall(&at, cell), tw_same_cell(cell, found));
            tw_pixel centre = tw_centre_of_cell_with(&at.frame, tiling, cell);
            assert_near(centre.x, middle_of(&at, cell).x, 1e-9);
            assert_near(centre.y, middle_of(&at, cell).y, 1e-9);
            tw_pixel click = random_pixel(&at, &random);
            assert_true(cell_holds(&at, tw_cell_at_pixel_with(&at.frame, tiling, click), click));
        }
        close_sample(&at);
    }
}

// Neighbours in the grid must be the cells that touch in the picture, wherever the map starts.
static void the_layout_joins_the_cells_that_touch(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(2, 0);
    for (int i = 0; i < MAPS; i++) {
        sample at = random_sample(&random);
        at.side = 4;
        open_sample(&at, ">");
        tw_grid *grid = grid_of(&at);
        tw_cell middle = {3, 2 + i % 2};
        tw_pixel own[6];
        uint32_t count = outline_of(&at, middle, own);
        for (int k = 0; k < WIDTH * HEIGHT; k++) {
            tw_cell cell = {k % WIDTH, k / WIDTH};
            tw_pixel other[6];
            outline_of(&at, cell, other);
            bool touches = false;
            for (uint32_t pair = 0; pair < count * count; pair++) {
                tw_pixel a = own[pair / count];
                touches |= a.x == other[pair % count].x && a.y == other[pair % count].y;
            }
            assert_int_equal(tw_grid_distance(grid, middle, cell) <= 1, touches);
        }
        tw_grid_destroy(grid);
        close_sample(&at);
    }
}

static void a_turned_box_takes_the_centres_that_it_holds(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(3, 0);
    int wall_count = 0;
    for (int i = 0; i < MAPS; i++) {
        sample at = random_sample(&random);
        tw_pixel pivot = random_pixel(&at, &random);
        int degrees = i % 2 ? between(&random, 0, 359) : 90 * between(&random, -1, 3);
        tw_pixel size = {between(&random, 60, 120), 0};
        size.y = between(&random, 60, 120);
        char object[128];
        snprintf(object, sizeof object, "x='%.9f' y='%.9f' width='%g' height='%g' rotation='%d'>",
                 pivot.x, pivot.y, size.x, size.y, degrees);
        open_sample(&at, object);
        pivot = on_screen(&at, pivot.x, pivot.y);
        double angle = degrees * acos(-1) / 180;
        tw_pixel corners[4];
        for (int k = 0; k < 4; k++) {
            tw_pixel arm = on_screen(&at, (k == 1 || k == 2) * size.x, (k >= 2) * size.y);
            corners[k] = (tw_pixel){pivot.x + arm.x * cos(angle) - arm.y * sin(angle),
                                    pivot.y + arm.x * sin(angle) + arm.y * cos(angle)};
        }
        for (int k = 0; k < WIDTH * HEIGHT; k++) {
            tw_cell cell = {k % WIDTH, k / WIDTH};
            assert_int_equal(is_wall(&at, cell), holds(corners, 4, middle_of(&at, cell)));
            wall_count += is_wall(&at, cell);
        }
        close_sample(&at);
    }
    assert_true(wall_count > 5 * MAPS);
}

// A point of the editor's picture in the grid's, which differs by a stretch along each axis.
static tw_point on_ground(const sample *at, const tw_grid *grid, tw_pixel pixel) {
    tw_pixel from = middle_of(at, (tw_cell){0, 0});
    tw_pixel to = middle_of(at, (tw_cell){2, 2});
    tw_point start = tw_grid_centre(grid, (tw_cell){0, 0});
    tw_point end = tw_grid_centre(grid, (tw_cell){2, 2});
    return (tw_point){start.x + (pixel.x - from.x) * (end.x - start.x) / (to.x - from.x),
                      start.y + (pixel.y - from.y) * (end.y - start.y) / (to.y - from.y)};
}

static double distance_to_edge(tw_point point, tw_point a, tw_point b) {
    tw_point along = {b.x - a.x, b.y - a.y};
    double part = ((point.x - a.x) * along.x + (point.y - a.y) * along.y) /
                  (along.x * along.x + along.y * along.y);
    part = fmin(fmax(part, 0), 1);
    return hypot(a.x + part * along.x - point.x, a.y + part * along.y - point.y);
}

static void a_polyline_takes_the_centres_within_half_a_step(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(4, 0);
    for (int i = 0; i < MAPS; i++) {
        sample at = random_sample(&random);
        at.skew_x = at.skew_y = 0;
        tw_pixel a = random_pixel(&at, &random);
        tw_pixel b = random_pixel(&at, &random);
        char object[128];
        snprintf(object, sizeof object, "><polyline points='%.9f,%.9f %.9f,%.9f'/>", a.x, a.y, b.x,
                 b.y);
        open_sample(&at, object);
        tw_grid *grid = grid_of(&at);
        int near_count = 0;
        int wrong_count = 0;
        for (int k = 0; k < WIDTH * HEIGHT; k++) {
            tw_cell cell = {k % WIDTH, k / WIDTH};
            bool is_near = distance_to_edge(tw_grid_centre(grid, cell), on_ground(&at, grid, a),
                                            on_ground(&at, grid, b)) <= 0.5;
            near_count += is_near;
            wrong_count += is_near != is_wall(&at, cell);
        }
        // With no centre that near, it takes the cell at its middle.
        assert_in_range(wrong_count, 0, near_count == 0);
        tw_grid_destroy(grid);
        close_sample(&at);
    }
}

static void objects_that_are_snapped_to_diamonds_take_only_those(void **state) {
    (void)state;
    tw_map *map = map_of(
        FILES("{'orientation':'staggered','width':3,'height':5,'tilewidth':64,'tileheight':32,"
              "'tilesets':[{'firstgid':1,'name':'trees'}],'layers':[{'type':'objectgroup',"
              "'objects':[{'name':'box','x':96,'y':16,'width':64,'height':32},"
              "{'name':'tree','gid':1,'x':32,'y':96,'width':128,'height':160},"
              "{'name':'fence','x':60,'y':0,'width':2,'height':96}]}]}"),
        NULL);
    expect_rows(map, "wall object:box", ".../.#./.../.../...");
    tw_map_frame frame = expect_rows(map, "wall object:tree", ".../.../.../.../.#.");
    expect_place(map, &frame, "tree", (tw_cell){1, 4});
    expect_rows(map, "wall object:fence", "#../#../#../#../#..");
    tw_map_destroy(map);
}

#define FLIPPED(orientation)                                                                       \
    "{'orientation':'" orientation "','width':3,'height':1,'tilewidth':8,'tileheight':8,"          \
    "'layers':[{'type':'tilelayer','width':3,'height':1,'data':[536870913,268435457,2952790017]}]" \
    "}"

static void only_hexes_are_turned_by_sixths(void **state) {
    (void)state;
    tw_map *hexes = map_of(FILES(FLIPPED("hexagonal")), NULL);
    const tw_map_tile *tiles = tw_map_layer_at(hexes, 0)->tiles;
    assert_int_equal(tiles[0].flips, TW_FLIP_TURN_60);
    assert_int_equal(tiles[1].flips, TW_FLIP_TURN_120);
    assert_int_equal(tiles[2].flips, TW_FLIP_X | TW_FLIP_TURN_60 | TW_FLIP_TURN_120);
    tw_map *diamonds = map_of(FILES(FLIPPED("staggered")), NULL);
    tiles = tw_map_layer_at(diamonds, 0)->tiles;
    assert_int_equal(tiles[0].flips, TW_FLIP_DIAGONAL);
    assert_int_equal(tiles[1].flips, 0);
    assert_int_equal(tw_map_tiling_of(diamonds)->layout, TW_LAYOUT_STAGGERED_ODD_R);
    tw_map_destroy(hexes);
    tw_map_destroy(diamonds);
}

#define SIZED_MAP(rest) "<map width='1' height='1' tilewidth='16' " rest "/>"

static void cells_of_no_shape_are_refused(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {SIZED_MAP("orientation='hexagonal' tileheight='8' hexsidelength='9'"),
         "'hexsidelength' must be a whole number from 0 to 8"},
        {SIZED_MAP("orientation='hexagonal' tileheight='8' staggeraxis='z'"),
         "'staggeraxis' must be y or x, not 'z'"},
        {SIZED_MAP("orientation='staggered' tileheight='8' staggerindex='1'"),
         "'staggerindex' must be odd or even"},
        {SIZED_MAP("orientation='staggered' tileheight='1'"), "at least 2 on a staggered map"},
        {SIZED_MAP("orientation='oblique' tileheight='8' skewx='-32' skewy='-4'"), "flattens"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_unread(FILES(cases[i][0]), NULL, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_and_places_follow_the_outlines),
        cmocka_unit_test(the_layout_joins_the_cells_that_touch),
        cmocka_unit_test(a_turned_box_takes_the_centres_that_it_holds),
        cmocka_unit_test(a_polyline_takes_the_centres_within_half_a_step),
        cmocka_unit_test(objects_that_are_snapped_to_diamonds_take_only_those),
        cmocka_unit_test(only_hexes_are_turned_by_sixths),
        cmocka_unit_test(cells_of_no_shape_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
