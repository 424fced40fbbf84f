// A picture as pixels: tiles are squares, paths are lines, and actors are discs.
#include "draw/colour.h"
#include "support/fail.h"
#include "support/files.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_SIDE = 1024,
    LARGEST_CELL = 32,
};

typedef struct bitmap {
    int32_t width, height;
    int32_t cell; // pixels along the side of one
    uint8_t *pixels;
} bitmap;

static uint8_t *pixel_at(const bitmap *image, int32_t x, int32_t y) {
    return image->pixels + 3 * ((size_t)y * (size_t)image->width + (size_t)x);
}

static uint32_t colour_at(const bitmap *image, int32_t x, int32_t y) {
    const uint8_t *pixel = pixel_at(image, x, y);
    return (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static void put_pixel(const bitmap *image, int32_t x, int32_t y, uint32_t colour) {
    uint8_t *pixel = pixel_at(image, x, y);
    pixel[0] = (uint8_t)(colour >> 16);
    pixel[1] = (uint8_t)(colour >> 8);
    pixel[2] = (uint8_t)colour;
}

// Cells that are large enough get a darker edge, so that they can be counted.
static void fill_cell(const bitmap *image, tw_cell cell, uint32_t colour) {
    uint32_t edge = image->cell >= 8 ? blend(colour, 0, 0.25) : colour;
    for (int32_t y = 0; y < image->cell; y++) {
        for (int32_t x = 0; x < image->cell; x++) {
            bool is_edge = x == image->cell - 1 || y == image->cell - 1;
            put_pixel(image, cell.x * image->cell + x, cell.y * image->cell + y,
                      is_edge ? edge : colour);
        }
    }
}

// Ladders and platforms get shapes in their ink, since a tint hides the colour of their paper.
static void draw_fixture(const bitmap *image, tw_cell cell, const tw_look *look) {
    bool is_ladder = strcmp(look->name, "ladder") == 0;
    if (!is_ladder && strcmp(look->name, "platform") != 0) {
        return;
    }
    int32_t side = image->cell;
    int32_t bar = side / 12 + 1;
    int32_t inset = side / 6;
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            int32_t inwards = (x < side - 1 - x ? x : side - 1 - x) - inset;
            bool is_rung = 2 * (y + side / 4) % side < 2 * bar;
            if (is_ladder ? inwards >= 0 && (inwards < bar || is_rung) : y <= side / 5) {
                int32_t across = cell.x * side + x;
                int32_t down = cell.y * side + y;
                double share =
                    side < 6 ? 0.5 : 1; // a small cell has no room for the tint beside it
                put_pixel(image, across, down,
                          blend(colour_at(image, across, down), look->ink, share));
            }
        }
    }
}

// The centre is in cells, and the radius in pixels.
static void fill_disc(const bitmap *image, double x, double y, double radius, uint32_t colour) {
    x = (x + 0.5) * image->cell - 0.5;
    y = (y + 0.5) * image->cell - 0.5;
    if (x < -1 || y < -1 || x > image->width || y > image->height) {
        return;
    }
    int32_t right = (int32_t)fmin(x + radius + 1, image->width - 1);
    int32_t bottom = (int32_t)fmin(y + radius + 1, image->height - 1);
    for (int32_t row = (int32_t)fmax(y - radius, 0); row <= bottom; row++) {
        for (int32_t column = (int32_t)fmax(x - radius, 0); column <= right; column++) {
            double share = radius + 0.5 - hypot(column - x, row - y);
            put_pixel(image, column, row, blend(colour_at(image, column, row), colour, share));
        }
    }
}

static void draw_line(const bitmap *image, tw_cell from, tw_cell to, uint32_t colour) {
    int steps = 1 + (int)(hypot(to.x - from.x, to.y - from.y) * image->cell);
    for (int i = 0; i <= steps; i++) {
        double share = (double)i / steps;
        fill_disc(image, from.x + share * (to.x - from.x), from.y + share * (to.y - from.y),
                  fmax(image->cell / 8.0, 1), colour);
    }
}

static void draw_marks(const bitmap *image, const picture *shown, bool are_paths) {
    for (uint32_t i = 0; i < shown->scene->mark_count; i++) {
        const tw_mark *mark = &shown->scene->marks[i];
        const tw_overlay *overlay = &shown->overlays[mark->overlay];
        if (!is_mark_shown(shown, mark) || are_paths != (overlay->kind == TW_OVERLAY_PATH)) {
            continue;
        }
        if (are_paths) {
            const tw_mark *next = next_on_path(shown->scene, mark);
            draw_line(image, mark->cell, next ? next->cell : mark->cell, overlay->colour);
        } else {
            tw_cell at = mark->cell;
            uint32_t under = colour_at(image, at.x * image->cell, at.y * image->cell);
            fill_cell(image, at, tinted(shown, mark, under));
        }
    }
}

static void draw_picture(const bitmap *image, const picture *shown) {
    const tw_scene *scene = shown->scene;
    size_t index = 0;
    for (int32_t y = 0; y < scene->height; y++) {
        for (int32_t x = 0; x < scene->width; x++) {
            fill_cell(image, (tw_cell){x, y}, ground_colour(shown, index++));
        }
    }
    draw_marks(image, shown, false);
    for (int32_t at = 0; at < scene->width * scene->height; at++) {
        draw_fixture(image, (tw_cell){at % scene->width, at / scene->width},
                     &shown->looks[scene->tiles[at]]);
    }
    draw_marks(image, shown, true);
    double radius = fmax(image->cell * 0.38, 5);
    for (uint32_t i = 0; i < scene->actor_count; i++) {
        tw_actor actor = scene->actors[i];
        const tw_look *look = &shown->looks[actor.look];
        fill_disc(image, actor.x, actor.y, radius + 1.5, 0);
        fill_disc(image, actor.x, actor.y, radius, look->paper ? look->paper : look->ink);
    }
}

void write_png(const picture *shown, const char *path) {
    if (strcmp(path, "-") == 0) {
        fail_usage("--png needs a file, since the answer goes to standard output");
    }
    const tw_scene *scene = shown->scene;
    int32_t side = scene->width > scene->height ? scene->width : scene->height;
    int32_t cell = side * LARGEST_CELL <= USUAL_SIDE ? LARGEST_CELL : (USUAL_SIDE - 1) / side + 1;
    bitmap image = {.width = scene->width * cell, .height = scene->height * cell, .cell = cell};
    image.pixels = allocate((size_t)image.width * (size_t)image.height, 3);
    draw_picture(&image, shown);

    png_image header = {.version = PNG_IMAGE_VERSION,
                        .width = (png_uint_32)image.width,
                        .height = (png_uint_32)image.height,
                        .format = PNG_FORMAT_RGB};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(header);
    void *bytes = allocate(length, 1);
    if (!png_image_write_to_memory(&header, bytes, &length, 0, image.pixels, 0, NULL)) {
        fail_input("cannot write %s: %s", path, header.message);
    }
    write_file(path, bytes, length);
    free(bytes);
    free(image.pixels);
}
