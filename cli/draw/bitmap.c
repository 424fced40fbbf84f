#include "draw/bitmap.h"

#include "draw/colour.h"

#include <math.h>

static uint8_t *pixel_at(const bitmap *image, int32_t x, int32_t y) {
    return image->pixels + 3 * ((size_t)y * (size_t)image->width + (size_t)x);
}

uint32_t colour_at(const bitmap *image, int32_t x, int32_t y) {
    const uint8_t *pixel = pixel_at(image, x, y);
    return (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

void put_pixel(const bitmap *image, int32_t x, int32_t y, uint32_t colour) {
    uint8_t *pixel = pixel_at(image, x, y);
    pixel[0] = (uint8_t)(colour >> 16);
    pixel[1] = (uint8_t)(colour >> 8);
    pixel[2] = (uint8_t)colour;
}

void fill_disc(const bitmap *image, tw_point centre, double radius, uint32_t colour) {
    double x = centre.x * image->cell - 0.5;
    double y = centre.y * image->cell - 0.5;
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

void draw_line(const bitmap *image, tw_point from, tw_point way, pen stroke) {
    double gap = stroke.is_dotted ? 5 * stroke.radius : 1;
    int steps = 1 + (int)(hypot(way.x, way.y) * image->cell / gap);
    for (int i = 0; i <= steps; i++) {
        double share = (double)i / steps;
        fill_disc(image, (tw_point){from.x + share * way.x, from.y + share * way.y}, stroke.radius,
                  stroke.colour);
    }
}
