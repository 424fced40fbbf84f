// Pixels, discs and lines. Points are in cells, as in geometry.h.
#ifndef CLI_BITMAP_H
#define CLI_BITMAP_H

#include <tilewit/geometry.h>

typedef struct bitmap {
    int32_t width, height;
    int32_t cell; // pixels between the centres of two that share a side
    uint8_t *pixels;
} bitmap;

typedef struct pen {
    double radius; // in pixels
    uint32_t colour;
    bool is_dotted;
} pen;

uint32_t colour_at(const bitmap *image, int32_t x, int32_t y);
void put_pixel(const bitmap *image, int32_t x, int32_t y, uint32_t colour);

// The radius is in pixels.
void fill_disc(const bitmap *image, tw_point centre, double radius, uint32_t colour);
void draw_line(const bitmap *image, tw_point from, tw_point way, pen stroke);

#endif
